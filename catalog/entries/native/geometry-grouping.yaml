version: 1
entries:
  - id: native:dissolve
    title: Dissolve features into one, or one per group
    summary: Fuses the features of one layer that share a value, or all of them, into single shapes, erasing the borders and overlaps between them.
    distinguishes: Melts shapes within one layer and computes no totals; aggregate also sums columns, collect keeps inner borders, and merging layers only stacks files.
    usage: everyday
    use_when:
      - Building districts, sales territories or countries out of smaller units that carry their code.
      - Uniting adjoining parcels of one owner, or stands and habitat patches of one class.
      - Flattening overlapping zones into one footprint so that no ground is counted twice.
      - Joining the many segments of a street or river into one feature per name.
    verbs: [dissolve, merge polygons by attribute, combine adjacent polygons, remove internal boundaries, fuse, melt together, unify, amalgamate, union all features, flatten overlaps, outer outline, merge touching features, merge by field, aggregate polygons, weld, coalesce shapes]
    known_as:
      arcgis: [Dissolve, Pairwise Dissolve, Dissolve Boundaries, Dissolve_management]
      postgis: [ST_Union with GROUP BY, ST_UnaryUnion]
      geopandas: [dissolve, union_all]
      shapely: [unary_union, cascaded_union]
      r: [st_union, gUnaryUnion, unionSpatialPolygons, ms_dissolve, terra aggregate by]
      earthengine: [FeatureCollection.union]
      other: [turf.dissolve, mapshaper -dissolve, FME Dissolver, MapInfo Combine Objects, turf.union, topojson merge]
      gdal: [UnionCascaded]
    requests:
      - Combine the counties into states using the state code.
      - Merging adjacent polygons with the same attribute value in a shapefile
      - I want one outline of the whole estate with no field boundaries inside it.
      - Removing internal borders between polygons
      - Turn the postcode areas into sales territories by the rep they are assigned to.
      - Merge overlapping polygons within one layer into a single polygon
      - Make one landholding out of each owner's neighbouring parcels.
      - Combining line segments that have the same street name into one feature
      - Fuse the burnt areas that touch, but keep separate fires as separate records.
      - Union of all features in a GeoJSON
      - Reduce the soil map to one shape for each soil type.
      - Getting the outer boundary of a group of polygons
      - Overlapping buffers double count area; melt them into one footprint
      - Make continents from a countries file by dropping the shared borders
      - Parcels split at map sheet edges should be whole again by ID
      - Turn thousands of same-class grid squares into larger contiguous regions
      - One river feature per name instead of hundreds of short segments
      - Merge polygons only where two fields both have matching values
      - Build a national boundary out of the province polygons
      - Get rid of the lines between neighbouring polygons of the same class
      - Aggregate small admin units into bigger ones using their parent code
      - Many overlapping flood extents should become a single non-overlapping shape
      - Combine all features so the layer has only one row
      - Contiguous building parts should become one footprint per block
    pitfalls:
      - Borders that do not quite meet leave hairline holes; snap first or delete small holes afterwards.
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [as_input]
      cardinality: [fewer, one]
      changes: [geometry, both]
      family: [geometry, overlay]
    parameters:
      FIELD: {note: Columns whose values define the groups; leave out to fuse everything.}
      SEPARATE_DISJOINT: {note: Give each unconnected piece its own row in place of one multipart per group.}
    rules: {measures: nothing, groups: {by: FIELD}, one_kind: true}
    example:
      arguments: {INPUT: parcels.geojson, FIELD: [landuse], OUTPUT: by_landuse.gpkg}

  - id: native:aggregate
    title: Group rows, merging shapes and summarising columns
    summary: Makes one row per group of a layer or table, with the members' shapes combined and each chosen column summed, averaged, counted or joined into a list.
    distinguishes: A dissolve that also computes totals or concatenates text; statistics by category gives a fixed set of figures for one column, without shapes.
    usage: everyday
    use_when:
      - Rolling census blocks up into districts while adding their populations.
      - Making one record per owner with total hectares and a list of parcel numbers.
      - Collapsing repeated readings or sales to one point per site with a mean and a count.
    verbs: [group by, dissolve and sum, dissolve with statistics, roll up, concatenate values per group, subtotal, collapse rows, merge and keep totals, summarise several columns]
    known_as:
      arcgis: [Dissolve with statistics fields, Summary Statistics]
      postgis: [GROUP BY with SUM and ST_Union, string_agg, array_agg, ST_Collect with GROUP BY]
      geopandas: [dissolve aggfunc, groupby agg]
      r: [group_by summarise, aggregate]
      other: [FME Aggregator, mapshaper sum-fields, Dissolve with stats, group_concat, concatenate aggregate, FME ListConcatenator]
    requests:
      - Merge the tracts into districts and add up their population and households.
      - Dissolve polygons and sum an attribute field
      - Give me one row for each owner with total value and all the parcel ids in a list.
      - Concatenating text values of features that share an ID
      - Combine the road sections by route, with summed length and average speed.
      - Keeping attributes when dissolving, with min, max and mean
      - Collapse the repeat samples to a single point per borehole with the highest reading.
      - Group by two columns and count, keeping the geometry
      - Roll the stands up to compartments with total timber volume.
      - Merging duplicate rows into one with comma-separated values
      - After a one-to-many join, collapse the matches into one list per feature
      - Dissolve keeps only the first row's values but I need totals
      - Weighted average of an attribute when merging polygons by group
      - Combine coincident points into one and add up their counts
      - Earliest and latest date for each ID with merged geometry
      - Summarise several fields at once per group, each with a different function
      - List all the names that belong to each ID in one cell
    pitfalls:
      - Only the columns listed in AGGREGATES come out, so list the grouping column too, with first_value.
      - The mean of rates or percentages is unweighted; sum the numerator and denominator instead.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table, number]
      cardinality: [fewer, one]
      changes: [both, attributes, geometry]
      family: [statistics, geometry, attributes]
    parameters:
      GROUP_BY: {note: "A column or expression naming each row's group; array(a, b) for two columns, NULL for a single group."}
      AGGREGATES: {note: "One object per result column: name, input (column or expression), aggregate (sum, mean, count, minimum, maximum, median, first_value, concatenate, concatenate_unique...), type (10 text, 6 real, 2 integer) and, for lists, delimiter."}
    rules: {measures: nothing}
    example:
      arguments:
        INPUT: parcels.geojson
        GROUP_BY: landuse
        AGGREGATES:
          - {name: landuse, input: landuse, aggregate: first_value, type: 10, length: 0, precision: 0, delimiter: ","}
          - {name: total, input: '"value"', aggregate: sum, type: 6, length: 0, precision: 0, delimiter: ","}
        OUTPUT: totals.gpkg

  - id: native:collect
    title: Bundle features into multipart features
    summary: Packs all features, or those sharing a value, into one multipoint, multiline or multipolygon per group, leaving every part as it was.
    distinguishes: Groups shapes into one row without melting them; dissolve erases shared borders, and promoting only changes the type.
    usage: occasional
    use_when:
      - Holding an archipelago or a scattered holding as one record.
      - Gathering each animal's fixes into a multipoint before drawing a hull round them.
    verbs: [collect, singlepart to multipart, bundle, group into one feature, points to multipoint, combine without dissolving]
    known_as:
      arcgis: [Dissolve with multipart features]
      postgis: [ST_Collect]
      geopandas: [tools.collect]
      r: [st_combine]
      other: [turf.combine, Collect geometries, Singleparts to multipart]
    requests:
      - Make the islands of each country one multipolygon record.
      - Converting single parts to multipart by a common ID
      - Group the sightings of each species into a multipoint.
      - Combine several LineStrings into one MultiLineString
      - Put the plots of one farm in a single feature but keep the lines between them.
      - Group features by ID into one multi-geometry without dissolving their boundaries
      - "Opposite of explode: gather separate shapes into a single record"
    pitfalls:
      - Polygons that touch along an edge or overlap make an invalid multipolygon.
    facets:
      inputs: [{accepts: [point, line, polygon]}]
      produces: [as_input]
      cardinality: [fewer, one]
      changes: [geometry, both]
      family: [geometry, conversion]
    parameters:
      FIELD: {note: Columns whose values define the groups; leave out for a single bundle.}
    rules: {measures: nothing, groups: {by: FIELD}, one_kind: true}
    example:
      before:
        - {operation: native:retainfields, arguments: {INPUT: wells.geojson, FIELDS: [type], OUTPUT: kinds.gpkg}}
      arguments: {INPUT: kinds.gpkg, FIELD: [type], OUTPUT: bundles.gpkg}

  - id: native:multiparttosingleparts
    title: Split multipart features into single parts
    summary: Gives every separate piece of a multipolygon, multiline or multipoint its own row, with a copy of the original's attributes.
    distinguishes: Separates pieces that are already disconnected and cuts nothing; exploding lines breaks them at every vertex.
    usage: everyday
    use_when:
      - Measuring or counting habitat patches one by one after a dissolve or clip.
      - Detaching islands and exclaves from the mainland record.
      - Loading data into a database or program that takes only simple points, lines or polygons.
    verbs: [explode, multipart to singlepart, ungroup, break apart, separate the pieces, undo a dissolve, one row per part, disaggregate, multipolygon to polygon, multipoint to point]
    known_as:
      arcgis: [Multipart To Singlepart, Explode Multipart Feature]
      postgis: [ST_Dump, ST_GeometryN]
      geopandas: [explode]
      shapely: [get_parts, geoms]
      r: [st_cast POLYGON, disagg, ms_explode]
      gdal: [ogr2ogr -explodecollections]
      other: [turf.flatten, FME Deaggregator, MapInfo Disaggregate]
    requests:
      - Make each island its own feature.
      - Converting MultiPolygon to Polygon
      - The woodland is all one record; I need every separate patch as a row.
      - Selecting one polygon selects many others that do not touch it
      - Break the dissolved zones apart so that I can size each one.
      - MultiLineString to individual LineStrings in GeoJSON
      - The import rejects multipoints, so give me plain points.
      - Exploding multi-part geometries while keeping attributes
      - Parcels that lie on both sides of the road should be two records.
      - Splitting non-contiguous polygons into separate features
      - One attribute row controls several scattered shapes; give each its own
      - Separate overseas territories from the mainland feature of a country
      - After erasing, the leftover pieces are still one feature
      - Tool only accepts simple LineString and rejects my multi geometries
      - Vectorised class is one giant multipolygon; need the area of each piece
    pitfalls:
      - Every part inherits the whole feature's values, so counts, areas and ids are repeated and must not be summed.
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [as_input]
      cardinality: [more, same_as_input]
      changes: [geometry]
      family: [geometry, conversion]
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: islands.geojson, OUTPUT: each_island.gpkg}

  - id: native:promotetomulti
    title: Change geometry type to multipart
    summary: Relabels each point, line or polygon as a multi-geometry of one part, leaving rows and coordinates alone.
    distinguishes: Changes only the declared type, row for row; collecting puts several features into one.
    usage: occasional
    use_when:
      - A database column typed MultiPolygon rejects plain polygons.
      - Making a file that mixes single and multi shapes uniform before appending it.
    verbs: [promote to multi, cast to multipolygon, force multi type, polygon to multipolygon, linestring to multilinestring]
    known_as:
      postgis: [ST_Multi]
      r: [st_cast MULTIPOLYGON]
      gdal: [ogr2ogr -nlt PROMOTE_TO_MULTI]
      other: [Promote to multipart]
    requests:
      - Make every polygon a multipolygon so that the table accepts them.
      - Geometry type Polygon does not match column type MultiPolygon
      - The delivery specification asks for MultiLineString throughout.
      - Casting mixed single and multi geometries to one type
      - Store the points as multipoints, one for one.
      - Force every single geometry to its multi type before a database insert
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry, neither]
      family: [conversion, geometry]
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: parcels.geojson, OUTPUT: multi.gpkg}

  - id: native:keepnbiggestparts
    title: Keep only the largest parts of multipolygons
    summary: Trims each multipolygon to its biggest piece, or its few biggest, and discards the smaller ones.
    distinguishes: Ranks the pieces within each feature by area and drops the rest; it removes no rows and fills no holes.
    usage: occasional
    use_when:
      - Reducing countries to their mainland before labelling or centring them.
      - Discarding stray fragments that a clip left attached to a parcel or catchment.
    verbs: [keep the largest part, mainland only, drop small islands, remove fragments, biggest piece]
    known_as:
      arcgis: [Eliminate Polygon Part]
      postgis: [ST_Dump ordered by ST_Area]
      r: [ms_filter_islands]
      other: [Keep N biggest parts]
    requests:
      - Keep just the mainland of each country.
      - Extracting the largest polygon from a multipolygon
      - Get rid of the little detached bits of each catchment.
      - Removing small islands from multipart features
      - Retain the three biggest blocks of every estate.
      - Drop exclaves and islets, leaving each feature's main polygon only
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [polygon]
      cardinality: [same_as_input, fewer]
      changes: [geometry]
      family: [geometry, quality]
    parameters:
      PARTS: {note: "How many pieces of each feature survive, largest first.", dimension: count}
    rules: {measures: area, each_feature: true}
    example:
      arguments: {POLYGONS: islands.geojson, PARTS: 1, OUTPUT: mainland.gpkg}

  - id: native:mergelines
    title: Stitch the parts of a multiline into continuous lines
    summary: Within each feature, sews line parts that meet end to end into as few unbroken lines as possible.
    distinguishes: Works inside one multipart feature; to join separate rows, dissolve or collect them first and then stitch.
    usage: occasional
    use_when:
      - A dissolved route or river is still in pieces and must be one run before chainage is measured.
      - Removing pseudo-nodes from contours or pipes that were digitised in stretches.
    verbs: [line merge, stitch, join end to end, unsplit, make one continuous line, sew segments together, remove pseudo-nodes]
    known_as:
      arcgis: [Unsplit Line]
      postgis: [ST_LineMerge]
      geopandas: [line_merge]
      shapely: [linemerge]
      r: [st_line_merge]
      other: [FME LineCombiner, Merge lines]
    requests:
      - Join the touching pieces of the trail into one continuous line.
      - Converting a MultiLineString to a single LineString
      - The dissolved river is still made of many parts; make it one run.
      - Merging connected line segments that share endpoints
      - Stitch the contour fragments back together across the sheet edges.
      - Sew the parts of a dissolved road into one ordered linestring
      - Chainage restarts midway because the route is made of several touching parts
    pitfalls:
      - Ends must coincide exactly, and stitching stops wherever three or more parts meet.
      - Parts may be turned round to fit, so check direction where it matters.
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [same_as_input, fewer, one]
      changes: [geometry]
      family: [geometry]
    rules: {measures: nothing}
    example:
      before:
        - {operation: "native:collect", arguments: {INPUT: river.geojson, OUTPUT: reaches.gpkg}}
      arguments: {INPUT: reaches.gpkg, OUTPUT: one_river.gpkg}

  - id: native:explodelines
    title: Break lines into their straight segments
    summary: Cuts each line at every vertex, giving one two-point line per segment with the parent's attributes.
    distinguishes: Cuts at every vertex; other splits cut at a set length, at crossings, or only between the parts of a multiline.
    usage: occasional
    use_when:
      - Listing the length and bearing of each side of a boundary or each wall of a building.
      - Getting pole-to-pole spans from a power line, or the legs of a GPS track.
    verbs: [explode lines, split at vertices, line to segments, individual edges, break at every node, legs]
    known_as:
      arcgis: [Split Line At Vertices]
      postgis: [ST_DumpSegments]
      r: [st_segments, stdh_cast_substring]
      other: [turf.lineSegment, AutoCAD EXPLODE, FME Chopper, Explode lines]
    requests:
      - Split the boundary line into its individual sides.
      - Splitting a polyline at each vertex into separate features
      - I need every span between two poles as its own record.
      - Breaking a LineString into two-point segments to get the azimuth of each
      - Turn the track into one line per leg.
      - Need the length and bearing of each side of a parcel outline
      - Turn every edge between consecutive nodes into its own row
      - Separate a building outline into individual wall segments with two ends
    pitfalls:
      - Polygons must be turned into lines first.
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [more]
      changes: [geometry]
      family: [geometry]
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: river.geojson, OUTPUT: segments.gpkg}

  - id: native:splitlinesbylength
    title: Cut lines into pieces of a set length
    summary: Chops each line into consecutive sections of the given length, measured from its start, with the remainder as a last, shorter one.
    distinguishes: Gives line sections at regular lengths; points along lines gives only the marks, and a substring gives one chosen stretch.
    usage: everyday
    use_when:
      - Dividing roads into 100 m sections for condition scores or crash rates.
      - Cutting a river or shoreline into survey reaches.
      - Breaking a cable or pipe route into drum lengths or inspection lots.
    verbs: [split by length, chop, divide into equal segments, cut every 100 m, fixed-length sections, segment a route, reaches, break long lines]
    known_as:
      arcgis: [Divide line by distance, Split Line at Point after Generate Points Along Lines]
      postgis: [ST_LineSubstring with generate_series]
      r: [line_segment, lixelize_lines]
      other: [turf.lineChunk, Split lines by maximum length]
    requests:
      - Cut the road network into 100 m sections.
      - Splitting a polyline into equal length segments
      - Divide the river into half-kilometre reaches for the habitat survey.
      - Break lines every X metres and keep the attributes
      - No stretch of pipe in the model may be longer than 50 m.
      - Dividing a GPX route into one-mile pieces
      - Chop the coastline into kilometre units for the beach clean teams.
      - Segmenting streets at a fixed distance to work out gradient per piece
      - Section the railway into lots of 200 m for inspection.
      - How to cut a long linestring into shorter ones of a maximum length
      - Break a track into uniform pieces to colour each by slope
      - Subdivide streets into short equal lixels for counting crashes
      - Cut every road into pieces no longer than a given number of metres
    pitfalls:
      - The count restarts at each feature, leaving a short stub at the end of every one; stitch lines together first for even sections.
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [more]
      changes: [geometry, both]
      family: [geometry, sampling]
    parameters:
      LENGTH: {note: Length of each full section., required: true, sizes: interval}
    rules: {measures: arguments, each_feature: true}
    twins_differ:
      - {forms: [degrees, mercator, across_180], reason: "The fixture's own UTM is 0.04% short, and the last piece takes all of that."}
    example:
      arguments: {INPUT: river.geojson, LENGTH: 50 m, OUTPUT: sections.gpkg}

  - id: native:subdivide
    title: Dice complex shapes into simpler parts
    summary: Cuts each very detailed shape into parts that stay under a vertex limit, covering the same ground, and keeps them together as one multipart row.
    distinguishes: Splits by vertex count, for speed, and no detail is lost; for parts of equal area use alidade:split_equal_areas.
    usage: specialist
    use_when:
      - An ocean or flood polygon with millions of vertices makes overlays and point lookups crawl.
    verbs: [subdivide, dice, limit vertices per part, break up a huge polygon]
    known_as:
      arcgis: [Dice]
      postgis: [ST_Subdivide]
      r: [st_subdivide]
    requests:
      - Break this enormous flood polygon into smaller pieces so that intersections run faster.
      - Splitting a polygon that has too many vertices
      - No part may have more than 1,000 nodes for the upload.
    pitfalls:
      - Follow it with multipart to single parts, or a spatial index gains nothing.
      - The pieces of a polygon share edges inside one multipolygon, which counts as invalid; native:multiparttosingleparts gives valid rows.
    facets:
      inputs: [{accepts: [polygon, line]}]
      produces: [as_input]
      cardinality: [same_as_input, more]
      changes: [geometry]
      family: [geometry]
    parameters:
      MAX_NODES: {note: Most vertices allowed in one part; at least 8., dimension: count}
    rules: {measures: nothing}
    example:
      arguments: {INPUT: river.geojson, MAX_NODES: 10, OUTPUT: diced.gpkg}

version: 1
entries:
  - id: native:joinattributestable
    title: Join a table by a shared key
    summary: Adds the columns of a second table or dataset to the rows that hold the same id, code or name.
    distinguishes: Matches rows on a column's value and ignores position; with no common key, join by location.
    usage: everyday
    use_when:
      - A statistician attaches a census spreadsheet to tract boundaries by code.
      - A soil scientist links laboratory results to sample sites by sample number.
      - A land registry adds owners' names to parcels.
    verbs: [join, link by id, attach spreadsheet, look up, match on a common field, merge on key, left join, bring in columns, one-to-many join, find unmatched records]
    known_as:
      arcgis: [Join Field, Add Join, JoinField_management]
      postgis: [LEFT JOIN ON, INNER JOIN]
      geopandas: [merge on]
      r: [left_join, merge, anti_join]
      other: [Excel VLOOKUP, XLOOKUP, FME FeatureMerger, mapshaper -join]
      earthengine: [ee.Join.inner with Filter.equals]
    requests:
      - Attach the population spreadsheet to the municipalities by their code.
      - Joining a CSV to a shapefile on a common field
      - Add each owner's name to the parcels using the owner number.
      - Merge Excel data into the attribute table by ID
      - I have results by postcode and postcode polygons, and want them together for a choropleth.
      - One-to-many join that duplicates the geometry for each matching row
      - Translate the species codes into names from a lookup table.
      - Copy a column from one dataset to another where the IDs match
      - Which assets have no entry in the inspection table?
      - Keep only the features whose ID appears in another table
      - Table join gives NULL values for most rows
      - Link census statistics to tract boundaries through the GEOID column
      - Bring fields from a non-spatial DBF into a layer permanently
      - Update a layer's attributes from a second table with matching names
      - Two layers share an identifier; combine their columns side by side
      - Give geometry to spreadsheet rows by matching country codes
      - Append the results of an analysis table back onto the original features
      - Compare two tables by ID and list the rows without a match
      - Many points need the same values from one row of a reference table
      - Add a description column by matching a code against a legend CSV
    pitfalls:
      - Text keys must agree exactly; stray spaces or capitals leave nulls.
      - By default only the first matching row is used; choose one-to-many or summarise the table beforehand.
    facets:
      inputs: [{accepts: [table]}, {accepts: [table], many: true}]
      produces: [as_input, table, vector]
      cardinality: [same_as_input, more, fewer]
      changes: [attributes]
      family: [attributes]
    parameters:
      INPUT: {note: The rows and shapes to keep.}
      FIELD: {note: The key column of INPUT.}
      INPUT_2: {note: The table that supplies the new columns.}
      FIELD_2: {note: The key column of INPUT_2.}
      FIELDS_TO_COPY: {note: Columns to bring across; all when omitted.}
      DISCARD_NONMATCHING: {note: True drops rows with no partner as an inner join does.}
      PREFIX: {note: Text put before the new columns' names.}
      NON_MATCHING: {note: Receives the rows of INPUT that found no partner.}
    rules:
      measures: nothing
      crs: ignored
      geometry: untouched
      main_output: OUTPUT
      join: {left: INPUT, left_key: FIELD, right: INPUT_2, right_key: FIELD_2}
    example:
      arguments: {INPUT: parcels.geojson, FIELD: owner_id, INPUT_2: owners.csv, FIELD_2: owner_id, OUTPUT: owned.gpkg}

  - id: native:joinattributesbylocation
    title: Copy attributes from the features that each one lies in or meets
    summary: A spatial join. Each feature keeps its shape and gains the columns of the polygon it falls in, or of whatever it touches, crosses or overlaps most.
    distinguishes: Copies values from matching features without cutting; to total or average many matches use the summary join, and for things that do not touch, join by nearest.
    usage: everyday
    use_when:
      - A health analyst labels each patient's address with its census tract.
      - A planner gives every building the zoning of the plot it mostly stands on.
      - A geologist records the rock unit under each sample site.
    verbs: [spatial join, point in polygon, tag with the area it is in, assign district, transfer attributes by position, which polygon contains, inherit from zone, largest overlap, label by region, enrich by location, attribute transfer, lookup containing polygon]
    known_as:
      arcgis: [Spatial Join, SpatialJoin_analysis]
      postgis: [JOIN ON ST_Intersects, JOIN ON ST_Contains]
      geopandas: [sjoin]
      r: [st_join, sp over, point.in.poly]
      other: [Turf tag, FME PointOnAreaOverlayer, SAGA Add Polygon Attributes to Points, MapInfo Update Column, FME SpatialRelator]
      earthengine: [ee.Join.saveFirst with intersects]
    requests:
      - Add to each customer the name of the sales territory it falls in.
      - Assigning polygon attributes to the points inside them
      - Which county is each of these coordinates in?
      - Transfer attributes between two shapefiles based on overlap
      - Give each parcel the zoning class that covers most of it.
      - Get the name of a label point onto the polygon that contains it
      - Record for every road the districts it passes through.
      - Spatial join with one row for each intersecting feature
      - Look up the soil type at each sampling site from the soil polygons.
      - List the neighbours that each polygon touches
      - Flag whether each building is inside a conservation area.
      - Reverse geocode points to administrative boundaries offline
      - Populate a point layer's field with the ID of the enclosing polygon
      - Find the time zone or census block for each latitude and longitude
      - Assign each small polygon to the larger region it mostly falls in
      - Pass attributes from lines to the points lying on them
      - Put the map sheet number on every feature that the sheet covers
      - CAD text sits inside parcels; make it the parcels' attribute
      - Pair up all intersecting polygons from two layers without splitting them
      - Layers have no common field, only position; carry the names across
      - Tag tweets or crimes with the neighbourhood name where they occurred
      - Building footprints need the address from the point inside them
      - Grid cells should take the code of the country they overlap most
      - For each polygon get the IDs of all points it contains
      - Check whether each point's stated district matches the polygon it lies in
      - Road segments should inherit the speed zone they are within
    pitfalls:
      - The default repeats a feature for every match, which inflates later counts and sums.
      - Between polygons, intersect also matches neighbours that only share an edge; largest overlap is usually what is meant.
    facets:
      inputs: [{accepts: [vector, table]}, {accepts: [vector, table]}]
      produces: [as_input, table]
      cardinality: [same_as_input, more, fewer]
      changes: [attributes]
      family: [overlay, attributes]
    parameters:
      INPUT: {note: The features that receive the columns.}
      JOIN: {note: The features that supply them.}
      PREDICATE: {note: Read as INPUT features ... the JOIN features.}
      JOIN_FIELDS: {note: Columns to bring across; all when omitted.}
      DISCARD_NONMATCHING: {note: True drops features that meet nothing.}
      PREFIX: {note: Text put before the new columns' names.}
      NON_MATCHING: {note: Receives the features of INPUT that met nothing.}
    rules: {measures: area, main_output: OUTPUT, overlap: [INPUT, JOIN], spatial_join: {left: INPUT, right: JOIN, predicate: PREDICATE, first_match: {METHOD: "Take attributes of the first matching feature only (one-to-one)"}}, each_feature: true, measures_when: {METHOD: "Take attributes of the feature with largest overlap only (one-to-one)"}}
    example:
      arguments: {INPUT: wells.geojson, JOIN: parcels.geojson, PREDICATE: [intersect], JOIN_FIELDS: [landuse], OUTPUT: tagged.gpkg}

  - id: native:joinbylocationsummary
    title: Summarise the features that fall in or meet each feature
    summary: Gives each feature the sum, mean, minimum, maximum, count or commonest value of the columns of all the vector features it contains or meets.
    distinguishes: One row per feature with statistics of its matches; the plain spatial join copies values, and zonal statistics reads a raster.
    usage: everyday
    use_when:
      - An estate agent wants the median sale price in each neighbourhood.
      - An agronomist averages yield monitor points for each trial plot.
      - A transport planner totals the residents of the blocks that each catchment reaches.
    verbs: [summarise within, average points per polygon, sum by area, aggregate by location, spatial join with statistics, maximum in each zone, roll up to districts, count polygons or lines in polygons, most common value]
    known_as:
      arcgis: [Summarize Within, Spatial Join with merge rule]
      postgis: [ST_Intersects with GROUP BY and AVG or SUM]
      geopandas: [sjoin then groupby agg]
      r: [sf aggregate, st_join then summarise]
      other: [Turf collect, SAGA Point Statistics for Polygons]
    requests:
      - What is the average house price of the sales in each ward?
      - Calculating the mean of point values within polygons
      - Total the floor area of the buildings in every block.
      - Sum attribute values of intersecting features from another shapefile
      - Find the tallest tree recorded in each stand.
      - Counting how many polygons fall inside each larger polygon
      - Add up the population of the census blocks touching each buffer.
      - Min, max and standard deviation of measurements per grid cell
      - Which crime type is commonest in each beat?
      - Aggregate values from small areas to larger regions with no common ID
      - Give each road the highest risk score among the zones it crosses.
      - Mean of yield monitor readings within each trial plot polygon
      - Sum and average several point columns for every hexagon at once
      - How many neighbours does each polygon have, and their average value?
      - Zonal statistics where the values are vector points rather than a raster
      - Count the buildings intersected by each line or corridor
      - Median income of the tracts overlapping each catchment area
      - Total the sales of all customers located in each trade area polygon
      - Give each parcel the lowest elevation among the spot heights inside it
      - Earliest and latest date of the events falling within each zone
      - Majority category of the small polygons under each grid square
    pitfalls:
      - A feature that straddles two zones counts in full in both; nothing is weighted by shared area.
      - Features with no match get 0 for the counts, and null for the other statistics.
    facets:
      inputs: [{accepts: [vector, table]}, {accepts: [vector, table]}]
      produces: [as_input, table, number]
      cardinality: [same_as_input, fewer]
      changes: [attributes]
      family: [statistics, overlay, attributes]
    parameters:
      INPUT: {note: "The features that receive the statistics, usually zones."}
      JOIN: {note: The features whose values are summarised.}
      PREDICATE: {note: Read as INPUT features ... the JOIN features.}
      JOIN_FIELDS: {note: Columns to summarise; all when omitted.}
      SUMMARIES: {note: Statistics to add for each column; all when omitted.}
      DISCARD_NONMATCHING: {note: True drops features that meet nothing.}
    rules: {measures: nothing, overlap: [INPUT, JOIN], count_columns: [_count, _unique, _empty, _filled], spatial_join: {left: INPUT, right: JOIN, predicate: PREDICATE}, summarises: JOIN_FIELDS}
    example:
      arguments: {INPUT: parcels.geojson, JOIN: wells.geojson, PREDICATE: [intersect], JOIN_FIELDS: [depth], SUMMARIES: [count, mean, max], OUTPUT: depths.gpkg}

  - id: native:joinbynearest
    title: Find the nearest feature and its distance
    summary: Gives each feature the columns of the closest point, line or polygon in a second dataset, the straight-line distance to it and the coordinates of the closest spot. It can return the k nearest.
    distinguishes: Keeps the input's shapes and adds columns; shortest line draws the connectors, and distance matrix lists every pair.
    usage: everyday
    use_when:
      - A health planner needs each village's closest clinic and how far off it is.
      - A road safety team attaches crashes to the nearest road segment.
      - An ecologist wants distance to water as a variable for every nest.
    verbs: [nearest, closest, distance to nearest, how far from, near analysis, k nearest neighbours, assign to closest facility, join by proximity, minimum distance, match nearby points, distance to coast, distance to road, distance to closest line, fuzzy location match]
    known_as:
      arcgis: [Near, Generate Near Table, Spatial Join closest, NEAR_DIST, NEAR_FID]
      postgis: ["KNN lateral join with <->", ST_Distance ORDER BY LIMIT 1]
      geopandas: [sjoin_nearest]
      r: [st_nearest_feature, st_nn, nncross, dist2Line, RANN nn2]
      python: [cKDTree query, BallTree]
      other: [NNJoin, FME NeighborFinder, Turf nearestPoint, Distance to nearest hub]
      shapely: [STRtree.nearest]
    requests:
      - For each house, which is the nearest school and how far away is it?
      - Calculating distance from points to the nearest line
      - Give every accident the name of the closest street.
      - Nearest neighbour join between two point shapefiles
      - How far is each property from the coast?
      - Find the three closest stations to each site
      - Assign each farm to its closest weather gauge.
      - Minimum edge to edge distance between polygons
      - Match the surveyed poles to the register's poles if they are within 5 m.
      - Distance from each point to its closest neighbour in the same file
      - Transfer attributes from points that lie just off the lines
      - Add a column with metres from each building to the closest river
      - Points fall just outside polygons and get nothing; use the closest one
      - Get the ID of the road segment closest to each GPS fix
      - Distance from each location to the boundary line of a protected area
      - Copy the height of the closest survey point onto each manhole
      - Closest feature in another layer, but only within a maximum search distance
      - How far is every turbine from the closest dwelling, in metres?
      - Match two sets of slightly different coordinates for the same places
      - Second closest facility and its distance for every household
      - Distance from each forest patch to the next closest patch
      - Label unnamed lines with the text point lying closest to them
      - Closest city name for each earthquake epicentre in my table
    pitfalls:
      - Ties return all the equally near features, so the result may have more rows than the input.
      - The distance is zero for a feature inside a polygon; convert it to lines to measure to its edge.
    facets:
      inputs: [{accepts: [vector, table]}, {accepts: [vector, table], optional: true}]
      produces: [as_input, table, number]
      cardinality: [same_as_input, more, fewer]
      changes: [attributes]
      family: [proximity, attributes]
    parameters:
      INPUT_2: {note: The features to search among.}
      FIELDS_TO_COPY: {note: Columns to bring across; all when omitted.}
      NEIGHBORS: {note: "How many to find for each feature, one row apiece.", dimension: count}
      MAX_DISTANCE: {note: Ignore anything further away than this.}
      DISCARD_NONMATCHING: {note: True drops features with nothing in range.}
      PREFIX: {note: Text put before the new columns' names.}
      NON_MATCHING: {note: Receives the features with nothing in range.}
    rules: {main_output: OUTPUT, measures: planar, coordinate_columns: [[feature_x, feature_y], [nearest_x, nearest_y]], each_feature: true, ground_columns: {distance: positions}}
    example:
      arguments: {INPUT: wells.geojson, INPUT_2: depots.geojson, FIELDS_TO_COPY: [name], PREFIX: depot_, OUTPUT: nearest.gpkg}

  - id: native:shortestline
    title: Draw the shortest line to the nearest feature
    summary: Draws a straight connector from each feature to the closest spot on the nearest feature of another dataset, with its length and the columns of both ends.
    distinguishes: Returns the connecting lines themselves; join by nearest only adds columns, and hub lines pairs features by id.
    usage: occasional
    use_when:
      - A utility sketches service connections from houses to the main.
      - A surveyor shows the narrowest gap between buildings and a boundary.
    verbs: [connect to nearest, perpendicular from point to line, connector lines, laterals, closest point on a line, narrowest gap]
    known_as:
      postgis: [ST_ShortestLine, ST_ClosestPoint]
      shapely: [shortest_line, nearest_points]
      r: [st_nearest_points, st_connect]
    requests:
      - Draw a line from every house to the closest point on the sewer.
      - Creating perpendicular lines from points to the nearest road
      - Show the shortest gap between each island and the mainland.
      - Connect points to the nearest polygon edge
      - Link each building to its two closest cabinets with straight lines.
      - Create service connections from each address point to the closest main
      - Find where on a line the closest spot to each point is
      - Segment showing the minimum distance between two polygons
      - Draw connectors between two layers at their closest approach
    pitfalls:
      - Connectors ignore obstacles and have no length where features already touch.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector]}]
      produces: [line, table, number]
      cardinality: [same_as_input, more, fewer]
      changes: [both, geometry]
      family: [proximity]
    parameters:
      SOURCE: {note: The features that the lines start from.}
      DESTINATION: {note: The features to search among.}
      NEIGHBORS: {note: How many lines to draw from each source., dimension: count}
      DISTANCE: {note: Draw no line longer than this.}
    rules: {measures: planar, each_feature: true, ground_columns: {distance: ends}}
    example:
      arguments: {SOURCE: wells.geojson, DESTINATION: river.geojson, OUTPUT: connectors.gpkg}

  - id: native:hublines
    title: Draw lines between features that share an id
    summary: Draws a straight or great-circle line from each hub to every spoke feature carrying the same key, for spider diagrams and flow maps.
    distinguishes: Pairs are fixed by a matching column, not by nearness as in shortest line.
    usage: occasional
    use_when:
      - A retailer shows which store each customer actually uses.
      - An analyst maps flights, commutes or migrations from origin to destination.
    verbs: [spider diagram, desire lines, origin destination lines, flow map, hub and spoke, great circle arcs, connect matching points]
    known_as:
      arcgis: [XY To Line, Generate Origin-Destination Links, Desire Lines]
      postgis: [ST_MakeLine across a join]
      r: [od2line, gcIntermediate]
      other: [MapInfo Spider Graph, MMQGIS Hub Lines]
    requests:
      - Draw a line from each pupil's home to the school they attend.
      - Connecting points in two shapefiles by a common ID
      - Map the flights as great circles between airports.
      - Create lines between origin and destination coordinate pairs
      - Link each bird's ringing site to where it was recovered.
      - Spider map of customers and their assigned depots
      - Desire lines from a central point to all its related points
      - Straight links between matching records of two layers, such as old and new positions
      - Geodesic flow lines from origin cities to destination cities by code
      - Link each point to its parent facility given in a foreign key
    pitfalls:
      - Spokes whose key matches no hub are left out.
    facets:
      inputs: [{accepts: [vector, table]}, {accepts: [vector, table], optional: true}]
      produces: [line]
      cardinality: [more, same_as_input, fewer]
      changes: [both, geometry]
      family: [proximity, geometry, cartography, network]
    parameters:
      HUBS: {note: The origins.}
      SPOKES: {note: The destinations.}
      HUB_FIELD: {note: The key column of the hubs.}
      SPOKE_FIELD: {note: The spokes' column that names their hub.}
      GEODESIC: {note: True bends the lines along great circles.}
      GEODESIC_DISTANCE: {withheld: "QGIS reads it in kilometres whatever the CRS, so a converted distance would be wrong. Arcs get a vertex every 1000 km."}
      ANTIMERIDIAN_SPLIT: {note: True breaks great circles at the date line.}
    rules: {measures: ellipsoid, crs: own, join: {left: SPOKES, left_key: SPOKE_FIELD, right: HUBS, right_key: HUB_FIELD}, by_vertex: true}
    example:
      arguments: {HUBS: parcels.geojson, HUB_FIELD: id, SPOKES: wells.geojson, SPOKE_FIELD: parcel_id, OUTPUT: spider.gpkg}

  - id: native:flattenrelationships
    title: Flatten a project's parent and child relation
    summary: Repeats each parent feature once for every child record related to it in a QGIS project.
    distinguishes: Needs a relation defined in a project; a one-to-many join by key does the same from files.
    usage: specialist
    withheld: {reason: Relations are defined in an open QGIS project., use_instead: [native:joinattributestable]}
    use_when: [Related inspection records have to be exported as one flat table.]
    verbs: [flatten relation, denormalise, export related records]
    requests:
      - Flatten the relation between assets and their visits.
      - Export parent and child tables of a project relation as one
      - Denormalise my relate.
    facets:
      inputs: [{accepts: [table]}, {accepts: [table]}]
      produces: [as_input, table]
      cardinality: [more, same_as_input]
      changes: [attributes]
      family: [attributes]

  - id: native:mergevectorlayers
    title: Stack several vector files into one
    summary: Appends the rows of several datasets of one geometry kind, or of several tables, into a single one, lining columns up by name and noting each row's source.
    distinguishes: Puts rows one after another without altering shapes; dissolve melts shapes together, and a join adds columns side by side.
    usage: everyday
    use_when:
      - County downloads have to become one statewide dataset.
      - A survey coordinator gathers each crew's daily files.
      - New records must be added to a master inventory.
    verbs: [merge, append, combine files, concatenate, stack rows, put together, compile into one, consolidate, add features from another file]
    known_as:
      arcgis: [Merge, Append]
      postgis: [UNION ALL]
      geopandas: [pd.concat]
      r: [rbind, bind_rows]
      gdal: [ogrmerge, ogr2ogr -append]
      earthengine: [FeatureCollection.merge]
      other: [mapshaper -merge-layers]
    requests:
      - Combine the twelve district files into one.
      - Merging multiple shapefiles into a single shapefile
      - Append this season's survey points to last season's.
      - Concatenate many GPX tracks or KML files
      - Put all the building tiles together as one dataset.
      - Combine shapefiles with different fields and keep the source filename as a column
      - Stack the monthly CSV tables.
      - Joining a folder of GeoJSON files into one FeatureCollection
      - Each contractor sent their own pipes and I need a single network file.
      - Copy features from one dataset into another
      - Hundreds of small shapefiles with the same schema should be one layer
      - Combine two line layers without changing or splitting any features
      - Add the rows of one GeoPackage table to the end of another
      - Unite layers in different projections into a single output
      - Bring yearly layers together into one long table with all their features
      - Adjacent map sheets of contours need to be one vector file
    pitfalls:
      - Points, lines and polygons cannot be mixed; package them in one GeoPackage instead.
      - Columns spelt differently stay separate, and features present in two files appear twice.
    facets:
      inputs: [{accepts: [table], many: true}]
      produces: [as_input, table]
      cardinality: [more, same_as_input, one]
      changes: [neither, attributes]
      family: [conversion, attributes, overlay]
    parameters:
      CRS: {note: CRS of the result; that of the first dataset when omitted.}
      ADD_SOURCE_FIELDS: {note: True adds layer and path columns saying where each row came from.}
    rules: {measures: nothing, merge: LAYERS, crs: own, sets_crs: CRS, geometry: untouched, path_columns: [path]}
    example:
      before:
        - {operation: "native:deletecolumn", arguments: {INPUT: roads.geojson, COLUMN: [speed], OUTPUT: lanes.gpkg}}
      arguments: {LAYERS: [lanes.gpkg, river.geojson], OUTPUT: merged.gpkg}

  - id: native:detectvectorchanges
    title: Compare two versions of a dataset
    summary: Sorts the features of an old and a new edition into added, deleted and unchanged, judging by shape and by chosen columns.
    distinguishes: Compares whole features between editions; symmetrical difference gives the ground that differs.
    usage: occasional
    use_when:
      - A supplier's quarterly update arrives with no change log.
      - Edits made in the field need reviewing against the master copy.
    verbs: [diff, compare versions, what changed, new and removed features, detect edits, check two files are identical]
    known_as:
      arcgis: [Feature Compare, Detect Feature Changes]
      postgis: [EXCEPT, ST_Equals]
      other: [FME ChangeDetector, geodiff]
    requests:
      - Which buildings are new or gone since last year's release?
      - Finding differences between two versions of a shapefile
      - Show what the contractor edited in the network.
      - Check whether two datasets have the same features and attributes
      - List the parcels whose shape or owner changed.
      - Diff an old and updated layer into added, deleted and unchanged features
    pitfalls:
      - An edited feature shows up as one deletion and one addition, and the tiniest shift of a vertex counts as an edit.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector]}]
      produces: [as_input, table, number]
      cardinality: [fewer, same_as_input, more]
      changes: [neither, attributes]
      family: [quality, selection, overlay]
    parameters:
      COMPARE_ATTRIBUTES: {note: Columns that must agree too; only shapes are compared when omitted.}
      MATCH_TYPE: {note: Exact needs the same vertices in the same order; tolerant needs the same shape. Neither allows any shift.}
    rules: {measures: nothing, main_output: ADDED, geometry: as_given, may_be_empty: true, main_input: REVISED}
    example:
      before:
        - operation: native:extractbyexpression
          arguments: {INPUT: wells.geojson, EXPRESSION: '"seq" <= 25', OUTPUT: earlier.gpkg}
      arguments: {ORIGINAL: earlier.gpkg, REVISED: wells.geojson, COMPARE_ATTRIBUTES: [name], ADDED: added.gpkg, UNCHANGED: unchanged.gpkg}

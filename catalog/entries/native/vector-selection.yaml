version: 1
entries:
  - id: native:extractbyattribute
    title: Keep rows by the value in one column
    summary: Copies the features whose value in one column passes a simple test, such as equal to, greater than, containing or empty. The rest can be written separately.
    distinguishes: One column and one comparison; for several conditions, a list of values or a test on size, extract by expression.
    usage: everyday
    use_when:
      - A cartographer needs one country out of a world file.
      - A water company lists the mains made of cast iron.
      - A field ecologist sets aside records with no species name.
    verbs: [filter, select by attribute, subset, query by value, pick out, keep only, delete rows with a value, above a threshold, drop nulls]
    known_as:
      arcgis: [Select Layer By Attribute, Select, Table Select]
      postgis: [WHERE column = value]
      geopandas: [boolean indexing, dropna, str.contains]
      r: [subset, dplyr filter]
      gdal: [ogr2ogr -where]
      earthengine: [ee.Filter.eq]
    requests:
      - Keep only the parcels whose land use is residential.
      - Extracting a single country from a world shapefile by name
      - Which boreholes are deeper than 50?
      - Remove features with NULL in a field
      - Pull the motorways out of the road file.
      - Select records where a text field contains a word
      - Drop the polygons with class 0 left over from vectorising.
      - Save features with a given attribute value as a new shapefile
      - Give me the towns with at least ten thousand inhabitants.
      - Filter rows whose postcode starts with a prefix
      - Make a new layer of only the rows with a given category
      - Exclude records where a column equals a placeholder such as -9999
      - Get just the features whose name is not empty
      - Pick one state out of a national boundaries file by its code
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [fewer, one, same_as_input]
      changes: [neither]
      family: [selection, attributes]
    parameters:
      FIELD: {note: The column to test.}
      VALUE: {note: "What to compare with, unquoted. Omit for the null tests."}
      FAIL_OUTPUT: {note: Receives the rows that fail the test.}
    rules: {measures: nothing, crs: ignored, geometry: untouched, filter: {column: FIELD, operator: OPERATOR, value: VALUE}}
    example:
      arguments: {INPUT: parcels.geojson, FIELD: landuse, OPERATOR: "=", VALUE: forest, OUTPUT: forest.gpkg}

  - id: native:extractbyexpression
    title: Keep rows that meet a condition
    summary: Copies the features for which a formula is true. It can combine columns, lists, dates, patterns, group aggregates and the shape's own area or length.
    distinguishes: Any condition that can be written as an expression; extract by attribute is simpler for one column against one value.
    usage: everyday
    use_when:
      - An asset manager wants pipes that are both old and of a certain material.
      - A remote sensing analyst discards polygons under a minimum mapping unit.
      - A crime analyst needs incidents between two dates.
    verbs: [filter by several conditions, query, where clause, select by expression, in a list of values, between dates, remove small polygons, drop short lines, largest per group, match a pattern]
    known_as:
      arcgis: [Select with SQL expression, Definition Query]
      postgis: [WHERE with AND OR IN LIKE BETWEEN]
      geopandas: [query, isin, loc]
      r: [dplyr filter, slice_max]
      earthengine: [ee.Filter.and, ee.Filter.inList]
    requests:
      - Find the stands that are pine, older than 60 years and not yet thinned.
      - Selecting features by multiple attribute values
      - Throw away polygons smaller than half a hectare.
      - Filter points by date range
      - Keep the parcels whose numbers are in this list.
      - Delete lines shorter than a given length
      - For each district keep only the record with the highest reading.
      - Select every nth point of a GPS track
      - Show the rows where the surveyed value differs from the recorded one.
      - Query with wildcards or a regular expression on a name field
      - List all records whose ID occurs more than once.
      - Select rows matching any of several codes in one field
      - Keep features where one column is greater than another
      - Subset tracking points to night-time hours or certain months
      - Keep only the most recent record for every site
      - Select polygons by their calculated area without adding a field
      - Find features having several parts, or lines that are closed
      - Combine AND, OR and NOT across different columns to subset data
      - Remove GPS points whose speed or accuracy is outside plausible limits
      - Select names that begin or end with certain letters, ignoring case
      - Keep the top ten features ranked by a numeric attribute
      - Find rows where any of several fields is blank
    pitfalls:
      - Double quotes name a column and single quotes enclose text. A comparison with null is never true; write IS NULL.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [fewer, one, same_as_input]
      changes: [neither]
      family: [selection, attributes]
    parameters:
      EXPRESSION: {note: "A QGIS expression that is true for the rows wanted, such as depth > 20 AND type IN ('bore', 'dug')."}
      FAIL_OUTPUT: {note: Receives all the other rows.}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: wells.geojson, EXPRESSION: "\"depth\" > 20 AND \"type\" IN ('bore', 'dug')", OUTPUT: deep.gpkg}

  - id: native:extractbylocation
    title: Keep features by where they lie relative to others
    summary: Copies, whole and unchanged, the features that fall in, touch, cross, contain or stay clear of the features of a second dataset.
    distinguishes: Only chooses rows; clip cuts shapes at the border, and a spatial join adds the other dataset's columns.
    usage: everyday
    use_when:
      - An emergency planner lists the buildings in a flood outline.
      - A land agent needs every parcel that a pipeline passes through.
      - A biologist discards sightings that fall outside the study area or in the sea.
    verbs: [select by location, spatial filter, points inside polygon, falls within, touches, crossed by, lies outside, does not intersect, adjacent to, spatial query]
    known_as:
      arcgis: [Select Layer By Location, SelectLayerByLocation_management]
      postgis: [ST_Intersects, ST_Within, ST_Contains, ST_Touches, ST_Disjoint]
      geopandas: [within, intersects]
      r: [st_filter, sf bracket subsetting, gIntersects]
      earthengine: [filterBounds]
      other: [Turf pointsWithinPolygon, FME SpatialFilter]
      shapely: [contains]
    requests:
      - Which buildings are in the flood zone?
      - Selecting points that fall inside a polygon
      - List the parcels that the power line passes over, as whole parcels.
      - Find features that do not intersect another shapefile
      - Keep the grid cells that contain at least one sighting.
      - Select polygons completely within another polygon without cutting them
      - Which properties share a boundary with the application site?
      - Remove points lying outside the country border
      - Which image footprints or map tiles cover my area of interest?
      - Polygons with no points in them
      - Get the bus routes that enter the low emission zone.
      - Subset a point layer to my study area polygon
      - Delete every building that touches a polygon from another layer
      - Keep entire lines if any part enters the boundary
      - Find the polygons bordering a given polygon and save them
      - Which features of one layer have no counterpart at the same place?
      - Test which coordinates are on land and discard those at sea
      - Get the county that contains this one point
      - Keep only the hexagons that overlap land and leave them uncut
      - Find addresses not covered by any service area polygon
      - Streets that cross a river, saved as their own layer
      - Parcels that contain a building versus the ones that are vacant
      - Filter a big GeoJSON by a boundary polygon, returning whole features
    pitfalls:
      - The intersect test includes neighbours that merely touch the edge, and the within test fails on the slightest overhang.
      - Several predicates are combined with OR.
    facets:
      inputs: [{accepts: [vector, table]}, {accepts: [vector, table]}]
      produces: [as_input, table]
      cardinality: [fewer, same_as_input, one]
      changes: [neither]
      family: [selection, overlay]
    parameters:
      PREDICATE: {note: Read as INPUT features ... the INTERSECT features. Use disjoint for those that meet none.}
      INTERSECT: {note: The features to test against.}
    rules: {measures: nothing, overlap: [INPUT, INTERSECT]}
    example:
      arguments: {INPUT: wells.geojson, PREDICATE: [intersect], INTERSECT: site.geojson, OUTPUT: on_site.gpkg}

  - id: native:extractwithindistance
    title: Keep features within a distance of others
    summary: Copies the features that come within a straight-line distance of any feature in a second dataset.
    distinguishes: Filters by nearness with no buffer to make first; join by nearest reports which feature is closest and how far.
    usage: everyday
    use_when:
      - A council must notify every address near a proposed development.
      - A regulator checks for wells too close to a landfill.
      - A utility lists the trees standing near its overhead lines.
    verbs: [within a radius, near, close to, no further than, proximity search, select within distance, nearby features, in range of]
    known_as:
      arcgis: [Select Layer By Location within a distance]
      postgis: [ST_DWithin]
      geopandas: [dwithin]
      r: [st_is_within_distance]
      earthengine: [ee.Filter.withinDistance]
    requests:
      - Which schools are within 500 m of a main road?
      - Selecting points within a certain distance of a line
      - List the homes less than a mile from the quarry.
      - Find all features in a radius around a point
      - Keep only the GPS fixes that lie within 20 metres of the route.
      - Filter polygons by proximity to another shapefile without buffering
      - Are any nests closer than 300 m to the turbines?
      - Get the shops near a station, say 400 m as the crow flies.
      - Parcels within 100 feet of a stream
      - Who lives close enough to the works to need a letter?
      - Pull out all stores within ten miles of a given location
      - Discard observations lying more than a kilometre from any road
      - Find points of interest along a route, up to 2 km either side
      - Subset features lying no more than a set distance from a coastline
    pitfalls:
      - Distance runs between the closest edges, so a long feature is kept whole when one end is near.
    facets:
      inputs: [{accepts: [vector, table]}, {accepts: [vector, table]}]
      produces: [as_input, table]
      cardinality: [fewer, same_as_input]
      changes: [neither]
      family: [proximity, selection]
    parameters:
      REFERENCE: {note: The features that distance is measured from.}
      DISTANCE: {note: The greatest gap allowed., required: true}
    rules: {measures: arguments, each_feature: true}
    example:
      arguments: {INPUT: wells.geojson, REFERENCE: river.geojson, DISTANCE: 100 m, OUTPUT: near_river.gpkg}

  - id: native:filterbygeometry
    title: Separate mixed geometries into points, lines and polygons
    summary: Sorts the rows of a mixed dataset into separate results for points, lines, polygons and rows with no shape.
    distinguishes: Routes features by the kind of shape they already have, and converts nothing.
    usage: occasional
    use_when:
      - A GeoJSON, KML or CAD file mixes shapes that a shapefile cannot hold together.
      - Records without a location must be listed apart.
    verbs: [split by geometry type, separate mixed shapes, keep only polygons, keep only lines, rows without geometry]
    known_as:
      postgis: [WHERE GeometryType]
      geopandas: [geom_type]
      r: [st_is]
      other: [FME GeometryFilter]
    requests:
      - Split this mixed GeoJSON into points, lines and polygons.
      - Keeping only the polygon features of a KML
      - Cannot save as shapefile because of several geometry types
      - Take just the linework out of the drawing.
      - Which records have no shape at all?
      - File mixes points and polygons; get one layer per geometry type
    pitfalls:
      - Geometry collections are not unpacked.
    facets:
      inputs: [{accepts: [vector]}]
      produces: [point, line, polygon, table]
      cardinality: [fewer, same_as_input]
      changes: [neither]
      family: [selection, conversion]
    rules: {measures: nothing, crs: ignored, geometry: as_given, may_be_empty: true}
    example:
      arguments: {INPUT: wells.geojson, POINTS: only_points.gpkg}

  - id: native:randomextract
    title: Draw a random sample of features
    summary: Copies a given number or percentage of the rows, chosen by chance.
    distinguishes: Samples features that already exist, from the whole dataset; the random points operations invent new locations.
    usage: occasional
    use_when:
      - An auditor picks properties to inspect.
      - A modeller holds back part of the ground truth for validation.
    verbs: [random sample, subsample, pick at random, random subset, train test split, thin randomly]
    known_as:
      arcgis: [Subset Features]
      postgis: [ORDER BY random() LIMIT, TABLESAMPLE]
      geopandas: [sample]
      r: [slice_sample, sample_n]
    requests:
      - Pick 50 of the hydrants at random for inspection.
      - Randomly selecting 10 percent of the points in a shapefile
      - Set aside a fifth of the plots for validation.
      - Reduce a huge dataset to a small random subset for testing
      - Choose households for the survey by lot.
      - Split labelled features at random into training and test sets
    pitfalls:
      - There is no seed, so each run gives another sample.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [fewer]
      changes: [neither]
      family: [sampling, selection]
    parameters:
      NUMBER: {note: "A count of rows, or a percentage from 0 to 100, according to METHOD.", dimension: count}
    rules: {measures: nothing, crs: ignored, geometry: untouched, random: true}
    example:
      arguments: {INPUT: wells.geojson, METHOD: Number of features, NUMBER: 10, OUTPUT: sample.gpkg}

  - id: native:selectbylocation
    title: Highlight features by location in an open project
    summary: Marks as selected the features that meet a spatial test against another dataset, and writes no file.
    distinguishes: Only changes a selection in the desktop application; extract by location saves the same features.
    usage: specialist
    folded_into: native:extractbylocation
    withheld: {reason: A selection exists only in an open QGIS project., use_instead: [native:extractbylocation]}
    use_when: [Features are picked out on screen before editing.]
    verbs: [highlight, spatial selection, select intersecting]
    requests:
      - Highlight the houses inside the boundary.
      - Select lines that cross a polygon
      - Add the touching parcels to my selection.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector]}]
      produces: [as_input]
      cardinality: [fewer]
      changes: [neither]
      family: [selection]

  - id: native:selectwithindistance
    title: Highlight nearby features in an open project
    summary: Marks as selected the features lying near those of another dataset, and writes no file.
    distinguishes: Only changes a selection in the desktop application; extract within distance saves the same features.
    usage: specialist
    folded_into: native:extractwithindistance
    withheld: {reason: A selection exists only in an open QGIS project., use_instead: [native:extractwithindistance]}
    use_when: [Neighbouring features are picked out on screen.]
    verbs: [highlight nearby, select by radius, select by proximity]
    requests:
      - Highlight the stops within 200 m of the hospital.
      - Select by radius around points
      - Narrow my selection to those close to the railway.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector]}]
      produces: [as_input]
      cardinality: [fewer]
      changes: [neither]
      family: [selection, proximity]

  - id: native:saveselectedfeatures
    title: Save the current selection
    summary: Writes whichever features are highlighted in the desktop application to a new dataset.
    distinguishes: Depends on a selection made on screen; the extract operations choose and save in one step.
    usage: specialist
    withheld: {reason: "A file has no selection outside an open QGIS project, so the result would be empty.", use_instead: [native:extractbyexpression, native:extractbyattribute, native:extractbylocation]}
    use_when: [Features were clicked by hand and should be kept.]
    verbs: [export selection, save selected, copy highlighted]
    requests:
      - Save the features I have highlighted.
      - Exporting only the current selection
      - Make a new file from what I clicked.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input]
      cardinality: [fewer]
      changes: [neither]
      family: [selection]

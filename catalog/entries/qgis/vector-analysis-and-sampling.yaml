version: 1
entries:
  - id: qgis:statisticsbycategories
    title: Count and summarise rows by group
    summary: Makes a table with a row for each category, giving its count and the sum, mean, median and extremes of a column.
    distinguishes: Groups by column values and returns no shapes; aggregate also merges the geometry, and the summary join groups by position.
    usage: everyday
    use_when:
      - A planner totals hectares by land use class.
      - A forester wants mean diameter for each species.
      - A police analyst counts incidents by type and year.
    verbs: [group by, pivot table, frequency table, subtotal, sum per category, average by class, count by type, cross-tabulate, breakdown]
    known_as:
      arcgis: [Summary Statistics with case field, Frequency]
      postgis: [GROUP BY]
      geopandas: [groupby agg, value_counts]
      r: [group_by summarise, table, tapply]
      other: [Excel PivotTable, SUMIF, COUNTIF, Group Stats]
    requests:
      - Total the area column for each land use type.
      - Counting the number of features per attribute value
      - What is the average depth for each kind of well?
      - Sum one field grouped by another field
      - How many accidents were there by severity and year?
      - Pivot table from a shapefile's attribute table
      - Give me kilometres of pipe by material from the length column.
      - Min, max and median per class
      - Break the sales down by region code.
      - Frequency of each species in the records
      - Table of how often each value occurs in a column
      - Mean and standard deviation of a measurement for every site ID
      - Add up intersected areas by zone and class into a summary table
      - Count rows for every combination of two categorical fields
    pitfalls:
      - Area or length has to be in a column already. Spelling variants form separate groups.
    facets:
      inputs: [{accepts: [table]}]
      produces: [table, number]
      cardinality: [fewer]
      changes: [attributes, both]
      family: [statistics, attributes]
    parameters:
      VALUES_FIELD_NAME: {note: The column to summarise; omit it just to count rows.}
      CATEGORIES_FIELD_NAME: {note: The columns to group by.}
    rules: {measures: nothing, crs: ignored, geometry: untouched, summarises: VALUES_FIELD_NAME}
    example:
      arguments: {INPUT: wells.geojson, VALUES_FIELD_NAME: depth, CATEGORIES_FIELD_NAME: [type], OUTPUT: by_type.csv}

  - id: qgis:listuniquevalues
    title: List the distinct values of a column
    summary: Reports which different values, or combinations of values, occur in the chosen columns, and how many there are.
    distinguishes: Names the values only; statistics by categories also says how often each occurs.
    usage: occasional
    use_when:
      - An unfamiliar dataset's codes must be known before filtering.
      - A data steward hunts for spelling variants.
    verbs: [distinct values, unique entries, what categories exist, list the classes, how many different]
    known_as:
      postgis: [SELECT DISTINCT]
      geopandas: [unique, nunique]
      r: [unique, levels]
      earthengine: [aggregate_array distinct]
    requests:
      - What road classes are there in this file?
      - Getting a list of unique values from a field
      - How many different owners appear?
      - Distinct combinations of two attributes
      - Show every spelling used in the species column.
      - Which categories exist in this attribute, each listed only once?
    facets:
      inputs: [{accepts: [table]}]
      produces: [table, description, number]
      cardinality: [fewer]
      changes: [attributes, both]
      family: [statistics, attributes]
    rules: {measures: nothing, crs: ignored, geometry: untouched, main_output: OUTPUT}
    example:
      arguments: {INPUT: parcels.geojson, FIELDS: [landuse], OUTPUT: uses.csv}

  - id: qgis:distancematrix
    title: Tabulate distances between all pairs of points
    summary: Lists the straight-line metres from each point to every point of a second set or the same one, as pairs, as a square table or as a summary per point.
    distinguishes: All pairs, as the crow flies; join by nearest gives just the closest with its attributes, and the network operations follow roads.
    usage: everyday
    use_when:
      - A geneticist needs geographic distances among sampling sites.
      - A logistics model takes a table of depots against customers.
      - A geographer feeds a gravity model with distances between towns.
    verbs: [distance matrix, pairwise distances, all to all, point distance table, origin destination distances, mean distance to others, great circle distances, how far apart]
    known_as:
      arcgis: [Point Distance, Generate Near Table]
      postgis: [ST_Distance with CROSS JOIN]
      python: [scipy cdist, pdist, haversine_distances]
      r: [st_distance, distm, pointDistance]
    requests:
      - Make a table of the distance from every warehouse to every shop.
      - Calculating distances between all points in a shapefile
      - How far apart is each pair of sampling sites?
      - Pairwise distance matrix from lat/long points to CSV
      - What is each village's average distance to all the markets?
      - Distance from one point to many other points
      - List the five closest boreholes to each one, with their distances.
      - N by N Euclidean distance table for a Mantel test
      - Build a crow-flies mileage chart of the towns.
      - Greatest distance between any two points of a set
      - Origin-destination table of straight-line distances between two point sets
      - Distances between all polygon centroids with both IDs in each row
      - Mean, minimum and maximum distance from each site to all other sites
    pitfalls:
      - Rows grow as the product of the two counts, and multipoints are refused.
    facets:
      inputs: [{accepts: [point, table]}, {accepts: [point, table], optional: true}]
      produces: [table, point, number]
      cardinality: [more, same_as_input]
      changes: [attributes, both]
      family: [proximity, statistics]
    parameters:
      INPUT_FIELD: {note: The column that names each origin.}
      TARGET: {note: The destinations. Repeat INPUT for distances within one set.}
      TARGET_FIELD: {note: The column that names each destination.}
      MATRIX_TYPE: {note: Linear has a row per pair; Standard a column per destination; Summary statistics per origin.}
      NEAREST_POINTS: {note: Limit to this many closest destinations; 0 takes all., dimension: count, sizes: {pairs: {MATRIX_TYPE: "Linear (N*k x 3) distance matrix"}}}
    rules: {measures: nearness, each_feature: true}
    twins_differ:
      - {forms: [z_and_m], reason: "Its CSV spells out each shape, heights included."}
    example:
      arguments: {INPUT: wells.geojson, INPUT_FIELD: name, TARGET: depots.geojson, TARGET_FIELD: name, OUTPUT: distances.csv}

  - id: qgis:distancetonearesthubpoints
    title: Name each feature's nearest hub
    summary: Returns a point for each feature with the name of the closest facility and the distance in a chosen unit.
    distinguishes: Measures between centres and copies one column; join by nearest measures between edges and keeps the shapes.
    usage: specialist
    folded_into: native:joinbynearest
    use_when: [Distances to the closest facility are wanted in miles or kilometres.]
    verbs: [nearest hub, hub distance, allocate to closest centre]
    requests:
      - How many miles is each customer from the closest branch?
      - Distance to nearest hub in kilometres
      - Allocate the villages to their nearest market.
    pitfalls:
      - Lines and polygons are reduced to their centres, which misstates the distance to a road or a coast.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector]}]
      produces: [point, table, number]
      cardinality: [same_as_input]
      changes: [attributes, both]
      family: [proximity]
    parameters:
      HUBS: {note: The facilities.}
      FIELD: {note: The column that names each facility.}
      UNIT: {default: Meters}
    rules: {measures: nearness, each_feature: true}
    example:
      arguments: {INPUT: wells.geojson, HUBS: depots.geojson, FIELD: name, UNIT: Meters, OUTPUT: hub_distance.gpkg}

  - id: qgis:distancetonearesthublinetohub
    title: Draw a line to each feature's nearest hub
    summary: Connects the centre of each feature to the centre of the closest facility, with its name and the distance.
    distinguishes: Runs centre to centre; shortest line runs between the closest edges.
    usage: specialist
    folded_into: native:shortestline
    use_when: [A starburst map shows which facility is closest to whom.]
    verbs: [line to nearest hub, spokes to closest facility, allocation lines]
    requests:
      - Draw spokes from each home to its closest clinic.
      - Spider lines to the nearest hub
      - Show which depot is nearest to each stop with a line.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector]}]
      produces: [line]
      cardinality: [same_as_input]
      changes: [both, geometry]
      family: [proximity]
    parameters:
      HUBS: {note: The facilities.}
      FIELD: {note: The column that names each facility.}
      UNIT: {default: Meters}
    rules: {measures: nearness, each_feature: true}
    example:
      arguments: {INPUT: wells.geojson, HUBS: depots.geojson, FIELD: name, UNIT: Meters, OUTPUT: spokes.gpkg}

  - id: qgis:generatepointspixelcentroidsalongline
    title: Put a point on each raster cell under a line
    summary: Makes points at the centres of the cells that lines pass through.
    distinguishes: Spacing follows the raster's cells and no values are read; points along lines uses a fixed interval.
    usage: specialist
    use_when: [A transect should be sampled once per pixel.]
    verbs: [cells along a line, pixels crossed, per-pixel transect]
    requests:
      - Give me a point for each DEM cell that the river crosses.
      - Pixel centres along a polyline
      - Which cells does the transect pass through?
    facets:
      inputs: [{accepts: [raster]}, {accepts: [line]}]
      produces: [point]
      family: [sampling, conversion]
    parameters:
      INPUT_RASTER: {role: grid}
    rules: {measures: nothing, overlap: [INPUT_RASTER, INPUT_VECTOR]}
    twins_differ:
      - {forms: [degrees, mercator, across_180, feet, oblong], reason: "The line grazes the corners of cells, so the last digit decides which it enters."}
    example:
      arguments: {INPUT_RASTER: dem.tif, INPUT_VECTOR: river.geojson, OUTPUT: centres.gpkg}

  - id: qgis:randompointsalongline
    title: Scatter a total number of points over a set of lines
    summary: Places a fixed overall number of points on lines picked by chance.
    distinguishes: The count is for the whole dataset and there is no seed; random points on lines counts per line.
    usage: specialist
    folded_into: native:randompointsonlines
    use_when: [A survey can afford only so many stops on the whole network.]
    verbs: [total random points on lines, random stops, sample a network]
    requests:
      - Pick 100 spots in all, anywhere on the road network.
      - Fixed total of random points over many polylines
      - Choose thirty random sites across all the streams.
    pitfalls:
      - Every line is equally likely whatever its length.
    facets:
      inputs: [{accepts: [line]}]
      produces: [point]
      cardinality: [more, fewer]
      changes: [both, geometry]
      family: [sampling]
    parameters:
      POINTS_NUMBER: {note: How many in all., dimension: count, sizes: rows}
      MIN_DISTANCE: {note: Least spacing among the points.}
    rules: {measures: planar, random: true}
    example:
      arguments: {INPUT: roads.geojson, POINTS_NUMBER: 15, OUTPUT: stops.gpkg}

  - id: qgis:randompointsinlayerbounds
    title: Scatter a total number of points over a set of polygons
    summary: Places a fixed overall number of points by chance within the ground that the polygons cover.
    distinguishes: The count is for the whole dataset, so large polygons get more and small ones may get none.
    usage: specialist
    folded_into: native:randompointsinpolygons
    use_when: [A simple random sample is needed across a study area of many parts.]
    verbs: [simple random sample, total random points, unstratified sample]
    requests:
      - Spread 200 random points in all over the woodlands.
      - Fixed total of random points across multiple polygons
      - Take an unstratified sample of locations in the region.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [point]
      cardinality: [more]
      changes: [both, geometry]
      family: [sampling]
    parameters:
      POINTS_NUMBER: {note: How many in all., dimension: count, sizes: rows}
      MIN_DISTANCE: {note: Least spacing among the points.}
    rules: {measures: area, random: true}
    example:
      arguments: {INPUT: zones.geojson, POINTS_NUMBER: 20, OUTPUT: scatter.gpkg}

  - id: qgis:randompointsinsidepolygons
    title: Scatter random points in polygons at a density
    summary: Places points by chance in each polygon, as a fixed count or in proportion to its area.
    distinguishes: Offers a density, but has no seed and does not copy the polygons' columns.
    usage: specialist
    folded_into: native:randompointsinpolygons
    use_when: [Larger stands should get more plots.]
    verbs: [points per hectare, sample proportional to area, random density]
    requests:
      - Put one random plot per hectare in the stands.
      - Number of random points proportional to polygon area
      - Fill the woods with tree symbols at an even density.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [point]
      cardinality: [more, same_as_input]
      changes: [both, geometry]
      family: [sampling]
    parameters:
      VALUE: {note: "Points in each polygon, or for a density points per square metre (one a hectare is 0.0001).", dimension: other, sizes: {rows_each: {STRATEGY: Points count}, density: {STRATEGY: Points density}}}
      EXPRESSION: {withheld: An obsolete form of VALUE.}
      MIN_DISTANCE: {note: Least spacing among the points.}
    rules: {measures: area, each_feature: true, random: true}
    example:
      arguments: {INPUT: parcels.geojson, STRATEGY: Points density, VALUE: 0.0001, OUTPUT: plots.gpkg}

  - id: qgis:regularpoints
    title: Make evenly spaced points, optionally jittered
    summary: Fills an extent with a square lattice of points, set by spacing or by approximate total.
    distinguishes: Can aim at a total count, inset the first point or jitter them all, which create grid cannot.
    usage: specialist
    folded_into: native:creategrid
    use_when: [A systematic sample should have about a given number of plots.]
    verbs: [regular points, dot grid, jittered lattice]
    requests:
      - Spread about 100 points evenly over the area.
      - Regular point grid with a random offset
      - Start the sampling lattice 25 m in from the corner.
    facets:
      inputs: [{accepts: [vector, raster], optional: true}]
      produces: [point]
      cardinality: [more]
      changes: [both, geometry]
      family: [sampling]
    parameters:
      SPACING: {note: "The gap between points, or a plain count when IS_SPACING is false.", role: map_units, sizes: {spacing: {IS_SPACING: true}, rows: {IS_SPACING: false}}}
      INSET: {note: How far the first point is from the top left corner., role: map_units}
      RANDOMIZE: {note: True shifts each point by chance within its cell.}
      IS_SPACING: {note: False reads SPACING as the number of points.}
      CRS: {required: true}
    rules: {measures: arguments, sets_crs: CRS}
    example:
      arguments: {EXTENT: parcels.geojson, SPACING: 100 m, INSET: 50 m, CRS: "EPSG:32633", OUTPUT: lattice.gpkg}

  - id: qgis:randomextractwithinsubsets
    title: Draw a random sample from each category
    summary: Copies the same number or percentage of rows, chosen by chance, from every group defined by a column.
    distinguishes: Stratified, so that each group is represented; random extract draws from the whole dataset.
    usage: occasional
    use_when:
      - A classifier needs equally many training samples of each class.
      - A household survey takes a share of every village.
    verbs: [stratified sample, sample per group, n from each class, balanced subset, random by category]
    known_as:
      geopandas: [groupby sample]
      r: [group_by slice_sample]
    requests:
      - Pick five buildings at random from each district.
      - Stratified random selection of existing features by attribute
      - Take 30 percent of every class for validation.
      - Randomly keep one record per grid cell id
      - Audit an equal number of jobs from each contractor.
      - Balanced sample with the same number of features from every class
    pitfalls:
      - There is no seed, and a small group may not supply the number asked for.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [fewer]
      changes: [neither]
      family: [sampling, selection]
    parameters:
      FIELD: {note: The column that defines the groups.}
      NUMBER: {note: "A count per group, or a percentage from 0 to 100, according to METHOD.", dimension: count}
    rules: {measures: nothing, crs: ignored, geometry: untouched, random: true}
    example:
      arguments: {INPUT: wells.geojson, FIELD: type, METHOD: Number of selected features, NUMBER: 3, OUTPUT: stratified.gpkg}

  - id: qgis:texttofloat
    title: Convert a text column to decimals
    summary: Changes one column of numbers stored as text into a numeric column of the same name.
    distinguishes: A shortcut for one conversion that leaves the other columns alone; refactor fields handles any type.
    usage: specialist
    folded_into: native:refactorfields
    use_when: [A CSV's figures were read as strings and cannot be summed.]
    verbs: [string to float, parse numbers, make numeric]
    requests:
      - Make the price column numeric.
      - String field to double
      - My values are text, so graduated colours will not work.
    pitfalls:
      - Anything unreadable, including decimal commas, becomes null.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes, conversion]
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: wells.geojson, FIELD: depth_text, OUTPUT: numeric.gpkg}

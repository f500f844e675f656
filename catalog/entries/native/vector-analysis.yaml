version: 1
entries:
  - id: native:countpointsinpolygon
    title: Count points in each polygon
    summary: Adds a column to each polygon with how many points fall in it, the sum of a weight they carry, or how many different kinds there are.
    distinguishes: Gives one tally per area; for means and other statistics use the summary join, and to copy the area's attributes onto the points, join by location.
    usage: everyday
    use_when:
      - Tallying burglaries per police beat or customers per sales territory.
      - An ecologist maps species richness on a grid.
      - An epidemiologist needs cases by district before working out rates.
    verbs: [count, tally, how many in each, aggregate points to areas, bin, hexbin, number per zone, weighted count, distinct kinds per area, quadrat counts]
    known_as:
      arcgis: [Summarize Within, Aggregate Points, Spatial Join Join_Count]
      postgis: [ST_Contains with COUNT and GROUP BY, COUNT with ST_Within]
      geopandas: [sjoin then groupby size]
      r: [lengths(st_intersects), poly.counts]
      earthengine: [filterBounds size]
    requests:
      - How many street trees does each neighbourhood have?
      - Number of GPS fixes per hexagon cell from two shapefiles
      - Count the shops inside each station's buffer.
      - Counting points within polygons including those with zero
      - How many different species were recorded in each grid square?
      - Sum a population field of points for each polygon
      - Turn the incident locations into totals by ward for a choropleth.
      - Point frequency per census tract
      - Which sales territory has the most customers?
      - Tally the addresses on every parcel.
      - Add a column saying how many records from a CSV fall in each region
      - Bin millions of taxi pickups into hexagons and get the totals
      - Number of amenities in each isochrone, even where the isochrones overlap
      - How many unique visitor IDs occur inside each zone?
      - Which grid cells hold no observations and which hold the most?
      - Species richness per polygon from point records with a name field
    pitfalls:
      - A point on a shared border is not counted exactly once, and one in overlapping polygons counts in each.
      - If both WEIGHT and CLASSFIELD are given, only the weight is used.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [point, table]}]
      produces: [polygon, table, number]
      cardinality: [same_as_input, fewer]
      changes: [attributes]
      family: [statistics, overlay]
    parameters:
      WEIGHT: {note: A numeric column of the points to sum in place of counting.}
      CLASSFIELD: {note: A column of the points whose distinct values are counted.}
      FIELD: {note: Name of the column to add., role: new_field}
    rules:
      measures: nothing
      overlap: [POLYGONS, POINTS]
      tally: {zones: POLYGONS, items: POINTS}
      amounts: [WEIGHT]
      overwrites: {columns: [FIELD]}
    example:
      arguments: {POLYGONS: parcels.geojson, POINTS: wells.geojson, OUTPUT: counted.gpkg}

  - id: native:sumlinelengths
    title: Total the length of lines in each polygon
    summary: Adds to each polygon the metres of line that lie inside it and the number of lines involved.
    distinguishes: Measures only the stretch inside each area and gives one total; for a breakdown by line type, intersect and then group.
    usage: everyday
    use_when:
      - A highways authority reports road mileage by district.
      - A hydrologist needs stream length per basin for drainage density.
      - A farm adviser totals the hedgerow on each holding.
    verbs: [length per area, kilometres in each zone, total line length, mileage by district, road density per cell, drainage density, count lines in polygons, sum of lengths within]
    known_as:
      arcgis: [Summarize Within for lines, Tabulate Intersection]
      postgis: [SUM(ST_Length(ST_Intersection))]
      r: [st_intersection then st_length]
    requests:
      - How many kilometres of cycle path are in each borough?
      - Calculating total road length per grid cell
      - Work out the metres of stream in every catchment.
      - Sum of polyline lengths inside polygons
      - How much cable runs over each landowner's property?
      - Length of streets within a buffer around each address
      - Give each forest compartment its total of track.
      - Number of lines crossing each polygon
      - Report miles of pipeline by county.
      - Road density by administrative unit
      - Distance travelled inside each country from a set of route lines
      - How many tracks pass through each cell of a fishnet?
      - Kilometres of coastline or river belonging to every municipality
      - Add a field to each zone with the summed metres of footpath inside
    pitfalls:
      - A line running along a shared border is credited to both polygons, and dual carriageways count twice.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [line]}]
      produces: [polygon, table, number]
      cardinality: [same_as_input, fewer]
      changes: [attributes]
      family: [statistics, overlay]
    parameters:
      LEN_FIELD: {note: Name of the new column of metres., role: new_field}
      COUNT_FIELD: {note: Name of the new column that counts lines., role: new_field}
    rules:
      measures: ellipsoid
      overlap: [POLYGONS, LINES]
      tally: {zones: POLYGONS, items: LINES}
      overwrites: {columns: [LEN_FIELD]}
    example:
      arguments: {POLYGONS: parcels.geojson, LINES: roads.geojson, OUTPUT: road_length.gpkg}

  - id: native:calculatevectoroverlaps
    title: Measure how much of each polygon other polygons cover
    summary: Adds to each polygon the square metres and the percentage of it that lie under each of one or more other polygon datasets.
    distinguishes: Reports cover without cutting anything, one figure per overlay dataset; for a figure per class, use intersection.
    usage: everyday
    use_when:
      - An insurer wants the share of every property in the flood plain.
      - An urban forester ranks neighbourhoods by canopy cover.
      - A conservation body reports how much of each species' range is protected.
    verbs: [percent cover, percentage overlap, share covered, proportion within, area of overlap, coverage ratio, fraction inside, built-up share]
    known_as:
      arcgis: [Tabulate Intersection, Summarize Within for polygons]
      postgis: [ST_Area(ST_Intersection) / ST_Area]
      geopandas: [overlay then area ratio]
    requests:
      - What percentage of each parcel lies in the flood zone?
      - Calculating percent overlap between two polygon shapefiles
      - How many square metres of green space does each ward contain?
      - Proportion of each grid cell covered by forest polygons
      - Work out the building coverage ratio of every plot.
      - Area of one set of polygons inside each polygon of another
      - How much of each habitat patch is inside a protected area?
      - Share of every buffer that is wetland, woodland and water, from three files
      - What fraction of each district does the mobile signal footprint reach?
      - How many hectares of each farm were burnt?
      - Add a field with the percent of each tract under tree canopy polygons
      - Find parcels more than half covered by another polygon layer
      - How much of each neighbourhood falls within the service buffers?
      - Impervious share of each lot from a layer of paved surface polygons
    pitfalls:
      - Each overlay dataset is treated as one blanket, so its classes are not told apart. The new columns are named after it.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [polygon], many: true}]
      produces: [polygon, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [overlay, statistics]
    parameters:
      LAYERS: {note: The covering datasets; each gives an area and a percentage column.}
      GRID_SIZE: {note: Round vertices to this step while overlaying., role: map_units}
    rules: {measures: ellipsoid, overlap: [INPUT, LAYERS], totals: INPUT}
    example:
      arguments: {INPUT: parcels.geojson, LAYERS: [zones.geojson], OUTPUT: covered.gpkg}

  - id: native:basicstatisticsforfields
    title: Summary statistics of one column
    summary: Reports the total, mean, median, extremes, spread, quartiles and number of blanks of one column over all rows.
    distinguishes: One set of figures for the whole table; statistics by categories gives a set per group.
    usage: everyday
    use_when:
      - A valuer needs the total and median of assessed values.
      - A geochemist checks the range of assays before mapping them.
      - A data steward counts the blanks in a column.
    verbs: [sum a column, average, min and max, median, standard deviation, descriptive statistics, grand total, range of values, count missing]
    known_as:
      arcgis: [Summary Statistics, Field Statistics]
      postgis: [SELECT SUM AVG MIN MAX]
      geopandas: [describe]
      r: [summary]
      earthengine: [aggregate_stats, aggregate_sum]
    requests:
      - What is the average depth of the wells?
      - Getting the sum of a field in an attribute table
      - Add up the population of all the villages.
      - Minimum and maximum value of a shapefile column
      - Give me the median and quartiles of the sale prices.
      - Standard deviation of an attribute
      - What are the earliest and latest dates in the records?
      - Count NULL values in a field
      - What does the hectares column come to in total?
      - How many features are there, and what is their mean height?
      - Total length of all lines from an existing length attribute
      - Get the highest value in a numeric attribute across all rows
    pitfalls:
      - Codes such as -9999 count as real values.
    facets:
      inputs: [{accepts: [table]}]
      produces: [number, table, description]
      cardinality: [one, fewer]
      family: [statistics, attributes]
    parameters:
      FIELD_NAME: {note: The column to describe.}
      OUTPUT: {note: The figures as a table of one row.}
    rules: {measures: nothing, crs: ignored, geometry: untouched, main_output: OUTPUT, summarises: FIELD_NAME}
    example:
      arguments: {INPUT_LAYER: wells.geojson, FIELD_NAME: depth, OUTPUT: depth_stats.csv}

  - id: native:climbalongline
    title: Total ascent and descent along 3D lines
    summary: Adds the cumulative climb, the cumulative drop and the lowest and highest elevation to each line that has Z values.
    distinguishes: Adds up every rise and fall between vertices; flat lines must first be draped over a DEM.
    usage: occasional
    use_when:
      - A trail guide lists elevation gain for each walk.
      - A cycle planner compares how hilly the route options are.
    verbs: [elevation gain, total ascent, cumulative climb, height loss, uphill metres]
    known_as:
      arcgis: [Add Z Information]
      python: [gpxpy get_uphill_downhill]
    requests:
      - How much climbing is there on each hiking route?
      - Calculating elevation gain and loss of a GPX track
      - Total ascent of the race course, please.
      - Highest and lowest point along each 3D polyline
      - Which haul road has the least uphill?
      - Cumulative metres uphill and downhill for each trail with Z values
    pitfalls:
      - Noisy GPS heights exaggerate the climb, and sparse vertices miss hills between them.
    facets:
      inputs: [{accepts: [line]}, {accepts: [raster], optional: true}]
      produces: [line, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [terrain, statistics]
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: tracks.gpkg, OUTPUT: climb.gpkg}

  - id: native:dbscanclustering
    title: Group points that lie close together
    summary: Labels each point with the dense cluster it belongs to and that cluster's size, given a linking distance and a minimum count. Isolated points get no label.
    distinguishes: Finds however many groups the spacing implies and leaves outliers out; k-means forces every feature into a fixed number of groups.
    usage: everyday
    use_when:
      - A road safety officer looks for collision black spots.
      - A wildlife biologist finds resting sites in collar fixes.
      - An electrification planner groups dwellings into settlements.
    verbs: [cluster by distance, density clustering, group nearby points, find concentrations, black spots, clumps, isolated points, spatial outliers]
    known_as:
      arcgis: [Density-based Clustering, Find Point Clusters, Group By Proximity]
      postgis: [ST_ClusterDBSCAN, ST_ClusterWithin]
      python: [sklearn DBSCAN]
      r: [dbscan]
      other: [Turf clustersDbscan]
    requests:
      - Find places with at least five crashes within 50 m of one another.
      - Grouping points that are within a given distance of each other
      - Work out which houses form hamlets and which stand alone.
      - Assign a cluster ID to nearby points
      - Pick out the clumps of diseased trees.
      - Spatial clustering without knowing the number of clusters
      - Which reports are so close together that they are probably the same pothole?
      - Identify isolated GPS points as noise
      - Where do restaurants bunch into districts?
      - Detect stop locations from a cloud of tracking fixes
      - Give the same label to points chained together within 100 metres
      - Group near-duplicate locations so each bunch can be replaced by one point
      - Find dense groups having at least ten members inside a search radius
      - Detect settlements from building points by how tightly they are packed
    pitfalls:
      - Points chain together, so a cluster may be far wider than the linking distance.
    facets:
      inputs: [{accepts: [point, table]}]
      produces: [point, table]
      cardinality: [same_as_input, fewer]
      changes: [attributes]
      family: [statistics, proximity]
    parameters:
      MIN_SIZE: {note: Points needed within reach to start a cluster; 1 labels every point., dimension: count}
      EPS: {note: The linking distance between neighbours., required: true}
      "DBSCAN*": {note: True leaves out points on a cluster's fringe.}
      FIELD_NAME: {note: Name of the new column of cluster numbers., role: new_field}
      SIZE_FIELD_NAME: {note: Name of the new column of member counts., role: new_field}
    rules: {measures: planar}
    example:
      arguments: {INPUT: wells.geojson, MIN_SIZE: 3, EPS: 90 m, OUTPUT: clusters.gpkg}

  - id: native:stdbscanclustering
    title: Group events that are close in both place and time
    summary: Labels dated points with the cluster they form when they are near each other on the ground and on the clock.
    distinguishes: Adds a time window to DBSCAN, so separate episodes at one place become separate clusters.
    usage: occasional
    use_when:
      - An epidemiologist looks for outbreaks among dated cases.
      - Satellite fire detections must be grouped into individual fires.
    verbs: [space-time clustering, spatiotemporal groups, outbreaks, episodes, near repeats]
    known_as:
      arcgis: [Density-based Clustering with time]
      python: [st_dbscan]
    requests:
      - Group cases that occurred within 200 m and a week of each other.
      - Clustering points by distance and timestamp
      - Turn the lightning strikes into separate storms.
      - Find bursts of burglaries in the same streets.
      - Detect stay points in GPS data using time and location
      - Group satellite fire detections into events by nearness and date
    facets:
      inputs: [{accepts: [point, table]}]
      produces: [point, table]
      cardinality: [same_as_input, fewer]
      changes: [attributes]
      family: [statistics, proximity]
    parameters:
      DATETIME_FIELD: {note: A column of date or date-time type.}
      MIN_SIZE: {note: Events needed within reach to start a cluster., dimension: count}
      EPS: {note: The linking distance between neighbours., required: true}
      EPS2: {note: The linking time in milliseconds; a day is 86400000., required: true, dimension: time}
      "DBSCAN*": {note: True leaves out points on a cluster's fringe.}
      FIELD_NAME: {note: Name of the new column of cluster numbers., role: new_field}
      SIZE_FIELD_NAME: {note: Name of the new column of member counts., role: new_field}
    rules: {measures: planar}
    example:
      arguments: {INPUT: wells.geojson, DATETIME_FIELD: time, MIN_SIZE: 2, EPS: 150 m, EPS2: 604800000, OUTPUT: episodes.gpkg}

  - id: native:kmeansclustering
    title: Divide features into a set number of compact groups
    summary: Assigns every feature to one of k groups by position, and adds the group's number and size.
    distinguishes: You choose how many groups and everything gets one; DBSCAN discovers the number and leaves outliers unlabelled.
    usage: occasional
    use_when:
      - Deliveries have to be shared among a known number of vans.
      - Survey sites are bundled into regions for field teams.
    verbs: [k-means, partition into n groups, make territories, split into zones by proximity, bundle locations]
    known_as:
      postgis: [ST_ClusterKMeans]
      python: [sklearn KMeans]
      r: [kmeans]
      other: [Turf clustersKmeans]
    requests:
      - Split the customers into eight geographic groups, one for each rep.
      - Clustering points into a fixed number of clusters
      - Share the inspection sites among four crews by area.
      - Group polygons into N regions by location
      - Bundle the addresses into five rounds.
      - Partition delivery addresses into k zones by geographic closeness
      - Split a polygon into similar parts by clustering random points inside it
    pitfalls:
      - Groups are not equal in size, and attribute values play no part.
    facets:
      inputs: [{accepts: [vector, table]}]
      produces: [as_input, table]
      cardinality: [same_as_input, fewer]
      changes: [attributes]
      family: [statistics, proximity]
    parameters:
      CLUSTERS: {note: How many groups to make., dimension: count}
      METHOD: {note: How the first centres are chosen; K-means++ involves chance.}
      FIELD_NAME: {note: Name of the new column of group numbers., role: new_field}
      SIZE_FIELD_NAME: {note: Name of the new column of member counts., role: new_field}
    rules: {measures: planar}
    example:
      arguments: {INPUT: wells.geojson, CLUSTERS: 3, OUTPUT: groups.gpkg}

  - id: native:meancoordinates
    title: Find the mean centre of a set of features
    summary: Returns one point at the average position of all the features, or one for each group, optionally weighted by a column.
    distinguishes: One centre for many features; centroids gives each feature its own.
    usage: occasional
    use_when:
      - A logistics analyst seeks the centre of gravity of demand.
      - Repeated GPS readings of each marker are averaged.
    verbs: [mean centre, centre of gravity, weighted centroid, average location, middle of a group of points, population-weighted centre]
    known_as:
      arcgis: [Mean Center]
      postgis: [ST_Centroid(ST_Collect)]
      other: [Turf centerMean]
    requests:
      - Where is the centre of our customers, weighted by sales?
      - Population weighted centroid for each district from points
      - Average the repeated fixes into one point per station.
      - Finding the centre point of each cluster of points
      - How has the middle of the sightings moved from year to year?
      - Single central point for a group of points sharing an ID
      - Centre of gravity of many locations weighted by a column
      - Replace each cluster of GPS readings by its average position
    pitfalls:
      - Outliers pull the centre, which may land where there is nothing. Lines and polygons count once for each vertex.
    facets:
      inputs: [{accepts: [vector, table]}]
      produces: [point, table, number]
      cardinality: [one, fewer]
      changes: [both, geometry]
      family: [statistics, geometry]
    parameters:
      WEIGHT: {note: A numeric column giving each feature's pull.}
      UID: {note: A column to group by; each value gets its own centre.}
    rules: {measures: planar, coordinate_columns: [[MEAN_X, MEAN_Y]]}
    example:
      arguments: {INPUT: wells.geojson, UID: type, OUTPUT: centres.gpkg}

  - id: native:nearestneighbouranalysis
    title: Test whether points are clustered, random or evenly spread
    summary: Compares the mean gap between each point and its closest neighbour with that expected by chance, and reports the ratio and a z-score.
    distinguishes: A single verdict on the whole pattern; join by nearest gives each point's own distance, and DBSCAN labels the clusters.
    usage: occasional
    use_when:
      - An archaeologist asks whether burial mounds are placed at random.
      - A forester needs the typical spacing of stems.
    verbs: [point pattern test, nearest neighbour index, dispersion, spatial randomness, average spacing]
    known_as:
      arcgis: [Average Nearest Neighbor]
      r: [spatstat clarkevans]
      other: [Clark-Evans ratio]
    requests:
      - Are the nests significantly clustered or just random?
      - Average nearest neighbour ratio and z-score for a point shapefile
      - What is the mean spacing between the boreholes?
      - Testing for complete spatial randomness
      - How regular is the planting pattern?
      - Clark-Evans index to tell if a point pattern is dispersed
    pitfalls:
      - The study area is taken to be the points' bounding box, so an irregular region looks clustered. An index under 1 means clustered.
    facets:
      inputs: [{accepts: [point, table]}]
      produces: [number, description, table]
      cardinality: [one, fewer]
      family: [statistics, proximity]
    rules: {measures: planar}
    example:
      arguments: {INPUT: wells.geojson, OUTPUT_HTML_FILE: pattern.html}

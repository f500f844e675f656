version: 1
entries:
  - id: alidade:apportion
    title: Apportion counts and rates from one set of zones to another
    summary: Estimates the counts of source polygons for differently drawn zones, sharing each out by overlapping area so that totals are kept; rates are averaged.
    distinguishes: Splits each source's count among the zones that overlap it; a join by location gives every zone the whole count, and so inflates the total.
    usage: everyday
    use_when:
      - Estimating the residents of school catchments, sales territories or a flood zone from census tracts.
      - Restating old election results or statistics on new ward boundaries.
      - Moving livestock numbers from counties to river basins.
    verbs: [apportion, areal interpolation, area-weighted sum, reallocate, prorate by area, crosswalk, harmonise boundaries, redistribute counts]
    known_as:
      arcgis: [Apportion Polygon, Enrich, Use Ratio Policy]
      python: [tobler area_interpolate]
      r: [st_interpolate_aw, areal aw_interpolate]
      other: [MapInfo Proportion Sum, modifiable areal unit]
    requests:
      - Estimate how many people live in each catchment from census tract populations
      - Transfer counts from one polygon layer to another in proportion to the area of overlap
      - Population inside a buffer when the census blocks are only partly within it
      - Our district boundaries changed; convert last decade's figures to the new ones and keep the totals
      - Area-weighted average of a polygon attribute for each hexagon
      - Spread households by postcode area over a regular grid
      - Areal weighting of extensive and intensive variables between mismatched zones
    pitfalls:
      - Each source is taken to be even throughout, so a zone over its empty half still gets half of its people.
      - What lies outside every zone goes to none, with a warning, unless KEEP_TOTALS is set.
      - Counts come out with fractions. A median or a percentage belongs in RATE_FIELDS.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [polygon]}]
      produces: [polygon, table, number]
      cardinality: [same_as_input, fewer, more]
      changes: [attributes, both]
      family: [statistics, overlay, interpolation]
    parameters:
      INPUT: {note: The zones that receive the figures.}
      SOURCE: {note: The polygons that have them.}
      FIELDS: {note: "Counts, such as people or votes, to share out and add up."}
      RATE_FIELDS: {note: "Rates, densities or means, to average."}
      RATE_WEIGHT: {note: "The count that the rates are of, such as population. Without it they are weighted by area."}
      KEEP_TOTALS: {note: "Gives all of a source to the zones that it meets, though they cover only part of it, as when one layer stops at the shore."}
    rules:
      measures: area
      needs: [tobler, shapely]
      overlap: [INPUT, SOURCE]
      totals: INPUT
    example:
      arguments: {INPUT: extra/wards.geojson, SOURCE: parcels.geojson, FIELDS: [value], OUTPUT: value_by_ward.gpkg}

  - id: alidade:change_matrix
    title: Change matrix between two class rasters
    summary: Tabulates the cells and the ground area that went from each class of one raster to each class of another.
    distinguishes: A from-to table in true square metres; grass:r.cross maps where the changes are, and grass:r.kappa scores a classification.
    usage: everyday
    use_when:
      - Reporting how much forest became farmland between two land cover maps.
      - Filling in the land transitions of a carbon inventory.
      - Comparing a habitat map before and after a fire.
    verbs: [change matrix, transition matrix, from-to table, land cover change, cross-tabulate, gains and losses, post-classification comparison]
    known_as:
      arcgis: [Compute Change Raster, Tabulate Area]
      r: [terra crosstab, OpenLand contingencyTable]
      python: [pandas crosstab]
      other: [IDRISI CROSSTAB, MOLUSCE, SCP land cover change]
    requests:
      - How many hectares changed from each land cover class to each other between the two years?
      - Land use transition matrix from two classified rasters
      - What did the wetland that was lost turn into?
      - Area converted from forest to urban between an earlier and a later classification
      - What share of the map stayed in the same class?
    pitfalls:
      - Both rasters must use the same codes. Errors in either one count as change.
      - INPUT_2 is read on the grid of INPUT, and cells with a class in only one are left out. At most 1,000 classes each.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [table, number, description]
      family: [statistics, imagery, overlay]
    parameters:
      INPUT: {note: The earlier classes., role: classes}
      INPUT_2: {note: The later classes., role: classes}
      OUTPUT: {note: "A row for each pair that occurs, with from, to, cells and area_m2."}
    rules: {measures: ellipsoid, same_grid: true, any_direction: true}
    example:
      arguments: {INPUT: landcover.tif, INPUT_2: districts.tif, OUTPUT: changes.csv}

  - id: alidade:class_areas
    title: Area of each raster class within each polygon
    summary: Gives every zone the square metres of each class of a raster that lie in it, counting a cell that its border splits by the share inside.
    distinguishes: Breaks each polygon down by class, in true area; zonal statistics gives one figure such as the mean, and the unique values report has no zones.
    usage: everyday
    use_when:
      - Reporting land cover by municipality, basin or protected area.
      - Listing how much of each farm is in each slope or soil class.
    verbs: [tabulate area, class areas by zone, land cover by district, class shares, composition, hectares per class]
    known_as:
      arcgis: [Tabulate Area, Summarize Categorical Raster]
      r: [exact_extract frac]
      python: [exactextract frac]
    requests:
      - Square metres of every land cover class in each district
      - What percentage of each reserve is forest, grassland and water in the classified raster?
      - Hectares in each hazard class per parcel, with partly covered pixels counted by their fraction
      - Long table of zone, class, area and share from polygons and a categorical grid
    pitfalls:
      - A share is of the ground that has a class, so nodata is in no total. At most 1,000 classes.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [raster]}]
      produces: [polygon, table, number]
      cardinality: [same_as_input, more]
      changes: [attributes, both]
      family: [statistics, overlay, sampling]
    parameters:
      INPUT_RASTER: {note: Class codes., role: classes}
      LAYOUT: {note: "columns adds m2_CODE for each class, and m2_total, to the zones; rows makes a table with class, area_m2 and share for each zone and class."}
    rules:
      measures: ellipsoid
      needs: [exactextract]
      any_direction: true
      overlap: [INPUT, INPUT_RASTER]
      zonal: {zones: INPUT, raster: INPUT_RASTER}
    example:
      arguments: {INPUT: parcels.geojson, INPUT_RASTER: landcover.tif, OUTPUT: cover_by_parcel.gpkg}

  - id: alidade:service_areas
    title: Drive-time or walking areas as polygons
    summary: Draws, for each place and each limit of time or distance, a polygon of the ground beside the streets that can be reached along a network.
    distinguishes: Isochrones as polygons, to count people in; native:serviceareafromlayer gives the reached lines, and a buffer goes as the crow flies.
    usage: everyday
    use_when:
      - Mapping the 5, 10 and 15 minute response areas of fire stations.
      - Outlining who lives within a short walk of a bus stop, a park or a surgery.
      - Drawing the trade area of a shop from its drive time.
    verbs: [isochrone, service area polygon, drive-time area, walkshed, travel time zone, network buffer, catchment by road, isodistance]
    known_as:
      arcgis: [Generate Service Areas, Create Drive-Time Areas, Generate Travel Areas]
      postgis: [pgr_drivingDistance with pgr_alphaShape]
      python: [osmnx isochrones]
      other: [QNEAT3 Iso-Area as Polygons, ORS isochrones, Valhalla isochrone]
    requests:
      - Polygons of the area within 5, 10 and 15 minutes' drive of each hospital
      - Make isochrone polygons from my own road layer
      - Walking catchment areas of 400 and 800 m along the streets round each stop
      - One merged zone of everywhere an ambulance can reach in eight minutes
      - Drive-time polygons round the stores, to overlay on census data
    pitfalls:
      - Each polygon holds the smaller ones of its place, so their areas must not be added up.
      - The margin costs no time, and can cross a river or a fence. Enclosed ground with no street in it is filled, lakes too.
      - The speed is 50 km/h unless you set it, and junctions cause no delay.
    facets:
      inputs: [{accepts: [point]}, {accepts: [line]}]
      produces: [polygon]
      cardinality: [same_as_input, more, fewer, one]
      changes: [both, geometry]
      family: [network, proximity]
    parameters:
      INPUT: {note: The places to travel from; their columns are kept.}
      MINUTES: {note: "One or more limits of time. Give these or DISTANCES.", dimension: time}
      DISTANCES: {note: 'One or more limits of distance along the lines, as in "400 m, 800 m".', role: length}
      NETWORK: &network {note: Lines connect only where they share a vertex.}
      SPEED_FIELD: &speeds {note: Speeds in km/h.}
      DEFAULT_SPEED: &speed {note: Speed in km/h where no column gives one; walking is about 5., dimension: speed}
      DIRECTION_FIELD: &directions {note: It marks one-way lines.}
      VALUE_FORWARD: &forward {note: Its value for travel only in the direction drawn.}
      VALUE_BACKWARD: &backward {note: Its value for travel only against the direction drawn.}
      VALUE_BOTH: &both {note: "Its value for two-way lines, which any other value means too."}
      TOLERANCE: &tolerance {note: Vertices this close together count as connected.}
      TOWARDS: {note: "Travel to the places, not from them. It matters on one-way streets."}
      MARGIN: {note: How far from a reached street the area extends.}
      MERGE: {note: "One polygon for each limit, over all the places."}
    rules:
      measures: nearness
      network: {lines: NETWORK, points: [INPUT]}
      direction: &direction {column: DIRECTION_FIELD, values: [VALUE_FORWARD, VALUE_BACKWARD, VALUE_BOTH]}
      fallback: &fallback {column: SPEED_FIELD, value: DEFAULT_SPEED}
      ground_columns: {area_m2: area}
    example:
      arguments: {INPUT: depots.geojson, NETWORK: roads.geojson, MINUTES: [2, 4], DEFAULT_SPEED: 5, MARGIN: 30 m, OUTPUT: walks.gpkg}

  - id: alidade:travel_matrix
    title: Travel time and distance between two sets of points
    summary: Tabulates the minutes and metres along a network from every origin to every destination, or to the nearest few.
    distinguishes: A table of trips by road, with no route lines; qgis:distancematrix is as the crow flies, and the shortest path operations draw routes.
    usage: everyday
    use_when:
      - Measuring how long each village takes to reach each clinic, for a study of access.
      - Making the cost table for a delivery, gravity or school assignment model.
    verbs: [travel time matrix, origin-destination matrix, OD cost matrix, drive times between, road distance table, closest facility by road, skim]
    known_as:
      arcgis: [OD Cost Matrix, Closest Facility]
      postgis: [pgr_dijkstraCost]
      r: [dodgr_times, st_network_cost, r5r travel_time_matrix]
      other: [QNEAT3 OD Matrix from Layers, OSRM table]
    requests:
      - Table of driving minutes from every neighbourhood centre to every hospital
      - Origin-destination matrix over my road network, for two point layers
      - Which three depots are quickest to reach from each customer, and how long does it take?
      - Walking distance along the streets from each home to each school
      - Many-to-many travel times with speed limits and one-way streets
    pitfalls:
      - A pair with no route has NULL, with a warning. The step from a point to its nearest line is not counted.
      - The speed is 50 km/h unless you set it, and junctions cause no delay.
    facets:
      inputs: [{accepts: [point]}, {accepts: [point], optional: true}, {accepts: [line]}]
      produces: [table, number]
      cardinality: [more, same_as_input, fewer]
      changes: [both, attributes]
      family: [network, proximity]
    parameters:
      DESTINATIONS: {note: It may be the same layer as ORIGINS.}
      ORIGIN_ID: &name {note: "It names each in the result, in place of its row number from 1."}
      DESTINATION_ID: *name
      NETWORK: *network
      SPEED_FIELD: *speeds
      DEFAULT_SPEED: *speed
      DIRECTION_FIELD: *directions
      VALUE_FORWARD: *forward
      VALUE_BACKWARD: *backward
      VALUE_BOTH: *both
      TOLERANCE: *tolerance
      ROUTE: {note: Which route is taken. Its minutes and its metres are both given.}
      NEAREST: {note: "Keeps only this many destinations for each origin, the nearest first.", dimension: count, sizes: pairs}
      OUTPUT: {note: "A row for each pair, with origin, destination, minutes and distance_m."}
    rules:
      measures: nearness
      by_vertex: true
      network: {lines: NETWORK, points: [ORIGINS, DESTINATIONS]}
      direction: *direction
      fallback: *fallback
    example:
      arguments: {ORIGINS: depots.geojson, DESTINATIONS: depots.geojson, NETWORK: roads.geojson, SPEED_FIELD: speed, ORIGIN_ID: name, DESTINATION_ID: name, OUTPUT: times.csv}

  - id: alidade:best_sites
    title: Choose the sites that cover the most demand
    summary: Picks from candidate points the given number that bring the most demand within a distance or travel time, or the fewest that reach it all.
    distinguishes: Optimises which sites to open together; a service area or a buffer only shows what sites already chosen would cover.
    use_when:
      - Deciding where three new clinics, chargers or fire stations would reach the most people.
      - Finding how few sirens, defibrillators or depots leave nobody out of range.
    verbs: [best locations, site selection, maximise coverage, facility location, location-allocation, set covering, where to open, optimal placement]
    known_as:
      arcgis: [Location-Allocation Maximize Coverage, Choose Best Facilities]
      python: [spopt MCLP, spopt LSCP]
      r: [maxcovr]
      other: [maximal covering location problem, location set covering problem]
    requests:
      - Which five of these candidate sites would put the most residents within 2 km?
      - Fewest stations needed so that every address is within ten minutes' drive
      - Where should we add two libraries, given the ones that we have, to serve the most people?
      - Solve a maximal covering location problem with weighted demand points
      - Pick the best places for new charging points from a list of possible plots
    pitfalls:
      - A polygon of demand counts wholly at its centroid. Sites have no limit of capacity, and average distance is not minimised.
      - Other choices may be as good. Fewer than COUNT come back if they cover all that can be covered.
      - At most 25,000,000 pairs of a site and a row of demand, and 2,000,000 once rows that the same sites reach are merged.
    facets:
      inputs: [{accepts: [point]}, {accepts: [point, polygon], optional: true}, {accepts: [point], optional: true}, {accepts: [line], optional: true}]
      produces: [point, table, number]
      cardinality: [fewer, one, same_as_input]
      changes: [attributes, neither]
      family: [network, proximity, selection]
    parameters:
      INPUT: {note: The candidate sites.}
      DEMAND: {note: What is to be covered. It may be the same layer.}
      WEIGHT: {note: "How much each row counts, such as its population; otherwise 1."}
      COUNT: {note: "How many to choose. Left out: the fewest that cover all that can be covered.", dimension: count}
      DISTANCE: {note: "How far a site reaches: along NETWORK if there is one, else in a straight line.", role: metres}
      MINUTES: {note: "How far a site reaches along NETWORK, in place of DISTANCE.", dimension: time}
      EXISTING: {note: Sites that are open already. They are not among the COUNT.}
      NETWORK: *network
      SPEED_FIELD: *speeds
      DEFAULT_SPEED: *speed
      DIRECTION_FIELD: *directions
      VALUE_FORWARD: *forward
      VALUE_BACKWARD: *backward
      VALUE_BOTH: *both
      TOLERANCE: *tolerance
      TOWARDS: {note: "Travel to the sites, not from them. It matters on one-way streets."}
      SECONDS: {note: "How long the solver may search before it gives its best so far, with a warning.", dimension: time}
      OUTPUT: {note: "The chosen sites. covers is all the demand in reach of each; serves is the newly covered demand that it is nearest to."}
      OUTPUT_DEMAND: {note: "The demand, with covered as 1 or 0."}
    rules:
      measures: planar
      needs: [spopt, pulp, highspy]
      network: {lines: NETWORK, points: [INPUT, DEMAND, EXISTING]}
      direction: *direction
      fallback: *fallback
    example:
      arguments: {INPUT: depots.geojson, DEMAND: wells.geojson, WEIGHT: depth, COUNT: 2, DISTANCE: 200 m, OUTPUT: chosen.gpkg}

  - id: alidade:stream_order
    title: Streams with Strahler and Shreve order, from a DEM
    summary: Traces the streams of a DEM as lines from junction to junction, each with its Strahler order, Shreve magnitude, length, area drained and the reach below it.
    distinguishes: Ranks the channels that it derives from elevations; grass:r.stream.extract gives them with no order, and alidade:watershed gives basins.
    use_when:
      - Setting the width of riparian buffers by the order of each stream.
      - Telling headwaters from main stems, or working out bifurcation ratios for a basin.
    verbs: [stream order, Strahler, Shreve magnitude, classify tributaries, river hierarchy, first-order streams]
    known_as:
      arcgis: [Stream Order, Stream to Feature]
      python: [pysheds stream_order, pyflwdir stream_order]
      other: [r.stream.order, SAGA Strahler Order, Whitebox StrahlerStreamOrder, TauDEM StreamNet]
    requests:
      - Calculate Strahler stream order from an elevation model
      - Drainage network as lines with an order for each segment
      - Which channels are first-order headwaters and which are third order or more?
      - Shreve magnitude and upstream area of every reach
    pitfalls:
      - Orders depend on THRESHOLD, and are too low on a river that enters from beyond the DEM.
      - Lines step from cell to cell in eight directions, which makes them up to 8% longer than a straight channel.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [line, table, number]
      family: [hydrology, terrain]
    parameters:
      DEM: &dem {note: Elevations; hollows need not be filled first.}
      THRESHOLD: {note: The area that must drain to a cell for a stream to start there. A hundredth of the DEM if left out., role: square_metres}
    rules: &routing
      needs: ["grass:r.watershed"]
      measures: ellipsoid
      any_direction: true
    example:
      arguments: {DEM: dem.tif, THRESHOLD: 0.555 ha, OUTPUT: streams.gpkg}

  - id: alidade:flow_length
    title: Flow length upstream or downstream of each cell
    summary: Makes a raster of the metres that water runs from each cell until it leaves the DEM, or of the longest path that leads to each cell.
    distinguishes: Follows the drainage through hollows and along rivers; grass:r.flow keeps to hillsides, and flow accumulation counts area, not distance.
    use_when:
      - Finding a catchment's longest flow path, for its time of concentration.
      - Mapping how far a spill or sediment has to travel to the outlet.
    verbs: [flow length, longest flow path, distance to outlet, downstream distance, upstream length, hydraulic length]
    known_as:
      arcgis: [Flow Length]
      python: [pysheds distance_to_outlet, pyflwdir stream_distance]
      other: [Whitebox DownslopeFlowpathLength, Whitebox MaxUpslopeFlowpathLength, TauDEM GridNet]
    requests:
      - Distance along the flow path from every cell to the basin outlet
      - How long is the longest flow path in this watershed?
      - Upstream flow length raster from a DEM
      - Downstream flow distance for a time-area diagram
    pitfalls:
      - Paths end at the DEM's edge or at a gap. For the distance to one outlet, clip the DEM to its basin first.
      - Paths step from cell to cell in eight directions, which makes them up to 8% longer than a straight channel.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, number]
      grid: [same]
      reach: [far]
      family: [hydrology, terrain]
    parameters:
      DEM: *dem
    rules: *routing
    example:
      arguments: {DEM: dem.tif, OUTPUT: flow_length.tif}

  - id: alidade:line_of_sight
    title: Test the line of sight between observers and targets
    summary: Draws a line from each observer to each target and says whether the surface blocks it, how far along, and how much higher the target would have to be.
    distinguishes: A yes or no for pairs of points; gdal:viewshed maps all the ground that is seen from one.
    use_when:
      - Checking radio links between masts.
      - Listing the houses from which a turbine's tip would show.
      - Testing which hill forts or lookouts could see each other.
    verbs: [line of sight, intervisibility, sight line, can see, view blocked, point-to-point visibility, obstruction]
    known_as:
      arcgis: [Line Of Sight, Construct Sight Lines, Intervisibility]
      other: [Visibility Analysis intervisibility network, LOS]
    requests:
      - Can each of these towers see each of those points over the terrain?
      - Is the view between two points blocked by a hill?
      - Intervisibility network among my sites from a DEM
      - How tall must the receiving antenna be to clear the ridge?
      - Sight lines from viewpoints to a proposed building, marked visible or hidden
    pitfalls:
      - Bare-earth terrain ignores trees and buildings. No Fresnel zone is allowed for, and the points' own Z is not used.
      - visible is NULL where a gap in the DEM leaves it open. At most 1,000,000 pairs.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point]}, {accepts: [point], optional: true}]
      produces: [line, table, number]
      family: [terrain, proximity]
    parameters:
      TARGETS: {note: It may be the same layer as OBSERVERS.}
      OBSERVER_HEIGHT: {note: The eye's height above the surface., role: metres}
      TARGET_HEIGHT: {note: The height above the surface of what is looked at., role: metres}
      OBSERVER_HEIGHT_FIELD: {note: Metres above the surface for each observer.}
      TARGET_HEIGHT_FIELD: {note: Metres above the surface for each target.}
      OBSERVER_ID: *name
      TARGET_ID: *name
      REFRACTION: {note: "The share of the earth's curve that the ray follows: 0.13 for light, 0.25 for radio, 1 for a flat earth.", dimension: ratio}
      OUTPUT: {note: "A line for each pair, with visible (1 or 0), distance_m, blocked_at_m and raise_by_m."}
    rules:
      measures: planar
      terrain: true
      any_direction: true
      by_vertex: true
      overlap: [DEM, OBSERVERS]
      blank_columns: [blocked_at_m]
    example:
      arguments: {DEM: dem.tif, OBSERVERS: depots.geojson, TARGETS: depots.geojson, TARGET_HEIGHT: 2 m, OUTPUT: sight_lines.gpkg}

  - id: alidade:split_equal_areas
    title: Split polygons into parts of equal area
    summary: Cuts each polygon by straight lines into a number of equal parts, or into parts of a given area, as blocks or parallel strips.
    distinguishes: The parts have the same area on the ground; native:subdivide only limits their vertices, and a grid leaves odd pieces at the edge.
    use_when:
      - Dividing a field among heirs, or a paddock into equal grazing strips.
      - Laying out sampling strata, felling coupes or search sectors of one size.
    verbs: [split into equal parts, divide polygon, equal-area pieces, partition, subdivide land, cut in half, strips]
    known_as:
      arcgis: [Subdivide Polygon, Divide]
      other: [Polygon Divider, SAGA Polygon Parts]
    requests:
      - Divide this polygon into five parts of equal area
      - Cut each parcel in half by area
      - Split the farm into 2 hectare plots
      - Slice a field into north-south strips that all have the same size
      - Partition the study area into equally large compact zones
    pitfalls:
      - In a concave polygon, or one with several pieces, a part may itself be in pieces.
      - Each part repeats its polygon's columns, counts too; alidade:apportion shares those out. At most 100,000 parts.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [polygon]
      cardinality: [more]
      changes: [both, geometry]
      family: [geometry]
    parameters:
      PARTS: {note: How many parts each polygon gives. Give this or AREA., dimension: count}
      AREA: {note: The area of each part; the last takes what is left., role: square_metres}
      METHOD: {note: "blocks halves the longer side again and again; strips are parallel. Left out: strips if there is a BEARING, else blocks."}
      BEARING: {note: "The way that the cuts run, in degrees clockwise from true north. Left out: across the polygon's length.", dimension: angle}
    rules: {measures: area}
    example:
      arguments: {INPUT: parcels.geojson, PARTS: 3, OUTPUT: thirds.gpkg}

  - id: alidade:points_from_dms
    title: Make points from degrees, minutes and seconds
    summary: Reads latitudes and longitudes typed as degrees, minutes and seconds, in one column or several, and makes points with their decimal degrees.
    distinguishes: For coordinates typed as text, like 51°28'40"N; plain numbers need only native:createpointslayerfromtable.
    use_when:
      - Mapping a field notebook, a museum's specimen list or a permit whose positions have degree signs.
      - Plotting marine or aviation waypoints in degrees and decimal minutes.
    verbs: [DMS to decimal degrees, parse coordinates, degrees minutes seconds, degrees decimal minutes, sexagesimal, DDM]
    known_as:
      arcgis: [Convert Coordinate Notation, Coordinate Table To Point]
      r: [parzer parse_lat, char2dms]
      other: [Lat Lon Tools, to_decimal]
    requests:
      - My spreadsheet has coordinates in degrees, minutes and seconds; put them on the map
      - Convert DMS columns with N, S, E and W letters to decimal degrees
      - CSV with latitude and longitude as text with degree symbols will not load as points
      - Points from separate columns of degrees, minutes and seconds
      - GPS positions written as degrees and decimal minutes to a point layer
    pitfalls:
      - A coordinate with no letter and no sign is north or east. A row that cannot be read is kept with no point, with a warning.
    facets:
      inputs: [{accepts: [table]}]
      produces: [point, table]
      cardinality: [same_as_input]
      changes: [both, geometry, attributes]
      family: [conversion, crs]
    parameters:
      LATITUDE: {note: "Its column; or the columns of its degrees, minutes, seconds and letter, in that order."}
      LONGITUDE: {note: The same. Leave it out if LATITUDE holds both.}
      TARGET_CRS: {note: "The CRS in degrees that they were recorded in."}
      OUTPUT: {note: "The rows as points, with lon_dd and lat_dd."}
    rules: {measures: nothing, crs: ignored, geometry: untouched, sets_crs: TARGET_CRS}
    example:
      arguments: {INPUT: extra/beacons-dms.csv, LATITUDE: [latitude], LONGITUDE: [longitude], OUTPUT: beacons.gpkg}

version: 1
entries:
  - id: grass:r.cost
    title: Accumulated travel cost across a friction raster
    summary: Spreads outwards from start points or cells over a raster of crossing costs, giving the cheapest total to reach every cell and, if named, the nearest source and the way back.
    distinguishes: Cost is the same in both directions; r.walk.points counts uphill and downhill, and r.drain or r.path then trace the route itself.
    usage: everyday
    use_when:
      - Mapping travel time to clinics where people cross open country.
      - Modelling wildlife connectivity over a resistance surface.
      - The first step in routing a pipeline, power line or forest road.
      - Measuring distance by sea around islands and headlands.
    verbs: [cost distance, cumulative cost surface, least-cost analysis, friction, resistance, accessibility, cost allocation, off-road travel time, distance around barriers, backlink, corridor]
    known_as:
      arcgis: [Cost Distance, Distance Accumulation, Cost Allocation, Cost Back Link]
      r: [terra::costDist, gdistance::accCost, gridDist]
      python: [skimage.graph.MCP_Geometric]
      earthengine: [cumulativeCost]
      other: [SAGA Accumulated Cost, Whitebox CostDistance]
    requests:
      - Build a cost distance surface from these sites over a friction raster
      - Travel time to the nearest health post across land cover
      - Accumulated cost raster for least cost path analysis
      - Distance through water only, avoiding land
      - How hard is it for lynx to reach each place from the core habitat?
      - "Cost allocation: which depot is cheapest to reach from each pixel"
      - Raster distance from points with obstacles
      - Cost surfaces from both ends to make a wildlife corridor
      - Area reachable off-road within a budget
      - Skidding cost from every part of the stand to the landings
      - Weighted distance using a resistance GeoTIFF
      - Shortest distance by sea between sites without crossing islands
      - Buffer that spreads around barriers and slows on difficult ground
      - Turn a speed raster into minutes from the nearest town
      - Effective distance from source patches through a landscape resistance map
    pitfalls:
      - Values are the cost of crossing one cell, not one metre; multiply per-metre costs by the cell size.
      - Give exactly one of start_coordinates, start_points and start_raster.
      - Nodata blocks travel unless null_cost is set, and negative costs are not allowed.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point, raster], optional: true}, {accepts: [point], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [proximity, network, terrain]
    parameters:
      input: {note: Cost of crossing each cell.}
      start_coordinates: {note: One origin.}
      stop_coordinates: {note: Stop spreading once this spot is reached.}
      -k: {note: Search 16 directions for rounder fronts; may jump thin barriers.}
      -n: {note: Leave nodata cells empty in the result even when null_cost lets them be crossed.}
      start_points: {note: Origins as a layer.}
      stop_points: {note: Stop once all these are reached.}
      start_raster: {note: Every cell with data is an origin., role: classes}
      max_cost: {note: Give up beyond this total; 0 for no limit., dimension: value}
      null_cost: {note: Price of crossing a nodata cell., dimension: value}
      memory: {note: Megabytes to use., dimension: other}
      nearest: {note: Raster of the cheapest origin's id.}
      outdir: {note: "Raster of directions back to the origin, for r.path or r.drain."}
    rules:
      measures: planar
      same_grid: true
    example:
      arguments: {input: friction.tif, start_points: depots.geojson, output: cost.tif, outdir: back.tif}

  - id: grass:r.drain
    title: Trace the downhill or least-cost path from a point
    summary: From each start point follows the steepest descent of a DEM, or runs back down an accumulated cost surface, and writes the route as cells and as a line.
    distinguishes: Gives the route itself across a raster; r.cost makes the surface it needs, and shortest path tools need a road network.
    usage: occasional
    use_when:
      - Following a spill or a raindrop down the slope.
      - Drawing the cheapest alignment for a trail, cable or pipeline after r.cost.
      - Reconstructing likely ancient routes between settlements.
    verbs: [least cost path, steepest descent, raindrop trace, downstream flow path, optimal cross-country route, cheapest alignment]
    known_as:
      arcgis: [Cost Path, Optimal Path As Line, Trace Downstream]
      r: [gdistance::shortestPath, leastcostpath]
      python: [skimage route_through_array]
      other: [SAGA Least Cost Paths, Whitebox TraceDownslopeFlowpaths]
    requests:
      - Find the least cost path between two points over a cost raster
      - Where would a spill at this tank run?
      - Trace flow path downstream from a point on a DEM
      - Best pipeline route across the terrain avoiding costly ground
      - Line of steepest descent from the summit
      - Wildlife movement route from a cumulative resistance surface
      - Follow a raindrop from a given spot down to the river
      - Cheapest cross-country route for a new road over a friction surface
      - Backtrace the optimal path from a destination through an accumulated cost grid
    pitfalls:
      - On a DEM the path ends in the first pit; fill sinks beforehand.
      - For a cheapest route give the output and outdir of r.cost with -d, not the friction raster, and start from the destination.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point], optional: true}, {accepts: [point, raster], optional: true}]
      produces: [line, raster]
      grid: [same]
      reach: [far]
      family: [hydrology, proximity, network, terrain]
    parameters:
      input: {note: "A DEM, or an accumulated cost surface."}
      direction: {note: The outdir raster of r.cost or r.walk., role: classes}
      start_coordinates: {note: One start; give this or start_points.}
      -c: {note: Path cells hold the input's value.}
      -a: {note: Path cells hold a running total.}
      -n: {note: Path cells are numbered in order.}
      -d: {note: "Follow the direction raster, as cost surfaces require."}
      output: {note: The path as cells.}
      drain: {note: The path as a line.}
    rules:
      main_output: drain
      crs: own
      same_grid: true
      measures: nothing
    example:
      arguments: {input: dem.tif, start_coordinates: "500455,5000385", output: path.tif, drain: path.gpkg}

  - id: grass:r.path
    title: Follow a direction raster from start points
    summary: Walks from each point along a raster of flow or movement directions and writes the routes as lines and cells.
    distinguishes: Needs only the directions, from r.cost, r.walk or r.watershed; r.drain can work from a bare DEM.
    usage: specialist
    use_when:
      - Drawing the cheapest way from many villages back to a market.
      - Following drainage from outfalls to the sea.
    verbs: [trace directions, follow backlink, many least-cost routes, downstream trace]
    known_as:
      arcgis: [Cost Path As Polyline]
      other: [Whitebox CostPathway]
    requests:
      - Turn a backlink raster into routes from each site
      - Trace downstream from points along a flow direction grid
      - Least cost lines from many destinations to one source
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point]}, {accepts: [raster], optional: true}]
      produces: [line, raster]
      grid: [same]
      reach: [far]
      family: [proximity, hydrology, network]
    parameters:
      input: {note: Direction raster., role: classes}
      format: {note: "How it is coded: degree from r.cost and r.walk, 45degree from r.watershed."}
      values: {note: Raster that -c and -a read.}
      -c: {note: Path cells hold that raster's value.}
      -a: {note: Path cells hold its running total.}
      -n: {note: Path cells are numbered in order.}
    rules:
      main_output: vector_path
      same_grid: true
      overlap: [input, start_points]
      measures: nothing
    example:
      before:
        - operation: grass:r.cost
          arguments: {input: friction.tif, start_coordinates: "500305,5000305", output: cost.tif, outdir: back.tif}
      arguments: {input: back.tif, format: degree, start_points: depots.geojson, raster_path: routes.tif, vector_path: routes.gpkg}

  - id: grass:r.path.coordinate.txt
    title: Follow a direction raster from one coordinate
    summary: Walks from a typed position along a raster of directions and writes the route as a line and as cells.
    distinguishes: Starts from one typed position, where r.path takes a point layer.
    usage: specialist
    folded_into: grass:r.path
    use_when:
      - Checking a single route on a finished cost analysis.
    verbs: [trace from a coordinate, single route, follow backlink]
    requests:
      - Route back to the source from this easting and northing
      - Follow flow directions from one typed location
      - One path from a backlink grid
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point], optional: true}, {accepts: [raster], optional: true}]
      produces: [line, raster]
      grid: [same]
      reach: [far]
      family: [proximity, hydrology, network]
    parameters:
      input: {note: Direction raster., role: classes}
      format: {note: "How it is coded: degree from r.cost and r.walk, 45degree from r.watershed."}
      values: {note: Raster that -c and -a read.}
      -c: {note: Path cells hold that raster's value.}
      -a: {note: Path cells hold its running total.}
      -n: {note: Path cells are numbered in order.}
    rules:
      main_output: vector_path
      crs: own
      same_grid: true
      measures: nothing
    example:
      before:
        - operation: grass:r.cost
          arguments: {input: friction.tif, start_coordinates: "500305,5000305", output: cost.tif, outdir: back.tif}
      arguments: {input: back.tif, format: degree, start_coordinates: "500055,5000555", raster_path: route.tif, vector_path: route.gpkg}

  - id: grass:r.walk.points
    title: Walking time over terrain from start points
    summary: Combines a DEM with a friction raster to give the seconds a walker needs to reach each cell from the nearest start, with climbing slower than descending.
    distinguishes: Slope counts by direction of travel, unlike r.cost, and no paths or roads are needed, unlike a network service area.
    usage: occasional
    use_when:
      - Bounding how far a missing hiker could have gone.
      - Drawing the one-hour territory of an archaeological site.
      - Estimating time on foot to water points or schools in hill country.
    verbs: [hiking time, anisotropic cost, cross-country isochrones, Naismith's rule, site catchment, pedestrian evacuation]
    known_as:
      arcgis: [Path Distance, Distance Accumulation with vertical factor]
      r: [movecost]
      other: [Tobler's hiking function, AccessMod]
    requests:
      - How long does it take to walk from the huts to anywhere on the mountain?
      - Anisotropic cost surface from a DEM
      - Walking isochrones that take slope into account, with no road network
      - Search area for a person lost two hours ago
      - Time on foot from each village allowing for hills and vegetation
      - Hiking time raster where uphill is slower, like Tobler's function
      - Site catchment of one hour on foot over an elevation model
    pitfalls:
      - Friction is extra seconds per metre; use a raster of zeros for slope alone.
      - Times are outward from the starts, and the return differs.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true}, {accepts: [point]}, {accepts: [point], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [proximity, terrain, network]
    parameters:
      friction: {note: Added seconds per metre for the ground cover.}
      stop_points: {note: Stop once these are reached.}
      walk_coeff: {note: "Seconds per metre on the level, of climb, of gentle descent and of steep descent."}
      lambda: {note: Weight given to friction., dimension: ratio}
      slope_factor: {note: Gradient at which descent counts as steep., dimension: ratio}
      max_cost: {note: Give up after this many seconds; 0 for no limit., dimension: time}
      null_cost: {note: Friction to assume in nodata cells., dimension: value}
      memory: {note: Megabytes to use., dimension: other}
      -k: {note: Search 16 directions for rounder fronts.}
      -n: {note: Leave nodata cells empty in the result.}
      outdir: {note: "Raster of directions back, for r.path."}
    rules:
      measures: planar
      terrain: true
      same_grid: true
      overlap: [elevation, start_points]
    example:
      arguments: {elevation: dem.tif, friction: friction.tif, start_points: depots.geojson, output: seconds.tif, outdir: back.tif}

  - id: grass:r.walk.coords
    title: Walking time over terrain from typed coordinates
    summary: Gives the seconds on foot from positions typed as text to each cell of a DEM, allowing for slope and friction.
    distinguishes: The starts are typed numbers, where r.walk.points takes a layer.
    usage: specialist
    folded_into: grass:r.walk.points
    use_when:
      - Working from the last known position in a search.
    verbs: [hike from a coordinate, time on foot, last seen point]
    requests:
      - Hiking time from this grid reference
      - Walking cost surface from one easting and northing
      - How far on foot from the trailhead's coordinates?
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true}, {accepts: [point], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [proximity, terrain, network]
    parameters:
      friction: {note: Added seconds per metre for the ground cover.}
      start_coordinates: {note: "x,y pairs joined by commas, in the DEM's CRS.", role: coordinate}
      stop_coordinates: {note: Pairs at which to stop., role: coordinate}
      walk_coeff: {note: "Seconds per metre on the level, of climb, of gentle descent and of steep descent."}
      lambda: {note: Weight given to friction., dimension: ratio}
      slope_factor: {note: Gradient at which descent counts as steep., dimension: ratio}
      max_cost: {note: Give up after this many seconds; 0 for no limit., dimension: time}
      null_cost: {note: Friction to assume in nodata cells., dimension: value}
      memory: {note: Megabytes to use., dimension: other}
      -k: {note: Search 16 directions.}
      -n: {note: Leave nodata cells empty in the result.}
      outdir: {note: Raster of directions back.}
    rules:
      measures: planar
      terrain: true
      same_grid: true
    example:
      arguments: {elevation: dem.tif, friction: friction.tif, start_coordinates: "500305,5000305", output: seconds.tif, outdir: back.tif}

  - id: grass:r.walk.rast
    title: Walking time over terrain from raster cells
    summary: Gives the seconds on foot from the nearest data cell of a start raster to each cell of a DEM, allowing for slope and friction.
    distinguishes: Starts from whole areas or lines held as cells, where r.walk.points takes points.
    usage: specialist
    folded_into: grass:r.walk.points
    use_when:
      - Measuring remoteness as time on foot from any road.
    verbs: [remoteness, walk from roads, time from an area]
    requests:
      - Hiking time from the nearest rasterised road
      - Wilderness remoteness allowing for slope
      - Walking cost outwards from a river raster
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}, {accepts: [raster], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [proximity, terrain, network]
    parameters:
      friction: {note: Added seconds per metre for the ground cover.}
      start_raster: {note: "Every cell with data, zero included, is a start.", role: classes}
      walk_coeff: {note: "Seconds per metre on the level, of climb, of gentle descent and of steep descent."}
      lambda: {note: Weight given to friction., dimension: ratio}
      slope_factor: {note: Gradient at which descent counts as steep., dimension: ratio}
      max_cost: {note: Give up after this many seconds; 0 for no limit., dimension: time}
      null_cost: {note: Friction to assume in nodata cells., dimension: value}
      memory: {note: Megabytes to use., dimension: other}
      -k: {note: Search 16 directions.}
      -n: {note: Leave nodata cells empty in the result.}
      outdir: {note: Raster of directions back.}
    rules:
      measures: planar
      terrain: true
      same_grid: true
    example:
      arguments: {elevation: dem.tif, friction: friction.tif, start_raster: streams.tif, output: seconds.tif, outdir: back.tif}

  - id: grass:r.buffer
    title: Distance bands around raster cells
    summary: Surrounds the data cells of a raster with rings at the distances you list. Source cells become 1, the first ring 2, the next 3 and so on.
    distinguishes: Gives numbered bands on a raster; gdal:proximity gives a continuous distance and native:buffer works on shapes.
    usage: occasional
    use_when:
      - Scoring nearness to rasterised roads in a suitability model.
      - Marking riparian strips beside stream cells.
    verbs: [buffer a raster, distance zones, rings around pixels, setback bands, buffer without vectorising]
    known_as:
      r: [terra::buffer]
      other: [SAGA Grid Buffer, Whitebox BufferRaster]
    requests:
      - Make 50, 100 and 200 m zones around the stream cells
      - Buffer raster pixels without converting to polygons
      - Multiple ring buffer on a GeoTIFF
      - All cells within 500 m of forest pixels
      - Distance classes from a binary road raster
      - Widen one class of a raster by a distance in metres
    pitfalls:
      - On a 0/1 raster set -z, or every cell counts as a source.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood, far]
      family: [proximity]
    parameters:
      input: {role: classes, whole: codes}
      distances: {note: "Outer edge of each ring, ascending and comma-separated, in the chosen units."}
      -z: {note: Treat 0 as background.}
    rules:
      measures: planar_or_degrees
      any_direction: true
    example:
      arguments: {input: streams.tif, distances: "53,103,203", units: meters, output: bands.tif}

  - id: grass:r.buffer.lowmem
    title: Distance bands around raster cells, using little memory
    summary: Draws numbered rings around the data cells of a raster without holding the grid in memory.
    distinguishes: Slower than r.buffer, for the same rings; for rasters that do not fit in memory.
    usage: specialist
    folded_into: grass:r.buffer
    use_when:
      - Buffering cells on a country-wide grid.
    verbs: [low-memory raster buffer, rings on a huge grid, distance zones]
    requests:
      - Raster buffer runs out of memory
      - Distance zones on a very large grid
      - Rings around road cells for a whole country
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood, far]
      family: [proximity]
    parameters:
      input: {role: classes}
      distances: {note: "Outer edge of each ring, ascending and comma-separated, in the chosen units."}
      -z: {note: Treat 0 as background.}
    rules:
      measures: planar_or_degrees
      any_direction: true
    example:
      arguments: {input: streams.tif, distances: "53,103", units: meters, output: bands.tif}

  - id: grass:r.grow
    title: Expand or shrink raster patches
    summary: Extends the areas that hold data into the nodata around them, each new cell taking the nearest value; a negative radius eats them back.
    distinguishes: Patches keep their own values as they widen; r.buffer numbers rings by distance instead.
    usage: occasional
    use_when:
      - Widening a cloud mask to catch hazy edges.
      - Extending a climate grid a few cells seaward to cover the coast.
    verbs: [dilate, erode, grow regions, expand classes, thicken lines, pad edges]
    known_as:
      arcgis: [Expand, Shrink]
      python: [scipy.ndimage.binary_dilation, binary_erosion, skimage expand_labels]
      other: [SAGA Shrink and Expand]
    requests:
      - Grow the patches by two pixels
      - Morphological dilation of a raster mask
      - Extend raster values into the nodata along the coastline
      - Thicken one-cell roads so that they act as barriers
      - Trim a few pixels off the edge of the valid data
      - Dilate a cloud mask by a few cells to catch the fringes
    pitfalls:
      - Only nodata is grown into, so turn a background of 0 into nodata first.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [proximity, imagery]
    parameters:
      radius: {note: "How far to grow, in cells unless -m is set.", dimension: cells}
      metric: {note: "Shape of growth: round, square (maximum) or diamond (manhattan)."}
      old: {note: Value for the original cells; -1 blanks them., dimension: value}
      new: {note: Value for the added cells., dimension: value}
      -m: {note: Read the radius in the CRS's units.}
    rules: {crs: own, measures: nothing, square_cells: true}
    example:
      arguments: {input: mask.tif, radius: 3.01, output: grown.tif}

  - id: grass:r.grow.distance
    title: Value of, and distance to, the nearest data cell
    summary: For every cell finds the closest cell that holds data, and writes one raster of that cell's value and one of the distance to it.
    distinguishes: Also says which source is nearest, like a raster Voronoi; for distance alone gdal:proximity is the usual choice.
    usage: occasional
    use_when:
      - Spreading river water levels sideways for a relative elevation or flood depth map.
      - Assigning all land to its closest habitat patch.
      - Filling gaps in a class map with the nearest class.
    verbs: [Euclidean allocation, nearest-neighbour fill, nibble, raster Voronoi, geodesic distance raster, distance to patch edge]
    known_as:
      arcgis: [Euclidean Allocation, Nibble, Distance Allocation]
      python: [scipy.ndimage.distance_transform_edt]
      r: [terra::distance]
      other: [SAGA Proximity Grid, Whitebox EuclideanAllocation]
    requests:
      - Give every empty cell the value of the nearest cell with data
      - Euclidean allocation equivalent
      - Replace nodata in a land cover raster with the closest class
      - Distance in metres to the coast on a lat/long raster
      - How deep inside its forest patch is each pixel?
      - Elevation of the nearest stream cell for the whole floodplain
      - Spread class values outward into blank cells by nearest neighbour
      - Coastal points hit NoData; extend the grid with the closest valid pixel
    pitfalls:
      - Zero counts as data; only nodata is background.
      - -m works only with the geodesic metric, which is for longitude and latitude.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [proximity, interpolation]
    parameters:
      metric: {note: How distance is measured; maximum is chessboard distance.}
      -m: {note: Give geodesic distances in metres.}
      -n: {note: "Measure inwards, to the closest nodata."}
      value: {note: Raster of the closest source's value.}
    rules:
      measures: planar
    example:
      arguments: {input: mask.tif, distance: distance.tif, value: nearest.tif}

  - id: grass:r.distance
    title: Shortest gaps between the classes of two rasters
    summary: For each pair of classes from two rasters, lists the least distance between them and the two cells where it occurs.
    distinguishes: A text list by pair of classes, not a distance surface.
    usage: specialist
    use_when:
      - Measuring gaps between habitat patches for a connectivity graph.
    verbs: [edge-to-edge distance, closest cells, inter-patch distance]
    requests:
      - Minimum distance between patches in two rasters
      - Where does each habitat block come closest to the river?
      - Edge to edge distances between raster classes
    pitfalls:
      - Number separate patches with r.clump first, or a whole class counts as one object.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [table, number, description]
      family: [proximity]
    parameters:
      map: {note: Exactly two integer rasters., role: classes, whole: true}
      separator: {note: Character between columns.}
      -l: {note: Add class labels.}
      -o: {note: Give 0 where two classes overlap.}
      -n: {note: Include nodata as an object.}
    rules:
      measures: planar
      same_grid: true
      report:
        - separator: separator
          columns:
            - class_1
            - class_2
            - distance_m
            - x_1
            - y_1
            - x_2
            - y_2
            - {name: label_1, if: ["-l"]}
            - {name: label_2, if: ["-l"]}
    example:
      arguments: {map: [mask.tif, streams.tif], html: gaps.html}

  - id: grass:r.ros
    title: Wildfire rate of spread from fuel, moisture, wind and slope
    summary: Applies Rothermel's model to each cell, giving the base and fastest spread rates in cm a minute, the direction of the fastest, and how far embers carry.
    distinguishes: Says how fast fire would move in each cell; r.spread uses that to grow a fire from an ignition.
    usage: specialist
    use_when:
      - Comparing fire behaviour before and after fuel treatment.
    verbs: [Rothermel, fire behaviour, spread rate, spotting distance]
    known_as:
      other: [FlamMap, BehavePlus]
    requests:
      - How fast would fire run through each fuel type in this wind?
      - Rothermel rate of spread raster
      - Prepare inputs for a wildfire simulation
    pitfalls:
      - At least one dead fuel moisture is needed; wind speed goes with direction, and slope with aspect.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell, neighbourhood]
      family: [terrain]
    parameters:
      model: {note: Fuel codes 1 to 13 of the US Forest Service; 0 does not burn., role: classes, whole: true}
      moisture_1h: {note: "Water in fine dead fuel, per cent.", whole: true}
      moisture_10h: {note: The same for twigs., whole: true}
      moisture_100h: {note: The same for branches., whole: true}
      moisture_live: {note: The same for living plants., whole: true}
      velocity: {note: "Wind at flame height, feet a minute.", whole: true}
      direction: {note: Wind bearing in degrees., whole: true}
      slope: {note: In degrees., whole: true}
      aspect: {note: Degrees anticlockwise from east., whole: true}
      elevation: {note: "DEM in metres, needed for ember distance.", whole: true}
      base_ros: {note: Raster of the rate across the main direction.}
      max_ros: {note: Raster of the fastest rate.}
      direction_ros: {note: Raster of its bearing.}
    rules:
      main_output: max_ros
      measures: planar
      same_grid: true
    example:
      arguments: {model: landcover.tif, moisture_1h: districts.tif, moisture_live: green.tif, velocity: nir.tif, direction: red.tif, elevation: dem.tif, base_ros: base.tif, max_ros: max.tif, direction_ros: heading.tif, spotting_distance: spotting.tif}

  - id: grass:r.spread
    title: Simulate a wildfire growing from its ignition
    summary: Grows a fire from starting cells using the rate rasters of r.ros, giving the minute at which each cell is reached.
    distinguishes: Spreads faster downwind and upslope, in ellipses; r.cost spreads alike in all directions.
    usage: specialist
    use_when:
      - Estimating when a fire would reach a settlement.
    verbs: [fire spread, arrival time, burn perimeter, elliptical growth]
    known_as:
      other: [FARSITE]
    requests:
      - Where will the fire be after three hours?
      - Wildfire arrival time raster from an ignition
      - Simulate wind-driven spread with spotting
    pitfalls:
      - Spotting is random and has no seed, so such runs differ.
      - Where max_ros is below base_ros, times go negative or GRASS crashes.
      - Cells that the fire has not reached hold 0, like those where it started.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [terrain, proximity]
    parameters:
      base_ros: {note: "Crosswise rate from r.ros, cm a minute.", whole: true}
      max_ros: {note: Fastest rate from r.ros., whole: true}
      direction_ros: {note: Bearing of the fastest rate., role: classes, whole: true}
      start: {note: Positive cells are alight at the start., role: classes, whole: true}
      spotting_distance: {note: "Ember range in metres, for -s.", whole: true}
      wind_speed: {note: "Feet a minute, for -s.", whole: true}
      fuel_moisture: {note: "Per cent in fine fuel, for -s.", whole: true}
      backdrop: {note: Has no effect on the result.}
      least_size: {note: Search window in cells.}
      comp_dens: {note: "Share of extra cells sampled, 0 to 1.", dimension: ratio}
      init_time: {note: Minutes already elapsed., dimension: time}
      lag: {note: Minutes to simulate., dimension: time}
      -s: {note: Let embers start new fires.}
      -i: {note: Read the start raster's values as ignition times.}
      x_output: {note: Raster of the easting each cell caught from.}
      y_output: {note: The matching northing.}
    rules:
      measures: planar
      position_rasters: [x_output, y_output]
      same_grid: true
      random: true
    example:
      arguments: {base_ros: base.tif, max_ros: max.tif, direction_ros: heading.tif, start: mask.tif, lag: 60, output: arrival.tif}
      before:
        - {operation: grass:r.ros, arguments: {model: landcover.tif, moisture_1h: districts.tif, moisture_live: green.tif, velocity: nir.tif, direction: red.tif, elevation: dem.tif, base_ros: base.tif, max_ros: max.tif, direction_ros: heading.tif, spotting_distance: spotting.tif}}

  - id: grass:r.spreadpath
    title: Trace a simulated fire back to its source
    summary: Follows the two back-coordinate rasters of r.spread from a chosen spot to the ignition, and marks the cells on the way.
    distinguishes: Reads only the results of r.spread; for cost surfaces use r.path.
    usage: specialist
    use_when:
      - Finding the line of approach where a firebreak would protect a building.
    verbs: [fire path, backtrack spread, route of the flames]
    requests:
      - By what route did the simulated fire reach this house?
      - Backtrack from a burnt cell to the ignition
      - Fastest fire travel path from back coordinates
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}, {accepts: [point], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [terrain, proximity]
    parameters:
      x_input: {note: The x_output of r.spread., role: classes, whole: true}
      y_input: {note: Its y_output., role: classes, whole: true}
      coordinates: {note: A spot that the fire reached., required: true}
    rules:
      crs: own
      same_grid: true
      measures: nothing
    twins_differ:
      - {forms: [degrees, feet, mercator, across_180, oblong], reason: "It follows rasters of whole-metre coordinates, which r.spread refuses to write for any but a true grid in metres."}
    example:
      before:
        - {operation: grass:r.ros, arguments: {model: landcover.tif, moisture_1h: districts.tif, moisture_live: green.tif, velocity: nir.tif, direction: red.tif, elevation: dem.tif, base_ros: base.tif, max_ros: max.tif, direction_ros: heading.tif, spotting_distance: spotting.tif}}
        - {operation: grass:r.spread, arguments: {base_ros: base.tif, max_ros: max.tif, direction_ros: heading.tif, start: mask.tif, lag: 600, output: arrival.tif, x_output: from_x.tif, y_output: from_y.tif}}
      arguments: {x_input: from_x.tif, y_input: from_y.tif, coordinates: "500255,5000305", output: approach.tif}

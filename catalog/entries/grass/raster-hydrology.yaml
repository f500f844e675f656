version: 1
entries:
  - id: grass:r.watershed
    title: Flow accumulation, flow direction and sub-basins from a DEM
    summary: "Routes water over an elevation raster and writes whichever rasters you name: upstream cell count, drainage direction, numbered sub-basins, stream cells, wetness and stream power indices, and the LS and S erosion factors. Pits need no filling first."
    distinguishes: Analyses drainage over the whole DEM; for the one catchment above a chosen point use alidade:watershed, and for streams as lines r.stream.extract.
    usage: everyday
    use_when:
      - Dividing a region into sub-catchments for a rainfall-runoff or water quality model.
      - Seeing where runoff concentrates across farmland before siting grassed waterways or ponds.
      - Preparing the topographic factor of a soil loss estimate.
      - Estimating how much land drains to each forest road crossing.
    verbs: [flow accumulation, flow direction, delineate all basins, sub-catchments, upslope contributing area, drainage divides, D8, multiple flow direction, LS factor, stream power index, route runoff, weighted accumulation]
    known_as:
      arcgis: [Flow Accumulation, Flow Direction, Basin, Derive Continuous Flow]
      r: [terra::flowAccumulation, terrain flowdir, wbt_d8_flow_accumulation]
      python: [pysheds accumulation, pysheds flowdir, richdem FlowAccumulation, pyflwdir]
      other: [SAGA Catchment Area, SAGA LS Factor, Whitebox D8Pointer, Whitebox Subbasins, TauDEM AreaD8]
    requests:
      - Work out flow accumulation from this elevation model
      - Split the study area into its drainage basins
      - D8 flow direction raster from SRTM GeoTIFF
      - Calculating the LS factor for RUSLE from a DEM
      - Where does surface water collect and run across these fields in a storm?
      - Upstream contributing area for every pixel
      - Automatic sub-watershed delineation without pour points
      - Stream power index to find likely gullies
      - Accumulate rainfall or nutrient load downstream using a weight raster
      - Map the divides between the valleys of the district
      - Flow accumulation has negative values or broken channels on an unfilled lidar DTM
      - How many cells drain through each pixel of the elevation raster?
      - Divide a DEM into catchments with a minimum basin size
      - Slope length and steepness factor for a soil erosion model
      - Need a drainage direction grid before tracing catchments from outlets
      - Highlight where runoff concentrates on a hillside using only elevation
    pitfalls:
      - Accumulation counts cells; multiply by the cell's area for square metres. It is negative where water may also arrive from beyond the edge, unless -a is set.
      - basin, stream, half_basin and the two erosion factors need a threshold.
      - Directions run 1 to 8 anticlockwise from north-east, not in Esri's powers of two.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [raster, polygon]
      grid: [same]
      reach: [far]
      family: [hydrology, terrain]
    parameters:
      depression: {note: Raster whose non-zero cells are true sinks that keep their water., whole: true}
      flow: {note: "Runoff that each cell contributes, in place of 1."}
      disturbed_land: {note: Percentage of each cell that is disturbed; affects only the erosion factors.}
      blocking: {note: Non-zero cells restart the slope length in the erosion factors., whole: true}
      threshold: {note: Cells that must drain to a place before a stream and its basin begin; smaller gives more basins., dimension: cells}
      max_slope_length: {note: "Cap on slope length in the LS factor, in metres.", role: metres}
      convergence: {note: From 1 (water spreads widely) to 10 (it keeps to the steepest way)., dimension: other}
      memory: {note: Megabytes allowed when -m is set., dimension: other}
      -s: {note: Send all of a cell's water to one neighbour (D8).}
      -m: {note: "Work from disk, for DEMs too big for memory."}
      "-4": {note: Forbid diagonal flow.}
      -a: {note: Keep accumulation positive at the edges too.}
      -b: {note: Straighten the routes taken across flats.}
      accumulation: {note: Raster of upstream cell counts.}
      drainage: {note: "Raster of direction codes, as r.water.outlet and r.path need."}
      basin: {note: Raster of sub-basin numbers.}
      stream: {note: "Channel cells, numbered like their basins."}
      half_basin: {note: Each basin split into left and right bank.}
      length_slope: {note: Raster of the USLE LS factor.}
      slope_steepness: {note: Raster of the USLE S factor.}
      tci: {note: Raster of the topographic wetness index.}
      spi: {note: Raster of stream power.}
    rules:
      main_output: accumulation
      measures: planar
      terrain: true
      same_grid: true
    example:
      arguments: {elevation: dem.tif, threshold: 100, -a: true, accumulation: accumulation.tif, drainage: drainage.tif, basin: basins.tif}

  - id: grass:r.water.outlet
    title: Catchment above an outlet, from a flow direction raster
    summary: Takes the drainage directions written by r.watershed and one coordinate, and marks with 1 every cell that drains through that spot.
    distinguishes: Needs ready-made flow directions and does not snap the point; alidade:watershed starts from the DEM itself.
    usage: occasional
    use_when:
      - Outlining the land that feeds a gauging station, intake or dam site.
      - Sizing a culvert from the area that drains to it.
    verbs: [delineate a watershed, upstream area of a point, pour point, catchment boundary, contributing basin, what drains to here]
    known_as:
      arcgis: [Watershed]
      r: [terra::watershed, wbt_watershed]
      python: [pysheds catchment]
      other: [SAGA Upslope Area, Whitebox Watershed]
    requests:
      - Delineate the catchment upstream of this gauge from my flow direction grid
      - Watershed from pour point coordinates
      - Which land drains to the culvert?
      - Upslope area of a sampling site on the river
      - Basin feeding a proposed reservoir, given drainage directions
      - Contributing area of one chosen cell from an existing drainage direction raster
    pitfalls:
      - A point one cell off the modelled channel gives a tiny basin; take it from a cell of high accumulation.
      - The input is GRASS direction codes, not heights and not Esri codes.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [hydrology]
    parameters:
      input: {note: The drainage output of r.watershed., role: classes, whole: true}
      coordinates: {note: "The outlet, on the modelled stream.", required: true}
    rules:
      crs: own
      measures: nothing
    example:
      before:
        - operation: grass:r.watershed
          arguments: {elevation: dem.tif, threshold: 100, drainage: drainage.tif}
      arguments: {input: drainage.tif, coordinates: "500305,5000055", output: catchment.tif}

  - id: grass:r.stream.extract
    title: Derive a stream network from a DEM
    summary: Finds the channels of an elevation raster wherever enough land drains through, and writes them as connected lines, as a raster of numbered reaches, or both, with flow directions if wanted.
    distinguishes: Gives the channels themselves, thin and as lines; r.watershed gives accumulation and basins, and r.drain one path from one point.
    usage: everyday
    use_when:
      - Mapping headwater streams and ditches that the published river map leaves out.
      - Getting watercourses from lidar so that forestry can leave riparian strips.
      - Drawing natural drainage lines for a site's stormwater plan.
    verbs: [extract streams, channel network, drainage lines, rivers from elevation, delineate watercourses, valley lines, thalwegs, stream links, ephemeral gullies]
    known_as:
      arcgis: [Derive Stream As Line, Stream to Feature, Stream Link]
      r: [wbt_extract_streams]
      python: [pysheds extract_river_network]
      other: [SAGA Channel Network, Whitebox ExtractStreams, TauDEM Stream Definition By Threshold]
    requests:
      - Generate the stream network from this terrain model
      - Extract rivers from DEM as a polyline shapefile
      - Where would the natural drainage lines run on the property?
      - Flow accumulation threshold to vector streams
      - Map unrecorded headwater channels from lidar
      - Getting valley bottom lines out of SRTM
      - Give each reach between confluences its own id
      - Overland flow routes with at least five hectares draining to them
      - Creating a drainage network for a drainage density study
      - Find the dry creeks and gullies that a pipeline would cross
      - Get drainage polylines from terrain where no river data exists
      - Derived streams are too dense; set a larger contributing area threshold
      - Locate channel heads and confluences from an elevation model
      - Vectorise the flow lines of a watershed from its elevation grid
    pitfalls:
      - The threshold is in cells, so the same number gives a denser network on a finer DEM.
      - No Strahler order is computed; alidade:stream_order gives it.
      - The vector result also holds points at sources and junctions unless GRASS_OUTPUT_TYPE_PARAMETER is line.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [line, raster]
      grid: [same]
      reach: [far]
      family: [hydrology, terrain]
    parameters:
      accumulation: {note: "A flow accumulation raster of your own, perhaps weighted; computed when absent."}
      depression: {note: "Raster of true sinks, where streams may end.", whole: true}
      threshold: {note: Upstream cells needed to start a channel., required: true, dimension: cells}
      mexp: {note: "Above 0, channels start sooner on steep ground.", dimension: ratio}
      stream_length: {note: Drop first-order stubs of fewer cells than this., dimension: cells}
      d8cut: {note: Accumulation beyond which water stops spreading and takes one direction., dimension: cells}
      memory: {note: Megabytes to use., dimension: other}
      stream_raster: {note: Reaches as numbered cells.}
      stream_vector: {note: Reaches as lines.}
      direction: {note: Raster of GRASS direction codes.}
      GRASS_OUTPUT_TYPE_PARAMETER: {default: line}
    rules:
      main_output: stream_vector
      measures: planar
      terrain: true
      same_grid: true
    example:
      arguments: {elevation: dem.tif, threshold: 60, stream_vector: channels.gpkg, stream_raster: channels.tif}

  - id: grass:r.terraflow
    title: Flow routing for very large DEMs
    summary: Floods the pits of an elevation raster and writes the filled surface, directions, accumulation, sink basins and a wetness index, working from disk.
    distinguishes: Made for grids too large for memory, and fills pits first; r.watershed crosses them and is the usual choice.
    usage: specialist
    folded_into: grass:r.watershed
    use_when:
      - Routing water over a national or continental elevation grid.
    verbs: [massive grid flow, out-of-core accumulation, flood and route]
    requests:
      - Flow accumulation on a huge DEM that runs out of memory
      - Filled surface, direction and accumulation in one pass
      - Basins of each sink in a continental terrain model
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [hydrology, terrain]
    parameters:
      -s: {note: Send water to the single steepest neighbour.}
      d8cut: {note: Accumulation beyond which flow takes one direction., dimension: cells}
      memory: {note: Megabytes to use., dimension: other}
      swatershed: {note: Raster of the area draining to each sink.}
      tci: {note: Wetness index raster.}
      stats: {note: Text log of the run.}
    rules:
      main_output: accumulation
      measures: planar
      terrain: true
    example:
      arguments: {elevation: dem.tif, filled: filled.tif, direction: direction.tif, swatershed: sinks.tif, accumulation: accumulation.tif, tci: tci.tif, stats: log.txt}
    unverified: The module crashes in the reference GRASS. grass:r.watershed gives flow direction and accumulation.

  - id: grass:r.fill.dir
    title: Fill pits in a DEM and flag those that remain
    summary: Raises the closed hollows of an elevation raster and writes the result, its flow directions and a raster of hollows it could not resolve.
    distinguishes: Can code directions for the AGNPS and ANSWERS models; the Wang and Liu fill clears every pit in one run.
    usage: specialist
    folded_into: native:fillsinkswangliu
    use_when:
      - Preparing terrain for an agricultural runoff model.
    verbs: [depressionless DEM, remove sinks, AGNPS directions]
    known_as:
      arcgis: [Fill, Sink]
    requests:
      - Make a depressionless DEM with flow directions
      - Direction grid in AGNPS or ANSWERS coding
      - Show the sinks that are still left after filling
    pitfalls:
      - Nested hollows may need the result to be run through again.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far, neighbourhood]
      family: [hydrology, terrain]
    parameters:
      format: {note: Direction coding; grass is degrees anticlockwise from east.}
      -f: {note: Locate the hollows but mend only one-cell pits.}
      areas: {note: Raster of hollows still undrained.}
    rules:
      measures: planar_or_degrees
    example:
      arguments: {input: dem.tif, output: filled.tif, direction: direction.tif, areas: unresolved.tif}

  - id: grass:r.carve
    title: Burn stream lines into a DEM
    summary: Lowers an elevation raster along mapped watercourses by a chosen depth and width, so that modelled flow follows them.
    distinguishes: Cuts channels down where lines say they are; filling sinks raises hollows instead.
    usage: occasional
    use_when:
      - Opening culverts through road embankments that dam a lidar terrain model.
      - Making modelled drainage agree with surveyed ditches on flat land.
    verbs: [burn streams, carve channels, hydro-enforce, recondition a DEM, breach embankments, cut a trench]
    known_as:
      arcgis: [DEM Reconditioning, AGREE]
      r: [wbt_fill_burn]
      other: [SAGA Burn Stream Network into DEM, Whitebox FillBurn]
    requests:
      - Burn the river network into the elevation model
      - Stream burning with a line shapefile before watershed delineation
      - Roads block the flow in my lidar DTM where there are culverts
      - Lower the terrain by two metres along the planned ditch
      - Hydro-enforce a DEM with known drains
      - Force modelled drainage to follow mapped rivers by lowering the DEM
      - Cut channels through road embankments in a terrain model along lines
    facets:
      inputs: [{accepts: [raster]}, {accepts: [line]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood, cell, far]
      family: [hydrology, terrain]
    parameters:
      width: {note: Channel width in metres; one cell when absent., role: metres}
      depth: {note: "How much further to sink the bed, in height units.", dimension: height}
      points: {note: Points along the new bed; needs -n.}
      -n: {note: Make the bed fall all the way downstream; the points output depends on it., default: true}
    rules:
      measures: planar
      overlap: [raster, vector]
      any_direction: true
    twins_differ:
      - {forms: [degrees, feet, mercator, across_180, oblong], reason: "It puts a bed point in each cell that the line enters, and at a cell's corner rounding decides which."}
    example:
      arguments: {raster: dem.tif, vector: river.geojson, width: 23 m, depth: 2, -n: true, output: burnt.tif, points: bed.gpkg}

  - id: grass:r.lake
    title: Flood the ground from a point up to a water level
    summary: Fills the terrain connected to a seed point or seed raster up to one water surface height, and gives the depth of water in each wet cell.
    distinguishes: Wets only ground joined to the seed; a raster calculator threshold also floods low places behind banks.
    usage: occasional
    use_when:
      - Showing the pool that a dam would impound at a given crest.
      - Screening a coast for sea level rise or storm surge.
      - Mapping what a river covers at a gauge height.
    verbs: [inundate, flood extent, bathtub model, water depth, fill a reservoir, sea level rise, impoundment]
    known_as:
      other: [SAGA Lake Flood]
    requests:
      - Which land is under water if the lake rises to 112 m?
      - Bathtub flood model with hydrological connectivity from a DEM
      - Reservoir extent and depth behind a proposed dam
      - Simulating 2 m of sea level rise without flooding disconnected inland areas
      - Flood depth raster for a given river stage
      - How far would the farm pond spread at spillway height?
      - Area inundated from a seed location when water reaches a set elevation
      - Flood only the low ground that is connected to the sea
    pitfalls:
      - The water is level and still, which does not suit a long sloping river.
      - A dam must be in the DEM, or the water runs on down the valley.
      - Give coordinates or seed, not both; the seed must lie below the level.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point, raster], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [hydrology, terrain]
    parameters:
      water_level: {note: "Height of the water surface on the DEM's datum, not a depth.", dimension: height}
      coordinates: {note: A spot inside the water body.}
      seed: {note: Raster whose positive cells are already water.}
      -n: {note: Write depths as negative numbers.}
      lake: {note: "Raster of depths, nodata where dry."}
    rules:
      same_grid: true
      measures: nothing
    example:
      arguments: {elevation: dem.tif, water_level: 112, coordinates: "500305,5000055", lake: depth.tif}

  - id: grass:r.topidx
    title: Topographic wetness index from a DEM
    summary: Scores each cell of an elevation raster by the logarithm of its upslope area over its gradient, so that flat places fed by much land score high.
    distinguishes: Gives wetness alone in one step; r.watershed offers a similar index with flow accumulation and copes better with pits.
    usage: occasional
    use_when:
      - Predicting waterlogged parts of a field or soft ground for forest machines.
      - Adding a soil moisture proxy to a habitat or landslide model.
    verbs: [TWI, wetness index, compound topographic index, CTI, saturation-prone ground, wet spots]
    known_as:
      r: [wbt_wetness_index]
      other: [SAGA Topographic Wetness Index, Whitebox WetnessIndex]
    requests:
      - Calculate the topographic wetness index
      - TWI raster from a lidar DEM
      - Which parts of the farm are likely to stay boggy, going by the terrain?
      - Compound topographic index as a species distribution predictor
      - Find potential wetlands from elevation alone
      - Soil moisture proxy from upslope area and slope of a terrain model
    pitfalls:
      - Pits come out as nodata, so fill them first.
      - Scores from different cell sizes cannot be compared.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [hydrology, terrain]
    rules:
      measures: planar
      terrain: true
      any_direction: true
    example:
      arguments: {input: dem.tif, output: wetness.tif}

  - id: grass:r.flow
    title: Hillslope flow lines and flow path length
    summary: Follows the fall of an elevation raster from every cell, giving slope lines, the length of each path and the density of paths.
    distinguishes: "For hillsides: its lines run at any angle and stop at pits. alidade:flow_length follows rivers, and r.watershed gives accumulation."
    usage: specialist
    use_when:
      - Measuring slope length for an erosion study.
      - Drawing the fall lines of a hillside for drainage design.
    verbs: [flow length, slope lines, flowline density, downslope distance, upslope length]
    known_as:
      arcgis: [Flow Length]
      other: [SAGA Slope Length]
    requests:
      - Draw the lines that runoff follows down the hillsides
      - Flow length raster from a DEM
      - Upslope path length to the ridge for each cell
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [raster, line]
      grid: [same]
      reach: [far]
      family: [hydrology, terrain]
    parameters:
      aspect: {note: "Directions to follow, anticlockwise from east; derived when absent."}
      barrier: {note: Non-zero cells stop a line.}
      skip: {note: Draw a line from every nth cell., dimension: cells}
      bound: {note: Most segments in one line., dimension: count}
      -u: {note: Trace uphill.}
      "-3": {note: Measure lengths along the sloping surface.}
      -m: {note: Save memory and run slower.}
      flowaccumulation: {note: Raster of how many lines cross each cell.}
      GRASS_VECTOR_EXPORT_NOCAT: {note: "Flow lines carry no id, so none is written without this.", default: true}
    rules:
      main_output: flowlength
      measures: planar
      terrain: true
      random: true
      same_grid: true
      blank_columns: [cat]
    example:
      arguments: {elevation: dem.tif, skip: 5, flowline: lines.gpkg, flowlength: length.tif, flowaccumulation: density.tif}

  - id: grass:r.basins.fill
    title: Spread stream codes out to the ridges
    summary: Grows the numbers of a rasterised stream network outwards until they meet rasterised ridge lines, giving one sub-basin per reach.
    distinguishes: Uses digitised streams and ridges and no heights; with a DEM use r.watershed.
    usage: specialist
    use_when:
      - Rebuilding sub-catchments from a paper map's rivers and divides.
    verbs: [sub-basins from ridges, propagate reach codes, fill between divides]
    requests:
      - Make sub-basins from digitised ridges and coded streams
      - Catchments for each reach without an elevation model
      - Fill the land between ridge lines with its stream's number
    pitfalls:
      - Codes leak through any gap in the ridges, which must also enclose the whole basin.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [hydrology]
    parameters:
      cnetwork: {note: "Stream cells, each reach with its own number.", role: classes, whole: true}
      tnetwork: {note: "Ridge cells, one cell wide.", role: classes, whole: true}
      number: {note: Sweeps to make; raise it if cells stay empty., dimension: count}
    rules:
      same_grid: true
      measures: nothing
    example:
      arguments: {cnetwork: reaches.tif, tnetwork: ridges.tif, number: 3, output: subbasins.tif}
      before:
        - {operation: grass:r.mapcalc.simple, arguments: {a: streams.tif, expression: "if(isnull(A),0,1+row()/31)", output: reaches.tif}}
        - {operation: grass:r.mapcalc.simple, arguments: {a: dem.tif, expression: "if(row()==30||row()<3||row()>58||col()<3||col()>58,1,0)", output: ridges.tif}}

  - id: grass:r.topmodel
    title: Simulate river discharge with TOPMODEL
    summary: Reads text files of catchment parameters, wetness classes and weather, and reports the flow at the outlet for each time step.
    distinguishes: Gives a hydrograph as text and no map; r.topmodel.topidxstats prepares its wetness classes.
    usage: specialist
    use_when:
      - Modelling how a small humid catchment responds to a rainfall record.
    verbs: [rainfall-runoff model, hydrograph, simulate streamflow, TOPMODEL]
    known_as:
      r: [topmodel]
    requests:
      - Simulate a hydrograph from rainfall and evaporation series
      - Run TOPMODEL for my catchment
      - Daily discharge from a saturation-excess runoff model
    pitfalls:
      - GRASS 8.4 stops with "Error reading data" if any of the three files ends in a line break.
    facets:
      inputs: [{accepts: [table], optional: true, many: true}]
      produces: [table, description, number]
      family: [hydrology]
    parameters:
      parameters: {note: Text file of soil and routing constants in the order GRASS expects.}
      topidxstats: {note: The file from r.topmodel.topidxstats.}
      input: {note: "Text file: step length in hours, then rain and potential evaporation in metres, a step a line."}
      timestep: {note: Add detail for this step., dimension: code}
      topidxclass: {note: Add detail for this wetness class., dimension: code}
    rules:
      crs: ignored
      harmless_errors: [North must be larger than South]
      measures: nothing
      report:
        - patterns: ['^Qt_peak: +(?<Qt_peak>\S+)', '^tt_peak: +(?<tt_peak>\S+)', '^Qt_mean: +(?<Qt_mean>\S+)']
          rows: '^ +(\d+(?: +\S+e[-+]\d+){6})$'
          separator: blanks
          columns: [timestep, total_flow, qt, qo, qs, qv, S_mean]
    example:
      arguments: {parameters: extra/topmodel-parameters.txt, topidxstats: extra/topmodel-wetness.txt, input: extra/topmodel-weather.txt, output: flows.txt}

  - id: grass:r.topmodel.topidxstats
    title: Wetness index classes for TOPMODEL
    summary: Bins a wetness index raster and writes each bin's share of the catchment to a text file.
    distinguishes: Only prepares an input of r.topmodel; the index itself comes from r.topidx.
    usage: specialist
    use_when:
      - Setting up a TOPMODEL run.
    verbs: [index distribution, wetness classes, area fractions]
    requests:
      - Prepare the index distribution file for TOPMODEL
      - Share of the catchment in each wetness class
      - Bin a TWI raster into 30 classes for runoff modelling
    pitfalls:
      - Clip the index to the catchment first.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [table, description]
      family: [hydrology, statistics]
    parameters:
      topidx: {note: Wetness index raster.}
      ntopidxclasses: {note: How many bins., dimension: count}
      outtopidxstats: {note: The text file to write.}
    rules:
      crs: ignored
      measures: nothing
      report:
        - {separator: blanks, columns: [index, share]}
    example:
      before:
        - operation: grass:r.topidx
          arguments: {input: dem.tif, output: wetness.tif}
      arguments: {topidx: wetness.tif, ntopidxclasses: 10, outtopidxstats: classes.txt}

  - id: grass:r.gwflow
    title: Model groundwater heads and flow in an aquifer
    summary: Solves two-dimensional flow through one aquifer described by rasters, giving the head after a time step, velocities and a water balance per cell.
    distinguishes: Moves the water underground; r.solute.transport then moves a pollutant with it.
    usage: specialist
    use_when:
      - Estimating drawdown around a pumping well.
    verbs: [groundwater model, hydraulic head, drawdown, Darcy flow]
    known_as:
      arcgis: [Darcy Flow, Darcy Velocity]
      other: [MODFLOW]
    requests:
      - Simulate the water table after a day of pumping
      - Groundwater flow velocity from head and conductivity rasters
      - Cone of depression in a confined aquifer
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [hydrology]
    parameters:
      phead: {note: "Starting head, m."}
      status: {note: "0 outside the model, 1 computed, 2 fixed head.", role: classes, whole: true}
      hc_x: {note: "Conductivity east-west, m/s."}
      hc_y: {note: "Conductivity north-south, m/s."}
      q: {note: "Injection, or pumping if negative, m3/s."}
      s: {note: Storage coefficient.}
      recharge: {note: "Water entering from above, m/s."}
      top: {note: "Height of the aquifer's roof, m."}
      bottom: {note: "Height of its base, m."}
      river_bed: {note: "Bed level of rivers, m."}
      river_head: {note: "Their stage, m."}
      river_leak: {note: "Their leakance, 1/s."}
      drain_bed: {note: "Level of drains, m."}
      drain_leak: {note: "Their leakance, 1/s."}
      dtime: {note: Seconds to simulate; a huge value gives steady state., dimension: time}
      maxit: {note: Iteration limit., dimension: count}
      error: {note: Convergence tolerance., dimension: other}
      relax: {note: Solver damping.}
      -f: {note: "Use a dense matrix, as cholesky needs."}
      vx: {note: Eastward velocity raster.}
      vy: {note: Northward velocity raster.}
      budget: {note: "Raster of each cell's balance, m3/s."}
    rules:
      measures: planar
      same_grid: true
    example:
      before:
        - operation: grass:r.mapcalc.simple
          arguments: {a: dem.tif, expression: "if(A>140,2,1)", output: status.tif}
        - operation: grass:r.mapcalc.simple
          arguments: {a: friction.tif, expression: A*0.0001, output: k.tif}
      arguments: {phead: dem.tif, status: status.tif, hc_x: k.tif, hc_y: k.tif, s: k.tif, top: dem2.tif, bottom: friction.tif, output: head.tif, vx: vx.tif, vy: vy.tif, budget: budget.tif}
    unverified: QGIS always passes relax, an option that this module lacks in GRASS 8.4.

  - id: grass:r.solute.transport
    title: Model a contaminant plume in groundwater
    summary: Carries a starting concentration raster through an aquifer by advection and dispersion, and gives the concentrations after a set time.
    distinguishes: Needs heads already known, from r.gwflow for instance, and moves what is dissolved in the water.
    usage: specialist
    use_when:
      - Forecasting whether a landfill leak will reach a supply borehole.
    verbs: [plume, advection dispersion, pollutant migration, tracer]
    known_as:
      arcgis: [Porous Puff]
      other: [MT3DMS]
    requests:
      - How far will the spill spread through the aquifer?
      - Advection-dispersion simulation on rasters
      - Nitrate concentration in groundwater after a year
    pitfalls:
      - GRASS crashes without q and cin; give rasters of zeros where there are no wells.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [hydrology]
    parameters:
      c: {note: "Starting concentration, kg/m3."}
      phead: {note: "Hydraulic head, m."}
      hc_x: {note: "Conductivity east-west, m/s."}
      hc_y: {note: "Conductivity north-south, m/s."}
      status: {note: "0 outside, 1 computed, 2 fixed concentration, 3 outflow edge.", role: classes, whole: true}
      diff_x: {note: "Diffusion east-west, m2/s."}
      diff_y: {note: "Diffusion north-south, m2/s."}
      q: {note: "Water injected or pumped, m3/s.", required: true}
      cin: {note: Solute that comes with q., required: true}
      cs: {note: "Solute made or lost in place, kg/s."}
      rd: {note: Retardation; 1 for none.}
      nf: {note: "Porosity, 0 to 1."}
      top: {note: "Height of the aquifer's roof, m."}
      bottom: {note: "Height of its base, m."}
      dtime: {note: Seconds to simulate., dimension: time}
      maxit: {note: Iteration limit., dimension: count}
      error: {note: Convergence tolerance., dimension: other}
      relax: {note: Damping for jacobi and sor., dimension: ratio}
      al: {note: Dispersivity along the flow., role: metres}
      at: {note: Dispersivity across it., role: metres}
      loops: {note: Sub-steps to divide the time into., dimension: count}
      stab: {note: Upwinding scheme.}
      -c: {note: Choose stable sub-steps automatically.}
      -f: {note: Use a dense matrix.}
      vx: {note: Eastward velocity raster.}
      vy: {note: Northward velocity raster.}
    rules:
      measures: planar
      same_grid: true
    example:
      before:
        - operation: grass:r.mapcalc.simple
          arguments: {a: dem.tif, expression: "if(A>140,2,1)", output: status.tif}
        - operation: grass:r.mapcalc.simple
          arguments: {a: friction.tif, expression: A*0.00001, output: k.tif}
        - operation: grass:r.mapcalc.simple
          arguments: {a: friction.tif, expression: A*0.05, output: porosity.tif}
        - operation: grass:r.mapcalc.simple
          arguments: {a: friction.tif, expression: A*0, output: zero.tif}
      arguments: {c: friction.tif, phead: dem.tif, hc_x: k.tif, hc_y: k.tif, status: status.tif, diff_x: k.tif, diff_y: k.tif, cs: zero.tif, rd: friction.tif, nf: porosity.tif, top: dem2.tif, bottom: zero.tif, output: plume.tif, q: zero.tif, cin: zero.tif}

  - id: grass:r.uslek
    title: Soil erodibility (USLE K factor)
    summary: Turns rasters of sand, clay, silt and organic matter into the K term of the soil loss equation.
    distinguishes: The soil term only; r.usler gives the rain term and r.watershed the LS term.
    usage: specialist
    use_when:
      - Building a RUSLE erosion map from gridded soil data.
    verbs: [K factor, erodibility, RUSLE soil term]
    requests:
      - Soil erodibility from sand, silt and clay rasters
      - RUSLE K factor from SoilGrids
      - How easily does each soil wash away, given its texture?
    pitfalls:
      - Inputs are fractions of 1, not percentages or g/kg.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [hydrology, terrain]
    parameters:
      psand: {note: "Share of sand, 0 to 1."}
      pclay: {note: "Share of clay, 0 to 1."}
      psilt: {note: "Share of silt, 0 to 1."}
      pomat: {note: "Share of organic matter, 0 to 1."}
    rules:
      same_grid: true
      measures: nothing
    example:
      before:
        - operation: grass:r.mapcalc.simple
          arguments: {a: friction.tif, expression: A*0.1, output: sand.tif}
        - operation: grass:r.mapcalc.simple
          arguments: {a: friction.tif, expression: 0.5-A*0.05, output: fines.tif}
        - operation: grass:r.mapcalc.simple
          arguments: {a: friction.tif, expression: A*0.01, output: organic.tif}
      arguments: {psand: sand.tif, pclay: fines.tif, psilt: fines.tif, pomat: organic.tif, output: k.tif}

  - id: grass:r.usler
    title: Rainfall erosivity (USLE R factor)
    summary: Estimates the R term of the soil loss equation from a raster of yearly rainfall, by one of four empirical formulas.
    distinguishes: The rain term only; r.uslek gives the soil term and r.watershed the LS term.
    usage: specialist
    use_when:
      - Mapping erosion risk where no storm intensity records exist.
    verbs: [R factor, erosivity, RUSLE rain term]
    requests:
      - Rainfall erosivity from annual precipitation
      - RUSLE R factor from a CHIRPS or WorldClim raster
      - How erosive is the rain across the basin?
    pitfalls:
      - Each formula was fitted to one region, and they disagree widely.
      - The morgan formula goes negative below about 950 mm of rain a year.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [hydrology]
    parameters:
      input: {note: Rain per year in millimetres.}
      method: {note: Whose formula to apply.}
    rules:
      crs: ignored
      measures: nothing
    example:
      arguments: {input: rain.tif, method: roose, output: erosivity.tif}

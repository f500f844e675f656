version: 1
entries:
  - id: gdal:proximity
    title: Distance from every cell to the nearest target cell
    summary: Makes a raster of straight-line distance to the closest cell that is non-zero, or that holds one of the listed values, in the input raster.
    distinguishes: A continuous as-the-crow-flies distance surface from raster targets; cost distance allows for friction, and a buffer gives a polygon.
    usage: everyday
    use_when:
      - Distance to roads, rivers or towns is a criterion in a site suitability model.
      - An ecologist needs distance to water or to the forest edge as a predictor grid.
      - A hazard study grades ground by how far it is from a fault or the coast.
    verbs: [Euclidean distance, distance raster, proximity map, distance transform, how far from the nearest, distance surface, remoteness, raster buffer, distance to edge]
    known_as:
      arcgis: [Euclidean Distance, Distance Accumulation]
      gdal: [gdal_proximity.py, ComputeProximity]
      r: ["terra::distance", "raster::distance", distanceFromPoints]
      python: [scipy distance_transform_edt, xrspatial proximity]
      earthengine: [fastDistanceTransform, image.distance]
      other: [Proximity (raster distance), SAGA Proximity Grid, Whitebox EuclideanDistance]
    requests:
      - Make a grid of how far each cell is from a stream
      - Creating a distance to roads raster
      - Euclidean Distance equivalent in open source
      - Distance from each pixel to the nearest pixel of a given class
      - I need distance to the coast as a covariate for the species model
      - Map how remote every place is from a settlement
      - Calculating distance to forest edge from land cover
      - Mark all cells within 200 m of water in the grid
      - Proximity layer for multi-criteria analysis
      - Continuous surface of metres to the closest fault line
      - Raster in which each pixel holds metres to the nearest river or building
      - Straight-line distance grid from rasterised points for a suitability model
      - Gradient that increases outward from the edges of rasterised polygons
      - Find the spot in the country that is farthest from any road
      - How far is each sea pixel from the shore, as a GeoTIFF?
      - Distance-to-feature predictor grid, limited to a maximum range
    pitfalls:
      - The targets must be a raster; rasterise points or lines first, over the whole area of interest.
      - Targets beyond the raster's edge are unseen, so distances near it may be too long.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [far, neighbourhood]
      family: [proximity]
    parameters:
      INPUT: {role: classes}
      VALUES: {note: "Cell values to measure to, with commas between, such as 1,4.", dimension: value, role: cell_values, of: INPUT}
      UNITS: {note: "Whether distances are on the ground or counted in cells.", default: Georeferenced coordinates}
      MAX_DISTANCE: {note: Cells further than this are left empty; 0 is no limit., role: length, when: {UNITS: Georeferenced coordinates}, dimension: cells}
      REPLACE: {note: "If not 0, written in place of the distance within MAX_DISTANCE, giving a buffer.", dimension: value}
      NODATA: {note: Marks cells beyond MAX_DISTANCE., role: nodata, default: -9999}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: planar, any_direction: true, stand_in: ground_proximity}
    example:
      arguments: {INPUT: streams.tif, VALUES: "1", OUTPUT: stream_distance.tif}

  - id: gdal:fillnodata
    title: Fill holes in a raster from the cells around them
    summary: Estimates nodata cells from the valid cells at the rim of each gap, weighted by distance, and leaves the rest of the band as it was.
    distinguishes: Interpolates across missing cells; native:fillnodata writes one constant into them, and filling sinks raises real hollows in terrain.
    usage: everyday
    use_when:
      - A lidar terrain model has voids where buildings were removed or water gave no return.
      - Satellite data has stripes or small cloud gaps.
      - A climate or bathymetry grid stops a few cells short of the coastline.
    verbs: [fill gaps, fill voids, interpolate missing pixels, close holes in a DEM, patch nodata, inpaint, gap filling, extend values outward]
    known_as:
      arcgis: [Elevation Void Fill, Nibble, Con IsNull with Focal Statistics]
      gdal: [gdal_fillnodata.py, gdal.FillNodata]
      r: [focal with na.policy only]
      python: [rasterio.fill.fillnodata, rio.interpolate_na]
      earthengine: [unmask with focal_mean]
      other: [SAGA Close Gaps, Whitebox FillMissingData]
    requests:
      - Patch the holes in this elevation model from the surrounding ground
      - Interpolating NoData pixels in a GeoTIFF
      - Filling SRTM voids
      - Fix the Landsat 7 SLC-off stripes
      - Replace NaN cells with values from neighbouring cells
      - The sonar grid has blank strips between the survey lines
      - Remove thin empty seams left after mosaicking tiles
      - I masked out the buildings and need ground heights in their place
      - Extrapolate the temperature raster a few cells to reach the shore
      - Small cloud gaps in an NDVI image need estimated values
      - Gridded lidar is peppered with single empty pixels that need values
      - Erase a bridge from the DEM and interpolate across the blank
      - Fill missing cells with an average of the valid ones nearby
      - Lakes and rivers came out as voids in my lidar terrain raster
      - Smoothly bridge a strip of missing data between two surveyed areas
    pitfalls:
      - It blends values, so it is wrong for class codes.
      - It also spreads outward into the empty margin round the data; clip afterwards.
      - Only the chosen band is written.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood, far]
      family: [interpolation, quality, terrain, imagery]
    parameters:
      DISTANCE: {note: "How many cells away valid values are looked for; the middle of a wider hole stays empty.", dimension: cells}
      ITERATIONS: {note: "Passes of a 3 by 3 mean over the filled cells.", dimension: count}
      MASK_LAYER: {note: "A raster on the same grid that is 0 where cells are to be filled."}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored, same_grid: true, keeps_values: true}
    example:
      arguments: {INPUT: holes.tif, DISTANCE: 20, OUTPUT: filled.tif}

  - id: gdal:sieve
    title: Remove small patches from a classified raster
    summary: Finds connected patches with fewer cells than a threshold and gives each the class of its largest neighbouring patch.
    distinguishes: Removes patches by size and leaves the edges of big ones alone; a majority filter reshapes every boundary.
    usage: occasional
    use_when:
      - A land cover classification is peppered with stray pixels and has a minimum mapping unit to meet.
      - A flood or canopy mask should lose its specks and pinholes before it is traced as polygons.
    verbs: [sieve, despeckle classes, remove isolated pixels, minimum mapping unit, salt and pepper clean-up, drop small clumps, generalise classification]
    known_as:
      arcgis: [Region Group with Nibble]
      gdal: [gdal_sieve.py, SieveFilter]
      r: ["terra::sieve"]
      python: [rasterio.features.sieve, skimage remove_small_objects]
      earthengine: [connectedPixelCount]
      other: [ENVI Sieve Classes, ERDAS Clump and Eliminate]
    requests:
      - Clean the speckle out of my land cover classification
      - Removing groups of fewer than 10 pixels from a raster
      - Absorb patches under half a hectare into the surrounding class
      - Post-classification noise removal
      - Get rid of tiny islands and holes in a binary mask
      - The management zones are too fragmented for the spreader
      - Isolated single pixels clutter my classes and make too many polygons
      - Merge pixel clusters smaller than a threshold into the biggest adjoining class
      - Apply a minimum patch size to a classification before vectorising it
    pitfalls:
      - A speck surrounded only by nodata has no neighbour to join and stays.
      - Values are read as whole numbers.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood, far]
      family: [imagery, quality]
    parameters:
      INPUT: {role: classes, whole: codes}
      THRESHOLD: {note: "Smallest patch to keep, as a count of cells, not an area.", dimension: cells}
      EIGHT_CONNECTEDNESS: {note: "Cells that meet at a corner count as joined."}
      NO_MASK: {note: "Treat nodata as one more class."}
      MASK_LAYER: {note: "A raster on the same grid that is 0 where cells are to be left out."}
    rules: {measures: nothing, crs: ignored, same_grid: true, keeps_values: true}
    example:
      arguments: {INPUT: landcover.tif, THRESHOLD: 8, OUTPUT: sieved.tif}

  - id: gdal:viewshed
    title: Find the ground visible from a point
    summary: Marks the cells of an elevation model that can be seen from one observer at a given height, out to a set distance, as 255, and hidden ones as 0.
    distinguishes: Maps all that is seen from a single spot; alidade:line_of_sight tests pairs of points, and a hillshade shows lighting.
    usage: everyday
    use_when:
      - A planner must show from where a turbine, mast or tall building would be seen.
      - A wireless engineer wants the ground in line of sight of an antenna.
      - Foresters or archaeologists ask what a lookout, camera or hillfort overlooks.
    verbs: [viewshed, visibility analysis, line of sight, what can be seen from, zone of theoretical visibility, visual impact, hidden ground, dead ground, sight coverage]
    known_as:
      arcgis: [Viewshed, Visibility, Geodesic Viewshed]
      gdal: [gdal_viewshed, ViewshedGenerate]
      r: ["terra::viewshed"]
      python: [xrspatial viewshed]
      other: [ZTV, ZVI, Whitebox Viewshed, SAGA Visibility]
    requests:
      - What land can be seen from the top of the fire tower?
      - Calculating a viewshed from a DEM and an observer point
      - From where will the proposed 120 m wind turbine be visible?
      - Line of sight coverage of a radio antenna over terrain
      - Find the blind spots of a surveillance camera using the surface model
      - Visible and non-visible areas within 5 km of a viewpoint
      - Would the hill hide the new quarry plant from the village?
      - ZTV map with observer and target heights
      - Does this plot have a view of the sea?
      - Where can the pilot keep the drone in sight from the launch spot?
      - Check whether terrain blocks the view between two points
      - Map everywhere a person of given eye height can see from the summit
      - Radar coverage shadow behind mountains from an elevation raster
      - Binary raster of seen and unseen cells from a lookout, allowing for curvature
    pitfalls:
      - Bare-earth terrain ignores trees and buildings; use a surface model to allow for screening.
      - Nodata cells are read as heights, so fill holes first.
      - The result is cropped to the square that MAX_DISTANCE reaches.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point], optional: true}]
      produces: [raster, map]
      grid: [same, new]
      reach: [far]
      family: [terrain]
    parameters:
      OBSERVER: {note: "Position of the eye, mast or structure; it must lie on the raster."}
      OBSERVER_HEIGHT: {note: "Height above the ground there, in the raster's height units.", dimension: height}
      TARGET_HEIGHT: {note: "Height above the ground of what is looked at in each cell.", dimension: height}
      MAX_DISTANCE: {note: "How far out to test.", required: true}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: planar, terrain: true, any_direction: true}
    example:
      arguments: {INPUT: dem.tif, OBSERVER: "500305,5000305", OBSERVER_HEIGHT: 10, MAX_DISTANCE: 300 m, OUTPUT: visible.tif}

  - id: gdal:slope
    title: Slope in percent or degrees (gdaldem)
    summary: Works out the steepness of each cell of an elevation model, as a percentage grade or an angle, by either of two formulas.
    distinguishes: The slope variant that can give percent directly and read any band; native:slope gives degrees only.
    usage: occasional
    folded_into: native:slope
    use_when:
      - Road, ramp or farmland limits are written as percent grade.
    verbs: [percent slope, grade, percent rise, gradient]
    known_as:
      gdal: [gdaldem slope, gdaldem slope -p, gdal.DEMProcessing]
      arcgis: [Slope with PERCENT_RISE]
    requests:
      - Give me the slope as a percentage
      - gdaldem slope with Zevenbergen-Thorne
      - Percent grade raster with no empty border
    pitfalls:
      - 100 percent is 45 degrees, and steeper ground goes well above 100.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain]
    parameters:
      SCALE: {note: "Height units in one ground unit, such as 3.28 for feet over metres.", role: height_scale}
      AS_PERCENT: {note: "Rise per hundred of run, in place of an angle."}
      COMPUTE_EDGES: {note: "Also give values at the border and beside holes."}
      ZEVENBERGEN: {note: "Use four neighbours, which suits smooth ground, in place of Horn's eight."}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: planar, terrain: true, any_direction: true}
    example:
      arguments: {INPUT: dem.tif, AS_PERCENT: true, OUTPUT: slope_percent.tif}

  - id: gdal:aspect
    title: Direction that slopes face (gdaldem)
    summary: Gives each cell of an elevation model the bearing of its downhill side, with a choice of angle convention and of how level ground is marked.
    distinguishes: The aspect variant with angles from east, zero for flats and filled edges as options.
    usage: specialist
    folded_into: native:aspect
    use_when:
      - A model wants orientation as a mathematical angle, or cannot take nodata on level ground.
    verbs: [slope orientation, exposure, trigonometric aspect]
    known_as:
      gdal: [gdaldem aspect]
    requests:
      - Aspect measured anticlockwise from east
      - gdaldem aspect gives -9999 on flat areas
      - Slope direction right up to the edge of the tile
    pitfalls:
      - With ZERO_FLAT, level ground cannot be told from ground that faces north.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain]
    parameters:
      TRIG_ANGLE: {note: "Count anticlockwise from east, not clockwise from north."}
      ZERO_FLAT: {note: "Level cells get 0, not nodata."}
      COMPUTE_EDGES: {note: "Also give values at the border and beside holes."}
      ZEVENBERGEN: {note: "Use four neighbours in place of Horn's eight."}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: planar, terrain: true, square_cells: true}
    example:
      arguments: {INPUT: dem.tif, COMPUTE_EDGES: true, OUTPUT: facing.tif}

  - id: gdal:hillshade
    title: Shaded relief, multidirectional or combined (gdaldem)
    summary: Lights an elevation model to give an 8-bit grey relief picture, from one direction, from several at once, or mixed with slope shading.
    distinguishes: The hillshade variant with multidirectional and slope-combined lighting; native:hillshade has a single sun.
    usage: occasional
    folded_into: native:hillshade
    use_when:
      - Banks, ditches or faults that run along the light vanish in an ordinary hillshade.
    verbs: [multidirectional hillshade, combined shading, oblique-weighted relief]
    known_as:
      gdal: [gdaldem hillshade, gdaldem hillshade -multidirectional]
      arcgis: [Multidirectional Hillshade]
    requests:
      - Shade the lidar terrain from several directions to bring out earthworks
      - gdaldem hillshade leaves lines at tile edges
      - Relief shading blended with steepness for a basemap
    pitfalls:
      - COMBINED and MULTIDIRECTIONAL cannot be used together.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain, cartography]
    parameters:
      Z_FACTOR: {note: Multiplies the heights to strengthen the relief., role: height_scale}
      SCALE: {note: "Height units in one ground unit, such as 3.28 for feet over metres.", role: height_scale}
      AZIMUTH: {note: "Compass bearing of the sun, in degrees.", dimension: angle}
      ALTITUDE: {note: "Degrees of the sun above the horizon.", dimension: angle}
      COMPUTE_EDGES: {note: "Also shade the border and beside holes."}
      ZEVENBERGEN: {note: "Use four neighbours in place of Horn's eight."}
      COMBINED: {note: "Mix in shading by steepness."}
      MULTIDIRECTIONAL: {note: "Blend four suns; AZIMUTH is then unused."}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: planar, terrain: true}
    example:
      arguments: {INPUT: dem.tif, MULTIDIRECTIONAL: true, COMPUTE_EDGES: true, OUTPUT: relief.tif}

  - id: gdal:triterrainruggednessindex
    title: Terrain ruggedness index (gdaldem)
    summary: Scores each cell by how much its height differs from its eight neighbours, after Riley.
    distinguishes: Riley's index with a choice of band and filled edges; roughness is simply the local height range.
    usage: specialist
    folded_into: native:ruggednessindex
    use_when:
      - Broken ground or seabed is a habitat predictor and the grid's border must have values too.
    verbs: [TRI, ruggedness, terrain heterogeneity]
    known_as:
      gdal: [gdaldem TRI]
    requests:
      - Compute TRI from the bathymetry, edges included
      - gdaldem TRI on the second band
      - Riley ruggedness for each cell
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain]
    parameters:
      COMPUTE_EDGES: {note: "Also give values at the border and beside holes."}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, OUTPUT: tri.tif}

  - id: gdal:tpitopographicpositionindex
    title: Topographic position index
    summary: Subtracts the mean of the eight surrounding cells from each cell's height, so that crests come out positive, hollows negative and even slopes near zero.
    distinguishes: Signed, telling high spots from low ones in a 3 by 3 window; ruggedness and roughness tell only how uneven the ground is.
    usage: occasional
    use_when:
      - Soil moisture, frost or vegetation depends on whether a spot sits on a rise or in a dip.
      - Mounds, ditches or reef crests are to be picked out of lidar or multibeam data.
    verbs: [TPI, ridges and valleys, relative elevation, slope position, local highs and lows, bathymetric position index]
    known_as:
      gdal: [gdaldem TPI]
      r: [terrain with TPI, "spatialEco::tpi"]
      other: [SAGA Topographic Position Index, Whitebox DiffFromMeanElev, BPI]
    requests:
      - Show which cells stand above or below their surroundings
      - Calculating TPI from a DEM
      - Tell ridge tops from valley bottoms for the soil survey
      - Difference between a pixel's elevation and its neighbours' mean
      - Highlight small humps and hollows in the field
      - Relative elevation of each cell compared with the ground around it
    pitfalls:
      - The window is fixed, so on a fine grid it finds bumps and not hills; coarsen the grid for landforms.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain]
    parameters:
      COMPUTE_EDGES: {note: "Also give values at the border and beside holes."}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, OUTPUT: tpi.tif}

  - id: gdal:roughness
    title: Surface roughness as local height range
    summary: Gives each cell the gap between the highest and lowest value in the 3 by 3 block round it.
    distinguishes: The greatest local height difference; the ruggedness index combines the differences to all eight neighbours.
    usage: specialist
    use_when:
      - Rock must be told from sediment on a seabed grid, or smooth ground found for vehicles or landing.
    verbs: [roughness, unevenness, micro-relief, bumpiness]
    known_as:
      gdal: [gdaldem roughness]
      r: [terrain with roughness]
    requests:
      - How rough is the ground in each cell of the elevation model?
      - Surface roughness raster from a DEM
      - Find the smooth and the rocky parts of the seabed
    pitfalls:
      - A smooth but steep slope also scores high.
      - It is not Manning's n or an aerodynamic roughness length.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain]
    parameters:
      COMPUTE_EDGES: {note: "Also give values at the border and beside holes."}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, OUTPUT: roughness.tif}

  - id: gdal:colorrelief
    title: Colour a raster by a ramp into an RGB image
    summary: Paints one band with colours from a text file of values and their red, green and blue, giving a picture that looks the same in any viewer.
    distinguishes: Bakes your own colour ramp into the pixels, with no shading; hillshade gives grey light and shadow.
    usage: occasional
    use_when:
      - An atlas needs elevation tints from green lowland to white peaks.
      - A float grid of NDVI, depth or temperature must be a colour image before it goes to web tiles or Google Earth.
    verbs: [colour relief, hypsometric tint, apply colour ramp, colourise, single band to RGB, pseudocolour image]
    known_as:
      gdal: [gdaldem color-relief]
      postgis: [ST_ColorMap]
      earthengine: [visualize with a palette]
      arcgis: [Export Raster with Use Renderer]
    requests:
      - Colour the elevation model by height and save it as a picture
      - Applying a color ramp to a greyscale GeoTIFF permanently
      - Export single band raster as rendered RGB
      - Give the depth grid our standard blues for the web viewer
      - Use the same fixed colour scale on each week's NDVI image
      - Bake symbology into a DEM so it keeps its colours in Google Earth
      - Turn one band into three-band colour using a value to RGB text file
    pitfalls:
      - The result holds colours, not the measurements.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [table], optional: true}]
      produces: [raster, map]
      grid: [same]
      reach: [cell]
      family: [cartography, terrain]
    parameters:
      COLOR_TABLE: {note: "Text file with a value, or a percentage such as 50%, then red, green and blue from 0 to 255 on each line; nv stands for nodata."}
      MATCH_MODE: {note: "Colour only the exact values listed, take the nearest listed value, or grade between them."}
      COMPUTE_EDGES: {note: "Makes no difference to colouring."}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, COLOR_TABLE: extra/height-tints.txt, OUTPUT: tinted.tif}

  - id: gdal:rastercalculator
    title: Raster algebra in NumPy syntax (gdal_calc)
    summary: Evaluates a NumPy formula cell by cell over up to six raster bands named A to F, with a choice of output type and nodata value.
    distinguishes: Takes NumPy formulas with letters, such as where(A>0,A,B); native:rastercalc names rasters as dem@1.
    usage: occasional
    folded_into: native:rastercalc
    use_when:
      - A formula comes from a Python or gdal_calc script, or the result must be of an integer type.
    verbs: [band maths, numpy expression, conditional with where, logical_and]
    known_as:
      gdal: [gdal_calc.py, gdal_calc --calc]
      python: [numpy.where, rio calc]
    requests:
      - Subtract raster B from raster A with gdal_calc
      - gdal_calc expression with multiple conditions
      - Threshold a band into a Byte mask using numpy where
    pitfalls:
      - Arithmetic runs in the inputs' own type, so Byte bands wrap round; write 1.0*A-B, not A-B.
      - A cell that is nodata in any input is nodata in the result.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery, overlay, statistics]
    parameters:
      INPUT_A: {note: "The raster called A in the formula; likewise B to F."}
      BAND_A: {default: 1}
      FORMULA: {note: "Such as (1.0*A-B)/(1.0*A+B) or where(A>120,1,0).", role: numpy_formula, required: true}
      NO_DATA: {role: nodata}
      EXTENT_OPT: {note: "What to do when the inputs cover different ground."}
      PROJWIN: {note: "A rectangle to compute; not together with EXTENT_OPT."}
      RTYPE: {note: "Cell type of the result.", role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored, same_grid: true}
    example:
      arguments: {INPUT_A: dem2.tif, BAND_A: 1, INPUT_B: dem.tif, BAND_B: 1, FORMULA: A-B, OUTPUT: change.tif}

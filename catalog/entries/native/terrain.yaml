version: 1
entries:
  - id: native:slope
    title: Slope steepness from an elevation raster
    summary: Turns a DEM into a raster of how steep the ground is at each pixel, in degrees from 0 (flat) to 90.
    distinguishes: How steep, where aspect is which way; for percent rise use its alternative gdal:slope.
    usage: everyday
    use_when:
      - Ruling out land too steep for building, solar panels or farm and forestry machinery.
      - Screening hillsides for landslide, avalanche or erosion risk.
      - Deriving a gradient predictor for a habitat model, or seabed steepness from bathymetry.
    verbs: [slope, steepness, gradient, incline, grade, percent rise, slope angle, flat or steep ground, first derivative of elevation]
    known_as:
      arcgis: [Slope, Surface Parameters]
      postgis: [ST_Slope]
      r: [terra terrain slope, raster terrain]
      python: [richdem slope_degrees, xrspatial slope, numpy.gradient]
      gdal: [gdaldem slope]
      earthengine: [ee.Terrain.slope]
      other: [Whitebox Slope, "SAGA Slope, Aspect, Curvature"]
    requests:
      - How steep is the ground across the site?
      - Show hillsides steeper than 30 degrees for the avalanche map
      - I need the terrain gradient to find land flat enough to build on
      - Roof pitch from the lidar surface model
      - Where can the harvester work without tipping?
      - Steepness of the seabed along the cable corridor
      - Creating a slope map from SRTM DEM
      - Slope output is all close to 90 degrees with a lat/long DEM
      - Calculating slope in degrees or percent from elevation GeoTIFF
      - Derive a slope raster as input to a landslide susceptibility model
      - Find terrain with less than ten percent gradient from a DEM
      - Rate of elevation change per cell as a new raster
      - Derive percent grade from terrain to assess wheelchair or cycling difficulty
      - Identify cliffs and scarps by the inclination of DEM cells
    pitfalls:
      - The result is in degrees, and 45 degrees is 100 per cent.
      - Coarse pixels flatten slopes, and heights stored as whole numbers give stripes on gentle ground.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain]
    parameters:
      Z_FACTOR: {role: height_scale, note: "Multiplies heights to bring them to the ground unit: 0.3048 for feet on a metre grid."}
    rules: {measures: planar, terrain: true, any_direction: true}
    example:
      arguments: {INPUT: dem.tif, OUTPUT: slope.tif}

  - id: native:aspect
    title: Compass direction that the ground faces
    summary: Turns a DEM into a raster of the downhill bearing at each pixel, in degrees clockwise from north.
    distinguishes: Which way a hillside faces, where slope is how steep it is; it is not a flow direction grid for hydrology.
    usage: everyday
    use_when:
      - Picking sunny slopes for vines, or well-oriented roofs for solar panels.
      - Telling shaded from sun-baked hillsides in snow, fire or vegetation studies.
      - Marking lee slopes for an avalanche forecast.
    verbs: [aspect, slope orientation, exposure, facing direction, south-facing, north-facing, downslope bearing, azimuth of terrain]
    known_as:
      arcgis: [Aspect]
      postgis: [ST_Aspect]
      r: [terra terrain aspect]
      python: [xrspatial aspect, richdem aspect]
      gdal: [gdaldem aspect]
      earthengine: [ee.Terrain.aspect]
      other: [Whitebox Aspect]
    requests:
      - Which way does each hillside face?
      - Find the south-facing slopes for a vineyard
      - Orientation of roof planes from the DSM
      - Shady northern exposures where snow lingers
      - Slopes turned towards the prevailing wind
      - Creating an aspect map from a DEM
      - Slope direction raster in degrees 0-360
      - Terrain exposure as the basis for northness and eastness
      - Getting N, E, S, W orientation of terrain from elevation data
      - Dip direction of a gridded surface
      - Raster of the compass bearing in which the surface tilts
    pitfalls:
      - Level pixels face nowhere and come out as nodata.
      - Bearings wrap round, so 359 and 1 average to south; take sine and cosine before averaging or resampling.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain]
    parameters:
      Z_FACTOR: {role: height_scale, note: "Multiplies heights; it makes no difference to the direction."}
    rules: {measures: planar, terrain: true}
    example:
      arguments: {INPUT: dem.tif, OUTPUT: aspect.tif}

  - id: native:hillshade
    title: Shaded relief from an elevation raster
    summary: Lights a DEM from a chosen sun position and gives a greyscale image, 0 to 255, in which landforms stand out.
    distinguishes: Grey shading for the eye, with no cast shadows and no colour; qgis:relief adds height tints, and GRASS's sun mask finds true shadow.
    usage: everyday
    use_when:
      - Making a terrain backdrop for a hiking, geological or planning map.
      - Spotting earthworks, old tracks, faults and landslide scars in lidar.
      - Inspecting a new elevation model or seabed survey for seams and stripes.
    verbs: [hillshade, shaded relief, relief shading, illuminate terrain, 3D look, terrain backdrop, sun-lit surface, visualise a DEM]
    known_as:
      arcgis: [Hillshade]
      postgis: [ST_HillShade]
      r: [terra shade, raster hillShade]
      python: [earthpy hillshade, matplotlib LightSource]
      gdal: [gdaldem hillshade]
      earthengine: [ee.Terrain.hillshade]
      other: [SAGA Analytical Hillshading, Whitebox Hillshade]
    requests:
      - Make a shaded relief background for the trail map
      - Bring out faint archaeological banks and ditches in the lidar DTM
      - I want the mountains to look three-dimensional on the printed sheet
      - Light the terrain from the north-west at 45 degrees
      - Sun-illuminated image of the multibeam bathymetry
      - Creating hillshade from DEM GeoTIFF
      - DEM looks like a flat grey blur, how to show the landforms
      - Hillshade is too dark or exaggerated with SRTM in WGS84
      - Relief shading with vertical exaggeration
      - Save a hillshade as its own raster file
      - Make a terrain shadow effect to put under a transparent map
      - Render a DEM with a chosen light azimuth and altitude
    pitfalls:
      - Light from the south makes valleys look like ridges, and features that run along the light fade away.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain, cartography]
    parameters:
      Z_FACTOR: {role: height_scale, note: "Multiplies heights; above 1 exaggerates the relief."}
      AZIMUTH: {note: "Bearing that the light comes from, in degrees clockwise from north.", dimension: angle}
      V_ANGLE: {note: "Height of the light above the horizon in degrees; low light shows faint features.", dimension: angle}
    rules: {measures: planar, terrain: true}
    example:
      arguments: {INPUT: dem.tif, AZIMUTH: 315, V_ANGLE: 45, OUTPUT: hillshade.tif}

  - id: native:ruggednessindex
    title: Terrain ruggedness index (TRI)
    summary: Measures how broken the ground is from the height differences between each DEM pixel and the eight that touch it, in height units.
    distinguishes: Riley's index of local unevenness; roughness is just the local height range, and TPI tells ridges from valleys.
    usage: occasional
    use_when:
      - Mapping escape terrain for wild sheep, or reef complexity for fish habitat.
      - Rating how hard land is to cross, farm or build on.
    verbs: [ruggedness, TRI, uneven ground, topographic heterogeneity, broken terrain, bumpiness]
    known_as:
      arcgis: [Terrain Ruggedness Index (Arc Hydro)]
      postgis: [ST_TRI]
      r: [terra terrain TRI, spatialEco tri]
      gdal: [gdaldem TRI]
      other: [SAGA Terrain Ruggedness Index, Whitebox RuggednessIndex]
    requests:
      - How rugged is the terrain across the study area?
      - Calculating Riley's TRI from a DEM
      - Topographic complexity variable for a habitat model
      - Tell smooth seabed from rocky ground in the bathymetry
      - Index of how uneven the land is around each cell
      - Surface roughness measure from height differences between adjacent DEM cells
    pitfalls:
      - Values grow with pixel size, so published class limits hold only at the resolution they were made for.
      - An even but steep hillside scores high as well.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain]
    parameters:
      Z_FACTOR: {role: height_scale, note: "Leave at 1; the index is in the raster's height unit."}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, OUTPUT: ruggedness.tif}

  - id: native:fillsinkswangliu
    title: Fill the sinks of a DEM so that water can drain
    summary: Raises pits and closed depressions to their spill height, giving a depressionless DEM and, if asked, flow directions and drainage basins.
    distinguishes: Fills hollows that have heights, not nodata holes; it prepares the DEM, and flow accumulation comes from grass:r.watershed.
    usage: everyday
    use_when:
      - Conditioning an elevation model before tracing streams and catchments.
      - Finding where rain will pond in a town or field, by subtracting the original from the filled surface.
      - Detecting sinkholes and potholes, or getting a quick flow direction grid.
    verbs: [fill sinks, remove pits, fill depressions, hydrologically correct DEM, hydro-condition, depressionless surface, D8 flow direction, ponding areas, blue spots]
    known_as:
      arcgis: [Fill, Flow Direction, Basin, Sink]
      r: [wbt_fill_depressions]
      python: [pysheds fill_depressions, richdem FillDepressions]
      other: [SAGA Fill Sinks (Wang & Liu), Whitebox FillDepressionsWangAndLiu, TauDEM PitRemove, priority flood]
    requests:
      - Fill the depressions in my DEM before delineating watersheds
      - Make the terrain model drain all the way to its edge
      - Where will water pool after a cloudburst, and how deep?
      - Find closed hollows that may be karst sinkholes
      - Which way does water leave each cell?
      - Removing sinks from SRTM for hydrological analysis
      - Stream network is broken by pits in the elevation raster
      - Creating a depressionless DEM from lidar
      - ArcGIS Fill tool equivalent
      - Flow direction raster from an unfilled DEM
      - Flow paths stop in small depressions instead of reaching the outlet
      - Measure depression depth by comparing a filled DEM with the original
    pitfalls:
      - Real hollows are filled as well, and so is the valley behind any road embankment whose culvert the DEM lacks.
      - To measure depression depth set MIN_SLOPE to 0, or wide flats are tilted upwards.
      - Directions are coded 0 to 7, which is neither the ArcGIS nor the GRASS scheme.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far, neighbourhood]
      family: [hydrology, terrain]
    parameters:
      MIN_SLOPE: {note: "Fall in degrees left across filled ground so that it still drains; 0 leaves it level.", dimension: angle}
      OUTPUT_FILLED_DEM: {note: "The corrected heights."}
      OUTPUT_FLOW_DIRECTIONS: {note: "Which of its eight neighbours each pixel drains to."}
      OUTPUT_WATERSHED_BASINS: {note: "An id for the ground draining to each outlet on the edge."}
      CREATION_OPTIONS: {role: creation_options}
    rules: {main_output: OUTPUT_FILLED_DEM, measures: planar, terrain: true}
    example:
      arguments: {INPUT: dem.tif, OUTPUT_FILLED_DEM: filled.tif}

  - id: native:dtmslopebasedfilter
    title: Strip buildings and trees from a surface raster
    summary: Splits a DSM into bare-earth pixels and raised objects, by rejecting pixels that stand above their neighbours more steeply than real ground would.
    distinguishes: Works on a raster, not a point cloud, and leaves holes where objects stood; interpolate them with gdal:fillnodata to finish the DTM.
    usage: occasional
    use_when:
      - Getting ground levels from a drone photogrammetry surface when there is no classified lidar.
      - Clearing hedges and houses out of a surface before contouring or flood modelling.
    verbs: [DSM to DTM, bare earth, remove vegetation, remove buildings, ground filter, off-terrain objects]
    known_as:
      other: [SAGA DTM Filter (slope-based), Whitebox RemoveOffTerrainObjects, PCI DSM2DTM, Vosselman filter]
    requests:
      - Derive a bare-earth terrain model from my drone DSM
      - Converting DSM to DTM without the point cloud
      - Remove trees and houses from an elevation raster
      - Separate ground from non-ground cells
      - My contours go around buildings and bushes in the surface model
      - Photogrammetry elevation raster includes vegetation; filter it down to the ground
    pitfalls:
      - The middle of a roof or wood wider than the search window is taken for ground.
      - A slope limit below the real steepness shaves off banks and ridges.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain]
    parameters:
      RADIUS: {note: "Reach of the search window in pixels; more than half the width of the largest object.", dimension: cells}
      TERRAIN_SLOPE: {note: "Steepest true ground, as height change per pixel times 100: 30 suits a 30% slope on 1 m pixels, 300 on 10 m pixels.", dimension: other}
      FILTER_MODIFICATION: {note: "Allow for height noise by keeping more pixels as ground (Relax) or fewer (Amplify)."}
      STANDARD_DEVIATION: {note: "Height noise in the raster's unit, used when relaxing or amplifying.", dimension: height}
      OUTPUT_GROUND: {note: "Heights of the pixels judged to be ground; nodata elsewhere."}
      OUTPUT_NONGROUND: {note: "Heights of the rejected pixels."}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, main_output: OUTPUT_GROUND, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, RADIUS: 3, TERRAIN_SLOPE: 200, OUTPUT_GROUND: ground.tif, OUTPUT_NONGROUND: objects.tif}

  - id: native:generateelevationprofileimage
    title: Draw an elevation profile along a line as an image
    summary: Renders a side view, height against distance, of the 3D features, point cloud or mesh lying along a line, and saves it as a picture.
    distinguishes: Gives a picture, not numbers; for a table of DEM heights along a line use grass:r.profile, or sample points spaced along it.
    usage: occasional
    use_when:
      - Illustrating a report with a section through a lidar survey or a row of boreholes.
      - Showing the ups and downs of a 3D track or pipeline.
    verbs: [elevation profile chart, cross-section picture, long section, side view, height against distance graph]
    known_as:
      arcgis: [Profile Graph, Stack Profile]
      other: [Elevation Profile panel, Profile Tool plugin, Global Mapper Path Profile]
    requests:
      - Draw the height profile along this transect as a PNG
      - Cross-section image through a point cloud
      - Exporting an elevation profile graph for a route
      - Longitudinal section of the 3D pipe for the report
      - Plot surveyed points in side view along a section line
      - Chart of height against distance for a path over terrain
    pitfalls:
      - A raster is drawn only if its saved style marks it as an elevation surface; a bare GeoTIFF leaves the chart empty.
    facets:
      inputs: [{accepts: [vector, raster, pointcloud, mesh], many: true}, {accepts: [line], optional: true}]
      produces: [map]
      family: [terrain, cartography, sampling]
    parameters:
      CURVE: {role: coordinate, note: "The section line as WKT, in the CRS of the data."}
      MAP_LAYERS: {note: "The datasets to draw."}
      TERRAIN_LAYER: {note: "A DEM or mesh that gives heights to features that have none."}
      MINIMUM_DISTANCE: {note: "Where along the line the chart starts, in CRS units.", role: map_units}
      MAXIMUM_DISTANCE: {note: "Where along the line it ends, in CRS units.", role: map_units}
      TOLERANCE: {role: map_units, note: "How far to either side of the line features are picked up."}
      WIDTH: {note: "Pixels.", dimension: page}
      HEIGHT: {note: "Pixels.", dimension: page}
      MINIMUM_ELEVATION: {dimension: height}
      MAXIMUM_ELEVATION: {dimension: height}
      DPI: {dimension: page}
    rules: {measures: nothing, crs: own}
    twins_differ:
      - {reason: "A picture, whose axis labels and smoothing shift with the last digit."}
    example:
      arguments: {CURVE: "LINESTRING (500000 5000300, 500600 5000300)", MAP_LAYERS: [soundings.gpkg], TOLERANCE: 300, OUTPUT: profile.png}

version: 1
entries:
  - id: grass:r.slope.aspect
    title: Curvature and derivatives of a DEM, with slope and aspect
    summary: From the 3 by 3 window around each cell of an elevation raster, writes whichever you name of profile curvature, tangential curvature, first and second derivatives, slope and aspect.
    distinguishes: The choice for curvature or several derivatives at once; for slope or aspect alone use native:slope or native:aspect.
    usage: occasional
    use_when:
      - Preparing terrain covariates for landslide or soil mapping.
      - Telling hollows that gather water from noses that shed it.
    verbs: [curvature, convex and concave slopes, profile curvature, plan curvature, terrain derivatives, gradient components]
    known_as:
      arcgis: [Curvature, Surface Parameters]
      python: [numpy.gradient, xrspatial.curvature, richdem TerrainAttribute]
      r: [spatialEco::curvature]
      other: [SAGA Slope Aspect Curvature]
    requests:
      - Calculate profile and plan curvature from the DEM
      - Where is the hillside concave and where convex?
      - Slope, aspect and curvature rasters in one go for landslide susceptibility
      - East-west and north-south gradient of a surface
      - Second derivative of elevation to find breaks of slope
      - Convexity and concavity raster from elevation for erosion modelling
    pitfalls:
      - Aspect runs anticlockwise from east unless -n is set.
      - Curvature magnifies noise; on lidar use r.param.scale with a wider window.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain]
    parameters:
      precision: {note: "Cell type: FCELL single, DCELL double, CELL whole numbers."}
      -a: {note: Keep the working grid as it is.}
      -e: {note: Give values along borders and beside gaps too.}
      -n: {note: "Give aspect as a compass bearing, with -9999 on flats."}
      zscale: {note: Metres per height unit; 0.3048 for feet., role: height_scale}
      min_slope: {note: Ground gentler than this gets no aspect., dimension: angle}
      pcurvature: {note: "Curvature down the slope, 1/m; convex is positive."}
      tcurvature: {note: "Curvature across the slope, 1/m."}
      dx: {note: Gradient along x.}
      dy: {note: Gradient along y.}
      dxx: {note: Change of dx along x.}
      dyy: {note: Change of dy along y.}
      dxy: {note: Change of dx along y.}
    rules:
      main_output: slope
      measures: planar_or_degrees
      terrain: true
    example:
      arguments: {elevation: dem.tif, slope: slope.tif, pcurvature: profile.tif, tcurvature: tangential.tif}

  - id: grass:r.param.scale
    title: Terrain shape measured over a window of any size
    summary: "Fits a quadratic surface around each cell of a DEM and writes one measure of it: slope, aspect, a curvature, or a class such as peak, ridge, pass, channel or pit."
    distinguishes: You choose the scale, where other slope and curvature tools see only 3 by 3 cells; r.geomorphon gives ten landform classes.
    usage: occasional
    use_when:
      - Measuring broad slope on lidar without the small bumps.
      - Describing the seabed at several scales for habitat mapping.
    verbs: [multiscale morphometry, broad-scale slope, plan curvature, find saddles, morphometric features]
    known_as:
      r: [MultiscaleDTM::Qfit]
      other: [LandSerf, SAGA Morphometric Features]
    requests:
      - Slope and curvature over a larger window than 3x3
      - Multi-scale terrain analysis of bathymetry
      - Locate the passes and peaks in a DEM
      - Plan curvature at hillslope scale from a 1 m DTM
      - Generalise a DEM by local quadratic fitting
    pitfalls:
      - A border half a window wide is left empty.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain]
    parameters:
      slope_tolerance: {note: "Degrees below which ground is level, for feature.", dimension: angle}
      curvature_tolerance: {note: "Curvature below which it is unbent, for feature.", dimension: other}
      size: {note: "Window width in cells, odd.", dimension: cells}
      method: {note: "profc, planc, longc, crosc, minic and maxic are curvatures; elev is smoothed height; feature is 1 planar, 2 pit, 3 channel, 4 pass, 5 ridge, 6 peak."}
      exponent: {note: 0 to 4; higher favours the cells near the centre., dimension: ratio}
      zscale: {note: Multiplier for heights., role: height_scale}
      -c: {note: Force the fit through the centre cell.}
    rules:
      measures: planar
      terrain: true
    example:
      arguments: {input: dem.tif, size: 9, method: feature, output: features.tif}

  - id: grass:r.geomorphon
    title: Classify landforms from a DEM
    summary: Looks along eight sight lines from each cell and labels it flat, peak, ridge, shoulder, spur, slope, hollow, footslope, valley or pit, coded 1 to 10.
    distinguishes: Gives named landform classes outright; the topographic position index gives a number that you must still classify.
    usage: occasional
    use_when:
      - Dividing a landscape into slope positions for soil or vegetation survey.
      - Picking out crests and valley floors for route or habitat work.
    verbs: [landform classification, geomorphons, detect ridges, valley bottoms, hilltops, slope position]
    known_as:
      arcgis: [Geomorphon Landforms]
      r: [wbt_geomorphons]
      other: [SAGA Geomorphons, Whitebox Geomorphons]
    requests:
      - Classify the terrain into ridges, slopes and valleys
      - Extracting ridgelines from a DEM
      - Identify hilltops and summits in an elevation raster
      - Map footslopes and hollows for a soil survey
      - Automatic landform map from bathymetry
      - Detect crests, spurs, pits and flats automatically from terrain data
    pitfalls:
      - The default search of 3 cells sees only the smallest forms; set it to about the width of those you want.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain]
    parameters:
      search: {note: "How far to look, in cells unless -m is set.", dimension: cells}
      skip: {note: Ignore ground nearer than this., dimension: cells}
      flat: {note: Degrees under which ground counts as level., dimension: angle}
      dist: {note: Range beyond which that angle is tightened; 0 for never., dimension: cells}
      -m: {note: "Read search, skip and dist as metres."}
      -e: {note: Apply an experimental correction of forms.}
    rules:
      measures: planar
      terrain: true
    example:
      arguments: {elevation: dem.tif, search: 10, forms: landforms.tif}

  - id: grass:r.relief
    title: Shaded relief by GRASS
    summary: Lights an elevation raster from one sun position and writes the grey shading.
    distinguishes: Defaults to a low western sun and takes heights as feet; native:hillshade is the plain choice.
    usage: specialist
    folded_into: native:hillshade
    use_when:
      - Shading a DEM whose heights are in feet.
    verbs: [shade terrain, relief in feet, low sun shading]
    requests:
      - GRASS shaded relief of a DEM
      - Hillshade with elevations in feet
      - Low western light across the terrain
    pitfalls:
      - Heights are read as feet, so zscale is 3.28 by default; multiply that to exaggerate.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain, cartography]
    parameters:
      altitude: {note: Sun height in degrees., dimension: angle}
      azimuth: {note: Sun bearing from north., dimension: angle}
      zscale: {note: "Multiplier for heights, which GRASS reads as feet; the default is true to scale for metres.", default: 3.28084, dimension: ratio}
      scale: {withheld: "QGIS always passes units, which overrides it."}
      units: {note: Which foot the heights are in.}
    rules:
      measures: planar_or_degrees
      terrain: true
    example:
      arguments: {input: dem.tif, azimuth: 315, output: relief.tif}

  - id: grass:r.relief.scaling
    title: Shaded relief by GRASS, with height units stated
    summary: Shades an elevation raster whose heights are in international or US survey feet.
    distinguishes: The same as r.relief, except that the kind of foot must be chosen.
    usage: specialist
    folded_into: native:hillshade
    use_when:
      - Shading American elevation data in survey feet.
    verbs: [survey feet hillshade, scaled relief, exaggerated shading]
    requests:
      - Shaded relief from a DEM in US survey feet
      - Hillshade where height and ground units differ
      - Exaggerated relief for heights in feet
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain, cartography]
    parameters:
      altitude: {note: Sun height in degrees., dimension: angle}
      azimuth: {note: Sun bearing from north., dimension: angle}
      zscale: {note: "Multiplier for heights, which GRASS reads as feet; the default is true to scale for metres.", default: 3.28084, dimension: ratio}
      scale: {withheld: "QGIS always passes units, which overrides it."}
      units: {note: Which foot the heights are in.}
    rules:
      measures: planar_or_degrees
      terrain: true
    example:
      arguments: {input: dem.tif, units: survey, output: relief.tif, azimuth: 315}

  - id: grass:r.contour
    title: Contour lines by GRASS, dropping tiny rings
    summary: Traces lines of equal value through a raster at an interval or at listed levels, and can omit the shortest.
    distinguishes: Can limit the range of levels and discard small loops; gdal:contour is the usual choice.
    usage: specialist
    folded_into: gdal:contour
    use_when:
      - Contouring noisy lidar without specks.
    verbs: [isolines in a range, drop small contours, listed levels]
    requests:
      - Contours without all the tiny closed loops
      - Isolines only between 110 and 140 m
      - Trace just these three levels
    facets:
      inputs: [{accepts: [raster]}]
      produces: [line]
      family: [terrain, conversion]
    parameters:
      step: {note: "Interval, in the raster's values; give this or levels.", dimension: value, sizes: value_step}
      levels: {note: "Exact values, comma-separated.", dimension: value}
      minlevel: {note: Lowest to draw., dimension: value}
      maxlevel: {note: Highest to draw., dimension: value}
      cut: {note: Omit lines of fewer vertices than this., dimension: count}
    rules:
      crs: own
      measures: nothing
    example:
      arguments: {input: dem.tif, step: 5, cut: 5, output: contours.gpkg}

  - id: grass:r.viewshed
    title: Viewshed with the angle of sight to each cell
    summary: Finds the cells of a DEM that one observer can see, giving the vertical viewing angle, a yes or no, or the height relative to the eye.
    distinguishes: Can give viewing angles and relative heights; gdal:viewshed is quicker for plain visibility.
    usage: specialist
    folded_into: gdal:viewshed
    use_when:
      - Judging how steeply a lookout sees each slope.
    verbs: [vertical viewing angle, line of sight, intervisibility]
    requests:
      - Viewing angle to everything visible from the tower
      - Binary visibility allowing for refraction
      - Height of the visible ground relative to the observer
    pitfalls:
      - Without -b, visible cells hold an angle (0 down, 90 level, 180 up) and hidden ones nodata.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [terrain]
    parameters:
      coordinates: {note: Where the observer stands., required: true}
      observer_elevation: {note: "Eye height over the ground, in height units.", dimension: height}
      target_elevation: {note: Height of what is looked for., dimension: height}
      max_distance: {note: How far to look; leave out for no limit., role: length}
      refraction_coeff: {note: "Bending of light, used with -r.", dimension: ratio}
      memory: {note: Megabytes to use., dimension: other}
      -c: {note: Allow for the Earth's curve.}
      -r: {note: Allow for refraction; needs -c.}
      -b: {note: Write 1 for seen and 0 for hidden.}
      -e: {note: Write heights relative to the observer.}
    rules:
      measures: planar
      terrain: true
      any_direction: true
    example:
      arguments: {input: dem.tif, coordinates: "500305,5000305", observer_elevation: 2, -b: true, output: seen.tif}

  - id: grass:r.horizon
    title: Horizon angle rasters for a set of directions
    summary: For every cell of a DEM finds how high the skyline stands in each of several directions, writing one raster per direction into a folder.
    distinguishes: Covers every cell; r.horizon.height lists the skyline around a single spot.
    usage: specialist
    use_when:
      - Preparing terrain shading for a solar model.
      - Deriving sky view or wind shelter.
    verbs: [skyline angle, terrain obstruction, sky view, topographic exposure]
    known_as:
      other: [Whitebox HorizonAngle]
    requests:
      - Horizon elevation angle for each pixel every 45 degrees
      - Inputs for a sky view factor from a DSM
      - How sheltered is each cell by the surrounding hills?
    pitfalls:
      - Directions run anticlockwise from east, and angles are radians unless -d is set.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [terrain]
    parameters:
      direction: {note: "First direction, in degrees.", dimension: angle}
      step: {note: Degrees between directions., required: true, dimension: angle}
      start: {note: Where the sweep begins., dimension: angle}
      end: {note: Where it ends., dimension: angle}
      bufferzone: {note: Terrain to read beyond the region on all sides., role: length}
      e_buff: {note: "The same, east only.", role: length}
      w_buff: {note: West only., role: length}
      n_buff: {note: North only., role: length}
      s_buff: {note: South only., role: length}
      maxdistance: {note: How far to look., role: length}
      distance: {note: Sampling step as a multiple of the cell size., dimension: cells}
      -d: {note: Angles in degrees.}
      -c: {note: Directions as compass bearings.}
    rules:
      measures: planar
      terrain: true
    example:
      arguments: {elevation: dem.tif, direction: 0, step: 90, -d: true, output: horizons}

  - id: grass:r.horizon.height
    title: Skyline profile around one point
    summary: Lists the angle up to the terrain's skyline in each direction from one position on a DEM.
    distinguishes: A list for one spot; r.horizon makes rasters, and a viewshed says which ground is seen.
    usage: specialist
    use_when:
      - Checking how hills shade a solar array or mask a satellite antenna.
    verbs: [horizon profile, skyline, elevation mask, far shading]
    known_as:
      arcgis: [Skyline Graph]
    requests:
      - Horizon profile for a solar panel site
      - Azimuth and elevation of the skyline from a point
      - How high do the mountains rise around this station?
    pitfalls:
      - Directions run anticlockwise from east unless -c is set.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point], optional: true}]
      produces: [table, description]
      family: [terrain]
    parameters:
      coordinates: {note: The viewpoint., required: true}
      direction: {note: "First direction, in degrees.", dimension: angle}
      step: {note: Degrees between directions., dimension: angle}
      start: {note: Where the sweep begins., dimension: angle}
      end: {note: Where it ends., dimension: angle}
      bufferzone: {note: Unused for a single point., role: length}
      e_buff: {note: Unused here., role: length}
      w_buff: {note: Unused here., role: length}
      n_buff: {note: Unused here., role: length}
      s_buff: {note: Unused here., role: length}
      maxdistance: {note: How far to look., role: length}
      distance: {note: Sampling step as a multiple of the cell size., dimension: cells}
      -d: {note: "Angles in degrees, not radians."}
      -c: {note: Directions as compass bearings.}
    rules:
      measures: planar
      terrain: true
      report:
        - {separator: ",", columns: header}
    example:
      arguments: {elevation: dem.tif, coordinates: "500305,5000305", direction: 0, step: 30, -d: true, html: skyline.html}

  - id: grass:r.surf.area
    title: True surface area of terrain
    summary: Estimates the area of a DEM's sloping surface, and reports it beside the flat area it covers.
    distinguishes: Counts the extra area that slopes add; ordinary area measures are as seen from above.
    usage: occasional
    use_when:
      - Ordering seed or liner for steep ground.
      - Expressing a reef's rugosity as surface over plan area.
    verbs: [3D area, sloped area, surface versus planimetric, draped area, rugosity ratio]
    known_as:
      arcgis: [Surface Volume, Add Surface Information]
      r: [sp::surfaceArea, terra::surfArea]
      other: [SAGA Real Surface Area]
    requests:
      - What is the real ground area of this mountainside, allowing for slope?
      - "3D surface area from a DEM"
      - Ratio of surface area to planar area
      - How much membrane is needed to cover the landfill mound?
      - Hectares of terrain rather than map area
      - Area of a hillside measured along the terrain instead of flat
    pitfalls:
      - It gives one total; clip the DEM to the plot first.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, description, table]
      family: [terrain, statistics]
    parameters:
      vscale: {note: Multiplier that brings heights to ground units., role: height_scale}
      units: {note: "Unit of the report, squared where it is a length.", default: meters}
    rules:
      measures: planar
      terrain: true
      any_direction: true
      report:
        - patterns:
            - '^Null value area.*: (?<null_area>\S+)'
            - '^Plan area used.*: (?<plan_area>\S+)'
            - '^\t(?<surface_area_low>\S+) (?<surface_area_high>\S+) (?<surface_area>\S+)'
            - '^Current region plan area: (?<region_plan_area>\S+)'
            - '^Estimated region Surface Area: (?<region_surface_area>\S+)'
    example:
      arguments: {map: dem.tif, units: hectares, html: area.html}

  - id: grass:r.volume
    title: Volume of each patch of a depth raster
    summary: Sums a depth or thickness raster within each numbered patch and multiplies by the cell area, giving a point per patch that carries the figures.
    distinguishes: One volume per patch; native:rastersurfacevolume gives one total against a base level.
    usage: specialist
    use_when:
      - Measuring several stockpiles or ponds in one survey.
    verbs: [volume per zone, stockpile volumes, storage per pond]
    requests:
      - Volume of each stockpile from a height difference raster
      - Water held in every depression
      - Cubic metres per zone from a thickness grid
    pitfalls:
      - The input must be a thickness; raw elevations give the volume down to the datum.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [point, table, number]
      family: [terrain, statistics]
    parameters:
      input: {note: "Depth or thickness, in ground units."}
      clump: {note: Integer raster of patch numbers., role: classes, whole: true}
      -f: {note: Plain layout for the logged report.}
      centroids: {note: "One point per patch, with its volume."}
    rules:
      measures: area
      same_grid: true
    example:
      arguments: {input: friction.tif, clump: districts.tif, centroids: volumes.gpkg}

  - id: grass:r.profile
    title: List raster values along a line of coordinates
    summary: Samples a raster at even steps along a path typed as coordinates, and writes distance and value as rows of text.
    distinguishes: Gives the numbers for a typed path; for a line layer, make points along it and sample the raster, or draw an elevation profile image.
    usage: occasional
    use_when:
      - Taking a valley cross-section to plot in a spreadsheet.
      - Checking the ground between two radio masts.
    verbs: [cross-section, elevation profile, distance and height table, long section, slice through a surface]
    known_as:
      arcgis: [Stack Profile]
      r: [terra::extractAlong]
      python: [skimage profile_line]
      other: [GMT grdtrack]
    requests:
      - Get the elevations every 10 m between these two coordinates
      - Export a terrain cross section as distance and height
      - Profile of pixel values along a line to text
      - River valley section for plotting in Excel
      - Temperature along a straight traverse of the raster
      - Distance versus elevation table along a transect across a DEM
    facets:
      inputs: [{accepts: [raster]}, {accepts: [line], optional: true}]
      produces: [table, number, description]
      family: [sampling, terrain]
    parameters:
      coordinates: {note: "The path as x1,y1,x2,y2 and so on, in the raster's CRS.", required: true, role: coordinate}
      resolution: {note: Step between samples; one cell when absent., role: map_units}
      null_value: {note: Text written for gaps.}
      file: {withheld: "QGIS always passes coordinates, which GRASS will not take together with a file."}
      -g: {note: Add x and y columns.}
      -c: {note: Add each sample's colour.}
    rules:
      measures: planar_or_degrees
      report:
        - separator: blanks
          columns: [{name: x, if: ["-g"]}, {name: "y", if: ["-g"]}, distance_m, value, {name: colour, if: ["-c"]}]
    twins_differ:
      - {forms: [degrees, across_180], reason: "On degrees GRASS takes shorter steps; each distance is still true."}
    example:
      arguments: {input: dem.tif, coordinates: "500005,5000405,500590,5000405", -g: true, output: section.txt}

  - id: grass:r.transect
    title: List raster values along a bearing
    summary: Samples a raster from a start position along a given bearing and length, and writes the values as text.
    distinguishes: The line is a start, bearing and length, where r.profile takes its vertices.
    usage: specialist
    folded_into: grass:r.profile
    use_when:
      - Matching a field transect walked on a compass bearing.
    verbs: [sample along an azimuth, compass transect, radial profile]
    requests:
      - Elevations for 400 m due east of this point
      - Raster values along a bearing and distance
      - Profile of a compass transect
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point, line], optional: true}]
      produces: [table, number, description]
      family: [sampling, terrain]
    parameters:
      line: {note: "x,y,bearing,length in the raster's CRS; repeat for more lines."}
      null_value: {note: Text written for gaps.}
      -g: {note: Add x and y columns.}
    rules:
      crs: own
      measures: planar
      report:
        - {separator: blanks, columns: [{name: x, if: ["-g"]}, {name: "y", if: ["-g"]}, distance_m, value]}
    twins_differ:
      - {forms: [degrees, feet, mercator, across_180, oblong], reason: "Its line is one text of positions, bearings and lengths in the raster's own units, which the sweep cannot restate."}
    example:
      arguments: {map: dem.tif, line: "500055,5000305,90,400", html: transect.html}

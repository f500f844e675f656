version: 1
entries:
  - id: grass:v.surf.rst
    title: Smooth surface from points by spline with tension
    summary: Fits a regularised spline through scattered values or contour lines and writes it as a raster, with slope, aspect and curvature from the same fit if wanted.
    distinguishes: A smooth surface without IDW's bull's eyes or a TIN's facets; it is not kriging and gives no variance.
    usage: occasional
    use_when:
      - Building a terrain or lake bed model from spot heights, soundings or contours.
      - Mapping a water table, rainfall or soil chemistry from sparse samples.
    verbs: [spline interpolation, thin plate spline, regularised spline with tension, RST, smooth DEM from points, minimum curvature]
    known_as:
      arcgis: [Spline, Topo to Raster, Radial Basis Functions]
      r: [fields Tps]
      python: [scipy RBFInterpolator]
      other: [SAGA Thin Plate Spline, GMT surface, Surfer Minimum Curvature]
    requests:
      - Make a smooth groundwater surface from the levels in my wells
      - Spline interpolation of elevation points to a DEM
      - IDW gives bull's eyes around the samples; I want something smoother
      - Bathymetry grid from echo sounder points
      - Thin plate spline of station temperatures
      - Terrain model from contour lines without terraces
      - Minimum curvature style gridding of scattered points into a smooth raster
    pitfalls:
      - Low tension overshoots beyond the measured range where data are sparse; high tension makes peaks at the points.
      - Set GRASS_REGION_CELLSIZE_PARAMETER, or cells are 100 units wide.
    facets:
      inputs: [{accepts: [point, line]}, {accepts: [raster, polygon], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [neighbourhood, far]
      family: [interpolation, terrain]
    parameters:
      zcolumn: {note: "The values; the geometry's z if omitted."}
      where: {note: "SQL condition on which samples to use.", role: sql_where}
      mask: {note: "Cells that are 0 or nodata here are left empty."}
      tension: {note: "Low behaves like a stiff plate, high like a rubber sheet.", dimension: other}
      smooth: {note: "0 passes through every sample; more lets the surface miss them.", dimension: other}
      smooth_column: {note: "Smoothing for each sample."}
      segmax: {note: "Most samples in one processing tile.", dimension: count}
      npmin: {note: "Samples used to fit a tile; raise it if seams show.", dimension: count}
      dmin: {note: "Samples closer together than this count as one.", role: length}
      dmax: {note: "Widest spacing of the samples taken along contours.", role: length}
      zscale: {note: "Factor on the values, such as 0.3048 for feet to metres.", dimension: ratio}
      theta: {note: "Direction of the grain in the data, in degrees anticlockwise from east.", dimension: angle}
      scalex: {note: "How strongly to stretch along that grain.", dimension: ratio}
      "-t": {note: "Make tension independent of sample density."}
      "-d": {note: "Write raw derivatives to the slope, aspect and curvature outputs."}
      elevation: {note: "The surface."}
      pcurvature: {note: "Curvature down the slope."}
      tcurvature: {note: "Curvature across the slope."}
      mcurvature: {note: "Average curvature."}
      deviations: {note: "The samples, with how far the surface misses each."}
      treeseg: {note: "The processing tiles."}
      overwin: {note: "The area drawn on for each tile."}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: "Cell size of the result.", role: length, required: true}
      input: {kinds: [point, line]}
    rules: {measures: planar, main_output: elevation, surface: zcolumn, amounts: [zcolumn, smooth_column]}
    example:
      arguments: {input: wells.geojson, zcolumn: height, GRASS_REGION_CELLSIZE_PARAMETER: 10 m, elevation: spline.tif}

  - id: grass:v.surf.rst.cvdev
    title: Cross-validate a spline interpolation
    summary: Leaves out each sample in turn, predicts it from the rest with the tension spline, and returns the points with their errors.
    distinguishes: Measures how good grass:v.surf.rst's settings are and makes no raster.
    usage: specialist
    use_when:
      - Choosing tension and smoothing, or quoting an RMSE for a mapped surface.
    verbs: [leave-one-out, cross-validation, interpolation error, tune tension]
    known_as:
      arcgis: [Cross Validation]
    requests:
      - How accurate is the surface interpolated from my samples?
      - Leave-one-out residuals for spline interpolation
      - Find which tension predicts the gauges best
    pitfalls:
      - It refits once for every point, so is slow on thousands.
    facets:
      inputs: [{accepts: [point]}, {accepts: [raster], optional: true}]
      produces: [point, table, number]
      cardinality: [same_as_input, fewer]
      changes: [attributes, both]
      family: [interpolation, statistics, quality]
    parameters:
      zcolumn: {note: "The values; the geometry's z if omitted."}
      where: {note: "SQL condition on which samples to use.", role: sql_where}
      mask: {note: "Limits the work to cells that are neither 0 nor nodata."}
      tension: {note: "Low behaves like a stiff plate, high like a rubber sheet.", dimension: other}
      smooth: {note: "0 passes through every sample; more lets the surface miss them.", dimension: other}
      smooth_column: {note: "Smoothing for each sample."}
      segmax: {note: "Most samples in one processing tile.", dimension: count}
      npmin: {note: "Samples used to fit a tile.", dimension: count}
      dmin: {note: "Samples closer together than this count as one; half a cell if omitted.", role: length}
      dmax: {note: "Widest spacing of the samples taken along contours.", role: length}
      zscale: {note: "Factor on the values.", dimension: ratio}
      theta: {note: "Direction of the grain in the data, in degrees anticlockwise from east.", dimension: angle}
      scalex: {note: "How strongly to stretch along that grain.", dimension: ratio}
      "-t": {note: "Make tension independent of sample density."}
      "-c": {note: "Switches cross-validation on; leave it so."}
      cvdev: {note: "The points, with their errors in flt1."}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: "Cell size of the surface being tested.", role: length}
      input: {kinds: [point, line]}
    rules: {measures: planar, main_output: cvdev, surface: zcolumn, amounts: [zcolumn, smooth_column]}
    example:
      arguments: {input: wells.geojson, zcolumn: height, GRASS_REGION_CELLSIZE_PARAMETER: 10 m, cvdev: errors.gpkg}

  - id: grass:v.surf.bspline
    title: Fit a B-spline surface to dense, noisy points
    summary: Fits a least-squares spline on a regular lattice of knots, and writes it as a raster or reads it off at other points.
    distinguishes: Averages out noise in very many points, such as lidar; for sparse samples grass:v.surf.rst does better.
    usage: specialist
    use_when:
      - Gridding ground returns or multibeam soundings into a smooth model.
    verbs: [B-spline, bicubic spline fit, least squares surface, Tikhonov regularisation]
    known_as:
      python: [scipy LSQBivariateSpline]
      r: [MBA mba.surf]
      other: [SAGA Multilevel B-Spline]
    requests:
      - Smooth DTM from a mass of noisy ground points
      - Bicubic B-spline interpolation to a grid
      - Estimate spline heights at a second set of locations
    pitfalls:
      - Steps smaller than the point spacing make the surface sag towards the mean between points.
      - Name raster_output, or sparse_input with output, but not both.
    facets:
      inputs: [{accepts: [point]}, {accepts: [point, polygon, raster], optional: true}]
      produces: [raster, point]
      cardinality: [same_as_input, fewer, more]
      changes: [attributes, both]
      grid: [new, same]
      reach: [neighbourhood, far]
      family: [interpolation, terrain]
    parameters:
      column: {note: "The values; the geometry's z if omitted."}
      sparse_input: {note: "Places at which to read the surface."}
      ew_step: {note: "Knot spacing along x; about twice the point spacing.", role: length, required: true}
      ns_step: {note: "Knot spacing along y.", role: length, required: true}
      method: {note: "bicubic is smoother and slower."}
      lambda_i: {note: "Larger values flatten the surface more.", dimension: ratio}
      solver: {note: "cholesky is direct; cg iterates."}
      maxit: {note: "Cap on rounds for cg.", dimension: count}
      error: {note: "Residual at which cg stops.", dimension: other}
      memory: {note: "Megabytes of cache.", dimension: other}
      output: {note: "The places of sparse_input with fitted heights."}
      raster_output: {note: "The surface."}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: "Cell size of the result; 100 if omitted.", role: length}
    rules: {measures: planar, main_output: raster_output, surface: column, amounts: [column]}
    example:
      arguments: {input: wells.geojson, column: height, ew_step: 150 m, ns_step: 150 m, GRASS_REGION_CELLSIZE_PARAMETER: 10 m, raster_output: bspline.tif}

  - id: grass:v.surf.idw
    title: Inverse distance surface from the nearest few points
    summary: Fills a raster with distance-weighted averages of a set number of the closest samples.
    distinguishes: Uses only the nearest samples for each cell, so stays quick on large sets.
    usage: specialist
    folded_into: qgis:idwinterpolation
    use_when:
      - Gridding tens of thousands of yield monitor readings.
    verbs: [IDW with n neighbours, local inverse distance, fast IDW]
    requests:
      - IDW using the 12 closest samples only
      - Inverse distance weighting is too slow on my many points
      - Interpolate soil tests to a grid in GRASS
    facets:
      inputs: [{accepts: [point]}, {accepts: [polygon, raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [neighbourhood, far]
      family: [interpolation]
    parameters:
      npoints: {note: "Samples averaged for each cell.", dimension: count}
      power: {note: "Exponent on distance; higher makes the result more local.", dimension: ratio}
      column: {note: "The values."}
      "-n": {note: "Search every sample. Off is faster, but drops those on or beyond the edge of the grid.", default: true}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: "Cell size of the result.", role: length, required: true}
    rules: {measures: planar, amounts: [column]}
    example:
      arguments: {input: wells.geojson, column: depth, GRASS_REGION_CELLSIZE_PARAMETER: 10 m, output: idw.tif}

  - id: grass:v.kernel.rast
    title: Kernel density raster with a Gaussian option
    summary: Turns points into a raster of density, with a choice of seven kernels and an optional search for the bandwidth.
    distinguishes: Has Gaussian and cosine kernels, but cannot weight the points.
    usage: specialist
    folded_into: qgis:heatmapkerneldensityestimation
    use_when:
      - Estimating how intensely an animal uses its range from telemetry fixes.
    verbs: [Gaussian KDE, optimal bandwidth, point intensity]
    requests:
      - Gaussian kernel density of GPS fixes
      - Density surface with an automatically chosen bandwidth
      - KDE of incidents in GRASS
    facets:
      inputs: [{accepts: [point]}, {accepts: [polygon, raster], optional: true}]
      produces: [raster, map]
      grid: [new, same]
      reach: [neighbourhood, far]
      family: [interpolation, statistics]
    parameters:
      radius: {note: "Bandwidth.", role: length, required: true}
      dsize: {note: "Positional error to allow for.", role: length}
      segmax: {note: "Has no effect on a raster.", dimension: other}
      distmax: {note: "Has no effect on a raster.", dimension: other}
      multiplier: {note: "Factor on the densities, which are otherwise tiny.", dimension: ratio}
      node: {note: "Leave at none."}
      kernel: {note: "How weight falls with distance."}
      "-o": {note: "Search for a bandwidth, up to radius."}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: "Cell size of the result.", role: length, required: true}
    rules: {measures: planar}
    example:
      arguments: {input: wells.geojson, radius: 120 m, multiplier: 10000, GRASS_REGION_CELLSIZE_PARAMETER: 10 m, output: density.tif}

  - id: grass:v.neighbors
    title: Count or summarise the points around each cell
    summary: Makes a raster in which each cell holds the number of points within a circle around it, or a statistic of their values.
    distinguishes: A plain moving circle in which all points weigh the same; a heatmap fades them with distance.
    usage: specialist
    use_when:
      - Mapping how many shops lie within a short walk of anywhere, or how many species were recorded nearby.
    verbs: [point statistics, points within a radius of each cell, moving window over points, local variety]
    known_as:
      arcgis: [Point Statistics, Point Density]
    requests:
      - Raster of the number of wells within 500 m of every cell
      - Median sale price in a moving circle, as a grid
      - Focal statistics on point data without rasterising first
    pitfalls:
      - size is the diameter, not the radius, and cells with no point in reach are nodata.
    facets:
      inputs: [{accepts: [point]}, {accepts: [polygon, raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [neighbourhood, far]
      family: [statistics, interpolation]
    parameters:
      method: {note: "The statistic; diversity counts distinct values."}
      points_column: {note: "The values, for anything but count."}
      size: {note: "Width of the circle.", role: length, required: true}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: "Cell size of the result.", role: length, required: true}
    rules: {measures: planar}
    example:
      arguments: {input: wells.geojson, method: count, size: 200 m, GRASS_REGION_CELLSIZE_PARAMETER: 10 m, output: nearby.tif}

  - id: grass:v.to.rast
    title: Rasterise by attribute, height or line direction
    summary: Burns features into a new raster, with cell values from a column, a constant, the row number, z or the direction of each line.
    distinguishes: Can burn a line's direction and attach labels to classes.
    usage: specialist
    folded_into: gdal:rasterize
    use_when:
      - Making a grid of ditch directions for a flow model.
    verbs: [vector to raster, burn line direction, rasterise with labels]
    requests:
      - Raster holding the direction of each stream line
      - Convert polygons to a grid with category labels
      - Rasterise only the features matching a condition in GRASS
    facets:
      inputs: [{accepts: [vector]}, {accepts: [raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [conversion]
    parameters:
      type: {note: "Kinds of element to burn."}
      where: {note: "SQL condition on what to burn.", role: sql_where}
      use: {note: "attr takes attribute_column, cat the row number, val the constant, z the height, dir a line's angle in degrees anticlockwise from east."}
      attribute_column: {note: "The numbers to burn."}
      rgb_column: {note: "Colours, written like 255:128:0."}
      label_column: {note: "Names for the classes."}
      value: {note: "The constant.", dimension: value}
      memory: {note: "Megabytes of cache.", dimension: other}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: "Cell size of the result.", role: map_units, required: true}
    rules: {measures: nothing}
    example:
      arguments: {input: parcels.geojson, use: attr, attribute_column: value, GRASS_REGION_CELLSIZE_PARAMETER: 10, output: values.tif}

  - id: grass:v.outlier
    title: Remove height spikes from 3D points
    summary: Fits a smooth surface through points with z and separates those lying too far above or below it from the rest.
    distinguishes: Judges each height against its surroundings, not against fixed limits; takes vector points, not LAS files.
    usage: specialist
    use_when:
      - Clearing false echoes from soundings, or birds and low noise from laser points, before gridding.
    verbs: [despike, remove outliers, filter noise points, find blunders]
    known_as:
      arcgis: [Locate Outliers]
      pdal: [filters.outlier]
    requests:
      - Throw out soundings that differ wildly from their neighbours
      - Detecting elevation outliers in a point shapefile
      - Find bad heights in the GPS survey
    pitfalls:
      - Heights must be in the geometry, not in a column.
    facets:
      inputs: [{accepts: [point]}]
      produces: [point]
      cardinality: [fewer, same_as_input]
      changes: [neither, attributes]
      family: [quality, pointcloud, selection]
    parameters:
      ew_step: {note: "Knot spacing of the surface along x; a few times the point spacing.", role: length}
      ns_step: {note: "Knot spacing along y.", role: length}
      lambda: {note: "Larger values stiffen the surface.", dimension: ratio}
      threshold: {note: "Greatest accepted gap from the surface, in height units.", required: true, dimension: height}
      filter: {note: "Reject points above the surface (positive), below it (negative) or both."}
      "-e": {note: "Only log the point spacing, and write nothing."}
      outlier: {note: "The rejected points; GRASS needs this named too.", required: true}
    rules: {measures: planar}
    example:
      before:
        - {operation: "native:setzfromraster", arguments: {INPUT: wells.geojson, RASTER: dem.tif, OUTPUT: wells_z.gpkg}}
      arguments: {input: wells_z.gpkg, ew_step: 200 m, ns_step: 200 m, threshold: 4, output: kept.gpkg, outlier: spikes.gpkg}
    unverified: GRASS 8.4 leaves its result without topology, so QGIS 3.44 fails to export it.

  - id: grass:v.decimate
    title: Thin a dense set of vector points
    summary: Keeps a subset of points, by taking every nth one or by allowing only so many in each cell of a grid.
    distinguishes: For ordinary point features, systematically; the PDAL thinning algorithms take LAS files, and random extract picks by chance.
    usage: occasional
    use_when:
      - Cutting down a GPS log or sonar survey that has far more points than needed.
      - Reducing sampling bias in species records to one a grid square.
    verbs: [thin points, keep every nth point, one point per grid cell, decimate, spatial thinning, rarefy]
    known_as:
      arcgis: [Reduce Point Density]
      r: [gridSample, spThin]
    requests:
      - Keep only every tenth point of the GPS track
      - Thinning a dense point shapefile to one point per grid cell
      - Reduce clustered occurrence records before modelling
      - Too many soundings to work with; subsample them evenly
      - Drop every second point
      - Cut down an overly dense point layer by skipping points regularly
    pitfalls:
      - QGIS declares the input as lines, but only points are read.
      - The cells for -g are 100 m wide, and QGIS offers no way to change that.
    facets:
      inputs: [{accepts: [point]}]
      produces: [point]
      cardinality: [fewer]
      changes: [neither, attributes]
      family: [sampling, selection, pointcloud]
    parameters:
      zrange: {note: "Lowest and highest z to keep.", dimension: height}
      cats: {note: "Row numbers to consider."}
      skip: {note: "Drop one point in this many.", dimension: count}
      preserve: {note: "Keep one point in this many.", dimension: count}
      offset: {note: "Points to pass over at the start.", dimension: count}
      limit: {note: "Stop after this many.", dimension: count}
      zdiff: {note: "With -z, heights closer than this count as repeats.", dimension: height}
      cell_limit: {note: "With -g, the most points a cell keeps.", dimension: count}
      "-g": {note: "Thin cell by cell."}
      "-f": {note: "With -g, keep just the first point of a cell."}
      "-c": {note: "With -g, keep one point of each category in a cell."}
      "-z": {note: "With -g, compare heights too."}
      "-x": {note: "Drop the row numbers; leave off, or nothing is exported."}
      "-b": {note: "Skip rebuilding topology; leave off."}
      input: {kinds: [point]}
    rules: {measures: planar}
    example:
      arguments: {input: soundings.gpkg, preserve: 3, output: thinned.gpkg}
    unverified: GRASS 8.4 leaves its result without topology, so QGIS 3.44 fails to export it. native:randomextract thins points too.

  - id: grass:v.lidar.edgedetection
    title: Mark the edges of objects in lidar points
    summary: Labels last-return 3D points as edge, terrain or unknown from sudden changes of height. It is the first of GRASS's three ground filtering steps.
    distinguishes: Step one, before grass:v.lidar.growing; works on vector points, not LAS files.
    usage: specialist
    use_when:
      - Starting to tell roofs and trees from ground in an unclassified laser survey.
    verbs: [detect object edges, height jumps, first filtering step]
    requests:
      - Flag laser points along the rims of buildings
      - Edge detection on last returns
      - Begin GRASS's lidar ground filter
    pitfalls:
      - The next step needs a helper table that is lost when this run ends.
    facets:
      inputs: [{accepts: [point]}]
      produces: [point]
      cardinality: [same_as_input, fewer]
      changes: [attributes]
      family: [pointcloud]
    parameters:
      ew_step: {note: "Knot spacing along x; about four times the point spacing.", role: length}
      ns_step: {note: "Knot spacing along y.", role: length}
      lambda_g: {note: "Stiffness of the surface used for steepness.", dimension: ratio}
      tgh: {note: "A rise above this makes an edge outright.", dimension: height}
      tgl: {note: "A rise above this makes an edge if its neighbours agree.", dimension: height}
      theta_g: {note: "Radians within which neighbours' slopes agree.", dimension: angle}
      lambda_r: {note: "Stiffness of the surface that points are compared with.", dimension: ratio}
      "-e": {note: "Only log the point spacing, and write nothing."}
    rules: {measures: planar}
    example:
      arguments: {input: soundings.gpkg, ew_step: 100 m, ns_step: 100 m, output: edges.gpkg}
    unverified: GRASS 8.4 leaves its result without topology, so QGIS 3.44 fails to export it.

  - id: grass:v.lidar.growing
    title: Fill in lidar objects from their edges
    summary: Grows the detected edges into whole objects, and labels points as terrain or object with a single or a double echo. It is the second of GRASS's three ground filtering steps.
    distinguishes: Step two, between grass:v.lidar.edgedetection and grass:v.lidar.correction.
    usage: specialist
    use_when:
      - Labelling roof interiors once their rims are found.
    verbs: [region growing, fill building interiors, second filtering step]
    requests:
      - Grow lidar edges into buildings
      - Label the points enclosed by detected edges as objects
      - Compare first and last pulses after edge detection
    facets:
      inputs: [{accepts: [point]}, {accepts: [point]}]
      produces: [point]
      cardinality: [same_as_input, fewer]
      changes: [attributes]
      family: [pointcloud]
    parameters:
      input: {note: "The result of edge detection."}
      first: {note: "The first returns, as 3D points."}
      tj: {note: "Share of edge points that makes a cell an object.", dimension: ratio}
      td: {note: "Height between first and last return that counts as a double echo.", dimension: height}
    rules: {measures: planar}
    unverified: It needs a helper table that edge detection leaves in the GRASS database, and QGIS does not carry that between runs.

  - id: grass:v.lidar.correction
    title: Refine lidar ground and object labels
    summary: Compares labelled points with a surface through the terrain ones, relabels those that disagree, and returns the bare-earth points separately. It is the last of GRASS's three ground filtering steps.
    distinguishes: Step three, after grass:v.lidar.growing; for a surface model raster use native:dtmslopebasedfilter.
    usage: specialist
    use_when:
      - Getting bare-earth points out of GRASS's lidar filter.
    verbs: [correct ground classification, bare earth points, final filtering step]
    requests:
      - Fix points wrongly labelled as ground after region growing
      - Keep just the terrain returns from the GRASS filter
      - Last pass of lidar ground classification
    facets:
      inputs: [{accepts: [point]}]
      produces: [point]
      cardinality: [same_as_input, fewer]
      changes: [attributes, neither]
      family: [pointcloud]
    parameters:
      input: {note: "The result of region growing."}
      ew_step: {note: "Knot spacing of the ground surface along x.", role: length}
      ns_step: {note: "Knot spacing along y.", role: length}
      lambda_c: {note: "Stiffness of the ground surface.", dimension: ratio}
      tch: {note: "Terrain points farther than this height from the surface become objects.", dimension: height}
      tcl: {note: "Object points within this height of the surface become terrain.", dimension: height}
      "-e": {note: "Only log the point spacing, and write nothing."}
      terrain: {note: "The ground points alone."}
    rules: {measures: planar}
    unverified: Its input comes from grass:v.lidar.growing, which cannot be run through QGIS.

version: 1
entries:
  - id: native:alignsingleraster
    title: Align a raster to the grid of another
    summary: Resamples a raster onto the CRS, cell size and pixel origin of a reference raster, so that their pixels coincide.
    distinguishes: Copies the grid from a template raster; warp is for when you state the CRS or resolution yourself, and neither moves misplaced imagery.
    usage: everyday
    use_when:
      - Giving climate, soil and terrain predictors one grid for a species distribution or machine learning model.
      - Lining up two elevation surveys or satellite dates before comparing them pixel by pixel.
      - Bringing population counts onto a hazard grid while keeping their totals about right.
    verbs: [align rasters, snap to grid, match resolution and extent, resample to another raster, same cell size, common grid, make pixels line up, use as template, harmonise grids]
    known_as:
      arcgis: [Snap Raster, Resample]
      postgis: [ST_Resample, ST_SnapToGrid]
      r: [terra resample, terra project with template, projectRaster, st_warp, compareRaster error, extend]
      python: [rioxarray reproject_match, xarray interp_like, rio warp --like]
      gdal: [gdalwarp -te -tr -tap]
      other: [SAGA Resampling, Align Rasters, SNAP Collocation, CDO remapbil]
    requests:
      - Make the rainfall raster match the DEM's grid exactly
      - MaxEnt needs all my environmental grids with identical extent and cell size
      - Bring the 30 m land cover onto the 10 m Sentinel pixels
      - Put both surveys on the same cells before I subtract them
      - Regrid population counts to the model's raster
      - Resampling one raster to the resolution of another
      - Pixels of two GeoTIFFs are offset by half a cell and don't line up
      - Rasters have different numbers of rows and columns, extents do not match error
      - Snap raster equivalent outside ArcGIS
      - Same projection, origin and pixel size as a reference image
      - Cannot stack rasters because extent, resolution or origin differ
      - Arrays from two GeoTIFFs have mismatched shapes and will not broadcast
      - Pad a smaller raster out to the dimensions of a larger one
      - Make all predictor layers share one master grid cell for cell
      - Warp a coarse climate layer onto exactly the cells of my DEM
      - Clipped rasters differ by one row or column and need identical dimensions
    pitfalls:
      - The result covers the input's ground, not the reference's; give the reference as EXTENT too when rows and columns must match.
      - Nearest neighbour, the default, suits classes; choose bilinear or average for measurements.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], many: true}, {accepts: [polygon], optional: true}]
      produces: [raster]
      grid: [new]
      reach: [cell, neighbourhood]
      family: [crs, conversion, imagery, interpolation]
    parameters:
      REFERENCE_LAYER: {note: "The raster whose grid is copied.", role: grid}
      RESAMPLING_METHOD: {role: resampling}
      RESCALE: {note: "Multiply values by the change in pixel area, for amounts per pixel such as head counts."}
      CRS: {note: Use this in place of the reference's CRS., of: REFERENCE_LAYER}
      CELL_SIZE_X: {role: map_units, note: "Pixel width to use in place of the reference's.", sizes: cell}
      CELL_SIZE_Y: {role: map_units, note: "Pixel height to use in place of the reference's.", sizes: cell}
      GRID_OFFSET_X: {role: map_units, note: "Eastward shift of the grid lines from multiples of the pixel width."}
      GRID_OFFSET_Y: {role: map_units, note: "Northward shift of the grid lines from multiples of the pixel height."}
      EXTENT: {note: "Trim the result to this rectangle."}
    rules: {measures: nothing, crs: own, sets_crs: CRS, keeps_values: true, overlap: [INPUT, REFERENCE_LAYER], all_bands: true}
    example:
      arguments: {INPUT: pan.tif, REFERENCE_LAYER: dem.tif, RESAMPLING_METHOD: Average, OUTPUT: aligned.tif}

  - id: native:alignrasters
    title: Align a batch of rasters to one reference
    summary: Puts several rasters on the grid of a reference in one go, cropped to the ground that they share, each to its own file.
    distinguishes: The many-file form of aligning; running the single form once for each raster, with one extent, does the same.
    usage: specialist
    use_when:
      - Preparing a whole folder of covariates for stacking.
    verbs: [batch align, co-register grids, crop to common extent]
    requests:
      - Align multiple rasters to the same extent and resolution
      - Get twenty predictor grids onto one template at once
      - Batch resample GeoTIFFs so they can be stacked
    folded_into: native:alignsingleraster
    withheld: {reason: "The files that it writes are named inside its list of inputs, where they cannot be guarded as outputs.", use_instead: [native:alignsingleraster]}
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [new]
      reach: [cell, neighbourhood]
      family: [crs, conversion, imagery]

  - id: native:createconstantrasterlayer
    title: Make a blank raster filled with one value
    summary: Creates a new raster over an extent, at a pixel size of your choice, with the same number in every pixel.
    distinguishes: Builds a grid from nothing; to burn shapes into a grid rasterise them, and for square polygons create a vector grid.
    usage: occasional
    use_when:
      - Setting up a template grid or a background of zeros for a model domain.
      - Standing in a flat water level, uniform cost or fixed threshold where a raster is demanded.
    verbs: [constant raster, empty raster, blank grid, template raster, all zeros, all ones, flat plane]
    known_as:
      arcgis: [Create Constant Raster, Create Raster Dataset]
      postgis: [ST_MakeEmptyRaster, ST_AddBand]
      r: [terra rast with vals, terra init]
      python: [numpy.full, numpy.zeros]
      gdal: [gdal_create -burn]
      earthengine: [ee.Image.constant]
    requests:
      - Create a raster of zeros covering the study area at 30 m
      - Making an empty GeoTIFF with given extent and cell size
      - A level surface at 105 m to stand for the water table
      - Uniform friction grid in which every cell is 1
      - Blank base raster to burn features into later
      - Need a template grid of ones with a chosen resolution
    facets:
      inputs: [{accepts: [raster, vector], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [conversion, sampling]
    parameters:
      TARGET_CRS: {required: true}
      PIXEL_SIZE: {role: map_units, required: true}
      NUMBER: {note: "What every pixel holds.", dimension: value}
      OUTPUT_TYPE: {note: "Cell type; the run stops if the number does not fit it.", role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, sets_crs: TARGET_CRS}
    example:
      arguments: {EXTENT: dem.tif, TARGET_CRS: "EPSG:32633", PIXEL_SIZE: 10, NUMBER: 120, OUTPUT: level.tif}

  - id: native:createrandomuniformrasterlayer
    title: Random raster with evenly likely values
    summary: Creates a raster whose pixels are drawn independently between a lower and an upper limit, all values being equally likely.
    distinguishes: The plain random grid; the normal form clusters about a mean, and GRASS's random surface is spatially correlated.
    usage: occasional
    use_when:
      - Making dummy data to test a workflow or teach with.
      - Drawing a chance per pixel for a stochastic simulation or a random split of cells.
    verbs: [random raster, uniform noise, random numbers per pixel, dummy grid, random integers]
    known_as:
      arcgis: [Create Random Raster]
      r: [runif with terra init]
      python: [numpy.random.uniform, numpy.random.randint]
      earthengine: [ee.Image.random]
    requests:
      - Generate a raster of random values between 0 and 1
      - Creating a test GeoTIFF filled with random numbers
      - Random integer classes 1 to 5 as a null landscape
      - A random draw for each cell to compare with a probability map
      - Synthetic grid for a classroom exercise
    pitfalls:
      - There is no seed, so no two runs agree.
    facets:
      inputs: [{accepts: [raster, vector], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [sampling, statistics]
    parameters:
      TARGET_CRS: {required: true}
      PIXEL_SIZE: {role: map_units, required: true}
      OUTPUT_TYPE: {note: "An integer type gives whole numbers."}
      LOWER_BOUND: {default: 0, note: "Smallest value that can be drawn.", dimension: value}
      UPPER_BOUND: {default: 1, note: "Largest value that can be drawn. Equal limits mean the whole range of the cell type.", dimension: value}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, sets_crs: TARGET_CRS, random: true}
    example:
      arguments: {EXTENT: dem.tif, TARGET_CRS: "EPSG:32633", PIXEL_SIZE: 10, LOWER_BOUND: 0, UPPER_BOUND: 1, OUTPUT: random.tif}

  - id: native:createrandomnormalrasterlayer
    title: Random raster of Gaussian noise
    summary: Creates a raster of independent draws from a bell curve with the mean and standard deviation that you give.
    distinguishes: Values gather symmetrically about a mean, unlike the uniform form; neighbouring pixels are unrelated.
    usage: specialist
    use_when:
      - Simulating vertical error in a DEM, or sensor noise, for a Monte Carlo uncertainty study.
    verbs: [gaussian noise, white noise, normal random field, simulated error]
    known_as:
      arcgis: [Create Normal Raster]
      r: [rnorm]
      python: [numpy.random.normal]
    requests:
      - Error surface with mean 0 and standard deviation 0.15 m to add to the DEM
      - Raster of normally distributed random numbers
      - Gaussian noise grid for a sensitivity test
    pitfalls:
      - There is no seed, so no two runs agree.
    facets:
      inputs: [{accepts: [raster, vector], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [sampling, statistics]
    parameters:
      TARGET_CRS: {required: true}
      PIXEL_SIZE: {role: map_units, required: true}
      STDDEV: {note: "Standard deviation of the draws.", dimension: value}
      CREATION_OPTIONS: {role: creation_options}
      MEAN: {dimension: value}
    rules: {measures: nothing, sets_crs: TARGET_CRS, random: true}
    example:
      arguments: {EXTENT: dem.tif, TARGET_CRS: "EPSG:32633", PIXEL_SIZE: 10, MEAN: 0, STDDEV: 0.15, OUTPUT: noise.tif}

  - id: native:createrandombinomialrasterlayer
    title: Random raster of successes in a set number of trials
    summary: Creates a raster in which each pixel is a binomial draw, the number of successes out of N tries.
    distinguishes: Counts have a ceiling of N, unlike Poisson counts; one trial gives a random 0/1 mask.
    usage: specialist
    use_when:
      - Simulating presence and absence, or detections over repeated survey visits.
    verbs: [binomial draws, Bernoulli grid, coin toss per pixel, random binary mask]
    known_as:
      r: [rbinom]
      python: [numpy.random.binomial]
    requests:
      - Random 0/1 raster in which about 30% of cells are 1
      - Simulate how many of ten seedlings survive in each cell
      - Binomially distributed test grid
    pitfalls:
      - There is no seed, so no two runs agree.
    facets:
      inputs: [{accepts: [raster, vector], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [sampling, statistics]
    parameters:
      TARGET_CRS: {required: true}
      PIXEL_SIZE: {role: map_units, required: true}
      "N": {note: "Trials for each pixel.", dimension: count}
      PROBABILITY: {note: "Chance of success in one trial, 0 to 1.", dimension: ratio}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, sets_crs: TARGET_CRS, random: true}
    example:
      arguments: {EXTENT: dem.tif, TARGET_CRS: "EPSG:32633", PIXEL_SIZE: 10, "N": 10, PROBABILITY: 0.3, OUTPUT: successes.tif}

  - id: native:createrandompoissonrasterlayer
    title: Random raster of Poisson event counts
    summary: Creates a raster of whole numbers, as if events fell independently at one average rate per pixel.
    distinguishes: Counts whose variance equals their mean; the negative binomial form is more clumped.
    usage: specialist
    use_when:
      - Building a chance-only baseline for counts of cases, strikes or trees per cell.
    verbs: [Poisson draws, simulated counts, complete spatial randomness grid]
    known_as:
      r: [rpois]
      python: [numpy.random.poisson]
    requests:
      - Simulate incident counts averaging 3 per cell
      - Poisson distributed random raster
      - Null model grid of lightning strikes per pixel
    pitfalls:
      - There is no seed, so no two runs agree.
    facets:
      inputs: [{accepts: [raster, vector], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [sampling, statistics]
    parameters:
      TARGET_CRS: {required: true}
      PIXEL_SIZE: {role: map_units, required: true}
      MEAN: {note: "Expected events in one pixel.", dimension: value}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, sets_crs: TARGET_CRS, random: true}
    example:
      arguments: {EXTENT: dem.tif, TARGET_CRS: "EPSG:32633", PIXEL_SIZE: 10, MEAN: 3, OUTPUT: events.tif}

  - id: native:createrandomnegativebinomialrasterlayer
    title: Random raster of overdispersed counts
    summary: Creates a raster of negative binomial draws, the failures met before a set number of successes.
    distinguishes: Counts that vary more than Poisson ones; with one success it is the geometric form.
    usage: specialist
    use_when:
      - Faking patchy abundance data, such as parasites or weeds per quadrat, to test a model.
    verbs: [negative binomial draws, overdispersion, Pascal distribution]
    known_as:
      r: [rnbinom]
      python: [numpy.random.negative_binomial]
    requests:
      - Simulate overdispersed animal counts on a grid
      - Negative binomial random raster
      - Synthetic count cells with variance above the mean
    pitfalls:
      - There is no seed, so no two runs agree.
    facets:
      inputs: [{accepts: [raster, vector], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [sampling, statistics]
    parameters:
      TARGET_CRS: {required: true}
      PIXEL_SIZE: {role: map_units, required: true}
      K_PARAMETER: {note: "Successes to wait for.", dimension: count}
      PROBABILITY: {note: "Chance of success in one trial, 0 to 1.", dimension: ratio}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, sets_crs: TARGET_CRS, random: true}
    example:
      arguments: {EXTENT: dem.tif, TARGET_CRS: "EPSG:32633", PIXEL_SIZE: 10, K_PARAMETER: 3, PROBABILITY: 0.4, OUTPUT: counts.tif}

  - id: native:createrandomgeometricrasterlayer
    title: Random raster of tries before a first success
    summary: Creates a raster of geometric draws, the whole number of failures that come before one success.
    distinguishes: Waiting counted in whole steps; the exponential form is its continuous counterpart. It has nothing to do with shapes.
    usage: specialist
    use_when:
      - Simulating the years that each cell goes without a fire, given a yearly chance.
    verbs: [geometric distribution draws, discrete waiting time, failures before success]
    known_as:
      r: [rgeom]
      python: [numpy.random.geometric]
    requests:
      - Random number of years until the first flood in each cell
      - Raster drawn from a geometric distribution
      - Simulate missed visits before a species is first detected
    pitfalls:
      - There is no seed, so no two runs agree.
    facets:
      inputs: [{accepts: [raster, vector], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [sampling, statistics]
    parameters:
      TARGET_CRS: {required: true}
      PIXEL_SIZE: {role: map_units, required: true}
      PROBABILITY: {note: "Chance of success at each try, 0 to 1.", dimension: ratio}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, sets_crs: TARGET_CRS, random: true}
    example:
      arguments: {EXTENT: dem.tif, TARGET_CRS: "EPSG:32633", PIXEL_SIZE: 10, PROBABILITY: 0.2, OUTPUT: tries.tif}

  - id: native:createrandomexponentialrasterlayer
    title: Random raster of exponential waiting times
    summary: Creates a raster of positive draws from an exponential distribution, mostly small with a few large.
    distinguishes: Continuous waits set by a single rate; the gamma form adds control of the shape.
    usage: specialist
    use_when:
      - Simulating time to failure or to the next disturbance in every cell.
    verbs: [exponential distribution draws, time between events, random lifetimes]
    known_as:
      r: [rexp]
      python: [numpy.random.exponential]
    requests:
      - Exponentially distributed random raster with a given rate
      - Simulate the time to the next event per pixel
      - Random stand ages for a landscape with a constant fire hazard
    pitfalls:
      - There is no seed, so no two runs agree.
    facets:
      inputs: [{accepts: [raster, vector], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [sampling, statistics]
    parameters:
      TARGET_CRS: {required: true}
      PIXEL_SIZE: {role: map_units, required: true}
      LAMBDA: {note: "The rate; draws average 1 divided by it.", dimension: other}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, sets_crs: TARGET_CRS, random: true}
    example:
      arguments: {EXTENT: dem.tif, TARGET_CRS: "EPSG:32633", PIXEL_SIZE: 10, LAMBDA: 0.5, OUTPUT: waits.tif}

  - id: native:createrandomgammarasterlayer
    title: Random raster of skewed positive amounts
    summary: Creates a raster of draws from a gamma distribution with a chosen shape and scale.
    distinguishes: Never negative and right-skewed, unlike Gaussian noise; a shape of 1 is the exponential form.
    usage: specialist
    use_when:
      - Generating synthetic rainfall depths, or speckle for a radar simulation.
    verbs: [gamma distribution draws, skewed noise, synthetic amounts]
    known_as:
      r: [rgamma]
      python: [numpy.random.gamma]
    requests:
      - Random raster following a gamma distribution
      - Simulated wet-day rainfall amounts for each cell
      - Multiplicative speckle grid from shape and scale parameters
    pitfalls:
      - There is no seed, so no two runs agree.
    facets:
      inputs: [{accepts: [raster, vector], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [sampling, statistics]
    parameters:
      TARGET_CRS: {required: true}
      PIXEL_SIZE: {role: map_units, required: true}
      ALPHA: {note: "Shape; less is more skewed.", dimension: other}
      BETA: {note: "Scale; draws average ALPHA times BETA.", dimension: other}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, sets_crs: TARGET_CRS, random: true}
    example:
      arguments: {EXTENT: dem.tif, TARGET_CRS: "EPSG:32633", PIXEL_SIZE: 10, ALPHA: 2, BETA: 3, OUTPUT: amounts.tif}

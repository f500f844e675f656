version: 1
entries:
  - id: native:rastercalc
    title: Calculate a new raster from a formula
    summary: Evaluates arithmetic, comparisons and if-then conditions on every pixel of one or more rasters or bands, giving a single floating-point raster.
    distinguishes: Any per-pixel formula you can write; for one statistic over many rasters use cell statistics, and for a long list of value ranges, reclassify.
    usage: everyday
    use_when:
      - Deriving NDVI, NDWI, NBR or another band ratio from Sentinel-2, Landsat or drone imagery.
      - Subtracting one surface from another for canopy height, building height, flood depth, erosion or change between dates.
      - Scoring site suitability or hazard as a weighted sum of criteria grids, or multiplying the factors of a soil loss equation.
      - Thresholding a grid into a yes/no mask, blanking pixels by a condition or converting its units.
    verbs: [map algebra, band math, subtract rasters, difference, multiply, divide, add a constant, threshold, conditional, weighted overlay, binary mask, spectral index, replace pixel values, convert units, dNBR, NDWI, NDBI, band ratio, DEM of difference, nDSM]
    known_as:
      arcgis: [Raster Calculator, Con, Set Null, Minus, Times, Plus, Divide, Weighted Sum, Weighted Overlay, Band Arithmetic, arcpy.sa.Con, SetNull, Extract by Attributes, Map Algebra]
      postgis: [ST_MapAlgebra]
      r: [terra lapp, terra ifel, raster calc, raster overlay, clamp]
      python: [numpy.where, xarray.where, rio calc]
      gdal: [gdal_calc.py, gdal raster calc]
      earthengine: [Image.expression, normalizedDifference, Image.subtract, Image.where, updateMask, Image.gt, Image.multiply, selfMask]
      other: [SAGA Grid Calculator, ENVI Band Math, SNAP Band Maths, OTB BandMath, FME RasterExpressionEvaluator]
    requests:
      - Work out NDVI from the red and near-infrared bands
      - Subtract the DTM from the DSM to get a canopy height model
      - Difference between two DEMs from before and after the landslide
      - Mark land lower than 2 m as 1 and everything else as 0
      - Combine slope, soil and access scores with weights into a suitability surface
      - How deep is the water, given a flood level grid and the ground elevation?
      - Converting GeoTIFF pixel values from Kelvin to Celsius, or feet to metres
      - If-else statement with multiple conditions on two rasters
      - Setting pixels below a threshold to NoData
      - Masking one raster with another so that only cloud-free pixels stay
      - Replace negative values in a raster with zero
      - Apply a scale factor, logarithm or regression equation to every cell
      - Keep only the forest class out of a land cover raster
      - Which pixels changed between two classified images?
      - Compute NDWI or NBR from bands of a multiband image
      - Invert a DEM so that depths become positive values
      - Raise the whole elevation model by a constant datum offset
      - Convert radar backscatter from linear power to decibels
      - Land surface temperature from thermal band and emissivity by formula
      - Find cells where slope is under five and elevation is above 300
      - Where raster A has a certain value take B, otherwise keep A
      - Multiply the RUSLE factor grids to get soil loss
      - Anomaly or percent change of one raster relative to another
      - Standardise a raster to z-scores with known mean and deviation
      - Extract the part of a DEM between two heights
      - Convert ellipsoidal heights to orthometric by subtracting a geoid grid
      - Keep original pixel values above a limit and zero out the rest
      - Cap raster values at a maximum so outliers are clamped
      - Multiply a grid by a 0/1 mask to exclude unsuitable land
      - Sine and cosine of aspect to get northness and eastness
      - Divide a population grid by cell area to get density
      - Decode cloud flags from a QA band into a yes/no raster
      - Detect water by thresholding a radar or index image
      - Erosion and deposition map from elevation models of two dates
      - Apply fitted model coefficients to predictor rasters to map the prediction
    pitfalls:
      - A pixel that is nodata in any raster named in the formula is nodata in the result; fill gaps with a constant first if they should count as zero.
      - Division by zero yields nodata, so dividing by a condition, as in "a@1" / ("a@1" > 0), blanks the pixels that fail it.
      - Left to itself the result covers all the inputs together, at the finest of their resolutions.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster, map]
      grid: [same]
      reach: [cell]
      family: [imagery, overlay, attributes, terrain, selection]
    parameters:
      LAYERS: {note: "Every raster that the formula mentions."}
      EXPRESSION: {role: raster_formula, note: 'Write a band as file stem, @ and band number in double quotes, such as "dem@1". Has + - * / ^, comparisons (1 or 0), AND, OR, if(test, then, else), abs, min, max, sqrt, ln, log10 and trigonometry.'}
      EXTENT: {note: "Rectangle to compute; all the inputs together when left out."}
      CELL_SIZE: {role: map_units, note: "Resolution of the result; the finest input's when left out."}
      CRS: {note: "CRS of the result; the first raster's when left out."}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, same_grid: true, sets_crs: CRS, all_bands: true, square_cells: true}
    example:
      arguments: {LAYERS: [nir.tif, red.tif], EXPRESSION: '("nir@1" - "red@1") / ("nir@1" + "red@1")', OUTPUT: ndvi.tif}

  - id: native:modelerrastercalc
    title: Raster formula as a step of a graphical model
    summary: The model designer's form of the raster calculator, in which the inputs go by the letters A, B, C in list order.
    distinguishes: Same arithmetic as the ordinary raster calculator, with lettered inputs for use inside a model.
    usage: specialist
    use_when:
      - Putting per-pixel arithmetic between two steps of a saved model.
    verbs: [map algebra in a model, lettered raster inputs, formula step]
    requests:
      - Raster calculator inside the graphical modeler
      - Refer to an earlier step's raster as A@1 in a formula
      - Band arithmetic in a model3 workflow
    folded_into: native:rastercalc
    withheld: {reason: "It exists for the model designer only.", use_instead: [native:rastercalc]}
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery, overlay]

  - id: native:virtualrastercalc
    title: Raster formula evaluated on the fly, with no file
    summary: Defines a project layer whose pixels are computed from a formula each time they are drawn or read.
    distinguishes: Nothing is saved to disk; the ordinary raster calculator gives the same values as a file.
    usage: specialist
    use_when:
      - Previewing an index over huge imagery in the desktop before committing disk space to it.
    verbs: [on-the-fly raster, lazy evaluation, in-memory formula]
    known_as:
      arcgis: [Calculator raster function]
    requests:
      - Preview a band formula without writing a GeoTIFF
      - On-the-fly virtual layer from a raster expression
      - Computed raster that takes no disk space
    withheld: {reason: "Its result lives only in an open project, so there is no file to hand back.", use_instead: [native:rastercalc]}
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]

  - id: native:modelervirtualrastercalc
    title: On-the-fly raster formula as a step of a graphical model
    summary: Passes a formula-defined raster to the next step of a model without storing its pixels.
    distinguishes: The model designer's twin of the fileless calculator, with inputs lettered A, B, C.
    usage: specialist
    use_when:
      - Sparing a model a large intermediate file.
    verbs: [virtual model step, unsaved intermediate raster, lazy formula]
    requests:
      - Virtual raster expression in the model designer
      - Avoid temporary GeoTIFFs between model steps
      - Feed an unsaved computed grid to the next step of a model
    folded_into: native:virtualrastercalc
    withheld: {reason: "It exists for the model designer only, and writes no file.", use_instead: [native:rastercalc]}
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]

  - id: native:reclassifybytable
    title: Reclassify raster values into classes by ranges
    summary: Gives each pixel a new value according to the from-to range it falls in, turning a continuous raster into classes or recoding existing categories.
    distinguishes: Maps ranges to codes that you list; rescaling stretches values smoothly, and the raster calculator handles conditions on several rasters.
    usage: everyday
    use_when:
      - Banding slope, elevation or noise levels into the categories that a planning standard lays down.
      - Collapsing dozens of land cover codes into forest, farm, built-up and water.
      - Putting each criterion on a 1 to 5 score ahead of a multi-criteria analysis.
      - Turning vegetation index or burn severity values into management zones.
    verbs: [reclassify, reclass, recode, remap, bin pixel values, group into classes, continuous to categorical, merge categories, assign scores, discretise, class breaks, lookup]
    known_as:
      arcgis: [Reclassify, Remap, Slice, Lookup]
      postgis: [ST_Reclass]
      r: [terra classify, terra subst, raster reclassify, cut]
      python: [numpy.digitize, numpy.select, xrspatial reclassify]
      gdal: [gdal raster reclassify]
      earthengine: [Image.remap]
      other: [SAGA Reclassify Grid Values, Whitebox Reclass]
    requests:
      - Group slope into gentle, moderate and steep classes
      - Divide the DEM into 100 m elevation zones
      - Merge the CORINE codes into five broad land use types
      - Score distance to roads from 1 to 5 for a suitability study
      - Give every land cover class a friction, roughness or runoff coefficient
      - Turn aspect degrees into eight compass directions
      - Reclassifying NDVI GeoTIFF into discrete categories
      - Changing specific pixel values to other values
      - Continuous float raster to integer classes using break values
      - Set a range of raster values to NoData and keep the rest
      - Remap raster to a binary 0/1 grid by intervals
      - Swap old class numbers for new ones according to a lookup list
      - Cut a burn severity index into low, medium and high categories
      - Too many nested conditions; map value intervals to new codes instead
      - Assign curve numbers to pixel codes from a from-to-becomes matrix
      - Make two land cover rasters use the same legend codes
      - Turn continuous probability into five ranked suitability levels
      - Collapse dozens of crop codes into a handful of groups in a raster
    pitfalls:
      - By default a range excludes its lower limit, so a row such as 3, 3, 1 matches nothing; to recode single values choose "min <= value <= max".
      - Pixels in no range keep their old value, and can pass for class codes, unless NODATA_FOR_MISSING is on.
      - Where ranges overlap, the earliest row wins.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [table], optional: true}]
      produces: [raster, map]
      grid: [same]
      reach: [cell]
      family: [attributes, imagery, conversion, terrain]
    parameters:
      TABLE: {required: true, note: "A flat list read in threes: lower limit, upper limit, new value. An empty string leaves a limit open.", dimension: value}
      NO_DATA: {role: nodata, note: "Marks empty pixels in the result; use it as a new value to blank a range."}
      RANGE_BOUNDARIES: {note: "Which ends of a range belong to it."}
      NODATA_FOR_MISSING: {note: "Blank the pixels that no row covers, where they would otherwise be copied."}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored, classes_from: {limits: [TABLE], ends: RANGE_BOUNDARIES, rest: NODATA_FOR_MISSING}}
    example:
      arguments: {INPUT_RASTER: dem.tif, TABLE: [0, 115, 1, 115, 135, 2, 135, 1000, 3], OUTPUT: height_classes.tif}

  - id: native:reclassifybylayer
    title: Reclassify a raster from a lookup table file
    summary: Recodes pixels using lower limit, upper limit and new value columns read from a CSV, spreadsheet or attribute table.
    distinguishes: The ranges come from the rows of a dataset, where the plain reclassify has them typed into the call.
    usage: occasional
    use_when:
      - Applying one agreed classification scheme, kept in a spreadsheet, to each year's raster.
    verbs: [reclassify from CSV, lookup table, crosswalk, join table values to pixels]
    known_as:
      arcgis: [Reclass by Table, Reclass by ASCII File]
      other: [Whitebox ReclassFromFile]
    requests:
      - Reclassify a raster with the breaks stored in a CSV
      - Replace soil codes in the grid with values from my Excel lookup table
      - Hundreds of old-to-new class pairs to apply to a land cover map
    pitfalls:
      - For a table of single codes, name the same column as both limits and choose "min <= value <= max".
    folded_into: native:reclassifybytable
    facets:
      inputs: [{accepts: [raster]}, {accepts: [table]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes, imagery, conversion]
    parameters:
      INPUT_TABLE: {note: "One row for each range."}
      MIN_FIELD: {note: "Column with the lower limits.", dimension: value}
      MAX_FIELD: {note: "Column with the upper limits.", dimension: value}
      VALUE_FIELD: {note: "Column with what matching pixels become."}
      NO_DATA: {role: nodata}
      RANGE_BOUNDARIES: {note: "Which ends of a range belong to it."}
      NODATA_FOR_MISSING: {note: "Blank the pixels that no row covers, where they would otherwise be copied."}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored, takes_nulls: [MIN_FIELD, MAX_FIELD], classes_from: {limits: [MIN_FIELD, MAX_FIELD], ends: RANGE_BOUNDARIES, rest: NODATA_FOR_MISSING}}
    example:
      arguments: {INPUT_RASTER: dem.tif, INPUT_TABLE: ranges.csv, MIN_FIELD: min, MAX_FIELD: max, VALUE_FIELD: class, OUTPUT: height_classes.tif}

  - id: native:rescaleraster
    title: Stretch raster values to a new range
    summary: Normalises a band linearly so that its lowest pixel takes one chosen value and its highest another, such as 0 to 1 or 0 to 255.
    distinguishes: Changes the values, not the pixel size, and takes the old limits from the data; linear fuzzy membership lets you set those limits.
    usage: occasional
    use_when:
      - Bringing indicators in different units onto a common scale for a vulnerability index.
      - Preparing predictor grids for machine learning, or a heightmap for a game engine.
    verbs: [normalise, rescale, min-max scaling, linear stretch, standardise to 0-1, scale to 0-255]
    known_as:
      arcgis: [Rescale by Function, Stretch]
      r: [terra stretch, scale_linear, "scales::rescale"]
      python: [MinMaxScaler, skimage rescale_intensity]
      gdal: [gdal_translate -scale]
      earthengine: [unitScale]
      other: [SAGA Grid Normalization, Whitebox RescaleValueRange]
    requests:
      - Normalise this raster so its values run from 0 to 1
      - Put all my criteria grids on a 0 to 100 scale
      - Min-max normalization of a GeoTIFF
      - Stretch elevations to 0-255 for a greyscale heightmap
      - Express the density surface as an index between 1 and 10
      - Linearly map pixel values from their current range onto a new one
      - Bring rasters with different units onto one common scale before weighting
    pitfalls:
      - If the input's nodata value, often 0, lies in the new range, pixels that land on it vanish; set NODATA outside the range.
      - A single outlier sets the limit and flattens everything else.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell, far]
      family: [imagery, attributes, statistics, conversion]
    parameters:
      MINIMUM: {note: "What the lowest pixel becomes.", dimension: value}
      MAXIMUM: {note: "What the highest pixel becomes.", dimension: value}
      NODATA: {note: "Marker for empty pixels; the input's is kept when left out. Keep it outside the new range.", dimension: value}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored, in_input_type: always}
    example:
      arguments: {INPUT: dem.tif, MINIMUM: 0, MAXIMUM: 1, OUTPUT: normalised.tif}

  - id: native:roundrastervalues
    title: Round raster values
    summary: Rounds each pixel up, down or to the nearest, to some number of decimals or to multiples such as 5, 10 or 100.
    distinguishes: Coarsens the numbers in even steps and keeps the cell type; uneven classes need a reclassify, and an integer file a translate.
    usage: occasional
    use_when:
      - Dropping false precision from a modelled grid so that it compresses well.
      - Terracing heights into even steps before tracing them as polygons.
    verbs: [round pixels, floor, ceiling, drop decimals, whole numbers, quantise, nearest multiple]
    known_as:
      arcgis: [Round Up, Round Down, Int]
      r: [terra round, floor, ceiling]
      python: [numpy.round, numpy.floor]
      earthengine: [Image.round]
    requests:
      - Round the DEM to one decimal place
      - Reducing the number of decimals in float raster cells
      - Snap elevations to the nearest 10 m
      - Floor every pixel to a whole number
      - Rainfall grid rounded up to multiples of 5 mm
      - Float pixels have long decimals; make them the nearest whole value
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes, conversion, imagery]
    parameters:
      DECIMAL_PLACES: {note: "Digits kept after the point. -1 gives multiples of BASE_N, -2 of its square.", dimension: count}
      BASE_N: {note: "The step used when DECIMAL_PLACES is negative: 5 with -1 gives multiples of 5.", dimension: value}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, DECIMAL_PLACES: 0, OUTPUT: rounded.tif}

  - id: native:fillnodata
    title: Replace nodata pixels with a constant
    summary: Writes one number of your choice, usually zero, into every empty pixel of a band and leaves the others as they are.
    distinguishes: Puts the same number in every gap; to estimate holes from the pixels around them use gdal:fillnodata.
    usage: everyday
    use_when:
      - Adding up habitat or hazard grids whose empty background would wipe out the total.
      - Setting the sea to height zero in a coastal elevation model.
      - Giving a hydraulic or statistical model a grid with no missing values.
    verbs: [nodata to zero, null to 0, replace NaN, replace NA, unmask, set missing pixels to a value, fill background, coalesce]
    known_as:
      arcgis: [Con with IsNull]
      r: [terra subst NA, "r[is.na(r)] <- 0"]
      python: [numpy.nan_to_num, xarray fillna]
      earthengine: [unmask]
      other: [Whitebox ConvertNodataToZero, r.null null=0]
    requests:
      - Turn the nodata cells of this raster into 0
      - Treat unsurveyed pixels as zero so the grids can be summed
      - The ocean is empty in my DEM and should be at sea level
      - Make the blank background of the presence grid an absence value
      - Give cells with no cost a very high one so they act as barriers
      - Changing NULL values to zero in a GeoTIFF
      - Raster calculator output is empty wherever one input has NoData
      - Replace -9999 or NaN pixels with a fixed number
      - Converting a 1/NoData mask to 1/0
      - Con(IsNull(raster), 0, raster) equivalent
      - Adding rasters gives results only where they overlap because blanks propagate
      - Rasterized features have an empty background that should count as 0
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [quality, attributes, imagery, conversion]
    parameters:
      FILL_VALUE: {required: true, note: "The number that empty pixels receive.", dimension: value}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored, in_input_type: arguments}
    example:
      arguments: {INPUT: holes.tif, FILL_VALUE: 0, OUTPUT: zeroed.tif}

  - id: native:rasterbooleanand
    title: Mark pixels where all rasters are true
    summary: Intersects yes/no rasters, giving 1 where none of them is zero and 0 elsewhere, and counts the pixels of each kind.
    distinguishes: Every mask must hold, where boolean OR needs only one; the inputs must already be masks, or write the tests in the raster calculator.
    usage: occasional
    use_when:
      - Finding land that passes every siting constraint for a solar farm or landfill.
      - Keeping only the range on which several habitat models agree.
    verbs: [logical AND, intersect masks, all criteria met, common area of rasters, boolean overlay]
    known_as:
      arcgis: [Boolean And]
      r: [terra all]
      python: [numpy.logical_and]
      earthengine: [Image.and]
    requests:
      - Where are all of my binary suitability rasters equal to 1?
      - Intersection of several 0/1 rasters
      - Pixels that were water in every one of the masks
      - Overlap between two presence-absence grids
      - Combine constraint masks so that a cell has to pass them all
      - Cells common to all of several true or false grids
    pitfalls:
      - Any value other than zero counts as true, negatives included.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [overlay, selection]
    parameters:
      REF_LAYER: {note: "The raster whose grid the result takes; usually one of the masks.", role: grid}
      NODATA_AS_FALSE: {note: "Read an empty pixel as 0, so that it does not blank the result."}
      NO_DATA: {role: nodata}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, same_grid: true}
    example:
      arguments: {INPUT: [mask.tif, landcover.tif], REF_LAYER: mask.tif, NODATA_AS_FALSE: true, OUTPUT: both.tif}

  - id: native:rasterlogicalor
    title: Mark pixels where any raster is true
    summary: Unites yes/no rasters, giving 1 where at least one is not zero and 0 elsewhere, and counts the pixels of each kind.
    distinguishes: One mask is enough, where boolean AND needs them all; to know how many hold, sum them with cell statistics.
    usage: occasional
    use_when:
      - Pooling separate exclusion masks into a single no-go map.
      - Mapping everything that burned or flooded at least once over the years.
    verbs: [logical OR, union of masks, any criterion met, at least one, either raster]
    known_as:
      arcgis: [Boolean Or]
      r: [terra any]
      python: [numpy.logical_or]
      earthengine: [Image.or]
    requests:
      - Flag the cells that are 1 in any of these binary rasters
      - Union of several 0/1 masks
      - Ground seen from at least one of the viewsheds
      - Join the cloud, shadow and snow masks into one
      - Maximum extent ever flooded from yearly yes/no grids
    pitfalls:
      - With masks that are 1 on a nodata background, turn NODATA_AS_FALSE on or most of the result is empty.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [overlay, selection]
    parameters:
      REF_LAYER: {note: "The raster whose grid the result takes; usually one of the masks.", role: grid}
      NODATA_AS_FALSE: {note: "Read an empty pixel as 0, so that it does not blank the result."}
      NO_DATA: {role: nodata}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, same_grid: true}
    example:
      arguments: {INPUT: [mask.tif, streams.tif], REF_LAYER: mask.tif, NODATA_AS_FALSE: true, OUTPUT: either.tif}

  - id: native:fuzzifyrasterlinearmembership
    title: Fuzzy score on a straight ramp between two limits
    summary: Scores pixels from 0 at one limit to 1 at another in a straight line, holding at 0 and 1 beyond them.
    distinguishes: You set the two limits and values past them are clamped; rescale uses the data's own extremes, and the power form bends the ramp.
    usage: occasional
    use_when:
      - Standardising a criterion for multi-criteria evaluation without hard class edges.
      - Making suitability for a crop fade gradually between ideal and impossible rainfall.
    verbs: [fuzzify, linear fuzzy membership, graded suitability, ramp from 0 to 1, soft threshold]
    known_as:
      arcgis: [Fuzzy Membership, FuzzyLinear]
      other: [SAGA Fuzzify, TerrSet FUZZY]
    requests:
      - Convert slope to a fuzzy suitability that falls from 1 at 5 degrees to 0 at 25
      - Fuzzy logic membership raster for an MCDA
      - Score rising evenly from 0 to 1 between two thresholds
      - Inverse 0-1 scale so that nearer to the road is better
      - Standardise factors ahead of a fuzzy overlay
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes, statistics, overlay]
    parameters:
      FUZZYLOWBOUND: {required: true, note: "Pixel value that scores 0. Make it the larger limit for a falling ramp.", dimension: value}
      FUZZYHIGHBOUND: {required: true, note: "Pixel value that scores 1.", dimension: value}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, FUZZYLOWBOUND: 110, FUZZYHIGHBOUND: 140, OUTPUT: score.tif}

  - id: native:fuzzifyrasterpowermembership
    title: Fuzzy score on a curved ramp between two limits
    summary: Scores pixels from 0 to 1 between two limits, with the ramp raised to an exponent so that it climbs late or early.
    distinguishes: The linear fuzzy ramp with a bend; an exponent of 1 makes them identical.
    usage: specialist
    use_when:
      - Modelling a risk that grows with the square of wind speed or water depth up to a ceiling.
    verbs: [power fuzzy membership, quadratic ramp, accelerating score]
    requests:
      - Fuzzy membership following a power curve between two bounds
      - Score from 0 to 1 that rises slowly at first and then steeply
      - Fuzzify a criterion with an exponent of 2
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes, statistics]
    parameters:
      FUZZYLOWBOUND: {required: true, note: "Pixel value that scores 0.", dimension: value}
      FUZZYHIGHBOUND: {required: true, note: "Pixel value that scores 1.", dimension: value}
      FUZZYEXPONENT: {note: "Above 1 the score climbs late; between 0 and 1, early.", dimension: other}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, FUZZYLOWBOUND: 110, FUZZYHIGHBOUND: 140, FUZZYEXPONENT: 2, OUTPUT: score.tif}

  - id: native:fuzzifyrasterlargemembership
    title: Fuzzy score on an S-curve that favours high values
    summary: Scores pixels along a rising sigmoid that passes 0.5 at a chosen value and nears 1 for the biggest.
    distinguishes: More is better, with no hard limits; the small form is its mirror image.
    usage: specialist
    use_when:
      - Rating mineral prospectivity or solar potential where stronger readings are ever more promising.
    verbs: [fuzzy large, increasing sigmoid, higher is better]
    known_as:
      arcgis: [FuzzyLarge]
    requests:
      - Fuzzy membership in which large values are the most suitable
      - S-shaped 0-1 score that increases with irradiation
      - Sigmoidal increasing transform of a geochemical grid
    pitfalls:
      - The curve works on the ratio of pixel to midpoint, so it suits positive values only.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes, statistics]
    parameters:
      FUZZYMIDPOINT: {required: true, note: "Pixel value that scores 0.5.", dimension: value}
      FUZZYSPREAD: {note: "Steepness, commonly 1 to 10; more is sharper.", dimension: other}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, FUZZYMIDPOINT: 125, FUZZYSPREAD: 10, OUTPUT: score.tif}

  - id: native:fuzzifyrastersmallmembership
    title: Fuzzy score on an S-curve that favours low values
    summary: Scores pixels along a falling sigmoid that is near 1 for the smallest and passes 0.5 at a chosen value.
    distinguishes: Less is better, with no hard limits; the large form is its mirror image.
    usage: specialist
    use_when:
      - Rating sites by a travel time or gradient that should be as low as possible.
    verbs: [fuzzy small, decreasing sigmoid, lower is better]
    known_as:
      arcgis: [FuzzySmall]
    requests:
      - Fuzzy membership in which small values are the most suitable
      - S-shaped 0-1 score that decays with a distance raster
      - Sigmoidal decreasing transform of a cost criterion
    pitfalls:
      - The curve works on the ratio of pixel to midpoint, so it suits positive values only.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes, statistics]
    parameters:
      FUZZYMIDPOINT: {required: true, note: "Pixel value that scores 0.5.", dimension: value}
      FUZZYSPREAD: {note: "Steepness, commonly 1 to 10; more is sharper.", dimension: other}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, FUZZYMIDPOINT: 125, FUZZYSPREAD: 10, OUTPUT: score.tif}

  - id: native:fuzzifyrastergaussianmembership
    title: Fuzzy score on a bell curve around an ideal value
    summary: Scores pixels 1 at an optimum and less on both sides of it, following a Gaussian bell down to 0.
    distinguishes: Its tails die away quickly, where the near form still gives distant values some credit.
    usage: specialist
    use_when:
      - Describing the temperature or altitude at which a species or grape variety does best.
    verbs: [fuzzy gaussian, bell-shaped suitability, optimum value]
    known_as:
      arcgis: [FuzzyGaussian]
    requests:
      - Suitability that peaks at 800 m altitude and tails off above and below
      - Gaussian fuzzy membership of a temperature grid
      - Bell curve score centred on south-facing aspect
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes, statistics]
    parameters:
      FUZZYMIDPOINT: {required: true, note: "The ideal pixel value, which scores 1.", dimension: value}
      FUZZYSPREAD: {note: "More is narrower: the score is exp(-spread * difference squared).", dimension: other}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, FUZZYMIDPOINT: 125, FUZZYSPREAD: 0.01, OUTPUT: score.tif}

  - id: native:fuzzifyrasternearmembership
    title: Fuzzy score for closeness to a target value
    summary: Scores pixels 1 at a target value and less as they differ from it, on a peak with long tails.
    distinguishes: Closeness in value, not on the ground; it falls off more slowly far from the target than the Gaussian form.
    usage: specialist
    use_when:
      - Preferring soils of about pH 6.5 without ruling the others out.
    verbs: [fuzzy near, approximately equal, peaked membership]
    known_as:
      arcgis: [FuzzyNear]
    requests:
      - Score each cell by how close its value is to a target
      - Near-type fuzzy membership around a midpoint
      - Grade pixels as roughly 20 degrees on a 0-1 scale
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes, statistics]
    parameters:
      FUZZYMIDPOINT: {required: true, note: "The target pixel value, which scores 1.", dimension: value}
      FUZZYSPREAD: {note: "More is narrower: the score is 1 / (1 + spread * difference squared).", dimension: other}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, FUZZYMIDPOINT: 125, FUZZYSPREAD: 0.01, OUTPUT: score.tif}

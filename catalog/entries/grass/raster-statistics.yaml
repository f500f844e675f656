version: 1
entries:
  - id: grass:r.series
    title: Per-cell trend and other statistics through a raster series
    summary: "Reduces a list of rasters to one, cell by cell: the slope, intercept or fit of a linear trend, the position of the peak, a quantile, or an ordinary mean or sum."
    distinguishes: Adds trends, skewness and weights; for a plain mean, sum or maximum of rasters use native:cellstatistics.
    folded_into: alidade:band_trend
    usage: occasional
    use_when:
      - Mapping greening or browning from yearly vegetation indices.
      - Finding where rainfall or temperature has risen fastest.
    verbs: [pixel-wise trend, regression over time, rate of change per cell, time series slope, weighted mean of rasters, time of peak]
    known_as:
      arcgis: [Generate Trend Raster]
      r: [terra::regress, app with lm]
      python: [xarray polyfit]
      earthengine: [Reducer.linearFit]
    requests:
      - Linear trend of NDVI per pixel over twenty years
      - Slope and R squared from a raster time series
      - Where is it getting drier, from these annual rainfall grids?
      - Weighted average of several rasters
      - Skewness of each cell through a stack of GeoTIFFs
      - Pixel-wise regression against time over a stack of yearly images
      - Rate of change per year in each cell of a temperature stack
    pitfalls:
      - The list's order is the time axis, taken as evenly spaced.
      - One method can be run at a time.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics, imagery]
    parameters:
      -n: {note: A gap in any input leaves a gap.}
      method: {note: "slope, offset, detcoeff (R squared) and tvalue describe the trend; min_raster and max_raster give the position, from 0."}
      quantile: {note: "From 0 to 1, for that method."}
      weights: {note: "One number per raster, comma-separated."}
      range: {note: Values outside it count as missing., dimension: value}
    rules:
      same_grid: true
      measures: nothing
    example:
      arguments: {input: [blue.tif, green.tif, red.tif, nir.tif], method: [slope], output: trend.tif}

  - id: grass:r.series.accumulate
    title: Growing degree days from temperature rasters
    summary: Adds up how far each of a series of daily temperature rasters exceeds a base, as degree days or a viticultural index.
    distinguishes: Sums heat above a threshold; native:cellstatistics sums the values as they are.
    usage: specialist
    use_when:
      - Predicting crop stages or pest emergence.
      - Zoning land for grape varieties.
    verbs: [degree days, GDD, heat sum, Huglin index, Winkler index]
    requests:
      - Growing degree days from daily temperature grids
      - Huglin index map for vineyards
      - Accumulated warmth above 10 degrees over the season
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics]
    parameters:
      lower: {note: Raster of base temperatures.}
      upper: {note: Raster of ceilings.}
      method: {note: "gdd is degree days, bedd the same with a ceiling, huglin the vine index."}
      scale: {note: Multiplies each input first., dimension: ratio}
      shift: {note: Is then added; -273.15 for kelvin., dimension: value}
      range: {note: Values outside it count as missing., dimension: value}
      limits: {note: Base and ceiling for all cells., dimension: value}
      -n: {note: A gap in any input leaves a gap.}
      -f: {note: Write single precision.}
    rules:
      same_grid: true
      measures: nothing
    example:
      arguments: {input: [friction.tif, districts.tif], method: gdd, limits: [2, 30], output: degree_days.tif}

  - id: grass:r.series.interp
    title: Interpolate rasters between dates
    summary: Estimates rasters at positions that lie between those of known rasters, linearly in each cell.
    distinguishes: Fills gaps in time or depth, not in space.
    usage: specialist
    withheld:
      reason: The files it writes are named in plain text, which cannot be kept inside the workspace. A weighted sum of the two rasters gives the same result.
      use_instead:
        - native:rastercalc
    use_when:
      - Estimating a population grid between two censuses.
    verbs: [temporal interpolation, in-between raster, fill a missing date]
    requests:
      - Estimate the 2015 raster from 2010 and 2020
      - Linear interpolation in time between two grids
      - Make the missing month of a raster series
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [interpolation]

  - id: grass:r.stats
    title: Tabulate area by class across rasters, as plain rows
    summary: Lists each value, or each combination of values from several rasters, with its cell count, area or share; or lists every cell.
    distinguishes: Handles combinations of any number of rasters; for two, alidade:change_matrix is simpler, and for one the unique values report.
    usage: occasional
    use_when:
      - Accounting for land cover change between two dates.
      - Totalling each habitat within each elevation belt.
    verbs: [cross-tabulate, area per combination, change table, from-to areas, joint frequencies]
    known_as:
      arcgis: [Tabulate Area]
      r: [terra::crosstab]
      python: [pandas.crosstab]
    requests:
      - How much of each land cover class turned into each other class?
      - Land use transition table from two classified rasters
      - Area of every soil and slope class combination
      - Pixel counts per class within each raster zone
      - Dump the values of several rasters side by side for each cell
      - From-to change matrix between land cover rasters of two dates
      - Cross-tabulate two categorical GeoTIFFs to get area for each pair of values
    pitfalls:
      - Decimal rasters are first cut into nsteps bins.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [table, number, description]
      family: [statistics, overlay]
    parameters:
      input: {role: classes}
      separator: {note: Character between columns.}
      null_value: {note: Text written for gaps.}
      nsteps: {note: Bins for decimal values., dimension: count}
      sort: {note: Order by cell count.}
      "-1": {note: "List every cell, with no totals.", default: false}
      -A: {note: Show each bin's middle.}
      -a: {note: Add area in square metres., default: true}
      -c: {note: Add cell counts.}
      -p: {note: Add rough percentages.}
      -l: {note: Add class names.}
      -g: {note: List cells with x and y.}
      -x: {note: List cells with column and row.}
      -r: {note: Show bin numbers.}
      -n: {note: Omit rows with any gap.}
      -N: {note: Omit rows that are all gaps.}
      -C: {note: Bin by the raster's labelled ranges.}
      -i: {note: Round decimals first.}
    rules:
      measures: planar_or_degrees
      same_grid: true
      report:
        - if: ["-1", "-g", "-x"]
          separator: separator
          columns:
            - {name: x, if: ["-g"]}
            - {name: "y", if: ["-g"]}
            - {name: column, if: ["-x"]}
            - {name: row, if: ["-x"]}
            - {name: "{}", each: input}
            - {name: "{}_label", if: ["-l"], each: input}
        - separator: separator
          columns:
            - {name: "{}", each: input}
            - {name: "{}_label", if: ["-l"], each: input}
            - {name: area_m2, if: ["-a"]}
            - {name: cells, if: ["-c"]}
            - {name: percent, if: ["-p"]}
    example:
      arguments: {input: [districts.tif, landcover.tif], "-1": false, -a: true, -c: true, html: areas.html}

  - id: grass:r.coin
    title: Cross-tabulation matrix of two class rasters
    summary: Prints a grid with the classes of one raster across and the other down, holding the cells, area or percentage that they share.
    distinguishes: A matrix laid out for reading; alidade:change_matrix gives the same as rows, and r.kappa adds accuracy scores.
    folded_into: alidade:change_matrix
    usage: specialist
    use_when:
      - Presenting a land cover change matrix.
      - Seeing how vegetation types fall across geology.
    verbs: [contingency table, change matrix, coincidence, class overlap]
    known_as:
      arcgis: [Tabulate Area]
      r: [terra::crosstab]
    requests:
      - Change matrix in hectares between two land cover maps
      - Contingency table of two categorical rasters
      - What percentage of each soil type lies under each land use?
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [table, description, number]
      family: [statistics, overlay]
    parameters:
      first: {role: classes, whole: true}
      second: {role: classes, whole: true}
      units: {note: "c cells, p per cent of all, x of column, y of row, a acres, h hectares, k square km, m square miles.", default: c}
      -w: {note: Wider page.}
    rules:
      measures: planar_or_degrees
      same_grid: true
      any_direction: true
    twins_differ:
      - {forms: [degrees, feet, mercator, across_180, oblong], reason: "Its heading prints the bounds of the working grid."}
    example:
      arguments: {first: landcover.tif, second: districts.tif, units: h, html: matrix.html}

  - id: grass:r.kappa
    title: Confusion matrix and accuracy of a classification
    summary: Compares a classified raster with a reference raster, and reports the error matrix, omission and commission, overall agreement and kappa.
    distinguishes: Scores agreement between two class rasters that share codes; r.coin only tabulates.
    usage: occasional
    use_when:
      - Validating a land cover map against ground truth.
      - Testing a modelled flood extent against the observed one.
    verbs: [accuracy assessment, confusion matrix, kappa, producer's and user's accuracy, validate a classification]
    known_as:
      arcgis: [Compute Confusion Matrix]
      python: [sklearn confusion_matrix, cohen_kappa_score]
      r: [caret::confusionMatrix]
      earthengine: [errorMatrix]
    requests:
      - How accurate is my classification against the reference data?
      - Confusion matrix and kappa coefficient for a land cover raster
      - Overall, user's and producer's accuracy
      - Which classes get mistaken for each other?
      - Agreement between two classified maps
      - Error matrix with omission and commission from predicted and reference rasters
    pitfalls:
      - Reference points or polygons must be rasterised first, with the same codes.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [table, number, description]
      family: [imagery, quality, statistics]
    parameters:
      classification: {role: classes, whole: true}
      reference: {note: "The true classes, nodata where unknown.", role: classes, whole: true}
      title: {note: Heading of the report.}
      -h: {note: Omit the heading.}
      -w: {note: Wider page.}
    rules:
      same_grid: true
      overlap: [classification, reference]
      measures: nothing
      report:
        - patterns:
            - '^Kappa\s+Kappa Variance.*\n(?<kappa>\S+)\t+(?<kappa_variance>\S+)(?:\t+(?<mcc>\S+))?'
            - '^Obs Correct.*\n(?<correct>\d+)\s+(?<observations>\d+)\s+(?<percent_correct>\S+)'
          rows: '^(-?\d+)\t+(NA|\d+\.\d+)\t+(\S+)\t+(\S+)$'
          columns: [class, commission_percent, omission_percent, kappa]
          with_text: true
    example:
      arguments: {classification: landcover.tif, reference: districts.tif, output: accuracy.txt}

  - id: grass:r.covar
    title: Correlation matrix of several rasters
    summary: Reports the correlation, or the covariance, between every pair of rasters over their shared cells.
    distinguishes: Compares many rasters pairwise; r.regression.line fits an equation to one pair.
    usage: occasional
    use_when:
      - Weeding out collinear predictors before a species distribution model.
      - Seeing which bands repeat each other.
    verbs: [correlate rasters, Pearson matrix, covariance, collinearity, band redundancy]
    known_as:
      arcgis: [Band Collection Statistics]
      r: [terra::layerCor, layerStats]
      python: [numpy.corrcoef]
    requests:
      - How strongly are these rasters correlated with each other?
      - Pearson correlation matrix of bioclim variables
      - Check multicollinearity before MaxEnt
      - Covariance between image bands
      - Which environmental grids carry the same information?
      - Pairwise correlation table for a stack of predictor grids
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [table, number, description]
      family: [statistics, imagery]
    parameters:
      map: {note: Two or more rasters; the matrix follows their order.}
      -r: {note: Correlations; turn off for covariances.}
    rules:
      same_grid: true
      measures: nothing
      report:
        - {patterns: ['^N = (?<n>\d+)'], rows: "^[^N].*", separator: blanks, columns: [{name: "{}", each: map}]}
    example:
      arguments: {map: [dem.tif, rain.tif, nir.tif], html: correlation.html}

  - id: grass:r.regression.line
    title: Linear regression between two rasters
    summary: Fits a straight line that predicts one raster from another, and reports its intercept, slope and correlation.
    distinguishes: One predictor and a report; r.regression.multi takes several and maps the residuals.
    usage: occasional
    use_when:
      - Deriving a temperature lapse rate from elevation.
      - Calibrating one sensor's index against another's.
    verbs: [regress, line of best fit, correlation coefficient, gain and offset, relate two rasters]
    known_as:
      r: [lm on raster values]
      python: [scipy.stats.linregress]
    requests:
      - Does rainfall rise with elevation, and by how much?
      - Linear regression of land surface temperature on NDVI
      - Correlation coefficient between two GeoTIFFs
      - Slope and intercept to match one image to another
      - How well does yield follow soil conductivity, pixel by pixel?
      - R squared and fitted equation for one raster against another
    pitfalls:
      - Neighbouring cells are not independent, so significance is overstated.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [number, description, table]
      family: [statistics]
    parameters:
      mapx: {note: The predictor.}
      mapy: {note: The response.}
    rules:
      same_grid: true
      overlap: [mapx, mapy]
      measures: nothing
      report:
        - patterns:
            - '^ +a \(.*\): (?<a>\S+)'
            - '^ +b \(.*\): (?<b>\S+)'
            - '^ +R \(.*\): (?<R>\S+)'
            - '^ +N \(.*\): (?<N>\S+)'
            - '^ +F \(.*\): (?<F>\S+)'
            - '^ +meanX \(.*\): (?<meanX>\S+)'
            - '^ +sdX \(.*\): (?<sdX>\S+)'
            - '^ +meanY \(.*\): (?<meanY>\S+)'
            - '^ +sdY \(.*\): (?<sdY>\S+)'
    example:
      arguments: {mapx: dem.tif, mapy: rain.tif, html: fit.html}

  - id: grass:r.regression.multi
    title: Multiple regression on rasters, with fitted and residual maps
    summary: Predicts one raster from several by least squares, giving the coefficients and rasters of fitted values and residuals.
    distinguishes: Several predictors and mapped results; r.regression.line reports on one pair.
    usage: specialist
    use_when:
      - Explaining temperature by height, greenness and distance from the sea.
    verbs: [multiple linear regression, residual map, predict from covariates, detrend]
    requests:
      - Model biomass from several predictor rasters
      - Map the residuals of a raster regression
      - Coefficients and AIC for a set of covariate grids
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], many: true}]
      produces: [raster, number, description, table]
      grid: [same]
      reach: [cell, far]
      family: [statistics]
    parameters:
      mapx: {note: The predictors.}
      mapy: {note: The response.}
      residuals: {note: Raster of observed minus fitted.}
      estimates: {note: Raster of fitted values.}
    rules:
      main_input: mapy
      main_output: estimates
      same_grid: true
      measures: nothing
      report:
        - output: html
          keys: ["n", Rsq, Rsqadj, RMSE, MAE, F, AIC, AICc, BIC, b0, b1, "b#", "predictor#", "Rsq#", "F#", "AIC#", "AICc#", "BIC#"]
    example:
      arguments: {mapx: [dem.tif, friction.tif], mapy: rain.tif, residuals: residuals.tif, estimates: fitted.tif, html: fit.html}

  - id: grass:r.quantile
    title: Percentiles of a raster's values
    summary: Reports the values that split a raster's cells into equal shares, or the values at percentiles that you list.
    distinguishes: A few numbers for one whole raster; cell stack percentile works through many rasters, cell by cell.
    usage: occasional
    use_when:
      - Choosing class breaks of equal area.
      - Setting the cut-off for the best tenth of a suitability score.
    verbs: [percentiles, quartiles, raster median, deciles, quantile breaks]
    known_as:
      r: [terra::global quantile]
      python: [numpy.nanpercentile]
      postgis: [ST_Quantile]
      earthengine: [Reducer.percentile]
    requests:
      - What is the 95th percentile of this raster?
      - Median pixel value of a GeoTIFF
      - Quintile breaks for reclassifying
      - Threshold for the top 10 per cent of cells
      - "2nd and 98th percentiles for a contrast stretch"
      - Find the cut-off values that split raster pixels into equal-count classes
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      quantiles: {note: How many equal shares; 4 gives quartiles., dimension: count}
      percentiles: {note: "Comma-separated, 0 to 100; overrides quantiles."}
      bins: {note: Working bins; affects only memory and speed., dimension: count}
      -r: {note: Write rules for r.recode.}
    rules:
      crs: ignored
      measures: nothing
      report:
        - {if: ["-r"], separator: ":", columns: [from, to, class]}
        - {separator: ":", columns: [null, percentile, value]}
    example:
      arguments: {input: dem.tif, percentiles: "5,50,95", file: percentiles.html}

  - id: grass:r.quantile.plain
    title: Percentiles of a raster, as plain text
    summary: Writes a raster's quantiles to a text file, as values or as recoding rules.
    distinguishes: Plain text that r.recode can read, where r.quantile writes HTML.
    usage: specialist
    folded_into: grass:r.quantile
    use_when:
      - Chaining quantile breaks into a reclassification.
    verbs: [quantiles to text, recode rules, equal-count breaks]
    requests:
      - Save raster quartiles to a txt file
      - Write recode rules for deciles
      - Percentile values for a script to read
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      quantiles: {note: How many equal shares., dimension: count}
      percentiles: {note: "Comma-separated, 0 to 100; overrides quantiles."}
      bins: {note: Working bins; affects only memory and speed., dimension: count}
      -r: {note: Write rules for r.recode.}
    rules:
      crs: ignored
      measures: nothing
      report:
        - {if: ["-r"], separator: ":", columns: [from, to, class]}
        - {separator: ":", columns: [null, percentile, value]}
    example:
      arguments: {input: dem.tif, quantiles: 5, file: quintiles.txt}

  - id: grass:r.univar
    title: Summary statistics of rasters, with quartiles
    summary: Writes a delimited table of count, extremes, mean, spread and sum for one or more rasters pooled, by raster zone if wanted.
    distinguishes: Adds median, quartiles and pooling of several rasters to the usual summary.
    usage: specialist
    folded_into: native:rasterlayerstatistics
    use_when:
      - Summarising all the tiles of a survey as one.
    verbs: [univariate statistics, coefficient of variation, pooled summary]
    requests:
      - Mean, median and quartiles of a raster
      - One set of statistics over several tiles
      - Count of null and non-null cells
    facets:
      inputs: [{accepts: [raster], many: true}, {accepts: [raster], optional: true}]
      produces: [table, number, description]
      family: [statistics]
    parameters:
      zones: {note: Integer raster; gives a row per zone., role: classes, whole: true}
      percentile: {note: Comma-separated; needs -e.}
      separator: {note: Character between columns.}
      -e: {note: Add median and quartiles.}
    rules:
      same_grid: true
      measures: nothing
      report:
        - separator: separator
          columns: header
          keys: [non_null_cells, null_cells, min, max, range, mean, mean_of_abs, stddev, variance, coeff_var, sum, sum_abs, first_quart, median, third_quart, "perc_#"]
    example:
      arguments: {map: [dem.tif], -e: true, separator: comma, output: summary.txt}

  - id: grass:r.report
    title: Printed report of area by raster class
    summary: Lays out the area of each class in a chosen unit, nesting the classes of further rasters inside those of the first.
    distinguishes: Gives hectares, acres or percentages directly, and true areas on longitude and latitude.
    usage: specialist
    folded_into: native:rasterlayeruniquevaluesreport
    use_when:
      - Reporting hectares of each cover type.
    verbs: [hectares per class, acreage report, percentage cover]
    requests:
      - Hectares of each class in a lat/long raster
      - Acres by crop type from a classified image
      - Percentage of the map in each category
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [table, description, number]
      family: [statistics]
    parameters:
      map: {role: classes}
      units: {note: "mi square miles, me square metres, k square km, a acres, h hectares, c cells, p per cent."}
      null_value: {note: Text written for gaps.}
      page_length: {note: Lines a page; 0 for no breaks., dimension: page}
      page_width: {note: Characters a line., dimension: page}
      nsteps: {note: Bins for decimal values., dimension: count}
      sort: {note: Order by cell count.}
      "-h": {note: "Omit headings.", default: true}
      -f: {note: Break pages.}
      -e: {note: Use exponents.}
      -n: {note: Omit rows with any gap.}
      -a: {note: Omit rows that are all gaps.}
      -c: {note: Bin by labelled ranges.}
      -i: {note: Round decimals first.}
    rules:
      main_output: output
      measures: planar_or_degrees
      same_grid: true
      any_direction: true
      report:
        - rows: '^\|((?:[^|]*\|){2,} *[\d,.e+]+)\|$'
          separator: "|"
          fill_down: true
          columns:
            - {name: "{}", each: map}
            - null
            - {name: square_miles, if: ["units=mi"]}
            - {name: area_m2, if: ["units=me"]}
            - {name: area_km2, if: ["units=k"]}
            - {name: acres, if: ["units=a"]}
            - {name: hectares, if: ["units=h"]}
            - {name: cells, if: ["units=c"]}
            - {name: percent, if: ["units=p"]}
    example:
      arguments: {map: [landcover.tif], units: h, output: report.txt}

  - id: grass:r.describe
    title: Short list of the values in a raster
    summary: Prints which values occur in a raster, with runs shortened to ranges.
    distinguishes: The values alone, without counts or areas.
    usage: specialist
    folded_into: native:rasterlayeruniquevaluesreport
    use_when:
      - Checking the codes present before writing reclassification rules.
    verbs: [which codes occur, list values, value range]
    requests:
      - Which class codes appear in this raster?
      - Compact list of distinct pixel values
      - Does the grid hold any nulls?
    facets:
      inputs: [{accepts: [raster]}]
      produces: [description, table, number]
      family: [statistics]
    parameters:
      null_value: {note: Text written for gaps.}
      nsteps: {note: Bins for decimal values., dimension: count}
      -r: {note: Only the lowest and highest.}
      -n: {note: Do not mention gaps.}
      -d: {note: Look only inside the working region.}
      -i: {note: Round decimals first.}
    rules:
      crs: ignored
      measures: nothing
    example:
      arguments: {map: landcover.tif, html: values.html}

  - id: grass:r.info
    title: Raster facts as GRASS sees them
    summary: Reports rows, columns, bounds, resolution, cell type and value range after import into GRASS.
    distinguishes: Describes GRASS's imported copy of one band; gdal:gdalinfo describes the file.
    usage: specialist
    folded_into: gdal:gdalinfo
    use_when:
      - Checking how a raster arrives in GRASS.
    verbs: [GRASS header, CELL or FCELL, rows and columns]
    requests:
      - Is this raster CELL, FCELL or DCELL?
      - Bounds and resolution as key=value lines
      - GRASS metadata for a grid
    facets:
      inputs: [{accepts: [raster]}]
      produces: [description, number]
      family: [quality, statistics]
    parameters:
      -r: {note: Only the lowest and highest value.}
      -g: {note: Grid facts as key=value.}
      -h: {note: Only the history.}
      -e: {note: Further facts as key=value.}
    rules:
      crs: ignored
      measures: nothing
      report:
        - {if: ["-h"], with_text: true}
        - keys: [north, south, east, west, nsres, ewres, rows, cols, cells, datatype, min, max]
          patterns:
            - 'Rows: +(?<rows>\d+)'
            - 'Columns: +(?<cols>\d+)'
            - 'Total Cells: +(?<cells>\d+)'
            - 'Data Type: +(?<datatype>\w+)'
            - '\bN: +(?<north>\S+) +S: +(?<south>\S+) +Res: +(?<nsres>[^\s|]+)'
            - '\bE: +(?<east>\S+) +W: +(?<west>\S+) +Res: +(?<ewres>[^\s|]+)'
            - 'min = (?<min>\S+) +max = (?<max>\S+)'
    twins_differ:
      - {reason: "Its job is to say how a file is stored."}
    example:
      arguments: {map: dem.tif, html: info.html}

  - id: grass:r.stats.zonal
    title: Paint each raster zone with a statistic of another raster
    summary: Summarises a value raster within the zones of an integer raster, and writes a raster in which every cell holds its zone's result.
    distinguishes: The result is a raster; native:rasterlayerzonalstats gives a table, and native:zonalstatisticsfb takes polygons.
    usage: occasional
    use_when:
      - Giving each image segment its mean reflectance.
      - Getting zone totals per cell, to share out population.
    verbs: [zonal statistics as a raster, mean per segment, zone total in every cell, patch size raster]
    known_as:
      arcgis: [Zonal Statistics]
      r: [terra::zonal as.raster=TRUE]
    requests:
      - Replace each zone with its mean elevation, as a raster
      - Zonal statistics with raster output instead of a table
      - Give every patch its cell count
      - Highest canopy value in each segment written back to the pixels
      - Basin average rainfall grid to subtract from the original
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [statistics, overlay]
    parameters:
      base: {note: "Integer raster of zones.", role: classes, whole: codes}
      cover: {note: The values to summarise.}
      method: {note: "The forms ending in 2 use a slower, steadier two-pass sum.", required: true}
      -c: {note: Read numbers from cover's labels.}
      -r: {note: Keep zone ids and put the results in their labels.}
    rules:
      same_grid: true
      overlap: [base, cover]
      measures: nothing
    example:
      arguments: {base: districts.tif, cover: dem.tif, method: average, output: zone_mean.tif}

  - id: grass:r.statistics
    title: Zone statistics of an integer raster, as a raster
    summary: Writes into each raster zone the median, mode, variety or another statistic of an integer raster.
    distinguishes: Takes integers only, but offers median, mode and diversity, which r.stats.zonal lacks.
    usage: specialist
    folded_into: grass:r.stats.zonal
    use_when:
      - Counting the cover types in each management unit.
    verbs: [variety per zone, zone median, integer zonal summary]
    requests:
      - Number of different classes in each raster zone
      - Median of an integer raster for every clump
      - Zonal variety as a grid
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [statistics, overlay]
    parameters:
      base: {note: Integer raster of zones., role: classes, whole: true}
      cover: {note: Integer values to summarise., role: classes, whole: true}
      -c: {note: Read numbers from cover's labels.}
    rules:
      same_grid: true
      overlap: [base, cover]
      measures: nothing
    example:
      arguments: {base: districts.tif, cover: landcover.tif, method: median, routput: zone_median.tif}

  - id: grass:r.mode
    title: Give each raster zone its commonest class
    summary: Fills each zone of one raster with the class that is most frequent there in another.
    distinguishes: Majority by zone, as a raster; r.neighbors takes the majority in a moving window.
    usage: specialist
    use_when:
      - Giving each field or image segment one crop class from a per-pixel classification.
    verbs: [zonal majority, dominant class, majority vote by segment]
    requests:
      - Assign each segment its majority land cover
      - Dominant soil class per raster zone
      - Make a pixel classification uniform within fields
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [statistics, imagery]
    parameters:
      base: {note: "Integer raster of zones.", role: classes, whole: codes}
      cover: {note: The classes that vote., role: classes, whole: true}
    rules:
      same_grid: true
      overlap: [base, cover]
      measures: nothing
    example:
      arguments: {base: districts.tif, cover: landcover.tif, output: dominant.tif}

  - id: grass:r.stats.quantile.out
    title: Percentiles of a raster within each raster zone
    summary: Lists the median or other percentiles of a value raster for each zone of an integer raster.
    distinguishes: Percentiles by zone, as text; r.quantile covers the whole raster.
    usage: specialist
    use_when:
      - Taking the 95th percentile of canopy height for each stand.
    verbs: [zonal percentile, median per zone, quartiles by class]
    requests:
      - 90th percentile of slope in each zone
      - Median NDVI for every land cover class
      - Quartiles of elevation by basin raster
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [table, number, description]
      family: [statistics]
    parameters:
      base: {note: Integer raster of zones., role: classes, whole: true}
      cover: {note: The values.}
      quantiles: {note: How many equal shares., dimension: count}
      percentiles: {note: "Comma-separated, 0 to 100."}
      bins: {note: Working bins; affects only memory and speed., dimension: count}
      -r: {note: Not for use with the text output.}
    rules:
      same_grid: true
      overlap: [base, cover]
      measures: nothing
      report:
        - {separator: ":", columns: [zone, null, percentile, value]}
    example:
      arguments: {base: districts.tif, cover: dem.tif, percentiles: "50,95", file: percentiles.txt}

  - id: grass:r.stats.quantile.rast
    title: Zone percentiles as rasters
    summary: Writes a raster for each quantile, in which every cell holds the figure for its zone.
    distinguishes: Rasters in a folder, where r.stats.quantile.out writes text.
    usage: specialist
    folded_into: grass:r.stats.quantile.out
    use_when:
      - Comparing each cell with the median of its zone.
    verbs: [zonal median raster, quantile grids, percentile per segment]
    requests:
      - Raster of each zone's median
      - Paint segments with their upper quartile
      - Zonal percentiles as grids
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [statistics]
    parameters:
      base: {note: Integer raster of zones., role: classes}
      cover: {note: The values.}
      quantiles: {note: How many equal shares; 2 gives the median.}
      percentiles: {note: "Comma-separated, 0 to 100."}
      bins: {note: Working bins.}
      -r: {note: Keep zone ids and put the results in their labels.}
    rules:
      same_grid: true
    withheld:
      reason: QGIS's wrapper writes the rasters outside the folder that was asked for, and reports success.
      use_instead: [grass:r.stats.quantile.out]

  - id: grass:r.what.points
    title: Raster values at points, as text
    summary: Writes a line of text for each point with its position and the value of the cell beneath.
    distinguishes: Gives delimited text, with class labels or colours if wanted; native:rastersampling adds a column to the points.
    usage: specialist
    folded_into: native:rastersampling
    use_when:
      - Listing the class name under each plot.
    verbs: [query cells at points, label under a point, values to text]
    requests:
      - Text list of cell values under my points
      - Category label at each sample site
      - Colour of the pixel at each location
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point]}]
      produces: [table, description, number]
      family: [sampling]
    parameters:
      null_value: {note: Text written for gaps.}
      separator: {note: Character between columns.}
      cache: {note: Points held at a time., dimension: count}
      -n: {note: Add a heading row.}
      -f: {note: Add class names.}
      -r: {note: Add colours.}
      -i: {note: Give whole numbers.}
      -c: {note: Log cache use.}
    rules:
      overlap: [map, points]
      measures: nothing
      samples: {layer: points, raster: map}
      report:
        - rows: '^[-\d].*'
          separator: separator
          columns: [x, "y", null, value, {name: label, if: ["-f"]}, {name: colour, if: ["-r"]}]
    example:
      arguments: {map: dem.tif, points: wells.geojson, -n: true, output: values.txt}

  - id: grass:r.what.coords
    title: Raster value at one coordinate
    summary: Reports the value of the cell at a typed position.
    distinguishes: One typed position and no point layer; for many points use native:rastersampling.
    usage: occasional
    use_when:
      - Looking up the ground height at a proposed mast.
      - Spot-checking a model result.
    verbs: [identify a pixel, value at x y, query a cell, spot height, look up a location]
    known_as:
      arcgis: [Get Cell Value]
      gdal: [gdallocationinfo]
      postgis: [ST_Value]
    requests:
      - What is the elevation at this coordinate?
      - Get the pixel value at a given lat/long
      - Which land cover class is at this spot?
      - Read one cell of a GeoTIFF by x and y
      - Rainfall at this easting and northing
      - Query a DEM for the height at one typed position
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point], optional: true}]
      produces: [number, description, table]
      family: [sampling]
    parameters:
      coordinates: {note: Where to look., required: true}
      null_value: {note: Text written for a gap.}
      separator: {note: Character between columns.}
      cache: {note: Points held at a time., dimension: count}
      -n: {note: Add a heading row.}
      -f: {note: Add the class name.}
      -r: {note: Add the colour.}
      -i: {note: Give a whole number.}
      -c: {note: Log cache use.}
    rules:
      crs: own
      measures: nothing
      report:
        - rows: '^[-\d].*'
          separator: separator
          columns: [x, "y", null, value, {name: label, if: ["-f"]}, {name: colour, if: ["-r"]}]
          keys: [value]
    example:
      arguments: {map: dem.tif, coordinates: "500305,5000305", output: value.txt}

version: 1
entries:
  - id: native:cellstatistics
    title: Per-pixel mean, sum or other statistic across several rasters
    summary: Looks down through a stack of rasters at each pixel and writes their sum, mean, median, minimum, maximum, standard deviation, range, count, majority or variety as one raster.
    distinguishes: Summarises many rasters at the same pixel; neighbourhood statistics look around a pixel in one raster, and zonal statistics within polygons.
    usage: everyday
    use_when:
      - Totalling daily or monthly precipitation grids into a year, or averaging years into a climate normal.
      - Making a median or greenest-pixel composite from a season of satellite scenes.
      - Taking the worst-case depth over flood scenarios, or the mean and spread of a model ensemble.
      - Stacking species ranges or viewsheds to count how many cover each place.
    verbs: [average rasters, sum rasters, pixel-wise statistics, temporal mean, maximum value composite, median composite, aggregate a time series, add up grids ignoring nodata, most frequent class per pixel, variability over time]
    known_as:
      arcgis: [Cell Statistics]
      postgis: [ST_Union with MEAN]
      r: [terra app, terra mean na.rm, raster calc, stackApply]
      python: [numpy.nanmean axis=0, xarray mean over time]
      earthengine: [ImageCollection.mean, ImageCollection.median, ImageCollection.sum, ImageCollection.reduce]
      other: [SAGA Statistics for Grids, Whitebox AverageOverlay, CDO ensmean]
    requests:
      - Average twelve monthly temperature rasters into an annual mean
      - Total rainfall for the season from the daily grids
      - Highest NDVI that each pixel reached during the year
      - Deepest flooding at each cell over all the model runs
      - Species richness from a pile of presence-absence grids
      - Commonest land cover class per pixel over ten years
      - Summing multiple rasters while ignoring NoData
      - Calculating the mean of many GeoTIFFs in a folder cell by cell
      - Standard deviation per pixel of a raster time series
      - Median of overlapping images to get rid of clouds
      - Counting valid observations at each pixel in a stack
      - Taking the lower of two DEMs at every cell
      - Long-term climatology from many years of gridded monthly files
      - Overlay binary rasters and count how many are 1 at each cell
      - Combine overlapping rasters keeping the maximum value in each pixel
      - Cumulative viewshed by adding up many single visibility grids
      - Ensemble mean and range of several model prediction rasters
      - Make monthly composites from daily GeoTIFFs, skipping missing pixels
      - Minimum value that each cell takes over a list of grids
    pitfalls:
      - With gaps skipped, sums rest on different numbers of rasters from pixel to pixel; run Count too to see where.
      - Whatever lies outside the reference raster is left out.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics, overlay, imagery]
    parameters:
      STATISTIC: {note: "Majority and Minority are the commonest and rarest value, Variety the number of different ones, Count the rasters with data."}
      IGNORE_NODATA: {note: "On, gaps are skipped; off, a gap in any raster blanks the pixel."}
      REFERENCE_LAYER: {note: "The raster whose grid the result takes; usually one of the stack.", role: grid}
      OUTPUT_NODATA_VALUE: {role: nodata}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, same_grid: true}
    example:
      arguments: {INPUT: [dem.tif, dem2.tif, holes.tif], STATISTIC: Mean, REFERENCE_LAYER: dem.tif, OUTPUT: mean.tif}

  - id: native:cellstackpercentile
    title: Per-pixel percentile across several rasters
    summary: Gives, at each pixel, the value found at a chosen percentile of a stack of rasters.
    distinguishes: Percentile in, value out; the percent rank operations go the other way, and cell statistics has the mean, median and extremes.
    usage: occasional
    use_when:
      - Mapping the 95th percentile of daily heat or pollution as a threshold for extremes.
      - Putting lower and upper bounds on an ensemble of simulations.
    verbs: [pixel-wise percentile, quantile of a stack, quartile through time, percentile composite, 90th percentile grid]
    known_as:
      arcgis: [Cell Statistics Percentile]
      r: [terra quantile]
      python: [numpy.nanpercentile axis=0, xarray quantile]
      earthengine: [Reducer.percentile]
    requests:
      - "90th percentile of rainfall at each pixel over thirty yearly rasters"
      - Calculating quantiles cell by cell for a raster time series
      - Lower quartile composite of the summer scenes
      - P10 and P90 surfaces from my simulation runs
      - Wind speed exceeded only 5% of the time at every cell
      - Compute the 95th quantile through time for every pixel of many images
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics, imagery]
    parameters:
      METHOD: {note: "Nearest rank returns a value that occurs in the stack; the others interpolate as the spreadsheet functions do."}
      PERCENTILE: {required: true, note: "A fraction: 0.9 for the 90th.", dimension: ratio}
      IGNORE_NODATA: {note: "On, gaps are skipped; off, a gap in any raster blanks the pixel."}
      REFERENCE_LAYER: {note: "The raster whose grid the result takes.", role: grid}
      OUTPUT_NODATA_VALUE: {role: nodata}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, same_grid: true}
    example:
      arguments: {INPUT: [blue.tif, green.tif, red.tif, nir.tif], PERCENTILE: 0.75, REFERENCE_LAYER: red.tif, OUTPUT: upper_quartile.tif}

  - id: native:cellstackpercentrankfromrasterlayer
    title: Percent rank of one raster within a stack, pixel by pixel
    summary: Says, from 0 to 1, where each pixel of one raster stands among the values that a stack holds at that pixel.
    distinguishes: The value to rank varies by pixel and comes from a raster; its twin ranks one fixed number.
    usage: specialist
    use_when:
      - Judging how unusual this season's soil moisture or greenness is against the record, for drought monitoring.
    verbs: [percentile rank against history, anomaly percentile, rank this year among past years]
    known_as:
      python: [scipy percentileofscore]
      other: [Excel PERCENTRANK]
    requests:
      - Where does this year's rainfall rank among previous years at each pixel?
      - Percentile of current NDVI relative to the historical stack
      - Position of the observed grid within the ensemble's distribution
    pitfalls:
      - A record value, beyond everything in the stack, comes out as nodata and not as 0 or 1.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics]
    parameters:
      INPUT: {note: "The stack that forms the distribution."}
      INPUT_VALUE_RASTER: {note: "The raster to be ranked against it."}
      IGNORE_NODATA: {note: "On, gaps are skipped; off, a gap in any raster blanks the pixel."}
      REFERENCE_LAYER: {note: "The raster whose grid the result takes.", role: grid}
      OUTPUT_NODATA_VALUE: {role: nodata}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, same_grid: true}
    example:
      arguments: {INPUT: [blue.tif, red.tif, nir.tif, swir1.tif], INPUT_VALUE_RASTER: green.tif, REFERENCE_LAYER: green.tif, OUTPUT: rank.tif}

  - id: native:cellstackpercentrankfromvalue
    title: Percent rank of a fixed number within a stack, pixel by pixel
    summary: Says, from 0 to 1, where one number stands among the values that a stack of rasters holds at each pixel.
    distinguishes: Ranks the same number everywhere; its twin takes the number from a raster, and the stack percentile returns a value instead.
    usage: specialist
    use_when:
      - Estimating from past years the chance that rainfall stays under what a crop needs.
    verbs: [percent rank of a threshold, non-exceedance probability, empirical distribution per pixel]
    known_as:
      r: [ecdf]
      other: [Excel PERCENTRANK]
    requests:
      - What percentile is 500 mm at each pixel of my annual rainfall rasters?
      - Probability of not exceeding a fixed limit from a stack of simulations
      - Rank a constant against each cell's time series
    pitfalls:
      - Pixels whose values are all above or all below the number come out as nodata.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics]
    parameters:
      VALUE: {required: true, note: "The number to rank, in the rasters' units.", dimension: value}
      IGNORE_NODATA: {note: "On, gaps are skipped; off, a gap in any raster blanks the pixel."}
      REFERENCE_LAYER: {note: "The raster whose grid the result takes.", role: grid}
      OUTPUT_NODATA_VALUE: {role: nodata}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, same_grid: true}
    example:
      arguments: {INPUT: [landcover.tif, dem.tif, dem2.tif], VALUE: 50, REFERENCE_LAYER: dem.tif, OUTPUT: rank.tif}

  - id: native:equaltofrequency
    title: Count the rasters that equal a reference at each pixel
    summary: Tallies, pixel by pixel, how many rasters of a stack hold exactly the value of a comparison raster.
    distinguishes: Counts exact matches, so it suits class codes; the greater-than and less-than forms suit measurements.
    usage: specialist
    use_when:
      - Counting the years a field was under one crop, or how many classifications agree with a reference map.
    verbs: [count matches in a stack, class frequency per pixel, agreement count, how often equal]
    known_as:
      arcgis: [Equal To Frequency]
      other: [Whitebox CountIf]
    requests:
      - In how many years was each pixel classed as water?
      - Count occurrences of a value per cell across multiple rasters
      - Number of land cover maps that agree with the reference at each cell
    pitfalls:
      - To count one fixed code, make a constant raster of it to compare with.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics, overlay]
    parameters:
      INPUT_VALUE_RASTER: {role: classes, note: "Holds the value to look for at each pixel, and sets the grid."}
      INPUT_RASTERS: {note: "The stack to search; band 1 of each."}
      IGNORE_NODATA: {note: "On, gaps are skipped; off, a gap in any raster blanks the pixel."}
      OUTPUT_NODATA_VALUE: {role: nodata}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, same_grid: true}
    example:
      arguments: {INPUT_VALUE_RASTER: landcover.tif, INPUT_RASTERS: [districts.tif, mask.tif], IGNORE_NODATA: true, OUTPUT: matches.tif}

  - id: native:greaterthanfrequency
    title: Count the rasters that exceed a threshold at each pixel
    summary: Tallies, pixel by pixel, how many rasters of a stack are above the value of a comparison raster.
    distinguishes: Counts the times above, ties excluded; the less-than form counts the times below.
    usage: occasional
    use_when:
      - Counting hot days or air quality breaches from daily grids.
      - Seeing how often modelled water levels top the ground.
    verbs: [exceedance count, days above threshold, how often higher, frequency over a limit, times exceeded]
    known_as:
      arcgis: [Greater Than Frequency]
      r: [sum(stack > threshold)]
    requests:
      - Number of days each pixel was above 30 degrees
      - Count how many rasters in a stack exceed a value per cell
      - How many years were wetter than the long-term mean at each place?
      - Inundation frequency from a series of water level grids and a DEM
      - Map of exceedances of the PM10 limit
      - How often each cell passes a threshold in a daily raster series
    pitfalls:
      - The threshold has to be a raster; for a fixed limit make a constant one.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics, overlay]
    parameters:
      INPUT_VALUE_RASTER: {note: "Holds the threshold at each pixel, and sets the grid."}
      INPUT_RASTERS: {note: "The stack to test; band 1 of each."}
      IGNORE_NODATA: {note: "On, gaps are skipped; off, a gap in any raster blanks the pixel."}
      OUTPUT_NODATA_VALUE: {role: nodata}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, same_grid: true}
    example:
      arguments: {INPUT_VALUE_RASTER: green.tif, INPUT_RASTERS: [blue.tif, red.tif, nir.tif], OUTPUT: above.tif}

  - id: native:lessthanfrequency
    title: Count the rasters that fall below a threshold at each pixel
    summary: Tallies, pixel by pixel, how many rasters of a stack are under the value of a comparison raster.
    distinguishes: Counts the times below, ties excluded; the greater-than form counts the times above.
    usage: specialist
    use_when:
      - Counting frost nights or dry months from a run of weather grids.
    verbs: [days below threshold, how often lower, shortfall count]
    known_as:
      arcgis: [Less Than Frequency]
      r: [sum(stack < threshold)]
    requests:
      - Number of frost days per pixel from daily minimum temperature rasters
      - How many months were drier than normal in each cell?
      - Count rasters in a stack with values under a limit
    pitfalls:
      - The threshold has to be a raster; for a fixed limit make a constant one.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics, overlay]
    parameters:
      INPUT_VALUE_RASTER: {note: "Holds the threshold at each pixel, and sets the grid."}
      INPUT_RASTERS: {note: "The stack to test; band 1 of each."}
      IGNORE_NODATA: {note: "On, gaps are skipped; off, a gap in any raster blanks the pixel."}
      OUTPUT_NODATA_VALUE: {role: nodata}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, same_grid: true}
    example:
      arguments: {INPUT_VALUE_RASTER: green.tif, INPUT_RASTERS: [blue.tif, red.tif, nir.tif], OUTPUT: below.tif}

  - id: native:highestpositioninrasterstack
    title: Which raster has the highest value at each pixel
    summary: Writes at each pixel the place in the list, counting from 1, of the raster that is greatest there.
    distinguishes: Tells which raster wins, not by what value; the maximum itself comes from cell statistics.
    usage: occasional
    use_when:
      - Dating peak greenness or the wettest month from a time series.
      - Choosing the best crop, strongest transmitter or likeliest class from one score grid each.
    verbs: [argmax, index of the maximum, which is largest, time of peak, dominant class, winner per pixel]
    known_as:
      arcgis: [Highest Position]
      r: [terra which.max]
      python: [numpy.argmax, xarray idxmax]
      other: [Whitebox HighestPosition]
    requests:
      - In which month does each pixel reach its maximum NDVI?
      - Identify the raster holding the max value per cell
      - Turn per-class probability grids into a map of the most likely class
      - Best-server map from the signal strength raster of each mast
      - Which land use scores best at every location?
      - "Argmax across layers: index of the grid with the largest value"
      - Year in which each cell peaked in a series of rasters
    pitfalls:
      - Ties go to the earlier raster in the list.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics, overlay]
    parameters:
      INPUT_RASTERS: {note: "Their order gives the numbers in the result."}
      REFERENCE_LAYER: {note: "The raster whose grid the result takes.", role: grid}
      IGNORE_NODATA: {note: "On, gaps are skipped; off, a gap in any raster blanks the pixel."}
      OUTPUT_NODATA_VALUE: {role: nodata}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, same_grid: true}
    example:
      arguments: {INPUT_RASTERS: [green.tif, red.tif, nir.tif], REFERENCE_LAYER: red.tif, OUTPUT: brightest.tif}

  - id: native:lowestpositioninrasterstack
    title: Which raster has the lowest value at each pixel
    summary: Writes at each pixel the place in the list, counting from 1, of the raster that is least there.
    distinguishes: Tells which raster is smallest, not by what value; the minimum itself comes from cell statistics.
    usage: specialist
    use_when:
      - Naming the limiting factor in a land evaluation, or the cheapest depot from one cost surface each.
    verbs: [argmin, index of the minimum, which is smallest, limiting factor]
    known_as:
      arcgis: [Lowest Position]
      r: [terra which.min]
      python: [numpy.argmin, xarray idxmin]
      other: [Whitebox LowestPosition]
    requests:
      - Which month is the driest at each pixel?
      - Identify the raster holding the min value per cell
      - Allocate each cell to the facility whose travel time grid is least
    pitfalls:
      - Ties go to the earlier raster in the list.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics, overlay]
    parameters:
      INPUT_RASTERS: {note: "Their order gives the numbers in the result."}
      REFERENCE_LAYER: {note: "The raster whose grid the result takes.", role: grid}
      IGNORE_NODATA: {note: "On, gaps are skipped; off, a gap in any raster blanks the pixel."}
      OUTPUT_NODATA_VALUE: {role: nodata}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, same_grid: true}
    example:
      arguments: {INPUT_RASTERS: [green.tif, red.tif, nir.tif], REFERENCE_LAYER: red.tif, OUTPUT: darkest.tif}

  - id: native:rasterrank
    title: Nth lowest or highest value at each pixel of a stack
    summary: Sorts what several rasters hold at each pixel and returns the value at the place you ask for, one band for each place.
    distinguishes: Picks by position, such as second highest; the stack percentile picks by fraction, and highest position names the raster.
    usage: specialist
    use_when:
      - Reporting the fourth-highest daily ozone reading, or sidestepping one outlier scene with the runner-up value.
    verbs: [second highest value, nth smallest, order statistic, sort pixel values across rasters]
    known_as:
      arcgis: [Rank]
      python: [numpy.sort axis=0, numpy.partition]
    requests:
      - Second largest value per cell among several rasters
      - The three lowest readings at each pixel as separate bands
      - Get the nth ranked value from a raster stack
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics]
    parameters:
      RANKS: {note: "Places in ascending order, by commas: 1 is the lowest, and -1 the highest."}
      NODATA_HANDLING: {note: "Whether a gap in one raster is skipped or blanks the pixel."}
      CELL_SIZE: {role: map_units, note: "Resolution of the result; taken from the inputs when left out."}
    rules: {measures: nothing, same_grid: true, sets_crs: CRS, square_cells: true}
    example:
      arguments: {INPUT_RASTERS: [green.tif, red.tif, nir.tif], RANKS: "2", OUTPUT: second.tif}

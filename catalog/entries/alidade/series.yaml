version: 1
entries:
  - id: alidade:summarise_bands
    title: Statistics through a raster's bands, by date range, month or year
    summary: Reduces the time steps of a netCDF variable, a multiband raster or a list of dated files to their mean, sum, extreme, median, percentile or spread in each cell, over a range of dates or for each month or year.
    distinguishes: Knows each band's date, so picks a period or a season and groups by month or year; cell statistics take a plain pile of rasters whole.
    usage: everyday
    use_when:
      - Turning daily rainfall or temperature in a netCDF file into monthly or annual grids.
      - Making a climatology of each calendar month, or a summer mean, from decades of model output.
      - Compositing the satellite scenes of one growing season.
    verbs: [mean over time, aggregate time steps, temporal resampling, daily to monthly, annual totals, seasonal mean, monthly climatology, statistics across bands, collapse the time dimension, select a date range]
    known_as:
      arcgis: [Aggregate Multidimensional Raster, Summarize Raster Bands]
      python: [xarray resample, xarray groupby time.month, xarray sel time slice]
      r: [terra tapp, stars aggregate by time]
      earthengine: [filterDate then reduce]
      other: [CDO timmean, CDO monmean, CDO yearsum, CDO ymonmean, NCO ncra]
    requests:
      - Mean temperature between two dates from a daily netCDF file
      - Monthly rainfall totals from a raster with a band for every day
      - Average all the bands of a multiband GeoTIFF into one
      - Annual maximum for each cell of an hourly reanalysis cube
      - June to August average over thirty years of gridded climate data
      - Long-term mean of each calendar month from a NetCDF time dimension
      - 95th percentile of each pixel through the time steps
      - Sum only the bands that fall in the wet season
      - Resample a daily raster time series to yearly values
    pitfalls:
      - Every band counts alike, so a mean of monthly bands is not weighted by the months' lengths.
      - A cell's gaps are skipped, so its sum rests on fewer bands; the run says when that happens.
      - stdev divides by the number of bands, not by one fewer.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics, imagery]
    parameters:
      INPUT: {note: "One raster or netCDF variable, or several. Dates come from its time axis, or from the names of bands or files."}
      STATISTIC: {note: count is the number of bands with a value.}
      PERCENTILE: {note: "From 0 to 100, for that statistic.", dimension: ratio}
      FROM: {note: "The first date to take: 2020, 2020-03 or 2020-03-15."}
      TO: {note: "The last date to take, whole: 2020-03 runs to the end of March."}
      MONTHS: {note: "Only these months of each year, by name or number."}
      BY: {note: "A band of the result for each of these. calendar_month puts all the Januaries together."}
      YEAR_STARTS: {note: "The month in which a year of BY begins: 10 for water years, 12 to keep winters whole.", dimension: code}
      DATES: {note: "Where the data has none: a date for each band, or the first alone with STEP."}
      STEP: {note: 'The time from band to band, as in "1 day" or "3 months".'}
      LEVEL: {note: "Where bands lie at several depths or heights, the one to take: 850, or depth=10."}
    rules: {measures: nothing, series: combined, all_bands: true, same_grid: true}
    example:
      arguments: {INPUT: [monthly.tif], STATISTIC: sum, FROM: "2023-04", TO: "2023-09", OUTPUT: summer_rain.tif}

  - id: alidade:band_trend
    title: Trend through time in each cell of a raster series
    summary: Fits a straight line to each cell's values against the bands' dates, and gives its slope per year, with its p-value and R squared if asked.
    distinguishes: Uses the real dates, evenly spaced or not, and skips each cell's gaps; it gives a rate of change where the band summary gives a level.
    usage: occasional
    use_when:
      - Mapping greening or browning from a run of vegetation indices.
      - Finding where rainfall, temperature or sea level has risen fastest, and where the rise could be chance.
    verbs: [pixel-wise trend, regression over time, rate of change per cell, time series slope, warming per decade, trend significance]
    known_as:
      arcgis: [Generate Trend Raster]
      python: [xarray polyfit, scipy linregress along time]
      r: [terra regress]
      earthengine: [Reducer.linearFit]
      other: [CDO trend]
    requests:
      - Linear trend of NDVI per pixel over twenty years
      - Warming per decade in each cell of a netCDF temperature series
      - Slope, p-value and R squared from a raster time series
      - Where is it getting drier, from these annual rainfall grids?
      - Pixel-wise regression against time over a stack of yearly images
      - Which cells show a significant increase through the bands?
    pitfalls:
      - It is least squares, not Sen's slope or a Mann-Kendall test. A cell needs three values.
      - Seasons bend the line and serial correlation flatters the p-value; take yearly means first with alidade:summarise_bands.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics, imagery]
    parameters:
      INPUT: {note: "One raster or netCDF variable, or several. With no dates, the bands are taken as evenly spaced."}
      PER: {note: "The slope's unit of time. Left out, a year; or a band, if there are no dates."}
      FROM: {note: "The first date to take: 2020, 2020-03 or 2020-03-15."}
      TO: {note: "The last date to take, whole."}
      MONTHS: {note: "Only these months of each year, by name or number."}
      DATES: {note: "Where the data has none: a date for each band, or the first alone with STEP."}
      STEP: {note: 'The time from band to band, as in "1 year".'}
      LEVEL: {note: "Where bands lie at several depths or heights, the one to take."}
      OUTPUT: {note: The slope.}
      P_VALUE: {note: "Two-sided, for a slope of zero."}
    rules: {measures: nothing, series: combined, all_bands: true, same_grid: true, needs: [scipy]}
    example:
      arguments: {INPUT: [monthly.tif], OUTPUT: trend.tif, R_SQUARED: fit.tif}

  - id: alidade:count_spells
    title: Count the days and the spells beyond a threshold in each cell
    summary: Goes through a raster series in order of time, and gives for each cell how many steps are above or below a value, how many unbroken spells they form, or the longest spell.
    distinguishes: Knows which steps are consecutive and what year each is in, so finds runs such as heat waves; the frequency operations only count rasters.
    usage: occasional
    use_when:
      - Mapping frost days, hot days or wet days for each year from daily climate grids.
      - Finding the longest drought, the number of heat waves, or how long each cell stayed flooded.
    verbs: [days above a threshold, consecutive dry days, longest run, heat wave count, exceedance frequency, frost days, spell length, duration over a limit, climate indices]
    known_as:
      arcgis: [Find Argument Statistics duration]
      python: [xclim run_length, xclim maximum_consecutive_dry_days]
      r: [rle with terra app]
      other: [CDO eca_cdd, CDO consecsum, ETCCDI indices]
    requests:
      - How many days a year exceed 35 degrees in each cell of this netCDF?
      - Longest run of consecutive dry days from daily rainfall bands
      - Number of heat waves lasting three days or more for each pixel
      - Count the frost days in each winter from gridded minimum temperature
      - Share of time steps in which pollution is over the limit
      - How long did each cell stay under water in the flood series?
    pitfalls:
      - Lengths are in bands, which are days only in a daily series. THRESHOLD is in the data's own units, often kelvin.
      - A spell ends at a missing date, at a gap in the cell, and at the end of each period of BY.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [statistics, imagery]
    parameters:
      INPUT: {note: "One raster or netCDF variable, or several. With no dates, the bands are taken in order."}
      THRESHOLD: {note: In the cells' own units., dimension: value}
      STATISTIC: {note: "count: bands beyond it. share: those, of the bands with a value. spells: unbroken runs. longest: bands in the longest run."}
      MIN_LENGTH: {note: Shorter spells are not counted., dimension: count}
      FROM: {note: "The first date to take: 2020, 2020-03 or 2020-03-15."}
      TO: {note: "The last date to take, whole."}
      MONTHS: {note: "Only these months of each year, by name or number."}
      BY: {note: A band of the result for each of these.}
      YEAR_STARTS: {note: "The month in which a year of BY begins: 7 keeps northern winters whole.", dimension: code}
      DATES: {note: "Where the data has none: a date for each band, or the first alone with STEP."}
      STEP: {note: 'The time from band to band, as in "1 day".'}
      LEVEL: {note: "Where bands lie at several depths or heights, the one to take."}
    rules: {measures: nothing, series: combined, all_bands: true, same_grid: true}
    example:
      arguments: {INPUT: [monthly.tif], THRESHOLD: 70, WHEN: below, STATISTIC: longest, BY: year, OUTPUT: dry_spell.tif}

  - id: alidade:extract_series
    title: Time series or depth profile at points and zones, as a table
    summary: Reads every band of a raster series at each point, or averages it over each polygon, and gives a table with a row for each place and date or level.
    distinguishes: Gives long rows with a date column, ready to chart; sampling a raster adds a column for each band, and zonal statistics read one band.
    usage: everyday
    use_when:
      - Pulling the daily record at each station out of a gridded climate file, to compare with its gauge.
      - Following mean NDVI in each field, or rainfall in each catchment, through a season.
      - Reading ocean temperature against depth, or a spectrum, at a few sites.
    verbs: [time series at points, temporal profile, zonal statistics for every band, area average through time, pixel drill, vertical profile, spectral profile, netCDF to table]
    known_as:
      arcgis: [Sample multidimensional, Zonal Statistics as Table multidimensional, Temporal Profile, Make NetCDF Table View]
      python: [xarray sel nearest to_dataframe, xvec zonal_stats, xagg]
      r: [terra extract then pivot_longer]
      earthengine: [getRegion, ui.Chart.image.seriesByRegion]
      other: [CDO fldmean, CDO outputtab, Temporal/Spectral Profile Tool]
    requests:
      - Extract the daily series from a netCDF file at my stations, with dates, to CSV
      - Mean rainfall in each catchment for every time step
      - NDVI curve through the season for each field polygon
      - Temperature against depth at these ocean sites from a 3D grid
      - Table of date and value for one location in a multiband raster
      - Zonal mean of every band in long format, to plot as lines
    pitfalls:
      - A point takes the cell that it is in, with no interpolation.
      - In a zone each cell counts by the share of it that is covered; cells is the sum of those shares.
    facets:
      inputs: [{accepts: [raster], many: true}, {accepts: [point, polygon, table]}]
      produces: [table, number]
      cardinality: [more]
      changes: [attributes, both]
      family: [sampling, statistics]
    parameters:
      INPUT: {note: "One raster or netCDF variable, or several."}
      PLACES: {note: Points or zones.}
      FIELDS: {note: "The places' columns to repeat in each row; all of them if left out."}
      STATISTIC: {note: Of a zone's cells.}
      FROM: {note: "The first date to take: 2020, 2020-03 or 2020-03-15."}
      TO: {note: "The last date to take, whole."}
      MONTHS: {note: "Only these months of each year, by name or number."}
      DATES: {note: "Where the data has none: a date for each band, or the first alone with STEP."}
      STEP: {note: 'The time from band to band, as in "1 day".'}
      LEVEL: {note: "Where bands lie at several depths or heights, one to take; all of them if left out."}
    rules:
      measures: nothing
      series: listed
      all_bands: true
      same_grid: true
      needs: [exactextract]
      overlap: [PLACES, INPUT]
      zonal: {zones: PLACES, raster: INPUT}
    example:
      arguments: {INPUT: [monthly.tif], PLACES: parcels.geojson, FIELDS: [name], FROM: "2023", OUTPUT: rain_series.csv}

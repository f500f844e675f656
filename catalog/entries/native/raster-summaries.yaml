version: 1
entries:
  - id: native:zonalstatisticsfb
    title: Summarise raster values within each polygon
    summary: Adds columns to polygons with the mean, sum, minimum, maximum, median, majority, count or spread of the raster pixels inside each one.
    distinguishes: One figure per polygon from a raster; for a breakdown by class use the zonal histogram, and for points, sample the raster.
    usage: everyday
    use_when:
      - Averaging NDVI or yield per field, or surface temperature per census tract.
      - Adding up a population or biomass grid by district, catchment or buffer.
      - Giving building footprints a height from a surface model, or properties their worst flood depth.
      - Labelling forest stands or parcels with their dominant cover class.
    verbs: [zonal statistics, average raster per polygon, sum pixels in each area, extract raster values to polygons, aggregate grid by region, mean elevation per zone, maximum within boundary, majority class, raster to attribute table, count pixels per polygon]
    known_as:
      arcgis: [Zonal Statistics as Table, Zonal Statistics, Add Surface Information, ZonalStatisticsAsTable]
      postgis: [ST_SummaryStats with ST_Clip, ST_SummaryStatsAgg]
      r: ["terra extract fun=mean", terra zonal, exact_extract, exactextractr, raster extract with polygons]
      python: [rasterstats zonal_stats, exactextract, xvec zonal_stats]
      earthengine: [reduceRegions]
      other: [SAGA Grid Statistics for Polygons]
    requests:
      - What is the mean elevation of each catchment?
      - How many people live in each district according to the WorldPop grid?
      - Average vegetation index for every paddock
      - Give each building its height from the normalised DSM
      - Deepest flood water on each property
      - Dominant land cover type in each parcel
      - Steepest and average slope of every candidate site
      - Extracting mean raster value for each polygon in a shapefile
      - Sum of pixel values within buffers around sample plots
      - Add GeoTIFF values to the attribute table of a polygon grid
      - Min, max and standard deviation of raster cells by administrative boundary
      - Aggregating gridded precipitation to counties
      - Total night-time light for each municipality from a VIIRS GeoTIFF
      - Summarise pixels under each fishnet cell and store it as a column
      - Elevation range, highest minus lowest, inside every building footprint
      - Average value of a raster within 100 m circles around sites
      - Fraction of each polygon flagged in a 0/1 raster, as its mean
      - Transfer values from a NetCDF grid onto census polygons
      - Median reflectance per crop field for a training table
      - Polygon layer needs a column with average slope from a raster
      - Estimate people living inside each isochrone from gridded population
      - Tallest canopy pixel within each tree crown polygon
      - Most frequent raster category under every polygon as an attribute
      - Basin-averaged rainfall from a gridded product and a watershed shapefile
    pitfalls:
      - A pixel counts wholly for the polygon that holds its centre, so figures for shapes only a few pixels across are rough.
      - Polygons off the raster or wholly on nodata get empty values.
      - A mean of class codes or of compass directions is meaningless; use Majority for classes.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [raster], many: true}]
      produces: [polygon, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [statistics, overlay, sampling]
    parameters:
      INPUT: {note: "The zones."}
      COLUMN_PREFIX: {note: "Start of the new column names: elev_ gives elev_mean."}
      STATISTICS: {note: "Majority and Minority are the commonest and rarest value, Variety the number of different ones, Count the pixels with data."}
    rules: {measures: nothing, overlap: [INPUT, INPUT_RASTER], zonal: {zones: INPUT, raster: INPUT_RASTER, prefix: COLUMN_PREFIX, weighted: {mean: mean, stdev: sample_stdev, variance: sample_variance}}}
    example:
      arguments: {INPUT: parcels.geojson, INPUT_RASTER: dem.tif, COLUMN_PREFIX: elev_, STATISTICS: [Mean, Minimum, Maximum], OUTPUT: parcel_heights.gpkg}

  - id: native:zonalstatistics
    title: Write raster summaries into the polygon file itself (retired)
    summary: The older zonal statistics, which added its columns to the source polygons and made no copy.
    distinguishes: Alters the file that it is given; the current zonal statistics gives the same figures in a new one.
    usage: specialist
    use_when:
      - Reading an old script or model that calls it.
    verbs: [zonal statistics in place, append pixel summaries, update zones]
    requests:
      - Zonal statistics without creating a new layer
      - Append raster means to my existing shapefile
      - Replacement for QgsZonalStatistics in an old script
    folded_into: native:zonalstatisticsfb
    withheld: {reason: "QGIS has deprecated it, and it edits its input.", use_instead: [native:zonalstatisticsfb]}
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [raster]}]
      produces: [polygon, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [statistics]

  - id: native:zonalhistogram
    title: Count the pixels of each raster class within each polygon
    summary: Adds one column per category of a classified raster to polygons, holding the number of that category's pixels inside each.
    distinguishes: Counts whole pixels of each class by their centres; alidade:class_areas gives square metres, with split pixels shared.
    folded_into: alidade:class_areas
    usage: everyday
    use_when:
      - Finding the land cover make-up of watersheds, municipalities or buffers around survey sites.
      - Reporting how much of each holding falls in each crop, hazard or burn severity class.
      - Working out the share of tree canopy or sealed surface by neighbourhood.
    verbs: [tabulate area, class counts per zone, land cover composition, percentage of each class, proportion by category, cross-tabulate raster and polygons, categorical zonal statistics, pixel frequency per polygon]
    known_as:
      arcgis: [Tabulate Area, Zonal Histogram, Summarize Categorical Raster]
      postgis: [ST_ValueCount with ST_Clip]
      r: [terra extract fun=table, exact_extract frac]
      python: [zonal_stats categorical=True, xrspatial crosstab]
      earthengine: [reduceRegions with frequencyHistogram]
      other: [LecoS]
    requests:
      - How much of each land cover class lies in each watershed?
      - Share of forest, cropland and urban within 1 km of every nest, from the buffers
      - Hectares in each slope class per farm
      - Break each ward down by flood hazard category
      - What fraction of every block is canopy in the classified image?
      - Percentage of NLCD classes per polygon
      - Counting raster cells of each value inside shapefile features
      - Tabulate Area equivalent for a categorical GeoTIFF and zones
      - Area of each raster category by administrative unit
      - Forest loss pixels by year for each concession
      - Table with one column per land use code and one row per county
      - Number of pixels of every category falling under each buffer
      - What proportion of each catchment is impervious in the classified raster?
      - Land cover percentages around each sampling site from buffers and a class grid
      - Pixel counts of burnt and unburnt classes for every forest compartment
    pitfalls:
      - The figures are pixel counts; multiply by the pixel's area, or divide by the row's total for shares.
      - A continuous raster makes a column for every distinct number, so reclassify it first.
      - QGIS miscounts on cells that are not square, so such a raster is refused.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [raster], many: true}]
      produces: [polygon, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [statistics, overlay]
    parameters:
      INPUT_RASTER: {role: classes}
      INPUT_VECTOR: {note: "The polygons to break down."}
      COLUMN_PREFIX: {note: "Goes before the class code in each new column's name."}
    rules:
      measures: nothing
      main_input: INPUT_VECTOR
      overlap: [INPUT_VECTOR, INPUT_RASTER]
      zonal: {zones: INPUT_VECTOR, raster: INPUT_RASTER}
      square_cells: true
    example:
      arguments: {INPUT_RASTER: landcover.tif, INPUT_VECTOR: parcels.geojson, COLUMN_PREFIX: class_, OUTPUT: cover_by_parcel.gpkg}

  - id: native:zonalminmaxpoint
    title: Locate the highest and lowest pixel in each polygon
    summary: Places two points in every polygon, on its greatest and its least raster pixel, carrying the value and the polygon's attributes.
    distinguishes: Shows where each zone's extremes lie; zonal statistics gives only their values, and the raster minimum/maximum ignores zones.
    usage: occasional
    use_when:
      - Marking the summit of every county, or the treetop in every crown outline.
      - Finding the low spot of each field, basin or pond for a drain or outlet.
    verbs: [highest point per polygon, lowest point per zone, location of maximum, spot heights, deepest point, peak in each area]
    known_as:
      arcgis: [Zonal Statistics then Con and Raster to Point]
      r: [terra extract xy=TRUE with which.max]
    requests:
      - Find the highest point in each municipality from the DEM
      - Coordinates of the max raster value within polygons
      - Put a point at the deepest part of every lake
      - Lowest elevation cell of each catchment as a point
      - Where is the hottest pixel on each roof?
      - Mark the summit location inside every polygon, not just its height
    pitfalls:
      - When several pixels tie, just one gets the point.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [raster]}]
      produces: [point, table]
      cardinality: [more, same_as_input]
      changes: [both, geometry]
      family: [statistics, terrain, sampling]
    parameters:
      INPUT: {note: "The zones."}
    rules:
      measures: nothing
      overlap: [INPUT, INPUT_RASTER]
    example:
      arguments: {INPUT: parcels.geojson, INPUT_RASTER: dem.tif, OUTPUT: extremes.gpkg}

  - id: native:rasterlayerzonalstats
    title: Summarise one raster by the classes of another
    summary: Makes a table with a row for each value of a zone raster, giving the area, pixel count, sum, minimum, maximum and mean of a second raster there.
    distinguishes: The zones are a categorical raster, not polygons, and the answer is a table with no geometry.
    usage: occasional
    use_when:
      - Comparing temperature, biomass or erosion between land cover types.
      - Totalling a population grid by hazard class or elevation band without vectorising anything.
    verbs: [zonal statistics with raster zones, mean per class, sum by category, group pixels by another raster, statistics per patch]
    known_as:
      arcgis: [Zonal Statistics as Table]
      r: [terra zonal, raster zonal]
      python: [scipy.ndimage.mean, xrspatial zonal stats]
      earthengine: [Reducer.group]
      other: [SAGA Zonal Grid Statistics, Whitebox ZonalStatistics]
    requests:
      - Mean surface temperature for each land cover class, both being rasters
      - Zonal statistics using a raster as the zone layer
      - Population in each flood depth class from two grids
      - Total carbon stock by forest type
      - Average NDVI per elevation band
      - Sum the values of one GeoTIFF where another equals each category
      - Zones are a classified grid; average a second grid within each class
    pitfalls:
      - Sums hold only on the value raster's own grid; sampling on the zones' grid repeats or skips pixels.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [table, number]
      family: [statistics, overlay]
    parameters:
      INPUT: {note: "The raster of values to summarise."}
      ZONES: {role: classes, note: "The raster whose codes form the groups."}
      REF_LAYER: {note: "Whose pixels are walked through; the other raster is read at their centres."}
    rules: {measures: area, overlap: [INPUT, ZONES], any_direction: true, cell_table: {codes: ZONES, values: INPUT, key: zone, area: [m2, ft2, deg2], mean: mean}, code_column: zone}
    example:
      arguments: {INPUT: dem.tif, ZONES: landcover.tif, OUTPUT_TABLE: height_by_cover.csv}

  - id: native:rastersampling
    title: Read raster values at points
    summary: Copies points and adds a column for each band with the value of the pixel under each point.
    distinguishes: Puts the pixel value in the attribute table; draping writes it into the geometry's Z, and zonal statistics is for polygons.
    usage: everyday
    use_when:
      - Looking up ground elevation for GPS fixes, manholes, boreholes or addresses.
      - Attaching climate and soil predictors to species records, or band reflectances to training samples.
      - Checking a classification or an elevation model against field checkpoints.
      - Finding the flood depth, noise level or hazard class at each insured property.
    verbs: [extract values to points, sample raster, pixel value at location, point sampling, look up elevation, query grid at coordinates, join raster to points, drill through bands, add height column, identify cell under point]
    known_as:
      arcgis: [Extract Values to Points, Extract Multi Values to Points, Sample, Get Cell Value, ExtractValuesToPoints, RASTERVALU]
      postgis: [ST_Value]
      r: [terra extract, raster extract, st_extract]
      python: [rasterio sample, rasterstats point_query, xarray sel nearest, rasterio dataset.index]
      gdal: [gdallocationinfo]
      earthengine: [sampleRegions, reduceRegions at points]
      other: [Point Sampling Tool, SAGA Add Grid Values to Points, FME PointOnRasterValueExtractor]
    requests:
      - Get the elevation of each well from the DEM
      - Which land cover class is each observation in?
      - Attach the WorldClim variables to my occurrence records
      - Modelled flood depth at every address
      - Compare surveyed checkpoint heights with the drone surface
      - Rainfall time series at each station from a multiband grid
      - Extracting pixel values at lat/long points from a GeoTIFF
      - Adding raster cell value to the attribute table of a point shapefile
      - Spectral values of all bands for ground truth points to CSV
      - Spatial join between points and a raster
      - Heights for points spaced along a transect, to plot a profile
      - Look up altitude for a CSV list of GPS coordinates
      - Build a training table of predictor values at presence locations
      - Get the underlying cell value for thousands of points at once
      - Pair station measurements with the satellite pixel they fall in
      - Read NetCDF climate values at my sites into a spreadsheet
      - Add slope and aspect from rasters to my plot centres
      - Points have no elevation attribute but I have a terrain GeoTIFF
      - What does the raster say at each of these locations?
    pitfalls:
      - The value is that of the pixel hit, with no interpolation; points off the raster or on nodata get an empty value.
      - It reads one raster a run; chain runs with different prefixes, or stack the rasters as bands.
      - Multipoints with several parts are not sampled; split them first.
    facets:
      inputs: [{accepts: [point, table]}, {accepts: [raster], many: true}]
      produces: [point, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [sampling, overlay, attributes, terrain]
    parameters:
      RASTERCOPY: {note: "The raster to read."}
      COLUMN_PREFIX: {note: "New columns are named by this and the band number: elev_ gives elev_1."}
    rules:
      measures: nothing
      crs: own
      geometry: untouched
      overlap: [INPUT, RASTERCOPY]
      all_bands: true
      samples: {layer: INPUT, raster: RASTERCOPY}
    example:
      arguments: {INPUT: wells.geojson, RASTERCOPY: dem.tif, COLUMN_PREFIX: elev_, OUTPUT: well_heights.gpkg}

  - id: native:rasterlayerstatistics
    title: Minimum, maximum, mean and sum of a whole raster
    summary: Reports the count, minimum, maximum, range, sum, mean and standard deviation of all the pixels with data in one band.
    distinguishes: One set of numbers for the entire raster; zonal statistics gives them by polygon, and cell statistics by pixel over many rasters.
    usage: everyday
    use_when:
      - Quoting the height range or mean slope of a study area in a report.
      - Totalling a population, emissions or biomass grid.
      - Sanity-checking a model output, or getting the mean and deviation to standardise it with.
    verbs: [raster statistics, global mean, sum of all pixels, value range, min and max, standard deviation, descriptive statistics of a band, count valid pixels]
    known_as:
      arcgis: [Get Raster Properties, Calculate Statistics]
      postgis: [ST_SummaryStats]
      r: [terra global, cellStats, minmax]
      python: [numpy.nanmean, rasterio stats]
      gdal: [gdalinfo -stats, GetStatistics]
      earthengine: [reduceRegion]
    requests:
      - What are the lowest, highest and average elevation in this DEM?
      - Total population in the whole grid
      - Mean NDVI of the scene
      - Average and spread of the error in my difference raster
      - Do the values of this output fall in a sensible range?
      - Summing all cell values of a raster
      - Getting min and max pixel value of a GeoTIFF band
      - Mean and standard deviation of a raster excluding NoData
      - Number of pixels that hold data
      - Summary statistics for a single band image
      - Need the overall maximum of a grid to normalise it afterwards
      - One average value for the entire image, ignoring missing cells
    pitfalls:
      - SUM_OF_SQUARES adds up squared departures from the mean, not squared values.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, description, table]
      family: [statistics]
    parameters:
      OUTPUT_HTML_FILE: {note: "A page with the same numbers that the run returns."}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, OUTPUT_HTML_FILE: statistics.html}

  - id: native:rasterlayeruniquevaluesreport
    title: Pixel count and area of each raster class
    summary: Lists every distinct value in a band with its number of pixels and the area that they cover.
    distinguishes: Totals by class over the entire raster; the zonal histogram splits them by polygon.
    usage: everyday
    use_when:
      - Reporting the hectares of each land cover type after classifying an image.
      - Measuring burnt, flooded or suitable area from a yes/no mask.
      - Seeing which codes a grid contains before recoding it, or tabulating a from-to change raster.
    verbs: [area per class, count pixels by value, frequency table, distinct pixel values, class totals, raster attribute table, hectares of each category, class proportions]
    known_as:
      arcgis: [Build Raster Attribute Table]
      postgis: [ST_ValueCount]
      r: [terra freq, terra expanse byValue, terra unique]
      python: [numpy.unique return_counts]
      earthengine: [frequencyHistogram, pixelArea with grouped sum]
      other: [Whitebox RasterArea, SCP classification report]
    requests:
      - How many hectares does each land cover class take up?
      - Total flooded area in the binary water mask
      - What percentage of the map is in each suitability class?
      - Which codes occur in this soil grid?
      - Square kilometres burnt at each severity level
      - Calculating area of classes in a classified raster
      - Counting the number of pixels with a specific value
      - List unique values of a GeoTIFF with their frequency
      - Raster has no attribute table with value and count
      - Export cell counts per category to CSV
      - How many square metres are covered by pixels equal to 1?
      - Summarise a supervised classification as a table of class areas
      - Compare class areas between years by tallying each land cover raster
      - See which distinct values a categorical grid really contains
    pitfalls:
      - On continuous data nearly every pixel makes its own row; reclassify or round first.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [table, number, description]
      family: [statistics, imagery]
    parameters:
      INPUT: {role: classes}
      OUTPUT_TABLE: {note: "A row for each value, with its count and area."}
      OUTPUT_HTML_FILE: {note: "The same as a web page."}
    rules: {measures: area, main_output: OUTPUT_TABLE, any_direction: true, cell_table: {codes: INPUT, key: value, area: [m2, ft2, deg2]}}
    example:
      arguments: {INPUT: landcover.tif, OUTPUT_TABLE: class_areas.csv}

  - id: native:rasterlayerproperties
    title: Resolution, size and extent of a raster
    summary: Returns a raster's pixel size, rows and columns, bounds, CRS, band count and nodata value as separate numbers.
    distinguishes: A few header facts as values that a later step can use; gdalinfo gives the long report, and raster statistics reads the pixels.
    usage: occasional
    use_when:
      - Checking that two grids match before combining them.
      - Reading off the cell size and bounds to build another raster like this one.
    verbs: [get pixel size, raster dimensions, rows and columns, corner coordinates, number of bands, find nodata value]
    known_as:
      arcgis: [Get Raster Properties, Describe]
      postgis: [ST_MetaData, ST_PixelWidth]
      r: [terra res, ext, dim, nlyr]
      python: [rasterio bounds, rasterio res, GetGeoTransform]
    requests:
      - What is the cell size of this raster?
      - Getting the width and height of a GeoTIFF in pixels
      - xmin, xmax, ymin and ymax of the grid
      - Which value does this DEM use for nodata?
      - How many bands has the image got?
      - Find out the spatial resolution and dimensions of an image
    folded_into: gdal:gdalinfo
    facets:
      inputs: [{accepts: [raster]}]
      produces: [description, number, table]
      family: [statistics, quality, crs]
    parameters:
      BAND: {note: "Name one to have its nodata value reported too."}
    rules: {measures: nothing, crs: ignored}
    twins_differ:
      - {forms: [degrees, feet, mercator, across_180, oblong], reason: "Its job is to report the stored grid."}
    example:
      arguments: {INPUT: holes.tif, BAND: 1}

  - id: native:rasterminmax
    title: Locate the highest and lowest pixel of a raster
    summary: Puts a point on the pixel with the greatest value and on the one with the least, and returns both values.
    distinguishes: Says where the overall extremes are; the zonal form does so for each polygon, and raster statistics gives only the numbers.
    usage: occasional
    use_when:
      - Marking the summit or the deepest sounding of a survey area.
      - Tracking down the spike that distorts a grid's range.
    verbs: [find the highest point, find the lowest point, location of maximum pixel, global extremes, peak coordinates]
    known_as:
      r: [terra where.max, where.min, xyFromCell with which.max]
      python: [numpy.argmax with unravel_index]
    requests:
      - Where is the highest point on this DEM?
      - Getting the coordinates of the maximum cell value in a raster
      - Mark the deepest spot in the bathymetry
      - Point at the peak of the concentration surface
      - Find the position of the minimum pixel in a GeoTIFF
      - Row, column or map position of the largest value in a grid
    pitfalls:
      - Of several pixels that tie only one is marked, and lesser peaks are not found.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [point, number, table]
      family: [statistics, terrain]
    parameters:
      EXTRACT: {note: "Which of the two points to make."}
    rules: {measures: nothing, crs: ignored, main_output: OUTPUT}
    example:
      arguments: {INPUT: dem.tif, OUTPUT: extremes.gpkg}

  - id: native:rastersurfacevolume
    title: Volume above or below a level in a surface raster
    summary: Adds up the space between an elevation or depth raster and a horizontal level, returning the volume and the area involved.
    distinguishes: Measures against one flat level over the whole raster; for cut and fill between two surfaces, subtract them first and use level 0.
    usage: everyday
    use_when:
      - Measuring a stockpile, spoil heap or quarry pit from a drone survey.
      - Working out what a reservoir or pond holds at a given water level.
      - Pricing earthworks or dredging to a design level, or totalling erosion and deposition from a difference grid.
    verbs: [calculate volume, cut and fill, cubic metres, storage capacity, stockpile volume, earthworks quantity, excavation, volume under a surface, net gain or loss]
    known_as:
      arcgis: [Surface Volume, Cut Fill, Storage Capacity]
      r: [terra global sum times cellSize]
      other: [SAGA Grid Volume, Surfer Grid Volume, Global Mapper Measure Volume]
    requests:
      - How many cubic metres are in this stockpile above 112 m?
      - Capacity of the reservoir when filled to the spillway
      - How much earth must come out to level the site at a given height?
      - Sediment to dredge to reach the design depth
      - Total flood water held in the depth grid
      - Ice lost according to the glacier thickness change raster
      - Calculating lake volume from a bathymetry raster
      - Cut and fill volumes from a DEM of difference
      - Volume between a DEM and a reference plane
      - Area and volume below a certain elevation for a stage-storage curve
      - How much material was removed from the quarry pit below its rim?
      - Water a pond holds at a given level from its DEM
      - Cubic yards of a spoil heap from a drone elevation model
      - Amount of fill needed to bring a site up to a flat grade
    pitfalls:
      - Every pixel takes part, connected or not, so clip to the pile or basin first.
      - Heights are taken to be in the same unit as the ground; a volume below the level is returned as a negative number.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [terrain, statistics, hydrology]
    parameters:
      LEVEL: {note: "Height of the flat reference, in the raster's own values.", dimension: height}
      METHOD: {default: Count Only Above Base Level, note: "Above for a pile or cut, below for a hollow or fill, Subtract for the net balance, Add for all material moved."}
      OUTPUT_TABLE: {note: "One row with the volume, area and pixel count."}
      OUTPUT_HTML_FILE: {note: "The same as a web page."}
    rules: {measures: area, terrain: true, main_output: OUTPUT_TABLE, any_direction: true}
    example:
      arguments: {INPUT: dem.tif, LEVEL: 120, METHOD: Count Only Above Base Level, OUTPUT_TABLE: volume.csv}

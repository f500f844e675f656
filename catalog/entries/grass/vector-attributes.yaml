version: 1
entries:
  - id: grass:v.class
    title: Work out class breaks for a numeric column
    summary: Reports the values that divide a column into classes by equal intervals, quantiles, standard deviations or equal probability.
    distinguishes: Gives the break values only; it writes no class to the rows and styles nothing.
    usage: occasional
    use_when:
      - Choosing the legend ranges of a choropleth.
      - Finding the quintile limits of income or risk scores.
    verbs: [class breaks, quantile limits, equal interval, bin edges, legend ranges, cut points]
    known_as:
      r: [classIntervals]
      python: [mapclassify Quantiles, pandas qcut]
      other: [graduated classification]
    requests:
      - Where should the breaks fall for five classes with equal numbers of districts?
      - Getting quantile class boundaries of an attribute
      - Standard deviation ranges for a thematic map
      - Thresholds that cut parcel values into four equal intervals
      - What are the decile limits of this field?
    pitfalls:
      - There is no Jenks natural breaks method.
    facets:
      inputs: [{accepts: [vector]}]
      produces: [number, description, table]
      cardinality: [one, fewer]
      family: [statistics, cartography]
    parameters:
      column: {note: "The numbers to divide."}
      where: {note: "SQL condition on which rows count.", role: sql_where}
      algorithm: {note: "int is equal intervals, std standard deviations, qua quantiles, equ equal probability under a normal curve."}
      nbclasses: {note: "How many classes.", dimension: count}
      "-g": {note: "Just the inner breaks; turn off for a table with counts."}
    rules:
      crs: ignored
      geometry: untouched
      measures: nothing
      amounts: [column]
      report:
        - {if: ["-g"], rows: '([^,\s]+)', columns: [break]}
        - {rows: '^ +(\S+) +(\S+) +(\d+)$', columns: [from, to, count]}
    example:
      arguments: {map: wells.geojson, column: depth, algorithm: qua, nbclasses: 4, html: breaks.html}

  - id: grass:v.cluster
    title: Cluster points by DBSCAN or OPTICS
    summary: Groups points that lie close together, in two or three dimensions, and can estimate the search distance itself.
    distinguishes: Adds OPTICS and 3D clustering, but returns only a cluster number, without the points' attributes.
    usage: specialist
    folded_into: native:dbscanclustering
    use_when:
      - Grouping earthquake foci by depth as well as position.
    verbs: [OPTICS, 3D clustering, clusters of varying density]
    requests:
      - OPTICS clustering of point locations
      - Find clumps among XYZ points
      - Density clusters when I do not know what distance to use
    pitfalls:
      - GRASS keeps the cluster numbers in a second table, which QGIS may not export; check the result's columns.
    facets:
      inputs: [{accepts: [point]}]
      produces: [point]
      cardinality: [same_as_input, fewer]
      changes: [attributes]
      family: [statistics, proximity]
    parameters:
      distance: {note: "Points within this are neighbours; estimated if omitted.", role: length}
      min: {note: "Fewest points in a cluster."}
      method: {note: "Choose one. dbscan2 sets a least cluster size; density and the optics methods cope with uneven density."}
      "-2": {note: "Ignore heights."}
      "-b": {note: "Skip rebuilding topology; leave off."}
      "-t": {note: "Write no table."}
    rules: {measures: planar}
    withheld:
      reason: GRASS puts the cluster numbers in a second table that QGIS does not export, so the points come back unchanged.
      use_instead: [native:dbscanclustering, native:kmeansclustering]

  - id: grass:v.db.select
    title: Print attribute rows as delimited text
    summary: Writes the rows of an attribute table that meet a condition to a text file, with the delimiter of your choice, or gives their joint extent.
    distinguishes: Text in GRASS's own layouts; for an ordinary CSV or spreadsheet use native:savefeatures.
    usage: specialist
    use_when:
      - Feeding a script that wants pipe-delimited records with no header.
    verbs: [dump attributes, print records, pipe-delimited listing]
    requests:
      - Dump two columns as tab-separated text without a header
      - Print the records with NA in place of missing values
      - Print the bounding coordinates of the rows matching a query
    facets:
      inputs: [{accepts: [vector]}]
      produces: [table, description]
      cardinality: [same_as_input, fewer]
      changes: [geometry, both, neither]
      family: [attributes, conversion]
    parameters:
      layer: {note: "GRASS's table number; leave at 1.", dimension: code}
      columns: {note: "Columns to print, with commas; all if omitted.", role: field}
      "-c": {note: "No header row."}
      separator: {note: "A character, or pipe, comma, space or tab."}
      where: {note: "SQL condition on the rows.", role: sql_where}
      group: {note: "Print one row for each value of these columns.", role: field}
      vertical_separator: {note: "What parts the records in the vertical layout, which QGIS cannot select."}
      null_value: {note: "Text to print for missing values."}
      "-v": {withheld: "GRASS 8 no longer documents this flag."}
      "-r": {note: "Print the rows' extent in place of their values."}
      file: {note: "The text file to write."}
    rules:
      crs: ignored
      geometry: untouched
      measures: nothing
      report:
        - {if: ["-r"], keys: ["n", s, e, w, t, b]}
        - {unless: ["-c"], separator: separator, columns: header}
    example:
      arguments: {map: wells.geojson, columns: "name,depth", where: "depth > 20", file: deep.csv}

  - id: grass:v.distance
    title: Nearest feature, with chainage and angle
    summary: For each feature finds the closest one in a second dataset, and fills existing columns with the distance, its attribute, the closest position or how far along a line that lies. Connecting lines are returned too.
    distinguishes: Can give the measure along the nearest line and its direction there, but the receiving columns must exist already.
    usage: specialist
    folded_into: native:joinbynearest
    use_when:
      - Finding the river kilometre or road chainage of each sample point.
    verbs: [distance along nearest line, locate points along routes, chainage of points, near angle]
    known_as:
      arcgis: [Near, Locate Features Along Routes]
      postgis: [ST_LineLocatePoint]
    requests:
      - How far along the pipeline does each leak lie?
      - Coordinates of the closest spot on the road for every house
      - Nearest feature beyond a minimum distance, so that it does not match itself
    pitfalls:
      - The columns named are overwritten in the result; add empty ones first.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector]}]
      produces: [as_input, line, table, number]
      cardinality: [same_as_input]
      changes: [attributes, both]
      family: [proximity]
    parameters:
      from: {note: "The features to measure from, which receive the values."}
      from_type: {note: "Kinds of element to measure from."}
      to: {note: "The features to search."}
      to_type: {note: "Kinds of element to search."}
      dmax: {note: "Search no farther than this; omit for no limit.", role: length}
      dmin: {note: "Ignore anything closer than this; omit for no limit.", role: length}
      upload: {note: "cat is the match's row number, dist the distance, to_x and to_y the closest position, to_along the measure along a line, to_angle its direction, to_attr the value of to_column."}
      column: {note: "An existing column for each item of upload, in order."}
      to_column: {note: "The column to copy with to_attr."}
      from_output: {note: "The from features with their columns filled."}
      output: {note: "The connecting lines."}
    rules: {measures: planar, main_output: from_output, each_feature: true, overwrites: {columns: [column]}}
    example:
      arguments: {from: wells.geojson, to: river.geojson, upload: [dist], column: [depth], from_output: measured.gpkg, output: links.gpkg}

  - id: grass:v.extract
    title: Extract by SQL condition or row numbers
    summary: Copies the features that match an SQL condition, a list of row numbers or a random draw.
    distinguishes: Takes SQL in place of a QGIS expression, and can merge the chosen polygons as it goes.
    usage: specialist
    folded_into: native:extractbyexpression
    use_when:
      - Reusing a WHERE clause from a GRASS script.
    verbs: [SQL where filter, subset by category list, invert a query]
    requests:
      - Pull out features with an SQL WHERE clause in GRASS
      - Keep the categories listed in a text file
      - Everything except the rows that match my query
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input]
      cardinality: [fewer]
      changes: [neither, attributes]
      family: [selection]
    parameters:
      where: {note: "SQL condition on the rows.", role: sql_where}
      type: {note: "Kinds of element to copy.", default: [point, line, boundary, centroid, area, face]}
      file: {note: "Text file of row numbers or ranges."}
      random: {note: "Draw this many rows by chance.", dimension: count}
      new: {note: "One number to give all the copies; -1 keeps their own.", dimension: code}
      "-d": {note: "Merge adjoining polygons that end up with the same number."}
      "-t": {note: "Leave the attributes behind."}
      "-r": {note: "Keep what does not match."}
    rules: {crs: ignored, measures: nothing, random: true}
    example:
      arguments: {input: parcels.geojson, where: "landuse = 'forest'", output: forest.gpkg}

  - id: grass:v.select
    title: Extract by spatial relation or DE-9IM pattern
    summary: Keeps whole features of one dataset according to how they lie against those of another.
    distinguishes: Accepts a custom DE-9IM pattern beside the usual predicates.
    usage: specialist
    folded_into: native:extractbylocation
    use_when:
      - Picking parcels that share an edge with a site, and not merely a corner.
    verbs: [relate pattern, DE-9IM, spatial query]
    known_as:
      postgis: [ST_Relate]
    requests:
      - Select features with an intersection matrix pattern
      - Polygons that touch along a line but not at a point only
      - Spatial selection in GRASS, inverted
    pitfalls:
      - A GRASS built without GEOS, as the reference one is, offers only the overlap operator.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector]}]
      produces: [as_input]
      cardinality: [fewer, same_as_input]
      changes: [neither, attributes]
      family: [selection, overlay]
    parameters:
      ainput: {note: "The features to choose from."}
      atype: {note: "Kinds of element to choose."}
      binput: {note: "The features to test against."}
      btype: {note: "Kinds of element to test against."}
      operator: {note: "overlap means any contact at all; overlaps is the strict partial case."}
      relate: {withheld: GRASS 8.4 has no such option.}
      "-t": {note: "Leave the attributes behind."}
      "-c": {note: "Also test elements that have no row."}
      "-r": {note: "Keep what does not match."}
    rules: {measures: nothing}
    example:
      arguments: {ainput: wells.geojson, binput: site.geojson, operator: overlap, output: on_site.gpkg}

  - id: grass:v.info
    title: Describe a dataset as GRASS sees it
    summary: Reports the extent, the columns and the numbers of points, lines, boundaries, areas and islands.
    distinguishes: Counts topological elements after import, which differ from the file's feature count.
    usage: specialist
    folded_into: gdal:ogrinfo
    use_when:
      - Seeing how many areas and nodes a map breaks into.
    verbs: [topology counts, map metadata, list column types]
    requests:
      - How many nodes, boundaries and islands does this map have?
      - GRASS summary of a vector map
      - Is this vector map 3D, and what are its bounds?
    facets:
      inputs: [{accepts: [vector]}]
      produces: [description, number]
      family: [statistics, quality]
    parameters:
      "-c": {note: "Only the columns and their types."}
      "-g": {note: "Only the extent."}
      "-e": {note: "Metadata as key=value rows."}
      "-t": {note: "Only the element counts."}
    rules:
      crs: ignored
      geometry: as_given
      measures: nothing
      report:
        - {if: ["-c"], separator: "|", columns: [type, column]}
        - keys: [north, south, east, west, top, bottom, nodes, points, lines, boundaries, centroids, areas, islands]
          patterns:
            - 'Number of points: +(?<points>\d+)'
            - 'Number of lines: +(?<lines>\d+)'
            - 'Number of boundaries: +(?<boundaries>\d+)'
            - 'Number of centroids: +(?<centroids>\d+)'
            - 'Number of areas: +(?<areas>\d+)'
            - 'Number of islands: +(?<islands>\d+)'
            - '\bN: +(?<north>\S+) +S: +(?<south>\S+)'
            - '\bE: +(?<east>\S+) +W: +(?<west>\S+)'
    twins_differ:
      - reason: "Its job is to say how a file is stored."
    example:
      arguments: {map: parcels.geojson, html: info.html}

  - id: grass:v.kcv
    title: Assign points to random folds
    summary: Adds a column that deals the points at random into a number of groups of about equal size.
    distinguishes: Labels every point with a fold; random extract keeps one sample and drops the rest.
    usage: specialist
    use_when:
      - Setting aside training and validation samples for a classifier or an interpolation.
    verbs: [k-fold, train test split, random groups, holdout]
    known_as:
      arcgis: [Subset Features]
      python: [sklearn KFold]
      r: [createFolds]
    requests:
      - Divide my ground truth points into five random folds
      - Splitting sample points into training and testing sets
      - Give each plot a random group number for cross-validation
    pitfalls:
      - The folds are not spatial blocks, and there is no seed to repeat them by.
    facets:
      inputs: [{accepts: [point]}]
      produces: [point, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [sampling, attributes]
    parameters:
      npartitions: {note: "How many folds.", dimension: count}
      column: {note: "Column for the fold number.", role: new_field}
    rules: {geometry: untouched, measures: nothing, random: true}
    unverified: QGIS passes an output option that the module does not have. native:fieldcalculator with rand(1, 5) gives much the same.

  - id: grass:v.normal
    title: Test whether point values are normally distributed
    summary: Reports the statistics of chosen normality tests on a numeric column of points.
    distinguishes: Tests the shape of the values' distribution, not the pattern of the locations.
    usage: specialist
    use_when:
      - Deciding whether assay or soil values need a log transform before geostatistics.
    verbs: [normality test, Shapiro-Wilk, skewness and kurtosis, Kolmogorov-Smirnov, lognormal]
    known_as:
      r: [shapiro.test]
      python: [scipy.stats shapiro, normaltest]
    requests:
      - Do my nitrate readings follow a normal distribution?
      - Shapiro-Wilk test on an attribute field
      - Skewness and kurtosis of the sample values
    pitfalls:
      - It prints test statistics without p-values.
    facets:
      inputs: [{accepts: [point]}]
      produces: [description, number, table]
      cardinality: [one, fewer]
      family: [statistics]
    parameters:
      tests: {note: "Test numbers with commas or ranges: 1 skewness and kurtosis, 4 D'Agostino, 5 Kuiper, 8 Anderson-Darling, 10 Kolmogorov-Smirnov, 11 chi-square, 12 Shapiro-Wilk; up to 15."}
      column: {note: "The numbers to test."}
      "-r": {note: "Ignore points outside GRASS_REGION_PARAMETER."}
      "-l": {note: "Test the logarithms."}
    rules:
      crs: ignored
      geometry: untouched
      measures: nothing
      amounts: [column]
      report:
        - {rows: '^(.+): +(\S+) *(.*)$', columns: [test, first, second]}
    example:
      arguments: {map: wells.geojson, column: depth, tests: "1-3", html: normality.html}

  - id: grass:v.qcount
    title: Quadrat counts of a point pattern
    summary: Drops circles at random over the area and returns their centres with the count of points in each as cat, logging indices of how clumped or even the pattern is.
    distinguishes: Judges dispersion from counts in sample circles; nearest neighbour analysis judges it from distances.
    usage: specialist
    use_when:
      - Testing whether seedlings or burrows are aggregated.
    verbs: [quadrat analysis, variance to mean ratio, Morisita index, complete spatial randomness]
    known_as:
      r: [quadratcount, quadrat.test]
    requests:
      - Quadrat analysis of tree positions
      - Index of dispersion for the nests
      - Count plants in randomly placed circular plots
    pitfalls:
      - The circles may not overlap, so too many or too large ones cannot be placed. The indices go to the log only.
    facets:
      inputs: [{accepts: [point]}]
      produces: [point, number, description]
      cardinality: [fewer, more, one]
      changes: [both]
      family: [statistics, sampling]
    parameters:
      nquadrats: {note: "How many circles.", dimension: count, sizes: rows}
      radius: {note: "Radius of each circle.", role: length, required: true}
    rules: {measures: planar, random: true}
    example:
      arguments: {input: wells.geojson, nquadrats: 5, radius: 50 m, output: quadrats.gpkg}

  - id: grass:v.rast.stats
    title: Raster statistics by polygon or line, with percentiles
    summary: Adds columns that summarise the cells under each feature, among them quartiles, a chosen percentile and the coefficient of variation.
    distinguishes: Offers percentiles and works along lines too; overlapping polygons are not handled properly.
    usage: specialist
    folded_into: native:zonalstatisticsfb
    use_when:
      - Getting the 95th percentile of canopy height in each stand.
    verbs: [zonal percentile, quartiles by zone, raster statistics along lines]
    requests:
      - 90th percentile of the raster within each polygon
      - Mean slope under each road segment
      - Interquartile range of NDVI by field
    facets:
      inputs: [{accepts: [polygon, line]}, {accepts: [raster]}]
      produces: [as_input, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [statistics, overlay]
    parameters:
      map: {note: "The zones."}
      column_prefix: {note: "Start of each new column's name.", role: new_field}
      method: {note: "The statistics; number is the count of cells."}
      percentile: {note: "Which percentile, 0 to 100.", dimension: ratio}
    rules: {overlap: [map, raster], zonal: {zones: map, raster: raster, prefix: column_prefix, weighted: {_average: mean, _stddev: stdev, _variance: variance}}, measures: nothing}
    example:
      arguments: {map: parcels.geojson, raster: dem.tif, column_prefix: elev, method: [average, percentile], output: parcel_heights.gpkg}

  - id: grass:v.reclass
    title: Renumber GRASS categories from a column or rules
    summary: Gives features new category numbers, from a column or from a file of conditions, and drops their other attributes.
    distinguishes: Changes GRASS's feature key; to recode values into a new column use the field calculator.
    usage: specialist
    use_when:
      - Giving all the parcels of one class the same category for later GRASS work.
    verbs: [reassign cats, renumber categories, vector reclass rules]
    requests:
      - Set cat from the land use column
      - Apply a GRASS reclass rules file to a vector map
      - Give features of one class a common category number
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input]
      cardinality: [same_as_input, fewer]
      changes: [attributes]
      family: [attributes]
    parameters:
      type: {note: "Kinds of element to renumber."}
      column: {note: "Whole numbers or text from which the new numbers come.", required: true}
      rules: {withheld: "The file holds SQL that would run unchecked; calculate a column and use that."}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: parcels.geojson, column: landuse, output: recoded.gpkg}

  - id: grass:v.report
    title: List each feature's area, length or position
    summary: Prints the attribute table with one measurement added, in units such as hectares, acres or miles, sorted by size.
    distinguishes: A sorted text listing in the unit of your choice, and no new dataset.
    usage: specialist
    folded_into: native:exportaddgeometrycolumns
    use_when:
      - Printing a schedule of fields with their acreage.
    verbs: [acreage listing, area report, lengths in miles]
    requests:
      - List the parcels from largest to smallest in hectares
      - Report of trail lengths in miles
      - Each polygon's share of the total area, as text
    facets:
      inputs: [{accepts: [vector]}]
      produces: [description, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [statistics]
    parameters:
      option: {note: "What to measure; coor gives the coordinates of points."}
      units: {note: "Length units mean their squares for an area."}
      sort: {note: "Order by the measurement."}
    rules:
      measures: planar_or_degrees
      report:
        - {separator: "|", columns: header}
    twins_differ:
      - forms: [fid, nulls]
        reason: "It prints every column, and so the twin's too."
    example:
      arguments: {map: parcels.geojson, option: area, units: hectares, html: areas.html}

  - id: grass:v.sample
    title: Compare a raster with values measured at points
    summary: Reads a raster at each point and returns the point's own value, the raster's value and their difference.
    distinguishes: Gives residuals against a column and drops the other attributes; native:rastersampling simply adds the cell value.
    usage: specialist
    use_when:
      - Checking a DEM against surveyed benchmarks, or modelled rainfall against gauges.
    verbs: [residuals at check points, vertical accuracy, observed against modelled, validate a surface]
    requests:
      - How far off is the DEM at my GPS control points?
      - Difference between measured values and an interpolated raster
      - Errors at check points for an RMSE, with bilinear sampling
    facets:
      inputs: [{accepts: [point]}, {accepts: [raster]}]
      produces: [point, table, number]
      cardinality: [same_as_input, fewer]
      changes: [attributes]
      family: [sampling, quality, statistics]
    parameters:
      column: {note: "The measured values."}
      zscale: {note: "Factor on the raster's values, to match units.", dimension: ratio}
      method: {note: "How a value is read between cell centres."}
    rules: {overlap: [input, raster], main_output: output, measures: nothing, amounts: [column], samples: {layer: input, raster: raster}}
    example:
      arguments: {input: wells.geojson, column: height, raster: dem2.tif, output: residuals.gpkg}

  - id: grass:v.univar
    title: Column statistics, weighted by length or area
    summary: Reports the count, range, mean and spread of a numeric column, with percentiles or weighting by feature size if asked.
    distinguishes: Can weight by area or length and give any percentile, which the native statistics cannot.
    usage: specialist
    folded_into: native:basicstatisticsforfields
    use_when:
      - Averaging soil carbon over polygons of very different sizes.
    verbs: [area-weighted mean, length-weighted average, percentile of a column]
    requests:
      - Average speed limit weighted by road length
      - 95th percentile of an attribute
      - Area-weighted mean of a field over the whole map
    facets:
      inputs: [{accepts: [vector]}]
      produces: [number, description, table]
      cardinality: [one, fewer]
      family: [statistics]
    parameters:
      type: {note: "Kinds of element to include; for -w choose only line or only area."}
      where: {note: "SQL condition on which rows count.", role: sql_where}
      column: {note: "The numbers to summarise."}
      percentile: {note: "Which percentile -e reports.", dimension: ratio}
      "-g": {note: "Print key=value rows."}
      "-e": {note: "Add the median, quartiles and percentile."}
      "-w": {note: "Weight each value by its feature's size."}
      "-d": {note: "Summarise the distances between features in place of the column."}
    rules:
      measures: planar
      report:
        - keys: ["n", nmissing, nnull, min, max, range, sum, mean, mean_abs, population_stddev, population_variance, population_coeff_variation, sample_stddev, sample_variance, kurtosis, skewness, first_quartile, median, third_quartile, "percentile_#"]
    example:
      arguments: {map: wells.geojson, column: depth, type: [point], "-e": true, html: depth.html}

  - id: grass:v.vect.stats
    title: Count and one statistic of the points in each polygon
    summary: Adds to each polygon the number of points inside it and one summary of a numeric column of theirs.
    distinguishes: One statistic a run, points only, with mode and number of distinct values among the choices.
    usage: specialist
    folded_into: native:joinbylocationsummary
    use_when:
      - Finding the median sale price and number of sales in each ward.
    verbs: [aggregate points by area, median of points in polygons, point statistics by zone]
    requests:
      - Average well depth for every parcel, with the count
      - Most frequent code among the points in each cell
      - Variance of the samples within each field
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [point]}]
      produces: [polygon, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [statistics, overlay]
    parameters:
      type: {note: "Leave at point."}
      method: {note: "The statistic; min_cat and max_cat give the row number of the extreme point, diversity the number of distinct values."}
      points_column: {note: "The numbers to summarise."}
      count_column: {note: "Column for the count.", role: new_field, of: areas}
      stats_column: {note: "Column for the statistic.", role: new_field, of: areas}
    rules: {main_input: areas, overlap: [areas, points], tally: {zones: areas, items: points}, measures: nothing, amounts: [points_column]}
    example:
      arguments: {points: wells.geojson, areas: parcels.geojson, method: average, points_column: depth, count_column: wells, stats_column: mean_depth, output: parcel_wells.gpkg}

  - id: grass:v.what.rast
    title: Fill an existing column with raster values
    summary: Writes the raster's value at each point into a column that the points already have, optionally blended from the four closest cells.
    distinguishes: Updates a column, for all rows or only some, and can interpolate.
    usage: specialist
    folded_into: native:rastersampling
    use_when:
      - Filling in the missing ground levels of manholes from a DEM.
    verbs: [update column from raster, interpolated value at points, fill missing elevations]
    requests:
      - Take heights from the DEM only where the field is null
      - Extract raster values to points with interpolation between cells
      - Overwrite the elevation column from a newer grid
    facets:
      inputs: [{accepts: [point, polygon]}, {accepts: [raster]}]
      produces: [as_input, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [sampling]
    parameters:
      map: {note: "The points."}
      type: {note: "centroid reads one inner point of each polygon."}
      column: {note: "The column to overwrite in the result."}
      where: {note: "SQL condition on which rows to fill.", role: sql_where}
      "-i": {note: "Blend the four closest cells."}
    rules: {overlap: [map, raster], measures: nothing, overwrites: {columns: [column]}, samples: {layer: map, raster: raster}}
    example:
      arguments: {map: wells.geojson, raster: dem2.tif, column: height, output: relevelled.gpkg}

  - id: grass:v.what.vect
    title: Fill an existing column of points from the feature beneath
    summary: Copies one attribute from the polygon that each point falls in, or from a feature within reach, into a column that the points already have.
    distinguishes: Updates one column and adds none, with an optional search distance.
    usage: specialist
    folded_into: native:joinattributesbylocation
    use_when:
      - Refreshing the district code of addresses after a boundary change.
    verbs: [update field by location, point in polygon lookup, transfer one attribute]
    requests:
      - Update the parcel number of each well from the parcel it lies in
      - Populate an existing field from the underlying polygon
      - Look up the zone at each point, allowing a few metres' tolerance
    facets:
      inputs: [{accepts: [point]}, {accepts: [vector]}]
      produces: [point, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [overlay, attributes]
    parameters:
      map: {note: "The points."}
      column: {note: "The column to overwrite in the result."}
      query_map: {note: "The features to look in."}
      query_column: {note: "Their column to copy."}
      dmax: {note: "How far from a point to look; 0 demands contact.", role: length}
    rules: {overlap: [map, query_map], measures: arguments, each_feature: true, overwrites: {columns: [column]}}
    example:
      arguments: {map: wells.geojson, column: parcel_id, query_map: parcels.geojson, query_column: owner_id, output: looked_up.gpkg}

version: 1
entries:
  - id: qgis:barplot
    title: Bar chart of a column by name
    summary: Draws a bar for each row, labelled from one column and sized by another, as an interactive web page.
    distinguishes: Plots the numbers as they stand; total them by category first if needed, and use the histogram for a distribution.
    usage: occasional
    folded_into: alidade:make_chart
    use_when:
      - Comparing districts by population or sales in a briefing.
      - Charting a summary table of area by land use.
    verbs: [bar chart, column graph, compare categories, graph attribute values, bars per feature]
    known_as:
      arcgis: [Bar Chart]
      r: [barplot, geom_col]
      python: [pandas plot.bar, plotly bar]
      other: [Excel column chart, DataPlotly]
    requests:
      - Bar chart of population for each district
      - Making a graph from the attribute table
      - Plot hectares by land use type as columns
      - Compare the rainfall totals of the stations visually
      - Chart the counts per region from my CSV
    pitfalls:
      - Rows with the same label pile into one bar.
    facets:
      inputs: [{accepts: [table]}]
      produces: [map, description]
      family: [statistics, cartography]
    parameters:
      NAME_FIELD: {note: "Column that labels the bars."}
      VALUE_FIELD: {note: "Numeric column that sets their heights."}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: parcels.geojson, NAME_FIELD: name, VALUE_FIELD: value, OUTPUT: bars.html}

  - id: qgis:boxplot
    title: Box plot of a column by group
    summary: Draws the median, quartiles and outliers of a numeric column for each category, as an interactive web page.
    distinguishes: Compares spreads between groups in a picture; statistics by categories gives the same as a table.
    usage: occasional
    folded_into: alidade:make_chart
    use_when:
      - Comparing nitrate readings between aquifers, or prices between neighbourhoods.
      - Checking whether training classes separate on a sampled band.
    verbs: [box and whisker, spread by group, quartile chart, show outliers, compare distributions]
    known_as:
      arcgis: [Box Plot]
      r: [boxplot, geom_boxplot]
      python: [seaborn boxplot, pandas boxplot]
    requests:
      - Box plot of well depth for each type of well
      - Box-and-whisker chart of an attribute grouped by class
      - Show how yields vary within and between soil types
      - Graph the median and quartiles of rent by borough
      - Which groups have outlying measurements?
    facets:
      inputs: [{accepts: [table]}]
      produces: [map, description]
      family: [statistics, cartography]
    parameters:
      NAME_FIELD: {note: "Column that forms the groups."}
      VALUE_FIELD: {note: "Numeric column to summarise."}
      MSD: {note: "Extra marks on each box."}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: wells.geojson, NAME_FIELD: type, VALUE_FIELD: depth, OUTPUT: boxes.html}

  - id: qgis:meanandstandarddeviationplot
    title: Chart of mean and standard deviation by group
    summary: Draws a box for each numeric group code with its mean and standard deviation marked, as an interactive web page.
    distinguishes: A box plot with the deviation always shown; the ordinary box plot can do that too and accepts text groups.
    usage: specialist
    use_when:
      - Showing the average and scatter of replicates for each numbered plot.
    verbs: [mean and SD chart, error bars by group, average with spread]
    requests:
      - Plot the mean plus or minus one standard deviation for each zone number
      - Chart average and variability per treatment code
      - Error bar style graph of readings by class id
    pitfalls:
      - Groups are read as numbers, so text labels all fall into one box.
    facets:
      inputs: [{accepts: [table]}]
      produces: [map, description]
      family: [statistics, cartography]
    parameters:
      NAME_FIELD: {note: "Numeric column that forms the groups."}
      VALUE_FIELD: {note: "Numeric column to summarise."}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: wells.geojson, NAME_FIELD: parcel_id, VALUE_FIELD: depth, OUTPUT: spread.html}

  - id: qgis:polarplot
    title: Radial bar chart of a column
    summary: Draws each row's value as a wedge around a circle, evenly spaced in row order, as an interactive web page.
    distinguishes: A bar chart bent into a circle; it does not bin bearings, so a rose diagram needs one row per sector made beforehand.
    usage: specialist
    use_when:
      - Showing counts already tallied by compass sector, hour or month.
    verbs: [polar chart, rose diagram, wind rose, circular bars]
    known_as:
      r: [coord_polar]
      python: [plotly Barpolar]
    requests:
      - Rose diagram from a table of counts per direction
      - Circular chart of monthly totals
      - Polar graph of wind frequency by sector
    pitfalls:
      - The first row points east and the rest follow anticlockwise, whatever their names, so sort the rows to suit.
    facets:
      inputs: [{accepts: [table]}]
      produces: [map, description]
      family: [statistics, cartography]
    parameters:
      NAME_FIELD: {note: "Must be given, but has no effect on the chart."}
      VALUE_FIELD: {note: "Numeric column that sets the length of the wedges."}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: parcels.geojson, NAME_FIELD: name, VALUE_FIELD: value, OUTPUT: polar.html}

  - id: qgis:rasterlayerhistogram
    title: Histogram chart of raster values
    summary: Draws how the pixel values of one band are distributed, as an interactive web page.
    distinguishes: A picture of the whole band's distribution; the unique values report gives counts as a table, and the zonal histogram by polygon.
    usage: occasional
    folded_into: alidade:make_chart
    use_when:
      - Looking for the dip that separates water from land before choosing a threshold.
      - Showing the distribution of heights, slopes or DEM errors in a report.
    verbs: [pixel histogram, distribution of cell values, frequency graph of a band, plot raster values, check for two peaks]
    known_as:
      postgis: [ST_Histogram]
      r: [terra hist]
      python: [rasterio show_hist]
      gdal: [gdalinfo -hist]
      earthengine: [ui.Chart.image.histogram]
    requests:
      - Plot the distribution of elevations in the DEM
      - Histogram of pixel values in a GeoTIFF
      - See how NDVI is spread so I can pick class breaks
      - Is the backscatter image bimodal?
      - Frequency chart of slope angles
      - Graph how many pixels have each value to choose a threshold
    pitfalls:
      - Every pixel is written into the page, so a large raster is slow and gives a huge file.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [map, description]
      family: [statistics, imagery]
    parameters:
      BINS: {note: "Most bars to draw; their edges are rounded, so there may be fewer.", dimension: count}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, BINS: 20, OUTPUT: histogram.html}

  - id: qgis:vectorlayerhistogram
    title: Histogram chart of a numeric column
    summary: Sorts the values of one attribute into intervals and draws how many rows fall in each, as an interactive web page.
    distinguishes: Shows the shape of one column's distribution; the bar chart draws a bar per row, and basic statistics gives the numbers.
    usage: occasional
    folded_into: alidade:make_chart
    use_when:
      - Inspecting skew before choosing class breaks for a choropleth.
      - Showing the size distribution of trees, parcels or trips.
    verbs: [attribute histogram, frequency distribution, bin a field, distribution graph, check skew]
    known_as:
      arcgis: [Histogram chart]
      r: [hist, geom_histogram]
      python: [pandas hist, matplotlib hist]
    requests:
      - Show the distribution of parcel sizes as a histogram
      - Plotting a histogram of a shapefile field
      - Do the sample concentrations look normally distributed?
      - Graph how many trees fall in each diameter range
      - Frequency chart of distances to the nearest stop
    facets:
      inputs: [{accepts: [table]}]
      produces: [map, description]
      family: [statistics, cartography]
    parameters:
      FIELD: {note: "The numeric column."}
      BINS: {note: "Most bars to draw; their edges are rounded, so there may be fewer.", dimension: count}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: wells.geojson, FIELD: depth, BINS: 8, OUTPUT: histogram.html}

  - id: qgis:vectorlayerscatterplot
    title: Scatter plot of two columns
    summary: Draws a dot for each row with one numeric attribute across and another up, as an interactive web page.
    distinguishes: Shows how two attributes relate, with no fitted line or coefficient; it does not put coordinates on a map.
    usage: occasional
    folded_into: alidade:make_chart
    use_when:
      - Setting modelled against observed values at validation sites.
      - Seeing whether temperature falls with altitude, or price with distance from the centre.
    verbs: [scatter plot, XY graph, plot one field against another, see correlation, relationship between variables]
    known_as:
      arcgis: [Scatter Plot]
      r: [geom_point, plot]
      python: [matplotlib scatter, pandas plot.scatter]
      other: [Excel XY chart, DataPlotly]
    requests:
      - Plot well depth against ground height
      - Scatterplot of two fields from the attribute table
      - Does income seem related to tree cover across the tracts?
      - Predicted versus measured graph for my checkpoints
      - Chart sampled elevation against chainage
    facets:
      inputs: [{accepts: [table]}]
      produces: [map, description]
      family: [statistics, cartography]
    parameters:
      XFIELD: {note: "Numeric column for the horizontal axis."}
      YFIELD: {note: "Numeric column for the vertical axis."}
      HOVERTEXT: {role: expression, note: "A column or expression shown when the pointer rests on a dot."}
      XAXIS_LOG: {note: "Space the horizontal axis by powers of ten."}
      YAXIS_LOG: {note: "Space the vertical axis by powers of ten."}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: wells.geojson, XFIELD: height, YFIELD: depth, OUTPUT: scatter.html}

  - id: qgis:scatter3dplot
    title: Rotatable 3D scatter plot of three columns
    summary: Draws a dot for each row in a cube whose axes are three numeric attributes, as an interactive web page.
    distinguishes: Three attributes where the ordinary scatter plot has two; it reads columns, not the geometry's Z.
    usage: specialist
    use_when:
      - Looking for groups among samples in three bands or three chemical elements.
    verbs: [3D scatter, XYZ graph, three-variable plot]
    known_as:
      r: [scatterplot3d]
      python: [plotly scatter_3d]
    requests:
      - Plot three attributes against each other in 3D
      - Spin a chart of earthquake easting, northing and depth columns
      - Feature space view of my samples in three dimensions
    facets:
      inputs: [{accepts: [table]}]
      produces: [map, description]
      family: [statistics, cartography]
    parameters:
      XFIELD: {note: "Numeric column for the first level axis."}
      YFIELD: {note: "Numeric column for the second level axis."}
      ZFIELD: {note: "Numeric column for the upright axis."}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: wells.geojson, XFIELD: seq, YFIELD: height, ZFIELD: depth, OUTPUT: scatter3d.html}

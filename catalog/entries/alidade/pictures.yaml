version: 1
entries:
  - id: alidade:make_map
    title: Make a finished map, coloured by value, with title and legend
    summary: Draws vector and raster layers as a thematic map with a title, legend, scale bar, north arrow and credit, saved as PNG, PDF, SVG or a styled QGIS project.
    distinguishes: Gives a page to print or publish, with classed colours, sized symbols and labels; it changes no data and needs no existing project or layout.
    usage: everyday
    use_when:
      - Showing unemployment by district as a choropleth for a report or a slide.
      - A figure of the study area for a paper, with labelled sites over shaded relief.
      - Handing a colleague a QGIS project that opens with its layers already styled.
    verbs: [make a map, choropleth, thematic map, colour by value, graduated colours, proportional symbols, bubble map, symbolise, visualise, print map, export map as PDF, legend and scale bar]
    known_as:
      arcgis: [Graduated Colors, Unique Values, Proportional Symbols, Export Layout]
      geopandas: [plot with column and scheme]
      r: [tmap tm_polygons, ggplot2 geom_sf, mapsf mf_map]
    requests:
      - Make a choropleth map of population density by county
      - Shade each neighbourhood by median income in five quantile classes, with a legend
      - I need a printable PDF map with a title, scale bar and north arrow
      - Draw the cities as circles sized by population and label them
      - Show land use with a different colour for each category as a PNG
      - Save these layers as a styled QGIS project
      - A publication figure of the elevation raster with a colour ramp and legend
    pitfalls:
      - Colour polygons by a rate or a density, and show counts with size_by; a large area looks important whatever it holds.
      - Points lie over lines, polygons and rasters; of one kind, the first named is on top.
      - Labels that would collide are left out.
    facets:
      inputs: [{accepts: [vector, raster], many: true}]
      produces: [map]
      family: [cartography]
    parameters:
      LAYERS: {note: "Each a path, or a record with its path and its style."}
      CREDIT: {note: "A line under the map, for its sources and author."}
      CRS: {note: The map's projection. By default one that is true to areas over the data.}
      LAND: {note: Draws the continents under a wide map that has only points and lines.}
      WIDTH: {note: The page's width in millimetres., dimension: page}
      HEIGHT: {note: The page's height in millimetres. By default it follows the data's shape., dimension: page}
      DPI: {note: "Pixels to the inch of a PNG, and of rasters in a PDF or SVG.", dimension: page}
    rules:
      measures: nothing
      crs: own
      all_bands: true
    example:
      arguments:
        LAYERS: [{path: parcels.geojson, colour_by: value, classes: 3, label: name}, river.geojson]
        TITLE: Parcels by value
        OUTPUT: map.png

  - id: alidade:make_chart
    title: Draw a bar, line, scatter, histogram or box chart
    summary: Charts the columns of a table or layer, or the cells of a raster band, with labelled axes, as a PNG, PDF or SVG.
    distinguishes: Gives a graph of values, not a map; repeated categories are combined, dates get a time axis and groups a colour each.
    usage: everyday
    use_when:
      - Comparing sales, cases or hectares between regions as bars for a report.
      - Following river flow or rainfall at several gauges through time.
      - Seeing how depths, prices or elevations are distributed, or whether two columns go together.
    verbs: [chart, graph, plot, bar chart, line graph, time series plot, scatter plot, histogram, box plot, box and whisker, distribution of values]
    known_as:
      arcgis: [Create Chart, Bar Chart, Histogram, Scatter Plot, Box Plot]
      python: [matplotlib, pandas plot, seaborn]
      r: [ggplot2 geom_col geom_line geom_point, hist, boxplot]
    requests:
      - Make a bar chart of total population by region
      - Plot monthly rainfall over time with one line for each station
      - Scatter plot of house price against floor area
      - Histogram of the elevation values in this raster
      - Show the distribution of a numeric column as a histogram picture
      - Box plots of well depth for each aquifer type
    pitfalls:
      - Rows that share an X are summed in a bar chart and averaged in a line chart. For rates or temperatures as bars, set AGGREGATE to mean.
    facets:
      inputs: [{accepts: [table, raster]}]
      produces: [map, description]
      family: [statistics, cartography]
    parameters:
      X: {note: "The categories, numbers or dates along the axis; for a histogram, the values."}
      Y: {note: The values. Without it bars and lines count rows.}
      GROUP: {note: Each of its values gets a colour.}
      AGGREGATE: {note: "How rows that share an X are combined. By default bars sum, and lines take the mean."}
      BINS: {note: A histogram's number of bars. By default they have a round width., dimension: count}
      X_LABEL: {note: "What to call X, with its units."}
      Y_LABEL: {note: "What to call Y, with its units."}
      CREDIT: {note: "A line under the chart, for its sources and author."}
      WIDTH: {note: The page's width in millimetres., dimension: page}
      HEIGHT: {note: The page's height in millimetres., dimension: page}
      DPI: {note: Pixels to the inch of a PNG., dimension: page}
    rules:
      measures: nothing
      crs: ignored
      geometry: untouched
      chart: true
      needs: [matplotlib]
    example:
      arguments: {INPUT: wells.geojson, KIND: bar, X: type, Y: depth, AGGREGATE: mean, OUTPUT: depths.png}

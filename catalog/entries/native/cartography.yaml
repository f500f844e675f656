version: 1
entries:
  - id: native:angletonearest
    title: Give points the bearing to their nearest feature
    summary: Adds a column to points with the direction, in degrees clockwise from north, towards the closest feature of another dataset, ready for rotating symbols.
    distinguishes: Records an angle and moves nothing; snapping moves the points, and join by nearest gives the distance and attributes.
    usage: occasional
    use_when:
      - Turning house, sign or bus stop symbols to face their street.
      - Recording in which direction the closest shore or river lies from each site.
    verbs: [rotate markers towards a line, angle to nearest, orient symbols, azimuth to closest feature, face the road]
    known_as:
      arcgis: [Near with angle, Align Marker To Stroke Or Fill]
      postgis: [ST_Azimuth with ST_ClosestPoint]
    requests:
      - Rotate the building symbols so that they face the nearest road
      - Calculating the bearing from each point to the closest line
      - Align valve markers with the pipe beside them
      - In which direction is the coast from each station?
      - Rotation field for house number labels along streets
      - Orient point symbols parallel to the line they sit on
      - Azimuth from every site towards its closest feature in another layer
    pitfalls:
      - The angle points at the feature; add 90 degrees to lie along it.
    facets:
      inputs: [{accepts: [point]}, {accepts: [vector]}]
      produces: [point, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [cartography, proximity]
    parameters:
      REFERENCE_LAYER: {note: "The features to face."}
      MAX_DISTANCE: {note: "Points with nothing this close get no angle."}
      FIELD_NAME: {role: new_field, note: "Name of the column to add."}
      APPLY_SYMBOLOGY: {default: false, note: "Affects an open project only."}
    rules: {measures: planar, each_feature: true}
    example:
      arguments: {INPUT: wells.geojson, REFERENCE_LAYER: roads.geojson, OUTPUT: facing.gpkg}

  - id: native:printlayouttopdf
    title: Export a print layout to PDF
    summary: Saves a composed map page, with its legend, scale bar and title, from a QGIS project as a PDF.
    distinguishes: One layout as a document; the atlas exports repeat it for each feature, and the image export gives pixels.
    usage: occasional
    use_when:
      - Sending a finished site plan to a client or a planning authority.
      - Delivering a print-ready or georeferenced sheet for the field.
    verbs: [print map, save map as PDF, export layout, print composer, georeferenced PDF, map sheet to scale]
    known_as:
      arcgis: [Export Layout, exportToPDF]
      other: [QgsLayoutExporter exportToPdf]
    requests:
      - Export my map layout as a PDF
      - Print an A3 map with legend, north arrow and scale bar
      - Saving print composer output to vector PDF from a script
      - Georeferenced PDF to use in Avenza
      - Produce the final map sheet for the report
    withheld: {reason: "Layouts live in an open QGIS project, and there is none here. Export it from QGIS itself."}
    facets:
      inputs: [{accepts: [vector, raster], optional: true, many: true}]
      produces: [map]
      family: [cartography]

  - id: native:printlayouttoimage
    title: Export a print layout to PNG, JPEG or TIFF
    summary: Saves a composed map page from a QGIS project as a picture at a chosen resolution.
    distinguishes: The whole page with its legend and margins as pixels; rendering the map to a raster gives the map face alone.
    usage: occasional
    use_when:
      - Dropping a finished map into slides or a web page.
      - Supplying a journal with a figure at 300 dpi.
    verbs: [save map as image, layout to PNG, map figure, high resolution JPEG, export composer picture]
    known_as:
      arcgis: [exportToPNG, exportToJPEG]
      other: [QgsLayoutExporter exportToImage]
    requests:
      - Export the layout as a 300 dpi PNG
      - Map figure with a legend for my presentation
      - Saving print composer as JPEG with a world file
      - High resolution TIFF of the map page for publication
      - Picture of the finished map to post online
    withheld: {reason: "Layouts live in an open QGIS project, and there is none here. Export it from QGIS itself."}
    facets:
      inputs: [{accepts: [vector, raster], optional: true, many: true}]
      produces: [map]
      family: [cartography]

  - id: native:atlaslayouttopdf
    title: Export a map book as one PDF
    summary: Repeats a project's layout for every feature of a coverage and binds the pages into a single PDF.
    distinguishes: All the atlas pages in one document; the other atlas exports write a file for each page.
    usage: occasional
    use_when:
      - Printing a street atlas or a run of strip maps along a pipeline.
      - Compiling a booklet with a page for each ward or reserve.
    verbs: [atlas, map book, map series, page per feature, multi-page PDF]
    known_as:
      arcgis: [Map Series, Data Driven Pages]
    requests:
      - Make a PDF with one map page for each district
      - Exporting an atlas to a single multipage PDF
      - Map book from my index grid
      - Data driven pages equivalent
      - Automatically print the same map zoomed to every site
    withheld: {reason: "An atlas is part of an open QGIS project, and there is none here. Export it from QGIS itself."}
    facets:
      inputs: [{accepts: [vector, raster], optional: true, many: true}]
      produces: [map]
      family: [cartography]

  - id: native:atlaslayouttomultiplepdf
    title: Export a map series as separate PDFs
    summary: Repeats a project's layout for every feature of a coverage and saves each as its own PDF, named by an expression.
    distinguishes: A file for each feature, where the single-file atlas export binds them together.
    usage: specialist
    use_when:
      - Posting each landowner a plan of their own holding.
    verbs: [one PDF per feature, split atlas, batch map sheets]
    requests:
      - A separate PDF map for every parcel, named by its number
      - Atlas export to individual PDF files
      - Batch print site plans into a folder
    folded_into: native:atlaslayouttopdf
    withheld: {reason: "An atlas is part of an open QGIS project, and there is none here. Export it from QGIS itself."}
    facets:
      inputs: [{accepts: [vector, raster], optional: true, many: true}]
      produces: [map]
      family: [cartography]

  - id: native:atlaslayouttoimage
    title: Export a map series as images
    summary: Repeats a project's layout for every feature of a coverage and saves each page as a picture in a folder.
    distinguishes: Atlas pages as PNG or JPEG files in place of PDF.
    usage: specialist
    use_when:
      - Making a locator thumbnail for every listing, or frames for an animation.
    verbs: [atlas to PNG, image per feature, batch map pictures]
    requests:
      - Save a PNG map of each county automatically
      - Exporting atlas pages as JPEGs named by an attribute
      - Snapshot of the map around every survey site
    withheld: {reason: "An atlas is part of an open QGIS project, and there is none here. Export it from QGIS itself."}
    facets:
      inputs: [{accepts: [vector, raster], optional: true, many: true}]
      produces: [map]
      family: [cartography]

  - id: native:printlayoutmapextenttolayer
    title: Footprint of a layout's map frame as a polygon
    summary: Turns the ground shown in a print layout's map frames into rectangles with their scale and rotation.
    distinguishes: The outline of what is printed; a dataset's own bounds come from its layer extent.
    usage: specialist
    use_when:
      - Drawing a sheet index or an inset's outline on a key map.
    verbs: [map frame outline, printed extent, sheet footprint]
    requests:
      - Polygon of the area that my print layout shows
      - Save the composer map extent as a shapefile
      - Outline each inset frame on the overview
    withheld: {reason: "Layouts live in an open QGIS project, and there is none here.", use_instead: [native:extenttolayer]}
    facets:
      inputs: []
      produces: [polygon]
      family: [cartography]

  - id: native:extractlabels
    title: Turn placed map labels into points
    summary: Records where a project's labels fall at a given scale, as points with their text, angle and font.
    distinguishes: Captures labels as the map draws them; to make anchor points for polygons use the pole of inaccessibility.
    usage: specialist
    use_when:
      - Freezing automatic lettering so that it can be adjusted by hand or passed to CAD.
    verbs: [labels to points, labels to annotation, export label positions, unplaced labels]
    known_as:
      arcgis: [Convert Labels To Annotation]
    requests:
      - Export label positions and text as a point layer
      - Convert dynamic labels into editable annotation
      - Which labels could not be placed at 1:10000?
    withheld: {reason: "It reads the labelling of an open QGIS project, and there is none here.", use_instead: [native:poleofinaccessibility, native:pointonsurface]}
    facets:
      inputs: [{accepts: [vector], optional: true, many: true}]
      produces: [point]
      cardinality: [same_as_input, fewer]
      changes: [both]
      family: [cartography]

  - id: native:setlayerstyle
    title: Apply a saved QML style
    summary: Gives a layer in the open project the symbols, colours and labels stored in a QML file.
    distinguishes: Changes how data is displayed in QGIS, and nothing in the data.
    usage: occasional
    use_when:
      - Dressing each new delivery in the organisation's standard symbology.
      - Having a model's results appear ready styled.
    verbs: [load style, apply symbology, use QML, copy appearance, restyle]
    known_as:
      arcgis: [Apply Symbology From Layer]
      other: [loadNamedStyle]
    requests:
      - Apply our house style file to this layer
      - Loading a QML onto many shapefiles at once
      - Reuse last year's colours and labels on the new data
      - Style the output of a model automatically
      - Import saved symbology
    withheld: {reason: "A style is applied to a layer in an open project, and nothing is written. A QML file with the dataset's name, kept beside it, is picked up when QGIS opens it."}
    facets:
      inputs: [{accepts: [vector, raster, pointcloud, mesh]}]
      produces: [map, as_input]
      cardinality: [same_as_input]
      changes: [neither]
      grid: [same]
      reach: [cell]
      family: [cartography]

  - id: native:categorizeusingstyle
    title: Match categories to named symbols of a style library
    summary: Symbolises each distinct value of a column with the library symbol of the same name, and lists what found no match.
    distinguishes: Picks symbols one by one by name, where applying a QML loads a finished style.
    usage: specialist
    use_when:
      - Drawing geological units or road signs with an official symbol set keyed by code.
    verbs: [match to saved symbols, categorised symbology, symbol by code]
    known_as:
      arcgis: [Match Layer Symbology To A Style]
    requests:
      - Give each rock unit the library symbol that has its code
      - Categorized renderer from an XML symbol file
      - Which of my categories have no symbol in the style?
    withheld: {reason: "It restyles a layer in an open project, and there is none here.", use_instead: [qgis:listuniquevalues]}
    facets:
      inputs: [{accepts: [vector]}]
      produces: [map, as_input]
      cardinality: [same_as_input]
      changes: [neither]
      family: [cartography]

  - id: native:combinestyles
    title: Merge symbol libraries into one
    summary: Pools the symbols, colour ramps, text formats and label settings of several QGIS style XML files in a single file.
    distinguishes: Works on style library files, not on map data or QML layer styles.
    usage: specialist
    use_when:
      - Gathering a team's separate symbol collections into one to share.
    verbs: [merge style libraries, pool symbols, collect colour ramps]
    requests:
      - Merge several XML symbol libraries into one file
      - Put all our colour ramps in a single style database
      - Consolidate downloaded symbol sets
    pitfalls:
      - Items that share a name are all kept, under altered names.
    facets:
      inputs: []
      produces: [description, map]
      family: [cartography]
    withheld:
      reason: "Its inputs are style libraries, which are not datasets and cannot be checked for the files that they name."
    parameters:
      INPUT: {note: "The style XML files."}
      OBJECTS: {note: "Which kinds of item to carry over."}

  - id: native:stylefromproject
    title: Collect a project's symbols into a style library
    summary: Harvests the symbols, ramps and text styles used in a QGIS project into a reusable XML file.
    distinguishes: Takes its symbols from a project, where combining styles starts from existing libraries.
    usage: specialist
    use_when:
      - Turning a well-designed map into a house symbol set.
    verbs: [harvest symbols, project to style library, save all symbology]
    requests:
      - Save every symbol used in this project to a library
      - Extracting colour ramps from a QGZ file
      - Share a project's symbology as XML
    withheld: {reason: "It opens a QGIS project, whose layers may point at any file, server or database."}
    facets:
      inputs: []
      produces: [description, map]
      family: [cartography]

  - id: native:transferannotationsfrommain
    title: Move a project's annotations to a layer of their own
    summary: Shifts the notes and sketches drawn on a project's built-in annotation layer into a new one that can be reordered or hidden.
    distinguishes: Concerns hand-drawn map notes, not labels or features.
    usage: specialist
    use_when:
      - Wanting to switch off review comments scribbled over a map.
    verbs: [move annotations, separate map notes, new annotation layer]
    requests:
      - Move my text annotations into a separate layer
      - Main annotations always draw on top and cannot be reordered
      - Make the sketches on the canvas switchable
    withheld: {reason: "Annotations belong to an open QGIS project, and there is none here."}
    facets:
      inputs: []
      produces: [map]
      family: [cartography]

  - id: native:rasterize
    title: Render a styled map to a georeferenced image
    summary: Draws a project's layers with their symbols and labels into an RGB raster at a chosen ground resolution.
    distinguishes: Gives colours as seen on screen; to burn attribute values of shapes into pixels use gdal:rasterize.
    usage: occasional
    use_when:
      - Taking a base map offline for a tablet or GPS unit.
      - Flattening styled data into one backdrop for CAD or a 3D texture.
    verbs: [render map to GeoTIFF, save canvas as image, bake symbology, flatten layers, offline basemap]
    known_as:
      arcgis: [Export Map with world file]
      other: [QgsMapRendererParallelJob]
    requests:
      - Save the styled map as a georeferenced TIFF
      - Exporting a WMS or XYZ basemap to GeoTIFF for offline use
      - Flatten hillshade, roads and labels into one image
      - Rendered RGB picture of the map canvas at 1 m per pixel
      - Keep the symbology when converting my map to a raster
    withheld: {reason: "It takes its CRS and styling from an open QGIS project, and there is none here.", use_instead: [gdal:colorrelief, gdal:rasterize, qgis:relief]}
    facets:
      inputs: [{accepts: [vector, raster], optional: true, many: true}]
      produces: [map, raster]
      grid: [new]
      reach: [cell]
      family: [cartography, conversion]

  - id: native:tilesxyzdirectory
    title: Render a styled map to a folder of web tiles
    summary: Draws a project at a range of zoom levels into z/x/y PNG or JPEG tiles, with an optional Leaflet page.
    distinguishes: Tiles a whole styled project; gdal2tiles tiles a single raster file and runs here.
    usage: occasional
    use_when:
      - Publishing a designed base map from a static web server.
      - Pre-rendering heavy data for a browser map.
    verbs: [XYZ tiles from a project, slippy map, tile cache, pre-render zoom levels, TMS folder]
    known_as:
      arcgis: [Manage Tile Cache]
      other: [QTiles, TileMill]
    requests:
      - Export my styled project as XYZ tiles for Leaflet
      - Generating z/x/y PNG tiles from several layers with labels
      - Static tile cache of the map for zooms 10 to 16
      - Host my QGIS cartography in OpenLayers without a map server
      - Render the canvas into a tile directory
    withheld: {reason: "It draws the layers of an open QGIS project, and there is none here.", use_instead: [gdal:gdal2tiles, native:writevectortiles_xyz]}
    facets:
      inputs: [{accepts: [vector, raster], optional: true, many: true}]
      produces: [map, raster]
      grid: [new]
      reach: [cell]
      family: [cartography, conversion]

  - id: native:tilesxyzmbtiles
    title: Render a styled map to a raster MBTiles file
    summary: Draws a project at a range of zoom levels and packs the picture tiles into one MBTiles database.
    distinguishes: One portable file of image tiles, where the directory form writes loose files and vector tiles keep the shapes.
    usage: occasional
    use_when:
      - Loading an offline background into a field data collection app.
      - Handing over a zoomable map as a single file.
    verbs: [raster MBTiles, offline map package, mobile basemap, tile database, pack tiles]
    known_as:
      arcgis: [Create Map Tile Package]
      gdal: [gdal_translate -of MBTILES]
      other: [QTiles, MOBAC]
    requests:
      - Make an offline MBTiles base map for QField
      - Exporting a project to raster MBTiles with several zoom levels
      - Package my styled map for a phone with no signal
      - Background tiles for ODK Collect
      - One file holding the rendered tiles of the survey area
    withheld: {reason: "It draws the layers of an open QGIS project, and there is none here.", use_instead: [gdal:translate, gdal:gdal2tiles, native:writevectortiles_mbtiles]}
    facets:
      inputs: [{accepts: [vector, raster], optional: true, many: true}]
      produces: [map, raster]
      grid: [new]
      reach: [cell]
      family: [cartography, conversion]

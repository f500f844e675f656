version: 1
entries:
  - id: native:reprojectlayer
    title: Reproject vector data to another coordinate system
    summary: Recomputes the coordinates of points, lines or polygons in a different CRS, so that they stay in the same place on the ground.
    distinguishes: Changes the coordinate numbers; when they are right and only the CRS label is wrong or missing, assign a projection.
    usage: everyday
    use_when:
      - A web developer needs national grid data in WGS 84.
      - A surveyor must deliver GPS work in the client's state plane or UTM zone.
      - An agency moves its holdings to a newer datum.
    verbs: [reproject, transform coordinates, convert CRS, change projection, degrees to metres, lat long to UTM, datum shift, to WGS84, change EPSG]
    known_as:
      arcgis: [Project, Project_management, projectAs]
      postgis: [ST_Transform]
      geopandas: [to_crs]
      r: [st_transform, spTransform, terra project]
      python: [pyproj Transformer]
      gdal: [ogr2ogr -t_srs, osr.CoordinateTransformation]
      other: [cs2cs, FME Reprojector]
      shapely: [ops.transform with pyproj]
    requests:
      - Convert the parcels to WGS 84 for the web map.
      - "Reprojecting a shapefile from EPSG:4326 to UTM"
      - Put the GPS points on the British National Grid.
      - Changing the units of a vector dataset from degrees to metres
      - Move the network from NAD27 to NAD83.
      - Transform state plane feet to latitude and longitude
      - Get the boundaries into the same coordinate system as the rest of the project.
      - GeoJSON coordinates are huge numbers and Leaflet will not show them
      - I need the countries in an equal-area projection.
      - Convert Web Mercator geometries to lon/lat
      - Permanently change a shapefile's CRS rather than only displaying it differently
      - Tool warns that my layer is geographic and needs projected units
      - Two layers have different coordinate systems and the overlay returns nothing
      - Batch transform eastings and northings of a point layer to GPS coordinates
      - Convert geometries between neighbouring UTM zones or from GDA94 to GDA2020
      - Switch a layer from feet to a metric coordinate system
      - Save data in a custom Albers or Lambert projection from a proj string
      - Transform a whole GeoPackage from ETRS89 to a local grid
    pitfalls:
      - A wrongly labelled source lands in the wrong place; assign its true CRS first.
      - Coordinates stored in columns are not updated, and some datum shifts are metres out without their grid file.
    facets:
      inputs: [{accepts: [vector, table], many: true}, {accepts: [raster], optional: true}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry, neither]
      family: [crs, conversion]
    parameters:
      TARGET_CRS: {required: true}
      CONVERT_CURVED_GEOMETRIES: {note: True replaces arcs by short straight pieces before transforming.}
    rules: {measures: nothing, crs: own, sets_crs: TARGET_CRS, geometry: untouched}
    example:
      arguments: {INPUT: parcels.geojson, TARGET_CRS: "EPSG:4326", OUTPUT: parcels_wgs84.gpkg}

  - id: native:assignprojection
    title: Declare the CRS of vector data without moving it
    summary: Labels a copy of the features with the coordinate system they are really in, leaving every coordinate as it is.
    distinguishes: Mends a missing or wrong label; to convert coordinates into another system, reproject.
    usage: everyday
    use_when:
      - A shapefile arrived without its .prj file.
      - A CAD drawing is in grid coordinates but does not say so.
      - Data tagged with the wrong zone shows up in the ocean.
    verbs: [define projection, set CRS, assign SRID, fix wrong coordinate system, missing prj, unknown spatial reference, override CRS, relabel]
    known_as:
      arcgis: [Define Projection, DefineProjection_management]
      postgis: [ST_SetSRID, UpdateGeometrySRID]
      geopandas: [set_crs]
      r: [st_set_crs, "proj4string<-", "st_crs<-"]
      gdal: [ogr2ogr -a_srs]
    requests:
      - This shapefile has no coordinate system, but I know it is UTM zone 33.
      - Setting the CRS of a shapefile with a missing .prj
      - The roads say WGS 84 although the numbers are clearly metres.
      - Vector data appears in the wrong place because of an incorrect EPSG code
      - Tell the DXF linework that it is on the national grid.
      - Cannot transform naive geometries, set a CRS first
      - Correct the projection label without altering the coordinates.
      - Unknown spatial reference warning on a feature class
      - Someone defined the wrong zone and I need to undo it.
      - Change SRID 0 to the real one
      - Layer lands near null island because its CRS was declared wrongly
      - Create the missing prj file for a shapefile with known EPSG
      - Reprojecting fails because the source has no spatial reference defined
      - Degrees are being read as metres, so the layer is a tiny speck
    pitfalls:
      - Assigning the CRS you wish for, instead of the one the numbers are in, misplaces everything.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector, raster], optional: true}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [neither, geometry]
      family: [crs]
    parameters:
      CRS: {note: The system that the coordinates are already in., required: true}
    rules: {measures: nothing, crs: ignored, sets_crs: CRS, geometry: untouched}
    twins_differ:
      - {reason: "Its job is to relabel the stored coordinates."}
    example:
      arguments: {INPUT: parcels.geojson, CRS: "EPSG:25833", OUTPUT: labelled.gpkg}

  - id: native:definecurrentprojection
    title: Write a shapefile's .prj
    summary: Creates or replaces the projection file in a copy of a shapefile, with the coordinates untouched.
    distinguishes: Works on shapefiles only; assign projection handles every format.
    usage: specialist
    folded_into: native:assignprojection
    use_when: [The sidecar naming a shapefile's CRS was lost.]
    verbs: [create prj file, replace prj, define shapefile projection]
    requests:
      - Generate a .prj for this shapefile.
      - Overwriting an incorrect prj file
      - Restore the lost projection sidecar.
    pitfalls:
      - On a GeoPackage it reports success and changes nothing.
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [neither]
      family: [crs]
    parameters:
      INPUT: {role: in_place}
      CRS: {note: The system that the coordinates are already in., required: true}
    rules: {measures: nothing, crs: ignored, sets_crs: CRS, geometry: untouched}
    example:
      before:
        - operation: native:savefeatures
          arguments: {INPUT: parcels.geojson, OUTPUT: plots.shp}
      arguments: {INPUT: plots.shp, CRS: "EPSG:25833", OUTPUT: defined.shp}

  - id: native:findprojection
    title: Guess an unknown coordinate system
    summary: Lists the CRSs under which a dataset's coordinates would land in the area where you know it belongs.
    distinguishes: Suggests candidates and changes nothing; assign the right one afterwards.
    usage: occasional
    use_when:
      - Legacy data has coordinates but no record of their system.
      - A consultant's drawing lands far from the site.
    verbs: [identify CRS, guess projection, which EPSG, detect coordinate system, mystery coordinates]
    known_as:
      other: [projfinder, crsuggest guess_crs]
    requests:
      - What coordinate system could this be in? It should be near Trieste.
      - Identifying the unknown projection of a shapefile without a prj
      - Work out which EPSG code these six-digit coordinates belong to.
      - The survey has no CRS and nobody remembers it.
      - Which UTM or state plane zone puts my data in the right place?
      - Coordinates look like metres but no idea which grid they use
    pitfalls:
      - It tries thousands of systems, which is slow, and cannot tell apart those that differ by a few metres.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector, raster], optional: true}]
      produces: [table, description]
      family: [crs]
    parameters:
      TARGET_AREA: {note: "A box round where the data should be, with its own CRS."}
      TARGET_AREA_CRS: {withheld: Obsolete; give the CRS within TARGET_AREA.}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: site.geojson, TARGET_AREA: "14.9,15.1,45.1,45.2 [EPSG:4326]", OUTPUT: candidates.csv}
    unverified: "It tries every known CRS in turn, and had not finished on one small polygon after two minutes."

  - id: native:savefeatures
    title: Convert vector data to another file format
    summary: Writes features or a table in the format that the output's extension names, such as GeoPackage, shapefile, GeoJSON, KML, GPX, CSV, FlatGeobuf or Parquet.
    distinguishes: Changes the container of one dataset and nothing else; package puts several in one GeoPackage.
    usage: everyday
    use_when:
      - A client can open only shapefiles or Google Earth files.
      - A developer needs GeoJSON for a web page.
      - An archive moves MapInfo, GML and geodatabase holdings to GeoPackage.
    verbs: [convert format, export, save as, write to file, shapefile to GeoJSON, KML to shapefile, to CSV, to GeoPackage, make a copy]
    known_as:
      arcgis: [Export Features, Copy Features, Features To JSON, Layer To KML, KML To Layer, Feature Class To Feature Class, JSON To Features, GPX To Features]
      geopandas: [to_file, to_parquet]
      r: [st_write, writeVector, writeOGR]
      gdal: [ogr2ogr -f]
      other: [MapInfo Universal Translator]
    requests:
      - Save the parcels as a shapefile.
      - Converting a shapefile to GeoJSON
      - Make a KML of the sites to open in Google Earth.
      - KML or GPX to SHP conversion
      - Export the table to CSV with the geometry as WKT.
      - Get a feature class out of a file geodatabase into GeoPackage
      - Turn these MapInfo TAB files into something ArcGIS reads.
      - Convert DXF or GML to shapefile
      - Write the buildings as GeoParquet.
      - I need the waypoints as GPX for my handheld.
      - Open an ESRI JSON or TopoJSON file and store it as shapefile
      - Write a temporary layer permanently to disk as FlatGeobuf or SQLite
      - Get the contents of a KMZ into a GIS format with attributes
      - Turn an OSM PBF extract's lines into a GeoPackage
      - Web map needs GeoJSON but the data arrived as shp, dbf and shx
      - Get a SpatiaLite or GML layer into shapefile for an old program
      - Export features to a delimited text file that includes their geometry
    pitfalls:
      - A shapefile is refused if it would shorten column names, and GeoJSON if the layer is not in WGS 84.
      - A CSV gets the shapes as a WKT column; for X and Y columns, add them first.
    facets:
      inputs: [{accepts: [table], many: true}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]
    parameters:
      OUTPUT: {note: Its extension chooses the format., kinds: [vector]}
      LAYER_NAME: {note: The table's name inside a GeoPackage or similar container.}
      ACTION_ON_EXISTING_FILE: {withheld: "Results are always new files. To add rows use native:mergevectorlayers, and to add tables native:package."}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: parcels.geojson, OUTPUT: parcels.gpkg}

  - id: native:splitvectorlayer
    title: Write a separate file for each value of a column
    summary: Divides a dataset by the values in one column and saves each group as its own file in a folder.
    distinguishes: Makes many files and cuts no shapes; extract by attribute saves a single group.
    usage: everyday
    use_when:
      - Each regional office should receive only its own records.
      - A modeller needs one occurrence file per species.
      - A machine operator loads one boundary file per field.
    verbs: [split by attribute, one file per category, export each feature separately, separate into files, partition, batch export by value, unmerge, break up by group]
    known_as:
      arcgis: [Split By Attributes]
      geopandas: [groupby then to_file]
      r: [split then st_write]
      other: [FME fanout, mapshaper -split]
    requests:
      - Make a separate file for each district.
      - Splitting a shapefile into multiple shapefiles by attribute
      - Export every polygon to its own KML.
      - One GeoJSON per unique value in a field
      - Break the tracking data up by animal.
      - Save each feature as an individual file named after a column
      - Send every contractor only their own work orders.
      - Divide a large CSV into files by year
      - Separate the land use classes into different datasets.
      - Opposite of merging shapefiles
      - Loop over the distinct names in a column and export each subset
      - Break a national dataset into one GeoPackage per state code
      - Need each row of a grid as its own shapefile
      - Write every route in a layer to its own GPX file
    pitfalls:
      - A column of unique values gives as many files as there are rows. The values become the file names.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input, fewer, more]
      changes: [neither]
      family: [conversion, selection, attributes]
    parameters:
      FIELD: {note: The column whose values define the groups., role: file_names}
      PREFIX_FIELD: {note: True starts each file name with the column's name.}
      OUTPUT: {note: The folder to fill.}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: parcels.geojson, FIELD: landuse, OUTPUT: by_landuse}

  - id: native:package
    title: Bundle several datasets into one GeoPackage
    summary: Stores a list of vector datasets and tables in a single GeoPackage, each as a table of its own.
    distinguishes: The datasets stay separate inside one file; merge stacks their rows into one table.
    usage: occasional
    use_when:
      - A project's shapefiles are handed over as one attachment.
      - Data is gathered for an offline field app.
    verbs: [package, bundle, many layers in one file, build a GeoPackage, consolidate for handover]
    known_as:
      arcgis: [Feature Class To Geodatabase, Package Layer]
      gdal: [ogr2ogr -f GPKG -update]
    requests:
      - Put the roads, parcels and wells into one GeoPackage.
      - Importing multiple shapefiles into a single gpkg as separate layers
      - Bundle everything for the client as one file.
      - Store points, lines and polygons together
      - Collect the project's vector data for the tablet.
      - Convert a folder of shapefiles into one multi-layer database file
    pitfalls:
      - Rasters are not included, and tables take their names from the files.
    facets:
      inputs: [{accepts: [table], many: true}]
      produces: [as_input, table]
      cardinality: [same_as_input, more]
      changes: [neither]
      family: [conversion]
    parameters:
      SELECTED_FEATURES_ONLY: {withheld: Selections exist only in an open project.}
      EXPORT_RELATED_LAYERS: {withheld: Relations exist only in an open project.}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {LAYERS: [parcels.geojson, roads.geojson, wells.geojson], OUTPUT: bundle.gpkg}

  - id: native:exporttospreadsheet
    title: Export attribute tables to a spreadsheet
    summary: Writes the columns of one or more datasets to an Excel or OpenDocument workbook, a sheet for each.
    distinguishes: Makes a workbook with several sheets and no shapes; for CSV or a spatial format, save features.
    usage: occasional
    use_when:
      - A manager without GIS wants the figures in Excel.
      - Several result tables go into one appendix.
    verbs: [export to Excel, save as xlsx, table to workbook, ods, one sheet per dataset]
    known_as:
      arcgis: [Table To Excel]
      geopandas: [to_excel]
      r: [write_xlsx]
    requests:
      - Send me the parcel list as an Excel file.
      - Exporting a shapefile's attribute table to XLSX
      - Put these three tables in one workbook on separate tabs.
      - DBF to Excel
      - Finance needs the asset register as a spreadsheet.
      - Save a layer's records as an ODS or Excel sheet for colleagues
    pitfalls:
      - Positions are lost unless they are first written into columns.
    facets:
      inputs: [{accepts: [table], many: true}]
      produces: [table]
      cardinality: [same_as_input]
      changes: [neither, geometry]
      family: [conversion, attributes]
    parameters:
      USE_ALIAS: {note: True heads columns with their display names.}
      FORMATTED_VALUES: {note: True writes display text in place of stored codes.}
      OUTPUT: {note: An .xlsx or .ods file.}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {LAYERS: [parcels.geojson, wells.geojson], OUTPUT: tables.xlsx}

  - id: native:dxfexport
    title: Export to a CAD drawing
    summary: Writes one or more vector datasets to a DXF file, optionally sorting features onto CAD layers by a column.
    distinguishes: Puts several datasets in one drawing with named CAD layers; attribute tables do not go along.
    usage: occasional
    use_when:
      - An architect wants the base map in AutoCAD.
      - Contours and boundaries go to a civil engineer or a laser cutter.
    verbs: [export to DXF, GIS to CAD, for AutoCAD, shapefile to drawing, MicroStation]
    known_as:
      arcgis: [Export To CAD]
      gdal: [ogr2ogr -f DXF]
    requests:
      - The architect needs the parcels and roads as a DXF.
      - Converting a shapefile to DXF or DWG for AutoCAD
      - Export the 3D contours for Civil 3D.
      - Split features onto CAD layers by attribute when exporting
      - Make one drawing of all the utilities.
      - Hand GIS layers over to MicroStation or AutoCAD users with labels
    pitfalls:
      - It writes DXF only, never DWG, and the file does not record its CRS.
    facets:
      inputs: [{accepts: [vector], many: true}]
      produces: [as_input, map]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion, cartography]
    parameters:
      LAYERS: {note: "A list of {layer: path, attributeIndex: n}, where n is the position from 0 of the column that names CAD layers, or -1 for none."}
      CRS: {note: The drawing's coordinates; choose a projected system., required: true}
      SYMBOLOGY_SCALE: {note: The scale denominator at which symbols are sized., dimension: ratio}
      MAP_THEME: {withheld: Themes exist only in an open project.}
      SELECTED_FEATURES_ONLY: {withheld: Selections exist only in an open project.}
      FORCE_2D: {note: True discards heights.}
      MTEXT: {note: True writes labels as multi-line text entities.}
      EXPORT_LINES_WITH_ZERO_WIDTH: {note: True draws hairlines., default: false}
    rules: {measures: nothing, crs: own, geometry: untouched}
    twins_differ:
      - {forms: [z_and_m], reason: "Lines with heights are another kind of DXF entity."}
    example:
      arguments:
        LAYERS: [{layer: parcels.geojson, attributeIndex: -1}, {layer: roads.geojson, attributeIndex: -1}]
        CRS: "EPSG:32633"
        OUTPUT: base.dxf

  - id: native:exportlayersinformation
    title: Make an inventory of datasets with their footprints
    summary: Gives one rectangle for each dataset in a list, with its name, path, CRS and descriptive metadata as columns.
    distinguishes: Catalogues many vector or raster files at once; the layer extent gives one bare rectangle.
    usage: specialist
    use_when: [A data manager audits what a delivery covers and which CRSs it uses.]
    verbs: [inventory, catalogue files, list CRS of each, coverage index]
    requests:
      - List these files with their coordinate systems and extents.
      - Index map of the bounding boxes of many shapefiles
      - Make a register of the datasets we received.
    facets:
      inputs: [{accepts: [vector, raster, mesh, pointcloud], many: true}]
      produces: [polygon, table, description]
      cardinality: [one, fewer]
      changes: [both]
      family: [conversion, quality]
    rules:
      measures: nothing
      crs: own
      geometry: untouched
      blank_columns: [layer_name, subset, abstract, attribution]
      path_columns: [source, file_path]
      all_bands: true
    twins_differ:
      - {reason: "Its job is to say how a file is stored."}
    example:
      arguments: {LAYERS: [parcels.geojson, site.geojson, dem.tif], OUTPUT: inventory.gpkg}

  - id: native:repairshapefile
    title: Rebuild a shapefile's lost .shx
    summary: Regenerates the index file without which a shapefile will not open.
    distinguishes: Mends the file set, not the shapes; for invalid polygons, fix geometries.
    usage: occasional
    use_when:
      - An email brought the .shp and .dbf but no .shx.
      - A crash left a shapefile unreadable.
    verbs: [restore shx, recover corrupt shapefile, will not open, missing index file, rebuild shx]
    known_as:
      gdal: [SHAPE_RESTORE_SHX]
      other: [ShapeChecker]
    requests:
      - My shapefile will not open because the .shx is missing.
      - Unable to open shx error when reading a shapefile
      - Recover this corrupted shapefile.
      - I was sent only the .shp file
      - Recreate the damaged index of a shapefile
    pitfalls:
      - A lost .dbf or .prj cannot be brought back.
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input, vector]
      cardinality: [same_as_input]
      changes: [neither]
      family: [quality, conversion]
    parameters:
      INPUT: {note: The .shp file., role: in_place}
    rules: {measures: nothing, crs: ignored, geometry: as_given}
    example:
      before:
        - operation: native:savefeatures
          arguments: {INPUT: parcels.geojson, OUTPUT: plots.shp}
      arguments: {INPUT: plots.shp, OUTPUT: repaired.shp}

  - id: native:shpencodinginfo
    title: Report a shapefile's character encoding
    summary: Tells which code page a shapefile claims for its text, from the .cpg file and the .dbf header.
    distinguishes: Only reads what is declared, and converts nothing.
    usage: specialist
    use_when: [Accented place names come out garbled.]
    verbs: [check encoding, code page, charset, cpg]
    requests:
      - Is this shapefile UTF-8 or Latin-1?
      - Finding out the encoding of a DBF
      - Why do the umlauts look wrong in the attribute table?
    facets:
      inputs: [{accepts: [table]}]
      produces: [description]
      family: [quality, attributes]
    parameters:
      INPUT: {note: The .shp file.}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      before:
        - operation: native:savefeatures
          arguments: {INPUT: parcels.geojson, OUTPUT: plots.shp}
      arguments: {INPUT: plots.shp}

  - id: native:setlayerencoding
    title: Read a loaded layer's text in another encoding
    summary: Tells the desktop application which character set to use for a layer, without touching the file.
    distinguishes: Lasts only while a project is open; a .cpg file beside a shapefile makes the choice permanent.
    usage: specialist
    withheld: {reason: The setting lives in an open QGIS project and no file changes., use_instead: [native:shpencodinginfo]}
    use_when: [Cyrillic or accented text displays as nonsense.]
    verbs: [change encoding, fix garbled characters, set charset]
    requests:
      - Read this shapefile as Windows-1251.
      - Special characters shown as question marks
      - Switch the attribute encoding to UTF-8.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [neither, attributes]
      family: [attributes, conversion]

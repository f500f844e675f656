version: 1
entries:
  - id: grass:v.in.ascii
    title: Read points from raw delimited text, or GRASS ASCII
    summary: Makes points from a text file whose coordinate columns are given by position, or any features from GRASS's own text format.
    distinguishes: Copes with headerless files and odd delimiters, and reads GRASS's standard format.
    usage: specialist
    folded_into: native:createpointslayerfromtable
    use_when:
      - Loading an XYZ dump from a total station or an echo sounder.
    verbs: [import XYZ text, headerless coordinates, read GRASS ASCII vector]
    requests:
      - Load a space-separated XYZ file with no header as 3D points
      - Import pipe-delimited coordinates, skipping the first rows
      - Open a GRASS standard ASCII vector file
    pitfalls:
      - The result has no CRS; assign one.
    facets:
      inputs: [{accepts: [table], optional: true}]
      produces: [point, line, polygon]
      cardinality: [same_as_input]
      changes: [geometry, both]
      family: [conversion]
    parameters:
      format: {note: "point is a row a point; standard is GRASS's format for any geometry."}
      separator: {note: "A character, or pipe, comma, space or tab."}
      text: {note: "Quoting of text values: singlequote or doublequote."}
      skip: {note: "Rows to ignore at the top.", dimension: count}
      columns: {withheld: "GRASS pastes this text into SQL unchecked; rename the columns afterwards."}
      x: {note: "Position of the easting column, from 1.", dimension: code}
      "y": {note: "Position of the northing column.", dimension: code}
      z: {note: "Position of the height column, with -z; 0 for none.", dimension: code}
      cat: {note: "Position of a whole-number id column; 0 numbers the rows.", dimension: code}
      "-z": {note: "Make 3D features."}
      "-n": {note: "The standard file has no header."}
      "-t": {note: "Keep no attributes."}
      "-b": {note: "Skip building topology; leave off."}
      "-r": {note: "Ignore points outside GRASS_REGION_PARAMETER."}
      "-i": {note: "Pass over malformed rows."}
    rules: {crs: ignored, harmless_errors: [North must be larger than South], measures: nothing}
    example:
      arguments: {input: extra/survey-xyz.txt, separator: comma, z: 3, "-z": true, output: surveyed.gpkg}

  - id: grass:v.in.lines
    title: Read lines from a text list of coordinates
    summary: Joins the coordinate rows of a text file into lines in file order, starting a new line at each row of NaN.
    distinguishes: Straight from a bare coordinate list; if the points are already features with ids, use native:pointstopath.
    usage: specialist
    use_when:
      - Loading tracks or coastlines that a numerical script wrote out.
    verbs: [coordinate list to polyline, NaN-separated lines, import vertex stream]
    requests:
      - Make polylines from a text file of x,y pairs separated by NaN rows
      - Import a list of XYZ vertices as a 3D line
      - Load drifter paths written by my model as plain coordinates
    pitfalls:
      - The result has no CRS and no attributes.
    facets:
      inputs: [{accepts: [table], optional: true}]
      produces: [line]
      cardinality: [fewer, one]
      changes: [both, geometry]
      family: [conversion]
    parameters:
      separator: {note: "A character, or pipe, comma, space or tab."}
      "-z": {note: "Read a third column as height."}
      GRASS_VECTOR_EXPORT_NOCAT: {default: true}
    rules: {crs: ignored, harmless_errors: [North must be larger than South], measures: nothing}
    example:
      arguments: {input: extra/survey-xyz.txt, separator: comma, "-z": true, output: traverse.gpkg}

  - id: grass:v.in.mapgen
    title: Read Mapgen or Matlab line files
    summary: Converts the plain coastline formats of Mapgen and Matlab into lines.
    distinguishes: For those two legacy text layouts only; it does not read binary .mat files.
    usage: specialist
    use_when:
      - Reviving shorelines saved from an old coastline extractor.
    verbs: [import Mapgen, Matlab coastline, legacy shoreline text]
    requests:
      - Convert a Mapgen coastline .dat to lines
      - Import a two-column Matlab shoreline file
      - Open old coastline extractor output
    pitfalls:
      - The result has no CRS; assign one.
    facets:
      inputs: [{accepts: [table, line], optional: true}]
      produces: [line]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]
    parameters:
      "-z": {note: "Read a third column as height."}
      "-f": {note: "Lines are parted by NaN rows, as Matlab writes them."}
      GRASS_VECTOR_EXPORT_NOCAT: {default: true}
    rules: {crs: ignored, harmless_errors: [North must be larger than South], measures: nothing}
    example:
      arguments: {input: extra/shore-matlab.txt, "-f": true, output: shore.gpkg}

  - id: grass:v.in.dxf
    title: Import chosen layers of a DXF drawing
    summary: Reads the entities of a CAD drawing in DXF into GIS features, from all of its CAD layers or just some.
    distinguishes: DXF in, not out, with a filter on CAD layer names; it cannot read DWG.
    usage: specialist
    use_when:
      - Taking only the boundary and kerb layers from an architect's drawing.
    verbs: [import DXF, CAD to GIS, read AutoCAD drawing, polyface mesh to wireframe]
    known_as:
      arcgis: [CAD To Geodatabase]
    requests:
      - Bring two named layers of the surveyor's DXF into a GeoPackage
      - Import an AutoCAD DXF leaving out the annotation layers
      - Read 3D polyface meshes from a drawing as lines
    pitfalls:
      - A drawing has no CRS, and its closed outlines arrive as lines.
    facets:
      inputs: [{accepts: [vector], optional: true}]
      produces: [line, point, vector]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]
    parameters:
      layers: {note: "CAD layer names with commas; all if omitted."}
      "-e": {note: "Disregard the extent in the drawing's header."}
      "-t": {note: "Keep no attributes."}
      "-f": {note: "Read polyface meshes as their edges."}
      "-l": {note: "Only log the CAD layer names, and write nothing."}
      "-i": {note: "Import all but the named layers."}
      "-1": {note: "Put everything in one table; leave on."}
    rules: {crs: ignored, harmless_errors: [North must be larger than South], measures: nothing}
    example:
      arguments: {input: extra/two-kerbs.dxf, output: kerbs.gpkg}

  - id: grass:v.in.e00
    title: Import an ArcInfo E00 interchange file
    summary: Converts the points, lines or polygons of an exported ArcInfo coverage into ordinary features.
    distinguishes: For the old .e00 format only, and needs two helper programs; GDAL reads uncompressed ones directly.
    usage: specialist
    use_when:
      - Recovering archived geology or census coverages.
    verbs: [import E00, ArcInfo coverage export, interchange file]
    known_as:
      arcgis: [Import From E00]
    requests:
      - Convert an .e00 file to a shapefile
      - Open an old ArcInfo export
      - Get the polygons out of an interchange coverage
    facets:
      inputs: [{accepts: [vector], optional: true}]
      produces: [point, line, polygon]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]
    parameters:
      type: {note: "Which kind of feature to take from the coverage.", required: true}
    rules: {crs: ignored, measures: nothing}
    unverified: It needs the programs avcimport and e00conv, which the reference installation lacks.

  - id: grass:v.in.geonames
    title: Read a GeoNames dump as points
    summary: Turns a downloaded, unzipped GeoNames text file into points in longitude and latitude, with names, feature codes and populations.
    distinguishes: Reads a gazetteer file that you already hold; it neither downloads nor geocodes.
    usage: specialist
    use_when:
      - Getting a country's place names onto a base map.
    verbs: [import GeoNames, load gazetteer, place name dump]
    requests:
      - Load the GeoNames file for my country as points
      - Convert cities1000.txt into a layer with proper columns
      - Import a tab-separated gazetteer from geonames.org
    facets:
      inputs: [{accepts: [table], optional: true}]
      produces: [point]
      cardinality: [same_as_input]
      changes: [geometry, both]
      family: [conversion]
    rules: {crs: own, harmless_errors: [North must be larger than South], measures: nothing}
    example:
      arguments: {input: extra/invented-geonames.txt, output: places.gpkg}

  - id: grass:v.in.lidar
    title: Read LAS points as vector features through libLAS
    summary: Converts a LAS file to 3D points, filtered by area, height, return or class.
    distinguishes: Needs a GRASS built with libLAS, which few are; the PDAL export does the same.
    usage: specialist
    folded_into: pdal:exportvector
    use_when:
      - Taking only last returns into GRASS's lidar filters.
    verbs: [LAS to points, import returns, libLAS]
    requests:
      - Import ground-class LAS points into GRASS
      - Last returns of a LAZ tile as vector points
      - Read every hundredth laser point as a feature
    facets:
      inputs: [{accepts: [pointcloud]}, {accepts: [polygon], optional: true}]
      produces: [point]
      family: [pointcloud, conversion]
    parameters:
      spatial: {note: "Rectangle to read."}
      zrange: {note: "Lowest and highest z to keep.", dimension: height}
      return_filter: {note: "Which echoes to keep."}
      class_filter: {note: "Class codes with commas, such as 2,9."}
      skip: {note: "Drop one point in this many.", dimension: count}
      preserve: {note: "Keep one point in this many.", dimension: count}
      offset: {note: "Points to pass over at the start.", dimension: count}
      limit: {note: "Stop after this many.", dimension: count}
      "-t": {note: "Keep no attributes."}
      "-c": {note: "Leave the points unnumbered."}
      "-b": {note: "Skip building topology."}
    rules: {crs: own, measures: nothing}
    unverified: The reference GRASS is built without libLAS, so the module is absent.

  - id: grass:v.in.wfs
    title: Download features from a WFS
    summary: Asks a Web Feature Service for its features and saves them locally.
    distinguishes: Fetches from a server, so it is not run here; put a downloaded copy in the workspace.
    usage: occasional
    withheld:
      reason: It contacts a web server. Download the features by other means, then convert the file.
      use_instead: ["native:savefeatures"]
    use_when:
      - Taking a copy of cadastral parcels or protected sites from a government service.
      - Working offline with data that is published only as WFS.
    verbs: [download WFS, GetFeature, fetch from a web feature service, harvest GeoServer data, save an online layer]
    known_as:
      arcgis: [WFS To Feature Class]
      gdal: [ogr2ogr WFS]
      python: [owslib getfeature]
    requests:
      - Download all the parcels from the council's WFS
      - Saving a WFS layer as a shapefile
      - Page through a feature service 1,000 records at a time
      - Get vector data from a GeoServer URL
      - Make an offline copy of an INSPIRE download service
    facets:
      inputs: []
      produces: [vector, point, line, polygon]
      family: [conversion]

  - id: grass:v.out.ascii
    title: Write geometry as plain text or WKT
    summary: Writes points as rows of coordinates with chosen columns, or any features as well-known text or in GRASS's text format.
    distinguishes: Bare text for scripts and other programs; for a CSV with all attributes use native:savefeatures.
    usage: specialist
    use_when:
      - Handing x, y, z rows to a numerical model or a survey instrument.
    verbs: [export coordinates to text, dump WKT, write XYZ file, GRASS ASCII vector]
    known_as:
      arcgis: [Export Feature Attribute To ASCII]
      postgis: [ST_AsText]
    requests:
      - Write my points to a space-separated XYZ text file
      - One WKT string a line for every polygon
      - Export to GRASS standard ASCII format
    pitfalls:
      - The point format skips lines, and gives only one inner point for a polygon.
    facets:
      inputs: [{accepts: [vector]}]
      produces: [table, description]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]
    parameters:
      type: {note: "Kinds of element to write."}
      columns: {note: "Attributes to add to each point's row."}
      where: {note: "SQL condition on what to write.", role: sql_where}
      format: {note: "point is a row a point; standard is GRASS's own; wkt is well-known text."}
      precision: {note: "Decimal places.", dimension: count}
      "-o": {withheld: "It writes an obsolete format into GRASS's temporary database, where it is lost."}
      "-c": {note: "Start with a header row."}
    rules:
      crs: ignored
      measures: nothing
      report:
        - {if: ["-c"], unless: ["format=standard", "format=wkt"], separator: separator, columns: header}
    twins_differ:
      - forms: [z_and_m]
        reason: "Its job is to write out the stored coordinates."
    example:
      arguments: {input: wells.geojson, format: point, separator: comma, columns: [name, depth], "-c": true, output: wells.txt}

  - id: grass:v.out.dxf
    title: Write a bare DXF
    summary: Saves one dataset's geometry as a simple DXF drawing, heights included.
    distinguishes: No symbols, labels or attributes, unlike the native DXF export.
    usage: specialist
    folded_into: native:dxfexport
    use_when:
      - Sending 3D contours to an old CAD program.
    verbs: [plain DXF, geometry to CAD, 3D polylines]
    requests:
      - Minimal DXF of these lines
      - Export 3D contours for AutoCAD from GRASS
      - Unstyled CAD drawing of the boundaries
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input, map]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: contours.geojson, output: contours.dxf}

  - id: grass:v.out.postgis
    title: Send features to PostGIS, optionally as topology
    summary: Writes a dataset into a PostgreSQL database as simple features or as a PostGIS Topology schema.
    distinguishes: The one export that can write PostGIS Topology; it is not run here because it reaches a database.
    usage: specialist
    withheld:
      reason: It connects to a database and writes there. Save a GeoPackage and load that with your own database tools.
      use_instead: ["native:savefeatures"]
    use_when:
      - Storing parcels as shared edges and faces in a database.
    verbs: [export to PostGIS Topology, write topogeometry, GRASS to PostgreSQL]
    requests:
      - Export a GRASS map into PostGIS Topology
      - Store nodes, edges and faces in PostgreSQL
      - Push the cleaned map from GRASS to a database table
    folded_into: native:importintopostgis
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]

  - id: grass:v.out.pov
    title: Write features for the POV-Ray renderer
    summary: Saves 3D features as POV-Ray objects, points as spheres and lines as tubes.
    distinguishes: A scene fragment for ray tracing; it renders no picture itself.
    usage: specialist
    use_when:
      - Adding roads or boreholes to a ray-traced landscape.
    verbs: [export POV-Ray, ray tracing objects, spheres and tubes]
    requests:
      - Export 3D tracks to POV-Ray
      - Make a .pov include file from points
      - Get my buildings into a ray-traced scene
    facets:
      inputs: [{accepts: [vector]}]
      produces: [map, description, as_input]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion, cartography]
    parameters:
      type: {note: "Kinds of element to write."}
      size: {note: "Radius of the spheres and tubes, in the CRS's units.", role: map_units}
      zmod: {note: "Text put after every height, such as *2."}
      objmod: {note: "POV-Ray text put inside every object, such as a pigment."}
    rules: {crs: ignored, measures: nothing}
    twins_differ:
      - forms: [degrees, feet, across_180]
        reason: "Its job is to write out the stored coordinates."
    example:
      arguments: {input: tracks.gpkg, output: tracks.pov}

  - id: grass:v.out.svg
    title: Write features as SVG paths
    summary: Saves polygons, lines or points as an unstyled SVG drawing, with chosen attributes on each shape.
    distinguishes: Raw shapes for a designer or a web page, with no legend, symbols or layout.
    usage: occasional
    use_when:
      - Passing outlines to Illustrator or Inkscape for an infographic.
      - Making a clickable web map, or a file for a laser cutter.
    verbs: [export SVG, shapefile to SVG, vector graphic, editable outlines, paths for the web]
    known_as:
      postgis: [ST_AsSVG]
      other: [mapshaper -o format=svg]
    requests:
      - Give the designer the district outlines as an SVG
      - Converting a shapefile to SVG with ids kept
      - Export streets as paths that I can edit in Inkscape
      - Turn country polygons into a scalable graphic for a website
      - Contours as SVG for laser cutting
    pitfalls:
      - type must match the geometry, or the drawing is empty. Coordinates are drawn as they are, so project first.
    facets:
      inputs: [{accepts: [vector]}]
      produces: [map, as_input]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion, cartography]
    parameters:
      type: {note: "The geometry to draw; poly means polygons."}
      precision: {note: "Decimal places.", dimension: count}
      attribute: {note: "Columns to store on each shape."}
    rules: {crs: ignored, measures: nothing}
    twins_differ:
      - forms: [degrees, feet, mercator, across_180]
        reason: "Its job is to write out the stored coordinates."
    example:
      arguments: {input: parcels.geojson, type: poly, attribute: [name], output: parcels.svg}

  - id: grass:v.out.vtk
    title: Write features as VTK for ParaView
    summary: Saves points, lines and polygons as VTK polydata in text form, with numeric attributes if wanted.
    distinguishes: For vector features in scientific 3D viewers; rasters have their own VTK export.
    usage: specialist
    use_when:
      - Viewing boreholes and faults beside a groundwater model.
    verbs: [export VTK, ParaView, polydata]
    requests:
      - Get my 3D lines into ParaView
      - Convert a shapefile to .vtk
      - Export points with their values for PyVista
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input, mesh, map]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]
    parameters:
      type: {note: "Kinds of element to write."}
      precision: {note: "Decimal places.", dimension: count}
      zscale: {note: "Vertical exaggeration.", dimension: ratio}
      "-c": {note: "Move the origin to the data, so that large coordinates draw cleanly."}
      "-n": {note: "Include numeric columns."}
    rules: {crs: ignored, measures: nothing}
    twins_differ:
      - forms: [degrees, across_180]
        reason: "Its job is to write out the stored coordinates."
    example:
      arguments: {input: tracks.gpkg, output: tracks.vtk}

  - id: grass:v.pack
    title: Bundle a dataset as a GRASS pack file
    summary: Stores features with their topology, table and CRS in one archive that GRASS's v.unpack opens.
    distinguishes: Only GRASS reads it; to share data widely, write a GeoPackage.
    usage: specialist
    use_when:
      - Sending a map to a colleague who works in GRASS.
    verbs: [GRASS archive, pack a vector map, for v.unpack]
    requests:
      - Make a .pack file of this map
      - Move a vector map to another GRASS database
      - Archive features in GRASS's native form
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]
    parameters:
      "-c": {note: "Do not compress."}
    rules: {crs: own, measures: nothing}
    example:
      arguments: {input: parcels.geojson, output: parcels.pack}

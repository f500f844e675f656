version: 1
entries:
  - id: native:writevectortiles_mbtiles
    title: Pack layers as vector tiles in an MBTiles file
    summary: Cuts vector layers into Mapbox vector tiles over a range of zoom levels and stores them in one MBTiles file.
    distinguishes: Tiles of features, in a single file; the XYZ writer gives a folder, and gdal2tiles gives pictures of a raster.
    usage: occasional
    use_when:
      - A parcel or road dataset is too heavy to send to a browser as GeoJSON.
      - A mobile app needs its basemap data offline.
    verbs: [create vector tiles, export MBTiles, MVT tileset, tile features for the web, offline vector basemap]
    known_as:
      arcgis: [Create Vector Tile Package]
      postgis: [ST_AsMVT]
      gdal: [ogr2ogr -f MBTiles]
      other: [tippecanoe]
    requests:
      - Make vector tiles of the parcels for our MapLibre map
      - Converting shapefile or GeoJSON to MBTiles
      - Large polygon layer is too slow in the web map and needs tiling
      - Bundle roads and buildings into one tileset for the field app
      - Generating Mapbox vector tiles for zoom 8 to 14
    pitfalls:
      - Tiles carry no styling, and shapes are rounded and cut at tile edges, so they are for display only.
    facets:
      inputs: [{accepts: [vector], many: true}]
      produces: [map, as_input]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion, cartography]
    parameters:
      LAYERS: {note: "A list of {layer: path}, each optionally with layerName, minZoom and maxZoom."}
      MIN_ZOOM: {note: "Widest view; 0 is the whole world.", dimension: code}
      MAX_ZOOM: {note: "Closest view; about 14 shows streets.", required: true, dimension: code}
      META_TYPE: {note: "overlay or baselayer."}
      META_CENTER: {note: "Opening view, as longitude,latitude,zoom."}
    rules: {measures: nothing, crs: own}
    twins_differ:
      - {reason: "Tiles are cut from the Mercator map of the world."}
    example:
      arguments: {LAYERS: [{layer: parcels.geojson}], MIN_ZOOM: 12, MAX_ZOOM: 14, OUTPUT: parcels.mbtiles}

  - id: native:writevectortiles_xyz
    title: Write layers as a folder of vector tiles
    summary: Cuts vector layers into Mapbox vector tiles saved as separate .pbf files in zoom, column and row folders.
    distinguishes: Loose tiles that any static web host can serve; the MBTiles writer packs them in one file.
    usage: specialist
    use_when:
      - A web map must be hosted from plain file storage with no tile server.
    verbs: [pbf tile directory, static vector tiles, z/x/y MVT]
    known_as:
      gdal: [ogr2ogr -f MVT]
      other: [tippecanoe --output-to-directory]
    requests:
      - Export the roads as a z/x/y folder of pbf tiles
      - Serving vector tiles from static hosting
      - GeoJSON to an MVT directory for OpenLayers
    pitfalls:
      - Each extra zoom level makes about four times as many files.
    facets:
      inputs: [{accepts: [vector], many: true}]
      produces: [map, as_input]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion, cartography]
    parameters:
      XYZ_TEMPLATE: {withheld: "It is a path pattern and could place files outside the output folder."}
      LAYERS: {note: "A list of {layer: path}, each optionally with layerName, minZoom and maxZoom."}
      MIN_ZOOM: {note: "Widest view; 0 is the whole world.", dimension: code}
      MAX_ZOOM: {note: "Closest view; about 14 shows streets.", required: true, dimension: code}
    rules: {measures: nothing, crs: own, main_output: OUTPUT_DIRECTORY}
    twins_differ:
      - {reason: "Tiles are cut from the Mercator map of the world."}
    example:
      arguments: {LAYERS: [{layer: roads.geojson}], MIN_ZOOM: 12, MAX_ZOOM: 14, OUTPUT_DIRECTORY: road_tiles}

  - id: native:downloadvectortiles
    title: Save an online vector tile service for offline use
    summary: Fetches the tiles of a vector tile service over an area, down to a zoom level, into a local MBTiles file.
    distinguishes: Copies someone else's tiles from a server, which is not done here; the writers make tiles from your own files.
    usage: specialist
    withheld:
      reason: It fetches tiles over the network.
      use_instead: ["native:writevectortiles_mbtiles"]
    use_when:
      - A hosted basemap is needed on fieldwork with no signal.
    verbs: [download vector tiles, cache basemap, take tiles offline]
    requests:
      - Download the vector basemap for my survey area
      - Saving an MVT service to MBTiles
      - Offline copy of online pbf tiles
    facets:
      inputs: [{accepts: [polygon, raster], optional: true}]
      produces: [map, vector]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion, cartography]

  - id: native:b3dmtogltf
    title: Unpack a B3DM tile to glTF
    summary: Takes the 3D model out of a Batched 3D Model tile from a Cesium tileset and saves it as glTF.
    distinguishes: From one 3D file format to another; to get map features, convert the glTF to vector afterwards.
    usage: specialist
    use_when:
      - A piece of a city model published as 3D Tiles is to be opened in modelling software.
    verbs: [b3dm to gltf, extract 3D tile model, unwrap Cesium tile]
    known_as:
      other: [3d-tiles-tools b3dmToGlb]
    requests:
      - Convert this b3dm file to glTF
      - Opening a Cesium 3D tile in Blender
      - Get the building model out of a 3D Tiles file
    facets:
      inputs: [{accepts: [mesh], optional: true}]
      produces: [mesh]
      family: [conversion]
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: extra/roof.b3dm, OUTPUT: roof_model.gltf}

  - id: native:gltftovector
    title: Convert a glTF model to 3D features
    summary: Reads the triangles and lines of a glTF or GLB scene and writes them as polygons and lines with Z.
    distinguishes: Brings a 3D model into ordinary vector formats; tessellating goes from flat polygons to triangles.
    usage: specialist
    use_when:
      - Buildings from a 3D Tiles city model are needed as features in a GeoPackage.
    verbs: [gltf to vector, glb to polygons, import 3D model]
    known_as:
      arcgis: [Import 3D Files]
    requests:
      - Turn this glTF building into 3D polygons
      - Converting GLB to shapefile or GeoPackage
      - Get the geometry of a 3D tile as map features
    pitfalls:
      - Positions are read as Earth-centred, so a model in local coordinates does not land on its site. Textures are dropped.
    facets:
      inputs: [{accepts: [mesh], optional: true}]
      produces: [polygon, line]
      family: [conversion]
    rules: {measures: nothing, crs: own, main_output: OUTPUT_POLYGONS}
    example:
      arguments: {INPUT: extra/roof.gltf, OUTPUT_POLYGONS: roof.gpkg}

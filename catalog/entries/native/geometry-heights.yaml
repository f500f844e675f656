version: 1
entries:
  - id: native:setzfromraster
    title: Drape features on a DEM to make them 3D
    summary: Gives every vertex of points, lines or polygons the height of the raster cell beneath it as its Z coordinate.
    distinguishes: Writes heights into the geometry itself; sampling a raster writes them to a column, and only for points.
    usage: everyday
    use_when:
      - Making a road, pipeline or cable route 3D for a long section or CAD.
      - Adding elevation to a hiking or cycling track before working out climb.
      - Setting footprints on the ground, or flight waypoints a fixed height above it.
    verbs: [drape, 2D to 3D, Z from a DEM, add elevation to vertices, lay on the terrain, 3D polyline, clamp to ground, follow the surface]
    known_as:
      arcgis: [Interpolate Shape, Update Feature Z]
      postgis: [ST_SetZ]
      other: [FME SurfaceDraper, Drape (set Z value from raster), Global Mapper Apply Elevations]
    requests:
      - Give the pipeline route heights from the terrain model.
      - Converting a 2D line to 3D using a DEM
      - My planned hike has no elevations; add them from SRTM.
      - Adding Z values to shapefile vertices from a raster
      - Sit the building outlines on the ground surface.
      - Draping polylines over a DTM for export to 3D DXF
      - Set the drone waypoints 60 m above the terrain.
      - Getting the elevation at the start and end of each road segment
      - Lay the cable on the seabed from the bathymetry grid.
      - Making PointZ from points and a GeoTIFF
      - Add missing altitude to a GPX or KML route from terrain data
      - Make flat river lines follow the elevation of the ground
      - Assign DEM heights to every node of a road network
      - Turn a 2D profile line into PolylineZ with terrain elevations
    pitfalls:
      - Only existing vertices get heights, so densify long edges first.
    facets:
      inputs: [{accepts: [line, point, polygon]}, {accepts: [raster]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry, both, attributes]
      family: [sampling, terrain, geometry]
    parameters:
      NODATA: {note: Z given where the raster has no value; left unknown when omitted., dimension: height}
      SCALE: {note: "Multiplies the cell value, such as 0.3048 for feet to metres.", dimension: ratio}
      OFFSET: {note: "Added after scaling, such as a flying height or a negative burial depth.", dimension: height}
    rules: {measures: nothing, overlap: [INPUT, RASTER], crs: own, geometry: untouched, samples: {layer: INPUT, raster: RASTER, band: BAND, fill: NODATA}}
    example:
      arguments: {INPUT: river.geojson, RASTER: dem.tif, OUTPUT: river_3d.gpkg}

  - id: native:setmfromraster
    title: Store raster values as the M of each vertex
    summary: Reads the raster cell under every vertex and keeps it as that vertex's measure.
    distinguishes: Fills M and leaves heights alone; draping fills Z.
    usage: specialist
    use_when:
      - Carrying channel width, speed or exposure along a line, to drive a variable buffer or a graded stroke.
    verbs: [M from a raster, measure from a grid, value per vertex]
    known_as:
      postgis: [ST_SetM]
    requests:
      - Put the width raster's values into the M of the stream vertices.
      - Setting M values of a line from a GeoTIFF
      - Record the pollution level at each vertex of the route as a measure.
    facets:
      inputs: [{accepts: [line, point, polygon]}, {accepts: [raster]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry, both, attributes]
      family: [sampling, geometry]
    parameters:
      NODATA: {note: M given where the raster has no value; left unknown when omitted., dimension: other}
      SCALE: {note: Multiplies the cell value., dimension: ratio}
      OFFSET: {note: Added after scaling., dimension: other}
    rules: {measures: nothing, overlap: [INPUT, RASTER], crs: own, geometry: untouched, samples: {layer: INPUT, raster: RASTER, band: BAND, fill: NODATA}}
    example:
      arguments: {INPUT: river.geojson, RASTER: rain.tif, OUTPUT: river_m.gpkg}

  - id: native:setzvalue
    title: Give features a fixed Z height
    summary: Sets all the vertices of each feature to one height, making flat data 3D or overwriting the heights it had.
    distinguishes: One level per feature from a number; draping takes varying heights from a raster.
    usage: occasional
    use_when:
      - Lifting contours or spot heights to their elevation before sending them to CAD.
      - Setting a water surface or design platform to its level, or satisfying a table that demands Z.
    verbs: [set Z, assign a height, force 3D, add a Z dimension, elevation attribute to Z, constant level]
    known_as:
      arcgis: [Feature To 3D By Attribute]
      postgis: [ST_Force3D, ST_Force3DZ]
      geopandas: [force_3d]
      gdal: [ogr2ogr -zfield]
      other: [FME 3DForcer, Set Z value]
    requests:
      - Set the reservoir outline to a height of 212 m.
      - Converting 2D contours to 3D from an elevation field
      - The contours come out flat in AutoCAD; give them their heights.
      - Column has Z dimension but geometry does not
      - Make these points PointZ.
      - Use a height attribute as the Z coordinate of each feature
      - Lift 2D points to their recorded elevation for a 3D view
    facets:
      inputs: [{accepts: [point, line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, conversion]
    parameters:
      Z_VALUE: {note: The height given to every vertex., dimension: height}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: site.geojson, Z_VALUE: 120, OUTPUT: platform.gpkg}

  - id: native:setmvalue
    title: Give features a fixed M value
    summary: Sets the measure of all the vertices of each feature to one number, adding the M dimension if it is missing.
    distinguishes: One constant measure; it does not calibrate a route with running distances.
    usage: specialist
    use_when:
      - A target schema requires measured geometry.
    verbs: [set M, add a measure dimension, make M-aware, reset measures]
    known_as:
      postgis: [ST_Force3DM]
      gdal: [ogr2ogr -dim XYM]
    requests:
      - Make these lines M-enabled so that they load into the route table.
      - Converting LineString to LineStringM
      - Reset all the measures to zero.
    facets:
      inputs: [{accepts: [line, point, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, conversion]
    parameters:
      M_VALUE: {note: The measure given to every vertex., dimension: other}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: roads.geojson, M_VALUE: 5, OUTPUT: measured.gpkg}

  - id: native:dropmzvalues
    title: Flatten to 2D by removing Z and M
    summary: Strips heights, measures or both from the coordinates, leaving plain X and Y.
    distinguishes: Removes the extra dimensions from shapes; extract Z values first if the heights are still wanted in a column.
    usage: occasional
    use_when:
      - A database, portal or tractor terminal rejects PolygonZ data that came from KML or CAD.
      - Making 2D and 3D files alike before combining them.
    verbs: [force 2D, drop Z, remove M values, flatten, 3D to 2D, strip the third coordinate]
    known_as:
      arcgis: [Output has Z values disabled]
      postgis: [ST_Force2D]
      geopandas: [force_2d]
      r: [st_zm]
      gdal: [ogr2ogr -dim XY, FlattenTo2D]
      other: [FME 2DForcer, Drop M/Z values]
    requests:
      - Remove the heights so that the file is plain 2D.
      - Converting PolygonZM shapefile to Polygon
      - Geometry has Z dimension but column does not
      - The boundaries from Google Earth have a third coordinate that breaks the upload.
      - Take the measures off the routes but keep their elevations.
      - Strip the third dimension from 3D geometries before loading a database
      - LineStringZ or measured shapes are rejected; need ordinary XY geometries
    facets:
      inputs: [{accepts: [point, line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, conversion]
    parameters:
      DROP_M_VALUES: {note: Remove measures; set false to keep them., default: true}
      DROP_Z_VALUES: {note: Remove heights; set false to keep them., default: true}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: tracks.gpkg, DROP_M_VALUES: true, DROP_Z_VALUES: true, OUTPUT: flat.gpkg}

  - id: native:extractzvalues
    title: Copy Z heights into columns
    summary: Reads the heights held in 3D shapes and adds them to the table, as the first, last, lowest, highest or mean of each feature's vertices.
    distinguishes: Reads heights that the geometry already has; to get them from a DEM, drape or sample the raster.
    usage: occasional
    use_when:
      - CAD contours or survey points carry their elevation only in the geometry.
      - Getting upstream and downstream levels of 3D pipes, or the top of each roof.
    verbs: [Z to attribute, read elevation from geometry, start and end height, min and max Z, height column]
    known_as:
      arcgis: [Add Z Information]
      postgis: [ST_Z, ST_ZMin, ST_ZMax]
      geopandas: [geometry.z]
      other: [Extract Z values]
    requests:
      - Put each survey point's height in a column.
      - Getting the elevation of 3D DXF contours into the attribute table
      - I need the level at both ends of every pipe to work out its fall.
      - Minimum and maximum Z of each PolylineZ
      - What is the highest point of each 3D roof?
      - Elevation is stored in the geometry but missing from the attribute table
      - Read the altitude of KML or PointZ features into a field
      - Contours imported from CAD have heights only in their 3D coordinates
    pitfalls:
      - The mean is over vertices, so it leans towards where they are dense.
    facets:
      inputs: [{accepts: [point, line, polygon]}]
      produces: [as_input, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes, geometry]
    parameters:
      SUMMARIES: {note: Which figures to take from each feature's heights; one column each.}
      COLUMN_PREFIX: {note: Text that starts each new column's name.}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: tracks.gpkg, SUMMARIES: [First, Last, Maximum], OUTPUT: heights.gpkg}

  - id: native:extractmvalues
    title: Copy M measures into columns
    summary: Reads the measures held on each feature's vertices and adds the first, last or a statistic of them to the table.
    distinguishes: Reads M, such as mileposts or times; its twin reads Z heights.
    usage: specialist
    use_when:
      - Listing the from and to mileposts of calibrated routes.
    verbs: [M to attribute, from and to measure, read mileposts, measure range]
    known_as:
      postgis: [ST_M]
      arcgis: [Calculate Geometry Attributes m-value]
    requests:
      - Add the start and end measure of each route to its table.
      - Getting M values of a PolylineM into fields
      - What range of mileposts does each section cover?
    facets:
      inputs: [{accepts: [line, point, polygon]}]
      produces: [as_input, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes, geometry]
    parameters:
      SUMMARIES: {note: Which figures to take from each feature's measures; one column each.}
      COLUMN_PREFIX: {note: Text that starts each new column's name.}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: tracks.gpkg, SUMMARIES: [First, Last], OUTPUT: measures.gpkg}

  - id: native:filterverticesbyz
    title: Drop vertices outside a height range
    summary: Removes from each 3D shape the vertices whose Z is too low or too high, and joins up those that remain.
    distinguishes: Deletes vertices within features, not rows, and does not cut lines at the limit.
    usage: specialist
    use_when:
      - A 3D track or breakline has spikes down to zero or -9999.
    verbs: [filter vertices by Z, remove height spikes, discard bad elevations]
    requests:
      - Remove the vertices whose height is zero from the 3D lines.
      - Deleting nodes with Z above a threshold
      - Keep only the track's vertices between 100 and 500 m altitude.
    pitfalls:
      - Too few surviving vertices leave an empty or invalid shape.
    facets:
      inputs: [{accepts: [line, polygon, point]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, quality]
    parameters:
      MIN: {note: Lowest Z kept; leave out for no floor., dimension: height}
      MAX: {note: Highest Z kept; leave out for no ceiling., dimension: height}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: tracks.gpkg, MIN: 110, OUTPUT: upper.gpkg}

  - id: native:filterverticesbym
    title: Drop vertices outside a range of measures
    summary: Keeps in each shape only the vertices whose M lies between two limits.
    distinguishes: Trims by stored measure, at existing vertices; a line substring trims by distance and cuts exactly.
    usage: specialist
    use_when:
      - Trimming a trajectory whose M holds time, or a route whose M holds mileposts.
    verbs: [filter vertices by M, trim by measure, time window of a trajectory]
    known_as:
      postgis: [ST_FilterByM]
    requests:
      - Keep the part of each track with measures from 10 to 25.
      - Removing vertices by M value
      - Trim the trajectory to the vertices stamped within this time window.
    facets:
      inputs: [{accepts: [line, polygon, point]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry]
    parameters:
      MIN: {note: Smallest M kept; leave out for no floor., dimension: other}
      MAX: {note: Largest M kept; leave out for no ceiling., dimension: other}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: tracks.gpkg, MIN: 10, MAX: 25, OUTPUT: trimmed.gpkg}

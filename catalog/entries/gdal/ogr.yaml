version: 1
entries:
  - id: gdal:convertformat
    title: Convert a vector file with ogr2ogr
    summary: Rewrites a vector file or table in the format that the output's extension names, optionally with all the layers it contains.
    distinguishes: The converter that can carry every layer of a multi-layer file across at once; saving features writes one layer.
    usage: occasional
    folded_into: native:savefeatures
    use_when:
      - A whole GML, KML, GPX or geodatabase with many layers should become one GeoPackage.
    verbs: [ogr2ogr, convert all layers, translate vector format]
    known_as:
      gdal: [ogr2ogr -f, gdal.VectorTranslate]
    requests:
      - Convert every layer in this file to a GeoPackage
      - ogr2ogr shapefile to GeoJSON
      - File geodatabase or GML to GPKG with all feature classes
    pitfalls:
      - Only GeoPackage and GML outputs can take all layers at once.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, vector, table]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]
    parameters:
      CONVERT_ALL_LAYERS: {note: "Copy the file's other layers too."}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: parcels.geojson, OUTPUT: parcels_copy.gpkg}

  - id: gdal:buffervectors
    title: Buffer through ogr2ogr
    summary: Grows each feature by a fixed distance into a polygon, and can fuse the buffers that share a value in one column.
    distinguishes: Buffers and dissolves by an attribute in one step; native:buffer has control of caps and corners.
    usage: specialist
    folded_into: native:buffer
    use_when:
      - One merged zone is wanted for each operator or category.
    verbs: [buffer and dissolve by field, grouped buffer, SQLite ST_Buffer]
    known_as:
      gdal: [ogr2ogr with ST_Buffer]
    requests:
      - Buffer the wells and merge the circles by type
      - Buffering a shapefile with ogr2ogr
      - One combined setback zone for each road class
    facets:
      inputs: [{accepts: [vector]}]
      produces: [polygon]
      cardinality: [same_as_input, fewer, one]
      changes: [geometry, both]
      family: [proximity, geometry]
    parameters:
      GEOMETRY: {role: geometry_column}
      DISTANCE: {required: true}
      FIELD: {note: "Buffers with the same value here are fused."}
      DISSOLVE: {note: "Fuse all buffers into one."}
      EXPLODE_COLLECTIONS: {note: "Write each separate part as its own row."}
    rules: {measures: arguments, each_feature: {unless: [DISSOLVE, FIELD]}, groups: {by: FIELD, when: DISSOLVE}, piecewise: true, parts_apart: EXPLODE_COLLECTIONS}
    example:
      arguments: {INPUT: wells.geojson, DISTANCE: 30 m, OUTPUT: well_zones.gpkg}

  - id: gdal:clipvectorbyextent
    title: Cut features to a rectangle with ogr2ogr
    summary: Keeps what lies within a bounding box and cuts lines and polygons off at its sides.
    distinguishes: Always cuts at the box; extracting by extent can also keep crossing features whole.
    usage: specialist
    folded_into: native:extractbyextent
    use_when:
      - A map sheet's worth is needed from a very large national file.
    verbs: [crop vector to bbox, spatial filter, cut at sheet edge]
    known_as:
      gdal: [ogr2ogr -spat, ogr2ogr -clipsrc spat_extent]
    requests:
      - Crop the roads to this bounding box
      - ogr2ogr clip by xmin ymin xmax ymax
      - Cut a rectangular piece from a huge shapefile
    facets:
      inputs: [{accepts: [vector]}, {accepts: [polygon, vector, raster], optional: true}]
      produces: [as_input]
      cardinality: [fewer, same_as_input]
      changes: [geometry, neither]
      family: [overlay, selection]
    rules: {measures: nothing}
    example:
      arguments: {INPUT: parcels.geojson, EXTENT: "500100,500300,5000100,5000400 [EPSG:32633]", OUTPUT: parcels_box.gpkg}

  - id: gdal:clipvectorbypolygon
    title: Cut features to polygons with ogr2ogr
    summary: Keeps the parts of points, lines or polygons that lie inside the mask's polygons, with their own attributes.
    distinguishes: The same cut as native:clip, done by ogr2ogr as it streams the file.
    usage: specialist
    folded_into: native:clip
    use_when:
      - An ogr2ogr recipe for trimming data to a boundary has to be reproduced.
    verbs: [clipsrc, mask vector, trim to boundary]
    known_as:
      gdal: [ogr2ogr -clipsrc]
    requests:
      - Trim the parcels to the site outline with ogr2ogr
      - Clipping one shapefile by another using clipsrc
      - Clip vector by mask layer
    pitfalls:
      - Stored lengths and areas still describe the uncut features.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [polygon]}]
      produces: [as_input]
      cardinality: [fewer, same_as_input]
      changes: [geometry, neither]
      family: [overlay]
    parameters:
      MASK: {note: "The polygons whose inside is kept."}
    rules: {measures: nothing, overlap: [INPUT, MASK]}
    example:
      arguments: {INPUT: parcels.geojson, MASK: site.geojson, OUTPUT: parcels_site.gpkg}

  - id: gdal:dissolve
    title: Dissolve with counts and totals through ogr2ogr
    summary: Unites the features that share a value in one column, and can add how many were united, their area and perimeter, and statistics of one numeric column.
    distinguishes: A dissolve that also counts and totals one column; aggregate summarises any number of columns.
    usage: specialist
    folded_into: native:dissolve
    use_when:
      - Merged districts should record how many units went into each and their summed value.
    verbs: [dissolve and count, union by group, dissolve with sum]
    known_as:
      gdal: [ogr2ogr ST_Union GROUP BY]
    requests:
      - Merge parcels by land use and count how many went into each
      - Dissolving polygons with ogr2ogr
      - Dissolve with the min, max, sum and mean of a field
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input]
      cardinality: [fewer, one]
      changes: [geometry, both]
      family: [geometry, statistics]
    parameters:
      FIELD: {note: "Column to group by; all features become one without it."}
      GEOMETRY: {role: geometry_column}
      EXPLODE_COLLECTIONS: {note: "Write each separate part as its own row."}
      KEEP_ATTRIBUTES: {note: "Carry the other columns along."}
      COUNT_FEATURES: {note: "Add the size of each group."}
      COMPUTE_AREA: {note: "Add area and perimeter, measured in the plane."}
      COMPUTE_STATISTICS: {note: "Summarise STATISTICS_ATTRIBUTE for each group."}
      STATISTICS_ATTRIBUTE: {note: "The numeric column to summarise."}
    rules: {measures: planar, groups: {by: FIELD}, takes_nulls: [STATISTICS_ATTRIBUTE], measures_when: {COMPUTE_AREA: true}, summarises: STATISTICS_ATTRIBUTE}
    example:
      arguments: {INPUT: parcels.geojson, FIELD: landuse, COUNT_FEATURES: true, OUTPUT: landuse.gpkg}

  - id: gdal:offsetcurve
    title: Parallel lines through ogr2ogr
    summary: Redraws each line a fixed distance to its left or right.
    distinguishes: The same shift as offsetting lines, without a choice of corner style.
    usage: specialist
    folded_into: native:offsetline
    use_when:
      - A kerb or duct is to be drawn beside a centreline as an ogr2ogr script would.
    verbs: [offset curve, parallel copy, shift sideways]
    known_as:
      gdal: [ogr2ogr with ST_OffsetCurve]
    requests:
      - Draw a line 5 m to the left of each road
      - ST_OffsetCurve on a shapefile
      - Copy the centreline sideways to make the verge
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry]
    parameters:
      GEOMETRY: {role: geometry_column}
      DISTANCE: {note: "Positive goes left of the way the line is drawn, negative right.", required: true}
    rules: {measures: arguments, each_feature: true}
    example:
      arguments: {INPUT: roads.geojson, DISTANCE: 5 m, OUTPUT: kerbs.gpkg}

  - id: gdal:onesidebuffer
    title: Strip along one side of lines through ogr2ogr
    summary: Makes a polygon of fixed width on the left or the right of each line, optionally fused by a column.
    distinguishes: A single-sided buffer that can dissolve in the same step.
    usage: specialist
    folded_into: native:singlesidedbuffer
    use_when:
      - The strips on one bank should come out as one polygon for each river.
    verbs: [one-sided buffer, left or right strip, half buffer]
    known_as:
      gdal: [ogr2ogr with ST_SingleSidedBuffer]
    requests:
      - Make a 20 m strip on the right bank only
      - One side buffer dissolved by attribute
      - Landward zone from a coastline with ogr2ogr
    pitfalls:
      - Left and right follow the direction in which each line was drawn.
    facets:
      inputs: [{accepts: [line]}]
      produces: [polygon]
      cardinality: [same_as_input, fewer, one]
      changes: [geometry, both]
      family: [proximity, geometry]
    parameters:
      GEOMETRY: {role: geometry_column}
      DISTANCE: {note: "Width of the strip.", required: true}
      FIELD: {note: "Strips with the same value here are fused."}
      DISSOLVE: {note: "Fuse all strips into one."}
      EXPLODE_COLLECTIONS: {note: "Write each separate part as its own row."}
    rules: {measures: arguments, each_feature: {unless: [DISSOLVE, FIELD]}, groups: {by: FIELD, when: DISSOLVE}}
    example:
      arguments: {INPUT: roads.geojson, DISTANCE: 10 m, BUFFER_SIDE: Left, OUTPUT: verges.gpkg}

  - id: gdal:pointsalonglines
    title: One point at a fraction of each line
    summary: Places a single point on each line at a share of its length, halfway unless told otherwise.
    distinguishes: One point for each line, by proportion; native:pointsalonglines repeats points at a spacing.
    usage: occasional
    folded_into: native:interpolatepoint
    use_when:
      - Each pipe or street segment needs a marker at its middle that really lies on it.
    verbs: [line midpoint, halfway point, percentage along line]
    known_as:
      postgis: [ST_LineInterpolatePoint]
      shapely: [interpolate normalized]
      gdal: [ogr2ogr with ST_Line_Interpolate_Point]
    requests:
      - Find the midpoint of every road segment
      - Point at 25 percent of each line's length
      - Centre point on the polyline rather than its centroid
    facets:
      inputs: [{accepts: [line]}]
      produces: [point]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, sampling]
    parameters:
      GEOMETRY: {role: geometry_column}
      DISTANCE: {note: "A share of the length, from 0 at the start to 1 at the end; not a ground distance.", dimension: ratio}
    rules: {measures: planar, each_feature: true}
    example:
      arguments: {INPUT: roads.geojson, DISTANCE: 0.5, OUTPUT: midpoints.gpkg}

  - id: gdal:buildvirtualvector
    title: Point one virtual file at several vector files
    summary: Writes an OGR VRT that lists several vector sources, as separate layers or as one layer of all their rows, without copying any features.
    distinguishes: Only refers to its sources and so follows their changes; merging vector layers writes a real combined file.
    usage: specialist
    use_when:
      - Regional files that are updated separately should be readable as one dataset.
    verbs: [vector VRT, virtual union, reference files as one layer]
    known_as:
      gdal: [ogrmerge.py -f VRT, OGRVRTUnionLayer]
    requests:
      - View these shapefiles as one layer without merging them
      - Creating an OGR VRT for several vector files
      - A combined dataset that stays current when the district files change
    pitfalls:
      - Moving or deleting a source breaks the VRT.
    facets:
      inputs: [{accepts: [table], many: true}]
      produces: [as_input, table]
      cardinality: [more, same_as_input]
      changes: [neither]
      family: [conversion]
    withheld:
      reason: "Its output names other files, and a vector VRT is never read, since it can lead outside the workspace."
      use_instead: ["native:mergevectorlayers", "native:package"]
    parameters:
      UNIONED: {note: "True gives one layer of all rows; false keeps a layer for each source."}
      OUTPUT: {note: "A name ending in .vrt."}

  - id: gdal:ogrinfo
    title: Report a vector file's layers, fields and CRS
    summary: Writes a readable report of a vector file's format, geometry type, number of features, extent, coordinate system and columns with their types.
    distinguishes: Describes the structure of a file; basic statistics summarises the values in a column.
    usage: occasional
    use_when:
      - An unfamiliar GeoPackage or geodatabase arrives and its contents must be listed.
      - A contractor's shapefile is being checked against the agreed schema.
    verbs: [inspect vector file, list layers, list fields, show schema, feature count, check projection, get bounding box]
    known_as:
      gdal: [ogrinfo, ogrinfo -so -al, gdal vector info]
      arcgis: [Describe, ListFields, Get Count]
      geopandas: [list_layers, total_bounds, dtypes]
      r: [st_layers, ogrInfo]
      python: [fiona.listlayers, pyogrio.read_info]
    requests:
      - What layers and columns does this GeoPackage contain?
      - Getting field names and data types of a shapefile
      - How many features are in the file, and of what geometry type?
      - Find out which coordinate system a shapefile is in
      - Print the extent of a GeoJSON
      - List the feature classes stored in a file geodatabase without opening them
      - Check the EPSG code and schema of a vector dataset quickly
    facets:
      inputs: [{accepts: [table]}]
      produces: [description, number, table]
      family: [quality, attributes, statistics, crs]
    parameters:
      ALL_LAYERS: {note: "Cover every layer in the file."}
      SUMMARY_ONLY: {note: "False also prints every feature, which can be very long."}
      NO_METADATA: {note: "Leave out the tags."}
    rules: {measures: nothing, crs: ignored, geometry: as_given}
    twins_differ:
      - {reason: "Its job is to say how a file is stored."}
    example:
      arguments: {INPUT: parcels.geojson, OUTPUT: parcels_report.html}

  - id: gdal:ogrinfojson
    title: Report a vector file's structure as JSON
    summary: Writes a vector file's layers, columns, extent and coordinate system as JSON for a program to read.
    distinguishes: The machine-readable form of the vector report; it is not an export to GeoJSON.
    usage: specialist
    folded_into: gdal:ogrinfo
    use_when:
      - A data portal or an automated check takes in the schema of each upload.
    verbs: [schema as JSON, machine-readable metadata, dump field definitions]
    known_as:
      gdal: [ogrinfo -json]
    requests:
      - Give me this file's schema as JSON
      - Parsing ogrinfo output in a script
      - Export field definitions and domains for the data catalogue
    facets:
      inputs: [{accepts: [table]}]
      produces: [description, table]
      family: [quality, attributes]
    parameters:
      ALL_LAYERS: {note: "Cover every layer in the file."}
      FEATURES: {note: "Include the rows themselves."}
      NO_METADATA: {note: "Leave out the tags."}
    rules: {measures: nothing, crs: ignored, geometry: as_given}
    twins_differ:
      - {reason: "Its job is to say how a file is stored."}
    example:
      arguments: {INPUT: parcels.geojson, OUTPUT: parcels_report.json}

  - id: gdal:executesql
    title: Query a vector file with OGR or SQLite SQL
    summary: Runs an SQL statement against one vector file and saves the rows that it returns.
    distinguishes: Unrestricted SQL through ogr2ogr, which is not run here; alidade:run_sql answers read-only spatial queries.
    usage: specialist
    withheld:
      reason: The statement can open other files or databases and can change data, so it cannot be kept inside the workspace.
      use_instead: ["alidade:run_sql", "native:extractbyexpression"]
    use_when:
      - A query was written for the ogr2ogr command line.
    verbs: [OGR SQL, SQLite dialect, select from a shapefile]
    known_as:
      gdal: [ogr2ogr -sql, ogr2ogr -dialect sqlite]
    requests:
      - Run this ogr2ogr -sql statement on my file
      - Using the SQLite dialect on a shapefile
      - OGR SQL SELECT into a new GeoPackage
    folded_into: alidade:run_sql
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, vector, table]
      family: [selection, attributes]

  - id: gdal:importvectorintopostgisdatabaseavailableconnections
    title: Load a layer into PostGIS by ogr2ogr and a saved connection
    summary: Copies features into a PostgreSQL table through a connection stored in QGIS, creating, replacing or appending, and can filter and reproject on the way.
    distinguishes: Uploads to a database that QGIS already knows by name, which is not done here; write a GeoPackage and load that yourself.
    usage: occasional
    withheld:
      reason: It writes to a database server outside the workspace, with stored credentials.
      use_instead: ["native:savefeatures", "native:package"]
    use_when:
      - Each month's survey has to be appended to the organisation's asset table.
      - A folder of shapefiles is being moved into a central spatial database.
    verbs: [import into PostGIS, upload to PostgreSQL, append to database table, bulk load, promote to multi]
    known_as:
      gdal: [ogr2ogr -f PostgreSQL, ogr2ogr -append]
      postgis: [shp2pgsql]
      geopandas: [to_postgis]
      r: [st_write to a database]
    requests:
      - Append these features to our PostGIS table
      - Importing a shapefile into PostgreSQL with ogr2ogr
      - Load a GeoPackage into a particular schema of the database
      - Polygon does not match column type MultiPolygon on import
      - Fastest way to push a large GeoJSON to Postgres
    folded_into: native:importintopostgis
    facets:
      inputs: [{accepts: [table]}]
      produces: [table, as_input]
      cardinality: [same_as_input, fewer]
      changes: [neither]
      family: [conversion]

  - id: gdal:importvectorintopostgisdatabasenewconnection
    title: Load a layer into PostGIS by host and password
    summary: Copies features into a PostgreSQL table on a server given by its address, port, database and login.
    distinguishes: Takes the login as parameters, where its twin uses a saved connection; neither is run here.
    usage: specialist
    withheld:
      reason: It connects to whatever server it is given and takes a password as plain text.
      use_instead: ["native:savefeatures", "native:package"]
    use_when:
      - Data is going once to a remote database for which no connection has been set up.
    verbs: [upload to remote Postgres, PG connection string, export with login]
    known_as:
      gdal: [ogr2ogr with a PG connection string]
    requests:
      - Send this layer to a PostgreSQL server given its host and user name
      - ogr2ogr to a remote PostGIS database with port and dbname
      - Export to a cloud Postgres without saving the connection
    folded_into: native:importintopostgis
    facets:
      inputs: [{accepts: [table]}]
      produces: [table, as_input]
      cardinality: [same_as_input, fewer]
      changes: [neither]
      family: [conversion]

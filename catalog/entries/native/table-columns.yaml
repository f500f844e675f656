version: 1
entries:
  - id: native:fieldcalculator
    title: Calculate a column with a formula
    summary: Fills a new or existing column for every row from an expression, be it arithmetic, text handling, dates, if-then rules or a property of the shape.
    distinguishes: Computes one column row by row; refactor fields reshapes the whole table, and statistics by categories collapses rows into groups.
    usage: everyday
    use_when:
      - A demographer derives density or a rate from two columns.
      - An address manager joins, splits and tidies text.
      - A forester turns measurements into classes or volumes.
      - An engineer adds each pipe's bearing or age.
    verbs: [calculate field, compute a column, populate, update values, if then else, recode attribute, concatenate, find and replace, substring, fill nulls, convert units, round, ratio, normalise, split string, parse date, format number, uppercase, flag records, bearing of line]
    known_as:
      arcgis: [Calculate Field, Field Calculator, Arcade expression, UpdateCursor, CalculateField_management, Python code block]
      postgis: [UPDATE SET, CASE WHEN, COALESCE]
      geopandas: [assign, apply, np.where, fillna]
      r: [mutate, case_when, ifelse]
      other: [MapInfo Update Column, FME AttributeCreator, Excel formula, regexp_replace, FME ExpressionEvaluator]
      earthengine: [Feature.set]
    requests:
      - Add a density column, population divided by area.
      - Concatenating two fields into a new one
      - Mark each well as shallow, medium or deep according to its depth.
      - Conditional if/else to fill an attribute based on another field
      - Replace the empty values in this column with zero.
      - Extract part of a string from an attribute
      - Convert the heights from feet to metres and round them.
      - Pad IDs with leading zeros
      - Work out the days between the report date and the repair date.
      - Calculate the azimuth of each line as an attribute
      - Set the same value on all the records.
      - Percentage change between two columns, or each row's share of the total
      - Write the geometry as WKT text into a field
      - Find and replace text in the attribute table
      - Split an address column at a delimiter into a new field
      - Convert degrees, minutes and seconds text to decimal degrees
      - Copy values from one column to another only where it is empty
      - Get the year or month out of a timestamp attribute
      - Trim spaces and change the case of names in a column
      - Add up several columns in each row while treating NULL as zero
      - Store each polygon's area in hectares or acres in a field
      - Count the vertices or parts of each feature into a column
      - Take the difference from the previous row's value in a track
      - Fill a column with random numbers or UUIDs
      - Strip unwanted characters from an attribute with a regular expression
      - Classify a numeric attribute into labelled ranges in a new column
      - Build a unique code from district, block and plot number fields
      - Turn Unix epoch seconds into a readable date and time attribute
      - Speed from the distance and duration columns of each segment
      - Flag rows with 1 or 0 depending on a test
      - Weighted score from several attributes for ranking candidate sites
      - Write centroid latitude and longitude of polygons into their own table
      - Compass direction of each road from its start and end points
    pitfalls:
      - The result is a decimal unless FIELD_TYPE says otherwise.
      - Any null in arithmetic gives null; wrap it in coalesce(). Double quotes name columns and single quotes enclose text.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes]
    parameters:
      FIELD_NAME: {note: The column to fill. An existing name is recalculated in the copy., role: new_field}
      FIELD_LENGTH: {note: Most characters or digits; 0 sets no limit., dimension: count}
      FIELD_PRECISION: {note: Decimal places for formats that fix them., dimension: count}
      FORMULA: {note: "A QGIS expression, such as round(people / hectares, 1)."}
    rules: {measures: nothing, crs: ignored, geometry: untouched, overwrites: {columns: [FIELD_NAME], type: FIELD_TYPE}}
    example:
      arguments: {INPUT: wells.geojson, FIELD_NAME: base, FORMULA: '"height" - "depth"', OUTPUT: calculated.gpkg}

  - id: native:refactorfields
    title: Change column types, names and order
    summary: Rebuilds the table from a list of wanted columns, each with a name, a type and the expression that fills it.
    distinguishes: Retypes, reorders, renames and drops many columns in one pass; the field calculator fills just one.
    usage: everyday
    use_when:
      - Numbers or dates arrived as text from a spreadsheet.
      - A contractor must deliver data in the client's schema.
      - Two tables need keys of the same type before a join.
    verbs: [change field type, cast, text to number, string to date, reorder columns, rename many fields, map to a schema, change field length, restructure table]
    known_as:
      arcgis: [Field Mapping, Alter Field, Convert Time Field]
      postgis: [ALTER COLUMN TYPE, CAST]
      geopandas: [astype, to_numeric, to_datetime]
      r: [transmute, as.numeric, relocate]
      other: [FME AttributeManager]
    requests:
      - The population column is text and I need it as a whole number.
      - Changing the data type of a field in a shapefile
      - Put the columns in a different order.
      - Convert a string field to date
      - Make our table match the national standard's column names and types.
      - Increase the length of a text field
      - Rename a dozen columns at once.
      - Integer to string so that the join keys match
      - Cut the decimal columns down to two places of precision.
      - Permanently rearranging fields in an attribute table
      - Numbers from a CSV were read as strings and cannot be graduated
      - Layers will not merge because the same field has different types
      - Shorten column names and widths before exporting to shapefile
      - Turn a float attribute into an integer one permanently
      - Dates are stored as text and the time slider will not accept them
      - Change the precision and scale of numeric fields in a table
    pitfalls:
      - Columns left out of the list are dropped, and values that cannot be converted become null or stop the run.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes, conversion]
    parameters:
      FIELDS_MAPPING: {note: "The result's columns in order, each {name, type, expression, length, precision}. Types are 1 boolean, 2 integer, 4 long integer, 6 decimal, 10 text, 14 date, 16 date-time."}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments:
        INPUT: wells.geojson
        FIELDS_MAPPING:
          - {name: well, type: 10, expression: '"name"', length: 20, precision: 0}
          - {name: depth_m, type: 6, expression: 'to_real("depth_text")', length: 10, precision: 2}
        OUTPUT: restructured.gpkg

  - id: native:addautoincrementalfield
    title: Number the rows in sequence
    summary: Adds a column of consecutive whole numbers, optionally in a chosen order and starting afresh in each group.
    distinguishes: Every row gets its own number; the unique value index gives equal values the same number.
    usage: everyday
    use_when:
      - Features need a unique key before a join or a check.
      - A forester numbers trees within each plot.
      - An analyst ranks districts by a score.
    verbs: [add unique id, auto increment, sequential numbers, row number, serial number, rank, renumber, counter per group]
    known_as:
      arcgis: [Calculate Field autoIncrement, Sequential Number]
      postgis: [ROW_NUMBER() OVER (PARTITION BY), serial]
      geopandas: [reset_index, cumcount]
      r: [row_number]
      other: [FME Counter]
    requests:
      - Give every feature a unique ID.
      - Adding an auto-incrementing field to a shapefile
      - Number the poles from north to south.
      - Sequential numbering that restarts for each group
      - Rank the regions from highest income to lowest.
      - Fill a column with 1, 2, 3 and so on
      - Number the new manholes starting at 5001.
      - Create a row index sorted by date
      - The ids are duplicated after merging, so renumber them.
      - Label the samples consecutively within each transect.
      - Table has no primary key; add consecutive integers as one
      - Number parcels within each block from left to right
      - Regenerate the fid values so that they are unique again
      - Assign visiting order numbers to points sorted by their timestamp
    pitfalls:
      - Counting begins at 0 unless START is set, and tied rows get different numbers.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes]
    parameters:
      FIELD_NAME: {note: Name of the column to add., role: new_field}
      START: {note: The first number., dimension: code}
      MODULUS: {note: Begin again on reaching this number; 0 never does., dimension: count}
      GROUP_FIELDS: {note: Columns whose every combination is counted separately.}
      SORT_EXPRESSION: {note: A column or expression that sets the order of numbering.}
    rules: {measures: nothing, crs: ignored, geometry: untouched, order: [SORT_EXPRESSION]}
    example:
      arguments: {INPUT: wells.geojson, FIELD_NAME: depth_rank, START: 1, SORT_EXPRESSION: '"depth"', SORT_ASCENDING: false, OUTPUT: ranked.gpkg}

  - id: native:addfieldtoattributestable
    title: Add an empty column
    summary: Adds one blank column of a chosen name and type.
    distinguishes: The column holds only nulls; the field calculator creates and fills one in the same step.
    usage: occasional
    use_when:
      - Surveyors need somewhere to type their findings.
      - A delivery specification demands a column for which there is no data yet.
    verbs: [add field, blank column, new empty attribute, placeholder column, extend the schema]
    known_as:
      arcgis: [Add Field]
      postgis: [ALTER TABLE ADD COLUMN]
      gdal: [CreateField]
    requests:
      - Add a blank notes column for the field crew.
      - Creating a new empty field in a shapefile
      - I need an inspection date column to fill in later.
      - Add a boolean attribute with no values
      - Make room for a condition score on each asset.
      - Create a new text or decimal attribute to be edited by hand
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes]
    parameters:
      FIELD_NAME: {note: Name of the column to add., role: new_field}
      FIELD_LENGTH: {note: Most characters or digits it can hold., dimension: count}
      FIELD_PRECISION: {note: Decimal places., dimension: count}
      FIELD_ALIAS: {note: A friendlier name for display.}
    rules: {measures: nothing, crs: ignored, geometry: untouched, blank_columns: ["*"]}
    example:
      arguments: {INPUT: wells.geojson, FIELD_NAME: notes, FIELD_TYPE: Text (string), FIELD_LENGTH: 80, OUTPUT: with_notes.gpkg}

  - id: native:adduniquevalueindexfield
    title: Give each category a numeric code
    summary: Adds an integer column in which rows with the same value share the same code, and can write the key to the codes.
    distinguishes: One number per distinct value, not per row.
    usage: occasional
    use_when:
      - Class names must be numbers before rasterising or training a classifier.
      - Owners' names are replaced by anonymous codes.
    verbs: [encode categories, text classes to integers, group id, label encoding, factorise]
    known_as:
      postgis: [DENSE_RANK]
      geopandas: [factorize, ngroup]
      python: [LabelEncoder]
      r: [as.integer(factor), cur_group_id]
    requests:
      - Turn the land use names into integer codes.
      - Assigning the same ID to features with the same attribute value
      - I need a numeric class column so that I can rasterise the vegetation types.
      - Number each species and give me the lookup table.
      - Convert a categorical string field to numeric classes
      - Label-encode a text column so each distinct string gets an integer
    pitfalls:
      - Codes start at 0 and follow first appearance, so two files will not agree.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes]
    parameters:
      FIELD: {note: The column of categories.}
      FIELD_NAME: {note: Name of the new column of codes., role: new_field}
      SUMMARY_OUTPUT: {note: A table pairing each code with its value.}
    rules: {measures: nothing, crs: ignored, geometry: untouched, main_output: OUTPUT}
    example:
      arguments: {INPUT: parcels.geojson, FIELD: landuse, FIELD_NAME: code, OUTPUT: coded.gpkg}

  - id: native:addxyfields
    title: Write point coordinates into columns
    summary: Adds x and y columns to points, as longitude and latitude or in any other CRS, while the points stay as they are.
    distinguishes: Goes from points to coordinate columns, in a CRS of your choice; points from a table goes the other way.
    usage: everyday
    use_when:
      - A crew needs latitudes and longitudes to type into a handheld GPS.
      - A surveyor lists eastings and northings for setting out.
      - A statistician wants positions as ordinary variables.
    verbs: [add coordinates, get lat long, extract x and y, eastings and northings, coordinate columns, list positions, decimal degrees to table, update stale coordinates]
    known_as:
      arcgis: [Add XY Coordinates, Calculate Geometry Attributes, POINT_X POINT_Y, AddXY_management]
      postgis: [ST_X, ST_Y]
      geopandas: [geometry.x, get_coordinates]
      r: [st_coordinates]
      other: [MapInfo Coordinate Extractor, FME CoordinateExtractor]
    requests:
      - Add latitude and longitude columns to the sample sites.
      - Getting XY coordinates of points into the attribute table
      - I need the easting and northing of every pole.
      - Lat/long in decimal degrees from a UTM point shapefile
      - List the turbine positions in national grid coordinates.
      - Extract coordinates from point geometry for Excel
      - The points were moved, so give me fresh coordinate columns.
      - Show coordinates in another CRS without reprojecting the data
      - Put the centroids' coordinates in the table.
      - Separate x and y fields from a geometry column
      - Point shapefile shows no coordinates in its table; how to get them
      - Write both UTM and WGS84 positions as attributes of each point
      - Get a spreadsheet-ready longitude and latitude for points that I digitised
    pitfalls:
      - The columns are longitude and latitude unless CRS is set. Multipoints must be split first.
    facets:
      inputs: [{accepts: [point, table]}]
      produces: [point, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes, crs, geometry]
    parameters:
      CRS: {note: The CRS of the numbers written; the shapes keep theirs.}
      PREFIX: {note: Text put before the column names x and y.}
    rules: {measures: nothing, crs: own, geometry: untouched}
    example:
      arguments: {INPUT: wells.geojson, CRS: "EPSG:4326", OUTPUT: with_lonlat.gpkg}

  - id: native:deletecolumn
    title: Remove columns
    summary: Copies a dataset without the columns you name.
    distinguishes: You list what goes; with retain fields you list what stays.
    usage: occasional
    use_when:
      - Personal details must be stripped before publication.
      - A join left redundant columns behind.
    verbs: [delete field, drop columns, remove attributes, strip sensitive data, get rid of a column]
    known_as:
      arcgis: [Delete Field]
      postgis: [ALTER TABLE DROP COLUMN]
      geopandas: [drop columns]
    requests:
      - Take the owner's name and phone number out before we share this.
      - Deleting multiple fields from a shapefile
      - Get rid of the leftover columns from the join.
      - Remove an unwanted attribute from a GeoPackage table
      - Drop the empty KML columns.
      - Attribute table has dozens of useless fields that bloat the file
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes]
    parameters:
      COLUMN: {note: The columns to leave out.}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: wells.geojson, COLUMN: [depth_text, seq], OUTPUT: trimmed.gpkg}

  - id: native:retainfields
    title: Keep only the named columns
    summary: Copies a dataset with just the columns you list, and its shapes.
    distinguishes: You list what stays, which is shorter than dropping fields when the table is wide.
    usage: occasional
    use_when:
      - A census table has hundreds of columns and three matter.
      - A web map's data should be as light as possible.
    verbs: [keep fields, select columns, subset attributes, slim the table, delete all except]
    known_as:
      geopandas: [column subset]
      r: [dplyr select]
      gdal: [ogr2ogr -select]
      other: [FME AttributeKeeper, mapshaper -filter-fields]
    requests:
      - Keep just the name and the population.
      - Deleting all fields except a few
      - Slim the OSM attributes down to the three we use.
      - Export a shapefile with only certain columns
      - I want nothing but the id and the geometry.
      - Subset the columns of a layer to a short list I specify
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes]
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: wells.geojson, FIELDS: [name, depth], OUTPUT: slim.gpkg}

  - id: native:renametablefield
    title: Rename a column
    summary: Copies a dataset with one column under a new name.
    distinguishes: One name and nothing else; refactor fields renames several and can change types.
    usage: occasional
    use_when:
      - Column names must agree before files are merged.
      - An analysis left a cryptic heading.
    verbs: [rename field, change column name, relabel attribute, fix a heading, new header]
    known_as:
      arcgis: [Alter Field]
      postgis: [ALTER TABLE RENAME COLUMN]
      geopandas: [rename columns]
    requests:
      - Call the NUMPOINTS column trees instead.
      - Renaming a field in a shapefile
      - Correct the misspelt column heading.
      - Change an attribute name in a GeoPackage
      - The column's name was truncated and I want the full one back.
      - Change one field's header without recreating it or losing its data
    pitfalls:
      - Shapefiles cut names to ten characters.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes]
    parameters:
      NEW_NAME: {role: new_field}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: wells.geojson, FIELD: depth, NEW_NAME: depth_m, OUTPUT: renamed.gpkg}

  - id: native:explodehstorefield
    title: Unpack key-value tags into columns
    summary: Turns a column of hstore pairs, such as OpenStreetMap's other_tags, into one column for each key.
    distinguishes: Spreads pairs across new columns; splitting by character makes new rows.
    usage: occasional
    use_when:
      - An OSM extract hides speed limits and surfaces in one text column.
      - A PostgreSQL export carries an hstore column.
    verbs: [parse other_tags, expand hstore, tags to columns, unpack key value pairs, extract OSM tags]
    known_as:
      postgis: [hstore -> operator]
      gdal: [hstore_get_value]
      r: [oe_get extra_tags]
    requests:
      - Get maxspeed and surface out of other_tags as columns.
      - Splitting the OSM other_tags field into separate attributes
      - Expand the hstore column.
      - Building levels are buried in a key=>value string after importing a PBF
      - Make a column for each tag on these amenities.
      - OpenStreetMap attributes are packed into one field; parse them out
    pitfalls:
      - Without EXPECTED_FIELDS, OSM data can yield thousands of columns. All come out as text.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes]
    parameters:
      FIELD: {note: The column holding the pairs.}
      EXPECTED_FIELDS: {note: "The keys wanted, with commas between; all when omitted."}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: islands.geojson, FIELD: hstore, OUTPUT: tags.gpkg}

  - id: native:extractbinary
    title: Save the contents of a BLOB column as files
    summary: Writes the binary value of each row, such as an embedded photo or document, to a file of its own in a folder.
    distinguishes: Gets attachments out of a table; importing photos makes points from image files.
    usage: specialist
    use_when: [A field app stored its pictures inside the geodatabase.]
    verbs: [export attachments, dump blobs, extract embedded photos]
    known_as:
      arcgis: [Export Attachments]
    requests:
      - Get the inspection photos out of the attachment table.
      - Exporting BLOB data from a GeoPackage to files
      - Save the PDFs embedded in each record.
    pitfalls:
      - Files are named by feature id and end in .bin, whatever they hold.
    facets:
      inputs: [{accepts: [table]}]
      produces: [description, table, map]
      family: [conversion, attributes]
    parameters:
      FIELD: {note: The binary column.}
      FILENAME: {default: "concat($id, '.bin')", withheld: A computed file name could point outside the output folder.}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      before:
        - operation: native:fieldcalculator
          arguments: {INPUT: depots.geojson, FIELD_NAME: attachment, FIELD_TYPE: Binary Object (BLOB), FORMULA: "from_base64('bm90ZQ==')", OUTPUT: attached.gpkg}
      arguments: {INPUT: attached.gpkg, FIELD: attachment, FOLDER: attachments}

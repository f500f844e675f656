version: 1
entries:
  - id: qgis:executesql
    title: Query files with SQL through a virtual layer
    summary: Runs a SELECT statement with spatial functions over vector files and tables, and saves the rows it returns.
    distinguishes: QGIS's unrestricted SQL; alidade:run_sql answers the same queries read-only.
    usage: occasional
    withheld: {reason: A query can name data sources outside the workspace., use_instead: [alidade:run_sql]}
    use_when:
      - A database user would sooner write one query than chain several steps.
      - A question needs subqueries, self-joins or window functions.
    verbs: [run SQL, virtual layer, SELECT statement, spatial SQL, query a shapefile]
    known_as:
      arcgis: [Make Query Table]
      gdal: [ogr2ogr -dialect SQLite -sql]
      other: [DB Manager, MapInfo SQL Select]
    requests:
      - Run this SQL query on my shapefiles.
      - Using a virtual layer to join and group two tables
      - Can I use ST_ functions on a GeoPackage without PostGIS?
      - Self-join with a subquery on an attribute table
      - Save the result of a SELECT as a new dataset.
    folded_into: alidade:run_sql
    facets:
      inputs: [{accepts: [table], many: true, optional: true}]
      produces: [table, vector, number]
      family: [attributes, selection, statistics]

  - id: qgis:importintospatialite
    title: Load features into an existing SpatiaLite database
    summary: Adds a dataset as a table of a SpatiaLite file that is already there.
    distinguishes: Alters a database; saving features to a .sqlite or .gpkg name makes a new one.
    usage: specialist
    withheld: {reason: It writes into an existing database and can replace its tables., use_instead: [native:savefeatures, native:package]}
    use_when: [A mobile app reads its data from SpatiaLite.]
    verbs: [import to SpatiaLite, add table to SQLite, load into sqlite]
    requests:
      - Add the roads to my SpatiaLite database.
      - Importing a shapefile into an existing SQLite file
      - Replace the table in the field app's database.
    facets:
      inputs: [{accepts: [table]}, {accepts: [table], optional: true}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]

  - id: qgis:postgisexecuteandloadsql
    title: Load the result of a PostGIS query
    summary: Sends a SELECT to a PostgreSQL server and opens the returned rows as a layer.
    distinguishes: Reads from a database server; alidade:run_sql queries files in the workspace.
    usage: specialist
    withheld: {reason: It connects to a database server., use_instead: [alidade:run_sql]}
    use_when: [Corporate data lives in PostGIS and a subset is wanted.]
    verbs: [query layer, fetch from PostGIS, read from Postgres]
    requests:
      - Fetch last month's faults from our PostGIS server.
      - Loading a PostgreSQL query as a layer
      - Pull this view out of the database.
    facets:
      inputs: []
      produces: [vector, table]
      family: [selection, conversion]

  - id: qgis:setstyleforvectorlayer
    title: Apply a QML style to a vector layer (deprecated)
    summary: Gives a loaded vector layer the symbology stored in a style file.
    distinguishes: An obsolete form of set layer style, which affects only the display.
    usage: specialist
    withheld: {reason: "It is deprecated, and styles show only in an open QGIS project."}
    use_when: [An old model styles its vector results.]
    verbs: [apply qml, load vector style, set symbology]
    requests:
      - Apply this QML to the parcels.
      - Loading a saved style onto a vector layer
      - Give the roads our house symbology.
    folded_into: native:setlayerstyle
    facets:
      inputs: [{accepts: [vector]}]
      produces: [map, as_input]
      cardinality: [same_as_input]
      changes: [neither]
      family: [cartography]

  - id: qgis:randomselection
    title: Highlight random features in an open project
    summary: Marks a number or share of the features as selected by chance, and writes no file.
    distinguishes: Only changes a selection in the desktop application; random extract saves the sample.
    usage: specialist
    folded_into: native:randomextract
    withheld: {reason: A selection exists only in an open QGIS project., use_instead: [native:randomextract]}
    use_when: [Records are spot-checked on screen.]
    verbs: [select at random, random selection, spot check]
    requests:
      - Highlight twenty random parcels.
      - Select a random percentage of features
      - Choose a few records for me to check.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input]
      cardinality: [fewer]
      changes: [neither]
      family: [sampling, selection]

  - id: qgis:randomselectionwithinsubsets
    title: Highlight random features per category in an open project
    summary: Marks some features of every group as selected by chance, and writes no file.
    distinguishes: Only changes a selection in the desktop application; the extract twin saves the stratified sample.
    usage: specialist
    folded_into: qgis:randomextractwithinsubsets
    withheld: {reason: A selection exists only in an open QGIS project., use_instead: [qgis:randomextractwithinsubsets]}
    use_when: [Each class is spot-checked on screen.]
    verbs: [select randomly per group, stratified selection, spot check each class]
    requests:
      - Highlight three random plots in each stratum.
      - Random selection within each category
      - Select a tenth of every class.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input]
      cardinality: [fewer]
      changes: [neither]
      family: [sampling, selection]

  - id: qgis:selectbyattribute
    title: Highlight features by a column's value in an open project
    summary: Marks as selected the rows that pass one comparison, and writes no file.
    distinguishes: Only changes a selection in the desktop application; extract by attribute saves the same rows.
    usage: specialist
    folded_into: native:extractbyattribute
    withheld: {reason: A selection exists only in an open QGIS project., use_instead: [native:extractbyattribute]}
    use_when: [Rows of one kind are picked out on screen.]
    verbs: [select by value, highlight matching rows, search a column]
    requests:
      - Highlight the vacant lots.
      - Select features where a field equals a value
      - Add the gravel roads to my selection.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input]
      cardinality: [fewer]
      changes: [neither]
      family: [selection]

  - id: qgis:selectbyexpression
    title: Highlight features by a condition in an open project
    summary: Marks as selected the rows for which a formula is true, and writes no file.
    distinguishes: Only changes a selection in the desktop application; extract by expression saves the same rows.
    usage: specialist
    folded_into: native:extractbyexpression
    withheld: {reason: A selection exists only in an open QGIS project., use_instead: [native:extractbyexpression]}
    use_when: [Rows meeting several criteria are picked out on screen.]
    verbs: [select by query, highlight by condition, select with criteria]
    requests:
      - Highlight the pipes that are old and narrow.
      - Selecting with an AND/OR expression
      - Deselect the rows that match this query.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input]
      cardinality: [fewer]
      changes: [neither]
      family: [selection]

  - id: qgis:advancedpythonfieldcalculator
    title: Calculate a column with Python code
    summary: Fills a new column by running a Python snippet for every row.
    distinguishes: Executes arbitrary code; the field calculator covers nearly all the same needs with expressions.
    usage: specialist
    folded_into: native:fieldcalculator
    withheld: {reason: It runs whatever Python it is given., use_instead: [native:fieldcalculator]}
    use_when: [An ArcGIS code block is being ported.]
    verbs: [python field calculation, code block, scripted attribute]
    requests:
      - Fill this column using a Python function.
      - Field calculator with a pre-logic script
      - Apply my code block to each row.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [attributes]

version: 1
entries:
  - id: native:deleteduplicategeometries
    title: Remove features with identical shapes
    summary: Keeps one feature from each set that has the same geometry, whatever their columns say.
    distinguishes: Judges by shape alone; to judge by an id or other columns, remove duplicates by attribute.
    usage: everyday
    use_when:
      - Overlapping downloads were merged and buildings now appear twice.
      - Coincident survey points upset an interpolation.
      - A CAD import drew each line several times.
    verbs: [deduplicate shapes, remove stacked points, delete identical, coincident features, drop copies, unique locations, doubled lines, same coordinates]
    known_as:
      arcgis: [Delete Identical on Shape]
      postgis: [DISTINCT ON (geom), ST_Equals]
      geopandas: [drop_duplicates geometry]
      r: [distinct geometry, remove.duplicates]
      other: [AutoCAD OVERKILL, FME Matcher]
    requests:
      - Remove the points that sit exactly on top of each other.
      - Deleting duplicate polygons from a shapefile
      - After merging the tiles some buildings are there twice.
      - Keep one point per coordinate pair
      - Clean out the lines that were digitised double.
      - Identical overlapping features left by a union or spatial join
      - Reduce the geocoded records to unique locations.
      - Get rid of stacked copies of the same geometry
      - How many of these parcels are exact copies?
      - Drop the repeated fixes logged while the receiver stood still.
      - Same polygon appears several times with different IDs; keep just one
      - Shared borders are present twice after converting polygons to lines
      - Appended the same data twice and now every feature has a twin
    pitfalls:
      - The discarded copies' attributes are lost. Shapes a hair apart both survive, so snap to a grid first.
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input]
      cardinality: [fewer, same_as_input]
      changes: [neither]
      family: [quality, selection, geometry]
    rules: {measures: nothing, crs: ignored, geometry: as_given}
    example:
      arguments: {INPUT: messy.geojson, OUTPUT: unique_shapes.gpkg}

  - id: native:removeduplicatesbyattribute
    title: Remove rows that repeat a value
    summary: Keeps the first row for each value or combination of values in the chosen columns, and can write the repeats separately.
    distinguishes: Judges by columns and ignores shapes, unlike deleting duplicate geometries.
    usage: occasional
    use_when:
      - A customer list holds the same account several times.
      - A one-to-many join multiplied the rows.
    verbs: [deduplicate records, drop duplicates, one row per id, distinct rows, find repeated ids, keep first]
    known_as:
      arcgis: [Delete Identical, Find Identical]
      postgis: [DISTINCT ON]
      geopandas: [drop_duplicates subset]
      r: [distinct, duplicated]
      other: [Excel Remove Duplicates]
    requests:
      - Keep one record for each parcel number.
      - Removing duplicate rows that share the same attribute value
      - Show me which asset ids were entered twice.
      - Delete features with the same name and date
      - Keep only the first fix for each animal per day.
      - Join produced repeated rows; keep only the first per identifier
      - Deduplicate a table on a combination of two or three columns
    pitfalls:
      - The survivor is simply the first in the file; sort beforehand to keep the newest or largest.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [fewer, same_as_input]
      changes: [neither]
      family: [quality, attributes, selection]
    parameters:
      FIELDS: {note: Rows are repeats when all these columns agree.}
      DUPLICATES: {note: Receives the rows that were dropped.}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: wells.geojson, FIELDS: [parcel_id], OUTPUT: one_each.gpkg}

  - id: native:orderbyexpression
    title: Sort the rows
    summary: Writes the features in rising or falling order of a column or a formula.
    distinguishes: Changes only the stored order; to record the position as a number, add an incrementing field.
    usage: occasional
    use_when:
      - A report must list sites alphabetically.
      - Small polygons should be drawn after large ones.
    verbs: [sort, order by, arrange, reorder features, ascending or descending]
    known_as:
      arcgis: [Sort]
      postgis: [ORDER BY]
      geopandas: [sort_values]
      r: [arrange]
    requests:
      - Sort the towns from largest to smallest.
      - Permanently reordering a shapefile's attribute table by a field
      - Put the fixes in time order.
      - Sort features west to east
      - Arrange the streets alphabetically.
      - Save features in ascending order of a column so they draw correctly
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [neither, attributes]
      family: [attributes]
    parameters:
      EXPRESSION: {note: The column or expression to sort on.}
    rules: {measures: nothing, crs: ignored, geometry: untouched, order: [EXPRESSION]}
    example:
      arguments: {INPUT: wells.geojson, EXPRESSION: '"depth"', ASCENDING: false, OUTPUT: sorted.gpkg}

  - id: native:splitfeaturesbycharacter
    title: Make a row for each item in a delimited list
    summary: Repeats a feature once for every value in a column that holds several, separated by commas or another mark.
    distinguishes: Splits text into extra rows with the same shape; it neither cuts geometry nor makes new columns.
    usage: occasional
    use_when:
      - A bus stop lists all its routes in one cell.
      - A survey's multiple-choice answers need counting one by one.
    verbs: [explode a list, unnest, separate rows, split on delimiter, one row per value]
    known_as:
      postgis: [unnest(string_to_array), regexp_split_to_table]
      geopandas: [str.split then explode]
      r: [separate_rows]
    requests:
      - Each plot lists several species with commas, and I want a row for each.
      - Splitting semicolon separated values into multiple features
      - Give every route number at a stop its own record.
      - Duplicate features for each value in a multi-value field
      - Unnest the list of owners.
      - One cell holds several IDs separated by commas; explode into rows
    pitfalls:
      - Spaces beside the separator stay in the values unless a regular expression takes them too.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [more]
      changes: [attributes]
      family: [attributes]
    parameters:
      FIELD: {note: The column holding the lists.}
      CHAR: {note: The separator.}
      REGEX: {note: True reads CHAR as a regular expression., default: false}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: islands.geojson, FIELD: tags, CHAR: ",", OUTPUT: one_tag_each.gpkg}

  - id: native:dropgeometries
    title: Strip the shapes, leaving a plain table
    summary: Copies the rows and columns of a dataset with no geometry.
    distinguishes: Keeps every row but no location; removing null geometries drops rows instead.
    usage: occasional
    use_when:
      - A statistician wants the attributes alone.
      - Sensitive locations must not go out with the records.
    verbs: [drop geometry, attributes only, make non-spatial, export attribute table, to plain table]
    known_as:
      arcgis: [Export Table, Copy Rows]
      r: [st_drop_geometry]
      gdal: [ogr2ogr -nlt NONE]
    requests:
      - Give me just the attribute table, without the shapes.
      - Converting a spatial dataset to a non-spatial table
      - Remove the geometry so the nest sites stay secret.
      - GeoDataFrame to ordinary DataFrame
      - Make a lookup table out of these polygons' records.
      - Discard the geometry column and keep only the tabular records
    facets:
      inputs: [{accepts: [vector]}]
      produces: [table]
      cardinality: [same_as_input]
      changes: [geometry, neither]
      family: [conversion, attributes]
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: parcels.geojson, OUTPUT: parcels_table.csv}

  - id: native:truncatetable
    title: Make an empty copy with the same columns
    summary: Deletes every row from a copy of a dataset, leaving its columns, geometry type and CRS.
    distinguishes: Removes all rows without any test; the extract operations remove some.
    usage: specialist
    use_when: [A blank template is needed for next season's survey.]
    verbs: [truncate, empty the table, clear all rows, schema only]
    known_as:
      arcgis: [Truncate Table, Delete Rows]
      postgis: [TRUNCATE]
    requests:
      - Clear out all the records but keep the structure.
      - Creating an empty shapefile with the same fields as another
      - Make a blank template from this dataset.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [fewer]
      changes: [neither]
      family: [attributes, selection]
    parameters:
      INPUT: {role: in_place}
    rules: {measures: nothing, crs: ignored, geometry: untouched, may_be_empty: true}
    example:
      arguments: {INPUT: soundings.gpkg, OUTPUT: template.gpkg}

  - id: native:createattributeindex
    title: Index a column for faster look-ups
    summary: Builds an index on one column in a copy of the dataset.
    distinguishes: Speeds up searches by value; a spatial index speeds up searches by place.
    usage: specialist
    use_when: [Filtering a big table on one key is slow.]
    verbs: [index a field, speed up queries, faster joins]
    known_as:
      arcgis: [Add Attribute Index]
      postgis: [CREATE INDEX]
    requests:
      - Index the parcel number column.
      - Slow attribute queries on a large GeoPackage
      - Make look-ups by id quicker.
    pitfalls:
      - GeoJSON and CSV cannot hold an index.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [neither]
      family: [attributes]
    parameters:
      INPUT: {role: in_place}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: soundings.gpkg, FIELD: depth, OUTPUT: indexed.gpkg}

  - id: native:createspatialindex
    title: Build a spatial index
    summary: Adds an index of feature positions to a copy of the dataset, so that drawing and spatial queries run faster.
    distinguishes: Speeds up searches by place and changes no data; an attribute index serves searches by value.
    usage: specialist
    use_when: [A large shapefile draws and overlays slowly.]
    verbs: [spatial index, R-tree, qix file, speed up rendering]
    known_as:
      arcgis: [Add Spatial Index]
      postgis: [CREATE INDEX USING GIST]
      other: [shptree]
    requests:
      - Add a spatial index to this big shapefile.
      - Warning that no spatial index exists and performance will be degraded
      - Make the buildings quicker to pan and query.
    pitfalls:
      - GeoPackages normally have one already, and GeoJSON cannot store one.
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion, quality]
    parameters:
      INPUT: {role: in_place}
    rules: {measures: nothing, crs: ignored, geometry: untouched}
    example:
      arguments: {INPUT: soundings.gpkg, OUTPUT: indexed.gpkg}

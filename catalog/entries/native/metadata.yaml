version: 1
entries:
  - id: native:exportlayermetadata
    title: Save a dataset's descriptive metadata to a QMD file
    summary: Writes the title, abstract, keywords, licence, contacts and history recorded for a dataset to an XML file in QGIS's QMD form.
    distinguishes: Exports what people wrote about the data; for its fields, size and CRS use ogrinfo or gdalinfo.
    usage: specialist
    use_when:
      - Sending documentation along with a delivery, or getting a record to edit as a template.
    verbs: [export metadata, write QMD, metadata sidecar]
    known_as:
      arcgis: [Export Metadata]
    requests:
      - Export this layer's metadata record to a file
      - Get the abstract and licence out of a GeoPackage as XML
      - Create a QMD to go with the shapefile
    pitfalls:
      - QMD is not ISO 19139, and an undocumented dataset gives an almost empty record.
    facets:
      inputs: [{accepts: [table, raster, pointcloud, mesh]}]
      produces: [description]
      family: [conversion, attributes]
    rules: {measures: nothing, crs: ignored, geometry: untouched, all_bands: true}
    example:
      arguments: {INPUT: tracks.gpkg, OUTPUT: record.qmd}

  - id: native:setlayermetadata
    title: Attach metadata from a QMD file to a dataset
    summary: Stores the title, abstract, licence and other documentation held in a QMD file with a dataset, in place of what it had.
    distinguishes: Reads the record from a file; copying metadata takes it from another dataset.
    usage: specialist
    use_when:
      - Stamping an organisation's standard record on data before publishing it.
    verbs: [import metadata, apply QMD, document a dataset]
    known_as:
      arcgis: [Import Metadata]
    requests:
      - Apply our metadata template to this GeoPackage
      - Load a QMD file into a layer
      - Embed the licence and abstract in the dataset
    pitfalls:
      - A GeoPackage holds the record inside, and the run fails unless its layer is named; most other formats get a .qmd file beside them that has to travel along.
    facets:
      inputs: [{accepts: [table, raster, pointcloud, mesh]}]
      produces: [as_input, description]
      cardinality: [same_as_input]
      changes: [neither]
      grid: [same]
      reach: [cell]
      family: [attributes]
    parameters:
      INPUT: {role: in_place}
      METADATA: {note: "The QMD file."}
      DEFAULT: {default: true, note: "Store the record with the data; without this nothing lasts."}
    rules: {measures: nothing, crs: ignored, geometry: untouched, all_bands: true}
    twins_differ:
      - {forms: [feet, z_and_m], reason: "These twins are GeoPackages, and its example's GeoJSON output is refused outside WGS 84 unless it is the input's own copy."}
    example:
      arguments: {INPUT: wells.geojson, METADATA: extra/survey-record.qmd, OUTPUT: documented.geojson}

  - id: native:copylayermetadata
    title: Copy metadata from one dataset to another
    summary: Replaces a dataset's descriptive record with that of another, so that a derived file keeps its source's abstract, credits and licence.
    distinguishes: Copies documentation only, not attributes, georeferencing or style, and overwrites the whole record.
    usage: specialist
    use_when:
      - Restoring the documentation that was lost when data was clipped or converted.
    verbs: [copy metadata, inherit documentation, transfer abstract and licence]
    known_as:
      arcgis: [Metadata Importer]
    requests:
      - Carry the original's metadata over to the clipped copy
      - Processing output has lost its abstract and contacts
      - Give this layer the same metadata record as that one
    pitfalls:
      - A source whose record is in a .qmd file beside it may be read as blank; attach that file to the target instead.
      - A GeoPackage target fails unless its layer is named.
    facets:
      inputs: [{accepts: [table, raster, pointcloud, mesh]}, {accepts: [table, raster, pointcloud, mesh]}]
      produces: [description, as_input]
      cardinality: [same_as_input]
      changes: [neither]
      grid: [same]
      reach: [cell]
      family: [attributes]
    parameters:
      SOURCE: {note: "The dataset that has the record."}
      TARGET: {role: in_place, note: "The dataset that receives it."}
      DEFAULT: {default: true, note: "Store the record with the data; without this nothing lasts."}
    rules: {measures: nothing, main_input: TARGET, crs: ignored, geometry: untouched, all_bands: true}
    twins_differ:
      - {forms: [feet, z_and_m], reason: "These twins are GeoPackages, and its example's GeoJSON output is refused outside WGS 84 unless it is the input's own copy."}
    example:
      before:
        - operation: native:setlayermetadata
          arguments: {INPUT: wells.geojson, METADATA: extra/survey-record.qmd, OUTPUT: documented.geojson}
      arguments: {SOURCE: documented.geojson, TARGET: depots.geojson, OUTPUT: depots_documented.geojson}

  - id: native:updatelayermetadata
    title: Merge one layer's metadata into another's
    summary: Overlays the filled-in parts of one layer's descriptive record on another's, sparing the rest.
    distinguishes: Blank items in the source erase nothing, where copying metadata replaces the whole record.
    usage: specialist
    use_when:
      - Rolling out new contact details while each layer keeps its own title.
    verbs: [merge metadata, top up a record, partial metadata update]
    requests:
      - Update the metadata from a template without wiping what is there
      - Merge two layers' metadata records
      - Bring across only the metadata items that are filled in
    withheld: {reason: "The change is made to a layer in an open project and is never saved with the data.", use_instead: [native:copylayermetadata, native:setlayermetadata]}
    facets:
      inputs: [{accepts: [table, raster, pointcloud, mesh]}, {accepts: [table, raster, pointcloud, mesh]}]
      produces: [description, as_input]
      cardinality: [same_as_input]
      changes: [neither]
      grid: [same]
      reach: [cell]
      family: [attributes]

  - id: native:setmetadatafields
    title: Set a layer's title, abstract and other metadata items
    summary: Fills in single items of a layer's descriptive record, such as its identifier, title, language or abstract, from typed text.
    distinguishes: Edits documentation about the layer, not columns of its table.
    usage: specialist
    use_when:
      - Titling and describing the outputs of a model as they are made.
    verbs: [edit metadata, set title, write abstract]
    requests:
      - Add a title and description to the layer's metadata
      - Set the dataset identifier and language
      - Fill in the abstract automatically
    withheld: {reason: "The change is made to a layer in an open project and is never saved with the data. Put the text in a QMD file and attach that.", use_instead: [native:setlayermetadata]}
    facets:
      inputs: [{accepts: [table, raster, pointcloud, mesh]}]
      produces: [as_input, description]
      cardinality: [same_as_input]
      changes: [neither]
      grid: [same]
      reach: [cell]
      family: [attributes]

  - id: native:addhistorymetadata
    title: Add a lineage note to a layer's metadata
    summary: Appends a line of text to the history kept in a layer's descriptive record.
    distinguishes: Adds one provenance note and leaves the other metadata alone.
    usage: specialist
    use_when:
      - Noting each processing step for an audit trail.
    verbs: [record lineage, provenance note, append history]
    requests:
      - Record in the metadata how this layer was made
      - Append a processing step to the lineage
      - Log today's revision in the dataset's history
    withheld: {reason: "The change is made to a layer in an open project and is never saved with the data. Every run here records its provenance in a manifest.", use_instead: [native:setlayermetadata]}
    facets:
      inputs: [{accepts: [table, raster, pointcloud, mesh]}]
      produces: [as_input, description]
      cardinality: [same_as_input]
      changes: [neither]
      grid: [same]
      reach: [cell]
      family: [attributes]

version: 1
entries:
  - id: native:fixgeometryarea
    title: Merge small polygons and slivers into a neighbour
    summary: Absorbs each polygon flagged by the small-polygon or sliver check into an adjoining one, chosen by shared border, size or a matching value.
    distinguishes: Removes slivers without leaving holes, after a check has flagged them; filtering by area would just delete them.
    usage: occasional
    use_when:
      - Clearing the scraps that an overlay left along almost coincident borders.
      - Bringing a land cover or stand map up to its minimum mapping unit.
    verbs: [eliminate slivers, absorb small polygons, merge into the largest neighbour, longest shared border, minimum mapping unit, dissolve tiny areas away]
    known_as:
      arcgis: [Eliminate]
      other: [mapshaper -filter-slivers, FME SliverRemover, Fix small polygons]
    requests:
      - Merge every polygon under half a hectare into its neighbour.
      - Removing sliver polygons without leaving gaps
      - Absorb the scraps from the overlay into the parcel that they share most border with.
      - Dissolving small polygons into the adjacent larger polygon
      - Fold tiny stands into a neighbour of the same species.
      - Eliminate tiny polygons by joining each to its largest neighbour
      - Vectorised classification has specks below the minimum size to absorb
    pitfalls:
      - Run native:checkgeometryarea or native:checkgeometrysliverpolygon on the same layer first.
      - A small polygon with no neighbour stays; the report says which.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [point], optional: true}]
      produces: [polygon]
      cardinality: [fewer]
      changes: [geometry]
      family: [quality, geometry]
    parameters:
      ERRORS: {note: The points written by the small-polygon or sliver check.}
      METHOD: {note: How the receiving neighbour is chosen., default: Merge with neighboring polygon with longest shared edge}
      MERGE_ATTRIBUTE: {note: "The column that must match, for the identical-value method."}
      UNIQUE_ID: {note: The id column that was given to the check.}
      PART_IDX: {note: The check's column of part numbers; leave as it is.}
      RING_IDX: {note: The check's column of ring numbers; leave as it is.}
      VERTEX_IDX: {note: The check's column of vertex numbers; leave as it is.}
      REPORT: {note: A point for each fault that says whether it was put right.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules: {measures: planar, geometry: as_given}
    twins_differ:
      - {forms: [across_180], reason: "Shapes are mended as they are stored, and a sliver that leaps across 180° then has no neighbour to join; the report says so."}
    example:
      before:
        - {operation: "native:checkgeometryarea", arguments: {INPUT: extra/faulty-polygons.geojson, UNIQUE_ID: id, AREATHRESHOLD: 500 m2, ERRORS: small.gpkg}}
      arguments: {INPUT: extra/faulty-polygons.geojson, ERRORS: small.gpkg, METHOD: Merge with neighboring polygon with longest shared edge, UNIQUE_ID: id, OUTPUT: absorbed.gpkg, REPORT: report.gpkg}

  - id: native:fixgeometrygap
    title: Close the gaps between polygons
    summary: Gives each gap found by the gap check to an adjoining polygon, or makes it a feature of its own.
    distinguishes: Fills empty space between features, after the gap check; deleting holes fills space within one feature.
    usage: occasional
    use_when:
      - Making parcels or wards cover the ground completely.
      - Healing the thin voids along a seam between two map sheets.
    verbs: [fill gaps, close voids between polygons, make seamless, assign gaps to neighbours, heal the mosaic]
    known_as:
      arcgis: [Fill Gaps]
      postgis: [ST_CoverageClean]
      other: [mapshaper -clean]
    requests:
      - Close the little gaps between the parcels.
      - Filling slivers of empty space between adjacent polygons automatically
      - Give each unassigned strip to the district with the longest border on it.
      - Removing gaps in a polygon layer
      - Make the soil map cover the area without breaks.
      - Extend neighbouring polygons to take up the thin voids between them
    pitfalls:
      - Run native:checkgeometrygap first, keeping both its gaps and its neighbours table.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [polygon], optional: true}, {accepts: [table], optional: true}]
      produces: [polygon]
      cardinality: [same_as_input, more]
      changes: [geometry]
      family: [quality, geometry]
    parameters:
      NEIGHBORS: {note: The NEIGHBORS table of the gap check.}
      GAPS: {note: The OUTPUT polygons of the gap check.}
      METHOD: {note: Who receives each gap., default: Add to longest shared edge}
      UNIQUE_ID: {note: The id column that was given to the check.}
      ERROR_ID_IDX: {note: The check's column that numbers the gaps; leave as it is.}
      REPORT: {note: A point for each fault that says whether it was put right.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules: {measures: planar, geometry: as_given}
    example:
      before:
        - {operation: "native:checkgeometrygap", arguments: {INPUT: extra/faulty-polygons.geojson, UNIQUE_ID: id, OUTPUT: gaps.gpkg, NEIGHBORS: beside.gpkg}}
      arguments: {INPUT: extra/faulty-polygons.geojson, NEIGHBORS: beside.gpkg, GAPS: gaps.gpkg, METHOD: Add to longest shared edge, UNIQUE_ID: id, OUTPUT: closed.gpkg, REPORT: report.gpkg}

  - id: native:fixgeometryoverlap
    title: Trim overlaps between polygons of one layer
    summary: Cuts each overlap found by the overlap check out of one of the two polygons, so that the ground belongs to only one.
    distinguishes: Keeps the features apart and trims one; dissolve would fuse them, and difference needs a second layer.
    usage: occasional
    use_when:
      - Fields or parcels were digitised slightly over one another, and their areas add up to too much.
      - Making territories mutually exclusive.
    verbs: [remove overlaps, resolve overlapping polygons, trim neighbours, make mutually exclusive, subtract the shared area]
    known_as:
      arcgis: [Remove Overlap (multiple)]
      r: [st_difference on one layer]
      other: [Delete overlaps]
    requests:
      - Remove the overlaps so that no ground is in two fields.
      - Fixing overlapping polygons in the same layer without merging them
      - Trim the parcels where they run over their neighbours.
      - Automatically clean overlap topology errors
      - Make the zones abut rather than overlap.
      - Polygons in one layer cover each other; assign shared ground to only one
    pitfalls:
      - Run native:checkgeometryoverlap first. You cannot choose which polygon gives up the ground.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [point], optional: true}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [quality, geometry]
    parameters:
      ERRORS: {note: The points written by the overlap check.}
      UNIQUE_ID: {note: The id column that was given to the check.}
      OVERLAP_FEATURE_UNIQUE_IDX: {note: "The check's column naming the other polygon: gc_overlap_feature_ followed by the id column's name."}
      ERROR_VALUE_ID: {note: The check's column of overlap areas; leave as it is.}
      REPORT: {note: A point for each fault that says whether it was put right.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules: {measures: planar, geometry: as_given}
    example:
      before:
        - {operation: "native:checkgeometryoverlap", arguments: {INPUT: zones.geojson, UNIQUE_ID: id, ERRORS: overlaps.gpkg}}
      arguments: {INPUT: zones.geojson, ERRORS: overlaps.gpkg, UNIQUE_ID: id, OVERLAP_FEATURE_UNIQUE_IDX: gc_overlap_feature_id, OUTPUT: trimmed.gpkg, REPORT: report.gpkg}

  - id: native:fixgeometryangle
    title: Remove spikes from lines and polygons
    summary: Deletes the vertices that the sharp-corner check flagged, so that needles disappear and the rest stays put.
    distinguishes: Takes out only the flagged spikes; simplifying tends to keep spikes and alters everything else.
    usage: occasional
    use_when:
      - Cleaning needles off boundaries after an overlay or a slip of the mouse.
      - Taking out-and-back jumps out of a walked perimeter.
    verbs: [remove spikes, despike, delete acute vertices, cut off needles, clean cutbacks]
    known_as:
      other: [FME SpikeRemover, Delete small angles]
    requests:
      - Get rid of the spikes on these polygons.
      - Removing thin spike artifacts from polygon boundaries
      - Delete the vertices where the line doubles back on itself.
      - Cleaning vertices with very small angles
      - Cut the needles off the field outlines.
      - Polygon outlines have sharp needle-like shoots from stray vertices; remove them
    pitfalls:
      - Run native:checkgeometryangle first; genuinely pointed corners under its limit are removed too.
    facets:
      inputs: [{accepts: [polygon, line]}, {accepts: [point], optional: true}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [quality, geometry]
    parameters:
      ERRORS: {note: The points written by the sharp-corner check.}
      UNIQUE_ID: {note: The id column that was given to the check.}
      PART_IDX: {note: The check's column of part numbers; leave as it is.}
      RING_IDX: {note: The check's column of ring numbers; leave as it is.}
      VERTEX_IDX: {note: The check's column of vertex numbers; leave as it is.}
      REPORT: {note: A point for each fault that says whether it was put right.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules: {measures: nothing, geometry: as_given}
    example:
      before:
        - {operation: "native:checkgeometryangle", arguments: {INPUT: messy.geojson, UNIQUE_ID: id, MIN_ANGLE: 10, ERRORS: spikes.gpkg}}
      arguments: {INPUT: messy.geojson, ERRORS: spikes.gpkg, UNIQUE_ID: id, OUTPUT: despiked.gpkg, REPORT: report.gpkg}

  - id: native:fixgeometrydeletefeatures
    title: Delete the features that a check flagged
    summary: Copies a layer without the features whose ids appear in the error points of a geometry check.
    distinguishes: Discards whole flagged features, where the other fixes mend them.
    usage: specialist
    use_when:
      - Collapsed, nested or doubled features are not worth mending.
    verbs: [discard flagged features, drop offenders, purge errors]
    requests:
      - Delete everything that the check marked as an error.
      - Removing features listed in a geometry error layer
      - Throw out the flagged degenerate polygons.
    pitfalls:
      - The whole feature goes even if only one of its parts was at fault.
    facets:
      inputs: [{accepts: [polygon, line, point]}, {accepts: [point]}]
      produces: [as_input]
      cardinality: [fewer]
      changes: [neither]
      family: [quality, selection]
    parameters:
      ERRORS: {note: The points written by any geometry check of this layer.}
      UNIQUE_ID: {note: The id column that was given to the check.}
      REPORT: {note: A point for each fault that says whether it was put right.}
    rules: {measures: nothing, geometry: as_given}
    example:
      before:
        - {operation: "native:checkgeometryarea", arguments: {INPUT: extra/faulty-polygons.geojson, UNIQUE_ID: id, AREATHRESHOLD: 500 m2, ERRORS: small.gpkg}}
      arguments: {INPUT: extra/faulty-polygons.geojson, ERRORS: small.gpkg, UNIQUE_ID: id, OUTPUT: kept.gpkg, REPORT: report.gpkg}

  - id: native:fixgeometryduplicatenodes
    title: Delete the repeated vertices that a check flagged
    summary: Removes the doubled nodes listed by the repeated-vertex check, and logs each removal.
    distinguishes: Works from a check's error points and leaves an audit trail; removing duplicate vertices needs no check.
    usage: specialist
    use_when:
      - Each correction to a register has to be recorded.
    verbs: [delete flagged nodes, logged vertex clean-up, apply the duplicate node check]
    requests:
      - Remove the doubled vertices that the check listed, with a report.
      - Fixing duplicate nodes from an error layer
      - Clear only the repeats that I have reviewed.
    folded_into: native:removeduplicatevertices
    facets:
      inputs: [{accepts: [polygon, line]}, {accepts: [point]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [quality, geometry]
    parameters:
      ERRORS: {note: The points written by native:checkgeometryduplicatenodes.}
      UNIQUE_ID: {note: The id column that was given to the check.}
      PART_IDX: {note: The check's column of part numbers; leave as it is.}
      RING_IDX: {note: The check's column of ring numbers; leave as it is.}
      VERTEX_IDX: {note: The check's column of vertex numbers; leave as it is.}
      REPORT: {note: A point for each fault that says whether it was put right.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules: {measures: nothing, geometry: as_given}
    example:
      before:
        - {operation: "native:checkgeometryduplicatenodes", arguments: {INPUT: messy.geojson, UNIQUE_ID: id, ERRORS: repeats.gpkg}}
      arguments: {INPUT: messy.geojson, ERRORS: repeats.gpkg, UNIQUE_ID: id, OUTPUT: tidy.gpkg, REPORT: report.gpkg}

  - id: native:fixgeometryhole
    title: Fill the holes that a check flagged
    summary: Removes the inner rings listed by the hole check, and logs each one.
    distinguishes: Fills only the holes left in the error points, so they can be picked by hand; deleting holes goes by size.
    usage: specialist
    use_when:
      - Some holes are real enclaves, and only the reviewed remainder should go.
    verbs: [fill flagged holes, fill chosen rings, apply the hole check]
    requests:
      - Fill only the holes that I kept in the error list.
      - Fixing holes from a geometry check's error layer
      - Close the flagged rings and log what was done.
    folded_into: native:deleteholes
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [point]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [quality, geometry]
    parameters:
      ERRORS: {note: The points written by native:checkgeometryhole.}
      UNIQUE_ID: {note: The id column that was given to the check.}
      PART_IDX: {note: The check's column of part numbers; leave as it is.}
      RING_IDX: {note: The check's column of ring numbers; leave as it is.}
      VERTEX_IDX: {note: The check's column of vertex numbers; leave as it is.}
      REPORT: {note: A point for each fault that says whether it was put right.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules: {measures: nothing, geometry: as_given}
    example:
      before:
        - {operation: "native:checkgeometryhole", arguments: {INPUT: zones.geojson, UNIQUE_ID: id, ERRORS: holes.gpkg}}
      arguments: {INPUT: zones.geojson, ERRORS: holes.gpkg, UNIQUE_ID: id, OUTPUT: filled.gpkg, REPORT: report.gpkg}

  - id: native:fixgeometrymissingvertex
    title: Add the vertices missing from shared borders
    summary: Inserts a vertex wherever the missing-vertex check found one on a neighbour only, so that both sides of a border match.
    distinguishes: Adds matching nodes and moves nothing; snapping also shifts vertices.
    usage: specialist
    use_when:
      - Making a parcel fabric match node for node before it is simplified as a coverage.
    verbs: [insert matching nodes, node shared borders, add topological points]
    requests:
      - Give neighbouring parcels the same vertices along their common borders.
      - Adding nodes at T-junctions between polygons
      - Insert the vertices that the check says are missing.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [point], optional: true}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [quality, geometry]
    parameters:
      ERRORS: {note: The points written by native:checkgeometrymissingvertex.}
      UNIQUE_ID: {note: The id column that was given to the check.}
      PART_IDX: {note: The check's column of part numbers; leave as it is.}
      RING_IDX: {note: The check's column of ring numbers; leave as it is.}
      VERTEX_IDX: {note: The check's column of vertex numbers; leave as it is.}
      REPORT: {note: A point for each fault that says whether it was put right.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules: {measures: nothing, geometry: as_given}
    twins_differ:
      - {forms: [degrees, mercator, across_180], reason: "It asks whether a vertex lies exactly on an edge, which the last digit of a coordinate decides."}
    example:
      before:
        - {operation: "native:checkgeometrymissingvertex", arguments: {INPUT: extra/faulty-polygons.geojson, UNIQUE_ID: id, ERRORS: missing.gpkg}}
      arguments: {INPUT: extra/faulty-polygons.geojson, ERRORS: missing.gpkg, UNIQUE_ID: id, OUTPUT: noded.gpkg, REPORT: report.gpkg}

  - id: native:fixgeometrymultipart
    title: Store one-part multis as single geometries
    summary: Rewrites the one-piece multipart features flagged by the matching check as simple shapes.
    distinguishes: Leaves true multiparts whole; multipart to single parts splits them into rows.
    usage: specialist
    use_when:
      - A data standard wants multi types only where there really are several pieces.
    verbs: [demote to single, unwrap one-part multis, strictly multipart]
    requests:
      - Unwrap the multipolygons that hold only one polygon.
      - Demoting single-part multi geometries flagged by a check
      - Keep the multi type only for features with several parts.
    pitfalls:
      - The layer's declared type stays multipart, so most formats wrap the shapes again on saving.
    facets:
      inputs: [{accepts: [polygon, line]}, {accepts: [point], optional: true}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry, neither]
      family: [quality, geometry]
    parameters:
      ERRORS: {note: The points written by native:checkgeometrymultipart.}
      UNIQUE_ID: {note: The id column that was given to the check.}
      REPORT: {note: A point for each fault that says whether it was put right.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules: {measures: nothing, geometry: as_given}
    example:
      before:
        - {operation: "native:checkgeometrymultipart", arguments: {INPUT: messy.geojson, UNIQUE_ID: id, ERRORS: one_part.gpkg}}
      arguments: {INPUT: messy.geojson, ERRORS: one_part.gpkg, UNIQUE_ID: id, OUTPUT: unwrapped.gpkg, REPORT: report.gpkg}

  - id: native:fixgeometryselfintersection
    title: Split shapes where they cross themselves
    summary: Cuts each line or polygon at the crossings found by the self-intersection check, into parts or into separate features.
    distinguishes: Splits at flagged crossings, lines included; repairing geometries mends all polygon faults with no check first.
    usage: specialist
    use_when:
      - The two lobes of a twisted plot should become two records, or a looped line should be cut at its knot.
    verbs: [split at self-crossings, separate the lobes, cut loops]
    requests:
      - Split each figure-of-eight polygon into two features.
      - Breaking a line where it intersects itself
      - Cut the shapes at the crossings that the check found.
    facets:
      inputs: [{accepts: [polygon, line]}, {accepts: [point], optional: true}]
      produces: [as_input]
      cardinality: [same_as_input, more]
      changes: [geometry]
      family: [quality, geometry]
    parameters:
      ERRORS: {note: The points written by native:checkgeometryselfintersection.}
      METHOD: {note: Whether the pieces stay in one row or get a row each., default: Split feature into a multi-part feature}
      UNIQUE_ID: {note: The id column that was given to the check.}
      PART_IDX: {note: The check's column of part numbers; leave as it is.}
      RING_IDX: {note: The check's column of ring numbers; leave as it is.}
      VERTEX_IDX: {note: The check's column of vertex numbers; leave as it is.}
      SEGMENT_1: {note: The check's column for one of the crossing edges; leave as it is.}
      SEGMENT_2: {note: The check's column for the other edge; leave as it is.}
      REPORT: {note: A point for each fault that says whether it was put right.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules: {measures: nothing, geometry: as_given}
    example:
      before:
        - {operation: "native:checkgeometryselfintersection", arguments: {INPUT: messy.geojson, UNIQUE_ID: id, ERRORS: twists.gpkg}}
      arguments: {INPUT: messy.geojson, ERRORS: twists.gpkg, METHOD: Split feature into a multi-part feature, UNIQUE_ID: id, OUTPUT: untwisted.gpkg, REPORT: report.gpkg}

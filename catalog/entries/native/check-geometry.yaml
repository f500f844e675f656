version: 1
entries:
  - id: native:checkgeometryoverlap
    title: Find where polygons of one layer overlap
    summary: Marks each place where two polygons of the same layer cover the same ground, with both ids and the area in common.
    distinguishes: Looks within one layer and only reports; intersection compares two layers, and the overlap fix trims what this finds.
    usage: occasional
    use_when:
      - Looking for land claimed twice among parcels, leases or subsidy fields.
      - Checking digitised habitats or zones before their areas are totalled.
    verbs: [find overlaps, must not overlap, self-overlap of a layer, double-counted ground, overlapping neighbours, encroachment]
    known_as:
      arcgis: [Must Not Overlap topology rule, Count Overlapping Features]
      postgis: [ST_Overlaps self join]
      r: [st_overlaps]
      other: [Topology Checker, Geometry Checker]
    requests:
      - Which parcels overlap each other?
      - Finding overlapping polygons within the same shapefile
      - Is any ground claimed by two farmers?
      - Detecting small overlaps between adjacent polygons
      - List the pairs of leases that encroach on one another, with the area.
      - Report where features of a single polygon layer intersect one another
    pitfalls:
      - A polygon wholly inside another, or identical to it, is not counted; use the contained and duplicate checks too.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [point, polygon, table]
      cardinality: [fewer, more]
      changes: [both]
      family: [quality, overlay]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      MIN_OVERLAP_AREA: {note: "Despite its name an upper limit: only smaller overlaps are reported. Zero reports all.", role: area}
      ERRORS: {note: "A point at each overlap, with its area in gc_error."}
      OUTPUT: {note: The overlaps as polygons.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
      measures: planar
    example:
      arguments: {INPUT: zones.geojson, UNIQUE_ID: id, ERRORS: overlaps.gpkg}

  - id: native:checkgeometrygap
    title: Find gaps between adjoining polygons
    summary: Draws the empty spaces enclosed between polygons that should tile an area, and lists the polygons around each.
    distinguishes: Finds uncovered ground between features; a hole belongs to one feature, and the gap fix closes what this finds.
    usage: occasional
    use_when:
      - Checking that parcels, wards or soil units leave no ground unassigned.
      - Locating the thin voids left by digitising without snapping.
    verbs: [find gaps, must not have gaps, voids between polygons, uncovered ground, empty slivers, unassigned land]
    known_as:
      arcgis: [Must Not Have Gaps topology rule, Find Polygon Gaps]
      other: [Topology Checker, Small gaps]
    requests:
      - Are there any gaps between the parcels?
      - Finding empty spaces between adjacent polygons in a layer
      - Show the bits of land that belong to no district.
      - Creating polygons from the slivers between features
      - Check the habitat map for missed ground, ignoring the lakes.
      - Locate holes between polygons that should tile the area completely
    pitfalls:
      - A gap that is open to the outside of the layer is not found.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [polygon], optional: true}]
      produces: [polygon, point, table]
      cardinality: [fewer, more]
      changes: [both]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      GAP_THRESHOLD: {note: Only gaps below this area are reported; zero reports all., role: area}
      ALLOWED_GAPS_LAYER: {note: "Areas meant to be empty, such as lakes."}
      ALLOWED_GAPS_BUFFER: {note: Margin by which those areas are widened.}
      NEIGHBORS: {note: Table of the polygons beside each gap; the fix needs it.}
      ERRORS: {note: A point at each gap.}
      OUTPUT: {note: The gaps as polygons.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      geometry: as_given
      may_be_empty: true
      main_output: OUTPUT
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
      measures: planar
    example:
      arguments: {INPUT: extra/faulty-polygons.geojson, UNIQUE_ID: id, OUTPUT: gaps.gpkg, NEIGHBORS: beside.gpkg}

  - id: native:checkgeometryarea
    title: Find polygons below a minimum area
    summary: Flags every polygon, or part of a multipolygon, that is smaller than a given area.
    distinguishes: Judges by size and only reports; the sliver check judges by thinness, and the matching fix merges them away.
    usage: occasional
    use_when:
      - Auditing a land cover map against its minimum mapping unit.
      - Listing the crumbs left by an overlay before absorbing them.
    verbs: [tiny polygons, below minimum size, flag small areas, micro polygons, undersized parts]
    known_as:
      arcgis: [Evaluate Polygon Perimeter and Area]
      other: [Small polygons, Geometry Checker minimal polygon area]
    requests:
      - Flag the polygons under our minimum mapping unit.
      - Finding tiny polygons left after a union
      - Which stands are too small to be valid?
      - Checking for multipolygon parts below an area threshold
      - Mark the fragments of less than 10 square metres as errors.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [point, polygon, table]
      cardinality: [fewer]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      AREATHRESHOLD: {note: Anything smaller is flagged., required: true}
      ERRORS: {note: A point on each small polygon.}
      OUTPUT: {note: The small polygons themselves.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
      measures: area
      each_feature: true
    example:
      arguments: {INPUT: extra/faulty-polygons.geojson, UNIQUE_ID: id, AREATHRESHOLD: 500 m2, ERRORS: small.gpkg}

  - id: native:checkgeometrysliverpolygon
    title: Find long thin sliver polygons
    summary: Flags polygons that are very narrow for their length, optionally only the small ones.
    distinguishes: Judges by thinness, so it catches long slivers that an area limit misses; it reports and removes nothing.
    usage: occasional
    use_when:
      - Reviewing an overlay of two boundary sets that almost agree.
      - Hunting for spurious strips in a parcel fabric.
    verbs: [find slivers, thin polygons, narrow strips, splinters, overlay artefacts]
    known_as:
      arcgis: [Polygon Sliver check]
      other: [Sliver polygons]
    requests:
      - Find the slivers left by the intersection.
      - Identifying long thin polygons in a shapefile
      - Which parcels are only narrow splinters?
      - Detecting sliver polygons by thinness ratio
      - Flag the hairline strips along the old boundary.
      - Pick out narrow artefact polygons by their shape rather than area alone
    pitfalls:
      - Real roads and streams are thin too; set MAX_AREA to spare them.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [point, polygon, table]
      cardinality: [fewer]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      MAX_THINNESS: {note: "Roughly length over width, 1 for a square; thinner shapes are flagged.", dimension: ratio}
      MAX_AREA: {note: Larger polygons are never flagged; zero sets no limit., role: area}
      ERRORS: {note: A point on each sliver.}
      OUTPUT: {note: The slivers themselves.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      measures: planar
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
      each_feature: true
    example:
      arguments: {INPUT: extra/faulty-polygons.geojson, UNIQUE_ID: id, ERRORS: slivers.gpkg}

  - id: native:checkgeometrydangle
    title: Find loose line ends
    summary: Marks each line end that touches no other line, whether an undershoot, an overshoot or a true dead end.
    distinguishes: Finds unconnected ends only; snapping closes them, and specific vertices gives all ends, connected or not.
    usage: occasional
    use_when:
      - Finding breaks in a road, pipe or stream network before routing over it.
      - Seeing why boundary lines fail to close into polygons.
    verbs: [dangles, dangling nodes, dead ends, undershoots, overshoots, unconnected ends, cul-de-sacs]
    known_as:
      arcgis: [Must Not Have Dangles, Feature Vertices To Points DANGLE]
      other: [Topology Checker, Dangle-end lines]
    requests:
      - Where do the pipes fail to connect?
      - Finding dangles in a road network
      - Mark all the dead-end streets.
      - Identifying line endpoints that do not touch another line
      - Show the undershoots in the digitised boundaries.
      - Find cul-de-sacs and unconnected ends in a line layer as points
      - Topology check for lines that stop without meeting any other
    pitfalls:
      - Real termini and the edge of the dataset are flagged along with the mistakes.
    facets:
      inputs: [{accepts: [line]}]
      produces: [point, line, table]
      cardinality: [fewer, more, same_as_input]
      changes: [both, attributes]
      family: [quality, network]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      ERRORS: {note: A point at each loose end.}
      OUTPUT: {note: The lines that have one.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      blank_columns: [gc_error]
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    example:
      arguments: {INPUT: river.geojson, UNIQUE_ID: id, ERRORS: loose_ends.gpkg}

  - id: native:checkgeometryduplicate
    title: Find features with identical shapes
    summary: Flags features whose geometry is the same as another's in the layer, naming the copies.
    distinguishes: Reports duplicates for review; deleting duplicate geometries removes them outright.
    usage: occasional
    use_when:
      - An import may have been run twice.
      - Reviewing stacked assets or parcels before choosing which record to keep.
    verbs: [find duplicates, identical geometry, stacked features, digitised twice, coincident copies]
    known_as:
      arcgis: [Find Identical]
      postgis: [ST_Equals self join]
      r: [st_equals]
    requests:
      - Which features have been drawn twice?
      - Identifying duplicate geometries without deleting them
      - Flag the poles that are recorded at exactly the same spot.
      - Finding identical polygons stacked on top of each other
      - Report the duplicated lines in the delivery.
      - Check whether a layer contains coincident copies and mark them
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [point, as_input, table]
      cardinality: [fewer]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      ERRORS: {note: A point on each duplicated shape.}
      OUTPUT: {note: The duplicated features.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    example:
      arguments: {INPUT: messy.geojson, UNIQUE_ID: id, ERRORS: copies.gpkg}

  - id: native:checkgeometryangle
    title: Find spikes and very sharp corners
    summary: Marks the vertices of lines or polygons where the two edges meet at less than a given angle.
    distinguishes: Locates needle-like corners and changes nothing; its fix deletes them.
    usage: specialist
    use_when:
      - A stray click or a GPS jump has left needles sticking out of boundaries.
    verbs: [find spikes, acute angles, cutbacks, kickbacks]
    known_as:
      arcgis: [Cutbacks check]
      other: [Small angles]
    requests:
      - Where do the field boundaries have spikes?
      - Detecting acute angles in polygons
      - Flag corners sharper than five degrees.
    facets:
      inputs: [{accepts: [polygon, line]}]
      produces: [point, table]
      cardinality: [fewer, more]
      changes: [both]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      MIN_ANGLE: {note: Corners tighter than this many degrees are flagged., required: true, dimension: angle}
      ERRORS: {note: A point at each sharp corner.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules: {geometry: as_given, may_be_empty: true, main_output: ERRORS, measures: planar, coordinate_columns: [[gc_errorx, gc_errory]], each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: messy.geojson, UNIQUE_ID: id, MIN_ANGLE: 10, ERRORS: spikes.gpkg}

  - id: native:checkgeometrycontained
    title: Flag features lying inside forbidden polygons
    summary: Reports as faults the features that lie wholly within a polygon of the listed layers, which may include their own.
    distinguishes: Treats being inside as an error to report; extract by location simply returns what is inside.
    usage: specialist
    use_when:
      - Catching a parcel drawn on top of a larger one, or trees recorded inside buildings.
    verbs: [must not be inside, nested polygons, swallowed features, containment error]
    known_as:
      other: [Features inside polygon]
    requests:
      - Flag polygons that are hidden inside other polygons of the same layer.
      - Topology rule that features must not lie within a polygon
      - Report any trees wrongly placed inside buildings.
    facets:
      inputs: [{accepts: [point, line, polygon]}, {accepts: [polygon], many: true}]
      produces: [point, as_input, table]
      cardinality: [fewer, same_as_input, more]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      POLYGONS: {note: Layers that nothing should lie within; name the input itself to find nesting.}
      ERRORS: {note: A point on each contained feature.}
      OUTPUT: {note: The contained features.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    example:
      arguments: {INPUT: wells.geojson, UNIQUE_ID: id, POLYGONS: [site.geojson], ERRORS: inside.gpkg}

  - id: native:checkgeometrydegeneratepolygon
    title: Find polygons with too few corners
    summary: Flags polygons whose ring has fewer than three corners and so encloses nothing.
    distinguishes: Finds only rings that have collapsed to a line or a point; the validity check covers all faults.
    usage: specialist
    use_when:
      - Rounding or generalising has flattened small shapes, and a loader complains of too few points.
    verbs: [degenerate polygons, collapsed rings, too few points]
    requests:
      - Find the polygons that have collapsed to a line.
      - Locating rings with too few points
      - Which areas have only two corners?
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [point, polygon, table]
      cardinality: [fewer]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      ERRORS: {note: A point at each collapsed ring.}
      OUTPUT: {note: The features concerned.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      blank_columns: [gc_error]
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    example:
      arguments: {INPUT: extra/collapsed-polygon.geojson, UNIQUE_ID: id, ERRORS: collapsed.gpkg}

  - id: native:checkgeometryduplicatenodes
    title: Find repeated vertices
    summary: Marks each place where a line or polygon has the same vertex twice in a row.
    distinguishes: Shows where the doubled nodes are; removing duplicate vertices clears them without a report.
    usage: specialist
    use_when:
      - A quality report must list doubled nodes for the supplier to correct.
    verbs: [find duplicate nodes, locate doubled vertices, flag repeated points]
    known_as:
      arcgis: [Duplicate Vertex check]
    requests:
      - Show me where the boundaries have doubled vertices.
      - Checking lines for duplicate nodes
      - Which features repeat a vertex?
    facets:
      inputs: [{accepts: [polygon, line]}]
      produces: [point, as_input, table]
      cardinality: [fewer, more]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      ERRORS: {note: A point at each repeat.}
      OUTPUT: {note: The features concerned.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      blank_columns: [gc_error]
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    example:
      arguments: {INPUT: messy.geojson, UNIQUE_ID: id, ERRORS: repeats.gpkg}

  - id: native:checkgeometryfollowboundaries
    title: Find polygons that stray from reference borders
    summary: Flags polygons whose edges do not run along the borders of a reference polygon layer.
    distinguishes: Tests that one layer is built from another's borders; snapping makes it so.
    usage: specialist
    use_when:
      - Zoning should follow parcel lines, or districts should be made of whole census blocks.
    verbs: [must follow boundaries, coincident borders, nest within units, cut across parcels]
    known_as:
      arcgis: [Area Boundary Must Be Covered By Boundary Of]
      other: [Polygons exceeding boundaries]
    requests:
      - Which planning zones do not follow the parcel lines?
      - Checking that boundaries of two polygon layers coincide
      - Flag the districts that cut through census blocks.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [polygon]}]
      produces: [point, polygon, table]
      cardinality: [fewer, same_as_input]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      REF_LAYER: {note: The polygons whose borders should be followed.}
      ERRORS: {note: A point on each polygon that strays.}
      OUTPUT: {note: The straying polygons.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      blank_columns: [gc_error]
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    example:
      arguments: {INPUT: zones.geojson, UNIQUE_ID: id, REF_LAYER: parcels.geojson, ERRORS: astray.gpkg}

  - id: native:checkgeometryhole
    title: Find holes in polygons
    summary: Marks every inner ring of a polygon layer with a point.
    distinguishes: Locates holes for review; deleting holes fills them, and the gap check looks between features.
    usage: specialist
    use_when:
      - A specification forbids doughnut polygons, or enclaves must be reviewed one by one.
    verbs: [find holes, locate inner rings, flag doughnut polygons]
    known_as:
      postgis: [ST_NumInteriorRings]
      shapely: [interiors]
    requests:
      - Which polygons have holes in them?
      - Detecting interior rings in a shapefile
      - Put a marker on each void inside the stands.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [point, polygon, table]
      cardinality: [fewer, more]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      ERRORS: {note: A point at each hole.}
      OUTPUT: {note: The polygons that have holes.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      blank_columns: [gc_error]
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    example:
      arguments: {INPUT: zones.geojson, UNIQUE_ID: id, ERRORS: holes.gpkg}

  - id: native:checkgeometrylineintersection
    title: Flag lines that cross others in the same layer
    summary: Marks as a fault each place where two lines of one layer cross.
    distinguishes: A rule check within one layer; line intersections gives crossings of two layers with both sets of attributes.
    usage: specialist
    use_when:
      - Contours must never cross, or streets should be split wherever they meet.
    verbs: [must not intersect, crossing contours, unnoded crossings, missing junctions]
    known_as:
      arcgis: [Must Not Intersect topology rule]
    requests:
      - Do any of the contour lines cross each other?
      - Finding lines that cross without a node in one layer
      - Flag the streets that pass over one another with no junction.
    facets:
      inputs: [{accepts: [line]}]
      produces: [point, line, table]
      cardinality: [fewer, more]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      ERRORS: {note: A point at each crossing.}
      OUTPUT: {note: The lines concerned.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    example:
      arguments: {INPUT: extra/faulty-lines.geojson, UNIQUE_ID: id, ERRORS: crossings.gpkg}

  - id: native:checkgeometrylinelayerintersection
    title: Flag lines that cross a layer they should avoid
    summary: Marks as a fault each place where a line crosses a line or a polygon's edge in a second layer.
    distinguishes: Reports clashes as errors by id; line intersections is the general way to get crossing points.
    usage: specialist
    use_when:
      - Roads must not run through buildings, nor contours across lakes.
    verbs: [must not intersect with, clash check, forbidden crossing]
    known_as:
      arcgis: [Must Not Intersect With topology rule]
    requests:
      - Flag the road lines that wrongly run through buildings.
      - Topology rule that lines must not cross another layer
      - Report where the cable design clashes with the gas mains.
    facets:
      inputs: [{accepts: [line]}, {accepts: [line, polygon]}]
      produces: [point, line, table]
      cardinality: [fewer, more]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      CHECK_LAYER: {note: The lines or polygons that must not be crossed.}
      ERRORS: {note: A point at each clash.}
      OUTPUT: {note: The offending lines.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    example:
      arguments: {INPUT: roads.geojson, UNIQUE_ID: id, CHECK_LAYER: site.geojson, ERRORS: clashes.gpkg}

  - id: native:checkgeometrymissingvertex
    title: Find shared borders where one side lacks a vertex
    summary: Marks the places where a polygon has a vertex on a common border and its neighbour has none.
    distinguishes: Finds unmatched nodes on borders that otherwise coincide; these are neither gaps nor overlaps yet.
    usage: specialist
    use_when:
      - T-junctions in a parcel fabric would open into slivers after reprojection.
    verbs: [missing vertices, unmatched nodes, T-junctions, unnoded borders]
    requests:
      - Where does one parcel have a corner that its neighbour lacks?
      - Checking that adjacent polygons share the same vertices
      - Find the T-junctions without a node.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [point, polygon, table]
      cardinality: [fewer, more, same_as_input]
      changes: [both]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      ERRORS: {note: A point where each vertex is wanting.}
      OUTPUT: {note: The polygons that lack one.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      blank_columns: [gc_error]
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    twins_differ:
      - {forms: [mercator], reason: "It asks whether a vertex lies exactly on an edge, which the last digit of a coordinate decides."}
    example:
      arguments: {INPUT: extra/faulty-polygons.geojson, UNIQUE_ID: id, ERRORS: missing.gpkg}

  - id: native:checkgeometrymultipart
    title: Find multi-geometries that hold only one part
    summary: Flags features stored as a multipart type although they consist of a single piece.
    distinguishes: Flags one-piece multis, not features that really have several parts.
    usage: specialist
    use_when:
      - A data standard reserves multipart types for features with two or more pieces.
    verbs: [one-part multipolygons, needlessly multi, strictly multipart]
    requests:
      - Which multipolygons contain just one polygon?
      - Checking for single-part features stored as multi
      - Flag the multilines that have only one piece.
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [point, as_input, table]
      cardinality: [fewer, same_as_input]
      changes: [both]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      ERRORS: {note: A point on each one-piece feature.}
      OUTPUT: {note: Those features.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      blank_columns: [gc_error]
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    example:
      arguments: {INPUT: messy.geojson, UNIQUE_ID: id, ERRORS: one_part.gpkg}

  - id: native:checkgeometrypointcoveredbyline
    title: Find points that are not on a line
    summary: Flags the points that do not lie exactly on any line of the listed layers.
    distinguishes: Tests exact coincidence and moves nothing; snapping puts the points on the lines.
    usage: specialist
    use_when:
      - Valves must sit on mains, and stops on their routes, before a network is traced.
    verbs: [point must be covered by line, off the network, unsnapped points, orphan fittings]
    known_as:
      arcgis: [Point Must Be Covered By Line]
      other: [Points outside lines]
    requests:
      - Which valves are not on a pipe?
      - Checking that points are snapped to lines
      - Flag the stops that lie off the route.
    pitfalls:
      - A point a millimetre away fails; for a looser test, extract within a distance.
    facets:
      inputs: [{accepts: [point]}, {accepts: [line], many: true}]
      produces: [point, table]
      cardinality: [fewer, same_as_input]
      changes: [attributes, neither]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      LINES: {note: The layers that the points should lie on.}
      ERRORS: {note: The points that are off the lines.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      blank_columns: [gc_error]
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    example:
      arguments: {INPUT: wells.geojson, UNIQUE_ID: id, LINES: [roads.geojson], ERRORS: off_line.gpkg}

  - id: native:checkgeometrypointinpolygon
    title: Flag points that fall outside all polygons
    summary: Reports as faults the points that are not properly inside a polygon of the listed layers.
    distinguishes: A rule check that gives ids of stray points; extract by location gives them with all their columns.
    usage: specialist
    use_when:
      - Every address must be within a building, or every record within the survey area.
    verbs: [must be properly inside, stray points, out of bounds, misplaced records]
    known_as:
      arcgis: [Must Be Properly Inside topology rule]
      other: [Points outside polygons]
    requests:
      - Flag the address points that are not inside any building.
      - Validating that all points fall within polygons
      - Report the samples logged outside the survey area as errors.
    facets:
      inputs: [{accepts: [point]}, {accepts: [polygon], many: true}]
      produces: [point, table]
      cardinality: [fewer, same_as_input]
      changes: [attributes, neither]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      POLYGONS: {note: The layers that the points should lie within.}
      ERRORS: {note: The stray points.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      blank_columns: [gc_error]
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    twins_differ:
      - {forms: [degrees, across_180], reason: "It asks whether a vertex lies exactly on an edge, which the last digit of a coordinate decides."}
    example:
      arguments: {INPUT: wells.geojson, UNIQUE_ID: id, POLYGONS: [site.geojson], ERRORS: strays.gpkg}

  - id: native:checkgeometrysegmentlength
    title: Find edges shorter than a minimum
    summary: Marks each stretch between two consecutive vertices that is shorter than a given length.
    distinguishes: Tests single edges within shapes, not the length of whole lines.
    usage: specialist
    use_when:
      - A capture standard sets a minimum vertex spacing, or tiny edges would spoil a model mesh.
    verbs: [short segments, vertices too close, micro edges, minimum vertex spacing]
    known_as:
      other: [Small segments]
    requests:
      - Flag any edge shorter than 5 cm.
      - Finding very short segments in polygons
      - Where are the vertices closer than the specification allows?
    facets:
      inputs: [{accepts: [polygon, line]}]
      produces: [point, as_input, table]
      cardinality: [fewer, more]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      MIN_SEGMENT_LENGTH: {note: Shorter edges are flagged., role: length, required: true}
      ERRORS: {note: A point on each short edge.}
      OUTPUT: {note: The features concerned.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules: {geometry: as_given, may_be_empty: true, main_output: ERRORS, coordinate_columns: [[gc_errorx, gc_errory]], measures: planar, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: extra/faulty-polygons.geojson, UNIQUE_ID: id, MIN_SEGMENT_LENGTH: 5 m, ERRORS: short.gpkg}

  - id: native:checkgeometryselfcontact
    title: Find where a shape touches itself
    summary: Marks the places where a line or ring comes back to touch itself at a vertex.
    distinguishes: Finds touching without crossing; the self-intersection check finds true crossings.
    usage: specialist
    use_when:
      - Outlines traced from pixels pinch at corners, or a road loops back onto itself like a lollipop.
    verbs: [self-touching, pinch points, self-tangent ring, self contact]
    requests:
      - Where do these outlines pinch and touch themselves?
      - Finding self-touching rings
      - Flag the lines that end on their own middle.
    facets:
      inputs: [{accepts: [polygon, line]}]
      produces: [point, as_input, table]
      cardinality: [fewer, more]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      ERRORS: {note: A point at each touch.}
      OUTPUT: {note: The features concerned.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      blank_columns: [gc_error]
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    twins_differ:
      - {forms: [mercator], reason: "It asks whether a vertex lies exactly on an edge, which the last digit of a coordinate decides."}
    example:
      arguments: {INPUT: extra/faulty-lines.geojson, UNIQUE_ID: id, ERRORS: touches.gpkg}

  - id: native:checkgeometryselfintersection
    title: Find where a line or outline crosses itself
    summary: Marks every place where a single line or polygon ring crosses its own path.
    distinguishes: Gives all the crossings, for lines too; the validity check gives one fault per polygon and passes looped lines.
    usage: occasional
    use_when:
      - Locating loops in digitised streams, contours or GPS tracks.
      - Showing an editor each twist in a boundary.
    verbs: [find self-intersections, crosses itself, loops, kinks, figure of eight, non-simple lines]
    known_as:
      arcgis: [Must Not Self-Intersect]
      postgis: [ST_IsSimple]
      shapely: [is_simple]
      other: [turf.kinks]
    requests:
      - Show me each point where a line crosses itself.
      - Locating self-intersections in polylines
      - Which boundaries are twisted into a figure of eight?
      - Finding loops in GPS tracks
      - Mark the knots in the contours.
      - Get the coordinates where a linestring loops over its own path
    facets:
      inputs: [{accepts: [polygon, line]}]
      produces: [point, as_input, table]
      cardinality: [fewer, more]
      changes: [both, attributes]
      family: [quality]
    parameters:
      UNIQUE_ID: {note: A column with a different value in every row; faults are reported by it.}
      ERRORS: {note: A point at each crossing.}
      OUTPUT: {note: The features concerned.}
      TOLERANCE: {note: "Decimal places to which coordinates are compared; not a distance.", dimension: count}
    rules:
      measures: nothing
      geometry: as_given
      may_be_empty: true
      main_output: ERRORS
      blank_columns: [gc_error]
      coordinate_columns: [[gc_errorx, gc_errory]]
      marks_rows: UNIQUE_ID
    example:
      arguments: {INPUT: messy.geojson, UNIQUE_ID: id, ERRORS: twists.gpkg}

version: 1
entries:
  - id: grass:v.clean
    title: Clean topology by snapping, breaking and removing dangles
    summary: Runs a chain of repairs over a whole set of lines or polygons. It can break lines where they cross, snap near vertices together, drop dangles and duplicate segments, and absorb tiny areas into their neighbours.
    distinguishes: Mends how features meet one another; native:fixgeometries mends each invalid shape alone, and the geometry checks only report.
    usage: everyday
    use_when:
      - Making digitised streets or pipes routable, when ends fall short, overshoot or cross without a junction.
      - Clearing slivers and hairline gaps from parcels, soil maps or the result of an overlay.
      - Tidying CAD linework before building polygons from it.
    verbs: [clean topology, remove dangles, fix overshoots and undershoots, break lines at intersections, node a network, planarise, snap line ends, remove slivers, close small gaps, remove duplicate segments, remove small areas]
    known_as:
      arcgis: [Integrate, Planarize Lines, Trim Line, Feature To Line, Eliminate]
      postgis: [ST_Node, pgr_nodeNetwork, ST_CoverageClean, TopoGeo_AddLineString]
      shapely: [node, unary_union]
      r: [to_spatial_subdivision, rgrass v.clean]
      other: [mapshaper -clean, AutoCAD MAPCLEAN, FME Snapper, FME Intersector, MapInfo Clean Objects]
    requests:
      - My road lines almost meet but leave tiny gaps, so routing fails; clean them up
      - Removing dangles shorter than a given length from a line shapefile
      - Split all lines at every intersection within the same layer
      - Fix topology errors automatically, gaps and overlaps between adjacent polygons
      - Get rid of the little stubs that stick out past junctions in the digitised hedges
      - Merge sliver polygons under 10 square metres into their neighbours
      - Deleting overlapping duplicate line segments
      - The surveyor's CAD boundaries do not close; snap the ends so that they form parcels
      - Snap nearby endpoints together within a tolerance
      - Prepare a sewer network so that every crossing is a proper node
      - Clean spaghetti linework so that it can be built into polygons
      - Lines overshoot their junctions by a few centimetres all over the dataset
      - Thousands of tiny gaps and overlaps between parcels, too many to edit manually
      - Streets cross but share no vertex, so the network is not routable
      - Fix undershoots across a whole line network with one snapping threshold
    pitfalls:
      - Tools run in the order given and threshold needs one number for each.
      - Snapping moves vertices to vertices, not onto the middle of a segment, and too large a threshold collapses small features.
      - Where polygons overlap, the shared piece is returned once for each of them.
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input, more, fewer]
      changes: [geometry, both]
      family: [quality, geometry, network]
    parameters:
      type: {note: "Which parts to work on; a boundary is a polygon edge."}
      tool: {note: "break cuts at crossings; snap joins near vertices; rmdangle drops short dead ends; rmdupl drops repeats; rmarea absorbs small areas; prune thins vertices; rmline drops zero-length lines; rmsa removes needle angles; bpol, rmdac, rmbridge, chbridge and chdangle mend polygon edges and labels.", required: true}
      threshold: {note: "One amount a tool, with commas, such as 0.5 m,0,2 m2: a distance for snap, rmdangle and prune, an area for rmarea, 0 for the rest.", role: length}
      "-b": {note: "Skip rebuilding topology; leave off."}
      "-c": {note: "Follow each tool with the tidying it usually needs, such as break and rmdupl after snap."}
      error: {note: "Where changes were made; may be empty."}
    rules: {geometry: as_given, measures: arguments, by_vertex: true}
    example:
      arguments: {input: messy.geojson, tool: [snap, rmarea], threshold: "1 m,50 m2", "-c": true, output: cleaned.gpkg}

  - id: grass:v.build.check
    title: Report faults in GRASS topology
    summary: Builds GRASS's topology for the features and returns the pieces that break it, such as crossing or zero-length edges.
    distinguishes: Tests the data after GRASS's import has already tidied it; native:checkvalidity and native:coveragevalidate test the file as it is.
    usage: specialist
    use_when:
      - Confirming that boundaries are sound before a GRASS overlay.
    verbs: [build topology, extended topology check, incorrect boundaries]
    known_as:
      other: [v.build -e]
    requests:
      - Does this map build clean GRASS topology?
      - Locate the incorrect boundaries that v.build warns about
      - Show edges that stop GRASS from forming areas
    facets:
      inputs: [{accepts: [polygon, line]}]
      produces: [line, point, vector]
      cardinality: [fewer, more]
      changes: [both]
      family: [quality]
    parameters:
      error: {note: "The faulty pieces."}
    rules: {geometry: as_given, may_be_empty: true, crs: ignored}
    withheld:
      reason: QGIS cleans the layer as it imports it into GRASS, so no fault is found even in overlapping or self-crossing shapes.
      use_instead: [native:checkvalidity, grass:v.clean]

  - id: grass:v.build.polylines
    title: Join line segments end to end between junctions
    summary: Chains separate line features that meet end to end into long lines, stopping wherever three or more meet.
    distinguishes: Works across features and stops at junctions; native:mergelines only joins the parts inside one feature.
    usage: occasional
    use_when:
      - Reducing a street or stream network to one feature from junction to junction.
      - Reassembling contours or CAD outlines that arrived as thousands of two-point pieces.
    verbs: [remove pseudo nodes, unsplit lines, chain segments, stitch touching lines, join contiguous lines]
    known_as:
      arcgis: [Unsplit Line]
      postgis: [ST_LineMerge of ST_Collect]
      r: [to_spatial_smooth]
      python: [momepy remove_false_nodes]
      other: [FME LineCombiner, AutoCAD PEDIT Join]
    requests:
      - Join the little road pieces into one line between each pair of intersections
      - Removing pseudo nodes from a river network
      - Merge touching line segments but not across junctions
      - My contours are broken into short fragments; make them continuous
      - Combine connected polylines that have no common attribute
      - Unsplit lines so they only break where three or more meet
      - CAD import left thousands of two-vertex lines that should be long polylines
    pitfalls:
      - Ends must coincide exactly.
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [fewer, one]
      changes: [geometry, both]
      family: [geometry, network]
    parameters:
      cats: {note: "first keeps the first piece's attributes; multi repeats the chain for each piece; same joins only pieces of one feature; no leaves nothing to export.", default: first}
      type: {note: "Chain lines, polygon edges or both."}
    rules: {crs: ignored, measures: nothing, groups: {}}
    example:
      arguments: {input: river.geojson, cats: first, output: chained.gpkg}

  - id: grass:v.generalize
    title: Simplify or smooth while keeping shared borders
    summary: Thins or rounds lines and polygon edges by one of many methods, treating a border between neighbours once so that no gaps open. It can also push crowded lines apart or thin a network.
    distinguishes: Smooths as well as simplifies with topology kept; native:smoothgeometry and native:simplifygeometries treat each feature alone.
    usage: occasional
    use_when:
      - Rounding the stair-stepped edges of land cover polygons traced from a raster.
      - Preparing boundaries, rivers and roads for a smaller map scale.
    verbs: [smooth adjacent polygons without gaps, topological generalisation, Chaikin, snakes, Hermite spline, displace crowded lines, remove staircase edges]
    known_as:
      arcgis: [Smooth Shared Edges, Simplify Shared Edges, Resolve Road Conflicts, Thin Road Network]
      r: [ms_simplify, smoothr]
      other: [mapshaper -simplify, FME Generalizer]
    requests:
      - Smooth neighbouring polygons without creating gaps or overlaps between them
      - Smoothing pixelated edges after raster to vector conversion, preserving topology
      - "Generalise the soil map for 1:250,000 so that the units still fit together"
      - Keep only a fifth of the vertices in each line
      - Shift a road and a railway apart where they run too close to draw
      - Round the boundaries of adjoining polygons while neighbours stay attached
    pitfalls:
      - An edge whose new shape would cross another is left as it was, and goes to error.
      - Smoothing needs vertices to work on, and adds many.
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input, fewer]
      changes: [geometry]
      family: [geometry, cartography]
    parameters:
      type: {note: "Work on lines, polygon edges or both."}
      cats: {note: "Row numbers to treat, such as 1-5."}
      where: {note: "SQL condition on which features to treat.", role: sql_where}
      method: {note: "Simplify with douglas, douglas_reduction, lang, reduction or reumann; smooth with boyle, sliding_averaging, distance_weighting, chaiken, hermite or snakes; network drops minor links; displacement parts close lines."}
      threshold: {note: "Allowed deviation when simplifying, vertex spacing for chaiken and hermite, clearance for displacement.", role: length, required: true}
      look_ahead: {note: "Vertices in the window of lang, boyle and the averaging methods; odd for the latter.", dimension: count}
      reduction: {note: "Per cent of vertices that douglas_reduction keeps.", dimension: ratio}
      slide: {note: "0 to 1: how far the averaging methods move a vertex.", dimension: ratio}
      angle_thresh: {note: "Degrees; hermite skips bends slighter than this.", dimension: angle}
      degree_thresh: {note: "For network, the fewest neighbours that a kept link has.", dimension: count}
      closeness_thresh: {note: "For network, the lowest closeness kept, 0 to 1.", dimension: ratio}
      betweeness_thresh: {note: "For network, the lowest betweenness kept.", dimension: ratio}
      alpha: {note: "Resistance to stretching, for snakes and displacement.", dimension: other}
      beta: {note: "Resistance to bending, for snakes and displacement.", dimension: other}
      iterations: {note: "How many times to apply the method.", dimension: count}
      "-t": {note: "Leave the attributes behind."}
      "-l": {note: "Pin the starting vertex of closed rings; turn off to smooth all the way round."}
      error: {note: "Edges that could not be changed."}
    rules: {drift: true, measures: arguments, by_vertex: true}
    example:
      arguments: {input: river.geojson, method: chaiken, threshold: 5 m, output: smooth_river.gpkg}

  - id: grass:v.voronoi.skeleton
    title: Centreline of polygons
    summary: Turns elongated polygons into lines running down their middle, either the main line or the whole branching skeleton. It can also divide the space between polygons by which one is nearest.
    distinguishes: Polygons to their middle line, not their outline or a centre point; with -a it gives Voronoi cells of whole polygons, not of points.
    usage: everyday
    use_when:
      - Deriving a river's mid-channel line from its bank polygon.
      - Getting road or footpath centrelines from paved areas or right-of-way parcels.
      - Growing building footprints or fields outwards until they meet, to share out the land between.
    verbs: [centreline, centerline, medial axis, skeleton, collapse polygon to line, midline, spine, Voronoi of polygons, expand polygons until they touch]
    known_as:
      arcgis: [Polygon To Centerline, Collapse Hydro Polygon, Collapse Dual Lines To Centerline]
      postgis: [ST_ApproximateMedialAxis, ST_StraightSkeleton]
      python: [pygeoops centerline, centerline, momepy morphological_tessellation]
      r: [centerline cnt_skeleton]
      other: [FME CenterlineReplacer]
    requests:
      - I have the river as a polygon and need a line down its middle
      - Extracting centerlines from road polygons
      - Medial axis or skeleton of an irregular shape
      - Convert long narrow polygons to single lines
      - Make a walking network from the pavement surfaces
      - Find the line halfway between the two banks so that I can measure the channel's length
      - Thiessen polygons around polygons instead of points
      - Divide the open ground among the buildings by which footprint is closest
      - A curved line through each lake to hang its label on
      - Reduce hedgerow and ditch areas to linear features
      - Derive a single road axis from its two casing edges
      - Thin a buffer polygon back to the line it came from
      - Grow polygons outward to fill the space between them without overlapping
      - Main axis of a winding lake for measuring its length
      - Footpaths are mapped as areas and I need their axes for routing
      - Allocate the space between parcels to whichever polygon is nearest
    pitfalls:
      - With thin at -1 side branches are lost; give a length to keep those longer than it.
      - Dissolve adjoining pieces first, or each gets a line of its own.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [line, polygon]
      cardinality: [same_as_input, more, one]
      changes: [geometry, both]
      family: [geometry, conversion, proximity]
    parameters:
      smoothness: {note: "Smaller gives a smoother, slower result; 0.25 suits most.", dimension: ratio}
      thin: {note: "Branches shorter than this are trimmed; -1 keeps only the main line, 0 keeps all.", role: length}
      "-a": {note: "Make a nearest-polygon cell around each polygon; turn -s off with it."}
      "-s": {note: "Make the middle lines."}
      "-l": {note: "Give the cells' edges as lines."}
      "-t": {note: "Leave the attributes behind."}
    rules: {measures: planar}
    twins_differ:
      - {forms: [degrees, mercator, across_180], reason: "The skeleton of a strip of even width rests on ties between its two sides, which rounding settles."}
    example:
      before:
        - {operation: "native:buffer", arguments: {INPUT: river.geojson, DISTANCE: 20 m, DISSOLVE: true, OUTPUT: channel.gpkg}}
      arguments: {input: channel.gpkg, output: centreline.gpkg}

  - id: grass:v.edit
    title: Apply one scripted edit to chosen features
    summary: Picks features by number, condition or position and deletes, moves, flips, breaks, merges, snaps or extends them, or changes single vertices, writing an edited copy.
    distinguishes: One hand-style edit on a few features with the rest kept; grass:v.clean repairs everything by rule.
    usage: specialist
    use_when:
      - Repeating a digitising correction in a script, such as cutting a pipe at a known coordinate.
      - Extending undershooting lines until they reach the next line.
    verbs: [move a vertex, break a line at a coordinate, extend to nearest line, flip selected lines, bulk label contour heights]
    known_as:
      arcgis: [Extend Line, Edit Vertices]
    requests:
      - Cut this line at a given x,y without opening an editor
      - Extend dangling lines until they touch the neighbouring line
      - Move only the features that match a condition and leave the others in place
    pitfalls:
      - Nothing changes unless a selection is given. The default tool, create, empties the copy.
      - The shift in move is in the data's own units and is not converted.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector], optional: true}]
      produces: [as_input]
      cardinality: [same_as_input, fewer, more]
      changes: [geometry, both, neither]
      family: [geometry, quality]
    parameters:
      type: {note: "Kinds of element that may be picked."}
      tool: {note: "The edit. connect extends a line to another, flip reverses it, zbulk gives contours rising heights.", required: true}
      input: {note: "For add: the new features in GRASS's standard text format."}
      move: {note: "Shift as dx,dy,dz in the CRS's units."}
      threshold: {note: "Three distances with commas: for picking by coords, for snapping, and for query.", role: length}
      ids: {note: "GRASS's internal element numbers to pick."}
      cats: {note: "Row numbers to pick, such as 1-5."}
      coords: {note: "Pick at x,y; also where a break or vertex edit happens.", role: coordinate}
      bbox: {withheld: "QGIS passes the corners in an order that GRASS misreads; use polygon."}
      polygon: {note: "Pick inside the ring x,y,x,y and so on.", role: coordinate}
      where: {note: "Pick by SQL condition.", role: sql_where}
      query: {note: "Pick lines by their length, or dead ends, against the third threshold."}
      bgmap: {note: "Other features to snap to or copy from."}
      snap: {note: "What edited features snap to: nothing, line ends or any vertex."}
      zbulk: {note: "First height and interval, such as 100,5."}
      "-r": {note: "Edit everything except what was picked."}
      "-c": {note: "Close the rings of added polygon edges."}
      "-n": {note: "The text file has no header."}
      "-b": {note: "Skip rebuilding topology; leave off."}
      "-1": {note: "Stop after the first feature found."}
    rules: {crs: own, geometry: as_given, measures: arguments}
    example:
      arguments: {map: roads.geojson, tool: flip, cats: "1-6", output: edited.gpkg}

  - id: grass:v.type
    title: Relabel GRASS element types
    summary: Changes what GRASS regards an element as, leaving coordinates alone, for instance polygon edges into lines or area label points into ordinary points.
    distinguishes: Swaps GRASS's internal kinds only; for everyday conversions use native:convertgeometrytype.
    usage: specialist
    use_when:
      - Getting at the centroids or boundaries of GRASS's topological model.
    verbs: [boundary to line, centroid to point, line to boundary]
    requests:
      - Turn GRASS centroids into plain points
      - Change lines to boundaries for GRASS
      - Convert boundary primitives to line primitives
    pitfalls:
      - Polygon edges carry no attributes, so are exported only with GRASS_VECTOR_EXPORT_NOCAT.
    facets:
      inputs: [{accepts: [vector]}]
      produces: [point, line, polygon]
      cardinality: [same_as_input, more]
      changes: [geometry, both]
      family: [conversion, geometry]
    parameters:
      from_type: {note: "The kind to change. A boundary is a polygon edge, a centroid its label point; face and kernel are their 3D counterparts."}
      to_type: {note: "What it becomes; point kinds change only to point kinds, and line kinds to line kinds."}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: parcels.geojson, from_type: centroid, to_type: point, output: label_points.gpkg}

  - id: grass:v.to.lines
    title: Polygon edges as lines, each shared border once
    summary: Turns polygons into lines in which a border between two neighbours appears a single time. Given points, it links them by triangulation edges.
    distinguishes: No doubled lines along common borders, unlike the native conversion, but the polygons' attributes are lost.
    usage: specialist
    folded_into: native:polygonstolines
    use_when:
      - Drawing dashed administrative borders that must not overprint.
    verbs: [shared boundaries once, unique edges, arcs between neighbours]
    known_as:
      arcgis: [Polygon To Line]
    requests:
      - Convert parcels to boundary lines without duplicates
      - One fence line between each two adjoining paddocks
      - Polygon outlines with common edges only once
    facets:
      inputs: [{accepts: [polygon, point]}]
      produces: [line]
      cardinality: [more]
      changes: [both, geometry]
      family: [conversion, geometry]
    parameters:
      method: {note: "How points are linked; there is only one choice."}
    rules: {measures: nothing}
    example:
      arguments: {input: parcels.geojson, output: borders.gpkg}

  - id: grass:v.dissolve
    title: Dissolve by a column, topologically
    summary: Removes the borders between touching polygons that have the same value in one column.
    distinguishes: Goes through GRASS's topology, which can snap away hairline gaps on import; only the chosen column survives.
    usage: specialist
    folded_into: native:dissolve
    use_when:
      - Merging census areas whose imperfect edges leave stray lines in an ordinary dissolve.
    verbs: [remove internal borders, merge same-valued neighbours, topological dissolve]
    requests:
      - Dissolve land use areas by class in GRASS
      - Dissolve leaves slivers inside; use topology instead
      - Erase borders between adjoining stands of the same species
    pitfalls:
      - The column must hold whole numbers or text.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [polygon]
      cardinality: [fewer, one]
      changes: [both, geometry]
      family: [geometry]
    parameters:
      column: {note: "Neighbours with the same value here are merged.", required: true}
    rules: {measures: nothing}
    example:
      arguments: {input: parcels.geojson, column: landuse, output: uses.gpkg}

  - id: grass:v.overlay
    title: Topological overlay with snapping
    summary: Combines polygons or lines with a second set of polygons by and, or, not or xor, snapping edges as it goes. Columns come back prefixed a_ and b_.
    distinguishes: A fallback for when native intersection, union or difference fails on nearly coincident edges.
    usage: specialist
    use_when:
      - Crossing two untidy coverages that make GEOS raise topology exceptions.
    verbs: [overlay with a snap tolerance, and or not xor, planar overlay]
    known_as:
      arcgis: [Intersect with XY tolerance]
    requests:
      - Overlay keeps failing with a TopologyException; do it in GRASS
      - Combine two coverages with a snapping tolerance to avoid slivers
      - XOR of two area maps with clean topology
    pitfalls:
      - Lines allow only and and not.
    facets:
      inputs: [{accepts: [polygon, line]}, {accepts: [polygon]}]
      produces: [as_input]
      cardinality: [more, fewer, same_as_input]
      changes: [both, geometry]
      family: [overlay]
    parameters:
      ainput: {note: "The features to cut."}
      atype: {note: "Whether ainput holds polygons or lines.", default: auto}
      binput: {note: "The polygons laid over them."}
      btype: {note: "Always area."}
      operator: {note: "and keeps the common part, or everything, not what is only in ainput, xor what is in just one."}
      snap: {note: "Edges closer than this are joined, in the CRS's units.", role: map_units}
      "-t": {note: "Leave the attributes behind."}
    rules: {measures: nothing}
    example:
      arguments: {ainput: parcels.geojson, binput: site.geojson, operator: and, output: overlaid.gpkg}

  - id: grass:v.patch
    title: Append maps with identical columns
    summary: Stacks several vector datasets into one, and can also return the bounding box of each.
    distinguishes: Stricter than the native merge, since the tables must match column for column.
    usage: specialist
    folded_into: native:mergevectorlayers
    use_when:
      - Putting adjoining map sheets together before cleaning their seams.
    verbs: [patch, append sheets, concatenate maps]
    requests:
      - Patch the neighbouring map sheets into one
      - Append tiles that share a schema in GRASS
      - Combine sheets and outline where each came from
    pitfalls:
      - Edges along the seams are not cleaned.
    facets:
      inputs: [{accepts: [vector], many: true}]
      produces: [as_input]
      cardinality: [more]
      changes: [neither, attributes, both]
      family: [conversion]
    parameters:
      "-e": {note: "Keep the attributes, which needs the same columns in all."}
      bbox: {note: "An outline of each input's extent."}
    rules: {merge: input, measures: nothing}
    example:
      arguments: {input: [first.gpkg, second.gpkg], output: patched.gpkg}
      before:
        - {operation: native:extractbyexpression, arguments: {INPUT: wells.geojson, EXPRESSION: id <= 15, OUTPUT: first.gpkg, FAIL_OUTPUT: second.gpkg}}

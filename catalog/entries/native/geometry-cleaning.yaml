version: 1
entries:
  - id: native:fixgeometries
    title: Repair invalid geometries
    summary: Rebuilds broken shapes, such as bow ties, self-touching rings and misplaced holes, as valid ones, and passes sound shapes through.
    distinguishes: Mends each feature by itself in one step; checking validity only reports, and gaps or overlaps between features are left alone.
    usage: everyday
    use_when:
      - An overlay, dissolve or database load stops with a topology or invalid geometry error.
      - Cleaning polygons that came from a raster, CAD or hand digitising.
      - A subsidy, permit or data portal rejects a boundary file as invalid.
    verbs: [fix geometry, repair, make valid, heal, clean broken polygons, resolve self-intersections, untangle bow ties, zero buffer trick, correct invalid shapes]
    known_as:
      arcgis: [Repair Geometry]
      postgis: [ST_MakeValid]
      geopandas: [make_valid]
      shapely: [make_valid, buffer(0)]
      r: [st_make_valid, makeValid, clgeo_Clean]
      gdal: [ogr2ogr -makevalid]
      other: [turf.unkinkPolygon, Fix geometries]
    requests:
      - Repair the invalid polygons in this file.
      - TopologyException side location conflict, input geom is invalid
      - The clip keeps failing on a bad shape; make the data usable.
      - Fixing ring self-intersection errors in a shapefile
      - The portal rejects my field boundaries because some cross themselves.
      - Feature has invalid geometry, please fix or skip
      - Clean up the shapes that came out of vectorising before I load them.
      - Correcting bowtie polygons automatically
      - Make all the parcels valid without losing any.
      - Hole lies outside shell or nested shells error
      - Dissolve or intersect aborts with a GEOS non-noded intersection error
      - Spherical s2 geometry complains that an edge crosses another edge
      - Database refuses my polygons as not valid; correct them in bulk
      - Overlay silently drops some polygons because their rings are malformed
      - Self-touching rings from raster conversion break every later geoprocessing step
      - Clip returns an empty result because the mask polygon is corrupt
    pitfalls:
      - Results are multipart and lose their M values.
      - A mended shape is valid but may not be what was meant; compare areas where they matter.
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [quality, geometry]
    parameters:
      METHOD: {note: "Structure keeps doubly covered ground as inside; Linework keeps every edge, turning such ground into holes."}
    rules: {measures: nothing, geometry: as_given, crs: ignored}
    example:
      arguments: {INPUT: messy.geojson, OUTPUT: repaired.gpkg}

  - id: native:checkvalidity
    title: Find invalid geometries and say why
    summary: Tests every shape against the simple-feature rules and gives counts, the faulty features, the sound ones, and a point with a reason at each fault.
    distinguishes: Reports faults within single features and changes nothing; overlaps and gaps between features have their own checks.
    usage: everyday
    use_when:
      - Accepting a contractor's delivery, or vetting data before publishing it.
      - Tracking down the feature that makes an overlay fail.
      - Giving digitisers a list of places to correct by hand.
    verbs: [check validity, validate geometry, is it valid, find broken polygons, locate geometry errors, list invalid features, diagnose, QA shapes, OGC compliance]
    known_as:
      arcgis: [Check Geometry]
      postgis: [ST_IsValid, ST_IsValidReason, ST_IsValidDetail]
      geopandas: [is_valid, is_valid_reason]
      shapely: [explain_validity]
      r: [st_is_valid, gIsValid]
      other: [FME GeometryValidator, turf.booleanValid]
    requests:
      - Are any of these polygons invalid, and where?
      - Finding which features have invalid geometry in a shapefile
      - Check the delivered boundaries for geometry errors before we accept them.
      - Getting the reason and location of a validity error
      - How many of the parcels are broken?
      - Identify the polygon that causes a GEOS exception
      - Separate the sound shapes from the faulty ones.
      - Testing a GeoJSON for OGC validity
      - Give me a point at each fault so that the team can correct it.
      - Detecting self-intersecting rings and unclosed polygons
      - Upload says invalid polygon but not which one is at fault
      - List features with too few points or ring errors without altering them
      - Count the malformed geometries in a layer and see each error message
    pitfalls:
      - GEOS reports only the first fault of each feature, and regards a line that crosses itself as valid.
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [point, as_input, table, number, description]
      cardinality: [fewer, same_as_input]
      changes: [both, attributes, neither]
      family: [quality]
    parameters:
      METHOD: {note: GEOS is the test that other software applies; QGIS is slower but lists more faults per feature.}
      IGNORE_RING_SELF_INTERSECTION: {note: "Accept a ring that touches itself to form a hole, as Esri software does."}
      VALID_OUTPUT: {note: The features that pass.}
      INVALID_OUTPUT: {note: "The features that fail, with the reason in _errors."}
      ERROR_OUTPUT: {note: "A point at each fault, with a message."}
    rules: {measures: nothing, geometry: as_given, crs: ignored, may_be_empty: true, main_output: ERROR_OUTPUT}
    twins_differ:
      - {forms: [across_180], reason: "It judges shapes as they are stored, and an edge that leaps across 180° crosses its own ring."}
    example:
      arguments: {INPUT_LAYER: messy.geojson, ERROR_OUTPUT: faults.gpkg, INVALID_OUTPUT: invalid.gpkg}

  - id: native:deleteholes
    title: Fill the holes in polygons
    summary: Removes the inner rings of each polygon, either all of them or only those below an area.
    distinguishes: Fills holes within a feature; empty space between separate polygons is a gap and needs the gap check and fix.
    usage: everyday
    use_when:
      - Clearing the pinholes left after dissolving parcels that did not quite meet.
      - Closing small clearings in a forest, flood or burn outline traced from a raster.
      - Getting a solid footprint of buildings with courtyards, or of a service area.
    verbs: [fill holes, remove interior rings, delete holes, close voids, make solid, keep the outer ring, remove doughnuts, plug small openings]
    known_as:
      arcgis: [Eliminate Polygon Part]
      postgis: [ST_MakePolygon(ST_ExteriorRing)]
      shapely: [Polygon(exterior)]
      r: [fill_holes, st_remove_holes, fillHoles]
      other: [FME DonutHoleExtractor, Delete holes]
    requests:
      - Fill in the holes in these polygons.
      - Removing inner rings smaller than a given area
      - The dissolved boundary is full of tiny specks and slits inside; get rid of them.
      - Keeping only the exterior ring of a multipolygon
      - Count clearings under half a hectare as forest.
      - Getting rid of donut holes in a shapefile
      - Make the footprints solid, courtyards included.
      - Closing small voids in polygons made from a raster
      - I want the lake outline with its islands filled in.
      - Isochrone polygon has holes
      - Union of polygons leaves thin interior slivers that I want closed
      - Drop enclaves so each region is a single filled shape
      - Strip interior boundaries from a buffer that encloses empty pockets
      - Remove lakes and other inner voids under a size from land polygons
    pitfalls:
      - A feature that sat in a hole, such as an enclave, is overlapped once the hole is filled.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, quality]
    parameters:
      MIN_AREA: {note: Holes this big or bigger are kept; zero fills every hole.}
    rules: {measures: arguments, each_feature: true}
    example:
      arguments: {INPUT: zones.geojson, OUTPUT: solid.gpkg}

  - id: native:snapgeometries
    title: Snap features onto another layer
    summary: Pulls points and vertices onto the nearest vertex or edge of a reference layer, or of their own layer, when within a tolerance.
    distinguishes: Moves shapes onto other shapes; snapping to a grid rounds coordinates, and joining by nearest copies attributes without moving anything.
    usage: everyday
    use_when:
      - Putting crashes, bus stops or gauges exactly on the road or stream they belong to.
      - Aligning zoning or field boundaries with the cadastre.
      - Closing undershoots between pipes or roads so that the network connects.
    verbs: [snap, move points to the nearest line, align boundaries, close small gaps, connect line ends, make coincident, conflate, edge match, project onto a line, fix undershoots]
    known_as:
      arcgis: [Snap, Integrate, Align Features]
      postgis: [ST_Snap, ST_ClosestPoint]
      shapely: [snap, nearest_points]
      r: [st_snap, snapPointsToLines]
      other: [turf.nearestPointOnLine, FME AnchoredSnapper, Snap geometries to layer]
    requests:
      - Move the accident points onto the nearest road.
      - Snapping points to lines within a tolerance
      - Make the zoning boundaries follow the parcel lines where they are within a metre.
      - Aligning polygon edges of two shapefiles that do not quite match
      - The pipe ends stop just short of each other; join them up.
      - Closing small gaps between line endpoints for routing
      - Put each gauge exactly on the river centreline.
      - Snap vertices of adjacent polygons in the same layer
      - Pull the sewer lines onto the surveyed manholes.
      - GPS points are slightly off the street network
      - Shift each bus stop to the closest position on its route
      - Make my digitised border coincide with the official boundary layer
      - Relocate points that fell just offshore onto the coastline edge
      - Move points onto the nearest point of a more accurate layer
      - Two datasets of the same lines differ slightly; pull one onto the other
      - Sampling sites miss the stream by a few metres; put them on it
      - Remove slight mismatches between new polygons and the cadastre they should follow
    pitfalls:
      - Features beyond the tolerance stay where they are, without notice.
      - A tolerance larger than the features' own detail collapses or tangles them.
    facets:
      inputs: [{accepts: [point, line, polygon]}, {accepts: [line, polygon, point], optional: true}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, quality, proximity]
    parameters:
      REFERENCE_LAYER: {note: What to snap to; give the input again to snap a layer to itself.}
      TOLERANCE: {note: Furthest that a vertex may be moved., required: true}
      BEHAVIOR: {note: "Aligning nodes favours the reference's vertices; closest point goes to the nearest place on an edge, which suits points onto lines.", default: "Prefer aligning nodes, insert extra vertices where required"}
    rules: {measures: arguments, drift: true, by_vertex: true}
    example:
      arguments: {INPUT: wells.geojson, REFERENCE_LAYER: roads.geojson, TOLERANCE: 40 m, BEHAVIOR: "Prefer closest point, don't insert new vertices", OUTPUT: on_roads.gpkg}

  - id: native:snappointstogrid
    title: Round coordinates to a grid
    summary: Moves every point or vertex to the nearest multiple of a chosen spacing, which lowers the precision of its coordinates.
    distinguishes: Rounds to an imaginary regular grid; snapping to a layer moves onto real features.
    usage: occasional
    use_when:
      - Blurring homes or rare species' sites to the nearest kilometre before publication.
      - Rounding to millimetres so that almost equal vertices become equal.
    verbs: [round coordinates, reduce precision, snap to grid, fewer decimal places, quantise, coarsen locations]
    known_as:
      arcgis: [XY Resolution]
      postgis: [ST_SnapToGrid, ST_ReducePrecision]
      shapely: [set_precision]
      r: [st_set_precision, st_snap_to_grid]
      other: [turf.truncate, FME CoordinateRounder]
    requests:
      - Round all the coordinates to the nearest centimetre.
      - Reducing coordinate precision of geometries to five decimals
      - Coarsen the nest sites to a 1 km grid before we share them.
      - Snapping vertices to whole-metre values
      - Line the nearly regular points up on an exact 10 m lattice.
      - Too many decimal places in my GeoJSON; truncate the coordinates
      - Move each point to the closest node of a regular spacing
    pitfalls:
      - Shapes smaller than the spacing lose their geometry, and narrow ones may become invalid.
    facets:
      inputs: [{accepts: [point, line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, quality]
    parameters:
      HSPACING: {note: "Step to which X is rounded, in the layer's coordinates; zero leaves it.", role: map_units, required: true}
      VSPACING: {note: Step to which Y is rounded; zero leaves it., role: map_units, required: true}
      ZSPACING: {note: Step to which heights are rounded; zero leaves them., dimension: height}
      MSPACING: {note: Step to which measures are rounded; zero leaves them., dimension: other}
    rules: {measures: nothing, drift: true, crs: own}
    twins_differ:
      - {forms: [degrees, mercator, across_180], reason: "Its job is to round the stored coordinates."}
    example:
      arguments: {INPUT: wells.geojson, HSPACING: 10 m, VSPACING: 10 m, OUTPUT: rounded.gpkg}

  - id: native:removeduplicatevertices
    title: Remove repeated vertices
    summary: Deletes vertices that repeat the one before them, exactly or within a tolerance, from every line and polygon.
    distinguishes: Cleans doubled nodes inside a shape in one step; deleting duplicate geometries removes whole features.
    usage: occasional
    use_when:
      - A validator or database complains of duplicate nodes or zero-length segments.
      - Double clicks while digitising, or a GPS standing still, left piles of vertices.
    verbs: [remove duplicate nodes, repeated points, zero-length segments, doubled vertices, dedupe vertices]
    known_as:
      postgis: [ST_RemoveRepeatedPoints]
      shapely: [remove_repeated_points]
      other: [turf.cleanCoords, Oracle SDO_UTIL.REMOVE_DUPLICATE_VERTICES]
    requests:
      - Take the doubled vertices out of these boundaries.
      - Fixing duplicate nodes errors in polygons
      - Merge consecutive vertices that are under a centimetre apart.
      - Loop is not valid, edge is degenerate (duplicate vertex)
      - Clear the repeated points where the logger stood still.
      - Validator complains of consecutive identical points in a ring
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [quality, geometry]
    parameters:
      TOLERANCE: {note: "Consecutive vertices closer than this, in the layer's coordinates, count as one.", role: map_units}
      USE_Z_VALUE: {note: Keep vertices that share a position but differ in height.}
    rules: {measures: arguments, geometry: as_given, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: messy.geojson, OUTPUT: tidy.gpkg}

  - id: native:removenullgeometries
    title: Remove rows that have no shape
    summary: Separates the features that have a geometry from those whose geometry is missing or empty.
    distinguishes: Drops rows with no location at all; broken shapes need repair, and blank attribute values need a filter.
    usage: occasional
    use_when:
      - The table has more records than the map shows, after geocoding or editing.
      - An export or analysis fails on features without coordinates.
    verbs: [drop null geometry, remove empty shapes, records without a location, ghost features, find missing geometry]
    known_as:
      arcgis: [Repair Geometry with Delete Features with Null Geometry]
      postgis: [ST_IsEmpty, geom IS NULL]
      geopandas: [is_empty, dropna geometry]
      r: [st_is_empty]
    requests:
      - Delete the records that have no geometry.
      - Removing null or empty geometries from a shapefile
      - Which addresses failed to get a location?
      - Rows appear in the attribute table but not on the map
      - NoneType geometry breaks my script
      - Processing fails on features with empty shapes; drop them first
    facets:
      inputs: [{accepts: [point, line, polygon]}]
      produces: [as_input, table]
      cardinality: [fewer, same_as_input]
      changes: [neither]
      family: [quality, selection]
    parameters:
      REMOVE_EMPTY: {note: Also drop shapes that exist but hold no coordinates.}
      NULL_OUTPUT: {note: The rows that were taken out.}
    rules: {measures: nothing, geometry: as_given, crs: ignored, main_output: OUTPUT}
    example:
      arguments: {INPUT: extra/unlocated-points.geojson, OUTPUT: located.gpkg}

  - id: native:forcerhr
    title: Wind polygon rings clockwise
    summary: Orders the vertices of every outer ring clockwise and of every hole anticlockwise, without moving any.
    distinguishes: Sets the winding order of polygons; reversing direction is for lines.
    usage: specialist
    use_when:
      - A renderer such as D3 fills the whole globe in place of the polygon, or edge symbols point inwards on some shapes.
      - Boundary corners must be numbered clockwise.
    verbs: [winding order, ring orientation, right-hand rule, rewind, make clockwise]
    known_as:
      postgis: [ST_ForceRHR, ST_ForcePolygonCW]
      shapely: [orient]
      other: [turf.rewind, Force right-hand-rule]
    requests:
      - Make all the polygons run clockwise.
      - Fixing polygon winding order or ring orientation
      - The boundary ticks face outwards on some plots and inwards on others.
    pitfalls:
      - The GeoJSON standard and SQL Server geography want the opposite, anticlockwise outer rings, under the same name.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry, neither]
      family: [geometry, quality]
    rules: {measures: nothing, geometry: as_given, crs: ignored}
    example:
      arguments: {INPUT: zones.geojson, OUTPUT: clockwise.gpkg}

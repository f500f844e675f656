version: 1
entries:
  - id: native:simplifygeometries
    title: Simplify lines and polygons by dropping vertices
    summary: Thins out the vertices of each line or polygon while staying within a tolerance of the original, for lighter files and cleaner small-scale maps.
    distinguishes: Removes vertices feature by feature, so neighbours may part; simplifying a coverage keeps shared borders, and smoothing adds vertices.
    usage: everyday
    use_when:
      - Making boundaries light enough for a web map, a dashboard or an upload limit.
      - Generalising coastlines, rivers or contours for a smaller scale.
      - Thinning a GPS track, or taking the pixel steps out of shapes traced from a raster.
    verbs: [simplify, generalise, reduce vertices, fewer nodes, shrink file size, thin a track, weed points, less detail, Douglas-Peucker, Visvalingam]
    known_as:
      arcgis: [Simplify Line, Simplify Polygon, Generalize]
      postgis: [ST_Simplify, ST_SimplifyPreserveTopology, ST_SimplifyVW]
      geopandas: [simplify]
      r: [st_simplify, gSimplify, simplifyGeom]
      gdal: [ogr2ogr -simplify]
      other: [turf.simplify, Ramer-Douglas-Peucker, FME Generalizer]
    requests:
      - The coastline is far too detailed for a national map; generalise it.
      - Reducing the number of vertices in a polygon
      - Make this boundary file small enough for the website.
      - GeoJSON too large and slow to load in Leaflet
      - Thin the GPS track but keep its shape to within 5 m.
      - Douglas-Peucker on a line shapefile with a tolerance in metres
      - The portal rejects my area of interest for having too many points.
      - Removing redundant collinear nodes from lines
      - Straighten the stair-step edges of the vectorised outlines.
      - Decreasing KML size by lowering geometry detail
      - Polygon exceeds the vertex limit of Earth Engine or an API
      - Lighter version of a complex shape that stays within a tolerance
      - Over-digitised lines have a node every few centimetres; weed them out
      - Compress a recorded trajectory to fewer points without losing its turns
    pitfalls:
      - Adjoining polygons are thinned separately, which opens gaps and overlaps along their borders.
      - Lengths get shorter and areas shift, so measure on the original.
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, cartography]
    parameters:
      METHOD: {note: Douglas-Peucker limits how far the line moves; Visvalingam drops the least significant bends and looks more natural.}
      TOLERANCE: {note: Size of the detail that may be lost., required: true}
    rules: {measures: arguments, drift: true, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: river.geojson, TOLERANCE: 5 m, OUTPUT: simpler.gpkg}

  - id: native:smoothgeometry
    title: Round off the corners of lines and polygons
    summary: Cuts each corner repeatedly so that angular lines and outlines become flowing curves with more vertices.
    distinguishes: Makes shapes rounder and heavier; simplifying makes them lighter and more angular, and densifying keeps their course.
    usage: everyday
    use_when:
      - Making contours or isolines from a coarse grid fit to print.
      - Softening the blocky outlines of flood extents or land cover traced from pixels.
      - Giving hand-digitised streams and trails a natural look.
    verbs: [smooth, round corners, soften, remove jagged edges, make curvy, less angular, de-pixelate outlines, Chaikin, spline-like]
    known_as:
      arcgis: [Smooth Line, Smooth Polygon, PAEK]
      postgis: [ST_ChaikinSmoothing]
      r: [smoothr smooth]
      python: [shapelysmooth]
      other: [turf.polygonSmooth, turf.bezierSpline]
    requests:
      - Make the jagged contour lines look smooth.
      - Smoothing pixelated polygon edges after raster to vector conversion
      - The river looks like a zigzag; give it natural bends.
      - Rounding the sharp corners of a polygon
      - Soften the blocky flood outline for the public map.
      - Turning an angular polyline into a curve
      - Tidy the hand-drawn zone boundaries so that they flow.
      - Chaikin smoothing of a line shapefile
      - Take the kinks out of the trail for the brochure.
      - Getting rid of the staircase effect on polygon boundaries
      - Fit a flowing curve through the vertices of a route
      - Contours from a coarse DEM look angular and need rounding
      - Blocky outlines traced from pixels should look hand-drawn and organic
    pitfalls:
      - The result no longer passes through the original vertices; small polygons shrink and neighbours can part.
      - Each pass about doubles the vertices; on pixel steps, simplify first or the steps merely become ripples.
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, cartography]
    parameters:
      ITERATIONS: {note: "Passes of corner cutting, 1 to 10; three is usually enough.", dimension: count}
      OFFSET: {note: "Share of each edge cut away at a corner, up to 0.5; not a distance.", dimension: ratio}
      MAX_ANGLE: {note: Corners that turn by more degrees than this stay sharp; 180 rounds them all., dimension: angle}
    rules: {measures: nearness, drift: true, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: contours.geojson, ITERATIONS: 3, OUTPUT: smooth.gpkg}

  - id: native:densifygeometriesgivenaninterval
    title: Add vertices so that no edge exceeds a length
    summary: Inserts evenly spread vertices into the long edges of lines and polygons, leaving their course unchanged.
    distinguishes: The result is still lines or polygons, with more vertices; points along lines makes a point layer.
    usage: occasional
    use_when:
      - Preparing a route for draping on terrain, so that it follows the ground between bends.
      - Letting long straight edges or graticule lines bend properly when reprojected.
    verbs: [densify, add vertices, insert nodes every few metres, maximum segment length, more points on a line]
    known_as:
      arcgis: [Densify]
      postgis: [ST_Segmentize]
      geopandas: [segmentize]
      r: [st_segmentize, terra densify]
      gdal: [ogr2ogr -segmentize]
      other: [Densify by interval]
    requests:
      - Add a vertex at least every 10 m along the pipeline.
      - Adding nodes to a polyline at a regular distance
      - The box has only four corners and distorts when reprojected; give it more.
      - Increasing the number of vertices of a polygon without changing its shape
      - Densify the route before taking heights from the DEM.
      - Long straight edges need intermediate nodes so they curve when projected
      - Insert extra vertices in a line while keeping it a line
    pitfalls:
      - Each edge is divided evenly, so the spacing is at most the interval and rarely equal to it.
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry]
    parameters:
      INTERVAL: {note: Longest edge that may remain., required: true, sizes: vertex_interval}
    rules: {measures: arguments, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: roads.geojson, INTERVAL: 20 m, OUTPUT: dense.gpkg}

  - id: native:densifygeometries
    title: Add a fixed number of vertices to every edge
    summary: Divides each edge of a line or polygon into equal parts by inserting the same number of vertices, however long it is.
    distinguishes: Takes a count per edge, where the interval form takes a distance.
    usage: specialist
    use_when:
      - Every side of a plot needs a node at its middle or its thirds.
    verbs: [densify by count, add midpoints, divide each edge equally]
    known_as:
      other: [Densify by count]
    requests:
      - Put a vertex at the middle of every side.
      - Inserting n extra nodes between each pair of vertices
      - Give each edge nine more points.
    folded_into: native:densifygeometriesgivenaninterval
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry]
    parameters:
      VERTICES: {note: "New vertices for each edge, not for each feature.", dimension: count, sizes: vertices_between}
    rules: {measures: nothing}
    example:
      arguments: {INPUT: parcels.geojson, VERTICES: 3, OUTPUT: dense.gpkg}

  - id: native:orthogonalize
    title: Square up nearly right-angled corners
    summary: Nudges the vertices of polygons or lines until corners that were almost square, or almost straight, are exactly so.
    distinguishes: Regularises angles and keeps every vertex; an oriented box replaces the whole shape with a rectangle.
    usage: occasional
    use_when:
      - Tidying building footprints traced by hand or extracted from imagery or lidar.
      - Squaring rooms and plots digitised from a scanned plan.
    verbs: [orthogonalise, square corners, regularise footprints, make right angles, straighten walls]
    known_as:
      arcgis: [Regularize Building Footprint]
      other: [JOSM Orthogonalize Shape, Orthogonalize]
    requests:
      - Square up the wonky building outlines.
      - Making polygon corners exactly 90 degrees
      - The footprints from the segmentation model need proper right angles.
      - Regularizing building polygons
      - Straighten the walls I traced from the aerial photo.
      - Make jagged machine-detected building shapes rectilinear with square corners
    pitfalls:
      - Noisy outlines need simplifying first, and shared walls may come apart.
    facets:
      inputs: [{accepts: [polygon, line]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, quality]
    parameters:
      ANGLE_TOLERANCE: {note: Corners further than this many degrees from square or straight are left alone., dimension: angle}
      MAX_ITERATIONS: {note: Limit on the rounds of adjustment., dimension: count}
    rules: {measures: planar, drift: true, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: zones.geojson, OUTPUT: squared.gpkg}

  - id: native:extendlines
    title: Lengthen lines at their ends
    summary: Carries each line straight on past its start, its end or both by a given distance.
    distinguishes: Adds a fixed length whatever lies ahead; snapping moves ends onto nearby features.
    usage: occasional
    use_when:
      - Making lines overshoot so that they really cut a polygon or cross a road.
      - Prolonging cross-sections over the floodplain, or a runway centreline.
    verbs: [extend, lengthen, prolong, extrapolate a line, stretch the ends, overshoot]
    known_as:
      arcgis: [Extend Line]
      postgis: [ST_LineExtend]
      other: [AutoCAD LENGTHEN, FME LineExtender]
    requests:
      - Make every cross-section 25 m longer at both ends.
      - Extending a line by a given distance in the same direction
      - The cut lines stop just short of the boundary; push them past it.
      - Extrapolating a linestring beyond its endpoint
      - Carry the runway centreline on for 3 km.
      - Prolong each segment along its own bearing by ten metres
    pitfalls:
      - The direction comes from the last segment alone, so a small hook at the end sends it astray.
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry]
    parameters:
      START_DISTANCE: {note: Length added before the first vertex.}
      END_DISTANCE: {note: Length added after the last vertex.}
    rules: {measures: arguments, each_feature: true}
    example:
      arguments: {INPUT: roads.geojson, START_DISTANCE: 10 m, END_DISTANCE: 10 m, OUTPUT: longer.gpkg}

  - id: native:reverselinedirection
    title: Reverse the direction of lines
    summary: Turns each line end for end, so that its start becomes its finish while its course stays the same.
    distinguishes: Flips vertex order along lines; swapping X and Y exchanges the axes, and the right-hand rule is for polygon rings.
    usage: occasional
    use_when:
      - Streams or sewers were drawn against the flow.
      - Chainage, arrows or a one-way street run from the wrong end.
    verbs: [reverse, flip line direction, swap start and end, invert vertex order, run the other way]
    known_as:
      arcgis: [Flip Line]
      postgis: [ST_Reverse]
      shapely: [reverse]
      r: [st_reverse]
    requests:
      - The rivers point upstream; turn them round.
      - Flipping the direction of polylines
      - Make the chainage start from the other end of the road.
      - Reversing a GPX route
      - The flow arrows on these pipes face backwards.
      - Swap start and end nodes so lines run the opposite way
      - Some streams were digitised against the flow; invert their vertex order
    pitfalls:
      - Every line is turned, so extract the wrong ones first; from/to and left/right columns are not exchanged.
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry]
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: river.geojson, OUTPUT: reversed.gpkg}

  - id: native:translategeometry
    title: Move features by an X and Y offset
    summary: Slides every feature the same distance east and north, and optionally raises or lowers its heights.
    distinguishes: A plain shift; the affine transform also scales and rotates, and offsetting follows a line's own sides.
    usage: occasional
    use_when:
      - A survey or GPS dataset sits a constant distance from where it should be.
      - Applying a fixed height correction to 3D features, or moving islands into an inset.
    verbs: [move, shift, translate, nudge, offset coordinates, slide a layer, add a constant to Z]
    known_as:
      arcgis: [Move, Shift features]
      postgis: [ST_Translate]
      geopandas: [translate]
      r: [terra shift, elide]
      other: [turf.transformTranslate, FME Offsetter]
    requests:
      - Move everything 12 m east and 3 m south.
      - Shifting all features of a shapefile by a fixed dx and dy
      - The plots are consistently off from the aerial photo; nudge them over.
      - Adding a constant offset to the Z of all vertices
      - Correct the survey for a wrong base station position.
      - Whole layer sits a few metres off; slide it without distortion
      - Displace each feature by the offsets stored in two columns
    pitfalls:
      - A steady offset often means a wrong datum, which is better cured by assigning the right coordinate system.
    facets:
      inputs: [{accepts: [point, line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry]
    parameters:
      DELTA_X: {note: Shift to the east; negative for west.}
      DELTA_Y: {note: Shift to the north; negative for south.}
      DELTA_Z: {note: "Amount added to heights, in their own unit.", dimension: height}
      DELTA_M: {note: Amount added to measures., dimension: other}
    rules: {measures: arguments, geometry: untouched, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: parcels.geojson, DELTA_X: 12 m, DELTA_Y: -3 m, OUTPUT: moved.gpkg}

  - id: native:rotatefeatures
    title: Rotate features by an angle
    summary: Turns each feature clockwise about its own centre, or turns them all together about one pivot.
    distinguishes: Turns shapes about a centre or a chosen point; the affine transform turns about the coordinate origin.
    usage: occasional
    use_when:
      - Lining a sampling grid or trial plots up with crop rows or a field edge.
      - Swinging a site plan from its local north to grid north.
    verbs: [rotate, turn, spin, pivot about a point, tilt a grid, reorient]
    known_as:
      arcgis: [Rotate]
      postgis: [ST_Rotate]
      shapely: [affinity.rotate]
      r: [terra spin]
      other: [turf.transformRotate]
    requests:
      - Turn the grid 30 degrees so that it follows the rows.
      - Rotating all polygons around their own centroids
      - Swing the whole site plan about the survey station.
      - Rotate a vector layer around a given point
      - Angle each solar table 10 degrees to the west.
      - Spin each rectangle by the angle stored in an attribute
      - Tilt a fishnet so it lines up with the field boundary
    pitfalls:
      - Without ANCHOR each feature spins in place, which breaks up a grid and does nothing to points.
    facets:
      inputs: [{accepts: [polygon, line, point]}, {accepts: [point], optional: true}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry]
    parameters:
      ANGLE: {note: Degrees; negative turns anticlockwise., required: true, dimension: angle}
      ANCHOR: {note: The pivot shared by all features.}
    rules: {measures: planar, each_feature: {unless: [ANCHOR]}, by_vertex: true}
    example:
      arguments: {INPUT: parcels.geojson, ANGLE: 30, ANCHOR: "500300,5000300", OUTPUT: turned.gpkg}

  - id: native:affinetransform
    title: Scale, rotate and shift coordinates
    summary: Applies one scaling, then one rotation, then one shift to all the coordinates of a layer, heights and measures included.
    distinguishes: Plain arithmetic on coordinates with known factors; it fits no control points and is not a change of projection.
    usage: occasional
    use_when:
      - Bringing a CAD drawing in millimetres, or a mine or site grid, onto map coordinates.
      - Converting heights from feet to metres, or mirroring pixel coordinates.
    verbs: [affine, scale, resize, mirror, local grid to world, multiply coordinates, Helmert with known parameters]
    known_as:
      arcgis: [Transform Features, Scale]
      postgis: [ST_Affine, ST_Scale, ST_TransScale]
      geopandas: [affine_transform, scale]
      other: [FME Affiner, Affine transform]
    requests:
      - The drawing is in millimetres on a local origin; scale it and move it into place.
      - Applying a known scale, rotation and translation to a shapefile
      - Convert the mine grid to national coordinates with these parameters.
      - Mirroring a vector layer that is upside down
      - Multiply all Z values by 0.3048.
      - Resize a vector layer by a scale factor in X and Y
      - CAD data is a thousand times too large after import
    pitfalls:
      - Scaling and rotation are about 0,0, so on real map coordinates even a small one throws features far away.
    facets:
      inputs: [{accepts: [point, line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, crs]
    parameters:
      DELTA_X: {note: "Added to X last, in the layer's coordinates.", role: map_units}
      DELTA_Y: {note: "Added to Y last, in the layer's coordinates.", role: map_units}
      DELTA_Z: {note: Added to heights after scaling., dimension: height}
      DELTA_M: {note: Added to measures after scaling., dimension: other}
      SCALE_X: {note: Multiplies X; -1 mirrors left to right., dimension: ratio}
      SCALE_Y: {note: Multiplies Y; -1 mirrors top to bottom., dimension: ratio}
      SCALE_Z: {note: Multiplies heights., dimension: ratio}
      SCALE_M: {note: Multiplies measures., dimension: ratio}
      ROTATION_Z: {note: Degrees anticlockwise about the origin., dimension: angle}
    rules: {measures: nothing, crs: own, geometry: untouched}
    twins_differ:
      - {reason: "Its job is arithmetic on the stored coordinates."}
    example:
      arguments: {INPUT: soundings.gpkg, DELTA_X: 10 m, DELTA_Y: 5 m, SCALE_Z: 0.3048, OUTPUT: adjusted.gpkg}

  - id: native:swapxy
    title: Swap X and Y coordinates
    summary: Exchanges the two coordinates of every vertex, for data that was written with latitude and longitude the wrong way round.
    distinguishes: Cures reversed axis order only; data in the wrong place for other reasons needs its coordinate system assigned.
    usage: occasional
    use_when:
      - Imported points land in the ocean or Antarctica, mirrored along a diagonal.
      - A GML or WFS download, or a surveyor's file, lists northing before easting.
    verbs: [swap axes, flip coordinates, lat long reversed, axis order, exchange easting and northing]
    known_as:
      postgis: [ST_FlipCoordinates, ST_SwapOrdinates]
      gdal: [SwapXY]
      other: [turf.flip, FME CoordinateSwapper]
    requests:
      - Latitude and longitude are the wrong way round; fix them.
      - GeoJSON coordinates in lat,lon order instead of lon,lat
      - My European sites show up off Somalia.
      - Layer appears mirrored and rotated 90 degrees after a GML import
      - Exchange the eastings and northings of the survey.
      - Points plot in Antarctica or the ocean because axis order is reversed
      - Flip the coordinate order of every vertex in a WFS download
    facets:
      inputs: [{accepts: [point, line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, crs, quality]
    rules: {measures: nothing, crs: own, geometry: untouched}
    twins_differ:
      - {reason: "Its job is to exchange the stored coordinates."}
    example:
      arguments: {INPUT: towns.geojson, OUTPUT: swapped.gpkg}

  - id: native:antimeridiansplit
    title: Break lines at the 180th meridian
    summary: Cuts lines where their shortest path crosses the date line, so that they no longer streak across a world map.
    distinguishes: For lines that cross 180 degrees only; it does not handle polygons or bend routes into great circles.
    usage: specialist
    use_when:
      - Flight paths, ship tracks or migrations over the Pacific are drawn the long way round.
    verbs: [split at the date line, antimeridian, wrap at 180 degrees, Pacific crossing]
    known_as:
      gdal: [ogr2ogr -wrapdateline]
      r: [st_wrap_dateline]
      python: [antimeridian]
    requests:
      - My Pacific routes shoot right across the map; break them at the date line.
      - Lines crossing the 180 meridian draw the wrong way round the world
      - Split the ship tracks at the antimeridian for GeoJSON.
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, crs]
    rules: {measures: ellipsoid, crs: own}
    twins_differ:
      - {forms: [across_180], reason: "Its job is to cut at 180°."}
    example:
      arguments: {INPUT: extra/pacific-route.geojson, OUTPUT: split.gpkg}

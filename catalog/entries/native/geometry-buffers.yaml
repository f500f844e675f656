version: 1
entries:
  - id: native:buffer
    title: Buffer features by a distance
    summary: Turns points, lines or polygons into polygons covering all the ground within a given distance of them. A negative distance shrinks polygons inwards, and overlapping zones can be fused.
    distinguishes: Draws one straight-line zone all round each feature; to pick the features that lie nearby use extract within distance, and for travel along roads a service area.
    usage: everyday
    use_when:
      - Marking a protection strip along watercourses, a no-spray margin or a root protection area round trees.
      - Drawing a notification radius round a planning site, or an exclusion zone round an outbreak, a turbine or a blast.
      - Giving centrelines of roads, pipelines and cables their width as a corridor, easement or right of way.
      - Insetting plots by a building setback, or trimming the headland and edge effect off fields and forest stands.
    verbs: [buffer, draw a radius around, circle around points, zone within a distance, grow outwards, expand, shrink inwards, inset, setback, corridor, widen, dilate, erode, negative buffer, variable width buffer, offset polygon, inflate, deflate, geofence, exclusion zone, thicken lines]
    known_as:
      arcgis: [Buffer, Pairwise Buffer, Graphic Buffer, Create Buffers, Buffer_analysis]
      postgis: [ST_Buffer, ST_Buffer on geography]
      geopandas: [GeoSeries.buffer]
      shapely: [buffer]
      r: [st_buffer, gBuffer, terra buffer]
      gdal: [OGR Geometry.Buffer]
      earthengine: [Geometry.buffer]
      other: [turf.buffer, FME Bufferer, Fixed distance buffer, SAGA Shapes Buffer, turf.circle, JTS BufferOp]
    requests:
      - Draw a 500 m zone around every school.
      - Creating circles with a radius in kilometres or miles from lat/long points
      - We need a 30 m riparian strip on both banks of the streams, as one merged area.
      - Shrinking a polygon by a fixed distance with an inside buffer
      - Turn the pipeline centreline into a 20 m wide easement with square-cut ends.
      - Buffer in metres on a WGS84 shapefile comes out huge or oval
      - Show the land within two kilometres of the infected farms.
      - Different buffer size for each feature based on an attribute field
      - Pull each plot boundary in by 5 m to leave the buildable envelope.
      - Enlarging polygons outward while keeping sharp corners
      - Make crown circles for the trees from their recorded spread.
      - Converting road lines to polygons of a given width
      - Dissolving overlapping buffers but keeping separate groups apart
      - Make a polygon of exactly five nautical miles around a coordinate
      - Create a band just inside the border of each polygon
      - Give zero-width lines some thickness so they become polygons
      - Remove narrow necks and spurs by shrinking polygons then growing them back
      - Close the narrow gaps between nearby buildings by expanding and contracting
      - Draw location uncertainty circles using each record's accuracy column
      - Flat end caps instead of rounded ones on a line's corridor
      - Extend a country's outline twelve miles out to sea
      - Radius is treated as degrees when I meant metres
      - Exclusion zone of 100 feet around wetlands as a new polygon layer
      - Circle whose area is proportional to a value in the table
      - Offset a polygon's outline evenly on all sides by two metres
      - Core habitat left after taking a 50 m edge off each patch
      - Geofence polygon around a GPS route with a fixed tolerance
      - Stream protection width depends on the stream class in a column
    pitfalls:
      - Undissolved zones overlap, so adding up their areas or contents counts shared ground twice.
      - With 5 segments a circle is a 20-sided figure about 1.6% short in area; raise SEGMENTS when the edge matters.
      - A negative distance leaves nothing of points, lines, or polygons narrower than twice that distance.
    facets:
      inputs: [{accepts: [point, line, polygon, table]}]
      produces: [polygon]
      cardinality: [same_as_input, fewer, one]
      changes: [geometry]
      family: [proximity, geometry]
    parameters:
      DISTANCE: {note: "How far the zone reaches from the feature: a radius, or half a corridor's width. Negative shrinks polygons.", required: true}
      SEGMENTS: {note: Straight pieces drawn for each 90 degrees of arc., dimension: count, sizes: vertices_each}
      END_CAP_STYLE: {note: "At the ends of lines, Flat stops dead and Square runs on by the distance. Square also turns points into squares."}
      JOIN_STYLE: {note: How corners are drawn; Miter keeps them pointed.}
      MITER_LIMIT: {note: "How far a pointed corner may stick out, in multiples of the distance, before it is cut off.", dimension: ratio}
      DISSOLVE: {note: "Fuse all zones into one feature, which keeps only the first row's values."}
      SEPARATE_DISJOINT: {note: "When dissolving, give each unconnected patch its own row."}
    rules: {measures: arguments, each_feature: {unless: [DISSOLVE]}, groups: {when: DISSOLVE}, valid_shapes: true, piecewise: true, parts_apart: SEPARATE_DISJOINT}
    example:
      arguments: {INPUT: wells.geojson, DISTANCE: 50 m, OUTPUT: well_zones.gpkg}

  - id: qgis:variabledistancebuffer
    title: Buffer by a distance held in a column (retired)
    summary: Surrounds each feature with a zone whose size is read from one of its own columns.
    distinguishes: The retired form of a per-feature buffer; the ordinary buffer now does this.
    usage: specialist
    use_when:
      - Each mast, tree or stream class carries its own radius in the table.
    verbs: [variable buffer, radius from a column, buffer by attribute]
    known_as:
      other: [Variable distance buffer]
    requests:
      - Buffer each transmitter by the range stored in its record.
      - Circles sized by a radius field
      - Give every stream the strip width listed for its order.
    folded_into: native:buffer
    withheld: {reason: QGIS has deprecated it., use_instead: ["native:buffer", "native:geometrybyexpression"]}
    facets:
      inputs: [{accepts: [point, line, polygon]}]
      produces: [polygon]
      cardinality: [same_as_input, fewer, one]
      changes: [geometry]
      family: [proximity, geometry]

  - id: native:multiringconstantbuffer
    title: Concentric distance rings around features
    summary: Draws a series of equally wide, non-overlapping bands outwards from each feature, one polygon per band, labelled with its ring number and outer distance.
    distinguishes: Gives several doughnut bands at equal steps, where the plain buffer gives one solid zone.
    usage: everyday
    use_when:
      - Banding customers or residents at 1, 2 and 3 km from a shop or clinic.
      - Studying how noise, pollution or house prices fall off with distance from a road or plant.
      - Drawing range rings for evacuation planning or a search from a last known position.
    verbs: [concentric circles, distance bands, range rings, multiple ring buffer, doughnut, donut buffer, annulus, bullseye, buffers at several distances]
    known_as:
      arcgis: [Multiple Ring Buffer, Distance and Direction range rings]
      postgis: [ST_Buffer with generate_series and ST_Difference]
      other: [Multi-ring buffer (constant distance), Multi Distance Buffer plugin, MapInfo Concentric Ring Buffers]
    requests:
      - Draw rings every kilometre out to 5 km around each store.
      - Creating multiple buffers at equal intervals that do not overlap
      - I need 100, 200 and 300 m bands along the motorway for an exposure study.
      - Concentric circles around a point
      - Mark the evacuation zones in ten-mile steps from the reactor.
      - Donut buffers with the inner zone removed
      - Band the land by distance from the forest edge in 50 m steps.
      - Distance-decay zones around a city centre shapefile
      - Give me range rings from the radar site.
      - Nested inward rings inside a polygon
      - Several nested zones around each point with the distance stored as attribute
      - Successive strips inland from the coast, each 500 m wide
      - Graduated bands around a polygon for a fading edge effect
    pitfalls:
      - Steps are all the same width; for uneven ones, buffer at each distance and subtract.
      - Rings of different features are not fused and can overlap one another.
    facets:
      inputs: [{accepts: [point, line, polygon, table]}]
      produces: [polygon]
      cardinality: [more, same_as_input]
      changes: [both, geometry]
      family: [proximity, geometry]
    parameters:
      RINGS: {note: How many bands to draw for each feature., required: true, dimension: count, sizes: rows_each}
      DISTANCE: {note: Width of one band; negative goes inwards from a polygon's edge., required: true}
    rules: {measures: planar, each_feature: true}
    example:
      arguments: {INPUT: depots.geojson, RINGS: 3, DISTANCE: 25 m, OUTPUT: rings.gpkg}

  - id: native:singlesidedbuffer
    title: Buffer one side of a line
    summary: Makes a strip polygon of a given width along only the left or only the right of each line.
    distinguishes: Gives an area on one side; offsetting gives a parallel line, and the plain buffer covers both sides.
    usage: occasional
    use_when:
      - Marking the landward strip behind a shoreline or flood bank.
      - Treating each verge, pavement or river bank separately, or with unequal widths.
    verbs: [one-sided buffer, left side only, right side only, strip along one bank, asymmetric buffer, half buffer]
    known_as:
      arcgis: [Buffer with side type LEFT or RIGHT]
      postgis: [ST_Buffer side=left]
      shapely: [buffer single_sided=True]
      r: [st_buffer singleSide]
      other: [Single sided buffer]
    requests:
      - Make a 100 m strip on the inland side of the coastline only.
      - Buffering only one side of a polyline
      - We need a 3 m verge polygon to the right of each carriageway edge.
      - Different buffer widths left and right of a road
      - Separate the north bank's margin from the south bank's.
      - Strip on just the left-hand side of a line's direction
      - Make polygons for each side of a street to tell left from right
    pitfalls:
      - Left and right follow the direction each line was drawn in, so mixed directions put strips on mixed sides.
    facets:
      inputs: [{accepts: [line]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [proximity, geometry]
    parameters:
      DISTANCE: {note: Width of the strip., required: true}
      SIDE: {note: As seen when travelling from the line's start to its end.}
      SEGMENTS: {note: Straight pieces drawn for each 90 degrees of a rounded bend., dimension: count}
      MITER_LIMIT: {note: "Furthest a pointed corner may reach, in multiples of the width.", dimension: ratio}
    rules: {measures: arguments, each_feature: true}
    example:
      arguments: {INPUT: river.geojson, DISTANCE: 20 m, SIDE: Left, OUTPUT: left_bank.gpkg}

  - id: native:offsetline
    title: Shift lines sideways to make parallels
    summary: Replaces each line with one that runs alongside it at a constant distance to the left or right, following its bends.
    distinguishes: Gives one parallel line each; an array of offset lines gives many, translating moves in a fixed direction, and a one-sided buffer gives an area.
    usage: occasional
    use_when:
      - Deriving kerbs, lanes or pavements from a road centreline.
      - Placing a duct, fence or building line a set distance from a surveyed one.
    verbs: [offset, parallel line, copy parallel, shift sideways, lateral displacement, run alongside]
    known_as:
      arcgis: [Copy Parallel]
      postgis: [ST_OffsetCurve]
      shapely: [offset_curve, parallel_offset]
      other: [turf.lineOffset, AutoCAD OFFSET, Offset lines]
    requests:
      - Draw the kerb line 3.5 m to the left of the centreline.
      - Creating a parallel line at a given distance from an existing polyline
      - The cable runs two metres off the track; derive its route.
      - Separating overlapping bus routes so that they lie side by side
      - Generate sidewalk lines from street centerlines
      - Copy a line sideways by a set distance keeping its shape
      - Make road edges from centrelines using half the width attribute
    pitfalls:
      - Bends tighter than the offset are cut short, and the line may come out in pieces.
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, proximity]
    parameters:
      DISTANCE: {note: "Gap to the new line: above zero for the left of the direction of travel, below for the right.", required: true}
      SEGMENTS: {note: Straight pieces drawn for each 90 degrees of a rounded bend., dimension: count}
      MITER_LIMIT: {note: "Furthest a pointed corner may reach, in multiples of the offset.", dimension: ratio}
    rules: {measures: arguments, each_feature: true}
    example:
      arguments: {INPUT: roads.geojson, DISTANCE: 4 m, OUTPUT: kerbs.gpkg}

  - id: native:taperedbuffer
    title: Buffer that widens along a line
    summary: Wraps each line in a polygon whose width changes steadily from one value at its start to another at its end.
    distinguishes: Width runs evenly between two end values; for a width given at every vertex, buffer by M value.
    usage: occasional
    use_when:
      - Drawing rivers that thicken from source to mouth, or flow arrows that thin out.
      - Sketching a plume, approach funnel or cone of uncertainty along a track.
    verbs: [taper, widen gradually, narrow towards the end, cone along a path, funnel, flare]
    known_as:
      other: [Tapered buffers, tapered_buffer, JTS VariableBuffer]
    requests:
      - Make the river 2 m wide at its source and 30 m at the mouth.
      - Buffer with increasing width from start to end of a line
      - Draw a widening cone along the storm's forecast track.
      - Tapered flow lines as polygons
      - Show the spill corridor spreading out as it goes downhill.
      - Line to polygon whose width changes gradually from one end to the other
    pitfalls:
      - Each feature tapers afresh, so join a river's reaches into one line first.
    facets:
      inputs: [{accepts: [line]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [proximity, geometry, cartography]
    parameters:
      START_WIDTH: {note: "Full width, edge to edge, at the first vertex.", role: length}
      END_WIDTH: {note: Full width at the last vertex., role: length, required: true}
      SEGMENTS: {note: Straight pieces drawn for each 90 degrees of arc., dimension: count, sizes: vertices_each}
    rules: {measures: arguments, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: river.geojson, START_WIDTH: 4 m, END_WIDTH: 30 m, OUTPUT: tapered.gpkg}

  - id: native:bufferbym
    title: Buffer a line by the width stored at each vertex
    summary: Makes a polygon that swells and narrows along each line, reading the full width at every vertex from its M coordinate.
    distinguishes: Width varies vertex by vertex from M; a tapered buffer needs only two end widths and no M.
    usage: specialist
    use_when:
      - Rebuilding a channel or a sonar swath from a centreline with widths measured along it.
    verbs: [variable width buffer, width per vertex, swath, swell and narrow]
    known_as:
      other: [Variable width buffer (by M value), buffer_by_m]
    requests:
      - Build the river polygon from a centreline whose M values hold the channel width.
      - Buffer whose width changes at each node of a line
      - Draw the survey swath from the widths recorded along the track.
    pitfalls:
      - M is read as a diameter in metres, whatever the layer's units.
    facets:
      inputs: [{accepts: [line]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [proximity, geometry]
    parameters:
      SEGMENTS: {note: Straight pieces drawn for each 90 degrees of arc., dimension: count, sizes: vertices_each}
    rules: {measures: planar, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: tracks.gpkg, OUTPUT: swath.gpkg}

  - id: native:wedgebuffers
    title: Pie-slice sectors from points
    summary: Draws a sector polygon at each point from a compass direction, an opening angle and a radius, optionally hollow near the point.
    distinguishes: Covers only a range of directions from the point, and ignores terrain; a viewshed works out what can really be seen.
    usage: occasional
    use_when:
      - Mapping the sectors of mobile phone antennas from azimuth and beamwidth.
      - Showing a camera's field of view, a sector light's arc or the area downwind of a source.
    verbs: [wedge, sector, pie slice, fan, view cone, directional buffer, semicircle]
    known_as:
      arcgis: [Generate Range Fans, Generate Sector Lines]
      other: [turf.sector, Create wedge buffers, wedge_buffer, Shape Tools pie wedge]
    requests:
      - Draw 120 degree sectors for each cell tower from its azimuth.
      - Creating a cone-shaped buffer in one direction from a point
      - Show what each CCTV camera points at, 60 degrees wide and 40 m deep.
      - Half-circle buffer facing a bearing
      - Mark the fan downwind of the chimney.
      - Field of view polygon from a camera's position, heading and opening angle
      - Circular sector between two bearings with inner and outer radius
    facets:
      inputs: [{accepts: [point]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [proximity, geometry]
    parameters:
      AZIMUTH: {note: "Direction of the sector's centre line, in degrees clockwise from grid north.", dimension: angle}
      WIDTH: {note: Whole opening angle in degrees., dimension: angle}
      OUTER_RADIUS: {note: How far the sector reaches., role: length, required: true}
      INNER_RADIUS: {note: Where the sector begins; zero starts it at the point., role: length}
    rules: {measures: arguments, each_feature: true}
    example:
      arguments: {INPUT: depots.geojson, AZIMUTH: 45, WIDTH: 120, OUTER_RADIUS: 60 m, OUTPUT: sectors.gpkg}

  - id: native:rectanglesovalsdiamonds
    title: Squares, rectangles or ellipses around points
    summary: Centres a rectangle, diamond or ellipse of a chosen width, height and rotation on each point.
    distinguishes: Makes boxes and ellipses of stated size from points; a buffer makes circles, and bounding boxes fit existing shapes.
    usage: occasional
    use_when:
      - Turning plot centres into quadrats, or sample points into pixel-sized squares and image chips.
      - Laying out trial trenches, turbine spacing ellipses or photo footprints at known positions.
    verbs: [square buffer, rectangular buffer, box around a point, ellipse, oval, quadrat from its centre, diamond]
    known_as:
      arcgis: [Table To Ellipse, Graphic Buffer]
      postgis: [ST_Expand]
      other: [turf.ellipse, "Rectangles, ovals, diamonds"]
    requests:
      - Make a 20 by 20 m plot around each sample point.
      - Creating square buffers around points
      - Draw a rotated ellipse at each turbine, five by three rotor diameters.
      - Rectangle polygon from centre point, width, height and angle
      - We need a 30 by 2 m trench outline on every marked position.
      - Grid cell polygons from their centre points
      - Box of fixed size centred on each coordinate for cutting image chips
      - Buffer points as squares rather than circles, with a given side
      - Error ellipses from semi-major axis, semi-minor axis and orientation columns
      - Draw a one hectare square with each point at its centre
    pitfalls:
      - Multipoints are refused; split them into single points first.
    facets:
      inputs: [{accepts: [point]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, proximity]
    parameters:
      WIDTH: {note: Whole east-west size before turning., required: true}
      HEIGHT: {note: Whole north-south size before turning., required: true}
      ROTATION: {note: Degrees clockwise., dimension: angle}
      SEGMENTS: {note: Vertices round an oval; unused by the other shapes., dimension: count, sizes: vertices_each}
    rules: {measures: arguments, each_feature: true}
    example:
      arguments: {INPUT: wells.geojson, SHAPE: Rectangle, WIDTH: 20 m, HEIGHT: 10 m, OUTPUT: plots.gpkg}

  - id: qgis:rectanglesovalsdiamondsvariable
    title: Boxes or ellipses sized from columns (retired)
    summary: Puts a rectangle, diamond or ellipse on each point, with its size and angle read from that point's columns.
    distinguishes: The retired per-feature form of drawing rectangles and ellipses around points.
    usage: specialist
    use_when:
      - Every point records its own length, breadth and orientation.
    verbs: [ellipse from attributes, error ellipse, box sized by columns]
    requests:
      - Draw error ellipses from the major axis, minor axis and angle columns.
      - Rectangles with dimensions taken from the attribute table
      - Outline each grave from its recorded length and breadth.
    folded_into: native:rectanglesovalsdiamonds
    withheld: {reason: QGIS has deprecated it., use_instead: ["native:rectanglesovalsdiamonds", "native:geometrybyexpression"]}
    facets:
      inputs: [{accepts: [point]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry]

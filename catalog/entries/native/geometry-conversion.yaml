version: 1
entries:
  - id: native:polygonstolines
    title: Polygon outlines as lines
    summary: Replaces each polygon with the lines of its outer edge and holes, keeping its attributes.
    distinguishes: Goes from areas to their outlines, one row each; extracting vertices gives the corners as points.
    usage: everyday
    use_when:
      - Getting fence, hedge or frontage lines from field and parcel polygons.
      - Deriving a coastline or forest edge to measure distances to, or to buffer on both sides.
      - Supplying borders as linework for CAD, a GPS unit or dashed map styling.
    verbs: [polygons to lines, outline, polygon to polyline, boundary lines, perimeter as a line, extract edges, rings to linestrings, borders only]
    known_as:
      arcgis: [Polygon To Line, Feature To Line]
      postgis: [ST_Boundary, ST_ExteriorRing]
      geopandas: [boundary, exterior]
      r: [st_cast MULTILINESTRING, as.lines]
      other: [turf.polygonToLine, mapshaper -lines, MapInfo Convert to Polylines]
    requests:
      - Turn the paddocks into fence lines.
      - Converting a polygon shapefile to polylines
      - I need the shoreline as a line from the lake polygons.
      - Extracting the boundary of a polygon as a linestring
      - Give me just the edges of the woodland so that I can measure how far nests are from them.
      - MultiPolygon to MultiLineString
      - The drafter wants the lot boundaries as linework.
      - Getting country borders as lines rather than filled areas
      - Make the reserve's perimeter into a track I can follow.
      - Building footprints to wall lines
      - Need polygon edges as linestrings to use as a cutting layer
      - Get the borders between adjacent districts as line features
      - Convert outer and inner rings into separate outlines for CAD
      - Convert areas to their perimeters so distance is measured to the edge
    pitfalls:
      - A border between two polygons comes out twice, once for each, so total length is overstated until the lines are dissolved.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [line]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [conversion, geometry]
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: parcels.geojson, OUTPUT: outlines.gpkg}

  - id: native:boundary
    title: "Topological boundary: rings of polygons, ends of lines"
    summary: Gives the rings of each polygon as lines, or the two ends of each line as a multipoint.
    distinguishes: For polygons it matches polygons to lines; for lines it gives both ends in one row, where specific vertices gives a row each.
    usage: specialist
    use_when:
      - Reproducing a spatial SQL step that takes the boundary of lines and areas alike.
    verbs: [topological boundary, rings, line ends as a multipoint]
    known_as:
      postgis: [ST_Boundary]
      shapely: [boundary]
      r: [st_boundary, gBoundary]
    requests:
      - Give me the topological boundary of each shape.
      - Both ends of every line as one multipoint
      - Get the inner and outer rings of these polygons.
    pitfalls:
      - A closed line has no ends, so its result is empty.
    facets:
      inputs: [{accepts: [polygon, line]}]
      produces: [line, point]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, conversion]
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: zones.geojson, OUTPUT: rings.gpkg}

  - id: native:polygonize
    title: Build polygons from the areas that lines enclose
    summary: Treats a line layer as a web of borders and makes a polygon of every space that it closes off.
    distinguishes: Forms areas from many crossing or meeting lines; lines to polygons closes each line alone, and vectorising a raster is a different job.
    usage: everyday
    use_when:
      - Making city blocks from street centrelines.
      - Building parcels or rooms from loose CAD linework.
      - Getting fields, compartments or map units from digitised fences, rides and geological contacts.
    verbs: [polygonize lines, enclosed areas, faces from linework, build areas from borders, blocks from streets, construct polygons, fill between lines, closed loops to polygons]
    known_as:
      arcgis: [Feature To Polygon, Construct Polygons]
      postgis: [ST_Polygonize, ST_BuildArea]
      shapely: [ops.polygonize]
      r: [st_polygonize]
      other: [turf.polygonize, FME AreaBuilder, MapInfo Enclose, AutoCAD BOUNDARY]
    requests:
      - Make city blocks from the street network.
      - Creating polygons from intersecting lines
      - The cadastre came as separate boundary segments; build the parcels.
      - Converting areas enclosed by polylines into polygons
      - Turn the fence lines into paddocks.
      - DWG linework made of many segments to closed polygons
      - Form rock units from the mapped contacts and faults.
      - Filling the space between roads with polygons
      - Get the rooms from the wall lines of a floor plan.
      - Polygons from a grid of crossing linestrings
      - Make a polygon from several separate lines that together surround an area
      - Build land areas from a coastline stored as many line pieces
      - Create zones bounded by roads, rivers and railway lines
      - Lines form closed cells together although none is closed by itself
    pitfalls:
      - The smallest gap leaves an area unclosed and it is silently missed; snap or extend the lines first.
      - No attribute values come across; join them afterwards from label points.
    facets:
      inputs: [{accepts: [line]}]
      produces: [polygon]
      cardinality: [fewer, more, same_as_input, one]
      changes: [both, geometry]
      family: [conversion, geometry]
    parameters:
      KEEP_FIELDS: {note: "Give the result the lines' columns, left empty."}
    rules: {measures: nothing}
    example:
      arguments: {INPUT: roads.geojson, OUTPUT: blocks.gpkg}

  - id: native:convertgeometrytype
    title: Cast features to another geometry type
    summary: Rewrites each feature as its centre, its nodes, plain lines, multilines or a polygon, keeping its attributes.
    distinguishes: A general cast with no options; the single-purpose conversions give more control, and none of these choices joins points into lines.
    usage: specialist
    use_when:
      - A destination table or format demands one particular geometry type.
    verbs: [cast, change geometry type, coerce, convert shape type]
    known_as:
      r: [st_cast]
      gdal: [ogr2ogr -nlt]
      other: [FME GeometryCoercer, Convert geometry type]
    requests:
      - Change this layer's geometry type to match the table it is going into.
      - Casting features from one geometry type to another
      - Coerce these shapes to plain linestrings.
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [line, point, polygon]
      cardinality: [same_as_input, more]
      changes: [geometry]
      family: [conversion, geometry]
    parameters:
      TYPE: {note: What each feature becomes; Nodes gives a multipoint of its vertices., required: true}
    rules: {measures: nothing}
    example:
      arguments: {INPUT: zones.geojson, TYPE: Linestrings, OUTPUT: cast.gpkg}

  - id: native:geometrybyexpression
    title: Compute new shapes with an expression
    summary: Gives every row a point, line or polygon worked out by a formula from its present shape and its columns; a plain table can gain shapes this way.
    distinguishes: The formula route to shapes that no single operation makes; the field calculator writes columns, not geometry.
    usage: occasional
    use_when:
      - A table holds shapes as WKT text, or start and end coordinates on the same row.
      - Each feature needs its own size, shift or angle taken from its columns.
      - Making a geometry generator style into real features.
    verbs: [geometry from a formula, WKT column to geometry, line from two coordinate pairs, build shapes from attributes, scale about the centroid, custom geometry, buffer by a column]
    known_as:
      arcgis: [XY To Line, Bearing Distance To Line]
      postgis: [ST_GeomFromText, ST_MakeLine, ST_MakeEnvelope]
      geopandas: [GeoSeries.from_wkt, set_geometry]
      r: [st_as_sfc]
      other: [geometry generator, geom_from_wkt, make_line, Geometry by expression]
    requests:
      - Draw a line for each row from its origin and destination coordinates.
      - Creating geometries from a WKT column in a CSV
      - Make a line from each point using its bearing and length columns.
      - Rectangles from xmin, ymin, xmax, ymax fields
      - Scale each polygon to 80% about its own centre.
      - Saving a geometry generator result as a real layer
      - Get the halfway point of every line, whatever its length.
      - Table holds polygons as WKT or hex WKB text; make them real shapes
      - Each spreadsheet row has start and end lat/long; turn them into segments
      - Replace every line by a straight one from its first to last vertex
      - Move points to the coordinates held in their updated attribute fields
      - Curved arcs between origins and destinations for a flow map
      - Build a polygon from four corner coordinate pairs stored in columns
      - Create a north-south line of fixed length through each point
    pitfalls:
      - Distances in the formula are metres, whatever the layer's units; coordinates are the layer's own.
      - The formula must return the kind of shape chosen in OUTPUT_GEOMETRY.
      - Shapes made from a plain table have no coordinate system until one is assigned.
    facets:
      inputs: [{accepts: [table]}]
      produces: [polygon, line, point]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, conversion]
    parameters:
      OUTPUT_GEOMETRY: {note: The kind of shape that the formula returns., required: true}
      WITH_Z: {note: The formula's shapes carry heights.}
      WITH_M: {note: The formula's shapes carry measures.}
      EXPRESSION: {note: "A QGIS expression giving a shape, such as buffer(@geometry, \"radius\") or geom_from_wkt(\"wkt\").", required: true}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: wells.geojson, OUTPUT_GEOMETRY: Line, EXPRESSION: 'make_line($geometry, project($geometry, "depth", radians(45)))', OUTPUT: traces.gpkg}

  - id: native:exportaddgeometrycolumns
    title: Add area, perimeter, length or coordinates as columns
    summary: Measures every feature and appends the figures, which are area and perimeter for polygons, length for lines (with sinuosity for simple ones) and coordinates for points.
    distinguishes: Measures each whole feature by itself; length or area falling inside other polygons needs an overlay or a sum of line lengths.
    usage: everyday
    use_when:
      - Getting the size of every field, parcel, roof or burn scar for a schedule or a payment.
      - Listing the length of each pipe, road link or trail for an asset register.
      - Finding perimeters for fencing, or how much each river reach meanders.
    verbs: [calculate area, measure length, perimeter, how big is each, how long is each, square metres, hectares or acres, calculate geometry, size column, sinuosity, geodesic length]
    known_as:
      arcgis: [Calculate Geometry Attributes, Add Geometry Attributes, Shape_Area, Shape_Length, "SHAPE@AREA", "SHAPE@LENGTH"]
      postgis: [ST_Area, ST_Length, ST_Perimeter]
      geopandas: [area, length]
      r: [st_area, st_length, expanse, perim, gArea, gLength, geosphere areaPolygon]
      earthengine: [Geometry.area]
      other: ["$area", "$length", turf.area, turf.length, Export/Add geometry columns, FME AreaCalculator, FME LengthCalculator]
      python: [pyproj Geod geometry_area_perimeter]
    requests:
      - Add the length of each road segment to its table.
      - Calculating polygon areas in square metres in a shapefile
      - How big is each of these fields?
      - Getting line lengths in metres from WGS84 data
      - What is the perimeter of every paddock?
      - Area values are tiny decimals because they are in square degrees
      - I need the floor area of each building footprint.
      - Updating area and length fields after clipping
      - How long is each hiking trail?
      - Sinuosity index for river lines
      - Measure each lake's surface and shoreline.
      - Ellipsoidal versus planimetric area of polygons
      - Find the acreage of every polygon in a KML file
      - Total distance covered by each GPX track in kilometres
      - "Get true square kilometres for polygons stored in EPSG:4326"
      - Areas measured in Web Mercator are much too large
      - Shape_Area no longer matches the polygons after editing them
      - Append X, Y and Z of 3D points to their attributes
      - Measure the size of irregular shapes drawn in latitude and longitude
      - Attribute table has no length field for my polylines
      - Get the circumference and surface of each buffer or catchment
    pitfalls:
      - Figures are in metres and square metres and ignore slope; divide by 10,000 for hectares.
      - The columns are a snapshot, and go stale when the shapes are cut or merged.
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [as_input, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [geometry, attributes, statistics]
    parameters:
      METHOD: {note: Ellipsoidal gives true ground figures anywhere; the layer's CRS gives flat map figures in its own units., default: Ellipsoidal Calculations}
    rules: {measures: ellipsoid}
    example:
      arguments: {INPUT: parcels.geojson, OUTPUT: measured.gpkg}

  - id: native:roundness
    title: Score how compact each polygon is
    summary: Adds a column that compares each polygon's area with its perimeter, from near 0 for a thread to 1 for a circle.
    distinguishes: A shape index that does not depend on size; the sliver check flags thin polygons rather than scoring all of them.
    usage: occasional
    use_when:
      - Testing electoral districts for gerrymandering.
      - Telling ponds, pivots or craters from ditches and strips, or rating habitat patches for edge.
    verbs: [compactness, circularity, roundness, shape index, thinness ratio, isoperimetric quotient]
    known_as:
      other: [Polsby-Popper score, Miller circularity ratio, FME CircularityCalculator]
    requests:
      - How compact is each voting district?
      - Calculating the Polsby-Popper index for polygons
      - Score the water bodies so that I can tell round ponds from channels.
      - Identifying long narrow versus circular polygons
      - Work out the circularity ratio of each basin.
      - Shape index comparing each polygon's area with its perimeter
    pitfalls:
      - Detailed or pixel-stepped edges lengthen the perimeter and lower the score.
      - Features of several parts get no score; split them first.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [polygon, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [geometry, statistics, attributes]
    rules: {measures: planar, each_feature: true}
    example:
      arguments: {INPUT: zones.geojson, OUTPUT: scored.gpkg}

  - id: native:converttocurves
    title: Recover true arcs from short straight segments
    summary: Spots runs of vertices that lie on a circle and stores them as real circular arcs.
    distinguishes: Goes from chords to arcs without changing the course; smoothing invents a rounder course, and segmentising goes the other way.
    usage: specialist
    use_when:
      - Returning kerb radii or cadastral arcs to CAD after a shapefile flattened them.
    verbs: [fit arcs, lines to curves, restore circular strings, true curves]
    known_as:
      arcgis: [Simplify By Straight Lines And Circular Arcs]
      postgis: [ST_LineToCurve]
    requests:
      - Turn these many-sided bends back into real arcs.
      - Converting a densified linestring to CircularString
      - The engineer wants true curves, not chords.
    pitfalls:
      - Only formats such as GeoPackage can hold arcs; shapefiles and GeoJSON flatten them again.
      - Arcs are circular in the layer's own CRS, and in no other.
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, conversion]
    parameters:
      DISTANCE: {note: How far a vertex may lie off the arc that replaces it., role: map_units}
      ANGLE: {note: How unevenly the vertices may be spaced round the arc; the tiny default wants them almost exactly even., dimension: angle}
    rules: {measures: nothing, crs: own}
    twins_differ:
      - {forms: [degrees, mercator, across_180], reason: "An arc in one CRS is no arc in another, so it returns as short edges."}
    example:
      before:
        - {operation: "native:buffer", arguments: {INPUT: depots.geojson, DISTANCE: 30 m, SEGMENTS: 12, OUTPUT: discs.gpkg}}
      arguments: {INPUT: discs.gpkg, DISTANCE: 0.01 m, ANGLE: 0.01, OUTPUT: arcs.gpkg}

  - id: native:segmentizebymaxdistance
    title: Replace true arcs with straight segments
    summary: Rewrites circular arcs as chains of short chords that stay within a given distance of the curve.
    distinguishes: Only touches real curves such as CurvePolygon; densifying adds vertices to straight edges.
    usage: occasional
    use_when:
      - Cadastral GML or a geodatabase holds arcs that a web map or library cannot read.
      - Flattening CAD alignments to a stated accuracy.
    verbs: [linearise, curves to lines, stroke arcs, flatten curves, remove true curves, segmentize arcs]
    known_as:
      arcgis: [Densify by offset]
      postgis: [ST_CurveToLine]
      gdal: [ogr2ogr -nlt CONVERT_TO_LINEAR, GetLinearGeometry]
      other: [FME ArcStroker]
    requests:
      - Turn the arcs into ordinary lines, accurate to a centimetre.
      - Converting MultiSurface or CurvePolygon to MultiPolygon
      - The other program cannot read curved geometry.
      - Unsupported geometry type CompoundCurve
      - Flatten the true curves in the parcel data.
      - Circular strings from a geodatabase need approximating with ordinary vertices
    pitfalls:
      - A GeoPackage result still declares a curved type; write GeoJSON or a shapefile to be rid of that too.
      - Arcs are circular in the layer's own CRS, and in no other.
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, conversion]
    parameters:
      DISTANCE: {note: Widest gap allowed between a chord and its arc., role: map_units}
    rules: {measures: nothing, geometry: as_given, crs: own, straightens: true}
    twins_differ:
      - {forms: [degrees, mercator, across_180], reason: "An arc in one CRS is no arc in another, so its input has none there."}
    example:
      before:
        - {operation: "native:buffer", arguments: {INPUT: depots.geojson, DISTANCE: 30 m, SEGMENTS: 12, OUTPUT: discs.gpkg}}
        - {operation: "native:converttocurves", arguments: {INPUT: discs.gpkg, DISTANCE: 0.01 m, ANGLE: 0.01, OUTPUT: arcs.gpkg}}
      arguments: {INPUT: arcs.gpkg, DISTANCE: 0.5 m, OUTPUT: chords.gpkg}

  - id: native:segmentizebymaxangle
    title: Replace true arcs with chords of a set angle
    summary: Rewrites circular arcs as straight pieces that each span no more than a given angle, whatever the radius.
    distinguishes: Controls the chords by degrees of arc; the distance form controls how far they stray.
    usage: specialist
    use_when:
      - Every circle should get the same number of vertices, large or small.
    verbs: [a vertex every few degrees, stroke by angle, angular step]
    known_as:
      arcgis: [Densify by angle]
      gdal: [OGR_ARC_STEPSIZE]
    requests:
      - Break the arcs into a chord every five degrees.
      - Linearising circular strings with an angular step
      - Give each true circle 36 sides.
    folded_into: native:segmentizebymaxdistance
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, conversion]
    parameters:
      ANGLE: {note: Most degrees of arc that one chord may replace., dimension: angle}
    rules: {measures: nothing, geometry: as_given, straightens: true}
    twins_differ:
      - {forms: [mercator], reason: "An arc in one CRS is no arc in another, so its input has none there."}
    example:
      before:
        - {operation: "native:buffer", arguments: {INPUT: depots.geojson, DISTANCE: 30 m, SEGMENTS: 12, OUTPUT: discs.gpkg}}
        - {operation: "native:converttocurves", arguments: {INPUT: discs.gpkg, DISTANCE: 0.01 m, ANGLE: 0.01, OUTPUT: arcs.gpkg}}
      arguments: {INPUT: arcs.gpkg, ANGLE: 10, OUTPUT: chords.gpkg}

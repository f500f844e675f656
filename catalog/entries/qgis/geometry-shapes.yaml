version: 1
entries:
  - id: qgis:minimumboundinggeometry
    title: Convex hull, box or circle around a layer or each group
    summary: Encloses all the features, or each group that shares a value, in one convex hull, upright box, rotated rectangle or circle, and gives its size.
    distinguishes: Wraps many features at once, by group if wanted; the other hulls and boxes go row by row, and a concave hull hugs more tightly.
    usage: everyday
    use_when:
      - Estimating each animal's home range, or a species' extent of occurrence, as a minimum convex polygon.
      - Drawing a study area round all the samples or finds.
      - Outlining each cluster, delivery round or depot's customers by its id.
    verbs: [convex hull of points, polygon around points, minimum convex polygon, MCP home range, enclose each group, hull by attribute, outermost points, bounding box per category, smallest circle round a set]
    known_as:
      arcgis: [Minimum Bounding Geometry]
      postgis: [ST_ConvexHull(ST_Collect), ST_Extent with GROUP BY]
      geopandas: [dissolve then convex_hull]
      r: [adehabitatHR mcp, chull, convHull]
      python: [scipy.spatial.ConvexHull]
      other: [turf.convex, FME HullAccumulator]
    requests:
      - Draw a polygon round the GPS fixes of each animal.
      - Creating convex hulls for points grouped by an ID field
      - What is the extent of occurrence of this species from its records?
      - Polygon from the outermost points of a point layer
      - Outline the area spanned by each driver's deliveries.
      - Bounding box for each group of features with the same attribute
      - Make a study area that takes in all our sample sites.
      - Smallest circle that contains all points
      - Put a boundary round each of the clusters I found.
      - Minimum convex polygon from telemetry CSV
      - One enclosing polygon for all points that share a category
      - Rubber band outline around an entire layer of features
      - Rotated rectangle enclosing each group of points by ID
      - Draw the outer limit of each colony from its tagged points
    pitfalls:
      - One stray point stretches the whole shape, and a group needs three points off a straight line to have a hull.
    facets:
      inputs: [{accepts: [point, line, polygon, table]}]
      produces: [polygon]
      cardinality: [fewer, one]
      changes: [both, geometry]
      family: [geometry]
    parameters:
      FIELD: {note: Column whose values define the groups; leave out for one shape round everything.}
      TYPE: {note: The kind of enclosing shape., required: true}
    rules: {measures: planar}
    example:
      arguments: {INPUT: wells.geojson, FIELD: type, TYPE: Convex Hull, OUTPUT: ranges.gpkg}

  - id: qgis:knearestconcavehull
    title: Concave outline by nearest neighbours (retired)
    summary: Traces a polygon round points by stepping between near neighbours, for the whole layer or each class.
    distinguishes: A retired way to get a concave hull, tuned by a neighbour count in place of a ratio.
    usage: specialist
    use_when:
      - Repeating an older method that specified a k-nearest hull.
    verbs: [k-nearest hull, knn outline, Moreira-Santos hull]
    requests:
      - Outline the points with a k-nearest-neighbour hull.
      - Concave hull with k neighbours
      - Trace the edge of the scatter using five neighbours.
    folded_into: native:concavehull
    withheld: {reason: QGIS has deprecated it., use_instead: ["native:concavehull", "native:concavehullbyfeature"]}
    facets:
      inputs: [{accepts: [point, line, polygon]}]
      produces: [polygon]
      cardinality: [one, fewer]
      changes: [both, geometry]
      family: [geometry]

  - id: qgis:linestopolygons
    title: Close each line into a polygon
    summary: Turns every line into a polygon of its own, joining its end back to its start if need be, and keeps its attributes.
    distinguishes: One polygon per line, attributes kept; polygonize builds areas enclosed by several different lines and keeps none.
    usage: everyday
    use_when:
      - Converting closed CAD polylines of buildings or plots into areas.
      - Making a field, burn or lake polygon from a perimeter walked with a GPS.
      - Filling closed contours or a boundary that arrived as a KML path.
    verbs: [lines to polygons, polyline to polygon, close a line, fill an outline, ring to area, track to polygon, linestring to polygon, make an area from a perimeter]
    known_as:
      arcgis: [Feature To Polygon]
      postgis: [ST_MakePolygon]
      shapely: [Polygon(line.coords)]
      r: [st_cast POLYGON from LINESTRING]
      other: [turf.lineToPolygon, SAGA Convert Lines to Polygons, MapInfo Convert to Regions]
    requests:
      - Turn the boundary I walked with the GPS into a polygon.
      - Converting closed polylines from a DXF to polygons
      - The building outlines came as lines and I need them as areas with their attributes.
      - LineString to Polygon in GeoJSON
      - Fill in the fire perimeter line so that I can get its hectares.
      - KML path to polygon shapefile
      - Make each closed contour into an area.
      - Closing an open line to form a polygon
      - The site boundary is only an outline and will not work for clipping.
      - GPX track to polygon
      - Imported CAD parcels are closed lines and cannot be filled with colour
      - Convert ring-shaped MultiLineString features into areas keeping their fields
      - Traced a field edge as a path and need an area feature
    pitfalls:
      - An outline drawn as several lines gives several wrong slivers; stitch them first, or polygonize.
      - A ring inside another becomes a second polygon on top, not a hole.
    facets:
      inputs: [{accepts: [line]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [conversion, geometry]
    rules: {measures: nothing, crs: ignored}
    example:
      before:
        - {operation: "native:polygonstolines", arguments: {INPUT: parcels.geojson, OUTPUT: outlines.gpkg}}
      arguments: {INPUT: outlines.gpkg, OUTPUT: areas.gpkg}

  - id: qgis:pointsdisplacement
    title: Spread out points that sit on top of each other
    summary: Finds points at or near the same position and moves them onto a small circle round it, so that each can be seen.
    distinguishes: Fans stacked points out in a ring and keeps them all; removing duplicates deletes them, and perturbing moves every point at random.
    usage: occasional
    use_when:
      - Many cases, tenants or firms were geocoded to one address and show as a single dot.
      - Several samples or finds share a station's coordinates.
    verbs: [displace, fan out, unstack, spread overlapping points, separate coincident points, spiderfy]
    known_as:
      arcgis: [Disperse Markers]
      other: [Points displacement, Leaflet spiderfy, MapInfo Disperse Points]
    requests:
      - Spread out the points that share an address so that all of them show.
      - Moving overlapping points with identical coordinates slightly apart
      - Arrange the samples from each borehole in a ring round it.
      - Stacked markers hide each other on the map
      - Offset the duplicate locations by a few metres.
      - Fan out coincident points in a circle so each can be seen
    pitfalls:
      - The new positions are for display; measure on the originals.
    facets:
      inputs: [{accepts: [point]}]
      produces: [point]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [cartography, geometry]
    parameters:
      PROXIMITY: {note: Points within this distance of one another count as a stack.}
      DISTANCE: {note: Radius of the ring they are moved onto.}
      HORIZONTAL: {note: Set a pair side by side in place of one above the other., default: false}
    rules: {measures: arguments}
    example:
      arguments: {INPUT: wells.geojson, PROXIMITY: 80 m, DISTANCE: 30 m, OUTPUT: spread.gpkg}

  - id: qgis:eliminateselectedpolygons
    title: Absorb selected polygons into their neighbours
    summary: Merges each polygon selected on screen into the adjoining one that is largest, smallest or shares most of its border.
    distinguishes: Needs a hand-made selection; to absorb slivers by size, find small polygons and then merge them with the matching fix.
    usage: occasional
    use_when:
      - Clearing away the slivers left by overlaying two boundary sets.
      - Enforcing a minimum mapping unit on a vegetation or soil map.
    verbs: [eliminate, absorb slivers, merge into the largest neighbour, longest shared border, swallow selected polygons]
    known_as:
      arcgis: [Eliminate]
      other: [Eliminate selected polygons, Eliminate sliver polygons]
    requests:
      - Merge the selected slivers into whichever neighbour shares the longest edge.
      - Equivalent of the Eliminate tool
      - Absorb the highlighted scraps into the biggest adjoining stand.
      - Eliminating selected polygons after a union
      - Fold these leftover strips into the parcels beside them.
    folded_into: native:fixgeometryarea
    withheld: {reason: "It acts on the features selected in an open project, and a file has no selection.", use_instead: ["native:checkgeometryarea", "native:fixgeometryarea", "grass:v.clean"]}
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [polygon]
      cardinality: [fewer]
      changes: [geometry]
      family: [quality, geometry]

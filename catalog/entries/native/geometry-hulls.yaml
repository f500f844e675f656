version: 1
entries:
  - id: native:boundingboxes
    title: Bounding box of each feature
    summary: Replaces each feature with the north-up rectangle that just contains it, adding the rectangle's width, height, area and perimeter.
    distinguishes: One upright box per feature; the oriented box turns to fit, and the layer extent gives a single box for everything.
    usage: occasional
    use_when:
      - Making a map frame or imagery order window for each site.
      - Turning digitised objects into boxes for training a detector.
    verbs: [bounding box, envelope, bbox per feature, extent of each polygon, enclosing rectangle, min and max coordinates]
    known_as:
      arcgis: [Feature Envelope To Polygon]
      postgis: [ST_Envelope, Box2D]
      geopandas: [envelope, bounds]
      r: [st_bbox per feature]
      other: [turf.envelope, Bounding boxes]
    requests:
      - Draw a rectangle round each district.
      - Getting the bounding box of every polygon in a shapefile
      - How far does each lake stretch east-west and north-south?
      - Converting polygons to their envelopes for object detection labels
      - Make a download window for each of the study sites.
      - Replace each feature with its north-aligned envelope rectangle
      - Get xmin, xmax, ymin and ymax separately for every polygon
    pitfalls:
      - The box follows the axes of the layer's coordinate system, and its size columns are in that system's units.
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [both, geometry]
      family: [geometry]
    rules: {measures: nothing, crs: own, ground_columns: {width: width, height: height, area: area, perimeter: length}}
    example:
      arguments: {INPUT: zones.geojson, OUTPUT: boxes.gpkg}

  - id: native:orientedminimumboundingbox
    title: Tightest rotated rectangle, with length, width and angle
    summary: Fits the smallest rectangle at any angle round each feature and records its two sides, orientation, area and perimeter.
    distinguishes: Turns to fit each shape, so it measures length, breadth and direction; an ordinary bounding box stays north-up.
    usage: occasional
    use_when:
      - Estimating which way buildings or roofs face, or the best working direction for a field.
      - Measuring the length, breadth and elongation of plots, dunes or landslides.
    verbs: [minimum rotated rectangle, length and width of a polygon, orientation, long axis, main direction, elongation, oriented envelope]
    known_as:
      arcgis: [Minimum Bounding Geometry RECTANGLE_BY_AREA, Calculate Polygon Main Angle]
      postgis: [ST_OrientedEnvelope]
      shapely: [minimum_rotated_rectangle]
      r: [st_minimum_rotated_rectangle]
      python: [cv2.minAreaRect]
    requests:
      - How long and how wide is each plot?
      - Calculating the orientation angle of building footprints
      - Which way does the long axis of each field run?
      - Minimum-area rotated rectangle around a polygon
      - Replace the rough roof outlines with best-fit rectangles.
      - Length to width ratio of irregular polygons
      - Measure the long and short dimension of each building polygon
      - Get the main direction of elongated shapes as an azimuth
    pitfalls:
      - For a curved or L-shaped feature the sides describe the box, not the feature; near-square shapes have an unstable angle.
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [polygon, table, number]
      cardinality: [same_as_input]
      changes: [both, geometry, attributes]
      family: [geometry]
    rules: {measures: planar, each_feature: true}
    example:
      arguments: {INPUT: zones.geojson, OUTPUT: fitted.gpkg}

  - id: native:minimumenclosingcircle
    title: Smallest circle around each feature
    summary: Draws the tightest circle that contains each feature and records its radius and area.
    distinguishes: The circle is outside the shape, one per feature; the pole of inaccessibility gives the biggest one inside.
    usage: occasional
    use_when:
      - Scoring electoral districts for compactness against their circumscribed circle.
      - Sizing a geofence, a radio range or a crown diameter that covers a whole shape.
    verbs: [enclosing circle, circumscribe, bounding circle, covering radius, greatest diameter]
    known_as:
      arcgis: [Minimum Bounding Geometry CIRCLE]
      postgis: [ST_MinimumBoundingCircle, ST_MinimumBoundingRadius]
      geopandas: [minimum_bounding_circle]
      r: [st_minimum_bounding_circle]
    requests:
      - What radius would cover the whole of each site?
      - Smallest circle containing a polygon
      - I need the circumscribed circles for a Reock score.
      - Getting tree crown diameter from crown polygons
      - Turn each delivery area into a circular geofence that contains it.
      - Longest span of each polygon estimated from its bounding circle
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [polygon, number]
      cardinality: [same_as_input]
      changes: [both, geometry]
      family: [geometry]
    parameters:
      SEGMENTS: {note: Straight pieces that make up the whole circle., dimension: count, sizes: vertices_each}
    rules: {measures: planar, each_feature: true}
    example:
      arguments: {INPUT: zones.geojson, OUTPUT: circles.gpkg}

  - id: native:convexhull
    title: Convex hull of each feature
    summary: Wraps each line, polygon or multipoint in the smallest polygon that has no dents, adding its area and perimeter.
    distinguishes: One hull per row; for one hull round a whole layer of points, or one per group, use minimum bounding geometry.
    usage: occasional
    use_when:
      - Comparing a district or lake with its hull to score how indented it is.
      - Getting the area spanned by each track or multipoint record.
    verbs: [convex hull, rubber band, wrap each shape, fill in the dents, convexity, solidity]
    known_as:
      arcgis: [Minimum Bounding Geometry CONVEX_HULL]
      postgis: [ST_ConvexHull]
      geopandas: [convex_hull]
      r: [st_convex_hull, gConvexHull]
      earthengine: [Geometry.convexHull]
    requests:
      - Wrap each island group in its own convex outline.
      - Convex hull for every polygon in a layer
      - What area does each vessel's track span?
      - Removing concavities from polygons
      - I need each district's hull area for a convexity ratio.
      - Smallest convex shape containing each individual line or multipoint feature
    pitfalls:
      - A single point has no hull, so a layer of ordinary points gives nothing useful until they are collected.
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [both, geometry]
      family: [geometry]
    rules: {measures: nearness, each_feature: true}
    example:
      arguments: {INPUT: islands.geojson, OUTPUT: hulls.gpkg}

  - id: native:concavehull
    title: Tight outline around a set of points
    summary: Draws one polygon that hugs all the points of a layer, following the bays and inlets of the scatter and optionally leaving holes.
    distinguishes: Follows the real shape of a whole point layer; a convex hull bridges every bay, and the by-feature form outlines each multipoint separately.
    usage: everyday
    use_when:
      - Outlining the ground that soundings, yield readings or survey shots really cover.
      - Drawing a settlement's edge from its address points, or a species' range from records.
      - Turning the reachable nodes of a network into a catchment polygon.
    verbs: [concave hull, alpha shape, outline of points, boundary around points, footprint of a scatter, shrink-wrap, points to enclosing polygon, non-convex perimeter]
    known_as:
      arcgis: [Aggregate Points]
      postgis: [ST_ConcaveHull, ST_AlphaShape]
      shapely: [concave_hull]
      r: [concaveman, st_concave_hull, alphahull]
      python: [alphashape]
      other: [turf.concave, FME HullAccumulator, Concave hull (by layer)]
    requests:
      - Draw a boundary that closely follows the outermost survey points.
      - Creating a polygon around points when the convex hull includes too much empty space
      - Outline the built-up area from the address points.
      - Alpha shape from a CSV of coordinates
      - Get the field's edge from the harvester's logged positions.
      - Making an isochrone polygon from reachable network nodes
      - What area did the echo sounder really cover?
      - Finding the outer boundary of an irregular set of points
      - Map the species' range from its records without spanning the gulf.
      - Concave polygon enclosing GPS points, with holes
      - Polygon hugging a cloud of points instead of a rubber band shape
      - Wrap the reachable streets in an outline to get a catchment polygon
      - Derive an urban boundary from scattered building locations
      - Trace the perimeter of surveyed points including its bays and indentations
    pitfalls:
      - The outline, and so its area, depends heavily on ALPHA; try a few values and report the one used.
    facets:
      inputs: [{accepts: [point, table]}]
      produces: [polygon]
      cardinality: [one, fewer]
      changes: [both, geometry]
      family: [geometry]
    parameters:
      ALPHA: {note: "Looseness from 0 to 1: low values cling to the points, and 1 has no dents at all.", dimension: ratio}
      HOLES: {note: Leave empty patches inside the scatter as holes.}
      NO_MULTIGEOMETRY: {note: Write each separate piece as its own row.}
    rules: {measures: planar}
    example:
      arguments: {INPUT: wells.geojson, ALPHA: 0.5, HOLES: false, OUTPUT: outline.gpkg}

  - id: native:concavehullbyfeature
    title: Tight outline around each multipoint
    summary: Draws a close-fitting polygon round the points of each multipoint feature, keeping its attributes.
    distinguishes: One concave outline per row, so collect points by group first; the by-layer form makes one for all the points.
    usage: occasional
    use_when:
      - Outlining each cluster, colony or animal's range after its points are collected by id.
      - Drawing the trade area of each branch round its own customers.
    verbs: [concave hull per group, outline each cluster, alpha shape by category, multipoint to polygon, hug each group]
    known_as:
      postgis: [ST_ConcaveHull with GROUP BY]
      geopandas: [dissolve then concave_hull]
      other: [Concave hull (by feature)]
    requests:
      - Draw a tight outline round each cluster of points.
      - Concave hull grouped by an attribute
      - Make postcode areas that hug the addresses of each code.
      - Converting multipoint features to concave polygons
      - I want a separate close-fitting range for every collared animal.
      - Separate alpha shape for each group of collected points
    pitfalls:
      - Rows with fewer than three points give no polygon.
    facets:
      inputs: [{accepts: [point]}]
      produces: [polygon]
      cardinality: [same_as_input, fewer]
      changes: [both, geometry]
      family: [geometry]
    parameters:
      ALPHA: {note: "Looseness from 0 to 1: low values cling to the points, and 1 has no dents at all.", dimension: ratio}
      HOLES: {note: Leave empty patches inside a group as holes.}
    rules: {measures: planar, each_feature: true}
    example:
      before:
        - {operation: "native:collect", arguments: {INPUT: wells.geojson, FIELD: [type], OUTPUT: groups.gpkg}}
      arguments: {INPUT: groups.gpkg, ALPHA: 0.5, OUTPUT: outlines.gpkg}

  - id: native:voronoipolygons
    title: Voronoi (Thiessen) polygons around points
    summary: Divides the map into one cell per point, each holding all the ground that is nearer to that point than to any other.
    distinguishes: Gives each point its nearest territory as the crow flies; Delaunay joins the points into triangles, and service areas follow roads.
    usage: everyday
    use_when:
      - Weighting rain gauges or boreholes by the area that each one represents.
      - Sketching catchments of shops, schools, clinics or phone masts by nearest site.
      - Approximating postcode or village boundaries when only points exist.
      - Working out the growing space of each tree in a stand.
    verbs: [voronoi, thiessen, nearest-site territories, area of influence, proximity polygons, dirichlet tessellation, partition by closest point, catchment of each point, cells around points]
    known_as:
      arcgis: [Create Thiessen Polygons]
      postgis: [ST_VoronoiPolygons]
      geopandas: [voronoi_polygons]
      shapely: [voronoi_diagram]
      r: [st_voronoi, deldir, terra voronoi]
      python: [scipy.spatial.Voronoi]
      other: [turf.voronoi]
    requests:
      - Divide the city into areas by which fire station is closest.
      - Creating Thiessen polygons from rain gauge points
      - Give every store the territory that is nearer to it than to any other.
      - Making boundaries from points so that they fill the area with no gaps or overlaps
      - Approximate the mast coverage cells from the tower positions.
      - Voronoi diagram that keeps the point attributes
      - What area of influence does each drill hole have?
      - Generating postcode polygons from address points
      - Draw the lines halfway between neighbouring villages.
      - Splitting a region into zones by nearest point
      - Turn labelled points into a continuous map of nearest-neighbour zones
      - Station weights for areal rainfall from each gauge's polygon of influence
      - Subdivide a polygon among seed points so each gets its closest land
      - Approximate village boundaries when only their centre points are known
      - Market areas around shops assuming that people go to the closest
    pitfalls:
      - Outer cells stop at a rectangle round the points; widen it with BUFFER and clip to the study area before using their sizes.
    facets:
      inputs: [{accepts: [point, table]}, {accepts: [polygon], optional: true}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [proximity, geometry, interpolation]
    parameters:
      BUFFER: {note: "Margin added round the points' bounding box, as a percentage of its size.", dimension: ratio}
      TOLERANCE: {note: Points closer together than this count as one., role: length}
      COPY_ATTRIBUTES: {note: Give each cell the columns of its point.}
    rules: {measures: planar}
    example:
      arguments: {INPUT: wells.geojson, BUFFER: 10, OUTPUT: cells.gpkg}

  - id: native:delaunaytriangulation
    title: Join points into Delaunay triangles
    summary: Connects neighbouring points into a network of triangle polygons, as well shaped as possible, covering their convex hull.
    distinguishes: Gives the triangles themselves as polygons; TIN interpolation gives a raster surface, and Voronoi gives a cell round each point.
    usage: occasional
    use_when:
      - Building the facets of a TIN from survey shots.
      - Finding which sites are natural neighbours, as a start for a link network.
    verbs: [triangulate, delaunay, triangle network, TIN facets, connect neighbouring points]
    known_as:
      arcgis: [Create TIN, TIN Triangle]
      postgis: [ST_DelaunayTriangles]
      shapely: [delaunay_triangles, triangulate]
      r: [st_triangulate]
      python: [scipy.spatial.Delaunay]
      other: [turf.tin]
    requests:
      - Make a triangle network from the survey points.
      - Delaunay triangulation of a point shapefile
      - Link every station to its natural neighbours.
      - Creating TIN triangles as vector polygons
      - Show the triangles between boreholes so that I can spot wide gaps.
      - Connect neighbouring points into a mesh of non-overlapping triangles
    pitfalls:
      - Long thin triangles span the bays along the edge of the data.
    facets:
      inputs: [{accepts: [point]}]
      produces: [polygon]
      cardinality: [more, fewer]
      changes: [both, geometry]
      family: [geometry, interpolation, proximity]
    parameters:
      TOLERANCE: {note: Points closer together than this count as one., role: length}
      ADD_ATTRIBUTES: {note: Record which three points form each triangle.}
    rules: {measures: nearness}
    example:
      arguments: {INPUT: wells.geojson, OUTPUT: triangles.gpkg}

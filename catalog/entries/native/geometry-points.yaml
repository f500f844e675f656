version: 1
entries:
  - id: native:centroids
    title: Centre point of each feature
    summary: Turns each polygon, line or multipoint into a point at its centre of mass, keeping its attributes.
    distinguishes: The true centre of each feature, which can fall outside a bent shape; point on surface is always inside, and mean coordinates centres a whole set.
    usage: everyday
    use_when:
      - Reducing building footprints or parcels to address-like points for counting or joining.
      - Getting an origin point for each census zone or postcode before measuring distances.
      - Placing proportional symbols or map pins on countries and districts.
    verbs: [centroid, centre point, center of polygon, polygons to points, middle of each shape, centre of gravity, geometric center, collapse to a point]
    known_as:
      arcgis: [Feature To Point, "SHAPE@TRUECENTROID", FeatureToPoint_management]
      postgis: [ST_Centroid]
      geopandas: [centroid]
      shapely: [centroid]
      r: [st_centroid, gCentroid, terra centroids]
      earthengine: [Geometry.centroid]
      other: [turf.centerOfMass, turf.centroid, SAGA Polygon Centroids, MapInfo CentroidX]
    requests:
      - Give me the centre point of every parcel.
      - Converting a polygon shapefile to points while keeping attributes
      - Replace the building outlines with one dot each.
      - Finding the center of each polygon to get its latitude and longitude
      - I need a point for each census tract to use as trip origins.
      - Calculating centroids of a MultiPolygon, one per part
      - Where is the geographic middle of the county?
      - Getting centre points of grid cells or hexagons
      - Put a marker in the middle of each field.
      - Centre of mass of zip code areas from GeoJSON
      - Reduce polygons to points so they can feed a heatmap or distance matrix
      - One representative latitude and longitude for each country in a shapefile
      - OSM amenities mapped as areas need to become point features
      - Collapse each line or polygon to a single XY location
      - Turn a polygon grid into a point grid with the same attributes
    pitfalls:
      - The centre of a crescent, a ring or a scattered multipart may lie outside it, and that of a bent line is not on the line.
    facets:
      inputs: [{accepts: [polygon, line, point]}]
      produces: [point, table]
      cardinality: [same_as_input, more]
      changes: [geometry]
      family: [geometry, conversion]
    parameters:
      ALL_PARTS: {note: One point for every piece of a multipart feature in place of one for the whole.}
    rules: {measures: nearness, centroid: true, each_feature: true}
    example:
      arguments: {INPUT: parcels.geojson, OUTPUT: centres.gpkg}

  - id: native:pointonsurface
    title: A point sure to lie inside each polygon
    summary: Gives each feature one representative point that is always within it, however bent or holed it is, with its attributes.
    distinguishes: Always inside but not necessarily central; a centroid can miss the shape, and the pole of inaccessibility is the deepest spot.
    usage: everyday
    use_when:
      - Standing in for parcels or buildings in a spatial join so that each lands in the right zone.
      - Making label or seed points for L-shaped plots and winding lakes.
      - Carrying attributes from old polygons to redrawn ones by way of a point.
    verbs: [point inside polygon, interior point, representative point, inside centroid, force the centroid within, label point, seed point, polygon to inner point]
    known_as:
      arcgis: [Feature To Point with Inside, labelPoint]
      postgis: [ST_PointOnSurface]
      geopandas: [representative_point]
      shapely: [point_on_surface]
      r: [st_point_on_surface, gPointOnSurface]
      other: [turf.pointOnFeature, FME CenterPointReplacer]
    requests:
      - I need one point per parcel that is definitely inside it.
      - Centroid falls outside the polygon
      - Give each horseshoe-shaped lake a marker that is on the water.
      - Forcing centroids to be within irregular concave polygons
      - Make a stand-in point for every building so that it joins to the right block.
      - Getting a representative point for a multipolygon
      - The dot for each island nation ends up in the sea; put it on land.
      - Interior points for doughnut polygons with holes
      - Create seed points within the forest stands to carry their attributes.
      - Polygon to point conversion, guaranteed inside
      - Centres of C-shaped parcels land in the neighbour and spoil the join
      - Convert polygons to points that always intersect their source shape
    pitfalls:
      - The point can be well off centre, so it is a poor origin for distances.
    facets:
      inputs: [{accepts: [polygon, line]}]
      produces: [point, table]
      cardinality: [same_as_input, more]
      changes: [geometry]
      family: [geometry, conversion]
    parameters:
      ALL_PARTS: {note: One point in every piece of a multipart feature.}
    rules: {measures: nearness, each_feature: true}
    example:
      arguments: {INPUT: zones.geojson, OUTPUT: inside.gpkg}

  - id: native:poleofinaccessibility
    title: Point deepest inside each polygon
    summary: Finds the spot in each polygon that is furthest from any edge, and records that clearance, which is the radius of the largest circle that fits.
    distinguishes: Maximises distance from the edge and reports it; point on surface only promises to be inside.
    usage: occasional
    use_when:
      - Finding the roomiest place for a label, a crane pad or a helicopter landing.
      - Locating the core of a forest block, or the point of a lake furthest from shore.
    verbs: [furthest from the edge, largest inscribed circle, visual centre, widest spot, most remote point, deepest interior]
    known_as:
      postgis: [ST_MaximumInscribedCircle]
      shapely: [polylabel, maximum_inscribed_circle]
      r: [polylabelr poi, st_inscribed_circle]
      other: [Mapbox polylabel, Pole of inaccessibility]
    requests:
      - Which spot in the lake is furthest from the shore?
      - Finding the largest circle that fits inside a polygon
      - Which plots have room for a 30 m diameter tank?
      - Visual center of an irregular polygon for label placement
      - Find the most remote point of each roadless area.
      - Maximum width of a polygon from its inscribed circle
      - Interior point with the greatest distance to the polygon's edge, like polylabel
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [point, number]
      cardinality: [same_as_input]
      changes: [both, geometry]
      family: [geometry, proximity]
    parameters:
      TOLERANCE: {note: How close to the best spot is close enough; smaller takes longer. The clearance is written to dist_pole.}
    rules: {measures: planar, each_feature: true}
    example:
      arguments: {INPUT: zones.geojson, TOLERANCE: 1 m, OUTPUT: deepest.gpkg}

  - id: native:extractvertices
    title: Turn every vertex into a point
    summary: Makes a point at each corner or node of lines and polygons, carrying the feature's attributes plus the vertex's number, distance along and angle.
    distinguishes: Gives all the existing vertices; specific vertices gives only, say, the ends, and points along lines makes new evenly spaced ones.
    usage: everyday
    use_when:
      - Listing the corners of a plot or concession for a deed or for setting out.
      - Turning contours or breaklines into spot heights for interpolation.
      - Recovering the waypoints of a route, or poles at the bends of a line.
    verbs: [extract vertices, extract nodes, corner points, line to points, polygon corners, dump points, list boundary coordinates, turning points, number the vertices]
    known_as:
      arcgis: [Feature Vertices To Points]
      postgis: [ST_DumpPoints, ST_Points]
      geopandas: [get_coordinates, extract_unique_points]
      shapely: [exterior.coords]
      r: [st_cast POINT, st_coordinates, as.points]
      other: [turf.explode, Extract nodes]
    requests:
      - Give me a point at every corner of the property boundary.
      - Getting the coordinates of all polygon vertices from a shapefile
      - Turn the contour lines into points that keep their elevation.
      - Converting a linestring to its individual points in order
      - The surveyor needs numbered boundary pegs to stake out.
      - Extracting nodes of a polyline with their index and angle
      - List the turning points of the licence area.
      - Exporting lat/long of each vertex of a KML path to CSV
      - Put a pole at every bend of the overhead line.
      - Building footprint corners as a point layer
      - Get a table of coordinate pairs making up each linestring
      - Break a GPS track back into its trackpoints with sequence numbers
      - Convert 3D polylines into XYZ points at their nodes
      - Need the direction and cumulative distance at each bend of a line
      - Export polygon corner coordinates in order for a legal description table
    pitfalls:
      - A ring's first vertex comes out twice, as its last too, and shared corners once for each neighbour.
      - No coordinate columns are written; add X and Y afterwards. The distance column is in the layer's units.
    facets:
      inputs: [{accepts: [line, polygon, point]}]
      produces: [point, table]
      cardinality: [more]
      changes: [both, geometry]
      family: [geometry, conversion]
    rules: {measures: planar, geometry: as_given, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: zones.geojson, OUTPUT: corners.gpkg}

  - id: native:extractspecificvertices
    title: Start, end or other chosen vertices as points
    summary: Makes points from only the vertices you name by position in each line or polygon, most often the first and the last.
    distinguishes: Picks vertices by their number, such as both ends of a line; extracting vertices gives every one.
    usage: everyday
    use_when:
      - Making manholes or network nodes at both ends of each pipe.
      - Getting the origin and destination of every trip or track.
      - Marking the sources or outlets of stream lines.
    verbs: [start point, end point, endpoints of lines, first vertex, last vertex, from and to nodes, nth vertex, line ends]
    known_as:
      arcgis: [Feature Vertices To Points BOTH_ENDS, firstPoint and lastPoint, Feature Vertices To Points START]
      postgis: [ST_StartPoint, ST_EndPoint, ST_PointN]
      shapely: [get_point, "coords[0]", "coords[-1]"]
      r: [st_startpoint, st_endpoint, line2points]
      other: [Extract specific vertices]
    requests:
      - Put a point at the start and end of each pipe.
      - Extracting first and last vertex of a polyline
      - Where does each GPS track finish?
      - Getting start and end coordinates of line features
      - Mark the mouth of every stream.
      - Creating points only at the ends of lines in a shapefile
      - I need origins and destinations from the trip lines.
      - Get the second or second-to-last node of a linestring
      - Make from and to nodes for the road links.
      - First corner of each polygon as a point
      - Find the upstream and downstream end of every river segment
      - Only the two terminal nodes of each line, none in between
      - Make a point where each line begins, keeping the line's attributes
    pitfalls:
      - Vertices are numbered through the whole feature, so split multipart lines first to get the ends of every part.
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [point, table]
      cardinality: [more, same_as_input]
      changes: [both, geometry]
      family: [geometry, conversion]
    parameters:
      VERTICES: {note: "Positions as text, with commas between: 0 is the start, -1 the end, so \"0,-1\" gives both."}
    rules: {measures: planar, geometry: as_given, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: river.geojson, VERTICES: "0,-1", OUTPUT: ends.gpkg}

  - id: native:pointsalonglines
    title: Points at regular spacing along lines
    summary: Places a point every so many metres along each line or polygon outline, recording its distance from the start and the line's bearing there.
    distinguishes: Makes new, evenly spaced points; extracting vertices gives the existing ones, and densifying leaves the result a line.
    usage: everyday
    use_when:
      - Marking chainage, stationing or kilometre posts on a road, railway or pipeline.
      - Setting sampling stations along a river or transect, or points at which to read a long profile.
      - Spacing out fence posts, street lights, trees or poles along a route or perimeter.
    verbs: [points along a line, every 100 m, equally spaced points, chainage, stationing, mile markers, regular interval, equidistant points, sample along a route, points round a perimeter]
    known_as:
      arcgis: [Generate Points Along Lines, Construct Points]
      postgis: [ST_LineInterpolatePoints]
      shapely: [interpolate at intervals]
      r: [st_line_sample, spsample regular]
      other: [QChainage, Points along geometry, SAGA Convert Lines to Points]
    requests:
      - Put a point every 50 m along the pipeline.
      - Creating equally spaced points along a polyline
      - Mark kilometre posts on the route with their chainage.
      - Generating points at a fixed interval along a polygon boundary
      - Lay out street lamps 30 m apart, starting 10 m from the junction.
      - Converting lines to points at a given distance for an elevation profile
      - We need sampling stations each 500 m down the river.
      - Resampling a GPX track to evenly spaced points
      - Where do the fence posts go at 3 m centres round the paddock?
      - Stationing along a centerline with distance and angle attributes
      - Interpolate positions each ten metres between the vertices of a linestring
      - Divide a line into equal parts and mark the divisions with points
      - Sample locations along every street for fetching street view images
      - Turn a coastline into regularly spaced dots with distance from the start
      - Add markers at each mile of a race course
      - Generate stations along a section line to sample terrain afterwards
    pitfalls:
      - Spacing restarts on every feature, and the far end gets no point unless the length divides exactly.
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [point, table]
      cardinality: [more]
      changes: [both, geometry]
      family: [sampling, geometry]
    parameters:
      DISTANCE: {note: "Spacing of the points, measured along the line.", required: true, sizes: interval}
      START_OFFSET: {note: Length to skip before the first point.}
      END_OFFSET: {note: Length to leave empty at the far end.}
    rules: {measures: planar, each_feature: true}
    example:
      arguments: {INPUT: river.geojson, DISTANCE: 50 m, OUTPUT: stations.gpkg}

  - id: native:interpolatepoint
    title: One point at a distance along each line
    summary: Walks a given distance from the start of each line or polygon outline and puts a single point there.
    distinguishes: One point per line at a stated chainage; points along lines repeats at an interval.
    usage: occasional
    use_when:
      - Locating a defect logged by its distance from the upstream manhole, or a fault by its distance down a cable.
      - Finding the halfway point on each street or route.
    verbs: [locate along a line, point at chainage, midpoint of a line, halfway along, linear referencing, distance from the start]
    known_as:
      arcgis: [positionAlongLine, Make Route Event Layer, Feature Vertices To Points MID]
      postgis: [ST_LineInterpolatePoint]
      shapely: [interpolate, line_interpolate_point]
      r: [st_line_interpolate, gInterpolate]
      other: [turf.along, Interpolate point on line]
    requests:
      - Mark the spot 340 m along the sewer where the camera found a crack.
      - Finding the midpoint of a line that lies on the line
      - Where is kilometre 12.5 on this road?
      - Point at a specific distance or percentage along a linestring
      - Place a sign 20 m from the start of every path.
      - Put one marker halfway along each street segment
      - Coordinates of the location a given number of metres from a line's start
    pitfalls:
      - Lines shorter than the distance give a row with no shape, and only the first part of a multiline is walked.
    facets:
      inputs: [{accepts: [line, polygon]}]
      produces: [point]
      cardinality: [same_as_input, one]
      changes: [geometry]
      family: [geometry, sampling]
    parameters:
      DISTANCE: {note: How far along from the first vertex., required: true}
    rules: {measures: arguments, each_feature: true}
    example:
      arguments: {INPUT: roads.geojson, DISTANCE: 75 m, OUTPUT: marks.gpkg}

  - id: native:projectpointcartesian
    title: New points from a bearing and distance
    summary: Moves each point a given distance in a given compass direction, on the flat plane of the map.
    distinguishes: Takes a bearing and a range; translating takes east and north offsets, and neither changes the coordinate system.
    usage: occasional
    use_when:
      - Plotting trees or birds recorded by compass and rangefinder from a plot centre or observer.
      - Setting out an offset point from a survey station.
    verbs: [bearing and distance, azimuth and range, destination point, polar offset, dead reckoning, radiate from a station]
    known_as:
      arcgis: [pointFromAngleAndDistance, Bearing Distance To Line]
      postgis: [ST_Project]
      r: [destPoint]
      other: [turf.destination, Project points (Cartesian)]
    requests:
      - Plot each tree from its azimuth and distance to the plot centre.
      - Calculating a new coordinate from a point, bearing and distance
      - Where is the spot 200 m north-east of each station?
      - Offsetting GPS observer positions to the real animal location
      - Move the points 15 m on a heading of 270 degrees.
      - Destination point given a start location, heading and range in columns
    pitfalls:
      - Bearings are from grid north, so correct compass readings first; it is not meant for hundreds of kilometres.
    facets:
      inputs: [{accepts: [point, table]}]
      produces: [point]
      cardinality: [same_as_input]
      changes: [geometry, both]
      family: [geometry]
    parameters:
      BEARING: {note: Degrees clockwise from grid north., required: true, dimension: angle}
      DISTANCE: {note: How far to go., required: true}
    rules: {measures: arguments, each_feature: true}
    example:
      arguments: {INPUT: depots.geojson, BEARING: 45, DISTANCE: 40 m, OUTPUT: sighted.gpkg}

  - id: native:transect
    title: Cross-section lines across a line
    summary: Draws a short line through every vertex of each line, square to it or at another angle, on one side or both.
    distinguishes: Makes lines that cut across a centreline at its vertices; offsetting makes lines that run alongside.
    usage: occasional
    use_when:
      - Laying out river or road cross-sections for a hydraulic model or earthworks.
      - Casting shore-normal transects from a baseline to measure coastal change.
    verbs: [transects, perpendicular lines, cross-sections, normals to a line, at right angles, station ticks]
    known_as:
      arcgis: [Generate Transects Along Lines]
      other: [DSAS cast transects, HEC-RAS cross section cut lines, Transect]
    requests:
      - Draw cross-sections 40 m wide across the river centreline.
      - Creating perpendicular lines along a polyline at regular intervals
      - Cast transects seaward from the shoreline baseline.
      - Generating lines at 90 degrees to a road to measure its width
      - Add chainage tick marks across the alignment.
      - Short lines at right angles to a stream at each vertex
      - Make normals to a coastline for measuring shoreline change
      - Evenly sized cross lines along a channel for hydraulic model sections
    pitfalls:
      - Transects fall on vertices, not at a spacing; for even ones, make points along the line and join them into a path first.
      - Neighbouring transects can cross on the inside of bends.
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [more]
      changes: [both, geometry]
      family: [geometry, sampling]
    parameters:
      LENGTH: {note: "Whole length of each transect; with Both, half lies on either side.", required: true}
      ANGLE: {note: Degrees between the transect and the line; 90 is square across., dimension: angle}
      SIDE: {note: As seen when travelling along the line., default: Both}
    rules: {measures: planar, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: river.geojson, LENGTH: 40 m, SIDE: Both, OUTPUT: cross_sections.gpkg}

  - id: native:linesubstring
    title: Cut out a stretch of each line
    summary: Keeps only the part of each line between two distances measured from its start.
    distinguishes: One stretch between two chainages per line; splitting by length keeps the whole line, in pieces.
    usage: occasional
    use_when:
      - Mapping roadworks or a relined length of pipe from its from and to chainage.
      - Taking only the first stretch of each tributary or side road.
    verbs: [substring, between two chainages, trim a line, shorten, from and to distance, portion of a route]
    known_as:
      arcgis: [segmentAlongLine, Make Route Event Layer]
      postgis: [ST_LineSubstring]
      shapely: [ops.substring]
      r: [st_linesubstring]
      other: [turf.lineSliceAlong, Line substring]
    requests:
      - Extract the road between kilometre 2 and kilometre 3.5.
      - Getting part of a linestring between two distances
      - Keep only the first 100 m of each stream.
      - Shortening lines by trimming a fixed length off the start
      - Show the resurfaced section from its start and end chainage.
      - Keep the portion of a route between a start and end measure
      - Remove the last few metres from each end of every line
    pitfalls:
      - Only the first part of a multiline is used; stitch the parts first.
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry]
    parameters:
      START_DISTANCE: {note: "Where the stretch begins, measured from the first vertex."}
      END_DISTANCE: {note: "Where it stops, also measured from the first vertex.", required: true}
    rules: {measures: arguments, each_feature: true}
    example:
      arguments: {INPUT: river.geojson, START_DISTANCE: 50 m, END_DISTANCE: 200 m, OUTPUT: stretch.gpkg}

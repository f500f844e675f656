version: 1
entries:
  - id: native:serviceareafromlayer
    title: Find the streets reachable from each of several places
    summary: Returns, for every facility in a point dataset, the parts of a road or path network within a travel distance or time.
    distinguishes: Follows the network where a buffer goes as the crow flies; it gives lines, and alidade:service_areas gives isochrone polygons.
    usage: everyday
    use_when:
      - A fire service maps what each station reaches in eight minutes.
      - A transit planner draws walking catchments round stops.
      - A retailer compares drive-time trade areas.
    verbs: [service area, isochrone, drive time, walking distance, walkshed, network buffer, reachable streets, travel time catchment, accessibility, isodistance]
    known_as:
      arcgis: [Service Area, Generate Service Areas, Create Drive-Time Areas]
      postgis: [pgr_drivingDistance]
      python: [networkx ego_graph, osmnx isochrones]
      other: [QNEAT3 Iso-Area, ORS isochrones]
    requests:
      - Which streets are within a ten-minute drive of each fire station?
      - Creating isochrones for multiple points from a road shapefile
      - Show 400 m walking catchments of the bus stops along the pavements.
      - Buffer along a road network instead of a straight-line radius
      - How much of the town can walk to a park entrance in a quarter of an hour?
      - Drive time areas around stores using speed limits
      - Map ambulance coverage so we can see the roads left out.
      - Network distance catchment for every school
      - How far can fibre reach along the ducts from each cabinet with 2 km of cable?
      - Travel time zones around hospitals with OSM roads
      - "Fifteen minute city analysis: what can be walked from each amenity?"
      - Catchments of 5, 10 and 15 minutes by car around clinics
      - Select road segments within a given network distance of several points
      - Which parts of the street network lie beyond 800 m walk of any stop?
    pitfalls:
      - With Fastest the budget is in hours, and the speed is 50 km/h unless you set it.
      - Gaps in the network cut the reach short without warning.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}]
      produces: [line, polygon, point]
      cardinality: [fewer, same_as_input, more, one]
      changes: [both, geometry]
      family: [network, proximity]
    parameters:
      INPUT: {note: The network. Lines connect only where they share a vertex.}
      STRATEGY: {note: Shortest minimises metres; Fastest minimises hours using the speeds.}
      DIRECTION_FIELD: {note: A column that marks one-way lines.}
      VALUE_FORWARD: {note: Its value for travel only in the direction drawn.}
      VALUE_BACKWARD: {note: Its value for travel only against the direction drawn.}
      VALUE_BOTH: {note: Its value for two-way lines.}
      DEFAULT_DIRECTION: {note: Applies to lines with none of those values.}
      SPEED_FIELD: {note: A column of speeds in km/h.}
      DEFAULT_SPEED: {note: Speed in km/h where the column gives none; walking is about 5., dimension: speed}
      TOLERANCE: {note: "Line ends this close together count as connected. At 0, QGIS can cut the network where a location all but meets a vertex.", default: 0.0000001}
      POINT_TOLERANCE: {note: How far off the network a location may be; unlimited when omitted., role: metres}
      TRAVEL_COST2: {note: "The budget. For Shortest a distance, in metres unless it has a unit; for Fastest a plain number of HOURS (15 minutes is 0.25).", required: true, role: metres, when: {STRATEGY: Shortest}, dimension: time}
      TRAVEL_COST: {withheld: An obsolete form of TRAVEL_COST2.}
      INCLUDE_BOUNDS: {note: True adds the nodes just inside and just beyond the limit to OUTPUT.}
      OUTPUT_LINES: {note: The reachable stretches of network.}
      OUTPUT: {note: The reachable nodes and end points.}
      OUTPUT_NON_ROUTABLE: {note: Receives the facilities too far from the network.}
    rules: {measures: nearness, main_output: OUTPUT_LINES, network: {lines: INPUT, points: [START_POINTS], within: POINT_TOLERANCE}, direction: {column: DIRECTION_FIELD, values: [VALUE_FORWARD, VALUE_BACKWARD, VALUE_BOTH]}, fallback: {column: SPEED_FIELD, value: DEFAULT_SPEED}, by_vertex: true, coordinate_columns: [[start], [end]]}
    example:
      arguments: {INPUT: roads.geojson, START_POINTS: depots.geojson, STRATEGY: Shortest, TRAVEL_COST2: 200, OUTPUT_LINES: reach.gpkg}

  - id: native:serviceareafrompoint
    title: Find the streets reachable from one location
    summary: Returns the parts of a network within a travel distance or time of a single coordinate.
    distinguishes: Starts from one typed position; for a dataset of facilities use the service area from a layer.
    usage: occasional
    use_when:
      - A developer shows what lies within a short walk of one site.
      - A restaurant sets its delivery range by road.
    verbs: [isochrone from a point, how far can I get, reach from here, delivery range, walkable from an address]
    known_as:
      arcgis: [Service Area]
      postgis: [pgr_drivingDistance]
    requests:
      - How far can I cycle from this spot in 20 minutes?
      - Isochrone around a single coordinate on a road network
      - Show all roads within 5 km driving of the depot.
      - Which paths are a ten-minute walk from the new station?
      - Trace a set distance along the pipes in every direction from one valve.
      - Everywhere I can drive to in half an hour from one address
    pitfalls:
      - With Fastest the budget is in hours. The result is lines; alidade:service_areas gives polygons.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point], optional: true}]
      produces: [line, polygon, point]
      cardinality: [one, fewer]
      changes: [both, geometry]
      family: [network, proximity]
    parameters:
      INPUT: {note: The network. Lines connect only where they share a vertex.}
      STRATEGY: {note: Shortest minimises metres; Fastest minimises hours using the speeds.}
      DIRECTION_FIELD: {note: A column that marks one-way lines.}
      VALUE_FORWARD: {note: Its value for travel only in the direction drawn.}
      VALUE_BACKWARD: {note: Its value for travel only against the direction drawn.}
      VALUE_BOTH: {note: Its value for two-way lines.}
      DEFAULT_DIRECTION: {note: Applies to lines with none of those values.}
      SPEED_FIELD: {note: A column of speeds in km/h.}
      DEFAULT_SPEED: {note: Speed in km/h where the column gives none; walking is about 5., dimension: speed}
      TOLERANCE: {note: "Line ends this close together count as connected. At 0, QGIS can cut the network where a location all but meets a vertex.", default: 0.0000001}
      POINT_TOLERANCE: {note: How far off the network a location may be; unlimited when omitted., role: metres}
      TRAVEL_COST2: {note: "The budget. For Shortest a distance, in metres unless it has a unit; for Fastest a plain number of HOURS (15 minutes is 0.25).", required: true, role: metres, when: {STRATEGY: Shortest}, dimension: time}
      TRAVEL_COST: {withheld: An obsolete form of TRAVEL_COST2.}
      INCLUDE_BOUNDS: {note: True adds the nodes just inside and just beyond the limit to OUTPUT.}
      OUTPUT_LINES: {note: The reachable stretches of network.}
      OUTPUT: {note: The reachable nodes and end points.}
    rules: {measures: nearness, main_output: OUTPUT_LINES, network: {lines: INPUT, points: [START_POINT], within: POINT_TOLERANCE}, direction: {column: DIRECTION_FIELD, values: [VALUE_FORWARD, VALUE_BACKWARD, VALUE_BOTH]}, fallback: {column: SPEED_FIELD, value: DEFAULT_SPEED}, by_vertex: true, coordinate_columns: [[start], [end]]}
    example:
      arguments: {INPUT: roads.geojson, START_POINT: "500225,5000225", STRATEGY: Shortest, TRAVEL_COST2: 250, OUTPUT_LINES: reach.gpkg}

  - id: native:shortestpathpointtopoint
    title: Route between two locations along a network
    summary: Finds the shortest or quickest way from one position to another over a network of lines, and returns the route with its length or duration.
    distinguishes: One start and one end on vector lines; for many stops in a round use a salesman tour, and across open terrain a cost surface.
    usage: everyday
    use_when:
      - A haulier wants the quickest way from yard to site.
      - A fisheries scientist measures river distance between two receivers.
      - A telecoms planner runs a cable along existing ducts.
    verbs: [route, shortest path, fastest way, directions from A to B, driving distance, travel time, distance along the network, Dijkstra]
    known_as:
      arcgis: [Route, Find Routes]
      postgis: [pgr_dijkstra, pgr_astar]
      python: [networkx shortest_path, osmnx shortest_path]
      r: [st_network_paths]
    requests:
      - What is the shortest way by road from the depot to the hospital?
      - Shortest path between two points on a line shapefile
      - How long does the drive between these two coordinates take, given the speed limits?
      - Measuring distance between two points along a river network
      - Find a walking route from the car park to the summit on the trails.
      - Routing with one-way streets from OSM data
      - Trace the way through the pipes from this manhole to that one.
      - Road distance instead of straight-line distance from A to B
      - Give me the quickest route for the timber lorry to the mill.
      - Calculate a rail route between two stations
      - Get the line that follows existing roads between two clicked locations
      - Least cost route over a vector network using a speed attribute
      - Extract the stretch of river connecting an upstream and a downstream site
    pitfalls:
      - It fails when the two ends lie on disconnected pieces; split lines at their crossings or set TOLERANCE.
      - The cost is in metres or in hours, and leaves out the step from each position to the network.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point], optional: true}, {accepts: [point], optional: true}]
      produces: [line, number]
      cardinality: [one, fewer]
      changes: [both, geometry]
      family: [network]
    parameters:
      INPUT: {note: The network. Lines connect only where they share a vertex.}
      STRATEGY: {note: Shortest minimises metres; Fastest minimises hours using the speeds.}
      DIRECTION_FIELD: {note: A column that marks one-way lines.}
      VALUE_FORWARD: {note: Its value for travel only in the direction drawn.}
      VALUE_BACKWARD: {note: Its value for travel only against the direction drawn.}
      VALUE_BOTH: {note: Its value for two-way lines.}
      DEFAULT_DIRECTION: {note: Applies to lines with none of those values.}
      SPEED_FIELD: {note: A column of speeds in km/h.}
      DEFAULT_SPEED: {note: Speed in km/h where the column gives none; walking is about 5., dimension: speed}
      TOLERANCE: {note: "Line ends this close together count as connected. At 0, QGIS can cut the network where a location all but meets a vertex.", default: 0.0000001}
      POINT_TOLERANCE: {note: How far off the network a location may be; unlimited when omitted., role: metres}
    rules: {measures: nearness, network: {lines: INPUT, points: [START_POINT, END_POINT], within: POINT_TOLERANCE}, direction: {column: DIRECTION_FIELD, values: [VALUE_FORWARD, VALUE_BACKWARD, VALUE_BOTH]}, fallback: {column: SPEED_FIELD, value: DEFAULT_SPEED}, by_vertex: true, coordinate_columns: [[start], [end]]}
    example:
      arguments: {INPUT: roads.geojson, START_POINT: "500075,5000075", END_POINT: "500525,5000375", OUTPUT: route.gpkg}

  - id: native:shortestpathpointtolayer
    title: Routes from one origin to many destinations
    summary: Finds a separate best route over a network from a single start to each point of a dataset, with its length or duration.
    distinguishes: Travels outwards from one place, a route per destination; it does not chain the stops into a tour.
    usage: occasional
    use_when:
      - A warehouse prices deliveries by road distance.
      - A fire station needs its response time to every care home.
    verbs: [one to many routing, routes from a depot, road distance to each, outbound travel time, response times]
    known_as:
      arcgis: [Closest Facility, OD Cost Matrix]
      postgis: [pgr_dijkstra one to many]
      python: [networkx single_source_dijkstra]
    requests:
      - Find the road distance from the warehouse to every customer.
      - Shortest paths from one point to multiple points
      - How long does the engine take from the station to each address?
      - Lay out cable routes along the streets from the exchange to all premises.
      - Network distance from the river mouth to each sampling site
      - Fan of street routes from a single depot to a layer of stops
    pitfalls:
      - Destinations that cannot be reached come back without a line or a cost.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}, {accepts: [point], optional: true}]
      produces: [line, table, number]
      cardinality: [same_as_input, fewer, more]
      changes: [both, geometry]
      family: [network, proximity]
    parameters:
      INPUT: {note: The network. Lines connect only where they share a vertex.}
      STRATEGY: {note: Shortest minimises metres; Fastest minimises hours using the speeds.}
      DIRECTION_FIELD: {note: A column that marks one-way lines.}
      VALUE_FORWARD: {note: Its value for travel only in the direction drawn.}
      VALUE_BACKWARD: {note: Its value for travel only against the direction drawn.}
      VALUE_BOTH: {note: Its value for two-way lines.}
      DEFAULT_DIRECTION: {note: Applies to lines with none of those values.}
      SPEED_FIELD: {note: A column of speeds in km/h.}
      DEFAULT_SPEED: {note: Speed in km/h where the column gives none; walking is about 5., dimension: speed}
      TOLERANCE: {note: "Line ends this close together count as connected. At 0, QGIS can cut the network where a location all but meets a vertex.", default: 0.0000001}
      POINT_TOLERANCE: {note: How far off the network a location may be; unlimited when omitted., role: metres}
      OUTPUT_NON_ROUTABLE: {note: Receives the destinations too far from the network.}
    rules: {measures: nearness, network: {lines: INPUT, points: [START_POINT, END_POINTS], within: POINT_TOLERANCE}, direction: {column: DIRECTION_FIELD, values: [VALUE_FORWARD, VALUE_BACKWARD, VALUE_BOTH]}, fallback: {column: SPEED_FIELD, value: DEFAULT_SPEED}, by_vertex: true, coordinate_columns: [[start], [end]]}
    example:
      arguments: {INPUT: roads.geojson, START_POINT: "500225,5000075", END_POINTS: wells.geojson, OUTPUT: routes.gpkg}

  - id: native:shortestpathlayertopoint
    title: Routes from many origins to one destination
    summary: Finds a separate best route over a network from each point of a dataset to a single end, with its length or duration.
    distinguishes: Travels inwards to one place, which differs from the outward journey where streets are one-way.
    usage: occasional
    use_when:
      - A school checks pupils' walking distance for free transport.
      - An employer studies staff commutes to a new office.
    verbs: [many to one routing, commute distance, journeys to one site, evacuation routes, inbound travel time]
    known_as:
      arcgis: [Closest Facility]
      postgis: [pgr_dijkstra many to one]
    requests:
      - How far does each pupil walk along the streets to the school?
      - Shortest routes from multiple points to a single destination
      - Work out the driving time from every village to the hospital.
      - Draw each household's way to the assembly point.
      - Haul distance by road from all harvest sites to the mill
      - Commuting distance over roads from all homes to the same workplace
    pitfalls:
      - Origins with no connection come back without a line or a cost. It is slow with many origins.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}, {accepts: [point], optional: true}]
      produces: [line, table, number]
      cardinality: [same_as_input, fewer, more]
      changes: [both, geometry]
      family: [network, proximity]
    parameters:
      INPUT: {note: The network. Lines connect only where they share a vertex.}
      STRATEGY: {note: Shortest minimises metres; Fastest minimises hours using the speeds.}
      DIRECTION_FIELD: {note: A column that marks one-way lines.}
      VALUE_FORWARD: {note: Its value for travel only in the direction drawn.}
      VALUE_BACKWARD: {note: Its value for travel only against the direction drawn.}
      VALUE_BOTH: {note: Its value for two-way lines.}
      DEFAULT_DIRECTION: {note: Applies to lines with none of those values.}
      SPEED_FIELD: {note: A column of speeds in km/h.}
      DEFAULT_SPEED: {note: Speed in km/h where the column gives none; walking is about 5., dimension: speed}
      TOLERANCE: {note: "Line ends this close together count as connected. At 0, QGIS can cut the network where a location all but meets a vertex.", default: 0.0000001}
      POINT_TOLERANCE: {note: How far off the network a location may be; unlimited when omitted., role: metres}
      OUTPUT_NON_ROUTABLE: {note: Receives the origins too far from the network.}
    rules: {measures: nearness, network: {lines: INPUT, points: [START_POINTS, END_POINT], within: POINT_TOLERANCE}, direction: {column: DIRECTION_FIELD, values: [VALUE_FORWARD, VALUE_BACKWARD, VALUE_BOTH]}, fallback: {column: SPEED_FIELD, value: DEFAULT_SPEED}, by_vertex: true, coordinate_columns: [[start], [end]]}
    example:
      arguments: {INPUT: roads.geojson, START_POINTS: wells.geojson, END_POINT: "500225,5000075", OUTPUT: routes.gpkg}

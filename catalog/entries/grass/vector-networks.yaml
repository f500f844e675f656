version: 1
entries:
  - id: grass:v.net
    title: Connect points to a line network, or extract its nodes
    summary: Prepares lines for routing. It links off-network points to the nearest line with short connectors and cuts the line there, or puts a point on every junction and dead end, or draws straight links between listed pairs of points.
    distinguishes: Builds the graph of nodes and edges and finds no routes; the other network algorithms attach their points by themselves.
    usage: occasional
    use_when:
      - Drawing service laterals from each house to the water main, with the main cut at every tap.
      - Getting one node for each junction of a street or pipe network, for a transport or hydraulic model.
    verbs: [connect points to network, add connectors, create junction nodes, build nodes and edges, split lines at nearest points, make routable]
    known_as:
      arcgis: [Build Network, Calculate Locations]
      postgis: [pgr_createTopology, pgr_extractVertices]
      r: [st_network_blend, as_sfnetwork]
      other: [FME TopologyBuilder, centroid connectors]
    requests:
      - Tie each customer point into the nearest main and break the main where it joins
      - Creating nodes at all junctions and ends of a road network
      - Split lines at points that lie near them but not exactly on them
      - Add connector links from zone centroids to the street graph
      - Turn a line shapefile into a node layer for a graph model
      - Break a line into segments at the locations of a point layer
      - Insert nodes into a network where stations lie close to the lines
      - Build node and edge layers from a road shapefile for routing
    pitfalls:
      - Lines that cross in mid-span get no node; break them first with grass:v.clean.
    facets:
      inputs: [{accepts: [line], optional: true}, {accepts: [point], optional: true}]
      produces: [line, point]
      cardinality: [more, fewer, same_as_input]
      changes: [geometry, both]
      family: [network, geometry]
    parameters:
      input: {note: "The network's lines; needed for nodes and connect."}
      points: {note: "The places to attach; needed for connect and arcs."}
      file: {note: "For arcs: a text file with a link a row, as link number, first point number, second point number."}
      operation: {note: "nodes gives junction and end points; connect gives the lines plus connectors; arcs draws the links listed in file."}
      threshold: {note: "Longest connector allowed.", role: length}
      arc_type: {note: "Whether lines, polygon edges or both count as links."}
      "-s": {note: "Move each point onto the line and draw no connector."}
      "-c": {note: "Number the new nodes one by one; without it they all share one number."}
    rules: {main_input: input, measures: planar, network: {lines: input, points: [points], within: threshold}}
    example:
      arguments: {input: roads.geojson, points: wells.geojson, operation: connect, threshold: 150 m, output: connected.gpkg}

  - id: grass:v.net.alloc
    title: Assign each street to its nearest facility by road
    summary: Takes a line network and facility points, and returns the lines cut where territories meet, each piece numbered with the facility that is cheapest to reach along the network.
    distinguishes: Shares out the whole network among competing centres with no distance limit; a service area stops at a cut-off, and Voronoi cells ignore roads.
    usage: occasional
    use_when:
      - Drawing first-due districts for fire stations or ambulance posts from driving distance.
      - Dividing streets among schools, depots or delivery branches.
    verbs: [allocate streets to centres, network Voronoi, territories by road, catchments by travel time, partition a network, which station serves]
    known_as:
      arcgis: [Service Area with Split overlap, Thiessen polygons on a network]
      postgis: [pgr_drivingDistance with equicost]
      python: [networkx voronoi_cells]
    requests:
      - Which fire station is closest by road to each street?
      - Voronoi diagram based on network distance instead of straight lines
      - Split the road network into non-overlapping territories, one per depot
      - Colour the streets by the school that is quickest to walk to
      - Assign pipe segments to the pumping station that feeds them by the shortest run
      - Non-overlapping catchments of facilities measured along the roads
    pitfalls:
      - The result carries only cat, the facility's row number counted from 1; join names back on it.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}]
      produces: [line]
      cardinality: [more, same_as_input, fewer]
      changes: [both, attributes]
      family: [network, proximity]
    parameters:
      points: {note: "The facilities."}
      threshold: {note: "A facility farther than this from any line is left out.", role: length}
      center_cats: {note: "Row numbers of the facilities to use, such as 1-3,7."}
      arc_type: {note: "Whether lines, polygon edges or both can be travelled."}
      method: {note: "from means trips leave the facility, to that they arrive; it matters only with one-way costs."}
      arc_column: {note: "Cost of travelling a whole line, such as minutes; length if omitted. Not a speed."}
      arc_backward_column: {note: "Cost against the drawn direction; -1 closes that direction."}
      node_column: {note: "Extra cost of passing through a point."}
      "-g": {note: "Geodesic lengths on longitude and latitude; not needed here."}
    rules: {measures: planar, network: {lines: input, points: [points], within: threshold}}
    example:
      arguments: {input: roads.geojson, points: depots.geojson, threshold: 50 m, output: territories.gpkg}

  - id: grass:v.net.allpairs
    title: Origin-destination cost matrix over a network
    summary: Routes from every point of one set to every other along the lines, and returns the paths with from, to and cost columns.
    distinguishes: Draws the route between every pair within one set of points; alidade:travel_matrix gives only the costs, between two sets.
    folded_into: alidade:travel_matrix
    usage: occasional
    use_when:
      - Building a mileage chart between towns, or the travel cost table that a logistics model needs.
      - Measuring along-river distance between every two sampling stations.
    verbs: [OD matrix, all pairs shortest paths, many to many routing, travel time matrix, road distance table, pairwise network distance]
    known_as:
      arcgis: [OD Cost Matrix]
      postgis: [pgr_dijkstraCostMatrix, pgr_floydWarshall]
      r: [st_network_cost, dodgr_dists, riverdistancemat]
      python: [networkx all_pairs_dijkstra]
      other: [QNEAT3 OD matrix, OSRM table]
    requests:
      - Driving distance between every pair of our warehouses
      - Distance matrix along a road network rather than Euclidean
      - Pairwise distances between sampling sites following the stream
      - Travel time from each zone centroid to all the others
      - Shortest routes linking all points to each other
      - Many-to-many travel cost table between points using my own road layer
    pitfalls:
      - Pairs grow with the square of the points, and a pair's path may come as several pieces that repeat its total cost; keep one row a pair before summing.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}, {accepts: [point], optional: true}]
      produces: [line, table, number]
      cardinality: [more, fewer]
      changes: [both, attributes]
      family: [network, proximity]
    parameters:
      points: {note: "The places, each both an origin and a destination; merge two sets beforehand."}
      threshold: {note: "A place farther than this from any line is left out.", role: length}
      cats: {note: "Row numbers of the places to use, such as 1-20."}
      where: {note: "SQL condition that picks the places.", role: sql_where, of: points}
      arc_column: {note: "Cost of travelling a whole line, such as minutes; length if omitted."}
      arc_backward_column: {note: "Cost against the drawn direction; -1 closes that direction."}
      node_column: {note: "Extra cost of passing through a point."}
      "-g": {note: "Geodesic lengths on longitude and latitude; not needed here."}
    rules: {measures: planar, network: {lines: input, points: [points], within: threshold}}
    example:
      arguments: {input: roads.geojson, points: depots.geojson, threshold: 50 m, output: pairs.gpkg}

  - id: grass:v.net.bridge
    title: Find single points of failure in a network
    summary: Returns the links, or the junctions, whose loss would cut a line network into separate parts.
    distinguishes: Bridge in the graph sense, a link with no way round; it does not find road bridges over rivers.
    usage: specialist
    use_when:
      - Listing mains, cables or access roads that have no redundancy, for a resilience plan.
    verbs: [critical links, cut edges, articulation points, no alternative route, network vulnerability]
    known_as:
      postgis: [pgr_bridges, pgr_articulationPoints]
      python: [networkx bridges, networkx articulation_points]
    requests:
      - Which roads would cut a village off if they were closed?
      - Identify pipes that are not part of any loop
      - Finding junctions whose failure splits the grid in two
    pitfalls:
      - Every dead end qualifies, however short.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point], optional: true}]
      produces: [line, point]
      cardinality: [fewer, same_as_input]
      changes: [neither, attributes, both]
      family: [network]
    parameters:
      points: {note: "Extra nodes to attach first."}
      method: {note: "bridge returns lines; articulation returns junction points."}
      threshold: {note: "Reach within which the extra nodes are attached.", role: length}
      arc_column: {note: "Cost along the drawn direction; -1 closes it."}
      arc_backward_column: {note: "Cost against the drawn direction; -1 closes it."}
      node_column: {note: "Cost of passing a point; -1 closes it."}
    rules: {may_be_empty: true, measures: arguments, network: {lines: input, points: [points], within: threshold}}
    example:
      arguments: {input: river.geojson, method: bridge, output: critical.gpkg}

  - id: grass:v.net.centrality
    title: Score network junctions by centrality
    summary: Gives a point for each node of a line network with its degree, closeness, betweenness and eigenvector centrality.
    distinguishes: Ranks junctions by their importance in the whole graph, with no origins or destinations of yours.
    usage: occasional
    use_when:
      - Predicting where through traffic or footfall gathers, in an urban form study.
      - Picking the hubs of a rail, river or utility network.
    verbs: [betweenness, closeness, node degree, most important intersections, rank junctions, graph metrics]
    known_as:
      python: [networkx betweenness_centrality, momepy closeness_centrality, osmnx]
      r: [igraph betweenness, centrality_betweenness]
      postgis: [pgr_betweennessCentrality]
      other: [space syntax choice and integration, sDNA]
    requests:
      - Which intersections do the most shortest routes pass through?
      - Calculating betweenness centrality for a street network
      - How well connected is each junction to the rest of town?
      - Degree of every node in a line layer
      - Find the hubs of the rail graph
    pitfalls:
      - Scores near the edge of a clipped network are too low.
      - Degree is divided by the number of nodes, and closeness is a mean distance, so a low closeness is central.
    facets:
      inputs: [{accepts: [line]}]
      produces: [point, table, number]
      cardinality: [fewer, more, same_as_input]
      changes: [both]
      family: [network, statistics]
    parameters:
      degree: {note: "Column for the share of links meeting at the node.", role: new_field}
      closeness: {note: "Column for the mean cost to the other nodes.", role: new_field}
      betweenness: {note: "Column for how much the node lies on shortest paths.", role: new_field}
      eigenvector: {note: "Column for being linked to well-linked nodes.", role: new_field}
      iterations: {note: "Cap on rounds of the eigenvector calculation.", dimension: count}
      error: {note: "The eigenvector calculation stops once it changes less than this.", dimension: other}
      cats: {note: "Row numbers to report, such as 1-20."}
      where: {note: "SQL condition on what to report.", role: sql_where}
      arc_column: {note: "Cost of travelling a whole line; length if omitted."}
      arc_backward_column: {note: "Cost against the drawn direction; -1 closes that direction."}
      node_column: {note: "Extra cost of passing a node."}
      "-a": {note: "Create a point at each node; leave on, or nothing is scored."}
      "-g": {note: "Geodesic lengths on longitude and latitude; not needed here."}
    rules: {measures: planar}
    example:
      arguments: {input: roads.geojson, output: centrality.gpkg}

  - id: grass:v.net.components
    title: Label the disconnected parts of a network
    summary: Numbers each group of lines that can be reached from one another, in a column called comp, so that isolated islands stand out.
    distinguishes: Tells which lines hang together and changes no shapes; grass:v.clean closes the gaps that it reveals.
    usage: occasional
    use_when:
      - Finding out why routing fails between two parts of a street dataset.
      - Giving each separate river system, circuit or trail cluster its own id.
    verbs: [connected components, find disconnected islands, group touching lines, isolated segments, check connectivity, subnetworks]
    known_as:
      arcgis: [Find Disconnected, Find Connected]
      postgis: [pgr_connectedComponents, pgr_strongComponents, ST_ClusterIntersecting]
      python: [networkx connected_components]
      other: [Disconnected Islands plugin, FME NetworkTopologyCalculator]
    requests:
      - Find road segments that are not connected to the main network
      - Assign the same group id to all lines that touch each other
      - Is my pipe network one piece, or are there orphaned bits?
      - Identify isolated subgraphs before routing
      - Which streets can be entered but never left because of one-way rules?
      - Routing finds no path; show which pieces of the graph are islands
    pitfalls:
      - Lines are joined only where their ends coincide exactly.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point], optional: true}]
      produces: [line, point, table, number]
      cardinality: [same_as_input, more]
      changes: [attributes, both]
      family: [network, quality]
    parameters:
      points: {note: "Places to attach and label too."}
      threshold: {note: "Reach within which those places are attached.", role: length}
      method: {note: "weak ignores direction; strong demands a way there and back."}
      arc_column: {note: "Cost along the drawn direction; -1 closes it."}
      arc_backward_column: {note: "Cost against the drawn direction; -1 closes it."}
      node_column: {note: "Cost of passing a point; -1 closes it."}
      "-a": {note: "Also create a point at each node."}
      output_point: {note: "The nodes."}
    rules: {measures: arguments, network: {lines: input, points: [points], within: threshold}}
    example:
      arguments: {input: roads.geojson, method: weak, output: parts.gpkg, output_point: part_nodes.gpkg}

  - id: grass:v.net.connectivity
    title: Fewest junctions that separate two sets of places
    summary: Finds the smallest set of nodes whose removal leaves no path from one group of points to another, and returns them as points.
    distinguishes: Cuts at nodes between two chosen groups; grass:v.net.flow cuts links, and grass:v.net.bridge looks at the whole network.
    usage: specialist
    use_when:
      - Siting the fewest checkpoints or valves that seal one district from another.
    verbs: [minimum vertex cut, node connectivity, place roadblocks, independent routes]
    known_as:
      python: [networkx minimum_node_cut, node_connectivity]
    requests:
      - Where do the fewest roadblocks stop all travel from the port to the city?
      - How many junctions must fail before two substations are separated?
      - Minimum node cut between two groups of points on a graph
    pitfalls:
      - Both groups come from one point dataset, and each needs its row numbers or its condition.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}, {accepts: [point], optional: true}]
      produces: [point, number]
      cardinality: [fewer]
      changes: [both]
      family: [network]
    parameters:
      points: {note: "The places of both groups."}
      threshold: {note: "A place farther than this from any line is left out.", role: length}
      set1_cats: {note: "Row numbers of the first group, such as 1,2."}
      set1_where: {note: "SQL condition for the first group.", role: sql_where, of: points}
      set2_cats: {note: "Row numbers of the second group."}
      set2_where: {note: "SQL condition for the second group.", role: sql_where, of: points}
      arc_column: {note: "Cost along the drawn direction; -1 closes it."}
      arc_backward_column: {note: "Cost against the drawn direction; -1 closes it."}
      node_column: {note: "Capacity of a node; 1 if omitted."}
    rules: {measures: planar, blank_columns: [cat], network: {lines: input, points: [points], within: threshold}}
    example:
      arguments: {input: roads.geojson, points: depots.geojson, threshold: 50 m, set1_cats: "1", set2_cats: "4", output: cut_nodes.gpkg}

  - id: grass:v.net.distance
    title: Route each point to its closest facility along a network
    summary: For every origin, finds the destination that is cheapest to reach over the lines, and returns the path with the destination's number (tcat) and the cost (dist).
    distinguishes: Many origins, each choosing its own nearest of many destinations by road; the shortest path algorithms fix one end, and nearest joins go in a straight line.
    usage: occasional
    use_when:
      - Measuring access from homes to the nearest clinic, bus stop or grocer on foot.
      - Sending each incident to the closest ambulance station, or each timber landing to the closest mill.
    verbs: [closest facility, nearest by road, walking distance to nearest, driving distance to closest, network nearest neighbour, accessibility]
    known_as:
      arcgis: [Closest Facility, Find Nearest]
      postgis: [pgr_dijkstraNear, pgr_dijkstraNearCost]
      python: [pandana nearest_pois, networkx multi_source_dijkstra]
    requests:
      - How far is each address from the nearest hospital by road?
      - Shortest path from many points to the closest point of another layer along a street network
      - Walking distance from every dwelling to its closest bus stop
      - Nearest neighbour using network distance, not as the crow flies
      - Distance along the river from each sample site to the closest outfall
      - Match pupils to the school with the shortest drive and draw the routes
      - Travel distance over streets from each home to whichever shop is closest
      - Closest facility analysis for many incidents and several stations on roads
    pitfalls:
      - The gap between a point and the network is not part of dist.
      - Origins that reach no destination are missing from the result.
      - A start that snaps onto its destination gets a route of no length, which counts as an invalid line.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}, {accepts: [point]}]
      produces: [line, table, number]
      cardinality: [same_as_input, fewer, more]
      changes: [both, attributes]
      family: [network, proximity]
    parameters:
      flayer: {note: "The origins."}
      tlayer: {note: "The destinations, as points."}
      threshold: {note: "A point farther than this from any line is left out.", role: length}
      arc_type: {note: "Whether lines, polygon edges or both can be travelled."}
      from_cats: {note: "Row numbers of the origins to use."}
      from_where: {note: "SQL condition that picks origins.", role: sql_where, of: flayer}
      to_type: {note: "Kind of destination; leave at point."}
      to_cats: {note: "Row numbers of the destinations to use."}
      to_where: {note: "SQL condition that picks destinations.", role: sql_where, of: tlayer}
      arc_column: {note: "Cost of travelling a whole line, such as minutes; length if omitted."}
      arc_backward_column: {note: "Cost against the drawn direction; -1 closes that direction."}
      node_column: {note: "Extra cost of passing through a point."}
      "-g": {note: "Geodesic lengths on longitude and latitude; not needed here."}
      "-l": {note: "One line a route; when off, each piece of the route repeats the whole cost.", default: true}
    rules: {measures: planar, network: {lines: input, points: [flayer, tlayer], within: threshold}}
    example:
      arguments: {input: roads.geojson, flayer: wells.geojson, tlayer: depots.geojson, threshold: 150 m, output: to_depot.gpkg, from_where: id <= 5}

  - id: grass:v.net.flow
    title: Maximum flow and bottleneck between sources and sinks
    summary: Works out how much a network with limited link capacities can carry from source points to sink points, giving the flow on each line and the saturated links that limit it.
    distinguishes: About capacity on pipes or roads, not about shortest routes or water running over terrain.
    usage: specialist
    use_when:
      - Checking the throughput of evacuation roads, or of mains between a reservoir and a town.
    verbs: [max flow, minimum cut, bottleneck links, network capacity, throughput]
    known_as:
      postgis: [pgr_maxFlow, pgr_pushRelabel]
      python: [networkx maximum_flow, minimum_cut]
    requests:
      - How many vehicles an hour can leave the peninsula, and which roads hold them back?
      - Max flow min cut on a pipe layer with a capacity column
      - Find the bottleneck between the plant and the customers
    pitfalls:
      - With no capacity column, line length is taken as capacity.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}, {accepts: [point], optional: true}]
      produces: [line, number, table]
      cardinality: [same_as_input, fewer, more]
      changes: [attributes, both]
      family: [network]
    parameters:
      points: {note: "Sources and sinks together."}
      threshold: {note: "A point farther than this from any line is left out.", role: length}
      source_cats: {note: "Row numbers of the sources; give this or source_where."}
      source_where: {note: "SQL condition for the sources.", role: sql_where, of: points}
      sink_cats: {note: "Row numbers of the sinks; give this or sink_where."}
      sink_where: {note: "SQL condition for the sinks.", role: sql_where, of: points}
      arc_column: {note: "Capacity of each line.", required: true}
      arc_backward_column: {note: "Capacity against the drawn direction."}
      node_column: {note: "Capacity of a point."}
      cut: {note: "The bottleneck links."}
    rules: {measures: planar, network: {lines: input, points: [points], within: threshold}}
    example:
      arguments: {input: roads.geojson, points: depots.geojson, threshold: 50 m, source_cats: "1", sink_cats: "4", arc_column: speed, output: flow.gpkg, cut: bottleneck.gpkg}

  - id: grass:v.net.iso
    title: Cut a network into travel cost bands
    summary: Splits the lines at several travel costs from the nearest centre, and numbers the pieces by band, 1 being the closest.
    distinguishes: Several nested bands in one run, as lines, with any cost column; the native service area takes one limit at a time.
    usage: specialist
    folded_into: native:serviceareafromlayer
    use_when:
      - Showing streets within 4, 8 and 12 minutes of any fire station.
    verbs: [isochrone bands, isodistance, drive time rings, multiple breaks]
    known_as:
      arcgis: [Service Area lines]
      postgis: [pgr_drivingDistance]
    requests:
      - Classify streets into 5, 10 and 15 minute bands from the stations
      - Isochrones with several intervals along a road network
      - Mark the roads at 1, 2 and 3 km of walking from the schools
    pitfalls:
      - Lines beyond the last limit are kept too, as one more band.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}]
      produces: [line]
      cardinality: [more, fewer, same_as_input]
      changes: [both]
      family: [network, proximity]
    parameters:
      points: {note: "The centres."}
      threshold: {note: "A centre farther than this from any line is left out.", role: length}
      arc_type: {note: "Whether lines, polygon edges or both can be travelled."}
      center_cats: {note: "Row numbers of the centres to use."}
      costs: {note: "Rising band limits with commas, in the units of arc_column, or without it in those of the projected CRS (metres for data in degrees).", required: true}
      arc_column: {note: "Cost of travelling a whole line, such as minutes; length if omitted."}
      arc_backward_column: {note: "Cost against the drawn direction; -1 closes that direction."}
      node_column: {note: "Extra cost of passing through a point."}
      "-g": {note: "Geodesic lengths on longitude and latitude; not needed here."}
    rules: {measures: planar, network: {lines: input, points: [points], within: threshold}}
    example:
      arguments: {input: roads.geojson, points: depots.geojson, threshold: 50 m, costs: "100,200", output: bands.gpkg}

  - id: grass:v.net.report
    title: List the start and end node of each link
    summary: Prints a row for each line of a network, with its number and the numbers of the node points at its two ends.
    distinguishes: A plain edge list as text; to create the nodes as points, use grass:v.net.
    usage: specialist
    use_when:
      - Inspecting how links and nodes are numbered in a GRASS network.
    verbs: [edge list, from node and to node report, print network links]
    requests:
      - Print the link table of a GRASS network
      - Text edge list with the end nodes of every arc
      - Report which nodes each line runs between
    pitfalls:
      - QGIS hands over only the lines, with no node points, so the node numbers come out as -1.
    facets:
      inputs: [{accepts: [line]}]
      produces: [description, table]
      family: [network]
    rules: {crs: ignored, geometry: untouched}
    withheld:
      reason: It lists node points stored with the lines, which QGIS has no way to pass, so every line is reported as running from -1 to -1.
      use_instead: [native:extractspecificvertices, grass:v.net]

  - id: grass:v.net.nreport
    title: List the links that meet at each node
    summary: Prints, for each numbered node point of a network, the numbers of the lines that start or end there.
    distinguishes: The node-by-node counterpart of the link report.
    usage: specialist
    folded_into: grass:v.net.report
    use_when:
      - Checking which pipes GRASS regards as meeting at a manhole.
    verbs: [adjacency list, incident edges, node report]
    requests:
      - Print the lines attached to every node
      - Adjacency listing of a GRASS network
      - Report of arcs per junction
    pitfalls:
      - QGIS hands over only the lines, with no node points, so the listing is usually empty.
    facets:
      inputs: [{accepts: [line]}]
      produces: [description, table]
      family: [network]
    rules: {crs: ignored, geometry: untouched}
    withheld:
      reason: It lists node points stored with the lines, which QGIS has no way to pass, so there is nothing to list.
      use_instead: [native:extractspecificvertices, grass:v.net]

  - id: grass:v.net.path
    title: Shortest routes for a list of origin-destination pairs
    summary: Reads pairs of points from a text file and returns one cheapest path over the network for each pair, with its cost.
    distinguishes: Each trip has its own start and its own end; the native shortest path algorithms share one end among all trips.
    usage: occasional
    use_when:
      - Routing commuters from their homes to their own workplaces.
      - Rebuilding bike-hire or freight trips from a table of start and end stations.
    verbs: [batch routing, route OD pairs, paired shortest paths, many separate trips, route by cost column]
    known_as:
      arcgis: [Route with RouteName, Connect Origins to Destinations]
      postgis: [pgr_dijkstra with combinations]
      r: [stplanr route]
    requests:
      - Route each trip in my table from its start station to its end station
      - Shortest path for multiple pairs of points, matched by id
      - Road distance between each employee's home and their assigned office
      - Turn desire lines into routes along streets
      - Batch Dijkstra for a list of from and to nodes
      - Compute thousands of routes, each with its own origin and destination
    pitfalls:
      - Point numbers in the file are row positions counted from 1, not values of an id column.
      - An unreachable pair is marked in the sp column; check it before using cost.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}, {accepts: [table, point], optional: true}]
      produces: [line, table, number]
      cardinality: [fewer, more, same_as_input, one]
      changes: [both]
      family: [network]
    parameters:
      points: {note: "All the starts and ends."}
      file: {note: "Text with a trip a row, split by spaces: trip number, start point number, end point number. Rows of trip number and four coordinates also work if the network is in a projected CRS."}
      threshold: {note: "A point farther than this from any line is left out.", role: length}
      arc_type: {note: "Whether lines, polygon edges or both can be travelled."}
      arc_column: {note: "Cost of travelling a whole line, such as minutes; length if omitted."}
      arc_backward_column: {note: "Cost against the drawn direction; -1 closes that direction."}
      node_column: {note: "Extra cost of passing through a point."}
      dmax: {note: "How far off the network a coordinate in the file may lie.", role: length}
      "-g": {note: "Geodesic lengths on longitude and latitude; not needed here."}
      "-s": {note: "Return the network's own pieces in place of one line a trip."}
    rules: {measures: planar, network: {lines: input, points: [points], within: threshold}}
    example:
      arguments: {input: roads.geojson, points: depots.geojson, file: extra/depot-trips.txt, threshold: 50 m, output: trips.gpkg}

  - id: grass:v.net.salesman
    title: Best round trip through many stops
    summary: Orders a set of stops into a short closed tour over the network, and returns the lines travelled and, if asked, the visiting order.
    distinguishes: Chooses the order of the stops and returns to the start; shortest path joins just two places, and points to path keeps your order and ignores roads.
    usage: occasional
    use_when:
      - Planning a delivery round, a meter-reading walk or a bin collection.
      - Sequencing the survey plots or assets that an inspector visits in a day.
    verbs: [travelling salesman, TSP, optimise stop order, multi-stop route, visit all points, round trip, tour]
    known_as:
      arcgis: [Route with Find Best Sequence, Plan Routes]
      postgis: [pgr_TSP]
      r: [solve_TSP]
      python: [networkx traveling_salesman_problem, OR-Tools routing]
      other: [OSRM trip]
    requests:
      - What is the most efficient order to visit these forty customers and get back to the depot?
      - Shortest route passing through all points on a road network
      - Solving the traveling salesman problem with a street shapefile
      - Plan one loop that takes the crew past every hydrant due for inspection
      - Optimal sequence of delivery stops
      - Reorder waypoints to minimise total driving distance on one tour
    pitfalls:
      - The tour is a good guess, not a proven best, and knows one vehicle with no loads or time windows.
      - One unreachable stop makes it fail.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}, {accepts: [point], optional: true}]
      produces: [line, table]
      cardinality: [fewer, one]
      changes: [both, attributes, geometry, neither]
      family: [network]
    parameters:
      points: {note: "The stops, the depot among them."}
      threshold: {note: "A stop farther than this from any line is not attached.", role: length}
      arc_type: {note: "Whether lines, polygon edges or both can be travelled."}
      center_cats: {note: "Row numbers of the stops to visit."}
      arc_column: {note: "Cost of travelling a whole line, such as minutes; length if omitted."}
      arc_backward_column: {note: "Cost against the drawn direction; -1 closes that direction."}
      "-g": {note: "Geodesic lengths on longitude and latitude; not needed here."}
      sequence: {note: "Text file of the stops in visiting order, with the cost to the next."}
    rules:
      measures: planar
      network: {lines: input, points: [points], within: threshold}
      report:
        - {output: sequence, separator: ";", columns: header}
    example:
      arguments: {input: roads.geojson, points: depots.geojson, threshold: 50 m, output: tour.gpkg, sequence: order.csv}

  - id: grass:v.net.spanningtree
    title: Minimum spanning tree of a network
    summary: Keeps the cheapest subset of the lines that still joins every junction, with no loops.
    distinguishes: Joins all nodes of the network; grass:v.net.steiner joins only the sites that you choose.
    usage: specialist
    use_when:
      - Reducing candidate links, such as triangulation edges between villages, to the least cable that reaches everyone.
    verbs: [minimum spanning tree, MST, remove loops, least total length, cheapest backbone]
    known_as:
      postgis: [pgr_kruskal, pgr_prim]
      python: [networkx minimum_spanning_tree]
      r: [igraph mst]
    requests:
      - Which roads must we keep ploughed so that every junction stays reachable with the least mileage?
      - Minimum spanning tree from Delaunay edges between points
      - Connect all nodes with the shortest total length of line
    pitfalls:
      - It only picks among existing lines; for bare points, first make candidate links with grass:v.to.lines.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point], optional: true}]
      produces: [line]
      cardinality: [fewer]
      changes: [neither, attributes, both]
      family: [network]
    parameters:
      points: {note: "Extra nodes to attach first."}
      threshold: {note: "Reach within which the extra nodes are attached.", role: length}
      arc_column: {note: "Cost of building or keeping a line; length if omitted."}
      node_column: {note: "Cost of a point."}
      "-g": {note: "Geodesic lengths on longitude and latitude; not needed here."}
    rules: {measures: planar, network: {lines: input, points: [points], within: threshold}}
    example:
      arguments: {input: roads.geojson, output: tree.gpkg}

  - id: grass:v.net.steiner
    title: Cheapest branching network that links chosen sites
    summary: Picks from a line network a tree of low total cost that joins the given points, branching at any junction that helps.
    distinguishes: Minimises the total built, with shared trunks, and not each trip; unlike a spanning tree it skips streets that no site needs.
    usage: specialist
    use_when:
      - Laying out fibre, district heating or sewers along streets to a set of subscribers.
    verbs: [Steiner tree, least trenching, cable layout along roads, link sites cheaply]
    known_as:
      python: [networkx steiner_tree]
    requests:
      - Connect these buildings with the least fibre, digging only along streets
      - Steiner tree for terminals on a road graph
      - Shortest pipe layout that serves all the farms from existing tracks
    pitfalls:
      - The answer is approximate, and memory grows quickly with the size of the network.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}, {accepts: [point], optional: true}]
      produces: [line]
      cardinality: [fewer, one]
      changes: [both, attributes, geometry, neither]
      family: [network]
    parameters:
      points: {note: "The sites to link."}
      threshold: {note: "A site farther than this from any line is not attached.", role: length}
      arc_type: {note: "Whether lines, polygon edges or both can be used."}
      terminal_cats: {note: "Row numbers of the sites to link."}
      acolumn: {note: "Cost of building along a whole line; length if omitted."}
      npoints: {note: "Most extra branching junctions to use; -1 for no cap.", dimension: count}
      "-g": {note: "Geodesic lengths on longitude and latitude; not needed here."}
    rules: {measures: planar, network: {lines: input, points: [points], within: threshold}}
    example:
      arguments: {input: roads.geojson, points: depots.geojson, threshold: 50 m, output: layout.gpkg}

  - id: grass:v.net.timetable
    title: Public transport journey from a timetable
    summary: Meant to find the earliest arrival between stops over scheduled services, with changes and walks between them.
    distinguishes: The only router that knows departure times, but QGIS cannot pass it a journey to plan.
    usage: specialist
    use_when:
      - Planning a bus and train trip that depends on connections.
    verbs: [transit routing, earliest arrival, scheduled connections, journey planner]
    known_as:
      other: [OpenTripPlanner, r5r, GTFS routing]
    requests:
      - Earliest arrival by bus if I leave at eight, allowing one change
      - Routing on a transit network with departure times
      - Fastest rail connection between two stops according to the schedule
    pitfalls:
      - It does not read GTFS.
    facets:
      inputs: [{accepts: [line]}, {accepts: [point]}, {accepts: [table], optional: true}]
      produces: [line, table]
      cardinality: [fewer, one, more]
      changes: [both]
      family: [network]
    parameters:
      points: {note: "The stops."}
      walk_layer: {note: "Footpaths between stops."}
      threshold: {note: "Reach within which stops are attached.", role: length}
      arc_column: {note: "Cost along the drawn direction."}
      arc_backward_column: {note: "Cost against the drawn direction."}
      node_column: {note: "Cost of passing a node."}
      route_id: {note: "Column that identifies a service."}
      stop_time: {note: "Column of calling times, as whole numbers."}
      to_stop: {note: "Column with the stop that a walk leads to."}
      walk_length: {note: "Column with the time that a walk takes."}
    rules: {measures: planar}
    unverified: The module reads its journeys from standard input, which QGIS does not supply, and is passed parameters that it does not know.

  - id: grass:v.net.visibility
    title: Visibility graph around obstacles
    summary: Draws a straight line between every two corners of the obstacles that can see each other, giving a network for routing through open space.
    distinguishes: Flat sight lines among polygons or walls, for path finding; viewsheds and line of sight over terrain need a DEM.
    usage: specialist
    use_when:
      - Preparing to route a boat round islands, or a drone round no-fly zones.
    verbs: [visibility graph, avoid obstacles, path around polygons, open space network]
    known_as:
      python: [pyvisgraph]
    requests:
      - Build a graph for the shortest way around buildings where there are no roads
      - Shortest sea path between points without crossing land polygons
      - Connect all mutually visible vertices
    pitfalls:
      - Links grow with the square of the vertices, so simplify the obstacles first.
    facets:
      inputs: [{accepts: [polygon, line]}, {accepts: [point, line], optional: true}]
      produces: [line]
      cardinality: [more]
      changes: [both, geometry]
      family: [network]
    parameters:
      input: {note: "The obstacles."}
      coordinates: {note: "Further places to include, as x,y,x,y in the obstacles' CRS.", role: coordinate}
      visibility: {note: "A graph made earlier, to which the places are added."}
    example:
      arguments: {input: zones.geojson, output: sightlines.gpkg}
    rules: {blank_columns: [cat], measures: nothing}

  - id: grass:v.kernel.vector
    title: Density of events along a network
    summary: Spreads each point along the lines near it with a kernel, and returns short line pieces that carry the resulting density.
    distinguishes: Heat stays on the streets and travels by network distance; an ordinary heatmap is a raster that spills across blocks.
    usage: specialist
    use_when:
      - Finding crash black spots, street crime hot segments or leak-prone stretches of main.
    verbs: [network kernel density, NKDE, hotspots along roads, linear heatmap]
    known_as:
      r: [spNetwork nkde, density.lpp]
      other: [SANET]
    requests:
      - Which stretches of road have the highest concentration of accidents?
      - Kernel density constrained to a street network
      - Heatmap of pipe bursts along the mains only
    pitfalls:
      - The density is stored as the whole number cat, so small values vanish unless multiplier is large.
    facets:
      inputs: [{accepts: [point]}, {accepts: [line]}]
      produces: [line]
      cardinality: [more, fewer]
      changes: [both]
      family: [network, statistics, interpolation]
    parameters:
      net: {note: "The lines along which density spreads."}
      radius: {note: "Bandwidth, measured along the lines.", role: length, required: true}
      dsize: {note: "Positional error to allow for.", role: length}
      segmax: {note: "Longest piece in the result.", role: length}
      distmax: {note: "Events farther than this from a line are ignored.", role: length}
      multiplier: {note: "Factor on the densities; use a large one.", dimension: ratio}
      node: {note: "split shares the kernel among the branches of a junction; none needs the gaussian kernel."}
      kernel: {note: "How weight falls with distance."}
      "-o": {note: "Search for a bandwidth, up to radius."}
      "-n": {note: "Scale so that density times length sums to one."}
      "-m": {note: "Scale up by the number of events."}
    rules: {measures: planar}
    unverified: QGIS asks the module for its raster output and never for the network one, so no lines come back.

version: 1
lacking:
  - id: lacking:traffic_assignment
    title: Assign traffic to a road network
    summary: Loads trips on to roads with congestion to predict the volume on each link.
    known_as:
      - user equilibrium
      - Frank-Wolfe
      - BPR function
      - AequilibraE
    requests:
      - Traffic assignment
      - Predict link volumes from an OD demand matrix
      - How congested will roads be if the bridge shuts?
      - Equilibrium flows with capacity restraint
      - Forecast how much traffic the bypass would draw off the high street
      - Volume to capacity ratios for peak demand
    closest:
      - grass:v.net.path
    gap: It finds shortest routes but ignores demand and congestion.
    elsewhere: Use AequilibraE, Visum or Emme.
  - id: lacking:travel_demand
    title: Model travel demand
    summary: Estimates trips between zones and the modes that people choose.
    known_as:
      - four-step model
      - trip distribution
      - Furness
      - spint
      - mode choice
    requests:
      - Four-step travel demand model
      - Calibrate a doubly constrained gravity model
      - Trip generation and distribution
      - Estimate modal split
      - Predict commuting between zones from their homes and jobs
      - Fit a spatial interaction model to migration flows
    closest:
      - alidade:travel_matrix
    gap: It gives travel costs, not numbers of trips.
    elsewhere: Use AequilibraE or PySAL spint.
  - id: lacking:agent_simulation
    title: Simulate vehicles, crowds or agents
    summary: Moves individual vehicles or people through time by rules of behaviour.
    known_as:
      - agent-based model
      - microsimulation
      - MATSim
      - SUMO
      - NetLogo
    requests:
      - Agent-based simulation
      - Simulate an evacuation
      - Model queues and signal timings at a junction
      - Pedestrian crowd simulation
      - How long would it take to clear the stadium if one exit were blocked?
      - Microsimulate traffic
    elsewhere: Use SUMO, MATSim or GAMA.
  - id: lacking:vehicle_routing
    title: Plan routes for a fleet
    summary: Shares stops among several vehicles within capacities, shifts and time windows.
    known_as:
      - Vehicle Routing Problem
      - VRP
      - CVRP
      - VROOM
    requests:
      - Solve a vehicle routing problem
      - Plan deliveries for five vans with time windows
      - Capacitated fleet routing
      - Schedule pickups and drop-offs among drivers
      - Split 300 orders between lorries so that none is overloaded or runs past its shift
      - Optimise school bus runs with seat limits
    closest:
      - grass:v.net.salesman
    gap: It orders stops for one vehicle with no capacity or time limits.
    elsewhere: Use VROOM or OR-Tools.
  - id: lacking:arc_routing
    title: Plan a route that covers every street
    summary: Finds the shortest round that travels along every street.
    known_as:
      - Chinese postman
      - arc routing
      - route inspection
      - Eulerian circuit
    requests:
      - Chinese postman route
      - Drive every street at least once
      - Plan snow plough rounds
      - Street sweeper route with least deadheading
      - I want to walk all the roads in the estate with as little doubling back as possible
      - Gritting route covering all links
    closest:
      - grass:v.net.salesman
    gap: It visits points, not every link.
    elsewhere: Use ArcGIS Waste Collection or NetworkX.
  - id: lacking:map_matching
    title: Match GPS traces to roads
    summary: Works out which connected roads a noisy GPS track followed.
    known_as:
      - map matching
      - Valhalla Meili
      - Snap Tracks
      - FMM
    requests:
      - Map match GPS traces
      - Which roads did the vehicle actually drive?
      - Hidden Markov matching of trajectories to streets
      - Recover the route from sparse pings
      - My cycling tracks wander off the road and I need the true sequence of street segments
      - Match probe data to link ids
    closest:
      - native:snapgeometries
    gap: It moves vertices to the nearest line without following a plausible route.
    elsewhere: Use Valhalla, OSRM or GraphHopper.
  - id: lacking:transit_access
    title: Public transport isochrones and multimodal access
    summary: Finds where people can reach by walking and scheduled services over a window of departure times.
    known_as:
      - r5py
      - RAPTOR
    requests:
      - Public transport isochrones
      - Jobs reachable in 45 minutes by bus and train
      - Multimodal travel time matrix from GTFS and streets
      - Park and ride journey planning
      - How far can someone get on transit leaving between seven and nine, counting walks and waits?
      - Transit accessibility with fares
    closest:
      - grass:v.net.timetable
      - alidade:service_areas
    gap: The first plans single journeys from a prepared timetable, and the second knows no schedules.
    elsewhere: Use r5r or OpenTripPlanner.
  - id: lacking:transit_service
    title: Analyse a transit feed
    summary: Validates a GTFS feed or measures its frequencies and punctuality.
    known_as:
      - tidytransit
      - gtfs_kit
      - GTFS-Realtime
      - Calculate Transit Service Frequency
    requests:
      - Headways from GTFS
      - Validate a GTFS feed
      - Buses per hour at each stop
      - On-time performance from realtime feeds
      - Which routes run at least every ten minutes on a weekday according to the schedule?
      - Create a GTFS timetable
    closest:
      - alidade:run_sql
    gap: It can query the tables but knows nothing of service calendars.
    elsewhere: Use tidytransit or gtfs_kit.
  - id: lacking:live_directions
    title: Directions and live traffic
    summary: Gives turn-by-turn directions or journey times in current or historic traffic.
    known_as:
      - turn-by-turn navigation
      - Google Directions API
      - time-dependent routing
    requests:
      - Turn-by-turn directions
      - Drive time with live traffic
      - What is my ETA if I leave now?
      - Show current jams and road closures
      - Compare rush hour and midnight journeys using historical traffic speeds
      - Voice navigation instructions
    closest:
      - native:shortestpathpointtopoint
    gap: It routes on your own network at fixed speeds and gives no instructions.
    elsewhere: Use Valhalla, HERE or TomTom.
  - id: lacking:trajectories
    title: Analyse movement tracks
    summary: Splits tracks into stops and trips, or compares how things move.
    known_as:
      - MovingPandas
      - stay point detection
      - Find Dwell Locations
      - TRACLUS
      - scikit-mobility
    requests:
      - Detect stops in GPS tracks
      - Segment trajectories into trips
      - Cluster similar trajectories
      - Infer travel mode from phone traces
      - Find where each lorry dwelt for more than ten minutes
      - Which vessels travelled together?
    closest:
      - native:pointstopath
      - native:stdbscanclustering
    gap: They join or group fixes but do not model stops and trips.
    elsewhere: Use MovingPandas or trackintel.
  - id: lacking:catchment_access
    title: Floating catchment accessibility
    summary: Scores access to services, allowing for supply, competing demand and distance decay.
    known_as:
      - 2SFCA
      - E2SFCA
      - two-step floating catchment area
      - Hansen accessibility
    requests:
      - Run 2SFCA
      - Enhanced two-step floating catchment
      - Access to doctors allowing for competition
      - Gravity-based accessibility index
      - Score each tract by hospital beds within reach relative to everyone else who can reach them
      - Supply to demand access with distance decay
    closest:
      - alidade:travel_matrix
      - alidade:run_sql
    gap: They give costs and sums, but you must write the index yourself.
    elsewhere: Use PySAL access or the R package accessibility.
  - id: lacking:huff
    title: Model retail market share
    summary: Estimates the chance that customers choose each competing shop.
    known_as:
      - Huff model
      - Reilly's law
      - retail gravitation
    requests:
      - Huff model
      - Probability that shoppers patronise each store
      - Estimate market share from attractiveness and distance
      - Sales cannibalisation by a new branch
      - How much spending would a new supermarket capture from its rivals?
      - Probabilistic trade areas
    closest:
      - grass:v.net.alloc
    gap: It assigns everyone to the nearest site whatever its appeal.
    elsewhere: Use ArcGIS Business Analyst or the R package MCI.
  - id: lacking:districting
    title: Draw balanced districts
    summary: Builds contiguous territories of equal population or workload.
    known_as:
      - redistricting
      - Build Balanced Zones
      - Territory Design
      - GerryChain
    requests:
      - Redistrict to equal population
      - Balance sales territories by workload
      - Generate an ensemble of electoral plans
      - Test a plan for gerrymandering
      - Make eight contiguous rounds with nearly the same number of households in each
      - Redraw school zones within capacity
    closest:
      - alidade:cluster_by_attributes
    gap: It makes connected regions without balancing their totals.
    elsewhere: Use GerryChain, redist or ArcGIS Build Balanced Zones.
  - id: lacking:utility_trace
    title: Trace a utility network
    summary: Follows pipes or cables through valves and switches to find what is fed or cut off.
    known_as:
      - Utility Network
      - isolation trace
      - subnetwork trace
    requests:
      - Isolation trace
      - Which valves must close for this burst main?
      - Customers who lose power if this switch opens
      - Trace the feeder to its transformer
      - Build a utility network with connectivity rules for our pipes and fittings
      - Trace a fibre through its splices
    closest:
      - grass:v.net.components
    gap: It finds connected parts but knows no devices or their states.
    elsewhere: Use ArcGIS Utility Network or Giswater.

version: 1
lacking:
  - id: lacking:curve_similarity
    title: Match shapes and sequences by similarity
    summary: Aligns or groups time series by their shape.
    known_as:
      - dynamic time warping
      - TWDTW
      - Time Series Clustering
    requests:
      - Dynamic time warping
      - Time series clustering
      - Classify crops with TWDTW
      - Find places with similar temporal profiles
      - Group districts whose curves rise and fall alike even when shifted by some weeks
      - K-shape clustering
    closest:
      - alidade:cluster_by_attributes
    gap: It clusters values without aligning them in time.
    elsewhere: Use tslearn or dtwSat.
  - id: lacking:ordination
    title: Ordinate ecological communities
    summary: Relates the make-up of communities to environment and distance.
    known_as:
      - NMDS
      - Mantel test
      - generalised dissimilarity modelling
      - PERMANOVA
    requests:
      - NMDS ordination
      - Mantel test
      - Beta diversity turnover model
      - Redundancy analysis of plots
      - Does species composition differ more between sites that lie further apart?
      - Test genetic isolation by distance
    closest:
      - qgis:distancematrix
    gap: It gives geographic distances only.
    elsewhere: Use the R packages vegan and gdm.
  - id: lacking:geodetector
    title: Geographical detector
    summary: Measures how much of a pattern each stratifying factor explains.
    known_as:
      - GeoDetector
      - q-statistic
      - OPGD
    requests:
      - Run GeoDetector
      - Factor detector q-statistic
      - Interaction detector
      - Spatial stratified heterogeneity test
      - Rank the driving factors by their q values and see which pairs reinforce each other
      - Optimal parameters geographical detector
    elsewhere: Use the R packages geodetector and GD.
  - id: lacking:geographic_profile
    title: Geographic profiling
    summary: Estimates an offender's likely base from linked crimes.
    known_as:
      - Rossmo's formula
      - journey to crime
    requests:
      - Geographic profiling
      - Rossmo's formula
      - Journey-to-crime estimate
      - Find an offender's anchor point
      - From this series of linked burglaries where does the culprit probably live?
      - Make a jeopardy surface
    closest:
      - qgis:heatmapkerneldensityestimation
    gap: It smooths events with no model of travel.
    elsewhere: Use CrimeStat or rgeoprofile.
  - id: lacking:community_detection
    title: Find communities in flows
    summary: Groups places into regions by the flows between them.
    known_as:
      - Louvain
      - Leiden algorithm
      - Infomap
      - travel-to-work areas
    requests:
      - Louvain community detection
      - Functional regions from commuting
      - Modularity clustering of a flow network
      - Derive travel-to-work areas
      - Group towns that trade mostly with each other into self-contained regions
      - Run Infomap on migration
    closest:
      - grass:v.net.components
    gap: It finds only wholly disconnected parts.
    elsewhere: Use igraph or NetworkX.
  - id: lacking:morphological_pattern
    title: Morphological spatial pattern analysis
    summary: Classes habitat as core, islet, bridge, loop and branch.
    known_as:
      - MSPA
      - GuidosToolbox
    requests:
      - Run MSPA
      - Morphological spatial pattern analysis
      - Core, islet, bridge and loop classes
      - Guidos pattern analysis
      - Label which bits of forest are bridges between cores and which are mere branches
      - Perforation and branch map
    closest:
      - grass:r.grow
      - grass:r.clump
    gap: They shrink and number patches but assign no pattern classes.
    elsewhere: Use GuidosToolbox.
  - id: lacking:stream_statistics
    title: Geostatistics on stream networks
    summary: Models river measurements by flow-connected distance.
    known_as:
      - SSN2
      - tail-up model
      - top-kriging
      - Torgegram
    requests:
      - Spatial stream network model
      - Tail-up covariance
      - Top-kriging
      - Plot a Torgegram
      - Predict water temperature along rivers using flow-connected correlation
      - Fit an SSN
    elsewhere: Use the R packages SSN2 and rtop.
  - id: lacking:landscape_evolution
    title: Simulate landscape evolution
    summary: Models how uplift, rivers and ice reshape ground over long periods.
    known_as:
      - Landlab
      - CAESAR-Lisflood
      - FastScape
      - OGGM
    requests:
      - Landscape evolution model
      - Stream power incision with uplift
      - Simulate meander migration
      - Glacier flow model
      - How will this valley change shape over ten thousand years?
      - Run Landlab
    closest:
      - grass:r.sim.sediment
    gap: It models erosion in one storm.
    elsewhere: Use Landlab or OGGM.
  - id: lacking:plate_reconstruction
    title: Reconstruct past plate positions
    summary: Moves features to where they lay in geological time.
    known_as:
      - GPlates
      - palaeocoordinates
      - Euler pole
    requests:
      - Plate tectonic reconstruction
      - Palaeocoordinates of fossils
      - Rotate about an Euler pole
      - Run GPlates
      - Where were these sites 200 million years ago?
      - Palaeogeographic map
    elsewhere: Use GPlates.
  - id: lacking:stereonet
    title: Analyse structural geology
    summary: Plots and analyses the orientations of beds and fractures.
    known_as:
      - stereonet
      - Schmidt net
      - mplstereonet
    requests:
      - Plot a stereonet
      - Poles to bedding on a Schmidt net
      - Kinematic analysis of joints
      - Find the fold axis
      - Contour my strike and dip readings on an equal-area lower hemisphere
      - Draw focal mechanism beachballs
    closest:
      - qgis:polarplot
    gap: It draws radial bars only.
    elsewhere: Use mplstereonet or Stereonet.
  - id: lacking:building_energy
    title: Simulate building and solar system energy
    summary: Models buildings' heat demand or a designed solar array's output.
    known_as:
      - EnergyPlus
      - City Energy Analyst
      - PVsyst
    requests:
      - Urban building energy model
      - Simulate heating demand
      - Size PV strings and inverters
      - Run EnergyPlus
      - Estimate hourly savings if every house were insulated
      - Battery and solar payback simulation
    closest:
      - grass:r.sun.insoltime
    gap: It gives sunlight received, not system performance.
    elsewhere: Use EnergyPlus, City Energy Analyst or pvlib.
  - id: lacking:ship_routing
    title: Route ships and aircraft by weather
    summary: Plans voyages through forecast winds, waves and currents.
    known_as:
      - weather routing
      - searoute
      - OpenCPN
    requests:
      - Weather routing for a yacht
      - Port-to-port shipping route
      - Least-fuel voyage
      - Wind-optimal flight path
      - Plan the passage from the forecast and my boat's polars
      - Sea distance along shipping lanes
    closest:
      - grass:r.cost
    gap: It uses one fixed cost surface.
    elsewhere: Use OpenCPN or searoute.
  - id: lacking:video_geolocation
    title: Locate video and photographs
    summary: Works out what ground a video or an untagged photograph shows.
    known_as:
      - Full Motion Video
      - MISB KLV
      - monoplotting
      - visual geolocation
    requests:
      - Full motion video footprints
      - Extract KLV metadata
      - Where was this untagged photo taken?
      - Monoplot an oblique photograph
      - Project the drone's video frames on to the map as it plays
      - Track vehicles in camera footage
    closest:
      - native:importphotos
    gap: It reads positions already stored in photographs.
    elsewhere: Use QGIS FMV or the WSL Monoplotting Tool.
  - id: lacking:nautical_charts
    title: Produce navigation charts and device maps
    summary: Compiles official charts or maps for navigation devices.
    known_as:
      - mkgmap
      - S-101
      - CARIS
      - AIXM
    requests:
      - Produce an ENC
      - Compile a Garmin IMG map
      - Validate an S-101 chart
      - Make an aeronautical chart
      - Turn our trails into a routable map for a satnav
      - Select soundings for a chart
    elsewhere: Use CARIS, ArcGIS Maritime or mkgmap.
  - id: lacking:edit_osm
    title: Contribute to OpenStreetMap
    summary: Uploads edits to a shared online map.
    known_as:
      - changeset
      - Tasking Manager
    requests:
      - Upload to OpenStreetMap
      - Submit a changeset
      - Revert an OSM edit
      - Set up a mapathon task
      - A footpath is missing from the public map and I want to add it
      - Add my business to Google Maps
    elsewhere: Use JOSM or the iD editor.
  - id: lacking:run_code
    title: Run scripts and build plug-ins
    summary: Runs your own program or builds a GIS extension.
    known_as:
      - ArcPy script
      - PyQGIS console
      - Plugin Builder
      - ModelBuilder
    requests:
      - Run my Python script
      - Write a QGIS plugin
      - Debug an ArcPy script
      - Execute this R code
      - I have a ModelBuilder toolbox and want to run it as it is
      - Open a Jupyter notebook
    closest:
      - alidade:run_sql
      - native:fieldcalculator
    gap: They run SQL and expressions, not programs.
    elsewhere: Use Python, R or QGIS Desktop.

version: 1
lacking:
  - id: lacking:species_distribution
    title: Presence-only species models
    summary: Models a species' niche from sightings and background points.
    known_as:
      - MaxEnt
      - biomod2
      - ENMeval
      - Presence-only Prediction
    requests:
      - Run MaxEnt
      - Ecological niche model
      - Presence-only species distribution model
      - Ensemble SDM with pseudo-absences
      - I have only sightings and want the range projected under future climate
      - Bioclimatic envelope
    closest:
      - alidade:random_forest
    gap: It needs absences as well as presences.
    elsewhere: Use Maxent or biomod2.
  - id: lacking:circuit_connectivity
    title: Model connectivity by circuit theory
    summary: Maps current flow and the importance of patches to connectivity.
    known_as:
      - Circuitscape
      - Omniscape
      - Conefor
      - Graphab
    requests:
      - Run Circuitscape
      - Current density pinch points
      - Probability of connectivity index
      - Omnidirectional connectivity
      - Which patches matter most to gene flow when all paths count?
      - Effective resistance between habitats
    closest:
      - grass:r.cost
    gap: It gives least cost, not flow over all paths.
    elsewhere: Use Circuitscape or Graphab.
  - id: lacking:reserve_design
    title: Prioritise conservation areas
    summary: Picks planning units that meet biodiversity targets at least cost.
    known_as:
      - Marxan
      - Zonation
      - prioritizr
    requests:
      - Run Marxan
      - Systematic conservation planning
      - Design a reserve network
      - Irreplaceability of planning units
      - Choose the cheapest parcels that protect thirty per cent of every species' range
      - Zonation priority ranking
    elsewhere: Use Marxan or prioritizr.
  - id: lacking:animal_models
    title: Model animal movement and abundance
    summary: Fits statistical models to telemetry or wildlife surveys.
    known_as:
      - Brownian bridge
      - step selection function
      - AKDE
      - distance sampling
      - occupancy model
    requests:
      - Brownian bridge movement model
      - Step selection analysis
      - Occupancy from camera traps
      - Spatial capture-recapture
      - Estimate deer density from transect sightings with a detection function
      - Autocorrelated kernel estimate with ctmm
    closest:
      - qgis:heatmapkerneldensityestimation
    gap: It smooths fixes and ignores time and detectability.
    elsewhere: Use ctmm, amt or unmarked.
  - id: lacking:land_change
    title: Simulate future land use
    summary: Projects urban growth or land cover by transition rules.
    known_as:
      - CA-Markov
      - SLEUTH
      - MOLUSCE
      - CLUE-S
      - Land Change Modeler
    requests:
      - Predict land use in 2050
      - Cellular automata urban growth
      - Run MOLUSCE
      - Simulate future deforestation
      - From maps of two past dates project where the city will sprawl next
      - Land use scenario allocation
    closest:
      - alidade:change_matrix
    gap: It counts past change and projects none.
    elsewhere: Use MOLUSCE, Dinamica EGO or TerrSet.
  - id: lacking:ecosystem_services
    title: Model ecosystem services
    summary: Estimates and values the benefits that land provides.
    known_as:
      - InVEST
      - ARIES
      - i-Tree
    requests:
      - Run InVEST
      - Value ecosystem services
      - Pollination supply model
      - Natural capital accounts
      - Put a price on what the street trees do for air and stormwater
      - Habitat quality under threats model
    closest:
      - native:reclassifybytable
    gap: It assigns your own value to each class.
    elsewhere: Use InVEST or i-Tree.
  - id: lacking:growth_models
    title: Simulate crop and forest growth
    summary: Predicts yields from weather, soil and management.
    known_as:
      - DSSAT
      - APSIM
      - AquaCrop
      - WOFOST
      - LANDIS-II
    requests:
      - Crop yield simulation
      - Run APSIM
      - Forest succession model
      - Optimise a harvest schedule
      - How would sowing date and irrigation change the maize harvest?
      - Project stand growth and yield
    closest:
      - grass:i.biomass
    gap: It gives one day's growth from light.
    elsewhere: Use APSIM, DSSAT or LANDIS-II.
  - id: lacking:epidemic
    title: Simulate an epidemic or invasion
    summary: Models a disease or pest spreading between places.
    known_as:
      - SEIR
      - metapopulation model
      - GLEAM
      - PoPS
    requests:
      - Spatial SEIR model
      - Simulate disease transmission
      - Invasive pest spread forecast
      - Metapopulation dynamics
      - How would travel limits slow infection between towns?
      - Vaccination scenario model
    elsewhere: Use EpiModel, GLEAMviz or PoPS.

version: 1
lacking:
  - id: lacking:hydraulic_model
    title: Model river and flood hydraulics
    summary: Solves for water levels and velocities in channels and on floodplains.
    known_as:
      - HEC-RAS
      - TUFLOW
      - LISFLOOD-FP
      - TELEMAC
    requests:
      - Run a HEC-RAS model
      - Dam break simulation
      - 2D hydrodynamic river flood model
      - Backwater profile at a bridge
      - Route the hundred-year hydrograph down the channel and over the levees
      - Size a culvert
    closest:
      - grass:r.lake
      - grass:r.sim.water
    gap: They flood to a level or run rain over ground, with no channel hydraulics.
    elsewhere: Use HEC-RAS or TELEMAC.
  - id: lacking:sewer_model
    title: Model sewers and storm drains
    summary: Simulates flow and surcharge in drainage pipes.
    known_as:
      - SWMM
      - InfoWorks ICM
      - MIKE URBAN
    requests:
      - Run SWMM
      - Which manholes surcharge?
      - Size storm sewer pipes
      - Combined sewer overflow volumes
      - Check whether the drains can carry a thirty-year storm
      - Design a detention tank
    closest:
      - grass:r.sim.water
    gap: It models surface runoff without pipes.
    elsewhere: Use EPA SWMM.
  - id: lacking:supply_model
    title: Model water, gas or power supply
    summary: Solves pressures, flows or voltages in a supply network.
    known_as:
      - EPANET
      - WNTR
      - pandapower
      - load flow
    requests:
      - Run EPANET
      - Pressure at each hydrant
      - Power flow analysis
      - Water age and chlorine in mains
      - Will the pipes keep enough head if we connect 500 more homes?
      - Voltage drop along feeders
    closest:
      - grass:v.net.flow
    gap: It finds a maximum flow with no physics.
    elsewhere: Use EPANET or pandapower.
  - id: lacking:catchment_model
    title: Model catchment water quality and yield
    summary: Simulates nutrients, snow and water balance under land management.
    known_as:
      - SWAT
      - HEC-HMS
      - HSPF
      - mHM
    requests:
      - Set up a SWAT model
      - Nitrogen and phosphorus loads to the river
      - HEC-HMS unit hydrograph
      - Snowmelt runoff model
      - How would less fertiliser change nitrate at the outlet over twenty years?
      - Simulate reservoir operation
    closest:
      - grass:r.topmodel
    gap: It simulates discharge only, by one method.
    elsewhere: Use SWAT+ or HEC-HMS.
  - id: lacking:extreme_values
    title: Estimate return periods
    summary: Fits extreme value distributions to floods, rain or wind.
    known_as:
      - flood frequency analysis
      - Gumbel
      - log-Pearson III
      - IDF curves
    requests:
      - Flood frequency analysis
      - Fit a GEV to annual maxima
      - Intensity-duration-frequency curves
      - Peaks over threshold return levels
      - What is the hundred-year discharge from this gauge record?
      - Gumbel return period
    closest:
      - native:cellstackpercentile
    gap: It gives observed percentiles and cannot extrapolate.
    elsewhere: Use extRemes, pyextremes or HEC-SSP.
  - id: lacking:coastal_model
    title: Model waves, tides and surge
    summary: Simulates the sea's waves, currents and levels.
    known_as:
      - SWAN
      - ADCIRC
      - Delft3D
      - XBeach
    requests:
      - Storm surge simulation
      - Nearshore wave model
      - Tsunami propagation and run-up
      - Predict tides from harmonics
      - Model currents and longshore drift round the new breakwater
      - Wave overtopping of a sea wall
    closest:
      - grass:r.lake
    gap: It floods to a still level.
    elsewhere: Use Delft3D, SWAN or ADCIRC.
  - id: lacking:shoreline_rates
    title: Shoreline change rates
    summary: Computes erosion rates from shorelines of many dates.
    known_as:
      - DSAS
      - CoastSat
      - end point rate
      - AMBUR
    requests:
      - Run DSAS
      - Shoreline change rate
      - Net shoreline movement
      - End point rate along the coast
      - I have coastlines from six surveys and want metres of retreat a year with confidence limits
      - Project the future shoreline
    closest:
      - native:transect
      - native:lineintersections
    gap: They make transects and crossings but fit no rates.
    elsewhere: Use DSAS or CoastSat.
  - id: lacking:drift
    title: Track drifting particles
    summary: Follows oil, larvae or air parcels through changing currents or winds.
    known_as:
      - OpenDrift
      - HYSPLIT
      - GNOME
      - Lagrangian particle tracking
    requests:
      - Oil spill trajectory
      - Back trajectories of air masses
      - Larval dispersal in ocean currents
      - Search and rescue drift
      - Where will plastic released here wash up after a month?
      - Volcanic ash transport
    elsewhere: Use OpenDrift or HYSPLIT.
  - id: lacking:air_dispersion
    title: Model air pollution dispersion
    summary: Predicts concentrations downwind of stacks, roads or leaks.
    known_as:
      - AERMOD
      - CALPUFF
      - Gaussian plume
      - ADMS
    requests:
      - Run AERMOD
      - Gaussian plume from a chimney
      - Odour dispersion
      - Toxic gas release footprint
      - Predict roadside nitrogen dioxide from emissions and weather
      - Smoke dispersion downwind
    closest:
      - native:wedgebuffers
    gap: It draws a sector with no physics.
    elsewhere: Use AERMOD, ADMS or ALOHA.
  - id: lacking:noise
    title: Model noise
    summary: Predicts sound levels from roads, railways, aircraft or machines.
    known_as:
      - CNOSSOS
      - NoiseModelling
      - SoundPLAN
      - ISO 9613
    requests:
      - Road noise map
      - Lden at facades
      - Decibels from wind turbines
      - Aircraft noise contours
      - How much quieter would the gardens be behind an acoustic barrier?
      - Sound propagation model
    elsewhere: Use NoiseModelling or SoundPLAN.
  - id: lacking:radio
    title: Model radio coverage
    summary: Predicts signal strength and path loss from transmitters.
    known_as:
      - Longley-Rice
      - Okumura-Hata
      - SPLAT!
      - Radio Mobile
    requests:
      - RF coverage prediction
      - Path loss from a mast
      - 5G signal strength map
      - Microwave link budget
      - Predict LoRa reception in dBm from antenna power and frequency
      - Fresnel zone clearance
    closest:
      - gdal:viewshed
    gap: It shows visibility, not signal strength.
    elsewhere: Use SPLAT! or Radio Mobile.
  - id: lacking:microclimate
    title: Model wind flow and thermal comfort
    summary: Simulates airflow and felt heat among buildings and hills.
    known_as:
      - ENVI-met
      - SOLWEIG
      - WindNinja
      - WAsP
      - computational fluid dynamics
    requests:
      - CFD wind round buildings
      - Mean radiant temperature and UTCI
      - Wind farm wake losses
      - Urban microclimate simulation
      - How much cooler would pedestrians feel with trees along the street?
      - Wind field over complex terrain
    closest:
      - grass:r.sun.incidout
    gap: It gives sunlight only.
    elsewhere: Use UMEP, OpenFOAM or WindNinja.
  - id: lacking:climate_model
    title: Model or downscale weather and climate
    summary: Runs atmospheric models or corrects their projections to local conditions.
    known_as:
      - WRF
      - quantile mapping
      - BCSD
      - nowcasting
    requests:
      - Bias-correct CMIP6
      - Statistical downscaling
      - Run WRF
      - Radar rainfall nowcast
      - Adjust future projections so that their distribution matches station records
      - Forecast tomorrow's weather
    closest:
      - grass:r.resamp.interp
    gap: It makes smaller cells without adding information.
    elsewhere: Use xclim, WRF or pysteps.
  - id: lacking:drought_index
    title: Standardised drought indices
    summary: Fits distributions to rainfall series to grade drought.
    known_as:
      - SPI
      - SPEI
      - Palmer Drought Severity Index
    requests:
      - Compute SPI
      - Twelve-month SPEI
      - Palmer drought index
      - Standardised precipitation index grids
      - Fit a gamma distribution to monthly rain to grade each drought
      - Self-calibrating PDSI
    closest:
      - native:cellstackpercentrankfromrasterlayer
    gap: It ranks against the record without fitting a distribution.
    elsewhere: Use xclim or the R package SPEI.
  - id: lacking:mass_movement
    title: Simulate landslides and avalanches
    summary: Models slope failure and how far rock, debris or snow will run.
    known_as:
      - RAMMS
      - r.avaflow
      - TRIGRS
      - Rockyfor3D
      - Scoops3D
    requests:
      - Debris flow runout
      - Rockfall trajectories
      - Avalanche simulation
      - Limit equilibrium slope stability
      - How far and how fast would the slide travel if this face failed?
      - Lava or lahar flow model
    closest:
      - grass:r.drain
      - native:slope
    gap: They give a downhill path or steepness, with no mechanics.
    elsewhere: Use r.avaflow, AvaFrame or RAMMS.
  - id: lacking:seismic_loss
    title: Model earthquake hazard and disaster loss
    summary: Estimates shaking and the damage that follows from hazards.
    known_as:
      - OpenQuake
      - Hazus
      - ShakeMap
      - CLIMADA
    requests:
      - Probabilistic seismic hazard
      - Peak ground acceleration for a scenario
      - Run Hazus
      - Catastrophe model of average annual loss
      - Estimate collapsed buildings from fragility curves
      - Liquefaction potential
    elsewhere: Use OpenQuake, Hazus or CLIMADA.

version: 1
entries:
  - id: grass:r.sim.water
    title: Simulate storm runoff over the ground
    summary: Lets steady rain fall on a DEM and run downhill, and gives rasters of water depth in metres and discharge in cubic metres a second.
    distinguishes: Gives real depths for a rainfall rate; r.watershed only counts upstream cells, and r.lake fills to a fixed level with no flow.
    usage: occasional
    use_when:
      - Screening a town or building site for surface water flooding in a cloudburst.
      - Placing swales, check dams or grassed waterways where runoff gathers on farmland.
    verbs: [overland flow, rainfall runoff simulation, pluvial flooding, flash flood depth, stormwater ponding, rain on grid, SIMWE]
    known_as:
      other: [SIMWE, HEC-RAS rain on grid, SAGA Overland Flow Kinematic Wave]
    requests:
      - How deep does the water get in a 50 mm an hour downpour?
      - Simulating rainfall runoff on a LiDAR DEM
      - Show where stormwater will run and pond on the site.
      - Pluvial flood depth map with Manning's n and infiltration
      - Estimate sheet flow discharge across the field during a storm.
    pitfalls:
      - It knows nothing of drains, culverts or river inflow, and is no substitute for a hydraulic model.
      - Ten minutes is too short for water to cross a large catchment; raise niterations.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}, {accepts: [point], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [hydrology, terrain]
    parameters:
      elevation: {note: "The DEM, in metres."}
      dx: {note: "West-to-east gradient, the dx result of r.slope.aspect."}
      dy: {note: "South-to-north gradient, its dy result."}
      man: {note: "Raster of surface roughness, as Manning n."}
      man_value: {note: "One Manning n for all cells.", dimension: other}
      observation: {note: "Points at which to log values."}
      nwalkers: {note: "How many particles to trace; more is smoother and slower.", dimension: count}
      niterations: {note: "Minutes of the event to simulate.", dimension: time}
      output_step: {note: "Minutes between snapshots.", dimension: time}
      diffusion_coeff: {note: "How much the flow spreads sideways.", dimension: other}
      walkers_output: {note: "Points showing where the particles ended."}
      logfile: {note: "Text file for the values at the observation points."}
      rain: {note: "Raster of the rain that does not soak in, in millimetres an hour."}
      rain_value: {note: "That rate as one number.", dimension: speed}
      infil: {note: "Raster of how fast running water soaks away, in millimetres an hour."}
      infil_value: {note: "That rate as one number.", dimension: speed}
      flow_control: {note: "Raster from 0 to 1 of the chance that a barrier in the cell traps water."}
      hmax: {note: "Depth in metres beyond which water spreads faster.", dimension: height}
      halpha: {note: "How much faster it then spreads.", dimension: ratio}
      hbeta: {note: "How much such deep water keeps its earlier direction.", dimension: ratio}
      "-t": {withheld: "The snapshots get names that QGIS does not export, so nothing would come back."}
      error: {note: "Raster of the sampling error in the depth, in metres."}
    rules: {main_output: depth, measures: planar, terrain: true, same_grid: true, random: true}
    example:
      before:
        - {operation: "grass:r.slope.aspect", arguments: {elevation: dem.tif, "-e": true, dx: dx.tif, dy: dy.tif}}
      arguments: {elevation: dem.tif, dx: dx.tif, dy: dy.tif, rain_value: 50, niterations: 4, depth: depth.tif, discharge: discharge.tif, error: error.tif}

  - id: grass:r.sim.sediment
    title: Simulate soil erosion and deposition in a storm
    summary: Takes a DEM, the depth of runoff and soil properties, and gives rasters of where soil is stripped or laid down and how much sediment is on the move.
    distinguishes: A physical model of one event that follows r.sim.water and shows deposition too; the USLE factors describe long-term average loss.
    usage: specialist
    use_when:
      - Predicting gullies and silting on farmland, a burnt slope or a construction site.
    verbs: [erosion and deposition, sediment transport, soil detachment, sediment flux, SIMWE]
    known_as:
      other: [SIMWE, WEPP]
    requests:
      - Where will this storm wash soil away and where will it settle?
      - Net erosion and deposition map from a DEM and water depth
      - Model the sediment carried off the site by runoff.
    pitfalls:
      - The three soil inputs must be rasters even when uniform, and uncalibrated results show pattern more than amount.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], many: true}, {accepts: [point], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [hydrology, terrain]
    parameters:
      elevation: {note: "The DEM, in metres."}
      dx: {note: "West-to-east gradient, the dx result of r.slope.aspect."}
      dy: {note: "South-to-north gradient, its dy result."}
      man: {note: "Raster of surface roughness, as Manning n."}
      man_value: {note: "One Manning n for all cells.", dimension: other}
      observation: {note: "Points at which to log values."}
      nwalkers: {note: "How many particles to trace; more is smoother and slower.", dimension: count}
      niterations: {note: "Minutes of the event to simulate.", dimension: time}
      output_step: {note: "Minutes between snapshots.", dimension: time}
      diffusion_coeff: {note: "How much the flow spreads sideways.", dimension: other}
      walkers_output: {note: "Points showing where the particles ended."}
      logfile: {note: "Text file for the values at the observation points."}
      water_depth: {note: "In metres, from r.sim.water."}
      detachment_coeff: {note: "How readily flow loosens the soil, in seconds a metre; 0.001 is a common start."}
      transport_coeff: {note: "How readily flow carries it, in seconds."}
      shear_stress: {note: "The drag, in pascals, below which no soil moves."}
      transport_capacity: {note: "Raster of the most that the flow could carry, in kg a metre a second."}
      tlimit_erosion_deposition: {note: "Raster of loss and gain if the flow were always fully laden."}
      sediment_concentration: {note: "Raster of particles a cubic metre."}
      sediment_flux: {note: "Raster of what is carried, in kg a metre a second."}
      erosion_deposition: {note: "Raster of net loss and gain, in kg a square metre a second."}
    rules: {main_output: erosion_deposition, measures: planar, terrain: true, same_grid: true, random: true}
    example:
      before:
        - {operation: "grass:r.slope.aspect", arguments: {elevation: dem.tif, "-e": true, dx: dx.tif, dy: dy.tif}}
        - {operation: "grass:r.sim.water", arguments: {elevation: dem.tif, dx: dx.tif, dy: dy.tif, niterations: 2, depth: depth.tif, discharge: discharge.tif, error: error.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: '"friction@1" / 3000', OUTPUT: soil.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: '"friction@1" / 300', OUTPUT: shear.tif}}
      arguments: {elevation: dem.tif, water_depth: depth.tif, dx: dx.tif, dy: dy.tif, detachment_coeff: soil.tif, transport_coeff: soil.tif, shear_stress: shear.tif, niterations: 2, transport_capacity: capacity.tif, tlimit_erosion_deposition: limit.tif, sediment_concentration: concentration.tif, sediment_flux: flux.tif, erosion_deposition: erosion.tif}

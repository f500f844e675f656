version: 1
entries:
  - id: grass:i.albedo
    title: Surface albedo from satellite bands
    summary: Weights the reflectance bands of a Landsat, MODIS, ASTER or AVHRR scene into one raster of the share of sunlight that the ground throws back.
    distinguishes: Gives one shortwave reflectivity over all bands; i.emissivity is its counterpart for thermal radiation.
    usage: specialist
    use_when:
      - Comparing dark and pale roofs for a heat island study, or following the darkening of a glacier.
    verbs: [broadband albedo, surface reflectivity, narrowband to broadband]
    requests:
      - Work out the albedo of the ground from these Landsat bands.
      - Broadband shortwave albedo from MODIS surface reflectance
      - How reflective are the city's surfaces?
    pitfalls:
      - Set exactly one sensor flag, and give reflectance; raw digital numbers yield values far above 1.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      input: {note: "Reflectance bands, one file each, in the order that the sensor flag lists."}
      "-m": {note: "The files are MODIS bands 1 to 7."}
      "-n": {note: "The files are the first two AVHRR channels."}
      "-l": {note: "The files are bands 1 to 5 and 7 of Landsat 5 or 7."}
      "-8": {note: "The files are Landsat 8 bands 1 to 7."}
      "-a": {note: "The files are ASTER bands 1, 3, 5, 6, 8 and 9."}
      "-c": {note: "Stretch the result firmly between typical water and sand values; meant for Landsat."}
      "-d": {note: "Stretch it gently; meant for MODIS."}
    rules: {same_grid: true, measures: nothing}
    example:
      before:
        - {operation: "native:rastercalc", arguments: {LAYERS: [red.tif], EXPRESSION: '"red@1" / 255', OUTPUT: channel1.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [nir.tif], EXPRESSION: '"nir@1" / 255', OUTPUT: channel2.tif}}
      arguments: {input: [channel1.tif, channel2.tif], "-n": true, output: albedo.tif}

  - id: grass:i.emissivity
    title: Thermal emissivity from NDVI
    summary: Takes an NDVI raster and gives an estimate, close to 1, of how well each cell radiates heat.
    distinguishes: Supplies the factor that turns brightness temperature into land surface temperature; it does not compute the temperature.
    usage: specialist
    use_when:
      - Retrieving land surface temperature from a thermal band for heat or irrigation mapping.
    verbs: [land surface emissivity, LSE, longwave emissivity]
    requests:
      - Estimate surface emissivity from my NDVI raster.
      - Emissivity layer for a Landsat LST calculation
      - Get the emissivity input for the net radiation step.
    pitfalls:
      - The relation was fitted to partly vegetated land and says little about water or roofs.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      input: {note: "NDVI, from -1 to 1."}
    rules: {crs: ignored, measures: nothing}
    example:
      before:
        - {operation: "grass:i.vi", arguments: {red: red.tif, nir: nir.tif, viname: ndvi, output: ndvi.tif}}
      arguments: {input: ndvi.tif, output: emissivity.tif}

  - id: grass:i.eb.netrad
    title: Net radiation at the time of a satellite pass
    summary: Balances incoming against outgoing shortwave and longwave radiation from nine rasters, and gives what the surface retains in watts a square metre.
    distinguishes: The Rn term of the SEBAL energy balance, from imagery; r.sun models incoming sunlight from a DEM.
    usage: specialist
    use_when:
      - Starting a satellite estimate of the water used by irrigated land.
    verbs: [net radiation, Rn, surface radiation budget, SEBAL]
    requests:
      - Map net radiation from albedo, emissivity and surface temperature.
      - Instantaneous Rn for SEBAL from Landsat
      - How much radiant energy is the ground keeping at overpass?
    pitfalls:
      - Even single numbers such as the day must be given as rasters; make constant ones.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      albedo: {note: "Reflected share of sunlight, 0 to 1."}
      temperature: {note: "Of the ground, in kelvin."}
      localutctime: {note: "Hour of the pass, as a decimal."}
      temperaturedifference2m: {note: "How much warmer the ground is than the air at 2 m, in kelvin."}
      emissivity: {note: "As from i.emissivity."}
      transmissivity_singleway: {note: "Share of sunlight that gets down through the air, about 0.75 under a clear sky."}
      dayofyear: {note: "Raster of the date, counting 1 January as 1."}
      sunzenithangle: {note: "The sun's angle from overhead, in degrees."}
    rules: {same_grid: true, measures: nothing}
    example:
      before:
        - {operation: "grass:i.vi", arguments: {red: red.tif, nir: nir.tif, viname: ndvi, output: ndvi.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: '"friction@1" / 20', OUTPUT: albedo.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: 295 + 3 * "friction@1", OUTPUT: kelvin.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 10.5', OUTPUT: hour.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 0.97', OUTPUT: emissivity.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 0.75', OUTPUT: clearness.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 172', OUTPUT: day.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 30', OUTPUT: zenith.tif}}
      arguments: {albedo: albedo.tif, ndvi: ndvi.tif, temperature: kelvin.tif, localutctime: hour.tif, temperaturedifference2m: friction.tif, emissivity: emissivity.tif, transmissivity_singleway: clearness.tif, dayofyear: day.tif, sunzenithangle: zenith.tif, output: net_radiation.tif}

  - id: grass:i.eb.soilheatflux
    title: Heat flowing into the soil
    summary: Estimates from albedo, NDVI and surface temperature the part of net radiation that warms the ground, in watts a square metre.
    distinguishes: The G term of SEBAL, heat going down; i.eb.hsebal01.coords gives the heat going up into the air.
    usage: specialist
    use_when:
      - Finding the energy left for evaporation in a remote sensing study of crop water use.
    verbs: [soil heat flux, ground heat flux, G0]
    requests:
      - Estimate the ground heat flux for this scene.
      - SEBAL G0 from net radiation, NDVI and albedo
      - How much of the net radiation is conducted into the soil?
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      albedo: {note: "Reflected share of sunlight, 0 to 1."}
      temperature: {note: "Of the ground, in kelvin."}
      netradiation: {note: "At the moment of the pass, in W/m2."}
      localutctime: {note: "Raster of the hour of the pass, as a decimal."}
      "-r": {note: "Adjust with the fit from the HAPEX-Sahel field campaign."}
    rules: {same_grid: true, measures: nothing}
    example:
      before:
        - {operation: "grass:i.vi", arguments: {red: red.tif, nir: nir.tif, viname: ndvi, output: ndvi.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: '"friction@1" / 20', OUTPUT: albedo.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: 295 + 3 * "friction@1", OUTPUT: kelvin.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 10.5', OUTPUT: hour.tif}}
      arguments: {albedo: albedo.tif, ndvi: ndvi.tif, temperature: kelvin.tif, netradiation: rain.tif, localutctime: hour.tif, output: soil_heat.tif}

  - id: grass:i.eb.hsebal01.coords
    title: Sensible heat flux from a wet and a dry anchor pixel
    summary: Calibrates the surface-to-air temperature gap between a cold, wet pixel and a hot, dry one, and gives the heat carried off by the air in watts a square metre.
    distinguishes: The iterated H term of SEBAL; i.eb.soilheatflux gives the ground's share, and i.eb.evapfr combines the two.
    usage: specialist
    use_when:
      - Closing the surface energy balance over a scene that has both irrigated and bare fields.
    verbs: [sensible heat flux, hot and cold pixels, SEBAL H iteration]
    requests:
      - Compute sensible heat flux with my chosen hot and cold pixels.
      - SEBAL H with anchor pixel calibration
      - Map the heat that the land passes to the air.
    pitfalls:
      - Everything hangs on the two anchors; with poor ones the iteration does not converge.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      netradiation: {note: "At the moment of the pass, in W/m2."}
      soilheatflux: {note: "At the same moment, in W/m2."}
      aerodynresistance: {note: "The air's resistance to carrying heat, in seconds a metre."}
      temperaturemeansealevel: {note: "Ground temperature reduced to sea level, in kelvin."}
      frictionvelocitystar: {note: "Shear velocity of the wind, in metres a second.", dimension: speed}
      vapourpressureactual: {note: "Pressure of the water vapour in the air, in kilopascals."}
      row_wet_pixel: {note: "Row of the cold anchor, or its northing with -c.", role: coordinate}
      column_wet_pixel: {note: "Column of the cold anchor, or its easting with -c.", role: coordinate}
      row_dry_pixel: {note: "Row of the hot anchor, or its northing with -c.", role: coordinate}
      column_dry_pixel: {note: "Column of the hot anchor, or its easting with -c.", role: coordinate}
      "-a": {note: "Let it pick both anchors, which is unreliable."}
      "-c": {note: "The anchors are given as map coordinates."}
    rules: {same_grid: true, measures: nothing}
    unverified: Its iteration did not converge on any invented scene that was tried, and it then leaves a raster of zeros.

  - id: grass:i.eb.evapfr
    title: Evaporative fraction and root-zone soil moisture
    summary: Takes net radiation and the soil and sensible heat fluxes, and gives the share of available energy spent on evaporation, with a soil wetness estimate derived from it.
    distinguishes: Gives a ratio from 0 to 1; i.eb.eta turns it into millimetres of water.
    usage: specialist
    use_when:
      - Spotting fields short of water in an irrigation scheme from a thermal scene.
    verbs: [evaporative fraction, latent heat share, soil moisture from energy balance]
    requests:
      - Get the evaporative fraction from my three flux rasters.
      - Root zone soil moisture from SEBAL outputs
      - What share of the available energy goes into latent heat?
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery, hydrology]
    parameters:
      netradiation: {note: "In W/m2, as from i.eb.netrad."}
      soilheatflux: {note: "In W/m2, as from i.eb.soilheatflux."}
      sensibleheatflux: {note: "In W/m2, as from i.eb.hsebal01.coords."}
      soilmoisture: {note: "Raster for the wetness of the root zone. Name it always, since QGIS asks GRASS for it in every run.", required: true}
    rules: {same_grid: true, measures: nothing}
    example:
      arguments: {netradiation: rain.tif, soilheatflux: blue.tif, sensibleheatflux: dem.tif, evaporativefraction: fraction.tif, soilmoisture: moisture.tif}

  - id: grass:i.eb.eta
    title: Actual daily evapotranspiration from the energy balance
    summary: Takes the day's net radiation, the evaporative fraction and surface temperature, and gives the water really lost, in millimetres a day.
    distinguishes: The last step of SEBAL, giving actual loss on one day; i.evapo.pm, i.evapo.pt and i.evapo.mh give potential loss from weather.
    usage: specialist
    use_when:
      - Auditing how much water irrigated farms or wetlands consume.
    verbs: [actual evapotranspiration, ETa, crop water consumption, SEBAL]
    requests:
      - How many millimetres of water did each field use that day?
      - Daily actual ET from evaporative fraction and net radiation
      - Finish the SEBAL chain with an ETa map.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery, hydrology]
    parameters:
      netradiationdiurnal: {note: "Mean over the whole day in W/m2, not the value at the pass."}
      evaporativefraction: {note: "From 0 to 1, as from i.eb.evapfr."}
      temperature: {note: "Of the ground, in kelvin."}
    rules: {same_grid: true, measures: nothing}
    example:
      before:
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: '"friction@1" / 6', OUTPUT: fraction.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: 295 + 3 * "friction@1", OUTPUT: kelvin.tif}}
      arguments: {netradiationdiurnal: dem.tif, evaporativefraction: fraction.tif, temperature: kelvin.tif, output: actual_et.tif}

  - id: grass:i.evapo.mh
    title: Reference evapotranspiration by Hargreaves
    summary: Takes rasters of mean, lowest and highest air temperature and of radiation, and gives reference evapotranspiration in millimetres a day.
    distinguishes: Needs little more than temperatures; with wind and humidity at hand, i.evapo.pm is the fuller method.
    usage: specialist
    use_when:
      - Estimating irrigation demand or aridity where stations record only temperature and rain.
    verbs: [Hargreaves, Hargreaves-Samani, ET0 from temperature, PET]
    known_as:
      r: [SPEI hargreaves]
      python: [pyet hargreaves]
    requests:
      - Estimate reference evapotranspiration from minimum and maximum temperature grids.
      - Hargreaves-Samani PET raster from Tmin and Tmax
      - Map evaporative demand without wind or humidity data.
    pitfalls:
      - Give either precipitation or -h; QGIS refuses both and neither.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [hydrology, imagery]
    parameters:
      netradiation_diurnal: {note: "The day's net radiation, in W/m2."}
      average_temperature: {note: "In degrees Celsius."}
      minimum_temperature: {note: "In degrees Celsius."}
      maximum_temperature: {note: "In degrees Celsius."}
      precipitation: {note: "Millimetres a month, for the modified formula."}
      "-z": {note: "Raise results below zero to zero."}
      "-h": {note: "Take the 1985 formula, which needs no rainfall."}
      "-s": {note: "Take the Samani variant."}
    rules: {same_grid: true, measures: nothing}
    example:
      before:
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: 15 + "friction@1", OUTPUT: mean.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: 9 + "friction@1", OUTPUT: lowest.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: 21 + "friction@1", OUTPUT: highest.tif}}
      arguments: {netradiation_diurnal: dem.tif, average_temperature: mean.tif, minimum_temperature: lowest.tif, maximum_temperature: highest.tif, "-h": true, output: reference_et.tif}

  - id: grass:i.evapo.pm
    title: Hourly potential evapotranspiration by Penman-Monteith
    summary: Combines rasters of temperature, humidity, wind, radiation, altitude and crop height into the water that well-supplied vegetation would lose in an hour, in millimetres.
    distinguishes: The method that uses wind and humidity, by the hour; i.evapo.pt and i.evapo.mh manage with fewer weather inputs.
    usage: specialist
    use_when:
      - Scheduling irrigation or driving a catchment model from gridded weather.
    verbs: [Penman-Monteith, FAO-56, potential evapotranspiration, ETo]
    known_as:
      r: [SPEI penman]
      python: [pyet pm_fao56]
    requests:
      - Calculate potential evapotranspiration from my weather rasters.
      - FAO Penman-Monteith ETo on a grid
      - Hourly crop water demand from wind, humidity, temperature and radiation
    pitfalls:
      - Radiation is in megajoules an hour here, not watts as in its sister methods.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [hydrology, imagery]
    parameters:
      elevation: {note: "Metres above the sea."}
      temperature: {note: "Of the air, in degrees Celsius."}
      relativehumidity: {note: "In per cent."}
      windspeed: {note: "In metres a second."}
      netradiation: {note: "In megajoules a square metre an hour."}
      cropheight: {note: "In metres."}
      "-z": {note: "Raise results below zero to zero."}
      "-n": {note: "The hour is at night."}
    rules: {same_grid: true, measures: nothing}
    example:
      before:
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: 15 + "friction@1", OUTPUT: air.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 60', OUTPUT: humidity.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 1.5', OUTPUT: radiation.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 0.12', OUTPUT: grass.tif}}
      arguments: {elevation: dem.tif, temperature: air.tif, relativehumidity: humidity.tif, windspeed: friction.tif, netradiation: radiation.tif, cropheight: grass.tif, output: potential_et.tif}

  - id: grass:i.evapo.pt
    title: Potential evapotranspiration by Priestley-Taylor
    summary: Takes net radiation, soil heat flux, air temperature and pressure, and gives the daily evaporation from a wet surface, in millimetres.
    distinguishes: Driven by radiation, with one coefficient standing in for the wind and humidity that i.evapo.pm asks for.
    usage: specialist
    use_when:
      - Estimating losses from wetlands, lakes or humid forest.
    verbs: [Priestley-Taylor, radiation-based evaporation, equilibrium evaporation]
    known_as:
      python: [pyet priestley_taylor]
    requests:
      - Map evaporation with the Priestley-Taylor equation.
      - Radiation-based PET raster with alpha 1.26
      - Estimate wetland evaporation from net radiation and air temperature.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [hydrology, imagery]
    parameters:
      net_radiation: {note: "The day's mean, in W/m2."}
      soil_heatflux: {note: "The day's mean, in W/m2."}
      air_temperature: {note: "In kelvin, not Celsius."}
      atmospheric_pressure: {note: "In hectopascals."}
      priestley_taylor_coeff: {note: "Alpha: 1.26 for wet surfaces, more in dry, windy climates.", dimension: ratio}
      "-z": {note: "Raise results below zero to zero."}
    rules: {same_grid: true, measures: nothing}
    example:
      before:
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: 295 + 3 * "friction@1", OUTPUT: kelvin.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 1000', OUTPUT: pressure.tif}}
      arguments: {net_radiation: dem.tif, soil_heatflux: friction.tif, air_temperature: kelvin.tif, atmospheric_pressure: pressure.tif, output: potential_et.tif}

  - id: grass:i.evapo.time
    title: Total evapotranspiration over a season
    summary: Fills the days between satellite estimates of actual evapotranspiration in step with daily reference values, and gives the sum for a period.
    distinguishes: Adds up water use from a few image dates; i.eb.eta gives one day, and a plain sum of rasters would miss the days between.
    usage: specialist
    use_when:
      - Accounting for a growing season's water consumption from a handful of cloud-free scenes.
    verbs: [seasonal ET, cumulative evapotranspiration, integrate ETa between overpasses]
    requests:
      - Total the season's crop water use from my ETa scenes and daily station ETo.
      - Interpolating SEBAL ET between Landsat dates with the reference ET fraction
      - Monthly actual evapotranspiration from a few satellite days
    pitfalls:
      - The total can fall a few days short of the period; check it against the daily rate times the number of days.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [hydrology, imagery]
    parameters:
      eta: {note: "Actual daily evapotranspiration on each image date; two or more, in time order."}
      eta_doy: {note: "For each of those, a raster holding its day number."}
      eto: {note: "Reference evapotranspiration for every day without a gap, in the same unit."}
      eto_doy_min: {note: "Day number of the first eto raster.", required: true, dimension: time}
      start_period: {note: "Day number on which the total begins.", required: true, dimension: time}
      end_period: {note: "Day number on which it ends.", required: true, dimension: time}
    rules: {same_grid: true, measures: nothing}
    example:
      before:
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 172', OUTPUT: first_day.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 176', OUTPUT: last_day.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 5', OUTPUT: reference.tif}}
      arguments: {eta: [friction.tif, friction.tif], eta_doy: [first_day.tif, last_day.tif], eto: [reference.tif, reference.tif, reference.tif, reference.tif, reference.tif, reference.tif, reference.tif, reference.tif, reference.tif, reference.tif, reference.tif], eto_doy_min: 169, start_period: 170, end_period: 178, output: total_et.tif}

  - id: grass:i.biomass
    title: Daily plant growth from absorbed light
    summary: Multiplies the sunlight that a canopy absorbs by its efficiency and water supply, and gives the day's new biomass in kilograms a hectare.
    distinguishes: Models a rate of growth, as a step towards yield; it does not measure standing timber, and i.vi gives only greenness.
    usage: specialist
    use_when:
      - Forecasting crop or pasture production from satellite fPAR.
    verbs: [biomass growth, light use efficiency model, dry matter production, primary productivity]
    requests:
      - Estimate daily crop biomass growth from fPAR.
      - Monteith light use efficiency model on rasters
      - How much dry matter is the pasture putting on each day?
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      fpar: {note: "Share of photosynthetic light that the canopy absorbs, 0 to 1."}
      lightuse_efficiency: {note: "Grams of dry matter a megajoule; about 1.9 for cotton."}
      latitude: {note: "Raster of degrees north, as from r.latlong."}
      dayofyear: {note: "Raster of the date, counting 1 January as 1."}
      transmissivity_singleway: {note: "Share of sunlight that gets down through the air, 0 to 1."}
      water_availability: {note: "From 0 for parched to 1 for unstressed; the evaporative fraction serves."}
    rules: {same_grid: true, measures: nothing}
    example:
      before:
        - {operation: "native:rastercalc", arguments: {LAYERS: [friction.tif], EXPRESSION: '"friction@1" / 6', OUTPUT: fraction.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 1.9', OUTPUT: efficiency.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 45.15', OUTPUT: latitude.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 172', OUTPUT: day.tif}}
        - {operation: "native:rastercalc", arguments: {LAYERS: [dem.tif], EXPRESSION: '"dem@1" * 0 + 0.75', OUTPUT: clearness.tif}}
      arguments: {fpar: fraction.tif, lightuse_efficiency: efficiency.tif, latitude: latitude.tif, dayofyear: day.tif, transmissivity_singleway: clearness.tif, water_availability: fraction.tif, output: growth.tif}

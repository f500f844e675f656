version: 1
entries:
  - id: grass:r.sun.insoltime
    title: Solar energy and hours of sun over a day
    summary: Takes an elevation model with its slope and aspect, and gives the energy that each cell receives on one day in watt-hours a square metre, and its hours of direct sun, allowing for shade.
    distinguishes: Sums a whole day with the shade of hills and buildings; r.sun.incidout gives one instant, and r.sunhours the day's length on open, level ground.
    usage: everyday
    use_when:
      - Rating roofs or fields for photovoltaic panels.
      - Choosing warm slopes for vines, or explaining where snow lingers and which plants grow.
      - Checking how many hours of winter sun a plot, garden or stretch of road gets.
    verbs: [solar radiation, insolation, solar potential, hours of direct sunlight, sun exposure, irradiation, rooftop solar, sunniest slopes, kWh per square metre, duration of shade]
    known_as:
      arcgis: [Area Solar Radiation, Raster Solar Radiation, Solar Analyst]
      r: [insol insolation]
      other: [SAGA Potential Incoming Solar Radiation, UMEP SEBE, Whitebox TimeInDaylight, r.sun]
    requests:
      - How much solar energy does each part of this terrain get in a day?
      - Rooftop solar potential from a LiDAR DSM
      - Find the sunniest slopes for a new vineyard.
      - Area Solar Radiation equivalent for a DEM
      - How many hours of direct sun does the valley floor get in midwinter?
      - Calculating insolation in Wh/m2 with terrain shading
      - Which roofs catch enough sun to be worth fitting panels?
      - Potential incoming solar radiation raster as a habitat or snowmelt predictor
      - Show the stretches that stay in shade all day and may ice over.
      - Direct, diffuse and global irradiation for a given day of the year
      - Daily sunshine duration map accounting for shadows from surrounding mountains
      - Irradiation received by each pixel of a surface model for siting photovoltaics
    pitfalls:
      - Aspect must run anticlockwise from east; compass aspect, as from native:aspect, gives wrong energy with no error.
      - It is one cloudless day. For a month or a year, run several days and combine them.
      - Hills beyond the raster's edge cast no shade, so include a generous margin.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [raster, map]
      grid: [same]
      reach: [far, neighbourhood]
      family: [terrain]
    parameters:
      elevation: {note: "Heights in metres; a surface model, if buildings and trees should cast shade."}
      aspect: {note: "Degrees anticlockwise from east, as r.slope.aspect gives by default."}
      aspect_value: {note: "One facing for all cells, 270 being south; the aspect raster overrides it.", dimension: angle}
      slope: {note: "Tilt of the ground or the panels, in degrees."}
      slope_value: {note: "One tilt for all cells; the slope raster overrides it.", dimension: angle}
      linke: {note: "Raster of haziness on the Linke scale; 3 is assumed without it."}
      albedo: {note: "Raster of the share of light that the ground reflects."}
      albedo_value: {note: "That share as one number.", dimension: ratio}
      lat: {note: "Raster of latitudes; needless when the DEM has a CRS."}
      long: {note: "Raster of longitudes, used with civil_time."}
      coeff_bh: {note: "Raster of the share of direct light that cloud lets through, 0 to 1."}
      coeff_dh: {note: "Raster of the same factor for skylight."}
      horizon_basemap: {withheld: "GRASS wants a whole series of horizon rasters here, and QGIS can pass only one."}
      horizon_step: {withheld: "It only goes with horizon_basemap."}
      day: {note: "The date, counting 1 January as 1; 172 is 21 June and 355 is 21 December.", required: true, dimension: time}
      step: {note: "Hours between the sun positions that are summed over a day.", dimension: time}
      declination: {note: "The declination of the sun in radians, to replace the one worked out from the day.", dimension: angle}
      distance_step: {note: "Stride of the search for obstacles, in cells.", dimension: cells}
      npartitions: {note: "Leave at 1; more needs ready-made horizons.", dimension: count}
      civil_time: {note: "Hours ahead of GMT, to work in clock time and not by the sun.", dimension: time}
      "-p": {note: "Ignore the shade cast by surrounding relief."}
      "-m": {note: "Save memory at the cost of speed."}
      insol_time: {note: "Raster of hours in direct sun."}
      beam_rad: {note: "Raster of the day's direct energy, in Wh/m2."}
      diff_rad: {note: "Raster of the day's energy from the sky, in Wh/m2."}
      refl_rad: {note: "Raster of the day's energy bounced off the ground, in Wh/m2."}
      glob_rad: {note: "Raster of all three together, in Wh/m2."}
    rules: {main_output: glob_rad, measures: planar, terrain: true, same_grid: true}
    example:
      before:
        - {operation: "grass:r.slope.aspect", arguments: {elevation: dem.tif, slope: slope.tif, aspect: aspect.tif}}
      arguments: {elevation: dem.tif, aspect: aspect.tif, slope: slope.tif, day: 172, glob_rad: energy.tif, insol_time: hours.tif}

  - id: grass:r.sun.incidout
    title: Strength of sunlight at one moment
    summary: Takes an elevation model with its slope and aspect, and gives the power reaching each cell at a chosen day and hour in watts a square metre, and the angle at which the rays strike.
    distinguishes: One instant, in watts; r.sun.insoltime totals the day, and r.sunmask.datetime only says shaded or not.
    usage: occasional
    use_when:
      - Estimating the noon peak of a solar array, or afternoon heat load in streets.
      - Matching sunlight to the time of a field measurement or a thermal image.
    verbs: [solar irradiance, instantaneous radiation, angle of incidence, sun intensity at a given hour, watts per square metre]
    known_as:
      python: [pvlib get_total_irradiance]
      other: [r.sun mode 1]
    requests:
      - How strong is the sun on each slope at 2 pm on 21 June?
      - Instantaneous irradiance in W/m2 from a DEM
      - Map the angle at which sunlight hits the roofs at noon.
      - Clear-sky beam and diffuse irradiance at satellite overpass time
      - Which hillsides take the fiercest sun in late afternoon?
    pitfalls:
      - Aspect must run anticlockwise from east; compass aspect gives wrong values with no error.
      - The hour is solar time, with the sun highest at 12, unless civil_time is set.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [raster, map]
      grid: [same]
      reach: [far, neighbourhood]
      family: [terrain]
    parameters:
      elevation: {note: "Heights in metres; a surface model, if buildings and trees should cast shade."}
      aspect: {note: "Degrees anticlockwise from east, as r.slope.aspect gives by default."}
      aspect_value: {note: "One facing for all cells, 270 being south; the aspect raster overrides it.", dimension: angle}
      slope: {note: "Tilt of the ground or the panels, in degrees."}
      slope_value: {note: "One tilt for all cells; the slope raster overrides it.", dimension: angle}
      linke: {note: "Raster of haziness on the Linke scale; 3 is assumed without it."}
      albedo: {note: "Raster of the share of light that the ground reflects."}
      albedo_value: {note: "That share as one number.", dimension: ratio}
      lat: {note: "Raster of latitudes; needless when the DEM has a CRS."}
      long: {note: "Raster of longitudes, used with civil_time."}
      coeff_bh: {note: "Raster of the share of direct light that cloud lets through, 0 to 1."}
      coeff_dh: {note: "Raster of the same factor for skylight."}
      horizon_basemap: {withheld: "GRASS wants a whole series of horizon rasters here, and QGIS can pass only one."}
      horizon_step: {withheld: "It only goes with horizon_basemap."}
      day: {note: "The date, counting 1 January as 1; 172 is 21 June and 355 is 21 December.", required: true, dimension: time}
      step: {note: "Hours between the sun positions that are summed over a day.", dimension: time}
      declination: {note: "The declination of the sun in radians, to replace the one worked out from the day.", dimension: angle}
      distance_step: {note: "Stride of the search for obstacles, in cells.", dimension: cells}
      npartitions: {note: "Leave at 1; more needs ready-made horizons.", dimension: count}
      civil_time: {note: "Hours ahead of GMT, to work in clock time and not by the sun.", dimension: time}
      "-p": {note: "Ignore the shade cast by surrounding relief."}
      "-m": {note: "Save memory at the cost of speed."}
      time: {note: "The hour as a decimal, so 14.5 is half past two.", dimension: time}
      incidout: {note: "Raster of the angle between the rays and the surface, in degrees; nodata in shade."}
      beam_rad: {note: "Raster of direct light, in W/m2."}
      diff_rad: {note: "Raster of light from the sky, in W/m2."}
      refl_rad: {note: "Raster of light bounced off the ground, in W/m2."}
      glob_rad: {note: "Raster of all three together, in W/m2."}
    rules: {main_output: glob_rad, measures: planar, terrain: true, same_grid: true}
    example:
      before:
        - {operation: "grass:r.slope.aspect", arguments: {elevation: dem.tif, slope: slope.tif, aspect: aspect.tif}}
      arguments: {elevation: dem.tif, aspect: aspect.tif, slope: slope.tif, day: 172, time: 14, glob_rad: irradiance.tif}

  - id: grass:r.sunhours
    title: Sun position and length of day across a region
    summary: For a date, a time and an extent, gives rasters of the sun's height, its compass bearing and the hours from sunrise to sunset.
    distinguishes: Pure astronomy, with no DEM and no shade; for the sunshine that terrain lets through, use r.sun.insoltime.
    usage: specialist
    use_when:
      - Supplying day length to a crop or phenology model, or sun angles to an image correction.
    verbs: [photoperiod, day length, solar elevation angle, solar azimuth, sun position]
    known_as:
      r: [geosphere daylength, suncalc getSunlightPosition]
      python: [pvlib get_solarposition]
    requests:
      - Map the length of the day across the country on 21 June.
      - Raster of solar elevation and azimuth for a date and time
      - How high is the sun over each cell at 10:30 GMT?
    pitfalls:
      - The time is GMT, not the local clock.
    facets:
      inputs: [{accepts: [raster, polygon], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [terrain]
    parameters:
      year: {required: true, dimension: time}
      month: {note: "From 1 to 12.", required: true, dimension: time}
      day: {note: "Of the month.", required: true, dimension: time}
      hour: {note: "From 0 to 23, in GMT.", dimension: time}
      "-t": {note: "Read the time as local sun time; it takes effect only with -s."}
      "-s": {note: "Use simpler formulas in place of SOLPOS; day length is then not available."}
      elevation: {note: "Raster to write, of the sun's degrees above the horizon; not a DEM."}
      azimuth: {note: "Raster of the sun's bearing, clockwise from north."}
      sunhour: {note: "Raster of the hours of daylight."}
      GRASS_REGION_PARAMETER: {note: "The area to cover, with its CRS.", required: true}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: "Cell size of the results.", role: map_units, required: true}
      minute: {dimension: time}
      second: {dimension: time}
    rules: {main_output: sunhour, measures: nothing}
    unverified: It has no input to take a CRS from, and outside the desktop QGIS 3.44 gives GRASS none, so it stops.
    example:
      arguments: {year: 2024, month: 6, day: 21, hour: 10, GRASS_REGION_PARAMETER: dem.tif, GRASS_REGION_CELLSIZE_PARAMETER: 10, elevation: sun_height.tif, azimuth: sun_bearing.tif, sunhour: daylight.tif}

  - id: grass:r.sunmask.datetime
    title: Shadows cast at a date and time
    summary: Takes an elevation or surface model and a moment, and gives a raster that is 1 where hills, buildings or trees block the sun and nodata where it shines.
    distinguishes: True cast shadows as yes or no; a hillshade only darkens slopes that face away, and r.sun.insoltime counts the hours of sun in a day.
    usage: occasional
    use_when:
      - Showing whose gardens a proposed tower would overshadow at the equinox.
      - Masking mountain shadow in an aerial image, or finding shaded pavements on a summer afternoon.
    verbs: [shadow analysis, cast shadows, overshadowing, sun or shade, shadow mask, shadow study]
    known_as:
      arcgis: [Hillshade with Model shadows]
      r: [rayshader ray_shade, insol doshade]
      other: [UMEP Shadow Generator, Whitebox ShadowImage]
    requests:
      - Which ground is in shadow at 9 am on 21 December?
      - Building shadows from a DSM for a specific date and time
      - Will the new block put the playground in shade at three in the afternoon?
      - Terrain shadow mask from a DEM at image acquisition time
      - Show where the mountain's shadow falls on a winter morning.
      - Cast shadow raster of trees and buildings for a given sun position
    pitfalls:
      - Summer time is not applied; add its hour to timezone yourself.
      - It is very slow on large rasters, where r.sun.incidout is the quicker way.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point], optional: true}]
      produces: [raster, map]
      grid: [same]
      reach: [far, neighbourhood]
      family: [terrain]
    parameters:
      elevation: {note: "Heights in metres, including whatever should cast a shadow."}
      year: {required: true, dimension: time}
      month: {note: "From 1 to 12.", required: true, dimension: time}
      day: {note: "Of the month.", required: true, dimension: time}
      hour: {note: "By the local clock, 0 to 23.", required: true, dimension: time}
      timezone: {note: "Hours that this clock is ahead of GMT; negative in the Americas.", required: true, dimension: time}
      east: {note: "X of the spot for which the sun's position is worked out, usually the raster's centre.", role: coordinate}
      north: {note: "Y of that spot.", role: coordinate}
      "-z": {note: "Treat a height of 0 as real ground."}
      "-s": {withheld: "It only logs the sun's position and writes no raster; r.sunhours gives that position."}
      minute: {dimension: time}
      second: {dimension: time}
    rules: {measures: planar, terrain: true, spot: [east, north]}
    twins_differ:
      - {forms: [across_180], reason: "That twin lies at another longitude, where the sun stands elsewhere at the same hour."}
    example:
      arguments: {elevation: dem.tif, year: 2024, month: 12, day: 21, hour: 8, minute: 30, timezone: 1, east: "500300", north: "5000300", output: shadows.tif}

  - id: grass:r.sunmask.position
    title: Shadows cast by the sun at given angles
    summary: Takes an elevation or surface model and the sun's height and bearing, and gives a raster that is 1 in shadow and nodata elsewhere.
    distinguishes: You state where the sun stands; r.sunmask.datetime works that out from a date and time.
    usage: specialist
    folded_into: grass:r.sunmask.datetime
    use_when:
      - Reproducing the shadows in a satellite scene from the sun angles in its metadata.
    verbs: [shadows from sun azimuth and altitude, low sun shadow, shadow for a fixed sun angle]
    requests:
      - Cast shadows with the sun 10 degrees up in the south-east.
      - Shadow raster from a DSM given solar azimuth and elevation
      - What stays shaded when the sun is due south and 20 degrees high?
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [far, neighbourhood]
      family: [terrain]
    parameters:
      elevation: {note: "Heights in metres, including whatever should cast a shadow."}
      altitude: {note: "How high the sun stands, 0 to 90 degrees.", required: true, dimension: angle}
      azimuth: {note: "Its compass bearing, in degrees.", required: true, dimension: angle}
      east: {note: "Plays no part when the angles are given; leave it."}
      north: {note: "Plays no part when the angles are given; leave it."}
      "-z": {note: "Treat a height of 0 as real ground."}
      "-s": {withheld: "It only logs the sun's position and writes no raster."}
    rules: {measures: planar, terrain: true}
    example:
      arguments: {elevation: dem.tif, altitude: 4, azimuth: 100, output: shadows.tif}

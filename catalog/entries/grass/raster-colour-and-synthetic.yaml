version: 1
entries:
  - id: grass:r.shade
    title: Drape a coloured raster over a hillshade
    summary: Darkens the colours of one raster by the shading of another and saves the result as a single picture.
    distinguishes: Bakes colour and relief together; native:hillshade makes the shading and gdal:colorrelief the colours.
    usage: occasional
    use_when:
      - Making a terrain backdrop for a trail map.
      - Showing geology or land cover with the landforms visible.
    verbs: [drape over relief, multiply with hillshade, shaded colour map, bake in shading]
    known_as:
      other: [Multiply blend mode]
    requests:
      - Combine the land cover colours with a hillshade into one image
      - Merge colour relief and hillshade as a GeoTIFF
      - Give my thematic raster a 3D terrain look
      - Burn shading into a geological map
      - Export a shaded, tinted DEM as one raster
    pitfalls:
      - It uses the colour table stored in the file, not a QGIS style.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [cell]
      family: [cartography, terrain]
    parameters:
      shade: {note: The hillshade.}
      color: {note: The raster that supplies the colours.}
      brighten: {note: Per cent to lighten; negative darkens.}
      bgcolor: {note: "Colour for gaps, a name or R:G:B."}
      -c: {note: Colour gaps as the colour table says.}
    rules:
      same_grid: true
    withheld:
      reason: QGIS 3.44 sets no working region for it, so it reports success and writes one empty cell.
      use_instead: [grass:r.blend.combine, grass:r.his]

  - id: grass:r.blend.combine
    title: Blend the colours of two rasters
    summary: Mixes the display colours of two rasters in a set proportion and writes one picture.
    distinguishes: An even cross-fade of colours; r.shade darkens by relief, and mosaicking joins tiles.
    usage: specialist
    use_when:
      - Fading a hazard map over a backdrop for print.
    verbs: [cross-fade, mix two images, bake in transparency]
    requests:
      - Blend two rasters 70 to 30 into one image
      - Save a semi-transparent overlay as a single raster
      - Fade a class map into the terrain colours
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [cell]
      family: [cartography, imagery]
    parameters:
      percent: {note: The first raster's share of the mix., dimension: ratio}
    rules:
      same_grid: true
      measures: nothing
    example:
      arguments: {first: landcover.tif, second: dem.tif, percent: 60, output: blend.tif}

  - id: grass:r.blend.rgb
    title: Blend two rasters into red, green and blue files
    summary: Mixes the display colours of two rasters and writes each channel of the mix separately.
    distinguishes: Three channel files, where r.blend.combine writes one picture.
    usage: specialist
    folded_into: grass:r.blend.combine
    use_when:
      - Keeping a blend's full colour depth for later stacking.
    verbs: [blend to channels, mix colours, separate RGB of a fade]
    requests:
      - Blend two maps and keep the channels apart
      - Red, green and blue of a cross-fade
      - Weighted colour mix as three bands
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [cell]
      family: [cartography, imagery]
    parameters:
      percent: {note: The first raster's share of the mix., dimension: ratio}
    rules:
      main_output: output_red
      same_grid: true
      measures: nothing
    example:
      arguments: {first: landcover.tif, second: dem.tif, output_red: r.tif, output_green: g.tif, output_blue: b.tif}

  - id: grass:r.composite
    title: Pack three bands into one paletted colour raster
    summary: Combines red, green and blue rasters into a single band with a colour table.
    distinguishes: One band of colour codes, for viewing only; to stack true bands use gdal:merge.
    usage: specialist
    use_when:
      - Making a quick false-colour picture for software that reads one band.
    verbs: [paletted composite, single-band colour image, quick look]
    requests:
      - One-band colour picture from three Landsat bands
      - False colour composite with a colour table
      - Dithered composite from separate red, green and blue files
    pitfalls:
      - The original band values cannot be recovered from it.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true}, {accepts: [raster], optional: true}]
      produces: [raster, map]
      grid: [same]
      reach: [cell]
      family: [imagery, cartography]
    parameters:
      levels: {note: Shades kept in each channel., dimension: count}
      level_red: {note: Overrides levels for red., dimension: count}
      level_green: {note: For green., dimension: count}
      level_blue: {note: For blue., dimension: count}
      -d: {note: Dither to hide banding.}
      -c: {note: Round to the nearest shade.}
    rules:
      same_grid: true
      measures: nothing
    twins_differ:
      - {forms: [packed], reason: "GRASS colours whole numbers and decimals by different tables."}
    example:
      arguments: {red: red.tif, green: green.tif, blue: blue.tif, output: composite.tif}

  - id: grass:r.rgb
    title: Split a colour raster into red, green and blue files
    summary: Writes the three channels of an RGB image, or of a raster's colour table, as separate rasters.
    distinguishes: Three files in one run; gdal:rearrange_bands picks any bands into one file.
    usage: occasional
    use_when:
      - Getting an orthophoto's channels for a greenness index.
      - Isolating one ink of a scanned map.
    verbs: [split RGB, separate channels, unstack a colour image, bands to files]
    known_as:
      other: [SAGA Split RGB Composite, Whitebox SplitColourComposite]
    requests:
      - Split this RGB image into three single-band rasters
      - Separate the colour channels of a drone orthomosaic
      - Save red, green and blue as individual GeoTIFFs
      - Get R, G and B grids from a paletted map
      - Break a three-band aerial photo apart
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery, conversion]
    rules:
      main_output: red
      crs: ignored
      measures: nothing
      all_bands: true
    example:
      arguments: {input: rgb.tif, red: r.tif, green: g.tif, blue: b.tif}

  - id: grass:r.his
    title: Colour one raster by the brightness and saturation of two others
    summary: Takes hue from one raster's colours, brightness from a second and saturation from a third, and writes red, green and blue rasters.
    distinguishes: A display blend of three maps; i.his.rgb converts true colour-space bands.
    usage: specialist
    use_when:
      - Showing a prediction with relief, greyed where it is uncertain.
    verbs: [hue intensity saturation blend, wash out by uncertainty, three-way overlay]
    requests:
      - Colour by class, shade by relief and fade by confidence
      - HIS display as RGB rasters
      - Desaturate a map where a second raster is low
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}, {accepts: [raster], optional: true}]
      produces: [raster, map]
      grid: [same]
      reach: [cell]
      family: [cartography, imagery]
    parameters:
      hue: {note: Supplies the colours.}
      intensity: {note: "Supplies brightness, often a hillshade."}
      saturation: {note: Supplies vividness.}
      bgcolor: {note: "Colour for gaps, a name or R:G:B."}
      -c: {note: Colour gaps as the colour table says.}
    rules:
      main_output: red
      same_grid: true
      measures: nothing
    twins_differ:
      - {forms: [packed], reason: "GRASS colours whole numbers and decimals by different tables."}
    example:
      arguments: {hue: landcover.tif, intensity: nir.tif, saturation: green.tif, red: r.tif, green: g.tif, blue: b.tif}

  - id: grass:r.what.color
    title: Look up the colours of raster values
    summary: Reports the red, green and blue that a raster's colour table gives to the values you list.
    distinguishes: Colours for chosen values; r.colors.out exports the whole table.
    usage: specialist
    use_when:
      - Matching a legend drawn elsewhere to a class raster.
    verbs: [colour of a value, RGB lookup, palette entry]
    requests:
      - What colour is class 3 drawn in?
      - RGB triplets for these pixel values
      - Read legend colours from a paletted GeoTIFF
    facets:
      inputs: [{accepts: [raster]}]
      produces: [description]
      family: [cartography]
    parameters:
      value: {note: "Values to look up, comma-separated.", required: true, dimension: value}
      format: {withheld: It is handed to printf unchecked.}
    rules:
      crs: ignored
      measures: nothing
      report:
        - {rows: '^(\S+): (\S+)$', columns: [value, colour]}
    example:
      arguments: {input: landcover.tif, value: "1,2,3,4", html: colours.html}

  - id: grass:r.random
    title: Random sample points from a raster's cells
    summary: Picks a number of cells at random among those that hold data, and writes them as points carrying the cell values, and as a raster.
    distinguishes: Draws only from valid cells of a raster; the random points tools draw within polygons or an extent.
    usage: occasional
    use_when:
      - Drawing check points for a classification.
      - Taking background points for a species model.
    verbs: [sample pixels at random, random cells to points, pseudo-absences, validation points]
    known_as:
      arcgis: [Create Accuracy Assessment Points]
      r: [terra::spatSample, sampleRandom, dismo::randomPoints]
      earthengine: [Image.sample]
    requests:
      - Pick 200 random pixels and give me their values as points
      - Random points only where the raster is not nodata
      - Background points inside a habitat mask
      - Sample locations for ground-truthing a classified image
      - Random subset of DEM cells to test an interpolation
      - Draw a set number of valid cells at random as a point layer
    pitfalls:
      - QGIS offers no seed here, so the draw cannot be repeated.
      - It is not stratified; mask to one class at a time for that.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true}]
      produces: [point, raster]
      grid: [same]
      reach: [cell]
      family: [sampling]
    parameters:
      cover: {note: A second raster to read at each point; repeat the input if there is none.}
      npoints: {note: How many cells., dimension: count}
      -z: {note: "In GRASS 8, gives the points a Z from the cell value, whatever QGIS's label says."}
      -d: {withheld: GRASS 8 has no such flag; use -z.}
      -b: {note: Skip topology.}
      raster: {note: The chosen cells.}
      vector: {note: The chosen cells as points.}
    rules:
      main_output: vector
      same_grid: true
      measures: nothing
      random: true
    example:
      arguments: {input: landcover.tif, cover: dem.tif, npoints: 40, raster: sample.tif, vector: sample.gpkg}
    unverified: GRASS 8.4 demands a seed, which QGIS 3.44 has no way to pass. native:randompointsinextent and then native:rastersampling do much the same.

  - id: grass:r.random.cells
    title: Random cells a minimum distance apart
    summary: Makes a raster of numbered cells scattered at random, no two nearer than a set distance.
    distinguishes: Spaced sites as a raster; the random points tools give a point layer.
    usage: specialist
    use_when:
      - Placing survey plots far enough apart to be independent.
    verbs: [spaced random cells, inhibition sampling, scatter sites]
    requests:
      - Random raster cells at least 100 m apart
      - Spatially independent sample cells
      - Scatter numbered seeds over a grid
    facets:
      inputs: [{accepts: [polygon, raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [sampling]
    parameters:
      GRASS_REGION_PARAMETER: {note: The area to cover., required: true}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: Cell size., required: true, role: map_units}
      distance: {note: Least spacing., role: length}
      ncells: {note: Stop at this many., dimension: count}
      seed: {role: seed}
    rules: {measures: arguments, any_direction: true}
    example:
      arguments: {distance: 80, seed: 1, GRASS_REGION_PARAMETER: dem.tif, GRASS_REGION_CELLSIZE_PARAMETER: 10, output: sites.tif}

  - id: grass:r.random.surface
    title: Spatially correlated random surface
    summary: Makes a raster of noise in which cells within a set distance resemble each other.
    distinguishes: Smooth, patchy noise; the random raster creators make every cell independent.
    usage: specialist
    use_when:
      - Simulating DEM error for a Monte Carlo test.
    verbs: [random field, autocorrelated noise, neutral landscape]
    requests:
      - Random raster with spatial autocorrelation
      - Simulate an error field for uncertainty analysis
      - Patchy noise with a 100 m range
    facets:
      inputs: [{accepts: [polygon, raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [sampling, statistics]
    parameters:
      GRASS_REGION_PARAMETER: {note: The area to cover., required: true}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: Cell size., required: true, role: map_units}
      distance: {note: Range at which likeness ends., role: length}
      exponent: {note: Shape of its decline., dimension: ratio}
      flat: {note: Range before the decline begins., role: length}
      seed: {role: seed}
      high: {note: Largest value., dimension: value}
      -u: {note: "Spread values evenly, not in a bell curve."}
    rules: {measures: arguments, any_direction: true}
    example:
      arguments: {distance: 100, seed: 1, GRASS_REGION_PARAMETER: dem.tif, GRASS_REGION_CELLSIZE_PARAMETER: 10, output: field.tif}

  - id: grass:r.surf.fractal
    title: Synthetic fractal terrain
    summary: Makes a raster of invented, natural-looking relief of a chosen roughness.
    distinguishes: Looks like land at every scale; r.random.surface has one range of correlation.
    usage: specialist
    use_when:
      - Making a test DEM or a game's heightmap.
    verbs: [fake terrain, procedural heightmap, fractal landscape]
    requests:
      - Generate an artificial DEM
      - Random realistic heightmap for testing
      - Surface with a fractal dimension of 2.3
    pitfalls:
      - There is no seed, so each run differs.
    facets:
      inputs: [{accepts: [polygon, raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [terrain]
    parameters:
      GRASS_REGION_PARAMETER: {note: The area to cover., required: true}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: Cell size., required: true, role: map_units}
      dimension: {note: Between 2 (smooth) and 3 (jagged)., dimension: other}
      number: {note: Intermediate stages to compute; they are not saved., dimension: count}
    rules: {measures: nothing, random: true}
    twins_differ:
      - {reason: "It takes no seed, and even the spread of its heights differs from run to run."}
    example:
      arguments: {dimension: 2.2, GRASS_REGION_PARAMETER: dem.tif, GRASS_REGION_CELLSIZE_PARAMETER: 10, output: fractal.tif}

  - id: grass:r.surf.gauss
    title: Gaussian noise raster by GRASS
    summary: Fills a grid with independent draws from a normal distribution.
    distinguishes: The same job as the native normal raster, on a GRASS region.
    usage: specialist
    folded_into: native:createrandomnormalrasterlayer
    use_when:
      - Adding measurement noise to a test surface.
    verbs: [white noise, normal draws, bell-curve cells]
    requests:
      - Grid of Gaussian noise
      - Normal random cells with a given sigma
      - White noise to perturb a DEM
    facets:
      inputs: [{accepts: [polygon, raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [sampling, statistics]
    parameters:
      GRASS_REGION_PARAMETER: {note: The area to cover., required: true}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: Cell size., required: true, role: map_units}
      sigma: {note: Spread of the draws., dimension: value}
      mean: {dimension: value}
    rules: {measures: nothing, random: true}
    example:
      arguments: {mean: 0, sigma: 2, GRASS_REGION_PARAMETER: dem.tif, GRASS_REGION_CELLSIZE_PARAMETER: 10, output: noise.tif}

  - id: grass:r.surf.random
    title: Uniform noise raster by GRASS
    summary: Fills a grid with independent values drawn evenly between two limits.
    distinguishes: The same job as the native uniform raster, on a GRASS region.
    usage: specialist
    folded_into: native:createrandomuniformrasterlayer
    use_when:
      - Making a lottery grid for thinning cells.
    verbs: [uniform noise, random integers, evenly drawn cells]
    requests:
      - Random values from 0 to 100 in every cell
      - Grid of random whole numbers
      - Uniform noise over a GRASS region
    facets:
      inputs: [{accepts: [polygon, raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [sampling, statistics]
    parameters:
      GRASS_REGION_PARAMETER: {note: The area to cover., required: true}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: Cell size., required: true, role: map_units}
      -i: {note: Whole numbers only.}
      min: {dimension: value}
      max: {dimension: value}
    rules: {measures: nothing, random: true}
    example:
      arguments: {min: 0, max: 100, GRASS_REGION_PARAMETER: dem.tif, GRASS_REGION_CELLSIZE_PARAMETER: 10, output: noise.tif}

  - id: grass:r.plane
    title: Tilted plane raster from dip and direction
    summary: Makes a raster of the heights of a plane that passes through one point at a given tilt.
    distinguishes: A sloping surface from numbers; a constant raster is level.
    usage: specialist
    use_when:
      - Projecting a rock bed or fault to find its outcrop.
      - Making a graded design surface for cut and fill.
    verbs: [inclined plane, dip and strike surface, design grade, ramp]
    requests:
      - Create a sloping plane through a known point
      - Raster of a bed dipping 10 degrees to the east
      - Tilted reference surface to subtract from a DEM
    facets:
      inputs: [{accepts: [polygon, raster], optional: true}, {accepts: [point], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [terrain, interpolation]
    parameters:
      GRASS_REGION_PARAMETER: {note: "The area to cover, in a projected CRS.", required: true}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: Cell size., required: true, role: map_units}
      dip: {note: Tilt in degrees., dimension: angle}
      azimuth: {note: "Direction of the tilt, in degrees from north.", dimension: angle}
      easting: {note: x of the known point., role: coordinate}
      northing: {note: Its y., role: coordinate}
      elevation: {note: Its height., dimension: height}
      type: {note: "CELL is integer, FCELL single, DCELL double."}
    twins_differ:
      - {forms: [degrees, feet, mercator, across_180, oblong], reason: "Its anchor is two bare coordinates, so it is refused where the CRS misstates lengths, and warned of in feet."}
    example:
      arguments: {dip: 5, azimuth: 90, easting: 500300, northing: 5000300, elevation: 120, GRASS_REGION_PARAMETER: dem.tif, GRASS_REGION_CELLSIZE_PARAMETER: 10, output: plane.tif}
    rules: {measures: planar}

  - id: grass:r.circle
    title: Disc, ring or distance cone around a coordinate
    summary: Makes a raster of distance from one position, limited to a disc or ring if wanted.
    distinguishes: Starts from a typed position; gdal:proximity and r.buffer start from raster cells.
    usage: specialist
    use_when:
      - Masking a radar's range.
    verbs: [circular mask, radial distance, annulus]
    requests:
      - Raster of distance from one coordinate
      - Circular mask of 200 m around a point
      - Ring-shaped raster between two radii
    facets:
      inputs: [{accepts: [point], optional: true}, {accepts: [polygon, raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [proximity]
    parameters:
      GRASS_REGION_PARAMETER: {note: The area to cover., required: true}
      GRASS_REGION_CELLSIZE_PARAMETER: {note: Cell size., required: true, role: map_units}
      coordinates: {note: The centre., required: true}
      min: {note: Inner radius., role: length}
      max: {note: Outer radius., role: length}
      multiplier: {note: Scales the distances., dimension: ratio}
      -b: {note: Write 1 in place of the distance; needs min or max.}
    example:
      arguments: {coordinates: "500300,5000300", max: 200 m, GRASS_REGION_PARAMETER: dem.tif, GRASS_REGION_CELLSIZE_PARAMETER: 10, output: disc.tif}
    rules: {measures: planar, any_direction: true}

  - id: grass:r.latlong
    title: Raster of each cell's latitude or longitude
    summary: Writes a raster on the input's grid whose values are the cells' latitudes, or longitudes, in degrees.
    distinguishes: Coordinates as cell values; nothing is reprojected.
    usage: specialist
    use_when:
      - Supplying latitude to an evapotranspiration or day length formula.
    verbs: [latitude grid, longitude grid, coordinate raster]
    known_as:
      earthengine: [pixelLonLat]
      r: [terra::init]
    requests:
      - Make a latitude raster matching my DEM
      - Longitude of every pixel as a band
      - Coordinates as covariates for a model
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [crs]
    parameters:
      -l: {note: Give longitude.}
      input: {role: grid}
    rules:
      crs: own
      measures: nothing
    example:
      arguments: {input: dem.tif, output: latitude.tif}

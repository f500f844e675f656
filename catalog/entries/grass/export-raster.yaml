version: 1
entries:
  - id: grass:r.out.ascii
    title: Raster to a GRASS, Surfer or MODFLOW text grid
    summary: Writes the cells of a raster as rows of numbers in a text file, laid out for GRASS, Surfer or MODFLOW.
    distinguishes: Its header is not that of an Esri .asc grid, which gdal:translate writes; r.out.xyz gives a line to each cell.
    usage: specialist
    folded_into: gdal:translate
    use_when:
      - Handing aquifer tops or recharge to a groundwater model as a plain array.
    verbs: [MODFLOW array, Surfer ASCII grid, raster as a text matrix]
    requests:
      - Write this raster as an array that MODFLOW can read.
      - GeoTIFF to Surfer ASCII GRD
      - Dump the grid as rows and columns of numbers in GRASS ASCII format.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, table, description]
      grid: [same]
      reach: [cell]
      family: [conversion]
    parameters:
      precision: {note: "Digits to keep for decimal cells.", dimension: count}
      width: {note: "Numbers on a line, in the Surfer and MODFLOW layouts.", dimension: count}
      null_value: {note: "What stands for nodata in the GRASS layout."}
      "-s": {note: "Lay it out for Surfer."}
      "-m": {note: "Lay it out for MODFLOW, with no header."}
      "-i": {note: "Round to whole numbers."}
    rules: {crs: ignored, measures: nothing}
    twins_differ:
      - {forms: [degrees, across_180], reason: "Its job is to write out the stored grid, coordinates and all."}
    example:
      arguments: {input: dem.tif, precision: 2, output: grid.txt}

  - id: grass:r.out.xyz
    title: Several rasters to one x, y, value text file
    summary: Writes a line for each cell with the coordinates of its centre and its value in each of the rasters given.
    distinguishes: Puts several rasters side by side as columns and leaves out nodata; gdal:gdal2xyz handles one file.
    usage: specialist
    folded_into: gdal:gdal2xyz
    use_when:
      - Building a table of predictors, a row to a cell, for a statistics package.
    verbs: [raster stack to CSV, XYZ without nodata, cell centres with values]
    requests:
      - List every cell's x and y with its elevation and rainfall.
      - Export multiple rasters to one XYZ text file
      - DEM to XYZ, skipping the nodata cells
    pitfalls:
      - There is no header line, and a cell missing from any one raster is dropped unless -i is set.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [table, description, point]
      family: [conversion]
    parameters:
      separator: {note: "Between columns: pipe, comma, space or tab, spelt as a word."}
      "-i": {note: "Keep the cells that have no data."}
    rules:
      same_grid: true
      measures: nothing
      report:
        - {separator: separator, columns: [x, "y", {name: "{}", each: input}]}
    example:
      arguments: {input: [dem.tif, rain.tif], separator: comma, output: cells.txt}

  - id: grass:r.out.png
    title: Raster to a coloured PNG picture
    summary: Paints one band with its colour table, a pixel to a cell, and saves it as a PNG, with see-through gaps and a world file if wanted.
    distinguishes: A quick look at one band, keeping colours and not values; gdal:translate converts the data itself, including RGB images.
    usage: specialist
    use_when:
      - Dropping a classified map into a slide or over a web map.
    verbs: [PNG preview, quicklook, picture of a raster, transparent PNG overlay]
    requests:
      - Save this land cover raster as a PNG in its own colours.
      - Single-band raster to PNG with transparent nodata and a world file
      - Make a quick preview picture of the grid.
    pitfalls:
      - A raster without a palette gets GRASS's default colours; QGIS styles play no part.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [map, raster]
      grid: [same]
      reach: [cell]
      family: [conversion, cartography]
    parameters:
      compression: {note: "From 0 to 9; higher is smaller and slower, and nothing is lost.", dimension: code}
      "-t": {note: "Let nodata be see-through."}
      "-w": {note: "Write a .wld file beside it that places the picture."}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: landcover.tif, "-t": true, output: landcover.png}

  - id: grass:r.out.ppm
    title: Raster to a PPM or PGM picture
    summary: Paints one band with its colour table and saves it as an uncompressed Netpbm image, in greys unless told otherwise.
    distinguishes: For programs that read Netpbm; r.out.ppm3 composes three bands, and r.out.png gives a more widely read picture.
    usage: specialist
    use_when:
      - Feeding a map to image-processing or robotics code that reads only PGM or PPM.
    verbs: [portable pixmap, portable greymap, Netpbm export]
    requests:
      - Save this raster as a PPM image.
      - GeoTIFF to greyscale PGM
      - Export the grid in a format that the Netpbm programs read.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [map, raster]
      grid: [same]
      reach: [cell]
      family: [conversion]
    parameters:
      "-g": {note: "Write greys, as it does by default; set false for colour."}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: landcover.tif, "-g": false, output: landcover.ppm}

  - id: grass:r.out.ppm3
    title: Three bands to one colour PPM picture
    summary: Takes a raster each for red, green and blue, and saves their composite as an uncompressed Netpbm image.
    distinguishes: Builds the colour from three rasters, where r.out.ppm paints one with its palette.
    usage: specialist
    folded_into: grass:r.out.ppm
    use_when:
      - Making a true-colour texture for a renderer that reads PPM.
    verbs: [RGB bands to PPM, composite pixmap, three-channel Netpbm]
    requests:
      - Write the red, green and blue bands as one PPM.
      - RGB composite to portable pixmap
      - Make a PPM texture from three satellite bands.
    pitfalls:
      - Each band passes through its own colour table, so give them grey ones first, as i.colors.enhance does.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [map, raster]
      grid: [same]
      reach: [cell]
      family: [conversion, imagery]
    parameters:
      "-c": {note: "Record the extent and cell size in the file's header."}
    rules: {same_grid: true, measures: nothing}
    twins_differ:
      - {forms: [packed], reason: "GRASS colours whole numbers and decimals by different tables."}
    example:
      arguments: {red: red.tif, green: green.tif, blue: blue.tif, output: scene.ppm}

  - id: grass:r.out.mat
    title: Raster to a MATLAB file
    summary: Saves the cells of a raster as a matrix in a .mat file, together with its name and the coordinates of its four edges.
    distinguishes: A binary array for MATLAB or Octave; r.out.ascii gives the same matrix as text.
    usage: specialist
    use_when:
      - Passing bathymetry or a DEM to numerical code written in MATLAB or Octave.
    verbs: [export to MATLAB, MAT-file, Octave matrix]
    known_as:
      python: [scipy.io.savemat]
    requests:
      - Save this DEM so that I can load it in MATLAB.
      - Convert GeoTIFF to .mat
      - Get the grid into Octave as a matrix with its bounds.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, description]
      grid: [same]
      reach: [cell]
      family: [conversion]
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: dem.tif, output: dem.mat}

  - id: grass:r.out.gridatb
    title: Raster to a TOPMODEL GRIDATB file
    summary: Writes an elevation raster in the text layout that the Fortran program GRIDATB reads.
    distinguishes: Only prepares a file for the stand-alone TOPMODEL programs; r.topidx computes the wetness index itself.
    usage: specialist
    use_when:
      - Repeating a catchment study with the original TOPMODEL code.
    verbs: [GRIDATB export, TOPMODEL input grid, Fortran map file]
    requests:
      - Export the catchment DEM for GRIDATB.
      - Elevation input file for Fortran TOPMODEL
      - Convert a GeoTIFF to the GRIDATB.FOR layout.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, description]
      grid: [same]
      reach: [cell]
      family: [conversion, hydrology]
    rules: {crs: ignored, measures: nothing}
    twins_differ:
      - {forms: [degrees, feet, mercator, across_180, oblong], reason: "Its job is to write out the stored grid, coordinates and all."}
    example:
      arguments: {input: dem.tif, output: gridatb.txt}

  - id: grass:r.out.pov
    title: DEM to a POV-Ray height field
    summary: Packs the heights of a raster into a TGA image that the POV-Ray ray tracer reads as terrain.
    distinguishes: A height image for one renderer; r.out.vrml and r.out.vtk write 3D geometry, and v.out.pov exports vectors.
    usage: specialist
    use_when:
      - Rendering a photorealistic landscape for a poster.
    verbs: [POV-Ray height field, TGA heightmap, terrain for ray tracing]
    requests:
      - Export this DEM for rendering in POV-Ray.
      - Elevation raster to a TGA height_field
      - Make a heightmap that my ray tracer can read.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map, description]
      grid: [same]
      reach: [cell]
      family: [conversion, terrain]
    parameters:
      hftype: {note: "0 keeps the heights as they are; 1 stretches them over the full 16 bits.", dimension: code}
      bias: {note: "Added to every height, to lift ground that is below zero.", dimension: height}
      scale: {note: "Multiplies every height.", dimension: ratio}
      input: {whole: true}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: dem.tif, output: terrain.tga}

  - id: grass:r.out.vrml
    title: DEM to a coloured VRML 3D model
    summary: Turns an elevation raster into a 3D surface in a .wrl file, tinted with the colours of a second raster.
    distinguishes: A model to look at or import into 3D software; r.out.vtk keeps the data values for scientific viewers.
    usage: specialist
    use_when:
      - Taking terrain into Blender or MeshLab on the way to a rendering or a 3D print.
    verbs: [VRML export, 3D terrain model, DEM to WRL]
    requests:
      - Export the terrain as a 3D model coloured by land cover.
      - Convert a DEM to VRML for Blender or 3D printing
      - Make a .wrl surface with exaggerated relief.
    pitfalls:
      - The file is old VRML 1.0, shrunk to unit size and without georeferencing.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true}]
      produces: [mesh, map, description]
      family: [conversion, terrain]
    parameters:
      color: {note: "Raster whose palette tints the surface; the DEM itself will do."}
      exaggeration: {note: "Multiplies the heights.", role: height_scale}
    rules: {measures: planar, terrain: true}
    twins_differ:
      - {forms: [feet], reason: "Its job is to write out the stored grid, coordinates and all."}
    example:
      arguments: {elevation: dem.tif, color: landcover.tif, exaggeration: 2, output: terrain.wrl}

  - id: grass:r.out.vtk
    title: Rasters to a VTK file for ParaView
    summary: Writes one or more rasters as the data of a VTK text file, lying flat or draped over a DEM.
    distinguishes: Carries raster values into scientific 3D viewers; v.out.vtk does so for vectors.
    usage: specialist
    use_when:
      - Viewing terrain together with groundwater or wind simulation results in ParaView.
    verbs: [VTK export, raster to ParaView, drape data for VisIt]
    known_as:
      python: [pyvista StructuredGrid]
    requests:
      - Export rainfall draped on the DEM for ParaView.
      - Convert a GeoTIFF DEM to VTK
      - Get these grids into PyVista as a 3D surface.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [mesh, raster, description]
      grid: [same]
      reach: [cell]
      family: [conversion]
    parameters:
      elevation: {note: "Heights that shape the surface."}
      "null": {note: "The number written for nodata.", dimension: value}
      z: {note: "Height of the flat sheet when there is no DEM.", dimension: height}
      rgbmaps: {note: "Red, green and blue rasters, to colour the surface."}
      vectormaps: {note: "Three rasters holding the components of an arrow at each cell."}
      zscale: {note: "Multiplies the heights.", dimension: ratio}
      precision: {note: "Digits to keep.", dimension: count}
      "-p": {note: "Attach values to the nodes and not the faces."}
      "-s": {note: "Write the surface as a structured grid."}
      "-t": {note: "Write it as strips of triangles."}
      "-v": {note: "Write it as bare points."}
      "-o": {note: "Apply zscale to the flat sheet's height too."}
      "-c": {note: "Shift coordinates towards zero, so that viewers do not lose precision."}
    rules: {same_grid: true, measures: nothing}
    twins_differ:
      - {forms: [degrees, across_180], reason: "Its job is to write out the stored grid, coordinates and all."}
    example:
      arguments: {input: [rain.tif], elevation: dem.tif, output: rain.vtk}

  - id: grass:r.out.mpeg
    title: Animate a series of rasters as a video
    summary: Makes each raster of a list one frame of an MPEG-1 film, with up to four lists playing side by side.
    distinguishes: A moving picture of a time series; r.out.png saves a single still.
    usage: specialist
    use_when:
      - Showing a flood, a fire or the seasons' greening unfold in a talk.
    verbs: [raster animation, time-lapse, movie from rasters]
    requests:
      - Turn these monthly rasters into a video.
      - Time-lapse animation from a series of GeoTIFFs
      - Play rainfall and flood extent side by side as a film.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [map]
      family: [cartography, conversion]
    parameters:
      view1: {note: "The frames of the first panel, in playing order."}
      view2: {note: "The frames of a second panel."}
      view3: {note: "The frames of a third panel."}
      view4: {note: "The frames of a fourth panel."}
      quality: {note: "From 1, the sharpest, to 5, the smallest.", dimension: code}
    rules: {same_grid: true, measures: nothing}
    unverified: It needs the encoder ppmtompeg or mpeg_encode, and the reference install has neither.

version: 1
entries:
  - id: grass:r.colors
    title: Give rasters a colour table
    summary: Writes copies of one or more rasters that carry a named palette, your own value-to-colour rules or another raster's colours, leaving the values as they are.
    distinguishes: Attaches a palette and keeps the data; gdal:colorrelief paints the colours into an RGB picture.
    usage: occasional
    use_when:
      - Delivering a classified map that opens in the right colours in any program.
      - Putting a series of rasters on one shared colour scale.
    verbs: [attach a palette, embed a colour map, assign colours to values, copy a colour table, colour ramp]
    known_as:
      arcgis: [Add Colormap]
      r: [terra coltab]
      python: [rasterio write_colormap]
      gdal: [SetColorTable, gdalattachpct]
    requests:
      - Attach a colour palette to this classified raster.
      - Embedding a color table in a single-band GeoTIFF
      - Give this year's map the same colours as last year's.
      - Add a colormap from a text file of values and RGB
      - Put all these rasters on one common colour ramp.
    pitfalls:
      - Give exactly one of color, rules and raster.
      - A GeoTIFF holds a palette only for Byte or UInt16 cells; for decimals, use gdal:colorrelief.
    facets:
      inputs: [{accepts: [raster], many: true}, {accepts: [table], optional: true}]
      produces: [raster, map]
      grid: [same]
      reach: [cell]
      family: [cartography]
    parameters:
      map: {note: "The rasters to colour."}
      color: {note: "A ready-made palette."}
      rules_txt: {withheld: "QGIS hands this text to GRASS under a name that it rejects; put the rules in a file."}
      rules: {note: "Text file with a value or percentage and a colour on each line, as 100 0:128:0.", dimension: value}
      raster: {note: "A raster whose colours to borrow."}
      "-r": {note: "Strip the palette off."}
      "-w": {note: "Leave rasters that have a palette alone."}
      "-n": {note: "Run the palette backwards."}
      "-g": {note: "Space the colours by the logarithm of the value."}
      "-a": {note: "The same, for data on both sides of zero."}
      "-e": {note: "Give each colour about the same number of cells."}
      output_dir: {note: "Folder for the copies, which are GeoTIFFs named map_0, map_1 and so on, with no extension."}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {map: [nir.tif], color: greens, output_dir: coloured}

  - id: grass:r.colors.out
    title: Save a raster's colour table as text
    summary: Writes the colours of a raster to a text file, as a value and its red, green and blue on each line.
    distinguishes: Reads a palette out, in the form that r.colors reads back in.
    usage: specialist
    use_when:
      - Reusing the official colours of a land cover product in a legend or on another raster.
    verbs: [export palette, extract colour map, list RGB of each class]
    known_as:
      python: [rasterio colormap]
      gdal: [GetColorTable]
    requests:
      - Write this raster's palette to a text file.
      - Extracting the color table from a paletted GeoTIFF
      - Which RGB colour does each class have?
    pitfalls:
      - A raster without a palette yields GRASS's default colours, not those of a QGIS style.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [table, description]
      family: [cartography, conversion]
    parameters:
      "-p": {note: "Give positions as percentages of the range, so the rules suit other data."}
      rules: {note: "The text file to write."}
    rules:
      crs: ignored
      measures: nothing
      report:
        - {rows: '^(\S+) (\S+)$', columns: [value, colour]}
    twins_differ:
      - {forms: [masked], reason: "GRASS gives a masked raster's table one more line."}
    example:
      arguments: {map: landcover.tif, rules: palette.txt}

  - id: grass:r.colors.stddev
    title: Colour a raster by distance from its mean
    summary: Writes a copy of a raster with a diverging palette whose steps lie at whole standard deviations from the mean.
    distinguishes: Derives the colours from the raster's own statistics and changes no values; r.colors applies a palette that you choose.
    usage: specialist
    use_when:
      - Making anomalies stand out in a difference or geophysical grid.
    verbs: [standard deviation colours, diverging palette, highlight anomalies]
    requests:
      - Colour the cells by how many standard deviations they are from the mean.
      - Blue-white-red color table centred on zero for a difference raster
      - Shade the unusual values in sigma bands.
    pitfalls:
      - A GeoTIFF holds a palette only for Byte or UInt16 cells, so on decimals other programs will not show the colours.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [cell, far]
      family: [cartography]
    parameters:
      "-b": {note: "Use distinct bands of colour and not a smooth blend."}
      "-z": {note: "Put the middle colour at zero and not at the mean."}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {map: nir.tif, output: deviations.tif}

  - id: grass:i.colors.enhance
    title: Balance the colours of a red, green and blue image
    summary: Writes copies of three bands with grey tables stretched to leave out the extremes, so that their composite looks bright and natural.
    distinguishes: Changes how the bands display and not their values; to stretch the values themselves, rescale the raster.
    usage: specialist
    use_when:
      - Brightening a murky true-colour satellite scene for a report.
    verbs: [colour balance, auto contrast, percent clip stretch, brighten a composite]
    known_as:
      arcgis: [Stretch function]
      r: [plotRGB stretch]
    requests:
      - Make this dull satellite composite look natural.
      - Landsat true color image is dark and bluish
      - Auto-balance the contrast of the three visible bands.
    pitfalls:
      - The effect lives in each band's colour table, and is lost in programs that compose from the raw values.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [raster, map]
      grid: [same]
      reach: [cell, far]
      family: [imagery, cartography]
    parameters:
      strength: {note: "The percentile that becomes full brightness; lower is brighter.", dimension: ratio}
      "-f": {note: "Stretch each band from its minimum to its maximum."}
      "-p": {note: "Stretch all three alike, so hues stay as they are."}
      "-r": {note: "Go back to plain 0 to 255 greys."}
      "-s": {note: "Work on one band at a time, using one core."}
    rules: {main_output: redoutput, crs: ignored, measures: nothing}
    example:
      arguments: {red: red.tif, green: green.tif, blue: blue.tif, "-s": true, redoutput: bright_red.tif, greenoutput: bright_green.tif, blueoutput: bright_blue.tif}

  - id: grass:i.rgb.his
    title: Red, green and blue to hue, intensity and saturation
    summary: Takes three 8-bit colour bands and gives three rasters that hold the tint, the brightness and the purity of each pixel.
    distinguishes: Goes from RGB to HIS; i.his.rgb goes back.
    usage: specialist
    use_when:
      - Picking out features by tint in an aerial photo, whether they lie in sun or shade.
    verbs: [RGB to HSI, RGB to HSV, extract hue, separate brightness from colour]
    known_as:
      arcgis: [Color Model Conversion]
      python: [skimage rgb2hsv]
      earthengine: [rgbToHsv]
    requests:
      - Split this colour image into hue, intensity and saturation.
      - Convert an RGB orthophoto to HSV or IHS colour space
      - Get a hue band that I can threshold.
    pitfalls:
      - All values run from 0 to 255, hue included.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery, conversion]
    parameters:
      red: {required: true, whole: true}
      green: {required: true, whole: true}
      blue: {required: true, whole: true}
    rules: {main_input: red, same_grid: true, measures: nothing}
    example:
      arguments: {red: red.tif, green: green.tif, blue: blue.tif, hue: hue.tif, intensity: intensity.tif, saturation: saturation.tif}

  - id: grass:i.his.rgb
    title: Hue, intensity and saturation to red, green and blue
    summary: Takes hue, intensity and saturation rasters scaled 0 to 255, and gives the three colour bands that they describe.
    distinguishes: Goes from HIS back to RGB, undoing i.rgb.his; r.his tints a relief with another raster's palette.
    usage: specialist
    use_when:
      - Rebuilding a colour image after boosting its saturation or swapping in a radar band as brightness.
    verbs: [HSI to RGB, HSV to RGB, inverse IHS transform]
    known_as:
      python: [skimage hsv2rgb]
      earthengine: [hsvToRgb]
    requests:
      - Turn my edited hue, intensity and saturation back into a colour image.
      - Inverse IHS transform after replacing the intensity band
      - Convert HSV rasters to RGB bands.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery, conversion]
    parameters:
      hue: {whole: true}
      intensity: {whole: true}
      saturation: {whole: true}
    rules: {same_grid: true, measures: nothing}
    example:
      before:
        - {operation: "grass:i.rgb.his", arguments: {red: red.tif, green: green.tif, blue: blue.tif, hue: hue.tif, intensity: intensity.tif, saturation: saturation.tif}}
      arguments: {hue: hue.tif, intensity: intensity.tif, saturation: saturation.tif, red: new_red.tif, green: new_green.tif, blue: new_blue.tif}

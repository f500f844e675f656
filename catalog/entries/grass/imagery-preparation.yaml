version: 1
entries:
  - id: grass:i.landsat.toar
    title: Landsat digital numbers to reflectance and temperature
    summary: Calibrates raw Landsat bands to top-of-atmosphere reflectance or radiance, and thermal bands to brightness temperature in kelvin, with optional dark-object haze removal.
    distinguishes: Radiometric calibration for Landsat Level-1 scenes; i.aster.toar serves ASTER, and i.atcorr models the atmosphere physically.
    usage: occasional
    use_when:
      - Making scenes of different dates comparable before change detection.
      - Getting brightness temperature from the thermal band for an urban heat study.
    verbs: [DN to reflectance, TOA reflectance, radiometric calibration, dark object subtraction, DOS1, brightness temperature]
    known_as:
      arcgis: [Apparent Reflectance]
      r: [RStoolbox radCor]
      earthengine: [ee.Algorithms.Landsat.TOA]
      other: [ENVI Radiometric Calibration]
    requests:
      - Convert these raw Landsat bands to top-of-atmosphere reflectance.
      - Landsat 7 DN to radiance using the MTL file
      - Apply DOS1 haze correction to a Landsat scene.
      - Thermal band to kelvin as a first step to land surface temperature
      - Calibrate two Landsat dates so that their values can be compared.
      - Get brightness temperature from Landsat band 10 using the metadata file
      - Radiometric calibration of Level-1 Landsat data with sun angle correction
    pitfalls:
      - QGIS numbers the files as Landsat 7 bands whatever the sensor, so other Landsats lack a band 6.
      - Level-2 products are already reflectance and must not be calibrated again.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      rasters: {note: "Nine files, taken as bands 1, 2, 3, 4, 5, 61, 62, 7 and 8."}
      metfile: {note: "The scene's MTL text file, which supplies dates, gains and sun height."}
      sensor: {note: "mss1 to mss5 are the MSS of Landsat 1 to 5; tm7 is ETM+."}
      method: {note: "uncorrected stays at the top of the atmosphere; the dos choices subtract haze judged from the darkest pixels."}
      date: {note: "Day the scene was taken, as 2002-06-21, if there is no metfile."}
      sun_elevation: {note: "Degrees above the horizon, if there is no metfile."}
      product_date: {note: "Day the scene was processed, which picks the calibration constants."}
      gain: {note: "For ETM+, nine letters H or L, one a band."}
      percent: {note: "Reflectance assumed for the dark object, as a fraction."}
      pixel: {note: "How many pixels must share a value for it to count as the dark object."}
      rayleigh: {note: "Skylight term for dos3."}
      scale: {note: "Multiplies the results."}
      "-r": {note: "Stop at radiance."}
      "-n": {withheld: "QGIS names the bands by their codes, so with this flag they are not found."}
      output: {note: "Folder that gets one GeoTIFF a band."}
    rules: {crs: own}
    withheld:
      reason: QGIS 3.44 sets no working region for it, so it reports success and writes one empty cell for each band. The raster calculator can apply the factors in the MTL file.
      use_instead: [native:rastercalc]

  - id: grass:i.aster.toar
    title: ASTER digital numbers to reflectance and temperature
    summary: Calibrates the fifteen bands of an ASTER Level-1B scene, giving top-of-atmosphere reflectance for the optical ones and brightness temperature for the thermal ones.
    distinguishes: For Terra ASTER only; Landsat has i.landsat.toar.
    usage: specialist
    use_when:
      - Preparing ASTER data for mineral band ratios or thermal mapping.
    verbs: [calibrate ASTER, ASTER DN to radiance, VNIR SWIR TIR reflectance]
    requests:
      - Convert my ASTER L1B bands to reflectance.
      - ASTER TIR digital numbers to brightness temperature
      - Radiometric calibration of ASTER VNIR and SWIR with gain settings
    pitfalls:
      - Normal gain is assumed unless a flag says otherwise; the scene's metadata lists the gains used.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      input: {note: "Fifteen files in the order 1, 2, 3N, 3B, then 4 to 14."}
      dayofyear: {note: "When the scene was taken, counting 1 January as 1.", required: true, dimension: time}
      sun_elevation: {note: "Degrees above the horizon at that moment.", dimension: angle}
      "-r": {note: "Stop at radiance."}
      "-a": {note: "The visible and near-infrared bands used high gain."}
      "-b": {note: "The shortwave bands used high gain."}
      "-c": {note: "The visible and near-infrared bands used the first low gain."}
      "-d": {note: "The shortwave bands used the first low gain."}
      "-e": {note: "The shortwave bands used the second low gain."}
      output: {note: "Folder that gets one GeoTIFF a band."}
    rules: {measures: nothing}
    example:
      arguments:
        input: [green.tif, red.tif, nir.tif, nir.tif, swir1.tif, swir2.tif, swir2.tif, swir2.tif, swir2.tif, swir2.tif, swir1.tif, swir1.tif, swir1.tif, swir1.tif, swir1.tif]
        dayofyear: 172
        sun_elevation: 60
        output: calibrated

  - id: grass:i.atcorr
    title: Remove the atmosphere's effect from a satellite band
    summary: Takes one band and a text file describing sensor, date, air and aerosols, and gives surface reflectance worked out with the 6S radiative transfer model.
    distinguishes: Physical correction for many sensors, one band a run; i.landsat.toar offers the simpler dark-object method, and i.topo.corr deals with slope shading.
    usage: occasional
    use_when:
      - Bringing Sentinel-2 Level-1C, WorldView or Landsat data to ground reflectance for water quality or crop work.
      - Removing haze so that a time series reflects the ground and not the weather.
    verbs: [atmospheric correction, 6S, surface reflectance, TOA to BOA, remove haze and aerosol scattering]
    known_as:
      python: [Py6S]
      other: [ENVI FLAASH, ATCOR, Sen2Cor, OTB OpticalCalibration]
    requests:
      - Atmospherically correct this satellite band.
      - Sentinel-2 L1C top-of-atmosphere to surface reflectance with 6S
      - Take the haze out of the scene using the visibility on that day.
      - Open-source alternative to FLAASH for WorldView imagery
      - I need bottom-of-atmosphere values to compare with field spectra.
    pitfalls:
      - The conditions file names one band of one sensor, so each band needs its own.
      - The result is stretched to 0 to 255 unless rescale is 0, 1.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      range: {note: "Lowest and highest value that the band can hold.", dimension: value}
      elevation: {note: "Ground height in metres, replacing the single height in the file."}
      visibility: {note: "Visibility in kilometres, replacing the single value in the file."}
      parameters: {note: "6S conditions, a line each: sensor code; month, day, GMT hour, longitude, latitude; atmosphere code; aerosol code; visibility in km; minus the ground height in km; -1000 for a satellite; band code."}
      rescale: {note: "Range that reflectance 0 to 1 is stretched to.", dimension: value}
      "-i": {note: "Round the result to whole numbers."}
      "-r": {note: "The band holds reflectance already, not radiance."}
      "-a": {note: "The band is Landsat 7 data from after 1 July 2000."}
      "-b": {note: "The band is Landsat 7 data from before that day."}
    rules: {same_grid: true, measures: nothing}
    example:
      arguments: {input: nir.tif, parameters: extra/atmosphere-6s.txt, "-r": true, rescale: [0, 1], output: surface.tif}

  - id: grass:i.landsat.acca
    title: Find clouds in a Landsat TM or ETM+ scene
    summary: Takes four reflectance bands and the thermal band in kelvin, and gives a raster marking cold cloud, warm cloud and optionally shadow, with nodata where the sky is clear.
    distinguishes: Detects cloud from the Landsat 5 or 7 bands themselves; i.modis.qc only unpacks flags that came with a product.
    usage: specialist
    use_when:
      - Screening archive Landsat scenes before compositing or classifying them.
    verbs: [cloud mask, detect clouds, cloud cover assessment, ACCA]
    known_as:
      r: [RStoolbox cloudMask]
      earthengine: [ee.Algorithms.Landsat.simpleCloudScore]
      other: [Fmask]
    requests:
      - Make a cloud mask for this Landsat 7 scene.
      - Detecting clouds and their shadows in Landsat 5 TM without a QA band
      - Which pixels of the image are cloudy?
    pitfalls:
      - Raw digital numbers will not do, and snow or ice can be taken for cloud.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell, neighbourhood]
      family: [imagery, quality]
    parameters:
      rasters: {note: "Exactly five Float64 files: green, red, near-infrared and shortwave reflectance, then temperature in kelvin."}
      b56composite: {note: "Cloud must stay below this value of (1 - shortwave) times temperature."}
      b45ratio: {note: "Cloud must exceed this ratio of near-infrared to shortwave, which rules out sand."}
      histogram: {note: "Bins used for the temperatures of the clouds."}
      "-5": {note: "The scene is from Landsat 5."}
      "-f": {note: "Fill pinholes in the clouds."}
      "-x": {note: "Apply the learnt cloud temperatures in every case."}
      "-2": {note: "Skip the thermal second pass and give warm and cold cloud one class."}
      "-s": {note: "Mark shadows too."}
    rules: {same_grid: true}
    withheld:
      reason: QGIS 3.44 sets no working region for it, so it reports success and writes one empty cell.
      use_instead: [native:rastercalc]

  - id: grass:i.modis.qc
    title: Unpack a MODIS quality layer
    summary: Reads the packed bits of a MODIS quality raster and gives one chosen flag, such as cloud state or temperature error, as a raster of small codes.
    distinguishes: Decodes flags that NASA supplied with the product; it does not look at the imagery or mask it.
    usage: specialist
    use_when:
      - Keeping only trustworthy pixels in a MODIS vegetation or land surface temperature series.
    verbs: [decode QA bits, MODIS quality flags, bitmask, pixel reliability]
    known_as:
      earthengine: [bitwiseAnd on the QA band]
      other: [LDOPE unpack_sds_bits]
    requests:
      - Pull the cloud flag out of this MODIS quality layer.
      - Decoding MOD13Q1 VI Quality bits
      - Which MOD11A2 temperature pixels have good QC?
    pitfalls:
      - Each flag belongs to certain products, and resampling the layer beforehand scrambles the bits.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery, quality]
    parameters:
      input: {note: "The quality layer, as whole numbers.", role: classes, whole: true}
      productname: {note: "The product it came from; an ending s means the state layer.", required: true}
      qcname: {note: "The flag to pull out."}
      band: {note: "One band only, for flags that are kept band by band.", default: ["1"]}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: red.tif, productname: mod09A1, qcname: modland_qa, output: quality.tif}

  - id: grass:i.in.spotvgt
    title: Read a SPOT Vegetation NDVI file
    summary: Opens an NDVI product of the SPOT VEGETATION instrument in HDF and gives a georeferenced raster of true index values.
    distinguishes: Imports one old 1 km product whose NDVI is ready-made; i.vi computes an index from bands.
    usage: specialist
    use_when:
      - Extending a long vegetation record back through the ten-day composites of 1998 to 2014.
    verbs: [import SPOT VGT, VGT S10 composite, SPOT HDF to GeoTIFF]
    requests:
      - Import this SPOT VGT ten-day composite.
      - SPOT Vegetation NDV.HDF file has no georeferencing
      - Load SPOT VGT data and drop the pixels that its status map calls bad.
    facets:
      inputs: [{accepts: [raster], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [conversion, imagery]
    parameters:
      input: {note: "The NDV.HDF file, with the product's LOG text file beside it."}
      "-a": {note: "Read the status file too and blank the unreliable pixels."}
    rules: {crs: own}
    withheld:
      reason: QGIS opens its file as any kind of raster without our checks, and such a file can point outside the workspace.
      use_instead: [gdal:translate]

  - id: grass:i.topo.coor.ill
    title: Illumination of the terrain for correcting imagery
    summary: Takes a DEM and the sun's position, and gives the cosine of the angle between the sunbeam and each cell's surface normal.
    distinguishes: Makes the illumination raster that i.topo.corr needs; for relief shading to look at, use a hillshade.
    usage: specialist
    use_when:
      - Preparing to even out sunlit and shaded slopes in a mountain scene.
    verbs: [illumination model, cos i, cosine of solar incidence]
    requests:
      - Make the illumination model for a topographic correction.
      - Cosine of the solar incidence angle from a DEM, zenith and azimuth
      - Compute cos i for the moment when the satellite passed.
    pitfalls:
      - Scene metadata often gives the sun's elevation; the zenith angle is 90 minus that.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [imagery, terrain]
    parameters:
      basemap: {note: "The DEM, in metres."}
      zenith: {note: "The sun's angle from overhead, in degrees.", required: true, dimension: angle}
      azimuth: {note: "The sun's bearing, in degrees clockwise from north.", required: true, dimension: angle}
    rules: {measures: planar, terrain: true}
    example:
      arguments: {basemap: dem.tif, zenith: 40, azimuth: 150, output: illumination.tif}

  - id: grass:i.topo.corr
    title: Even out slope shading in satellite bands
    summary: Takes reflectance bands and an illumination raster, and writes bands in which slopes facing towards and away from the sun look as they would on level ground.
    distinguishes: Corrects brightness for relief, using the result of i.topo.coor.ill; it neither removes haze nor moves pixels as orthorectification does.
    usage: specialist
    use_when:
      - Classifying mountain forest, where shaded hillsides would otherwise form a class of their own.
    verbs: [topographic correction, terrain normalisation, Minnaert, C-correction]
    known_as:
      r: [RStoolbox topCor, landsat topocorr]
      other: [SAGA Topographic Correction]
    requests:
      - Correct the dark and bright hillsides in my Landsat bands.
      - Minnaert or C-factor topographic normalisation of Sentinel-2
      - Remove terrain illumination effects before classifying.
    pitfalls:
      - Bands that are not Float64 are skipped with only a warning.
      - The cosine method over-brightens dimly lit slopes; c-factor is usually safer.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell, neighbourhood]
      family: [imagery, terrain]
    parameters:
      input: {note: "Reflectance bands, one Float64 file each."}
      basemap: {note: "The illumination raster from i.topo.coor.ill, not the DEM."}
      zenith: {note: "The sun's angle from overhead in degrees, as used for the illumination.", required: true, dimension: angle}
      "-s": {note: "Stretch each result to its input's range."}
      output: {note: "Folder that gets one GeoTIFF a band."}
    rules: {same_grid: true, measures: nothing}
    example:
      before:
        - {operation: "grass:i.topo.coor.ill", arguments: {basemap: dem.tif, zenith: 40, azimuth: 150, output: illumination.tif}}
        - {operation: "gdal:translate", arguments: {INPUT: nir.tif, DATA_TYPE: Float64, OUTPUT: nir64.tif}}
      arguments: {input: [nir64.tif], basemap: illumination.tif, zenith: 40, method: c-factor, output: corrected}

  - id: grass:i.pansharpen
    title: Pansharpen three bands by Brovey, IHS or PCA
    summary: Fuses coarse red, green and blue files with a fine panchromatic band, and gives three 8-bit bands at the fine cell size.
    distinguishes: Offers IHS and PCA fusion, on three separate files; gdal:pansharp takes one multiband image and keeps its bit depth.
    usage: specialist
    folded_into: gdal:pansharp
    use_when:
      - Trying another fusion method when Brovey shifts the colours of a Landsat scene.
    verbs: [IHS fusion, PCA pansharpening, resolution merge]
    requests:
      - Sharpen the colour bands with the panchromatic one using IHS.
      - PCA image fusion of Landsat 30 m bands with the 15 m band 8
      - Pan-sharpening from separate red, green and blue files
    pitfalls:
      - The bands are treated as 8-bit, and the result is for viewing and not for measuring reflectance.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], many: true}]
      produces: [raster]
      grid: [new]
      reach: [cell, neighbourhood, far]
      family: [imagery]
    parameters:
      pan: {note: "The fine grey band.", whole: true}
      "-l": {note: "Tone down blue, which suits Landsat."}
      "-s": {note: "Work on one band at a time, using one core."}
      red: {whole: true}
      green: {whole: true}
      blue: {whole: true}
    rules: {main_output: redoutput, overlap: [red, pan], measures: nothing}
    example:
      arguments: {red: red.tif, green: green.tif, blue: blue.tif, pan: pan.tif, method: brovey, "-s": true, redoutput: sharp_red.tif, greenoutput: sharp_green.tif, blueoutput: sharp_blue.tif}

  - id: grass:i.group
    title: Stack single bands into one multiband raster
    summary: Takes two or more one-band rasters and writes a single file that holds them as bands, in the order given.
    distinguishes: Piles bands on top of each other, as gdal:merge does with its separate option; it does not join neighbouring tiles.
    usage: specialist
    folded_into: gdal:merge
    use_when:
      - Packing the band files of a satellite download into one image.
    verbs: [layer stack, composite bands, combine bands into one file]
    known_as:
      arcgis: [Composite Bands]
      other: [ERDAS Layer Stack]
    requests:
      - Put these band files together as one multiband GeoTIFF.
      - Layer stacking Sentinel-2 bands into a single image
      - Make a four-band raster from blue, green, red and near-infrared.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery, conversion]
    parameters:
      group: {note: "The multiband file to write."}
    rules: {same_grid: true, keeps_values: true, harmless_errors: [Raster map <group], measures: nothing}
    example:
      arguments: {input: [blue.tif, green.tif, red.tif, nir.tif], group: stack.tif}

  - id: grass:i.image.mosaic
    title: Mosaic paletted images and join their palettes
    summary: Patches indexed-colour images into one raster, shifting each image's codes so that all their colour tables fit side by side.
    distinguishes: Keeps the colours of tiles with different palettes at the cost of their values; gdal:merge keeps the values.
    usage: specialist
    folded_into: gdal:merge
    use_when:
      - Joining scanned map sheets that were each saved with a palette of their own.
    verbs: [mosaic indexed images, join scanned sheets, combine colour tables]
    requests:
      - Join these scanned sheets without scrambling their colours.
      - Mosaic of 8-bit paletted TIFFs with different colour maps
      - Patch indexed images together and keep every palette.
    pitfalls:
      - Values of all but the first image are offset, so it must not be used on heights or class codes.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [imagery]
    parameters:
      input: {note: "The paletted images; where they overlap, the earlier one shows.", role: classes}
    rules: {measures: nothing}
    example:
      before:
        - {operation: "gdal:cliprasterbyextent", arguments: {INPUT: landcover.tif, PROJWIN: "500000,500300,5000000,5000600 [EPSG:32633]", OUTPUT: west_sheet.tif}}
        - {operation: "gdal:cliprasterbyextent", arguments: {INPUT: landcover.tif, PROJWIN: "500300,500600,5000000,5000600 [EPSG:32633]", OUTPUT: east_sheet.tif}}
      arguments: {input: [west_sheet.tif, east_sheet.tif], output: sheets.tif}

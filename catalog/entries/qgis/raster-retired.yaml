version: 1
entries:
  - id: qgis:rastercalculator
    title: Earlier raster calculator (retired)
    summary: The former Python raster calculator, whose formulas named rasters loaded in the project.
    distinguishes: Superseded by the native raster calculator, which reads the same formulas.
    usage: specialist
    use_when:
      - Porting a script or model made for an early QGIS 3.
    verbs: [legacy map algebra, old calculator, port a formula]
    requests:
      - What replaces qgis:rastercalculator?
      - Old model uses a deprecated raster calculator step
      - Run a QgsRasterCalculator expression from an earlier script
    folded_into: native:rastercalc
    withheld: {reason: "QGIS has deprecated it.", use_instead: [native:rastercalc]}
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery, overlay]

  - id: qgis:setstyleforrasterlayer
    title: Load a QML style onto a raster (retired)
    summary: Gave a raster in the open project the colour ramp and stretch saved in a QML file.
    distinguishes: Changes the display only; to write colours into an image use GDAL's colour relief.
    usage: specialist
    use_when:
      - Reading an old model that ends by styling its raster.
    verbs: [apply raster QML, load colour ramp, reuse raster symbology]
    requests:
      - Apply a saved QML to a GeoTIFF
      - Give many rasters the same colour ramp
      - Load raster symbology from a style file
    folded_into: native:setlayerstyle
    withheld: {reason: "QGIS has deprecated it, and it only affects an open project.", use_instead: [gdal:colorrelief]}
    facets:
      inputs: [{accepts: [raster]}]
      produces: [map, raster]
      grid: [same]
      reach: [cell]
      family: [cartography]

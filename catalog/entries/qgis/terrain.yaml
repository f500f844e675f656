version: 1
entries:
  - id: qgis:hypsometriccurves
    title: Area by elevation within each polygon (hypsometric curve)
    summary: Writes a CSV for each polygon with the cumulative area that lies below successive heights of a DEM.
    distinguishes: The whole area-height distribution of each basin as a table; zonal statistics gives only its mean and extremes.
    usage: occasional
    use_when:
      - Comparing the erosional maturity of drainage basins.
      - Tabulating glacier or snowmelt area by altitude, or a reservoir's flooded area by stage.
    verbs: [hypsometry, area-elevation curve, hypsographic table, cumulative area by height, stage-area relation]
    known_as:
      r: [hydroTSM hypsometric]
      other: [SAGA Hypsometry, Whitebox HypsometricAnalysis]
    requests:
      - Hypsometric curve for each catchment
      - How much of the basin lies below each 100 m step?
      - Elevation-area table of a reservoir from the DEM
      - Glacier area distribution by altitude band
      - Data for calculating the hypsometric integral of a watershed
      - Cumulative area against altitude for a drainage basin polygon
    pitfalls:
      - It writes tables and draws no chart.
      - Steps start from each polygon's own lowest pixel, so heights differ between files.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [polygon]}]
      produces: [table]
      family: [terrain, hydrology, statistics]
    parameters:
      BOUNDARY_LAYER: {note: "The basins or other outlines."}
      STEP: {note: "Height interval between rows, in the DEM's unit.", dimension: height}
      USE_PERCENTAGE: {note: "Give shares of the polygon in place of square metres."}
      OUTPUT_DIRECTORY: {note: "Folder that receives a CSV for each polygon."}
    rules: {measures: area, overlap: [INPUT_DEM, BOUNDARY_LAYER], continuous: true, any_direction: true}
    example:
      arguments: {INPUT_DEM: dem.tif, BOUNDARY_LAYER: site.geojson, STEP: 5, OUTPUT_DIRECTORY: curves}

  - id: qgis:relief
    title: Coloured shaded relief from an elevation raster
    summary: Blends height tints with shading from several lights into one RGB picture of a DEM.
    distinguishes: Colour and shade together; hillshade is grey only, and GDAL's colour relief has tints with no shading.
    usage: occasional
    use_when:
      - Making an atlas-style physical base map in one step.
      - Giving a poster or field app a ready-coloured terrain image.
    verbs: [colour shaded relief, hypsometric tints with hillshade, physical map, tinted terrain, painted relief]
    known_as:
      arcgis: [Shaded Relief function]
      other: [Whitebox HypsometricallyTintedHillshade]
    requests:
      - Make a coloured relief map with shading from the DEM
      - Combining elevation colours and hillshade into a single GeoTIFF
      - Green lowlands and brown mountains with a 3D effect
      - RGB terrain base map for a poster
      - Shaded topography with automatic height classes
    pitfalls:
      - The result is a picture; heights cannot be read back from it.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [neighbourhood]
      family: [terrain, cartography]
    parameters:
      Z_FACTOR: {role: height_scale, note: "Multiplies heights; above 1 deepens the shading."}
      AUTO_COLORS: {default: true, note: "Choose height bands and tints from the data. Turn it off to use COLORS."}
      COLORS: {note: "Bands as low,high,red,green,blue, joined by semicolons: 0,120,90,160,90;120,200,200,170,110.", dimension: value}
      FREQUENCY_DISTRIBUTION: {note: "A CSV of how often each height occurs, if wanted."}
    rules: {measures: planar, terrain: true}
    example:
      arguments: {INPUT: dem.tif, AUTO_COLORS: true, OUTPUT: relief.tif}

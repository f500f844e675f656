version: 1
entries:
  - id: native:linedensity
    title: Density of lines as a raster
    summary: Makes a raster of line length per unit area, from the lines that pass within a search radius of each pixel.
    distinguishes: A continuous surface from lines; the heatmap is for points, and summing line lengths gives a total per polygon.
    usage: occasional
    use_when:
      - Mapping road density as a measure of disturbance to wildlife.
      - Deriving drainage or lineament density for groundwater and landslide studies.
      - Showing where ship, flight or cycle tracks concentrate.
    verbs: [line density, road density, drainage density, heatmap of lines, length per square kilometre, track intensity, fault density]
    known_as:
      arcgis: [Line Density, Kernel Density for polylines]
      r: [spatstat density.psp, terra rasterizeGeom length]
    requests:
      - Make a road density surface in km per square km
      - Drainage density raster from the stream network
      - Heatmap of GPS tracks as lines rather than points
      - Lineament density map from a fault shapefile
      - Where is vessel traffic heaviest, weighting each route by its trips?
      - Concentration of hedgerows within 500 m of every cell
      - Raster of line length per unit area within a search radius
      - Show the most used streets as a surface from overlapping trajectories
    pitfalls:
      - Values are metres per square metre; multiply by 1000 for kilometres per square kilometre.
      - The radius has to reach at least the corners of a pixel.
    facets:
      inputs: [{accepts: [line]}]
      produces: [raster, map]
      family: [interpolation, statistics, proximity]
    parameters:
      WEIGHT: {note: "A numeric column that multiplies each line's length, such as traffic or lanes."}
      RADIUS: {required: true, note: "How far around a pixel's centre lines are counted."}
      PIXEL_SIZE: {required: true, sizes: cell}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: planar, any_direction: true}
    twins_differ:
      - {forms: [degrees, mercator, across_180, feet], reason: "The fixture's own UTM is 0.04% short, which moves lines that graze the radius."}
    example:
      arguments: {INPUT: roads.geojson, RADIUS: 100 m, PIXEL_SIZE: 20 m, OUTPUT: road_density.tif}

version: 1
entries:
  - id: qgis:heatmapkerneldensityestimation
    title: Heatmap of point density
    summary: Spreads each point over a radius and adds up the overlaps, giving a smooth raster that is high where points crowd together.
    distinguishes: Shows how concentrated points are; to estimate a measured value such as temperature between points, interpolate with IDW or TIN.
    usage: everyday
    use_when:
      - Finding hot spots of crime, crashes, disease cases or emergency calls.
      - Estimating an animal's home range or use of space from collar fixes.
      - Showing where customers, shops or archaeological finds concentrate, weighted by spend or size.
    verbs: [heatmap, heat map, kernel density, KDE, hot spots, point density surface, concentration, intensity of events, utilisation distribution, smooth point counts]
    known_as:
      arcgis: [Kernel Density, Point Density]
      r: [spatstat density.ppp, MASS kde2d, adehabitatHR kernelUD]
      python: [scipy gaussian_kde, sklearn KernelDensity, seaborn kdeplot]
      other: [SAGA Kernel Density Estimation, CrimeStat, MapInfo Hotspot Density]
    requests:
      - Make a heatmap of where the burglaries happen
      - Which parts of town have the worst concentration of road accidents?
      - Core areas used by the collared deer, from their GPS fixes
      - Smooth population surface from address points weighted by residents
      - Show where sightings are thickest, since the dots just pile up
      - Density of restaurants within 500 m as a continuous surface
      - Kernel density estimation from a point shapefile to GeoTIFF
      - Weighted heat map raster using an attribute column
      - Points per square kilometre raster with a chosen bandwidth
      - Exporting a heatmap as a real raster for contouring
      - Hotspot map from CSV of lat/long incidents
      - Turn thousands of event locations into a smooth intensity grid
      - Raster of how many points lie within a radius of each cell
      - Kernel home range surface from animal relocations with a set bandwidth
      - Visualise where incidents cluster as a continuous raster rather than dots
    pitfalls:
      - The radius shapes the picture more than anything else, so try several.
      - Raw values are relative, not points per unit area, and no test of significance is made.
      - Pixels beyond the radius of every point are nodata, not zero.
    facets:
      inputs: [{accepts: [point, table]}, {accepts: [polygon], optional: true}]
      produces: [raster, map]
      family: [interpolation, statistics, proximity, cartography]
    parameters:
      RADIUS: {required: true, note: "The bandwidth: how far one point's influence reaches."}
      RADIUS_FIELD: {note: "A column giving each point its own reach, in metres."}
      PIXEL_SIZE: {role: length, required: true, note: "Side of a pixel on the ground; about a tenth of the radius does well.", sizes: cell}
      WEIGHT_FIELD: {note: "A numeric column saying how many times each point counts."}
      KERNEL: {note: "How influence fades with distance; Uniform simply counts the points within the radius."}
      DECAY: {note: "For the triangular kernel, the influence left at the rim: 0 none, 1 all, and below 0 negative.", dimension: ratio}
      OUTPUT_VALUE: {note: "Raw adds the kernel heights; Scaled normalises them by the kernel's volume to give a density."}
    rules: {measures: planar, any_direction: true}
    twins_differ:
      - {forms: [degrees, feet, mercator, across_180], reason: "The fixture's own UTM is 0.04% short, which the kernel's rim magnifies."}
    example:
      arguments: {INPUT: wells.geojson, RADIUS: 120 m, PIXEL_SIZE: 10 m, OUTPUT: heatmap.tif}

  - id: qgis:idwinterpolation
    title: Interpolate a surface from points by inverse distance (IDW)
    summary: Estimates a raster from scattered measurements, each pixel being an average of the samples in which nearer ones weigh more.
    distinguishes: Fills the whole extent and stays within the measured range; TIN suits surveyed terrain, and a heatmap shows crowding, not values.
    usage: everyday
    use_when:
      - Gridding rainfall, temperature or air quality from monitoring stations.
      - Mapping soil nutrients, yield or contamination from field samples.
      - Drawing a water table from borehole levels, or a price, noise or signal surface from spot readings.
    verbs: [interpolate, IDW, inverse distance weighting, points to continuous surface, grid scattered data, estimate between samples, predict at unsampled places, spatial interpolation, surface from measurements]
    known_as:
      arcgis: [IDW]
      postgis: [ST_InterpolateRaster]
      r: [gstat idw, terra interpIDW, spatstat idw]
      gdal: [gdal_grid invdist]
      earthengine: [inverseDistance]
      other: [SAGA Inverse Distance Weighted, Surfer Inverse Distance to a Power, turf.interpolate, Shepard's method]
    requests:
      - Interpolate rainfall between the gauges to cover the whole catchment
      - Soil pH map of the field from my sample points
      - Groundwater level surface from the well readings
      - Estimate pollution in places that have no sensor
      - Continuous map of house prices per square metre from sales
      - A grid from spot noise measurements so I can draw isolines
      - Creating a raster from point values with IDW
      - Interpolating weather station temperatures from CSV to GeoTIFF
      - Heat map coloured by attribute value instead of point density
      - Irregularly spaced XYZ samples to a regular grid
      - Simple alternative to kriging for scattered measurements
      - Fill the space between sample locations with distance-weighted values
      - Make a gridded map of concentrations from a few monitoring sites
      - Have point readings and want a coloured surface over the whole area
      - Spatialise gauge precipitation so every cell of the basin has an estimate
      - Nutrient map for variable rate fertiliser from soil sample values
    pitfalls:
      - Lone samples make bull's-eyes, and far from any sample the surface drifts to the overall mean.
      - Every sample is used for every pixel, which is slow for many thousands; GDAL's nearest-neighbour IDW limits the search.
    facets:
      inputs: [{accepts: [point, line, table], many: true}, {accepts: [polygon, raster], optional: true}]
      produces: [raster, map]
      grid: [new, same]
      reach: [neighbourhood, far]
      family: [interpolation]
    parameters:
      INTERPOLATION_DATA: {note: "The samples, as [{path, field}]; use_z: true in place of field takes the geometry's heights."}
      DISTANCE_COEFFICIENT: {note: "The power on distance; more makes the nearest sample dominate, less smooths.", dimension: other}
      EXTENT: {note: "The rectangle to fill."}
      PIXEL_SIZE: {role: length, required: true, note: "Side of a pixel on the ground.", sizes: cell}
      COLUMNS: {dimension: cells, sizes: cells_across}
      ROWS: {dimension: cells, sizes: cells_across}
    rules: {measures: planar, any_direction: true, by_vertex: true}
    example:
      arguments:
        INTERPOLATION_DATA: [{path: wells.geojson, field: depth}]
        EXTENT: "500000,500600,5000000,5000600 [EPSG:32633]"
        PIXEL_SIZE: 10 m
        OUTPUT: depth.tif

  - id: qgis:tininterpolation
    title: Build a surface from points or contours by triangulation (TIN)
    summary: Joins spot heights, contour vertices and breaklines into triangles and reads a raster off their faces, typically a DEM.
    distinguishes: Passes through every sample, honours breaklines and stops at the outermost points; IDW averages and fills the whole extent.
    usage: everyday
    use_when:
      - Making a terrain model from a total station or GNSS survey with kerbs and banks as breaklines.
      - Rebuilding a DEM from digitised contour lines.
      - Gridding echo soundings into a lake bed, or borehole picks into a geological horizon.
    verbs: [TIN, triangulated irregular network, DEM from points, contours to DEM, linear interpolation, surface from spot heights, breaklines, bathymetry grid, survey to terrain model]
    known_as:
      arcgis: [Create TIN, TIN To Raster, Topo to Raster]
      r: [akima interp, interp]
      python: [scipy griddata, LinearNDInterpolator, CloughTocher2DInterpolator]
      gdal: [gdal_grid linear]
      other: [SAGA Triangulation, Whitebox TINGridding, Civil 3D TIN surface, FME SurfaceModeller]
    requests:
      - Create a DEM from the surveyed spot heights
      - Turn contour lines into an elevation raster
      - Lake bottom surface from sonar depth soundings
      - Ground model that respects the top and toe of the bank
      - Water surface between the cross-sections of a flood model
      - Top of bedrock from borehole logs
      - Generating DTM from contour shapefile with elevation attribute
      - TIN to raster from XYZ points
      - Converting 3D DXF polylines and points to a GeoTIFF terrain
      - Linear interpolation of irregular elevation points onto a grid
      - Only have contour polylines and need a DEM for slope analysis
      - Elevation grid from RTK GPS or total station shots
      - Make a sloping plane raster from a few points of known height
      - Riverbed raster from surveyed cross-section points by straight interpolation between them
    pitfalls:
      - Outside the hull of the samples there is nodata, and long thin triangles bridge any bays in it.
      - Contours alone give flat hilltops and terraced valleys; add spot heights.
      - The cubic method can overshoot wildly beside close samples.
    facets:
      inputs: [{accepts: [point, line, table], many: true}, {accepts: [polygon, raster], optional: true}]
      produces: [raster, map]
      grid: [new, same]
      reach: [neighbourhood, far]
      family: [interpolation, terrain]
    parameters:
      INTERPOLATION_DATA: {note: "The samples, as [{path, field}] or use_z: true; type may be points, structure_lines or break_lines."}
      METHOD: {note: "Linear keeps flat facets; the cubic method rounds them."}
      EXTENT: {note: "The rectangle that the raster covers."}
      PIXEL_SIZE: {role: length, required: true, note: "Side of a pixel on the ground.", sizes: cell}
      TRIANGULATION: {note: "The triangle edges as lines, if wanted."}
      COLUMNS: {dimension: cells, sizes: cells_across}
      ROWS: {dimension: cells, sizes: cells_across}
    rules: {measures: planar, any_direction: true, by_vertex: true}
    example:
      arguments:
        INTERPOLATION_DATA: [{path: wells.geojson, field: height}]
        EXTENT: "500000,500600,5000000,5000600 [EPSG:32633]"
        PIXEL_SIZE: 10 m
        OUTPUT: surface.tif

version: 1
entries:
  - id: gdal:polygonize
    title: Convert raster regions to polygons
    summary: Traces each connected patch of equal cells in a raster as one polygon, with the cell value in a column.
    distinguishes: Raster to polygons, one for each patch of equal value; pixels to polygons gives a square for every cell, and contour polygons band a continuous surface.
    usage: everyday
    use_when:
      - A classified satellite image has to become land cover polygons for editing.
      - A flood, burn scar or viewshed mask is needed as an outline to overlay on properties.
      - Suitable habitat, steep ground or management zones were found in a grid and must go to CAD or a tractor display.
    verbs: [raster to polygon, vectorise, polygonise, raster to vector, trace patches, outline classes, mask to shapefile, extract boundaries from a grid, digitise automatically]
    known_as:
      arcgis: [Raster to Polygon, RasterToPolygon_conversion, Raster Domain]
      gdal: [gdal_polygonize.py, gdal.Polygonize]
      postgis: [ST_DumpAsPolygons, ST_Polygon]
      r: [as.polygons, rasterToPolygons, st_as_sf with merge]
      python: [rasterio.features.shapes, rio shapes]
      earthengine: [reduceToVectors]
      other: [Polygonize (raster to vector), SAGA Vectorising Grid Classes, Whitebox RasterToVectorPolygons, FME RasterToPolygonCoercer]
    requests:
      - Turn the classified land cover grid into polygons
      - Converting GeoTIFF to shapefile
      - Vectorizing a binary mask to GeoJSON
      - I need the outline of the flooded cells as a boundary I can overlay
      - Creating polygons from groups of pixels with the same value
      - Get building shapes out of a segmentation result
      - Footprint of the valid data in a raster mask, excluding NoData
      - Make the reclassified slope zones into areas for the planning map
      - Basin raster to vector catchments
      - Extract lakes and shoreline from a thresholded water index image
      - Forest patches from the grid as separate features
      - Trace the edge of the non-null part of an image as a shapefile
      - Turn pixels above a threshold into polygons so I can measure each patch
      - Convert a viewshed result into a vector visible area for KML
      - Automatically digitise the coloured zones of a georeferenced scanned map
      - Neural network prediction TIFF to vector outlines with their class value
      - Get polygons for just one class of a categorical raster
      - Need editable vector shapes from the blobs in a black and white TIFF
      - Make a polygon of all land above a height from a 0/1 grid
    pitfalls:
      - Values are taken as whole numbers, and a continuous surface gives a polygon for nearly every cell; classify it first.
      - Outlines are staircases along the cell edges, and every speck becomes a polygon unless the raster is sieved.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [polygon]
      family: [conversion]
    parameters:
      INPUT: {role: classes, whole: codes}
      FIELD: {note: "Column that gets the cell value.", role: new_field}
      EIGHT_CONNECTEDNESS: {note: "Cells that meet only at a corner belong to one patch; this can give self-touching rings."}
    rules: {measures: nothing, crs: ignored, code_column: FIELD}
    example:
      arguments: {INPUT: landcover.tif, FIELD: class, OUTPUT: cover.gpkg}

  - id: gdal:rasterize
    title: Burn vector features into a new raster
    summary: Makes a grid from polygons, lines or points, in which the cells under each feature take a numeric attribute, its Z, or one fixed value.
    distinguishes: Vector to raster, filling only the cells that features cover; to estimate values between points interpolate, and to edit an existing raster burn over it.
    usage: everyday
    use_when:
      - Soil, geology or zoning polygons are criteria in a grid-based suitability or erosion model.
      - Digitised buildings or crop fields are to be label masks for training a classifier.
      - Roads and rivers are needed as cells for a cost surface or a distance grid.
      - A flood model wants a roughness value in every cell from land use areas.
    verbs: [rasterise, vector to raster, polygon to raster, line to raster, points to cells, burn attribute, make binary mask, shapefile to GeoTIFF, grid a layer, presence and absence grid]
    known_as:
      arcgis: [Polygon to Raster, Feature to Raster, Polyline to Raster, Point to Raster, PolygonToRaster_conversion]
      gdal: [gdal_rasterize, gdal.RasterizeLayer]
      postgis: [ST_AsRaster]
      r: ["terra::rasterize", fasterize, st_rasterize]
      python: [rasterio.features.rasterize, geometry_mask, geocube make_geocube, rio rasterize]
      earthengine: [reduceToImage, paint]
      other: [Rasterize (vector to raster), SAGA Shapes to Grid, Whitebox VectorPolygonsToRaster, FME NumericRasterizer]
    requests:
      - Convert the soil polygons to a 10 m grid of their class code
      - Shapefile to raster using an attribute field
      - Creating a binary mask, 1 inside polygons and 0 outside
      - Rasterizing lines with the same extent and cell size as an existing GeoTIFF
      - Make label images from building footprints for machine learning
      - The model needs protected areas as a grid
      - Turn the road network into cells holding the speed limit
      - Building heights from polygon attribute to a height raster
      - Regularly spaced points to raster without interpolation
      - Mark each cell where the species was recorded
      - Census tract density as a TIFF for the weighted overlay
      - Write a GeoDataFrame column to a GeoTIFF at a given resolution
      - Small polygons vanish when converted to a grid; burn all touched cells
      - Fishnet cells with calculated values need to become raster pixels
      - Make a land and sea mask grid from coastline polygons
      - Convert vector geology to an ASCII grid for use in MaxEnt
      - Count overlapping range polygons per pixel by adding each into a raster
      - Vector layer has to be a grid before it can enter raster calculations
      - Paint polygon IDs into pixels to make a zone raster
    pitfalls:
      - A polygon fills only the cells whose centres it contains, so narrow ones can vanish.
      - Where features share a cell the last one drawn wins; nothing is summed.
      - FIELD must be numeric, so give text categories a code first.
    facets:
      inputs: [{accepts: [vector, table]}, {accepts: [raster, polygon], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [conversion]
    parameters:
      FIELD: {note: "Numeric column that gives the cell values; BURN is used without it."}
      BURN: {note: "One value for all features, when there is no FIELD.", default: 1, dimension: value}
      USE_Z: {note: "Take cell values from the shapes' heights."}
      UNITS: {note: "Whether WIDTH and HEIGHT are the size of a cell or counts of columns and rows.", default: Georeferenced units}
      WIDTH: {note: "Cell width in the layer's units, or the number of columns with Pixels.", role: map_units, required: true, when: {UNITS: Georeferenced units}, dimension: cells, sizes: {cell: {UNITS: Georeferenced units}, cells_across: {UNITS: Pixels}}}
      HEIGHT: {note: "Cell height in the layer's units, or the number of rows with Pixels.", role: map_units, required: true, when: {UNITS: Georeferenced units}, dimension: cells, sizes: {cell: {UNITS: Georeferenced units}, cells_across: {UNITS: Pixels}}}
      EXTENT: {note: "Ground to cover; name a raster here, with its cell size, to match its grid."}
      NODATA: {note: Marks cells that no feature covers., role: nodata, default: -9999}
      INIT: {note: "Background value for uncovered cells, such as 0 for a mask of ones and zeros.", dimension: value}
      INVERT: {note: "Burn the fixed value outside the polygons, not inside."}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, uses_z: USE_Z}
    example:
      arguments: {INPUT: parcels.geojson, FIELD: value, UNITS: Georeferenced units, WIDTH: 10, HEIGHT: 10, OUTPUT: parcel_values.tif}

  - id: gdal:rasterize_over
    title: Change an existing raster's cells under features
    summary: Writes a numeric attribute of polygons, lines or points into the cells of a raster that they cover, replacing the values or adding to them. Other cells keep theirs.
    distinguishes: Edits a raster that you already have, on its own grid; plain rasterising starts from an empty one.
    usage: occasional
    use_when:
      - Buildings, levees or a planned platform must be stamped into the terrain for a flood or visibility model.
      - Misclassified patches of a land cover map have been outlined by hand with their right codes.
    verbs: [burn into raster, overwrite pixels, edit cell values by polygon, raise terrain, flatten an area, stamp, update raster from vector]
    known_as:
      arcgis: [Pixel Editor, Con with a rasterised polygon]
      gdal: [gdal_rasterize -a, gdal_rasterize -add]
      postgis: [ST_SetValues]
      r: [rasterize with update=TRUE]
      earthengine: [image.paint]
    requests:
      - Add the building heights on top of the elevation model
      - Changing raster values inside polygons to the polygon's attribute
      - Flatten each lake in the DEM to its water level
      - Correcting wrong classes in a classified image with digitised areas
      - Burn the embankment crest levels into the terrain
      - Overwrite the pixels under a polygon while leaving the rest unchanged
      - Raise a DEM along a line to represent a dam or wall
      - Edit part of a GeoTIFF by burning a shapefile's values into it
      - Stamp roads into an existing land cover grid as a new class
    facets:
      inputs: [{accepts: [vector]}, {accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [conversion, overlay, terrain]
    parameters:
      INPUT: {note: "The features that say where to change cells."}
      INPUT_RASTER: {note: "The raster to alter.", role: in_place}
      FIELD: {note: "Numeric column holding the values to write."}
      ADD: {note: "Add to what the cell holds, not replace it."}
    rules: {measures: nothing, main_input: INPUT_RASTER, overlap: [INPUT, INPUT_RASTER], in_input_type: arguments}
    example:
      arguments: {INPUT: zones.geojson, INPUT_RASTER: dem.tif, FIELD: rank, ADD: true, OUTPUT: dem_raised.tif}

  - id: gdal:rasterize_over_fixed_value
    title: Set a raster's cells under features to one value
    summary: Writes a single number into every cell of a raster that the features cover, or adds it to them.
    distinguishes: Uses one constant for all features, where its twin reads a value from each feature's attribute.
    usage: specialist
    folded_into: gdal:rasterize_over
    use_when:
      - Channels are lowered by a set depth, or clouds and water are blanked out by writing the nodata number.
    verbs: [burn constant, lower cells along lines, erase raster inside polygon, inverse mask]
    known_as:
      gdal: [gdal_rasterize -burn]
    requests:
      - Lower the terrain by 2 m along the streams
      - Set pixels inside a polygon to zero or NoData and keep the outside
      - Blank out the cloud outlines in this grid
    facets:
      inputs: [{accepts: [vector]}, {accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [conversion, overlay]
    parameters:
      INPUT_RASTER: {note: "The raster to alter.", role: in_place}
      BURN: {note: "The number to write; negative, with ADD, to lower a surface.", required: true, dimension: value}
      ADD: {note: "Add to what the cell holds, not replace it."}
    rules: {measures: nothing, main_input: INPUT_RASTER, overlap: [INPUT, INPUT_RASTER], in_input_type: arguments}
    example:
      arguments: {INPUT: river.geojson, INPUT_RASTER: dem.tif, BURN: -2, ADD: true, OUTPUT: dem_burnt.tif}

  - id: gdal:contour
    title: Draw contour lines from a raster
    summary: Traces lines of equal value through an elevation model or any continuous grid at a regular interval, each carrying its level.
    distinguishes: Raster surface to isolines; contour polygons gives the filled bands between levels, and scattered points must be interpolated first.
    usage: everyday
    use_when:
      - A site plan or hiking map needs height lines from a lidar or drone terrain model.
      - A lake or harbour chart needs depth curves from gridded soundings.
      - Rainfall, pressure, noise or groundwater head is to be shown as isolines.
    verbs: [generate contours, isolines, elevation lines, topo lines, isobaths, isohyets, isobars, isotherms, lines of equal value, DEM to contours]
    known_as:
      arcgis: [Contour, Contour List]
      gdal: [gdal_contour, gdal.ContourGenerate]
      postgis: [ST_Contour]
      r: [as.contour, rasterToContour, st_contour]
      python: [matplotlib contour, skimage find_contours]
      other: [SAGA Contour Lines from Grid, Whitebox ContoursFromRaster, Turf isolines]
    requests:
      - Make 5 m contours from the terrain model
      - Extracting contour lines from SRTM DEM to shapefile
      - Depth curves every metre from the bathymetry grid
      - Creating isolines from an interpolated raster
      - The architect wants 3D height lines of the plot for CAD
      - Draw water table contours from the head surface
      - Get the line where a raster equals one specific elevation
      - Generating isobars or isotherms from a weather GeoTIFF
      - Show the 55, 60 and 65 decibel lines of the noise grid
      - Topographic map lines from a drone DSM
      - Trace the shoreline at the planned reservoir level
      - Need elevation lines at a one foot interval from a lidar DEM
      - Extract the zero metre line from a DEM as the coastline
      - Vector lines of equal pressure from a gridded GRIB forecast
      - Draw isopachs from a thickness grid with values in an attribute
      - Turn a kernel density raster into lines at chosen levels
      - Make a topographic line layer with heights to label from a GeoTIFF
    pitfalls:
      - Fine, noisy surfaces give jagged lines and many tiny rings; smooth the raster first.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [line, map]
      family: [terrain, conversion, cartography]
    parameters:
      INTERVAL: {note: "Step between levels, in the units of the cell values.", dimension: value, sizes: value_step}
      FIELD_NAME: {note: "Column that gets each line's level.", role: new_field}
      CREATE_3D: {note: "Also store the level as the Z of the lines."}
      IGNORE_NODATA: {note: "Contour nodata cells as if they were real."}
      NODATA: {note: "A cell value to skip, if the file does not flag it.", dimension: value}
      OFFSET: {note: "A level that the series passes through; with a huge INTERVAL it gives that one line.", dimension: value}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, INTERVAL: 5, OUTPUT: contours_5m.gpkg}

  - id: gdal:contour_polygon
    title: Make filled contour bands from a raster
    summary: Divides a continuous surface into polygons between successive levels, each with its lower and upper value.
    distinguishes: Gives smooth-edged areas between levels; contour gives only the lines, and polygonize follows the cell edges of classes.
    usage: occasional
    use_when:
      - Elevation belts or depth ranges are needed as areas to colour or measure.
      - A noise, plume or travel-time grid has to be handed over as banded zones.
    verbs: [filled contours, isobands, elevation bands, depth areas, contour polygons, hypsometric zones]
    known_as:
      arcgis: [Contour with the polygon type]
      gdal: [gdal_contour -p]
      r: [isoband, st_contour]
      python: [matplotlib contourf]
      other: [Turf isobands]
    requests:
      - Make polygons for every 100 m band of altitude
      - Creating filled contours from a DEM as vector
      - Turn the noise grid into 5 dB zones
      - Heatmap raster to smooth polygons by value range
      - Depth areas for a fishing chart from bathymetry
      - Isobands as closed areas with minimum and maximum value attributes
      - Convert an interpolated surface into filled zones between chosen break values
      - Elevation range polygons from a DEM with smooth rather than pixel edges
    pitfalls:
      - All the ground in one band comes as a single multipart feature.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [polygon]
      family: [terrain, conversion, cartography]
    parameters:
      INTERVAL: {note: "Span of each band, in the units of the cell values.", dimension: value, sizes: value_step}
      CREATE_3D: {note: "Give the polygons Z values."}
      IGNORE_NODATA: {note: "Treat nodata cells as real."}
      NODATA: {note: "A cell value to skip, if the file does not flag it.", dimension: value}
      OFFSET: {note: "A level at which one band starts.", dimension: value}
      FIELD_NAME_MIN: {note: "Column for a band's lower limit.", role: new_field}
      FIELD_NAME_MAX: {note: "Column for a band's upper limit.", role: new_field}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: dem.tif, INTERVAL: 10, OUTPUT: height_bands.gpkg}

  - id: gdal:gdal2xyz
    title: Export raster cells as X, Y, value text
    summary: Lists every cell of one band as a line of text holding its centre's coordinates and its value.
    distinguishes: Gives a plain text or CSV table of all cells; pixels to points gives a point layer, and sampling reads only chosen places.
    usage: occasional
    use_when:
      - A surveying, CAD or hydrodynamic package imports terrain only as XYZ triples.
      - Pixel values are wanted in a spreadsheet or statistics program.
    verbs: [raster to CSV, raster to XYZ, dump pixel values, grid to table, export cell coordinates, DEM to text]
    known_as:
      arcgis: [Sample, Raster to Point then Add XY Coordinates]
      gdal: [gdal2xyz.py, gdal_translate -of XYZ]
      postgis: [ST_PixelAsCentroids]
      r: [as.data.frame with xy=TRUE, rasterToPoints]
      python: [xarray to_dataframe]
    requests:
      - Export the elevation grid as easting, northing and height in a CSV
      - Converting GeoTIFF to XYZ text file
      - Getting latitude, longitude and value of every pixel into Excel
      - The dredging software needs the bathymetry as ASCII points
      - Raster to a data frame of coordinates, skipping NoData
      - Dump each pixel's coordinates and band values as rows of a CSV
      - Turn a DEM into a plain list of points for Surfer or CAD
      - Flatten a raster to a long table with x, y and z columns
    pitfalls:
      - There is no header row, and a large raster soon has more lines than a spreadsheet holds.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [table, point]
      family: [conversion, sampling]
    parameters:
      NODATA_INPUT: {note: "A cell value to regard as missing.", dimension: value}
      NODATA_OUTPUT: {note: "The number printed for missing cells.", dimension: value}
      SKIP_NODATA: {note: "Write no line for missing cells."}
      CSV: {note: "Separate with commas in place of spaces."}
    rules:
      measures: nothing
      crs: ignored
      report:
        - {rows: '^(\S+?)[, ](\S+?)[, ](\S+)$', columns: [x, "y", value]}
    twins_differ:
      - {forms: [degrees, mercator, across_180, feet, oblong], reason: "It prints the stored coordinates, to a fixed number of digits."}
    example:
      arguments: {INPUT: dem.tif, CSV: true, OUTPUT: dem_cells.csv}

  - id: gdal:gridinversedistance
    title: Inverse distance surface with a search ellipse
    summary: Grids point values by distance-weighted averaging, with an optional rotated search ellipse, limits on the points used and smoothing.
    distinguishes: IDW that can be limited to an elongated neighbourhood, but always on 256 by 256 cells; IDW interpolation lets you set the cell size.
    usage: specialist
    folded_into: qgis:idwinterpolation
    use_when:
      - Samples are more alike along a channel or the strike of a seam than across it.
    verbs: [anisotropic IDW, inverse distance to a power, smoothed IDW]
    known_as:
      gdal: [gdal_grid -a invdist, gdal.Grid]
    requests:
      - Interpolate the samples by inverse distance within an elongated search window
      - gdal_grid invdist from CSV points
      - IDW with smoothing to soften bullseyes
    pitfalls:
      - The result is 256 by 256 cells over the points' bounds, so cells are seldom square.
    facets:
      inputs: [{accepts: [point]}]
      produces: [raster]
      family: [interpolation]
    parameters:
      Z_FIELD: {note: "Column to interpolate; the points' Z if left out."}
      POWER: {note: "Higher values let the closest points dominate.", dimension: other}
      SMOOTHING: {note: "Above 0, the surface no longer passes exactly through the points.", role: length}
      RADIUS_1: {note: "East-west half-axis of the search ellipse before rotation; 0 uses every point.", role: length}
      RADIUS_2: {note: "North-south half-axis; 0 uses every point.", role: length}
      ANGLE: {note: "Degrees by which the ellipse is turned anticlockwise.", dimension: angle}
      MAX_POINTS: {note: "Cap on the points used for a cell; 0 is no cap.", dimension: count}
      MIN_POINTS: {note: "A cell with fewer points in reach is left empty.", dimension: count}
      NODATA: {role: nodata, default: -9999}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: planar, surface: Z_FIELD}
    example:
      arguments: {INPUT: wells.geojson, Z_FIELD: depth, OUTPUT: depth_idw.tif}

  - id: gdal:gridinversedistancenearestneighbor
    title: Inverse distance surface from the closest few points
    summary: Grids point values by distance-weighted averaging of only the nearest points within a radius, which is quick on large sets.
    distinguishes: IDW from a capped number of neighbours, on 256 by 256 cells; IDW interpolation weighs every point and lets you set the cell size.
    usage: specialist
    folded_into: qgis:idwinterpolation
    use_when:
      - Yield monitor or echo sounder readings are too many to weigh all at once.
    verbs: [local IDW, k nearest IDW, IDW with search radius]
    known_as:
      gdal: [gdal_grid -a invdistnn]
      r: [gstat idw with nmax]
    requests:
      - Interpolate from the 12 nearest readings only
      - IDW is too slow with a million points
      - Inverse distance weighting with a maximum search distance
    pitfalls:
      - The result is 256 by 256 cells over the points' bounds.
    facets:
      inputs: [{accepts: [point]}]
      produces: [raster]
      family: [interpolation]
    parameters:
      Z_FIELD: {note: "Column to interpolate; the points' Z if left out."}
      POWER: {note: "Higher values let the closest points dominate.", dimension: other}
      SMOOTHING: {note: "Above 0, the surface no longer passes exactly through the points.", role: length}
      RADIUS: {note: "How far from a cell points are looked for.", role: length, required: true}
      MAX_POINTS: {note: "How many of the closest points are used.", dimension: count}
      MIN_POINTS: {note: "A cell with fewer points in reach is left empty.", dimension: count}
      NODATA: {role: nodata, default: -9999}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: planar, any_direction: true, surface: Z_FIELD}
    example:
      arguments: {INPUT: wells.geojson, Z_FIELD: depth, RADIUS: 250 m, MAX_POINTS: 6, OUTPUT: depth_local_idw.tif}

  - id: gdal:gridlinear
    title: Grid points across Delaunay triangles
    summary: Triangulates points and reads each cell from the flat triangle over it, optionally filling cells beyond the hull from the closest point.
    distinguishes: Triangle-based gridding on a fixed 256 by 256 cells with no breaklines; TIN interpolation takes both a cell size and breaklines.
    usage: specialist
    folded_into: qgis:tininterpolation
    use_when:
      - Spot levels need a quick surface that never overshoots the measured range.
    verbs: [linear interpolation, barycentric gridding, triangulate to raster]
    known_as:
      gdal: [gdal_grid -a linear]
      python: [scipy griddata linear, LinearNDInterpolator]
    requests:
      - Linear interpolation of scattered heights to a grid
      - Equivalent of scipy griddata for a point shapefile
      - Triangulated surface that also fills the corners outside the points
    facets:
      inputs: [{accepts: [point]}]
      produces: [raster]
      family: [interpolation, terrain]
    parameters:
      Z_FIELD: {note: "Column to interpolate; the points' Z if left out."}
      RADIUS: {note: "How far outside the triangles a cell may borrow the closest point; -1 is no limit, 0 leaves it empty.", role: length}
      NODATA: {role: nodata, default: -9999}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: planar, any_direction: true, surface: Z_FIELD}
    example:
      arguments: {INPUT: wells.geojson, Z_FIELD: height, OUTPUT: height_linear.tif}

  - id: gdal:gridnearestneighbor
    title: Give each cell the value of its closest point
    summary: Makes a raster from points in which every cell copies the nearest point's value, giving flat patches with sharp borders.
    distinguishes: Copies values and never blends them, so it suits class codes; Voronoi polygons give the same pattern as shapes.
    usage: specialist
    use_when:
      - Soil or rock types known at boreholes must be spread over a site without inventing values in between.
      - Almost regular model output points are to be put back on a grid.
    verbs: [nearest neighbour interpolation, Thiessen raster, interpolate categories, nearest point allocation]
    known_as:
      arcgis: [Euclidean Allocation]
      gdal: [gdal_grid -a nearest]
      python: [scipy griddata nearest]
      r: [interpNear]
    requests:
      - Fill a grid with the reading of the closest station
      - Interpolating categorical point data to a raster
      - Nearest neighbour gridding of XYZ points
    pitfalls:
      - The result is 256 by 256 cells over the points' bounds.
    facets:
      inputs: [{accepts: [point]}]
      produces: [raster]
      family: [interpolation, proximity]
    parameters:
      Z_FIELD: {note: "Numeric column to spread; the points' Z if left out."}
      RADIUS_1: {note: "East-west reach before rotation; 0 is unlimited.", role: length}
      RADIUS_2: {note: "North-south reach before rotation; 0 is unlimited.", role: length}
      ANGLE: {note: "Degrees by which the search ellipse is turned anticlockwise.", dimension: angle}
      NODATA: {role: nodata, default: -9999}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: planar, surface: Z_FIELD}
    example:
      arguments: {INPUT: wells.geojson, Z_FIELD: depth, OUTPUT: depth_nearest.tif}

  - id: gdal:gridaverage
    title: Grid points by a moving average
    summary: Makes a raster in which each cell is the plain mean of the point values within a circle or ellipse round it.
    distinguishes: Weighs all points in reach equally, which smooths noise; inverse distance favours the closest, and a heatmap shows how many, not how much.
    usage: specialist
    use_when:
      - Noisy harvester, signal strength or house price points should become a map of local means.
    verbs: [moving average surface, local mean of points, average within radius, smooth point readings]
    known_as:
      arcgis: [Point Statistics]
      gdal: [gdal_grid -a average]
    requests:
      - Map the mean sale price within 500 m of every place
      - Raster of average point values rather than point density
      - Smooth the yield readings into a grid with a moving window
    pitfalls:
      - The result is 256 by 256 cells over the points' bounds.
    facets:
      inputs: [{accepts: [point]}]
      produces: [raster]
      family: [interpolation, statistics]
    parameters:
      Z_FIELD: {note: "Column to average; the points' Z if left out."}
      RADIUS_1: {note: "East-west half-axis of the window before rotation.", role: length, required: true}
      RADIUS_2: {note: "North-south half-axis; equal to RADIUS_1 for a circle.", role: length, required: true}
      ANGLE: {note: "Degrees by which the window is turned anticlockwise.", dimension: angle}
      MIN_POINTS: {note: "A cell with fewer points in its window is left empty.", dimension: count}
      NODATA: {role: nodata, default: -9999}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: planar, surface: Z_FIELD}
    example:
      arguments: {INPUT: wells.geojson, Z_FIELD: depth, RADIUS_1: 150 m, RADIUS_2: 150 m, OUTPUT: depth_mean.tif}

  - id: gdal:griddatametrics
    title: Grid the minimum, maximum, count or spacing of nearby points
    summary: Makes a raster in which each cell reports the lowest or highest value, the range, the number or the mean distance of the points in a window round it.
    distinguishes: Reports facts about the points in reach and estimates nothing; for their mean use the moving average grid.
    usage: specialist
    use_when:
      - A hydrographic survey needs the shoalest sounding near each cell, or a check on where sampling is thin.
    verbs: [local minimum of points, local maximum, count within radius, sample spacing map]
    known_as:
      arcgis: [Point Statistics]
      gdal: [gdal_grid -a maximum, gdal_grid -a count]
    requests:
      - Grid the highest reading found within 100 m of each cell
      - Raster of the number of samples in a search radius
      - Where are the survey points too far apart?
    pitfalls:
      - The result is 256 by 256 cells over the points' bounds.
    facets:
      inputs: [{accepts: [point]}]
      produces: [raster]
      family: [statistics, interpolation]
    parameters:
      Z_FIELD: {note: "Column to examine; the points' Z if left out."}
      METRIC: {note: "Average distance is from the cell to the points; the last choice is among the points themselves."}
      RADIUS_1: {note: "East-west half-axis of the window before rotation.", role: length, required: true}
      RADIUS_2: {note: "North-south half-axis; equal to RADIUS_1 for a circle.", role: length, required: true}
      ANGLE: {note: "Degrees by which the window is turned anticlockwise.", dimension: angle}
      MIN_POINTS: {note: "A cell with fewer points in its window is left empty.", dimension: count}
      NODATA: {role: nodata, default: -9999}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: planar, surface: Z_FIELD}
    example:
      arguments: {INPUT: wells.geojson, Z_FIELD: depth, METRIC: Maximum, RADIUS_1: 150 m, RADIUS_2: 150 m, OUTPUT: depth_max.tif}

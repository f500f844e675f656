version: 1
entries:
  - id: native:creategrid
    title: Make a grid of squares, hexagons, lines or points
    summary: Covers an extent with regularly spaced vector cells, grid lines or points of a given size.
    distinguishes: Creates an empty lattice over a rectangle; clip it to an outline or count things into it afterwards.
    usage: everyday
    use_when:
      - An ecologist lays out quadrats or atlas squares.
      - An analyst needs hexagons to bin incidents into.
      - A search team or a map series divides a region into equal sheets.
      - A soil surveyor samples at fixed intervals.
    verbs: [fishnet, create grid, hexagons, tessellate, square cells, lattice, graticule, systematic sample, tile an area, honeycomb]
    known_as:
      arcgis: [Create Fishnet, Generate Tessellation, Grid Index Features, CreateFishnet_management]
      postgis: [ST_SquareGrid, ST_HexagonGrid]
      r: [st_make_grid]
      earthengine: [coveringGrid]
      other: [Turf hexGrid, squareGrid, pointGrid, MapInfo Grid Maker]
      python: [shapely box in a loop, numpy.meshgrid]
    requests:
      - Cover the study area with 1 km squares.
      - Creating a hexagonal grid over a shapefile
      - Lay out sampling points every 50 m across the field.
      - Fishnet polygons with a given cell size
      - Divide the region into equal rectangles for map sheets.
      - Generate latitude and longitude lines every 10 degrees
      - Set out 5 m excavation squares on the site.
      - Evenly spaced points within a bounding box
      - I need a honeycomb of cells to aggregate the trips into.
      - Split an area of interest into overlapping tiles
      - Chop a country into equal 10 by 10 km blocks
      - Regular mesh of points at half-degree spacing over a region
      - Build an index of equal pages covering my area for an atlas
      - Planting layout with fixed spacing between rows and between trees
      - Vector grid of one hectare quadrats with row and column numbers
      - Tessellate my region with equal-area hexagons of a set width
      - Make graticule lines as real features that I can reproject
    pitfalls:
      - The default TYPE is points. The grid starts at the top left corner and may overshoot the other sides.
      - For hexagons the spacing is the distance between opposite flat sides.
    facets:
      inputs: [{accepts: [vector, raster], optional: true}]
      produces: [polygon, point, line]
      cardinality: [more]
      changes: [both, geometry]
      family: [sampling, geometry, cartography]
    parameters:
      HSPACING: {note: Cell width., role: map_units, required: true, sizes: spacing}
      VSPACING: {note: Cell height., role: map_units, required: true, sizes: spacing}
      HOVERLAY: {note: How far neighbouring columns overlap., role: map_units}
      VOVERLAY: {note: How far neighbouring rows overlap., role: map_units}
      CRS: {note: The grid's CRS; choose a projected one for cells in metres., required: true}
    rules: {measures: arguments, sets_crs: CRS, coordinate_columns: [[left, top], [right, bottom]]}
    example:
      arguments: {TYPE: Rectangle (Polygon), EXTENT: parcels.geojson, HSPACING: "125 m", VSPACING: "125 m", CRS: "EPSG:32633", OUTPUT: grid.gpkg}

  - id: native:createpointslayerfromtable
    title: Make points from coordinate columns
    summary: Turns each row of a CSV, spreadsheet or other table into a point, using its x and y or longitude and latitude columns.
    distinguishes: Needs numeric coordinates in the table; street addresses need geocoding, and adding XY fields goes the other way.
    usage: everyday
    use_when:
      - A biologist has sightings in a spreadsheet with GPS readings.
      - A surveyor imports a list of eastings, northings and levels.
      - An open data portal publishes incidents as CSV.
    verbs: [plot coordinates, CSV to points, XY to point, map a spreadsheet, import lat long, display XY data, make a table spatial, Excel to shapefile]
    known_as:
      arcgis: [XY Table To Point, Make XY Event Layer, Display XY Data]
      postgis: [ST_MakePoint, ST_Point]
      geopandas: [points_from_xy]
      r: [st_as_sf coords, terra vect, SpatialPointsDataFrame, "coordinates<-"]
      gdal: [X_POSSIBLE_NAMES]
      other: [MapInfo Create Points, Add Delimited Text Layer, FME VertexCreator]
    requests:
      - Put this spreadsheet of latitudes and longitudes on the map.
      - Converting a CSV with coordinates to a point shapefile
      - Turn the borehole list with eastings and northings into points.
      - Import XYZ text from a total station as 3D points
      - I have an Excel sheet of shop positions and need a GeoPackage.
      - Creating geometry from lon and lat columns of a data frame
      - Plot the weather stations from their table.
      - UTM coordinates in a text file to GeoJSON points
      - Rebuild the points from the corrected x and y columns.
      - Make the logger's records spatial.
      - Pandas table with latitude and longitude needs to become a GeoDataFrame
      - My XLSX loads only as a table and nothing appears on the map
      - DBF with X, Y and elevation fields to a point feature class
      - Text file of GPS readings to a layer in a chosen EPSG
      - Display a list of decimal degree pairs as markers from a file
      - Tab-delimited survey export with northing, easting and height to a shapefile
    pitfalls:
      - X is longitude or easting, and Y is latitude or northing.
      - Rows with blanks or degrees-minutes-seconds get no geometry; alidade:points_from_dms reads the latter.
    facets:
      inputs: [{accepts: [table]}]
      produces: [point]
      cardinality: [same_as_input]
      changes: [geometry, both]
      family: [conversion, geometry]
    parameters:
      XFIELD: {note: The column of longitudes or eastings.}
      YFIELD: {note: The column of latitudes or northings.}
      ZFIELD: {note: A column of heights.}
      MFIELD: {note: A column of measures.}
      TARGET_CRS: {note: The system that the numbers are already in; nothing is converted.}
    rules:
      measures: nothing
      crs: ignored
      geometry: untouched
      sets_crs: TARGET_CRS
      xy: {table: INPUT, x: XFIELD, y: YFIELD, crs: TARGET_CRS}
      amounts: [ZFIELD, MFIELD]
    example:
      arguments: {INPUT: gauges.csv, XFIELD: x, YFIELD: "y", TARGET_CRS: "EPSG:32633", OUTPUT: gauges.gpkg}

  - id: native:pointstopath
    title: Connect points into lines in order
    summary: Joins points into a line following a sequence or time column, with one line for each group if wanted.
    distinguishes: Goes from points to lines in an order you supply; it does not follow roads or find the best order.
    usage: everyday
    use_when:
      - A biologist turns collar fixes into a track for each animal.
      - A fleet or shipping analyst rebuilds journeys from position reports.
      - A surveyor strings shots into kerb lines or a closed boundary.
    verbs: [points to line, connect the dots, build tracks, trajectory, join in sequence, polyline from points, string together, close a traverse]
    known_as:
      arcgis: [Points To Line, Reconstruct Tracks]
      postgis: [ST_MakeLine with ORDER BY]
      geopandas: [groupby then LineString]
      r: [summarise then st_cast LINESTRING]
      other: [FME LineBuilder, Points2One]
    requests:
      - Join each animal's GPS fixes into a track in time order.
      - Converting points to lines grouped by ID
      - Draw every ship's voyage from its AIS positions.
      - Create a polyline from an ordered list of coordinates
      - Connect the pylons by number to get the power line.
      - GTFS shapes.txt points to route lines
      - Link the corner pegs into a closed outline so I can make a polygon.
      - Line between the start and end point of each trip
      - Trace the hurricane's path from its six-hourly positions.
      - Waypoints to track by timestamp
      - Make one linestring per vehicle per day from logged positions
      - Rebuild a boundary from numbered survey corners in the right sequence
      - Link consecutive stops of each route using the sequence field
      - Sequence of lat/long rows in a spreadsheet to a path
      - Convert a time-stamped point log into movement lines per individual
      - Draw a line through points following their ID order
    pitfalls:
      - With no ORDER_EXPRESSION the file's order is used, and with no GROUP_EXPRESSION everything becomes one line.
      - The points' other columns are not carried over.
    facets:
      inputs: [{accepts: [point, table]}]
      produces: [line]
      cardinality: [fewer, one]
      changes: [both, geometry]
      family: [conversion, geometry]
    parameters:
      CLOSE_PATH: {note: True returns each line to its first point.}
      ORDER_EXPRESSION: {note: The column or expression giving the sequence.}
      NATURAL_SORT: {note: True puts P2 before P10.}
      GROUP_EXPRESSION: {note: The column or expression that says which line a point belongs to.}
      OUTPUT_TEXT_DIR: {withheld: "Its files are named from the data's values, which could point outside the folder."}
      ORDER_FIELD: {withheld: An obsolete form of ORDER_EXPRESSION.}
      GROUP_FIELD: {withheld: An obsolete form of GROUP_EXPRESSION.}
      DATE_FORMAT: {withheld: Obsolete; parse dates within ORDER_EXPRESSION.}
    rules: {measures: nothing, crs: ignored, order: [ORDER_EXPRESSION]}
    example:
      arguments: {INPUT: wells.geojson, ORDER_EXPRESSION: '"seq"', GROUP_EXPRESSION: '"type"', OUTPUT: paths.gpkg}

  - id: native:polygonfromlayerextent
    title: Draw the bounding rectangle of a whole dataset
    summary: Makes one north-aligned rectangle round everything in a vector or raster dataset, with its limits and size as columns.
    distinguishes: One box for the entire dataset; bounding boxes gives one for each feature.
    usage: occasional
    use_when:
      - An image's coverage should appear on an index map.
      - A data order asks for the project's bounding box.
    verbs: [extent to polygon, overall bounding box, envelope of a dataset, raster outline rectangle, total bounds]
    known_as:
      arcgis: [Raster Domain, Minimum Bounding Geometry envelope]
      postgis: [ST_Extent]
      geopandas: [total_bounds]
      r: [st_as_sfc(st_bbox)]
    requests:
      - Make a rectangle that covers all my points.
      - Creating a polygon from the extent of a raster
      - What are the minimum and maximum coordinates of this dataset?
      - Bounding box of an entire shapefile as a shapefile
      - Frame the survey area, rounded out to whole kilometres.
      - Outline rectangle of a GeoTIFF as a vector to clip other data
      - Get the total bounds of all features as one polygon
    pitfalls:
      - For a raster the box includes any nodata margin.
    facets:
      inputs: [{accepts: [vector, raster, mesh, pointcloud]}]
      produces: [polygon, number, description]
      cardinality: [one, fewer]
      changes: [both, geometry]
      family: [geometry]
    parameters:
      ROUND_TO: {note: Push the sides outwards to multiples of this; 0 leaves them., role: map_units}
    rules: {measures: nothing, crs: own, geometry: as_given, ground_columns: {WIDTH: width, HEIGHT: height, AREA: area, PERIM: length}}
    example:
      arguments: {INPUT: wells.geojson, OUTPUT: extent.gpkg}

  - id: native:extenttolayer
    title: Make a rectangle from four coordinates
    summary: Creates a dataset with a single rectangular polygon from typed west, east, south and north limits.
    distinguishes: Starts from numbers; the layer extent starts from a dataset and reports its limits too.
    usage: occasional
    use_when:
      - A paper gives its study area only as a bounding box.
      - A clip needs a polygon and there are only corner coordinates.
    verbs: [bbox to polygon, rectangle from corners, box from coordinates, define an area of interest, make envelope]
    known_as:
      postgis: [ST_MakeEnvelope]
      shapely: [box]
      earthengine: [ee.Geometry.Rectangle]
      other: [Turf bboxPolygon]
    requests:
      - Make a polygon from 14 to 15 east and 45 to 46 north.
      - Creating a rectangle shapefile from xmin, ymin, xmax, ymax
      - Turn this bounding box into GeoJSON.
      - I have two opposite corners and need the area of interest as a file.
      - Draw a box with these limits.
      - Polygon from a typed bbox string of west, south, east and north
    facets:
      inputs: [{accepts: [vector, raster], optional: true}]
      produces: [polygon]
      cardinality: [one, fewer]
      changes: [both, geometry]
      family: [geometry, conversion]
    parameters:
      INPUT: {note: "The limits, as xmin,xmax,ymin,ymax [EPSG:code]."}
    rules: {measures: nothing}
    example:
      arguments: {INPUT: "500100,500400,5000100,5000300 [EPSG:32633]", OUTPUT: box.gpkg}

  - id: native:pointtolayer
    title: Make a single point from a typed coordinate
    summary: Creates a dataset holding one point at the position given.
    distinguishes: One location with no input file; for a list of coordinates, make points from a table.
    usage: occasional
    use_when:
      - An incident's position was phoned in and must be buffered.
      - Another operation wants a dataset where there is only a coordinate.
    verbs: [drop a pin, point from coordinate, mark a location, create one point, place a marker]
    known_as:
      postgis: [ST_Point]
      shapely: [Point]
      earthengine: [ee.Geometry.Point]
    requests:
      - Put a point at this latitude and longitude.
      - Creating a point feature by entering exact coordinates
      - Mark the spill's position so I can buffer it.
      - Save one easting and northing as a shapefile.
      - I need the proposed mast's location as a file.
    facets:
      inputs: []
      produces: [point]
      family: [geometry, conversion]
    parameters:
      INPUT: {note: "The position, as x,y [EPSG:code], with longitude first."}
    rules: {measures: nothing}
    example:
      arguments: {INPUT: "500300,5000300 [EPSG:32633]", OUTPUT: pin.gpkg}

  - id: native:importphotos
    title: Map geotagged photos as points
    summary: Reads the GPS tags of the pictures in a folder and makes a point for each, with its file name, time, altitude and camera direction.
    distinguishes: Shows where pictures were taken; it does not georeference the images themselves.
    usage: occasional
    use_when:
      - An inspector's phone pictures should appear on the site plan.
      - A drone pilot checks the coverage of a flight.
    verbs: [photos to points, read EXIF GPS, picture locations, camera positions, plot geotags]
    known_as:
      arcgis: [GeoTagged Photos To Points]
      other: [exiftool, ImportPhotos, Photo2Shape]
    requests:
      - Show where each of the field photos was taken.
      - Creating a point shapefile from JPEG EXIF coordinates
      - Plot the drone's image positions.
      - Extract GPS location and direction from a folder of pictures
      - Which of these photos have no geotag?
      - Read the GPS tags of phone pictures into a layer with file paths
    pitfalls:
      - Messaging apps often strip the tags.
    facets:
      inputs: [{accepts: [raster], optional: true, many: true}]
      produces: [point, table]
      family: [conversion]
    parameters:
      FOLDER: {note: The folder of JPEG or HEIC pictures.}
      RECURSIVE: {note: True looks in subfolders too.}
      INVALID: {note: A table of the pictures with no usable position.}
    rules: {measures: nothing, main_output: OUTPUT, blank_columns: [altitude, direction, rotation, timestamp]}
    example:
      arguments: {FOLDER: extra/geotagged-photos, OUTPUT: photos.gpkg}

  - id: native:pixelstopoints
    title: Turn raster cells into points
    summary: Makes a point at the centre of every cell that has data, carrying the cell's value.
    distinguishes: Goes from raster to one point per cell; to read values at points you already have, sample the raster.
    usage: everyday
    use_when:
      - An engineer needs a DEM as spot heights.
      - A demographer wants a population grid as weighted points.
      - A modeller needs every cell as a row with its position.
    verbs: [raster to points, pixel centres, cell centroids, grid to points, vectorise as points, every pixel value, DEM to spot heights, one point per cell]
    known_as:
      arcgis: [Raster to Point]
      postgis: [ST_PixelAsCentroids, ST_PixelAsPoints]
      r: [rasterToPoints, terra as.points]
      other: [SAGA Grid Values to Points, Whitebox RasterToVectorPoints]
    requests:
      - Convert the elevation model to points with heights.
      - Raster to point shapefile with pixel values
      - Give me a point for each populated cell of the grid.
      - Getting the centre coordinates and value of every pixel
      - Turn the rainfall grid into points so I can interpolate it more finely.
      - GeoTIFF cells to vector points, skipping nodata
      - Make depth soundings out of the bathymetry grid.
      - Label each cell with its value using points
      - I need the flagged pixels as point locations.
      - Create centroids for all raster cells
      - Need a vector point in the middle of each pixel for a join
      - Convert a DEM to a point layer with an elevation field
    pitfalls:
      - An ordinary image yields millions of points; clip or coarsen it first. One band is read.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [point, table]
      family: [conversion, sampling]
    parameters:
      FIELD_NAME: {note: Name of the column for the cell values., role: new_field}
      INPUT_RASTER: {sizes: row_per_cell}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT_RASTER: dem.tif, FIELD_NAME: height, OUTPUT: cells.gpkg}

  - id: native:pixelstopolygons
    title: Turn each raster cell into a square polygon
    summary: Makes one rectangle for every cell that has data, carrying the cell's value.
    distinguishes: Cells stay separate even when equal; polygonize merges neighbours of the same value into regions.
    usage: occasional
    use_when:
      - Coarse climate cells must be intersected with districts.
      - Field plots should match satellite pixels exactly.
    verbs: [pixels to squares, cell outlines, vector grid from raster, one polygon per pixel, fishnet matching a raster]
    known_as:
      postgis: [ST_PixelAsPolygons]
      r: [rasterToPolygons, as.polygons dissolve=FALSE]
    requests:
      - Make a polygon for every cell of the climate grid.
      - Raster to polygons without merging adjacent pixels of equal value
      - I need a vector grid aligned exactly with the Sentinel pixels.
      - Draw the outline of each pixel
      - Convert the population raster to squares with their counts.
      - Fishnet matching the raster's cells, each square carrying its pixel value
    pitfalls:
      - Large rasters give unmanageably many polygons.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [polygon]
      family: [conversion]
    parameters:
      FIELD_NAME: {note: Name of the column for the cell values., role: new_field}
      INPUT_RASTER: {sizes: row_per_cell}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT_RASTER: mask.tif, OUTPUT: squares.gpkg}

  - id: native:generatepointspixelcentroidsinsidepolygons
    title: Put a point on each raster cell inside polygons
    summary: Makes points at the centres of the cells that fall in each polygon, tagged with that polygon's id.
    distinguishes: Limited to polygons and carries no cell values; sample the raster at the points afterwards.
    usage: specialist
    use_when: [Training polygons must become one sample per pixel.]
    verbs: [cell centres within polygons, per-pixel samples, points aligned to raster]
    requests:
      - Make a point for every pixel within my training areas.
      - Pixel centroids inside a polygon
      - Give me the cell centres in each field for sampling.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [polygon]}]
      produces: [point, table]
      family: [sampling, conversion]
    parameters:
      INPUT_RASTER: {role: grid}
    rules: {measures: nothing, overlap: [INPUT_RASTER, INPUT_VECTOR]}
    example:
      arguments: {INPUT_RASTER: dem.tif, INPUT_VECTOR: site.geojson, OUTPUT: centres.gpkg}

  - id: native:randompointsinpolygons
    title: Scatter random points inside polygons
    summary: Places a chosen number of points by chance within each polygon, optionally a minimum distance apart and carrying the polygon's columns.
    distinguishes: Invents new locations within outlines, so many per polygon; random extract samples existing features, and a grid spaces points evenly.
    usage: everyday
    use_when:
      - A forester sites inventory plots in each stand.
      - An image analyst needs validation points for every mapped class.
      - An ecologist generates pseudo-absences within a range.
    verbs: [random points, random sampling locations, stratified random sample, scatter, sample plots, background points, dot density, accuracy assessment points]
    known_as:
      arcgis: [Create Random Points, Create Spatial Sampling Locations]
      postgis: [ST_GeneratePoints]
      geopandas: [sample_points]
      r: [st_sample, spsample, spatSample]
      earthengine: [FeatureCollection.randomPoints]
    requests:
      - Place ten random plots in each stand, at least 30 m apart.
      - Generating random points within a polygon shapefile
      - Choose soil sampling spots at random in every field.
      - Stratified random points per land cover polygon
      - Create pseudo-absence locations inside the study area.
      - Random points with a minimum distance between them
      - I need ground truth sites in each habitat type.
      - Reproducible random coordinates inside a country boundary
      - Give each anonymous case a made-up position in its district.
      - Simulate household locations within the census blocks.
      - Number of random dots in each polygon taken from an attribute
      - Spread one point per hundred residents inside every census area
      - Generate random locations on land only, never in the water
      - Draw a fixed number of validation locations inside each class polygon
    pitfalls:
      - The count is per feature regardless of size; dissolve by class first for a count per class.
      - A tight minimum distance gives fewer points than asked, reported in POINTS_MISSED.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [point]
      cardinality: [more, same_as_input]
      changes: [both, geometry]
      family: [sampling]
    parameters:
      POINTS_NUMBER: {note: How many in each polygon., dimension: count, sizes: rows_each}
      MIN_DISTANCE: {note: Least spacing among the points of one polygon.}
      MIN_DISTANCE_GLOBAL: {note: Least spacing among all the points.}
      MAX_TRIES_PER_POINT: {note: Attempts before a point is given up., dimension: count}
      SEED: {role: seed}
    rules: {measures: area, each_feature: {unless: [MIN_DISTANCE_GLOBAL]}}
    example:
      arguments: {INPUT: parcels.geojson, POINTS_NUMBER: 5, MIN_DISTANCE: 20 m, SEED: 1, OUTPUT: plots.gpkg}

  - id: native:randompointsinextent
    title: Scatter random points in a rectangle
    summary: Places a total number of points by chance within a bounding box.
    distinguishes: Needs only an extent and ignores outlines; random points in polygons stays within shapes.
    usage: occasional
    use_when:
      - A developer needs dummy locations for testing.
      - An observed pattern is compared with a random one.
    verbs: [random coordinates, dummy points, uniform scatter, random points in bbox, test data]
    known_as:
      arcgis: [Create Random Points]
      r: [runifpoint]
      other: [Turf randomPoint]
    requests:
      - Make 500 random points in this bounding box.
      - Generating random coordinates over a raster's extent
      - I need some fake locations to test the app.
      - Uniformly distributed points between given limits
      - Scatter check points across the image.
    pitfalls:
      - There is no seed, so the result cannot be repeated.
    facets:
      inputs: [{accepts: [vector, raster], optional: true}]
      produces: [point]
      cardinality: [more]
      changes: [both, geometry]
      family: [sampling]
    parameters:
      POINTS_NUMBER: {note: How many in all., dimension: count, sizes: rows}
      MIN_DISTANCE: {note: Least spacing among the points., role: map_units}
      TARGET_CRS: {required: true}
      MAX_ATTEMPTS: {note: Attempts before a point is given up., dimension: count}
    rules: {measures: area, sets_crs: TARGET_CRS, random: true}
    example:
      arguments: {EXTENT: parcels.geojson, POINTS_NUMBER: 25, TARGET_CRS: "EPSG:32633", OUTPUT: scatter.gpkg}

  - id: native:randompointsonlines
    title: Scatter random points along lines
    summary: Places a chosen number of points by chance on each line, optionally a minimum distance apart.
    distinguishes: Positions are random; points along lines spaces them at a fixed interval.
    usage: occasional
    use_when:
      - A river survey needs unbiased sampling stations.
      - Roadkill sites are compared with random spots on the same roads.
    verbs: [random points on a network, random stations, sample along roads, control locations on lines, random chainage]
    known_as:
      arcgis: [Create Random Points on lines]
      r: [st_line_sample random, runiflpp]
    requests:
      - Pick three random survey spots on each stream.
      - Generating random points along a polyline
      - Choose places on the streets at random for a litter audit.
      - Random locations on roads at least 100 m apart
      - Where along each transect should the quadrats go, by chance?
      - Sample sites placed by chance on a road or river network
    pitfalls:
      - Short and long lines get the same count; dissolve first to sample by length.
    facets:
      inputs: [{accepts: [line]}]
      produces: [point]
      cardinality: [more, same_as_input]
      changes: [both, geometry]
      family: [sampling]
    parameters:
      POINTS_NUMBER: {note: How many on each line., dimension: count, sizes: rows_each}
      MIN_DISTANCE: {note: Least straight-line spacing among the points of one line.}
      MIN_DISTANCE_GLOBAL: {note: Least spacing among all the points.}
      MAX_TRIES_PER_POINT: {note: Attempts before a point is given up., dimension: count}
      SEED: {role: seed}
    rules: {measures: planar, each_feature: {unless: [MIN_DISTANCE_GLOBAL]}}
    example:
      arguments: {INPUT: river.geojson, POINTS_NUMBER: 4, SEED: 1, OUTPUT: stations.gpkg}

  - id: native:arrayoffsetlines
    title: Make a series of parallel lines
    summary: Adds several copies of each line, each a fixed step further to one side.
    distinguishes: Many parallels that follow the line's bends; offset line makes just one.
    usage: occasional
    use_when:
      - A grower sets out vine rows or tramlines from a baseline.
      - A survey plans evenly spaced flight or sailing lines.
    verbs: [parallel lines, repeated offset, planting rows, swaths, lanes]
    known_as:
      arcgis: [Copy Parallel]
      postgis: [ST_OffsetCurve with generate_series]
    requests:
      - Draw twenty rows 3 m apart, parallel to this edge.
      - Creating multiple parallel lines at equal spacing
      - Make guidance lines from the AB line.
      - Lay out survey runs every 50 m beside the baseline.
      - Generate lane lines from a kerb line
      - Repeat a line many times at fixed offsets for crop rows
    pitfalls:
      - All copies go to one side, and the original is included.
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [more]
      changes: [geometry, both]
      family: [geometry]
    parameters:
      COUNT: {note: Copies of each line., dimension: count, sizes: rows_each}
      OFFSET: {note: The step; positive is to the left and negative to the right., required: true}
      SEGMENTS: {note: Straight pieces in a quarter turn of a rounded corner., dimension: count}
      MITER_LIMIT: {note: "How far a sharp corner may project, as a multiple of the offset.", dimension: ratio}
    rules: {measures: planar, each_feature: true}
    example:
      arguments: {INPUT: river.geojson, COUNT: 3, OFFSET: 10 m, OUTPUT: parallels.gpkg}

  - id: native:arraytranslatedfeatures
    title: Repeat features at a regular step
    summary: Adds several copies of each feature, each shifted by the same amount from the one before.
    distinguishes: Keeps the original and makes a row of copies; translate moves the feature once.
    usage: specialist
    use_when: [One solar table or parking bay is repeated across a site.]
    verbs: [array copy, duplicate and shift, step and repeat, clone in a row]
    known_as:
      other: [AutoCAD ARRAY]
    requests:
      - Copy this panel ten times, every 6 m eastwards.
      - Duplicating a polygon at regular intervals
      - Stack the footprint upwards once for each floor.
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input]
      cardinality: [more]
      changes: [geometry, both]
      family: [geometry]
    parameters:
      COUNT: {note: Copies of each feature., dimension: count, sizes: rows_each}
      DELTA_X: {note: The step eastwards.}
      DELTA_Y: {note: The step northwards.}
      DELTA_Z: {note: The step upwards in the heights' own unit., dimension: height}
      DELTA_M: {note: The step in measure values., dimension: other}
    rules: {measures: arguments, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: depots.geojson, COUNT: 3, DELTA_X: 20 m, OUTPUT: repeated.gpkg}

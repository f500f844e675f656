version: 1
entries:
  - id: pdal:exportraster
    title: Grid a point cloud's heights or intensity
    summary: Makes a raster from lidar or photogrammetry points, each cell taking its value from the height, intensity or other attribute of the points at it.
    distinguishes: Grids any attribute and leaves cells with no points empty; the triangulated export bridges gaps, which suits bare earth.
    usage: everyday
    use_when:
      - A forester or solar surveyor needs a surface of treetops and roofs from airborne laser data.
      - A drone survey's dense cloud must become an elevation grid for stockpile work.
      - Road markings or wet ground are to be read from an image of return strength.
    verbs: [LAS to raster, lidar to DSM, rasterise point cloud, surface model, intensity image, grid laser points, LAZ to GeoTIFF, bin returns to cells]
    known_as:
      arcgis: [LAS Dataset To Raster]
      pdal: [writers.gdal, pdal_wrench to_raster]
      r: [lidR rasterize_canopy, grid_canopy, pixel_metrics]
      other: [lasgrid, Whitebox LidarIdwInterpolation, CloudCompare Rasterize, FUSION CanopyModel]
    requests:
      - Make a 1 m surface model from the lidar points
      - Converting LAS file to GeoTIFF raster
      - Creating a DSM from first returns in a LAZ
      - Generate an intensity image from the laser scan
      - I need a grid of canopy top elevations for the stand
      - Rasterizing a drone photogrammetry point cloud
      - Roof heights as a raster from building-class returns
      - Point cloud to DEM at a chosen cell size
      - Grid the multibeam cloud into a depth surface
      - Export one lidar attribute as an image
      - Turn a point cloud into a heightmap image including trees and buildings
      - Surface raster from lidar to use in a canopy height model
      - Bin LAS elevations into pixels to view the scan as an image
    pitfalls:
      - Every point counts, vegetation and noise too, unless FILTER_EXPRESSION narrows them.
      - Cells finer than the point spacing leave holes.
      - A cell is a distance-weighted mean of nearby points, not the highest one, and heights are not measured from the ground.
    facets:
      inputs: [{accepts: [pointcloud]}, {accepts: [polygon, raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell, neighbourhood]
      family: [pointcloud, conversion, terrain]
    parameters:
      ATTRIBUTE: {note: "What to grid, such as Z or Intensity."}
      RESOLUTION: {note: "Side of a cell, as a length with a unit or in the cloud's units.", role: map_units, sizes: cell}
      TILE_SIZE: {note: "Side of the blocks that an index may be worked on in; seldom needed.", role: map_units}
      FILTER_EXPRESSION: {note: "Which points to use, such as ReturnNumber = 1."}
      FILTER_EXTENT: {note: "Use only points in this rectangle."}
      ORIGIN_X: {note: "An easting that cell edges line up with.", role: coordinate}
      ORIGIN_Y: {note: "A northing that cell edges line up with.", role: coordinate}
    rules: {measures: arguments, crs: own, pipeline: {writes: mean, cell: RESOLUTION, attribute: ATTRIBUTE, origin: [ORIGIN_X, ORIGIN_Y]}}
    twins_differ: [{forms: [degrees, mercator, across_180], reason: "A metre of UTM is 0.04% off the ground's, so points at a cell's edge change cell."}]
    example:
      arguments: {INPUT: cloud.las, ATTRIBUTE: Z, RESOLUTION: 20, OUTPUT: surface.tif}

  - id: pdal:exportrastertin
    title: Make a gap-free terrain model from a point cloud
    summary: Joins the points of a cloud into triangles and samples their heights on a grid; filtered to ground returns, it gives a bare-earth elevation raster.
    distinguishes: Interpolates heights across the gaps under trees and buildings; the plain raster export leaves holes but can grid other attributes.
    usage: everyday
    use_when:
      - A flood or drainage study needs the bare ground from classified lidar.
      - An archaeologist wants to see earthworks beneath woodland.
      - A surveyor needs a continuous surface as the first step to contours or cut and fill.
    verbs: [lidar to DTM, bare earth model, DEM from ground points, triangulate point cloud, TIN to grid, LAS to DEM, terrain without trees, interpolate ground returns]
    known_as:
      arcgis: [LAS Dataset To Raster with triangulation]
      pdal: [filters.delaunay with filters.faceraster, pdal_wrench to_raster_tin]
      r: [lidR rasterize_terrain, grid_terrain, dsmtin]
      other: [las2dem, blast2dem, Whitebox LidarTINGridding, FUSION GridSurfaceCreate]
    requests:
      - Build a bare-earth terrain model from the ground returns
      - Creating a DEM from LAS or LAZ files
      - DTM from lidar using only class 2
      - My lidar raster is full of NoData holes where the buildings were
      - We need ground levels under the forest as a grid
      - TIN interpolation of a point cloud to GeoTIFF
      - Turn the laser survey into an elevation surface that I can contour
      - Generate a continuous digital elevation model from sparse lidar points
      - Terrain for the hydraulic model from the classified drone cloud
      - las2dem alternative
      - Ground-classified LAZ tiles to a half-metre elevation GeoTIFF without voids
      - Get a topographic surface from lidar, ignoring vegetation and structures
      - Make a lidar ground DEM that continues smoothly beneath bridges and houses
    pitfalls:
      - It does not find the ground; without a filter such as Classification = 2 on a classified cloud, trees and roofs are in the surface.
      - Lakes and other wide gaps are spanned by long flat triangles.
    facets:
      inputs: [{accepts: [pointcloud]}, {accepts: [polygon, raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell, neighbourhood]
      family: [pointcloud, terrain, interpolation, conversion]
    parameters:
      RESOLUTION: {note: "Side of a cell, as a length with a unit or in the cloud's units.", role: map_units, sizes: cell}
      TILE_SIZE: {note: "Side of the blocks that an index may be worked on in; seldom needed.", role: map_units}
      FILTER_EXPRESSION: {note: "Which points to use; Classification = 2 is the ground."}
      FILTER_EXTENT: {note: "Use only points in this rectangle."}
      ORIGIN_X: {note: "An easting that cell edges line up with.", role: coordinate}
      ORIGIN_Y: {note: "A northing that cell edges line up with.", role: coordinate}
    rules: {measures: arguments, crs: own, pipeline: {writes: triangles, cell: RESOLUTION, origin: [ORIGIN_X, ORIGIN_Y]}}
    example:
      arguments: {INPUT: cloud.las, RESOLUTION: 10, FILTER_EXPRESSION: "Classification = 2", OUTPUT: ground.tif}

  - id: pdal:exportvector
    title: Convert a point cloud to ordinary 3D points
    summary: Writes each point of a cloud as a feature with Z in a GeoPackage, with the attributes that you choose as columns.
    distinguishes: Leaves the lidar formats for a point layer that vector operations can use; converting format keeps it a point cloud.
    usage: occasional
    use_when:
      - A small set of laser returns is to be joined to parcels or handed to a CAD user as spot heights.
      - Heights and intensities are wanted as rows for a statistical study.
    verbs: [LAS to shapefile, point cloud to vector, lidar to point features, export returns as rows, LAZ to GeoPackage]
    known_as:
      arcgis: [LAS To Multipoint]
      pdal: [writers.ogr, pdal_wrench to_vector]
      r: [lidR st_as_sf]
      other: [las2shp, las2txt]
    requests:
      - Turn the lidar ground returns into a point layer with heights
      - Converting LAS to shapefile or GeoPackage
      - Get X, Y, Z and intensity out of a LAZ as a table
      - I want to use point cloud data in a spatial join
      - Spot levels from the scan for the site drawing
      - Dump lidar returns with their attributes into a vector point file
    pitfalls:
      - Millions of features are slow and large; filter or thin the cloud first.
    facets:
      inputs: [{accepts: [pointcloud]}, {accepts: [polygon, raster], optional: true}]
      produces: [point, table]
      family: [pointcloud, conversion]
    parameters:
      ATTRIBUTE: {note: "Point attributes to carry as columns, such as Intensity and Classification."}
      FILTER_EXPRESSION: {note: "Which points to export, such as Classification = 2."}
      FILTER_EXTENT: {note: "Export only points in this rectangle."}
    rules: {measures: nothing, crs: own, pipeline: {writes: rows, attribute: ATTRIBUTE}}
    example:
      arguments: {INPUT: cloud.las, ATTRIBUTE: [Intensity, Classification], OUTPUT: returns.gpkg}

  - id: pdal:convertformat
    title: Convert a point cloud between LAS and LAZ
    summary: Rewrites a point cloud in the format that the output's extension names, with all its points.
    distinguishes: Compresses or unpacks one cloud; creating COPC adds a spatial index for streaming.
    usage: occasional
    use_when:
      - Public lidar comes as LAZ and the design software opens only LAS.
      - A scan archive has to take less disk space.
    verbs: [LAZ to LAS, LAS to LAZ, decompress lidar, compress point cloud, unzip LAZ]
    known_as:
      arcgis: [Convert LAS]
      pdal: [pdal translate]
      r: [lidR writeLAS]
      python: [laspy write]
      other: [laszip, las2las]
    requests:
      - Unpack this LAZ file to LAS
      - Compressing LAS to LAZ without losing points
      - My CAD package cannot open .laz
      - Shrink the lidar delivery before sending it
      - Save a COPC file as plain LAS
      - Decompress a batch of zipped lidar tiles, as laszip would
    facets:
      inputs: [{accepts: [pointcloud]}]
      produces: [pointcloud]
      family: [pointcloud, conversion]
    rules: {measures: nothing, crs: ignored, pipeline: {writes: points}}
    example:
      arguments: {INPUT: cloud.las, OUTPUT: packed.laz}

  - id: pdal:assignprojection
    title: Set a point cloud's missing or wrong CRS
    summary: Writes a copy of a point cloud whose header names the coordinate system that you give. No point moves.
    distinguishes: Corrects the label only; reprojecting the cloud converts its coordinates.
    usage: specialist
    use_when:
      - Scanner software or an old survey left the LAS header without a spatial reference.
    verbs: [define lidar projection, set EPSG in LAS header, label point cloud CRS]
    known_as:
      arcgis: [Define Projection on LAS]
      pdal: [writers.las a_srs, override_srs]
      other: [las2las -epsg]
    requests:
      - This LAS file has no coordinate system; mark it as UTM
      - Adding a spatial reference to a LAZ header
      - Point cloud is tagged with the wrong EPSG code
    facets:
      inputs: [{accepts: [pointcloud]}]
      produces: [pointcloud]
      family: [crs, pointcloud]
    parameters:
      CRS: {note: "The system that the existing coordinates are in.", required: true}
    rules: {measures: nothing, crs: ignored, sets_crs: CRS, pipeline: {writes: points}}
    twins_differ: [{reason: It relabels the coordinates that are stored.}]
    example:
      arguments: {INPUT: cloud.las, CRS: "EPSG:25833", OUTPUT: labelled.las}

  - id: pdal:reproject
    title: Reproject a point cloud
    summary: Converts the coordinates of every point in a cloud to another coordinate system.
    distinguishes: Moves the points into the new CRS; assigning a projection only changes the header.
    usage: occasional
    use_when:
      - Lidar in State Plane feet has to sit with project data in UTM metres.
      - Two surveys on different grids are to be compared.
    verbs: [reproject lidar, transform LAS coordinates, change point cloud projection, convert datum, change UTM zone]
    known_as:
      arcgis: [Extract LAS with an output coordinate system]
      pdal: [filters.reprojection]
      r: [lidR st_transform]
      other: [las2las -target_epsg]
    requests:
      - Put this laser scan into the national grid
      - Reprojecting LAS from State Plane to UTM
      - Transform a LAZ file to another EPSG code
      - The drone cloud is in longitude and latitude and I need metres
      - Bring last year's lidar into the same coordinate system as this year's
      - Change the horizontal coordinate system of lidar from feet to metres
    pitfalls:
      - Heights change only if both systems name a vertical datum, so feet may stay feet.
    facets:
      inputs: [{accepts: [pointcloud]}]
      produces: [pointcloud]
      family: [crs, pointcloud]
    parameters:
      CRS: {note: "The system to convert to.", required: true}
    rules: {measures: nothing, crs: own, sets_crs: CRS, pipeline: {writes: points}}
    twins_differ: [{forms: [across_180], reason: The example's target zone is half the world away.}]
    example:
      arguments: {INPUT: cloud.las, CRS: "EPSG:32632", OUTPUT: zone32.las}

  - id: pdal:clip
    title: Cut a point cloud to polygons
    summary: Keeps the points of a cloud that fall inside any of the given polygons.
    distinguishes: Picks lidar points by an outline; filtering picks them by attribute or by a rectangle.
    usage: occasional
    use_when:
      - Only the returns over sample plots, a quarry or a power line corridor are needed.
      - A client should get the scan of their own property alone.
    verbs: [clip lidar, crop LAS by shapefile, extract points inside boundary, subset cloud to area, cut out plots]
    known_as:
      arcgis: [Extract LAS]
      pdal: [filters.crop, pdal_wrench clip]
      r: [lidR clip_roi]
      other: [lasclip, FUSION PolyClipData, Whitebox ClipLidarToPolygon]
    requests:
      - Cut the lidar down to the site boundary
      - Clipping a LAS file with a polygon shapefile
      - Extract the laser points within the building footprints
      - Crop a LAZ to my area of interest
      - Keep only the returns in the corridor buffer
      - Subset a lidar tile to circular forest inventory plots
    pitfalls:
      - The points of all polygons go into one file.
    facets:
      inputs: [{accepts: [pointcloud]}, {accepts: [polygon]}]
      produces: [pointcloud]
      family: [pointcloud, overlay, selection]
    parameters:
      OVERLAY: {note: "The polygons whose inside is kept."}
      FILTER_EXPRESSION: {note: "A further test on the points, such as Classification = 2."}
      FILTER_EXTENT: {note: "A rectangle that points must also be in."}
    rules: {measures: nothing, overlap: [INPUT, OVERLAY], pipeline: {writes: points, inside: OVERLAY}}
    example:
      arguments: {INPUT: cloud.las, OVERLAY: site.geojson, OUTPUT: site_cloud.las}

  - id: pdal:filter
    title: Keep a point cloud's points by class, height or return
    summary: Copies the points that meet a condition on their attributes, and lie in an optional rectangle, to a new cloud.
    distinguishes: Selects on values that the points already carry and classifies nothing; clip selects by polygon, and thinning by spacing.
    usage: occasional
    use_when:
      - Ground, building or vegetation returns are wanted apart from the rest.
      - Birds, low noise or overlap points must go before a surface is made.
    verbs: [extract ground points, filter by classification, first returns only, drop noise class, height range, subset lidar by attribute, crop cloud to a box]
    known_as:
      arcgis: [Make LAS Dataset Layer, Extract LAS]
      pdal: [filters.range, filters.expression]
      r: [lidR filter_poi, filter_ground, filter_first]
      other: [las2las -keep_class, las2las -drop_z_above]
    requests:
      - Keep only the ground-classified points of this lidar tile
      - Filtering LAS by classification code
      - Remove points above a certain elevation from a point cloud
      - Extract first or last returns from a LAZ
      - Strip the vegetation classes out of the scan
      - Cut a point cloud to a bounding box
      - Drop the noise class and outlying heights from a LAS file
    pitfalls:
      - An unclassified cloud has no class 2, so asking for ground gives nothing.
    facets:
      inputs: [{accepts: [pointcloud]}, {accepts: [polygon, raster], optional: true}]
      produces: [pointcloud]
      family: [pointcloud, selection]
    parameters:
      FILTER_EXPRESSION: {note: "A test on point attributes, such as Classification = 2 AND Z < 150. Class 2 is ground, 3 to 5 vegetation, 6 buildings, 7 noise.", required: true}
      FILTER_EXTENT: {note: "A rectangle that points must also be in."}
    rules: {measures: nothing, crs: own, pipeline: {writes: points}}
    example:
      arguments: {INPUT: cloud.las, FILTER_EXPRESSION: "Classification = 2", OUTPUT: ground.las}

  - id: pdal:merge
    title: Combine point clouds into one file
    summary: Puts the points of several LAS or LAZ files together in a single cloud.
    distinguishes: Copies all points into one real file; a virtual point cloud only lists the files.
    usage: occasional
    use_when:
      - A site lies across the corner of four lidar tiles.
      - Flight strips or registered scans are to be delivered as one.
    verbs: [merge LAS files, join lidar tiles, combine scans, append point clouds, concatenate LAZ]
    known_as:
      pdal: [pdal merge, filters.merge]
      r: [lidR readLAS on several files]
      other: [lasmerge, Whitebox LidarJoin, CloudCompare Merge]
    requests:
      - Join these lidar tiles into one cloud
      - Merging multiple LAZ files into a single LAS
      - Put both drone flights' points together
      - Combine only the ground returns of several tiles
      - One point cloud from a folder of scans
      - Append several adjacent LAS tiles to get one continuous cloud
    pitfalls:
      - Overlaps keep both sets of points, and scans are not aligned to each other.
    facets:
      inputs: [{accepts: [pointcloud], many: true}]
      produces: [pointcloud]
      family: [pointcloud, conversion]
    parameters:
      FILTER_EXPRESSION: {note: "Which points to take, such as Classification = 2."}
      FILTER_EXTENT: {note: "Take only points in this rectangle."}
      LAYERS: {kinds: [pointcloud]}
    rules: {measures: nothing, pipeline: {writes: points}}
    example:
      arguments: {LAYERS: [cloud.las, cloud2.las], OUTPUT: both.las}

  - id: pdal:thinbyradius
    title: Thin a point cloud to a minimum spacing
    summary: Drops points until none is closer to another than a set distance, which evens out the density.
    distinguishes: Thins crowded parts and spares sparse ones; keeping every nth point is quicker but keeps the unevenness.
    usage: occasional
    use_when:
      - A terrestrial scan is extremely dense near the tripod and too heavy for CAD.
      - Surveys of different densities must be made alike before forest metrics are compared.
    verbs: [thin lidar, subsample by distance, Poisson sampling, reduce point density, uniform spacing, downsample cloud]
    known_as:
      arcgis: [Thin LAS]
      pdal: [filters.sample]
      r: [lidR decimate_points homogenize]
      other: [lasthin, CloudCompare spatial subsample]
    requests:
      - Thin the scan so that points are at least half a metre apart
      - Reducing LAS point density evenly
      - The drone cloud is too dense for Civil 3D
      - Even out the extra points where flight lines overlap
      - Spatial subsampling of a point cloud
      - Downsample a huge point cloud so it is light enough to handle
    pitfalls:
      - The distance is in three dimensions, so points above one another both stay.
    facets:
      inputs: [{accepts: [pointcloud]}]
      produces: [pointcloud]
      family: [pointcloud, sampling]
    parameters:
      SAMPLING_RADIUS: {note: "Least distance between the points kept, as a length with a unit or in the cloud's units.", role: length}
      FILTER_EXPRESSION: {note: "Which points to consider, such as Classification = 2."}
      FILTER_EXTENT: {note: "Consider only points in this rectangle."}
    rules: {measures: arguments, crs: own, pipeline: {writes: points, spacing: SAMPLING_RADIUS}}
    twins_differ: [{forms: [feet], reason: "The twin keeps heights in metres without saying so, and they are taken for feet."}]
    example:
      arguments: {INPUT: cloud.las, SAMPLING_RADIUS: 25, OUTPUT: spaced.las}

  - id: pdal:thinbydecimate
    title: Keep every nth point of a point cloud
    summary: Shrinks a cloud by a fixed factor, taking points at regular steps through the file.
    distinguishes: Cuts the count by a known ratio without regard to position; thinning by radius gives even spacing.
    usage: specialist
    use_when:
      - A light preview or a test sample of a huge survey is needed quickly.
    verbs: [decimate, every nth point, keep a tenth of the points, quick subsample]
    known_as:
      pdal: [filters.decimation]
      other: [las2las -keep_every_nth]
    requests:
      - Keep one point in ten from this lidar file
      - Decimating a LAS file for a faster preview
      - Reduce the cloud to a set percentage of its points
    pitfalls:
      - Points are stored in scan order, so the result can be striped.
    facets:
      inputs: [{accepts: [pointcloud]}]
      produces: [pointcloud]
      family: [pointcloud, sampling]
    parameters:
      POINTS_NUMBER: {note: "The step; 10 keeps a tenth, and 1 keeps all.", required: true, dimension: count}
      FILTER_EXPRESSION: {note: "Which points to consider, such as Classification = 2."}
      FILTER_EXTENT: {note: "Consider only points in this rectangle."}
    rules: {measures: nothing, crs: ignored, pipeline: {writes: points, every: POINTS_NUMBER}}
    example:
      arguments: {INPUT: cloud.las, POINTS_NUMBER: 10, OUTPUT: tenth.las}

  - id: pdal:tile
    title: Split point clouds into square tiles
    summary: Sorts the points of one or more clouds into a folder of files, one for each square of a regular grid.
    distinguishes: Divides lidar into many files by position; clip gives a single file for an outline.
    usage: occasional
    use_when:
      - Flight strips must be delivered as kilometre squares.
      - One enormous scan does not fit in memory.
    verbs: [tile lidar, split LAS, retile point cloud, chunk into blocks, divide by grid]
    known_as:
      arcgis: [Tile LAS]
      pdal: [pdal tile, filters.splitter]
      r: [lidR catalog_retile]
      other: [lastile]
    requests:
      - Cut this point cloud into 500 m tiles
      - Splitting a large LAS file into smaller ones
      - Reorganise the flight lines into square blocks
      - Retiling LAZ files to a different tile size
      - Break the scan up so it can be processed in pieces
      - Chunk a massive LAZ into a regular grid of smaller files
    pitfalls:
      - Tiles have no overlap, so surfaces made from them one at a time can show seams.
    facets:
      inputs: [{accepts: [pointcloud], many: true}]
      produces: [pointcloud]
      family: [pointcloud, conversion]
    parameters:
      LENGTH: {note: "Side of a tile, as a length with a unit or in the cloud's units.", role: map_units}
      CRS: {note: "A CRS to label the tiles with; points are not moved."}
      LAYERS: {kinds: [pointcloud]}
    rules: {measures: arguments, crs: ignored, sets_crs: CRS, pipeline: {writes: tiles, cell: LENGTH}}
    twins_differ: [{forms: [degrees, mercator, across_180], reason: "A metre of UTM is 0.04% off the ground's, so points at a tile's edge change tile."}]
    example:
      arguments: {LAYERS: [cloud.las], LENGTH: 300, OUTPUT: cloud_tiles}

  - id: pdal:createcopc
    title: Index point clouds as COPC
    summary: Writes a Cloud Optimized Point Cloud for each input, a LAZ arranged so that viewers can read just the part and detail they need.
    distinguishes: Adds a level-of-detail index to each file; converting format only compresses.
    usage: specialist
    use_when:
      - Lidar is to be streamed from object storage or opened quickly in a 3D viewer.
    verbs: [create COPC, cloud-optimise lidar, octree index, prepare for streaming]
    known_as:
      pdal: [writers.copc, untwine]
      other: [lascopcindex]
    requests:
      - Convert these LAS files to COPC
      - Make a point cloud streamable for a web viewer
      - Build a spatial index so that the lidar loads faster
    facets:
      inputs: [{accepts: [pointcloud], many: true}]
      produces: [pointcloud]
      family: [pointcloud, conversion]
    parameters:
      OUTPUT: {note: "Folder for the .copc.laz files.", required: true}
      LAYERS: {kinds: [pointcloud]}
    rules: {measures: nothing, crs: ignored, main_output: OUTPUT}
    example:
      arguments: {LAYERS: [cloud.las], OUTPUT: copc}

  - id: pdal:virtualpointcloud
    title: List many point clouds as one virtual dataset
    summary: Writes a small VPC file that refers to a set of lidar tiles so that they can be viewed and processed together.
    distinguishes: Refers to the tiles and copies no points; merge writes one large cloud.
    usage: specialist
    use_when:
      - A county's worth of lidar tiles has to be handled as a whole.
    verbs: [build VPC, lidar catalogue, virtual mosaic of LAS tiles]
    known_as:
      arcgis: [Create LAS Dataset]
      pdal: [pdal_wrench build_vpc, pdal tindex]
      r: [lidR readLAScatalog]
    requests:
      - Treat all these LAZ tiles as one dataset without merging
      - Something like a VRT for point clouds
      - Build a catalogue of our lidar files
    pitfalls:
      - Moving or deleting a tile breaks the VPC.
    facets:
      inputs: [{accepts: [pointcloud], many: true}]
      produces: [pointcloud]
      family: [pointcloud, conversion]
    parameters:
      BOUNDARY: {note: "Record each file's true outline, not just its box; reads every point."}
      STATISTICS: {note: "Record the range of each attribute; reads every point."}
      OVERVIEW: {note: "Also write a sparse cloud to show when zoomed out."}
      OUTPUT: {note: "A name ending in .vpc."}
      LAYERS: {kinds: [pointcloud]}
    rules: {measures: nothing, crs: own}
    twins_differ: [{reason: The index records each file's own CRS and bounds.}]
    example:
      arguments: {LAYERS: [cloud.las, cloud2.las], OUTPUT: survey.vpc}

  - id: pdal:info
    title: Report a point cloud's header
    summary: Writes a short report of a cloud's number of points, bounds, coordinate system, LAS version and attributes.
    distinguishes: Tells what the file says about itself as a whole; density maps how the points are spread.
    usage: occasional
    use_when:
      - A lidar delivery is being checked before any processing.
      - Nobody knows what projection or units an old scan is in.
    verbs: [inspect LAS, read lidar header, point count, point cloud metadata, check LAS version]
    known_as:
      arcgis: [Point File Information, LAS Dataset Statistics]
      pdal: [pdal info]
      r: [lidR readLASheader]
      python: [laspy header]
      other: [lasinfo]
    requests:
      - How many points are in this LAS file, and what area does it span?
      - Finding the coordinate system of a LAZ file
      - Does this cloud carry colour or intensity?
      - Reading LAS version and point format
      - Lowest and highest Z of a lidar tile
      - Read the metadata, bounds and point count of a lidar file
    facets:
      inputs: [{accepts: [pointcloud]}]
      produces: [description, number, table]
      family: [pointcloud, quality, statistics]
    rules:
      measures: nothing
      crs: ignored
      report:
        - {patterns: ['^count +(?<points>\d+)'], with_text: true}
    twins_differ: [{reason: It reports how the cloud is stored.}]
    example:
      arguments: {INPUT: cloud.las, OUTPUT: cloud_report.html}

  - id: pdal:boundary
    title: Outline the ground that a point cloud covers
    summary: Draws a polygon round the area where a cloud has points, with holes where it has none.
    distinguishes: Follows the real coverage of lidar points, not their bounding box; density shows how thick the coverage is.
    usage: occasional
    use_when:
      - A survey's coverage is to be compared with the contracted area.
      - An index of holdings needs the footprint of each scan.
    verbs: [lidar footprint, coverage polygon, point cloud outline, data extent, find voids]
    known_as:
      pdal: [filters.hexbin, pdal info --boundary]
      r: [lidR st_concave_hull]
      other: [lasboundary, Whitebox LidarTileFootprint]
    requests:
      - Show me the area that this laser survey really covers
      - Creating a boundary shapefile from a LAS file
      - Footprint polygon of a drone point cloud
      - Where are the gaps in the lidar coverage?
      - Outline the patches of building-class returns
      - Polygon of the true extent of lidar data rather than its box
    pitfalls:
      - The edge is built from hexagons and is only as exact as RESOLUTION.
    facets:
      inputs: [{accepts: [pointcloud]}]
      produces: [polygon]
      family: [pointcloud, geometry, quality]
    parameters:
      RESOLUTION: {note: "Size of the hexagons, as a length with a unit or in the cloud's units; estimated if left out. Give it with THRESHOLD.", role: length}
      THRESHOLD: {note: "Points that a hexagon needs to count as covered.", dimension: count}
      FILTER_EXPRESSION: {note: "Which points to outline, such as Classification = 6."}
      FILTER_EXTENT: {note: "Use only points in this rectangle."}
    rules: {measures: arguments, crs: own, pipeline: {writes: outline, cell: RESOLUTION, threshold: THRESHOLD}}
    example:
      arguments: {INPUT: cloud.las, RESOLUTION: 30, THRESHOLD: 2, OUTPUT: coverage.gpkg}

  - id: pdal:density
    title: Count a point cloud's points in each cell
    summary: Makes a raster of how many lidar points fall in each square cell.
    distinguishes: Counts returns and ignores their heights; for ordinary point layers use a heatmap or count points in polygons.
    usage: occasional
    use_when:
      - A survey must be shown to meet its specified points per square metre.
      - Counts of vegetation and of all returns are needed to work out canopy cover.
    verbs: [lidar point density, returns per cell, points per square metre, pulse density, coverage check]
    known_as:
      arcgis: [LAS Point Statistics As Raster]
      pdal: [pdal density, writers.gdal count]
      r: [lidR rasterize_density, grid_density]
      other: [lasgrid -counter, Whitebox LidarPointDensity]
    requests:
      - Map the number of lidar points per square metre
      - Point density raster from a LAS file
      - Where are ground returns too sparse for a good terrain model?
      - Counting vegetation returns in each pixel
      - Check that the flight met the density in the contract
      - Grid showing pulses per cell to assess lidar coverage quality
    pitfalls:
      - Values are counts for a whole cell; divide by its area for a density.
    facets:
      inputs: [{accepts: [pointcloud]}, {accepts: [polygon, raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell, neighbourhood]
      family: [pointcloud, statistics, quality]
    parameters:
      RESOLUTION: {note: "Side of a cell, as a length with a unit or in the cloud's units.", role: map_units, sizes: cell}
      TILE_SIZE: {note: "Side of the blocks that an index may be worked on in; seldom needed.", role: map_units}
      FILTER_EXPRESSION: {note: "Which points to count, such as ReturnNumber = 1 for pulses."}
      FILTER_EXTENT: {note: "Count only points in this rectangle."}
      ORIGIN_X: {note: "An easting that cell edges line up with.", role: coordinate}
      ORIGIN_Y: {note: "A northing that cell edges line up with.", role: coordinate}
    rules: {measures: arguments, crs: own, pipeline: {writes: count, cell: RESOLUTION, origin: [ORIGIN_X, ORIGIN_Y]}}
    twins_differ: [{forms: [degrees, mercator, across_180], reason: "A metre of UTM is 0.04% off the ground's, so points at a cell's edge change cell."}]
    example:
      arguments: {INPUT: cloud.las, RESOLUTION: 50, OUTPUT: counts.tif}

version: 1
entries:
  - id: gdal:warpreproject
    title: Reproject or resample a raster
    summary: Redraws a raster on a new grid, in another coordinate system, at another cell size or over another extent, working out each new cell by the resampling method you pick.
    distinguishes: Really moves or resizes the pixels; to correct only a wrong CRS label assign a projection, and to copy another raster's exact grid align the rasters.
    usage: everyday
    use_when:
      - A global elevation tile arrives in longitude and latitude and the engineering work is in UTM or a national grid.
      - A 5 cm drone orthophoto is far finer than the crop map needs, and should be coarsened to a metre.
      - Climate grids must be averaged up, or land cover brought to a coarser pixel by majority, before a habitat model.
      - A satellite product in a sinusoidal or polar projection has to go on a Web Mercator map.
    verbs: [reproject raster, warp, resample, change pixel size, change resolution, downsample, upsample, coarsen, aggregate cells, regrid, transform image to another projection, make pixels square]
    known_as:
      arcgis: [Project Raster, Resample, Aggregate, ProjectRaster_management]
      gdal: [gdalwarp, gdalwarp -t_srs, gdalwarp -tr, gdal.Warp, gdal raster reproject]
      postgis: [ST_Transform on a raster, ST_Resample, ST_Rescale]
      r: ["terra::project", projectRaster, "terra::resample", "terra::aggregate", disagg, st_warp, stars st_transform]
      python: [rasterio.warp.reproject, calculate_default_transform, rio.reproject, xarray coarsen, WarpedVRT, rio warp, rasterio read out_shape, pyresample]
      earthengine: [reproject, reduceResolution, resample]
      other: [Warp (reproject), SAGA Resampling, FME RasterResampler, FME RasterReprojector, MODIS Reprojection Tool]
    requests:
      - Put this elevation model into UTM so that its cells are in metres
      - "Reprojecting GeoTIFF from WGS84 to EPSG:3857"
      - Resample a 10 m raster to 30 m resolution
      - Changing cell size of a DEM with bilinear interpolation
      - Converting MODIS sinusoidal image to lat/long
      - The orthomosaic is too detailed to handle; make a copy with half-metre pixels
      - Downsampling categorical raster using the most common value
      - Average the fine rainfall grid up to 1 km cells
      - Increase raster resolution so it looks smooth instead of blocky
      - We need the aerial photo in the same coordinate system as the site survey
      - Raster has rotated or non-square pixels, how to get a regular north-up grid
      - Apply the ground control points stored in a scanned image to rectify it
      - Shrink a GeoTIFF to a fixed number of rows and columns
      - Which resampling keeps class codes intact when changing a land cover raster's projection?
      - Global climate grid runs from 0 to 360 longitude, need -180 to 180
      - Polar stereographic sea ice grid to regular latitude and longitude
      - Pixel size is in degrees and I need it in metres
      - Bring the 20 m Sentinel-2 bands to 10 m resolution
      - Transform a geostationary satellite image to Web Mercator for overlay
      - Orthorectify a satellite scene with its RPC file and a DEM
      - Raster and shapefile use different projections; convert the raster to match
      - Change a 1 arc-second DEM to exactly 30 metre cells
      - Reduce an image's resolution by a factor of four
    pitfalls:
      - Nearest neighbour, the default, suits classes but leaves stripes in slopes worked out later; use bilinear or cubic for heights.
      - Totals are not kept, so averaging a grid of people per cell changes the overall population.
      - A finer cell size adds pixels, not detail.
    facets:
      inputs: [{accepts: [raster], many: true}, {accepts: [vector], optional: true}]
      produces: [raster, map]
      grid: [new]
      reach: [cell, neighbourhood]
      family: [crs, conversion, imagery]
    parameters:
      SOURCE_CRS: {note: "Only for a file whose own CRS is absent or wrong."}
      TARGET_CRS: {note: "CRS of the result; leave out to resample within the present one."}
      RESAMPLING: {note: "Nearest or Mode for classes, Bilinear or Cubic for continuous surfaces, Average when coarsening.", role: resampling}
      NODATA: {note: "Marks result cells that the source does not cover.", role: nodata}
      TARGET_RESOLUTION: {note: "Side of one new cell, in the units of the result's CRS.", role: map_units}
      TARGET_EXTENT: {note: "Rectangle that the result should cover; all of the source if left out."}
      TARGET_EXTENT_CRS: {note: "The CRS in which that rectangle is written."}
      MULTITHREADING: {note: "Overlap reading with computing; the values are the same."}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: own, sets_crs: TARGET_CRS, keeps_values: true, all_bands: true}
    example:
      arguments: {INPUT: dem.tif, TARGET_CRS: "EPSG:4326", RESAMPLING: "Bilinear (2x2 Kernel)", OUTPUT: dem_lonlat.tif}

  - id: gdal:translate
    title: Convert a raster's format, cell type or compression
    summary: Copies a raster to a new file in the format that the extension names, optionally compressed, with another bit depth, a declared nodata value or a CRS label. The grid stays as it is.
    distinguishes: Changes how a raster is stored, not where its pixels lie; for a new projection or cell size warp it, and to stretch values to a range rescale it.
    usage: everyday
    use_when:
      - A flood or wind model reads only ESRI ASCII grids and the terrain is a GeoTIFF.
      - An archive of aerial imagery fills the disk and needs lossless or JPEG compression.
      - Weather or ocean data comes as NetCDF, GRIB or HDF and colleagues want plain TIFFs.
      - A background of zeros or -9999 is being counted as data and should be flagged as missing.
    verbs: [convert raster format, export as GeoTIFF, save raster as, compress, reduce file size, change bit depth, float to integer, set nodata value, make background transparent, copy raster, extract subdatasets]
    known_as:
      arcgis: [Copy Raster, Raster To Other Format, Raster to ASCII, ASCII to Raster, Int, Float, Make NetCDF Raster Layer]
      gdal: [gdal_translate, gdal.Translate, gdal_translate -a_nodata, gdal_translate -ot, "COMPRESS=LZW", gdal raster convert, CreateCopy, SetNoDataValue]
      postgis: [ST_AsTIFF, ST_AsGDALRaster, ST_SetBandNoDataValue]
      r: [writeRaster, NAflag, write_stars]
      python: [rio convert, rasterio.shutil.copy, rio.to_raster, write_nodata, rio cogeo]
      other: [Translate (convert format), Export raster Save As]
    requests:
      - Save the terrain GeoTIFF as an ASCII grid for the hydraulic model
      - Converting NetCDF to GeoTIFF
      - Reducing the size of a huge TIFF with LZW or DEFLATE compression
      - Changing raster data type from Float32 to Int16
      - Set 0 as NoData so the black background disappears
      - Converting JP2, IMG, HGT or BIL files to tif
      - The client wants the orthophoto as a PNG or JPEG
      - My elevation grid shows -9999 as its lowest height; mark that value as missing
      - Splitting HDF subdatasets into separate rasters
      - Store this image as a tiled, compressed file for the archive
      - Turning a VRT into a real GeoTIFF
      - Load a regularly gridded XYZ text file and write it as a raster
      - Convert 16-bit imagery to 8-bit so ordinary viewers can open it
      - Output GeoTIFF is ten times bigger than the input, how to shrink it
      - Get a GRIB weather file or ECW image into GeoTIFF
      - Old ESRI grid folder of adf files to a single tif
      - Make a Cloud Optimized GeoTIFF from an ordinary one
      - Change the declared NoData value of a raster to another number
      - White border round a scanned map should be transparent
      - Export the DEM as a 16-bit PNG heightmap for a game engine
      - Save a georeferenced PDF map as a TIFF
      - Rewrite a raster as Byte to save space and memory
      - Software only reads ESRI ASCII or ENVI format and I have GeoTIFF
      - JPEG compress an aerial image while keeping its georeferencing
    pitfalls:
      - NODATA only says which value means missing. Cells holding the old marker keep it and become data.
      - TARGET_CRS relabels the file and transforms nothing.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster, map]
      grid: [same]
      reach: [cell]
      family: [conversion, imagery]
    parameters:
      TARGET_CRS: {note: "A CRS to stamp on the copy; coordinates are not converted."}
      NODATA: {note: "The existing cell value to flag as missing.", dimension: value}
      COPY_SUBDATASETS: {note: "For containers such as NetCDF and HDF, write one file for each variable."}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {note: "Settings of the format, such as COMPRESS=DEFLATE|TILED=YES.", role: creation_options}
    rules: {measures: nothing, crs: ignored, sets_crs: TARGET_CRS, keeps_values: true, all_bands: true}
    example:
      arguments: {INPUT: dem.tif, CREATION_OPTIONS: COMPRESS=DEFLATE, OUTPUT: dem_compressed.tif}

  - id: gdal:cliprasterbymasklayer
    title: Cut a raster to a polygon's shape
    summary: Keeps the cells of a raster that lie inside one or more polygons, blanks those outside, and trims the grid to the polygons' bounds.
    distinguishes: Follows an irregular outline and blanks what is beyond it; clipping by extent cuts a plain rectangle, and zonal statistics gives numbers in place of a raster.
    usage: everyday
    use_when:
      - A hydrologist wants the terrain of one catchment only.
      - An agronomist needs a vegetation index for a field without the hedges and roads round it.
      - A national land cover or population grid must be cut down to a district, park or country border.
    verbs: [clip raster by polygon, mask, crop to boundary, extract by mask, cut out, trim to study area, cookie-cut an image, blank outside, subset to AOI, cutline]
    known_as:
      arcgis: [Extract by Mask, Clip Raster, Extract by Polygon, ExtractByMask, Clip_management with ClippingGeometry]
      gdal: [gdalwarp -cutline, crop_to_cutline]
      postgis: [ST_Clip]
      r: ["terra::mask", crop then mask, "raster::mask", "crop mask=TRUE"]
      python: [rasterio.mask.mask, rioxarray rio.clip, regionmask, salem roi]
      earthengine: [image.clip, clipToCollection]
      other: [Clip raster by mask layer, SAGA Clip Grid with Polygon, Whitebox ClipRasterToPolygon]
    requests:
      - Cut the elevation model to the catchment boundary
      - Clipping GeoTIFF with a shapefile
      - Masking satellite image to area of interest polygon
      - Keep only the part of the orthophoto that lies within the farm
      - Set pixels outside a polygon to NoData
      - I need the land cover for our county alone, not the whole country
      - Crop raster to irregular shape without a black border
      - Remove the sea from a temperature grid using the land outline
      - Extracting raster cells inside buffer zones as a new raster
      - Trim the collar off a scanned map sheet along its neatline polygon
      - Subset a multiband Sentinel-2 scene with a GeoJSON or KML boundary
      - Cut every band of a NetCDF grid to a country outline
      - Cropping leaves a rectangle but I want only pixels within the watershed shape
      - Save a separate piece of the drone image for each plot polygon
      - Keep all pixels touched by the polygon, including partly covered edge cells
      - Show the hillshade only inside the park and make the rest transparent
      - Get rid of the ragged edges of an orthomosaic using a drawn polygon
      - Interpolated surface spills past the lake shore; limit it to the lake polygon
      - Limit a global raster to one nation using its border polygon
      - Crop imagery to a circle or other non-rectangular vector shape
    pitfalls:
      - A cell stays only if its centre is inside, so the edge is stepped and tiny polygons may keep nothing.
      - All the polygons act as one cutter and give one raster; pick out a feature first to cut by it alone.
      - KEEP_RESOLUTION snaps the grid to whole multiples of the cell size, which can shift it against the source.
    facets:
      inputs: [{accepts: [raster], many: true}, {accepts: [polygon]}]
      produces: [raster]
      grid: [same, new]
      reach: [cell]
      family: [overlay, selection, imagery]
    parameters:
      MASK: {note: "The polygons whose inside is kept."}
      SOURCE_CRS: {note: "Only for a raster whose own CRS is absent or wrong."}
      TARGET_CRS: {note: "Reproject the result to this while cutting."}
      TARGET_EXTENT: {note: "A rectangle for the result to cover, with CROP_TO_CUTLINE off."}
      NODATA: {note: "Written to the cells outside the polygons.", role: nodata}
      ALPHA_BAND: {note: "Add a transparency band that hides the outside; good for colour photos."}
      CROP_TO_CUTLINE: {note: "Shrink the grid to the polygons' bounds; false keeps its full size."}
      KEEP_RESOLUTION: {note: "Force the source's cell size on the result."}
      SET_RESOLUTION: {note: "Must be true for X_RESOLUTION and Y_RESOLUTION to count."}
      X_RESOLUTION: {note: "Cell width in the result's units.", role: map_units}
      Y_RESOLUTION: {note: "Cell height in the result's units.", role: map_units}
      MULTITHREADING: {note: "Overlap reading with computing; the values are the same."}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, keeps_values: true, overlap: [INPUT, MASK], sets_crs: TARGET_CRS, all_bands: true}
    example:
      arguments: {INPUT: dem.tif, MASK: site.geojson, OUTPUT: dem_site.tif}

  - id: gdal:cliprasterbyextent
    title: Crop a raster to a rectangle
    summary: Copies the block of cells inside a bounding box, given as coordinates or taken from another dataset, into a smaller raster with the same cell size and values.
    distinguishes: Cuts a north-up box and blanks nothing; to follow a boundary's actual shape clip by a mask layer.
    usage: everyday
    use_when:
      - A worldwide climate or bathymetry grid is needed for one region only.
      - A modeller wants a small test window of a large scene.
      - A cartographer wants the backdrop image to end at the edges of the map sheet.
    verbs: [crop raster, clip to bounding box, spatial subset, cut a window, trim to extent, extract rectangle, bbox, cut by corner coordinates]
    known_as:
      arcgis: [Extract by Rectangle, Clip Raster]
      gdal: [gdal_translate -projwin, gdalwarp -te, gdal raster clip]
      postgis: [ST_Clip with ST_MakeEnvelope]
      r: ["terra::crop", "raster::crop", st_crop]
      python: [rasterio.windows.from_bounds, rio.clip_box, rio clip, xarray sel slice]
      other: [Clip raster by extent, ENVI spatial subset, CDO sellonlatbox]
    requests:
      - Crop the elevation grid to this bounding box
      - Subsetting GeoTIFF by min and max lat/long
      - Clip one raster to the extent of another raster
      - Give me a small square sample of this huge image to experiment on
      - Cutting a region out of a global raster using xmin, xmax, ymin, ymax
      - Trim the aerial photo to the rectangle around the project site
      - Crop image without resampling or shifting pixels
      - The model domain is a box with known corners; extract the bathymetry for it
      - Reduce raster to the envelope of a shapefile
      - Cut the backdrop down to the map sheet's limits
      - Slice a worldwide NetCDF grid to a latitude and longitude range
      - Read only a window of a big GeoTIFF and save it georeferenced
      - Cut off the empty margins of a raster by giving tighter limits
      - Two overlapping images need cropping to their common rectangle
    pitfalls:
      - The box is moved to whole cells, so the result's edges may differ from it by part of a cell.
      - Any part of the box beyond the source is padded with nodata.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [polygon, vector, raster], optional: true}]
      produces: [raster]
      grid: [same, new]
      reach: [cell]
      family: [overlay, selection, imagery]
    parameters:
      PROJWIN: {note: "The rectangle to keep, or a dataset whose bounds give it."}
      OVERCRS: {note: "Stamp the CRS that the raster was opened with on the result."}
      NODATA: {note: An existing cell value to flag as missing; no cells are rewritten., role: nodata}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: own, keeps_values: true, all_bands: true}
    example:
      arguments: {INPUT: dem.tif, PROJWIN: "500100,500400,5000100,5000400 [EPSG:32633]", OUTPUT: dem_window.tif}

  - id: gdal:merge
    title: Mosaic rasters or stack them as bands
    summary: Joins several rasters into one file, either side by side as a seamless mosaic or, with SEPARATE, one on another as the bands of a multiband image.
    distinguishes: Writes one real file in which later inputs cover earlier ones; a virtual raster only points at its sources, and cell statistics averages where they overlap.
    usage: everyday
    use_when:
      - Elevation was downloaded as dozens of square tiles and the drainage study needs one surface.
      - Landsat or Sentinel bands come as separate files and are wanted as one colour composite.
      - A new drone or bathymetric survey should be laid over the older, wider grid.
    verbs: [mosaic, merge rasters, stitch tiles, combine images, join adjacent sheets, stack bands, layer stack, composite bands, make RGB composite, patch one raster with another]
    known_as:
      arcgis: [Mosaic To New Raster, Composite Bands, Mosaic, MosaicToNewRaster, Workspace To Raster Dataset]
      gdal: [gdal_merge.py, gdal_merge -separate, gdal raster mosaic, gdal raster stack]
      postgis: [ST_Union of rasters, ST_AddBand]
      r: ["terra::merge", "terra::mosaic", "raster::stack", brick, cover, sprc, st_mosaic]
      python: [rasterio.merge.merge, merge_arrays, rio stack, rio merge, earthpy stack]
      earthengine: [mosaic, addBands, toBands]
      other: [ERDAS Layer Stack, SAGA Mosaicking, FME RasterMosaicker, FME RasterBandCombiner]
    requests:
      - Stitch these elevation tiles into a single terrain model
      - Merging multiple GeoTIFFs into one
      - Combine red, green and blue band files into one RGB image
      - Creating a multiband raster from single band rasters
      - Mosaicking adjacent satellite scenes while ignoring their black edges
      - Our study area spans four orthophoto sheets and I want one picture
      - Stack the monthly NDVI grids into one time series file
      - Fill the NoData areas of one raster with values from a second
      - Joining a folder of SRTM or ASC tiles
      - Lay the channel survey over the floodplain terrain to get one surface
      - Make a false colour composite from Landsat bands
      - Put the downloaded Earth Engine export tiles back together as one image
      - Reassemble predicted image patches into one georeferenced GeoTIFF
      - Add the DEM as an extra band to a multispectral image
      - Combine land topography and sea bathymetry rasters into one seamless DEM
      - Sentinel-2 comes as separate JP2 files; I want one true colour image
      - NoData collar of one tile covers its neighbour's data when mosaicking
      - Join neighbouring DEM downloads so there are no tile edges in the analysis
      - Put twelve single-band files into one twelve-band GeoTIFF
    pitfalls:
      - The first raster sets the cell size and the others are fitted to it by nearest neighbour.
      - Where inputs overlap the last one wins, with no blending or colour matching.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [imagery, conversion, overlay]
    parameters:
      INPUT: {note: "The rasters, bottom one first, or in band order when stacking."}
      PCT: {note: "Give the result the first raster's palette."}
      SEPARATE: {note: "True stacks the inputs as bands; false makes a mosaic."}
      NODATA_INPUT: {note: "A source value to see through, such as 0 for black collars.", dimension: value}
      NODATA_OUTPUT: {note: "Marks ground that no input covers.", role: nodata}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, keeps_values: true, all_bands: true}
    example:
      arguments: {INPUT: [dem.tif, east.tif], OUTPUT: mosaic.tif}

  - id: gdal:buildvirtualraster
    title: Make a virtual mosaic or band stack (VRT)
    summary: Writes a small VRT file that presents many rasters as one mosaic, or as one multiband image, while the pixels stay in their original files.
    distinguishes: Copies no pixels, so it is instant and tiny but depends on the sources staying put; merge writes a file that stands alone.
    usage: occasional
    use_when:
      - Thousands of lidar or orthophoto tiles should behave as one dataset without doubling the storage.
      - Satellite bands of 10 m and 20 m need stacking at the finer size as a step towards something else.
    verbs: [build VRT, virtual mosaic, reference tiles as one, virtual band stack, mosaic without copying, raster catalogue]
    known_as:
      arcgis: [Create Mosaic Dataset, Add Rasters To Mosaic Dataset]
      gdal: [gdalbuildvrt, gdal.BuildVRT, gdalbuildvrt -separate]
      r: ["terra::vrt"]
      other: [Build virtual raster]
    requests:
      - Treat all these tiles as one raster without writing a giant file
      - Creating a VRT from a list of GeoTIFFs
      - Merging hundreds of rasters runs out of memory, is there a lightweight way
      - Stack bands with different resolutions virtually
      - Open the county's orthophoto sheets as a single image with one style
      - Reference thousands of DEM tiles as one layer without copying pixels
      - Quick mosaic of a whole folder that takes no extra disk space
    pitfalls:
      - Moving or deleting a source breaks the VRT.
      - Files that differ in CRS, band count or cell type cannot share a mosaic; gdal:merge takes them.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [imagery, conversion]
    parameters:
      RESOLUTION: {note: "Which cell size to adopt when the sources differ; Highest is the finest."}
      SEPARATE: {note: "True stacks the inputs as bands; false makes a mosaic.", default: false}
      PROJ_DIFFERENCE: {note: "Accept sources whose CRS descriptions differ; none is reprojected."}
      ADD_ALPHA: {note: "Add a transparency band that hides uncovered ground."}
      ASSIGN_CRS: {note: "A CRS to stamp on the result; coordinates are not converted."}
      RESAMPLING: {role: resampling}
      SRC_NODATA: {note: "Source value to see through; one for each band may be given, with spaces between.", dimension: value}
      OUTPUT: {note: "A name ending in .vrt."}
    rules: {measures: nothing, crs: own, sets_crs: ASSIGN_CRS, writes_index: true, all_bands: true}
    twins_differ:
      - {forms: [south_up, rotated], reason: "An index points at files as they are stored, and GDAL indexes only those that are north up; gdal:merge takes any."}
    example:
      arguments: {INPUT: [dem.tif, east.tif], SEPARATE: false, OUTPUT: mosaic.vrt}

  - id: gdal:gdalinfo
    title: Report a raster's size, CRS, bands and metadata
    summary: Writes a readable report of a raster's format, rows and columns, cell size, corner coordinates, coordinate system, bands, cell type, nodata value and tags.
    distinguishes: Describes the file and its header; raster layer statistics returns a band's mean and range as numbers for later steps.
    usage: occasional
    use_when:
      - An image from a supplier has to be checked against the delivery specification.
      - Two grids will not line up and their origins, pixel sizes and projections need comparing.
    verbs: [inspect raster, read header, show metadata, check resolution, find projection of an image, list bands, get corner coordinates]
    known_as:
      arcgis: [Get Raster Properties, Describe]
      gdal: [gdalinfo, gdalinfo -stats, GetGeoTransform, gdal raster info]
      postgis: [ST_MetaData, ST_BandMetaData]
      r: ["terra::describe", GDALinfo]
      python: [rio info, rasterio profile]
      other: [Raster information, listgeo]
    requests:
      - What are the pixel size, projection and extent of this GeoTIFF?
      - Finding the NoData value and bit depth of a raster
      - List the variables and subdatasets inside a NetCDF or HDF file
      - Check whether a TIFF is compressed, tiled and has overviews
      - Is this scanned image georeferenced at all?
      - Reading GeoTIFF tags, scale and offset
      - Show the geotransform and corner coordinates stored in an image
      - Is my raster integer or floating point, and what block size?
      - Read the band descriptions and time stamps of a GRIB file
    facets:
      inputs: [{accepts: [raster]}]
      produces: [description, number, table]
      family: [quality, statistics, imagery, crs]
    parameters:
      MIN_MAX: {note: "Read every cell to find each band's true lowest and highest value."}
      STATS: {note: "Add each band's range, mean and standard deviation."}
      NOGCP: {note: "Leave out the ground control points."}
      NO_METADATA: {note: "Leave out the tags."}
    rules: {measures: nothing, crs: ignored, all_bands: true}
    twins_differ:
      - {reason: "Its job is to say how a file is stored."}
    example:
      arguments: {INPUT: dem.tif, MIN_MAX: true, OUTPUT: dem_report.html}

  - id: gdal:assignprojection
    title: Set a raster's missing or wrong CRS
    summary: Labels a raster with the coordinate system that its coordinates are really in. Cells and corner coordinates do not change.
    distinguishes: Fixes the label only, for a raster that has none or the wrong one; to move a correctly labelled raster into another CRS, warp it.
    usage: occasional
    use_when:
      - An ASCII grid or an image with only a world file opens with an unknown coordinate system.
      - A model's output was tagged with the wrong UTM zone and lands in the sea.
    verbs: [define raster projection, assign CRS, set spatial reference, tag with EPSG code, relabel, fix unknown coordinate system]
    known_as:
      arcgis: [Define Projection]
      gdal: [gdal_edit.py -a_srs, SetProjection]
      postgis: [ST_SetSRID on a raster, UpdateRasterSRID]
      r: ["crs(x) <-"]
      python: [rio.write_crs, rio edit-info --crs]
    requests:
      - This grid has no coordinate system; tell it that it is in UTM 33N
      - Adding projection information to a TIFF without reprojecting
      - Raster shows up in the wrong place because its EPSG code is wrong
      - Defining the spatial reference of an ASC file that came without a prj
      - Stamp the national grid on the scanned sheet
      - GeoTIFF has correct coordinates but its CRS shows as unknown
      - Replace a raster's local or user-defined CRS label with the proper EPSG code
      - Image with a world file has no projection; declare it without warping
    pitfalls:
      - It cannot place an image that has no coordinates; that takes control points.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [crs]
    parameters:
      INPUT: {role: in_place}
      CRS: {note: "The system that the existing coordinates are in."}
    rules: {measures: nothing, crs: ignored, sets_crs: CRS, all_bands: true}
    twins_differ:
      - {reason: "Its job is to relabel the stored coordinates."}
    example:
      arguments: {INPUT: dem.tif, CRS: "EPSG:25833", OUTPUT: dem_labelled.tif}

  - id: gdal:extractprojection
    title: Write a world file and .prj for a raster
    summary: Saves a raster's georeferencing as a world file beside a copy of it, and if asked its coordinate system as a .prj file.
    distinguishes: Exports georeferencing that the raster already has into sidecar files; assigning a projection puts a CRS in.
    usage: occasional
    use_when:
      - A CAD or graphics program ignores GeoTIFF tags and needs a TFW to place the photo.
      - An image is going through a photo editor that will strip its coordinates.
    verbs: [create world file, export tfw, write prj sidecar, save georeferencing, generate jgw or pgw]
    known_as:
      arcgis: [Export Raster World File]
      gdal: [TFW=YES, gdalsrsinfo]
      other: [Extract projection, listgeo -tfw]
    requests:
      - Make a TFW for this orthophoto so that AutoCAD can position it
      - Generating a world file from a GeoTIFF
      - Get a .prj file out of a raster
      - Keep the georeferencing of an image before editing it in Photoshop
      - The architect's software wants the picture with sidecar coordinates
      - Export the georeferencing embedded in a TIFF to a separate text file
      - Need a jgw or pgw sidecar for an already georeferenced picture
    facets:
      inputs: [{accepts: [raster]}]
      produces: [description, raster]
      grid: [same]
      reach: [cell]
      family: [crs, conversion]
    parameters:
      INPUT: {role: in_place}
      PRJ_FILE_CREATE: {note: "Write the coordinate system to a .prj as well."}
    rules: {measures: nothing, crs: ignored, all_bands: true}
    example:
      arguments: {INPUT: rgb.tif, PRJ_FILE_CREATE: true, OUTPUT: photo.tif}

  - id: gdal:overviews
    title: Build pyramids so that a raster draws quickly
    summary: Adds reduced copies of a raster at several scales, inside the file or in an .ovr beside it, for viewers to use when zoomed out. Full-size values are unchanged.
    distinguishes: Speeds up display and keeps the resolution; to get a coarser raster to analyse, resample it by warping.
    usage: occasional
    use_when:
      - A multi-gigabyte orthomosaic takes a minute to redraw at each pan.
      - Imagery is being readied for a map server.
    verbs: [build pyramids, add overviews, speed up rendering, create ovr, remove overviews, reduced resolution levels]
    known_as:
      arcgis: [Build Pyramids]
      gdal: [gdaladdo, BuildOverviews]
      postgis: [ST_CreateOverview]
      python: [rasterio build_overviews, rio overview]
    requests:
      - This huge image is very slow to display when zoomed out
      - Adding internal overviews to a GeoTIFF
      - Create external .ovr pyramids for the aerial mosaic
      - Optimising large rasters for GeoServer
      - Delete the outdated pyramids from a raster
      - Panning a multi-gigabyte orthophoto takes ages; precompute reduced resolution levels
      - Build reduced copies inside the raster so it renders faster
    pitfalls:
      - Pyramids add about a third to the size on disk.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell, neighbourhood]
      family: [imagery, conversion, cartography]
    parameters:
      INPUT: {role: in_place}
      CLEAN: {note: "Delete the pyramids that are there."}
      LEVELS: {note: "Reduction factors with spaces between, such as 2 4 8."}
      RESAMPLING: {role: resampling}
      FORMAT: {note: "Whether the pyramids go in the file or in a sidecar."}
    rules: {measures: nothing, crs: ignored, all_bands: true}
    example:
      arguments: {INPUT: dem.tif, LEVELS: "2 4", RESAMPLING: Average, OUTPUT: dem_pyramids.tif}

  - id: gdal:retile
    title: Split a raster into equal tiles
    summary: Cuts one or more rasters into a folder of georeferenced tiles of a set number of pixels, with optional overlap and coarser pyramid levels.
    distinguishes: Gives ordinary georeferenced chunks in the source's CRS; for z/x/y pictures for a web map use gdal2tiles.
    usage: occasional
    use_when:
      - A neural network is trained on 256 or 512 pixel patches of aerial imagery.
      - A national elevation model is too big to send or process whole.
    verbs: [split raster, chop into tiles, image chips, divide into blocks, patches with overlap, retile]
    known_as:
      arcgis: [Split Raster]
      gdal: [gdal_retile.py]
      postgis: [ST_Tile]
      r: [makeTiles, splitRaster]
      other: [FME RasterTiler]
    requests:
      - Break this orthophoto into 512 by 512 pixel pieces
      - Splitting a large GeoTIFF into smaller tiles
      - Creating overlapping image chips for deep learning
      - Divide the terrain model into manageable blocks for delivery
      - Prepare an image pyramid folder for GeoServer
      - Cut a big satellite scene into 256 pixel georeferenced patches
      - Image is too large to process at once; divide it into chunks
    pitfalls:
      - Tiles on the right and bottom edges are smaller than the rest.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same, new]
      reach: [cell]
      family: [conversion, imagery]
    parameters:
      TILE_SIZE_X: {note: "Columns of pixels in a tile.", dimension: cells}
      TILE_SIZE_Y: {note: "Rows of pixels in a tile.", dimension: cells}
      OVERLAP: {note: "Pixels that neighbouring tiles share.", dimension: cells}
      LEVELS: {note: "How many coarser tile sets to add, each at half the resolution of the last.", dimension: count}
      SOURCE_CRS: {note: "Only for files with no CRS of their own."}
      RESAMPLING: {note: "Used for the coarser levels.", role: resampling}
      DELIMITER: {note: "Separator for OUTPUT_CSV."}
      ONLY_PYRAMIDS: {note: "Skip the full-resolution tiles."}
      DIR_FOR_ROW: {note: "File each row of tiles in a subfolder."}
      OUTPUT_CSV: {note: "A list of the tiles and their bounds."}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: own, keeps_values: true, all_bands: true}
    example:
      arguments: {INPUT: [dem.tif], TILE_SIZE_X: 30, TILE_SIZE_Y: 30, OUTPUT: dem_tiles}

  - id: gdal:gdal2tiles
    title: Turn an image into web map tiles
    summary: Renders an 8-bit raster as a folder of PNG tiles by zoom, column and row, with a ready-made Leaflet or OpenLayers page and optional KML.
    distinguishes: Makes slippy-map pictures from one raster, with no project needed; retile cuts analysis-ready chunks, and vector tiles carry features.
    usage: occasional
    use_when:
      - A drone orthophoto or historic map is to be published from a static web host.
      - Field crews need imagery as an offline tile cache, or a large overlay for Google Earth.
    verbs: [generate XYZ tiles, TMS tiles, slippy map, tile pyramid, publish raster on the web, KML superoverlay, tile cache]
    known_as:
      arcgis: [Manage Tile Cache, Create Map Tile Package]
      gdal: [gdal2tiles.py, gdal raster tile]
      r: ["tiler::tile"]
      other: [MapTiler]
    requests:
      - Publish this orthophoto as tiles for a Leaflet map
      - Creating z/x/y PNG tiles from a GeoTIFF
      - Displaying a large georeferenced raster in OpenLayers without a map server
      - Make a super-overlay of the scanned map for Google Earth
      - Build zoom levels 12 to 18 of our imagery for offline use
      - Cut a drone GeoTIFF into a TMS folder for a slippy map
      - Serve a scanned historical map as static tiles in a browser
    pitfalls:
      - The source must be 8-bit grey or RGB; colour a float raster, or expand a palette, first.
      - Rows are numbered from the south (TMS), so an XYZ client has to flip y.
      - Each extra zoom level makes about four times as many files.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [map, raster]
      grid: [new]
      reach: [cell, neighbourhood]
      family: [cartography, conversion, imagery]
    parameters:
      PROFILE: {note: "Mercator for usual web maps, Geodetic for longitude and latitude, Raster for a plain picture."}
      ZOOM: {note: "One level or a span, such as 12-16; chosen from the resolution if left out."}
      VIEWER: {note: "Which sample web pages to write beside the tiles."}
      TITLE: {note: "Heading for those pages."}
      COPYRIGHT: {note: "Credit line for those pages."}
      RESAMPLING: {role: resampling}
      SOURCE_CRS: {note: "Only for a file with no CRS of its own."}
      NODATA: {note: "Pixel value to make see-through.", dimension: value}
      URL: {note: "Where the tiles will be hosted; only written into the pages and KML."}
      GOOGLE_KEY: {withheld: "A secret would be recorded with the run; add it to the page afterwards."}
      BING_KEY: {withheld: "A secret would be recorded with the run; add it to the page afterwards."}
      RESUME: {note: "Skip tiles that exist already."}
      KML: {note: "Also write a Google Earth super-overlay."}
      NO_KML: {note: "Write no KML even with the Geodetic profile."}
    rules: {measures: nothing, crs: own, all_bands: true}
    twins_differ:
      - {forms: [across_180, packed], reason: "Tiles are 8-bit pictures cut from the Mercator map of the world."}
    example:
      arguments: {INPUT: rgb.tif, ZOOM: "14-15", VIEWER: Leaflet, OUTPUT: web_tiles}

  - id: gdal:tileindex
    title: Map the footprints of raster files
    summary: Makes one rectangle for each raster, showing the ground it covers, with the file's path in a column.
    distinguishes: Outlines many files' extents as an index; it does not trace where the valid pixels end, for which polygonize a mask.
    usage: occasional
    use_when:
      - An archive holds hundreds of aerial photos and nobody knows which cover the site.
      - A delivery of elevation tiles has to be checked for missing sheets.
    verbs: [tile index, image footprints, sheet index, coverage map, raster extents to polygons, catalogue imagery]
    known_as:
      arcgis: [Build Footprints, Export Mosaic Dataset Geometry]
      gdal: [gdaltindex]
      postgis: [ST_Envelope of a raster]
      other: [MapServer TILEINDEX]
    requests:
      - Show which area each of these image files covers
      - Creating a shapefile of the bounding boxes of many GeoTIFFs with file names
      - Build an index grid for our orthophoto library
      - Are any tiles missing from this elevation delivery?
      - Footprint polygons for a folder of rasters
      - Catalogue a directory of imagery as polygons holding each file path
      - Need outlines of all my DEM tiles to see which to load
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [polygon]
      family: [imagery, conversion, geometry]
    parameters:
      PATH_FIELD_NAME: {note: "Column that gets each file's path.", role: new_field}
      ABSOLUTE_PATH: {note: "Record paths in full."}
      PROJ_DIFFERENCE: {note: "Leave out files whose CRS is not that of the first."}
      TARGET_CRS: {note: Draw all footprints in this CRS; that of the first file when omitted., of: LAYERS}
      CRS_FIELD_NAME: {note: "Column that gets each file's own CRS.", role: new_field}
      CRS_FORMAT: {note: "How the CRS is spelt in that column."}
    rules: {measures: nothing, crs: own, sets_crs: TARGET_CRS, path_columns: [PATH_FIELD_NAME], all_bands: true}
    example:
      arguments: {LAYERS: [dem.tif, east.tif], OUTPUT: footprints.gpkg}

  - id: gdal:rearrange_bands
    title: Pick out or reorder a raster's bands
    summary: Copies the bands that you list, in that order, from a multiband raster to a new one.
    distinguishes: Takes bands out of one file; to bring bands from separate files together, merge with SEPARATE.
    usage: occasional
    use_when:
      - Only the near-infrared band of a multispectral image, or one date of a time stack, is wanted.
      - A four-band aerial photo must become three-band RGB for software that accepts nothing else.
    verbs: [extract band, split bands, reorder bands, drop alpha band, subset bands, swap channels, multiband to single band]
    known_as:
      arcgis: [Extract Bands, Make Raster Layer]
      gdal: [gdal_translate -b, gdal raster select]
      postgis: [ST_Band]
      r: ["terra::subset"]
      python: [rasterio read(indexes), xarray sel(band)]
      earthengine: [image.select]
    requests:
      - Save band 4 of this image as a file of its own
      - Removing the alpha band from a GeoTIFF
      - Changing band order from BGR to RGB
      - Splitting a multiband raster into single bands
      - Keep only the visible channels of the hyperspectral cube
      - Pull one month out of a stacked climate raster
      - Drop the fourth band so an RGBA image becomes plain RGB
      - Extract a single time step from a many-band GeoTIFF
      - Make a three-band subset of a multispectral stack in chosen order
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery, conversion]
    parameters:
      BANDS: {note: "Band numbers from 1, in the order wanted."}
      DATA_TYPE: {role: data_type}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: ignored, keeps_values: true}
    example:
      arguments: {INPUT: rgb.tif, BANDS: [3, 2, 1], OUTPUT: bgr.tif}

  - id: gdal:pcttorgb
    title: Expand a paletted raster to RGB
    summary: Replaces each index of a one-band raster that has a colour table with its red, green and blue values, giving a three- or four-band picture.
    distinguishes: Goes from palette to true colour, using colours already in the file; colour relief applies a ramp that you supply.
    usage: specialist
    use_when:
      - Scanned topographic sheets or charts, each with a palette of its own, have to be mosaicked or tiled.
    verbs: [palette to RGB, expand colour table, indexed to true colour, apply colormap]
    known_as:
      arcgis: [Colormap To RGB]
      gdal: [pct2rgb.py, gdal_translate -expand rgb]
      r: ["terra::colorize"]
    requests:
      - Convert this indexed colour scan to a three-band image
      - Colours go wrong when merging paletted map sheets
      - 8-bit colormap GeoTIFF to 24-bit RGB
    pitfalls:
      - Class codes are lost; the result is only a picture.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [cell]
      family: [conversion, imagery, cartography]
    parameters:
      INPUT: {role: classes}
      RGBA: {note: "Add a fourth band for transparency."}
    rules: {measures: nothing, crs: ignored}
    example:
      arguments: {INPUT: landcover.tif, OUTPUT: landcover_rgb.tif}

  - id: gdal:rgbtopct
    title: Reduce an RGB image to a palette
    summary: Chooses a limited set of colours for a three-band picture and writes it as one dithered band with a colour table.
    distinguishes: Goes from true colour to indexed colour for small files; it is no land cover classification.
    usage: specialist
    use_when:
      - A handheld GPS, chart plotter or older CAD program takes only 8-bit paletted images.
    verbs: [RGB to palette, quantise colours, 24-bit to 8-bit, indexed colour]
    known_as:
      gdal: [rgb2pct.py]
      r: [RGB2col]
      other: [RGB to PCT]
    requests:
      - Reduce this scanned map to 256 colours
      - Converting 3-band RGB raster to a single band with a colour table
      - Make an indexed GeoTIFF for the plotter
    pitfalls:
      - Dithering speckles areas of even colour.
      - The palette is chosen from the whole image, so tiles converted apart do not match.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, map]
      grid: [same]
      reach: [cell, far]
      family: [conversion, imagery]
    parameters:
      NCOLORS: {note: "Size of the palette, from 2 to 256.", default: 256, dimension: count}
      INPUT: {whole: true}
    rules: {measures: nothing, crs: ignored, all_bands: true}
    example:
      arguments: {INPUT: rgb.tif, NCOLORS: 16, OUTPUT: paletted.tif}

  - id: gdal:nearblack
    title: Clean an image's almost black or white collar
    summary: Works inwards from the edges of a picture and turns pixels that are close to black, or to white, into exactly that colour, so that the border can be hidden.
    distinguishes: Tidies the noisy margin left by lossy compression; a border that is already one exact value needs only a nodata setting.
    usage: specialist
    use_when:
      - JPEG or ECW orthophotos show ragged dark fringes along the seams of a mosaic.
    verbs: [remove black border, clean collar, fix white edges, compression fringe]
    known_as:
      gdal: [nearblack]
    requests:
      - Get rid of the speckled black edge around these aerial photos
      - Dark artefacts remain at image borders after setting 0 to transparent
      - Make the off-white margin of a scan pure white
    pitfalls:
      - Dark water or shadow that touches the edge can be eaten too.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell, neighbourhood, far]
      family: [imagery, quality]
    parameters:
      NEAR: {note: "Tolerance in grey levels out of 255.", dimension: value}
      WHITE: {note: "The collar is white, not black."}
      CREATION_OPTIONS: {role: creation_options}
      INPUT: {whole: true}
    rules: {measures: nothing, crs: ignored, all_bands: true}
    example:
      arguments: {INPUT: rgb.tif, NEAR: 20, OUTPUT: clean_collar.tif}

  - id: gdal:pansharp
    title: Sharpen colour bands with a panchromatic band
    summary: Fuses a coarse multispectral image with the finer greyscale band of the same scene, by weighted Brovey, to give colour at the finer pixel size.
    distinguishes: Adds real detail from a second, sharper band; resampling alone only makes the pixels smaller.
    usage: occasional
    use_when:
      - Landsat colour at 30 m is wanted at the 15 m of band 8.
      - A WorldView or Pleiades bundle must become a crisp backdrop for tracing buildings.
    verbs: [pansharpen, image fusion, resolution merge, sharpen multispectral, Brovey transform]
    known_as:
      arcgis: [Create Pan-sharpened Raster Dataset]
      gdal: [gdal_pansharpen.py]
      r: ["RStoolbox::panSharpen"]
      other: [ERDAS Resolution Merge, OTB BundleToPerfectSensor]
    requests:
      - Use the panchromatic band to make the colour image sharper
      - Pan-sharpening Landsat 8 to 15 m
      - Fusing high resolution pan with low resolution multispectral imagery
      - The supplier sent separate MS and PAN files and I want one detailed colour picture
      - Improve the spatial resolution of a satellite RGB composite
      - Merge the sharp greyscale band with blurry colour bands of WorldView imagery
      - Brovey fusion of a Pleiades or SPOT bundle product
    pitfalls:
      - Band values are altered, so work out indices and reflectance from the original.
      - The colour bands must be in one file; stack them first.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], many: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell, neighbourhood]
      family: [imagery]
    parameters:
      SPECTRAL: {note: "The coarser multiband image."}
      PANCHROMATIC: {note: "The finer single band."}
      RESAMPLING: {role: resampling}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, overlap: [SPECTRAL, PANCHROMATIC], all_bands: true}
    example:
      arguments: {SPECTRAL: rgb.tif, PANCHROMATIC: pan.tif, OUTPUT: sharpened.tif}

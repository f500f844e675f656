version: 1
entries:
  - id: grass:r.resamp.stats
    title: Aggregate a raster to larger cells
    summary: Makes a coarser raster in which each cell is the sum, mean, majority, spread or another statistic of the fine cells inside it.
    distinguishes: Offers sums, spreads and quantiles of the small cells; gdal:warpreproject is the general way to change resolution.
    usage: occasional
    use_when:
      - Coarsening a population grid without losing people.
      - Turning a fine forest mask into fractional cover on a climate model's grid.
    verbs: [aggregate cells, downsample, coarsen, block statistics, upscale by sum, fractional cover]
    known_as:
      arcgis: [Aggregate, Block Statistics]
      r: [terra::aggregate]
      python: [xarray coarsen, skimage block_reduce]
      earthengine: [reduceResolution]
    requests:
      - Aggregate the 100 m population raster to 1 km by summing
      - Downsample land cover by majority
      - Percentage of forest pixels in each coarse cell
      - Standard deviation of fine elevation within larger pixels
      - Reduce resolution but keep the maximum of each block
      - Coarsen a count grid so that the overall total is preserved
      - "Block statistics: sum or median of every ten by ten pixel group"
      - Fractional cover grid at 1 km from a fine binary raster
    pitfalls:
      - Set -w when the new size is not a whole multiple of the old.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true}]
      produces: [raster]
      grid: [new]
      reach: [neighbourhood]
      family: [statistics, conversion]
    parameters:
      GRASS_REGION_CELLSIZE_PARAMETER: {note: The new cell size., required: true, role: map_units}
      quantile: {note: "From 0 to 1, for that method.", dimension: ratio}
      -n: {note: Any gap blanks the large cell.}
      -w: {note: Count partly covered cells by their share.}
    rules:
      crs: own
      measures: nothing
    example:
      arguments: {input: rain.tif, method: average, GRASS_REGION_CELLSIZE_PARAMETER: 50, output: coarse.tif}

  - id: grass:r.resamp.interp
    title: Interpolate a raster to smaller cells
    summary: Resamples a continuous raster onto a finer grid by bilinear, bicubic or Lanczos interpolation.
    distinguishes: For refining smooth surfaces in the same CRS; r.resamp.stats coarsens, and gdal:warpreproject does either.
    usage: occasional
    use_when:
      - Bringing a coarse climate grid to a DEM's cell size.
      - Removing the blocky look of a surface.
    verbs: [upsample, refine cells, bilinear resampling, bicubic, disaggregate]
    known_as:
      arcgis: [Resample]
      r: [terra::disagg]
      python: [scipy.ndimage.zoom]
    requests:
      - Upsample a 30 m DEM to 10 m with bicubic interpolation
      - Make a coarse rainfall grid less blocky
      - Bilinear resampling to a finer pixel size
      - Disaggregate a climate raster smoothly
      - Lanczos enlargement of a band
    pitfalls:
      - Smaller cells add no real detail, and a rim of cells is lost at the edges.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true}]
      produces: [raster]
      grid: [new]
      reach: [neighbourhood]
      family: [interpolation, conversion]
    parameters:
      GRASS_REGION_CELLSIZE_PARAMETER: {note: The new cell size., required: true, role: map_units}
      method: {role: resampling}
    rules:
      crs: own
      keeps_values: true
      measures: nothing
    example:
      arguments: {input: dem.tif, method: bicubic, GRASS_REGION_CELLSIZE_PARAMETER: 5, output: fine.tif}

  - id: grass:r.resample
    title: Resample a raster by nearest cell
    summary: Copies a raster onto a new cell size, each new cell taking the value under its centre.
    distinguishes: Never invents values, so it suits classes.
    usage: specialist
    folded_into: grass:r.resamp.interp
    use_when:
      - Changing the cell size of a soil class map.
    verbs: [nearest-neighbour resampling, keep class codes, regrid]
    requests:
      - Change pixel size without altering the values
      - Nearest neighbour resample of a categorical raster
      - Split each cell into four identical ones
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true}]
      produces: [raster]
      grid: [new]
      reach: [cell, neighbourhood]
      family: [conversion]
    parameters:
      GRASS_REGION_CELLSIZE_PARAMETER: {note: The new cell size., required: true, role: map_units}
    rules:
      crs: own
      keeps_values: true
      measures: nothing
    example:
      arguments: {input: landcover.tif, GRASS_REGION_CELLSIZE_PARAMETER: 20, output: resampled.tif}

  - id: grass:r.resamp.filter
    title: Resample or smooth a raster with a filter kernel
    summary: Recomputes a raster, on the same or a new cell size, through a Gaussian, box, Lanczos or other kernel of a set ground radius.
    distinguishes: The kernel's radius is in map units and its shape is yours to choose; r.resamp.interp has fixed ones.
    usage: specialist
    use_when:
      - Thinning a lidar DEM without aliasing.
      - Separating the regional trend of a geophysical grid.
    verbs: [anti-aliased resampling, Gaussian low-pass, windowed sinc]
    requests:
      - Gaussian filter of a raster with a radius in metres
      - Downsample without aliasing
      - Low-pass a magnetic grid with a Hann window
    pitfalls:
      - gauss, normal, sinc, hann, hamming and blackman have no edge, so pair them with a finite kernel such as box.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [new, same]
      reach: [neighbourhood]
      family: [interpolation, imagery]
    parameters:
      GRASS_REGION_CELLSIZE_PARAMETER: {note: The new cell size., role: map_units}
      radius: {note: "One per kernel, comma-separated.", role: map_units}
      x_radius: {note: "East-west radii, in place of radius.", role: map_units}
      y_radius: {note: "North-south radii.", role: map_units}
      -n: {note: Any gap under the kernel leaves a gap.}
    rules: {keeps_values: true, measures: nothing}
    example:
      arguments: {input: dem.tif, filter: [box], radius: 33 m, GRASS_REGION_CELLSIZE_PARAMETER: 20, output: filtered.tif}

  - id: grass:r.resamp.bspline
    title: Resample or patch a raster with B-splines
    summary: Fits a regularised spline to a raster's cells and evaluates it on a new cell size, or only in the gaps.
    distinguishes: Smoother and slower than r.resamp.interp, and bridges nodata.
    usage: specialist
    use_when:
      - Refining a gappy bathymetry grid.
    verbs: [spline resampling, regularised smoothing, bridge gaps]
    requests:
      - Resample a gappy raster with bicubic splines
      - Smooth surface through a coarse grid with holes
      - B-spline only the null cells
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [neighbourhood, far]
      family: [interpolation]
    parameters:
      GRASS_REGION_CELLSIZE_PARAMETER: {note: The new cell size., role: map_units}
      mask: {note: Compute only where this is neither empty nor 0.}
      ew_step: {note: Knot spacing along x., role: map_units}
      ns_step: {note: Knot spacing along y., role: map_units}
      lambda: {note: Larger is smoother., dimension: ratio}
      memory: {note: Megabytes to use., dimension: other}
      -n: {note: Compute the gaps alone.}
      -c: {note: Only test values of lambda; writes no raster.}
      grid: {note: Points of the interpolation grid.}
    rules:
      crs: own
      keeps_values: true
      measures: nothing
    example:
      arguments: {input: holes.tif, ew_step: 30, ns_step: 30, output: spline.tif, grid: knots.gpkg}

  - id: grass:r.resamp.rst
    title: Refine a DEM with a tension spline
    summary: Refits an elevation raster at a new cell size with a spline under tension, giving slope, aspect and curvatures of the fitted surface as well.
    distinguishes: Slow, but its derivatives are free of the grid pattern that r.resamp.interp leaves.
    usage: specialist
    use_when:
      - Refining a coarse DEM for erosion modelling.
    verbs: [regularised spline with tension, reinterpolate, RST resampling]
    requests:
      - Resample a DEM by spline with tension
      - Finer elevation grid with smooth curvature
      - Get rid of resampling stripes in slope maps
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [raster]
      grid: [new]
      reach: [neighbourhood]
      family: [interpolation, terrain]
    parameters:
      smooth: {note: Raster of smoothing amounts.}
      maskmap: {note: Compute only where this is neither empty nor 0.}
      ew_res: {note: New cell width., role: map_units}
      ns_res: {note: New cell height., role: map_units}
      GRASS_REGION_CELLSIZE_PARAMETER: {withheld: GRASS stops unless this is the input's own cell size; ew_res and ns_res set the new one.}
      overlap: {note: Cells shared by neighbouring blocks., dimension: cells}
      zscale: {note: Multiplier for heights., role: height_scale}
      tension: {note: "Low is stiff like a plate, high like a membrane.", dimension: other}
      theta: {note: "Direction of stretch, degrees anticlockwise from east.", dimension: angle}
      scalex: {note: Amount of stretch., dimension: ratio}
      -t: {note: Do not scale tension by data density.}
      -d: {note: "Write raw derivatives in place of slope, aspect and curvature."}
      pcurvature: {note: Curvature down the slope.}
      tcurvature: {note: Curvature across it.}
      mcurvature: {note: Their mean.}
    rules:
      main_output: elevation
      measures: planar
      terrain: true
    example:
      arguments: {input: dem.tif, ew_res: 20, ns_res: 20, elevation: fine.tif, slope: slope.tif, aspect: aspect.tif, pcurvature: pc.tif, tcurvature: tc.tif, mcurvature: mc.tif}

  - id: grass:r.proj
    title: Reproject a raster by GRASS
    summary: Transforms one band of a raster into another coordinate system.
    distinguishes: One band only, with methods that fall back to simpler ones beside gaps; gdal:warpreproject is the usual choice.
    usage: specialist
    folded_into: gdal:warpreproject
    use_when:
      - Reprojecting a coastal DEM without losing cells along the shore.
    verbs: [GRASS reprojection, fallback interpolation, transform a grid]
    requests:
      - Reproject a DEM with GRASS
      - Bicubic reprojection that does not eat into nodata edges
      - Move a single band to another CRS
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [new]
      reach: [cell, neighbourhood]
      family: [crs]
    parameters:
      crs: {note: The CRS wanted.}
      method: {note: Those ending in _f fall back to simpler methods beside gaps., role: resampling}
      memory: {note: Megabytes to use., dimension: other}
      resolution: {note: New cell size., role: map_units}
      -n: {note: "Read the whole input, as global rasters may need."}
    rules:
      crs: own
      sets_crs: crs
      keeps_values: true
      measures: nothing
    twins_differ:
      - {forms: [feet, across_180], reason: "GRASS knows no UTM in feet and stops at 180°; gdal:warpreproject does both."}
    example:
      arguments: {input: dem.tif, crs: EPSG:32632, output: reprojected.tif}

  - id: grass:r.patch
    title: Fill the gaps of one raster from others
    summary: "Stacks rasters in order of priority: each cell takes the first value that is not nodata."
    distinguishes: Fills gaps with real values from other rasters, the first winning; gdal:merge mosaics tiles with the last on top, and gdal:fillnodata interpolates.
    usage: occasional
    use_when:
      - Backing a partial lidar survey with a national DEM.
      - Replacing masked clouds with another date's pixels.
    verbs: [patch, coalesce rasters, fill from a second raster, first valid value, overlay by priority]
    known_as:
      arcgis: [Con with IsNull, Mosaic To New Raster FIRST]
      r: [terra::cover]
      python: [xarray combine_first]
      earthengine: [unmask]
      other: [SAGA Patching]
    requests:
      - Fill the holes in my DEM with values from another DEM
      - Replace nodata pixels with those of a second raster
      - Use lidar where there is some and SRTM elsewhere
      - Patch cloud gaps from an earlier scene
      - Lay the updated area over the old land cover
      - Coalesce several rasters, taking the first that has data at each cell
    pitfalls:
      - Seams are not blended.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same, new]
      reach: [cell]
      family: [overlay, conversion]
    parameters:
      input: {note: "The rasters, most trusted first."}
      -z: {note: Treat 0 as a gap too.}
    rules:
      keeps_values: true
      measures: nothing
    example:
      arguments: {input: [holes.tif, dem2.tif], output: patched.tif}

  - id: grass:r.fillnulls
    title: Fill raster voids with splines
    summary: Bridges each nodata hole with a spline fitted to the cells around its rim.
    distinguishes: Carries slopes smoothly across large voids, but is slower than gdal:fillnodata.
    usage: specialist
    folded_into: gdal:fillnodata
    use_when:
      - Repairing SRTM voids in mountains.
    verbs: [spline void filling, repair DEM holes, bridge gaps smoothly]
    requests:
      - Fill large DEM voids with a smooth spline
      - Rebuild the ground where buildings were cut out
      - Bicubic interpolation across null areas
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood, far]
      family: [interpolation, terrain]
    parameters:
      method: {note: rst is a spline under tension.}
      tension: {note: For rst; higher overshoots less., dimension: other}
      smooth: {note: For rst; how far it may depart from the rim., dimension: other}
      edge: {note: Cells of rim to fit to., dimension: cells}
      npmin: {note: Fewest points in each rst fit., dimension: count}
      segmax: {note: Most points in each rst block., dimension: count}
      lambda: {note: Smoothing for the other two methods., dimension: ratio}
    rules:
      measures: planar
      keeps_values: true
      any_direction: true
    example:
      arguments: {input: holes.tif, method: bilinear, output: filled.tif}

  - id: grass:r.fill.stats
    title: Fill small raster gaps from nearby cells
    summary: Fills nodata cells with a weighted mean, median or mode of the data within a short distance.
    distinguishes: For many small gaps; its mode option suits classes.
    usage: specialist
    folded_into: gdal:fillnodata
    use_when:
      - Closing the pinholes of a gridded lidar surface.
    verbs: [fill pinholes, majority gap fill, focal fill]
    requests:
      - Fill scattered empty pixels in a canopy model
      - Fill nodata in a class raster with the commonest neighbour
      - Close small gaps only and leave the big ones
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [interpolation]
    parameters:
      -k: {note: Leave existing values alone; otherwise they are smoothed too., default: true}
      mode: {note: wmean weights by inverse distance.}
      -m: {note: Read distance in the CRS's units.}
      distance: {note: "Search radius, in cells unless -m is set.", dimension: cells}
      minimum: {note: Ignore values below this., dimension: value}
      maximum: {note: Ignore values above this., dimension: value}
      power: {note: How fast weight falls with distance., dimension: ratio}
      cells: {note: Fewest data cells needed to fill one., dimension: cells}
      uncertainty: {note: Raster from 0 to 1 of how thin the evidence was.}
    rules:
      crs: own
      keeps_values: true
      measures: nothing
    example:
      arguments: {input: holes.tif, -k: true, distance: 4, output: filled.tif}

  - id: grass:r.surf.contour
    title: DEM from rasterised contour lines
    summary: Fills the cells between burnt-in contours by interpolating linearly between the nearest lower and higher line.
    distinguishes: Made for contours, and avoids the flat triangles of a TIN; the lines must be rasterised first.
    usage: occasional
    use_when:
      - Rebuilding past terrain from an old topographic sheet.
      - Gridding a lake bed from depth contours.
    verbs: [contours to DEM, interpolate between isolines, terrain from contours, isobaths to grid]
    known_as:
      arcgis: [Topo to Raster]
    requests:
      - Make an elevation model from rasterised contours
      - Contour raster to continuous DTM without terraces
      - Fill in the heights between isolines
      - Bathymetry grid from depth contour cells
      - Surface from the contours of a scanned map
    pitfalls:
      - Summits and hollows within the last contour come out flat.
      - Cells off the lines must be nodata, and lines must not break.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far, neighbourhood]
      family: [interpolation, terrain]
    parameters:
      input: {note: Contour cells holding their height.}
    rules:
      measures: planar
      any_direction: true
    example:
      before:
        - operation: grass:r.mapcalc.simple
          arguments: {a: dem.tif, expression: "if(int(A/5)*5==int(A),int(A),null())", output: isolines.tif}
      arguments: {input: isolines.tif, output: terrain.tif}

  - id: grass:r.surf.idw
    title: Inverse distance surface from scattered raster cells
    summary: Fills a mostly empty integer raster from its nearest data cells, weighted by distance.
    distinguishes: The samples are cells and the result is whole numbers; for a point layer use qgis:idwinterpolation.
    usage: specialist
    use_when:
      - Spreading rasterised station readings over a longitude and latitude grid.
    verbs: [IDW from cells, fill a sparse grid, interpolate rasterised points]
    requests:
      - Interpolate a surface from a few known pixels
      - IDW where my samples are already a raster
      - Fill a sparse global grid by distance weighting
    pitfalls:
      - Decimals are lost and 0 counts as missing.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far, neighbourhood]
      family: [interpolation]
    parameters:
      npoints: {note: How many nearest samples to use., dimension: count}
      -e: {note: Write the error at the samples instead.}
      input: {whole: true}
    rules:
      measures: planar_or_degrees
      any_direction: true
    example:
      before:
        - operation: grass:r.mapcalc.simple
          arguments: {a: holes.tif, expression: int(A), output: whole.tif}
      arguments: {input: whole.tif, output: surface.tif}

  - id: grass:r.tile
    title: Cut a raster into tiles by GRASS
    summary: Writes a raster as a folder of equal tiles, overlapping if wanted.
    distinguishes: One band only; gdal:retile keeps them all.
    usage: specialist
    folded_into: gdal:retile
    use_when:
      - Chunking a DEM for piecewise processing.
    verbs: [chunk a grid, overlapping tiles, split by rows and columns]
    requests:
      - Split a DEM into 512-cell chunks
      - Tiles with a few pixels of overlap
      - Break one band into blocks
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [new, same]
      reach: [cell]
      family: [conversion]
    parameters:
      width: {note: Cells across each tile., dimension: cells}
      height: {note: Cells down each tile., dimension: cells}
      overlap: {note: Cells shared with the next tile., dimension: cells}
    rules:
      crs: own
      keeps_values: true
      measures: nothing
    example:
      arguments: {input: dem.tif, width: 30, height: 30, output: tiles}

  - id: grass:r.tileset
    title: Plan request tiles in another projection
    summary: Lists the bounding boxes, in a source CRS, of the tiles needed to cover a region at a given resolution.
    distinguishes: Lists boxes as text and cuts nothing; gdal:retile cuts a raster.
    usage: specialist
    use_when:
      - Planning requests to a map server that limits image size.
    verbs: [tile bounding boxes, plan WMS requests, tiling scheme]
    requests:
      - Which boxes must I request to cover my area?
      - BBOX strings for tiles of at most 1024 pixels
      - Tile extents in the server's projection
    facets:
      inputs: [{accepts: [polygon, raster], optional: true}]
      produces: [description]
      family: [crs]
    parameters:
      GRASS_REGION_PARAMETER: {note: The area to cover., required: true}
      sourceproj: {note: CRS that the tiles come in.}
      sourcescale: {note: Metres in one of its units.}
      destproj: {note: CRS of the area.}
      destscale: {note: Metres in one of its units.}
      maxcols: {note: "Widest tile, in cells."}
      maxrows: {note: Tallest tile.}
      overlap: {note: Cells shared between tiles.}
      separator: {note: Character between columns.}
      -g: {note: Write key=value pairs.}
      -w: {note: Write WMS query fragments.}
    rules:
      crs: own
    withheld:
      reason: It pastes the text of a CRS into a shell script, and on the reference install never finishes.
      use_instead: [native:creategrid]

  - id: grass:r.in.lidar
    title: Bin LAS points into a raster by a statistic
    summary: Grids a LAS file, each cell holding the count, lowest, highest, mean or a percentile of its points' heights or intensities.
    distinguishes: Offers many statistics per cell, but needs a GRASS built with libLAS.
    usage: specialist
    folded_into: pdal:exportraster
    use_when:
      - Deriving canopy height percentiles for a forest inventory.
    verbs: [bin lidar, height percentile grid, highest return per cell]
    requests:
      - Maximum lidar height in each cell
      - 95th percentile of return heights as a raster
      - Grid point heights above a ground DEM
    facets:
      inputs: [{accepts: [pointcloud]}, {accepts: [raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell, neighbourhood]
      family: [pointcloud, conversion]
    parameters:
      method: {note: n is the number of points.}
      type: {note: "CELL is integer, FCELL single, DCELL double."}
      base_raster: {note: Ground to subtract from each height.}
      zrange: {note: Keep heights within this., dimension: height}
      zscale: {note: Multiplier for heights., dimension: ratio}
      intensity_range: {note: Keep intensities within this., dimension: value}
      intensity_scale: {note: Multiplier for intensities., dimension: ratio}
      percent: {note: Share of the grid held in memory at once., dimension: ratio}
      pth: {note: Which percentile., dimension: ratio}
      trim: {note: "Per cent cut from each end, for trimmean.", dimension: ratio}
      resolution: {note: Cell size., role: map_units}
      return_filter: {note: "first, last or mid."}
      class_filter: {note: "Class codes, comma-separated."}
      -e: {note: Cover the whole file.}
      -n: {note: Move the working region to match.}
      -o: {note: Skip the CRS check.}
      -i: {note: Grid intensity.}
      -j: {note: Grid intensity but filter on height.}
      -d: {note: Read the ground raster at its own cell size.}
      -v: {note: Skip invalid points.}
    rules:
      crs: own
      measures: nothing
    unverified: The reference GRASS is built without this module.

  - id: grass:r.in.lidar.info
    title: LAS header by GRASS
    summary: Prints the header of a LAS file.
    distinguishes: Needs a GRASS built with libLAS; pdal:info does not.
    usage: specialist
    folded_into: pdal:info
    use_when:
      - Checking a lidar tile before gridding it in GRASS.
    verbs: [LAS header, point count, lidar bounds]
    requests:
      - Print this LAS file's header
      - How many returns does the tile hold?
      - Bounds of a LAS file through GRASS
    facets:
      inputs: [{accepts: [pointcloud]}]
      produces: [description]
      family: [pointcloud]
    rules:
      crs: ignored
      measures: nothing
    unverified: The reference GRASS is built without this module.

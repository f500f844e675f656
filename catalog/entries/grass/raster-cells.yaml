version: 1
entries:
  - id: grass:r.neighbors
    title: Moving-window statistics on a raster
    summary: "Replaces each cell with a statistic of the square or round window about it: mean, median, majority, minimum, maximum, range, sum, spread or number of different values."
    distinguishes: Summarises nearby cells of one raster and keeps the cell size; cell statistics works across several rasters, and r.resamp.stats makes cells larger.
    usage: everyday
    use_when:
      - Smoothing a noisy DEM or yield map before contouring.
      - Removing speckle from a classified or radar image.
      - Measuring forest cover or population within reach of every cell for a habitat or siting model.
      - Finding local maxima in a canopy height model.
    verbs: [focal statistics, moving window, smooth a raster, majority filter, median filter, low-pass, blur, despeckle, sum within a radius, local maximum, neighbourhood mean, local relief, sliding kernel, focal mean, focal sum, focal majority, kernel average]
    known_as:
      arcgis: [Focal Statistics, Majority Filter, Filter]
      r: [terra::focal, raster::focal]
      python: [scipy.ndimage.uniform_filter, median_filter, generic_filter, xarray rolling]
      earthengine: [reduceNeighborhood, focalMean, focalMode]
      postgis: [ST_Neighborhood]
      other: [SAGA Simple Filter, Whitebox MeanFilter]
    requests:
      - Smooth this elevation raster with a 5 by 5 mean
      - Focal statistics equivalent with a circular neighbourhood
      - Majority filter to clean salt and pepper from a classification
      - What share of the land within 500 m of each cell is woodland?
      - Sum of population pixels within a radius of every pixel
      - Take the spikes out of my bathymetry grid
      - Moving window standard deviation of NDVI
      - Highest value around each cell, to find tree tops
      - How many different land cover types surround each location?
      - Local relief as max minus min elevation in a window
      - Median of the eight surrounding pixels in a GeoTIFF
      - DEM is too noisy and gives jagged contours
      - Replace each pixel with the mean of its 3x3 neighbourhood
      - Percentage of built-up cells in a one kilometre circle around each pixel
      - Reduce speckle in a radar image with a window filter
      - Find local peaks by comparing cells with their neighbourhood maximum
      - Terraced artefacts in my DEM need softening without changing resolution
      - Count how many surrounding cells belong to a class, for every pixel
      - Detrend a DEM by first computing a broad moving average surface
      - Variance of pixel values in a sliding window as a new raster
    pitfalls:
      - "size is the whole width in cells: a 100 m radius on 10 m cells is 21."
      - Use mode for classes; an average of codes means nothing.
      - Nodata cells beside data receive values, so the edges creep outwards.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [statistics, imagery, terrain]
    parameters:
      selection: {note: Only cells that hold data here are recomputed.}
      method: {note: "mode is the majority; diversity counts distinct values; interspersion is the percentage unlike the centre, plus 1."}
      size: {note: "Window width in cells, odd.", dimension: cells}
      gauss: {withheld: GRASS 8 no longer has this option; give r.mfilter a Gaussian kernel.}
      quantile: {note: "From 0 to 1, for that method."}
      -c: {note: Use a round window.}
      -a: {note: Keep the working grid in place of the input's.}
      weight: {withheld: GRASS 8 needs a further option that QGIS does not pass; use r.mfilter for weights.}
    rules:
      crs: own
      same_grid: true
      measures: nothing
    example:
      arguments: {input: dem.tif, method: average, size: 5, output: smooth.tif}

  - id: grass:r.mfilter
    title: Convolve a raster with your own kernel
    summary: Slides a matrix of weights, read from a text file, over a raster and writes the weighted sums.
    distinguishes: You supply the weights; for a plain mean, median or majority use r.neighbors.
    usage: occasional
    use_when:
      - Sharpening an image or bringing out lineaments.
      - Blurring a surface with Gaussian weights.
    verbs: [convolution, custom kernel, high-pass, Gaussian blur, Sobel, Laplacian, sharpen]
    known_as:
      arcgis: [Convolution, Focal Statistics with a weight kernel]
      python: [scipy.ndimage.convolve, gaussian_filter, cv2.filter2D]
      earthengine: [convolve]
      other: [SAGA User Defined Filter]
    requests:
      - Apply a custom 3x3 kernel to the raster
      - Gaussian smoothing of a DEM
      - Sobel or Laplacian edge filter on a GeoTIFF
      - High-pass filter to sharpen an image
      - Weighted moving window from a matrix
      - Detect edges in an elevation grid with a convolution matrix
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [imagery, statistics]
    parameters:
      filter: {note: "Text file: a line MATRIX n, n rows of weights, then lines DIVISOR d and TYPE P."}
      repeat: {note: Passes to make., dimension: count}
      -z: {note: Change only empty cells.}
    rules:
      crs: ignored
      measures: nothing
    example:
      arguments: {input: dem.tif, filter: extra/grass-blur-kernel.txt, output: blurred.tif}

  - id: grass:r.texture
    title: GLCM texture measures of an image
    summary: Computes Haralick statistics such as contrast and entropy in a moving window over one band, writing a raster per measure into a folder.
    distinguishes: Measures how grey levels are arranged, not just their spread as r.neighbors does.
    usage: occasional
    use_when:
      - Separating orchard from forest or informal housing from planned where colour alone fails.
      - Characterising seabed from sonar backscatter.
    verbs: [image texture, grey-level co-occurrence, Haralick, entropy, homogeneity, contrast]
    known_as:
      r: [glcm, GLCMTextures]
      python: [skimage graycomatrix]
      earthengine: [glcmTexture]
      other: [OTB HaralickTextureExtraction]
    requests:
      - Compute GLCM texture from a satellite band
      - Haralick features as extra inputs to a classifier
      - Entropy and contrast rasters from a drone orthophoto
      - Texture of Sentinel-1 backscatter
      - How coarse or even does the canopy look in each part of the image?
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [imagery]
    parameters:
      method: {note: "asm uniformity, corr correlation, var variance, idm homogeneity, entr entropy; sa, se, sv are of sums, dv, de of differences; moc1, moc2 information correlations."}
      size: {note: "Window width in cells, odd.", dimension: cells}
      distance: {note: Cells between the pixels of a pair., dimension: cells}
      -s: {note: One raster per direction.}
      -a: {note: Compute every measure.}
    rules:
      crs: ignored
      measures: nothing
    example:
      arguments: {input: nir.tif, method: [contrast, entr], size: 5, output: texture}

  - id: grass:r.clump
    title: Number each connected patch of a raster
    summary: Gives every group of touching cells of equal value its own id, so that separate patches of one class can be told apart.
    distinguishes: Labels patches and removes none; gdal:sieve drops small ones and gdal:polygonize turns them into shapes.
    usage: occasional
    use_when:
      - Counting forest fragments before measuring them.
      - Separating individual lakes or burn scars in a mask.
    verbs: [connected components, region group, label patches, contiguous cells, blobs, unique patch ids]
    known_as:
      arcgis: [Region Group]
      r: [terra::patches, raster::clump, get_patches]
      python: [scipy.ndimage.label, skimage.measure.label]
      earthengine: [connectedComponents]
      other: [Whitebox Clump]
    requests:
      - Give each separate forest patch its own number
      - Connected component labelling of a binary raster
      - How many distinct water bodies are in this mask?
      - Group adjacent pixels with the same value
      - Identify contiguous blocks of suitable cells
      - Unique ID for each island of same-valued cells, like Region Group
      - Separate a habitat mask into individually labelled blobs using eight neighbours
    pitfalls:
      - A background of 0 is numbered too; make it nodata first.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far, neighbourhood]
      family: [imagery, statistics]
    parameters:
      title: {note: A caption kept with the raster., default: patches}
      -d: {note: Cells touching at a corner also join.}
      threshold: {note: "From 0 to 1 of the value range: how unlike neighbours may be and still join.", dimension: ratio}
      input: {whole: codes}
    rules:
      crs: ignored
      measures: nothing
    example:
      arguments: {input: landcover.tif, title: patches, output: patches.tif}

  - id: grass:r.reclass.area
    title: Keep raster patches above or below an area
    summary: Finds the connected patches of a class raster and keeps those larger, or smaller, than a number of hectares; or merges the small ones into their neighbours.
    distinguishes: The limit is in hectares and rejected patches can become nodata; gdal:sieve counts pixels and always merges.
    usage: occasional
    use_when:
      - Picking blocks of suitable land big enough for a solar farm.
      - Applying a forest definition's minimum area.
    verbs: [filter patches by size, minimum mapping unit, large contiguous areas, hectare threshold, keep small patches]
    known_as:
      arcgis: [Region Group then Set Null]
      earthengine: [connectedPixelCount]
    requests:
      - Keep only woodland patches of more than 5 hectares
      - Find contiguous suitable areas above a minimum size in a raster
      - Set clumps under half a hectare to nodata
      - Show only the small isolated fragments
      - Enforce a 1 ha minimum mapping unit
      - Discard connected groups of cells covering less than a given hectarage
    pitfalls:
      - With reclass, mode says which patches stay; with rmarea only lesser works, and those go.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far, neighbourhood]
      family: [selection, imagery]
    parameters:
      input: {role: classes, whole: true}
      value: {note: "The limit, as a plain number of hectares.", dimension: other}
      method: {note: reclass blanks the other patches; rmarea absorbs small ones.}
      -c: {note: The patches are numbered already.}
      -d: {note: Cells touching at a corner also join.}
    rules:
      measures: area
      any_direction: true
    example:
      arguments: {input: landcover.tif, value: 0.5, mode: greater, output: large.tif}

  - id: grass:r.thin
    title: Thin raster lines to one cell wide
    summary: Peels the edges off bands of data cells until only a skeleton remains.
    distinguishes: Raster in and raster out; follow it with r.to.vect to get lines.
    usage: occasional
    use_when:
      - Preparing roads from a scanned map for tracing.
      - Reducing a river mask to its centreline.
    verbs: [skeletonise, thin, raster centreline, medial axis, one pixel wide]
    known_as:
      arcgis: [Thin]
      python: [skimage.morphology.skeletonize]
      other: [Whitebox LineThinning]
    requests:
      - Reduce the thick road pixels to a single-cell line
      - Skeletonize a binary raster
      - Centreline of a river from a water mask
      - Raster to line conversion says the map is not thinned
      - Narrow scanned contours before vectorising
      - Wide rasterised strokes must be narrowed to a skeleton before tracing
    pitfalls:
      - It needs an integer raster whose background is nodata.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [imagery, geometry]
    parameters:
      input: {role: classes, whole: codes}
      iterations: {note: Most rounds of peeling., dimension: count}
    rules:
      crs: ignored
      measures: nothing
    example:
      arguments: {input: mask.tif, output: skeleton.tif}

  - id: grass:r.to.vect
    title: Raster to lines, points or smoothed polygons
    summary: Traces thin chains of cells into lines, or turns cells into points, or patches into polygons with bevelled corners if wanted.
    distinguishes: The way from raster to lines; for ordinary polygons use gdal:polygonize and for points native:pixelstopoints.
    usage: occasional
    use_when:
      - Turning a stream or road raster into polylines.
      - Digitising linework from a thinned scan.
    verbs: [raster to polyline, vectorise lines, trace cells, smooth polygonise, stream raster to vector]
    known_as:
      arcgis: [Raster to Polyline, Stream to Feature]
      other: [Whitebox RasterToVectorLines, ArcScan]
    requests:
      - Convert the stream raster to vector lines
      - Raster to polyline shapefile
      - Vectorise roads detected in an image as centrelines
      - Least cost path raster to a line feature
      - Polygons from a classified raster without the staircase edges
      - Turn one-pixel-wide linear features in a grid into polylines
      - Trace a thinned road mask into a vector line network
      - Stream cells should become lines rather than long thin polygons
    pitfalls:
      - For lines the cells must be one wide on a nodata background; run r.thin first.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [line, polygon, point]
      family: [conversion]
    parameters:
      input: {role: classes}
      type: {note: What to make; area means polygons., required: true}
      column: {note: Column for the cell value., role: new_field}
      -s: {note: Cut the corners of polygons.}
      -v: {note: Use cell values as feature ids; integers only.}
      -z: {note: Put the value in each point's Z.}
      -b: {note: "Skip topology, for very many points."}
      -t: {note: Write no attributes.}
    rules:
      crs: own
      measures: nothing
    example:
      arguments: {input: streams.tif, type: line, output: streams.gpkg}

  - id: grass:r.null
    title: Turn chosen values into nodata, or nodata into a value
    summary: Copies a raster with the listed values or ranges blanked, or with its empty cells set to one number.
    distinguishes: Blanks several values or ranges at once; gdal:translate only flags one value as nodata, and gdal:fillnodata interpolates gaps.
    usage: occasional
    use_when:
      - Getting rid of fill codes such as -9999 and 255 that spoil statistics.
      - Making a mask's zeros empty before tracing or growing it.
    verbs: [set null, values to nodata, blank a range, mask out codes, zero to nodata]
    known_as:
      arcgis: [Set Null]
      r: [terra::subst, NAflag, classify to NA]
      python: [numpy.where with nan]
      earthengine: [selfMask]
    requests:
      - Set these pixel values to nodata
      - Multiple nodata values in one raster
      - Make every cell from 0 to 5 null
      - Remove the cloud and water classes from the raster
      - Convert zeros to NA in a GeoTIFF
      - Blank out the negative elevations
      - Treat both 0 and 255 as missing in a single raster
      - Background value is counted in statistics; turn those pixels into real nulls
      - Mask out a fill value range such as everything above 32760
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes, quality, conversion]
    parameters:
      setnull: {note: "Values and ranges to blank, such as 0,250-255.", dimension: value, role: cell_values, of: map}
      "null": {note: Number to put in the empty cells., dimension: value}
      -f: {note: Act only on a floating-point raster.}
      -i: {note: Act only on an integer raster.}
      -n: {note: Act only if GRASS holds no record of empty cells.}
      -c: {note: Mark every cell as valid.}
      -r: {note: Discard GRASS's record of empty cells.}
    rules:
      crs: ignored
      measures: nothing
    example:
      arguments: {map: landcover.tif, setnull: "1,4", output: vegetated.tif}

  - id: grass:r.mask.rast
    title: Mask one raster with another
    summary: Keeps the cells of a raster where a second raster has data or chosen classes, or the reverse, and blanks the rest.
    distinguishes: The mask is a raster; for a polygon use gdal:cliprasterbymasklayer.
    usage: occasional
    use_when:
      - Limiting a vegetation index to cropland cells.
      - Removing cloudy or water pixels by a quality band.
    verbs: [mask by raster, extract by mask, apply a cloud mask, keep cells in a class, inverse mask]
    known_as:
      arcgis: [Extract by Mask]
      r: [terra::mask]
      earthengine: [updateMask]
      python: [xarray where]
    requests:
      - Keep the DEM only where the land cover is forest
      - Clip a raster using another raster
      - Apply a cloud mask GeoTIFF to a band
      - Copy the nodata pattern of one raster to another
      - Blank the pixels that fall on the water mask
      - Set cells to NoData wherever a second grid is NoData
      - Extract by mask when the mask is a raster, not a polygon
    pitfalls:
      - Zeros in the mask count as inside unless maskcats leaves them out.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [overlay, selection]
    parameters:
      raster: {note: The mask., role: classes, whole: true}
      input: {note: The raster whose values are kept.}
      maskcats: {note: "Mask values that count, such as 1 3 or 2 thru 5; * is any.", role: cell_values, of: raster}
      -i: {note: Keep the other cells instead.}
    rules:
      main_input: input
      same_grid: true
      keeps_values: true
      overlap: [input, raster]
      measures: nothing
    example:
      arguments: {raster: mask.tif, input: dem.tif, output: masked.tif}

  - id: grass:r.mask.vect
    title: Blank raster cells inside or outside shapes
    summary: Sets to nodata the cells of a raster that lie outside polygons or lines, or with -i those inside them, leaving the extent as it is.
    distinguishes: Can erase what lies inside the shapes; for an ordinary crop to a boundary use gdal:cliprasterbymasklayer.
    usage: occasional
    use_when:
      - Cutting buildings or lakes out of a surface model.
      - Leaving exclusion zones out of a suitability raster.
    verbs: [erase from a raster, inverse clip, punch holes, mask out polygons, keep the outside]
    known_as:
      r: [terra::mask inverse=TRUE]
      python: [rasterio.mask invert=True]
      arcgis: [Extract by Mask outside]
    requests:
      - Remove the parts of the raster that fall inside these polygons
      - Inverse clip of a GeoTIFF by a shapefile
      - Set DEM cells under lakes to nodata
      - Cut building footprints out of the DSM
      - Keep just the cells that the roads pass over
      - Erase the pixels under a shapefile and keep everything outside it
      - Punch polygon-shaped holes in an image to hide sensitive sites
    facets:
      inputs: [{accepts: [raster]}, {accepts: [polygon, line]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [overlay, selection]
    parameters:
      vector: {note: The shapes.}
      cats: {note: "GRASS feature numbers to use, such as 1,4-6."}
      where: {note: Use only the shapes that meet this condition., role: sql_where, of: vector}
      -i: {note: Blank the inside and keep the outside.}
    rules:
      main_input: input
      keeps_values: true
      overlap: [input, vector]
      measures: nothing
    example:
      arguments: {vector: site.geojson, input: dem.tif, -i: true, output: outside.tif}

  - id: grass:r.mapcalc.simple
    title: Map algebra in GRASS syntax
    summary: Evaluates an r.mapcalc formula over up to six rasters, called A to F.
    distinguishes: Has GRASS's functions, such as isnull() and null(); native:rastercalc is the usual calculator.
    usage: specialist
    folded_into: native:rastercalc
    use_when:
      - Reusing a formula written for GRASS.
    verbs: [r.mapcalc, isnull test, conditional with null]
    requests:
      - Run this r.mapcalc expression
      - If A is null take B, otherwise A
      - Set cells to null() where a condition holds
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes, overlay]
    parameters:
      expression: {note: "The right-hand side only, such as if(A>120,B,null()).", required: true, role: mapcalc_formula}
    rules:
      same_grid: true
      measures: nothing
    example:
      arguments: {a: dem2.tif, b: dem.tif, expression: A-B, output: change.tif}

  - id: grass:r.reclass
    title: Regroup integer classes by written rules
    summary: Maps the whole-number values of a raster to new codes by rules such as 1 thru 3 = 1.
    distinguishes: Takes GRASS rule text and integers only; native:reclassifybytable handles any ranges.
    usage: specialist
    folded_into: native:reclassifybytable
    use_when:
      - Collapsing a detailed land cover legend with an existing rules file.
    verbs: [merge classes, rules file, remap codes]
    requests:
      - Reclassify land cover with a GRASS rules file
      - Merge codes 2 and 3 into one class
      - Apply thru rules to an integer raster
    pitfalls:
      - Values that no rule covers become nodata.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes]
    parameters:
      input: {role: classes, whole: true}
      rules: {note: "Text file, one rule a line.", dimension: value}
      txtrules: {note: "The rules as text, in place of the file.", role: file_text, dimension: value}
    rules: {crs: ignored, measures: nothing, classes_from: {}}
    example:
      arguments: {input: landcover.tif, rules: extra/grass-reclass-rules.txt, output: grouped.tif}

  - id: grass:r.recode
    title: Recode value ranges by a rules file
    summary: Maps ranges of a raster's values to single new values, or linearly onto new ranges.
    distinguishes: Takes decimals and can stretch each range, unlike r.reclass.
    usage: specialist
    folded_into: native:reclassifybytable
    use_when:
      - Scoring a continuous factor piece by piece for a suitability model.
    verbs: [piecewise linear mapping, recode floats, range to range]
    requests:
      - Recode a floating-point raster from a colon-separated rules file
      - Map each interval linearly to a new score range
      - Apply the quantile breaks written by r.quantile
    pitfalls:
      - Values that no rule covers become nodata.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes]
    parameters:
      rules: {note: Text file of low:high:new or low:high:newlow:newhigh lines., required: true, dimension: value}
      -d: {note: Write double precision.}
      -a: {note: Work on the input's own grid.}
    rules: {crs: ignored, measures: nothing, classes_from: {}}
    example:
      arguments: {input: dem.tif, rules: extra/grass-recode-rules.txt, output: belts.tif}

  - id: grass:r.rescale
    title: Stretch a raster to a range of whole numbers
    summary: Maps a span of a raster's values linearly onto a new span of integers.
    distinguishes: Gives integers only; native:rescaleraster keeps decimals.
    usage: specialist
    folded_into: native:rescaleraster
    use_when:
      - Packing heights into 256 grey levels.
    verbs: [integer stretch, scale to 0-255, compress a range]
    requests:
      - Scale heights to whole numbers from 0 to 255
      - Stretch only part of the value range
      - Turn a raster into integer scores from 1 to 10
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes, imagery]
    parameters:
      from: {note: Lowest and highest value to take; all when absent., dimension: value}
      to: {note: What they become., dimension: value}
      input: {whole: true}
    rules:
      crs: ignored
      measures: nothing
    example:
      arguments: {input: dem.tif, to: [1, 255], output: scaled.tif}

  - id: grass:r.rescale.eq
    title: Histogram-equalise a raster
    summary: Maps a raster's values onto a range of integers so that each level holds about as many cells.
    distinguishes: Spreads values by rank, where native:rescaleraster spreads them linearly.
    usage: specialist
    use_when:
      - Bringing out detail in a dull image.
      - Slicing an index into classes of equal area.
    verbs: [histogram equalisation, equal-area slices, contrast enhancement, rank stretch]
    known_as:
      arcgis: [Slice equal area]
      python: [skimage equalize_hist]
    requests:
      - Equalise the histogram of this band
      - Split a raster into ten classes of equal area
      - Improve the contrast of a washed-out image
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [cell, far]
      family: [imagery, attributes]
    parameters:
      from: {note: Lowest and highest value to take; all when absent., dimension: value}
      to: {note: The range of levels to make., dimension: value}
      input: {whole: true}
    rules:
      crs: ignored
      measures: nothing
    example:
      arguments: {input: nir.tif, to: [1, 255], output: equalised.tif}

  - id: grass:r.cross
    title: Code each combination of classes in several rasters
    summary: Overlays two or more class rasters and gives every distinct combination of their values its own number.
    distinguishes: Makes a raster of combinations; r.stats or r.coin tabulate how much there is of each.
    usage: occasional
    use_when:
      - Forming response units from soil, cover and slope class.
      - Mapping each from-to transition between two land cover dates.
    verbs: [combine rasters, unique combinations, cross-classify, transition map, strata]
    known_as:
      arcgis: [Combine]
      r: [terra::concats]
      other: [IDRISI CROSSTAB]
    requests:
      - Make one raster with a code for each soil and land use pairing
      - Combine tool equivalent for categorical rasters
      - Map which class changed into which between two years
      - Unique condition units from several class maps
      - Sampling strata from elevation band and vegetation type
      - Overlay categorical grids so every distinct value combination gets its own ID
    pitfalls:
      - The codes are arbitrary; run r.stats on the result and the inputs together to get the key.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [overlay]
    parameters:
      input: {note: Two or more integer rasters., role: classes, whole: true}
      -z: {note: Skip cells where an input is empty.}
    rules:
      same_grid: true
      measures: nothing
    example:
      arguments: {input: [landcover.tif, districts.tif], output: combinations.tif}

  - id: grass:r.category
    title: Attach names to a raster's class codes
    summary: Copies a class raster with a text label for each code, taken from rules or from another raster.
    distinguishes: Changes the labels only; reclassifying changes the values.
    usage: specialist
    use_when:
      - Naming the classes of a land cover product before sharing it.
    verbs: [label classes, category names, legend text]
    requests:
      - Give names to the land cover codes
      - Copy class labels from another raster
      - Add category descriptions to pixel values
    pitfalls:
      - Whether labels survive depends on the output format.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster, table], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes, cartography]
    parameters:
      map: {role: classes}
      separator: {note: What parts code from label in the rules.}
      rules: {note: Text file with a code and label on each line.}
      txtrules: {note: The same as text., role: file_text}
      raster: {note: Take the labels from this raster.}
      format: {note: Label for codes that have none.}
      coefficients: {note: Two multiplier and offset pairs for numbers in that label.}
    rules:
      crs: ignored
      keeps_values: true
      measures: nothing
    example:
      arguments: {map: landcover.tif, separator: ":", rules: extra/grass-class-labels.txt, output: labelled.tif}

  - id: grass:r.category.out
    title: List a raster's class codes and labels
    summary: Writes out each code of a class raster with the name attached to it.
    distinguishes: Lists names and no counts; the unique values report gives counts and areas.
    usage: specialist
    use_when:
      - Recovering the legend of a classified raster.
    verbs: [class names, export the legend, category list]
    requests:
      - What do the codes in this raster stand for?
      - Export raster category labels as text
      - Look up the label of class 3
    facets:
      inputs: [{accepts: [raster]}]
      produces: [table, description]
      family: [attributes]
    parameters:
      map: {role: classes}
      cats: {note: "Only these codes, such as 1,4-6."}
      values: {note: Only these decimal values., dimension: value}
      separator: {note: Character between code and label.}
    rules:
      crs: ignored
      measures: nothing
      report:
        - {separator: separator, columns: [value, label]}
    example:
      arguments: {map: landcover.tif, html: labels.html}

  - id: grass:r.quant
    title: Set how GRASS reads decimals as integers
    summary: Stores the rule by which GRASS modules turn a floating-point raster into whole numbers.
    distinguishes: Affects only GRASS's own copy; to get a rounded file use native:roundrastervalues.
    usage: specialist
    use_when:
      - Preparing a float raster for an integer-only GRASS module.
    verbs: [quantisation rules, truncate on reading, float to integer mapping]
    requests:
      - Set the quant rules of a floating-point map
      - Make GRASS truncate and not round
      - Copy quantisation from another raster
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [attributes]
    parameters:
      basemap: {note: Raster whose rule is copied.}
      fprange: {note: Span of decimals to map., dimension: value}
      range: {note: Span of integers they become., dimension: value}
      -t: {note: Cut off the fraction.}
      -r: {note: Go to the nearest integer.}
    rules:
      crs: ignored
      measures: nothing
    unverified: QGIS asks for line layers as input and passes an output option that the module lacks.

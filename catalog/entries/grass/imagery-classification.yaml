version: 1
entries:
  - id: grass:i.maxlik
    title: Classify a satellite image by maximum likelihood
    summary: Takes image bands and a file of class signatures, and gives a raster in which each pixel carries the class that its spectrum most probably belongs to.
    distinguishes: Labels each pixel on its own, from signatures made by i.gensig (supervised) or i.cluster (unsupervised); i.smap also weighs the pixels around it.
    folded_into: alidade:random_forest
    usage: occasional
    use_when:
      - Turning a Landsat or Sentinel-2 scene into a land cover map of water, forest, crops and built-up ground.
      - Mapping crop types, burn scars or sealed surfaces from examples marked in the field.
    verbs: [classify imagery, supervised classification, land cover mapping, label pixels by spectrum, maximum likelihood, LULC]
    known_as:
      arcgis: [Maximum Likelihood Classification, Classify Raster, MLClassify]
      r: [RStoolbox superClass]
      python: [sklearn QuadraticDiscriminantAnalysis, spectral GaussianClassifier]
      earthengine: [ee.Image.classify]
      other: [ENVI Maximum Likelihood, ERDAS Supervised Classification, Semi-Automatic Classification Plugin]
    requests:
      - Make a land cover map from these satellite bands and my class signatures.
      - Supervised classification of a Sentinel-2 image with training samples
      - Sort every pixel of the scene into forest, water, farmland or urban.
      - Maximum likelihood classifier for Landsat 8 GeoTIFFs
      - Tell wheat from maize across the district by their spectra.
      - Assign land use classes to image pixels from trained spectral signatures
      - Classify aerial imagery into vegetation, bare soil and buildings using examples
    pitfalls:
      - Give the bands in the same order as when the signatures were made.
      - Every pixel gets a class, even cloud or cover that nobody trained; the reject raster shows the poor fits.
    facets:
      inputs: [{accepts: [raster], many: true}, {accepts: [table, polygon], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      input: {note: "The bands, one file each, at least two."}
      signaturefile: {note: "Class statistics written by i.gensig or i.cluster."}
      reject: {note: "Raster that grades each pixel's fit to its class, 1 to 16."}
    rules: {same_grid: true, measures: nothing}
    unverified: QGIS 3.44 puts the signature file where GRASS 7 kept it, so GRASS 8 stops, unable to open it.

  - id: grass:i.smap
    title: Classify an image using each pixel's surroundings
    summary: Takes image bands and mixture signatures, and gives a class raster that favours solid regions over lone pixels by working from coarse scales to fine.
    distinguishes: Less speckled than i.maxlik because neighbours tend to share a class; it reads signatures from i.gensigset only.
    usage: specialist
    use_when:
      - Mapping forest stands or fields from textured imagery, where a per-pixel result looks like salt and pepper.
    verbs: [contextual classification, multiscale Bayesian classifier, classify without speckle, SMAP classifier]
    known_as:
      other: [Sequential maximum a posteriori]
    requests:
      - Classify the aerial photo so that neighbouring pixels tend to get the same class.
      - Contextual supervised classifier with less salt-and-pepper than maximum likelihood
      - Run SMAP on these bands with my signature set.
    facets:
      inputs: [{accepts: [raster], many: true}, {accepts: [table], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood, cell]
      family: [imagery]
    parameters:
      input: {note: "The bands, one file each, in the order used for training."}
      signaturefile: {note: "Mixture signatures written by i.gensigset."}
      blocksize: {note: "Side of the tiles worked on, in cells; smaller ones need less memory.", dimension: cells}
      "-m": {note: "Ignore the surroundings and label each pixel by likelihood alone."}
      goodness: {note: "Raster of how well each pixel suits the class it got."}
    rules: {same_grid: true, measures: nothing}
    unverified: QGIS 3.44 puts the signature file where GRASS 7 kept it, so GRASS 8 cannot find it.

  - id: grass:i.cluster
    title: Find spectral classes in an image without training data
    summary: Groups a sample of pixels by their band values and writes each group's mean and covariance to a signature file, with an optional report on how distinct the groups are.
    distinguishes: The first half of unsupervised classification, giving signatures and no map; i.maxlik draws the map, and i.gensig learns from labelled areas instead.
    usage: occasional
    use_when:
      - Exploring what kinds of cover a scene holds before any fieldwork.
      - Deriving farm management zones or ecological regions from several stacked rasters.
    verbs: [unsupervised classification, cluster pixels, k-means on raster bands, ISODATA, natural spectral groups]
    known_as:
      arcgis: [Iso Cluster, Iso Cluster Unsupervised Classification]
      r: [RStoolbox unsuperClass, terra k_means]
      earthengine: [ee.Clusterer.wekaKMeans]
      other: [SAGA K-Means Clustering for Grids, ENVI IsoData]
    requests:
      - Group the pixels of this scene into six spectral classes; I have no ground truth.
      - Unsupervised classification of Landsat bands
      - K-means or ISODATA clustering of a raster stack
      - Let the imagery decide which cover types there are.
      - Equivalent of Iso Cluster for multispectral drone images
      - Automatically group similar pixels of a multiband raster into N classes
    pitfalls:
      - Small or similar groups are dropped or merged, so fewer classes may come back than were asked for.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [description, table, raster]
      grid: [same]
      reach: [cell, far]
      family: [imagery, statistics]
    parameters:
      input: {note: "The bands, one file each, at least two."}
      classes: {note: "How many groups to start with, up to 255.", dimension: count}
      seed: {withheld: "GRASS 8 wants the name of a signature in its own database, and QGIS passes a path."}
      sample: {note: "Use every so many rows and columns, as in 2,2."}
      convergence: {note: "Stop once this percentage of pixels stays in its group.", dimension: ratio}
      separation: {note: "Groups closer than this are merged; 0.5 to 1.5 is usual, and 0 merges none.", dimension: other}
      min_size: {note: "Groups with fewer sampled pixels than this are discarded.", dimension: cells}
      signaturefile: {note: "Text file for the statistics of the groups."}
      reportfile: {note: "Text file for the iterations, group sizes and separability."}
      iterations: {dimension: count}
    rules:
      same_grid: true
      main_output: signaturefile
      measures: nothing
      report:
        - {output: reportfile}
    example:
      arguments: {input: [green.tif, red.tif, nir.tif], classes: 4, signaturefile: clusters.txt}

  - id: grass:i.gensig
    title: Learn class signatures from training areas
    summary: Takes image bands and a raster of labelled training pixels, and writes each class's band means and covariances to a signature file.
    distinguishes: Trains for i.maxlik with one bell curve a class; i.gensigset trains for i.smap, and i.cluster needs no labels.
    usage: specialist
    use_when:
      - Preparing a supervised land cover classification from plots whose cover is known.
    verbs: [train a classifier, spectral signatures, training statistics, class means and covariance]
    known_as:
      arcgis: [Create Signatures, Train Maximum Likelihood Classifier]
      other: [ERDAS Signature Editor]
    requests:
      - Build spectral signatures from my training areas.
      - Create a signature file from ROIs for supervised classification
      - Get the mean and covariance of the bands for each ground-truth class.
    pitfalls:
      - Training polygons have to be rasterised first, with nodata outside them.
      - A class with very few or identical pixels has no usable covariance.
    facets:
      inputs: [{accepts: [raster], many: true}, {accepts: [raster, polygon], optional: true}]
      produces: [description, table]
      family: [imagery, statistics]
    parameters:
      trainingmap: {note: "Whole-number class codes where the cover is known, nodata elsewhere.", role: classes, whole: true}
      input: {note: "The bands, one file each."}
      signaturefile: {note: "Text file for the class statistics."}
    rules: {same_grid: true, main_input: input, measures: nothing}
    example:
      arguments: {trainingmap: landcover.tif, input: [green.tif, red.tif, nir.tif], signaturefile: signatures.txt}

  - id: grass:i.gensigset
    title: Learn mixture signatures from training areas
    summary: Takes image bands and a raster of labelled pixels, and writes a signature file that models each class as several spectral subclasses.
    distinguishes: Trains for i.smap and lets one class have several looks; i.gensig fits a single signature a class, for i.maxlik.
    usage: specialist
    use_when:
      - Training on classes that are spectrally mixed, such as a town of red roofs, grey roofs and gardens.
    verbs: [Gaussian mixture signatures, subclass signatures, train SMAP]
    known_as:
      python: [sklearn GaussianMixture]
    requests:
      - Make the signature set that the SMAP classifier needs.
      - Fit a Gaussian mixture to each training class of a multispectral image
      - Train with several sub-signatures for each cover type.
    facets:
      inputs: [{accepts: [raster], many: true}, {accepts: [raster, polygon], optional: true}]
      produces: [description, table]
      family: [imagery, statistics]
    parameters:
      trainingmap: {note: "Whole-number class codes where the cover is known, nodata elsewhere.", role: classes, whole: true}
      input: {note: "The bands, one file each."}
      maxsig: {note: "The most subclasses that one class may be split into.", dimension: count}
      signaturefile: {note: "Text file for the mixtures."}
    rules: {same_grid: true, main_input: input, measures: nothing}
    example:
      arguments: {trainingmap: landcover.tif, input: [green.tif, red.tif, nir.tif], maxsig: 2, signaturefile: mixtures.txt}

  - id: grass:i.segment
    title: Segment an image into objects
    summary: Merges adjoining pixels of similar colour or spectrum into regions, and gives a raster with one id for each region.
    distinguishes: Grows regions from values that are merely alike, over several bands; r.clump joins only equal cells, and classifiers name the cover but find no objects.
    usage: occasional
    use_when:
      - Outlining fields, tree crowns, roofs or forest stands in an orthophoto.
      - Starting an object-based analysis, in which segments are described and classified in place of pixels.
    verbs: [image segmentation, region growing, OBIA, superpixels, delineate homogeneous areas, extract objects from imagery]
    known_as:
      arcgis: [Segment Mean Shift]
      python: [skimage.segmentation slic, felzenszwalb]
      earthengine: [ee.Algorithms.Image.Segmentation.SNIC]
      other: [eCognition multiresolution segmentation, OTB Segmentation, SAGA Seeded Region Growing]
    requests:
      - Break this orthophoto into patches of similar colour.
      - Object-based image analysis segmentation without eCognition
      - Detect field boundaries automatically from Sentinel-2 imagery.
      - Delineating tree crowns from a drone orthomosaic
      - Split the forest image into uniform stands of at least 200 pixels.
      - Group neighbouring similar pixels into superpixels or image objects
      - Region growing on imagery to get homogeneous segments for later classification
    pitfalls:
      - The default threshold of 0.5 merges nearly everything; begin near 0.05 and raise it.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster, polygon]
      grid: [same]
      reach: [neighbourhood, far]
      family: [imagery]
    parameters:
      input: {note: "The bands, one file each."}
      threshold: {note: "How unlike two regions may be and still merge, above 0 and below 1; larger gives bigger segments.", required: true, dimension: ratio}
      similarity: {note: "How the difference between two spectra is measured."}
      minsize: {note: "Segments of fewer cells are absorbed by their most similar neighbour at the end.", dimension: cells}
      memory: {note: "Working memory, in megabytes.", dimension: other}
      seeds: {note: "Raster of positive ids to grow from, such as an earlier, finer segmentation.", role: classes, whole: true}
      bounds: {note: "Raster of zones whose borders no segment may cross.", role: classes, whole: true}
      "-d": {note: "Let cells that touch only at a corner join."}
      "-w": {note: "Leave the bands unscaled, so those with wide ranges count for more."}
      goodness: {note: "Raster of how closely each pixel resembles its segment, 1 being best."}
      iterations: {dimension: count}
    rules: {same_grid: true, measures: nothing}
    example:
      arguments: {input: [green.tif, red.tif, nir.tif], threshold: 0.2, minsize: 10, output: segments.tif}

  - id: grass:i.cca
    title: Transform bands to separate known classes best
    summary: Takes two to eight bands and class signatures, and writes a folder of new bands along which those classes lie furthest apart.
    distinguishes: Guided by training classes, whereas i.pca looks only at overall variance.
    usage: specialist
    use_when:
      - Bringing out the difference between rock types or crops that look alike in the raw bands.
    verbs: [canonical components, discriminant transform, maximise class separability]
    known_as:
      python: [sklearn LinearDiscriminantAnalysis]
    requests:
      - Rotate the bands so that my training classes are easiest to tell apart.
      - Canonical discriminant analysis of multispectral imagery
      - Make canonical component images from a signature file.
    facets:
      inputs: [{accepts: [raster], many: true}, {accepts: [table], optional: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      input: {note: "The bands, one file each, in the order used for the signatures.", whole: true}
      signature: {note: "Class statistics written by i.gensig or i.cluster."}
      output: {note: "Folder that gets one GeoTIFF a component."}
    rules: {same_grid: true, measures: nothing}
    unverified: QGIS 3.44 puts the signature file where GRASS 7 kept it, so GRASS 8 stops, unable to open it.

  - id: grass:i.pca
    title: Principal components of a stack of rasters
    summary: Turns correlated bands or variables into as many uncorrelated ones, ordered by the variance they explain, and writes them to a folder.
    distinguishes: Derives its axes from the data and gives component rasters; r.covar only prints the matrix, and i.tasscap uses fixed weights.
    usage: occasional
    use_when:
      - Boiling hyperspectral or multi-date imagery down to a few bands, or bringing out alteration zones for exploration.
      - Removing collinearity among climate layers before a species distribution model.
    verbs: [PCA, reduce dimensions, decorrelate bands, eigenvectors, remove redundancy between bands, denoise a band stack]
    known_as:
      arcgis: [Principal Components]
      r: [RStoolbox rasterPCA, terra princomp, prcomp]
      python: [sklearn PCA]
      other: [ENVI Forward PCA Rotation, OTB DimensionalityReduction]
    requests:
      - Reduce these six bands to the few components that hold most of the information.
      - PCA on a raster stack of WorldClim bioclim variables
      - Principal component images from Landsat for geological mapping
      - My predictor rasters are highly correlated and I need independent ones.
      - Filter noise from the bands by dropping the weakest components.
      - Dimensionality reduction of hyperspectral bands with eigenvalues and loadings
    pitfalls:
      - Components are stretched to 0 to 255 unless rescale is 0, 0.
      - With variables in different units set -n, or the one with the largest numbers dominates.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell, far]
      family: [imagery, statistics]
    parameters:
      input: {note: "Two or more rasters; the first band of each is used."}
      rescale: {note: "Range that each component is stretched to; 0, 0 keeps the true scores.", dimension: value}
      percent: {note: "With -f, the share of the variance to keep, 50 to 99.", dimension: ratio}
      "-n": {note: "Standardise each raster first, which works on correlations."}
      "-f": {note: "Return the original bands rebuilt from the leading components."}
      output: {note: "Folder that gets one GeoTIFF a component, numbered from the strongest."}
    rules: {same_grid: true, measures: nothing}
    example:
      arguments: {input: [blue.tif, green.tif, red.tif, nir.tif], output: components}

  - id: grass:i.oif
    title: Rank three-band combinations by information content
    summary: Scores every trio among four or more bands by high variance and low mutual correlation, and writes the ranking as text.
    distinguishes: Advises which bands to show as a colour composite; it makes no image.
    usage: specialist
    use_when:
      - Choosing a false-colour combination for interpreting geology or vegetation by eye.
    verbs: [optimum index factor, best band combination, band selection]
    known_as:
      other: [ILWIS Optimum Index Factor]
    requests:
      - Which three bands make the most informative composite?
      - Calculating OIF for Landsat band triplets
      - Rank the band combinations by how little they repeat each other.
    pitfalls:
      - The report calls the bands by GRASS's temporary names, not by their files.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [table, description]
      family: [imagery, statistics]
    parameters:
      input: {note: "At least four bands, one file each."}
      "-g": {note: "Write terse lines for a program to read."}
      "-s": {withheld: GRASS 8.4 stops with an error when it is set.}
    rules:
      same_grid: true
      measures: nothing
      report:
        - {rows: '^([^,]+), ?([^,]+), ?([^,]+): *([\d.]+)$', columns: [band_1, band_2, band_3, oif]}
    example:
      arguments: {input: [blue.tif, green.tif, red.tif, nir.tif, swir1.tif], output: ranking.txt}

  - id: grass:i.vi
    title: NDVI and other vegetation indices
    summary: Takes red, near-infrared and, for some indices, further bands, and gives a raster of a ready-made greenness index such as NDVI, EVI or SAVI.
    distinguishes: Knows sixteen vegetation formulas by name and wants one file a band; for NDWI, NBR, your own formula or a multiband file, use the raster calculator.
    usage: everyday
    use_when:
      - Scouting a field for weak or stressed crop from drone or Sentinel-2 imagery.
      - Following drought, defoliation or regrowth in forest and rangeland.
      - Measuring how green neighbourhoods are for a planning or health study.
    verbs: [NDVI, vegetation index, greenness, crop vigour, plant health, normalised difference of near-infrared and red, EVI, SAVI, MSAVI, VARI, canopy stress]
    known_as:
      arcgis: [NDVI function, Band Arithmetic, Indices gallery]
      r: [RStoolbox spectralIndices]
      python: [spyndex computeIndex, xrspatial ndvi, earthpy normalized_diff]
      earthengine: [normalizedDifference]
      other: [SAGA Vegetation Index, OTB RadiometricIndices]
    requests:
      - Work out NDVI from the red and near-infrared bands.
      - Calculating NDVI from Sentinel-2 B04 and B08
      - Show me where the crop is growing poorly in this multispectral survey.
      - EVI from Landsat 8 surface reflectance
      - I need a greenness map of the city from satellite imagery.
      - Soil-adjusted vegetation index for sparse dryland cover
      - Map vine vigour across the vineyard from the NIR camera.
      - Vegetation index from an RGB-only drone orthomosaic (VARI)
      - How healthy is the forest canopy in this scene?
      - NDVI comes out as only 0 and 1 with integer bands
      - Make a normalised vegetation raster from separate red and NIR files
    pitfalls:
      - EVI, SAVI and others with constants expect reflectance from 0 to 1, and even NDVI is off if a product's offset was not removed.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster], optional: true, many: true}]
      produces: [raster, map]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      red: {note: "Red band: 4 on Sentinel-2 and Landsat 8 or 9, 3 on Landsat 5 or 7.", required: true}
      viname: {note: "The index. Most need red and nir; arvi and evi add blue, gari adds green and blue, vari takes red, green and blue, gvi all six."}
      nir: {note: "Near-infrared band: 8 on Sentinel-2, 5 on Landsat 8 or 9, 4 on Landsat 5 or 7."}
      band5: {note: "Shortwave infrared near 1.6 micrometres, for gvi."}
      band7: {note: "Shortwave infrared near 2.2 micrometres, for gvi."}
      soil_line_slope: {note: "Gradient of bare soil's nir against red, for the msavi family.", dimension: ratio}
      soil_line_intercept: {note: "Where that soil line meets the nir axis.", dimension: value}
      soil_noise_reduction: {note: "Term that damps the soil's effect, for the msavi family.", dimension: ratio}
      storage_bit: {note: "Bit depth of whole-number bands, used to scale them to 0 to 1."}
    rules: {main_input: red, same_grid: true, measures: nothing}
    example:
      arguments: {red: red.tif, nir: nir.tif, viname: ndvi, output: ndvi.tif}

  - id: grass:i.tasscap
    title: Tasselled cap brightness, greenness and wetness
    summary: Weights the reflective bands of a Landsat or MODIS scene with published coefficients, and writes brightness, greenness, wetness and, for Landsat, haze rasters to a folder.
    distinguishes: Fixed weights for each sensor, so dates can be compared; i.pca derives its weights from the scene.
    usage: specialist
    use_when:
      - Tracking forest disturbance or moist ground through a series of Landsat scenes.
    verbs: [tasseled cap, Kauth-Thomas, brightness greenness wetness, TCT]
    known_as:
      arcgis: [Tasseled Cap function]
      r: [RStoolbox tasseledCap]
    requests:
      - Derive brightness, greenness and wetness from this Landsat scene.
      - Tasseled cap transformation for Landsat 8 OLI
      - Kauth-Thomas wetness component from MODIS reflectance
    pitfalls:
      - The weights suit one sensor and assume reflectance; bands in another order give nonsense without an error.
    facets:
      inputs: [{accepts: [raster], many: true}]
      produces: [raster]
      grid: [same]
      reach: [cell]
      family: [imagery]
    parameters:
      input: {note: "For Landsat, blue, green, red, near-infrared and the two shortwave bands, in that order; for MODIS, its first seven."}
      sensor: {required: true}
      output: {note: "Folder of GeoTIFFs ending 1 (brightness), 2 (greenness), 3 (wetness) and 4 (haze)."}
    rules: {same_grid: true, measures: nothing}
    example:
      arguments: {input: [blue.tif, green.tif, red.tif, nir.tif, swir1.tif, swir2.tif], sensor: landsat7_etm, output: tasselled}

  - id: grass:i.zc
    title: Detect edges in an image
    summary: Blurs one band, finds where its second derivative changes sign, and gives a raster that marks those cells as edges.
    distinguishes: Marks thin lines where brightness changes abruptly; i.segment gives the regions between them, and r.mfilter applies a kernel of your own.
    usage: specialist
    use_when:
      - Picking out geological lineaments, shorelines or field margins in a grey image.
    verbs: [edge detection, Laplacian of Gaussian, Marr-Hildreth, zero crossings, lineaments]
    known_as:
      python: [scipy.ndimage gaussian_laplace]
      earthengine: [zeroCrossing]
    requests:
      - Find the sharp boundaries in this satellite band.
      - Edge detection on a raster, like Canny or Laplacian of Gaussian
      - Extract lineaments from a hillshade image.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [neighbourhood]
      family: [imagery]
    parameters:
      width: {note: "Size of the blur in cells; wider keeps only the broad edges.", dimension: cells}
      threshold: {note: "How strong an edge must be; lower finds more.", dimension: value}
      orientations: {note: "Number of direction classes to code the edges with; 1 simply marks them.", dimension: count}
      input: {whole: true}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: nir.tif, threshold: 1, output: edges.tif}

  - id: grass:i.fft
    title: Fourier transform of an image
    summary: Turns one band into its spatial frequencies, as a raster of real parts and a raster of imaginary parts.
    distinguishes: Goes from the image to the frequency domain; i.ifft comes back.
    usage: specialist
    use_when:
      - Finding scanner striping or regular ridge patterns, so that their frequencies can be masked out.
    verbs: [2D FFT, frequency domain, spatial spectrum, periodic noise]
    known_as:
      python: [numpy.fft.fft2]
    requests:
      - Take the Fourier transform of this image.
      - 2D FFT of a raster to identify periodic striping
      - Show the spatial frequencies in the DEM.
    pitfalls:
      - The results keep the image's georeferencing, but their cells stand for frequencies and not places.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [imagery]
    parameters:
      real: {note: "Raster for the cosine terms."}
      imaginary: {note: "Raster for the sine terms."}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: nir.tif, real: real.tif, imaginary: imaginary.tif}

  - id: grass:i.ifft
    title: Rebuild an image from its Fourier transform
    summary: Takes the real and imaginary rasters of a spectrum, perhaps edited, and gives the ordinary image that they describe.
    distinguishes: Goes from the frequency domain back to the image, undoing i.fft.
    usage: specialist
    use_when:
      - Finishing a destriping or low-pass job after unwanted frequencies were set to zero.
    verbs: [inverse FFT, back-transform, frequency domain to image]
    known_as:
      python: [numpy.fft.ifft2]
    requests:
      - Turn the filtered spectrum back into an image.
      - Inverse Fourier transform from real and imaginary rasters
      - Reconstruct the band after notching out the stripe frequencies.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [raster]}]
      produces: [raster]
      grid: [same]
      reach: [far]
      family: [imagery]
    parameters:
      real: {note: "Cosine terms, from i.fft."}
      imaginary: {note: "Sine terms, from i.fft."}
    rules: {crs: ignored, same_grid: true, measures: nothing}
    example:
      before:
        - {operation: "grass:i.fft", arguments: {input: nir.tif, real: real.tif, imaginary: imaginary.tif}}
      arguments: {real: real.tif, imaginary: imaginary.tif, output: rebuilt.tif}

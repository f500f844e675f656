version: 1
entries:
  - id: alidade:kriging
    title: Interpolate a surface from points by kriging, with its uncertainty
    summary: Fits a variogram to measurements at points and estimates a raster by ordinary or universal kriging, with the kriging variance and the cross-validated error.
    distinguishes: Learns from the data how fast values change with distance, and says how uncertain each cell is; IDW, splines and TIN do neither.
    usage: everyday
    use_when:
      - Mapping soil metals, ore grade, groundwater level or rainfall where the error must be reported too.
      - Deciding where another borehole or sensor would help most.
      - Finding how far apart samples can be before they stop resembling each other.
    verbs: [kriging, krige, ordinary kriging, universal kriging, geostatistical interpolation, fit a semivariogram, nugget sill and range, prediction variance, best linear unbiased estimate, Gaussian process surface]
    known_as:
      arcgis: [Kriging, Geostatistical Wizard, Cross Validation]
      python: [pykrige OrdinaryKriging, gstools krige, scikit-gstat Variogram]
      r: [gstat krige, gstat fit.variogram, automap autoKrige]
      earthengine: [FeatureCollection.kriging]
      other: [SAGA Ordinary Kriging, SAGA Universal Kriging, Surfer Kriging, Smart-Map]
    requests:
      - Ordinary kriging of soil samples to a raster
      - Interpolate the well levels and show how uncertain the surface is
      - Fit a variogram to my measurements and give the nugget, sill and range
      - Universal kriging of temperature with a regional trend
      - Geostatistical estimate of ore grade between the drill holes
      - Kriging variance map to see where more samples are needed
      - Leave-one-out cross-validation error of a kriged rainfall surface
      - Krige pollution readings with a spherical model
    pitfalls:
      - It takes at most 5,000 points, and 10 billion cells times points; fewer cells with VARIANCE above 1,000 points.
      - The variogram is the same in every direction, and takes no second variable, so this is not co-kriging.
      - With a nugget the surface is smoothed, and meets a measurement only exactly at its point.
      - Estimates can be negative; take logarithms of skewed amounts first.
    facets:
      inputs: [{accepts: [point, table]}, {accepts: [polygon, raster], optional: true}]
      produces: [raster, number, map]
      grid: [new]
      reach: [far, neighbourhood]
      family: [interpolation, statistics]
    parameters:
      FIELD: {note: The measurement. Points at one place are averaged.}
      CELL_SIZE: {note: Side of a cell on the ground., sizes: cell}
      EXTENT: {note: "The rectangle to fill; that of the points if left out."}
      METHOD: {note: "ordinary takes the mean to be constant; universal lets it follow TREND."}
      TREND: {note: "In x and y. Giving it makes the kriging universal, for which it is linear if left out."}
      MODEL: {note: "The variogram's shape. auto takes the one with the least cross-validated error, or spherical if SILL is given."}
      RANGE: {note: "The distance at which the variogram reaches its sill, or 95% of it. Fitted if left out."}
      SILL: {note: "The whole sill, nugget included, in FIELD's units squared. With it and RANGE, nothing is fitted.", dimension: other}
      NUGGET: {note: "In FIELD's units squared. Fitted if left out, or 0 beside SILL.", dimension: other}
      VARIANCE: {note: "The kriging variance, in FIELD's units squared."}
    rules: {measures: planar, needs: [gstools, scipy]}
    twins_differ:
      - {forms: [degrees, feet, mercator, across_180], reason: "The variance rises so steeply from each point that cells laid a few centimetres apart differ by over 0.2%."}
    example:
      arguments: {INPUT: wells.geojson, FIELD: height, CELL_SIZE: 10 m, OUTPUT: heights.tif, VARIANCE: variance.tif}

  - id: alidade:random_forest
    title: Predict a raster of classes or values with a random forest
    summary: Learns from labelled points or polygons and the rasters under them, predicts a class or an amount for every cell, and scores itself on blocks of ground that it has not seen.
    distinguishes: Goes from training shapes and rasters to a predicted map in one step, for classes or amounts, with a spatially cross-validated score.
    usage: everyday
    use_when:
      - Turning satellite bands and training polygons into a land cover or crop map.
      - Mapping habitat suitability or landslide susceptibility from presences, absences and environmental layers.
      - Predicting soil carbon, biomass or yield between field plots from terrain and imagery.
    verbs: [random forest, supervised classification, classify imagery, machine learning prediction, train and predict, land cover mapping, species distribution model, susceptibility map, digital soil mapping, variable importance, spatial cross-validation]
    known_as:
      arcgis: [Forest-based and Boosted Classification and Regression, Train Random Trees Classifier, Classify Raster]
      python: [sklearn RandomForestClassifier, sklearn RandomForestRegressor, pyspatialml]
      r: [ranger with terra predict, randomForest, blockCV, RStoolbox superClass]
      earthengine: [ee.Classifier.smileRandomForest]
      other: [GRASS r.learn.ml2, OTB TrainImagesClassifier, dzetsaka, Semi-Automatic Classification Plugin]
    requests:
      - Random forest classification of a satellite image from training polygons
      - Supervised classification of these bands into forest, water, farmland and urban
      - Predict soil carbon everywhere from my samples and covariate rasters
      - Habitat suitability from presence and absence points and climate layers
      - Train a machine learning model on points and apply it to a raster stack
      - Landslide probability map from past slides, slope, geology and rainfall
      - Which predictor rasters matter most, and how good is the model on held-out areas?
      - Tell wheat from maize across the district from fields whose crop is known
    pitfalls:
      - It takes at most 50,000 rows and 100 classes. Presences alone are one class; add absences or background points.
      - Every cell gets one of the trained classes, and no amount goes beyond those in the samples.
      - A predictor's codes are read as numbers, and importance favours predictors with many different values.
      - The model is not saved. The same SEED and inputs give the same result.
    facets:
      inputs: [{accepts: [point, polygon, table]}, {accepts: [raster], many: true}]
      produces: [raster, number, map]
      grid: [same]
      reach: [cell, far]
      family: [imagery, statistics, interpolation]
    parameters:
      INPUT: {note: The labelled places.}
      FIELD: {note: The class or the amount to learn.}
      RASTERS: {note: "The predictors; each band is one. The result takes the grid of the first."}
      PREDICT: {note: "auto takes text, and a few whole numbers that repeat, as classes."}
      TREES: {dimension: count}
      FOLDS: {note: Groups of blocks that are held out in turn., dimension: count}
      BLOCK_SIZE: {note: "Side of the squares that are held out whole; a fifth of the samples' span if left out.", role: metres}
      SEED: {role: seed}
      PROBABILITY: {note: "For classes: a band for each, with the share of the trees' votes."}
    rules: {measures: ellipsoid, same_grid: true, needs: [scikit-learn, exactextract], overlap: [INPUT, RASTERS]}
    example:
      arguments: {INPUT: wells.geojson, FIELD: height, RASTERS: [dem.tif, rain.tif], TREES: 30, SEED: 7, OUTPUT: predicted.tif}

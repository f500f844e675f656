version: 1
lacking:
  - id: lacking:space_time_cube
    title: Space-time cubes and emerging hot spots
    summary: Bins events by place and time and classes how hot spots change.
    known_as:
      - Create Space Time Cube
      - Emerging Hot Spot Analysis
      - sfdep
    requests:
      - Emerging hot spot analysis
      - Build a space-time cube
      - New, intensifying and diminishing hot spots
      - Space-time pattern mining
      - Which clusters have been persistent over ten years and which are sporadic?
      - Local outliers in a space-time cube
    closest:
      - alidade:hot_spots
      - native:stdbscanclustering
    gap: They test one period or group events, with no trend classes.
    elsewhere: Use ArcGIS Pro or sfdep.
  - id: lacking:scan_statistic
    title: Scan for outbreaks
    summary: Tests for excess cases in moving windows of space and time.
    known_as:
      - SaTScan
      - Kulldorff
      - Knox test
      - near repeat analysis
    requests:
      - Kulldorff scan statistic
      - Run SaTScan
      - Knox test of space-time interaction
      - Near repeat burglary analysis
      - Find the most likely outbreak cluster and its relative risk
      - Prospective space-time permutation scan
    closest:
      - alidade:hot_spots
      - alidade:smooth_rates
    gap: They test fixed neighbourhoods of one period, and scan no windows.
    elsewhere: Use SaTScan or SpatialEpi.
  - id: lacking:bayesian_models
    title: Fit Bayesian spatial models
    summary: Fits hierarchical models with spatial random effects.
    known_as:
      - INLA
      - BYM2
      - CARBayes
      - SPDE
      - Fay-Herriot
    requests:
      - Fit a BYM model
      - Bayesian disease mapping with INLA
      - Conditional autoregressive Poisson model
      - Small area estimation
      - I need posterior risks with credible intervals by MCMC
      - Mixed model with spatial random effects
    closest:
      - alidade:smooth_rates
      - alidade:regression
    gap: They smooth rates or fit linear models, with no posterior.
    elsewhere: Use R-INLA, CARBayes or PyMC.
  - id: lacking:glm
    title: Fit logistic, count or additive models
    summary: Models a yes-or-no outcome, counts or smooth effects.
    known_as:
      - logistic regression
      - Poisson regression
      - generalised additive model
      - mgcv
    requests:
      - Logistic regression
      - Negative binomial model of crash counts
      - Fit a GAM
      - Odds ratios for each predictor
      - My outcome is presence or absence and I need a logit link
      - Zero-inflated Poisson regression
    closest:
      - alidade:regression
    gap: It fits linear models of an amount only.
    elsewhere: Use statsmodels or mgcv.
  - id: lacking:panel_causal
    title: Panel and causal spatial models
    summary: Estimates effects from repeated observations or natural experiments.
    known_as:
      - spatial panel
      - splm
      - difference-in-differences
      - GTWR
    requests:
      - Spatial panel with fixed effects
      - Difference-in-differences
      - Propensity score matching
      - Geographically and temporally weighted regression
      - Did the new line cause prices to rise compared with control areas?
      - Regression discontinuity at a border
    closest:
      - alidade:regression
    gap: It fits one period, and shows association only.
    elsewhere: Use splm, fixest or spreg.
  - id: lacking:forecast
    title: Forecast a time series
    summary: Projects each location's values into the future.
    known_as:
      - ARIMA
      - Prophet
      - Exponential Smoothing Forecast
      - Curve Fit Forecast
    requests:
      - Forecast next year's values
      - ARIMA for each district
      - Predict future demand with seasonality
      - Holt-Winters forecast
      - From ten years of monthly counts tell me what to expect over the next six months
      - Cohort population projection
    closest:
      - alidade:band_trend
    gap: It fits a past trend without forecasting.
    elsewhere: Use statsmodels or fable.
  - id: lacking:point_process
    title: Fit point process models
    summary: Models the intensity and interaction of events.
    known_as:
      - spatstat ppm
      - log-Gaussian Cox process
      - Hawkes process
      - Strauss process
    requests:
      - Fit a point process model
      - Log-Gaussian Cox process
      - Self-exciting Hawkes model
      - Fit a Thomas cluster process
      - Model nest intensity from covariates with inhibition between nests
      - ETAS aftershock model
    closest:
      - alidade:ripleys_k
      - native:nearestneighbouranalysis
    gap: They test a pattern without fitting a model.
    elsewhere: Use spatstat or inlabru.
  - id: lacking:colocation
    title: Measure colocation of categories
    summary: Tests whether one kind of point tends to occur near another.
    known_as:
      - colocation quotient
      - Colocation Analysis
      - cross-K function
    requests:
      - Colocation quotient
      - Cross-K between two species
      - Local colocation analysis
      - Mine co-location patterns
      - Are robberies found next to bars more often than chance would have it?
      - Test attraction between two types of point
    closest:
      - alidade:ripleys_k
      - native:joinbynearest
    gap: They test one kind of point, or measure distances with no test.
    elsewhere: Use spatstat or ArcGIS Colocation Analysis.
  - id: lacking:segregation
    title: Measure segregation and inequality
    summary: Computes indices of how unevenly groups or incomes are spread.
    known_as:
      - dissimilarity index
      - Theil index
      - Lorenz curve
      - PySAL segregation
    requests:
      - Index of dissimilarity
      - Residential segregation measures
      - Spatial Gini of income
      - Theil decomposition by region
      - How isolated is each ethnic group across the tracts?
      - Exposure and isolation indices
    elsewhere: Use PySAL segregation and inequality.
  - id: lacking:spatial_markov
    title: Model regional dynamics
    summary: Measures how areas move between classes given their neighbours.
    known_as:
      - spatial Markov
      - LISA Markov
      - giddy
      - geosnap
    requests:
      - Spatial Markov chain
      - LISA Markov transitions
      - Regional income convergence
      - Neighbourhood sequence analysis
      - Are poor regions likelier to move up when their neighbours are rich?
      - Rank mobility of regions
    closest:
      - alidade:hot_spots
    gap: It describes one period.
    elsewhere: Use PySAL giddy.
  - id: lacking:geostatistical_simulation
    title: Cokriging and conditional simulation
    summary: Simulates surfaces that honour samples, or krigs several variables jointly.
    known_as:
      - sequential Gaussian simulation
      - cokriging
      - SGeMS
      - multiple-point statistics
    requests:
      - Sequential Gaussian simulation
      - Cokriging with a cross-variogram
      - Conditional realisations
      - Sequential indicator simulation
      - Give me a hundred equally likely grade surfaces that honour the drill samples
      - Linear model of coregionalisation
    closest:
      - alidade:kriging
      - grass:r.random.surface
    gap: They give one estimate of one variable, or noise that ignores samples.
    elsewhere: Use gstat or GSTools.
  - id: lacking:boosting
    title: Boosted trees and support vector machines
    summary: Trains, tunes and explains models other than random forests.
    known_as:
      - XGBoost
      - LightGBM
      - support vector machine
      - SHAP
      - AutoML
    requests:
      - Train XGBoost
      - SVM classification
      - Explain predictions with SHAP values
      - Gradient boosting model
      - Try many algorithms and tune their hyperparameters for me
      - Stack an ensemble of learners
    closest:
      - alidade:random_forest
    gap: It is the one learner here.
    elsewhere: Use scikit-learn, XGBoost or OTB.
  - id: lacking:synthetic_population
    title: Synthesise a population
    summary: Generates households that agree with census totals.
    known_as:
      - spatial microsimulation
      - iterative proportional fitting
      - PopulationSim
    requests:
      - Synthetic population
      - Iterative proportional fitting
      - Spatial microsimulation
      - Rake survey weights to zone totals
      - Create artificial households whose ages and incomes match each tract's tables
      - Reweight microdata to small areas
    elsewhere: Use PopulationSim or mipfp.
  - id: lacking:deviational_ellipse
    title: Standard deviational ellipse
    summary: Summarises the spread and direction of points as an ellipse.
    known_as:
      - Directional Distribution
      - standard deviational ellipse
      - Standard Distance
    requests:
      - Standard deviational ellipse
      - Directional distribution of incidents
      - Standard distance circle
      - Centrographic ellipse by year
      - Draw the one-sigma ellipse that shows which way the cases are elongated
      - Dispersion ellipse round the mean centre
    closest:
      - native:meancoordinates
      - native:orientedminimumboundingbox
    gap: They give the centre or a bounding shape, not statistical spread.
    elsewhere: Use PySAL pointpats or ArcGIS Pro.
  - id: lacking:decision_weights
    title: Derive decision weights and rankings
    summary: Turns pairwise judgements into weights or ranks options by outranking.
    known_as:
      - analytic hierarchy process
      - AHP
      - TOPSIS
      - PROMETHEE
      - ELECTRE
    requests:
      - AHP weights from pairwise comparisons
      - Check the consistency ratio
      - Rank sites by TOPSIS
      - PROMETHEE outranking
      - Experts compared the criteria two at a time and I need the weights that follow
      - Saaty matrix eigenvector
    closest:
      - native:rastercalc
    gap: It applies weights that you have already chosen.
    elsewhere: Use pymcdm or ahpsurvey.
  - id: lacking:balanced_sampling
    title: Design a spatially balanced survey
    summary: Chooses sample sites that are balanced in space or across covariates.
    known_as:
      - GRTS
      - conditioned Latin hypercube
      - spsurvey
      - Create Spatially Balanced Points
    requests:
      - GRTS sample
      - Conditioned Latin hypercube sampling
      - Spatially balanced design with inclusion probabilities
      - Local pivotal sampling
      - Choose soil pits that span the full range of all my covariates
      - Optimise a monitoring network by annealing
    closest:
      - native:randompointsinpolygons
    gap: It places simple random points.
    elsewhere: Use spsurvey or clhs.

version: 1
entries:
  - id: alidade:spatial_autocorrelation
    title: Test whether neighbours have similar values (Moran's I)
    summary: Measures how alike a column's values are between neighbouring features, by global Moran's I and Geary's C, each with a z-score and a p-value.
    distinguishes: One verdict on the values of the whole layer; hot spots says where the clusters are, and Ripley's K tests the positions of points.
    usage: everyday
    use_when:
      - Checking whether income, turnout or disease rates cluster geographically before mapping or modelling them.
      - Testing a model's residuals for spatial dependence.
      - Showing that soil or species measurements at nearby plots are not independent.
    verbs: [spatial autocorrelation, global Moran's I, Moran index, Geary's C, spatial dependence, are values clustered, similar to neighbours]
    known_as:
      arcgis: [Spatial Autocorrelation (Global Moran's I)]
      python: [esda Moran, esda Geary]
      r: [spdep moran.test, moran.mc, geary.test]
      other: [GeoDa Univariate Moran's I]
    requests:
      - Is poverty spatially autocorrelated across these tracts?
      - Calculate global Moran's I with queen contiguity and its p-value
      - Do neighbouring counties have more similar rates than chance would give?
      - Geary's C for a numeric attribute
      - Test whether the values in my polygons are clustered, dispersed or random
    pitfalls:
      - A trend across the map also gives a high I, and so do counts that follow population; test rates.
      - The result depends on who counts as a neighbour. Report NEIGHBOURS with it.
    facets:
      inputs: [{accepts: [polygon, point, line]}]
      produces: [number, table, description]
      cardinality: [one]
      family: [statistics]
    parameters:
      FIELD: {note: The values to test.}
      NEIGHBOURS: {note: "queen: shapes that touch. rook: polygons that share a border. nearest and distance go by centres. By default queen for polygons, otherwise nearest."}
      K: {note: "For nearest: how many. By default 8, or a third of the rows if that is fewer.", dimension: count}
      DISTANCE: {note: "For distance: how far apart neighbours may be.", role: metres}
      PERMUTATIONS: {note: "Shuffles from which to take the p-values, such as 999. With 0 they come from the normal approximation.", dimension: count}
      SEED: {note: Seeds the shuffles., dimension: code}
      OUTPUT: {note: The same values as a table of one row.}
    rules:
      needs: [esda, libpysal]
      neighbours: by_default
      measures: planar_or_degrees
      measures_when: {NEIGHBOURS: [nearest, distance]}
      crs: ignored
      geometry: untouched
    example:
      arguments: {INPUT: wells.geojson, FIELD: height, NEIGHBOURS: distance, DISTANCE: 200 m, OUTPUT: moran.csv}

  - id: alidade:hot_spots
    title: Find significant hot and cold spots (Gi*, local Moran)
    summary: Tests each feature's neighbourhood for unusually high or low values, and adds a z-score, a p-value and a cluster label that is corrected for multiple tests.
    distinguishes: Says where high or low values cluster beyond chance; a heatmap only draws the density of points, and Moran's I gives one figure for the layer.
    usage: everyday
    use_when:
      - Finding the districts where crime, crash or disease rates are significantly high.
      - Mapping clusters and spatial outliers of house prices, yields or test scores.
      - Deciding which grid cells of counted incidents deserve patrols or inspections.
    verbs: [hot spot analysis, hotspots, cold spots, Getis-Ord Gi*, Gi star, local Moran's I, LISA, cluster and outlier analysis, high-high low-low, significant clusters]
    known_as:
      arcgis: [Hot Spot Analysis (Getis-Ord Gi*), Optimized Hot Spot Analysis, Cluster and Outlier Analysis (Anselin Local Moran's I)]
      python: [esda G_Local, esda Moran_Local]
      r: [spdep localG, localmoran, sfdep local_gstar]
      other: [GeoDa LISA cluster map]
    requests:
      - Which neighbourhoods are statistically significant hot spots of burglary?
      - Run Getis-Ord Gi* on the counts in my hexagons
      - LISA cluster map with high-high and low-low areas
      - Find low values surrounded by high ones, spatial outliers
      - Local indicators of spatial association with false discovery rate correction
    pitfalls:
      - It tests values. For bare incident points, first count them in zones or a grid, and divide by population if that varies.
      - p is uncorrected. cluster follows p_adjusted, and is hot, cold, high-high, low-low, high-low, low-high, not significant or no neighbours.
      - Gi* counts a row among its own neighbours, so a row can be hot through them alone.
      - With PERMUTATIONS it takes at most 20,000 rows.
    facets:
      inputs: [{accepts: [polygon, point, line]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [statistics]
    parameters:
      FIELD: {note: "The values to test, such as a rate."}
      NEIGHBOURS: {note: "queen: shapes that touch. rook: polygons that share a border. nearest and distance go by centres. By default queen for polygons, otherwise nearest."}
      K: {note: "For nearest: how many. By default 8, or a third of the rows if that is fewer.", dimension: count}
      DISTANCE: {note: "For distance: how far apart neighbours may be.", role: metres}
      STATISTIC: {note: getis_ord finds hot and cold spots; local_moran also finds rows that are unlike their neighbours.}
      CORRECTION: {note: How to allow for testing every row. fdr is Benjamini and Hochberg's.}
      SIGNIFICANCE: {note: The largest p_adjusted that counts as a cluster., dimension: ratio}
      PERMUTATIONS: {note: "Shuffles from which to take p, such as 9999. With 0 it comes from the normal approximation.", dimension: count}
      SEED: {note: Seeds the shuffles., dimension: code}
    rules:
      needs: [esda, libpysal, scipy]
      neighbours: by_default
      measures: planar_or_degrees
      measures_when: {NEIGHBOURS: [nearest, distance]}
      crs: ignored
      geometry: untouched
    example:
      arguments: {INPUT: wells.geojson, FIELD: height, NEIGHBOURS: nearest, K: 5, OUTPUT: high_ground.gpkg}

  - id: alidade:smooth_rates
    title: Rates from counts and populations, smoothed by empirical Bayes
    summary: Divides events by population for each row, and adds a second rate that is drawn towards the overall or the neighbours' rate where the population is small.
    distinguishes: Steadies the wild rates of small populations; the field calculator gives only the raw ratio.
    use_when:
      - Mapping cancer, overdose or infant death rates for areas with few residents.
      - Ranking beats or road sections by incidents a head without the smallest coming top by chance.
    verbs: [empirical Bayes smoothing, rate smoothing, shrinkage, stabilise rates, small number problem, disease mapping, incidence per 100000]
    known_as:
      arcgis: [Calculate Rates]
      python: [esda Empirical_Bayes, Spatial_Empirical_Bayes]
      r: [spdep EBest, EBlocal]
      other: [GeoDa Rates Empirical Bayes]
    requests:
      - Smooth disease rates so that tiny districts do not dominate the map
      - Empirical Bayes rate from case counts and population at risk
      - My rates are unstable where few people live
      - Spatially smoothed mortality rate that borrows from neighbouring areas
    pitfalls:
      - Rates smoothed with NEIGHBOURS are alike between neighbours by construction, so do not test them for clusters.
      - It does not adjust for age. Give expected cases as POPULATION for a smoothed standardised ratio.
    facets:
      inputs: [{accepts: [polygon, point, line, table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [statistics, attributes]
    parameters:
      EVENTS: {note: The count of cases or incidents.}
      POPULATION: {note: The number at risk.}
      PER: {note: "Rates are per this many, such as 1000.", dimension: count}
      NEIGHBOURS: {note: "Draws each rate towards its neighbours', not the overall one. queen: shapes that touch. rook: polygons that share a border. nearest and distance go by centres."}
      K: {note: "For nearest: how many. By default 8, or a third of the rows if that is fewer.", dimension: count}
      DISTANCE: {note: "For distance: how far apart neighbours may be.", role: metres}
      OUTPUT: {note: The rows with raw_rate and smoothed_rate.}
    rules:
      needs: [esda, libpysal]
      neighbours: on_request
      measures: planar_or_degrees
      measures_when: {NEIGHBOURS: [nearest, distance]}
      crs: ignored
      geometry: untouched
    example:
      arguments: {INPUT: wells.geojson, EVENTS: seq, POPULATION: height, PER: 100, OUTPUT: rates.gpkg}

  - id: alidade:neighbour_weights
    title: List each feature's neighbours, with spatial weights
    summary: Makes a table with a row for each feature and each of its neighbours, by touching, by nearest or by distance, with the link's weight.
    distinguishes: Gives who adjoins whom within one layer, as pairs of ids; a distance matrix measures between points, and a spatial join copies columns.
    use_when:
      - Exporting an adjacency list for a model in R, Stan or a spreadsheet.
      - Finding the parcels or districts that border each one, or those that border none.
    verbs: [spatial weights matrix, adjacency list, neighbour table, queen contiguity, rook contiguity, which polygons touch, k nearest neighbours graph]
    known_as:
      arcgis: [Generate Spatial Weights Matrix, Polygon Neighbors]
      postgis: [self join on ST_Touches]
      python: [libpysal Queen Rook KNN DistanceBand]
      r: [spdep poly2nb, knearneigh, dnearneigh, nb2listw]
    requests:
      - Make a table of which counties border which
      - Build a queen contiguity spatial weights matrix
      - Row-standardised weights for the six nearest neighbours of each point
      - Adjacency pairs of polygons as a CSV
    pitfalls:
      - Each pair is listed from both sides, except that nearest need not be mutual.
    facets:
      inputs: [{accepts: [polygon, point, line]}]
      produces: [table, number]
      cardinality: [more, fewer, same_as_input]
      family: [statistics, proximity]
    parameters:
      ID_FIELD: {note: The column that names each row. By default rows are numbered from 1.}
      NEIGHBOURS: {note: "queen: shapes that touch. rook: polygons that share a border. nearest and distance go by centres. By default queen for polygons, otherwise nearest."}
      K: {note: "For nearest: how many. By default 8, or a third of the rows if that is fewer.", dimension: count}
      DISTANCE: {note: "For distance: how far apart neighbours may be.", role: metres}
      WEIGHTS: {note: "row_standardised weights add up to 1 for each id; binary ones are all 1."}
      OUTPUT: {note: "A table with id, neighbour and weight."}
    rules:
      needs: [libpysal, shapely]
      neighbours: by_default
      measures: planar_or_degrees
      measures_when: {NEIGHBOURS: [nearest, distance]}
      crs: ignored
      geometry: untouched
    example:
      arguments: {INPUT: parcels.geojson, ID_FIELD: name, NEIGHBOURS: rook, OUTPUT: neighbours.csv}

  - id: alidade:ripleys_k
    title: Test at which distances points cluster (Ripley's K)
    summary: Tabulates Ripley's K and L at a series of distances, beside the envelope of random patterns in the same area, and tests the whole curve.
    distinguishes: Judges the positions of points at many scales; nearest neighbour analysis looks only at the closest point, and Moran's I tests values.
    use_when:
      - Finding the scale at which trees, nests or burrows clump or keep apart.
      - Testing whether shops, cases or finds are more clustered than complete spatial randomness.
    verbs: [Ripley's K function, Besag's L function, point pattern analysis, multi-distance clustering, simulation envelope, complete spatial randomness]
    known_as:
      arcgis: [Multi-Distance Spatial Cluster Analysis (Ripley's K Function)]
      python: [pointpats k_test]
      r: [spatstat Kest, Lest, envelope]
    requests:
      - At what distance are these trees clustered?
      - Ripley's K with Monte Carlo confidence envelopes
      - L function of a point pattern inside a study area
    pitfalls:
      - K has no edge correction. The random patterns lose as much at the edge, so compare l with l_random, not with the distance.
      - Points that only follow an uneven population or habitat also come out clustered.
      - It takes at most 5,000 points.
    facets:
      inputs: [{accepts: [point]}, {accepts: [polygon], optional: true}]
      produces: [table, number, description]
      family: [statistics, proximity]
    parameters:
      AREA: {note: Where the points could have fallen. By default their convex hull.}
      MAX_DISTANCE: {note: The longest distance to test. By default a quarter of the side of a square of the same area., role: metres}
      STEPS: {note: "How many distances, evenly spaced.", dimension: count}
      SIMULATIONS: {note: How many random patterns make the envelope., dimension: count}
      SEED: {role: seed}
      OUTPUT: {note: "A table with distance_m, k, l, l_random, the envelope's l_low and l_high, and pattern."}
    rules:
      needs: [pointpats, geopandas]
      measures: planar
    example:
      arguments: {INPUT: wells.geojson, AREA: parcels.geojson, STEPS: 6, OUTPUT: k.csv}

  - id: alidade:regression
    title: "Regression on columns: least squares, spatial lag or error, GWR"
    summary: Explains one column by others, giving coefficients, tests and diagnostics, and each row's fitted value and residual. Spatial models allow for neighbours, and GWR lets coefficients vary by place.
    distinguishes: Models the attributes of features or a table; r.regression.multi does least squares on rasters.
    usage: everyday
    use_when:
      - Estimating how house prices depend on floor area and access, and mapping where the model errs.
      - Relating disease or crime rates to deprivation when neighbouring areas are not independent.
      - Seeing whether the effect of tree cover on temperature differs across a city.
    verbs: [linear regression, ordinary least squares, OLS, spatial lag model, spatial error model, spatial autoregressive, geographically weighted regression, GWR, local coefficients, residuals, R squared, relationship between variables]
    known_as:
      arcgis: [Ordinary Least Squares, Generalized Linear Regression, Geographically Weighted Regression, Spatial Autoregression]
      python: [spreg OLS ML_Lag ML_Error, mgwr GWR, statsmodels ols]
      r: [lm, spatialreg lagsarlm errorsarlm, spgwr, GWmodel]
      other: [GeoDa Regression, GWR4]
    requests:
      - Regress median rent on income and distance to the centre, and map the residuals
      - Fit a geographically weighted regression with an optimal bandwidth
      - Spatial lag model with queen weights
      - Which factors explain the obesity rate across counties?
      - OLS with Lagrange multiplier tests and multicollinearity diagnostics
      - Does the relationship between two attributes vary over space?
    pitfalls:
      - Coefficients show association, not cause. The model is linear, so it does not suit yes-or-no outcomes or small counts.
      - In spatial_lag a change also spreads through neighbours, so a column's whole effect is its coefficient divided by 1 - rho.
      - Spatial lag and error are fitted by maximum likelihood up to 2,000 rows, and by the method of moments above that.
      - GWR takes at most 5,000 rows. It adds local_r2, b_NAME and t_NAME; trust a local coefficient only where t is past critical_t.
    facets:
      inputs: [{accepts: [polygon, point, line, table]}]
      produces: [as_input, number, table, description]
      cardinality: [same_as_input, one]
      changes: [attributes]
      family: [statistics]
    parameters:
      DEPENDENT: {note: The column to explain.}
      EXPLANATORY: {note: The columns that explain it. An intercept is added.}
      MODEL: {note: "Start with ols. Its robust_lm_lag and robust_lm_error diagnostics say which spatial model is called for."}
      NEIGHBOURS: {note: "For the spatial models and the tests of residuals. queen: shapes that touch. rook: polygons that share a border. nearest and distance go by centres. By default queen for polygons, otherwise nearest."}
      K: {note: "For nearest: how many. By default 8, or a third of the rows if that is fewer.", dimension: count}
      DISTANCE: {note: "For distance: how far apart neighbours may be.", role: metres}
      BANDWIDTH: {note: "For gwr: how many nearest rows each local fit uses. By default the number with the lowest AICc.", dimension: count}
      OUTPUT: {note: The rows with fitted and residual.}
    rules:
      needs: [spreg, mgwr, libpysal, esda, statsmodels]
      neighbours: by_default
      measures: planar_or_degrees
      measures_when: {NEIGHBOURS: [nearest, distance], MODEL: gwr}
      crs: ignored
      geometry: untouched
    example:
      arguments: {INPUT: wells.geojson, DEPENDENT: height, EXPLANATORY: [depth, seq], MODEL: spatial_lag, K: 4, OUTPUT: model.gpkg}

  - id: alidade:cluster_by_attributes
    title: Group rows with similar values, or into connected regions
    summary: Divides rows into a set number of groups by several numeric columns, and adds each row's group. With NEIGHBOURS every group is one connected region.
    distinguishes: Groups by what the columns hold; k-means clustering and DBSCAN group by position alone.
    use_when:
      - Making a typology of neighbourhoods or customers from census variables.
      - Merging small areas into contiguous, homogeneous regions or management zones.
    verbs: [multivariate clustering, k-means on attributes, segmentation, typology, geodemographics, regionalisation, spatially constrained clustering, contiguous regions, Ward]
    known_as:
      arcgis: [Multivariate Clustering, Spatially Constrained Multivariate Clustering, Grouping Analysis]
      python: [scikit-learn KMeans, spopt WardSpatial Skater]
      r: [kmeans, rgeoda schc, spdep skater]
    requests:
      - Group census tracts into five types by income, age and education
      - Cluster polygons on several attributes so that each cluster is contiguous
      - Regionalise districts into homogeneous zones
      - K-means on the columns of a table
    pitfalls:
      - It makes as many groups as are asked for, whether or not the data has them, and does not balance their sizes.
    facets:
      inputs: [{accepts: [polygon, point, line, table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [statistics, attributes]
    parameters:
      FIELDS: {note: The columns to compare rows by.}
      CLUSTERS: {note: "How many groups. They are numbered from 1, by their mean of the first column.", dimension: count}
      NEIGHBOURS: {note: "Keeps each group connected, by Ward's method in place of k-means. queen: shapes that touch. rook: polygons that share a border. nearest and distance go by centres."}
      K: {note: "For nearest: how many neighbours. By default 8, or a third of the rows if that is fewer.", dimension: count}
      DISTANCE: {note: "For distance: how far apart neighbours may be.", role: metres}
      STANDARDISE: {note: "Gives each column the same weight, whatever its unit."}
      SEED: {note: Seeds the starts of k-means., dimension: code}
      OUTPUT: {note: The rows with cluster.}
    rules:
      needs: [scikit-learn]
      neighbours: on_request
      measures: planar_or_degrees
      measures_when: {NEIGHBOURS: [nearest, distance]}
      crs: ignored
      geometry: untouched
    example:
      arguments: {INPUT: parcels.geojson, FIELDS: [value, owner_id], CLUSTERS: 3, NEIGHBOURS: rook, OUTPUT: regions.gpkg}

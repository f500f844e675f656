version: 1
entries:
  - id: alidade:measure_area
    title: Measure polygon area on the ground
    summary: Adds each polygon's area in square metres and reports the total, on the ellipsoid or in the map plane.
    distinguishes: Gives the total as a value too, and tells you how far a planar area is from the true one.
    folded_into: native:exportaddgeometrycolumns
    safer: true
    use_when:
      - Reporting the hectares of a burn scar, a concession or a farm, whatever CRS it arrived in.
      - Finding out whether a grid area quoted in a deed differs from the area on the ground.
    verbs: [measure area, total area, how big, true area, geodesic area, square metres]
    known_as:
      arcgis: [Calculate Geometry Attributes AREA_GEODESIC]
      postgis: [ST_Area on geography]
      python: [pyproj Geod geometry_area_perimeter]
      r: [st_area, expanse]
    requests:
      - What is the total ground area of these polygons in square metres?
      - Polygon area comes out far too large in Web Mercator
      - Compare planar and ellipsoidal area of my parcels
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [polygon, number, table]
      cardinality: [same_as_input, one]
      changes: [attributes]
      family: [geometry, statistics]
    parameters:
      METHOD: {note: "ground measures on the WGS 84 ellipsoid; planar in the layer's CRS, and warns if that is over 0.5% out."}
      FIELD: {note: Name of the column to add., role: new_field}
    rules:
      measures: ellipsoid
      value_bounds:
        PLANAR_ERROR: {within: 0.005, otherwise: "The planar area differs that much from the area on the ground, because the CRS distorts here. Use METHOD ground."}
      totals: INPUT
    example:
      arguments: {INPUT: parcels.geojson, OUTPUT: areas.gpkg}

  - id: alidade:zonal_statistics
    title: Raster statistics by polygon, weighted by exact coverage
    summary: Summarises a raster under each polygon, counting every cell by the share of it that the polygon covers.
    distinguishes: Weights partly covered cells, so sums stay right for zones that are small against the cells.
    folded_into: native:zonalstatisticsfb
    safer: true
    use_when:
      - Summing a coarse population grid over city blocks.
      - Averaging climate cells over fields that are smaller than one cell.
    verbs: [area-weighted mean, partial pixels, fractional coverage, apportion cells]
    known_as:
      r: [exactextractr exact_extract, terra extract exact]
      python: [exactextract]
    requests:
      - Sum a population raster per polygon, counting partly covered pixels by their fraction
      - Zonal mean is null because polygons are smaller than the cell size
      - Area-weighted average of a coarse grid for each district
    pitfalls:
      - count is in cells and is fractional. A sum assumes that a cell's value is spread evenly over it.
    facets:
      inputs: [{accepts: [polygon]}, {accepts: [raster]}]
      produces: [polygon, table, number]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [statistics, sampling]
    parameters:
      COLUMN_PREFIX: {note: Goes before each statistic's name to make its column's.}
    rules:
      measures: nothing
      needs: [exactextract]
      overlap: [INPUT, INPUT_RASTER]
      zonal: {zones: INPUT, raster: INPUT_RASTER}
    example:
      arguments: {INPUT: zones.geojson, INPUT_RASTER: rain.tif, STATISTICS: [mean, sum], OUTPUT: rain_by_zone.gpkg}

  - id: alidade:watershed
    title: Catchment polygons from a DEM and outlets
    summary: Routes flow over a DEM, snaps each outlet to the stream, and gives all the land that drains to it as a polygon.
    distinguishes: Goes from raw elevations and outlet points to basin polygons in one step, with no flow rasters to make first.
    folded_into: grass:r.water.outlet
    safer: true
    use_when:
      - Sizing a culvert from the area that drains to it.
      - Outlining the land upstream of each gauging station, intake or sampling site.
    verbs: [delineate watershed, catchment boundary, contributing area, upstream basin, snap pour points]
    known_as:
      arcgis: [Snap Pour Point then Watershed]
      python: [pysheds catchment]
      other: [Whitebox Watershed, SAGA Upslope Area]
    requests:
      - Delineate the catchment polygon upstream of each of my gauge points from a DEM
      - Watershed boundaries for many pour points at once
      - Which land drains to this culvert?
    pitfalls:
      - Each basin is everything upstream of its outlet, so basins along one river overlap.
      - reaches_edge is 1 where a basin touches the DEM's edge or a gap, and so may be cut short.
    facets:
      inputs: [{accepts: [raster]}, {accepts: [point], optional: true}]
      produces: [polygon, number]
      family: [hydrology, terrain]
    parameters:
      DEM: {note: Elevations; hollows need not be filled first.}
      OUTLETS: {note: One point for each basin; its columns are kept.}
      SNAP_DISTANCE: {note: How far an outlet may move to the cell with the most flow. Two cells if left out., role: metres}
    rules:
      needs: ["grass:r.watershed"]
      measures: ellipsoid
      overlap: [DEM, OUTLETS]
      any_direction: true
    example:
      arguments: {DEM: dem.tif, OUTLETS: depots.geojson, SNAP_DISTANCE: 30 m, OUTPUT: basins.gpkg}

  - id: alidade:run_sql
    title: Query layers with spatial SQL
    summary: Runs one read-only SELECT over the layers given, with joins, grouping and ST_ functions, and saves its rows.
    distinguishes: For a question that takes SQL, such as a join with grouping over several layers, and that no single operation answers.
    usage: everyday
    use_when:
      - Ranking districts by incidents a head, from three tables, in one query.
      - Reusing a PostGIS query on files, with no database to set up.
      - Keeping the newest inspection of each asset with a window function.
    verbs: [sql query, select from where, group by, virtual layer, join on several columns, self join, subquery, window function]
    known_as:
      arcgis: [Make Query Table, Query Layer]
      postgis: [SELECT with ST_Intersects]
      gdal: [ogr2ogr -dialect sqlite -sql]
      r: [st_read query]
      other: [Execute SQL, virtual layer, DB Manager, SpatiaLite, DuckDB spatial]
    requests:
      - Run a spatial SQL query over these layers and save the result
      - SQL SELECT with GROUP BY on a shapefile without PostGIS
      - Virtual layer query joining two GeoPackage tables
      - Join on two key columns with a WHERE condition using SQL
      - Run a PostGIS-style query with ST_ functions directly on shapefiles
      - Join tables where a date or number falls within a range
      - Running total or previous row per group using a window function
      - List each polygon's neighbours with the length of the shared border
      - Pair features that both intersect and share an attribute value
      - Spatial join with an extra condition on dates, in one query
    pitfalls:
      - The dialect is SQLite with SpatiaLite's functions. Give each computed column a name with AS.
      - There is no spatial index, so a spatial join compares every pair; for large layers, join by location.
    facets:
      inputs: [{accepts: [table], many: true}]
      produces: [table, vector, number]
      family: [attributes, selection, statistics]
    parameters:
      LAYERS: {note: "Each becomes a table named after its layer or its file's stem, with its shapes in the column geom."}
      SQL: {note: One SELECT. Areas and lengths come out in metres., role: spatial_sql}
    rules: {measures: nothing}
    example:
      arguments:
        LAYERS: [parcels.geojson, wells.geojson]
        SQL: SELECT p.name, COUNT(*) AS wells, ST_Area(p.geom) AS area, p.geom FROM parcels p JOIN wells w ON ST_Contains(p.geom, w.geom) GROUP BY p.name
        OUTPUT: wells_by_parcel.gpkg

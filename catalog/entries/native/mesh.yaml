version: 1
entries:
  - id: native:meshrasterize
    title: Convert mesh results to a raster
    summary: Samples a mesh's quantities at one moment on a regular grid, giving a raster with a band for each.
    distinguishes: Mesh to raster; exporting on a grid gives the same samples as points, with vector components.
    usage: occasional
    use_when:
      - Depth or velocity from a 2D flood model is needed as a grid for damage assessment.
      - A triangulated design surface must be compared with an elevation raster.
    verbs: [mesh to raster, TIN to grid, rasterise model output, flood depth grid, unstructured to regular grid]
    known_as:
      arcgis: [TIN To Raster]
      other: [Rasterize mesh dataset, Crayfish export to raster, TUFLOW_to_GIS]
    requests:
      - Export the flood model's maximum depth as a GeoTIFF
      - Converting 2DM or SELAFIN mesh to raster
      - HEC-RAS 2D or TUFLOW results to a grid at one time step
      - Regrid unstructured UGRID NetCDF output
      - Turn my TIN mesh into a DEM
      - Hydrodynamic model output on triangles needs to be a regular grid
    pitfalls:
      - A vector quantity comes out as its magnitude only, and one-dimensional meshes cannot be gridded.
    facets:
      inputs: [{accepts: [mesh]}, {accepts: [polygon, raster], optional: true}]
      produces: [raster]
      grid: [new, same]
      reach: [cell, neighbourhood]
      family: [conversion, hydrology, interpolation]
    parameters:
      DATASET_GROUPS: {note: "Quantities to grid, as a list of numbers from 0.", required: true}
      DATASET_TIME: {note: "{type: static}, or {type: dataset-time-step, value: [group, step]} for results that vary.", default: {type: static}}
      PIXEL_SIZE: {note: "Side of a cell, in the result's units.", role: map_units, required: true}
      CREATION_OPTIONS: {role: creation_options}
    rules: {measures: nothing, crs: own, sets_crs: CRS_OUTPUT}
    twins_differ:
      - {forms: [degrees, across_180], reason: "A mesh cannot be reprojected, so the cells are square in its own CRS."}
    example:
      arguments: {INPUT: mesh.2dm, DATASET_GROUPS: [0], DATASET_TIME: {type: static}, PIXEL_SIZE: 10, CRS_OUTPUT: "EPSG:32633", OUTPUT: bed.tif}

  - id: native:meshcontours
    title: Contour a mesh
    summary: Traces lines of equal value, and the filled bands between them, for a quantity on a mesh at one moment.
    distinguishes: Contours straight from the mesh's elements; for a raster surface use gdal:contour.
    usage: occasional
    use_when:
      - A flood map needs depth bands or the wet outline from a hydraulic model.
      - Wave heights or bed levels on a coastal mesh are to be shown as isolines.
    verbs: [mesh contours, isolines from model results, depth bands, inundation outline, contour a TIN]
    known_as:
      arcgis: [Surface Contour]
      python: [matplotlib tricontour, tricontourf]
      other: [Crayfish export contours]
    requests:
      - Draw depth bands from the flood model mesh
      - Exporting contour lines from a mesh layer to shapefile
      - Flood extent polygon from TELEMAC or TUFLOW results
      - Contours at chosen levels from a TIN
      - Isolines of water level at the peak time step
    pitfalls:
      - Give either CONTOUR_LEVEL_LIST or all three of MINIMUM, MAXIMUM and INCREMENT.
    facets:
      inputs: [{accepts: [mesh]}]
      produces: [line, polygon]
      family: [conversion, terrain, hydrology, cartography]
    parameters:
      DATASET_GROUPS: {note: "Quantities to contour, as a list of numbers from 0.", required: true}
      DATASET_TIME: {note: "{type: static}, or {type: dataset-time-step, value: [group, step]} for results that vary.", default: {type: static}}
      INCREMENT: {note: "Step between levels, in the quantity's units.", dimension: value}
      MINIMUM: {note: "First level.", dimension: value}
      MAXIMUM: {note: "Last level.", dimension: value}
      CONTOUR_LEVEL_LIST: {note: "Rising levels with commas between, such as 0.1,0.5,1.", dimension: value}
    rules: {measures: nothing, crs: own, sets_crs: CRS_OUTPUT, main_output: OUTPUT_LINES}
    example:
      arguments: {INPUT: mesh.2dm, DATASET_GROUPS: [0], DATASET_TIME: {type: static}, CONTOUR_LEVEL_LIST: "110,120,130,140", CRS_OUTPUT: "EPSG:32633", OUTPUT_LINES: bed_lines.gpkg, OUTPUT_POLYGONS: bed_bands.gpkg}

  - id: native:exportmeshvertices
    title: Export a mesh's nodes as points
    summary: Makes a point for each node of a mesh, with the values stored on nodes at one moment as columns.
    distinguishes: Gives the mesh's own irregular nodes; exporting on a grid gives evenly spaced samples.
    usage: specialist
    use_when:
      - Modelled levels at nodes are to be compared with survey marks.
    verbs: [mesh to points, export nodes, TIN vertices, node values]
    known_as:
      arcgis: [TIN Node]
    requests:
      - Get the model's nodes as points with their bed levels
      - Mesh vertices to shapefile
      - Table of water levels at every computational node
    facets:
      inputs: [{accepts: [mesh]}]
      produces: [point, table]
      family: [conversion]
    parameters:
      DATASET_GROUPS: {note: "Quantities to add as columns, as a list of numbers from 0; only those held on nodes."}
      DATASET_TIME: {note: "{type: static}, or {type: dataset-time-step, value: [group, step]} for results that vary.", default: {type: static}}
      VECTOR_OPTION: {note: "How a quantity with a direction, such as velocity, is split into columns."}
    rules: {measures: nothing, crs: own, sets_crs: CRS_OUTPUT}
    example:
      arguments: {INPUT: mesh.2dm, DATASET_GROUPS: [0], DATASET_TIME: {type: static}, CRS_OUTPUT: "EPSG:32633", OUTPUT: nodes.gpkg}

  - id: native:exportmeshfaces
    title: Export a mesh's cells as polygons
    summary: Makes a polygon for each triangle or quadrilateral of a mesh, with the values stored on faces at one moment as columns.
    distinguishes: One polygon for every element; surface to polygon gives only the outline of the whole mesh.
    usage: specialist
    use_when:
      - The cells of a hydraulic model are to be overlaid on buildings or checked for size.
    verbs: [mesh to polygons, export elements, TIN triangles, face values]
    known_as:
      arcgis: [TIN Triangle]
    requests:
      - Turn the model's cells into polygons with their depths
      - Converting 2DM mesh elements to shapefile
      - I need the triangles of the mesh as features
    facets:
      inputs: [{accepts: [mesh]}]
      produces: [polygon]
      family: [conversion]
    parameters:
      DATASET_GROUPS: {note: "Quantities to add as columns, as a list of numbers from 0; only those held on faces."}
      DATASET_TIME: {note: "{type: static}, or {type: dataset-time-step, value: [group, step]} for results that vary.", default: {type: static}}
      VECTOR_OPTION: {note: "How a quantity with a direction, such as velocity, is split into columns."}
    rules: {measures: nothing, crs: own, sets_crs: CRS_OUTPUT}
    example:
      arguments: {INPUT: mesh.2dm, DATASET_TIME: {type: static}, CRS_OUTPUT: "EPSG:32633", OUTPUT: elements.gpkg}

  - id: native:exportmeshedges
    title: Export a one-dimensional mesh's links as lines
    summary: Makes a line for each edge element of a mesh, such as a pipe or channel reach, with the values stored on it at one moment.
    distinguishes: For 1D network elements; the sides of 2D cells are not edges, so export the faces for those.
    usage: specialist
    use_when:
      - Flows from a sewer or river network model are to be mapped on its links.
    verbs: [mesh to lines, export 1D elements, model links, edge values]
    requests:
      - Get the pipes of the drainage model as lines with their discharge
      - Exporting 1D UGRID mesh edges to shapefile
      - Channel reaches from a 3Di or Delft3D result as features
    pitfalls:
      - A mesh made only of triangles or quadrilaterals gives no lines.
    facets:
      inputs: [{accepts: [mesh]}]
      produces: [line]
      family: [conversion, hydrology]
    parameters:
      DATASET_GROUPS: {note: "Quantities to add as columns, as a list of numbers from 0; only those held on edges."}
      DATASET_TIME: {note: "{type: static}, or {type: dataset-time-step, value: [group, step]} for results that vary.", default: {type: static}}
      VECTOR_OPTION: {note: "How a quantity with a direction is split into columns."}
    rules: {measures: nothing, crs: own, sets_crs: CRS_OUTPUT}
    example:
      arguments: {INPUT: extra/channel.2dm, DATASET_TIME: {type: static}, CRS_OUTPUT: "EPSG:32633", OUTPUT: links.gpkg}

  - id: native:exportmeshongrid
    title: Sample a mesh at evenly spaced points
    summary: Lays a lattice of points over a mesh and gives each the interpolated values at one moment, with speed and direction for flows.
    distinguishes: Regular points that keep a flow's direction; rasterising the mesh gives cells with magnitude only.
    usage: specialist
    use_when:
      - Current or wind arrows are to be drawn at an even spacing from a model with uneven cells.
    verbs: [mesh to regular points, velocity arrows, resample mesh, u and v components]
    requests:
      - Give me flow speed and direction every 50 m from the model
      - Exporting wind vectors from a GRIB mesh as points
      - Regular point grid of values from an unstructured mesh
    facets:
      inputs: [{accepts: [mesh]}, {accepts: [polygon, raster], optional: true}]
      produces: [point, table]
      family: [sampling, conversion]
    parameters:
      DATASET_GROUPS: {note: "Quantities to sample, as a list of numbers from 0.", required: true}
      DATASET_TIME: {note: "{type: static}, or {type: dataset-time-step, value: [group, step]} for results that vary.", default: {type: static}}
      GRID_SPACING: {note: "Gap between points, in the result's units.", role: map_units, sizes: spacing}
      VECTOR_OPTION: {note: "How a quantity with a direction is split into columns."}
    rules: {measures: nothing, crs: own, sets_crs: CRS_OUTPUT}
    twins_differ:
      - {forms: [degrees, mercator, across_180, feet], reason: "A mesh cannot be reprojected, so the grid is laid out in its own CRS."}
    example:
      arguments: {INPUT: mesh.2dm, DATASET_GROUPS: [0], DATASET_TIME: {type: static}, GRID_SPACING: 50, CRS_OUTPUT: "EPSG:32633", OUTPUT: samples.gpkg}

  - id: native:meshexportcrosssection
    title: Profile mesh values along lines
    summary: Reads a mesh at regular steps along each line, at one moment, and writes position, distance along and values to a CSV.
    distinguishes: Values across space at one time; the time series export gives values through time at fixed points.
    usage: specialist
    use_when:
      - A river engineer wants bed and water level across the channel at a bridge.
    verbs: [mesh cross-section, long section, water surface profile, transect of model results]
    known_as:
      other: [Crayfish cross-section plot]
    requests:
      - Get water level and bed level along this section from the 2D model
      - Exporting a profile of a mesh dataset to CSV
      - Velocity across the river at each transect from the mesh
    facets:
      inputs: [{accepts: [mesh]}, {accepts: [line]}]
      produces: [table]
      family: [sampling, hydrology]
    parameters:
      DATASET_GROUPS: {note: "Quantities to read, as a list of numbers from 0.", required: true}
      DATASET_TIME: {note: "{type: static}, or {type: dataset-time-step, value: [group, step]} for results that vary.", default: {type: static}}
      RESOLUTION: {note: "Gap between samples, in the units of the lines' CRS.", role: map_units}
      COORDINATES_DIGITS: {note: "Decimal places for positions.", dimension: count}
      DATASET_DIGITS: {note: "Decimal places for values.", dimension: count}
    rules:
      measures: planar
      overlap: [INPUT, INPUT_LINES]
      report:
        - {separator: ",", columns: header}
    twins_differ:
      - {forms: [degrees, mercator, across_180, feet], reason: "A mesh cannot be reprojected, so it is refused where its CRS misstates lengths, and warned of in feet."}
    example:
      arguments: {INPUT: mesh.2dm, DATASET_GROUPS: [0], DATASET_TIME: {type: static}, INPUT_LINES: river.geojson, RESOLUTION: 25, OUTPUT: section.csv}

  - id: native:meshexporttimeseries
    title: Extract time series from a mesh at points
    summary: Reads a mesh's quantities at each given point for every time step in a period and writes them to a CSV.
    distinguishes: Values through time at fixed places; the cross-section export gives values along a line at one time.
    usage: occasional
    use_when:
      - Simulated water levels are to be checked against gauge records.
      - Hourly wind or temperature at some sites is wanted from a forecast file opened as a mesh.
    verbs: [time series at points, hydrograph from model, values over time, station extraction, tide curve]
    known_as:
      python: [xarray sel nearest]
      other: [Crayfish time series plot]
    requests:
      - Give me the modelled water level through time at each gauge
      - Extracting time series from a NetCDF or GRIB mesh at point locations
      - How does flood depth at these houses change during the event?
      - Export hydrographs from 2D results to CSV
      - Current speed at the mooring for every time step
    facets:
      inputs: [{accepts: [mesh]}, {accepts: [point]}]
      produces: [table]
      family: [sampling, hydrology]
    parameters:
      DATASET_GROUPS: {note: "Quantities to read, as a list of numbers from 0.", required: true}
      STARTING_TIME: {note: "First moment, as {type: dataset-time-step, value: [group, step]}."}
      FINISHING_TIME: {note: "Last moment, in the same form."}
      TIME_STEP: {note: "Hours between rows; 0 follows the data's own step.", dimension: time}
      COORDINATES_DIGITS: {note: "Decimal places for positions.", dimension: count, default: 8}
      DATASET_DIGITS: {note: "Decimal places for values.", dimension: count}
    rules:
      measures: nothing
      overlap: [INPUT, INPUT_POINTS]
      report:
        - {separator: ",", columns: header}
    example:
      arguments: {INPUT: mesh.2dm, DATASET_GROUPS: [0], STARTING_TIME: {type: static}, FINISHING_TIME: {type: static}, INPUT_POINTS: depots.geojson, OUTPUT: series.csv}

  - id: native:surfacetopolygon
    title: Outline a mesh as a polygon
    summary: Traces the outer edge of a mesh, and any islands left out of it, as one polygon feature.
    distinguishes: Only the limit of the whole mesh; exporting faces gives every cell.
    usage: specialist
    use_when:
      - A report needs the limits of the modelled area, or other data must be cut to it.
    verbs: [mesh boundary, model domain outline, mesh footprint]
    known_as:
      arcgis: [TIN Domain]
    requests:
      - Give me the boundary of the model mesh
      - Polygon of the area covered by a TIN
      - Extract the computational domain from a 2DM file
    facets:
      inputs: [{accepts: [mesh]}]
      produces: [polygon]
      family: [conversion, geometry]
    rules: {measures: nothing, crs: own, sets_crs: CRS_OUTPUT}
    example:
      arguments: {INPUT: mesh.2dm, CRS_OUTPUT: "EPSG:32633", OUTPUT: domain.gpkg}

  - id: native:tinmeshcreation
    title: Build a TIN mesh from points and breaklines
    summary: Triangulates surveyed points, and lines that the triangles must follow, into a mesh file with a height at each node.
    distinguishes: Gives a mesh file for modelling or 3D; TIN interpolation gives a raster, and Delaunay triangulation gives polygons.
    usage: occasional
    use_when:
      - A topographic survey with bank and kerb lines should become a triangulated ground surface.
      - A hydraulic model needs its starting geometry from soundings.
    verbs: [create TIN, triangulated irregular network, points to mesh, surface with breaklines, constrained triangulation]
    known_as:
      arcgis: [Create TIN]
      other: [Civil 3D TIN surface, TIN Mesh Creation]
    requests:
      - Build a triangulated surface from the survey points and breaklines
      - Creating a TIN from contours or spot heights
      - Make a 2DM or SELAFIN mesh from bathymetry points
      - XYZ points to a PLY terrain mesh
      - I need a ground mesh that follows the top of the embankment
    pitfalls:
      - Triangles fill the whole convex hull, across bays and unsurveyed ground.
    facets:
      inputs: [{accepts: [point, line, polygon], many: true}]
      produces: [mesh]
      family: [interpolation, terrain, conversion]
    parameters:
      SOURCE_DATA: {note: "A list of {source: path, type: 0 for points or 2 for breaklines, attributeIndex: the height column's position from 0, or -1 for Z}."}
      MESH_FORMAT: {note: "File format of the mesh; match the output's extension to it."}
    rules: {measures: planar, sets_crs: CRS_OUTPUT, main_output: OUTPUT_MESH, by_vertex: true}
    twins_differ:
      - {forms: [degrees, mercator, across_180], reason: "A mesh cannot be reprojected, so it stays in the plane that it was built in, with a warning."}
    example:
      arguments: {SOURCE_DATA: [{source: soundings.gpkg, type: 0, attributeIndex: -1}], MESH_FORMAT: 2DM, CRS_OUTPUT: "EPSG:32633", OUTPUT_MESH: ground.2dm}

version: 1
lacking:
  - id: lacking:tree_segmentation
    title: Segment individual trees in lidar
    summary: Separates a point cloud into trees and measures their crowns and stems.
    known_as:
      - segment_trees
      - TreeQSM
      - Dalponte
      - individual tree segmentation
    requests:
      - Segment individual trees
      - Delineate crowns from lidar
      - Stem diameter from a terrestrial scan
      - Quantitative structure model
      - Give each tree in the cloud its own id, crown and height
      - Separate leaf from wood points
    closest:
      - pdal:exportraster
      - grass:r.neighbors
    gap: They give a canopy surface and local maxima, not crowns.
    elsewhere: Use lidR or 3DFin.
  - id: lacking:classify_cloud
    title: Classify buildings and wires in a point cloud
    summary: Labels raw points as roofs, vegetation, power lines or poles.
    known_as:
      - Classify LAS Building
      - lasclassify
      - PointNet
      - CANUPO
    requests:
      - Classify power lines in lidar
      - Semantic segmentation of a point cloud
      - Label roof and vegetation points automatically
      - Extract poles and kerbs from mobile mapping
      - My scan is unclassified and needs full ASPRS classes
      - Train PointNet
    closest:
      - pdal:filter
      - grass:v.lidar.correction
    gap: They use existing classes or only tell ground from objects.
    elsewhere: Use LAStools, TerraScan or Myria3D.
  - id: lacking:register_clouds
    title: Register and compare point clouds
    summary: Aligns scans to each other and measures 3D distances between them.
    known_as:
      - iterative closest point
      - ICP
      - M3C2
      - strip adjustment
    requests:
      - ICP registration
      - M3C2 change
      - Cloud-to-cloud distance
      - Lidar strip alignment
      - Fit scans from several tripod positions together by their overlap
      - SLAM from a handheld scanner
    closest:
      - pdal:merge
    gap: It combines clouds without aligning them.
    elsewhere: Use CloudCompare or py4dgeo.
  - id: lacking:reconstruct_3d
    title: Reconstruct roofs and solid models
    summary: Builds detailed 3D buildings or closed meshes from points or rules.
    known_as:
      - LoD2
      - CityEngine
      - Poisson surface reconstruction
      - roofer
    requests:
      - LoD2 buildings from lidar
      - Reconstruct roof shapes
      - Watertight mesh from a scan
      - Procedural city model
      - I need pitched roofs and dormers in CityJSON, not flat blocks
      - Fit roof planes with RANSAC
    closest:
      - grass:v.extrude
      - native:tinmeshcreation
    gap: They make flat-topped blocks or terrain surfaces.
    elsewhere: Use roofer, MeshLab or CityEngine.
  - id: lacking:bim
    title: Work with BIM and indoor models
    summary: Brings building models into GIS or routes between their floors.
    known_as:
      - IFC
      - Revit
      - IfcOpenShell
      - IndoorGML
      - ArcGIS Indoors
    requests:
      - Convert IFC to GIS
      - Import a Revit model
      - Indoor routing between floors
      - Clash detection
      - Turn the architect's building model into rooms and levels for wayfinding
      - Scan to BIM
    closest:
      - grass:v.in.dxf
    gap: It reads plain CAD drawings only.
    elsewhere: Use IfcOpenShell or FME.
  - id: lacking:write_3d_tiles
    title: Make streamable 3D tiles
    summary: Packs buildings, terrain or points for a 3D web globe.
    known_as:
      - py3dtiles
      - I3S
      - scene layer package
      - quantized mesh
    requests:
      - Create Cesium 3D Tiles
      - Make an SLPK
      - Quantized mesh terrain
      - Generate tileset.json
      - Convert our city model so that it streams in a browser globe
      - Write an I3S scene layer
    closest:
      - pdal:createcopc
    gap: It indexes point clouds only.
    elsewhere: Use py3dtiles or Cesium ion.
  - id: lacking:geology_3d
    title: Model geology in 3D
    summary: Builds volumes of strata, faults or ore from boreholes.
    known_as:
      - GemPy
      - Leapfrog
      - implicit modelling
    requests:
      - 3D geological model
      - Ore block model
      - Fence diagram from borehole logs
      - Voxel interpolation
      - Model faulted strata underground from drill holes and dips
      - Optimise an open pit shell
    elsewhere: Use GemPy or Leapfrog.
  - id: lacking:geophysics
    title: Process geophysical and sonar surveys
    summary: Turns raw seismic, radar, magnetic or sonar records into usable data.
    known_as:
      - SEG-Y
      - SimPEG
      - Oasis montaj
      - MB-System
      - ground-penetrating radar
    requests:
      - Invert resistivity data
      - Process GPR profiles
      - Reduce magnetics to the pole
      - Migrate seismic lines
      - Correct raw multibeam pings for sound velocity and vessel motion
      - Bouguer gravity correction
    elsewhere: Use SimPEG, Fatiando a Terra or MB-System.
  - id: lacking:gnss
    title: Post-process GNSS observations
    summary: Computes precise positions from raw satellite observations.
    known_as:
      - RINEX
      - RTKLIB
      - PPK
      - precise point positioning
    requests:
      - PPK processing
      - Process RINEX files
      - Differential correction of GPS
      - Connect to an NTRIP caster
      - Correct my rover log against the base station for centimetre accuracy
      - Solve GNSS baselines
    elsewhere: Use RTKLIB.
  - id: lacking:survey_adjustment
    title: Adjust a survey or parcel fabric
    summary: Spreads measurement error through a control network or cadastre.
    known_as:
      - least squares adjustment
      - Bowditch
      - GNU Gama
    requests:
      - Least squares network adjustment
      - Bowditch traverse correction
      - Build a parcel fabric
      - Adjust a levelling loop
      - Reconcile redundant total station angles and distances with error ellipses
      - Maintain parcel lineage
    closest:
      - grass:m.cogo
    gap: It computes a traverse without adjusting it.
    elsewhere: Use GNU Gama, JAG3D or ArcGIS Parcel Fabric.
  - id: lacking:civil_design
    title: Design roads and site grading
    summary: Lays out engineered alignments, slopes and plots.
    known_as:
      - OpenRoads
      - clothoid
      - swept path analysis
    requests:
      - Design a road alignment
      - Vertical curves and superelevation
      - Mass haul diagram
      - Vehicle swept path
      - Grade a building pad with batters so that cut balances fill
      - Lay out a car park automatically
    closest:
      - native:rastersurfacevolume
    gap: It measures volumes but designs nothing.
    elsewhere: Use Civil 3D or OpenRoads.
  - id: lacking:flight_planning
    title: Plan drone flights and satellite passes
    summary: Works out camera waypoints or when a satellite will be overhead.
    known_as:
      - Mission Planner
      - QGroundControl
      - SGP4
      - two-line elements
    requests:
      - Plan a drone mission
      - Waypoints with 80 per cent photo overlap
      - Predict satellite overpasses
      - Ground track from a TLE
      - Make a terrain-following flight plan for a given ground sample distance
      - Export a mission to my UAV
    closest:
      - native:arrayoffsetlines
    gap: It draws parallel lines with no camera model.
    elsewhere: Use QGroundControl or Skyfield.
  - id: lacking:global_grids
    title: Index by H3 or another global grid
    summary: Gives features the cell ids of a standard worldwide grid.
    known_as:
      - H3
      - S2 cells
      - discrete global grid
      - dggridR
      - what3words
    requests:
      - H3 index for each point
      - Polyfill with H3 at resolution 8
      - S2 cell covering
      - Convert to what3words
      - I need hexagon ids that match the ones in our H3 warehouse tables
      - Encode plus codes
    closest:
      - native:creategrid
    gap: It makes local hexagons with no global ids.
    elsewhere: Use h3-py, s2geometry or dggridR.

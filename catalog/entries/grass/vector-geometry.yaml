version: 1
entries:
  - id: grass:v.buffer
    title: Buffer, round or elliptical, with overlaps merged
    summary: Makes zones around features at a fixed distance or one read from a column, optionally stretched along a direction.
    distinguishes: Offers oval buffers with a rotation, and merges the zones unless -t is set.
    usage: specialist
    folded_into: native:buffer
    use_when:
      - Drawing spray drift or odour zones that reach farther downwind than across.
    verbs: [elliptical buffer, anisotropic buffer, buffer width from a column]
    requests:
      - Oval buffers oriented along the prevailing wind
      - Buffer each stream by its width attribute times a factor
      - Different buffer distance in x and y
    pitfalls:
      - Builds of GRASS that buffer through GEOS may ignore minordistance and angle; look at the result.
    facets:
      inputs: [{accepts: [vector]}]
      produces: [polygon]
      cardinality: [fewer, same_as_input, more, one]
      changes: [both, geometry]
      family: [proximity, geometry]
    parameters:
      cats: {note: "Row numbers to buffer; needs layer 1."}
      where: {note: "SQL condition on what to buffer; needs layer 1.", role: sql_where}
      type: {note: "Kinds of element to buffer."}
      distance: {note: "The radius, or an oval's long radius; give this or column.", role: length}
      minordistance: {note: "An oval's short radius.", role: length}
      angle: {note: "Direction of the long radius, in degrees anticlockwise from east.", dimension: angle}
      layer: {note: "GRASS's table number; set 1 with column, where or cats."}
      column: {note: "Each feature's radius, in the projected CRS's units (metres for data in degrees)."}
      scale: {note: "Factor on the column.", dimension: ratio}
      tolerance: {note: "How far arcs may stray from true, as a fraction of the radius.", dimension: ratio}
      "-s": {note: "Square corners."}
      "-c": {note: "Flat line ends."}
      "-t": {note: "Keep each feature's attributes, and do not merge the zones."}
    rules: {measures: planar, amounts: [column]}
    unverified: The reference GRASS is built without this module.

  - id: grass:v.parallel
    title: Parallel lines on one side or both
    summary: Draws a line at a set distance to the left, to the right or on both sides of each line.
    distinguishes: Can do both sides in one run, but does not keep the attributes.
    usage: specialist
    folded_into: native:offsetline
    use_when:
      - Sketching both kerbs from a road centreline.
    verbs: [offset both sides, copy parallel, kerb lines]
    requests:
      - Lines 4 m either side of the centreline
      - Left and right parallel copies in one go
      - Draw both edges of the track from its axis
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [same_as_input, more]
      changes: [geometry, both]
      family: [geometry]
    parameters:
      distance: {note: "How far from the original.", role: length, required: true}
      minordistance: {note: "A different offset at right angles to angle.", role: length}
      angle: {note: "Direction in which distance applies when the two differ, in degrees from east.", dimension: angle}
      side: {note: "Seen along the drawn direction."}
      tolerance: {note: "How far rounded corners may stray from a true arc.", role: length}
      "-r": {note: "Round the outer corners."}
      "-b": {note: "Trace a buffer's outline, which avoids loops at tight bends."}
    rules: {measures: arguments, each_feature: true}
    example:
      arguments: {input: river.geojson, distance: 10 m, side: both, output: banks.gpkg}

  - id: grass:v.delaunay
    title: Delaunay triangles or their edges
    summary: Triangulates points, giving the triangles as polygons or each edge once as a line.
    distinguishes: Can return edges as lines, which the native triangulation cannot.
    usage: specialist
    folded_into: native:delaunaytriangulation
    use_when:
      - Linking each station to its natural neighbours as a graph.
    verbs: [triangulation edges, neighbour graph, triangulate]
    requests:
      - Delaunay edges as lines between my sites
      - Triangular network linking neighbouring survey marks
      - Triangulate 3D points in GRASS
    facets:
      inputs: [{accepts: [point]}]
      produces: [polygon, line]
      cardinality: [more]
      changes: [both]
      family: [geometry, proximity]
    parameters:
      "-r": {note: "Ignore points outside GRASS_REGION_PARAMETER."}
      "-l": {note: "Edges as lines in place of triangles."}
    rules: {measures: planar, by_vertex: true}
    example:
      arguments: {input: wells.geojson, output: triangles.gpkg}

  - id: grass:v.voronoi
    title: Voronoi cells within a set region
    summary: Gives each point the area nearer to it than to any other, out to a rectangle of your choosing, or just the dividing lines.
    distinguishes: Fills a given extent exactly, and can return the cell edges as lines.
    usage: specialist
    folded_into: native:voronoipolygons
    use_when:
      - Extending rain gauge cells to cover a whole catchment's extent.
    verbs: [Thiessen cells to an extent, Voronoi edges, equidistant lines]
    requests:
      - Thiessen polygons that reach the edges of my study area
      - Only the dividing lines between nearest-site cells
      - Voronoi tessellation in GRASS
    facets:
      inputs: [{accepts: [point]}, {accepts: [polygon], optional: true}]
      produces: [polygon, line]
      cardinality: [same_as_input, more]
      changes: [geometry, both]
      family: [proximity, geometry]
    parameters:
      "-l": {note: "Edges as lines in place of cells."}
      "-t": {note: "Leave the attributes behind."}
    rules: {measures: planar, by_vertex: true}
    example:
      arguments: {input: wells.geojson, GRASS_REGION_PARAMETER: "500000,500600,5000000,5000600 [EPSG:32633]", output: cells.gpkg}

  - id: grass:v.hull
    title: One convex hull round all points, in 2D or 3D
    summary: Wraps a whole set of points in a single convex polygon, or in a shell of faces when they have heights.
    distinguishes: One hull for everything, with a 3D form; it cannot group by a column.
    usage: specialist
    folded_into: qgis:minimumboundinggeometry
    use_when:
      - Outlining an animal's range, or enclosing ore samples in three dimensions.
    verbs: [3D convex hull, minimum convex polygon, wrap all points]
    requests:
      - Single convex outline around all the sightings
      - 3D hull of XYZ samples
      - Hull of only the points that meet a condition
    facets:
      inputs: [{accepts: [point]}]
      produces: [polygon]
      cardinality: [one, fewer]
      changes: [both]
      family: [geometry]
    parameters:
      where: {note: "SQL condition on which points to wrap.", role: sql_where}
      "-f": {note: "Ignore heights and give a plain polygon."}
    rules: {measures: nothing}
    example:
      arguments: {input: wells.geojson, "-f": true, output: hull.gpkg}

  - id: grass:v.segment
    title: Place points and stretches on lines from a list of chainages
    summary: Reads a text list of line numbers and distances along them, and returns a point for each single distance or a piece of line for each from-to pair, with an optional sideways offset.
    distinguishes: Each event has its own line and measure; native:interpolatepoint and native:linesubstring give one result a line.
    usage: occasional
    use_when:
      - Mapping pavement defects or resurfacing sections recorded by route and kilometre post.
      - Plotting pipe inspection findings logged as metres from the manhole.
    verbs: [linear referencing, dynamic segmentation, locate events by chainage, station and offset, from and to measures, mileposts]
    known_as:
      arcgis: [Make Route Event Layer]
      postgis: [ST_LineInterpolatePoint, ST_LineSubstring, ST_LocateAlong]
      other: [LRS plugin]
    requests:
      - Plot the defects in my table at their chainage along each road
      - Creating line events from a table of from and to measures
      - Points from station and offset along an alignment
      - Show the CCTV observations at their distance down each sewer
      - Cut out the listed kilometre ranges from the routes
      - "Linear referencing: locate events from route ID and milepost columns"
      - Dynamic segmentation of roads using start and end distances in a CSV
    pitfalls:
      - Distances run from the line's first vertex in the CRS's own units, and M values are ignored; reproject data in degrees first.
      - The result holds only the event number, as cat. Keep points and stretches in separate runs.
    facets:
      inputs: [{accepts: [line]}, {accepts: [table], optional: true}]
      produces: [point, line]
      cardinality: [more, fewer, same_as_input]
      changes: [both]
      family: [geometry, network]
    parameters:
      rules: {note: "Text file with an event a row: 'P event line distance [side]' or 'L event line from to [side]'. line is the row number from 1; a distance may be a percentage such as 50%."}
    rules: {crs: own, measures: planar}
    twins_differ:
      - forms: [degrees, feet, mercator, across_180]
        reason: "Its file of distances is in the CRS's unit, so it is refused where that is no ground length."
    example:
      arguments: {input: river.geojson, rules: extra/river-chainages.txt, output: events.gpkg}

  - id: grass:v.split
    title: Split lines into equal pieces or by vertex count
    summary: Cuts each line into equal parts no longer than a limit, or into parts with at most so many vertices.
    distinguishes: Evens out the pieces so that no short remainder is left, unless -f is set.
    usage: specialist
    folded_into: native:splitlinesbylength
    use_when:
      - Dividing streams into survey reaches of even length.
    verbs: [equal length segments, limit vertices per line, even reaches]
    requests:
      - Divide each trail into equal sections of at most 100 m
      - Break long lines so that none has over 500 vertices
      - Split lines evenly without a leftover stub
    facets:
      inputs: [{accepts: [line]}]
      produces: [line]
      cardinality: [more, same_as_input]
      changes: [geometry]
      family: [geometry]
    parameters:
      length: {note: "Longest piece; give this or vertices.", role: length, sizes: interval}
      units: {withheld: "Give the unit with length, as in 100 m."}
      vertices: {note: "Most vertices in a piece.", dimension: count}
      "-n": {note: "Only insert vertices at the cuts, keeping lines whole."}
      "-f": {note: "Exact lengths, with a shorter last piece."}
    rules: {measures: arguments, each_feature: true, by_vertex: true}
    example:
      arguments: {input: river.geojson, length: 50 m, output: reaches.gpkg}

  - id: grass:v.to.points
    title: Points at the ends or vertices of lines, or between them
    summary: Turns lines into points at their two ends or at every vertex, adding more between vertices if asked so that no gap exceeds a limit.
    distinguishes: Keeps the vertices and treats the spacing as a maximum, so the interval is not exact.
    usage: specialist
    folded_into: native:pointsalonglines
    use_when:
      - Turning contours into dense points for interpolation.
    verbs: [lines to points, maximum spacing, vertices plus infill]
    requests:
      - Points no more than 20 m apart along the contours, including every bend
      - Convert lines to points in GRASS
      - Sample a line at its vertices and in between
    facets:
      inputs: [{accepts: [line]}]
      produces: [point]
      cardinality: [more]
      changes: [geometry, both]
      family: [conversion, sampling, geometry]
    parameters:
      type: {note: "Kinds of element to convert."}
      use: {note: "node gives the two ends; vertex gives every vertex."}
      dmax: {note: "Widest gap between points, with vertex and -i.", role: length, sizes: {interval: {-i: true}}}
      "-i": {note: "Fill in between vertices."}
      "-t": {note: "Leave the attributes behind."}
    rules: {measures: planar, each_feature: true, by_vertex: true}
    example:
      arguments: {input: roads.geojson, use: vertex, "-i": true, dmax: 40 m, output: road_points.gpkg}

  - id: grass:v.transform
    title: Shift, scale, rotate or swap axes
    summary: Applies an affine change to all coordinates, with amounts that are fixed or read from each feature's columns.
    distinguishes: Can also exchange height with x or y, which stands a plan up as a section.
    usage: specialist
    folded_into: native:affinetransform
    use_when:
      - Standing a geological cross-section drawn in plan upright in 3D.
    verbs: [swap y and z, shift by column values, scale about the origin]
    requests:
      - Exchange the Y and Z axes of a 3D drawing
      - Move each feature by its own dx and dy columns
      - Lower a model so that its base is at height zero
    pitfalls:
      - Scaling and rotation are about the origin of the CRS, which throws projected data far away.
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, crs]
    parameters:
      xshift: {note: "Eastward move, in the CRS's units.", role: map_units}
      yshift: {note: "Northward move, in the CRS's units.", role: map_units}
      zshift: {note: "Added to heights.", dimension: height}
      zrotation: {note: "Anticlockwise turn in degrees.", dimension: angle}
      columns: {note: "Amounts by feature, as pairs such as xshift:dx,yshift:dy.", withheld: "GRASS pastes this text into SQL unchecked; native:affinetransform takes amounts from columns."}
      "-t": {note: "Put the lowest point at height 0."}
      "-w": {note: "Exchange x and y first."}
      "-x": {note: "Exchange x and z first."}
      "-y": {note: "Exchange y and z first."}
      "-a": {note: "Do the exchange last."}
      "-b": {note: "Skip rebuilding topology; leave off."}
      xscale: {dimension: ratio}
      yscale: {dimension: ratio}
      zscale: {dimension: ratio}
    rules: {crs: own, measures: nothing}
    twins_differ:
      - forms: [degrees, across_180]
        reason: "Its job is arithmetic on the stored coordinates."
    example:
      arguments: {input: wells.geojson, xshift: 25, yshift: -10, output: shifted.gpkg}

  - id: grass:v.rectify
    title: Georeference vector data from control points
    summary: Fits a polynomial to pairs of drawn and true coordinates and moves every feature by it, reporting the error left at each pair.
    distinguishes: Works out the transformation from matching points; an affine transform needs the numbers known, and reprojection needs a known CRS.
    usage: occasional
    use_when:
      - Bringing a CAD drawing or a mine's local grid onto national coordinates.
      - Correcting parcels digitised from a distorted paper map.
    verbs: [georeference a drawing, rubber sheet, spatial adjustment, fit to ground control points, local grid to real world, Helmert]
    known_as:
      arcgis: [Transform Features, Spatial Adjustment]
      gdal: [ogr2ogr -gcp]
      r: [vec2dtransf]
      other: [Vector Bender, FME AffineWarper]
    requests:
      - The site plan is in local coordinates and I know where four corners really are; move it into place
      - Georeferencing a DXF or shapefile using control points
      - Align a shifted and rotated vector layer to surveyed marks
      - Second order polynomial warp of digitised boundaries with RMS error
      - Convert an excavation grid to UTM from known point pairs
      - Rubber-sheet a vector drawing onto real coordinates using matching point pairs
      - Spatial adjustment of an unreferenced floor plan made of lines
    pitfalls:
      - Orders 1, 2 and 3 need at least 3, 6 and 10 pairs, and the higher ones go wild outside them.
      - The result keeps the input's CRS label; assign the true one afterwards.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [table, point], optional: true}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [crs, geometry]
    parameters:
      inline_points: {note: "The rows of points, given as text.", role: file_text}
      points: {note: "Text file with a pair a row: drawn x, drawn y, true x, true y, then 1 to use it. In 3D each position has a z too."}
      order: {note: "1 is affine; 2 and 3 bend.", dimension: code}
      separator: {note: "What parts the columns of the error report."}
      "-3": {note: "Fit heights as well."}
      "-o": {note: "In 3D, only shift, turn and scale."}
      "-b": {note: "Skip rebuilding topology; leave off."}
      rmsfile: {note: "Report of the misfit at each pair."}
    rules: {crs: ignored, geometry: untouched, measures: nothing}
    twins_differ:
      - forms: [degrees, feet, mercator, across_180]
        reason: "Its file of control points is in the stored coordinates."
    example:
      arguments: {input: parcels.geojson, points: extra/parcel-control-points.txt, order: 1, output: fitted.gpkg}

  - id: grass:v.proj
    title: Reproject, densifying long segments
    summary: Converts features to another CRS, first adding vertices to long edges so that they curve as they should.
    distinguishes: Densifies by itself and can convert ellipsoidal heights; otherwise the native reprojection is simpler.
    usage: specialist
    folded_into: native:reprojectlayer
    use_when:
      - Projecting graticules or long straight borders.
    verbs: [reproject with densification, transform ellipsoidal heights, keep longitudes 0 to 360]
    requests:
      - Reproject so that long edges bend properly
      - Change the projection of a vector map in GRASS
      - Go to latitude and longitude without wrapping at 180
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [crs]
    parameters:
      crs: {note: "The CRS to convert to."}
      smax: {note: "Edges longer than this gain vertices.", role: metres}
      "-z": {note: "Convert z too, as height above the ellipsoid."}
      "-w": {note: "Let longitudes run from 0 to 360."}
    rules: {crs: own, sets_crs: crs, measures: nothing}
    example:
      arguments: {input: towns.geojson, crs: "EPSG:32633", output: towns_utm.gpkg}

  - id: grass:v.drape
    title: Drape on a DEM with interpolated heights
    summary: Gives each vertex a z read from an elevation raster, optionally blended between cells.
    distinguishes: Offers bilinear and bicubic sampling, where the native drape takes the cell's value.
    usage: specialist
    folded_into: native:setzfromraster
    use_when:
      - Making a 3D trail that does not step from cell to cell.
    verbs: [drape smoothly, interpolate shape, 2D to 3D from terrain]
    requests:
      - Drape a pipeline over the DEM with bilinear heights
      - 3D lines from a terrain model without stair steps
      - Lay the tracks on the ground surface in GRASS
    pitfalls:
      - Features that touch nodata are dropped unless null_value is given.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [raster]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [sampling, terrain, geometry]
    parameters:
      where: {note: "SQL condition on which features to drape.", role: sql_where}
      type: {note: "Kinds of element to drape.", default: [point, line, boundary, centroid]}
      method: {note: "How a height is read between cell centres."}
      scale: {note: "Factor on the heights.", dimension: ratio}
      null_value: {note: "Height to use where the raster has none.", dimension: height}
    rules: {overlap: [input, elevation], measures: nothing, samples: {layer: input, raster: elevation}}
    example:
      arguments: {input: roads.geojson, elevation: dem.tif, method: bilinear, output: roads_3d.gpkg}

  - id: grass:v.to.3d
    title: Lift features to a height from a column
    summary: Gives all the vertices of each feature one z, fixed or read from a column.
    distinguishes: One flat height a feature, with no walls and no terrain.
    usage: specialist
    folded_into: native:setzvalue
    use_when:
      - Making 3D contours for CAD from their elevation attribute.
    verbs: [3D by attribute, elevation column to z, lift contours]
    known_as:
      arcgis: [Feature To 3D By Attribute]
    requests:
      - Make the contours 3D using their elev field
      - Spot heights to PointZ in GRASS
      - Put all features at a constant elevation
    facets:
      inputs: [{accepts: [vector]}]
      produces: [as_input]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, conversion]
    parameters:
      type: {note: "Kinds of element to lift."}
      height: {note: "One z for everything, not 0; give this or column.", dimension: height}
      column: {note: "Each feature's z."}
      "-r": {note: "Go the other way, flattening points and storing their z in column."}
      "-t": {note: "Leave the attributes behind."}
    rules: {crs: ignored, geometry: untouched, measures: nothing}
    twins_differ:
      - {forms: [z_and_m], reason: "It refuses shapes that have heights already."}
    example:
      arguments: {input: contours.geojson, column: elev, output: contours_3d.gpkg}

  - id: grass:v.extrude
    title: Extrude footprints into 3D blocks
    summary: Raises polygons into walls and a roof, lines into upright faces and points into vertical lines, by a fixed height or a column, standing on a DEM if one is given.
    distinguishes: Builds vertical sides; setting z or draping only moves the flat shape up.
    usage: occasional
    use_when:
      - Making a block model of a town from building outlines and their heights.
      - Showing noise barriers as walls, or masts and boreholes as sticks.
    verbs: [extrude, 3D buildings, LoD1 block model, raise walls, massing, prisms]
    known_as:
      arcgis: [Layer 3D To Feature Class, Extrude Between]
      postgis: [ST_Extrude]
      other: [FME Extruder]
    requests:
      - Turn the building footprints into 3D boxes using the height column
      - Extruding polygons to real 3D geometry on top of a DEM
      - Make a 3 m wall along each fence line
      - Vertical lines from points with a given height
      - Simple city massing model for export
      - Give flat polygons walls and a roof from a storeys attribute
    pitfalls:
      - The result is loose faces, several to a building, not closed solids.
      - Upright walls and masts have no extent seen from above, so 2D tools call them invalid.
    facets:
      inputs: [{accepts: [polygon, line, point]}, {accepts: [raster], optional: true}]
      produces: [polygon, line]
      cardinality: [more, same_as_input]
      changes: [geometry]
      family: [geometry, conversion]
    parameters:
      where: {note: "SQL condition on what to extrude.", role: sql_where}
      type: {note: "Kinds of element to extrude."}
      zshift: {note: "Lifts the base, in height units.", dimension: height}
      height: {note: "One height for everything; give this or height_column.", dimension: height}
      height_column: {note: "Each feature's height above its base."}
      elevation: {note: "Ground on which the features stand."}
      method: {note: "How the ground is read between cell centres."}
      scale: {note: "Factor on ground heights.", dimension: ratio}
      null_value: {note: "Ground height where the raster has none.", dimension: height}
      "-t": {note: "Follow the ground at each vertex, in place of a level base."}
    twins_differ:
      - forms: [z_and_m]
        reason: "It builds upwards from a shape's own heights."
      - forms: [across_180]
        reason: "An upright wall has no area seen from above, so the sweep cannot place one that crosses 180°."
    example:
      arguments: {input: site.geojson, height: 25, elevation: dem.tif, output: block.gpkg}
    rules: {geometry: as_given, measures: nothing}

  - id: grass:v.mkgrid
    title: Rotated grid of so many rows and columns
    summary: Builds rectangles, hexagons, lines or points from a corner, a cell size and counts of rows and columns, turned by any angle.
    distinguishes: Can be rotated and is sized by counts; the native grid fills an extent and is always north-up.
    usage: specialist
    folded_into: native:creategrid
    use_when:
      - Setting out trial plots or excavation squares in line with a field edge.
    verbs: [rotated fishnet, grid at an angle, rows and columns from an origin]
    known_as:
      arcgis: [Create Fishnet]
    requests:
      - A grid of 6 by 8 plots turned 30 degrees
      - Fishnet with a fixed number of rows and columns from a corner point
      - Angled sampling grid that follows the crop rows
    pitfalls:
      - With no input dataset the result may carry no CRS; assign one.
    facets:
      inputs: [{accepts: [point, polygon], optional: true}]
      produces: [polygon, line, point]
      cardinality: [more]
      changes: [both, geometry]
      family: [sampling, geometry]
    parameters:
      grid: {note: "Rows and columns, such as 6,8.", sizes: rows_across}
      position: {note: "Always coor."}
      coordinates: {note: "The south-west corner.", required: true, role: coordinate}
      box: {note: "One cell's width and height, such as 50 m,50 m.", role: length}
      angle: {note: "Anticlockwise turn in degrees.", dimension: angle}
      breaks: {note: "Extra vertices on each cell side.", dimension: count}
      type: {note: "Centre points, lines or cells."}
      "-h": {note: "Hexagonal cells."}
      "-a": {note: "Let hexagons be squashed to fit."}
      map: {note: "The grid to write."}
    rules: {measures: arguments}
    example:
      arguments: {grid: "4,5", coordinates: "500150,5000100", box: "50 m,50 m", angle: 30, GRASS_REGION_PARAMETER: "500000,500600,5000000,5000600 [EPSG:32633]", map: plots.gpkg}

  - id: grass:v.perturb
    title: Jitter points by a random amount
    summary: Moves every point a random distance east and north, drawn from a uniform or a normal distribution, keeping its attributes.
    distinguishes: Random shifts of existing points; qgis:pointsdisplacement arranges coincident ones in a tidy ring.
    usage: occasional
    use_when:
      - Masking patients' homes or rare species' sites before publication.
      - Simulating GPS error to see how sensitive an analysis is.
    verbs: [jitter, geomask, anonymise locations, add positional noise, randomly displace, obfuscate]
    known_as:
      r: [st_jitter, rjitter]
      python: [maskmypy]
      other: [donut masking]
    requests:
      - Move each household up to 200 m at random to protect privacy
      - Adding random offset to point coordinates
      - Blur the nest locations before we share them
      - Apply Gaussian noise to GPS fixes
      - Scatter records geocoded to the same postcode a little
      - Anonymise patient locations by displacing each one in a random direction
    pitfalls:
      - The amounts in parameters apply to x and y separately.
      - Anyone with the seed can undo the masking, and coordinate columns are left as they were.
    facets:
      inputs: [{accepts: [point]}]
      produces: [point]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, sampling]
    parameters:
      parameters: {note: "For uniform the largest shift, such as 200; for normal the mean and standard deviation, such as 0,50.", required: true, role: length}
      minimum: {note: "Smallest shift allowed.", role: length}
      seed: {role: seed}
    rules: {measures: planar}
    example:
      arguments: {input: wells.geojson, distribution: uniform, parameters: 20 m, seed: 7, output: masked.gpkg}

  - id: grass:v.random
    title: Random points with random heights or values
    summary: Scatters points over a region or inside polygons, and can give each a random z or a random number in a column.
    distinguishes: Adds a random third dimension, which the native generators do not.
    usage: specialist
    folded_into: native:randompointsinextent
    use_when:
      - Making synthetic 3D samples to try out an interpolation.
    verbs: [random 3D points, synthetic samples, random z]
    requests:
      - Random XYZ points between two heights
      - Dummy points with random values for testing
      - Scatter points over the GRASS region
    facets:
      inputs: [{accepts: [polygon, raster], optional: true}]
      produces: [point]
      cardinality: [more]
      changes: [both, geometry]
      family: [sampling]
    parameters:
      npoints: {note: "How many in all, or in each polygon with -a.", dimension: count, sizes: {rows: {-a: false}, rows_each: {-a: true}}}
      restrict: {note: "Polygons that the points must fall in; otherwise give GRASS_REGION_PARAMETER."}
      where: {note: "SQL condition on those polygons.", role: sql_where, of: restrict}
      zmin: {note: "Lowest random value.", dimension: height}
      zmax: {note: "Highest random value.", dimension: height}
      seed: {role: seed}
      column: {note: "Column for the random value.", role: new_field}
      column_type: {note: "Whole or decimal values."}
      "-z": {note: "Store the value as the point's height."}
      "-a": {note: "npoints in every polygon."}
    rules: {main_input: restrict, measures: area}
    example:
      arguments: {npoints: 25, restrict: site.geojson, zmin: 0, zmax: 100, seed: 7, output: scattered.gpkg}

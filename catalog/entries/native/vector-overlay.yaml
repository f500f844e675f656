version: 1
entries:
  - id: native:clip
    title: Clip features to a boundary
    summary: Cuts points, lines or polygons at the edge of a boundary polygon and keeps what lies inside, with the columns as they were.
    distinguishes: Trims shapes at the border and adds no columns; intersection also brings the boundary's attributes, and extract by location keeps features whole.
    usage: everyday
    use_when:
      - A planner needs national roads and buildings cut down to one municipality.
      - An ecologist wants only the habitat that lies inside a reserve or study area.
      - Voronoi cells, buffers or a grid spill over the coastline and must stop at the land.
    verbs: [clip, crop, trim to boundary, cut to study area, cookie cutter, keep the part inside, mask by polygon, limit to area of interest, cut off what sticks out]
    known_as:
      arcgis: [Clip, Pairwise Clip]
      postgis: [ST_Intersection with a boundary]
      geopandas: [clip]
      r: [st_intersection, terra crop, ms_clip]
      gdal: [ogr2ogr -clipsrc]
      other: [FME Clipper, MapInfo Erase Outside, mapshaper -clip]
    requests:
      - Cut the river network down to our catchment boundary.
      - Clipping a shapefile with another polygon shapefile
      - Trim the soil map so that it ends at the farm's edge.
      - Crop OSM roads to city limits
      - Keep only the stretches of trail that run inside the national park.
      - Thiessen polygons extend beyond the study area
      - Make the hexagon grid follow the country's outline.
      - Removing everything outside a polygon from a vector dataset
      - The contractor should get only the part of the contour lines within the site.
      - Restrict buffers to land so they do not go over the sea
      - Subset a countrywide land use dataset to one county, cut exactly at the border.
      - Cut contours or streams off exactly where they leave my polygon
      - Reduce a large vector layer to the shape of a circle
      - Polygons stick out beyond the coastline and should end at it
      - Export only what is inside the project area, slicing features at its edge
      - Extract my town's portion from a continent-wide vector download
      - Confine a generated grid or Voronoi diagram to an irregular boundary
      - Trim every line to the inside of a polygon without adding its fields
    pitfalls:
      - Head counts and other totals are copied unchanged onto the trimmed shapes; work them out again.
      - A feature that leaves the boundary and re-enters stays one row, with several parts.
    facets:
      inputs: [{accepts: [vector], many: true}, {accepts: [polygon]}]
      produces: [as_input]
      cardinality: [fewer, same_as_input]
      changes: [geometry, neither]
      family: [overlay, selection]
    parameters:
      OVERLAY: {note: The boundary to cut with. Several polygons act as one.}
    rules: {measures: nothing, overlap: [INPUT, OVERLAY], reads_near: [INPUT, OVERLAY], one_kind: true}
    example:
      arguments: {INPUT: roads.geojson, OVERLAY: site.geojson, OUTPUT: site_roads.gpkg}

  - id: native:extractbyextent
    title: Keep or crop features in a bounding box
    summary: Keeps the features that reach into a rectangle, either whole or cut at its sides.
    distinguishes: The window is a rectangle given by coordinates or another dataset's extent; for an irregular outline use clip.
    usage: occasional
    use_when:
      - A large download has to shrink to a window of known corner coordinates.
      - Vector data should cover the same rectangle as an image or a map sheet.
    verbs: [crop to bbox, subset by bounding box, filter by extent, cut to rectangle, spatial window, limit to coordinate range]
    known_as:
      postgis: [ST_MakeEnvelope with &&, ST_ClipByBox2D]
      geopandas: [cx indexer, read_file bbox, clip_by_rect]
      r: [st_crop]
      gdal: [ogr2ogr -spat]
      other: [Turf bboxClip]
    requests:
      - Give me the buildings between these minimum and maximum coordinates.
      - Cropping a shapefile to a bounding box
      - Cut the roads to the same extent as my raster.
      - Filter GeoJSON features by north, south, east and west limits
      - Pull out everything on this rectangular map sheet.
      - Subset a huge vector file with four corner coordinates
      - Keep the features inside a rectangular lat/long window
    pitfalls:
      - Features stick out of the rectangle unless CLIP is true.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector, raster], optional: true}]
      produces: [as_input]
      cardinality: [fewer, same_as_input]
      changes: [neither, geometry]
      family: [selection, overlay]
    parameters:
      CLIP: {note: True cuts shapes at the rectangle; false keeps them whole.}
    rules: {measures: nothing}
    example:
      arguments: {INPUT: roads.geojson, EXTENT: "500150,500450,5000150,5000450 [EPSG:32633]", CLIP: true, OUTPUT: window.gpkg}

  - id: native:difference
    title: Erase the area covered by other features
    summary: Subtracts one set of shapes from another, leaving the parts of the first that the second does not cover.
    distinguishes: The opposite of clip, keeping what is outside; symmetrical difference also keeps the second dataset's leftovers.
    usage: everyday
    use_when:
      - A wind farm developer takes setbacks and protected land out of the candidate area.
      - A forester removes lakes and riparian strips to get the net harvestable stand.
      - A transport analyst looks for the ground that no stop's catchment covers.
    verbs: [erase, subtract, cut out, punch a hole, remove overlap, exclude, inverse clip, keep outside, what is left over, minus]
    known_as:
      arcgis: [Erase, Pairwise Erase, Erase_analysis]
      postgis: [ST_Difference]
      geopandas: ["overlay how=difference"]
      shapely: [difference]
      r: [st_difference, terra erase, ms_erase, gDifference]
      other: [MapInfo Erase, mapshaper -erase, Turf difference]
      earthengine: [Geometry.difference]
    requests:
      - Take the water bodies out of the district polygons.
      - Subtracting one polygon shapefile from another
      - What land remains buildable once the flood zone is removed?
      - Reverse clip, keeping only what falls outside the polygon
      - Which parts of town are not covered by any fire station's buffer?
      - Cut holes in a polygon using building footprints
      - Remove the pieces of pipeline that run inside the easements.
      - Create a donut by removing the inner buffer from the outer one
      - Make a sea polygon or mask from a rectangle and the land.
      - Where was forest in the old survey but not in the new one?
      - Delete the overlapping portion of polygons from one of two datasets
      - Remove road buffers from land parcels to leave the usable area
      - Make an inverted polygon covering everything except my study area
      - Find the uncovered space between a boundary and the polygons within it
      - Trim new polygons so they do not overlap the existing layer
      - Line sections in one network that lie outside the other's buffer
      - Stamp one polygon layer out of another, leaving voids
      - Get the ring between a large polygon and a smaller one inside it
      - Delete the parts of lines that fall within lakes or buildings
      - Subtract protected land from candidate sites and keep what remains
      - Areas more than a kilometre from roads, given the road buffers
    pitfalls:
      - Order matters, since OVERLAY is taken away from INPUT. Features that are wholly covered vanish.
      - Borders that nearly coincide leave slivers, and stored areas are not updated.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector], many: true}]
      produces: [as_input]
      cardinality: [same_as_input, fewer, one]
      changes: [geometry, neither]
      family: [overlay]
    parameters:
      OVERLAY: {note: The shapes to take away.}
      GRID_SIZE: {note: Round the result's vertices to this step to suppress slivers., role: map_units}
    rules: {measures: nothing, overlap: [INPUT, OVERLAY]}
    example:
      arguments: {INPUT: parcels.geojson, OVERLAY: site.geojson, OUTPUT: remaining.gpkg}

  - id: native:multidifference
    title: Erase several datasets at once
    summary: Subtracts a whole list of datasets from the input and returns what none of them covers.
    distinguishes: Takes a list of things to erase where difference takes one.
    usage: specialist
    folded_into: native:difference
    use_when: [A site search has many separate exclusion datasets.]
    verbs: [subtract many, erase all constraints, remove several exclusions]
    requests:
      - Remove wetlands, road setbacks and reserves from the search area in one go.
      - Erasing multiple shapefiles from one polygon
      - What is left after all five constraint maps are taken out?
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector], many: true}]
      produces: [as_input]
      cardinality: [same_as_input, fewer, one]
      changes: [geometry, neither]
      family: [overlay]
    parameters:
      OVERLAYS: {note: The datasets to take away.}
    rules: {measures: nothing, overlap: [INPUT, OVERLAYS]}
    example:
      arguments: {INPUT: parcels.geojson, OVERLAYS: [site.geojson, islands.geojson], OUTPUT: remaining.gpkg}

  - id: native:intersection
    title: Intersect two datasets, keeping the attributes of both
    summary: Makes one piece for every pair of features that share ground, cut to the shared part and carrying the columns of both.
    distinguishes: Cuts shapes and combines both tables; clip adds no columns, a spatial join cuts nothing, and union also keeps the unshared parts.
    usage: everyday
    use_when:
      - An agronomist needs each field broken down by soil type.
      - A highways team splits roads at district borders so each piece knows its district.
      - A demographer apportions census population to catchments by shared area.
      - A surveyor wants the piece of each parcel that an easement takes.
    verbs: [intersect, overlay, common area, shared part, where both overlap, split by zones and tag, break down by class, cross-tabulate areas, areal interpolation, apportion, overlap polygons, pairwise overlap, cut and attribute]
    known_as:
      arcgis: [Intersect, Pairwise Intersect, Tabulate Intersection, Intersect_analysis]
      postgis: [ST_Intersection]
      geopandas: ["overlay how=intersection"]
      shapely: [intersection]
      r: [st_intersection, terra intersect, gIntersection, "raster::intersect"]
      other: [Turf intersect, FME LineOnAreaOverlayer]
    requests:
      - Split the fields by soil type, so each piece has the field name and the soil class.
      - Getting the overlapping parts of two polygon shapefiles with attributes from both
      - How much of each land use class lies in each watershed?
      - Split lines at polygon boundaries and assign the polygon ID to each segment
      - Which portion of every property is in the flood zone, and in which hazard class?
      - Area-weighted transfer of population between mismatched polygons
      - Find the ground that is both south-facing and publicly owned.
      - Divide polygons by a grid, keeping the cell number
      - Work out the stretch of cable that crosses each landowner's parcel.
      - Land cover transitions between two years of polygons
      - Geometry common to two sets of buffers
      - Break roads at municipal borders and record the municipality on each piece
      - Area of every vegetation type within each buffer, both being polygon layers
      - Length of each route in each state, needing a piece per pair
      - Clip but also keep the attributes of the clipping polygons
      - Estimate the population in a buffer from partly covered census blocks
      - New polygons only where the two layers coincide
      - Which part of each line lies in which polygon, as separate segments?
      - Overlap geometry of species ranges with protected areas, with both names
      - Percentage of each soil type per parcel starts with cutting one by the other
      - Split buffers by district so values can be shared out by area
    pitfalls:
      - Totals such as population or a stored area are repeated in full on every piece; measure the pieces and scale them.
      - The result has INPUT's geometry kind, so put the lines first when crossing lines with polygons.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector], many: true}]
      produces: [as_input, table]
      cardinality: [more, fewer, same_as_input]
      changes: [both, geometry, attributes]
      family: [overlay]
    parameters:
      INPUT_FIELDS: {note: Columns of INPUT to carry over; all when omitted.}
      OVERLAY_FIELDS: {note: Columns of OVERLAY to carry over; all when omitted.}
      OVERLAY_FIELDS_PREFIX: {note: Text put before the names of OVERLAY's columns.}
      GRID_SIZE: {note: Round the result's vertices to this step to suppress slivers., role: map_units}
    rules: {measures: nothing, overlap: [INPUT, OVERLAY], reads_near: [INPUT, OVERLAY], one_kind: true}
    example:
      arguments: {INPUT: parcels.geojson, OVERLAY: zones.geojson, OVERLAY_FIELDS_PREFIX: zone_, OUTPUT: pieces.gpkg}

  - id: native:multiintersection
    title: Intersect three or more datasets
    summary: Returns the ground that every dataset in a list shares with the input, with all their columns.
    distinguishes: Takes a list of overlays where intersection takes one.
    usage: specialist
    folded_into: native:intersection
    use_when: [A suitable site has to satisfy several mapped criteria together.]
    verbs: [intersect many, common to all, meets every criterion]
    requests:
      - Where do suitable soil, gentle slope and the right zoning all coincide?
      - Intersecting more than two shapefiles at once
      - Find the range shared by all four species.
    facets:
      inputs: [{accepts: [vector]}, {accepts: [vector], many: true}]
      produces: [as_input]
      cardinality: [more, fewer, same_as_input]
      changes: [both, geometry]
      family: [overlay]
    parameters:
      OVERLAY_FIELDS_PREFIX: {note: Text put before the names of the overlays' columns.}
    rules: {measures: nothing, overlap: [INPUT, OVERLAYS], one_kind: true}
    example:
      arguments: {INPUT: parcels.geojson, OVERLAYS: [zones.geojson, site.geojson], OUTPUT: common.gpkg}

  - id: native:union
    title: Overlay polygons, keeping every piece
    summary: Cuts two polygon datasets along each other's borders and keeps all pieces, shared or not, with the columns of both. Given one dataset, it cuts its polygons where they overlap each other.
    distinguishes: Makes more, smaller polygons; to melt shapes into one use dissolve, and to stack files without cutting use merge.
    usage: everyday
    use_when:
      - A planner combines zoning and ownership into one map of unique combinations.
      - A conservationist separates overlapping home ranges to see how many cover each spot.
      - An insurer divides properties into the parts inside and outside a hazard zone.
    verbs: [union overlay, combine and split, keep all pieces, self union, break at overlaps, planarise, inside and outside parts, unique combinations, count overlapping polygons]
    known_as:
      arcgis: [Union, Identity, Count Overlapping Features]
      geopandas: [overlay how=union, overlay how=identity]
      r: [terra union]
      other: [FME AreaOnAreaOverlayer, SAGA Polygon Self-Intersection, mapshaper -mosaic]
    requests:
      - Overlay zoning and ownership so every piece has both, losing nothing from either.
      - Splitting overlapping polygons in a single shapefile into separate parts
      - Divide each stand into the part within the reserve and the part beyond it, and keep both.
      - Counting how many buffers overlap at each location
      - Combine soil, vegetation and geology polygons into homogeneous units.
      - Equivalent of the ArcGIS Identity overlay
      - Compare old and new boundaries, showing what was kept, gained and lost.
      - Turn overlaps between polygons into their own features
      - Combining two polygon datasets while preserving all borders and attributes
      - Break the overlapping licence areas into pieces to see who shares which.
      - Cut two polygon layers by each other and keep non-overlapping remainders too
      - Flatten stacked polygons into distinct fragments like a Venn diagram
      - Subdivide parcels by zone while retaining land that has no zone
      - Partition overlapping circles so each lens-shaped overlap is its own polygon
      - Full outer overlay of two maps with attributes from each where present
    pitfalls:
      - Where polygons of one dataset overlap, the shared piece appears once for each, so summed areas count it repeatedly.
      - Pieces covered by only one dataset have nulls in the other's columns.
    facets:
      inputs: [{accepts: [polygon, line]}, {accepts: [polygon, line], optional: true, many: true}]
      produces: [as_input]
      cardinality: [more, same_as_input]
      changes: [both, geometry]
      family: [overlay]
    parameters:
      OVERLAY: {note: Omit it to cut INPUT at its own overlaps.}
      OVERLAY_FIELDS_PREFIX: {note: Text put before the names of OVERLAY's columns.}
      GRID_SIZE: {note: Round the result's vertices to this step to suppress slivers., role: map_units}
    rules: {measures: nothing}
    example:
      arguments: {INPUT: parcels.geojson, OVERLAY: site.geojson, OVERLAY_FIELDS_PREFIX: site_, OUTPUT: all_pieces.gpkg}

  - id: native:multiunion
    title: Overlay three or more datasets, keeping every piece
    summary: Cuts a list of polygon datasets along all their borders and keeps each piece with the columns of whatever covers it.
    distinguishes: Takes a list of overlays where union takes one.
    usage: specialist
    folded_into: native:union
    use_when: [Many thematic maps are combined into one for scoring.]
    verbs: [union many, overlay several themes, composite constraint map]
    requests:
      - Overlay all six designation maps so each piece lists those that apply.
      - Union overlay of more than two shapefiles
      - Build response units from land use, soil and slope polygons together.
    facets:
      inputs: [{accepts: [polygon, line]}, {accepts: [polygon, line], optional: true, many: true}]
      produces: [as_input]
      cardinality: [more, same_as_input]
      changes: [both, geometry]
      family: [overlay]
    parameters:
      OVERLAY_FIELDS_PREFIX: {note: Text put before the names of the overlays' columns.}
    rules: {measures: nothing}
    example:
      arguments: {INPUT: parcels.geojson, OVERLAYS: [site.geojson, zones.geojson], OUTPUT: all_pieces.gpkg}

  - id: native:symmetricaldifference
    title: Keep what two datasets do not share
    summary: Returns the ground covered by exactly one of two datasets, dropping what both cover.
    distinguishes: Keeps the leftovers of both sides; difference keeps only those of the first.
    usage: occasional
    use_when:
      - Two agencies drew the same boundary and the disagreements need mapping.
      - Gains and losses between two wetland outlines should appear together.
    verbs: [xor, exclusive or, either but not both, non-overlapping parts, mismatch between outlines]
    known_as:
      arcgis: [Symmetrical Difference]
      postgis: [ST_SymDifference]
      geopandas: [overlay how=symmetric_difference]
      r: [st_sym_difference, terra symdif]
    requests:
      - Show where the old and new forest outlines disagree.
      - Getting the non-intersecting areas of two polygon shapefiles
      - Map both erosion and accretion between two island outlines.
      - XOR of two polygons
      - Which ground is in one coverage map or the other, but not in both?
      - Remove the overlap and keep the remainder of both polygon layers
    facets:
      inputs: [{accepts: [polygon, line]}, {accepts: [polygon, line]}]
      produces: [as_input]
      cardinality: [more, fewer, same_as_input]
      changes: [both, geometry]
      family: [overlay]
    parameters:
      OVERLAY_FIELDS_PREFIX: {note: Text put before the names of OVERLAY's columns.}
      GRID_SIZE: {note: Round the result's vertices to this step to suppress slivers., role: map_units}
    rules: {measures: nothing, overlap: [INPUT, OVERLAY]}
    example:
      arguments: {INPUT: zones.geojson, OVERLAY: site.geojson, OUTPUT: unshared.gpkg}

  - id: native:lineintersections
    title: Make points where lines cross
    summary: Puts a point at each place where a line of one dataset meets a line of another, or of the same one, with the columns of both lines.
    distinguishes: Gives the crossing points and leaves the lines alone; to break the lines there, split with lines.
    usage: everyday
    use_when:
      - A drainage engineer lists road and stream crossings as likely culverts.
      - A traffic analyst needs junction points with both street names.
      - A coastal scientist finds where transects meet each year's shoreline.
    verbs: [crossing points, find junctions, where lines meet, street intersections, line on line overlay, nodes at crossings, crossovers, utility conflicts]
    known_as:
      arcgis: [Intersect with point output]
      postgis: [ST_Intersection of linestrings, ST_Crosses]
      other: [Turf lineIntersect, SAGA Line Crossings, FME Intersector]
    requests:
      - Mark every place where a road crosses a river.
      - Creating points at the intersections of two polyline shapefiles
      - List the street junctions with the names of both streets.
      - Where does the planned trench cross existing gas mains?
      - Extract road intersection nodes from OSM lines
      - Find the level crossings between railway and highways.
      - Coordinates where contour lines meet a profile line
      - Locate where each transect hits the shoreline.
      - Points where GPS tracks cross a boundary line
      - Get the crossover points of survey lines.
      - Find likely culvert or bridge locations from streams and tracks
      - Point layer of all spots where lines in one network cross
      - Get the coordinates at which two linestrings cut each other
      - Identify road junction locations as points from a street centreline layer
    pitfalls:
      - With one dataset on both sides, each junction is returned several times; remove duplicate geometries afterwards.
      - Bridges and tunnels count as crossings, since height is ignored.
    facets:
      inputs: [{accepts: [line]}, {accepts: [line], optional: true}]
      produces: [point, table]
      cardinality: [more, fewer, same_as_input]
      changes: [both, geometry]
      family: [overlay, geometry, network]
    parameters:
      INTERSECT: {note: The other lines. Repeat INPUT for junctions within one network.}
      INPUT_FIELDS: {note: Columns of INPUT to carry over; all when omitted.}
      INTERSECT_FIELDS: {note: Columns of the other lines to carry over; all when omitted.}
      INTERSECT_FIELDS_PREFIX: {note: Text put before the names of the other lines' columns.}
    rules: {measures: nothing, overlap: [INPUT, INTERSECT]}
    example:
      arguments: {INPUT: roads.geojson, INTERSECT: river.geojson, OUTPUT: crossings.gpkg}

  - id: native:splitwithlines
    title: Cut polygons or lines with other lines
    summary: Slices polygons or lines wherever a cutting line or polygon outline crosses them, and keeps every piece with the original's columns.
    distinguishes: Nothing is discarded and no columns are added; intersection drops what is outside and tags each piece with the overlay's attributes.
    usage: everyday
    use_when:
      - A farm manager divides paddocks along new fences.
      - A road network must be broken at its junctions before routing.
      - A planner carves a district into blocks along the streets.
    verbs: [split, slice, cut along a line, divide by polyline, break at intersections, node a network, planarise lines, bisect]
    known_as:
      arcgis: [Split Polygons, Planarize, Feature To Line]
      postgis: [ST_Split, ST_Node]
      shapely: [ops.split]
      r: [lwgeom st_split]
      other: [Turf lineSplit, SAGA Polygon-Line Intersection]
    requests:
      - Divide the parcels where the new road runs through them.
      - Splitting a polygon with a line shapefile
      - Break the streets into separate segments at every junction.
      - Split lines where they intersect other lines
      - Cut the county in two along the river.
      - Slice a corridor buffer into sections using perpendicular transects
      - Chop the pipelines at district borders but keep the pieces on both sides.
      - Noding a road network so that crossing lines share endpoints
      - Make management compartments by cutting the forest along its tracks.
      - Cutting multiple polygons by polylines in one go
      - Use a polyline as a blade to break a polygon into pieces
      - Divide a river polygon into reaches at the cross-section lines
      - Cut world polygons along the antimeridian or another meridian line
      - Break contours wherever they meet the lines of a grid
      - Partition a study area using the road network as dividers
      - Split a long line wherever a second layer's lines cross it
    pitfalls:
      - A line that stops short of a polygon's far edge does not cut it; extend the line first.
      - Each piece repeats the original's id and stored measurements.
    facets:
      inputs: [{accepts: [polygon, line]}, {accepts: [line, polygon], optional: true}]
      produces: [as_input]
      cardinality: [more, same_as_input]
      changes: [geometry]
      family: [overlay, geometry]
    parameters:
      LINES: {note: The blades. Repeat INPUT to break a network at its own crossings.}
    rules: {measures: nothing, overlap: [INPUT, LINES]}
    example:
      arguments: {INPUT: site.geojson, LINES: contours.geojson, OUTPUT: sliced.gpkg}

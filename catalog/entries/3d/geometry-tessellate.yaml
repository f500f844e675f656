version: 1
entries:
  - id: 3d:tessellate
    title: Cut polygons into triangles
    summary: Fills each polygon with triangles that respect its outline and holes, returned as one multipolygon per feature.
    distinguishes: Triangulates the inside of polygons; Delaunay triangulation starts from points, and a grid gives squares or hexagons.
    usage: specialist
    use_when:
      - Preparing footprints or roof faces for a game engine, WebGL or another renderer that draws only triangles.
    verbs: [triangulate a polygon, tessellate, ear clipping, constrained triangulation]
    known_as:
      postgis: [ST_Tesselate, ST_TriangulatePolygon]
      shapely: [constrained_delaunay_triangles]
      other: [earcut, turf.tesselate]
    requests:
      - Break the building footprints into triangles for a 3D viewer.
      - Triangulating a concave polygon with holes
      - Fill each lake outline with triangles that stay inside it.
    pitfalls:
      - The pieces of a polygon share edges inside one multipolygon, which counts as invalid; native:multiparttosingleparts gives valid rows.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [polygon]
      cardinality: [same_as_input, more]
      changes: [geometry]
      family: [geometry]
    rules: {measures: nearness, each_feature: true, by_vertex: true}
    example:
      arguments: {INPUT: zones.geojson, OUTPUT: triangles.gpkg}

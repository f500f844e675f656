version: 1
entries:
  - id: native:coveragesimplify
    title: Simplify adjoining polygons without opening gaps
    summary: Thins the vertices of polygons that tile an area, treating each shared border once so that neighbours still fit exactly.
    distinguishes: Keeps common borders identical, where ordinary simplifying leaves slivers between neighbours.
    usage: occasional
    use_when:
      - Lightening administrative or census boundaries for a web choropleth.
      - Generalising a soil, geology or land cover map for a smaller scale.
    verbs: [topological simplification, keep shared borders, generalise without slivers, preserve topology between polygons, simplify a mosaic]
    known_as:
      arcgis: [Simplify Shared Edges]
      postgis: [ST_CoverageSimplify]
      geopandas: [simplify_coverage]
      r: [ms_simplify]
      other: [mapshaper -simplify, TopoJSON toposimplify]
    requests:
      - Simplify the county boundaries but keep neighbours fitting together.
      - Simplifying polygons creates gaps and overlaps between them
      - Make the wards lighter for the dashboard with no slivers.
      - Generalizing adjacent polygons while preserving topology
      - Reduce the detail of the inner borders and leave the coastline as it is.
      - Lighten admin boundaries like mapshaper does, with shared edges staying identical
      - Fewer vertices in a choropleth's regions without white cracks between them
    pitfalls:
      - Borders must already match vertex for vertex; validate the coverage first.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [polygon]
      cardinality: [same_as_input]
      changes: [geometry]
      family: [geometry, cartography]
    parameters:
      TOLERANCE: {note: Rough size of the bends to remove., required: true}
      PRESERVE_BOUNDARY: {note: Leave the outer edge of the whole mosaic as it is.}
    rules: {measures: arguments, drift: true, by_vertex: true}
    example:
      before:
        - {operation: "native:densifygeometries", arguments: {INPUT: parcels.geojson, VERTICES: 3, OUTPUT: detailed.gpkg}}
      arguments: {INPUT: detailed.gpkg, TOLERANCE: 5 m, OUTPUT: lighter.gpkg}

  - id: native:coverageunion
    title: Quickly fuse a clean mosaic into one polygon
    summary: Drops all the shared borders of polygons that fit together exactly, leaving one shape without attributes.
    distinguishes: Much faster than dissolve, but only for perfectly matching polygons, and it cannot group.
    usage: specialist
    use_when:
      - Outlining millions of grid cells or census blocks that are known to be topologically clean.
    verbs: [coverage union, fast dissolve, fuse edge-matched polygons]
    known_as:
      postgis: [ST_CoverageUnion]
      shapely: [coverage_union_all]
      other: [Dissolve coverage]
    requests:
      - Fuse this huge, clean parcel fabric into one outline quickly.
      - Faster dissolve for non-overlapping polygons with matching edges
      - Union a million grid cells.
    folded_into: native:dissolve
    pitfalls:
      - Overlaps or mismatched vertices give an error or a wrong shape.
      - The input's columns are kept but left null; dissolve keeps those that agree.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [polygon]
      cardinality: [one, fewer]
      changes: [both, geometry]
      family: [geometry]
    rules: {measures: nothing, blank_columns: ["*"]}
    example:
      arguments: {INPUT: parcels.geojson, OUTPUT: outline.gpkg}

  - id: native:coveragevalidate
    title: Check that polygons fit together exactly
    summary: Says whether a polygon layer is a clean mosaic, and draws as lines the edges that overlap a neighbour, fail to match it or border a narrow gap.
    distinguishes: One pass for all edge mismatches, giving lines; the overlap and gap checks give the faulty areas and feed the fixes.
    usage: occasional
    use_when:
      - Signing off a cadastre, zoning plan or set of wards as topologically clean.
      - Testing a mosaic before simplifying it as a coverage.
    verbs: [validate topology, check edge matching, gaps and overlaps, planar partition, mismatched borders, seamless]
    known_as:
      arcgis: [Validate Topology]
      postgis: [ST_CoverageInvalidEdges]
      shapely: [coverage_is_valid, coverage_invalid_edges]
      other: [Topology Checker, Validate coverage]
    requests:
      - Do these parcels fit together with no gaps or overlaps?
      - Checking the topology of adjacent polygons
      - Show me where neighbouring districts' borders do not match.
      - Testing whether a polygon layer is a valid coverage
      - Confirm that the zoning map is seamless before it is adopted.
    pitfalls:
      - Gaps are not looked for until GAP_WIDTH is above zero.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [line, description, table]
      cardinality: [fewer, same_as_input, more, one]
      changes: [both, geometry]
      family: [quality]
    parameters:
      GAP_WIDTH: {note: Gaps narrower than this are faults; wider ones are taken as meant.}
      INVALID_EDGES: {note: Lines along the faulty stretches of border.}
    rules:
      measures: arguments
      geometry: as_given
      may_be_empty: true
      main_output: INVALID_EDGES
      harmless_errors: [Coverage is not valid]
    example:
      arguments: {INPUT: zones.geojson, INVALID_EDGES: bad_edges.gpkg}

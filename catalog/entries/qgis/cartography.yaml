version: 1
entries:
  - id: qgis:topologicalcoloring
    title: Number polygons so that neighbours get different colours
    summary: Adds a color_id column to polygons, using few numbers and never the same one for two that touch.
    distinguishes: Only assigns the numbers to style by; it draws nothing and does not list who borders whom.
    usage: occasional
    use_when:
      - Colouring a political, postcode or sales territory map with a small palette.
      - Splitting plots into batches in which no two are adjacent.
    verbs: [four colour map, graph colouring, adjacent polygons differ, colour index, non-touching groups]
    known_as:
      arcgis: [Calculate Color Theorem Field]
      geopandas: [mapclassify greedy]
      r: [tmaptools map_coloring]
      python: [networkx greedy_color]
    requests:
      - Colour the districts so that no two neighbours look the same
      - Four color theorem for a polygon shapefile
      - Random fills keep giving adjacent countries the same colour
      - Use just five or six colours for all the parcels
      - Group felling blocks so that bordering ones never share a group
      - Assign a colour index so touching polygons never share one
    pitfalls:
      - It may need more colours than the minimum asked for, and hairline gaps hide neighbours unless MIN_DISTANCE spans them.
    facets:
      inputs: [{accepts: [polygon]}]
      produces: [polygon, map]
      cardinality: [same_as_input]
      changes: [attributes]
      family: [cartography, attributes]
    parameters:
      MIN_COLORS: {note: "Use at least this many numbers.", dimension: count}
      MIN_DISTANCE: {note: "Polygons closer than this count as neighbours too."}
      BALANCE: {note: "Even out the colours by number of polygons or by area, or keep like colours far apart."}
    rules: {measures: planar}
    example:
      arguments: {INPUT: parcels.geojson, MIN_COLORS: 4, OUTPUT: coloured.gpkg}

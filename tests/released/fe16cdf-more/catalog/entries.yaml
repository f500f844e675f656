version: 1
entries:
  - id: acme:wellhead_zone
    title: Wellhead protection zone
    summary: Draws the 50 m protection zone round each drinking-water well.
    distinguishes: Always 50 m; for any other distance use native:buffer.
    requests: [draw the wellhead protection zone of each well]
    facets: { inputs: [{ accepts: [point] }], produces: [polygon] }
    preset: { of: "native:buffer", arguments: { DISTANCE: 50 m, SEGMENTS: 16 } }
    example: { arguments: { INPUT: wells.geojson, OUTPUT: protection.gpkg } }
overrides:
  - id: native:centroids
    known_as: { Acme: [parcel pin] }

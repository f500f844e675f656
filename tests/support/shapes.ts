/** GeoJSON builders. The origin is on the central meridian of UTM zone 33N, where the grid's scale is 0.9996. */
export const [X, Y] = [500_000, 5_000_000];

export const point = (x, y) => ({ type: "Point", coordinates: [x, y] });
export const line = (...coordinates) => ({ type: "LineString", coordinates });
export const polygon = (...corners) => ({ type: "Polygon", coordinates: [[...corners, corners[0]]] });
export const box = (x, y, width, height = width) =>
  polygon([x, y], [x + width, y], [x + width, y + height], [x, y + height]);

/** Each row is a geometry, or `[geometry, properties]`. */
export function collection(epsg, rows) {
  const features = rows.map((row, index) => {
    const [geometry, properties] = Array.isArray(row) ? row : [row, { id: index + 1 }];
    return { type: "Feature", properties, geometry };
  });
  const crs = epsg === 4326 ? {} : { crs: { type: "name", properties: { name: `urn:ogc:def:crs:EPSG::${epsg}` } } };
  return JSON.stringify({ type: "FeatureCollection", ...crs, features });
}

/** The area of QGIS's buffer of a point: a regular polygon with 4 x `segments` sides. */
export const bufferArea = (radius, segments = 5) => 2 * segments * radius ** 2 * Math.sin(Math.PI / (2 * segments));

/** Metres in a degree of longitude and of latitude on the WGS 84 ellipsoid. */
export function metresPerDegree(latitude) {
  const [phi, e2] = [(latitude * Math.PI) / 180, 0.00669437999014];
  const w = Math.sqrt(1 - e2 * Math.sin(phi) ** 2);
  return [((6378137 * Math.cos(phi)) / w) * (Math.PI / 180), ((6378137 * (1 - e2)) / w ** 3) * (Math.PI / 180)];
}

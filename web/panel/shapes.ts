import type { Geometry, Position, ShapeStyle } from "../../src/preview/scene.js";
import type { Camera } from "./camera.js";

const REACH_PIXELS = 10;

/** A geometry's parts, each as a dimension and runs of positions. */
function partsOf(geometry: Geometry): [dimension: number, runs: Position[][]][] {
  switch (geometry.type) {
    case "Point":
      return [[0, [[geometry.coordinates]]]];
    case "MultiPoint":
      return geometry.coordinates.map((point) => [0, [[point]]]);
    case "LineString":
      return [[1, [geometry.coordinates]]];
    case "MultiLineString":
      return [[1, geometry.coordinates]];
    case "Polygon":
      return [[2, geometry.coordinates]];
    case "MultiPolygon":
      return geometry.coordinates.map((rings) => [2, rings]);
    case "GeometryCollection":
      return geometry.geometries.flatMap(partsOf);
  }
}

function trace(context: CanvasRenderingContext2D, camera: Camera, runs: Position[][], radius?: number): void {
  context.beginPath();
  for (const run of runs) {
    for (const [index, position] of run.entries()) {
      const [x, y] = camera.toPixel(position);
      if (radius) context.arc(x, y, radius, 0, 2 * Math.PI);
      else if (index) context.lineTo(x, y);
      else context.moveTo(x, y);
    }
  }
}

export function paintShape(
  context: CanvasRenderingContext2D,
  camera: Camera,
  geometry: Geometry,
  style: ShapeStyle,
): void {
  context.fillStyle = style.colour;
  for (const [dimension, runs] of partsOf(geometry)) {
    trace(context, camera, runs, dimension === 0 ? Math.max(2.5, style.radius) : undefined);
    context.globalAlpha = dimension === 2 ? style.fill : 1;
    if (dimension !== 1) context.fill("evenodd");
    context.globalAlpha = 1;
    context.strokeStyle = dimension === 0 ? "white" : style.colour;
    context.lineWidth = [1, style.line, style.outline][dimension] as number;
    context.stroke();
  }
}

/** How many pixels a shape is from `at`, or Infinity if it is out of reach. Inside a polygon is 0. */
export function distanceTo(
  context: CanvasRenderingContext2D,
  camera: Camera,
  geometry: Geometry,
  at: Position,
): number {
  const distances = partsOf(geometry).map(([dimension, runs]) => {
    if (dimension === 0) {
      const [x, y] = camera.toPixel(runs[0]?.[0] as Position);
      return Math.hypot(x - at[0], y - at[1]);
    }
    trace(context, camera, runs);
    if (dimension === 2 && context.isPointInPath(...at, "evenodd")) return 0;
    context.lineWidth = REACH_PIXELS;
    return context.isPointInStroke(...at) ? REACH_PIXELS / 2 : Infinity;
  });
  return distances.reduce(
    (least, distance) => (distance <= REACH_PIXELS ? Math.min(least, distance) : least),
    Infinity,
  );
}

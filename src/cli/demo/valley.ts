import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Facets } from "../../core/facets.js";
import type { OperationStep } from "../../plan/format.js";

/** The river runs up 15° E, the central meridian of UTM zone 33N, where a metre on the ground is 0.9996 on the grid. */
const [RIVER_X, SOUTH, GRID_SCALE] = [500_000, 5_000_000, 0.9996];
/** Six parcels in a row northwards, each this far east of the river. */
const SETBACKS = [20, 50, 80, 110, 200, 40];
const [WIDTH, DEPTH, CELL] = [200, 100, 10];
const [REACH, LOW] = [150, 106];
const heightAt = (north: number): number => 100 + north / 50;

export const QUESTION = `How much parcel land lies within ${REACH} m of the river, on ground that averages under ${LOW} m?`;

/** On a plane a rectangle's mean height is its centre's, and the part within reach is a rectangle too. */
export const CLOSED_FORM_M2: number = SETBACKS.filter((_, row) => heightAt((row + 0.5) * DEPTH) < LOW)
  .map((setback) => Math.max(0, REACH - setback / GRID_SCALE) * (DEPTH / GRID_SCALE))
  .reduce((sum, area) => sum + area);

export const JOBS: { search: Facets & { query: string }; step: OperationStep }[] = [
  {
    search: { query: "a zone within a set distance of a river", inputs: ["line"], produces: "polygon" },
    step: {
      id: "strip",
      operation: "native:buffer",
      arguments: { INPUT: "valley/river.geojson", DISTANCE: `${REACH} m` },
      output: { geometry: "polygon" },
    },
  },
  {
    search: { query: "cut parcels to the part inside a boundary", inputs: ["polygon", "polygon"], changes: "geometry" },
    step: {
      id: "near",
      operation: "native:clip",
      arguments: { INPUT: "valley/parcels.geojson", OVERLAY: "$strip" },
      output: { geometry: "polygon", cardinality: "fewer" },
    },
  },
  {
    search: { query: "mean elevation of each polygon", inputs: ["polygon", "raster"], produces: "polygon" },
    step: {
      id: "heights",
      operation: "alidade:zonal_statistics",
      arguments: { INPUT: "$near", INPUT_RASTER: "valley/elevation.asc", STATISTICS: ["mean"] },
      output: { cardinality: "same_as_input" },
    },
  },
  {
    search: { query: "keep the rows where a column is below a value", inputs: ["polygon"], cardinality: "fewer" },
    step: {
      id: "low",
      operation: "native:extractbyattribute",
      arguments: { INPUT: "$heights", FIELD: "_mean", OPERATOR: "<", VALUE: LOW },
      output: { cardinality: "fewer" },
    },
  },
  {
    search: { query: "total area of the polygons in square metres", inputs: ["polygon"], produces: "number" },
    step: {
      id: "total",
      operation: "alidade:measure_area",
      arguments: { INPUT: "$low", OUTPUT: "valley/low_land.gpkg" },
      output: { kind: "number" },
    },
  },
];

export const MAP = "valley/low_land.png";

const mapStep: OperationStep = {
  id: "map",
  operation: "alidade:make_map",
  arguments: {
    LAYERS: [
      { path: "valley/parcels.geojson", title: "Parcels", colour: "#777777", label: "name", zoom_to: true },
      { path: "$total", title: "Low land near the river", colour_by: "area_m2", method: [8000, 12_000], units: "m²" },
      { path: "valley/river.geojson", title: "River", colour: "#2b6cb0" },
    ],
    TITLE: `Low parcel land within ${REACH} m of the river`,
    OUTPUT: MAP,
  },
};

export const PLAN = { version: 1, steps: [...JOBS.map(({ step }) => step), mapStep] };
const [strip, near, ...rest] = PLAN.steps as [OperationStep, OperationStep, ...OperationStep[]];
/** Two common slips: a step before the one that it needs, and an argument under a name that it does not have. */
export const FIRST_PLAN = {
  version: 1,
  steps: [near, { ...strip, arguments: { INPUT: strip.arguments.INPUT, DIST: strip.arguments.DISTANCE } }, ...rest],
};

const UTM_33N =
  'PROJCS["WGS_1984_UTM_Zone_33N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],' +
  'PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],' +
  'PARAMETER["False_Easting",500000.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",15.0],' +
  'PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]';

function parcels(): object {
  const features = SETBACKS.map((setback, row) => {
    const [west, south] = [RIVER_X + setback, SOUTH + row * DEPTH];
    const [east, north] = [west + WIDTH, south + DEPTH];
    const ring = [
      [west, south],
      [east, south],
      [east, north],
      [west, north],
      [west, south],
    ];
    return {
      type: "Feature",
      properties: { name: `Parcel ${row + 1}` },
      geometry: { type: "Polygon", coordinates: [ring] },
    };
  });
  return {
    type: "FeatureCollection",
    crs: { type: "name", properties: { name: "urn:ogc:def:crs:EPSG::32633" } },
    features,
  };
}

function elevation(): string {
  const [columns, rows] = [45, (SETBACKS.length * DEPTH) / CELL];
  const cells = Array.from({ length: rows }, (_, row) =>
    `${heightAt((rows - row - 0.5) * CELL).toFixed(1)} `.repeat(columns),
  );
  return `ncols ${columns}\nnrows ${rows}\nxllcorner ${RIVER_X}\nyllcorner ${SOUTH}\ncellsize ${CELL}\n${cells.join("\n")}\n`;
}

/** Writes the example's data and both plans under valley/, leaving any file that is there. */
export function writeValley(workspace: string): void {
  const river = {
    type: "Feature",
    properties: { name: "River" },
    geometry: {
      type: "LineString",
      coordinates: [
        [15, 45.15],
        [15, 45.162],
      ],
    },
  };
  const files = {
    "parcels.geojson": JSON.stringify(parcels()),
    "river.geojson": JSON.stringify({ type: "FeatureCollection", features: [river] }),
    "elevation.asc": elevation(),
    "elevation.prj": UTM_33N,
    "first-plan.json": JSON.stringify(FIRST_PLAN, null, 2),
    "plan.json": JSON.stringify(PLAN, null, 2),
  };
  mkdirSync(join(workspace, "valley"), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    const path = join(workspace, "valley", name);
    if (!existsSync(path)) writeFileSync(path, text);
  }
}

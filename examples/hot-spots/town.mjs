// An invented town: `node town.mjs FOLDER` writes its districts and a year of ambulance calls there.
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const [SIDE, WEST, SOUTH, ACROSS, UP] = [12, 14.96, 45.1, 0.007, 0.005];
let state = 20;
function random() {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}

const features = [];
const calls = ["call,lon,lat"];
for (let at = 0; at < SIDE ** 2; at++) {
  const [column, row] = [at % SIDE, Math.floor(at / SIDE)];
  const [west, east] = [column, column + 1].map((n) => Number((WEST + n * ACROSS).toFixed(3)));
  const [south, north] = [row, row + 1].map((n) => Number((SOUTH + n * UP).toFixed(3)));
  // Most people live in the south-west, but the risk is three times as high in nine districts of the north-east.
  const residents = Math.round((150 + 4000 * Math.exp(-((column - 3) ** 2 + (row - 3) ** 2) / 12)) * (1 + random()));
  const risk = Math.abs(column - 8) <= 1 && Math.abs(row - 8) <= 1 ? 0.09 : 0.03;
  const ring = [west, east, east, west, west].map((x, corner) => [x, corner === 2 || corner === 3 ? north : south]);
  const properties = { name: `${"ABCDEFGHIJKL"[column]}${row + 1}`, residents };
  features.push({ type: "Feature", properties, geometry: { type: "Polygon", coordinates: [ring] } });
  const within = (from, size) => (from + (0.01 + 0.98 * random()) * size).toFixed(6);
  for (let person = 0; person < residents; person++)
    if (random() < risk) calls.push(`${calls.length},${within(west, ACROSS)},${within(south, UP)}`);
}

const folder = process.argv[2] ?? ".";
writeFileSync(join(folder, "districts.geojson"), JSON.stringify({ type: "FeatureCollection", features }));
writeFileSync(join(folder, "calls.csv"), `${calls.join("\n")}\n`);

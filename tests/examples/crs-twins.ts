import { cpSync } from "node:fs";
import { bindArguments } from "../../src/arguments/bind.js";
import { builtInCatalog } from "../../src/catalog/load.js";
import { operationOf } from "../../src/catalog/operation.js";
import { inFolder } from "../../src/cli/catalog/examples/relocate.js";
import { packagePath } from "../../src/core/package.js";
import { program } from "../support/gdal.js";

const FIXTURES = packagePath("catalog", "fixtures");
const UTM = "EPSG:32633";
const catalog = builtInCatalog();
const python = (...args) => program("python", packagePath("tests", "examples", "crs_twins.py"), ...args);

/** No CRS in US feet covers the fixtures, so that twin takes their coordinates as UTM zone 15's, which has one. */
export const TWINS = {
  utm: { crs: UTM, utm: UTM },
  degrees: { crs: "EPSG:4326", utm: UTM },
  mercator: { crs: "EPSG:3857", utm: UTM },
  feet: { crs: "EPSG:32665", utm: "EPSG:32615" },
  mixed: { crs: "EPSG:4326", utm: UTM, keepsMain: true },
};

/** The same request, in words that do not depend on the data's CRS. */
function restate(id, args, { crs, utm }) {
  const operation = operationOf(catalog, id);
  const restated = operation.parameters.map(({ name, role, type }) => {
    const value = args[name];
    if (role === "seed") return [name, 1];
    if (typeof value === "number" && ["length", "map_units", "area"].includes(role))
      return [name, `${value} ${role === "area" ? "m2" : "m"}`];
    if (["point", "extent"].includes(type) && /^[\d, .]+(\[EPSG:32633\])?$/.test(value))
      return [name, `${String(value).replace(/ *\[.*/, "")} [${utm}]`];
    return [name, value === UTM ? (operation.mainInput ? utm : crs) : value];
  });
  return Object.fromEntries(restated.filter(([, value]) => value !== undefined));
}

async function runTwin(workspace, { id, example }, name) {
  const folder = `${name}-${id.replace(":", "-")}`;
  const twin = TWINS[name];
  cpSync(workspace.path(name), workspace.path(folder), { recursive: true });
  const run = (operation, args) =>
    workspace.run(operation, inFolder(catalog, operation, restate(operation, args, twin), folder));
  if (twin.keepsMain) {
    const { inputs, operation } = bindArguments(operationOf(catalog, id), example.arguments);
    if (new Set(inputs.map(({ ref }) => ref.path)).size < 2 || example.before) return undefined;
    const { path } = (inputs.find(({ parameter }) => parameter === operation.mainInput) ?? inputs[0]).ref;
    cpSync(`${FIXTURES}/${path}`, workspace.path(folder, path));
  }
  try {
    for (const call of example.before ?? []) await run(call.operation, call.arguments);
    const { outputs, values, warnings } = await run(id, example.arguments);
    const numbers = Object.entries(values).filter(([, value]) => typeof value === "number");
    return { id, name, outputs, warnings: warnings.map(({ code }) => code), figures: Object.fromEntries(numbers) };
  } catch (error) {
    return { id, name, refusal: `${error.code}: ${error.message}`, outputs: {}, warnings: [], figures: {} };
  }
}

/** Runs each entry's example on every twin of the fixtures, and gives each run's figures as GDAL reads them in UTM. */
export async function runTwins(workspace, entries) {
  for (const [name, { crs, utm }] of Object.entries(TWINS)) {
    python("copy", FIXTURES, workspace.path(name), utm, crs);
  }
  const runs = [];
  for (const entry of entries) for (const name of Object.keys(TWINS)) runs.push(await runTwin(workspace, entry, name));
  const files = runs.flatMap((run) =>
    Object.entries(run?.outputs ?? {}).map(([key, { path }]) => ({ run, key, path })),
  );
  workspace.write(
    "results.json",
    JSON.stringify(
      files.map(({ run, path }) => [
        workspace.path(path),
        TWINS[run.name].utm,
        catalog.get(run.id).rules?.coordinate_columns ?? [],
      ]),
    ),
  );
  for (const [index, figures] of JSON.parse(python("figures", workspace.path("results.json"))).entries()) {
    const { run, key } = files[index];
    for (const [figure, value] of Object.entries(figures)) run.figures[`${key} ${figure}`] = value;
  }
  return runs.filter(Boolean);
}

/** A wrong unit is off by 29% at the least (Web Mercator at 45° north); resampling a small raster, by a few. */
export function disagreements(expected, found) {
  return Object.entries(expected.figures).flatMap(([name, value]) => {
    const other = found.figures[name];
    const allowed = / (west|south|east|north)$/.test(name)
      ? 2
      : Math.abs(value) * (/ (mean|spread|area|cell)$/.test(name) ? 0.05 : 0.01) + 1e-6;
    return Math.abs(other - value) <= allowed
      ? []
      : [`${name}: ${value.toPrecision(5)} became ${other?.toPrecision(5)}`];
  });
}

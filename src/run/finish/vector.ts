import { copyFileSync, existsSync } from "node:fs";
import { extensionOf } from "../../arguments/destination.js";
import { AlidadeError } from "../../core/errors.js";
import { type Dataset, kindOf, quoteName } from "../../datasets/dataset.js";
import { COPY_KEY } from "../../datasets/formats.js";
import { copyVector, geometryOptions, inspectOwn } from "../../datasets/working-copy.js";
import type { CrsFacts, VectorFacts } from "../../worker/protocol.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { checkShapes } from "../checks/shapes.js";
import type { Run } from "../run.js";
import type { Target } from "../targets.js";
import { toVectorFormat } from "./vector-format.js";

type Result = Dataset<VectorFacts>;

/** GEOS would take as long again as most algorithms to judge every shape of a large result. */
const VALIDITY_SAMPLE = 5000;

const reopen = async (run: Run, label: string, path: string): Promise<Result> => ({
  label,
  source: { path },
  facts: await inspectOwn<VectorFacts>(run, { path }, { validity_limit: VALIDITY_SAMPLE }),
});

/** The name that the caller gave, in the path or as an argument; otherwise the file's. */
function layerName({ call }: Run, { ref }: Target): string {
  return ref.layername ?? (String(call.given.LAYER_NAME ?? "") || stemOf(ref.path)).replace(/^gpkg|^-/, "_$&");
}

/** Where a result records each input's path, it has that of a stand-in which is about to be removed. */
function restorePaths(run: Run, { facts }: Result): string[] {
  const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`;
  const named = (run.rules.path_columns ?? []).map((name) => String(run.valueOf(name) ?? name));
  const columns = facts.fields.filter(({ name }) => named.includes(name)).map(({ name }) => quoteName(name));
  return columns.flatMap((column) =>
    run.data.map(({ ref, current }) => {
      const [used, real] = [current.source.path, run.workspace.resolve(ref.ref.path)].map(literal);
      return `UPDATE ${quoteName(facts.layer)} SET ${column} = ${real} WHERE instr(${column}, ${used}) = 1`;
    }),
  );
}

/** Removes the traces of working copies, names the layer after its file, and makes "none" count as 0. */
async function tidyTable(run: Run, result: Result, name: string): Promise<Result> {
  const { fields, layer } = result.facts;
  const table = quoteName(layer);
  const given = new Set(
    run.main?.current.facts.type === "vector" ? run.main.current.facts.fields.map((field) => field.name) : [],
  );
  const isCount = (column: string): boolean =>
    !given.has(column) && (run.rules.count_columns ?? []).some((end) => column.endsWith(end));
  const statements = fields.flatMap(({ name: column, nulls }) => {
    if (column.includes(COPY_KEY)) return [`ALTER TABLE ${table} DROP COLUMN ${quoteName(column)}`];
    return nulls > 0 && isCount(column)
      ? [`UPDATE ${table} SET ${quoteName(column)} = 0 WHERE ${quoteName(column)} IS NULL`]
      : [];
  });
  statements.push(...restorePaths(run, result));
  if (layer.toLowerCase() !== name.toLowerCase()) statements.push(`ALTER TABLE ${table} RENAME TO ${quoteName(name)}`);
  if (statements.length === 0) return result;
  await run.qgis.call("edit_table", { source: result.source, statements });
  return reopen(run, result.label, result.source.path);
}

/** ogr2ogr options that take a result from the working CRS to the one it is expected in. */
function crsOptions(run: Run, { facts }: Result, expected: CrsFacts | undefined, asked: boolean): string[] {
  const { working } = run.frame;
  if (!expected || kindOf(facts) === "table") return [];
  const neverMoved = run.rules.crs === "own" && facts.crs?.id === expected.id;
  if (asked || !working || working.id === expected.id || neverMoved) {
    // GRASS and GDAL's tools reword or drop a CRS; QGIS's own algorithms are held to theirs by the checks.
    const relabel = !facts.crs || run.operation.provider === "grass" || run.withRole("in_place").length > 0;
    return relabel && facts.crs?.id !== expected.id ? ["-a_srs", expected.id] : [];
  }
  return ["-s_srs", working.id, "-t_srs", expected.id, ...(expected.geographic ? ["-wrapdateline"] : [])];
}

async function returnCoordinateColumns(run: Run, { facts, source }: Result, from: string, to: string): Promise<void> {
  const has = (name: string | undefined): boolean => facts.fields.some((field) => field.name === name);
  const pairs = (run.rules.coordinate_columns ?? []).filter(([x, y]) => has(x) && has(y));
  if (pairs.length > 0) await run.qgis.call("transform_columns", { source, pairs, from_crs: from, to_crs: to });
}

/** Adds the layer to a copy of the GeoPackage that is there, so that its other layers stay. */
async function intoContainer(run: Run, result: Result, target: Target): Promise<string> {
  if (existsSync(`${target.real}-wal`)) {
    throw new AlidadeError(
      "OUTPUT_IN_USE",
      `${target.ref.path} is open in another program. Close it there, or write to a new file.`,
    );
  }
  const output = run.scratch.file("container.gpkg");
  copyFileSync(target.real, output);
  const options = ["-update", "-overwrite", "-nln", layerName(run, target), "-lco", `FID=${result.facts.fid_column}`];
  await run.qgis.call("copy_vector", { path: result.source.path, output, options });
  return output;
}

export async function finishVector(
  run: Run,
  staged: string,
  target: Target,
  crs: { expected?: CrsFacts; asked: boolean },
  inspect: (result: Result) => void,
): Promise<{ result: Result; file: string }> {
  let result = await reopen(run, target.ref.path, staged);
  const relocation = crsOptions(run, result, crs.expected, crs.asked);
  // An edited copy keeps its own format where it can, and with it the indexes and metadata that the edit made.
  if (
    run.withRole("in_place").length > 0 &&
    extensionOf(staged) === extensionOf(target.ref.path) &&
    extensionOf(staged) !== ".gpkg" &&
    relocation.length === 0
  ) {
    inspect(result);
    return { result, file: staged };
  }
  if (result.facts.driver !== "GPKG") result = await copyVector(run, result, []);
  if (target.parameter === run.operation.mainOutput) await checkShapes(run, result);
  if (relocation.includes("-t_srs"))
    await returnCoordinateColumns(run, result, relocation[1] as string, relocation[3] as string);
  if (relocation.length > 0 || result.facts.fid_column === COPY_KEY) {
    const taken = result.facts.fields.some(({ name }) => name.toLowerCase() === "fid");
    const key = result.facts.fid_column === COPY_KEY ? (taken ? "feature_key" : "fid") : result.facts.fid_column;
    const output = run.scratch.file("result.gpkg");
    const shapes = geometryOptions(result.facts, run.frame.wraps);
    const options = [
      "-f",
      "GPKG",
      "-nln",
      layerName(run, target),
      "-preserve_fid",
      "-lco",
      `FID=${key}`,
      ...shapes,
      ...relocation,
    ];
    await run.qgis.call("copy_vector", { path: result.source.path, output, options });
    result = await reopen(run, result.label, output);
  }
  result = await tidyTable(run, result, layerName(run, target));
  inspect(result);
  const joins = target.ref.layername && existsSync(target.real);
  return { result, file: await (joins ? intoContainer(run, result, target) : toVectorFormat(run, result, target)) };
}

import { existsSync } from "node:fs";
import { extensionOf } from "../../arguments/destination.js";
import type { Bench, Change } from "../../datasets/dataset.js";
import { type Dataset, isVector, quoteName } from "../../datasets/dataset.js";
import { COPY_KEY } from "../../datasets/formats.js";
import { copyVector, geometryOptions, reopen } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { stemOf } from "../../workspace/dataset-files.js";
import type { Job } from "../job.js";
import { argument, dataOf, mainInput, withRole } from "../job.js";
import type { Target } from "../targets.js";
import { intoContainer } from "./container.js";
import { crsOptions, returnCoordinateColumns } from "./layer-crs.js";
import type { Output, OutputStep, Written } from "./output.js";
import { throughSteps } from "./output.js";
import { toVectorFormat } from "./vector-format.js";

type Result = Dataset<VectorFacts>;
type VectorStep = OutputStep<VectorFacts>;

/** GEOS would take as long again as most algorithms to judge every shape of a large result. */
const VALIDITY_SAMPLE = 5000;

export const reopenLayer = (
  bench: Bench,
  layer: Omit<Dataset, "facts">,
  change: Change | [],
  path?: string,
): Promise<Result> => reopen(bench, layer, change, path, { validity_limit: VALIDITY_SAMPLE });

/** The name that the caller gave, in the path or as an argument; otherwise the file's. */
function layerName({ call }: Job, { ref }: Target): string {
  return ref.layername ?? (String(call.given.LAYER_NAME ?? "") || stemOf(ref.path)).replace(/^gpkg|^-/, "_$&");
}

/** Where a result records each input's path, it has that of a stand-in which is about to be removed. */
function restorePaths(bench: Bench, job: Job, { facts }: Result): string[] {
  const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`;
  const named = (job.rules.path_columns ?? []).map((name) => String(argument(job, name) ?? name));
  const columns = facts.fields.filter(({ name }) => named.includes(name)).map(({ name }) => quoteName(name));
  return columns.flatMap((column) =>
    dataOf(job).map(({ ref, current }) => {
      const [used, real] = [current.source.path, bench.workspace.resolve(ref.ref.path)].map(literal);
      return `UPDATE ${quoteName(facts.layer)} SET ${column} = ${real} WHERE instr(${column}, ${used}) = 1`;
    }),
  );
}

/** Removes the traces of working copies, names the layer after its file, and makes "none" count as 0. */
const tidyTable: VectorStep = async (bench, job, { result, target }) => {
  const name = layerName(job, target);
  const main = mainInput(job)?.current;
  const { fields, layer } = result.facts;
  const table = quoteName(layer);
  const given = new Set(main && isVector(main) ? main.facts.fields.map((field) => field.name) : []);
  const isCount = (column: string): boolean =>
    !given.has(column) && (job.rules.count_columns ?? []).some((end) => column.endsWith(end));
  const statements = fields.flatMap(({ name: column, nulls }) => {
    if (column.includes(COPY_KEY)) return [`ALTER TABLE ${table} DROP COLUMN ${quoteName(column)}`];
    return nulls > 0 && isCount(column)
      ? [`UPDATE ${table} SET ${quoteName(column)} = 0 WHERE ${quoteName(column)} IS NULL`]
      : [];
  });
  statements.push(...restorePaths(bench, job, result));
  if (layer.toLowerCase() !== name.toLowerCase()) statements.push(`ALTER TABLE ${table} RENAME TO ${quoteName(name)}`);
  if (statements.length === 0) return {};
  await bench.qgis.call("edit_table", { source: result.source, statements });
  return { dataset: await reopenLayer(bench, result, "columns_mended") };
};

const asGeoPackage: VectorStep = async (bench, _, { result }) =>
  result.facts.driver === "GPKG" ? {} : { dataset: await copyVector(bench, result, [], []) };

/** Takes a result back to the caller's CRS, and gives it a key of an ordinary name. */
const relocate: VectorStep = async (bench, job, output) => {
  const { result, target } = output;
  const { fields, fid_column } = result.facts;
  const relocation = crsOptions(job, output);
  if (relocation.length === 0 && fid_column !== COPY_KEY) return {};
  const moves = relocation.includes("-t_srs");
  if (moves) await returnCoordinateColumns(bench, job, result, relocation[1] as string, relocation[3] as string);
  const taken = fields.some(({ name }) => name.toLowerCase() === "fid");
  const key = fid_column === COPY_KEY ? (taken ? "feature_key" : "fid") : fid_column;
  const path = bench.scratch.file("result.gpkg");
  const options = [
    ...["-f", "GPKG", "-nln", layerName(job, target), "-preserve_fid", "-lco", `FID=${key}`],
    ...geometryOptions(result.facts, job.frame.wraps),
    ...relocation,
  ];
  await bench.qgis.call("copy_vector", { path: result.source.path, output: path, options });
  return { dataset: await reopenLayer(bench, result, moves ? "reprojected" : [], path) };
};

export async function finishVector(bench: Bench, job: Job, output: Output<VectorFacts>): Promise<Written> {
  const { target } = output;
  const extension = extensionOf(output.result.source.path);
  // An edited copy keeps its own format where it can, and with it the indexes and metadata that the edit made.
  const edited = withRole(job, "in_place").length > 0 && extension === extensionOf(target.ref.path);
  if (edited && extension !== ".gpkg" && crsOptions(job, output).length === 0)
    return { result: output.result, file: output.result.source.path, findings: [] };
  const { result, findings } = await throughSteps(bench, job, output, [asGeoPackage, relocate, tidyTable]);
  if (target.ref.layername && existsSync(target.real))
    return { result, findings, file: await intoContainer(bench, result, layerName(job, target), target) };
  const written = await toVectorFormat(bench, job, result, target);
  return { result, file: written.file, findings: [...findings, ...written.findings] };
}

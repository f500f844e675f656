import { extensionOf } from "../../arguments/destination.js";
import type { Bench } from "../../datasets/dataset.js";
import { isVector, kindOf, quoteName } from "../../datasets/dataset.js";
import { COPY_KEY } from "../../datasets/formats.js";
import { copyVector, fieldNamed } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { SPARE_KEY } from "../engine/disguise.js";
import type { Job } from "../job.js";
import { mainInput, withRole } from "../job.js";
import type { Target } from "../targets.js";
import { CELL_COLUMNS } from "./cell-columns.js";
import { keepSharedValues } from "./groups.js";
import { crsOptions, LAYER_HOMEWARD } from "./layer-crs.js";
import { returnMarkers } from "./markers.js";
import type { Output, OutputStep, Written } from "./output.js";
import { throughSteps } from "./output.js";
import { reopenLayer } from "./reopen-layer.js";
import { blankUnsampled, restoreAxes, sayWhatWasLost } from "./shape-detail.js";
import { toVectorFormat } from "./vector-format.js";

type VectorStep = OutputStep<VectorFacts>;

/** The name that the caller gave, in the path or as an argument; otherwise the file's. */
function layerName({ call }: Job, { ref }: Target): string {
  return (
    ref.layername ?? (String(call.given.LAYER_NAME ?? "") || stemOf(ref.path)).replace(/^gpkg|^[^\p{L}\p{N}_]/u, "_$&")
  );
}

/** QGIS writes a missing shape as an empty one, and declares a mixed layer to be of its first shape's type. */
function shapeStatements(job: Job, facts: VectorFacts): string[] {
  const [table, shape] = [facts.layer, facts.geometry_column].map(quoteName);
  const emptied = facts.geometry_column && facts.without_geometry > 0 && job.rules.geometry !== "as_given";
  const mixed = kindOf(facts) === "vector" && facts.geometry_types.length > 1;
  return [
    ...(emptied ? [`UPDATE ${table} SET ${shape} = NULL WHERE ST_IsEmpty(${shape}) = 1`] : []),
    ...(mixed ? ["UPDATE gpkg_geometry_columns SET geometry_type_name = 'GEOMETRY'"] : []),
  ];
}

/** Removes the traces of working copies, names the layer after its file, and makes "none" count as 0. */
const tidyTable: VectorStep = async (bench, job, { result, target }) => {
  const name = layerName(job, target);
  const main = mainInput(job)?.current;
  const { fields, layer, fid_column } = result.facts;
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
  statements.push(...shapeStatements(job, result.facts));
  if (fid_column === COPY_KEY)
    statements.push(
      `ALTER TABLE ${table} RENAME COLUMN ${COPY_KEY} TO ${fieldNamed(fields, "fid") ? SPARE_KEY : "fid"}`,
    );
  if (layer.toLowerCase() !== name.toLowerCase()) statements.push(`ALTER TABLE ${table} RENAME TO ${quoteName(name)}`);
  if (statements.length === 0) return {};
  await bench.qgis.call("edit_table", { source: result.source, statements });
  const zeroed = fields.some(({ name: column, nulls }) => nulls > 0 && isCount(column));
  return { dataset: await reopenLayer(bench, result, zeroed ? "columns_mended" : []) };
};

const asGeoPackage: VectorStep = async (bench, _, { result }) =>
  result.facts.driver === "GPKG" ? {} : { dataset: await copyVector(bench, result, [], []) };

/** Gives a result the expected CRS's own wording. */
const relabel: VectorStep = async (bench, job, output) => {
  const options = crsOptions(job, output);
  if (options.length === 0) return {};
  return { dataset: await copyVector(bench, output.result, [], options) };
};

export async function finishVector(bench: Bench, job: Job, output: Output<VectorFacts>): Promise<Written> {
  const { target } = output;
  const extension = extensionOf(output.result.source.path);
  // An edited copy keeps its own format where it can, and with it the indexes and metadata that the edit made.
  const edited = withRole(job, "in_place").length > 0 && extension === extensionOf(target.ref.path);
  if (edited && extension !== ".gpkg" && crsOptions(job, output).length === 0)
    return { result: output.result, file: output.result.source.path, findings: [] };
  const { result, findings } = await throughSteps(bench, job, output, [
    asGeoPackage,
    keepSharedValues,
    returnMarkers,
    restoreAxes,
    blankUnsampled,
    sayWhatWasLost,
    ...CELL_COLUMNS,
    ...LAYER_HOMEWARD,
    relabel,
    tidyTable,
  ]);
  const written = await toVectorFormat(bench, job, result, target);
  return { result, file: written.file, findings: [...findings, ...written.findings] };
}

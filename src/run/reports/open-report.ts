import { createReadStream, createWriteStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { stringify } from "csv-stringify";
import { type DatasetRef, formatDatasetRef } from "../../arguments/dataset-ref.js";
import { extensionOf } from "../../arguments/destination.js";
import { AlidadeError } from "../../core/errors.js";
import type { Bench } from "../../datasets/dataset.js";
import type { OpenedDataset } from "../../datasets/open.js";
import { tableFromText } from "../../datasets/open-table.js";
import { inspectOwn, UNCHECKED } from "../../datasets/working-copy.js";
import { changedFiles, manifestFor } from "../../provenance/verify.js";
import { identityOf } from "../../workspace/identity.js";
import { keptHasher } from "../../workspace/kept-hash.js";
import type { Operations } from "../operations.js";
import { lineOfPage } from "./html.js";
import { type Form, formOf } from "./layout.js";
import { figure, Misfit, RowReader } from "./parse.js";

/** The form of a file that is still the report which its manifest tells of. */
async function recordedForm(
  { workspace, qgis }: Bench,
  operations: Operations,
  path: string,
): Promise<Form | undefined> {
  const manifest = /\.(gpkg|shp|geojson)$/i.test(path) ? undefined : manifestFor(workspace, path);
  if (manifest?.output?.kind !== "file") return undefined;
  const { output } = manifest;
  const { call } = operations.validate(manifest.operation, manifest.arguments ?? {});
  const parameter = call?.operation.parameters.find(({ name }) => name === output.parameter);
  const wasMadeCsv = parameter?.extension === "html" && extensionOf(path) === ".csv";
  const form = call && parameter && !wasMadeCsv ? formOf(call, parameter.name) : undefined;
  const changed = form?.columns && (await changedFiles(workspace, { ...output, path }, keptHasher(qgis.cache)));
  return changed?.length === 0 ? form : undefined;
}

async function* rowsOf(path: string, form: Form): AsyncGenerator<unknown[]> {
  const reader = new RowReader(form);
  let count = 0;
  for await (const line of createInterface({ input: createReadStream(path) })) {
    for (const row of reader.rowsIn(lineOfPage(line))) {
      if (count++ === 0) yield reader.columns;
      yield form.columns === "header" ? row : row.map(figure);
    }
  }
  if (count === 0) yield reader.columns;
}

/** The rows of a report that a run wrote, as a table; nothing for any other file. */
export async function openReport(
  bench: Bench,
  operations: Operations,
  ref: DatasetRef,
): Promise<OpenedDataset | undefined> {
  const form = await recordedForm(bench, operations, ref.path);
  if (!form) return undefined;
  const real = bench.workspace.resolveData(ref.path);
  bench.qgis.know(real, identityOf(real));
  const recipe = ["report", { path: real }, formatDatasetRef(ref), bench.limits.rows];
  const { path, findings } = await bench.qgis.copy(recipe, bench.scratch.file("report.gpkg"), async () => {
    const csv = bench.scratch.file("report.csv");
    await pipeline(rowsOf(real, form), stringify(), createWriteStream(csv), { signal: bench.signal }).catch((error) => {
      if (!(error instanceof Misfit)) throw error;
      const fix = "Run its operation again with a separator that no value holds.";
      throw new AlidadeError("AMBIGUOUS_TABLE", `${ref.path} has a line with more or fewer cells than columns. ${fix}`);
    });
    return tableFromText(bench, csv, { ...ref, encoding: "utf-8", decimal: "point" });
  });
  const facts = await inspectOwn(bench, { path }, UNCHECKED);
  return { label: ref.path, source: { path }, facts, changes: ["parsed"], members: [], findings };
}

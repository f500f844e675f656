import { readFileSync, writeFileSync } from "node:fs";
import { InputRef, WorkingFile } from "../../arguments/call.js";
import { formulaDialect } from "../../arguments/value.js";
import { decodeText } from "../../core/text.js";
import { DECIMAL } from "../../core/units.js";
import { isScaled } from "../../datasets/cell-types.js";
import type { Bench } from "../../datasets/dataset.js";
import { locateInput } from "../../datasets/open.js";
import { copyVector } from "../../datasets/working-copy.js";
import type { BandFacts } from "../../worker/raster-facts.js";
import type { Amendment, Input, Job } from "../job.js";
import { bandOf, inputFor, vectorsOf } from "../job.js";
import { plainRasters } from "./as-stored.js";

const NUMBERS = new RegExp(`(?<![\\w.@])${DECIMAL.source}(?![\\w.@])`, "g");
const RASTER = String.raw`(?:"[^"]+"|\b[A-F]\b)`;
const COMPARISON = String.raw`\s*(?:[<>!=]=|[<>=])\s*`;
const BEFORE = String.raw`(?<=(?:^|[(,&|?:]|\b(?:AND|OR))\s*`;
const AFTER = String.raw`\s*(?:$|[),&|?:]|(?:AND|OR)\b)`;
/** A number that is compared with a raster and nothing more, on either side. */
const COMPARED = new RegExp(
  `${BEFORE}${RASTER}${COMPARISON})${DECIMAL.source}(?=${AFTER})|${BEFORE})${DECIMAL.source}(?=${COMPARISON}${RASTER}${AFTER})`,
  "gi",
);

/** A limit as a cell of this band would hold it, so that a cell stored as 0.1 is not just above a limit of 0.1. */
function asStoredIn(band: BandFacts, limit: number): number {
  if (!isScaled(band)) return band.type === "Float32" && !Number.isInteger(limit) ? Math.fround(limit) : limit;
  const raw = (limit - band.offset) / band.scale;
  return Math.abs(raw - Math.round(raw)) < 1e-6 ? Math.round(raw) * band.scale + band.offset : limit;
}

async function withLimitColumns(bench: Bench, job: Job, snap: (limit: unknown) => unknown): Promise<Input[]> {
  const fields = job.operation.parameters.filter(({ dimension, type }) => dimension === "value" && type === "field");
  const table = vectorsOf(job).find((input) => fields.some((field) => inputFor(job, field) === input));
  if (!table) return [];
  const columns = fields.map(({ name }) => String(job.values[name]));
  const current = await copyVector(bench, table.current, "columns_mended", []);
  const rows = await bench.qgis.call("column_values", { source: current.source, columns });
  await bench.qgis.call("set_column_values", {
    source: current.source,
    columns,
    rows: rows.map((row) => row.map(snap)),
  });
  return [{ ...table, current }];
}

/** Rounds the limits that cells are compared with as the cells themselves were rounded when they were stored. */
export async function matchLimitsToCells(bench: Bench, job: Job): Promise<Amendment> {
  const bands = plainRasters(job).flatMap(({ ref, original: { facts } }) =>
    facts.type === "raster" && ref.parameter.role !== "grid"
      ? (facts.bands[Number(ref.ref.band ?? bandOf(job, ref.parameter.name)) - 1] ?? [])
      : [],
  );
  const rounded = bands.filter((band) => band.type === "Float32" || isScaled(band));
  const [band] = rounded;
  if (!band || job.rules.keeps_values || rounded.some((other) => asStoredIn(other, 0.3) !== asStoredIn(band, 0.3)))
    return {};
  const inText = (text: string, pattern = NUMBERS): string =>
    text.replace(pattern, (number) =>
      asStoredIn(band, +number) === +number ? number : String(asStoredIn(band, +number)),
    );
  const snap = (limit: unknown): unknown => {
    if (Array.isArray(limit)) return limit.map(snap);
    return typeof limit === "number" ? asStoredIn(band, limit) : typeof limit === "string" ? inText(limit) : limit;
  };
  const values: Record<string, unknown> = {};
  // Limits that become shapes, such as contour levels, are written into the result, and should read as they were given.
  const compares = job.targets.every(({ kind }) => kind !== "vector");
  for (const parameter of job.operation.parameters) {
    const value = job.values[parameter.name];
    if (formulaDialect(parameter) && typeof value === "string") values[parameter.name] = inText(value, COMPARED);
    if (parameter.dimension !== "value" || !compares || value === undefined || parameter.type === "field") continue;
    if (value instanceof InputRef) {
      const text = decodeText(readFileSync(locateInput(bench.workspace, value.ref.path)));
      if (inText(text) === text) continue;
      const path = bench.scratch.file("limits.txt");
      writeFileSync(path, inText(text));
      values[parameter.name] = new WorkingFile(path);
    } else values[parameter.name] = snap(value);
  }
  return { values, inputs: await withLimitColumns(bench, job, snap) };
}

import { basename } from "node:path";
import { AlidadeError } from "../core/errors.js";
import type { Source } from "../worker/file-methods.js";
import type { RasterFacts } from "../worker/raster-facts.js";
import type { FieldFacts, VectorFacts } from "../worker/vector-facts.js";
import { stemOf } from "../workspace/dataset-files.js";
import { plainName } from "../workspace/scratch.js";
import type { Bench, Change, Dataset } from "./dataset.js";
import { COPY_KEY, DIRECT_DRIVERS } from "./formats.js";

/** For a result: validity is left to the checks, and a shape that an algorithm shrank to nothing counts as none. */
export const UNCHECKED = { validity: false, empty_is_missing: true };

/** Inspects a file that we wrote ourselves. */
export async function inspectOwn<Facts extends VectorFacts | RasterFacts>(
  { qgis }: Bench,
  source: Source,
  options: Partial<typeof UNCHECKED> & { header_only?: boolean } = {},
): Promise<Facts> {
  const facts = await qgis.call("inspect", { ...source, drivers: [...DIRECT_DRIVERS, "VRT"], ...options });
  if (facts.type === "vector" || facts.type === "raster") return facts as Facts;
  throw new AlidadeError("OPERATION_FAILED", `${basename(source.path)} was written, but holds no single layer.`);
}

/** The dataset after a change that wrote it to `path`, or edited it where it was. */
export async function reopen<Facts extends VectorFacts | RasterFacts>(
  bench: Bench,
  { label, source, changes, facts: before }: Omit<Dataset, "facts"> & Partial<Dataset>,
  change: Change | Change[],
  path = source.path,
  options: Partial<typeof UNCHECKED> = {},
): Promise<Dataset<Facts>> {
  const header_only = before?.type === "raster" && before.bands[0]?.unread;
  const facts = await inspectOwn<Facts>(bench, { path }, { header_only, ...options });
  return { label, source: { path }, facts, changes: changes.concat(change) };
}

const isKeyed = ({ fid_column, driver }: VectorFacts): boolean =>
  Boolean(fid_column) && ["GPKG", "SQLite"].includes(driver);

/** A copy keeps its source's own key, or else has one that can be told from the data. */
export const keyOfCopy = (facts: VectorFacts): string => (isKeyed(facts) ? facts.fid_column : COPY_KEY);

export function keyOptions(facts: VectorFacts): string[] {
  return [isKeyed(facts) ? "-preserve_fid" : "-unsetFid", "-lco", `FID=${keyOfCopy(facts)}`];
}

/** Shapefiles call every polygon layer single-part, so a copy takes its type from the shapes themselves. */
export function geometryOptions({ geometry_types: types, driver }: VectorFacts, mayBecomeMulti = false): string[] {
  const families = new Set(types.map((type) => type.replace("Multi ", "")));
  // A GeoPackage of one type says so, and GDAL copies in batches only when it is told nothing of types.
  const isDeclared = driver === "GPKG" && types.length === 1;
  const mixed = families.size === 1 && !isDeclared && types.some((type) => type.startsWith("Multi"));
  return mixed || (mayBecomeMulti && !families.has("Point")) ? ["-nlt", "PROMOTE_TO_MULTI"] : [];
}

/** A GeoPackage copy of a layer, made under ogr2ogr's `options`. One that is `shared` is kept for later jobs, and must not be edited. */
export async function copyVector(
  bench: Bench,
  dataset: Dataset<VectorFacts>,
  change: Change | Change[],
  options: string[],
  { mayBecomeMulti = false, shared = false, name = dataset.facts.layer } = {},
): Promise<Dataset<VectorFacts>> {
  const { source, facts } = dataset;
  const output = bench.scratch.file(`${plainName(stemOf(source.path))}.gpkg`);
  const chosen = options.includes("-sql") ? [] : [facts.layer];
  const layer = name.replace(/^[^\p{L}\p{N}_]+|[|]/gu, "_");
  const form = ["-f", "GPKG", "-nln", layer, ...keyOptions(facts), ...geometryOptions(facts, mayBecomeMulti)];
  const conversion = { path: source.path, options: [...form, ...options, ...chosen] };
  const make = () => bench.qgis.call("copy_vector", { ...conversion, output }).then(() => ({ path: output }));
  await (shared ? bench.qgis.copy(conversion, output, make) : make());
  return reopen(bench, dataset, change, output);
}

export const fieldNamed = (fields: readonly FieldFacts[], name: unknown): FieldFacts | undefined =>
  fields.find((field) => field.name === name) ??
  fields.find((field) => field.name.toLowerCase() === String(name).toLowerCase());

export const sqlText = (text: string): string => `'${text.replaceAll("'", "''")}'`;

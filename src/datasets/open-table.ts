import type { DatasetRef } from "../arguments/dataset-ref.js";
import { AlidadeError, quoted } from "../core/errors.js";
import type { Finding } from "../core/findings.js";
import { note, warning } from "../core/findings.js";
import { stemOf } from "../workspace/dataset-files.js";
import { plainName } from "../workspace/scratch.js";
import { cleanTable } from "./csv/read.js";
import type { Bench } from "./dataset.js";
import { COPY_KEY } from "./formats.js";

/** A GeoPackage that stands for a file which GDAL would misread, with what reading it showed. */
export interface Parsed {
  path: string;
  findings: Finding[];
}

/** The error for a container whose layer was not named, or was misnamed. */
export function layerError(label: string, wanted: string | undefined, layers: string[]): AlidadeError {
  if (layers.length === 0) return new AlidadeError("UNREADABLE_DATASET", `${label} holds no layer of the kind needed.`);
  const problem = wanted ? `has no layer ${quoted(wanted)}` : "holds several layers, and none was named";
  const fix = `Its layers: ${layers.join(", ")}. Name one, as in ${label.split("|")[0]}|layername=${layers[0]}.`;
  return new AlidadeError(wanted ? "LAYER_NOT_FOUND" : "LAYER_NOT_NAMED", `${label} ${problem}. ${fix}`, { layers });
}

/** A typed GeoPackage copy of a delimited file. A column named WKT becomes its geometry. */
export async function tableFromText(bench: Bench, path: string, ref: DatasetRef, delimiter?: string): Promise<Parsed> {
  const name = plainName(stemOf(ref.path));
  const clean = bench.scratch.file(`${name}.csv`);
  const { encoding, decimal } = ref;
  const table = await cleanTable(path, clean, { label: ref.path, encoding, decimal, delimiter, signal: bench.signal });
  const output = bench.scratch.file(`${name}.gpkg`);
  const shapes = table.columns.find((column) => /^wkt$/i.test(column));
  await bench.qgis.call("copy_vector", {
    path: clean,
    output,
    open_options: [
      "HEADERS=YES",
      "EMPTY_STRING_AS_NULL=YES",
      "MAX_LINE_SIZE=-1",
      `KEEP_GEOM_COLUMNS=${shapes ? "NO" : "YES"}`,
    ],
    options: [
      ...["-f", "GPKG", "-nln", name, "-unsetFid", "-lco", `FID=${COPY_KEY}`],
      ...(table.columns.length === 1 && !shapes ? ["-select", `"${table.columns[0]}"`] : []),
    ],
  });
  const warnings = table.warnings.map(({ code, message }) => warning(code, message));
  return { path: output, findings: [...table.notes.map(note), ...warnings] };
}

/** A workbook's sheet goes the way of a delimited file, so that titles, codes and numbers are read alike. */
export async function tableFromSheet(bench: Bench, path: string, ref: DatasetRef): Promise<Parsed> {
  const output = bench.scratch.file("sheet.csv");
  const sheets = await bench.qgis.call("export_sheet", { path, layer: ref.layername ?? null, output });
  if (ref.layername ? !sheets.includes(ref.layername) : sheets.length !== 1)
    throw layerError(ref.path, ref.layername, sheets);
  return tableFromText(bench, output, { ...ref, encoding: "utf-8" }, ",");
}

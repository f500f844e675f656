import { readFileSync, writeFileSync } from "node:fs";
import type { DatasetRef } from "../arguments/dataset-ref.js";
import { AlidadeError, quoted } from "../core/errors.js";
import type { Finding } from "../core/findings.js";
import { note, warning } from "../core/findings.js";
import { decodeText, listSome } from "../core/text.js";
import { stemOf } from "../workspace/dataset-files.js";
import { plainName } from "../workspace/scratch.js";
import { findSidecars } from "../workspace/sidecars.js";
import { cleanTable } from "./csv/read.js";
import type { TableHints } from "./csv/rows.js";
import type { Bench } from "./dataset.js";
import { COPY_KEY } from "./formats.js";
import { overLimit } from "./over-limit.js";

/** Titles, a header and notes, which the limit on rows does not count. */
const SPARE_ROWS = 320;

/** A file that stands for one which GDAL would misread, with what reading it showed. */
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

function declaredTypes(csvt: string | undefined): string[] | undefined {
  const line =
    csvt &&
    decodeText(readFileSync(csvt))
      .trim()
      .split(/[\r\n]/)[0];
  // Widths are dropped, since they would only cut values short.
  return line ? line.split(/[,;\t]/).map((type) => type.replace(/["\s]|\([\d.]+\)/g, "")) : undefined;
}

/** A typed GeoPackage copy of a delimited file. A column named WKT becomes its geometry. */
export async function tableFromText(
  bench: Bench,
  path: string,
  ref: DatasetRef,
  sheet?: TableHints["sheet"],
): Promise<Parsed> {
  const name = plainName(stemOf(ref.path));
  const clean = bench.scratch.file(`${name}.csv`);
  const sidecars = findSidecars(path);
  const [csvt, prj] = [".csvt", ".prj"].map((wanted) => sidecars.find(({ ending }) => ending === wanted)?.path);
  const { columns, types, findings } = await cleanTable(path, clean, {
    ...ref,
    label: ref.path,
    types: declaredTypes(csvt),
    sheet,
    maxRows: bench.limits.rows,
    signal: bench.signal,
  });
  if (prj) writeFileSync(clean.replace(/csv$/, "prj"), decodeText(readFileSync(prj)));
  const output = bench.scratch.file(`${name}.gpkg`);
  const shapes = [...columns, ...types].some((word) => /^wkt$/i.test(word));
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
      ...(columns.length === 1 && !shapes ? ["-select", `"${columns[0]}"`] : []),
    ],
  });
  return { path: output, findings };
}

/** A workbook's sheet goes the way of a delimited file, so that titles, codes and numbers are read alike. */
export async function tableFromSheet(bench: Bench, path: string, ref: DatasetRef): Promise<Parsed> {
  const { rows, input_mb } = bench.limits;
  const output = bench.scratch.file("sheet.csv");
  const book = await bench.qgis.call("export_sheet", {
    path,
    layer: ref.layername ?? null,
    output,
    max_rows: Math.ceil(rows) + SPARE_ROWS,
    max_bytes: input_mb * 1e6,
  });
  if (!book) throw overLimit(`${ref.path}, unpacked,`, "input_mb", input_mb);
  if (book.cut_short) throw overLimit(ref.path, "rows", rows);
  if (!book.numeric_columns) throw layerError(ref.path, ref.layername, book.sheets);
  const sheet = { numericColumns: book.numeric_columns };
  const table = await tableFromText(bench, output, { ...ref, encoding: "utf-8" }, sheet);
  const findings = [...table.findings];
  if (!ref.layername && book.sheets.length > 1) {
    const others = listSome(book.sheets.filter((name) => name !== book.chosen));
    findings.push(note(`The sheet ${book.chosen} of ${ref.path} was read. Hidden, or only notes: ${others}.`));
  }
  if (book.uncalculated) {
    const problem = `${ref.path} holds formulas with no stored result, the first in ${book.uncalculated}, which were read as empty.`;
    findings.push(warning("FORMULAS_NOT_CALCULATED", `${problem} Open it in a spreadsheet program and save it again.`));
  }
  return { ...table, findings };
}

/** A table is parsed once, for as long as its files are unchanged and it is asked for in the same way. */
export function keptTable(bench: Bench, path: string, ref: DatasetRef, parse: typeof tableFromSheet): Promise<Parsed> {
  const { layername, encoding, decimal, dates } = ref;
  const recipe = ["table", { path }, ref.path, layername, encoding, decimal, dates, bench.limits.rows];
  const place = bench.scratch.file(`${plainName(stemOf(ref.path))}.gpkg`);
  return bench.qgis.copy(recipe, place, () => parse(bench, path, ref));
}

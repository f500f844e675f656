import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import { extensionOf } from "../../arguments/destination.js";
import type { Bench } from "../../datasets/dataset.js";
import { writeWhole } from "../../workspace/stored.js";
import type { Finished } from "../door-out/output.js";
import type { Execution } from "../engine/execute.js";
import type { Job } from "../job.js";
import { isSmall, type Table } from "../rows/table.js";
import type { Target } from "../targets.js";
import { escapedPage, plainText } from "./html.js";
import { formOf } from "./layout.js";
import { withInputNames, withoutWorkingPaths } from "./own-names.js";
import { tableIn, valuesIn } from "./parse.js";

const TEXT_KINDS = ["html", "txt", "csv", "json", "xyz"];
/** A larger file is an export of cells or shapes, which names no input. */
const LARGEST_BYTES = 16e6;
const SHORT_BYTES = 6000;

/** A spreadsheet would run such text as a formula. */
const asCsv = ({ columns, rows }: Table): string =>
  stringify([columns, ...rows], { cast: { string: (text) => text.replace(/^(?=\s*[=@]|[-+].*[(|!*+])/, "'") } });

/** An engine that writes HTML does so whatever the file is called. */
function contentFor({ parameter, ref }: Target, written: string, text: string, table: Table | undefined): string {
  const extension = extensionOf(ref.path);
  if (parameter.extension !== "html" || /^\.html?$/.test(extension)) return written;
  return extension === ".csv" && table ? asCsv(table) : text;
}

/** Puts the caller's names in a file of text that an engine wrote, and reads from it what a reply can carry. */
export function finishReport(
  bench: Bench,
  job: Job,
  { imported = {}, values: own }: Execution,
  target: Target,
  path: string,
): Pick<Finished, "contents" | "values"> {
  const { name, extension = "" } = target.parameter;
  if (target.kind !== "file" || !TEXT_KINDS.includes(extension) || statSync(path).size > LARGEST_BYTES) return {};
  const bytes = readFileSync(path);
  if (!isUtf8(bytes)) return {};
  const form = formOf(job.call, name);
  const raw = bytes.toString();
  const placed = withoutWorkingPaths(bench, job, raw);
  // Other files, such as signatures, are read by the engine again, under its own names.
  const named = form || extension === "html" ? withInputNames(job, imported, placed) : placed;
  const written = escapedPage(named);
  const isChart = extension === "html" && written.includes("<script");
  const text = isChart || extension !== "html" ? written.replaceAll("\r\n", "\n") : plainText(written);
  const mayNeedRows = bytes.length < 20 * SHORT_BYTES || extension === "html";
  const table = form && mayNeedRows ? tableIn(text, form) : undefined;
  const values = form && valuesIn(text, form, table);
  const content = contentFor(target, written, text, table);
  if (content !== raw) writeWhole(path, content);

  const answered = table || Object.keys({ ...own, ...values }).length > 0;
  const short = text.replace(/[ \t]+$/gm, "").replace(/^\n+|\n+$/g, "");
  const showsText = (!answered || form?.with_text) && !isChart && short && Buffer.byteLength(short) <= SHORT_BYTES;
  return {
    values,
    contents: { table: table && isSmall(table) ? table : undefined, text: showsText ? short : undefined },
  };
}

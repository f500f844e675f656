import { z } from "zod";
import { invalid } from "../../arguments/call.js";
import { AlidadeError, quoted, suggest } from "../../core/errors.js";
import { sortFindings, warning } from "../../core/findings.js";
import { type Bench, type Dataset, isVector, kindOf } from "../../datasets/dataset.js";
import type { OpenedDataset } from "../../datasets/open.js";
import { warningSchema } from "../../provenance/manifest.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { type Filtered, prepareFilter, WHERE } from "./filter.js";
import { dataColumns, jsonBytes, nameableColumns, type Table, tableSchema } from "./table.js";

/** Clients cap a reply near 25,000 tokens, and numbers take one for every two or three bytes. */
const PAGE_BYTES = 48_000;
/** No field has this name, so the worker gives the row's key for it. */
const KEY = "\0";

export const pageRequestSchema = z.strictObject({
  path: z.string().describe("As for describe_dataset."),
  columns: z.array(z.string()).min(1).optional().describe("Default: all."),
  where: z
    .string()
    .optional()
    .describe(`A QGIS expression, such as "kind" = 'oak' AND $area > 500. Measures are metres.`),
  order_by: z
    .array(z.strictObject({ column: z.string(), descending: z.boolean().default(false) }))
    .optional()
    .describe("NULLs come last."),
  offset: z.int().min(0).default(0),
  limit: z.int().min(0).default(50),
});

export const tablePageSchema = tableSchema.extend({
  total: z.int().describe("The rows that pass `where`."),
  next_offset: z.int().optional().describe("Absent on the last page."),
  notes: z.array(z.string()),
  warnings: z.array(warningSchema),
});

function columnNamed({ label, facts }: Dataset<VectorFacts>, argument: string, name: string): string {
  const columns = nameableColumns(facts);
  const found = columns.includes(name) ? name : columns.find((one) => one.toLowerCase() === name.toLowerCase());
  if (found !== undefined) return found;
  const message = `${argument}: ${label} has no column ${quoted(name)}. ${suggest(name, columns)}`;
  throw new AlidadeError("UNKNOWN_FIELD", message, { argument });
}

/** A row that is too large for a reply by itself, with its long values cut to an equal share. */
function cutToFit(row: unknown[]): unknown[] {
  const long = row.filter((cell) => jsonBytes(cell) > PAGE_BYTES / row.length);
  const share = Math.floor((PAGE_BYTES - jsonBytes(row) + jsonBytes(long)) / long.length) - '"…",'.length * 2;
  return row.map((cell) => {
    if (jsonBytes(cell) <= share) return cell;
    let letters = [...(typeof cell === "string" ? cell : JSON.stringify(cell)).slice(0, share + 1)].slice(0, share);
    while (jsonBytes(letters.join("")) > share) letters = letters.slice(0, Math.floor(letters.length * 0.9));
    return `${letters.join("")}…`;
  });
}

export async function readTable(
  bench: Bench,
  opened: OpenedDataset,
  request: z.output<typeof pageRequestSchema>,
  { withIds = false } = {},
): Promise<z.input<typeof tablePageSchema> & { ids?: number[] }> {
  if (!isVector(opened)) {
    const fix = "describe_dataset gives its statistics, and search_operations finds a way to a table.";
    throw new AlidadeError("KIND_MISMATCH", `${opened.label} is ${kindOf(opened.facts)} data, with no rows. ${fix}`);
  }
  const { offset, limit } = request;
  const { dataset, where, findings }: Filtered = request.where?.trim()
    ? await prepareFilter(bench, opened, request.where)
    : { dataset: opened, findings: [] };
  const columns = request.columns?.map((name) => columnNamed(dataset, "columns", name)) ?? dataColumns(dataset.facts);
  const order = request.order_by?.map((one) => ({ ...one, column: columnNamed(dataset, "order_by", one.column) }));
  const { source } = dataset;
  const max_bytes = PAGE_BYTES - jsonBytes(columns);
  // A filter that works on a copy numbers the rows afresh.
  const keyed = withIds && source.path === opened.source.path;
  const read = keyed ? [...columns, KEY] : columns;
  const page = await bench.qgis.call("read_page", { source, columns: read, where, order, offset, limit, max_bytes });
  if ("error" in page)
    throw invalid(WHERE, `it cannot be worked out for every row: ${page.error}`, "INVALID_EXPRESSION");

  const ids = keyed ? page.rows.map((row) => Number(row.pop())) : undefined;
  const tooLarge = jsonBytes(page.rows) > PAGE_BYTES + 1;
  const rows: Table["rows"] = tooLarge ? page.rows.map(cutToFit) : page.rows;
  const cut = `The row at offset ${offset} is too large for one reply, so its longest values end in "…". Ask for fewer columns.`;
  const found = [...opened.findings, ...findings, ...(tooLarge ? [warning("VALUES_CUT", cut)] : [])];
  const { notes, warnings } = sortFindings(found);
  const next = offset + rows.length;
  return {
    columns,
    rows,
    total: page.total,
    ...(next < page.total && { next_offset: next }),
    ...(ids && { ids }),
    notes,
    warnings,
  };
}

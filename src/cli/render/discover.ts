import { commandLine } from "../../arguments/command-line.js";
import type { OperationDescription } from "../../arguments/describe.js";
import type { DatasetDescription } from "../../datasets/describe.js";
import type { Candidate, SearchResult } from "../../search/schema.js";
import { type Line, table, warningLines } from "../terminal.js";

function candidateLines(
  { id, title, distinguishes, alternatives, withheld, unverified }: Candidate,
  mark = "",
): Line[] {
  return [
    `  ${id}  ${title}${mark}`,
    distinguishes && `      ${distinguishes}`,
    alternatives.length > 0 && `      also: ${alternatives.join(", ")}`,
    withheld &&
      `      withheld: ${withheld.reason}${withheld.use_instead?.length ? ` Use ${withheld.use_instead.join(", ")}.` : ""}`,
    unverified && `      unverified: ${unverified}`,
  ];
}

export function renderSearch(result: SearchResult): Line[] {
  const { status, survivors, engines, candidates = [], guesses = {}, near_misses = [], narrow_by, relax = [] } = result;
  return [
    `${status}: ${survivors} operations fit (${engines.join(", ")}). ${result.hint}`,
    ...(result.steps ?? []).flatMap(({ text, candidates: best }, at) => [
      `Step ${at + 1}: ${text}`,
      ...best.flatMap((one) => candidateLines(one)),
    ]),
    result.steps && candidates.length > 0 && "For the request as a whole:",
    ...candidates.flatMap((one) => candidateLines(one, one.excluded_by && `  (fails ${one.excluded_by})`)),
    ...Object.entries(guesses).flatMap(([engine, best]) => [
      `${engine} guesses:`,
      ...best.flatMap((one) => candidateLines(one)),
    ]),
    result.question,
    near_misses.length > 0 && "Near misses:",
    ...near_misses.flatMap((miss) =>
      candidateLines(
        miss,
        `  (excluded by ${miss.excluded_by}${miss.bridge ? `; ${miss.bridge.operation} converts ${miss.bridge.converts}` : ""})`,
      ),
    ),
    narrow_by &&
      `Narrow with --${narrow_by.facet}: ${Object.entries(narrow_by.counts)
        .map(([value, count]) => `${value} ${count}`)
        .join(", ")}`,
    ...relax.map(({ facet, survivors: left }) => `Without --${facet}, ${left} would fit.`),
    ...warningLines(result.warnings),
  ];
}

type Property = { description?: string; default?: unknown; enum?: string[]; items?: Property };

export function renderOperation(operation: OperationDescription): Line[] {
  const { properties, required } = operation.parameters as { properties: Record<string, Property>; required: string[] };
  const rows = Object.entries(properties).map(([name, property]) => {
    const choices = property.enum ?? property.items?.enum;
    const fallback = required.includes(name)
      ? "required"
      : property.default === undefined
        ? ""
        : `= ${JSON.stringify(property.default).slice(0, 24)}`;
    return [name, fallback, [property.description, choices && `(${choices.join(" | ")})`].filter(Boolean).join(" ")];
  });
  return [
    `${operation.id}  ${operation.title}`,
    operation.summary,
    operation.distinguishes,
    operation.withheld && `Withheld: ${operation.withheld.reason} ${operation.withheld.use_instead?.join(", ") ?? ""}`,
    operation.unverified && `Unverified: ${operation.unverified}`,
    "\nArguments:",
    ...table(rows),
    `\nOutputs: ${operation.outputs.map(({ name, kind }) => `${name} (${kind})`).join(", ") || "none"}`,
    operation.alternatives.length > 0 && `Alternatives: ${operation.alternatives.join(", ")}`,
    ...operation.pitfalls.map((pitfall) => `Pitfall: ${pitfall}`),
    operation.example && `\nExample: ${commandLine(operation.id, operation.example.arguments)}`,
  ];
}

const recordTable = (rows: Record<string, unknown>[] = []): string[] =>
  rows[0] ? table([Object.keys(rows[0]), ...rows.map(Object.values)]) : [];

export function renderDataset(dataset: DatasetDescription): Line[] {
  const { files, fields, sample_rows, bands, layers = [], notes = [], warnings, path, kind, ...facts } = dataset;
  if (files)
    return [
      ...table(
        files.map((file) => [file.path, file.format, `${file.bytes} B`, file.has_manifest ? "manifest" : ""]),
        "",
      ),
      files.length === 0 && "No datasets here.",
      ...warningLines(warnings),
    ];
  return [
    `${path}${kind ? `: ${kind} (search with --inputs ${kind})` : ""}`,
    ...table(
      Object.entries(facts)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => [name, value ?? "none"]),
    ),
    ...(layers.length > 1 ? ["Layers:", ...recordTable(layers)] : []),
    ...(fields ? ["Fields:", ...recordTable(fields), "Sample:", ...recordTable(sample_rows)] : []),
    ...(bands ? ["Bands:", ...recordTable(bands)] : []),
    ...notes.map((note) => `note: ${note}`),
    ...warningLines(warnings),
  ];
}

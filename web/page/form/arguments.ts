import type { ErrorEnvelope } from "../../../src/core/errors.js";
import { freePath } from "../server/changes.js";
import { readHeader } from "../server/headers.js";
import { fileOf, forTool, stemOf } from "../server/paths.js";
import type { Entered, Entries } from "./draft.js";
import { choicesOf, type Field, isPlain, labelOf, recordOf, type Schema, typesOf } from "./fields.js";

/** By the field's name. */
export type Faults = Record<string, string>;

export const UNITS = { length: ["m", "km", "ft", "mi"], area: ["m²", "ha", "km²", "ac"] };
export const PATH_KEYS = ["path", "source", "layer"];
const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;

export const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

export const unitOf = ({ name, type }: Field, { beside }: Entries): string =>
  beside[name] ?? (type === "length" || type === "area" ? (UNITS[type][0] as string) : "");

/** The path in a dataset's field, or the first if it holds several. */
export function datasetIn({ values }: Entries, name: string | undefined): string {
  const [first] = [values[name ?? ""]].flat();
  return typeof first === "string" ? first.trim() : "";
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("This must be written as JSON.");
  }
}

/** Typed text as the kind of value that the schema allows. Anything else goes as it is, for the server to refuse. */
function typed(schema: Schema, text: string): unknown {
  const types = typesOf(schema);
  const choices = choicesOf(schema);
  if (choices) return choices.find((one) => asText(one) === text) ?? text;
  if (types.includes("boolean")) return text === "true";
  if (!isPlain(schema) || (types.includes("object") && text.trim().startsWith("{"))) return parseJson(text);
  return (types.includes("number") || types.includes("integer")) && NUMBER.test(text) ? Number(text) : text;
}

function recordFrom({ properties = {} }: Schema, row: Record<string, string>): object {
  const given = Object.entries(row).filter(([, text]) => text !== "");
  return Object.fromEntries(
    given.map(([key, text]) => [key, PATH_KEYS.includes(key) ? forTool(text) : typed(properties[key] ?? {}, text)]),
  );
}

async function scalarFrom(field: Field, text: string, entries: Entries): Promise<unknown> {
  const { type, schema, name, extensions = [] } = field;
  const [beside, unit] = [entries.beside[name], unitOf(field, entries)];
  if (type === "dataset") return forTool(text.trim()) + (beside ? `|crs=${beside}` : "");
  if (type === "output")
    return forTool(text.trim()) + (/\.\w+(\||$)/.test(text.trim()) ? "" : (beside ?? extensions[0]));
  if (type === "range") return text;
  const source = datasetIn(entries, field.of);
  if (typesOf(schema).includes("object") && source && !NUMBER.test(text)) {
    const [{ columns = [] } = {}] = (await readHeader(source)).layers;
    if (columns.some((column) => column.name === text))
      return { field: text, unit: (!field.on_ground && unit) || undefined };
  }
  if (unit && /^[\d\s.,+-]+(e[+-]?\d+)?$/i.test(text)) return `${text.trim()} ${unit}`;
  const { items } = schema;
  if (items && isPlain(items)) return text.split("\n").flatMap((line) => (line ? [typed(items, line)] : []));
  return typed(schema, text);
}

function valueFrom(field: Field, entered: Entered | undefined, entries: Entries): unknown {
  if (typeof entered === "string") return entered.trim() ? scalarFrom(field, entered, entries) : undefined;
  if (!Array.isArray(entered)) return entered;
  const { schema, type } = field;
  const items = entered.map((item) => {
    if (typeof item !== "string") return recordFrom(recordOf(schema) ?? {}, item);
    return type === "dataset" ? forTool(item) : typed(schema.items ?? {}, item);
  });
  return items.length > 0 ? items : undefined;
}

function askFor({ type, schema }: Field): string {
  if (recordOf(schema)) return "Add at least one.";
  if (type === "dataset" || type === "column") return `Choose a ${type}.`;
  return choicesOf(schema.items ?? schema) ? "Make a choice." : "Fill this in.";
}

/** A result that is left unnamed is called after its input and its operation. */
function nameFor(operation: string, output: Field, fields: Field[], entries: Entries): Promise<string> {
  const input = datasetIn(entries, fields.find(({ type }) => type === "dataset")?.name);
  const stem = [input && stemOf(input), operation.replace(/^.*:(make_)?/, "").replace(/\W/g, "_")]
    .filter(Boolean)
    .join("_");
  return freePath(`outputs/${stem}`, entries.beside[output.name] ?? output.extensions?.[0] ?? "");
}

/** A field that is left alone is left out, so that the server's default holds. */
export async function argumentsFrom(
  operation: string,
  fields: Field[],
  entries: Entries,
): Promise<{ args: object; faults: Faults }> {
  const args: Record<string, unknown> = {};
  const faults: Faults = {};
  for (const field of fields) {
    try {
      args[field.name] = await valueFrom(field, entries.values[field.name], entries);
      if (args[field.name] === undefined && field.required) faults[field.name] = askFor(field);
    } catch (error) {
      faults[field.name] = (error as Error).message;
    }
  }
  const main = fields.find(({ needs_file }) => needs_file);
  if (main && fields.every(({ type, name }) => type !== "output" || args[name] === undefined))
    args[main.name] = await nameFor(operation, main, fields, entries);
  return { args, faults };
}

/** Lays each line of a refusal beside the field that it is about. `rest` is what is about none. */
export function faultsIn(
  { message, details = {} }: Pick<ErrorEnvelope, "message" | "details">,
  fields: Field[],
  sent: Entries,
): { faults: Faults; rest: string } {
  const holding = (line: string) => (field: Field) => {
    const isFile = field.type === "dataset" || field.type === "output";
    const files = isFile
      ? [sent.values[field.name]].flat().map((one) => typeof one === "string" && fileOf(one.trim()))
      : [];
    return files.some((file) => file && (details.path === file || line.replace(/^"?(\.\/)?/, "").startsWith(file)));
  };
  const labelled = (text: string): string =>
    text.replace(/(?<![\w"'.:/])[A-Z][A-Z\d_]{2,}(?![\w"'/]|\.\w)/g, (word) =>
      word !== "CRS" && fields.some(({ name }) => name === word) ? `“${labelOf(word)}”` : word,
    );
  const faults: Faults = {};
  const rest: string[] = [];
  for (const [at, line] of message.split("\n").entries()) {
    const named = fields.find(({ name }) => line.startsWith(`${name}: `));
    const field =
      named ??
      (at === 0 ? (fields.find(({ name }) => name === details.argument) ?? fields.find(holding(line))) : undefined);
    const text = labelled(
      named ? line.slice(named.name.length + 2).replace(/^[a-z]+ /, (word) => `${labelOf(word)} `) : line,
    );
    if (field) faults[field.name] = text;
    else rest.push(text);
  }
  return { faults, rest: rest.join(" ") };
}

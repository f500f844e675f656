import { asText, h, quiet } from "./dom.js";

export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  items?: Schema;
  default?: unknown;
  description?: string;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  "x-role"?: string;
}

interface Control {
  element: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
  hint?: string;
  /** Undefined when left alone, so that the server's default holds. */
  read(): unknown;
}

const typesOf = (schema: Schema): string[] => [schema.type ?? []].flat();
const isPlain = (schema: Schema): boolean => typesOf(schema).some((type) => /^(string|number|integer)$/.test(type));

function parseJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${name} must be JSON, and this is not: ${text}`);
  }
}

/** Typed text as the kind of value that the schema allows. Anything else goes as it is, for the server to refuse. */
function typed(name: string, schema: Schema, text: string): unknown {
  const types = typesOf(schema);
  if (types.includes("object") && text.trim().startsWith("{")) return parseJson(name, text);
  const numeric = types.includes("number") || types.includes("integer");
  return numeric && /^\s*-?\d*\.?\d+(e[+-]?\d+)?\s*$/i.test(text) ? Number(text) : text;
}

function choice(values: unknown[], schema: Schema, multiple: boolean): Control {
  const options = values.map((value, index) => new Option(asText(value), String(index)));
  const unset = new Option(schema.default === undefined ? "" : `${asText(schema.default)} (default)`, "");
  const element = h("select", { multiple }, !multiple && unset, ...options);
  const read = (): unknown => {
    const picked = values.filter((_, index) => options[index]?.selected);
    return multiple && picked.length > 0 ? picked : picked[0];
  };
  return { element, read };
}

function controlFor(name: string, schema: Schema): Control {
  const { items } = schema;
  const placeholder = schema.default === undefined ? "" : asText(schema.default);
  if (schema.enum) return choice(schema.enum, schema, false);
  if (items?.enum) return choice(items.enum, schema, true);
  if (typesOf(schema).includes("boolean")) {
    if (typeof schema.default !== "boolean") return choice([true, false], schema, false);
    const element = h("input", { type: "checkbox", checked: schema.default });
    return { element, read: () => (element.checked === schema.default ? undefined : element.checked) };
  }
  if (isPlain(schema)) {
    const element = h("input", { type: "text", placeholder, autocomplete: "off", spellcheck: false });
    if (schema["x-role"] === "input") element.setAttribute("list", "datasets");
    return { element, read: () => (element.value === "" ? undefined : typed(name, schema, element.value)) };
  }
  const element = h("textarea", { rows: 3, placeholder, spellcheck: false });
  const given = (parse: (text: string) => unknown) => () => (element.value.trim() ? parse(element.value) : undefined);
  if (!items || !isPlain(items)) return { element, hint: "As JSON.", read: given((text) => parseJson(name, text)) };
  const lines = (text: string): unknown[] =>
    text.split("\n").flatMap((line) => (line ? [typed(name, items, line)] : []));
  return { element, hint: "One a line.", read: given(lines) };
}

export interface Field {
  name: string;
  row: HTMLElement;
  /** Required, or a file: shown without unfolding. */
  essential: boolean;
  read(): unknown;
}

/** A labelled control for each property of an operation's JSON Schema. */
export function fieldsOf({ properties = {}, required = [] }: Schema): Field[] {
  return Object.entries(properties).map(([name, schema], index) => {
    const { element, hint, read } = controlFor(name, schema);
    const help = Object.assign(quiet([schema.description, hint].filter(Boolean).join(" ")), { id: `help-${index}` });
    const needed = required.includes(name);
    Object.assign(element, { id: `field-${index}`, required: needed && element.type !== "checkbox" });
    element.setAttribute("aria-describedby", help.id);
    const label = h("label", { htmlFor: element.id, className: needed ? "needed" : "" }, name);
    const row = h("div", { className: "field" }, label, element, help);
    return { name, row, read, essential: needed || schema["x-role"] !== undefined };
  });
}

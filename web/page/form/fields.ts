import type { OperationDescription } from "../../../src/arguments/describe.js";
import type { Control } from "../../../src/http/page/controls.js";

export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  items?: Schema;
  anyOf?: Schema[];
  default?: unknown;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Field extends Partial<Control> {
  name: string;
  label: string;
  help: string;
  schema: Schema;
  required: boolean;
  /** Shown without unfolding. */
  essential: boolean;
}

/** A form this short has nothing worth folding away. */
const FEW = 5;
const LABELS: Record<string, string> = {
  GRASS_REGION_PARAMETER: "Area to work in",
  GRASS_REGION_CELLSIZE_PARAMETER: "Cell size to work at",
  GRASS_SNAP_TOLERANCE_PARAMETER: "Snapping on import",
  GRASS_MIN_AREA_PARAMETER: "Smallest area on import",
  GRASS_OUTPUT_TYPE_PARAMETER: "Kind of output",
};
const HINTS: Record<string, string> = {
  crs: "An EPSG code, such as EPSG:32633.",
  point: "As x,y in the input's coordinates, or as longitude,latitude [EPSG:4326].",
  extent: "A dataset, or west,east,south,north [EPSG:4326].",
  expression: `Columns go in "double quotes", and text in 'single'.`,
  geometry: "A shape as WKT.",
  color: "A colour, such as #336699.",
  range: "The lowest and the highest, with a comma between.",
};

/** END_CAP_STYLE as "End cap style". */
export function labelOf(name: string): string {
  if (Object.hasOwn(LABELS, name)) return LABELS[name] as string;
  if (name.startsWith("-")) return `Option ${name}`;
  const spaced = (name === name.toUpperCase() ? name.toLowerCase() : name).replaceAll("_", " ").trim();
  const worded = spaced
    .replace(/^([xyzm])field$/, "$1 field")
    .replace(/\b(crs|dpi|dem|id|sql)\b/g, (short) => short.toUpperCase());
  return worded.charAt(0).toUpperCase() + worded.slice(1);
}

export const typesOf = (schema: Schema): string[] => [schema.type ?? []].flat();
export const isPlain = (schema: Schema): boolean =>
  typesOf(schema).some((type) => /^(string|number|integer)$/.test(type));
const alternatives = (schema: Schema | undefined): Schema[] => (schema ? [schema, ...(schema.anyOf ?? [])] : []);
export const choicesOf = (schema: Schema): unknown[] | undefined => alternatives(schema).find((one) => one.enum)?.enum;

/** The schema of a list's records, if that is what it lists. */
export const recordOf = ({ items }: Schema): Schema | undefined => alternatives(items).find((one) => one.properties);

/** What the catalogue's example sets is what the job usually needs. */
export function fieldsOf(
  { parameters, example, outputs }: OperationDescription,
  controls: Record<string, Control>,
): Field[] {
  const { properties = {}, required = [] } = parameters as Schema;
  const all = Object.entries(properties);
  const mainOutput = outputs.find(({ main }) => main)?.name;
  return all.map(([name, schema]) => {
    const control = controls[name];
    const help = control ? [control.note, HINTS[control.type]] : [schema.description];
    const isUsual = name in (example?.arguments ?? {}) || name === mainOutput;
    return {
      ...control,
      name,
      schema,
      label: labelOf(name),
      help: help.filter(Boolean).join(" "),
      required: required.includes(name),
      essential: required.includes(name) || isUsual || all.length <= FEW,
    };
  });
}

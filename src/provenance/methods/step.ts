import { isAbsent } from "../../arguments/bind.js";
import { isArea, takesUnit } from "../../arguments/scalars.js";
import { destinationKind, type Operation, type Parameter } from "../../catalog/operation.js";
import { isCrsCode } from "../../core/crs-code.js";
import { plural } from "../../core/text.js";
import { toNumber } from "../../core/units.js";
import type { RecordedFile, Step } from "./history.js";
import { bullets, code, prose, table } from "./markdown.js";

const UNITS: Record<string, string> = { angle: "degrees", cells: "cells", height: "in the unit of the heights" };
const LONGEST_VALUE = 300;

export const count = (value: number): string => value.toLocaleString("en");
const shown = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

/** What a number that was given with no unit is in. */
function unitOf(parameter: Parameter | undefined, value: unknown, { inputs, manifest }: Step): string | undefined {
  if (!parameter || toNumber(value) === undefined || parameter.when) return undefined;
  if (!takesUnit(parameter)) return UNITS[parameter.dimension ?? ""];
  const square = isArea(parameter) ? "square " : "";
  if (parameter.role?.endsWith("metres")) return `${square}metres`;
  if (!(parameter.name in (manifest.arguments ?? {}))) return `${square}units of the working CRS`;
  const { crs } = (inputs.find((input) => input.parameter === parameter.parent) ?? inputs[0])?.file.record ?? {};
  return `${square}units of ${crs && isCrsCode(crs) ? crs : "the layer's CRS"}`;
}

/** Such as "5 polygon rows in EPSG:32633". */
export function contentsOf({ record }: RecordedFile): string {
  const { kind, rows, cells, crs } = record as {
    kind?: string;
    rows?: number;
    cells?: Record<string, number>;
    crs?: string;
  };
  const noun = kind && ["point", "line", "polygon"].includes(kind) ? `${kind} feature` : "row";
  const size =
    rows !== undefined
      ? plural(rows, noun).replace(/^\d+/, count(rows))
      : cells && `${count(cells.width ?? 0)} × ${count(cells.height ?? 0)} cells`;
  const place = crs && (isCrsCode(crs) ? crs : "a CRS with no code");
  return [size, place].filter(Boolean).join(" in ");
}

export function nameOf({ record: { path, layer } }: RecordedFile): string {
  const isNamesake = !layer || path.endsWith(`/${layer}.gpkg`) || path === `${layer}.gpkg`;
  return code(path) + (isNamesake ? "" : `, layer ${code(layer)}`);
}

function parameterBlocks(step: Step, operation: Operation | undefined, numberOf: (step: Step) => number): string[] {
  const { parameters, arguments: given = parameters } = step.manifest;
  const entries = Object.entries(parameters).flatMap(([name, value]) => {
    const parameter = operation?.parameters.find((one) => one.name === name);
    if (isAbsent(value) || (parameter && (destinationKind(parameter) || parameter.withheld))) return [];
    // Each of several layers or records gets a line of its own.
    const isMany =
      Array.isArray(value) &&
      value.length > 1 &&
      (parameter?.type === "multilayer" || value.some((item) => item instanceof Object));
    return (isMany ? value : [value]).map((item) => {
      const text = typeof item === "number" ? (parameter?.options?.[item] ?? shown(item)) : shown(item);
      const makers = step.inputs.flatMap(
        ({ parameter: of, file }) => (of === name && (!isMany || text.includes(file.record.path)) && file.maker) || [],
      );
      const from = [...new Set(makers.map(numberOf))].map((number) => `from step ${number}`).join(", ");
      const remark = from || unitOf(parameter, item, step);
      return { name, value: code(text) + (remark ? ` (${remark})` : "") };
    });
  });
  const chosen = entries.filter(({ name }) => name in given).map(({ name, value }) => [code(name), value]);
  const defaults = entries.filter(({ name }) => !(name in given)).map(({ name, value }) => `${code(name)} = ${value}`);
  return [
    ...(chosen.length > 0 ? [table(["Parameter", "Value"], chosen)] : []),
    ...(defaults.length > 0 ? [`Left at their defaults: ${defaults.join(", ")}.`] : []),
  ];
}

function valueLines({ manifest: { values = {} } }: Step): string[] {
  return Object.entries(values)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => {
      const text = shown(value);
      return `**Value.** ${code(name)} ${text.length > LONGEST_VALUE ? "is in the manifest." : `= ${code(text)}`}`;
    });
}

function findingLines({ manifest, outputs }: Step): string[] {
  const { crs_decisions, notes, repairs, warnings = [], verification, repeatable } = manifest;
  const { analysis_crs, reason } = crs_decisions;
  const failed = verification.filter(({ passed }) => !passed);
  const unwarned = failed.filter(({ detail }) => !warnings.some(({ message }) => message === detail));
  return [
    ...(analysis_crs ? [`**Coordinate system.** ${code(analysis_crs)}. ${prose(reason)}`] : []),
    ...notes.map((note) => `**Note.** ${prose(note)}`),
    ...repairs.map((one) => `**Repair.** In ${code(one.input)}: ${prose(one.action)} (${count(one.count)}).`),
    ...warnings.map((one) => `**Warning** ${code(one.code)}. ${prose(one.message)}`),
    ...unwarned.map(({ name, detail }) => `**Failed check** ${code(name)}. ${prose(detail)}`),
    ...(repeatable === false ? ["**Chance.** It read the clock or drew random numbers with no seed."] : []),
    `**Checks.** ${verification.length - failed.length} of ${verification.length} passed.`,
    ...outputs.map((file) => `**Output.** ${[nameOf(file), contentsOf(file)].filter(Boolean).join(": ")}.`),
  ];
}

/** One step's section. `operation` is absent if the catalogue no longer has it. */
export function stepBlocks(step: Step, operation: Operation | undefined, numberOf: (step: Step) => number): string[] {
  const id = code(step.manifest.operation);
  return [
    `### Step ${numberOf(step)}. ${operation ? `${prose(operation.entry.title)} (${id})` : id}`,
    ...parameterBlocks(step, operation, numberOf),
    bullets([...findingLines(step), ...valueLines(step)]),
  ];
}

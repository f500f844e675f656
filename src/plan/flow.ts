import { type Call, CrsValue, type InputRef, invalid, type OutputRef, Quantity, standIns } from "../arguments/call.js";
import { extensionOf } from "../arguments/destination.js";
import type { Catalog } from "../catalog/catalog.js";
import { acceptedKinds, alwaysMeasures, type Parameter } from "../catalog/operation.js";
import { type AlidadeError, quoted, suggest } from "../core/errors.js";
import { canServeAs, type DataKind, GEOMETRY_KINDS, isGeometryKind } from "../core/facets.js";

/** What is known of a dataset before anything runs. Whatever is absent is unknown, and is never held against a plan. */
export interface Shape {
  /** Every kind that it may turn out to be. */
  kinds?: DataKind[];
  crs?: { id: string; degrees?: boolean };
  fields?: string[];
}

export interface ShapedInput {
  input: InputRef;
  /** As the plan names it. */
  label: string;
  shape: Shape;
}

export const ANY_ROWS: DataKind[] = [...GEOMETRY_KINDS, "table"];
const IN_DEGREES = /^(EPSG:(4326|4258|4269|4267|4283|4277|4230|4490|4674|4979|7844)|OGC:CRS84)$|^GEOG|\+proj=longlat/;

export const crsNamed = (id: string): Shape["crs"] => ({ id, degrees: IN_DEGREES.test(id) });

/** By "held wanted". */
const CONVERSIONS: [pair: RegExp, operations: string[]][] = [
  [/^raster (polygon|vector|table)$/, ["gdal:polygonize", "native:pixelstopoints"]],
  [/^raster point$/, ["native:pixelstopoints"]],
  [/^raster line$/, ["gdal:contour"]],
  [/^(point|line|polygon) raster$/, ["gdal:rasterize"]],
  [/^table /, ["native:createpointslayerfromtable"]],
  [/^point line$/, ["native:pointstopath"]],
  [/^point polygon$/, ["native:buffer", "native:voronoipolygons"]],
  [/^line point$/, ["native:pointsalonglines", "native:extractvertices"]],
  [/^line polygon$/, ["native:buffer", "native:polygonize"]],
  [/^polygon point$/, ["native:centroids", "native:pointonsurface"]],
  [/^polygon line$/, ["native:polygonstolines"]],
  [/^pointcloud raster$/, ["pdal:exportraster"]],
  [/^pointcloud /, ["pdal:exportvector"]],
  [/^mesh raster$/, ["native:meshrasterize"]],
  [/^mesh /, ["native:meshexportfaces"]],
];

export const kindsInWords = (kinds: readonly string[]): string =>
  GEOMETRY_KINDS.every((kind) => kinds.includes(kind)) ? "vector" : kinds.join(" or ");

function kindFault(catalog: Catalog, { input, label, shape: { kinds } }: ShapedInput): AlidadeError[] {
  const accepted = input.use === "data" ? acceptedKinds(input.parameter) : undefined;
  if (!accepted || !kinds || kinds.some((kind) => accepted.some((one) => canServeAs(kind, one)))) return [];
  const converters = CONVERSIONS.find(([pair]) => accepted.some((one) => pair.test(`${kinds[0]} ${one}`)))?.[1];
  const known = converters?.filter((id) => catalog.find(id)) ?? [];
  const fix = known.length
    ? `Add a step that converts it: ${known.join(" or ")}.`
    : `search_operations with inputs ["${kinds[0]}"] and produces "${accepted[0]}" finds a conversion.`;
  const problem = `${label} is ${kindsInWords(kinds)} data, but ${accepted.join(" or ")} is needed.`;
  return [invalid(input.parameter, `${problem} ${fix}`, "KIND_MISMATCH")];
}

const dataOf = (inputs: ShapedInput[]): ShapedInput[] => inputs.filter(({ input }) => input.use === "data");

function mainOf({ operation }: Call, inputs: ShapedInput[]): ShapedInput | undefined {
  return dataOf(inputs).find(({ input }) => input.parameter.name === operation.mainInput?.name) ?? dataOf(inputs)[0];
}

function inputFor(call: Call, inputs: ShapedInput[], { of, parent }: Parameter): ShapedInput | undefined {
  const name = of ?? parent;
  return name ? inputs.find(({ input }) => input.parameter.name === name) : mainOf(call, inputs);
}

const groundQuantities = ({ values }: Call): Quantity[] =>
  standIns(values, Quantity).filter(
    ({ parameter, amount, isDefault }) => !isDefault && parameter.role !== "map_units" && amount.basis !== "degrees",
  );

function unitFaults(call: Call, inputs: ShapedInput[]): AlidadeError[] {
  return groundQuantities(call).flatMap(({ parameter, amount, dimension }) => {
    const source = inputFor(call, inputs, parameter);
    if (amount.basis !== "layer" || !source?.shape.crs?.degrees) return [];
    const problem = `${source.label} is in degrees (${source.shape.crs.id}), so a bare number would be too.`;
    const example = `"${amount.value} ${dimension === "area" ? "m2" : "m"}"`;
    return invalid(parameter, `${problem} Give a unit, as in ${example}.`, "UNIT_REQUIRED");
  });
}

/** A format's own key columns, which its header may not list. */
const KEY_COLUMNS = ["fid", "cat", "id"];

function fieldFaults(call: Call, inputs: ShapedInput[]): AlidadeError[] {
  return call.texts.flatMap(({ parameter, text, language, layer }) => {
    const source = inputs.find(({ input }) => input === layer) ?? inputFor(call, inputs, parameter);
    const fields = source?.shape.fields;
    if (language !== "column" || !fields || [...fields, ...KEY_COLUMNS].includes(text)) return [];
    const message = `${source.label} has no column ${quoted(text)}. ${suggest(text, fields)}`;
    return invalid(parameter, message, "UNKNOWN_FIELD");
  });
}

/** What the data that reaches a step is sure to make it refuse. */
export function flowFaults(catalog: Catalog, call: Call, inputs: ShapedInput[]): AlidadeError[] {
  return [
    ...inputs.flatMap((input) => kindFault(catalog, input)),
    ...unitFaults(call, inputs),
    ...fieldFaults(call, inputs),
  ];
}

function rowKinds(call: Call, main: Shape | undefined): DataKind[] {
  const kinds = (call.operation.entry.facets.produces ?? []).flatMap((kind): DataKind[] => {
    if (kind === "as_input") return main?.kinds?.filter((one) => ANY_ROWS.includes(one)) ?? ANY_ROWS;
    if (kind === "vector") return [...GEOMETRY_KINDS];
    return isGeometryKind(kind) || kind === "table" ? [kind] : [];
  });
  // An entry also says "table" of a layer that can serve as one.
  const shaped = kinds.filter((kind) => kind !== "table" || main?.kinds?.includes("table") !== false);
  return [...new Set(shaped.length > 0 ? shaped : kinds.length > 0 ? kinds : ANY_ROWS)];
}

function fieldsAfter({ operation }: Call, main: Shape | undefined, output: OutputRef): string[] | undefined {
  const { changes, cardinality } = operation.entry.facets;
  const keeps = changes?.every((change) => change === "geometry" || change === "neither");
  // Those that split rows tend to number the pieces, and other formats rename columns.
  const plain = operation.engine.keepsSchema && !cardinality?.includes("more");
  return keeps && plain && extensionOf(output.ref.path) === ".gpkg" ? main?.fields : undefined;
}

function crsAfter(call: Call, inputs: ShapedInput[], output: OutputRef): Shape["crs"] {
  const { sets_crs, crs: handling } = call.operation.rules;
  const asked = call.values[sets_crs ?? ""];
  if (asked instanceof CrsValue) return crsNamed(asked.definition);
  const unsure = handling || call.given[sets_crs ?? ""] || call.given.SOURCE_CRS;
  // These formats are written in a CRS of their own, or in none.
  if (unsure || /\.(kml|(geo)?json|csv|xlsx|ods)$/i.test(output.ref.path)) return undefined;
  const grid = output.kind === "raster" ? inputs.find(({ shape }) => shape.kinds?.[0] === "raster") : undefined;
  return (grid ?? mainOf(call, inputs))?.shape.crs;
}

/** What an output will be, as far as the catalogue says. */
export function shapeOfOutput(call: Call, inputs: ShapedInput[], output: OutputRef): Shape {
  if (output.kind === "file" || output.kind === "folder") return {};
  const crs = crsAfter(call, inputs, output);
  if (output.kind !== "vector") return { kinds: [output.kind], crs };
  const isMain = output.parameter.name === call.operation.mainOutput?.name;
  if (!isMain || /\.(csv|xlsx|ods)$/i.test(output.ref.path)) return { kinds: ANY_ROWS, crs };
  const main = mainOf(call, inputs)?.shape;
  return { kinds: rowKinds(call, main), crs, fields: fieldsAfter(call, main, output) };
}

/** What the run will decide about CRSs and units, in words. The manifest has what it did decide. */
export function foreseeDecisions(call: Call, inputs: ShapedInput[]): string[] {
  const { rules } = call.operation;
  const main = mainOf(call, inputs);
  const anchor = dataOf(inputs).find(({ shape }) => shape.kinds?.[0] === "raster") ?? main;
  const crs = anchor?.shape.crs;
  const asked = call.values[rules.sets_crs ?? ""];
  const decisions = asked instanceof CrsValue ? [`The result will be in ${asked.definition}.`] : [];
  if (!anchor || rules.crs) return decisions;
  if (rules.measures === "planar" || rules.terrain || groundQuantities(call).length > 0) {
    const local = "on a local projection in metres, and return the result in the input's CRS";
    decisions.push(
      crs?.degrees
        ? `${anchor.label} is in degrees (${crs.id}), so it will work ${local}.`
        : `It will work in ${crs?.id ?? `the CRS of ${anchor.label}`} if that is true to the ground there; else ${local}.`,
    );
  } else if (alwaysMeasures(rules)) decisions.push("It will measure in metres on the ground.");
  for (const { label, shape } of dataOf(inputs)) {
    if (crs && shape.crs && shape.crs.id !== crs.id)
      decisions.push(`${label} will be reprojected, on a copy, from ${shape.crs.id} to match ${anchor.label}.`);
  }
  return decisions.length > 0 ? decisions : [`It will work in ${crs?.id ?? `the CRS of ${anchor.label}`}.`];
}

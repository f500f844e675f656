import { type Call, CrsValue, type OutputRef } from "../arguments/call.js";
import { extensionOf } from "../arguments/destination.js";
import { alwaysMeasures, type Operation } from "../catalog/operation.js";
import { type AlidadeError, asAlidadeError } from "../core/errors.js";
import { type DataKind, GEOMETRY_KINDS, isGeometryKind } from "../core/facets.js";
import { crsName } from "../datasets/dataset.js";
import { groundQuantities } from "../run/door-in/quantities.js";
import { dataOf, inputFor, mainInput } from "../run/job.js";
import { requireColumn, requireKind, requireUnit } from "../run/refusals.js";
import type { HeaderReader } from "../worker/header-reader.js";
import type { CrsFacts } from "../worker/place-facts.js";
import type { PlannedInput } from "./checked-step.js";
import { ANY_ROWS, describeCrs, type Shape, shapeOfFile } from "./shape.js";

type ShapedInput = PlannedInput & { shape: Shape };

/** A call with what is known of the data that will reach it. */
export interface Flow {
  call: Call;
  operation: Operation;
  inputs: ShapedInput[];
  /** The CRS that the caller asked results to be in. */
  asked?: CrsFacts;
}

/** The outputs of earlier steps must have their shapes by now. */
export async function flowInto(headers: HeaderReader, call: Call, planned: PlannedInput[]): Promise<Flow> {
  const { operation, values, given } = call;
  const inputs: ShapedInput[] = [];
  for (const input of planned) {
    const { origin, ref } = input;
    const shape = typeof origin === "string" ? await shapeOfFile(headers, origin, ref.ref) : (origin?.shape ?? {});
    inputs.push({ ...input, shape: given.SOURCE_CRS ? { ...shape, crs: undefined } : shape });
  }
  const named = values[operation.rules.sets_crs ?? ""];
  const asked = named instanceof CrsValue ? await describeCrs(headers, named.definition) : undefined;
  return { call, operation, inputs, asked };
}

function faultsOf<Item>(items: Item[], rule: (item: Item) => void): AlidadeError[] {
  return items.flatMap((item) => {
    try {
      rule(item);
      return [];
    } catch (error) {
      return [asAlidadeError(error)];
    }
  });
}

/** What the run's own rules are sure to refuse, given the data that reaches a step. */
export function flowFaults(flow: Flow): AlidadeError[] {
  const { call, operation, inputs } = flow;
  return [
    ...faultsOf(dataOf(flow), ({ ref, label, shape }) => requireKind(ref.parameter, label, shape.kinds ?? [])),
    ...faultsOf(groundQuantities(call), (quantity) => {
      const crs = inputFor(flow, quantity.parameter)?.shape.crs;
      if (crs) requireUnit(quantity, crs);
    }),
    ...faultsOf(call.texts, ({ parameter, text, language, layer }) => {
      const source = inputs.find(({ ref }) => ref === layer) ?? inputFor(flow, parameter);
      if (language !== "column" || !source?.shape.fields) return;
      // A step's result is a GeoPackage, which has a key of its own.
      const columns = [...source.shape.fields, ...(typeof source.origin === "object" ? ["fid"] : [])];
      requireColumn(operation, parameter, text, { label: source.label, columns }, true);
    }),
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

const isGrid = ({ shape }: ShapedInput): boolean => shape.kinds?.[0] === "raster";

function crsAfter(flow: Flow, output: OutputRef): Shape["crs"] {
  const { sets_crs, crs: handling } = flow.operation.rules;
  if (flow.call.given[sets_crs ?? ""]) return flow.asked;
  // These formats are written in a CRS of their own, or in none.
  if (handling || /\.(kml|(geo)?json|csv|xlsx|ods)$/i.test(output.ref.path)) return undefined;
  const grid = output.kind === "raster" ? flow.inputs.find(isGrid) : undefined;
  return (grid ?? mainInput(flow))?.shape.crs;
}

/** What an output will be, as far as the catalogue says. */
export function shapeOfOutput(flow: Flow, output: OutputRef): Shape {
  if (output.kind === "file" || output.kind === "folder") return {};
  const crs = crsAfter(flow, output);
  if (output.kind !== "vector") return { kinds: [output.kind], crs };
  const isMain = output.parameter.name === flow.operation.mainOutput?.name;
  if (!isMain || /\.(csv|xlsx|ods)$/i.test(output.ref.path)) return { kinds: ANY_ROWS, crs };
  const main = mainInput(flow)?.shape;
  return { kinds: rowKinds(flow.call, main), crs, fields: fieldsAfter(flow.call, main, output) };
}

/** What the run will decide about CRSs and units, in words. The manifest has what it did decide. */
export function foreseeDecisions(flow: Flow): string[] {
  const { rules } = flow.operation;
  const anchor = dataOf(flow).find(isGrid) ?? mainInput(flow);
  const named = flow.call.values[rules.sets_crs ?? ""];
  const decisions = named instanceof CrsValue ? [`The result will be in ${named.definition}.`] : [];
  if (!anchor || rules.crs) return decisions;
  const { crs } = anchor.shape;
  const own = crs ? crsName(crs) : `the CRS of ${anchor.label}`;
  if (rules.measures === "planar" || rules.terrain || groundQuantities(flow.call).length > 0) {
    const local = "on a local projection in metres, and return the result in the input's CRS";
    decisions.push(
      crs?.geographic
        ? `${anchor.label} is in degrees (${own}), so it will work ${local}.`
        : `It will work in ${own} if that is true to the ground there; else ${local}.`,
    );
  } else if (alwaysMeasures(rules)) decisions.push("It will measure in metres on the ground.");
  for (const { label, shape } of dataOf(flow)) {
    if (crs && shape.crs && shape.crs.id !== crs.id)
      decisions.push(`${label} will be reprojected, on a copy, from ${crsName(shape.crs)} to match ${anchor.label}.`);
  }
  return decisions.length > 0 ? decisions : [`It will work in ${own}.`];
}

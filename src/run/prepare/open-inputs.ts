import { type InputRef, invalid } from "../../arguments/call.js";
import { formatDatasetRef } from "../../arguments/dataset-ref.js";
import { acceptedKinds } from "../../catalog/operation.js";
import { canServeAs } from "../../core/facets.js";
import { isRaster, isVector, kindOf } from "../../datasets/dataset.js";
import { type OpenedDataset, type OpenOptions, openDataset } from "../../datasets/open.js";
import type { Run } from "../run.js";

function wanted({ parameter, use }: InputRef): OpenOptions["want"] {
  const kinds = use === "data" ? acceptedKinds(parameter) : undefined;
  if (kinds?.length === 1 && (kinds[0] === "raster" || kinds[0] === "mesh")) return kinds[0];
  return kinds && !kinds.includes("raster") ? "vector" : undefined;
}

function checkKind({ parameter }: InputRef, dataset: OpenedDataset): void {
  const accepted = acceptedKinds(parameter);
  const kind = kindOf(dataset.facts);
  if (!accepted || accepted.some((one) => canServeAs(kind, one))) return;
  const fix =
    kind === "table"
      ? "native:createpointslayerfromtable makes points from its coordinate columns."
      : `search_operations with inputs ["${kind}"] and produces "${accepted[0]}" finds a conversion.`;
  throw invalid(
    parameter,
    `${dataset.label} is ${kind} data, but ${accepted.join(" or ")} is needed. ${fix}`,
    "KIND_MISMATCH",
  );
}

function checkBands(run: Run): void {
  for (const parameter of run.operation.parameters.filter(({ type }) => type === "band")) {
    const raster = run.input(parameter.parent)?.current;
    const highest = Math.max(...[run.call.values[parameter.name] ?? 0].flat().map(Number));
    if (raster && isRaster(raster) && highest > raster.facts.bands.length) {
      throw invalid(
        parameter,
        `${raster.label} has no band ${highest}; its bands are 1 to ${raster.facts.bands.length}.`,
      );
    }
  }
}

/** GDAL reads a shape that it cannot parse as none, and spatial algorithms then pass the row by. */
function checkShapesPresent(run: Run): void {
  for (const { label, facts } of run.rules.geometry ? [] : run.vectors.map((input) => input.current)) {
    if (facts.without_geometry === 0 || kindOf(facts) === "table") continue;
    const fix = "Mend them, or drop them with native:removenullgeometries.";
    run.warn(
      "MISSING_GEOMETRY",
      `${facts.without_geometry} of the ${facts.rows} rows of ${label} have no readable shape, so take no part. ${fix}`,
    );
  }
}

/** Opens each dataset that the call names, and holds it to the kind that its parameter takes. */
export async function openInputs(run: Run): Promise<void> {
  const opened = new Map<string, OpenedDataset>();
  for (const ref of run.call.inputs.filter(({ use }) => use !== "file")) {
    const key = `${wanted(ref)} ${formatDatasetRef(ref.ref)}`;
    const dataset = opened.get(key) ?? (await openDataset(run, ref.ref, { want: wanted(ref) }));
    opened.set(key, dataset);
    if (ref.use === "data") checkKind(ref, dataset);
    run.inputs.push({ ref, original: dataset, current: dataset });
  }
  checkBands(run);
  checkShapesPresent(run);
  if (run.data.length === 0) return;
  const empty = run.data
    .map((input) => input.current)
    .filter((data) =>
      isVector(data) ? data.facts.rows === 0 : isRaster(data) && data.facts.bands.every((band) => !band.valid),
    );
  const detail =
    empty.length > 0 ? `${empty.map((data) => data.label).join(", ")} is empty.` : "Every input holds data.";
  run.check("input_not_empty", empty.length === 0, "EMPTY_INPUT", detail);
}

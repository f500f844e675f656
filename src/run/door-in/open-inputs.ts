import type { Call, InputRef } from "../../arguments/call.js";
import { formatDatasetRef } from "../../arguments/dataset-ref.js";
import { acceptedKinds } from "../../catalog/operation.js";
import type { Finding } from "../../core/findings.js";
import { check, note, warning } from "../../core/findings.js";
import type { Bench, Dataset } from "../../datasets/dataset.js";
import { isRaster, isVector, kindOf, mayBeInvalid } from "../../datasets/dataset.js";
import type { OpenOptions } from "../../datasets/inspection.js";
import { type OpenedDataset, openDataset } from "../../datasets/open.js";
import { copyVector } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import type { Amendment, Input, Job, Step } from "../job.js";
import { dataOf, eachInput, vectorNamed, vectorsOf } from "../job.js";
import { checkKind } from "../refusals.js";
import type { Target } from "../targets.js";
import { refuseCollision } from "../targets.js";

function wanted({ parameter, use }: InputRef): OpenOptions["want"] {
  const kinds = use === "data" ? acceptedKinds(parameter) : undefined;
  if (kinds?.length === 1 && (kinds[0] === "raster" || kinds[0] === "mesh")) return kinds[0];
  return kinds && !kinds.includes("raster") ? "vector" : undefined;
}

/** GDAL reads a shape that it cannot parse as none, and spatial algorithms then pass the row by. */
function missingShapes({ label, facts }: Dataset<VectorFacts>): Finding[] {
  if (facts.without_geometry === 0 || kindOf(facts) === "table") return [];
  const problem = `${facts.without_geometry} of the ${facts.rows} rows of ${label} have no readable shape, so take no part.`;
  return [warning("MISSING_GEOMETRY", `${problem} Mend them, or drop them with native:removenullgeometries.`)];
}

export function checkInputsHoldData(_: Bench, job: Job): Amendment {
  const datasets = dataOf(job).map(({ current }) => current);
  if (datasets.length === 0) return {};
  const empty = datasets.filter((data) =>
    isVector(data) ? data.facts.rows === 0 : isRaster(data) && data.facts.bands.every((band) => !band.valid),
  );
  const detail =
    empty.length > 0 ? `${empty.map((data) => data.label).join(", ")} is empty.` : "Every input holds data.";
  const shapeless = job.rules.geometry ? [] : datasets.filter(isVector).flatMap(missingShapes);
  return { findings: [...shapeless, check("input_not_empty", empty.length === 0, "EMPTY_INPUT", detail)] };
}

const needsNoCrs = ({ rules, inputs }: Job): boolean =>
  rules.crs === "ignored" || (rules.crs === "own" && !rules.sets_crs && inputs.length === 1);

/** GDAL takes any GeoJSON that names no CRS to be in degrees. Where it cannot be, the guess must not reach a result. */
export const dropGuessedCrs: Step = (bench, job) =>
  eachInput(needsNoCrs(job) ? vectorsOf(job) : [], async ({ current }) => {
    const { driver, crs, extent } = current.facts;
    if (!/JSON/.test(driver) || !crs?.geographic || !extent?.some((edge) => Math.abs(edge) > 360)) return {};
    return {
      dataset: await copyVector(bench, current, [], ["-a_srs", "NONE"]),
      findings: [note(`${current.label} is not in degrees, as its format implies, so it was taken to have no CRS.`)],
    };
  });

const runsPast180 = (facts?: VectorFacts): boolean => Boolean(facts?.extent?.some((edge) => Math.abs(edge) > 180));

/** An operation that reads only the shapes near another layer's is not troubled by faults elsewhere, so none are sought. */
export const checkShapesInReach: Step = (bench, job) => {
  const [read, other] = job.rules.reads_near ?? [];
  const near = vectorNamed(job, other);
  const layers = vectorsOf(job).filter(
    ({ ref, current }) => ref.parameter.name === read && mayBeInvalid(current.facts),
  );
  return eachInput(layers, async ({ current }) => {
    const { source, facts } = current;
    const isAlike = near && facts.crs?.id === near.facts.crs?.id;
    const mayWrap = facts.crs?.geographic && [facts, near?.facts].some((one) => one?.longitudes || runsPast180(one));
    const invalid = await bench.qgis.call("count_invalid", {
      source,
      near: isAlike && !mayWrap ? near.source : undefined,
    });
    return { dataset: { ...current, facts: { ...facts, invalid } } };
  });
};

/** Opens each dataset that the call names, and holds it to the kind that its parameter takes. */
export async function openInputs(
  bench: Bench,
  call: Call,
  targets: Target[],
  leavesCellsUnread = false,
): Promise<{ job: Job; findings: Finding[] }> {
  const opened = new Map<string, OpenedDataset>();
  const inputs: Input[] = [];
  const { rules } = call.operation;
  for (const ref of call.inputs.filter(({ use }) => use !== "file")) {
    // Shapes that are only carried along, or taken as given, are never mended, so their faults decide nothing.
    const skipsValidity = Boolean(rules.geometry) || rules.reads_near?.[0] === ref.parameter.name;
    const key = `${wanted(ref)} ${skipsValidity} ${formatDatasetRef({ ...ref.ref, path: bench.workspace.resolveData(ref.ref.path) })}`;
    const options = { want: wanted(ref), skipsValidity, headerOnly: leavesCellsUnread && wanted(ref) === "raster" };
    const dataset = opened.get(key) ?? (await openDataset(bench, ref.ref, options));
    opened.set(key, dataset);
    if (ref.use === "data") checkKind(ref, dataset);
    inputs.push({ ref, original: dataset, current: dataset });
  }
  const members = inputs.flatMap(({ original }) => original.members);
  for (const target of targets) refuseCollision(target, target.real, members, bench.workspace);
  return { job: jobOf(call, targets, inputs), findings: [...opened.values()].flatMap(({ findings }) => findings) };
}

/** A job before any step of the door in. */
export function jobOf(call: Call, targets: Target[], inputs: Input[]): Job {
  const { operation, values } = call;
  const frame = { reason: "Position plays no part in this operation." };
  return {
    call,
    operation,
    rules: operation.rules,
    targets,
    inputs,
    values,
    chosen: {},
    needs: {},
    layouts: [],
    frame,
  };
}

import type { Finding } from "../../core/findings.js";
import { note, warning } from "../../core/findings.js";
import { plural } from "../../core/text.js";
import type { Dataset } from "../../datasets/dataset.js";
import { kindOf } from "../../datasets/dataset.js";
import { fieldNamed, reopen, UNCHECKED } from "../../datasets/working-copy.js";
import type { Axis, VectorFacts } from "../../worker/vector-facts.js";
import { NO_SAMPLE } from "../door-in/defaults.js";
import { changesShapes } from "../facets.js";
import type { Job } from "../job.js";
import { mainInput, vectorsOf } from "../job.js";
import type { OutputStep } from "./output.js";

type Layer = Dataset<VectorFacts>;

const AXIS_NAMES: Record<Axis, string> = { z: "heights (Z values)", m: "M values" };

export const hasCurves = ({ geometry_types }: VectorFacts): boolean =>
  geometry_types.some((type) => /Curve|Circular|Multi Surface/.test(type));

/** The layers whose shapes the result is made of: the main input, or all of a merge. */
function originsOf(job: Job): Layer[] {
  const name = job.rules.merge ?? mainInput(job)?.ref.parameter.name;
  return vectorsOf(job)
    .filter(({ ref }) => ref.parameter.name === name)
    .map(({ current }) => current);
}

/** Nobody expects a road's heights on its buffer, so shapes of a new kind get only a note. */
function lost(origin: Layer, result: Layer, message: string): Finding {
  return kindOf(origin.facts) === kindOf(result.facts) ? warning("SHAPE_DETAIL_LOST", message) : note(message);
}

/** GEOS and GRASS drop M, and some algorithms Z; QGIS then writes 0. Vertices that lie on a source get its value back. */
export const restoreAxes: OutputStep<VectorFacts> = async (bench, job, { result, isMain }) => {
  const carried = job.rules.geometry === "untouched" && !job.rules.merge;
  if (carried || !isMain || kindOf(result.facts) === "table" || result.facts.rows === 0) return {};
  const findings: Finding[] = [];
  // Where it cuts by another layer, GEOS estimates each new vertex's height from those nearby.
  const overlays = vectorsOf(job).length > 1 && job.operation.entry.facets.produces?.[0] === "as_input";
  const cut = overlays && changesShapes(job) && !job.rules.drift && !job.rules.merge;
  let mended = false;
  for (const axis of ["z", "m"] as const) {
    const has = ({ facts }: Layer): boolean => facts.axes.includes(axis);
    const present = has(result);
    const layers = [...new Set([...originsOf(job), ...(present ? vectorsOf(job).map(({ current }) => current) : [])])];
    const origin = layers.find(has);
    if (!origin) continue;
    const sources = layers.filter(has).map(({ source }) => source);
    const found = await bench.qgis.call("restore_axis", { result: result.source, sources, axis, present, cut });
    mended ||= found ? found.filled + found.gaps > 0 : present;
    const what = `${AXIS_NAMES[axis]} of ${origin.label}`;
    if (!found) findings.push(lost(origin, result, `The ${what} are not in ${result.label}, whose vertices are new.`));
    else if (found.gaps > 0) {
      const problem = `In ${plural(found.gaps, "shape")} of ${result.label}, some or all vertices lie where no input has ${AXIS_NAMES[axis]}`;
      const outcome = cut && axis === "z" ? "were estimated from heights nearby, or left unknown" : "were left unknown";
      findings.push(warning("SHAPE_DETAIL_LOST", `${problem}, so theirs ${outcome}.`));
    }
  }
  return {
    dataset: mended ? await reopen(bench, result, "shapes_mended", undefined, UNCHECKED) : undefined,
    findings,
  };
};

export const blankUnsampled: OutputStep<VectorFacts> = async (bench, job, { result }) => {
  if (job.values[job.rules.samples?.fill ?? ""] !== NO_SAMPLE) return {};
  for (const axis of result.facts.axes)
    await bench.qgis.call("blank_marks", { result: result.source, axis, mark: NO_SAMPLE });
  return { dataset: await reopen(bench, result, [], undefined, UNCHECKED) };
};

/** Curves and time zones cannot be put back, so their loss is said. */
export const sayWhatWasLost: OutputStep<VectorFacts> = async (_, job, { result, isMain }) => {
  const { label, facts } = result;
  if (!isMain || facts.rows === 0) return {};
  const straight = !hasCurves(facts) && ["line", "polygon"].includes(kindOf(facts)) && !job.rules.straightens;
  const curved = straight ? originsOf(job).find((layer) => hasCurves(layer.facts)) : undefined;
  const unzoned = vectorsOf(job)
    .flatMap(({ current }) => current.facts.fields.filter(({ zoned }) => zoned))
    .flatMap(({ name }) => fieldNamed(facts.fields, name) ?? [])
    .filter(({ type, zoned, nulls }) => type === "DateTime" && !zoned && nulls < facts.rows)
    .map(({ name }) => name);
  const findings = [
    ...(curved ? [lost(curved, result, `The curves of ${curved.label} are straight segments in ${label}.`)] : []),
    ...unzoned.map((name) => warning("TIME_ZONE_DROPPED", `In ${label}, ${name} has lost its time zone offsets.`)),
  ];
  return { findings };
};

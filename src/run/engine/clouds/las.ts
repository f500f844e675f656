import { CrsValue } from "../../../arguments/call.js";
import type { Finding } from "../../../core/findings.js";
import { note, warning } from "../../../core/findings.js";
import { listSome } from "../../../core/text.js";
import type { Bench } from "../../../datasets/dataset.js";
import { boxIn, countsEastward, heightUnit, type LasFile } from "../../../datasets/survey.js";
import type { LasFacts } from "../../../worker/cloud-methods.js";
import type { CrsFacts } from "../../../worker/place-facts.js";
import type { CloudWork } from "../../door-in/clouds.js";
import type { Job } from "../../job.js";
import { heightFactor, type Part, reproject } from "./points.js";

/** LAS stores a coordinate as a 32-bit number of steps from an offset. */
const MOST_STEPS = 2 ** 31 - 1;
const METRES_PER_DEGREE = 111_320;

/** How one axis is stored. `isCoarse`: the data had finer steps than its span allows. */
interface Axis {
  scale: number;
  offset: number | "auto";
  isCoarse: boolean;
}

/** The grid that a file's values lie on: their own, or only a step where they have been moved off it. */
interface Steps {
  step: number;
  offset?: number;
}

const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-3;
/** A step within a percent of a power of ten, as between two true projections, counts as that power. */
const powerBelow = (value: number): number => Number(`1e${Math.floor(Math.log10(value * 1.01))}`);

function axisFor(all: Steps[], low: number, high: number): Axis {
  const anchor = all.find(({ offset }) => offset !== undefined)?.offset;
  const finest = Math.min(...all.map(({ step, offset }) => (offset === undefined ? powerBelow(step) : step)));
  const shared = all.every(
    ({ step, offset }) =>
      offset === undefined || (isWhole(step / finest) && isWhole((offset - (anchor ?? 0)) / finest)),
  );
  const wanted = shared ? finest : finest / 10;
  if (anchor !== undefined && Math.max(high - anchor, anchor - low) / wanted < MOST_STEPS)
    return { scale: wanted, offset: anchor, isCoarse: false };
  // With no grid to keep to, the first point is the offset, and it may lie at either end.
  const reach = anchor === undefined ? high - low : (high - low) / 2;
  const scale = reach / wanted < MOST_STEPS ? wanted : powerBelow((10 * reach) / MOST_STEPS);
  const offset = anchor === undefined ? "auto" : anchor + Math.round(((low + high) / 2 - anchor) / scale) * scale;
  return { scale, offset, isCoarse: scale > Math.min(...all.map(({ step }) => step)) * 1.01 };
}

/** A file's finest step along the ground, in the units of another CRS. */
function stepIn({ scale, placement, crs }: LasFacts, target: CrsFacts): number {
  const unit = (one: CrsFacts | null): number => one?.metres_per_unit ?? METRES_PER_DEGREE;
  const [across, down] = placement?.ground[0] ?? [unit(crs), unit(crs)];
  return Math.min(scale[0] * across, scale[1] * down) / unit(target);
}

async function axesFor(bench: Bench, { survey, relabels }: CloudWork, asked: CrsFacts | undefined): Promise<Axis[]> {
  const { files, first } = survey;
  const target = asked ?? first.crs;
  const isMoved = ({ crs }: LasFacts): boolean => !relabels && (crs?.id !== first.crs?.id || Boolean(asked));
  const [west, south, east, north] = await boxIn(bench, survey.box, first.crs, target);
  const plan = (axis: 0 | 1): Steps[] =>
    files.map(({ facts }) =>
      target && isMoved(facts)
        ? { step: stepIn(facts, target) }
        : { step: facts.scale[axis], offset: facts.offset[axis] },
    );
  const factor = (facts: LasFacts): number => (relabels ? 1 : heightFactor(facts, first));
  const heights = files.flatMap(({ facts }) => facts.heights.map((height) => height * factor(facts)));
  const upright = files.map(({ facts }): Steps => {
    // Between two CRSs that both have heights, PROJ converts them, to metres at the coarsest.
    if (asked && facts.height_unit) return { step: facts.scale[2] * heightUnit(facts) };
    return factor(facts) === 1
      ? { step: facts.scale[2], offset: facts.offset[2] }
      : { step: facts.scale[2] * factor(facts) };
  });
  const wraps = target?.geographic && east > 180 && (asked ? west < 180 : !countsEastward(survey));
  const z = axisFor(upright, Math.min(...heights), Math.max(...heights));
  return [
    wraps ? axisFor(plan(0), -180, 180) : axisFor(plan(0), west, east),
    axisFor(plan(1), south, north),
    asked ? { ...z, offset: "auto" } : z,
  ];
}

/** The files' own layout if they agree, and otherwise the least one of LAS 1.4 that holds what any of them has. */
function layoutFor(files: LasFile[], first: LasFacts): { minor_version: number; dataformat_id: number } {
  const minor_version = Math.max(...files.map(({ facts }) => facts.minor_version));
  if (files.every(({ facts }) => facts.format === first.format)) return { minor_version, dataformat_id: first.format };
  const has = (...formats: number[]): boolean => files.some(({ facts }) => formats.includes(facts.format));
  return { minor_version: 4, dataformat_id: has(8) ? 8 : has(2, 3, 7) ? 7 : 6 };
}

function lacking(files: LasFile[]): Finding[] {
  const namesOf = ({ facts }: LasFile): string[] => facts.dimensions.map(({ name }) => name);
  // Channel 0 is the true one for a scanner that has no other.
  const all = [...new Set(files.flatMap(namesOf))].filter((name) => name !== "ScanChannel");
  const short = files.filter((file) => all.some((name) => !namesOf(file).includes(name)));
  if (short.length === 0) return [];
  const names = all.filter((name) => short.some((file) => !namesOf(file).includes(name)));
  const labels = short.map(({ label }) => label);
  const problem = `The points of ${listSome(labels, 5)} lack some of ${listSome(names, 12)}, which the other clouds have.`;
  return [warning("NULL_FILLED_COLUMNS", `${problem} LAS has no empty value, so they hold 0 there.`)];
}

function sayScale(axes: Axis[], first: LasFacts): Finding[] {
  const scale = `the LAS scale ${axes.map((axis) => axis.scale).join(", ")} for x, y and z`;
  if (axes.some(({ isCoarse }) => isCoarse)) {
    const fix = "A projected CRS centred on the data, or several smaller files, would keep them.";
    return [
      warning("VALUES_ROUNDED", `The points span too far for their precision, and were rounded to ${scale}. ${fix}`),
    ];
  }
  const same = axes.every((axis, index) => axis.scale === first.scale[index]);
  return same ? [] : [note(`The result has ${scale}, which keeps the points' precision.`)];
}

function sayHeights(first: LasFacts, target: CrsFacts | undefined): Finding[] {
  if (!target || heightUnit(first) === (target.metres_per_unit ?? 1)) return [];
  return [note("Heights keep their values and their unit, unless both CRSs name a system of heights.")];
}

/** Stages that take the points to the CRS that was asked for, and write them with every attribute and digit they have. */
export async function writingLas(bench: Bench, job: Job, work: CloudWork, filename: string): Promise<Part> {
  const { files, first } = work.survey;
  const given = job.values[job.rules.sets_crs ?? ""];
  const definition = given instanceof CrsValue ? given.definition : undefined;
  const moves = !work.relabels && job.asked?.id !== first.crs?.id ? job.asked : undefined;
  const axes = await axesFor(bench, work, moves);
  const writer = {
    type: "writers.las",
    filename,
    forward: "header,vlr",
    extra_dims: "all",
    a_srs: definition ?? first.crs?.id,
    ...layoutFor(files, first),
    ...Object.fromEntries(
      axes.flatMap(({ scale, offset }, index) => [
        [`scale_${"xyz"[index]}`, String(scale)],
        [`offset_${"xyz"[index]}`, String(offset)],
      ]),
    ),
  };
  return {
    stages: [...(moves ? [reproject(first.crs?.id, definition)] : []), writer],
    findings: [...sayScale(axes, first), ...sayHeights(first, moves), ...lacking(files)],
  };
}

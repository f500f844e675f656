import { CrsValue, invalid, Quantity } from "../../arguments/call.js";
import type { PipelineRule } from "../../catalog/cloud-rules.js";
import { alwaysMeasures } from "../../catalog/operation.js";
import { isCrsCode } from "../../core/crs-code.js";
import { AlidadeError } from "../../core/errors.js";
import type { Finding } from "../../core/findings.js";
import { hasFailed, note } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { crsName } from "../../datasets/dataset.js";
import { distortion, TRUE_WITHIN } from "../../datasets/earth.js";
import { type LasFile, lasFilesOf, type Survey, surveyOf } from "../../datasets/survey.js";
import type { CrsFacts } from "../../worker/place-facts.js";
import type { Amendment, Input, Job } from "../job.js";
import { dataOf, isGiven } from "../job.js";
import { bareOnDegrees } from "../refusals.js";
import { checkDatumShift, checkInputCrs } from "./input-crs.js";
import { groundQuantities, quantitiesOf } from "./quantities.js";

/** A point cloud job that runs as a PDAL pipeline of ours. */
export interface CloudWork {
  readonly rule: PipelineRule;
  readonly survey: Survey;
  /** The caller says what CRS the coordinates are in, so none is moved. */
  readonly relabels: boolean;
  /** Of a grid or of tiles, in x and y units. */
  readonly cell?: [number, number];
  /** A distance between points or the size of an outline's hexagons. */
  readonly metres?: number;
}

declare module "../job.js" {
  interface Job {
    readonly cloud?: CloudWork;
  }
}

/** A bare size of a kilometre or more, on a cloud in degrees, is metres by mistake. */
const LARGEST_BARE_DEGREES = 0.01;

function metresOf(quantity: Quantity, { first: { crs }, ground }: Survey): number {
  const { parameter, amount, isDefault } = quantity;
  if (amount.basis === "layer" && (isDefault || !crs?.geographic)) return amount.value * (crs?.metres_per_unit ?? 1);
  if (!crs) {
    const fix = "Declare one with pdal:assignprojection.";
    throw invalid(parameter, `a unit cannot be used on a cloud with no CRS. ${fix}`, "CRS_MISSING");
  }
  if (amount.basis === "ground") return amount.value;
  if (!crs.geographic) throw invalid(parameter, `the cloud is in ${crs.unit}, not degrees. Give it as "500 m".`);
  if (amount.basis === "layer" && amount.value >= LARGEST_BARE_DEGREES) bareOnDegrees(quantity, crs);
  return amount.value * ground[1];
}

/** A size on the ground gives cells that are square on the ground, whatever shape that is in the CRS. */
function cellOf(quantity: Quantity, survey: Survey): [number, number] {
  const metres = metresOf(quantity, survey);
  const { value, basis } = quantity.amount;
  const inOwnUnits = basis !== "ground" && (!quantity.isDefault || survey.isTrue);
  return inOwnUnits ? [value, value] : [metres / survey.ground[0], metres / survey.ground[1]];
}

/** An operation that does not say what it does can only be run on clouds as they are. */
function requireOneTrueCrs(job: Job, clouds: Input[]): void {
  const { rules } = job;
  const placed = clouds.flatMap(({ current: { label, facts } }) =>
    facts.crs ? [{ label, ...facts, crs: facts.crs }] : [],
  );
  const measures = alwaysMeasures(rules) || groundQuantities(job).length > 0;
  for (const { label, crs, placement } of placed) {
    const untrue = measures && distortion(crs, placement) > TRUE_WITHIN;
    if (!untrue && (rules.crs || crs.id === placed[0]?.crs.id)) continue;
    const need = untrue ? "a local CRS, such as its UTM zone" : "the CRS of the other clouds";
    throw new AlidadeError("CRS_UNSUITABLE", `${label} is in ${crsName(crs)}. Take it to ${need} with pdal:reproject.`);
  }
}

async function checkMoves(bench: Bench, job: Job, files: LasFile[]): Promise<Finding[]> {
  const target = files[0]?.facts.crs as CrsFacts;
  const moved = files.filter(({ facts }) => facts.crs?.id !== target?.id);
  if (moved.length === 0) return [];
  const inputs = files.map((current) => ({ ...(dataOf(job)[0] as Input), current }));
  const findings = checkInputCrs({ ...job, inputs });
  if (hasFailed(findings)) return findings;
  const said: Finding[] = [];
  for (const file of moved) {
    const from = crsName(file.facts.crs as CrsFacts);
    said.push(note(`${file.label} was reprojected, as it was read, from ${from} to ${crsName(target)}.`));
    said.push(...(await checkDatumShift(bench, file, target)));
  }
  return said;
}

/** QGIS cuts tiles and triangulates an index piece by piece, in less memory, which serves for plain files of one kind. */
function suitsQgis({ rule, survey: { files, first }, cell }: CloudWork): boolean {
  const alike = files.every(
    ({ facts }) => facts.crs?.id === first.crs?.id && facts.format === first.format && !facts.has_extras,
  );
  const piecewise = rule.writes === "tiles" || (rule.writes === "triangles" && files.length > 1);
  // It hands PDAL a CRS by its code alone.
  const isCoded = !first.crs || isCrsCode(first.crs.id);
  return piecewise && alike && isCoded && !first.crs?.geographic && cell?.[0] === cell?.[1];
}

/** Reads how the clouds are stored, and settles the sizes that the work needs. The frame stays the first cloud's CRS. */
export async function surveyClouds(bench: Bench, job: Job): Promise<Amendment> {
  const clouds = dataOf(job).filter(({ current }) => current.facts.type === "pointcloud");
  const { pipeline: rule, sets_crs } = job.rules;
  if (!rule || clouds.length === 0) {
    requireOneTrueCrs(job, clouds);
    return {};
  }
  const files: LasFile[] = [];
  for (const { original } of clouds) files.push(...(await lasFilesOf(bench, original)));
  const relabels = job.rules.crs === "ignored" && isGiven(job, sets_crs);
  const findings = relabels ? [] : await checkMoves(bench, job, files);
  if (hasFailed(findings)) return { findings };
  const unplaced = files.map((file) => ({ ...file, facts: { ...file.facts, crs: null } }));
  const sized = rule.cell ?? rule.spacing;
  const survey = await surveyOf(bench, relabels && !sized ? unplaced : files);

  const size = job.values[sized ?? ""];
  const isCell = size instanceof Quantity && size.parameter.role === "map_units";
  const cell = isCell ? cellOf(size, survey) : undefined;
  const metres = size instanceof Quantity && !isCell ? metresOf(size, survey) : undefined;
  const cloud = { rule, survey, relabels, cell, metres };
  const home = clouds[0]?.current.facts.crs ?? survey.first.crs ?? undefined;
  const values = size instanceof Quantity ? { [size.parameter.name]: cell?.[0] ?? metres } : {};
  const reason = !sized
    ? "Nothing is measured, so the cloud's own CRS serves."
    : survey.isTrue
      ? "The cloud's CRS is true to the ground here."
      : "The cloud's CRS is not true to the ground, so sizes with a unit were measured on the ground at its middle.";
  const frame = { home, working: home, reason };
  // QGIS's tiles have no CRS unless it is given one.
  const labelled = sets_crs && home && !relabels ? { [sets_crs]: new CrsValue(home.id) } : {};
  if (suitsQgis(cloud)) return { frame, findings, values: { ...values, ...labelled } };

  const unused = Object.fromEntries(quantitiesOf(job).map(({ parameter }) => [parameter.name, undefined]));
  const inputs = clouds.map((input) => {
    const { current } = input;
    const moved = !relabels && current.facts.crs?.id !== home?.id;
    const facts = clouds.length === 1 && cell ? { ...current.facts, extent: survey.box } : current.facts;
    return { ...input, current: { ...current, facts, changes: moved ? ["reprojected" as const] : [] } };
  });
  return { cloud, frame, inputs, findings, values: { ...unused, ...values } };
}

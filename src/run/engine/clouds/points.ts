import { invalid } from "../../../arguments/call.js";
import type { Parameter } from "../../../catalog/operation.js";
import { suggest } from "../../../core/errors.js";
import type { Finding } from "../../../core/findings.js";
import { note, warning } from "../../../core/findings.js";
import type { Bench } from "../../../datasets/dataset.js";
import { wrapsRound } from "../../../datasets/earth.js";
import { countsEastward, heightUnit, isPast180, type LasFile, type Survey } from "../../../datasets/survey.js";
import type { LasFacts, Stage } from "../../../worker/cloud-methods.js";
import type { Box } from "../../../worker/place-facts.js";
import type { CloudWork } from "../../door-in/clouds.js";
import type { Job } from "../../job.js";
import { argument, vectorNamed } from "../../job.js";

/** A stretch of a pipeline, and what is to be said of it. */
export interface Part {
  stages: Stage[];
  findings: Finding[];
}

export const assign = (...value: string[]): Stage => ({ type: "filters.assign", value });
export const keep = (expression: string): Stage => ({ type: "filters.expression", expression });
export const reproject = (from: unknown, to: unknown): Stage => ({
  type: "filters.reprojection",
  in_srs: from,
  out_srs: to,
  error_on_failure: true,
});

/** PDAL's expressions take no sign after an operator. */
export const number = (value: number): string => (value < 0 ? `(0 - ${number(-value)})` : value.toFixed(20));

export const EASTWARD = "X = X + 360 WHERE X < 0";

/** Writes longitudes beyond 180° as the cloud does. */
export function ownLongitudes(survey: Survey): Stage[] {
  if (!isPast180(survey)) return [];
  return [assign(countsEastward(survey) ? EASTWARD : "X = X - 360 WHERE X > 180")];
}

/** For work that rests on the unit of a file's heights. */
function assumedHeights({ label, facts }: LasFile): Finding[] {
  if (facts.height_unit || heightUnit(facts) === 1) return [];
  const assumed = `${label} names no height unit, so ${facts.crs?.unit} was assumed, as for its positions.`;
  const fix = "To state one, give pdal:assignprojection a CRS with heights, such as EPSG:2263+6360.";
  return [warning("HEIGHT_UNIT_ASSUMED", `${assumed} ${fix}`)];
}

/** What a file's heights are multiplied by, to be in the first file's unit. */
export function heightFactor(facts: LasFacts, first: LasFacts): number {
  return facts.crs?.id === first.crs?.id ? 1 : heightUnit(facts) / heightUnit(first);
}

/** An attribute under the name that the cloud gives it. */
export function attributeNamed({ files }: Survey, parameter: Parameter, given: string): LasFacts["dimensions"][number] {
  const all = files.flatMap(({ facts }) => facts.dimensions);
  const found = all.find(({ name }) => name.toLowerCase() === given.toLowerCase());
  if (found) return found;
  const names = [...new Set(all.map(({ name }) => name))];
  throw invalid(parameter, `the cloud has no attribute ${given}. ${suggest(given, names)}`);
}

function intoFirstCrs(file: LasFile, model: LasFile): Part {
  const [{ label, facts }, first] = [file, model.facts];
  if (facts.crs?.id === first.crs?.id) return { stages: [], findings: [] };
  if (facts.height_unit && first.height_unit)
    return { stages: [reproject(facts.crs?.id, first.crs?.id)], findings: [] };
  const stages = [reproject(facts.horizontal, first.horizontal)];
  const factor = heightFactor(facts, first);
  if (factor === 1) return { stages, findings: [] };
  const done = `The heights of ${label} were multiplied by ${Number(factor.toPrecision(7))}, to match the first cloud's unit.`;
  return {
    stages: [...stages, assign(`Z = Z * ${number(factor)}`)],
    findings: [note(done), ...assumedHeights(file), ...assumedHeights(model)],
  };
}

/** Every file's points as one stream, in the first one's CRS. */
function reading({ survey: { files }, relabels }: CloudWork): Part {
  const branches = files.map((file, index) => {
    const { stages, findings } = intoFirstCrs(file, relabels ? file : (files[0] as LasFile));
    const chain = [{ type: "readers.las", filename: file.source.path, use_eb_vlr: true }, ...stages];
    const tag = (step: number): string => `file${index}_${step}`;
    const tagged = chain.map((stage, step) => ({ ...stage, tag: tag(step), ...(step && { inputs: [tag(step - 1)] }) }));
    return { stages: tagged, findings, end: tag(stages.length) };
  });
  return {
    stages: [
      ...branches.flatMap(({ stages }) => stages),
      { type: "filters.merge", inputs: branches.map(({ end }) => end) },
    ],
    findings: branches.flatMap(({ findings }) => findings),
  };
}

async function filtering(bench: Bench, job: Job, survey: Survey): Promise<Stage[]> {
  const parameter = job.operation.parameters.find(({ dialect }) => dialect === "pointcloud");
  const text = String(job.values[parameter?.name ?? ""] ?? "").trim();
  if (!parameter || !text) return [];
  const read = await bench.qgis.call("pdal_condition", { text });
  if ("error" in read) {
    const fix = "Compare attributes with numbers, as in Classification IN (2, 9) AND Z < 300.";
    throw invalid(parameter, `${read.error}. ${fix}`);
  }
  for (const name of read.attributes) attributeNamed(survey, parameter, name);
  return [keep(read.condition)];
}

/** The bounds that the caller gave, on the side of 180° where the survey is counted. */
export function extentOf({ extent }: Job, survey: Survey): Box | undefined {
  if (!extent) return undefined;
  const [west, south, east, north] = extent;
  if (west > east) return survey.box[2] < 0 ? [west - 360, south, east, north] : [west, south, east + 360, north];
  return isPast180(survey) && east < 0 ? [west + 360, south, east + 360, north] : extent;
}

async function cropping(bench: Bench, job: Job, { rule, survey }: CloudWork): Promise<Stage[]> {
  const stages: Stage[] = [];
  const extent = extentOf(job, survey);
  if (extent) {
    const [west, south, east, north] = extent.map(number);
    stages.push(keep(`X >= ${west} && X <= ${east} && Y >= ${south} && Y <= ${north}`));
  }
  const layer = vectorNamed(job, rule.inside);
  if (layer) {
    const leaps = wrapsRound(layer.facts) === "antimeridian";
    const polygon = await bench.qgis.call("covered_ground", {
      source: layer.source,
      leaps,
      geographic: Boolean(survey.first.crs?.geographic),
    });
    stages.push(polygon ? { type: "filters.crop", polygon } : keep("X < X"));
  }
  return isPast180(survey) ? [assign(EASTWARD), ...stages] : stages;
}

/** A CRS in metres that is centred on the cloud, if the cloud has a place on Earth. */
export async function planeFor(bench: Bench, { first, middle }: Survey): Promise<string | undefined> {
  if (!middle || !first.horizontal) return undefined;
  return bench.qgis.call("plane_on_datum", { crs: first.horizontal, lon: middle[0], lat: middle[1] });
}

async function thinning(bench: Bench, job: Job, { rule, survey, metres }: CloudWork): Promise<Stage[]> {
  if (rule.every) return [{ type: "filters.decimation", step: argument(job, rule.every) }];
  if (!rule.spacing || !metres) return [];
  const plane = survey.isTrue ? undefined : await planeFor(bench, survey);
  const unit = plane ? 1 : survey.ground[0];
  const { horizontal } = survey.first;
  const factor = number(heightUnit(survey.first) / unit);
  const sampling = [
    assign(`Z = Z * ${factor}`),
    { type: "filters.sample", radius: metres / unit },
    assign(`Z = Z / ${factor}`),
  ];
  return plane ? [reproject(horizontal, plane), ...sampling, reproject(plane, horizontal)] : sampling;
}

/** The points that the call picks, in the first cloud's CRS. */
export async function chosenPoints(bench: Bench, job: Job, work: CloudWork): Promise<Part> {
  const { stages, findings } = reading(work);
  const assumed = work.rule.spacing ? work.survey.files.slice(0, 1).flatMap(assumedHeights) : [];
  const picking = [
    await filtering(bench, job, work.survey),
    await cropping(bench, job, work),
    await thinning(bench, job, work),
  ];
  return { stages: [...stages, ...picking.flat(), ...ownLongitudes(work.survey)], findings: [...findings, ...assumed] };
}

import { alwaysMeasures } from "../../catalog/operation.js";
import type { Finding } from "../../core/findings.js";
import { check, note, warning } from "../../core/findings.js";
import { listSome, percent } from "../../core/text.js";
import { isNumericField, isVector, kindOf } from "../../datasets/dataset.js";
import { fieldNamed } from "../../datasets/working-copy.js";
import { changesShapes } from "../facets.js";
import type { Job } from "../job.js";
import { argument, vectorNamed, vectorsOf } from "../job.js";
import type { ResultCheck } from "./check.js";

/** Below this share, an overlap is digitising noise. */
const SLIVERS = 1e-4;
/** The sizes and totals that our operations write, and the sizes that geodatabases keep. */
const MEASURES =
  /^(area(_(m2|ha|km2))?|perimeter|length(_k?m)?|shape_(area|leng(th)?)|numpoints|.*_(sum|count|area))$/i;

/** The polygons that something is added up over. A mean or a maximum by zone is no total. */
function totalledOver(job: Job): string | undefined {
  const { totals, tally, zonal } = job.rules;
  const statistics = job.operation.parameters.find(({ options, multiple }) => options && multiple);
  const chosen = [argument(job, statistics?.name)].flat().map((one) => statistics?.options?.[Number(one)] ?? one);
  const adds = !statistics || chosen.some((label) => /^(sum|count|number)$/i.test(String(label)));
  return totals ?? tally?.zones ?? (adds ? zonal?.zones : undefined);
}

export const checkTotals: ResultCheck = async (bench, job) => {
  const zones = vectorNamed(job, totalledOver(job));
  if (!zones || zones.facts.rows < 2 || kindOf(zones.facts) !== "polygon") return [];
  const share = await bench.qgis.call("overlapping_share", { source: zones.source });
  const detail =
    share > SLIVERS
      ? `The polygons of ${zones.label} overlap: ${percent(share)} of their summed area is ground counted again. Each row is right, but a total over the rows counts that part more than once; dissolve first for one that does not.`
      : `The polygons of ${zones.label} do not overlap.`;
  return [check("x-alidade:shapes_apart", share <= SLIVERS, "SHAPES_OVERLAP", detail)];
};

/** A cut, a buffer or a merge carries columns along, though some of them measured the shape as it was. */
export const checkStaleMeasures: ResultCheck = async (bench, job, { main }) => {
  const [raw, result] = [main?.raw, main?.result];
  if (!changesShapes(job) || job.rules.sets_crs || !raw || !result || !isVector(raw) || !isVector(result)) return [];
  const kind = kindOf(raw.facts);
  const findings: Finding[] = [];
  for (const { current } of kind === "line" || kind === "polygon" ? vectorsOf(job) : []) {
    const carried = current.facts.fields.filter(({ name, type }) => {
      const kept = fieldNamed(result.facts.fields, name);
      return isNumericField(type) && kept && kept.nulls < result.facts.rows;
    });
    const named = carried.filter(({ name }) => MEASURES.test(name)).map(({ name }) => name);
    const others = carried.filter(({ name, type }) => type === "Real" && !named.includes(name)).map(({ name }) => name);
    if (kindOf(current.facts) !== kind || named.length + others.length === 0) continue;
    const stale = await bench.qgis.call("stale_measures", { before: current.source, after: raw.source, named, others });
    const message = `In ${raw.label}, ${listSome(stale, 12)} is stale: it still describes the shapes of ${current.label} as they were before. Measure again on the result.`;
    if (stale.length > 0) findings.push(warning("STALE_MEASURES", message));
  }
  return findings;
};

/** Says whether lengths take in the heights that a layer has. */
export const noteHeights: ResultCheck = (_, job) => {
  const { rules, needs, operation } = job;
  const measures = alwaysMeasures(rules) || /length|perimeter|distance/.test(`${needs.planar} ${needs.ellipsoid}`);
  if (!measures || rules.measures === "area" || rules.surface) return [];
  return vectorsOf(job)
    .filter(({ current }) => current.facts.axes.includes("z"))
    .map(({ current: { label, facts } }) =>
      note(
        operation.engine.measuresSlope && !rules.network && kindOf(facts) === "line"
          ? `Lengths of lines in ${label} include its heights (Z): they run along the slope.`
          : `Lengths and distances are horizontal: they leave out the heights (Z) of ${label}.`,
      ),
    );
};

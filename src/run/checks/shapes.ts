import type { Finding } from "../../core/findings.js";
import { check, criticalCheck, note } from "../../core/findings.js";
import { percent, plural } from "../../core/text.js";
import type { Bench } from "../../datasets/dataset.js";
import { type Dataset, isNumericField, isVector, kindOf } from "../../datasets/dataset.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import type { Job } from "../job.js";
import { argument, mainInput, vectorNamed } from "../job.js";
import type { Results } from "./check.js";

const TOTAL_DRIFT = 0.01;
const ONE_FEATURE_DRIFT = 0.1;

/** The main input and the main result, while both are in the working CRS. */
function beforeAndAfter(job: Job, { main }: Results): Dataset<VectorFacts>[] {
  const pair = [mainInput(job)?.current, main?.target.parameter === job.operation.mainOutput ? main?.raw : undefined];
  return pair.filter((one) => one !== undefined).filter(isVector);
}

export async function checkDrift(bench: Bench, job: Job, results: Results): Promise<Finding[]> {
  const [before, after] = beforeAndAfter(job, results);
  if (!job.rules.drift || !before || !after) return [];
  const found = await bench.qgis.call("measure_drift", { before: before.source, after: after.source });
  if (found.before === 0) return [];
  const change = found.after / found.before - 1;
  const what = kindOf(before.facts) === "polygon" ? "area" : "length";
  const sizes = `from ${Number(found.before.toPrecision(7))} to ${Number(found.after.toPrecision(7))} in the working CRS's units`;
  const passed = Math.abs(change) <= TOTAL_DRIFT && found.worst <= ONE_FEATURE_DRIFT;
  const advice = passed ? "" : ` Measure ${what} on the original, or use a smaller tolerance.`;
  const detail = `Total ${what} changed by ${percent(change)}, ${sizes}; one feature's by ${percent(found.worst)}.${advice}`;
  return [check("x-alidade:drift", passed, "GEOMETRY_DRIFT", detail)];
}

export async function checkCentroids(bench: Bench, job: Job, results: Results): Promise<Finding[]> {
  const [polygons, points] = beforeAndAfter(job, results);
  if (!job.rules.centroid || !polygons || !points || kindOf(polygons.facts) !== "polygon") return [];
  const outside = await bench.qgis.call("count_outside", { polygons: polygons.source, points: points.source });
  const detail =
    outside > 0
      ? `${plural(outside, "centroid")} fell outside the polygon it stands for. native:pointonsurface gives a point that is always inside.`
      : "Every centroid is inside its polygon.";
  return [check("x-alidade:centroids_inside", outside === 0, "CENTROID_OUTSIDE", detail)];
}

/** Coordinates taken from columns: text there gives rows with no shape, and crossed names give the wrong place. */
export function checkCoordinateColumns(_: Bench, job: Job): Finding[] {
  const { xy } = job.rules;
  const table = vectorNamed(job, xy?.table);
  if (!xy || !table) return [];
  const [x, y] = [String(argument(job, xy.x)), String(argument(job, xy.y))];
  if (/^(lat(itude)?|northing)$/i.test(x) && /^(lo?ng?|longitude|easting)$/i.test(y)) {
    const problem = `${xy.x} is ${x} and ${xy.y} is ${y}, which looks swapped: x is longitude or easting, whatever a CRS's axis order.`;
    return [criticalCheck("x-alidade:axis_order", false, "COORDINATES_SWAPPED", `${problem} Exchange the two.`)];
  }
  const text = table.facts.fields.find(({ name, type }) => [x, y].includes(name) && !isNumericField(type));
  const other = "For degrees, minutes and seconds, use alidade:points_from_dms.";
  return text
    ? [note(`The coordinate column ${text.name} holds text, which QGIS converts where it can. ${other}`)]
    : [];
}

import { bindEnum } from "../../arguments/scalars.js";
import type { Finding } from "../../core/findings.js";
import { check } from "../../core/findings.js";
import { plural } from "../../core/text.js";
import type { Bench } from "../../datasets/dataset.js";
import { kindOf } from "../../datasets/dataset.js";
import type { Job } from "../job.js";
import { argument, vectorNamed } from "../job.js";

/** Features are examined one by one in Python, so a large layer is judged on its first rows. */
const EXAMINED = 20_000;
/** QgsGeometry's test for each of the location predicates, by the start of its label. */
const PREDICATES: [RegExp, string][] = [
  [/^contain/, "contains"],
  [/^equal/, "isGeosEqual"],
  [/^touch/, "touches"],
  [/^overlap/, "overlaps"],
  [/within/, "within"],
  [/^cross/, "crosses"],
];

const among = (examined: number, rows: number): string =>
  examined < rows && examined === EXAMINED ? ` (of the first ${examined})` : "";

/** Whichever way an algorithm settles a border, the tallies no longer add up to the number of features. */
export async function checkTally(bench: Bench, job: Job): Promise<Finding[]> {
  const { tally, spatial_join } = job.rules;
  const pair = [
    vectorNamed(job, tally?.zones ?? spatial_join?.left),
    vectorNamed(job, tally?.items ?? spatial_join?.right),
  ];
  const zones = pair.find((layer) => layer && kindOf(layer.facts) === "polygon");
  const items = pair.find((layer) => layer && ["point", "line"].includes(kindOf(layer.facts)));
  if (!zones || !items) return [];
  const found = await bench.qgis.call("count_matches", {
    items: items.source,
    zones: zones.source,
    predicates: [],
    limit: EXAMINED,
  });
  const where = `${found.on_shared_border > 0 ? "a shared" : "a"} border (boundary) of ${zones.label}`;
  const detail =
    found.on_border > 0
      ? `${plural(found.on_border, "feature")} of ${items.label}${among(found.examined, items.facts.rows)} lie exactly on ${where}. Such a feature is counted twice or not at all, so the totals may not add up.`
      : `No feature${among(found.examined, items.facts.rows)} lies on a border.`;
  return [check("x-alidade:borders_clear", found.on_border === 0, "ON_BORDER", detail)];
}

/** A join by position that keeps only the first match drops the others without a word. */
export async function checkSpatialJoin(bench: Bench, job: Job): Promise<Finding[]> {
  const rule = job.rules.spatial_join;
  const [left, right] = [vectorNamed(job, rule?.left), vectorNamed(job, rule?.right)];
  const named = (name: string | undefined) => job.operation.parameters.find((parameter) => parameter.name === name);
  const firstOnly = Object.entries(rule?.first_match ?? {}).some(([name, label]) => {
    const parameter = named(name);
    return parameter && argument(job, name) === bindEnum(parameter, label);
  });
  if (!rule || !left || !right || !firstOnly) return [];
  const labels = [argument(job, rule.predicate)]
    .flat()
    .map((index) => named(rule.predicate)?.options?.[Number(index)] ?? "");
  const predicates = labels.map((label) => PREDICATES.find(([start]) => start.test(label))?.[1] ?? "intersects");
  const { several, examined } = await bench.qgis.call("count_matches", {
    items: left.source,
    zones: right.source,
    predicates,
    limit: EXAMINED,
  });
  const detail =
    several > 0
      ? `${plural(several, "feature")} of ${left.label}${among(examined, left.facts.rows)} had more than one match in ${right.label}, and only the first was kept. Join one to many, or summarise.`
      : "No feature had more than one match.";
  return [check("x-alidade:join_keys_unique", several === 0, "JOIN_REPEATED_KEYS", detail)];
}

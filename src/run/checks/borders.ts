import { bindEnum } from "../../arguments/scalars.js";
import type { Finding } from "../../core/findings.js";
import { check } from "../../core/findings.js";
import { plural } from "../../core/text.js";
import type { Bench } from "../../datasets/dataset.js";
import { kindOf } from "../../datasets/dataset.js";
import type { Job } from "../job.js";
import { argument, vectorNamed } from "../job.js";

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
  const found = await bench.qgis.call("count_on_borders", { items: items.source, zones: zones.source });
  const where = `${found.on_shared_border > 0 ? "a shared" : "a"} border (boundary) of ${zones.label}`;
  const detail =
    found.on_border > 0
      ? `${plural(found.on_border, "feature")} of ${items.label} lie exactly on ${where}. Such a feature is counted twice or not at all, so the totals may not add up.`
      : `No feature lies on a border.`;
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
  const predicates = [argument(job, rule.predicate) ?? 0].flat().map(Number);
  const several = await bench.qgis.call("count_several_matches", {
    left: left.source,
    right: right.source,
    predicates,
  });
  const detail =
    several > 0
      ? `${plural(several, "feature")} of ${left.label} had more than one match in ${right.label}, and only the first was kept. Join one to many, or summarise.`
      : "No feature had more than one match.";
  return [check("x-alidade:join_keys_unique", several === 0, "JOIN_REPEATED_KEYS", detail)];
}

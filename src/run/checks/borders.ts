import { bindEnum } from "../../arguments/scalars.js";
import { plural } from "../../core/text.js";
import { kindOf } from "../../datasets/dataset.js";
import type { Run } from "../run.js";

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
export async function checkTally(run: Run): Promise<void> {
  const { tally, spatial_join } = run.rules;
  const pair = [run.vector(tally?.zones ?? spatial_join?.left), run.vector(tally?.items ?? spatial_join?.right)];
  const zones = pair.find((layer) => layer && kindOf(layer.facts) === "polygon");
  const items = pair.find((layer) => layer && ["point", "line"].includes(kindOf(layer.facts)));
  if (!zones || !items) return;
  const found = await run.qgis.call("count_matches", {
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
  run.check("x-alidade:borders_clear", found.on_border === 0, "ON_BORDER", detail);
}

/** A join by position that keeps only the first match drops the others without a word. */
export async function checkSpatialJoin(run: Run): Promise<void> {
  const rule = run.rules.spatial_join;
  const [left, right] = [run.vector(rule?.left), run.vector(rule?.right)];
  const named = (name: string | undefined) => run.operation.parameters.find((parameter) => parameter.name === name);
  const firstOnly = Object.entries(rule?.first_match ?? {}).some(([name, label]) => {
    const parameter = named(name);
    return parameter && run.valueOf(name) === bindEnum(parameter, label);
  });
  if (!rule || !left || !right || !firstOnly) return;
  const labels = [run.valueOf(rule.predicate)]
    .flat()
    .map((index) => named(rule.predicate)?.options?.[Number(index)] ?? "");
  const predicates = labels.map((label) => PREDICATES.find(([start]) => start.test(label))?.[1] ?? "intersects");
  const { several, examined } = await run.qgis.call("count_matches", {
    items: left.source,
    zones: right.source,
    predicates,
    limit: EXAMINED,
  });
  const detail =
    several > 0
      ? `${plural(several, "feature")} of ${left.label}${among(examined, left.facts.rows)} had more than one match in ${right.label}, and only the first was kept. Join one to many, or summarise.`
      : "No feature had more than one match.";
  run.check("x-alidade:join_keys_unique", several === 0, "JOIN_REPEATED_KEYS", detail);
}

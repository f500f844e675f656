import { quoted } from "../../core/errors.js";
import type { Finding } from "../../core/findings.js";
import { check, warning } from "../../core/findings.js";
import { listSome, plural } from "../../core/text.js";
import type { Bench } from "../../datasets/dataset.js";
import { isVector } from "../../datasets/dataset.js";
import type { KeyComparison } from "../../worker/comparisons.js";
import type { Job } from "../job.js";
import { argument, vectorNamed, vectorsOf } from "../job.js";
import type { Results } from "./check.js";

const CAUSES: Record<keyof KeyComparison["rescued_by"], string> = {
  case: "upper and lower case",
  spaces: "spaces",
  zeros: "leading zeros, which are lost when a code is stored as a number",
  type: "type: one side holds decimals, the other whole numbers or text",
  punctuation: "punctuation",
  several: "several of case, spaces, punctuation and leading zeros",
};

const some = (keys: string[]): string =>
  listSome(
    keys.map((key) => quoted(key, 40)),
    3,
  );

function likelyCause({ rescued_by, unmatched_keys, unused_keys }: KeyComparison): string {
  const [cause, rows] = Object.entries(rescued_by).reduce((best, next) => (next[1] > best[1] ? next : best));
  const examples = `Unmatched: ${some(unmatched_keys)}${unused_keys.length > 0 ? `; unused in the other table: ${some(unused_keys)}` : ""}.`;
  return rows > 0
    ? `For ${rows} the keys differ only in ${CAUSES[cause as keyof typeof CAUSES]}. ${examples}`
    : examples;
}

export async function checkJoin(bench: Bench, job: Job, { main }: Results): Promise<Finding[]> {
  const rowsOut = main?.result && isVector(main.result) ? main.result.facts.rows : 0;
  const { join } = job.rules;
  const [left, right] = [vectorNamed(job, join?.left), vectorNamed(job, join?.right)];
  if (!join || !left || !right) return [];
  const keys = { left_key: String(argument(job, join.left_key)), right_key: String(argument(job, join.right_key)) };
  const found = await bench.qgis.call("compare_keys", { left: left.source, right: right.source, ...keys });
  const { rows } = left.facts;
  const none = found.unmatched === rows && rows > 0;
  const count = none
    ? `No row of ${left.label} matched (0 of ${rows})`
    : `${found.unmatched} of ${rows} rows of ${left.label} found no match`;
  const detail =
    found.unmatched > 0 ? `${count} in ${right.label}. ${likelyCause(found)}` : `All ${rows} rows matched.`;
  const findings = [
    check("x-alidade:join_matched", found.unmatched === 0, none ? "JOIN_NO_MATCH" : "JOIN_PARTIAL", detail),
  ];
  if (found.blank_matches > 0)
    findings.push(
      warning("JOIN_BLANK_KEYS", `${plural(found.blank_matches, "row")} with an empty key matched another empty key.`),
    );
  if (found.surplus_rows === 0) return findings;
  const repeated = `The key ${job.call.values[join.right_key]} is not unique in ${right.label} (repeated: ${some(found.repeated_keys)})`;
  const outcome =
    rowsOut > rows - found.unmatched && rowsOut !== rows
      ? "so rows were repeated, once for each match. Totals of the first table's columns will count them again."
      : `so only the first match was used, and ${plural(found.surplus_rows, "row")} left out. Sum it first (native:aggregate), or join one to many.`;
  return [...findings, check("x-alidade:join_keys_unique", false, "JOIN_REPEATED_KEYS", `${repeated}, ${outcome}`)];
}

/** A merge fills each column that a layer lacks with nulls. */
export function checkMerge(_: Bench, job: Job): Finding[] {
  const layers = vectorsOf(job)
    .filter(({ ref }) => ref.parameter.name === job.rules.merge)
    .map(({ current }) => current);
  if (layers.length < 2) return [];
  const fieldsOf = layers.map(({ facts }) => new Set(facts.fields.map(({ name }) => name.toLowerCase())));
  const all = new Set(layers.flatMap(({ facts }) => facts.fields.map(({ name }) => name)));
  const gaps = layers.flatMap(({ label }, index) => {
    const lacking = [...all].filter((name) => !fieldsOf[index]?.has(name.toLowerCase()));
    return lacking.length > 0 ? [`${label} lacks ${listSome(lacking, 12)}`] : [];
  });
  const detail =
    gaps.length > 0
      ? `Columns differ, so some are null for whole layers: ${listSome(gaps)}. Rename those that mean the same.`
      : "All layers have the same columns.";
  return [check("x-alidade:columns_match", gaps.length === 0, "NULL_FILLED_COLUMNS", detail)];
}

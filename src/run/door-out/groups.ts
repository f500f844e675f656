import { warning } from "../../core/findings.js";
import { listSome } from "../../core/text.js";
import { reopen, UNCHECKED } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { argument, vectorNamed } from "../job.js";
import type { OutputStep } from "./output.js";

/** A dissolve gives a group the values of its first member, which are the group's only where all members agree. */
export const keepSharedValues: OutputStep<VectorFacts> = async (bench, job, { result, isMain }) => {
  const rule = job.rules.groups;
  const members = vectorNamed(job, job.operation.mainInput?.name);
  if (!rule || !members || !isMain) return {};
  const by = [job.values[rule.by ?? ""] ?? []].flat().map(String);
  if (rule.when && !argument(job, rule.when) && by.length === 0) return {};
  const carried = (name: string): boolean => result.facts.fields.some((field) => field.name === name);
  const columns = members.facts.fields.map(({ name }) => name).filter((name) => carried(name) && !by.includes(name));
  if (columns.length === 0 || result.facts.rows === 0) return {};
  const blanked = await bench.qgis.call("keep_shared_values", {
    members: members.source,
    result: result.source,
    by,
    columns,
  });
  const problem = `The members of a group differ in ${listSome(blanked, 12)}, so ${result.label} has NULL there rather than one member's value.`;
  return {
    dataset: await reopen(bench, result, blanked.length > 0 ? "columns_mended" : [], undefined, UNCHECKED),
    findings:
      blanked.length > 0 ? [warning("GROUP_VALUES_DIFFER", `${problem} native:aggregate can sum or list them.`)] : [],
  };
};

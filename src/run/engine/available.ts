import { engineOf } from "../../catalog/engines.js";
import { faultOn } from "../../catalog/older-engines.js";
import type { Operation } from "../../catalog/operation.js";
import { AlidadeError } from "../../core/errors.js";
import { analysisNeeds, GET_ANALYSIS } from "../../worker/analysis.js";
import type { EngineFacts } from "../../worker/protocol.js";

export const GET_REFERENCE = 'Run "alidade setup --own" to use QGIS 3.44 instead.';

/** The algorithms that an install has, and can be trusted with. */
export const soundAlgorithms = ({ algorithms, versions }: EngineFacts): Set<string> =>
  new Set(algorithms.filter((id) => !faultOn(versions, id)));

export function requireAlgorithm(
  { algorithms, versions, packages, analysis }: EngineFacts,
  operation: Operation,
): void {
  const needed = operation.rules.needs ?? (operation.engine.runs === "own" ? [] : [operation.id]);
  const fault = [operation.id, ...needed].map((id) => faultOn(versions, id)).find(Boolean);
  if (fault) throw new AlidadeError("OPERATION_UNAVAILABLE", `${fault} ${GET_REFERENCE}`);
  const optional = analysisNeeds(needed);
  if (optional.length > 0 && !analysis) {
    const problem = `${operation.id} needs the analysis libraries (${optional.join(", ")}), which are not installed.`;
    throw new AlidadeError("OPERATION_UNAVAILABLE", `${problem} ${GET_ANALYSIS}`);
  }
  const lacking = needed.find((id) => ![algorithms, packages, optional].some((present) => present.includes(id)));
  if (!lacking) return;
  const where = engineOf(lacking).program ? "It needs a part that" : "It is in QGIS 3.44, which";
  const fix = lacking.includes(":")
    ? `${where} "alidade setup --own" installs.`
    : 'Add that package to its Python; "alidade setup --own" installs a QGIS that has it, or adds it to that one.';
  throw new AlidadeError("OPERATION_UNAVAILABLE", `This QGIS (${versions.qgis}) lacks ${lacking}. ${fix}`);
}

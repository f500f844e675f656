import { invalid } from "../../arguments/call.js";
import type { Parameter } from "../../catalog/operation.js";
import { isVector, kindOf } from "../../datasets/dataset.js";
import type { Job, Step } from "../job.js";
import { argument, isGiven, mainInput, parameterNamed } from "../job.js";

const USUAL_NEAREST = 8;
/** The argument that each way of finding neighbours takes. */
const SIZED_BY: Record<string, string> = { nearest: "K", distance: "DISTANCE" };
const TAKES: Record<string, RegExp> = { queen: /polygon|line|vector/, rook: /polygon/ };

function wayOf(job: Job, kind: string): string | undefined {
  if (isGiven(job, "NEIGHBOURS")) return String(argument(job, "NEIGHBOURS"));
  const implied = Object.keys(SIZED_BY).find((way) => isGiven(job, SIZED_BY[way]));
  if (implied || job.rules.neighbours === "on_request" || kind === "table") return implied;
  return kind === "polygon" ? "queen" : "nearest";
}

/** Settles NEIGHBOURS, K and DISTANCE from one another and from the kind of shapes. */
export const chooseNeighbours: Step = (_, job) => {
  const layer = mainInput(job)?.current;
  if (!job.rules.neighbours || !layer || !isVector(layer)) return {};
  const kind = kindOf(layer.facts);
  const way = wayOf(job, kind);
  if (!way) return {};
  const refuse = (name: string, problem: string, code?: string): never => {
    throw invalid(parameterNamed(job, name) as Parameter, problem, code);
  };
  if (kind === "table") refuse("NEIGHBOURS", `${layer.label} has no shapes, so its rows have no neighbours.`);
  if (TAKES[way]?.test(kind) === false)
    refuse("NEIGHBOURS", `${way} needs polygons, and ${layer.label} is a ${kind} layer. Use nearest or distance.`);
  for (const [other, name] of Object.entries(SIZED_BY))
    if (other !== way && isGiven(job, name)) refuse(name, `it is for NEIGHBOURS ${other}, not ${way}. Leave it out.`);
  if (way === "distance" && !isGiven(job, "DISTANCE"))
    refuse("DISTANCE", 'NEIGHBOURS distance needs it, as in "500 m".', "MISSING_ARGUMENT");
  const K = Math.max(1, Math.min(USUAL_NEAREST, Math.floor(layer.facts.rows / 3)));
  const chosen = { NEIGHBOURS: way, ...(way === "nearest" && !isGiven(job, "K") && { K }) };
  return { chosen, values: chosen };
};

import type { Bench } from "../../datasets/dataset.js";
import { copyVector } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { changesShapes } from "../facets.js";
import type { Amendment, Input, Job } from "../job.js";
import { eachInput, mainInput, vectorsOf } from "../job.js";

/** GRASS would route along slopes, and GEOS would average a cutter's heights into the shapes that it cuts. */
function heightsMislead(job: Job, { ref, current }: Input<VectorFacts>): boolean {
  const { rules, operation } = job;
  if (!current.facts.axes.includes("z")) return false;
  if (rules.network) return operation.engine.measuresSlope;
  const cuts = rules.overlap && operation.entry.facets.produces?.[0] === "as_input" && changesShapes(job);
  return Boolean(cuts) && ref !== mainInput(job)?.ref;
}

/** Takes the heights off such layers, for the engine alone; the door out puts back those that belong in the result. */
export function flattenLayers(bench: Bench, job: Job): Promise<Amendment> {
  const layers = vectorsOf(job).filter((layer) => heightsMislead(job, layer));
  return eachInput(layers, async ({ current }) => ({ dataset: await copyVector(bench, current, [], ["-dim", "XY"]) }));
}

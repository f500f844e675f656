import { buildsCommand } from "../../catalog/operation.js";
import type { Finding } from "../../core/findings.js";
import { note, repair, warning } from "../../core/findings.js";
import { plural } from "../../core/text.js";
import type { Bench, Change, Changed } from "../../datasets/dataset.js";
import { crsName, kindOf } from "../../datasets/dataset.js";
import { copyVector } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { plainName } from "../../workspace/scratch.js";
import type { Input, Job, Step } from "../job.js";
import { eachInput, spatialOf, vectorsOf } from "../job.js";
import { checkDatumShift } from "./input-crs.js";

async function moveLayer(bench: Bench, job: Job, { ref, current }: Input<VectorFacts>): Promise<Changed<VectorFacts>> {
  const { rules, frame } = job;
  const { working, home } = frame;
  const { label, facts, source } = current;
  const left = frame.byRegion || rules.crs === "own" || (rules.crs === "ignored" && working?.id === home?.id);
  const moves = working && facts.crs && facts.crs.id !== working.id && kindOf(facts) !== "table" && !left;
  const mends = facts.invalid > 0 && !rules.geometry && ref.parameter.role !== "in_place";
  // GDAL and GRASS put a layer's name on their command line, and some of their wrappers drop it altogether.
  const unsafe = buildsCommand(job.operation) && (facts.layers.length > 1 || facts.layer !== plainName(facts.layer));
  if (!moves && !mends && !unsafe) return {};
  const findings: Finding[] = [];
  if (moves) {
    const shared = spatialOf(job).find(({ original }) => original.facts.crs?.id === working.id) ? working : home;
    if (shared && shared.id !== facts.crs?.id) findings.push(...(await checkDatumShift(bench, current, shared)));
    findings.push(
      note(`${label} was reprojected, on a copy, from ${facts.crs && crsName(facts.crs)} to ${crsName(working)}.`),
    );
  }
  const changes: Change[] = [...(moves ? ["reprojected" as const] : []), ...(mends ? ["repaired" as const] : [])];
  const options = [...(moves ? ["-t_srs", working.id] : []), ...(mends ? ["-makevalid"] : [])];
  const name = unsafe ? plainName(stemOf(source.path)) : facts.layer;
  const copy = await copyVector(bench, current, changes, options, { mayBecomeMulti: mends, name });
  // Reprojection can itself make a shape cross.
  const crossed = !rules.geometry && moves ? copy.facts.invalid : 0;
  const dataset =
    crossed > 0 ? await copyVector(bench, copy, "repaired", ["-makevalid"], { mayBecomeMulti: true }) : copy;
  const count = (mends ? facts.invalid : 0) || crossed;
  if (count > 0) {
    const message = `${plural(count, "invalid shape")} in ${label} had to be repaired, on a copy. native:checkvalidity shows where.`;
    findings.push(
      repair({ input: label, action: "invalid geometry repaired on a copy", count }),
      warning("GEOMETRY_REPAIRED", message),
    );
  }
  return { dataset, findings };
}

/** Brings each layer to the working CRS and mends invalid shapes, on one copy. */
export const moveLayers: Step = (bench, job) => eachInput(vectorsOf(job), (input) => moveLayer(bench, job, input));

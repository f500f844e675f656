import { buildsCommand } from "../../catalog/operation.js";
import { plural } from "../../core/text.js";
import { kindOf } from "../../datasets/dataset.js";
import { copyVector } from "../../datasets/working-copy.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { plainName } from "../../workspace/scratch.js";
import { crsName, type Run } from "../run.js";
import { checkDatumShift } from "./input-crs.js";

/** Brings each layer to the working CRS and mends invalid shapes, on one copy. */
export async function prepareVectors(run: Run): Promise<void> {
  const { working, home } = run.frame;
  for (const input of run.vectors) {
    const { label, facts, source } = input.current;
    const left =
      run.frame.byRegion || run.rules.crs === "own" || (run.rules.crs === "ignored" && working?.id === home?.id);
    const moves = working && facts.crs && facts.crs.id !== working.id && kindOf(facts) !== "table" && !left;
    const mends = facts.invalid > 0 && !run.rules.geometry && input.ref.parameter.role !== "in_place";
    // GDAL and GRASS put a layer's name on their command line, and some of their wrappers drop it altogether.
    const unsafe = buildsCommand(run.operation) && (facts.layers.length > 1 || facts.layer !== plainName(facts.layer));
    if (moves) {
      const shared = run.spatial.find(({ original }) => original.facts.crs?.id === working.id) ? working : home;
      if (shared && shared.id !== facts.crs?.id) await checkDatumShift(run, input.current, shared);
      run.notes.push(
        `${label} was reprojected, on a copy, from ${facts.crs && crsName(facts.crs)} to ${crsName(working)}.`,
      );
    }
    if (moves || mends || unsafe) {
      const options = [...(moves ? ["-t_srs", working.id] : []), ...(mends ? ["-makevalid"] : [])];
      const name = unsafe ? plainName(stemOf(source.path)) : facts.layer;
      input.current = await copyVector(run, input.current, options, { mayBecomeMulti: mends, name });
    }
    let invalid = mends ? facts.invalid : 0;
    // Reprojection can itself make a shape cross.
    if (!run.rules.geometry && input.current.facts.invalid > 0 && moves) {
      invalid ||= input.current.facts.invalid;
      input.current = await copyVector(run, input.current, ["-makevalid"], { mayBecomeMulti: true });
    }
    if (invalid === 0) continue;
    run.repairs.push({ input: label, action: "invalid geometry repaired on a copy", count: invalid });
    run.warn(
      "GEOMETRY_REPAIRED",
      `${plural(invalid, "invalid shape")} in ${label} had to be repaired, on a copy. native:checkvalidity shows where.`,
    );
  }
}

import { realpathSync, statSync } from "node:fs";
import { dirname, relative } from "node:path";
import { invalid } from "../../arguments/call.js";
import { type Dataset, kindOf } from "../../datasets/dataset.js";
import { isIndexFile, rewriteIndexFile } from "../../datasets/indirect.js";
import type { CrsFacts } from "../../worker/protocol.js";
import { filesUnder } from "../../workspace/dataset-files.js";
import { isWithin } from "../../workspace/workspace.js";
import { checkResult } from "../checks/results.js";
import type { Run } from "../run.js";
import type { Target } from "../targets.js";
import { finishRaster } from "./raster.js";
import { finishVector } from "./vector.js";

/** An output that has been checked and converted, and waits in the scratch folder. */
export interface Finished {
  target: Target;
  file: string;
  kind: string;
  /** Absent for a plain file or folder. */
  result?: Dataset;
}

/** Points a mosaic or an index at the user's own files, from the place where it will be. */
function repoint(run: Run, file: string, target: Target): void {
  rewriteIndexFile(realpathSync(file), file, target.ref.path, (member) => {
    const real = realpathSync(member);
    if (isWithin(run.scratch.real, real)) {
      const fix = "Write a real mosaic instead, with gdal:merge.";
      throw invalid(
        target.parameter,
        `an input had to be converted or repaired first, and an index cannot point at a working copy. ${fix}`,
      );
    }
    return relative(dirname(target.real), real);
  });
}

async function finishData(
  run: Run,
  staged: string,
  target: Target,
  asked: CrsFacts | undefined,
  isMain: boolean,
): Promise<Omit<Finished, "target" | "kind">> {
  const { home, working, movedGrid } = run.frame;
  // A raster result stays on the rasters' own CRS even when the main input is a vector in another.
  const gridCrs =
    movedGrid?.crs ?? (run.spatial.some(({ current }) => current.facts.type !== "vector") ? working : undefined);
  const expected = asked ?? (target.kind === "vector" ? home : (gridCrs ?? home));
  const crs = { expected, asked: asked !== undefined };
  const inspect = (result: Dataset): void => checkResult(run, result, target, expected, isMain);
  if (target.kind === "vector") return finishVector(run, staged, target, crs, inspect);
  if (target.kind === "raster") return finishRaster(run, staged, target, crs, inspect);
  const result = {
    label: target.ref.path,
    source: { path: staged },
    facts: await run.qgis.call("inspect_point_cloud", { path: staged }),
  };
  inspect(result);
  return { result, file: staged };
}

/** Reopens and checks one raw result, and gives it the CRS and format that the caller expects. */
export async function finishOutput(
  run: Run,
  staged: string,
  target: Target,
  asked: CrsFacts | undefined,
  isMain: boolean,
): Promise<Finished> {
  if (target.kind !== "file" && target.kind !== "folder") {
    const { result, file } = await finishData(run, staged, target, asked, isMain);
    if (isIndexFile(file)) repoint(run, file, target);
    const spreadsheet = /\.(csv|xlsx|ods)$/i.test(file);
    return { target, file, result, kind: result && !spreadsheet ? kindOf(result.facts) : "table" };
  }
  const size = target.kind === "folder" ? filesUnder(staged).length : statSync(staged).size;
  const detail = `${target.ref.path} ${size > 0 ? `holds ${size} ${target.kind === "folder" ? "files" : "bytes"}` : "is empty"}.`;
  if (size > 0 || !run.rules.may_be_empty) run.check("result_not_empty", size > 0, "EMPTY_RESULT", detail);
  // A report of lengths and areas is the better for being in metres; only a data file holds positions.
  const isReport = ["number", "description"].includes(run.operation.entry.facets.produces?.[0] ?? "");
  if (!isReport && run.frame.working?.id !== run.frame.home?.id) {
    run.warn(
      "RESULT_IN_WORKING_CRS",
      `Any coordinates in ${target.ref.path} are in the working CRS, ${run.frame.working?.id}.`,
    );
  }
  return { target, file: staged, kind: target.kind };
}

import { realpathSync } from "node:fs";
import { dirname, relative } from "node:path";
import { invalid } from "../../arguments/call.js";
import type { Finding } from "../../core/findings.js";
import { warning } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { kindOf } from "../../datasets/dataset.js";
import { isIndexFile, rewriteIndexFile } from "../../datasets/indirect.js";
import { reopen } from "../../datasets/working-copy.js";
import type { CrsFacts } from "../../worker/place-facts.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import { isWithin } from "../../workspace/workspace.js";
import { writesPositionsToFiles } from "../door-in/measuring.js";
import type { Execution } from "../engine/execute.js";
import type { Job } from "../job.js";
import { spatialOf } from "../job.js";
import { finishReport } from "../reports/finish-report.js";
import { listsPositions } from "../reports/layout.js";
import { returnReportPositions } from "../reports/positions.js";
import { smallTable } from "../rows/table.js";
import type { Target } from "../targets.js";
import { holdToExtension } from "./file-content.js";
import type { Finished, Output } from "./output.js";
import { finishRaster } from "./raster.js";
import { reopenLayer } from "./reopen-layer.js";
import { finishVector } from "./vector.js";

/** Points a mosaic or an index at the user's own files, from the place where it will be. */
function repoint(bench: Bench, file: string, target: Target): void {
  rewriteIndexFile(realpathSync(file), file, target.ref.path, (member) => {
    const real = realpathSync(member);
    if (isWithin(bench.scratch.real, real)) {
      const fix = "Write a real mosaic instead, with gdal:merge.";
      throw invalid(
        target.parameter,
        `an input had to be converted or repaired first, and an index cannot point at a working copy. ${fix}`,
      );
    }
    return relative(dirname(target.real), real);
  });
}

/** A raster result stays on the rasters' own CRS even when the main input is a vector in another. */
function expectedCrs(job: Job, { kind }: Target): CrsFacts | undefined {
  const { home, base } = job.frame;
  const hasGrid = spatialOf(job).some(({ current }) => current.facts.type !== "vector");
  return job.asked ?? (kind !== "vector" && hasGrid ? base : home);
}

async function finishData(
  bench: Bench,
  job: Job,
  output: Omit<Output, "result">,
  path: string,
): Promise<Omit<Finished, "kind">> {
  const { target } = output;
  const staged = { label: target.ref.path, source: { path }, changes: [] };
  if (target.kind === "vector") {
    const raw = await reopenLayer(bench, staged, []);
    return { ...output, raw, ...(await finishVector(bench, job, { ...output, result: raw })) };
  }
  if (target.kind === "raster") {
    const raw = await reopen<RasterFacts>(bench, staged, []);
    return { ...output, raw, ...(await finishRaster(bench, job, { ...output, result: raw })) };
  }
  const result = {
    ...staged,
    facts: await bench.qgis.call("inspect_point_cloud", { path }),
  };
  return { ...output, raw: result, result, file: path, findings: [] };
}

function leftInWorkingCrs(job: Job, { ref, parameter }: Target): Finding[] {
  const { frame } = job;
  const hasPositions = writesPositionsToFiles(job) && !listsPositions(job.call, parameter.name);
  if (!hasPositions || (frame.working?.id === frame.home?.id && !frame.affine)) return [];
  const where = frame.affine ? "on a working grid, not in the input's CRS" : `in the working CRS, ${frame.working?.id}`;
  return [warning("RESULT_IN_WORKING_CRS", `Any coordinates in ${ref.path} are ${where}.`)];
}

/** Reopens one raw result, and gives it the CRS and format that the caller expects. */
export async function finishOutput(bench: Bench, job: Job, execution: Execution, target: Target): Promise<Finished> {
  const path = execution.staged.get(target.parameter.name) as string;
  const main = job.targets.find(({ parameter }) => parameter === job.operation.mainOutput) ?? job.targets[0];
  const output = { target, isMain: target === main, expected: expectedCrs(job, target) };
  if (target.kind === "file" || target.kind === "folder") {
    await returnReportPositions(bench, job, target, path);
    const report = finishReport(bench, job, execution, target, path);
    if (target.kind === "file") await holdToExtension(path, target);
    return { ...output, ...report, file: path, kind: target.kind, findings: leftInWorkingCrs(job, target) };
  }
  const finished = await finishData(bench, job, output, path);
  if (isIndexFile(finished.file)) repoint(bench, finished.file, target);
  const spreadsheet = /\.(csv|xlsx|ods)$/i.test(finished.file);
  const contents = { table: await smallTable(bench, finished.result) };
  return { ...finished, contents, kind: finished.result && !spreadsheet ? kindOf(finished.result.facts) : "table" };
}

import { invalid } from "../../arguments/call.js";
import type { Finding } from "../../core/findings.js";
import { warning } from "../../core/findings.js";
import { canHold, isInteger, roomForGaps, valueRange } from "../../datasets/cell-types.js";
import type { Bench } from "../../datasets/dataset.js";
import { restateCells } from "../../datasets/raster-copy.js";
import { reopen } from "../../datasets/working-copy.js";
import type { BandFacts } from "../../worker/raster-facts.js";
import { stemOf } from "../../workspace/dataset-files.js";
import type { Amendment, Input, Job } from "../job.js";
import { bandOf } from "../job.js";
import { plainRasters } from "./as-stored.js";

/** Rounding moves a value by under half a percent of a range as wide as this. */
const WIDE_RANGE = 100;

const fitsInt32 = (band: BandFacts): boolean =>
  band.whole && valueRange([band]).every((end) => !Number.isFinite(end) || canHold("Int32", end));

/** An engine that reads only whole numbers gets each code's rank, which the door out turns back into the code. */
export async function wholeNumbers(bench: Bench, job: Job): Promise<Amendment> {
  const [inputs, findings]: [Input[], Finding[]] = [[], []];
  const values: Record<string, number> = {};
  let ranks: string | undefined;
  const wantsWhole = ({ ref: { parameter } }: Input): boolean =>
    Boolean(parameter.whole) || (parameter.role === "classes" && job.operation.engine.binsFloats);
  for (const input of job.frame.apart === "stand_in" ? [] : plainRasters(job).filter(wantsWhole)) {
    const {
      ref: { parameter },
      current,
    } = input;
    const number = bandOf(job, parameter.name);
    const band = current.facts.bands[number - 1];
    if (!band) continue;
    if (fitsInt32(band)) {
      // Whole numbers in a float type are still floats to GRASS.
      const form = roomForGaps(current.facts.bands, "Int32");
      if (!isInteger(band)) inputs.push({ ...input, current: await restateCells(bench, current, "retyped", form) });
      continue;
    }
    if (!parameter.whole) continue;
    if (parameter.whole === "codes") {
      const output = bench.scratch.file(`${stemOf(current.source.path)}.tif`);
      ranks = bench.scratch.file("ranks.npy");
      await bench.qgis.call("rank_cells", { path: current.source.path, band: number, output, table: ranks });
      inputs.push({ ...input, current: await reopen(bench, current, "ranked", output) });
      const chooser = job.operation.parameters.find(({ type, parent }) => type === "band" && parent === parameter.name);
      if (chooser) values[chooser.name] = 1;
      continue;
    }
    const [low, high] = valueRange([band]);
    const problem = `${job.operation.id} reads only whole numbers from ${current.label}, whose values run from ${low} to ${high}`;
    const fix = "Class them (native:reclassifybytable), or multiply and round them (native:rastercalc), first.";
    if (band.whole || (high - low < WIDE_RANGE && parameter.role === "classes") || high - low < WIDE_RANGE / 10)
      throw invalid(parameter, `${problem}; different ones would become the same. ${fix}`, "DATA_TYPE_TOO_NARROW");
    findings.push(warning("VALUES_ROUNDED", `${problem}, so their fractions were lost.`));
  }
  return { inputs, values, findings, ranks };
}

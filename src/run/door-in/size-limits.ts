import type { Bench } from "../../datasets/dataset.js";
import { overLimit } from "../../datasets/over-limit.js";
import { memoryError } from "../../worker/memory.js";
import { diskFull, freeBytes } from "../disk-watch.js";
import { type Amendment, choiceOf, isGiven, type Job, rastersOf, vectorsOf, withRole } from "../job.js";
import { type Estimate, estimateSizes } from "./size-estimates.js";

const VERTEX_BYTES = 16;
/** A point in a GeoPackage, with no attributes. */
const ROW_BYTES = 40;

const figure = (count: number): string => Number(count.toPrecision(2)).toLocaleString("en");

/** A result that copies its input's values has its bands and type; any other is taken for one band of Float32. */
function cellsOfResult(job: Job): { bands: number; bytes: number } {
  const copied = job.rules.keeps_values ? rastersOf(job)[0]?.current.facts.bands : undefined;
  const named = [...withRole(job, "data_type").map((parameter) => choiceOf(job, parameter)), copied?.[0]?.type];
  const sizes = named.map((type = "") => (/Byte/.test(type) ? 1 : Number(/\d+/.exec(type)?.[0]) / 8));
  // The caller's options may compress it to any size, and an index holds no cells.
  const unknowable = job.rules.writes_index || withRole(job, "creation_options").some(({ name }) => isGiven(job, name));
  return { bands: copied?.length ?? 1, bytes: unknowable ? 0 : (sizes.find(Boolean) ?? 4) };
}

async function refuse({ limits, scratch }: Bench, job: Job, { count, of, cause }: Estimate): Promise<void> {
  const { bands, bytes: each } =
    of === "cells" ? cellsOfResult(job) : { bands: 1, bytes: of === "rows" ? ROW_BYTES : VERTEX_BYTES };
  const what = `A result of about ${figure(count * bands)} ${of} (${cause})`;
  const limit = of === "rows" ? "rows" : "cells";
  if (count * bands > limits[limit]) throw overLimit(what, limit, limits[limit]);
  const bytes = count * bands * each;
  const size = `${figure(bytes / 1e6)} MB`;
  if (bytes > limits.scratch_mb * 1e6) throw overLimit(`${what}, at ${size},`, "scratch_mb", limits.scratch_mb);
  // A shape is built whole in memory.
  if (of === "vertices" && bytes / (vectorsOf(job)[0]?.current.facts.rows || 1) > limits.memory_mb * 2 ** 20)
    throw memoryError(`${what} has shapes too large to hold.`);
  if (bytes > (await freeBytes(scratch.real))) throw diskFull(`${what} needs ${size}, which is more than is free.`);
}

/** Refuses a result that would be over a limit, before any of it is made. */
export async function refuseHugeResult(bench: Bench, job: Job): Promise<Amendment> {
  for (const estimate of await estimateSizes(bench, job)) await refuse(bench, job, estimate);
  return {};
}

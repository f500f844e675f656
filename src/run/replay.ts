import { isDeepStrictEqual } from "node:util";
import { isCrsCode } from "../core/crs-code.js";
import { quoted } from "../core/errors.js";
import type { Bench } from "../datasets/dataset.js";
import { locateInput, openDataset, standIn } from "../datasets/open.js";
import { isOfThisRelease, type Manifest } from "../provenance/manifest.js";
import { hashDataset } from "../workspace/hash.js";
import type { Finished } from "./door-out/output.js";
import type { Attempt } from "./stages.js";

/** The same sum, taken in another order, differs in its last digits. */
const ROUNDING = 1e-9;

function isSameValue(old: unknown, now: unknown): boolean {
  if (typeof old === "number" && typeof now === "number")
    return Math.abs(old - now) <= (Number.isInteger(old) && Number.isInteger(now) ? 0 : ROUNDING * Math.abs(old));
  return isDeepStrictEqual(old, now);
}

export function changedValues(
  old: Record<string, unknown> = {},
  now: Record<string, unknown> = {},
  names = Object.keys(old),
): string[] {
  return names
    .filter((name) => !isSameValue(old[name], now[name]))
    .map((name) => `${name} was ${quoted(old[name])} and is ${quoted(now[name])}.`);
}

async function outputDifference(
  bench: Bench,
  again: Finished,
  recorded: NonNullable<Manifest["output"]>,
): Promise<string | null> {
  const old = locateInput(bench.workspace, recorded.path);
  if ((await hashDataset(old)).sha256 === (await hashDataset(again.file)).sha256) return null;
  const type = again.result?.facts.type;
  if (type !== "vector" && type !== "raster") return "its bytes differ";
  // Opening it as an input applies the guards; the comparison then reads both files as they are.
  const layer = recorded.layer ?? undefined;
  const { facts } = await openDataset(bench, { path: recorded.path, layername: layer }, { want: type });
  if (facts.crs && facts.crs.id !== again.result?.facts.crs?.id && isCrsCode(facts.crs.id)) return "its CRS differs";
  const fresh = {
    path: again.file,
    layer: layer && again.result?.facts.type === "vector" ? again.result.facts.layer : undefined,
  };
  return bench.qgis.call("first_difference", {
    old: { path: standIn(bench, old), layer },
    new: fresh,
    raster: type === "raster",
  });
}

/** How a repeat's output and values differ from those that a manifest records. */
export async function differenceFromRecord(
  { bench, finished, record }: Attempt,
  manifest: Manifest,
): Promise<string[]> {
  const differences = changedValues(manifest.values, record.values);
  const { output } = manifest;
  const again = finished.find(({ target }) => target.parameter.name === output?.parameter) ?? finished[0];
  const difference = output && (again ? await outputDifference(bench, again, output) : "it was not made again");
  return difference ? [`${output.path}: ${difference}.`, ...differences] : differences;
}

/** Why a repeat may differ though its inputs and engine do not. The repeat knows, even if the manifest does not say. */
export function reasonsToDiffer({ job, record }: Attempt, manifest: Manifest): string[] {
  const chance = job.needs.chance ? `It uses ${job.needs.chance}` : "It draws random numbers with no seed";
  return [
    ...(record.repeatable ? [] : [`${chance}, so it gives another result each time.`]),
    ...(isOfThisRelease(manifest)
      ? []
      : ["Another release of alidade made it; results may have been corrected since."]),
  ];
}

import { isDeepStrictEqual } from "node:util";
import { quoted } from "../core/errors.js";
import type { Bench } from "../datasets/dataset.js";
import { locateInput, openDataset, standIn } from "../datasets/open.js";
import type { Manifest } from "../provenance/manifest.js";
import { hashDataset } from "../workspace/hash.js";
import type { Finished } from "./door-out/output.js";
import type { Attempt } from "./stages.js";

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
  if (facts.crs && facts.crs.id !== again.result?.facts.crs?.id && /^\w+:\w+$/.test(facts.crs.id))
    return "its CRS differs";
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
  const differences = Object.entries(manifest.values ?? {})
    .filter(([name, value]) => !isDeepStrictEqual(value, record.values?.[name]))
    .map(([name, value]) => `${name} was ${quoted(value)} and is ${quoted(record.values?.[name])}.`);
  const { output } = manifest;
  const again = finished.find(({ target }) => target.parameter.name === output?.parameter) ?? finished[0];
  const difference = output && (again ? await outputDifference(bench, again, output) : "it was not made again");
  return difference ? [`${output.path}: ${difference}.`, ...differences] : differences;
}

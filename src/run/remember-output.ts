import { statSync } from "node:fs";
import { basename } from "node:path";
import type { Bench } from "../datasets/dataset.js";
import { inspectionOf } from "../datasets/inspection.js";
import type { DatasetFacts } from "../worker/file-methods.js";
import { stateOf } from "../workspace/dataset-files.js";
import { identityOf } from "../workspace/identity.js";
import { hashIdentity } from "../workspace/kept-hash.js";
import type { Finished } from "./door-out/output.js";

/** A smaller output is read again in no time. */
const WORTH_REMEMBERING_BYTES = 1e6;

/** The facts of a result, if the file that is published is the very one that was inspected, as a caller's would be. */
function publishedFacts({ result, file, target }: Finished): DatasetFacts | undefined {
  if (!result || result.source.path !== file || !/\.(gpkg|tif)$/.test(basename(target.real))) return undefined;
  const { facts } = result;
  // A result's empty shapes are counted as missing, and an input's are not.
  if (facts.type === "vector") return facts.without_geometry === 0 ? { ...facts, invalid: 0 } : undefined;
  return facts.type === "raster" && !facts.bands[0]?.unread ? facts : undefined;
}

/** The next call often reads what this one wrote. `state` is the file's when it was hashed, before it was moved in. */
export async function rememberOutput(bench: Bench, output: Finished, sha256: string, state: string): Promise<void> {
  const { qgis, limits } = bench;
  const { real } = output.target;
  if (stateOf(real) !== state || !statSync(real).isFile() || statSync(real).size < WORTH_REMEMBERING_BYTES) return;
  const hash = hashIdentity(real, true);
  qgis.know(real, identityOf(real, true));
  const facts = publishedFacts(output);
  const layers = facts?.type === "vector" ? [undefined, facts.layer] : facts ? [undefined] : [];
  const asked = layers.flatMap((layer) => qgis.identityOf(["inspect", inspectionOf(limits, real, layer)]) ?? []);
  // A file that was written again between the two looks at it is somebody else's.
  if (stateOf(real) !== state) return;
  await qgis.cache.tell(hash, sha256, true);
  for (const identity of asked) await qgis.cache.tell(identity, facts, true);
}

import type { CrsFacts } from "../worker/place-facts.js";
import type { VectorFacts } from "../worker/vector-facts.js";
import { stemOf } from "../workspace/dataset-files.js";
import { plainName } from "../workspace/scratch.js";
import type { Bench, Dataset } from "./dataset.js";
import { kindOf } from "./dataset.js";
import { geometryOptions, keyOptions } from "./working-copy.js";

/** Whether lines or polygons in a plane would reach across 180°, or over a pole, in degrees. */
export async function reachesRound(
  bench: Bench,
  facts: VectorFacts,
  from: CrsFacts,
  target: CrsFacts,
): Promise<boolean> {
  if (!target.geographic || from.geographic || !facts.extent || ["point", "table"].includes(kindOf(facts)))
    return false;
  const box = await bench.qgis
    .call("transform_box", { box: facts.extent, source: from.id, target: "EPSG:4326" })
    .catch(() => undefined);
  return !box || box[0] > box[2] || box[2] - box[0] > 180;
}

/**
 * The path of a copy in degrees of such a layer, cut at 180° or else kept whole round `meridian`.
 * ogr2ogr is not asked to move the vertices, because it loses parts of the shapes that it cuts.
 */
export async function copyRoundGlobe(
  bench: Bench,
  { source, facts }: Dataset<VectorFacts>,
  [from, target]: [CrsFacts, CrsFacts],
  options: string[],
  meridian?: number,
): Promise<string> {
  const path = bench.scratch.file(`${plainName(stemOf(source.path))}.gpkg`);
  const form = [...keyOptions(facts), ...geometryOptions(facts, meridian === undefined), ...options];
  await bench.qgis.call("copy_vector", {
    path: source.path,
    output: path,
    options: ["-f", "GPKG", "-a_srs", target.id, ...form, facts.layer],
  });
  await bench.qgis.call("move_vertices", { source: { path }, between: [from.id, target.id], meridian });
  if (meridian === undefined) await bench.qgis.call("wrap_shapes", { source: { path }, cut: true });
  return path;
}

import { copyFileSync, existsSync } from "node:fs";
import { AlidadeError } from "../../core/errors.js";
import type { Bench, Dataset } from "../../datasets/dataset.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import type { Target } from "../targets.js";

/** Adds the layer to a copy of the GeoPackage that is there, so that its other layers stay. */
export async function intoContainer(
  bench: Bench,
  result: Dataset<VectorFacts>,
  name: string,
  target: Target,
): Promise<string> {
  if (existsSync(`${target.real}-wal`)) {
    throw new AlidadeError(
      "OUTPUT_IN_USE",
      `${target.ref.path} is open in another program. Close it there, or write to a new file.`,
    );
  }
  const output = bench.scratch.file("container.gpkg");
  copyFileSync(target.real, output);
  const options = ["-update", "-overwrite", "-nln", name, "-lco", `FID=${result.facts.fid_column}`];
  await bench.qgis.call("copy_vector", { path: result.source.path, output, options });
  return output;
}

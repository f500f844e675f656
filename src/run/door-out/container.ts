import { constants, existsSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { AlidadeError } from "../../core/errors.js";
import type { Bench } from "../../datasets/dataset.js";
import { DIRECT_DRIVERS } from "../../datasets/formats.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import type { Target } from "../targets.js";

/** A copy of the main file alone would lack what SQLite still has in its log. */
export function refuseIfOpen({ real, ref }: Target): void {
  if (!existsSync(`${real}-wal`) && !existsSync(`${real}-journal`)) return;
  throw new AlidadeError(
    "OUTPUT_IN_USE",
    `${ref.path} is open in another program. Close it there, or write to a new file.`,
  );
}

/** Undefined if the file is no container that can be read. */
export async function layersIn({ qgis }: Bench, path: string): Promise<string[] | undefined> {
  // No layer has this name, so the reply is the list and nothing is read.
  const found = await qgis
    .call("inspect", { path, drivers: DIRECT_DRIVERS, layer: "\0", max_cells: 0 })
    .catch(() => undefined);
  return found?.type === "container" ? found.layers : undefined;
}

export const isLayerOf = ({ ref }: Target, layer: string | null | undefined): boolean =>
  layer?.toLowerCase() === ref.layername?.toLowerCase();

/** A copy of the target's GeoPackage as it now is, with the one layer of `file` added or replaced. */
export async function mergedCopy(bench: Bench, file: string, facts: VectorFacts, target: Target): Promise<string> {
  refuseIfOpen(target);
  const output = bench.scratch.file("container.gpkg");
  await copyFile(target.real, output, constants.COPYFILE_FICLONE);
  const options = ["-update", "-overwrite", "-nln", target.ref.layername ?? "", "-lco", `FID=${facts.fid_column}`];
  await bench.qgis.call("copy_vector", { path: file, output, options });
  return output;
}

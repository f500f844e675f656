import { copyFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { sidecarsOf, stemOf } from "../workspace/dataset-files.js";
import { alias } from "../workspace/scratch.js";

/** Puts a file and its sidecars at `target`. Sidecars are always copied, since GDAL rewrites some of them. */
export function placeFiles(path: string, target: string, how: "alias" | "copy"): string {
  (how === "alias" ? alias : copyFileSync)(path, target);
  for (const sidecar of sidecarsOf(path)) {
    const ending = basename(sidecar).slice(stemOf(path).length).toLowerCase();
    const renamed = ending.startsWith(extname(path).toLowerCase()) && !ending.endsWith("w") && ending !== ".csvt";
    const place = renamed
      ? target + ending.slice(extname(path).length)
      : join(dirname(target), stemOf(target) + ending);
    (how === "alias" && /\.(dbf|ovr|ige)$/.test(ending) ? alias : copyFileSync)(sidecar, place);
  }
  return target;
}

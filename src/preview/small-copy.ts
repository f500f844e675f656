import { readFileSync } from "node:fs";
import type { Bench } from "../datasets/dataset.js";
import { locateInput } from "../datasets/open.js";

/** A PNG of the workspace, within a size in pixels and in bytes. */
export async function smallCopy(bench: Bench, path: string, side: number, bytes: number): Promise<Buffer> {
  const output = bench.scratch.file("small.png");
  await bench.qgis.call("reduce_picture", { path: locateInput(bench.workspace, path), output, side, max_bytes: bytes });
  return readFileSync(output);
}

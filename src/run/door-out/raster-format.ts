import { invalid } from "../../arguments/call.js";
import { extensionOf, OUTPUT_FORMATS } from "../../arguments/destination.js";
import { warning } from "../../core/findings.js";
import type { Bench, Dataset } from "../../datasets/dataset.js";
import { inspectOwn } from "../../datasets/working-copy.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Target } from "../targets.js";
import type { Written } from "./output.js";

/** Converts a result to the format that the caller named, unless that would lose data. */
export async function toRasterFormat(
  bench: Bench,
  { source, facts }: Dataset<RasterFacts>,
  target: Target,
): Promise<Omit<Written, "result">> {
  const extension = extensionOf(target.ref.path);
  const driver = OUTPUT_FORMATS.raster?.[extension] as string;
  if (driver === facts.driver) return { file: source.path, findings: [] };
  const types = { PNG: /^(Byte|UInt16)$/, JPEG: /^Byte$/ }[driver];
  const tooManyBands = driver === "AAIGrid" && facts.bands.length > 1;
  if (driver === "VRT" || tooManyBands || (types && !facts.bands.every((band) => types.test(band.type)))) {
    const holds = `${facts.bands.length} band(s) of ${facts.bands[0]?.type}`;
    throw invalid(
      target.parameter,
      `${driver} cannot hold this result (${holds}) without loss. GeoTIFF (.tif) keeps everything.`,
      "LOSSY_FORMAT",
    );
  }
  const output = bench.scratch.file(`result${extension}`);
  await bench.qgis.call("translate_raster", { path: source.path, output, options: ["-of", driver] });
  await inspectOwn(bench, { path: output });
  const lossy = warning("LOSSY_COMPRESSION", `JPEG changes cell values, so ${target.ref.path} is for viewing only.`);
  return { file: output, findings: driver === "JPEG" ? [lossy] : [] };
}

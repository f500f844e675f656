import { invalid } from "../../arguments/call.js";
import { extensionOf, OUTPUT_FORMATS } from "../../arguments/destination.js";
import { freeValue, integerRange, isScaled, valueRange } from "../../datasets/cell-types.js";
import type { Dataset } from "../../datasets/dataset.js";
import { inspectOwn, warpRaster } from "../../datasets/working-copy.js";
import type { CrsFacts, GeoTransform, RasterFacts } from "../../worker/protocol.js";
import { tooNarrow } from "../prepare/fill-in.js";
import { ontoGrid, withGaps } from "../prepare/move-rasters.js";
import type { Run } from "../run.js";
import type { Target } from "../targets.js";

type Result = Dataset<RasterFacts>;

const reopen = async (run: Run, label: string, path: string): Promise<Result> => ({
  label,
  source: { path },
  facts: await inspectOwn<RasterFacts>(run, { path }),
});

function creationOptions(run: Run): string[] {
  const pairs = run.withRole("creation_options").flatMap(({ name }) => String(run.call.values[name] ?? "").split("|"));
  return pairs.filter(Boolean).flatMap((pair) => ["-co", pair]);
}

/** Undoes the restating of cell sizes, which was a plain stretch along each axis. */
function restored([x, width, , y, , height]: GeoTransform, metric: GeoTransform, original: GeoTransform): GeoTransform {
  const [across, down] = [original[1] / metric[1], original[5] / metric[5]];
  return [
    original[0] + (x - metric[0]) * across,
    width * across,
    0,
    original[3] + (y - metric[3]) * down,
    0,
    height * down,
  ];
}

async function relocate(run: Run, result: Result, expected: CrsFacts | undefined, asked: boolean): Promise<Result> {
  const { working, relabelled, movedGrid } = run.frame;
  const { path } = result.source;
  if (!expected) return result;
  if (relabelled && movedGrid) {
    await run.qgis.call("edit_raster", {
      path,
      crs: expected.id,
      transform: restored(result.facts.transform, relabelled.transform, movedGrid.transform),
    });
    return reopen(run, result.label, path);
  }
  if (!asked && working && working.id !== expected.id) {
    const keepsGrid = movedGrid && run.operation.entry.facets.grid?.[0] === "same";
    const grid = keepsGrid ? ontoGrid(movedGrid) : ["-t_srs", expected.id];
    run.notes.push(`${result.label} was computed in the working CRS and resampled back by nearest cell.`);
    return warpRaster(run, result, [
      "-s_srs",
      working.id,
      ...grid,
      "-r",
      "near",
      ...withGaps(result.facts),
      ...creationOptions(run),
    ]);
  }
  if (result.facts.crs?.id === expected.id || (result.facts.crs && run.operation.provider !== "grass")) return result;
  await run.qgis.call("edit_raster", { path, crs: expected.id });
  return reopen(run, result.label, path);
}

/** Gives the result the integer type that the caller chose, now that its values are known to fit. */
async function narrow(run: Run, result: Result, type: string): Promise<Result> {
  const { bands, width, height } = result.facts;
  const [parameter] = run.withRole("data_type");
  if (parameter) tooNarrow(parameter, type, valueRange(bands));
  if (bands.some((band) => !band.whole))
    run.warn("VALUES_ROUNDED", `${type} holds whole numbers only, so the values of ${result.label} were rounded.`);
  const [least, most] = integerRange(type) ?? [0, 0];
  const own = bands[0]?.nodata;
  const nodata = typeof own === "number" && own >= least && own <= most ? own : freeValue(bands, type);
  const hasGaps = bands.some((band) => band.valid < width * height);
  if (nodata === undefined && hasGaps && parameter)
    throw invalid(parameter, `${type} has no value left for nodata. Choose a wider type.`, "DATA_TYPE_TOO_NARROW");
  return warpRaster(run, result, [
    "-ot",
    type,
    "-dstnodata",
    own === null ? "None" : String(nodata ?? "None"),
    ...creationOptions(run),
  ]);
}

/** Some of GDAL's tools copy raw cells and drop the scale and offset that give them meaning. */
async function keepScaling(run: Run, result: Result): Promise<Result> {
  const bands = run.rasters[0]?.current.facts.bands ?? [];
  const lost =
    run.rules.keeps_values &&
    run.operation.provider === "gdal" &&
    bands.some(isScaled) &&
    !result.facts.bands.some(isScaled);
  if (!lost) return result;
  await run.qgis.call("edit_raster", {
    path: result.source.path,
    scaling: bands.map(({ scale, offset }) => [scale, offset]),
  });
  return reopen(run, result.label, result.source.path);
}

/** gdal_proximity writes its nodata value into cells, and does not declare it. */
async function declareNodata(run: Run, result: Result): Promise<Result> {
  const nodata = run.call.values[run.withRole("nodata")[0]?.name ?? ""];
  const [band] = result.facts.bands;
  if (typeof nodata !== "number" || band?.nodata !== null || ![band.min, band.max].includes(nodata)) return result;
  await run.qgis.call("edit_raster", { path: result.source.path, nodata });
  return reopen(run, result.label, result.source.path);
}

async function toRasterFormat(run: Run, { source, facts }: Result, target: Target): Promise<string> {
  const extension = extensionOf(target.ref.path);
  const driver = OUTPUT_FORMATS.raster?.[extension] as string;
  if (driver === facts.driver) return source.path;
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
  if (driver === "JPEG")
    run.warn("LOSSY_COMPRESSION", `JPEG changes cell values, so ${target.ref.path} is for viewing only.`);
  const output = run.scratch.file(`result${extension}`);
  await run.qgis.call("translate_raster", { path: source.path, output, options: ["-of", driver] });
  await inspectOwn(run, { path: output });
  return output;
}

export async function finishRaster(
  run: Run,
  staged: string,
  target: Target,
  crs: { expected?: CrsFacts; asked: boolean },
  inspect: (result: Result) => void,
): Promise<{ result: Result; file: string }> {
  let result = await keepScaling(
    run,
    await relocate(run, await declareNodata(run, await reopen(run, target.ref.path, staged)), crs.expected, crs.asked),
  );
  if (run.narrowTo) result = await narrow(run, result, run.narrowTo);
  inspect(result);
  return { result, file: await toRasterFormat(run, result, target) };
}

import { cpSync, mkdirSync } from "node:fs";
import { basename, extname } from "node:path";
import { CrsValue, InputRef, mapStandIns } from "../../arguments/call.js";
import { defaultExtension, writtenKind } from "../../arguments/destination.js";
import type { DestinationKind } from "../../catalog/operation.js";
import { buildsCommand, destinationKind } from "../../catalog/operation.js";
import { AlidadeError } from "../../core/errors.js";
import type { Bench } from "../../datasets/dataset.js";
import { isRaster, isVector } from "../../datasets/dataset.js";
import { locateInput } from "../../datasets/open.js";
import { placeFiles } from "../../datasets/place-files.js";
import { copyVector } from "../../datasets/working-copy.js";
import { isFolder, stemOf } from "../../workspace/dataset-files.js";
import { plainName } from "../../workspace/scratch.js";
import type { Job } from "../job.js";
import { vectorNamed } from "../job.js";

const isPlain = (path: string): boolean => /^[\w./\\:-]+$/.test(path);
const plainFile = (path: string): string =>
  plainName(stemOf(path)) +
  extname(path)
    .replace(/[^\w.]/g, "")
    .toLowerCase();

/** The data source string for an input. A command line gets a stand-in under a name that needs no quoting. */
function sourceOf(bench: Bench, job: Job, ref: InputRef): string {
  const source = job.inputs.find((input) => input.ref === ref)?.current.source ?? {
    path: locateInput(bench.workspace, ref.ref.path, bench.limits.input_mb),
  };
  const command = buildsCommand(job.operation);
  let { path } = source;
  if (((command && !isPlain(path)) || ref.use === "file") && !isFolder(path))
    path = placeFiles(path, bench.scratch.file(plainFile(path)), "alias");
  if (command && !isPlain(path))
    throw new AlidadeError(
      "UNSAFE_ARGUMENT",
      `${ref.ref.path} has a path that is unsafe on a command line. Rename it.`,
    );
  return source.layer && !command ? `${path}|layername=${source.layer}` : path;
}

/** Vectors are always made as GeoPackage and rasters as GeoTIFF, which lose nothing, and converted once checked. */
function stagePath(bench: Bench, job: Job, kind: DestinationKind, wanted: string): string {
  const name =
    kind === "vector"
      ? `${plainName(stemOf(wanted))}.gpkg`
      : kind === "raster" && !job.rules.writes_index
        ? `${plainName(stemOf(wanted))}.tif`
        : plainFile(wanted);
  const path = bench.scratch.file(kind === "folder" ? plainName(basename(wanted)) : name);
  if (kind === "folder") mkdirSync(path);
  return path;
}

/** The copy that an in-place algorithm edits, in the input's own format unless that holds other layers too. */
async function editableCopy(bench: Bench, job: Job, ref: InputRef): Promise<string> {
  const dataset = job.inputs.find((input) => input.ref === ref)?.current;
  if (dataset && isVector(dataset) && dataset.facts.layers.length > 1)
    return (await copyVector(bench, dataset, [], [])).source.path;
  const path = dataset?.source.path ?? locateInput(bench.workspace, ref.ref.path);
  if (dataset && isRaster(dataset) && dataset.facts.driver !== "GTiff") {
    const output = bench.scratch.file(`${plainName(stemOf(path))}.tif`);
    await bench.qgis.call("translate_raster", { path, output, options: ["-of", "GTiff"] });
    return output;
  }
  const copy = bench.scratch.file(plainFile(path));
  if (isFolder(path)) cpSync(path, copy, { recursive: true });
  else placeFiles(path, copy, "copy");
  return copy;
}

/** QGIS saves into a GeoPackage only if it is told the layer. */
function withLayerName(job: Job, ref: InputRef, path: string): string {
  const layer = vectorNamed(job, ref.parameter.name)?.facts.layer;
  return layer && path.endsWith(".gpkg") && !buildsCommand(job.operation) ? `${path}|layername=${layer}` : path;
}

/** The engine's parameters, with a path for each input and each output. */
export async function bindFiles(
  bench: Bench,
  job: Job,
): Promise<{ parameters: Record<string, unknown>; staged: Map<string, string>; readOnly: string[] }> {
  const { operation, call, targets } = job;
  const staged = new Map<string, string>();
  const edited = call.inputs.find(({ parameter }) => parameter.role === "in_place");
  const copy = edited && (await editableCopy(bench, job, edited));
  const readOnly = new Set<string>();
  const parameters = mapStandIns(job.values, (standIn) => {
    if (standIn instanceof CrsValue)
      return operation.engine.runs === "own" ? standIn.definition : { $crs: standIn.definition };
    if (standIn instanceof InputRef && standIn.parameter.type === "mesh")
      return { $mesh: sourceOf(bench, job, standIn) };
    if (standIn === edited) return copy && withLayerName(job, edited, copy);
    if (!(standIn instanceof InputRef)) return standIn;
    const source = sourceOf(bench, job, standIn);
    if (job.inputs.some(({ ref, current }) => ref === standIn && isVector(current))) readOnly.add(source);
    return source;
  }) as Record<string, unknown>;
  for (const parameter of operation.parameters) {
    const kind = destinationKind(parameter);
    const target = targets.find((one) => one.parameter.name === parameter.name);
    if (copy && parameter.name === "OUTPUT") staged.set("OUTPUT", copy);
    else if (kind && (target || !parameter.optional || parameter.required)) {
      const path = stagePath(
        bench,
        job,
        writtenKind(parameter, kind),
        target?.ref.path ?? `unused${defaultExtension(parameter, kind)}`,
      );
      parameters[parameter.name] = path;
      if (target) staged.set(parameter.name, path);
    }
  }
  return { parameters, staged, readOnly: [...readOnly] };
}

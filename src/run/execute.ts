import { cpSync, existsSync, mkdirSync, statfsSync } from "node:fs";
import { basename, extname } from "node:path";
import { CrsValue, InputRef, mapStandIns } from "../arguments/call.js";
import { defaultExtension, writtenKind } from "../arguments/destination.js";
import { buildsCommand, type DestinationKind, destinationKind } from "../catalog/operation.js";
import { AlidadeError } from "../core/errors.js";
import { isRaster, isVector } from "../datasets/dataset.js";
import { COPY_KEY } from "../datasets/formats.js";
import { locateInput } from "../datasets/open.js";
import { copyVector, placeFiles } from "../datasets/working-copy.js";
import type { AlgorithmOutcome } from "../worker/protocol.js";
import { isFolder, stemOf } from "../workspace/dataset-files.js";
import { plainName } from "../workspace/scratch.js";
import { judgeOutcome } from "./outcome.js";
import { SQL_FUNCTIONS } from "./prepare/spatial-sql.js";
import type { Run } from "./run.js";
import type { Target } from "./targets.js";

export interface Execution {
  /** Where each target's raw result is, by parameter. */
  staged: Map<string, string>;
  values: Record<string, unknown>;
  /** What QGIS was given, with files left out. */
  engineParameters: Record<string, unknown>;
}

const isPlain = (path: string): boolean => /^[\w./\\:-]+$/.test(path);
const plainFile = (path: string): string =>
  plainName(stemOf(path)) +
  extname(path)
    .replace(/[^\w.]/g, "")
    .toLowerCase();

/** The data source string for an input. A command line gets a stand-in under a name that needs no quoting. */
function sourceOf(run: Run, ref: InputRef): string {
  const source = run.inputs.find((input) => input.ref === ref)?.current.source ?? {
    path: locateInput(run.workspace, ref.ref.path, run.limits.input_mb),
  };
  const command = buildsCommand(run.operation);
  let { path } = source;
  if (((command && !isPlain(path)) || ref.use === "file") && !isFolder(path))
    path = placeFiles(path, run.scratch.file(plainFile(path)), "alias");
  if (command && !isPlain(path))
    throw new AlidadeError(
      "UNSAFE_ARGUMENT",
      `${ref.ref.path} has a path that is unsafe on a command line. Rename it.`,
    );
  return source.layer && !command ? `${path}|layername=${source.layer}` : path;
}

/** Vectors are always made as GeoPackage and rasters as GeoTIFF, which lose nothing, and converted once checked. */
function stagePath(run: Run, kind: DestinationKind, wanted: string): string {
  const name =
    kind === "vector"
      ? `${plainName(stemOf(wanted))}.gpkg`
      : kind === "raster" && !run.rules.writes_index
        ? `${plainName(stemOf(wanted))}.tif`
        : plainFile(wanted);
  const path = run.scratch.file(kind === "folder" ? plainName(basename(wanted)) : name);
  if (kind === "folder") mkdirSync(path);
  return path;
}

/** The copy that an in-place algorithm edits, in the input's own format unless that holds other layers too. */
async function editableCopy(run: Run, ref: InputRef): Promise<string> {
  const dataset = run.inputs.find((input) => input.ref === ref)?.current;
  if (dataset && isVector(dataset) && dataset.facts.layers.length > 1)
    return (await copyVector(run, dataset, [])).source.path;
  const path = dataset?.source.path ?? locateInput(run.workspace, ref.ref.path);
  if (dataset && isRaster(dataset) && dataset.facts.driver !== "GTiff") {
    const output = run.scratch.file(`${plainName(stemOf(path))}.tif`);
    await run.qgis.call("translate_raster", { path, output, options: ["-of", "GTiff"] });
    return output;
  }
  const copy = run.scratch.file(plainFile(path));
  if (isFolder(path)) cpSync(path, copy, { recursive: true });
  else placeFiles(path, copy, "copy");
  return copy;
}

/** QGIS's Python wrappers expect every parameter to be present, as they are when its dialog calls them. */
function dialogDefaults(run: Run): Record<string, unknown> {
  if (!["gdal", "grass", "qgis"].includes(run.operation.provider)) {
    // Older versions have no default band.
    const bands = run.operation.parameters.filter((one) => one.type === "band" && one.default !== undefined);
    return Object.fromEntries(bands.map(({ name, default: band }) => [name, band]));
  }
  const plain = run.operation.parameters.filter((parameter) => !destinationKind(parameter) && parameter.type !== "crs");
  return Object.fromEntries(plain.map(({ name, default: fallback }) => [name, fallback ?? null]));
}

/** A GeoPackage takes a column called fid for its key, and then rejects repeats; these give it a key of ours. */
function ownKeyOptions(run: Run, hasFidColumn: boolean): Record<string, unknown> {
  const has = (name: string): boolean => run.operation.parameters.some((parameter) => parameter.name === name);
  if (has("GRASS_VECTOR_LCO")) return { GRASS_VECTOR_LCO: `FID=${COPY_KEY}` };
  if (hasFidColumn && has("LAYER_OPTIONS")) return { LAYER_OPTIONS: `FID=${COPY_KEY}` };
  const writesVector = run.operation.mainOutput?.type === "vectorDestination";
  return hasFidColumn && writesVector && has("OPTIONS") ? { OPTIONS: `-unsetFid -lco FID=${COPY_KEY}` } : {};
}

async function bindFiles(
  run: Run,
  targets: Target[],
): Promise<{ parameters: Record<string, unknown>; staged: Map<string, string> }> {
  const { operation, call } = run;
  const staged = new Map<string, string>();
  const edited = call.inputs.find(({ parameter }) => parameter.role === "in_place");
  const copy = edited && (await editableCopy(run, edited));
  const parameters = mapStandIns(call.values, (standIn) => {
    if (standIn instanceof CrsValue)
      return operation.provider === "alidade" ? standIn.definition : { $crs: standIn.definition };
    if (standIn instanceof InputRef && standIn.parameter.type === "mesh") return { $mesh: sourceOf(run, standIn) };
    return standIn === edited ? copy : standIn instanceof InputRef ? sourceOf(run, standIn) : standIn;
  }) as Record<string, unknown>;
  for (const parameter of operation.parameters) {
    const kind = destinationKind(parameter);
    const target = targets.find((one) => one.parameter.name === parameter.name);
    if (copy && parameter.name === "OUTPUT") staged.set("OUTPUT", copy);
    else if (kind && (target || !parameter.optional || parameter.required)) {
      const path = stagePath(
        run,
        writtenKind(parameter, kind),
        target?.ref.path ?? `unused${defaultExtension(parameter, kind)}`,
      );
      parameters[parameter.name] = path;
      if (target) staged.set(parameter.name, path);
    }
  }
  return { parameters, staged };
}

function ownParameters(run: Run, parameters: Record<string, unknown>): Record<string, unknown> {
  const defaults = Object.fromEntries(
    run.operation.parameters.map(({ name, default: fallback }) => [name, fallback ?? null]),
  );
  if (run.withRole("spatial_sql").length === 0) return { ...defaults, ...parameters };
  const tables = run.data.map(({ ref }) => plainName(ref.ref.layername ?? stemOf(ref.ref.path)));
  return { ...defaults, ...parameters, tables, functions: SQL_FUNCTIONS };
}

/** Writers report a full disk unevenly, and some not at all. */
function refuseIfDiskFull(run: Run): void {
  const { bavail, bsize } = statfsSync(run.scratch.real);
  if (bavail * bsize < 65_536)
    throw new AlidadeError(
      "DISK_FULL",
      "The disk is full. Free some space and try again; existing files are unchanged.",
    );
}

export async function execute(run: Run, targets: Target[], onProgress: (percent: number) => void): Promise<Execution> {
  const { id, provider } = run.operation;
  const { parameters, staged } = await bindFiles(run, targets);
  const hasFidColumn = run.vectors.some(({ current }) =>
    current.facts.fields.some(({ name }) => name.toLowerCase() === "fid"),
  );
  const sinks = run.operation.parameters.filter(({ type, name }) => type === "sink" && parameters[name]);
  // The network algorithms measure in metres, then scale costs and speeds by the project's map unit if it has one.
  const projectCrs = run.rules.measures === "ellipsoid" ? undefined : run.frame.working?.id;
  const stated = run.operation.parameters
    .filter(({ name, ownDefault }) => name in parameters && (ownDefault || name in run.call.given))
    .map(({ name }) => name);
  const attempt = (rekey: boolean): Promise<AlgorithmOutcome> => {
    if (provider === "alidade")
      return run.qgis.call("run_own", { id, parameters: ownParameters(run, parameters) }, onProgress);
    const all = { ...dialogDefaults(run), ...parameters, ...ownKeyOptions(run, rekey) };
    const rekeyed = rekey ? Object.fromEntries(sinks.map(({ name }) => [name, COPY_KEY])) : undefined;
    return run.qgis.call("run_algorithm", { id, parameters: all, crs: projectCrs, rekeyed, stated }, onProgress);
  };
  let outcome = await attempt(hasFidColumn);
  if (!hasFidColumn && /UNIQUE constraint failed: \S+\.fid/.test([outcome.failure, ...outcome.errors].join()))
    outcome = await attempt(true);
  refuseIfDiskFull(run);
  judgeOutcome(
    run,
    outcome,
    targets.filter(({ parameter }) => !existsSync(staged.get(parameter.name) as string)),
  );

  const isFile = (value: unknown): boolean => JSON.stringify(value ?? "").includes(basename(run.scratch.path));
  const values = Object.entries(outcome.values).filter(
    ([name, value]) => !(name in parameters && destinationOf(run, name)) && !isFile(value),
  );
  const engineParameters = mapStandIns(run.call.values, (standIn) =>
    standIn instanceof CrsValue ? standIn.definition : "<input>",
  );
  return { staged, values: Object.fromEntries(values), engineParameters: engineParameters as Record<string, unknown> };
}

function destinationOf(run: Run, name: string): boolean {
  return run.operation.parameters.some((parameter) => parameter.name === name && destinationKind(parameter));
}

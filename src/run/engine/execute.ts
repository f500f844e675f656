import { existsSync, statfsSync } from "node:fs";
import { basename } from "node:path";
import { CrsValue, mapStandIns } from "../../arguments/call.js";
import { destinationKind } from "../../catalog/operation.js";
import { AlidadeError } from "../../core/errors.js";
import type { Finding } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { COPY_KEY } from "../../datasets/formats.js";
import type { AlgorithmOutcome } from "../../worker/protocol.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { plainName } from "../../workspace/scratch.js";
import { SQL_FUNCTIONS } from "../door-in/spatial-sql.js";
import type { Job } from "../job.js";
import { dataOf, vectorsOf, withRole } from "../job.js";
import { bindFiles } from "./bind-files.js";
import { judgeOutcome } from "./outcome.js";

export interface Execution {
  /** Where each target's raw result is, by parameter. */
  staged: Map<string, string>;
  values: Record<string, unknown>;
  /** What QGIS was given, with files left out. */
  engineParameters: Record<string, unknown>;
  findings: Finding[];
}

/** QGIS's Python wrappers expect every parameter to be present, as they are when its dialog calls them. */
function dialogDefaults(job: Job): Record<string, unknown> {
  if (!job.operation.engine.wantsEveryParameter) {
    // Older versions have no default band.
    const bands = job.operation.parameters.filter((one) => one.type === "band" && one.default !== undefined);
    return Object.fromEntries(bands.map(({ name, default: band }) => [name, band]));
  }
  const plain = job.operation.parameters.filter((parameter) => !destinationKind(parameter) && parameter.type !== "crs");
  return Object.fromEntries(plain.map(({ name, default: fallback }) => [name, fallback ?? null]));
}

/** A GeoPackage takes a column called fid for its key, and then rejects repeats; these give it a key of ours. */
function ownKeyOptions(job: Job, hasFidColumn: boolean): Record<string, unknown> {
  const has = (name: string): boolean => job.operation.parameters.some((parameter) => parameter.name === name);
  if (has("GRASS_VECTOR_LCO")) return { GRASS_VECTOR_LCO: `FID=${COPY_KEY}` };
  if (hasFidColumn && has("LAYER_OPTIONS")) return { LAYER_OPTIONS: `FID=${COPY_KEY}` };
  const writesVector = job.operation.mainOutput?.type === "vectorDestination";
  return hasFidColumn && writesVector && has("OPTIONS") ? { OPTIONS: `-unsetFid -lco FID=${COPY_KEY}` } : {};
}

function ownParameters(job: Job, parameters: Record<string, unknown>): Record<string, unknown> {
  const defaults = Object.fromEntries(
    job.operation.parameters.map(({ name, default: fallback }) => [name, fallback ?? null]),
  );
  if (withRole(job, "spatial_sql").length === 0) return { ...defaults, ...parameters };
  const tables = dataOf(job).map(({ ref }) => plainName(ref.ref.layername ?? stemOf(ref.ref.path)));
  return { ...defaults, ...parameters, tables, functions: SQL_FUNCTIONS };
}

/** Writers report a full disk unevenly, and some not at all. */
function refuseIfDiskFull(bench: Bench): void {
  const { bavail, bsize } = statfsSync(bench.scratch.real);
  if (bavail * bsize < 65_536)
    throw new AlidadeError(
      "DISK_FULL",
      "The disk is full. Free some space and try again; existing files are unchanged.",
    );
}

export async function execute(bench: Bench, job: Job, onProgress: (percent: number) => void): Promise<Execution> {
  const { id, engine } = job.operation;
  const { parameters, staged, readOnly } = await bindFiles(bench, job);
  const hasFidColumn = vectorsOf(job).some(({ current }) =>
    current.facts.fields.some(({ name }) => name.toLowerCase() === "fid"),
  );
  const sinks = job.operation.parameters.filter(({ type, name }) => type === "sink" && parameters[name]);
  // The network algorithms measure in metres, then scale costs and speeds by the project's map unit if it has one.
  const projectCrs = job.rules.measures === "ellipsoid" ? undefined : job.frame.working?.id;
  const stated = job.operation.parameters
    .filter(({ name, ownDefault }) => name in parameters && (ownDefault || name in job.call.given))
    .map(({ name }) => name);
  const attempt = (rekey: boolean): Promise<AlgorithmOutcome> => {
    if (engine.runs === "own")
      return bench.qgis.call("run_own", { id, parameters: ownParameters(job, parameters) }, onProgress);
    const all = { ...dialogDefaults(job), ...parameters, ...ownKeyOptions(job, rekey) };
    const rekeyed = rekey ? Object.fromEntries(sinks.map(({ name }) => [name, COPY_KEY])) : undefined;
    return bench.qgis.call(
      "run_algorithm",
      { id, parameters: all, crs: projectCrs, rekeyed, stated, read_only: readOnly },
      onProgress,
    );
  };
  let outcome = await attempt(hasFidColumn);
  if (!hasFidColumn && /UNIQUE constraint failed: \S+\.fid/.test([outcome.failure, ...outcome.errors].join()))
    outcome = await attempt(true);
  refuseIfDiskFull(bench);
  const findings = judgeOutcome(
    bench,
    job,
    outcome,
    job.targets.filter(({ parameter }) => !existsSync(staged.get(parameter.name) as string)),
  );

  const isFile = (value: unknown): boolean => JSON.stringify(value ?? "").includes(basename(bench.scratch.path));
  const values = Object.entries(outcome.values).filter(
    ([name, value]) => !(name in parameters && destinationOf(job, name)) && !isFile(value),
  );
  const engineParameters = mapStandIns(job.values, (standIn) =>
    standIn instanceof CrsValue ? standIn.definition : "<input>",
  );
  return {
    staged,
    findings,
    values: Object.fromEntries(values),
    engineParameters: engineParameters as Record<string, unknown>,
  };
}

function destinationOf(job: Job, name: string): boolean {
  return job.operation.parameters.some((parameter) => parameter.name === name && destinationKind(parameter));
}

import { existsSync, statfsSync } from "node:fs";
import { basename } from "node:path";
import { CrsValue, mapStandIns } from "../../arguments/call.js";
import { destinationKind } from "../../catalog/operation.js";
import { AlidadeError } from "../../core/errors.js";
import type { Finding } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { COPY_KEY } from "../../datasets/formats.js";
import { analysisNeeds } from "../../worker/analysis.js";
import type { AlgorithmOutcome } from "../../worker/protocol.js";
import type { Job } from "../job.js";
import { amend } from "../job.js";
import { bindFiles } from "./bind-files.js";
import { executeByKind, mixedInput } from "./by-kind.js";
import { disguiseLayers } from "./disguise.js";
import { flattenLayers } from "./flatten.js";
import { judgeOutcome } from "./outcome.js";
import { inCallersWords, unmaskOutputs } from "./unmask.js";

export interface Execution {
  /** Where each target's raw result is, by parameter. */
  staged: Map<string, string>;
  values: Record<string, unknown>;
  /** What QGIS was given, with files left out. */
  engineParameters: Record<string, unknown>;
  imported?: AlgorithmOutcome["imported"];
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

function ownParameters(job: Job, parameters: Record<string, unknown>): Record<string, unknown> {
  const defaults = Object.fromEntries(
    job.operation.parameters.map(({ name, default: fallback }) => [name, fallback ?? null]),
  );
  return { ...defaults, ...parameters, ...job.unrecorded };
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

/** Some algorithms do not say why a row was refused. */
const KEY_REPEATS = /UNIQUE constraint failed: \S+\.fid|^Could not write feature(,|$)/;

export function execute(bench: Bench, job: Job, onProgress: (percent: number) => void): Promise<Execution> {
  const once = (part: Job): Promise<Execution> => executeOnce(bench, part, onProgress);
  const mixed = mixedInput(job);
  return mixed ? executeByKind(bench, job, mixed, once) : once(job);
}

async function executeOnce(bench: Bench, job: Job, onProgress: (percent: number) => void): Promise<Execution> {
  const { id, engine } = job.operation;
  // The network algorithms measure in metres, then scale costs and speeds by the project's map unit if it has one.
  const projectCrs = ["ellipsoid", "nearness"].includes(job.rules.measures ?? "") ? undefined : job.frame.working?.id;
  const analysis = analysisNeeds(job.rules.needs).length > 0;
  const flat = amend(job, await flattenLayers(bench, job));
  const attempt = async (keysRepeat: boolean) => {
    const disguise = await disguiseLayers(bench, flat, keysRepeat);
    const { parameters, staged, readOnly } = await bindFiles(bench, disguise.job);
    const stated = job.operation.parameters
      .filter(({ name, ownDefault }) => name in parameters && (ownDefault || name in job.call.given))
      .map(({ name }) => name);
    const all = { ...dialogDefaults(job), ...parameters };
    const said = await (engine.runs === "own"
      ? bench.qgis.call("run_own", { id, parameters: ownParameters(job, parameters), analysis }, onProgress)
      : bench.qgis.call(
          "run_algorithm",
          { id, parameters: all, crs: projectCrs, stated, read_only: readOnly },
          onProgress,
        ));
    return { disguise, parameters, staged, outcome: inCallersWords(said, disguise) };
  };
  const first = await attempt(false);
  const keysRepeat = KEY_REPEATS.test([first.outcome.failure, ...first.outcome.errors].join());
  const { disguise, parameters, staged, outcome } = keysRepeat ? await attempt(true) : first;
  refuseIfDiskFull(bench);
  const findings = judgeOutcome(
    bench,
    job,
    outcome,
    job.targets.filter(({ parameter }) => !existsSync(staged.get(parameter.name) as string)),
  );
  await unmaskOutputs(bench, disguise, staged);

  const isFile = (value: unknown): boolean => JSON.stringify(value ?? "").includes(basename(bench.scratch.path));
  const values = Object.entries(outcome.values).filter(
    ([name, value]) => !(name in parameters && destinationOf(job, name)) && !isFile(value),
  );
  const given = Object.entries(job.values).map(([name, value]) => [
    name,
    typeof value === "string" && value.includes(COPY_KEY) ? job.call.values[name] : value,
  ]);
  const engineParameters = mapStandIns(Object.fromEntries(given), (standIn) =>
    standIn instanceof CrsValue ? standIn.definition : "<input>",
  );
  return {
    staged,
    findings,
    imported: outcome.imported,
    values: Object.fromEntries(values),
    engineParameters: engineParameters as Record<string, unknown>,
  };
}

function destinationOf(job: Job, name: string): boolean {
  return job.operation.parameters.some((parameter) => parameter.name === name && destinationKind(parameter));
}

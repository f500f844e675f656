import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { AlidadeError } from "../../core/errors.js";
import { outputsOf } from "../../run/targets.js";
import { MANIFEST_ENDING } from "../../workspace/dataset-files.js";
import type { PlanHost } from "../host.js";
import { walkPlan } from "../validate.js";
import { type BatchJob, type Entry, failure, outputKey } from "./job.js";

interface Files {
  reads: string[];
  named: string[];
  /** Outputs that we name. Two jobs share one only if they are the same job. */
  unnamed: string[];
}

const NONE: Files = { reads: [], named: [], unnamed: [] };

/** Real paths. A job too faulty to tell has none here, and fails with the reason in its turn. */
function filesOf(host: PlanHost, job: BatchJob): Files {
  const real = (path: string): string => host.workspace.resolve(path);
  try {
    if ("plan" in job) {
      const { steps } = walkPlan(host, job.plan);
      const named = steps.flatMap(({ outputs }) => outputs.flatMap((one) => (one.unnamed ? [] : (one.real ?? []))));
      return { reads: steps.flatMap(({ sources }) => sources.map(real)), named, unnamed: [] };
    }
    const { call } = host.operations.validate(job.operation, job.arguments);
    if (!call) return NONE;
    const reads = call.inputs.map(({ ref }) => real(ref.path));
    if (call.outputs.length > 0) return { ...NONE, reads, named: call.outputs.map(({ ref }) => real(ref.path)) };
    const unnamed: string[] = [];
    for (let copy = 1; ; copy++) {
      const paths = outputsOf(call, outputKey(job, copy)).map(({ ref }) => real(ref.path));
      unnamed.push(...paths);
      if (!paths.some((path) => existsSync(path))) return { ...NONE, reads, unnamed };
    }
  } catch {
    return NONE;
  }
}

/**
 * Jobs run in any order, so one that writes or reads another's output is failed before anything runs.
 * A file that a glob matched only because this batch made it last time is no job at all.
 */
export async function withoutConflicts(host: PlanHost, entries: Entry[], signal?: AbortSignal): Promise<Entry[]> {
  const { workspace } = host;
  const files = new Map<Entry, Files>();
  const writers = new Map<string, Entry>();
  for (const entry of entries) {
    if (files.size % 100 === 99) await nextTurn();
    signal?.throwIfAborted();
    const own = entry.job ? filesOf(host, entry.job) : NONE;
    files.set(entry, own);
    for (const path of [...own.named, ...own.unnamed]) if (!writers.has(path)) writers.set(path, entry);
  }
  // An output may be a folder, so the folders above a path count too.
  const otherWriter = (path: string, entry: Entry): Entry | undefined => {
    const writer = writers.get(path);
    if (writer && writer !== entry) return writer;
    return path.length > workspace.root.length ? otherWriter(dirname(path), entry) : undefined;
  };
  return entries.flatMap((entry): Entry[] => {
    const { reads, named } = files.get(entry) as Files;
    const refused = (code: string, path: string, fix: string): Entry[] => {
      const message = `${workspace.relative(path)} is written by job ${otherWriter(path, entry)?.line}. ${fix}`;
      return [{ ...entry, result: failure(new AlidadeError(code, message)) }];
    };
    const read = reads.find((path) => otherWriter(path, entry));
    if (read && workspace.relative(read) === entry.input && existsSync(read + MANIFEST_ENDING)) return [];
    if (read) return refused("JOB_DEPENDS_ON_JOB", read, "Jobs run in any order; make the two into one plan.");
    const shared = named.find((path) => otherWriter(path, entry));
    return shared ? refused("DUPLICATE_OUTPUT", shared, "Give each job a file of its own.") : [entry];
  });
}

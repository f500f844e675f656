import { parseDatasetRef } from "../arguments/dataset-ref.js";
import { AlidadeError } from "../core/errors.js";
import type { Check } from "../core/findings.js";
import type { Outcome } from "../plan/manifest.js";
import { ofLayer, requireLayer } from "../provenance/methods/history.js";
import { methodsPage } from "../provenance/methods/page.js";
import { changedFiles, type Lineage, manifestFor, requireManifest, traceLineage } from "../provenance/verify.js";
import { newRunId, type RunRecord } from "../run/jobs/history.js";
import { changedValues, differenceFromRecord, reasonsToDiffer } from "../run/replay.js";
import type { Engine } from "./engine.js";
import type { ToolContext } from "./tool.js";

export interface Verification {
  status: "verified" | "changed";
  operation: string;
  /** One sentence for each file that is not as it was recorded. */
  changes: string[];
  lineage: Lineage;
  failed_checks: Check[];
}

export interface Replay {
  status: "identical" | "different";
  operation: string;
  differences: string[];
  /** What has changed since the first run, and may explain a difference. */
  circumstances: string[];
}

/** Re-hashes an output and everything that it was made from. Needs no QGIS. */
export async function verifyOutput({ workspace }: Engine, path: string): Promise<Verification> {
  const manifest = requireManifest(workspace, path);
  const lineage = await traceLineage(workspace, manifest);
  const changes = lineage
    .filter(({ state }) => state !== "unchanged")
    .map((file) =>
      file.state === "missing"
        ? `${file.path} is missing.`
        : `${file.changed.join(", ")} changed since it was recorded.`,
    );
  const failed_checks = manifest.verification.filter((check) => !check.passed);
  return {
    status: changes.length > 0 ? "changed" : "verified",
    operation: manifest.operation,
    changes,
    lineage,
    failed_checks,
  };
}

/** Runs a manifest's operation again, off to one side, and compares. No file is written. */
export async function replayOutput(
  engine: Engine,
  path: string,
  { signal, onProgress }: ToolContext = {},
): Promise<Replay> {
  const { workspace, runner, operations } = engine;
  const manifest = requireManifest(workspace, path);
  const circumstances: string[] = [];
  for (const input of manifest.inputs) {
    if ((await changedFiles(workspace, input))?.length) circumstances.push(`The input ${input.path} has changed.`);
  }
  const id = newRunId();
  const control = { id, signal, onProgress };
  await operations.ready([manifest.operation]);
  const again = await operations.repeat(manifest.operation, manifest.arguments ?? manifest.parameters, control);
  const differences =
    "values" in again
      ? changedValues(manifest.values, again.values, Object.keys({ ...manifest.values, ...again.values }))
      : await runner.attempt(again, control, async (attempt) => {
          const { version } = attempt.record.engine;
          if (version !== manifest.engine.version)
            circumstances.push(`QGIS was ${manifest.engine.version} and is ${version}.`);
          const found = await differenceFromRecord(attempt, manifest);
          if (found.length > 0) circumstances.push(...reasonsToDiffer(attempt, manifest));
          return found;
        });
  return {
    status: differences.length > 0 ? "different" : "identical",
    operation: manifest.operation,
    differences,
    circumstances,
  };
}

/** An output's whole lineage as a page of Markdown. Needs no QGIS. */
export async function reportOutput(engine: Engine, path: string): Promise<string> {
  const manifest = requireLayer(requireManifest(engine.workspace, path), parseDatasetRef(path).layername);
  return methodsPage(engine, [manifest]);
}

/** The same page for all that a run or a plan made, even one that stopped part-way. */
export async function reportRun(
  engine: Engine,
  { id, state, result, error, finished_at = "" }: RunRecord,
): Promise<string> {
  const told = result ?? error?.details ?? {};
  const done = ((told.steps ?? [{ ...told, id }]) as Outcome[]).filter(({ manifest }) => manifest);
  const recorded = done.map(({ id: step, manifest, outputs = {} }) => {
    const files = Object.values(outputs).map(({ manifest: path, layer }) => ({ path, layer }));
    const found = (files.length > 0 ? files : [{ path: manifest as string, layer: undefined }]).flatMap(
      ({ path, layer }) => {
        const now = manifestFor(engine.workspace, path);
        return (now && ofLayer(now, layer)) ?? [];
      },
    );
    // A later run may have replaced an output, and its manifest with it.
    return { step, manifests: found.filter((one) => one.finished_at <= finished_at) };
  });
  const manifests = recorded.flatMap((one) => one.manifests);
  const lost = recorded.flatMap((one) => (one.manifests.length > 0 ? [] : one.step));
  if (manifests.length > 0) return methodsPage(engine, manifests, lost);
  const why = lost.length > 0 ? "its manifests have gone or been replaced" : `it has none of its own (${state})`;
  const fix = 'Give a run or a plan that has ended well, or an output to "alidade report".';
  throw new AlidadeError("MANIFEST_NOT_FOUND", `There is no record of what ${id} made: ${why}. ${fix}`);
}

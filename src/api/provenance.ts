import type { Check } from "../core/findings.js";
import { changedFiles, type Lineage, requireManifest, traceLineage } from "../provenance/verify.js";
import { newRunId } from "../run/jobs/history.js";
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

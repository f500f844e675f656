import { existsSync, writeFileSync } from "node:fs";
import { AlidadeError, systemCode } from "../core/errors.js";
import { jsonText } from "../workspace/stored.js";
import type { Workspace } from "../workspace/workspace.js";
import { type Attempt, readPlanManifest } from "./manifest.js";

export const MAX_ATTEMPTS = 3;

/** One file an attempt. A manifest knows only those before it; these know those after it too. */
const claimOf = (workspace: Workspace, { chain, attempt }: Attempt): string =>
  workspace.statePath("attempts", `${chain}.${attempt}.json`);

/** The attempt that a repair of this manifest would be. It writes nothing. */
export function nextAttempt(workspace: Workspace, manifestPath: string): Attempt {
  const previous = readPlanManifest(workspace, manifestPath);
  const link = {
    chain: previous.chain,
    previous_manifest: workspace.relative(workspace.resolve(manifestPath)),
    previous_plan_sha256: previous.plan_sha256,
  };
  for (let attempt = previous.attempt + 1; attempt <= MAX_ATTEMPTS; attempt++) {
    if (!existsSync(claimOf(workspace, { ...link, attempt }))) return { ...link, attempt };
  }
  throw new AlidadeError(
    "REPAIR_BUDGET_EXHAUSTED",
    `This plan has had its ${MAX_ATTEMPTS} attempts. Stop, and tell the user what was tried and what failed.`,
    { attempts: MAX_ATTEMPTS, previous_manifest: link.previous_manifest },
  );
}

/** Takes the next attempt of a chain. Of two servers that want the same one, only one can create its file. */
export function claimAttempt(workspace: Workspace, manifestPath: string, run: string): Attempt {
  for (;;) {
    const attempt = nextAttempt(workspace, manifestPath);
    workspace.stateFolder("attempts");
    try {
      writeFileSync(claimOf(workspace, attempt), jsonText({ version: 1, run, ...attempt }), { flag: "wx" });
      return attempt;
    } catch (error) {
      if (systemCode(error) !== "EEXIST") throw error;
    }
  }
}

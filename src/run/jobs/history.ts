import { randomBytes } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { AlidadeError, quoted } from "../../core/errors.js";
import { isAlive, SILENCE_MS, touchedAt } from "../../core/owned-folders.js";
import { parseStrictly } from "../../core/parse.js";
import { jsonText, readJson, writeWhole } from "../../workspace/stored.js";
import type { Workspace } from "../../workspace/workspace.js";

const record = z.record(z.string(), z.unknown());

export const runRecordSchema = z.looseObject({
  version: z.literal(1),
  id: z.string(),
  kind: z.string().describe("operation, or another kind of job such as plan."),
  state: z.enum(["running", "ok", "blocked", "failed", "cancelled", "interrupted"]),
  owner: z.object({ host: z.string(), pid: z.number(), birth: z.string().optional() }),
  started_at: z.string(),
  finished_at: z.string().optional(),
  request: record,
  progress: z.object({ percent: z.number(), message: z.string() }).optional(),
  result: record.optional(),
  error: z.object({ status: z.enum(["error"]), code: z.string(), message: z.string(), details: record }).optional(),
});

export type RunRecord = z.infer<typeof runRecordSchema>;

const RUN_ID = /^\d{8}-\d{9}-[0-9a-f]{6}$/;
let lastTime = 0;

/** Ids sort by time, and the random end keeps two servers apart. */
export function newRunId(): string {
  lastTime = Math.max(Date.now(), lastTime + 1);
  const time = new Date(lastTime)
    .toISOString()
    .replace(/[-:.Z]/g, "")
    .replace("T", "-");
  return `${time}-${randomBytes(3).toString("hex")}`;
}

/** One file a run, each written only by its owner, so that several servers can share a workspace. */
export class History {
  constructor(readonly workspace: Workspace) {}

  write(run: RunRecord): void {
    writeWhole(join(this.workspace.stateFolder("runs"), `${run.id}.json`), jsonText(run));
  }

  /** Oldest first. */
  ids(): string[] {
    const folder = this.workspace.statePath("runs");
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
    return names
      .map((name) => name.slice(0, -5))
      .filter((id) => RUN_ID.test(id))
      .sort();
  }

  read(id: string | undefined = this.ids().at(-1)): RunRecord {
    const path = id && RUN_ID.test(id) ? this.fileOf(id) : undefined;
    const stored = path && readJson(path, "STATE_UNREADABLE");
    if (!stored) {
      const problem = id
        ? `There is no run ${quoted(id)} in this workspace.`
        : "Nothing has run in this workspace yet.";
      throw new AlidadeError("UNKNOWN_RUN", `${problem} A run's id is the "run" of its reply.`);
    }
    const run = parseStrictly(runRecordSchema, stored, path, "STATE_UNREADABLE");
    if (run.state !== "running") return run;
    const alive = isAlive(run.owner, Date.parse(run.started_at)) ?? Date.now() - touchedAt(path) < SILENCE_MS;
    return alive ? run : { ...run, state: "interrupted" };
  }

  fileOf(id: string): string {
    return this.workspace.statePath("runs", `${id}.json`);
  }

  /** A file by which any process can ask a run's owner to stop it. */
  cancelFlag(id: string): string {
    return this.workspace.statePath("runs", `${id}.cancel`);
  }
}

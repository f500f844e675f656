import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { AlidadeError } from "../../core/errors.js";
import { ownedName } from "../../core/owned-folders.js";
import { parseStrictly } from "../../core/parse.js";
import { signature } from "../../workspace/dataset-files.js";
import { sha256 } from "../../workspace/hash.js";
import { jsonText, readJson, writeWhole } from "../../workspace/stored.js";
import type { Workspace } from "../../workspace/workspace.js";

const LIFETIME_MS = 60 * 60 * 1000;
/** Long enough after expiry that a late caller is told why. */
const KEPT_MS = 7 * 24 * LIFETIME_MS;

export const pendingSchema = z.looseObject({
  version: z.literal(1),
  kind: z.string(),
  request: z.record(z.string(), z.unknown()),
  files: z.record(z.string(), z.string()).describe("The state of each file that the question was about."),
  expires_at: z.iso.datetime(),
});

export type Pending = z.infer<typeof pendingSchema>;

export const blockedFields = {
  resume_token: z.string().optional().describe("When blocked: ask the user, then pass this to resume."),
  question: z.string().optional(),
  at_stake: z.array(z.object({ path: z.string(), what: z.string() })).optional(),
  expires_at: z.string().optional(),
};

/** Calls that wait for a yes. They are kept in the workspace under their token's hash, so they outlive the server. */
export class Approvals {
  constructor(readonly workspace: Workspace) {}

  /** `paths` are the files whose change would make the answer meaningless. */
  issue(kind: string, request: Record<string, unknown>, paths: string[]): { resume_token: string; expires_at: string } {
    const folder = this.workspace.stateFolder("pending");
    for (const file of readdirSync(folder).map((name) => join(folder, name))) {
      if (Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > KEPT_MS)
        rmSync(file, { force: true });
    }
    const resume_token = randomBytes(18).toString("hex");
    const expires_at = new Date(Date.now() + LIFETIME_MS).toISOString();
    const files = Object.fromEntries(paths.map((path) => [path, this.#stateOf(path)]));
    writeWhole(
      this.#fileOf(resume_token),
      jsonText({ version: 1, kind, request, files, expires_at } satisfies Pending),
    );
    return { resume_token, expires_at };
  }

  isWaiting(token: string): boolean {
    return existsSync(this.#fileOf(token));
  }

  /** Spends a token. Of two callers with the same one, the rename lets only one through. */
  take(token: string): Pending {
    const spent = `${this.#fileOf(token)}.${ownedName()}`;
    try {
      renameSync(this.#fileOf(token), spent);
    } catch (error) {
      if (existsSync(this.#fileOf(token))) throw error;
      throw new AlidadeError(
        "RESUME_TOKEN_INVALID",
        "This resume token is unknown, or has been used. Make the call again for a new one.",
      );
    }
    try {
      return parseStrictly(pendingSchema, readJson(spent, "STATE_UNREADABLE"), "The blocked call", "STATE_UNREADABLE");
    } finally {
      rmSync(spent, { force: true });
    }
  }

  /** Fails unless an approval given now would still be about the same things. */
  requireCurrent({ expires_at, files }: Pending): void {
    if (Date.parse(expires_at) < Date.now()) {
      throw new AlidadeError(
        "RESUME_TOKEN_EXPIRED",
        `This resume token expired at ${expires_at}. Make the call again for a new one.`,
      );
    }
    const changed = Object.keys(files).filter((path) => files[path] !== this.#stateOf(path));
    if (changed.length === 0) return;
    const message = `${changed.join(", ")} changed since the question was asked, so the token is void. Make the call again.`;
    throw new AlidadeError("RESUME_TOKEN_STALE", message, { changed });
  }

  #stateOf(path: string): string {
    return sha256(signature(this.workspace.resolve(path)));
  }

  #fileOf(token: string): string {
    return this.workspace.statePath("pending", `${sha256(token)}.json`);
  }
}

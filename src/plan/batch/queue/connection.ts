import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { Redis } from "ioredis";
import { z } from "zod";
import { AlidadeError, messageOf } from "../../../core/errors.js";
import { parseStrictly } from "../../../core/parse.js";
import { whileLocked } from "../../../workspace/commit.js";
import { jsonText, readJson, writeWhole } from "../../../workspace/stored.js";
import type { Workspace } from "../../../workspace/workspace.js";
import type { QueueAddress } from "./address.js";

const CONNECT_MS = 4000;
const identitySchema = z.object({ version: z.literal(1), id: z.string().regex(/^[0-9a-f]{16}$/) });

/** Each workspace has its own queue. Its name is kept in the workspace, since hosts may mount that under any path. */
export function queueName(workspace: Workspace): Promise<string> {
  const path = join(workspace.stateFolder("queue"), "identity.json");
  return whileLocked(workspace, () => {
    const stored = readJson(path, "STATE_UNREADABLE");
    const identity = stored ?? { version: 1, id: randomBytes(8).toString("hex") };
    if (!stored) writeWhole(path, jsonText(identity));
    return `alidade-${parseStrictly(identitySchema, identity, path, "STATE_UNREADABLE").id}`;
  });
}

export function unreachable({ label, options: { password } }: QueueAddress, cause: unknown): AlidadeError {
  const said = messageOf(cause) || "no answer";
  const why = password ? said.replaceAll(password, "***") : said;
  const message = `Redis at ${label} cannot be used (${why}). Check that it runs, and its address and password.`;
  return new AlidadeError("QUEUE_UNREACHABLE", message);
}

/** Fails at once if Redis does not answer now. After that it reconnects, and a command waits for `retries` tries. */
export async function connect(address: QueueAddress, retries: number | null): Promise<Redis> {
  const redis = new Redis({
    ...address.options,
    lazyConnect: true,
    maxRetriesPerRequest: retries,
    retryStrategy: () => 500,
  });
  let timer: NodeJS.Timeout | undefined;
  const refused = new Promise<never>((_, reject) => {
    redis.on("error", reject);
    timer = setTimeout(reject, CONNECT_MS, new Error(`no answer in ${CONNECT_MS / 1000} s`));
  });
  try {
    await Promise.race([refused, redis.connect().then(() => redis.ping())]);
    return redis;
  } catch (error) {
    redis.disconnect();
    throw unreachable(address, error);
  } finally {
    clearTimeout(timer);
  }
}

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { z } from "zod";

const PRINT = "import json,os;print(json.dumps(dict(os.environ)))";
const PATIENCE_MS = 20_000;

const answers = new Map<string, Record<string, string> | undefined>();

function ask(launcher: string): Record<string, string> | undefined {
  // It starts from nothing, so that none of the server's secrets comes back with the answer.
  const { SystemRoot, WINDIR, ComSpec } = process.env;
  const { status, stdout } = spawnSync(`"${launcher}" -c "${PRINT}"`, {
    shell: true,
    env: { SystemRoot, WINDIR, ComSpec },
    encoding: "utf8",
    timeout: PATIENCE_MS,
    windowsHide: true,
  });
  const last = status === 0 ? stdout.trim().split("\n").at(-1) : undefined;
  return last?.startsWith("{") ? z.record(z.string(), z.string()).parse(JSON.parse(last)) : undefined;
}

/** The variables that an install's own launcher sets, which knows its layout better than we do. */
export function environmentFrom(launcher: string | undefined): Record<string, string> | undefined {
  if (!launcher || !existsSync(launcher)) return undefined;
  if (!answers.has(launcher)) answers.set(launcher, ask(launcher));
  return answers.get(launcher);
}

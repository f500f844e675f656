import { isAbsolute, posix } from "node:path";
import { glob } from "tinyglobby";
import { AlidadeError, quoted } from "../../core/errors.js";
import { MANIFEST_ENDING } from "../../workspace/dataset-files.js";
import type { Workspace } from "../../workspace/workspace.js";
import { isRecord } from "../format.js";
import { PLAN_MANIFEST_ENDING } from "../manifest.js";
import { type Entry, parseJob } from "./job.js";
import { entryOf, requireCount } from "./read.js";

const PLACEHOLDER = /\{(path|dir|name|stem)\}/g;

function fillText(text: string, path: string): string {
  const { dir, base, name } = posix.parse(path);
  const parts: Record<string, string> = { path, dir: dir || ".", name: base, stem: name };
  return text.replace(PLACEHOLDER, (_, key: string, at: number) => {
    const part = parts[key] as string;
    // A name must stay a name: | starts a path's options, $ a plan's reference, and a quote ends an expression's text.
    const isSyntax =
      part.includes("|") || (at === 0 && part.startsWith("$")) || (/['"]/.test(text) && /['"\\]/.test(part));
    if (!isSyntax) return part;
    throw new AlidadeError("INVALID_PATH", `${quoted(part)} would change the meaning of ${quoted(text)}. Rename it.`);
  });
}

export function fill(value: unknown, path: string): unknown {
  if (typeof value === "string") return fillText(value, path);
  if (Array.isArray(value)) return value.map((item) => fill(item, path));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fill(item, path)]));
}

/** One job for each file of the workspace that `pattern` matches, in the order of their paths. */
export async function expandTemplate(workspace: Workspace, template: unknown, pattern: string): Promise<Entry[]> {
  if (!JSON.stringify(parseJob(template)).match(PLACEHOLDER)) {
    const message = "The template is the same for every file. Put {path} where the input goes.";
    throw new AlidadeError("INVALID_JOB", message);
  }
  if (isAbsolute(pattern) || /(^|[/\\{,])\.\.($|[/\\},])/.test(pattern)) {
    const message = `${quoted(pattern)} must be relative to the workspace and stay inside it, as tiles/*.tif does.`;
    throw new AlidadeError("PATH_OUTSIDE_WORKSPACE", message);
  }
  const ignore = [`**/*${MANIFEST_ENDING}`, `**/*${PLAN_MANIFEST_ENDING}`];
  const paths = await glob(pattern, { cwd: workspace.root, ignore, expandDirectories: false });
  if (paths.length === 0)
    throw new AlidadeError("BATCH_EMPTY", `No file of the workspace matches ${quoted(pattern)}. Check the pattern.`);
  requireCount(paths.length);
  return paths.sort().map((input, index) => ({ ...entryOf(index + 1, () => fill(template, input)), input }));
}

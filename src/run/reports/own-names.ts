import { basename, dirname } from "node:path";
import type { Bench } from "../../datasets/dataset.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { plainName } from "../../workspace/scratch.js";
import type { Input, Job } from "../job.js";
import { inputNames } from "./layout.js";

/** GRASS breaks a long path with a backslash, and goes on in the next line of its box. */
const PATH_PART = String.raw`(?:\\ *\|?\n(?:</br>)?[ |]*|[^\s"'\x60<>|=,])*`;

const replaceEach = (text: string, pairs: [string, string][]): string =>
  pairs.reduce((so, [old, name]) => so.replaceAll(old, () => name), text);

/** An input whose path is unsafe on a command line goes by a stand-in with a plain name. */
const inputAt = (inputs: readonly Input[], path: string): Input | undefined =>
  inputs.find(({ current }) => current.source.path === path) ??
  inputs.find(({ current }) => plainName(stemOf(current.source.path)) === stemOf(path));

/** A text with the caller's path for each input, and no path of our working folders. */
export function withoutWorkingPaths({ scratch, workspace }: Bench, job: Job, text: string): string {
  const inputs = job.inputs.map(({ ref, current }): [string, string] => [current.source.path, ref.ref.path]);
  const named = replaceEach(text, inputs);
  // The folders of one server, the worker's home among them, all begin alike.
  const ours = basename(scratch.path).split("-").slice(0, 3).join("-");
  const roots = [dirname(dirname(dirname(scratch.path))), dirname(scratch.real)].map((root) =>
    `${root}/${ours}`.replace(/[^\w/-]/g, "\\$&"),
  );
  return named
    .replace(
      new RegExp(`(?:${roots.join("|")})${PATH_PART}`, "g"),
      (path) => inputAt(job.inputs, path)?.ref.ref.path ?? "(temporary)",
    )
    .replaceAll(`${workspace.root}/`, "");
}

/** A text with each input's name in place of the one that the engine imported it under. */
export function withInputNames(job: Job, imported: Record<string, string>, text: string): string {
  const names = inputNames(job.call);
  const waiting = new Set(job.inputs);
  const pairs = Object.entries(imported).flatMap(([alias, path]): [string, string][] => {
    const input = inputAt([...waiting], path) ?? inputAt(job.inputs, path);
    if (!input) return [];
    waiting.delete(input);
    return [[alias, names.get(input.ref) as string]];
  });
  return replaceEach(
    text,
    pairs.toSorted(([a], [b]) => b.length - a.length),
  );
}

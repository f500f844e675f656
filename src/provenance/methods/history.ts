import { AlidadeError } from "../../core/errors.js";
import type { Workspace } from "../../workspace/workspace.js";
import { type Manifest, manifestSchema } from "../manifest.js";
import { changedFiles, manifestFor } from "../verify.js";

type Input = Manifest["inputs"][number];
type Output = NonNullable<Manifest["output"]>;

/** A file as a run read or wrote it, and as it is now. */
export interface RecordedFile {
  record: Input | Output;
  /** Which of its files differ now. Absent: it has gone. */
  changed: string[] | undefined;
  /** The step that made it. Absent: source data. */
  maker?: Step;
  /** It has a manifest, but of other bytes than were read, so how those were made is not known. */
  remade?: boolean;
}

export interface Step {
  manifest: Manifest;
  inputs: { parameter?: string; file: RecordedFile }[];
  outputs: RecordedFile[];
}

/** Each step comes after those that it read from. */
export interface History {
  steps: Step[];
  files: RecordedFile[];
}

/** A GeoPackage has one manifest, which also holds those of the layers that were there before. */
export function ofLayer(manifest: Manifest, layer: string | null | undefined): Manifest | undefined {
  const { output, other_layers = [] } = manifest;
  const isIt = (one: Manifest): boolean => one.output?.layer?.toLowerCase() === layer?.toLowerCase();
  if (!layer || !output?.layer || isIt(manifest)) return manifest;
  const other = other_layers.flatMap((one) => manifestSchema.safeParse(one).data ?? []).find(isIt);
  return other?.output
    ? { ...other, output: { ...other.output, path: output.path, sha256: output.sha256 } }
    : undefined;
}

export function requireLayer(manifest: Manifest, layer: string | undefined): Manifest {
  const found = ofLayer(manifest, layer);
  if (found) return found;
  throw new AlidadeError("MANIFEST_NOT_FOUND", `${manifest.output?.path} has no layer ${layer} that alidade made.`);
}

/** Follows each input's own manifest back to the source data, and re-hashes every file on the way. */
export async function historyOf(workspace: Workspace, manifests: Manifest[]): Promise<History> {
  const steps: Step[] = [];
  const started = new Map<string, Step>();
  const files = new Map<string, RecordedFile>();
  const keyOf = ({ path, sha256, layer }: Input | Output): string => JSON.stringify([path, sha256, layer ?? null]);

  async function fileOf(record: Input | Output): Promise<RecordedFile> {
    const file = files.get(keyOf(record)) ?? { record, changed: await changedFiles(workspace, record) };
    files.set(keyOf(record), file);
    return file;
  }

  async function inputFile(input: Input): Promise<RecordedFile> {
    const own = manifestFor(workspace, input.path);
    const vouches = own?.output?.sha256 === input.sha256;
    const maker = own && vouches ? ofLayer(own, input.layer) : undefined;
    // It may have been moved together with its manifest.
    const made = maker?.output && (await visit({ ...maker, output: { ...maker.output, path: input.path } }));
    return made ?? Object.assign(await fileOf(input), { remade: own && !vouches });
  }

  async function visit(manifest: Manifest): Promise<RecordedFile | undefined> {
    const key = JSON.stringify([manifest.run, manifest.started_at, manifest.operation]);
    let step = started.get(key);
    if (!step) {
      step = { manifest, inputs: [], outputs: [] };
      started.set(key, step);
      for (const input of manifest.inputs)
        step.inputs.push({ parameter: input.parameter, file: await inputFile(input) });
      steps.push(step);
    }
    if (!manifest.output) return undefined;
    const file = Object.assign(await fileOf(manifest.output), { maker: step });
    if (!step.outputs.includes(file)) step.outputs.push(file);
    return file;
  }

  for (const manifest of manifests) await visit(manifest);
  return { steps, files: [...files.values()] };
}

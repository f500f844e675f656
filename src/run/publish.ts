import { existsSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { AlidadeError } from "../core/errors.js";
import { measurements } from "../datasets/measurements.js";
import { type Manifest, readManifest } from "../provenance/manifest.js";
import { commit, type Move, recover, whileLocked } from "../workspace/commit.js";
import { isFolder, MANIFEST_ENDING, signature, stateOf, stemOf } from "../workspace/dataset-files.js";
import { hashDataset } from "../workspace/hash.js";
import { holding } from "../workspace/lock.js";
import { replacedSidecars } from "../workspace/sidecars.js";
import { jsonText, writeWhole } from "../workspace/stored.js";
import { syncTree } from "../workspace/sync.js";
import { isLayerOf, layersIn, mergedCopy, refuseIfOpen } from "./door-out/container.js";
import type { Finished } from "./door-out/output.js";
import { rememberOutput } from "./remember-output.js";
import type { OutputReport } from "./result.js";
import type { Attempt } from "./stages.js";
import type { Target } from "./targets.js";

/** Gives a staged file and its sidecars their final names, in a folder of their own. */
function underFinalName({ bench, job }: Attempt, { file, target }: Finished): string {
  const folder = bench.scratch.folder();
  const final = join(folder, basename(target.real));
  // An algorithm may write companions of its own, such as a mesh's .prj or a layer's .qmd.
  const companions = readdirSync(dirname(file)).filter(
    (name) => name !== basename(file) && name.startsWith(`${stemOf(file)}.`),
  );
  for (const name of companions) {
    const extended = name.startsWith(`${basename(file)}.`);
    const renamed = extended
      ? basename(final) + name.slice(basename(file).length)
      : stemOf(final) + name.slice(stemOf(file).length);
    if (!job.operation.engine.strayFiles.some((ending) => name.endsWith(ending)))
      renameSync(join(dirname(file), name), join(folder, renamed));
  }
  renameSync(file, final);
  return final;
}

/** The manifests of a GeoPackage's other layers, which its one manifest file must go on holding. */
function otherLayers({ target }: Finished): Record<string, unknown>[] | undefined {
  const joins = target.ref.layername && existsSync(target.real);
  const { other_layers = [], ...last } = (joins && readManifest(target.real + MANIFEST_ENDING)) || {};
  const all = [...(other_layers as Partial<Manifest>[]), last as Partial<Manifest>];
  const others = all.filter(({ output }) => output && !isLayerOf(target, output.layer));
  return others.length > 0 ? others : undefined;
}

interface Staged {
  moves: Move[];
  report: OutputReport;
  sha256: string;
  /** Of the main file, when it was hashed. */
  state: string;
}

async function stage(attempt: Attempt, output: Finished): Promise<Staged> {
  const { bench, record, hashes } = attempt;
  const { target, kind, result, contents } = output;
  const file = underFinalName(attempt, output);
  const path = bench.workspace.relative(target.real);
  const layer = result?.facts.type === "vector" && /\.gpkg$/i.test(path) ? result.facts.layer : undefined;
  const described = {
    parameter: target.parameter.name,
    path,
    ...(await hashDataset(file, hashes.hash)),
    kind,
    layer,
    crs: result?.facts.crs?.id,
  };
  const companions = readdirSync(dirname(file)).filter((name) => name !== basename(file));
  const manifest = {
    ...record,
    output: { ...measurements(result), ...described, ...contents },
    other_layers: otherLayers(output),
  };
  writeFileSync(file + MANIFEST_ENDING, jsonText(manifest));
  // The manifest goes first and the main file last, so that an output is never seen without the rest.
  const names = [basename(file) + MANIFEST_ENDING, ...companions, basename(file)];
  return {
    sha256: described.sha256,
    state: stateOf(file),
    moves: names.map((name) => ({ from: join(dirname(file), name), to: join(dirname(target.real), name) })),
    report: { path, kind, manifest: path + MANIFEST_ENDING, layer, ...measurements(result), ...contents },
  };
}

const changedMeanwhile = ({ ref }: Target): AlidadeError =>
  new AlidadeError(
    "OUTPUT_CHANGED",
    `${ref.path} was written by something else during this run, and has been left as it is. Choose another path, or run again.`,
  );

/** An output as it will be published, with the state that its target must still have then, if any. */
interface Ready {
  output: Finished;
  expected?: string;
  merged?: boolean;
}

/** A layer joins its GeoPackage as that is now, so that the layers which other runs have added meanwhile stay. */
async function ready({ bench }: Attempt, output: Finished, overwrite: boolean): Promise<Ready> {
  const { target, file, result } = output;
  if (!target.ref.layername || result?.facts.type !== "vector")
    return { output, expected: overwrite && !target.ref.layername ? undefined : target.before };
  const expected = signature(target.real);
  if (!existsSync(target.real)) return { output, expected };
  if (expected !== target.before && !overwrite) {
    const layers = await layersIn(bench, target.real);
    if (!layers || layers.some((layer) => isLayerOf(target, layer))) throw changedMeanwhile(target);
  }
  return { output: { ...output, file: await mergedCopy(bench, file, result.facts, target) }, expected, merged: true };
}

/** What must make way first. A lone file need not: it is replaced in one step. */
function displacedBy({ output: { target }, merged }: Ready, moves: Move[]): string[] {
  const sidecars = merged ? [] : replacedSidecars(target.real);
  const lone = sidecars.length === 0 && moves.length === 2 && !isFolder(target.real);
  return lone ? [] : [target.real, ...sidecars].filter((path) => existsSync(path));
}

type Published = Record<string, OutputReport>;

/** Makes everything ready to be moved in. What it returns does that, and needs no worker. */
async function prepare(attempt: Attempt, overwrite: boolean): Promise<() => Promise<Published>> {
  const { workspace, scratch, signal } = attempt.bench;
  await recover(workspace, signal);
  const staged: (Ready & Staged)[] = [];
  for (const finished of attempt.finished) {
    const one = await ready(attempt, finished, overwrite);
    staged.push({ ...one, ...(await stage(attempt, one.output)) });
  }
  const moves = staged.flatMap((one) => one.moves).map(({ from, to }) => ({ from: scratch.realPathOf(from), to }));
  for (const folder of new Set(moves.map(({ from }) => dirname(from)))) await syncTree(folder);
  const moveIn = (): void => {
    for (const { output, expected, merged } of staged) {
      const { target } = output;
      const moved = workspace.resolveData(target.ref.path) !== target.real;
      if (moved || (expected !== undefined && signature(target.real) !== expected)) throw changedMeanwhile(target);
      if (merged) refuseIfOpen(target);
    }
    const displaced = staged.flatMap((one) => displacedBy(one, one.moves));
    const replaced = staged.flatMap(({ output: { target } }) => [target.real, target.real + MANIFEST_ENDING]);
    // A companion that we did not foresee must not replace a file that nobody agreed to lose.
    const safe = moves.filter(({ to }) => displaced.includes(to) || replaced.includes(to) || !existsSync(to));
    commit(workspace, scratch, displaced, safe);
  };
  return async () => {
    await whileLocked(workspace, moveIn, signal);
    for (const { output, sha256, state } of staged) await rememberOutput(attempt.bench, output, sha256, state);
    return Object.fromEntries(staged.map(({ output, report }) => [output.target.parameter.name, report]));
  };
}

/**
 * Moves a run's outputs and manifests into the workspace, all together or not at all, by the time that the function
 * which it returns has been called. A layer is moved in at once, while its GeoPackage is held.
 */
export async function publish(attempt: Attempt, overwrite: boolean): Promise<() => Promise<Published>> {
  const { workspace, signal } = attempt.bench;
  if (attempt.finished.length === 0) return async () => ({});
  const containers = attempt.finished.flatMap(({ target }) =>
    target.ref.layername ? [workspace.relative(target.real).toLowerCase()] : [],
  );
  if (containers.length === 0) return prepare(attempt, overwrite);
  // Runs take turns at each GeoPackage. Taken in one order, the locks leave no two runs waiting for each other.
  const inTurn = async ([next, ...rest]: string[]): Promise<Published> =>
    next ? holding(workspace, next, () => inTurn(rest), signal) : (await prepare(attempt, overwrite))();
  const published = await inTurn([...new Set(containers)].sort());
  return async () => published;
}

/** A run that gives only values still leaves a manifest, among our own state. */
export function publishValues({ bench, record }: Attempt): string {
  const path = join(bench.workspace.stateFolder("values"), record.run + MANIFEST_ENDING);
  writeWhole(path, jsonText(record), { synced: true });
  return bench.workspace.relative(path);
}

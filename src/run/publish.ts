import { existsSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { AlidadeError } from "../core/errors.js";
import { measurements } from "../datasets/measurements.js";
import { type Manifest, readManifest } from "../provenance/manifest.js";
import { commit, type Move, whileLocked } from "../workspace/commit.js";
import { MANIFEST_ENDING, sidecarsOf, signature, stemOf } from "../workspace/dataset-files.js";
import { hashDataset } from "../workspace/hash.js";
import { jsonText, writeWhole } from "../workspace/stored.js";
import type { Finished } from "./door-out/output.js";
import type { OutputReport } from "./result.js";
import type { Attempt } from "./stages.js";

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
  const { other_layers = [], ...last } = (target.ref.layername && readManifest(target.real + MANIFEST_ENDING)) || {};
  const all = [...(other_layers as Partial<Manifest>[]), last as Partial<Manifest>];
  const others = all.filter(({ output }) => output && output.layer !== target.ref.layername);
  return others.length > 0 ? others : undefined;
}

async function stage(attempt: Attempt, output: Finished): Promise<{ moves: Move[]; report: OutputReport }> {
  const { bench, record, hashes } = attempt;
  const { target, kind, result } = output;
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
  const manifest = { ...record, output: { ...measurements(result), ...described }, other_layers: otherLayers(output) };
  writeFileSync(file + MANIFEST_ENDING, jsonText(manifest));
  // The manifest goes first and the main file last, so that an output is never seen without the rest.
  const names = [basename(file) + MANIFEST_ENDING, ...companions, basename(file)];
  return {
    moves: names.map((name) => ({ from: join(dirname(file), name), to: join(dirname(target.real), name) })),
    report: { path, kind, manifest: path + MANIFEST_ENDING, layer, ...measurements(result) },
  };
}

/** Moves a run's outputs and manifests into the workspace, all together or not at all. */
export async function publish(attempt: Attempt, overwrite: boolean): Promise<Record<string, OutputReport>> {
  const { bench, finished } = attempt;
  const staged: Awaited<ReturnType<typeof stage>>[] = [];
  for (const output of finished) staged.push(await stage(attempt, output));
  const moves = staged.flatMap((one) => one.moves);
  await whileLocked(bench.workspace, () => {
    bench.signal.throwIfAborted();
    for (const { target } of finished) {
      const adds = target.ref.layername !== undefined;
      if (
        bench.workspace.resolveData(target.ref.path) !== target.real ||
        (signature(target.real) !== target.before && (!overwrite || adds))
      ) {
        const message = `${target.ref.path} was written by something else during this run, and has been left as it is. Choose another path, or run again.`;
        throw new AlidadeError("OUTPUT_CHANGED", message);
      }
    }
    const replaced = finished.flatMap(({ target }) => [
      target.real,
      ...sidecarsOf(target.real),
      target.real + MANIFEST_ENDING,
    ]);
    // A companion that we did not foresee must not replace a file that nobody agreed to lose.
    const safe = moves.filter(({ to }) => replaced.includes(to) || !existsSync(to));
    commit(
      bench.workspace,
      bench.scratch,
      replaced.filter((path) => existsSync(path)),
      safe,
    );
  });
  return Object.fromEntries(
    finished.map(({ target }, index) => [target.parameter.name, staged[index]?.report as OutputReport]),
  );
}

/** A run that gives only values still leaves a manifest, among our own state. */
export function publishValues({ bench, record }: Attempt): string {
  const path = join(bench.workspace.stateFolder("values"), record.run + MANIFEST_ENDING);
  writeWhole(path, jsonText(record));
  return bench.workspace.relative(path);
}

import { existsSync } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import { AlidadeError } from "../core/errors.js";
import { confinedFiles, MANIFEST_ENDING } from "../workspace/dataset-files.js";
import { type DatasetHash, type FileHasher, hashDataset } from "../workspace/hash.js";
import { findSidecars } from "../workspace/sidecars.js";
import type { Workspace } from "../workspace/workspace.js";
import { type Manifest, readManifest } from "./manifest.js";

export const lineageSchema = z.array(
  z.object({
    path: z.string(),
    state: z.enum(["unchanged", "changed", "missing"]),
    changed: z.array(z.string()).describe("Which of its files differ from the record."),
    made_by: z.string().optional().describe("The operation, where a manifest vouches for this very file."),
    inputs: z.array(z.string()),
  }),
);

export type Lineage = z.infer<typeof lineageSchema>;
export type VerificationStatus = "verified" | "warnings" | "failed" | "changed" | "no_manifest";
type Recorded = DatasetHash & { path: string; all_sidecars?: boolean };

/** The files of a dataset that no longer match its record, or undefined if it has gone. */
export async function changedFiles(
  workspace: Workspace,
  recorded: Recorded,
  hash?: FileHasher,
): Promise<string[] | undefined> {
  const real = workspace.resolve(recorded.path);
  if (!existsSync(real)) return undefined;
  confinedFiles(workspace, real);
  const now = await hashDataset(real, hash);
  // Viewers add statistics and spatial indexes of their own, which change no value.
  const added = Object.keys(now.sidecars ?? {}).filter(
    (name) => !/\.(xml|aux|rrd|stx|ovr|qix|sb[nx]|vat\.\w+)$/i.test(name),
  );
  // Other records list only a dataset's own parts, so a companion that they lack may have been there all along.
  const parts = findSidecars(real).flatMap(({ path, isPart }) => (isPart ? basename(path) : []));
  const unrecorded = added.filter((name) => recorded.all_sidecars || parts.includes(name));
  const names = new Set([...Object.keys(recorded.sidecars ?? {}), ...unrecorded]);
  const sidecars = [...names].filter((name) => now.sidecars?.[name] !== recorded.sidecars?.[name]);
  return [...(now.sha256 === recorded.sha256 ? [] : [recorded.path]), ...sidecars];
}

/** The manifest of an output, given the path of either. */
export function manifestFor(workspace: Workspace, path: string): Manifest | undefined {
  const [file = path] = path.split("|");
  return readManifest(
    workspace.resolve(file.endsWith(MANIFEST_ENDING) ? file : file.replace(/\/$/, "") + MANIFEST_ENDING),
  );
}

/** As `manifestFor`, with the output's path as it is now: it may have been moved together with its manifest. */
export function requireManifest(workspace: Workspace, path: string): Manifest {
  const manifest = manifestFor(workspace, path);
  if (!manifest) {
    throw new AlidadeError(
      "MANIFEST_NOT_FOUND",
      `${path} has no ${MANIFEST_ENDING} beside it, so alidade did not make it.`,
    );
  }
  const here = workspace.relative(workspace.resolve((path.split("|")[0] as string).replace(/\.provenance\.json$/, "")));
  return { ...manifest, output: manifest.output && { ...manifest.output, path: here } };
}

/** Re-hashes what a manifest records, and follows each input's own manifest back to the source data. */
export async function traceLineage(workspace: Workspace, manifest: Manifest): Promise<Lineage> {
  const lineage: Lineage = [];
  const seen = new Set<string>();
  async function visit(recorded: Recorded, maker: Manifest | undefined): Promise<void> {
    const key = `${recorded.path} ${recorded.sha256}`;
    if (seen.has(key)) return;
    seen.add(key);
    const changed = await changedFiles(workspace, recorded);
    const state = changed ? (changed.length > 0 ? "changed" : "unchanged") : "missing";
    const inputs = maker?.inputs.map((input) => input.path) ?? [];
    lineage.push({ path: recorded.path, state, changed: changed ?? [], made_by: maker?.operation, inputs });
    await visitInputs(maker);
  }
  async function visitInputs(maker: Manifest | undefined): Promise<void> {
    for (const input of maker?.inputs ?? []) {
      const own = manifestFor(workspace, input.path);
      await visit(input, own?.output?.sha256 === input.sha256 ? own : undefined);
    }
  }
  await (manifest.output ? visit(manifest.output, manifest) : visitInputs(manifest));
  return lineage;
}

/** How one file stands against its own manifest. */
export async function verificationStatus(workspace: Workspace, path: string): Promise<VerificationStatus> {
  if (!manifestFor(workspace, path)) return "no_manifest";
  const manifest = requireManifest(workspace, path);
  if (!manifest.output || (await changedFiles(workspace, manifest.output))?.length !== 0) return "changed";
  const failed = manifest.verification.filter((check) => !check.passed);
  if (failed.some((check) => check.critical)) return "failed";
  return failed.length > 0 || manifest.warnings?.length ? "warnings" : "verified";
}

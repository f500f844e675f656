import { join } from "node:path";
import { formatDatasetRef } from "../arguments/dataset-ref.js";
import { isOfThisRelease, type Manifest, readManifest } from "../provenance/manifest.js";
import { changedFiles } from "../provenance/verify.js";
import type { PreparedCall } from "../run/operations.js";
import { type OutputReport, outputSchema, type RunReport } from "../run/result.js";
import { ANALYSIS_VERSIONS } from "../worker/analysis.js";
import { MANIFEST_ENDING } from "../workspace/dataset-files.js";
import { keptHasher } from "../workspace/kept-hash.js";
import { jsonText, writeWhole } from "../workspace/stored.js";
import { canonicalJson, fingerprint } from "./format.js";
import type { PlanHost } from "./host.js";

type Host = Pick<PlanHost, "workspace" | "operations" | "runner">;
type Arguments = Record<string, unknown>;

const given = (args: Arguments): Arguments =>
  Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null && value !== undefined));

const valuesFile = (operation: string, args: Arguments): string =>
  fingerprint([operation, given(args)]) + MANIFEST_ENDING;

/** A manifest that cannot be read vouches for nothing, and the step simply runs. */
function readIfSound(path: string): Manifest | undefined {
  try {
    return readManifest(path);
  } catch {
    return undefined;
  }
}

async function sameEngine({ runner: { pool } }: Host, { engine }: Manifest): Promise<boolean> {
  const { versions, grass } = pool.engine ?? (await pool.use(async ({ qgis }) => qgis.engine));
  const now: Record<string, string | null> = { ...ANALYSIS_VERSIONS, ...versions, grass };
  return Object.entries({ ...engine.libraries, qgis: engine.version }).every(([name, was]) => now[name] === was);
}

function reportFrom(manifests: Manifest[], paths: string[], mainName: string | undefined): RunReport {
  const first = manifests[0] as Manifest;
  const outputs: Record<string, OutputReport> = {};
  for (const [index, { output }] of manifests.entries()) {
    const { parameter, sha256: _, sidecars: __, layer, crs, ...rest } = output ?? {};
    const report = { ...rest, layer: layer ?? undefined, crs: crs ?? undefined, manifest: paths[index] };
    if (parameter) outputs[parameter] = outputSchema.parse(report);
  }
  return {
    operation: first.operation,
    summary: `Reused from ${first.finished_at}: the operation, arguments, inputs and engine are unchanged.`,
    outputs,
    values: first.values ?? {},
    manifest: outputs[mainName ?? ""]?.manifest ?? (paths[0] as string),
    rows_in: Object.fromEntries(first.inputs.flatMap(({ path, rows }) => (rows === undefined ? [] : [[path, rows]]))),
    crs_decisions: first.crs_decisions,
    repairs: first.repairs,
    notes: first.notes,
    checks: first.verification,
    warnings: first.warnings ?? [],
  };
}

/**
 * The report of an earlier run that makes this one needless: the same operation, arguments, input hashes and engine,
 * with every output intact. `prepared` is `operations.prepare` of the same call. Outside tools are never reused.
 */
export async function findReusable(
  host: Host,
  operation: string,
  args: Arguments,
  prepared: PreparedCall,
): Promise<RunReport | undefined> {
  const { workspace } = host;
  const { targets } = prepared;
  if (targets.some(({ occupied }) => !occupied)) return undefined;
  const paths = targets.map(({ real }) => real + MANIFEST_ENDING);
  if (targets.length === 0) paths.push(workspace.statePath("values", valuesFile(operation, args)));
  const manifests = paths.flatMap((path) => readIfSound(path) ?? []);
  const [first] = manifests;
  // What read the clock or drew by chance is never the same again, and another release may have put a result right.
  if (!first?.repeatable || !isOfThisRelease(first) || manifests.length < paths.length) return undefined;
  // For a preset, this is the call that it stands for.
  const { call } = host.operations.validate(operation, args);
  if (!call) return undefined;

  const outputs = Object.fromEntries(targets.map(({ parameter, ref }) => [parameter.name, formatDatasetRef(ref)]));
  const wanted = given({ ...call.given, ...outputs });
  // A seed that the caller leaves open is ours to choose, and the earlier choice is as good as any.
  const open = call.operation.parameters.filter(({ role, name }) => role === "seed" && !(name in wanted));
  const sameCall = (manifest: Manifest): boolean =>
    manifest.operation === call.operation.id &&
    manifest.started_at === first.started_at &&
    canonicalJson(given({ ...manifest.arguments, ...Object.fromEntries(open.map(({ name }) => [name, null])) })) ===
      canonicalJson(wanted);
  const recorded = new Set(first.inputs.map(({ path }) => path));
  const sameFiles =
    prepared.inputs.every((path) => recorded.has(workspace.relative(workspace.resolveData(path)))) &&
    targets.every(({ real }, index) => manifests[index]?.output?.path === workspace.relative(real));
  if (!manifests.every(sameCall) || !sameFiles) return undefined;
  // A model or a plugin can change with no trace in a manifest.
  if (!call.operation.engine.versioned) return undefined;
  for (const file of [...first.inputs, ...manifests.flatMap(({ output }) => output ?? [])]) {
    if ((await changedFiles(workspace, file, keptHasher(host.runner.cache)))?.length !== 0) return undefined;
  }
  if (!(await sameEngine(host, first))) return undefined;
  return reportFrom(
    manifests,
    paths.map((path) => workspace.relative(path)),
    call.operation.mainOutput?.name,
  );
}

/** A run that wrote no file has no manifest beside one, so its manifest is filed where `findReusable` will look. */
export function keepForReuse({ workspace }: Host, operation: string, args: Arguments, report: RunReport): void {
  const manifest = Object.keys(report.outputs).length === 0 && readIfSound(workspace.resolve(report.manifest));
  if (manifest) writeWhole(join(workspace.stateFolder("values"), valuesFile(operation, args)), jsonText(manifest));
}

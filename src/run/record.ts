import { formatDatasetRef } from "../arguments/dataset-ref.js";
import { destinationKind, enginesOf, type Parameter } from "../catalog/operation.js";
import type { Finding } from "../core/findings.js";
import { sortFindings } from "../core/findings.js";
import { VERSION } from "../core/package.js";
import type { Bench } from "../datasets/dataset.js";
import { measurements } from "../datasets/measurements.js";
import { locateInput } from "../datasets/open.js";
import { MANIFEST_VERSION, type Manifest } from "../provenance/manifest.js";
import { ANALYSIS_VERSIONS, analysisNeeds } from "../worker/analysis.js";
import { hashDataset } from "../workspace/hash.js";
import { keptHasher } from "../workspace/kept-hash.js";
import type { Finished } from "./door-out/output.js";
import type { Execution } from "./engine/execute.js";
import type { Job } from "./job.js";

/** Hashes every file that the run reads. It is started early, so that it overlaps QGIS's work. */
export async function recordInputs(bench: Bench, job: Job): Promise<Manifest["inputs"]> {
  const records: Manifest["inputs"] = [];
  const hash = keptHasher(bench.qgis.cache);
  for (const ref of job.call.inputs) {
    const dataset = job.inputs.find((input) => input.ref === ref)?.original;
    const real = locateInput(bench.workspace, ref.ref.path, bench.limits.input_mb);
    const parameter = ref.parameter.name;
    const layer = ref.ref.layername ?? dataset?.source.layer ?? null;
    const { rows } = measurements(dataset);
    records.push({
      parameter,
      path: bench.workspace.relative(real),
      ...(await hashDataset(real, hash)),
      all_sidecars: true,
      crs: dataset?.facts.crs?.id ?? null,
      layer,
      rows,
    });
    for (const member of dataset?.members ?? [])
      records.push({ parameter, path: bench.workspace.relative(member), ...(await hashDataset(member, hash)) });
  }
  return records;
}

function effectiveValue(job: Job, parameter: Parameter, engineParameters: Record<string, unknown>): unknown {
  const value = engineParameters[parameter.name] ?? parameter.default;
  if (parameter.type !== "enum" || parameter.by_label || value === undefined) return value;
  const label = (index: unknown): unknown => parameter.options?.[Number(index)] ?? index;
  if (parameter.role === "data_type" && job.narrowTo) return job.narrowTo;
  return Array.isArray(value) ? value.map(label) : label(value);
}

function decisionsOf({ inputs, frame }: Job, finished: Finished[]): Manifest["decisions"] {
  const all = [
    ...inputs.map(({ ref, current }) => ({
      side: "input" as const,
      named: ref,
      changes: [...current.changes, ...(frame.apart ? ["split"] : [])],
    })),
    ...finished.map(({ target, result }) => ({
      side: "output" as const,
      named: target,
      changes: result?.changes ?? [],
    })),
  ];
  return all
    .filter(({ changes }) => changes.length > 0)
    .map(({ side, named, changes }) => ({
      side,
      parameter: named.parameter.name,
      path: formatDatasetRef(named.ref),
      changes: [...changes],
    }));
}

/** Everything in a run's manifests but the output that each describes. */
export function recordRun(
  bench: Bench,
  job: Job,
  parts: {
    id: string;
    startedAt: Date;
    inputs: Manifest["inputs"];
    execution: Execution;
    finished: Finished[];
    findings: Finding[];
  },
): Manifest {
  const { operation, call, frame } = job;
  const { engineParameters } = parts.execution;
  const values = Object.assign({}, ...parts.finished.map((one) => one.values), parts.execution.values);
  const outputs = Object.fromEntries(job.targets.map(({ parameter, ref }) => [parameter.name, formatDatasetRef(ref)]));
  const given = Object.fromEntries(
    Object.entries({ ...call.given, ...job.chosen, ...outputs }).filter(
      ([, value]) => value !== null && value !== undefined,
    ),
  );
  const defaults = operation.parameters
    .filter((parameter) => !destinationKind(parameter))
    .map((parameter) => [parameter.name, effectiveValue(job, parameter, engineParameters)])
    .filter(([, value]) => value !== undefined);
  const optional = Object.fromEntries(analysisNeeds(job.rules.needs).map((name) => [name, ANALYSIS_VERSIONS[name]]));
  const { qgis, ...libraries } = { ...bench.qgis.engine.versions, ...optional };
  const grass = enginesOf(operation).some(({ program }) => program) && bench.qgis.engine.grass;
  const { checks, notes, repairs, warnings } = sortFindings(parts.findings);
  return {
    spec_version: MANIFEST_VERSION,
    operation: operation.id,
    parameters: { ...Object.fromEntries(defaults), ...given },
    inputs: parts.inputs,
    output: null,
    engine: { name: "QGIS", version: qgis, libraries: { ...libraries, ...(grass ? { grass } : {}) } },
    crs_decisions: {
      analysis_crs: frame.apart === "regions" ? "+proj=aeqd, for each region" : (frame.working?.id ?? null),
      reason: frame.reason,
    },
    verification: checks,
    notes,
    repairs,
    warnings,
    decisions: decisionsOf(job, parts.finished),
    repeatable: !job.rules.random && !job.needs.chance,
    values,
    arguments: given,
    engine_parameters: engineParameters,
    run: parts.id,
    producer: { name: "alidade", version: VERSION },
    started_at: parts.startedAt.toISOString(),
    finished_at: new Date().toISOString(),
  };
}

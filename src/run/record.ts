import { formatDatasetRef } from "../arguments/dataset-ref.js";
import { destinationKind, type Parameter } from "../catalog/operation.js";
import { VERSION } from "../core/package.js";
import { locateInput } from "../datasets/open.js";
import { MANIFEST_VERSION, type Manifest } from "../provenance/manifest.js";
import { hashDataset } from "../workspace/hash.js";
import type { Execution } from "./execute.js";
import { measurements } from "./result.js";
import type { Run } from "./run.js";
import type { Target } from "./targets.js";

/** Hashes every file that the run reads. It is started early, so that it overlaps QGIS's work. */
export async function recordInputs(run: Run): Promise<Manifest["inputs"]> {
  const records: Manifest["inputs"] = [];
  for (const ref of run.call.inputs) {
    const dataset = run.inputs.find((input) => input.ref === ref)?.original;
    const real = locateInput(run.workspace, ref.ref.path, run.limits.input_mb);
    const parameter = ref.parameter.name;
    const layer = ref.ref.layername ?? dataset?.source.layer ?? null;
    const { rows } = measurements(dataset);
    records.push({
      parameter,
      path: run.workspace.relative(real),
      ...(await hashDataset(real)),
      crs: dataset?.facts.crs?.id ?? null,
      layer,
      rows,
    });
    for (const member of dataset?.members ?? [])
      records.push({ parameter, path: run.workspace.relative(member), ...(await hashDataset(member)) });
  }
  return records;
}

function effectiveValue(run: Run, parameter: Parameter, engineParameters: Record<string, unknown>): unknown {
  const value = engineParameters[parameter.name] ?? parameter.default;
  if (parameter.type !== "enum" || parameter.by_label || value === undefined) return value;
  const label = (index: unknown): unknown => parameter.options?.[Number(index)] ?? index;
  if (parameter.role === "data_type" && run.narrowTo) return run.narrowTo;
  return Array.isArray(value) ? value.map(label) : label(value);
}

/** Everything in a run's manifests but the output that each describes. */
export function recordRun(
  run: Run,
  parts: { id: string; startedAt: Date; inputs: Manifest["inputs"]; targets: Target[]; execution: Execution },
): Manifest {
  const { operation, call, frame } = run;
  const { engineParameters, values } = parts.execution;
  const outputs = Object.fromEntries(
    parts.targets.map(({ parameter, ref }) => [parameter.name, formatDatasetRef(ref)]),
  );
  const given = Object.fromEntries(
    Object.entries({ ...call.given, ...run.chosen, ...outputs }).filter(
      ([, value]) => value !== null && value !== undefined,
    ),
  );
  const defaults = operation.parameters
    .filter((parameter) => !destinationKind(parameter))
    .map((parameter) => [parameter.name, effectiveValue(run, parameter, engineParameters)])
    .filter(([, value]) => value !== undefined);
  const { qgis, ...libraries } = run.qgis.engine.versions;
  const grass =
    operation.provider === "grass" || operation.id === "alidade:watershed" ? run.qgis.engine.grass : undefined;
  return {
    spec_version: MANIFEST_VERSION,
    operation: operation.id,
    parameters: { ...Object.fromEntries(defaults), ...given },
    inputs: parts.inputs,
    output: null,
    engine: { name: "QGIS", version: qgis, libraries: { ...libraries, ...(grass ? { grass } : {}) } },
    crs_decisions: {
      analysis_crs: frame.byRegion ? "+proj=stere, for each region" : (frame.working?.id ?? null),
      reason: frame.reason,
    },
    verification: run.checks,
    notes: run.notes,
    repairs: run.repairs,
    warnings: run.warnings,
    values,
    arguments: given,
    engine_parameters: engineParameters,
    run: parts.id,
    producer: { name: "alidade", version: VERSION },
    started_at: parts.startedAt.toISOString(),
    finished_at: new Date().toISOString(),
  };
}

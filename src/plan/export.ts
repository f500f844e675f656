import { dirname, normalize } from "node:path";
import type { Call } from "../arguments/call.js";
import { runWords } from "../arguments/command-line.js";
import { engineOf } from "../catalog/engines.js";
import { AlidadeError } from "../core/errors.js";
import type { Change } from "../datasets/dataset.js";
import type { Decision, Manifest } from "../provenance/manifest.js";
import { ofLayer } from "../provenance/methods/history.js";
import { manifestFor } from "../provenance/verify.js";
import { stemOf } from "../workspace/dataset-files.js";
import type { PlanHost } from "./host.js";
import { type Outcome, type PlanManifest, readPlanManifest } from "./manifest.js";

type Outputs = NonNullable<Outcome["outputs"]>;

const fileOf = (label: string): string => normalize(label.split("|")[0] as string);
const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
const comment = (text: string): string => `# ${text.replace(/\s/g, " ")}`;

const PREAMBLE = `set -eu
export QT_QPA_PLATFORM="\${QT_QPA_PLATFORM:-offscreen}"
run() { printf '%s' "$2" | "\${QGIS_PROCESS:-qgis_process}" run "$1" - >/dev/null; }
# QGIS would replace a file unasked, and reports success for a GDAL or GRASS command that failed.
fresh() { [ ! -e "$1" ] || { echo "$1 exists already." >&2; exit 1; }; }
made() { [ -e "$1" ] || { echo "$1 was not written." >&2; exit 1; }; }`;

/** Working copies go in a folder that the script removes. */
const TEMPORARY = "qgis-process-copies";
const MEASURING = { ellipsoid: "EPSG:7030", distance_units: "meters", area_units: "m2" };

const runLine = (operation: string, inputs: Record<string, unknown>): string =>
  `run ${quote(operation)} ${quote(JSON.stringify({ ...MEASURING, inputs }))}`;
const reproject = (INPUT: string, crs: string, OUTPUT: string): string =>
  runLine("native:reprojectlayer", { INPUT, TARGET_CRS: crs.startsWith("+") ? `PROJ:${crs}` : crs, OUTPUT });

/** What qgis_process can do to a vector layer as the run did, or need not do. It can carry no other change. */
const CARRIED: Record<Decision["side"], Change[]> = {
  input: ["reprojected"],
  output: ["reprojected"],
};

/** Why qgis_process would not repeat this step. */
function obstaclesTo(call: Call, manifest: Manifest, outputs: Outputs, decisions: Decision[]): string[] {
  const { operation } = call;
  const { engine_parameters = {} } = manifest;
  const found = decisions.flatMap(({ side, parameter, path, changes }) => {
    const datasets =
      side === "input" ? manifest.inputs.filter((one) => one.parameter === parameter) : [outputs[parameter]];
    const hasRows = datasets.find((one) => one && fileOf(one.path) === fileOf(path))?.rows !== undefined;
    const lacking = changes.filter((change) => !(hasRows && CARRIED[side].includes(change as Change)));
    const what = [...new Set(lacking)].join(", ").replaceAll("_", " ");
    return what ? [`alidade changed the ${side} ${path} in a way that qgis_process cannot (${what})`] : [];
  });
  const made = (side: Decision["side"], change: Change): boolean =>
    decisions.some((one) => one.side === side && one.changes.includes(change));
  const working = manifest.crs_decisions.analysis_crs;
  const placed = manifest.inputs.filter(({ parameter, crs }) => crs && parameter === operation.mainInput?.name);
  if (working && placed.some(({ crs }) => crs !== working) && !operation.rules.crs && !made("input", "reprojected"))
    found.push(`it worked in ${working}, where qgis_process cannot follow`);
  const { coordinate_columns } = operation.rules;
  if (coordinate_columns && made("output", "reprojected"))
    found.push("its coordinate columns were brought back from another CRS");
  if (operation.parameters.some(({ role }) => role === "in_place")) {
    found.push("qgis_process would edit the input in place");
  }
  if (/"\$(?!expression")\w+":/.test(JSON.stringify(engine_parameters)))
    found.push("an argument has no form on the command line");
  for (const { ref } of [...call.inputs, ...call.outputs]) {
    const { path, layername: _, ...options } = ref;
    if (Object.keys(options).length > 0 || /\.(csv|tsv|txt|xlsx?|ods|zip|kml)$/i.test(path))
      found.push(`alidade reads or writes ${path} in its own way`);
  }
  if (call.outputs.some(({ ref }) => ref.layername)) found.push("it adds a layer to a GeoPackage");
  return found;
}

/** Nothing if a manifest does not say. Each output's own is read, since one of version 1.0 speaks for no other. */
function decisionsOf({ workspace }: PlanHost, manifest: Manifest, outputs: Outputs): Decision[] | undefined {
  const lists = [
    manifest.decisions?.filter(({ side }) => side === "input"),
    ...Object.entries(outputs).map(([name, output]) =>
      manifestFor(workspace, output.manifest)?.decisions?.filter(
        ({ side, parameter }) => side === "output" && parameter === name,
      ),
    ),
  ];
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

function qgisLines(call: Call, { id, outputs = {} }: Outcome, manifest: Manifest, decisions: Decision[]): string[] {
  const { crs_decisions, engine_parameters = {} } = manifest;
  const working = crs_decisions.analysis_crs;
  const wasMoved = (side: Decision["side"], parameter: string, path: string): boolean =>
    decisions.some(
      (one) =>
        one.side === side &&
        one.parameter === parameter &&
        fileOf(one.path) === fileOf(path) &&
        one.changes.includes("reprojected"),
    );
  const before: string[] = [];
  const after: string[] = [];
  const sources = call.inputs
    .filter(({ use }) => use !== "extent")
    .map(({ parameter, ref }, index) => {
      const source = `./${ref.path}${ref.layername ? `|layername=${ref.layername}` : ""}`;
      if (!working || !wasMoved("input", parameter.name, ref.path)) return { name: parameter.name, source };
      const copy = `${TEMPORARY}/${id}/${index}/${stemOf(ref.path)}.gpkg`;
      before.push(`mkdir -p ${quote(dirname(copy))}`, reproject(source, working, copy));
      return { name: parameter.name, source: copy };
    });
  const fill = (name: string, value: unknown): unknown =>
    JSON.parse(JSON.stringify(value), (_, item) => {
      if (item?.$expression) return `expression:${item.$expression}`;
      const at = item === "<input>" ? sources.findIndex((one) => one.name === name) : -1;
      return at < 0 ? item : sources.splice(at, 1)[0]?.source;
    });
  const inputs = Object.fromEntries(
    Object.entries(engine_parameters).map(([name, value]) => [name, fill(name, value)]),
  );
  for (const [name, { path, crs }] of Object.entries(outputs)) {
    const returns = crs && wasMoved("output", name, path);
    inputs[name] = returns ? `${TEMPORARY}/${id}/${name}.gpkg` : `./${path}`;
    before.unshift(
      `fresh ${quote(path)}`,
      `mkdir -p ${quote(dirname(String(inputs[name])))} ${quote(`./${dirname(path)}`)}`,
    );
    if (returns) after.push(reproject(String(inputs[name]), crs, `./${path}`));
    after.push(`made ${quote(path)}`);
  }
  return [...before, runLine(call.operation.id, inputs), ...after];
}

/** A step's part of the script. `reasons` say why it needs alidade, if it does. */
interface Part {
  lines: string[];
  reasons?: string[];
  refusal?: string;
}

function operationPart(host: PlanHost, outcome: Outcome, manifest: Manifest): Part {
  const { operation, arguments: args = manifest.parameters } = manifest;
  const { outputs = {} } = outcome;
  const { call, faults } = host.operations.validate(operation, args);
  if (!call || faults.length > 0)
    return { lines: [], refusal: faults[0]?.message ?? `${operation} is an outside tool, which a script cannot call` };
  const decisions = decisionsOf(host, manifest, outputs);
  const reasons =
    call.operation.engine.runs === "own"
      ? [`${operation} is not an algorithm of QGIS's own`]
      : decisions
        ? obstaclesTo(call, manifest, outputs, decisions)
        : ["its manifests do not say what was done to its data"];
  if (decisions && reasons.length === 0) return { lines: qgisLines(call, outcome, manifest, decisions) };
  // With no terminal to ask at, alidade fails sooner than replace a file.
  return { lines: [`"\${ALIDADE:-alidade}" ${runWords(operation, args)} </dev/null >&2`], reasons };
}

function partOf(host: PlanHost, plan: PlanManifest, outcome: Outcome): Part {
  if (outcome.confirm) return { lines: [comment(`The user agreed to: ${outcome.confirm}`)] };
  const layer = Object.values(outcome.outputs ?? {}).find(({ manifest }) => manifest === outcome.manifest)?.layer;
  const stored = outcome.manifest ? manifestFor(host.workspace, outcome.manifest) : undefined;
  const manifest = stored && ofLayer(stored, layer);
  if (manifest && manifest.finished_at <= plan.finished_at) return operationPart(host, outcome, manifest);
  return { lines: [], refusal: "its manifest has gone or been replaced; run the plan again" };
}

function refuse(obstacles: string[]): void {
  const message = ["No script would give the same result.", ...obstacles].join("\n");
  if (obstacles.length > 0) throw new AlidadeError("NOT_EXPORTABLE", message, { obstacles });
}

/** A shell script that repeats a finished plan from its manifests: by qgis_process where it can, else by alidade. */
export function exportPlan(host: PlanHost, manifestPath: string): string {
  const plan = readPlanManifest(host.workspace, manifestPath);
  if (plan.status !== "ok") refuse([`The plan is ${plan.status}; run it to its end first.`]);
  const parts = plan.steps.map((outcome) => ({ ...outcome, ...partOf(host, plan, outcome) }));
  refuse(parts.flatMap(({ id, refusal }) => (refusal ? `Step ${id}: ${refusal}` : [])));
  const ours = parts.flatMap(({ id, reasons }) => (reasons ? comment(`  ${id}: ${reasons.join("; ")}`) : []));
  const usesGrass = parts.some(({ operation, reasons }) => !reasons && engineOf(operation ?? "").program);
  const body = parts.flatMap(({ id, lines }) => ["", comment(id), ...lines]);
  return [
    "#!/bin/sh",
    comment(`Plan ${plan.plan_sha256}. Run this in a folder that has its inputs.`),
    "# Distances, CRSs and values passed between steps are those of the recorded run, and qgis_process checks no result.",
    ...(ours.length > 0
      ? ["# It needs the alidade command, on the PATH or in $ALIDADE, for these steps:", ...ours]
      : []),
    ...(usesGrass ? ['# GRASS needs "qgis_process plugins enable grassprovider" once.'] : []),
    PREAMBLE,
    ...(body.some((line) => line.includes(TEMPORARY)) ? [`mkdir ${TEMPORARY}`, `trap 'rm -rf ${TEMPORARY}' EXIT`] : []),
    ...body,
    "",
  ].join("\n");
}

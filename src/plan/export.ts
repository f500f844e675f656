import { dirname } from "node:path";
import { Position, Quantity, standIns } from "../arguments/call.js";
import { engineOf } from "../catalog/engines.js";
import { AlidadeError } from "../core/errors.js";
import type { Manifest } from "../provenance/manifest.js";
import { manifestFor } from "../provenance/verify.js";
import { stemOf } from "../workspace/dataset-files.js";
import type { PlanHost } from "./host.js";
import { type Outcome, readPlanManifest } from "./manifest.js";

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
/** Notes of what `engine_parameters` or an extra step carries over. Any other note is work that the script would lack. */
const CARRIED = /was reprojected, on a copy|was left at its default|was set to \S+, so that/;
const DONE_TO_DATA = /^(GEOMETRY_REPAIRED|RASTER_RE\w+|GRIDS_ALIGNED|ENCODING_ASSUMED|ANTIMERIDIAN|TEXT_ESCAPED)$/;

const runLine = (operation: string, inputs: Record<string, unknown>): string =>
  `run ${quote(operation)} ${quote(JSON.stringify({ ...MEASURING, inputs }))}`;
const reproject = (INPUT: string, crs: string, OUTPUT: string): string =>
  runLine("native:reprojectlayer", { INPUT, TARGET_CRS: crs.startsWith("+") ? `PROJ:${crs}` : crs, OUTPUT });

function stepLines(
  host: PlanHost,
  { id, outputs = {} }: Outcome,
  manifest: Manifest,
  refuse: (why: string) => void,
): string[] {
  const { call, faults } = host.operations.validate(manifest.operation, manifest.arguments ?? {});
  if (!call || faults.length > 0 || call.operation.engine.runs === "own") {
    refuse(`${manifest.operation} is not an algorithm of QGIS's own`);
    return [];
  }
  const { operation } = call;
  const { notes, warnings = [], crs_decisions, engine_parameters = {} } = manifest;
  for (const note of notes.filter((one) => !CARRIED.test(one))) refuse(note);
  for (const { message } of warnings.filter(({ code }) => DONE_TO_DATA.test(code))) refuse(message);
  if (operation.rules.count_columns) refuse("empty counts were set to 0 afterwards");
  if (operation.parameters.some(({ role }) => role === "in_place"))
    refuse("qgis_process would edit the input in place");
  if (/"\$(join|time|field_index)"/.test(JSON.stringify(engine_parameters)))
    refuse("an argument has no form on the command line");
  for (const { ref } of [...call.inputs, ...call.outputs]) {
    if (
      ref.crs ||
      ref.nodata ||
      ref.encoding ||
      ref.decimal ||
      ref.geometrytype ||
      /\.(csv|tsv|txt|xlsx?|ods|zip|kml)$/i.test(ref.path)
    )
      refuse(`alidade reads or writes ${ref.path} in its own way; use a GeoPackage or a GeoTIFF`);
  }
  if (call.outputs.some(({ ref }) => ref.layername))
    refuse("it adds a layer to a GeoPackage; give it a file of its own");

  const working = crs_decisions.analysis_crs;
  const before: string[] = [];
  const after: string[] = [];
  const sources = call.inputs
    .filter(({ use }) => use !== "extent")
    .map(({ parameter, ref }, index) => {
      const source = `./${ref.path}${ref.layername ? `|layername=${ref.layername}` : ""}`;
      const moved = notes.some((note) => note.startsWith(ref.path) && note.includes("was reprojected, on a copy"));
      if (!moved || !working) return { name: parameter.name, source };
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
  for (const { name, role, options } of operation.parameters) {
    if (
      role === "data_type" &&
      name in inputs &&
      options?.[Number(inputs[name])] === "Float64" &&
      call.values[name] !== inputs[name]
    )
      refuse("cells were computed in a wider type, then narrowed; ask for Float32 or Float64");
  }
  const placed = standIns(call.values, Position).length + standIns(call.values, Quantity).length > 0;
  for (const [name, { path, kind, crs }] of Object.entries(outputs)) {
    const returns = Boolean(
      working &&
        crs &&
        crs !== working &&
        !call.given[operation.rules.sets_crs ?? ""] &&
        !operation.rules.crs &&
        (before.length > 0 || placed),
    );
    if (returns && (kind === "raster" || operation.rules.coordinate_columns))
      refuse(`${path} was computed in another CRS and brought back; reproject in a step of its own first`);
    inputs[name] = returns ? `${TEMPORARY}/${id}/${name}.gpkg` : `./${path}`;
    before.unshift(
      `fresh ${quote(path)}`,
      `mkdir -p ${quote(dirname(String(inputs[name])))} ${quote(`./${dirname(path)}`)}`,
    );
    if (returns) after.push(reproject(String(inputs[name]), crs as string, `./${path}`));
    after.push(`made ${quote(path)}`);
  }
  return [...before, runLine(operation.id, inputs), ...after];
}

/** A shell script that repeats a finished plan with qgis_process alone, from what its manifests say QGIS was given. */
export function exportPlan(host: PlanHost, manifestPath: string): string {
  const plan = readPlanManifest(host.workspace, manifestPath);
  const obstacles: string[] = [];
  if (plan.status !== "ok") obstacles.push(`The plan is ${plan.status}; run it to its end first.`);
  const body = plan.steps.flatMap((outcome) => {
    if (outcome.confirm) return ["", comment(`${outcome.id}: the user agreed to: ${outcome.confirm}`)];
    if (plan.status !== "ok") return [];
    const refuse = (why: string): void => void obstacles.push(`Step ${outcome.id}: ${why}`);
    const manifest = outcome.manifest ? manifestFor(host.workspace, outcome.manifest) : undefined;
    if (manifest && manifest.finished_at <= plan.finished_at)
      return ["", comment(outcome.id), ...stepLines(host, outcome, manifest, refuse)];
    refuse("its manifest has gone or been replaced; run the plan again");
    return [];
  });
  if (obstacles.length > 0) {
    const message = ["qgis_process alone would not give the same result.", ...obstacles].join("\n");
    throw new AlidadeError("NOT_EXPORTABLE", message, { obstacles });
  }
  const usesGrass = plan.steps.some(({ operation }) => engineOf(operation ?? "").program);
  return [
    "#!/bin/sh",
    comment(`Plan ${plan.plan_sha256}. Run this in a folder that has its inputs.`),
    "# Distances, CRSs and values passed between steps are those of the recorded run, and no result is checked.",
    ...(usesGrass ? ['# GRASS needs "qgis_process plugins enable grassprovider" once.'] : []),
    PREAMBLE,
    ...(body.some((line) => line.includes(TEMPORARY)) ? [`mkdir ${TEMPORARY}`, `trap 'rm -rf ${TEMPORARY}' EXIT`] : []),
    ...body,
    "",
  ].join("\n");
}

import { basename } from "node:path";
import { isCrsCode } from "../../core/crs-code.js";
import { note } from "../../core/findings.js";
import { invert } from "../../datasets/affine.js";
import type { Bench, Dataset } from "../../datasets/dataset.js";
import { isVector, kindOf } from "../../datasets/dataset.js";
import { distortion, TRUE_WITHIN } from "../../datasets/earth.js";
import { copyRoundGlobe, reachesRound } from "../../datasets/reproject.js";
import { copyVector, geometryOptions, keyOptions } from "../../datasets/working-copy.js";
import type { CrsFacts, GeoTransform } from "../../worker/place-facts.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { shapeKeeping } from "../door-in/layers.js";
import { measuresOf } from "../door-in/measuring.js";
import type { Job } from "../job.js";
import { carriesShapes, mainInput, vectorsOf, withRole } from "../job.js";
import type { Output, OutputStep } from "./output.js";
import { reopenLayer } from "./reopen-layer.js";

type Layer = Dataset<VectorFacts>;
type LayerStep = OutputStep<VectorFacts>;

/** ogr2ogr options that give a result the expected CRS, where the engine reworded or dropped it. */
export function crsOptions(job: Job, { result: { facts }, expected }: Output<VectorFacts>): string[] {
  if (!expected || kindOf(facts) === "table") return [];
  // QGIS's own algorithms are held to theirs by the checks, unless it has no code for GDAL to store it by.
  const isUncoded = !isCrsCode(expected.id);
  const relabel = !facts.crs || isUncoded || !job.operation.engine.keepsCrs || withRole(job, "in_place").length > 0;
  return relabel && facts.crs?.id !== expected.id ? ["-a_srs", expected.id] : [];
}

export async function returnCoordinateColumns(
  bench: Bench,
  job: Job,
  { facts, source }: Layer,
  between: [string, string],
  affine?: GeoTransform,
): Promise<void> {
  const has = (name: string): boolean => facts.fields.some((field) => field.name === name);
  const pairs = (job.rules.coordinate_columns ?? []).filter((names) => names.every(has));
  if (pairs.length > 0) await bench.qgis.call("move_columns", { source, pairs, between, affine });
}

/** Edges that the engine drew are straight in its plane; those that it only carried are already as they should be. */
export async function keepingOnReturn(
  bench: Bench,
  job: Job,
  result: Layer,
  target: CrsFacts,
  from: CrsFacts,
): Promise<string[]> {
  return carriesShapes(job) || job.rules.by_vertex ? [] : shapeKeeping(bench, result, target, from);
}

const unstretch: LayerStep = async (bench, job, { result }) => {
  const { affine, base } = job.frame;
  if (!affine || kindOf(result.facts) === "table") return {};
  const copy = await copyVector(bench, result, [], base ? ["-a_srs", base.id] : []);
  await bench.qgis.call("move_vertices", { source: copy.source, affine: invert(affine) });
  if (base) await returnCoordinateColumns(bench, job, copy, [base.id, base.id], invert(affine));
  return { dataset: await reopenLayer(bench, copy, "cells_restated") };
};

const reproject: LayerStep = async (bench, job, { result, expected }) => {
  const from = job.frame.affine ? job.frame.base : job.frame.working;
  const neverMoved = job.rules.crs === "own" && result.facts.crs?.id === expected?.id;
  if (!expected || !from || job.asked || from.id === expected.id || neverMoved) return {};
  await returnCoordinateColumns(bench, job, result, [from.id, expected.id]);
  if (kindOf(result.facts) === "table") return {};
  const keeping = await keepingOnReturn(bench, job, result, expected, from);
  if (await reachesRound(bench, result.facts, from, expected)) {
    const cut = await copyRoundGlobe(bench, result, [from, expected], keeping);
    return { dataset: await reopenLayer(bench, result, ["reprojected", "shifted"], cut) };
  }
  const path = bench.scratch.file(basename(result.source.path));
  const options = [
    ...["-f", "GPKG", ...keyOptions(result.facts), ...geometryOptions(result.facts)],
    ...["-s_srs", from.id, "-t_srs", expected.id, ...keeping],
  ];
  await bench.qgis.call("copy_vector", { path: result.source.path, output: path, options });
  return { dataset: await reopenLayer(bench, result, "reprojected", path) };
};

/** Longitudes go back to the range that the main layer has them in. */
const returnLongitudes: LayerStep = async (bench, job, { result }) => {
  const main = mainInput(job);
  const { crs, extent } = result.facts;
  if (!main || !isVector(main.original) || !crs?.geographic || !extent) return {};
  const runsOn = main.original.facts.crs?.geographic && (main.original.facts.extent?.[2] ?? 0) > 180;
  const moved =
    main.current.changes.some((change) => ["shifted", "reprojected", "cells_restated"].includes(change)) ||
    job.frame.apart;
  if (!moved || (runsOn ? extent[0] >= 0 : extent[0] >= -180 && extent[2] <= 180)) return {};
  const cut = !runsOn && (!carriesShapes(job) || Boolean(main.original.facts.longitudes?.seams));
  const copy = await copyVector(bench, result, [], [], { mayBecomeMulti: cut });
  await (runsOn
    ? bench.qgis.call("move_vertices", { source: copy.source, meridian: 180 })
    : bench.qgis.call("wrap_shapes", { source: copy.source, cut }));
  return { dataset: await reopenLayer(bench, copy, "shifted") };
};

/** Vertices that were added to long edges on the way in are no part of the caller's shapes. */
const dropAddedVertices: LayerStep = async (bench, job, { result }) => {
  const main = mainInput(job);
  const { crs, extent } = result.facts;
  if (!main?.current.changes.includes("densified") || !extent || !crs || crs.id !== main.original.facts.crs?.id)
    return {};
  await bench.qgis.call("drop_added_vertices", { source: result.source, original: main.original.source, crs: crs.id });
  return { dataset: await reopenLayer(bench, result, []) };
};

/** Lengths and areas that the engine wrote in no true plane are measured again on the ellipsoid. */
const remeasureColumns: LayerStep = async (bench, job, { result }) => {
  const { crs, placement, fields } = result.facts;
  const taken = new Set(vectorsOf(job).flatMap(({ current }) => current.facts.fields.map(({ name }) => name)));
  // QGIS gives a new column a number if an input has its name already.
  const written = (name: string): string => [name, `${name}_2`, `${name}_3`].find((one) => !taken.has(one)) ?? name;
  const columns = Object.entries(job.rules.ground_columns ?? {})
    .map(([name, measure]) => [written(name), measure])
    .filter(([name]) => fields.some((field) => field.name === name));
  const isTrue =
    measuresOf(job) === "nothing"
      ? crs?.metres_per_unit === 1 && distortion(crs, placement) <= TRUE_WITHIN
      : !job.frame.apart;
  if (!crs || columns.length === 0 || isTrue) return {};
  const pairs = job.rules.coordinate_columns ?? [];
  await bench.qgis.call("measure_columns", {
    source: result.source,
    crs: crs.id,
    columns: Object.fromEntries(columns),
    pairs,
  });
  const names = columns.map(([name]) => name).join(", ");
  return {
    dataset: await reopenLayer(bench, result, "measured_on_ellipsoid"),
    findings: [note(`In ${result.label}, ${names}: measured on the ellipsoid, in metres and square metres.`)],
  };
};

/** A shape that is about to be cut at 180° is measured while it is whole. */
const remeasureIf =
  (isShifted: boolean): LayerStep =>
  async (bench, job, output) =>
    (job.meridian !== undefined) === isShifted ? remeasureColumns(bench, job, output) : {};

/** From the frame back to the caller's CRS, longitudes and vertices. */
export const LAYER_HOMEWARD: LayerStep[] = [
  unstretch,
  reproject,
  remeasureIf(true),
  returnLongitudes,
  dropAddedVertices,
  remeasureIf(false),
];

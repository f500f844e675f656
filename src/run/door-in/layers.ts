import { buildsCommand } from "../../catalog/operation.js";
import type { Finding } from "../../core/findings.js";
import { note, repair, warning } from "../../core/findings.js";
import { plural } from "../../core/text.js";
import type { Bench, Changed, Dataset } from "../../datasets/dataset.js";
import { crsName, kindOf } from "../../datasets/dataset.js";
import { wrapsRound } from "../../datasets/earth.js";
import { copyRoundGlobe, reachesRound } from "../../datasets/reproject.js";
import { copyVector, reopen } from "../../datasets/working-copy.js";
import type { CrsFacts } from "../../worker/place-facts.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { plainName } from "../../workspace/scratch.js";
import type { Frame, Input, Job, Step } from "../job.js";
import { carriesShapes, eachInput, spatialOf, vectorsOf } from "../job.js";
import { checkDatumShift } from "./input-crs.js";
import { measuresOf } from "./measuring.js";

/** An edge is straight in the CRS that it is stored in. Drawn in another, it may stray from that line by this much. */
const STRAY_METRES = 0.1;

type Layer = Dataset<VectorFacts>;

export const hasCurves = ({ geometry_types }: VectorFacts): boolean =>
  geometry_types.some((type) => /Curve|Circular|Multi Surface/.test(type));

/** ogr2ogr options that keep curves and long edges on their ground in another CRS, or with none as geodesics. */
export async function shapeKeeping(
  bench: Bench,
  { source, facts }: Layer,
  target: CrsFacts | undefined,
  crs = facts.crs,
): Promise<string[]> {
  const curves = hasCurves(facts) ? ["-nlt", "CONVERT_TO_LINEAR"] : [];
  if (!crs || ["point", "table"].includes(kindOf(facts)) || !facts.extent || facts.longitudes?.leaps) return curves;
  const step = await bench.qgis.call("edge_step", {
    source,
    crs: crs.id,
    target: target?.id ?? null,
    within: STRAY_METRES,
  });
  return [...curves, ...(step ? ["-segmentize", String(step)] : [])];
}

/** A copy with longitudes brought round to a meridian, and then stretched into the frame. */
async function withVerticesMoved(
  bench: Bench,
  layer: Layer,
  meridian: number | undefined,
  frame?: Frame,
): Promise<Layer> {
  const affine = frame?.affine;
  const options = affine
    ? [
        ...(frame.working ? ["-a_srs", frame.working.id] : []),
        ...(hasCurves(layer.facts) ? ["-nlt", "CONVERT_TO_LINEAR"] : []),
      ]
    : [];
  const copy = await copyVector(bench, layer, [], options);
  await bench.qgis.call("move_vertices", {
    source: copy.source,
    meridian: layer.facts.crs?.geographic ? meridian : undefined,
    affine,
  });
  return reopen(bench, copy, affine ? "cells_restated" : "shifted");
}

function straysFrom(meridian: number | undefined, { crs, extent }: VectorFacts): boolean {
  return Boolean(
    meridian !== undefined && crs?.geographic && extent && (extent[0] < meridian - 180 || extent[2] > meridian + 180),
  );
}

/** The CRS that we take a layer to; and the one that it ends in, which may be the engine's doing. */
function destinations(job: Job, facts: VectorFacts): { target?: CrsFacts; drawnIn?: CrsFacts } {
  const { home, base, working, affine } = job.frame;
  const { crs: handling } = job.rules;
  const reframed = affine || job.meridian !== undefined;
  const other = (crs: CrsFacts | undefined): CrsFacts | undefined =>
    crs && facts.crs && crs.id !== facts.crs.id ? crs : undefined;
  if (kindOf(facts) === "table" || (handling === "ignored" && working?.id === home?.id)) return {};
  if (handling === "own" && !reframed) return { drawnIn: other(job.asked ?? home) };
  const target = other(affine ? base : working);
  return { target, drawnIn: target };
}

/** An engine that measures on the ellipsoid, or region by region, takes each edge for a geodesic. */
function takesGeodesics(job: Job, facts: VectorFacts): boolean {
  const drawn = kindOf(facts) === "polygon" || !facts.crs?.geographic;
  const onEllipsoid = measuresOf(job) === "ellipsoid" && job.operation.engine.runs === "registry" && !job.rules.crs;
  return job.frame.apart === "regions" || (onEllipsoid && drawn);
}

/** A cut along 180° is no shore. It is closed wherever everything else that the shape meets is brought beside it too. */
function joinsSeams(job: Job, facts: VectorFacts, target: CrsFacts | undefined): boolean {
  if (!facts.longitudes?.seams || job.rules.geometry) return false;
  if (job.meridian !== undefined) return wrapsRound(facts) === "antimeridian";
  if (job.frame.apart === "regions") return true;
  return target ? target.id !== job.frame.base?.id : takesGeodesics(job, facts) && spatialOf(job).length === 1;
}

async function withSeamsJoined(bench: Bench, layer: Layer): Promise<Layer> {
  const copy = await copyVector(bench, layer, [], []);
  await bench.qgis.call("join_seams", { source: copy.source });
  return reopen(bench, copy, "shifted");
}

function straightening({ operation, rules }: Job, facts: VectorFacts): string[] {
  return hasCurves(facts) && !operation.engine.takesCurves && !rules.geometry ? ["-nlt", "CONVERT_TO_LINEAR"] : [];
}

async function reprojectionFindings(bench: Bench, job: Job, layer: Layer, target: CrsFacts): Promise<Finding[]> {
  const { crs } = layer.facts;
  const shared = spatialOf(job).some(({ original }) => original.facts.crs?.id === target.id) ? target : job.frame.home;
  const shift = shared && shared.id !== crs?.id ? await checkDatumShift(bench, layer, shared) : [];
  return [
    ...shift,
    note(`${layer.label} was reprojected, on a copy, from ${crs && crsName(crs)} to ${crsName(target)}.`),
  ];
}

async function moveLayer(bench: Bench, job: Job, { ref, current }: Input<VectorFacts>): Promise<Changed<VectorFacts>> {
  const { rules, frame, meridian } = job;
  const { label } = current;
  const { target, drawnIn } = destinations(job, current.facts);
  const geodesics = takesGeodesics(job, current.facts);
  // An edge that leaps across 180° cannot be judged or cut up until its ends are side by side.
  const leaps =
    current.facts.longitudes?.leaps &&
    wrapsRound(current.facts) === "antimeridian" &&
    (drawnIn || geodesics || meridian !== undefined);
  let layer = joinsSeams(job, current.facts, target) ? await withSeamsJoined(bench, current) : current;
  if (leaps) layer = await withVerticesMoved(bench, layer, meridian ?? 180);

  const mayMend = !rules.geometry && ref.parameter.role !== "in_place";
  const { facts } = layer;
  const mends = mayMend && facts.invalid > 0 && !facts.longitudes?.leaps;
  const keeping =
    (drawnIn || geodesics) && !rules.by_vertex
      ? await shapeKeeping(bench, layer, geodesics ? undefined : drawnIn)
      : straightening(job, facts);
  // GDAL and GRASS put a layer's name on their command line, and some of their wrappers drop it altogether.
  const unsafe = buildsCommand(job.operation) && (facts.layers.length > 1 || facts.layer !== plainName(facts.layer));
  if (target || mends || unsafe || keeping.length > 0) {
    const made = { densified: keeping.length > 0, reprojected: target, repaired: mends };
    const changes = (["densified", "reprojected", "repaired"] as const).filter((change) => made[change]);
    const mending = mends ? ["-makevalid"] : [];
    const name = unsafe ? plainName(stemOf(layer.source.path)) : facts.layer;
    if (target && facts.crs && (await reachesRound(bench, facts, facts.crs, target))) {
      const options = [...keeping, ...mending, "-nln", name];
      layer = await reopen(
        bench,
        layer,
        changes,
        await copyRoundGlobe(bench, layer, [facts.crs, target], options, meridian),
      );
    } else {
      const options = [...keeping, ...(target ? ["-t_srs", target.id] : []), ...mending];
      layer = await copyVector(bench, layer, changes, options, { mayBecomeMulti: mends, shared: true, name });
    }
  }
  const placed = kindOf(facts) !== "table" && frame.apart !== "regions";
  if (placed && (frame.affine || straysFrom(meridian, layer.facts)))
    layer = await withVerticesMoved(bench, layer, meridian, frame);
  // Reprojection can itself make a shape cross.
  const crossed = mayMend && target && !layer.facts.longitudes?.leaps ? layer.facts.invalid : 0;
  if (crossed > 0)
    layer = await copyVector(bench, layer, "repaired", ["-makevalid"], { mayBecomeMulti: true, shared: true });

  const findings = target ? await reprojectionFindings(bench, job, current, target) : [];
  if (keeping.includes("-segmentize") && !carriesShapes(job))
    findings.push(note(`Long edges of ${label} were given more vertices, so that they keep to the same ground.`));
  const count = (mends ? facts.invalid : 0) || crossed;
  if (count > 0) {
    const message = `${plural(count, "invalid shape")} in ${label} had to be repaired, on a copy. native:checkvalidity shows where.`;
    findings.push(
      repair({ input: label, action: "invalid geometry repaired on a copy", count }),
      warning("GEOMETRY_REPAIRED", message),
    );
  }
  return { dataset: layer, findings };
}

/** Brings each layer into the frame, on the same ground, and mends invalid shapes. */
export const moveLayers: Step = (bench, job) => eachInput(vectorsOf(job), (input) => moveLayer(bench, job, input));

import { Position, standIns } from "../../arguments/call.js";
import type { Bench } from "../../datasets/dataset.js";
import { isVector } from "../../datasets/dataset.js";
import { enclosing, footprint, unbrokenExtent, wrapsRound } from "../../datasets/earth.js";
import type { Box, CrsFacts, Placement } from "../../worker/place-facts.js";
import type { Job } from "../job.js";
import { anchorOf, isGiven, mainInput, vectorsOf } from "../job.js";
import { crsArgument } from "./input-crs.js";
import { truthNeeded } from "./measuring.js";
import { groundQuantities } from "./quantities.js";

/** Where the work is. */
export interface Site {
  crs: CrsFacts;
  /** The anchor's bounds, or those that the arguments give. */
  extent?: Box | null;
  /** Of all the ground that is measured on. */
  placement: Placement | null;
  lonlat?: Box;
}

/** With no dataset, the place is the extent that was asked for, in the CRS that was asked for. */
async function siteFromArguments(bench: Bench, job: Job): Promise<Site | undefined> {
  const bounds = job.inputs.find((input) => input.ref.use === "extent")?.current.facts;
  const position = standIns(job.values, Position).toSorted((a, b) => b.coordinates.length - a.coordinates.length)[0];
  const stated = position?.crs ? await bench.qgis.call("describe_crs", { definition: position.crs }) : bounds?.crs;
  const parameter = job.operation.parameters.find(({ type }) => type === "crs");
  const asked = await crsArgument(bench, job, parameter?.name);
  const crs = (isGiven(job, parameter?.name) ? asked : (stated ?? asked)) ?? undefined;
  if (!crs) return undefined;
  const corners = position && ([...position.coordinates, ...position.coordinates].slice(0, 4) as Box);
  const given = corners ?? (bounds && unbrokenExtent(bounds));
  const moves = given && stated && stated.id !== crs.id;
  const box = moves ? await bench.qgis.call("transform_box", { box: given, source: stated.id, target: crs.id }) : given;
  const extent = box && box[0] > box[2] ? (box.with(2, box[2] + 360) as Box) : box;
  const placement = extent ? await bench.qgis.call("placement", { box: extent, crs: crs.id }) : null;
  return { crs, extent, placement, lonlat: placement?.lonlat };
}

/** In metres, how far beyond its features an operation that takes each alone may draw or look. */
async function reachOf(bench: Bench, job: Job, crs: CrsFacts): Promise<number> {
  const { source } = mainInput(job)?.current ?? {};
  let farthest = 0;
  for (const { amount, dimension, perFeature } of job.rules.each_feature ? groundQuantities(job) : []) {
    const times = perFeature && source ? await bench.qgis.call("largest_value", { source, expression: perFeature }) : 1;
    const metres = amount.value * times * (amount.basis === "layer" ? (crs.metres_per_unit ?? 1) : 1);
    if (dimension === "length") farthest = Math.max(farthest, metres);
  }
  return farthest;
}

/** No projection's scale changes by much over this many metres. */
const NEARBY = 5000;

async function placementOf(bench: Bench, lonlat: Box, crs: CrsFacts): Promise<Placement> {
  const found = await bench.qgis
    .call("transform_box", { box: lonlat, source: "EPSG:4326", target: crs.id })
    .then((box) =>
      bench.qgis.call("placement", {
        box: box[0] > box[2] && crs.geographic ? (box.with(2, box[2] + 360) as Box) : box,
        crs: crs.id,
      }),
    )
    .catch(() => null);
  // Ground that the CRS cannot hold at all is misstated without limit.
  return (
    found ?? {
      lonlat,
      ground: [
        [1, 1, 0],
        [Infinity, Infinity, 0],
      ],
    }
  );
}

export async function siteOf(bench: Bench, job: Job): Promise<Site | undefined> {
  const anchor = anchorOf(job)?.current;
  if (!anchor) return job.rules.crs === "ignored" ? undefined : siteFromArguments(bench, job);
  const { crs, placement } = anchor.facts;
  const extent = job.meridian === undefined ? anchor.facts.extent : unbrokenExtent(anchor.facts);
  if (!crs) return undefined;
  const own = { crs, extent, placement, lonlat: footprint(anchor.facts) };
  if (!isVector(anchor) || !(truthNeeded(job, crs) || job.needs.planar)) return own;
  const places = vectorsOf(job)
    .map(({ current }) => footprint(current.facts))
    .filter((box) => box !== undefined);
  const reach = await reachOf(bench, job, crs);
  if (places.length === 0 || (places.length === 1 && own.lonlat && reach < NEARBY && !wrapsRound(anchor.facts)))
    return own;
  const lonlat = enclosing(places, reach < NEARBY ? 0 : reach);
  return { ...own, lonlat, placement: await placementOf(bench, lonlat, crs) };
}

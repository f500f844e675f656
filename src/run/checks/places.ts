import type { Finding } from "../../core/findings.js";
import { check } from "../../core/findings.js";
import { argument, isGiven, rasterNamed, vectorNamed } from "../job.js";
import type { InputCheck } from "./check.js";

/** A point is far from a network beyond this many metres, or beyond the lesser figure if the network is small. */
const [FAR, FAR_IF_SMALL] = [500, 50];

const metres = (length: number): string =>
  length < 1000 ? `${Math.round(length)} m` : `${(length / 1000).toFixed(1)} km`;

/** QGIS moves a point to the nearest line however far that is; GRASS passes it by beyond a threshold. */
export const checkNetworkPoints: InputCheck = async (bench, job) => {
  const rule = job.rules.network;
  const lines = vectorNamed(job, rule?.lines);
  if (!rule || !lines || lines.facts.rows === 0) return [];
  const reach = Number(argument(job, rule.within));
  const findings: Finding[] = [];
  for (const name of rule.points.filter((one) => job.values[one])) {
    const layer = vectorNamed(job, name);
    const points = layer?.source ?? String(job.values[name]).split(",").map(Number.parseFloat);
    const { gaps, across } = await bench.qgis.call("network_gaps", { lines: lines.source, points });
    const limit =
      reach > 0 ? reach * (lines.facts.crs?.metres_per_unit ?? 1) : Math.min(FAR, Math.max(FAR_IF_SMALL, across / 4));
    const far = gaps.filter((gap) => gap > limit).length;
    const worst = `${metres(gaps.reduce((most, gap) => Math.max(most, gap), 0))} from the network ${lines.label}`;
    const which = layer ? `${far} of the ${gaps.length} points of ${layer.label} lie up to` : `${name} lies`;
    const outcome =
      reach > 0 ? `That is beyond ${rule.within}.` : "It is snapped to the nearest line, and no cost counts the gap.";
    const detail = far > 0 ? `${which} ${worst}. ${outcome}` : `${name} is at most ${worst}.`;
    findings.push(check("x-alidade:on_network", far === 0, "OFF_NETWORK", detail));
  }
  return findings;
};

/** A raster has nothing to give a vertex that is off its cells. */
export const checkSampledPlaces: InputCheck = async (bench, job) => {
  const rule = job.rules.samples;
  const [layer, raster] = [vectorNamed(job, rule?.layer), rasterNamed(job, rule?.raster)];
  if (!rule || !layer || !raster) return [];
  const band = Number(argument(job, rule.band) ?? 1);
  const [from, to] = [layer.facts.crs?.id, raster.facts.crs?.id];
  const between = from && to && from !== to ? [from, to] : undefined;
  const found = await bench.qgis.call("vertices_off_grid", {
    between,
    layer: layer.source,
    raster: raster.source.path,
    band,
  });
  const given = isGiven(job, rule.fill) ? `were given ${rule.fill}, ${job.values[rule.fill ?? ""]}` : "got no value";
  const clear = found.outside + found.empty === 0;
  const detail = clear
    ? `Every vertex of ${layer.label} is on a cell with a value.`
    : `Of the ${found.vertices} vertices of ${layer.label}, ${found.outside} lie outside ${raster.label} and ${found.empty} on nodata. These ${given}.`;
  return [check("x-alidade:on_grid", clear, "OFF_GRID", detail)];
};

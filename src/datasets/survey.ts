import { extensionOf } from "../arguments/destination.js";
import type { LasFacts } from "../worker/cloud-methods.js";
import type { Box, CrsFacts } from "../worker/place-facts.js";
import { alias } from "../workspace/scratch.js";
import type { Bench, Dataset } from "./dataset.js";
import { distortion, TRUE_WITHIN } from "./earth.js";
import type { OpenedDataset } from "./open.js";

export type LasFile = Dataset<LasFacts>;

/** LAS files taken as one cloud, in the CRS of the first. */
export interface Survey {
  readonly files: LasFile[];
  readonly first: LasFacts;
  /** Of each file that has points. */
  readonly boxes: Box[];
  readonly box: Box;
  /** Ground metres in one x and one y unit at its middle; the unit's own length where the CRS is true to the ground. */
  readonly ground: [number, number];
  readonly isTrue: boolean;
  /** Its middle, as longitude and latitude. */
  readonly middle?: [number, number];
}

/** The files behind a cloud or an index, under names in which PDAL finds no wildcard. */
export async function lasFilesOf(bench: Bench, { label, source, members }: OpenedDataset): Promise<LasFile[]> {
  const named = members.map((member) => [bench.workspace.relative(member), member] as const);
  const files: LasFile[] = [];
  for (const [name, real] of named.length > 0 ? named : [[label, source.path] as const]) {
    const path = bench.scratch.file(`points${extensionOf(real)}`);
    alias(real, path);
    files.push({ label: name, source: { path }, facts: await bench.qgis.call("inspect_las", { path }), changes: [] });
  }
  return files;
}

/** Metres in a unit of height. A CRS that names none is taken to measure heights as it does lengths. */
export const heightUnit = ({ height_unit, crs }: LasFacts): number => height_unit ?? crs?.metres_per_unit ?? 1;

/** It is in degrees, and lies at least partly beyond 180°, however its files write that. */
export const isPast180 = ({ first, box }: Survey): boolean => Boolean(first.crs?.geographic) && box[2] > 180;

/** Its longitudes are written from 0 to 360. */
export const countsEastward = (survey: Survey): boolean => isPast180(survey) && survey.first.stored_east > 180;

export const joinBoxes = (boxes: Box[]): Box =>
  boxes.reduce((a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])]);

/** A box in another CRS, running past 180° where it lies across it. */
export async function boxIn(bench: Bench, box: Box, from?: CrsFacts | null, to?: CrsFacts | null): Promise<Box> {
  if (!from || !to || from.id === to.id) return box;
  const [west, south, east, north] = await bench.qgis.call("transform_box", { box, source: from.id, target: to.id });
  return [west, south, east < west ? east + 360 : east, north];
}

export async function surveyOf(bench: Bench, files: LasFile[]): Promise<Survey> {
  const first = (files[0] as LasFile).facts;
  const { crs } = first;
  const filled = files.filter(({ facts }) => facts.points > 0);
  let boxes: Box[] = [];
  for (const { facts } of filled.length > 0 ? filled : files)
    boxes.push(await boxIn(bench, facts.extent, facts.crs, crs));
  if (crs?.geographic && joinBoxes(boxes)[2] - joinBoxes(boxes)[0] > 180)
    boxes = boxes.map((one) => (one[2] < 0 ? [one[0] + 360, one[1], one[2] + 360, one[3]] : one));
  const box = joinBoxes(boxes);
  const placement = crs && (await bench.qgis.call("placement", { box, crs: crs.id }));
  const unit = crs?.metres_per_unit ?? 1;
  if (!crs || !placement) return { files, first, boxes, box, ground: [unit, unit], isTrue: true };
  const isTrue = distortion(crs, placement) <= TRUE_WITHIN;
  const point: [number, number] = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
  const middle = await bench.qgis.call("transform_point", { point, source: crs.id, target: "EPSG:4326" });
  const ground = isTrue ? [unit, unit] : placement.ground[0];
  return { files, first, boxes, box, ground: ground as [number, number], isTrue, middle: middle as [number, number] };
}

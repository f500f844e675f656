import { writeFileSync } from "node:fs";
import { parseDatasetRef } from "../arguments/dataset-ref.js";
import type { LayerStyle } from "../arguments/map-layers.js";
import { counted, whole } from "../cartography/words.js";
import { AlidadeError, asAlidadeError, quoted, type Warning } from "../core/errors.js";
import type { DataKind } from "../core/facets.js";
import { sortFindings } from "../core/findings.js";
import { type Bench, type Dataset, isRaster, kindOf } from "../datasets/dataset.js";
import { degreesFault, footprint } from "../datasets/earth.js";
import { openDataset } from "../datasets/open.js";
import { viewRaster } from "../datasets/raster-copy.js";
import { verificationStatus } from "../provenance/verify.js";
import type { DatasetFacts, Source } from "../worker/file-methods.js";
import type { Box } from "../worker/place-facts.js";
import type { Status } from "./scene.js";

/** A dataset, opened to be looked at. */
export interface Layer extends Dataset {
  kind: DataKind;
  /** Absent: it is drawn in the quickest way. */
  style?: LayerStyle;
  status: Status;
  warnings: Warning[];
  summary: string;
  /** How many features of `source` have a shape. */
  shapes: number;
  /** Where it lies on Earth, if that is known. */
  lonlat?: Box;
  /** Why there is nothing to draw. */
  blank?: Warning;
  /** Why it has coordinates but no place on Earth. */
  unplaced?: Warning;
}

const NOUNS: Partial<Record<DataKind, string>> = { point: "point", line: "line", polygon: "polygon", table: "row" };

function summarise(facts: DatasetFacts, kind: DataKind): string {
  if (facts.type === "vector") return counted(facts.rows, NOUNS[kind] ?? "feature");
  if (facts.type === "raster") return `${whole(facts.width)} × ${whole(facts.height)} cells`;
  return `extent of ${facts.type === "mesh" ? counted(facts.faces, "face") : counted(facts.points, "point")}`;
}

function whyBlank({ label, facts }: Dataset, kind: DataKind): Warning | undefined {
  if (kind === "table" && facts.type === "vector" && facts.rows > 0) {
    const fix = "If it has coordinate columns, native:createpointslayerfromtable makes points of them.";
    return { code: "NO_GEOMETRY", message: `${label} is a table with no shapes to draw. ${fix}` };
  }
  const empty = facts.type === "raster" ? facts.bands.every((band) => band.valid === 0) : !facts.extent;
  if (!empty) return undefined;
  return { code: "EMPTY_LAYER", message: `${label} has no ${facts.type === "raster" ? "values" : "shapes"} to draw.` };
}

function whyUnplaced({ label, facts }: Dataset): Warning | undefined {
  if (!facts.crs) {
    const fix = `If you know it, declare it: ${label}|crs=EPSG:….`;
    return { code: "CRS_MISSING", message: `${label} has no CRS, so its place and units are unknown. ${fix}` };
  }
  const fault = degreesFault(facts);
  if (!fault && lonlatOf(facts)) return undefined;
  const message = `${label} ${fault ?? "has coordinates that its CRS puts nowhere on Earth. Check its CRS."}`;
  return { code: "COORDINATES_OUT_OF_RANGE", message };
}

function lonlatOf(facts: DatasetFacts): Box | undefined {
  // A global grid's cells may hang over the poles, where nothing can be measured.
  const box = footprint(facts) ?? (facts.crs?.geographic ? facts.extent : undefined);
  return box ? [box[0], Math.max(-90, box[1]), box[2], Math.min(90, box[3])] : undefined;
}

/** A point cloud or a mesh is shown by the box around it. */
function outlineOf(bench: Bench, [west, south, east, north]: Box): Source {
  const path = bench.scratch.file("extent.geojson");
  const ring = [west, east, east, west, west].map((x, corner) => [x, corner === 2 || corner === 3 ? north : south]);
  writeFileSync(path, JSON.stringify({ type: "Polygon", coordinates: [ring] }));
  return { path };
}

async function statusOf(bench: Bench, path: string): Promise<{ status: Status; warnings: Warning[] }> {
  try {
    return { status: await verificationStatus(bench.workspace, path), warnings: [] };
  } catch (error) {
    const { code, message } = asAlidadeError(error);
    return { status: "failed", warnings: [{ code, message: `${path} cannot be verified. ${message}` }] };
  }
}

export async function openLayer(bench: Bench, path: string, style: LayerStyle = {}): Promise<Layer> {
  const ref = parseDatasetRef(path);
  const opened = await openDataset(bench, ref, { skipsValidity: true });
  let dataset: Dataset = opened;
  if (ref.nodata && isRaster(dataset)) {
    if (Number.isNaN(Number(ref.nodata)) && ref.nodata !== "nan")
      throw new AlidadeError("INVALID_PATH", `|nodata= takes a number, not ${quoted(ref.nodata)}.`);
    dataset = await viewRaster(bench, dataset, "nodata_declared", ["-a_nodata", ref.nodata]);
  }
  if (ref.band && isRaster(dataset))
    dataset = await viewRaster(bench, dataset, "band_picked", ["-b", String(ref.band)]);
  const { facts } = dataset;
  const kind = kindOf(facts);
  const blank = whyBlank(dataset, kind);
  const unplaced = blank ? undefined : whyUnplaced(dataset);
  const outlined = (kind === "mesh" || kind === "pointcloud") && facts.extent;
  const { status, warnings } = await statusOf(bench, ref.path);
  return {
    label: dataset.label,
    source: outlined ? outlineOf(bench, outlined) : dataset.source,
    facts,
    changes: dataset.changes,
    kind,
    style: Object.keys(style).length > 0 && !outlined ? style : undefined,
    status,
    warnings: [...sortFindings(opened.findings).warnings, ...warnings, ...[blank ?? unplaced ?? []].flat()],
    summary: summarise(facts, kind),
    shapes: facts.type === "vector" ? facts.rows - facts.without_geometry : 1,
    lonlat: blank || unplaced ? undefined : lonlatOf(facts),
    blank,
    unplaced,
  };
}

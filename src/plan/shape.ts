import { statSync } from "node:fs";
import type { DatasetRef } from "../arguments/dataset-ref.js";
import { extensionOf } from "../arguments/destination.js";
import { type DataKind, GEOMETRY_KINDS } from "../core/facets.js";
import { columnsOf, kindOf } from "../datasets/dataset.js";
import { DIRECT_DRIVERS, formatFamily } from "../datasets/formats.js";
import type { Header, HeaderReader } from "../worker/header-reader.js";
import type { CrsFacts } from "../worker/place-facts.js";
import type { VectorFacts } from "../worker/vector-facts.js";

/** What is known of a dataset before anything runs. Whatever is absent is unknown, and is never held against a plan. */
export interface Shape {
  /** Every kind that it may turn out to be. */
  kinds?: DataKind[];
  crs?: CrsFacts;
  fields?: string[];
}

export const ANY_ROWS: DataKind[] = [...GEOMETRY_KINDS, "table"];

/** Their formats say what they hold in a header. The others' drivers scan the rows, and some write what they learn. */
const HEADED = [
  ...["GPKG", "ESRI Shapefile", "FlatGeobuf", "Parquet", "OpenFileGDB"],
  ...["GTiff", "HFA", "JP2OpenJPEG", "PNG", "JPEG", "EHdr", "SAGA", "SRTMHGT", "DTED"],
];
/** These have to be scanned, which is no slower than a header while they are small. */
const SCANNED = ["GeoJSON", "AAIGrid"];
const SCANNED_BYTES = 2e6;

function shapeByExtension(path: string): Shape {
  const family = formatFamily(path);
  // These may hold a mesh or rows as well as cells.
  if (/^\.(nc|grib|grb|grib2|vrt|xyz)$/.test(extensionOf(path))) return {};
  if (family === "raster" || family === "pointcloud" || family === "mesh") return { kinds: [family] };
  return family === "vector" || family === "delimited" || family === "sheet" ? { kinds: ANY_ROWS } : {};
}

function shapeByHeader(header: Header): Shape {
  const crs = header.crs ?? undefined;
  if (header.type === "raster") return { kinds: ["raster"], crs };
  const facts = { ...header, rows: 0 } as VectorFacts;
  const [kind, fields] = [kindOf(facts), columnsOf(facts)];
  // An empty GeoJSON lists no columns, and the run decodes names that are not UTF-8.
  const listed = header.fields.length > 0 && !/[\p{Surrogate}\uFFFD]/u.test(fields.join());
  return { kinds: kind === "vector" ? ANY_ROWS : [kind], crs, fields: listed ? fields : undefined };
}

async function readHeader(headers: HeaderReader, path: string, layer?: string): Promise<Header | null | undefined> {
  const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const asItIs = ["vector", "raster", "container"].includes(formatFamily(path) ?? "");
  // With a log beside it, the file alone is not the whole truth.
  if (!asItIs || sizeOf(`${path}-wal`) > 0) return undefined;
  const quick = sizeOf(path) > SCANNED_BYTES ? HEADED : [...HEADED, ...SCANNED];
  return headers.ask("read_header", { path, layer, drivers: DIRECT_DRIVERS.filter((one) => quick.includes(one)) });
}

export const describeCrs = (headers: HeaderReader, definition: string): Promise<CrsFacts | undefined> =>
  headers.ask("describe_crs", { definition });

/** What a file's header says of it, or else its extension. One that cannot be read is left for the run to judge. */
export async function shapeOfFile(headers: HeaderReader, real: string, ref: DatasetRef): Promise<Shape> {
  const { path: _, layername, crs, ...otherOptions } = ref;
  // Any other option may change what is read.
  const header = Object.keys(otherOptions).length === 0 && (await readHeader(headers, real, layername));
  const shape = header ? shapeByHeader(header) : shapeByExtension(real);
  return crs ? { ...shape, crs: await describeCrs(headers, crs) } : shape;
}

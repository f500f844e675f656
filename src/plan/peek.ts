import { existsSync, readFileSync, statSync } from "node:fs";
import type { DatasetRef } from "../arguments/dataset-ref.js";
import { extensionOf } from "../arguments/destination.js";
import type { DataKind } from "../core/facets.js";
import { decodeText } from "../core/text.js";
import { formatFamily } from "../datasets/formats.js";
import { sidecarsOf } from "../workspace/sidecars.js";
import { ANY_ROWS, crsNamed, type Shape } from "./flow.js";
import { readBytes, SqliteFile } from "./sqlite-file.js";

const PARSED_BYTES = 2e6;
const GEOMETRIES: [RegExp, DataKind][] = [
  [/point/i, "point"],
  [/polygon|surface/i, "polygon"],
  [/line|curve/i, "line"],
];
/** By the last digit of the shape type, which is the same with Z or M. */
const SHAPE_TYPES: Record<number, DataKind> = { 1: "point", 3: "line", 5: "polygon", 8: "point" };

function kindsOf(types: string[]): DataKind[] {
  const [kind, ...others] = new Set(types.map((type) => GEOMETRIES.find(([name]) => name.test(type))?.[1]));
  return kind && others.length === 0 ? [kind] : ANY_ROWS;
}

function peekGeoJson(path: string): Shape {
  if (statSync(path).size > PARSED_BYTES) return { kinds: ANY_ROWS };
  const { features, crs } = JSON.parse(decodeText(readFileSync(path))) as {
    features: { geometry?: { type: string }; properties?: object }[];
    crs?: { properties?: { name?: string } };
  };
  const name = crs?.properties?.name ?? "";
  const code = !crs || /CRS84$/.test(name) ? "4326" : /EPSG:+(\d+)$/.exec(name)?.[1];
  const fields = [...new Set(features.flatMap(({ properties }) => Object.keys(properties ?? {})))];
  return {
    kinds: kindsOf(features.flatMap(({ geometry }) => geometry?.type ?? [])),
    crs: code ? crsNamed(`EPSG:${code}`) : undefined,
    fields: features.length > 0 ? fields : undefined,
  };
}

function peekShapefile(path: string): Shape {
  const sidecar = (ending: string): string | undefined => sidecarsOf(path).find((one) => extensionOf(one) === ending);
  const [prj, dbf] = [sidecar(".prj"), sidecar(".dbf")];
  const type = readBytes(path, 32, 4).readInt32LE();
  const kind = type < 30 ? SHAPE_TYPES[type % 10] : undefined;
  const [, system, id] = (prj && /^(PROJCS|GEOGCS)\["([^"]+)"/.exec(readBytes(prj, 0, 200).toString())) || [];
  const header = dbf ? readBytes(dbf, 0, readBytes(dbf, 8, 2).readUInt16LE()) : Buffer.alloc(0);
  const fields: string[] = [];
  for (let at = 32; at + 32 <= header.length && header[at] !== 0x0d; at += 32)
    fields.push(
      header
        .toString("latin1", at, at + 11)
        .replace(/\0.*/s, "")
        .trim(),
    );
  return {
    kinds: kind ? [kind] : ANY_ROWS,
    crs: id ? { id, degrees: system === "GEOGCS" } : undefined,
    fields: dbf && /^[ -~]*$/.test(fields.join("")) ? fields : undefined,
  };
}

function peekGeoPackage(path: string, { layername }: DatasetRef): Shape {
  // With a log beside it, the file alone is not the whole truth.
  if (existsSync(`${path}-wal`)) return {};
  const file = new SqliteFile(path);
  const [layer, ...others] = file.rows("gpkg_contents").filter(([name]) => !layername || name === layername);
  if (!layer || others.length > 0) return {};
  const [name, type] = layer;
  if (type !== "features" && type !== "attributes") return { kinds: ["raster"] };
  const [, shapeColumn, geometry, srs] = file.rows("gpkg_geometry_columns").find(([table]) => table === name) ?? [];
  const [, , authority, code, wkt] = file.rows("gpkg_spatial_ref_sys").find((row) => row[1] === srs) ?? [];
  return {
    kinds: geometry ? kindsOf([String(geometry)]) : ["table"],
    crs: authority === "EPSG" ? { id: `EPSG:${code}`, degrees: String(wkt).startsWith("GEOG") } : undefined,
    fields: file.columns(String(name))?.filter((column) => column !== shapeColumn),
  };
}

function readShape(path: string, ref: DatasetRef): Shape {
  const extension = extensionOf(path);
  const family = formatFamily(path);
  if (extension === ".gpkg") return peekGeoPackage(path, ref);
  if (extension === ".shp") return peekShapefile(path);
  if (extension === ".geojson" || extension === ".json") return peekGeoJson(path);
  // These may hold a mesh or rows as well as cells.
  if (/^\.(nc|grib|grb|grib2|vrt|xyz)$/.test(extension)) return {};
  if (family === "raster" || family === "pointcloud" || family === "mesh") return { kinds: [family] };
  return family && family !== "zip" ? { kinds: ANY_ROWS } : {};
}

/** What a file's header says of it, read without QGIS. One that cannot be read is left for the run to judge. */
export function peek(path: string, ref: DatasetRef): Shape {
  try {
    const shape = readShape(path, ref);
    return ref.crs ? { ...shape, crs: crsNamed(ref.crs) } : shape;
  } catch {
    return {};
  }
}

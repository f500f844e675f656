import { extname } from "node:path";
import type { DestinationKind, Parameter } from "../catalog/operation.js";
import { quoted } from "../core/errors.js";
import { invalid, type OutputRef } from "./call.js";
import { parseDatasetRef } from "./dataset-ref.js";

/** The GDAL driver behind each extension that can be written. The first of each kind is the default. */
export const OUTPUT_FORMATS: Partial<Record<DestinationKind, Record<string, string>>> = {
  vector: {
    ".gpkg": "GPKG",
    ".shp": "ESRI Shapefile",
    ".geojson": "GeoJSON",
    ".json": "GeoJSON",
    ".fgb": "FlatGeobuf",
    ".parquet": "Parquet",
    ".csv": "CSV",
    ".xlsx": "XLSX",
    ".ods": "ODS",
    ".kml": "KML",
    ".kmz": "LIBKML",
    ".gpx": "GPX",
    ".gml": "GML",
    ".sqlite": "SQLite",
  },
  raster: {
    ".tif": "GTiff",
    ".tiff": "GTiff",
    ".asc": "AAIGrid",
    ".img": "HFA",
    ".nc": "netCDF",
    ".png": "PNG",
    ".jpg": "JPEG",
    ".vrt": "VRT",
  },
  pointcloud: { ".las": "", ".laz": "", ".vpc": "" },
};

export const extensionOf = (path: string): string => extname(path).toLowerCase();

export function defaultExtension(parameter: Parameter, kind: DestinationKind): string {
  if (kind === "folder") return "";
  return Object.keys(OUTPUT_FORMATS[kind] ?? {})[0] ?? `.${parameter.extension?.replace(/\W.*/, "") || "txt"}`;
}

/** QGIS calls some layer outputs plain files; the entry's `kinds` gets them checked and converted like any layer. */
export const writtenKind = ({ kinds }: Parameter, declared: DestinationKind): DestinationKind =>
  declared === "file" && kinds ? "vector" : declared;

/** The extensions that a destination takes; undefined if only its result will tell. */
export function acceptedExtensions(parameter: Parameter, kind: DestinationKind): string[] | undefined {
  const { extension, other_extensions: others } = parameter;
  const formats = OUTPUT_FORMATS[kind];
  return formats ? Object.keys(formats) : others && [extension, ...others].map((one) => `.${one}`);
}

function refusePictureOfPage(parameter: Parameter, path: string): void {
  if (parameter.extension !== "html" || !/\.(png|jpe?g|gif|tiff?|webp|pdf|svg)$/i.test(path)) return;
  const fix = "End its name in .html; or, for a chart as .png, .pdf or .svg, use alidade:make_chart.";
  throw invalid(parameter, `this result is a web page, so it cannot be called ${path}. ${fix}`, "UNSUPPORTED_FORMAT");
}

export function bindDestination(parameter: Parameter, declared: DestinationKind, given: unknown): OutputRef {
  const kind = writtenKind(parameter, declared);
  const ref = parseDatasetRef(given);
  const accepted = acceptedExtensions(parameter, kind);
  const extension = extensionOf(ref.path);
  if (accepted && !accepted.includes(extension))
    throw invalid(parameter, `${quoted(ref.path)} must end in one of ${accepted.join(", ")}.`, "UNSUPPORTED_FORMAT");
  refusePictureOfPage(parameter, ref.path);
  if (/\.(provenance|plan)\.json$/i.test(ref.path)) throw invalid(parameter, "that ending is kept for manifests.");
  const { path: _, layername, ...others } = ref;
  if (Object.keys(others).length > 0 || (layername && extension !== ".gpkg")) {
    throw invalid(parameter, "an output takes only |layername=, and only on a GeoPackage.");
  }
  return { parameter, kind, ref };
}

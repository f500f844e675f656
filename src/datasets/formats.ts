import { extensionOf } from "../arguments/destination.js";

export type FormatFamily = "vector" | "raster" | "container" | "delimited" | "sheet" | "zip" | "pointcloud" | "mesh";

const EXTENSIONS: Record<FormatFamily, string> = {
  vector: "shp dbf geojson json geojsonl geojsons topojson fgb parquet kml kmz gml gpx dxf tab mif gdb sqlite",
  raster: "tif tiff asc img png jpg jpeg jp2 nc hgt dem dt0 dt1 dt2 xyz bil flt sdat grd grib grb grib2 vrt",
  container: "gpkg",
  delimited: "csv tsv txt",
  sheet: "xlsx xls ods",
  zip: "zip",
  pointcloud: "las laz vpc",
  mesh: "2dm ply slf sww",
};

export const READABLE_EXTENSIONS: string = Object.values(EXTENSIONS).join(" ").replaceAll(" ", ", ");

export function formatFamily(path: string): FormatFamily | undefined {
  const extension = extensionOf(path).slice(1);
  return (Object.keys(EXTENSIONS) as FormatFamily[]).find((family) =>
    EXTENSIONS[family].split(" ").includes(extension),
  );
}

/** GDAL drivers whose files hold their own data, and so cannot lead out of the workspace. */
export const DIRECT_DRIVERS: readonly string[] = [
  ...["GPKG", "ESRI Shapefile", "GeoJSON", "GeoJSONSeq", "ESRIJSON", "TopoJSON", "JSONFG", "FlatGeobuf", "Parquet"],
  ...["KML", "LIBKML", "GML", "GPX", "DXF", "MapInfo File", "OpenFileGDB", "SQLite", "CSV", "XLSX", "ODS"],
  ...["GTiff", "AAIGrid", "GRASSASCIIGrid", "HFA", "PNG", "JPEG", "JP2OpenJPEG", "netCDF", "SRTMHGT", "USGSDEM"],
  ...["DTED", "XYZ", "EHdr", "SAGA", "GSAG", "GSBG", "GS7BG", "GRIB"],
];

/** The key column of our working copies. It is never left in an output. */
export const COPY_KEY = "alidade_row";

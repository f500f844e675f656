import { invalid } from "../../arguments/call.js";
import { extensionOf, OUTPUT_FORMATS } from "../../arguments/destination.js";
import { listSome, plural } from "../../core/text.js";
import { type Dataset, kindOf, quoteName } from "../../datasets/dataset.js";
import { geometryOptions, inspectOwn } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/protocol.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { crsName, type Run } from "../run.js";
import type { Target } from "../targets.js";

type Result = Dataset<VectorFacts>;

const SHAPEFILE_TYPES = /^(Integer|Integer64|Real|String|Date)$/;
/** These are WGS 84 too, and nobody expects otherwise, so the result is reprojected for them. */
const REPROJECTED = ["KML", "LIBKML", "GPX"];
const SPREADSHEETS = ["CSV", "XLSX", "ODS"];
const SHEET_ROWS = 1_048_575;

async function shapefileLoss(run: Run, { facts, source }: Result): Promise<string | undefined> {
  const long = facts.fields.filter(({ name }) => Buffer.byteLength(name) > 10).map(({ name }) => name);
  if (long.length > 0) return `a shapefile would truncate column names to 10 characters: ${listSome(long)}`;
  const typed = facts.fields
    .filter(({ type }) => !SHAPEFILE_TYPES.test(type))
    .map(({ name, type }) => `${name} (${type})`);
  if (typed.length > 0)
    return `a shapefile has no type for ${listSome(typed)}, and would truncate or retype the values`;
  if (facts.fields.length > 255) return "a shapefile holds at most 255 columns";
  if (kindOf(facts) === "table" || (kindOf(facts) === "vector" && facts.rows > 0))
    return "a shapefile holds shapes of exactly one kind";
  const columns = facts.fields.filter(({ type }) => type === "String").map(({ name }) => name);
  const summaries = await run.qgis.call("column_summary", { source, columns });
  const cut = columns.filter((_, index) => (summaries[index]?.longest ?? 0) > 254);
  return cut.length > 0 ? `a shapefile would truncate text over 254 bytes in ${listSome(cut)}` : undefined;
}

async function loss(run: Run, result: Result, driver: string): Promise<string | undefined> {
  const { crs, rows } = result.facts;
  if (driver === "ESRI Shapefile") return shapefileLoss(run, result);
  if (driver === "GPX" && !["point", "line"].includes(kindOf(result.facts))) return "GPX holds only points and lines";
  if (
    (driver === "GeoJSON" || (REPROJECTED.includes(driver) && !crs)) &&
    kindOf(result.facts) !== "table" &&
    crs?.id !== "EPSG:4326"
  ) {
    return `${driver} is always WGS 84 longitude and latitude, and this result is in ${crs ? crsName(crs) : "no known CRS"}, so readers would misplace it. Reproject to EPSG:4326 first (native:reprojectlayer)`;
  }
  return driver !== "CSV" && SPREADSHEETS.includes(driver) && rows > SHEET_ROWS
    ? `a sheet holds at most ${SHEET_ROWS} rows`
    : undefined;
}

/** A spreadsheet would run such text as a formula. */
async function defuseFormulas(run: Run, { source, facts, label }: Result): Promise<void> {
  const statements = facts.fields
    .filter(({ type }) => type === "String")
    .map(({ name }) => quoteName(name))
    .map(
      (column) =>
        `UPDATE ${quoteName(facts.layer)} SET ${column} = '''' || ${column} WHERE ltrim(${column}, char(9, 13, 32)) GLOB '[=@]*' OR ${column} GLOB '[-+]*[(|!*+]*'`,
    );
  const count = (await run.qgis.call("edit_table", { source, statements })).reduce((sum, rows) => sum + rows, 0);
  if (count > 0)
    run.warn(
      "TEXT_ESCAPED",
      `In ${label}, ${plural(count, "value")} that a spreadsheet would run as a formula got a leading apostrophe. GeoPackage and xlsx keep such text as it is.`,
    );
}

function spreadsheetOptions(run: Run, { label, facts }: Result, driver: string): string[] {
  if (kindOf(facts) === "table") return [];
  const onlyAttributes = run.operation.entry.facets.changes?.join() === "attributes";
  if (driver === "CSV" && !onlyAttributes) {
    run.notes.push(`Shapes are in the WKT column of ${label}${facts.crs ? `, in ${crsName(facts.crs)}` : ""}.`);
    return ["-lco", "GEOMETRY=AS_WKT", "-lco", "GEOMETRY_NAME=WKT"];
  }
  const dropped = `${label} holds the attributes only; use .gpkg to keep the shapes.`;
  if (onlyAttributes) run.notes.push(dropped);
  else run.warn("GEOMETRY_DROPPED", dropped);
  return ["-nlt", "NONE"];
}

/** Converts a checked GeoPackage to the format that the caller named, unless that would lose data. */
export async function toVectorFormat(run: Run, result: Result, target: Target): Promise<string> {
  const extension = extensionOf(target.ref.path);
  const driver = OUTPUT_FORMATS.vector?.[extension] as string;
  if (driver === "GPKG") return result.source.path;
  const refuse = (why: string): never => {
    throw invalid(
      target.parameter,
      `${target.ref.path} was not written: ${why}. A GeoPackage (.gpkg) keeps everything.`,
      "LOSSY_FORMAT",
    );
  };
  const lost = await loss(run, result, driver);
  if (lost) refuse(lost);
  if (driver === "CSV") await defuseFormulas(run, result);
  if (REPROJECTED.includes(driver)) run.notes.push(`${target.ref.path} is in EPSG:4326, as the format requires.`);
  const output = run.scratch.file(`result${extension}`);
  const options = [
    ...[
      "-f",
      driver,
      ...(driver === "ESRI Shapefile"
        ? ["-lco", "ENCODING=UTF-8"]
        : ["-nln", stemOf(target.ref.path).replace(/^-/, "_").slice(0, 31)]),
    ],
    ...(SPREADSHEETS.includes(driver)
      ? spreadsheetOptions(run, result, driver)
      : driver === "GeoJSON"
        ? []
        : geometryOptions(result.facts)),
    ...(REPROJECTED.includes(driver) && result.facts.crs ? ["-t_srs", "EPSG:4326"] : []),
    ...(driver === "GPX" ? ["-dsco", "GPX_USE_EXTENSIONS=YES"] : []),
    ...(driver === "FlatGeobuf" && result.facts.without_geometry > 0 ? ["-lco", "SPATIAL_INDEX=NO"] : []),
  ];
  const complaints = await run.qgis.call("copy_vector", { path: result.source.path, output, options });
  const damage = complaints.find((text) => /truncated|not successfully written|lossy/i.test(text));
  if (damage) refuse(damage);
  if (result.facts.rows > 0 && ![...SPREADSHEETS, "GPX"].includes(driver)) {
    const { rows } = await inspectOwn<VectorFacts>(run, { path: output }, { validity_limit: 0 });
    run.require(
      "x-alidade:converted_whole",
      rows === result.facts.rows,
      "CHECK_FAILED",
      `${rows} of ${result.facts.rows} rows were read back from ${target.ref.path}.`,
    );
  }
  return output;
}

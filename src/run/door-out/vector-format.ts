import { invalid } from "../../arguments/call.js";
import { extensionOf, OUTPUT_FORMATS } from "../../arguments/destination.js";
import type { Finding } from "../../core/findings.js";
import { criticalCheck, note, warning } from "../../core/findings.js";
import { listSome, plural } from "../../core/text.js";
import type { Bench } from "../../datasets/dataset.js";
import { crsName, type Dataset, kindOf, quoteName } from "../../datasets/dataset.js";
import { copyRoundGlobe, reachesRound } from "../../datasets/reproject.js";
import { geometryOptions, inspectOwn, UNCHECKED } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { shapeKeeping } from "../door-in/layers.js";
import { timesInUtc } from "../door-in/time-zones.js";
import type { Job } from "../job.js";
import type { Target } from "../targets.js";
import { datesAsText, selectAsText } from "./dates-as-text.js";
import { forGeoJson } from "./geojson.js";
import type { Written } from "./output.js";
import { hasCurves } from "./shape-detail.js";

type Result = Dataset<VectorFacts>;

const SHAPEFILE_TYPES = /^(Integer|Integer64|Real|String|Date)$/;
/** These are WGS 84 too, and nobody expects otherwise, so the result is reprojected for them. */
const REPROJECTED = ["KML", "LIBKML", "GPX"];
const SPREADSHEETS = ["CSV", "XLSX", "ODS"];
const WITHOUT_M = ["GeoJSON", ...REPROJECTED, "GML"];
const WITHOUT_CURVES = ["GeoJSON", ...REPROJECTED, "ESRI Shapefile", "Parquet"];
const SHEET_ROWS = 1_048_575;

async function shapefileLoss(bench: Bench, { facts, source }: Result): Promise<string | undefined> {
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
  const summaries = await bench.qgis.call("column_summary", { source, columns });
  const cut = columns.filter((_, index) => (summaries[index]?.longest ?? 0) > 254);
  return cut.length > 0 ? `a shapefile would truncate text over 254 bytes in ${listSome(cut)}` : undefined;
}

async function loss(bench: Bench, result: Result, driver: string): Promise<string | undefined> {
  const { crs, rows } = result.facts;
  if (driver === "ESRI Shapefile") return shapefileLoss(bench, result);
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
async function defuseFormulas(bench: Bench, { source, facts, label }: Result): Promise<Finding[]> {
  const statements = facts.fields
    .filter(({ type }) => type === "String")
    .map(({ name }) => quoteName(name))
    .map(
      (column) =>
        `UPDATE ${quoteName(facts.layer)} SET ${column} = '''' || ${column} WHERE ltrim(${column}, char(9, 13, 32)) GLOB '[=@]*' OR ${column} GLOB '[-+]*[(|!*+]*'`,
    );
  const count = (await bench.qgis.call("edit_table", { source, statements })).reduce((sum, rows) => sum + rows, 0);
  const message = `In ${label}, ${plural(count, "value")} that a spreadsheet would run as a formula got a leading apostrophe. GeoPackage and xlsx keep such text as it is.`;
  return count > 0 ? [warning("TEXT_ESCAPED", message)] : [];
}

function shapeLosses({ label, facts }: Result, driver: string): Finding[] {
  const lost = [
    ...(facts.axes.includes("m") && WITHOUT_M.includes(driver) ? ["M values"] : []),
    ...(hasCurves(facts) && WITHOUT_CURVES.includes(driver) ? ["curves, which became straight segments"] : []),
  ];
  return lost.map((what) => warning("SHAPE_DETAIL_LOST", `${label} cannot hold ${what}. A GeoPackage keeps them.`));
}

/** How a format takes the shapes, and what that loses. */
function shapeOptions(job: Job, { label, facts }: Result, driver: string): [string[], ...Finding[]] {
  if (!SPREADSHEETS.includes(driver)) return [driver === "GeoJSON" ? [] : geometryOptions(facts)];
  if (kindOf(facts) === "table") return [[]];
  const onlyAttributes = job.operation.entry.facets.changes?.join() === "attributes";
  if (driver === "CSV" && !onlyAttributes) {
    const where = `Shapes are in the WKT column of ${label}${facts.crs ? `, in ${crsName(facts.crs)}` : ""}.`;
    return [["-lco", "GEOMETRY=AS_WKT", "-lco", "GEOMETRY_NAME=WKT"], note(where)];
  }
  const dropped = `${label} holds the attributes only; use .gpkg to keep the shapes.`;
  return [["-nlt", "NONE"], onlyAttributes ? note(dropped) : warning("GEOMETRY_DROPPED", dropped)];
}

async function safeToPutInDegrees(bench: Bench, result: Result): Promise<string> {
  const { crs } = result.facts;
  const lonlat = await bench.qgis.call("describe_crs", { definition: "EPSG:4326" });
  if (!crs || !(await reachesRound(bench, result.facts, crs, lonlat))) return result.source.path;
  return copyRoundGlobe(bench, result, [crs, lonlat], await shapeKeeping(bench, result, lonlat));
}

/** Converts a checked GeoPackage to the format that the caller named, unless that would lose data. */
export async function toVectorFormat(
  bench: Bench,
  job: Job,
  result: Result,
  target: Target,
): Promise<Omit<Written, "result">> {
  const extension = extensionOf(target.ref.path);
  const driver = OUTPUT_FORMATS.vector?.[extension] as string;
  if (driver === "GPKG") return { file: result.source.path, findings: [] };
  const refuse = (why: string): never => {
    throw invalid(
      target.parameter,
      `${target.ref.path} was not written: ${why}. A GeoPackage (.gpkg) keeps everything.`,
      "LOSSY_FORMAT",
    );
  };
  const asText = datesAsText(job, result.facts, driver);
  const fields = result.facts.fields.map((field) =>
    asText.includes(field.name) ? { ...field, type: "String" } : field,
  );
  const lost = await loss(bench, { ...result, facts: { ...result.facts, fields } }, driver);
  if (lost) refuse(lost);
  const [shapes, ...findings] = shapeOptions(job, result, driver);
  if (driver === "CSV") findings.push(...(await defuseFormulas(bench, result)));
  else if (SPREADSHEETS.includes(driver)) findings.push(...(await timesInUtc(bench, result)));
  findings.push(...shapeLosses(result, driver));
  if (REPROJECTED.includes(driver)) findings.push(note(`${target.ref.path} is in EPSG:4326, as the format requires.`));
  const output = bench.scratch.file(`result${extension}`);
  const options = [
    ...[
      "-f",
      driver,
      ...(driver === "ESRI Shapefile"
        ? ["-lco", "ENCODING=UTF-8"]
        : ["-nln", stemOf(target.ref.path).replace(/^-/, "_").slice(0, 31)]),
    ],
    ...shapes,
    ...selectAsText(result.facts, asText),
    ...(REPROJECTED.includes(driver) && result.facts.crs ? ["-t_srs", "EPSG:4326"] : []),
    ...(driver === "GPX" ? ["-dsco", "GPX_USE_EXTENSIONS=YES"] : []),
    ...(driver === "FlatGeobuf" && result.facts.without_geometry > 0 ? ["-lco", "SPATIAL_INDEX=NO"] : []),
  ];
  const json = driver === "GeoJSON" ? await forGeoJson(bench, job, result) : undefined;
  const path = REPROJECTED.includes(driver)
    ? await safeToPutInDegrees(bench, result)
    : (json?.path ?? result.source.path);
  const complaints = await bench.qgis.call("copy_vector", {
    path,
    output,
    options: [...options, ...(json?.options ?? [])],
  });
  const damage = complaints.find((text) => /truncated|not successfully written|lossy|NaN coordinate/i.test(text));
  if (damage) refuse(damage);
  if (result.facts.rows > 0 && ![...SPREADSHEETS, "GPX"].includes(driver)) {
    const { rows } = await inspectOwn<VectorFacts>(bench, { path: output }, UNCHECKED);
    const detail = `${rows} of ${result.facts.rows} rows were read back from ${target.ref.path}.`;
    findings.push(criticalCheck("x-alidade:converted_whole", rows === result.facts.rows, "CHECK_FAILED", detail));
  }
  return { file: output, findings };
}

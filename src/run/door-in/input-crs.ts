import { CrsValue } from "../../arguments/call.js";
import type { Finding } from "../../core/findings.js";
import { check, criticalCheck } from "../../core/findings.js";
import type { Bench, Dataset } from "../../datasets/dataset.js";
import { crsName } from "../../datasets/dataset.js";
import { degreesFault, footprint } from "../../datasets/earth.js";
import { withDeclaredCrs } from "../../datasets/open.js";
import type { CrsFacts } from "../../worker/place-facts.js";
import type { Amendment, Job } from "../job.js";
import { mainInput, spatialOf } from "../job.js";

export async function crsArgument(bench: Bench, job: Job, name: string | undefined): Promise<CrsFacts | undefined> {
  const value = job.values[name ?? ""];
  return value instanceof CrsValue ? bench.qgis.call("describe_crs", { definition: value.definition }) : undefined;
}

/** GDAL's SOURCE_CRS is the caller's word on what the main input is in. */
export async function applySourceCrs(bench: Bench, job: Job): Promise<Amendment> {
  const main = mainInput(job);
  const declared = await crsArgument(bench, job, "SOURCE_CRS");
  if (!main || !declared || main.current.facts.crs?.id === declared.id) return {};
  return { inputs: [{ ...main, current: await withDeclaredCrs(bench, main.current, declared.id) }] };
}

function howToDeclare({ label, facts }: Dataset): string {
  if (facts.type === "pointcloud") return "Declare it with pdal:assignprojection.";
  if (facts.type === "mesh") return "Put a .prj file beside it.";
  const assign = facts.type === "raster" ? "gdal:assignprojection" : "native:assignprojection";
  return `If you know it, declare it: ${label}|crs=EPSG:…, or for good with ${assign}.`;
}

/** Any result would be a guess for an input that has no CRS, or coordinates that its CRS cannot have. */
export function checkInputCrs(job: Job): Finding[] {
  const datasets = spatialOf(job).map((input) => input.current);
  if (datasets.length === 0) return [];
  const without = datasets.find(({ facts }) => !facts.crs);
  const detail = without
    ? `${without.label} has no CRS (coordinate reference system), so its place and units are unknown. ${howToDeclare(without)}`
    : `Inputs are in ${[...new Set(datasets.map(({ facts }) => crsName(facts.crs as CrsFacts)))].join(" and ")}.`;
  const outOfRange = datasets.flatMap(({ label, facts }) => {
    const fault = degreesFault(facts);
    const name = "x-alidade:input_coordinates_in_range";
    return fault ? criticalCheck(name, false, "COORDINATES_OUT_OF_RANGE", `${label} ${fault}`) : [];
  });
  return [criticalCheck("input_crs_present", !without, "CRS_MISSING", detail), ...outOfRange];
}

/** Below this many metres, two datums are the same for nearly every purpose. */
const GOOD_SHIFT = 2;

export async function checkDatumShift(bench: Bench, { label, facts }: Dataset, target: CrsFacts): Promise<Finding[]> {
  const lonlat = footprint(facts);
  const simple = (datum: string | null): string =>
    (datum ?? "").replace(/[\W_]|ensemble/g, "").replace("WorldGeodeticSystem", "WGS");
  if (!facts.crs || !lonlat || simple(facts.crs.datum) === simple(target.datum)) return [];
  const shift = await bench.qgis.call("datum_shift", { source: facts.crs.id, target: target.id, lonlat });
  const how =
    shift.accuracy === null
      ? "no known transformation, so it may be off by hundreds of metres"
      : `a transformation good to ${shift.accuracy} m`;
  const grids =
    shift.missing_grids.length > 0 ? ` A better one needs the PROJ grid ${shift.missing_grids.join(", ")}.` : "";
  const good = shift.accuracy !== null && shift.accuracy < GOOD_SHIFT;
  const detail = `The datum shift of ${label} to ${crsName(target)} is ${good ? "made" : "approximate"}, with ${how}.${good ? "" : grids}`;
  return [check("x-alidade:datum_shift", good, "DATUM_SHIFT_APPROXIMATE", detail)];
}

import { CrsValue } from "../../arguments/call.js";
import type { Dataset } from "../../datasets/dataset.js";
import { isRaster, isVector } from "../../datasets/dataset.js";
import { degreesFault, footprint } from "../../datasets/earth.js";
import { copyVector, viewRaster } from "../../datasets/working-copy.js";
import type { CrsFacts } from "../../worker/protocol.js";
import { crsName, type Run } from "../run.js";

export async function crsArgument(run: Run, name: string | undefined): Promise<CrsFacts | undefined> {
  const value = run.call.values[name ?? ""];
  return value instanceof CrsValue ? run.qgis.call("describe_crs", { definition: value.definition }) : undefined;
}

/** GDAL's SOURCE_CRS is the caller's word on what the main input is in. */
export async function applySourceCrs(run: Run): Promise<void> {
  const { main } = run;
  const declared = await crsArgument(run, "SOURCE_CRS");
  if (!main || !declared || main.current.facts.crs?.id === declared.id) return;
  if (isRaster(main.current)) main.current = await viewRaster(run, main.current, ["-a_srs", declared.id]);
  else if (isVector(main.current)) main.current = await copyVector(run, main.current, ["-a_srs", declared.id]);
}

function howToDeclare({ label, facts }: Dataset): string {
  if (facts.type === "pointcloud") return "Declare it with pdal:assignprojection.";
  if (facts.type === "mesh") return "Put a .prj file beside it.";
  const assign = facts.type === "raster" ? "gdal:assignprojection" : "native:assignprojection";
  return `If you know it, declare it: ${label}|crs=EPSG:…, or for good with ${assign}.`;
}

/** Any result would be a guess for an input that has no CRS, or coordinates that its CRS cannot have. */
export function requireInputCrs(run: Run): void {
  const datasets = run.spatial.map((input) => input.current);
  if (datasets.length === 0) return;
  const without = datasets.find(({ facts }) => !facts.crs);
  const detail = without
    ? `${without.label} has no CRS (coordinate reference system), so its place and units are unknown. ${howToDeclare(without)}`
    : `Inputs are in ${[...new Set(datasets.map(({ facts }) => crsName(facts.crs as CrsFacts)))].join(" and ")}.`;
  run.require("input_crs_present", !without, "CRS_MISSING", detail);
  for (const { label, facts } of datasets) {
    const fault = degreesFault(facts);
    if (fault)
      run.require("x-alidade:input_coordinates_in_range", false, "COORDINATES_OUT_OF_RANGE", `${label} ${fault}`);
  }
}

/** Below this many metres, two datums are the same for nearly every purpose. */
const GOOD_SHIFT = 2;

export async function checkDatumShift(run: Run, { label, facts }: Dataset, target: CrsFacts): Promise<void> {
  const lonlat = footprint(facts);
  const simple = (datum: string | null): string =>
    (datum ?? "").replace(/[\W_]|ensemble/g, "").replace("WorldGeodeticSystem", "WGS");
  if (!facts.crs || !lonlat || simple(facts.crs.datum) === simple(target.datum)) return;
  const shift = await run.qgis.call("datum_shift", { source: facts.crs.id, target: target.id, lonlat });
  const how =
    shift.accuracy === null
      ? "no known transformation, so it may be off by hundreds of metres"
      : `a transformation good to ${shift.accuracy} m`;
  const grids =
    shift.missing_grids.length > 0 ? ` A better one needs the PROJ grid ${shift.missing_grids.join(", ")}.` : "";
  const good = shift.accuracy !== null && shift.accuracy < GOOD_SHIFT;
  const detail = `The datum shift of ${label} to ${crsName(target)} is ${good ? "made" : "approximate"}, with ${how}.${good ? "" : grids}`;
  run.check("x-alidade:datum_shift", good, "DATUM_SHIFT_APPROXIMATE", detail);
}

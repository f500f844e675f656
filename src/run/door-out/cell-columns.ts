import type { Finding } from "../../core/findings.js";
import { note } from "../../core/findings.js";
import type { Dataset } from "../../datasets/dataset.js";
import { quoteName } from "../../datasets/dataset.js";
import { distortion, TRUE_WITHIN } from "../../datasets/earth.js";
import { cellSides, cellsVary, ontoGrid, sameGrid } from "../../datasets/grids.js";
import { warpRaster, withGaps } from "../../datasets/raster-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { argument, bandOf, rasterNamed } from "../job.js";
import type { OutputStep } from "./output.js";
import { reopenLayer } from "./reopen-layer.js";

type LayerStep = OutputStep<VectorFacts>;

const hasColumn = ({ facts }: Dataset<VectorFacts>, name: string): boolean =>
  facts.fields.some((field) => field.name === name);

const unrankColumn: LayerStep = async (bench, job, { result }) => {
  const { code_column } = job.rules;
  const column = String(argument(job, code_column) ?? code_column);
  if (!job.ranks || !hasColumn(result, column)) return {};
  await bench.qgis.call("unrank_column", { source: result.source, column, table: job.ranks });
  return { dataset: await reopenLayer(bench, result, "ranked") };
};

const weightedNote = (raster: Dataset): Finding =>
  note(`The cells of ${raster.label} differ in ground area, so means and spreads are weighted by it.`);

const weightZones: LayerStep = async (bench, job, { result }) => {
  const { zonal } = job.rules;
  const raster = rasterNamed(job, zonal?.raster);
  if (!zonal || !raster || !cellsVary(raster.facts)) return {};
  if (!zonal.weighted) return job.operation.engine.runs === "own" ? { findings: [weightedNote(raster)] } : {};
  const prefix = String(argument(job, zonal.prefix) ?? "");
  const named = Object.entries(zonal.weighted).map(([ending, statistic]): [string, string] => [
    prefix + ending,
    statistic,
  ]);
  const columns = Object.fromEntries(named.filter(([name]) => hasColumn(result, name)));
  const asked = {
    source: result.source,
    path: raster.source.path,
    band: bandOf(job, zonal.raster),
    columns,
    within: TRUE_WITHIN,
  };
  if (Object.keys(columns).length === 0 || (await bench.qgis.call("weight_zones", asked)) === 0) return {};
  return { dataset: await reopenLayer(bench, result, "measured_on_ellipsoid"), findings: [weightedNote(raster)] };
};

/** A table of areas by code, in the CRS's own units, gets the ground that those very cells cover. */
const groundAreasByCode: LayerStep = async (bench, job, { result }) => {
  const rule = job.rules.cell_table;
  const [codes, values] = [rasterNamed(job, rule?.codes), rasterNamed(job, rule?.values ?? rule?.codes)];
  const area = rule?.area.find((name) => hasColumn(result, name));
  const crs = codes?.facts.crs;
  if (!rule || !codes || !values || !area || !crs) return {};
  if (crs.metres_per_unit === 1 && distortion(crs, codes.facts.placement, "areas") <= TRUE_WITHIN) return {};
  const aligned = sameGrid(values.facts, codes.facts)
    ? values
    : await warpRaster(bench, values, "aligned", [...ontoGrid(codes.facts), ...withGaps(values.facts)]);
  const found = await bench.qgis.call("areas_by_code", {
    ...{ codes: codes.source.path, codes_band: bandOf(job, rule.codes) },
    ...{ values: aligned.source.path, values_band: bandOf(job, rule.values ?? rule.codes) },
  });
  const byCode = new Map(found.map(([code, ...measures]) => [code, measures]));
  const cellArea = cellSides(codes.facts).reduce((product, side) => product * side);
  const columns = [rule.key, area, ...(rule.mean && cellsVary(codes.facts) ? [rule.mean] : [])];
  const rows = await bench.qgis.call("column_values", { source: result.source, columns });
  const measured = rows.map(([key, planar, mean]) => {
    const [cells, ground, weighted] = byCode.get(Number(key)) ?? byCode.get(Math.fround(Number(key))) ?? [];
    return [key, cells && ground ? (Number(planar) * ground) / (cells * cellArea) : null, weighted ?? mean];
  });
  await bench.qgis.call("set_column_values", { source: result.source, columns, rows: measured });
  const statements =
    area === "m2" ? [] : [`ALTER TABLE ${quoteName(result.facts.layer)} RENAME COLUMN ${quoteName(area)} TO m2`];
  await bench.qgis.call("edit_table", { source: result.source, statements });
  return {
    dataset: await reopenLayer(bench, result, "measured_on_ellipsoid"),
    findings: columns.length > 2 ? [weightedNote(codes)] : [],
  };
};

/** Columns that the engine filled from cells, put right while the result is still in the frame. */
export const CELL_COLUMNS: LayerStep[] = [unrankColumn, weightZones, groundAreasByCode];

import { invalid } from "../../arguments/call.js";
import { parseFormula } from "../../arguments/formula.js";
import { formulaDialect } from "../../arguments/value.js";
import { plural } from "../../core/text.js";
import { toNumber } from "../../core/units.js";
import { isInteger, isScaled } from "../../datasets/cell-types.js";
import { viewRaster, warpRaster } from "../../datasets/working-copy.js";
import type { RasterFacts } from "../../worker/protocol.js";
import type { Run, Typed } from "../run.js";

/** The values that stand for "no data" by convention. */
const SENTINELS = [-9999, -9999.9, -999, -99_999, -32_768, -32_767, -2_147_483_648, 9999, 32_767, 65_535];
const isSentinel = (value: number): boolean =>
  Math.abs(value) > 1e30 || SENTINELS.some((sentinel) => Math.abs(value - sentinel) < 0.01);

/** A conventional value at one end of a band's range, with a gap to the rest wider than the rest is itself. */
async function undeclaredNodata(
  run: Run,
  { current }: Typed<RasterFacts>,
): Promise<{ value: number; count: number } | undefined> {
  for (const [index, band] of current.facts.bands.entries()) {
    for (const value of [band.min, band.max].filter((end): end is number => end !== null && isSentinel(end))) {
      const { count, min, max } = await run.qgis.call("range_without", {
        path: current.source.path,
        band: index + 1,
        value,
      });
      if (min !== null && max !== null && Math.max(min - value, value - max) > Math.max(max - min, 500))
        return { value, count };
    }
  }
  return undefined;
}

async function settleNodata(run: Run, input: Typed<RasterFacts>, mayChange: boolean): Promise<void> {
  const { label, facts } = input.current;
  const declared = input.ref.ref.nodata;
  const [band] = facts.bands;
  if (declared !== undefined) {
    if (toNumber(declared) === undefined && declared !== "none")
      throw invalid(input.ref.parameter, "|nodata= takes a number, or none.");
    input.current = await viewRaster(run, input.current, ["-a_nodata", declared]);
    return;
  }
  if (band?.nodata === null && band.not_finite > 0 && mayChange) {
    input.current = await viewRaster(run, input.current, ["-a_nodata", "nan"]);
    run.notes.push(`NaN cells of ${label} were taken as nodata.`);
  }
  const found = await undeclaredNodata(run, input);
  // The caller may be telling the algorithm about this very value.
  if (!found || Object.values(run.call.given).some((given) => toNumber(given) === found.value)) return;
  const seen = `${label} has ${plural(found.count, "cell")} of ${found.value}, far from its other values and not declared as nodata`;
  if (!mayChange) return run.warn("UNDECLARED_NODATA", `${seen}. Declare it with gdal:translate's NODATA.`);
  const kept = input.current.facts.bands[0]?.nodata;
  input.current = await (kept === null
    ? viewRaster(run, input.current, ["-a_nodata", String(found.value)])
    : warpRaster(run, input.current, ["-srcnodata", String(found.value), "-dstnodata", String(kept)]));
  run.repairs.push({ input: label, action: `${found.value} taken as nodata`, count: found.count });
  run.warn(
    "UNDECLARED_NODATA",
    `${seen}; they were treated as nodata. If they are real, add |nodata=none to its path.`,
  );
}

/** The type that a formula's integer inputs are widened to, so that A-B cannot wrap and A/B is not cut to a whole. */
function formulaType(run: Run): string | undefined {
  for (const parameter of run.operation.parameters) {
    const dialect = formulaDialect(parameter);
    if (!dialect || dialect === "raster_formula") continue;
    const { usesBits } = parseFormula(String(run.valueOf(parameter.name)), dialect);
    if (dialect === "numpy_formula") return usesBits ? "Int64" : "Float64";
    return !usesBits && String(run.valueOf(parameter.name)).includes("/") ? "Float64" : undefined;
  }
  return undefined;
}

/** Makes each raster's cells mean what they should: gaps are gaps, scale is applied, and arithmetic has room. */
export async function prepareCellValues(run: Run): Promise<void> {
  const { provider, entry } = run.operation;
  const describesFile =
    run.rules.crs === "ignored" && entry.facets.produces?.[0] === "description" && provider === "gdal";
  const widened = formulaType(run);
  for (const input of run.rasters) {
    const mayChange = !describesFile && input.ref.parameter.role !== "in_place";
    await settleNodata(run, input, mayChange);
    const { label, facts } = input.current;
    // QGIS's own raster reader applies scale and offset; the command-line tools do not.
    const readsRaw = run.rules.raw_values || !["native", "qgis"].includes(provider) || run.rules.keeps_values;
    const onlyCopies = run.rules.keeps_values && run.rasters.length === 1 && provider === "gdal";
    if (mayChange && readsRaw && !onlyCopies && facts.bands.some(isScaled)) {
      input.current = await viewRaster(run, input.current, ["-unscale", "-ot", "Float64"]);
      const { scale, offset } = facts.bands.find(isScaled) ?? {};
      run.notes.push(`The scale (${scale}) and offset (${offset}) of ${label} were applied to its cells.`);
    } else if (widened && facts.bands.some(isInteger)) {
      input.current = await viewRaster(run, input.current, ["-ot", widened]);
      run.notes.push(`${label} was read as ${widened}, so that integer arithmetic cannot overflow.`);
    }
  }
}

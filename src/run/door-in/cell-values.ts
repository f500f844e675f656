import { invalid } from "../../arguments/call.js";
import { parseFormula } from "../../arguments/formula.js";
import { formulaDialect } from "../../arguments/value.js";
import { note, repair, warning } from "../../core/findings.js";
import { plural } from "../../core/text.js";
import { toNumber } from "../../core/units.js";
import { isInteger, isScaled } from "../../datasets/cell-types.js";
import type { Bench, Changed, Dataset } from "../../datasets/dataset.js";
import { viewRaster, warpRaster } from "../../datasets/raster-copy.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Amendment, Input, Job, Step } from "../job.js";
import { argument, eachInput, rastersOf } from "../job.js";

/** The values that stand for "no data" by convention. */
const SENTINELS = [-9999, -9999.9, -999, -99_999, -32_768, -32_767, -2_147_483_648, 9999, 32_767, 65_535];
const isSentinel = (value: number): boolean =>
  Math.abs(value) > 1e30 || SENTINELS.some((sentinel) => Math.abs(value - sentinel) < 0.01);

/** A conventional value at one end of a band's range, with a gap to the rest wider than the rest is itself. */
async function undeclaredNodata(
  bench: Bench,
  current: Dataset<RasterFacts>,
): Promise<{ value: number; count: number } | undefined> {
  for (const [index, band] of current.facts.bands.entries()) {
    for (const value of [band.min, band.max].filter((end): end is number => end !== null && isSentinel(end))) {
      const { count, min, max } = await bench.qgis.call("range_without", {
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

/** What reports on a file, or edits it, must see it as it is. */
function mayChange(job: Job, { ref }: Input): boolean {
  const { engine, entry } = job.operation;
  const describesFile =
    job.rules.crs === "ignored" && entry.facets.produces?.[0] === "description" && engine.copiesRawCells;
  return !describesFile && ref.parameter.role !== "in_place";
}

async function withGapsDeclared(bench: Bench, job: Job, input: Input<RasterFacts>): Promise<Changed<RasterFacts>> {
  const { label, facts } = input.current;
  const declare = (raster: Dataset<RasterFacts>, value: string): Promise<Dataset<RasterFacts>> =>
    viewRaster(bench, raster, "nodata_declared", ["-a_nodata", value]);
  const declared = input.ref.ref.nodata;
  if (declared !== undefined) {
    if (toNumber(declared) === undefined && declared !== "none")
      throw invalid(input.ref.parameter, "|nodata= takes a number, or none.");
    return { dataset: await declare(input.current, declared) };
  }
  const [band] = facts.bands;
  const hasNaN = band?.nodata === null && band.not_finite > 0 && mayChange(job, input);
  const dataset = hasNaN ? await declare(input.current, "nan") : input.current;
  const findings = hasNaN ? [note(`NaN cells of ${label} were taken as nodata.`)] : [];
  const found = await undeclaredNodata(bench, dataset);
  // The caller may be telling the algorithm about this very value.
  if (!found || Object.values(job.call.given).some((given) => toNumber(given) === found.value))
    return { dataset, findings };
  const seen = `${label} has ${plural(found.count, "cell")} of ${found.value}, far from its other values and not declared as nodata`;
  if (!mayChange(job, input))
    return { findings: [warning("UNDECLARED_NODATA", `${seen}. Declare it with gdal:translate's NODATA.`)] };
  const kept = dataset.facts.bands[0]?.nodata;
  return {
    dataset: await (kept === null
      ? declare(dataset, String(found.value))
      : warpRaster(bench, dataset, "nodata_declared", ["-srcnodata", String(found.value), "-dstnodata", String(kept)])),
    findings: [
      ...findings,
      repair({ input: label, action: `${found.value} taken as nodata`, count: found.count }),
      warning(
        "UNDECLARED_NODATA",
        `${seen}; they were treated as nodata. If they are real, add |nodata=none to its path.`,
      ),
    ],
  };
}

export const declareGaps: Step = (bench, job) =>
  eachInput(rastersOf(job), (input) => withGapsDeclared(bench, job, input));

/** The type that a formula's integer inputs are widened to, so that A-B cannot wrap and A/B is not cut to a whole. */
function formulaType(job: Job): string | undefined {
  for (const parameter of job.operation.parameters) {
    const dialect = formulaDialect(parameter);
    if (!dialect || dialect === "raster_formula") continue;
    const { usesBits } = parseFormula(String(argument(job, parameter.name)), dialect);
    if (dialect === "numpy_formula") return usesBits ? "Int64" : "Float64";
    return !usesBits && String(argument(job, parameter.name)).includes("/") ? "Float64" : undefined;
  }
  return undefined;
}

/** Applies scale and offset where the engine would not, and gives arithmetic room. */
export function applyScale(bench: Bench, job: Job): Promise<Amendment> {
  const { rules, operation } = job;
  const widened = formulaType(job);
  const readsRaw = rules.raw_values || !operation.engine.appliesScale || rules.keeps_values;
  const onlyCopies = rules.keeps_values && rastersOf(job).length === 1 && operation.engine.copiesRawCells;
  return eachInput(rastersOf(job), async (input) => {
    const { label, facts } = input.current;
    const scaled = facts.bands.find(isScaled);
    if (scaled && mayChange(job, input) && readsRaw && !onlyCopies) {
      return {
        dataset: await viewRaster(bench, input.current, "unscaled", ["-unscale", "-ot", "Float64"]),
        findings: [
          note(`The scale (${scaled.scale}) and offset (${scaled.offset}) of ${label} were applied to its cells.`),
        ],
      };
    }
    if (!widened || !facts.bands.some(isInteger)) return {};
    return {
      dataset: await viewRaster(bench, input.current, "retyped", ["-ot", widened]),
      findings: [note(`${label} was read as ${widened}, so that integer arithmetic cannot overflow.`)],
    };
  });
}

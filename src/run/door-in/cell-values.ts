import { invalid } from "../../arguments/call.js";
import { parseFormula } from "../../arguments/formula.js";
import { asList } from "../../arguments/scalars.js";
import { formulaDialect } from "../../arguments/value.js";
import type { Finding } from "../../core/findings.js";
import { note, repair, warning } from "../../core/findings.js";
import { plural } from "../../core/text.js";
import { toNumber } from "../../core/units.js";
import {
  canHold,
  commonType,
  FLOAT32_WHOLE,
  isInteger,
  isScaled,
  magnitude,
  roomForGaps,
  valueRange,
} from "../../datasets/cell-types.js";
import type { Bench, Changed, Dataset } from "../../datasets/dataset.js";
import { restateCells, viewRaster } from "../../datasets/raster-copy.js";
import type { BandFacts, RasterFacts } from "../../worker/raster-facts.js";
import type { Input, Job, Step } from "../job.js";
import { argument, eachInput, rastersOf, vectorsOf, withRole } from "../job.js";
import { copiesOneRaster, plainRasters, seesFilesAsStored } from "./as-stored.js";

/** The values that stand for "no data" by convention. */
const SENTINELS = [-9999, -9999.9, -999, -99_999, -32_768, -32_767, -2_147_483_648, 9999, 32_767, 65_535];
const isSentinel = (value: number): boolean =>
  Math.abs(value) > 1e30 || SENTINELS.some((sentinel) => Math.abs(value - sentinel) < 0.01);

/** Whether the range of the cells that an engine read, unsurveyed, shows that they are all gaps or may hide some. */
export function needsSurvey(job: Job, range: unknown): boolean {
  const ends = asList(range).filter((end) => typeof end === "number");
  const undeclared = rastersOf(job).filter(({ ref }) => ref.ref.nodata === undefined);
  const bands = undeclared.flatMap(({ original: { facts } }) => (facts.type === "raster" ? facts.bands : []));
  return ends.length === 0 || bands.some(({ scale, offset }) => ends.some((end) => isSentinel((end - offset) / scale)));
}

/** A conventional value at one end of a band's range, with a gap to the rest wider than the rest is itself. */
async function undeclaredNodata(
  bench: Bench,
  current: Dataset<RasterFacts>,
): Promise<{ value: number; count: number } | undefined> {
  for (const [index, band] of current.facts.bands.entries()) {
    for (const value of [band.min, band.max].filter((end): end is number => end !== null && isSentinel(end))) {
      const own = await bench.qgis.call("range_without", { path: current.source.path, band: index + 1, value });
      // A band that holds nothing else, as a series has for a missing day, is judged by the other bands.
      const [low, high] = valueRange(current.facts.bands.filter(({ min, max }) => min !== value && max !== value));
      const [min, max] = [own.min ?? low, own.max ?? high];
      if (min <= max && Math.max(min - value, value - max) > Math.max(max - min, 500))
        return { value, count: own.count };
    }
  }
  return undefined;
}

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

/** The numbers among the arguments that are in the cells' own units. */
export function valueArguments(job: Job): number[] {
  return job.operation.parameters
    .filter(({ dimension }) => dimension === "value")
    .flatMap(({ name }) => asList(argument(job, name)).flatMap((one) => toNumber(one) ?? []));
}

/** The type that gives the engine room: for arithmetic, or for what it writes in the type that it reads. */
function workingType(job: Job, bands: BandFacts[]): string {
  const own = commonType(bands);
  // Engines bring integers and Float32 together in Float32.
  const besideWideCodes = rastersOf(job).some(({ current }) =>
    current.facts.bands.some((band) => isInteger(band) && !band.fits_float32),
  );
  if (!bands.some(isInteger)) return besideWideCodes ? "Float64" : own;
  const written = [...valueArguments(job), ...vectorsOf(job).map(() => 0.5)];
  const cramped =
    job.rules.in_input_type === "always" || (job.rules.in_input_type && !written.every((one) => canHold(own, one)));
  const fractions =
    magnitude(bands) < FLOAT32_WHOLE && written.every((one) => canHold("Float32", one)) ? "Float32" : "Float64";
  return formulaType(job) ?? (cramped ? fractions : own);
}

/** With no nodata value, some engines take 0 for one, and ground that they leave uncovered is 0 too. */
function needsNodata(job: Job): boolean {
  if (!job.rules.all_bands) return true;
  const mayLeaveGaps = withRole(job, "nodata").length > 0 || job.operation.entry.facets.grid?.[0] === "new";
  return Boolean(job.rules.keeps_values) && mayLeaveGaps && job.targets.some(({ kind }) => kind === "raster");
}

/** Values that stand for gaps though the file does not say so, unless the caller has spoken of them. */
async function undeclaredGaps(
  bench: Bench,
  job: Job,
  { ref, current }: Input<RasterFacts>,
): Promise<{ value?: number; findings: Finding[] }> {
  const found = ref.ref.nodata === undefined ? await undeclaredNodata(bench, current) : undefined;
  // The caller may be telling the algorithm about this very value.
  if (!found || Object.values(job.call.given).some((given) => toNumber(given) === found.value)) return { findings: [] };
  const { value, count } = found;
  const seen = `${current.label} has ${plural(count, "cell")} of ${value}, far from its other values and not declared as nodata`;
  if (seesFilesAsStored(job))
    return { findings: [warning("UNDECLARED_NODATA", `${seen}. Declare it with gdal:translate's NODATA.`)] };
  const said = `${seen}; they were treated as nodata. If they are real, add |nodata=none to its path.`;
  return {
    value,
    findings: [
      repair({ input: current.label, action: `${value} taken as nodata`, count }),
      warning("UNDECLARED_NODATA", said),
    ],
  };
}

async function withPlainGaps(bench: Bench, job: Job, input: Input<RasterFacts>): Promise<Changed<RasterFacts>> {
  const { value: sentinel, findings } = await undeclaredGaps(bench, job, input);
  if (seesFilesAsStored(job)) return { findings };
  const {
    label,
    facts: { bands },
  } = input.current;
  const own = bands[0]?.nodata ?? null;
  const copies = copiesOneRaster(job) && !input.ref.ref.band;
  // GDAL's own tools carry an alpha band along, and mark new gaps in it.
  if (copies && sentinel === undefined && bands.some(({ is_alpha }) => is_alpha) && bands.length > 2)
    return { findings };
  const hasNaN = own !== "nan" && bands.some(({ not_finite }) => not_finite > 0);
  const takesNaN = copies || job.rules.series;
  const odd = bands.some(({ masked, nodata }) => masked || nodata !== own) || (typeof own === "string" && !takesNaN);
  const type = workingType(job, bands);
  const lacksNodata = own === null && needsNodata(job);
  if (!odd && !hasNaN && !lacksNodata && sentinel === undefined && bands.every((band) => band.type === type))
    return { findings };

  const kept =
    typeof own === "number" && bands.every(({ nodata }) => nodata === own) ? own : own === null ? sentinel : undefined;
  const form = kept === undefined ? roomForGaps(bands, type, valueArguments(job)) : { type, nodata: kept };
  // A nodata value that no cell has changes nothing, unless QGIS would have taken 0 for one.
  const [low, high] = valueRange(bands);
  const matters = odd || (low <= 0 && high >= 0 && job.operation.engine.takes === "objects");
  const change = form.type !== commonType(bands) ? "retyped" : matters ? "nodata_declared" : [];
  let dataset = await restateCells(bench, input.current, change, form);
  if (hasNaN) dataset = await restateCells(bench, dataset, "nodata_declared", { ...form, gaps: "nan" });
  if (sentinel !== undefined)
    dataset = await restateCells(bench, dataset, "nodata_declared", { ...form, gaps: sentinel });
  if (hasNaN) findings.push(note(`NaN cells of ${label} were taken as nodata.`));
  if (bands.some(({ masked }) => masked))
    findings.push(note(`Cells that the mask or alpha band of ${label} hides were taken as nodata.`));
  if (formulaType(job) && bands.some(isInteger))
    findings.push(note(`${label} was read as ${type}, so that integer arithmetic cannot overflow.`));
  return { dataset, findings };
}

/** Applies `|nodata=`. */
export const declareNamedNodata: Step = (bench, job) =>
  eachInput(rastersOf(job), async ({ ref, current }) => {
    const { nodata } = ref.ref;
    if (nodata === undefined) return {};
    if (toNumber(nodata) === undefined && nodata !== "none")
      throw invalid(ref.parameter, "|nodata= takes a number, or none.");
    return { dataset: await viewRaster(bench, current, "nodata_declared", ["-a_nodata", nodata]) };
  });

/** However a file marks its gaps (nodata, NaN, a mask, an alpha band, or not at all), the engine sees one nodata value. */
export const plainGaps: Step = (bench, job) => eachInput(rastersOf(job), (input) => withPlainGaps(bench, job, input));

/** The engine sees values, never the whole numbers that they are packed in. */
export const applyScale: Step = (bench, job) =>
  eachInput(copiesOneRaster(job) ? [] : plainRasters(job), async ({ current }) => {
    const scaled = current.facts.bands.find(isScaled);
    if (!scaled) return {};
    const unpacked = current.facts.bands.flatMap((band) =>
      valueRange([band])
        .filter(Number.isFinite)
        .map((raw) => raw * band.scale + band.offset),
    );
    const form = roomForGaps([], "Float64", [...unpacked, ...valueArguments(job)]);
    return {
      dataset: await restateCells(bench, current, "unscaled", { ...form, scaled: true }),
      findings: [
        note(
          `The scale (${scaled.scale}) and offset (${scaled.offset}) of ${current.label} were applied to its cells.`,
        ),
      ],
    };
  });

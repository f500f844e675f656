import { InputRef, invalid } from "../../arguments/call.js";
import { asList } from "../../arguments/scalars.js";
import type { Finding } from "../../core/findings.js";
import { note } from "../../core/findings.js";
import type { Bench, Dataset } from "../../datasets/dataset.js";
import { viewRaster } from "../../datasets/raster-copy.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Amendment, Input, Job } from "../job.js";
import { bandOf, eachInput, isGiven, rasterNamed, rastersOf } from "../job.js";

export function checkBands(_: Bench, job: Job): Amendment {
  for (const parameter of job.operation.parameters.filter(({ type }) => type === "band")) {
    const raster = rasterNamed(job, parameter.parent);
    const highest = Math.max(...[job.values[parameter.name] ?? 0].flat().map(Number));
    if (raster && highest > raster.facts.bands.length) {
      throw invalid(
        parameter,
        `${raster.label} has no band ${highest}; its bands are 1 to ${raster.facts.bands.length}.`,
      );
    }
  }
  return {};
}

const bandView = (bench: Bench, raster: Dataset<RasterFacts>, band: number): Promise<Dataset<RasterFacts>> =>
  viewRaster(bench, raster, "band_picked", ["-b", String(band)]);

/** The bands that hold values, by number: an alpha band only says where those are. */
function valueBands({ original: { facts } }: Input): number[] {
  return facts.type === "raster" ? facts.bands.flatMap(({ is_alpha }, index) => (is_alpha ? [] : index + 1)) : [];
}

/** Applies `|band=`. */
export async function pickNamedBands(bench: Bench, job: Job): Promise<Amendment> {
  return eachInput(rastersOf(job), async ({ ref, current }) => {
    const [band, { length }] = [Number(ref.ref.band), current.facts.bands];
    if (band > length)
      throw invalid(ref.parameter, `${ref.ref.path} has no band ${band}; its bands are 1 to ${length}.`);
    return band ? { dataset: await bandView(bench, current, band) } : {};
  });
}

/** Most engines read a raster's first band and say nothing. In a list each band counts; elsewhere one must be named. */
export async function spreadBands(bench: Bench, job: Job): Promise<Amendment> {
  const { rules, operation } = job;
  const several = rastersOf(job).filter(
    (input) => !input.ref.ref.band && input.ref.parameter.role !== "grid" && valueBands(input).length > 1,
  );
  const [inputs, findings]: [Input[], Finding[]] = [[], []];
  const spread = new Map<unknown, InputRef[]>();
  // An entry that does not say what it measures was written before entries said which bands they read.
  for (const input of rules.all_bands || !rules.measures ? [] : several) {
    const { parameter, ref } = input.ref;
    const bands = valueBands(input);
    const chooser = operation.parameters.find(({ type, parent }) => type === "band" && parent === parameter.name);
    if (chooser) {
      if (!isGiven(job, chooser.name) && !chooser.multiple)
        findings.push(
          note(
            `Band ${bandOf(job, parameter.name)} of the ${bands.length} in ${ref.path} was used; ${chooser.name} picks another.`,
          ),
        );
    } else if (parameter.type === "multilayer") {
      const refs = bands.map((_, index) => (index === 0 ? input.ref : new InputRef(parameter, ref)));
      for (const [index, band] of bands.entries())
        inputs.push({ ...input, ref: refs[index] as InputRef, current: await bandView(bench, input.current, band) });
      spread.set(input.ref, refs);
      findings.push(
        note(`Each of the ${bands.length} bands of ${ref.path} was taken as a raster of the list, in order.`),
      );
    } else {
      const problem = `${ref.path} has ${bands.length} bands, and ${operation.id} reads one.`;
      throw invalid(parameter, `${problem} Say which, as in ${ref.path}|band=1.`, "BAND_NOT_NAMED");
    }
  }
  const lists = inputs.map(({ ref: { parameter } }) => [
    parameter.name,
    asList(job.values[parameter.name]).flatMap((one) => spread.get(one) ?? one),
  ]);
  return { inputs, findings, values: Object.fromEntries(lists) };
}

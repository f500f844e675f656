import { basename } from "node:path";
import { InputRef } from "../../arguments/call.js";
import { asList } from "../../arguments/scalars.js";
import { formulaDialect } from "../../arguments/value.js";
import { FLOAT32_WHOLE, magnitude } from "../../datasets/cell-types.js";
import type { Bench } from "../../datasets/dataset.js";
import { placeFiles } from "../../datasets/place-files.js";
import { reopen } from "../../datasets/working-copy.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Job } from "../job.js";
import { amend, rastersOf } from "../job.js";
import type { Execution } from "./execute.js";
import { execute } from "./execute.js";

const REMAINDER_OF = "alidade_rounded";

/**
 * QGIS's raster calculator computes in double precision and always writes Float32. Where that cannot hold the result,
 * it is run again for what the rounding took away, and the two are added.
 */
export async function executeInFullPrecision(
  bench: Bench,
  job: Job,
  onProgress: (percent: number) => void,
): Promise<Execution> {
  const first = await execute(bench, job, onProgress);
  const formula = job.operation.parameters.find((parameter) => formulaDialect(parameter) === "raster_formula");
  const [model] = rastersOf(job);
  const [[name, path] = []] = first.staged;
  if (!formula || !model || !name || !path) return first;
  const rounded = await reopen<RasterFacts>(bench, { label: name, source: { path }, changes: [] }, []);
  const narrowInputs = rastersOf(job).every(
    ({ original: { facts } }) => facts.type === "raster" && facts.bands.every((band) => band.fits_float32),
  );
  if (narrowInputs && magnitude(rounded.facts.bands) < FLOAT32_WHOLE) return first;

  const ref = new InputRef(model.ref.parameter, model.ref.ref);
  const current = {
    ...rounded,
    source: { path: placeFiles(path, bench.scratch.file(`${REMAINDER_OF}.tif`), "alias") },
  };
  const list = model.ref.parameter.name;
  const values = {
    [formula.name]: `(${job.values[formula.name]}) - "${REMAINDER_OF}@1"`,
    [list]: [...asList(job.values[list]), ref],
  };
  const second = await execute(bench, amend(job, { inputs: [{ ...model, ref, current }], values }), () => {});
  const output = bench.scratch.file(basename(path));
  await bench.qgis.call("add_rasters", { paths: [path, second.staged.get(name) as string], output });
  return { ...first, staged: new Map([[name, output]]) };
}

import { rmSync } from "node:fs";
import { Quantity, standIns } from "../../arguments/call.js";
import { AlidadeError } from "../../core/errors.js";
import type { Bench, Dataset } from "../../datasets/dataset.js";
import { kindOf, quoteName } from "../../datasets/dataset.js";
import { equidistantAt, footprint, kilometresApart } from "../../datasets/earth.js";
import { COPY_KEY } from "../../datasets/formats.js";
import { copyRoundGlobe, reachesRound } from "../../datasets/reproject.js";
import {
  copyVector,
  geometryOptions,
  inspectOwn,
  keyOfCopy,
  keyOptions,
  reopen,
  UNCHECKED,
} from "../../datasets/working-copy.js";
import type { Region } from "../../worker/earth-methods.js";
import type { CrsFacts } from "../../worker/place-facts.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { plainName } from "../../workspace/scratch.js";
import { argumentIs, joiningArguments, measuresOf } from "../door-in/measuring.js";
import { checkStretch } from "../door-in/planes.js";
import { keepingOnReturn, returnCoordinateColumns } from "../door-out/layer-crs.js";
import type { Input, Job } from "../job.js";
import { amend, eachInput, mainInput, vectorsOf } from "../job.js";
import type { Execution } from "./execute.js";
import { execute } from "./execute.js";

/** From anywhere in a square this wide, a plane centred on it gives the distance to anywhere else within 0.1%. */
const REGION_DEGREES = 5;
/** In the names of the columns that follow rows through the engine. */
const MARKER = "alidade_part";
const [ORDER, REGION] = [`${MARKER}_order`, `${MARKER}_region`];
const KEYED = ["-f", "GPKG", "-nln", "gathered", "-lco", `FID=${COPY_KEY}`];

type Layer = Dataset<VectorFacts>;

/** Shapes are cut up only for a plain outward buffer, whose pieces' results make the whole's. */
function cutsShapes(job: Job): boolean {
  const styled = job.operation.parameters.some(
    ({ type, name, default: usual }) => type === "enum" && !argumentIs(job, name, usual),
  );
  const inward = standIns(job.call.values, Quantity).some(({ amount }) => amount.value < 0);
  return Boolean(job.rules.piecewise) && !styled && !inward;
}

/** A polygon that holds the far side of the globe would be turned inside out, so a little of it is left out there. */
function awayFromAntipode({ facts }: Layer, [lon, lat]: [number, number]): string[] {
  const [x, y] = [lon > 0 ? lon - 180 : lon + 180, -lat];
  const place = footprint(facts);
  if (kindOf(facts) === "point" || !place || kilometresApart(place, [x, y, x, y]) > 200) return [];
  const ring = Array.from({ length: 73 }, (_, step) => ((step % 72) * Math.PI) / 36).map(
    (turn) => `${x + Math.cos(turn)} ${y + Math.sin(turn)}`,
  );
  return ["-clipsrc", `POLYGON((-400 -99,400 -99,400 99,-400 99,-400 -99),(${ring.join()}))`, "-makevalid"];
}

/** A layer, or some rows of it, in a region's plane. It is not inspected again, as there may be hundreds of regions. */
async function inPlane(bench: Bench, layer: Layer, crs: CrsFacts, options: string[]): Promise<Layer> {
  const { source, facts } = layer;
  if (kindOf(facts) === "table") return layer;
  const output = bench.scratch.file(`${plainName(stemOf(source.path))}.gpkg`);
  const mending = options.includes("-makevalid");
  const all = [
    "-f",
    "GPKG",
    ...keyOptions(facts),
    ...geometryOptions(facts, mending),
    "-t_srs",
    crs.id,
    ...options,
    facts.layer,
  ];
  await bench.qgis.call("copy_vector", { path: source.path, output, options: all });
  const copied = { crs, driver: "GPKG", layers: [facts.layer], fid_column: keyOfCopy(facts) };
  return { ...layer, source: { path: output }, facts: { ...facts, ...copied } };
}

/** The rows of a result that belong to a region, where the whole layer had to be run to be joined to itself. */
function ownRows(result: Layer, all: Layer, number: number, { rows }: Region): string[] {
  if (result.facts.fields.some(({ name }) => name === REGION)) return ["-where", `${REGION} = ${number}`];
  const each = result.facts.rows / all.facts.rows;
  if (Number.isInteger(each))
    return ["-where", `(${quoteName(result.facts.fid_column)} - 1) / ${each} IN (${rows.join()})`];
  throw new AlidadeError(
    "CRS_UNSUITABLE",
    `${all.label} is spread too widely for one plane, and this result cannot be made region by region. Split it (native:extractbyextent) and run each part.`,
  );
}

/** The file to gather a region's result from, and the options that leave its shapes in degrees. */
async function towardsDegrees(bench: Bench, job: Job, result: Layer, plane: CrsFacts): Promise<[string, string[]]> {
  if (kindOf(result.facts) === "table") return [result.source.path, []];
  const lonlat = job.frame.working as CrsFacts;
  const keeping = await keepingOnReturn(bench, job, result, lonlat, plane);
  return (await reachesRound(bench, result.facts, plane, lonlat))
    ? [await copyRoundGlobe(bench, result, [plane, lonlat], keeping), ["-nlt", "GEOMETRY"]]
    : [result.source.path, ["-nlt", "GEOMETRY", "-s_srs", plane.id, "-t_srs", lonlat.id, ...keeping]];
}

/** Counts add up over the regions; any other value is kept only if they all agree. */
function combinedValues(job: Job, runs: Execution[], ranWhole: boolean): Execution["values"] {
  return Object.fromEntries(
    Object.keys(runs[0]?.values ?? {}).flatMap((name) => {
      const all = runs.map(({ values }) => values[name]);
      const counts =
        job.operation.values.some((value) => value.name === name) && all.every(Number.isInteger) && !ranWhole;
      if (counts) return [[name, all.reduce((sum: number, one) => sum + Number(one), 0)]];
      return new Set(all).size === 1 ? [[name, all[0]]] : [];
    }),
  );
}

/** Joins what was cut apart, puts the rows back in the input's order, and drops the columns that followed them. */
async function assemble(bench: Bench, job: Job, path: string, wasCut: boolean): Promise<string> {
  const source = { path };
  const { fields, geometry_types, extent } = await inspectOwn<VectorFacts>(bench, source, UNCHECKED);
  if (extent) await bench.qgis.call("wrap_shapes", { source, cut: true });
  const by = fields.some(({ name }) => name === ORDER) ? ORDER : null;
  const joins = joiningArguments(job).length > 0;
  const separate = job.operation.parameters.some(({ name }) => name === job.rules.parts_apart && job.values[name]);
  if (joins || (wasCut && by)) await bench.qgis.call("unite_rows", { source, by: joins ? null : by, separate });
  const facts = geometry_types.length > 0 ? await inspectOwn<VectorFacts>(bench, source, UNCHECKED) : undefined;
  const output = bench.scratch.file("ordered.gpkg");
  await bench.qgis.call("order_rows", {
    source,
    output,
    by,
    marker: MARKER,
    options: [...KEYED, "-unsetFid", ...(facts ? geometryOptions(facts) : [])],
  });
  return output;
}

/** Runs an operation that takes each feature alone once for each region, in a plane centred there. Results are in degrees. */
export async function executeByRegion(
  bench: Bench,
  job: Job,
  onProgress: (percent: number) => void,
): Promise<Execution> {
  const main = mainInput(job) as Input<VectorFacts>;
  const cut = cutsShapes(job);
  const copy = await copyVector(bench, main.current, [], [], { mayBecomeMulti: cut });
  const regions = await bench.qgis.call("sort_into_regions", {
    source: copy.source,
    columns: [ORDER, REGION],
    degrees: REGION_DEGREES,
    cut,
  });
  const all = await reopen<VectorFacts>(bench, copy, [], undefined, UNCHECKED);
  const toItself = vectorsOf(job).some((input) => input !== main && input.current === main.current);
  const gathered = new Map(job.targets.map(({ parameter }) => [parameter.name, bench.scratch.file("gathered.gpkg")]));
  const runs: Execution[] = [];
  for (const [number, region] of regions.entries()) {
    const working = await bench.qgis.call("describe_crs", { definition: equidistantAt(region.centre) });
    const { inputs } = await eachInput(vectorsOf(job), async ({ current }) => {
      const layer = current === main.current ? all : current;
      const mending =
        !job.rules.geometry && region.stretch > 0 && kindOf(layer.facts) === "polygon" ? ["-makevalid"] : [];
      const options =
        layer === all && !toItself
          ? ["-where", `${REGION} = ${number}`, ...mending]
          : awayFromAntipode(layer, region.centre);
      return { dataset: await inPlane(bench, layer, working, options) };
    });
    const run = await execute(
      bench,
      amend(job, { inputs, frame: { ...job.frame, working, apart: undefined } }),
      () => {},
    );
    for (const [name, output] of gathered) {
      const result = await reopen<VectorFacts>(
        bench,
        { label: name, source: { path: run.staged.get(name) as string }, changes: [] },
        [],
        undefined,
        UNCHECKED,
      );
      await returnCoordinateColumns(bench, job, result, [working.id, "EPSG:4326"]);
      const [path, shapes] = await towardsDegrees(bench, job, result, working);
      const options = [
        ...(number === 0 ? KEYED : ["-append", "-addfields", "-nln", "gathered"]),
        "-unsetFid",
        ...shapes,
        ...(toItself ? ownRows(result, all, number, region) : []),
      ];
      await bench.qgis.call("copy_vector", { path, output, options });
    }
    for (const { current } of inputs.filter((input) => kindOf(input.current.facts) !== "table"))
      rmSync(current.source.path, { force: true });
    onProgress((100 * runs.push(run)) / regions.length);
  }
  const staged = new Map<string, string>();
  for (const [name, path] of gathered) staged.set(name, await assemble(bench, job, path, cut));
  const remeasured = measuresOf(job) === "nearness" || job.rules.ground_columns;
  const stretch = remeasured ? 0 : Math.max(...regions.map((region) => region.stretch));
  const why = `a feature of ${all.label} is too large for any one plane. Cut it up (native:subdivide, native:splitlinesbylength) first.`;
  const findings = [...runs.flatMap((run) => run.findings), checkStretch(stretch, why)];
  return { ...(runs[0] as Execution), values: combinedValues(job, runs, toItself), staged, findings };
}

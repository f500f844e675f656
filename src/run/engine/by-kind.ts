import type { Finding } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { kindOf, quoteName } from "../../datasets/dataset.js";
import { COPY_KEY } from "../../datasets/formats.js";
import { copyVector, sqlText } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { layerFor } from "../door-in/null-rows.js";
import type { Input, Job } from "../job.js";
import { amend } from "../job.js";

/** What GeoPackage calls the shapes of each kind. */
const KINDS = [
  ["POINT", "MULTIPOINT"],
  ["LINESTRING", "MULTILINESTRING", "CIRCULARSTRING", "COMPOUNDCURVE", "MULTICURVE"],
  ["POLYGON", "MULTIPOLYGON", "CURVEPOLYGON", "MULTISURFACE"],
  ["GEOMETRYCOLLECTION", "GEOMCOLLECTION"],
];

/** The main input, if it mixes points, lines and polygons and the algorithm would keep only the first one's kind. */
export function mixedInput(job: Job): Input<VectorFacts> | undefined {
  const main = layerFor(job, job.operation.mainInput);
  const mixed = main && main.current.facts.rows > 0 && kindOf(main.current.facts) === "vector";
  return mixed && job.rules.one_kind ? main : undefined;
}

/** Runs once for each kind of shape, and gathers the results in one layer. */
export async function executeByKind<Execution extends { staged: Map<string, string>; findings: Finding[] }>(
  bench: Bench,
  job: Job,
  input: Input<VectorFacts>,
  once: (job: Job) => Promise<Execution>,
): Promise<Execution> {
  const all = await copyVector(bench, input.current, [], []);
  const staged = new Map(job.targets.map(({ parameter }) => [parameter.name, bench.scratch.file("gathered.gpkg")]));
  const runs: Execution[] = [];
  for (const types of KINDS) {
    const where = `ST_GeometryType(${quoteName(all.facts.geometry_column)}) IN (${types.map(sqlText)})`;
    const current = await copyVector(bench, all, [], ["-where", where]);
    if (current.facts.rows === 0) continue;
    const run = await once(amend(job, { inputs: [{ ...input, current }] }));
    const into = runs.length === 0 ? ["-f", "GPKG", "-lco", `FID=${COPY_KEY}`] : ["-append"];
    const options = [...into, "-nln", "gathered", "-unsetFid", "-nlt", "GEOMETRY"];
    for (const [name, output] of staged)
      await bench.qgis.call("copy_vector", { path: run.staged.get(name) as string, output, options });
    runs.push(run);
  }
  const [first = await once(job)] = runs;
  return runs.length > 0 ? { ...first, staged, findings: runs.flatMap(({ findings }) => findings) } : first;
}

import type { Finding } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { type Dataset, quoteName } from "../../datasets/dataset.js";
import { footprint, localProjection } from "../../datasets/earth.js";
import { COPY_KEY } from "../../datasets/formats.js";
import { copyVector } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { checkStretch } from "../door-in/frame.js";
import type { Input, Job } from "../job.js";
import { amend, vectorsOf } from "../job.js";
import type { Target } from "../targets.js";
import { type Execution, execute } from "./execute.js";

/** A plane centred on a square of this many degrees is true within 0.3%. */
const REGION_DEGREES = 8;
const [ORDER, REGION] = [`${COPY_KEY}_order`, `${COPY_KEY}_region`];

/** A copy in degrees, with each row's place in the layer and the square that it lies in. */
async function withRegions(
  bench: Bench,
  layer: Dataset<VectorFacts>,
): Promise<{ all: Dataset<VectorFacts>; regions: number[] }> {
  const all = await copyVector(bench, layer, "reprojected", ["-t_srs", "EPSG:4326"]);
  const [table, shape] = [quoteName(all.facts.layer), quoteName(all.facts.geometry_column)];
  const step = (edge: string): string => `CAST((${edge}(${shape}) + 360) / ${REGION_DEGREES} AS INTEGER)`;
  const statements = [
    ...[ORDER, REGION].map((column) => `ALTER TABLE ${table} ADD COLUMN ${column} INTEGER`),
    `UPDATE ${table} SET ${ORDER} = rowid, ${REGION} = COALESCE(1000 * ${step("ST_MinX")} + ${step("ST_MinY")}, 0)`,
  ];
  await bench.qgis.call("edit_table", { source: all.source, statements });
  return { all, regions: await bench.qgis.call("distinct_values", { source: all.source, column: REGION }) };
}

/** Runs a feature-by-feature algorithm once for each region, in that region's own plane, and puts the rows back in order. */
export async function executeByRegion(
  bench: Bench,
  job: Job,
  onProgress: (percent: number) => void,
): Promise<Execution> {
  const input = vectorsOf(job)[0] as Input<VectorFacts>;
  const { frame } = job;
  const { name } = (job.targets[0] as Target).parameter;
  const { all, regions } = await withRegions(bench, input.current);
  const gathered = bench.scratch.file("gathered.gpkg");
  const home = frame.home?.id as string;
  let last: Execution | undefined;
  let worst = 0;
  const findings: Finding[] = [];
  for (const [index, region] of regions.entries()) {
    const part = await copyVector(bench, all, [], ["-where", `${REGION} = ${region}`]);
    const { definition, error } = localProjection(footprint(part.facts) ?? [0, 0, 0, 0]);
    worst = Math.max(worst, error);
    const current = await copyVector(bench, part, "reprojected", ["-t_srs", definition]);
    const here = { inputs: [{ ...input, current }], frame: { ...frame, working: current.facts.crs ?? undefined } };
    last = await execute(bench, amend(job, here), () => {});
    findings.push(...last.findings);
    const options = [
      ...(index === 0 ? ["-f", "GPKG", "-lco", `FID=${COPY_KEY}`] : ["-append"]),
      ...["-nln", "gathered", "-unsetFid", "-nlt", "GEOMETRY", "-s_srs", definition, "-t_srs", home],
      ...(frame.home?.geographic ? ["-wrapdateline"] : []),
    ];
    await bench.qgis.call("copy_vector", { path: last.staged.get(name) as string, output: gathered, options });
    onProgress((100 * (index + 1)) / regions.length);
  }
  findings.push(...checkStretch(worst, "the plane of the largest feature"));
  const output = bench.scratch.file("ordered.gpkg");
  const sql = `SELECT * FROM gathered ORDER BY ${ORDER}, ${COPY_KEY}`;
  await bench.qgis.call("copy_vector", {
    path: gathered,
    output,
    options: ["-f", "GPKG", "-nln", "ordered", "-unsetFid", "-sql", sql],
  });
  return { ...(last as Execution), findings, staged: new Map([[name, output]]) };
}

import { join } from "node:path";
import { CrsValue, invalid, mapStandIns } from "../../../arguments/call.js";
import type { Finding } from "../../../core/findings.js";
import { note } from "../../../core/findings.js";
import type { Bench } from "../../../datasets/dataset.js";
import { isIndexFile } from "../../../datasets/indirect.js";
import type { CloudWork } from "../../door-in/clouds.js";
import type { Job } from "../../job.js";
import { argument, parameterNamed } from "../../job.js";
import { bindFiles } from "../bind-files.js";
import type { Execution } from "../execute.js";
import { judgeOutcome } from "../outcome.js";
import { nameTiles, type Through, tiling, writeGrid } from "./grid.js";
import { writingLas } from "./las.js";
import { attributeNamed, chosenPoints, planeFor, reproject } from "./points.js";

async function writeOutline(bench: Bench, job: Job, work: CloudWork, through: Through, output: string): Promise<void> {
  const { rule, survey, metres } = work;
  // Hexagons line up with the axes, which would otherwise differ from one CRS to the next.
  const plane = await planeFor(bench, survey);
  const edge_size = metres && metres / (plane ? 1 : survey.ground[0]);
  const hexagons = { type: "filters.hexbin", edge_size, threshold: argument(job, rule.threshold), precision: 15 };
  const { outline } = await through([...(plane ? [reproject(survey.first.horizontal, plane)] : []), hexagons]);
  const crs = job.frame.home?.id ?? null;
  await bench.qgis.call("write_outline", { wkt: outline, drawn_in: plane ?? crs, crs, output });
}

async function writeRows(job: Job, { rule, survey }: CloudWork, through: Through, filename: string): Promise<void> {
  const parameter = parameterNamed(job, rule.attribute);
  const given = [job.values[rule.attribute ?? ""] ?? []].flat().flatMap((text) => String(text).split(";"));
  const names = parameter ? given.filter(Boolean).map((name) => attributeNamed(survey, parameter, name).name) : [];
  await through([{ type: "writers.ogr", filename, ogrdriver: "GPKG", ...(names.length > 0 && { attr_dims: names }) }]);
}

async function write(bench: Bench, job: Job, work: CloudWork, through: Through, path: string): Promise<Finding[]> {
  const { writes } = work.rule;
  if (writes === "outline") return writeOutline(bench, job, work, through, path).then(() => []);
  if (writes === "rows") return writeRows(job, work, through, path).then(() => []);
  if (writes !== "points" && writes !== "tiles") return writeGrid(bench, job, work, through, path);
  const { stages, findings } = await writingLas(bench, job, work, writes === "tiles" ? join(path, "#.las") : path);
  await through([...(writes === "tiles" ? tiling(job, work) : []), ...stages]);
  if (writes === "tiles") await nameTiles(bench, job, work, path);
  return findings;
}

/** QGIS's wrapper round PDAL drops attributes and rounds coordinates and cells, so PDAL is given the work directly. */
export async function executePipeline(bench: Bench, job: Job, work: CloudWork): Promise<Execution> {
  const index = job.targets.find(({ kind, ref }) => kind === "pointcloud" && isIndexFile(ref.path));
  if (index)
    throw invalid(index.parameter, "points are written to .las or .laz; pdal:virtualpointcloud makes an index.");
  const { parameters, staged } = await bindFiles(bench, job);
  const points = await chosenPoints(bench, job, work);
  const through: Through = async (stages) => {
    const outcome = await bench.qgis.call("run_pipeline", { stages: [...points.stages, ...stages] });
    judgeOutcome(bench, job, { values: {}, failure: outcome.failure, errors: [], log: [] }, []);
    return outcome;
  };
  const written = await write(bench, job, work, through, String(parameters[job.operation.mainOutput?.name ?? ""]));
  const engineParameters = mapStandIns(job.values, (standIn) =>
    standIn instanceof CrsValue ? standIn.definition : "<input>",
  ) as Record<string, unknown>;
  const findings = [note("PDAL was run directly, not through QGIS."), ...points.findings, ...written];
  return { staged, values: {}, engineParameters, findings };
}

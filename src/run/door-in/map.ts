import { dirname, relative, sep } from "node:path";
import { type InputRef, invalid } from "../../arguments/call.js";
import { extensionOf } from "../../arguments/destination.js";
import type { LayerStyle } from "../../arguments/map-layers.js";
import { showsValues } from "../../cartography/cell-style.js";
import type { MapLayer } from "../../cartography/layer-part.js";
import { chooseProjection, type Projection } from "../../cartography/projection.js";
import { framing, planSheet } from "../../cartography/sheet.js";
import type { Parameter } from "../../catalog/operation.js";
import { hasFailed, note, warning } from "../../core/findings.js";
import { type Bench, crsName, type Dataset, isRaster } from "../../datasets/dataset.js";
import { fromLongitude } from "../../datasets/raster-copy.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { type Amendment, argument, type Input, type Job } from "../job.js";
import { checkInputCrs, crsArgument } from "./input-crs.js";

const layersParameter = ({ operation }: Job): Parameter | undefined =>
  operation.parameters.find(({ type }) => type === "map_layers");

export const drawsMap = (job: Job): boolean => layersParameter(job) !== undefined;

/** A photograph and a raster with a colour table are drawn from the file, which holds their colours. */
function colouredForm({ ref: { ref }, original, current }: Input, style: LayerStyle): Dataset {
  if (!isRaster(original) || ref.band || ref.nodata) return current;
  const { bands } = original.facts;
  return !showsValues(style) && (bands.length >= 3 || bands[0]?.classified) ? original : current;
}

/** A grid from 0° to 360° is rolled round, so that its edges are those of a world map. */
async function datasetOf(bench: Bench, input: Input, style: LayerStyle): Promise<Dataset> {
  const dataset = colouredForm(input, style);
  const [west = 0, , east = 0] = (dataset.facts.crs?.geographic && dataset.facts.extent) || [];
  return isRaster(dataset) && east > 181 && east - west > 359.9 ? fromLongitude(bench, dataset, -180) : dataset;
}

/** Whether QGIS, opening the user's file by itself, finds the same shapes or cells as we did. */
function readsAlike({ ref: { ref }, original }: Input, dataset: Dataset): boolean {
  if (original.changes.length > 0 || extensionOf(ref.path) === ".zip" || ref.geometrytype) return false;
  if (!isRaster(original) || !isRaster(dataset)) return dataset.changes.length === 0;
  const band = original.facts.bands[(ref.band ?? 1) - 1];
  if (original.facts.crs?.geographic && original.facts.extent[2] > 181) return false;
  return dataset === original || (!band?.masked && band?.valid === dataset.facts.bands[0]?.valid);
}

async function mapLayer(bench: Bench, input: Input, style: LayerStyle, project: string | undefined): Promise<MapLayer> {
  const { ref } = input.ref;
  const dataset = await datasetOf(bench, input, style);
  const real = bench.workspace.resolveData(ref.path);
  const link = project && relative(dirname(project), real).replaceAll(sep, "/");
  const own = link && readsAlike(input, dataset) ? { link, source: input.original.source, band: ref.band } : undefined;
  return { name: ref.layername ?? stemOf(ref.path), dataset, style, own };
}

async function askedProjection(bench: Bench, job: Job): Promise<Projection | undefined> {
  const crs = await crsArgument(bench, job, job.operation.parameters.find(({ type }) => type === "crs")?.name);
  const name = crs && (crs.id.startsWith("+") ? crsName(crs) : crs.name);
  return crs && { crs: crs.id, name: `${name}`, reason: "The caller chose the map's CRS." };
}

/** Decides what a map shows, and hands that to the function that draws it. */
export async function composeMap(bench: Bench, job: Job): Promise<Amendment> {
  const parameter = layersParameter(job) as Parameter;
  const project = job.targets.find(({ ref }) => extensionOf(ref.path) === ".qgz")?.real;
  const layers: MapLayer[] = [];
  for (const { path, ...style } of job.values[parameter.name] as (LayerStyle & { path: InputRef })[])
    layers.push(await mapLayer(bench, job.inputs.find(({ ref }) => ref === path) as Input, style, project));
  const framed = framing(layers).map(({ dataset }) => dataset);
  if (framed.length === 0) throw invalid(parameter, "no layer has anything to draw.", "EMPTY_INPUT");
  const asked = await askedProjection(bench, job);
  const unplaced = !asked && layers.every(({ dataset }) => !dataset.facts.crs);
  const doubts = unplaced
    ? [
        warning(
          "CRS_MISSING",
          "No layer has a CRS, so the map has no scale bar or north arrow. If you know it, add |crs=EPSG:… to each path.",
        ),
      ]
    : checkInputCrs(job);
  if (hasFailed(doubts)) return { findings: doubts };
  const projection = unplaced ? undefined : (asked ?? chooseProjection(framed));
  const { sheet, classes, findings } = await planSheet(bench, layers, projection, Boolean(argument(job, "LAND")));
  const held = project ? sheet.layers.filter(({ link }) => !link).map(({ name }) => name) : [];
  const copies = held.length > 0 ? [note(`The project holds its own copy of: ${held.join("; ")}.`)] : [];
  const working = projection && (await bench.qgis.call("describe_crs", { definition: projection.crs }));
  return {
    unrecorded: { sheet, legend: classes },
    frame: { home: working, working, reason: projection?.reason ?? "Coordinates are drawn as they are stored." },
    findings: [...doubts, ...findings, ...copies],
  };
}

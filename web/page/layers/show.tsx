import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LayerData } from "../../../src/preview/layer-data.js";
import type { OutputReport } from "../../../src/run/result.js";
import { draw, drawn, erase, wishes } from "../map/drawn.js";
import { type Bounds, opening } from "../map/view.js";
import type { ApiError } from "../server/api.js";
import { lookForChanges } from "../server/changes.js";
import { readHeader } from "../server/headers.js";
import { fileOf, nameOf, withLayer } from "../server/paths.js";
import { Combo, USUAL_CRSS } from "../ui/combo.js";
import { Dialog } from "../ui/dialog.js";
import { Labelled } from "../ui/labelled.js";
import { submitted } from "../ui/parts.js";
import { Problem } from "../ui/plain-words.js";
import { closeDialog, openDialog, openTable, report } from "../ui/screen.js";

const DRAWABLE = new Set(["point", "line", "polygon", "vector", "raster", "pointcloud", "mesh"]);

/** The paths on the map that are this dataset, with or without further options. */
export const drawnFrom = (path: string): string[] =>
  wishes.value.map((wish) => wish.path).filter((other) => other === path || other.startsWith(`${path}|`));

export function hideLayers(path: string): void {
  for (const one of drawnFrom(path)) erase(one);
}

export function zoomTo(layers: LayerData[]): void {
  if (layers.length === 0) return;
  const edge = (at: number, pick: typeof Math.min): number => pick(...layers.map(({ bounds }) => bounds[at] as number));
  const bounds: Bounds = [edge(0, Math.min), edge(1, Math.min), edge(2, Math.max), edge(3, Math.max)];
  opening.promise.then((view) => view.fit(bounds)).catch(() => {});
}

/** A file of several layers is drawn as all that have shapes. The map moves only for its first layer. */
export async function drawLayers(path: string): Promise<LayerData[]> {
  const isFirst = drawn.value.length === 0;
  const layers = await draw(path).then(
    (data) => [data],
    async (error: ApiError) => {
      if (error.code !== "LAYER_NOT_NAMED") throw error;
      const named = (await readHeader(path)).layers.filter(({ kind }) => DRAWABLE.has(kind));
      const all = await Promise.all(named.map(({ layer }) => draw(withLayer(path, layer)).catch(report)));
      return all.flatMap((data) => data ?? []);
    },
  );
  if (isFirst) zoomTo(layers);
  return layers;
}

function CrsQuestion({ path }: { path: string }): VNode {
  const [crs, setCrs] = useState("");
  const [error, setError] = useState<unknown>();
  const place = (): unknown => drawLayers(`${path}|crs=${crs.trim()}`).then(zoomTo).then(closeDialog, setError);
  return (
    <Dialog title={`Where is ${nameOf(path)}?`}>
      <form class="stack" onSubmit={submitted(place)}>
        <p>The file does not say which coordinate system it is in. For a shapefile, that is in the .prj file.</p>
        <Labelled label="Coordinate system" help="Its EPSG code, such as EPSG:27700. The file is not changed.">
          {(id) => <Combo id={id} value={crs} choices={USUAL_CRSS} onChange={setCrs} />}
        </Labelled>
        <Problem error={error} />
        <button type="submit" class="primary" disabled={!crs.trim()}>
          Draw it
        </button>
      </form>
    </Dialog>
  );
}

/** Shows a dataset in the way that suits it: on the map, in the table, or by asking where it is. */
export function showDataset(path: string): Promise<LayerData[]> {
  return drawLayers(path).catch((error: ApiError) => {
    if (error.code === "NO_GEOMETRY") openTable(path);
    else if (error.code === "CRS_MISSING") openDialog(<CrsQuestion key={path} path={path} />);
    else report(error);
    return [];
  });
}

/** An output as the list of layers names it. */
export async function pathOf({ path, layer }: OutputReport): Promise<string> {
  const isAlone = !layer || (await readHeader(fileOf(path))).layers.length < 2;
  return isAlone ? fileOf(path) : withLayer(fileOf(path), layer);
}

export const isDrawable = ({ kind, rows }: OutputReport): boolean => DRAWABLE.has(kind) && rows !== 0;
export const hasRows = ({ rows, table }: OutputReport): boolean => rows !== undefined || table !== undefined;

export async function showOutputs(outputs: OutputReport[]): Promise<void> {
  await lookForChanges();
  const table = outputs.find((output) => hasRows(output) && !DRAWABLE.has(output.kind));
  if (table) openTable(await pathOf(table));
  const paths = await Promise.all(outputs.filter(isDrawable).toReversed().map(pathOf));
  zoomTo((await Promise.all(paths.map(showDataset))).flat());
}

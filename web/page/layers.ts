import type { OutputReport } from "../../src/run/result.js";
import { call } from "./api.js";
import { badge, button, byId, type Child, fill, folded, h, messageOf, note, report, words } from "./dom.js";
import { draw, drawnPaths, erase, mapView } from "./drawn.js";
import { provenanceOf } from "./provenance.js";

interface Listed {
  path: string;
  format: string;
  status: string;
}

interface Page {
  layers: Listed[];
  total: number;
  next_offset?: number;
}

let page = { name: "", offset: 0, limit: 300 };

const DRAWABLE = new Set(["point", "line", "polygon", "vector", "raster", "pointcloud", "mesh"]);
const rows = new Map<string, { element: HTMLElement; box: HTMLInputElement; status: string }>();

/** As the workspace lists it: without a leading ./ and, for a container, without the layer. */
const fileOf = (path: string): string => path.replace(/^\.\//, "").split("|")[0] as string;
const drawnFrom = (file: string): string[] => drawnPaths().filter((path) => fileOf(path) === file);

function tickBoxes(): void {
  for (const [file, { box }] of rows) box.checked = drawnFrom(file).length > 0;
}

export async function showLayer(path: string, afresh = false): ReturnType<typeof draw> {
  const drawing = draw(path.replace(/^\.\//, ""), afresh);
  tickBoxes();
  return drawing.finally(tickBoxes);
}

export async function hideLayer(path: string): Promise<void> {
  await Promise.all((path.includes("|") ? [path] : drawnFrom(fileOf(path))).map(erase));
  tickBoxes();
}

export async function zoomToLayer(path: string, afresh = false): Promise<void> {
  const { bounds } = await showLayer(path, afresh);
  (await mapView()).fit(bounds);
}

/** A file of several layers is drawn as all of them. */
async function showFile(file: string, show: (path: string) => Promise<unknown>): Promise<void> {
  try {
    await show(file);
  } catch (error) {
    const { layers } = await call<{ layers?: { name: string }[] }>("describe_dataset", { path: file });
    if (!layers || layers.length < 2) throw error;
    for (const layer of layers) await show(`${file}|layername=${layer.name}`).catch(report);
  }
}

function provenanceFold(path: string): HTMLElement {
  const body = h("div");
  const fold = folded("Manifest and lineage", body);
  fold.ontoggle = async () => {
    if (fold.open) fill(body, ...(await provenanceOf(path).catch((error) => [note("error", messageOf(error))])));
  };
  return fold;
}

function rowFor({ path, status }: Listed) {
  const onchange = (): unknown => (box.checked ? showFile(path, showLayer) : hideLayer(path)).catch(report);
  const box: HTMLInputElement = h("input", { type: "checkbox", onchange });
  const zoom = button("Zoom", () => showFile(path, zoomToLayer).catch(report), "link");
  zoom.ariaLabel = `Zoom to ${path}`;
  const line = h("div", { className: "row" }, h("label", {}, box, path), badge(words(status), status), zoom);
  return { box, status, element: h("li", {}, line, status !== "no_manifest" && provenanceFold(path)) };
}

/** Lists the layers whose paths hold `name`, from the one at `offset`. */
export function turnTo(name: string, offset = 0): Promise<void> {
  page = { name, offset, limit: page.limit };
  return refreshLayers();
}

function pageNote({ layers, total, next_offset }: Page): Child[] {
  const { name, offset, limit } = page;
  if (total === 0) return [name ? "No dataset has such a name." : "There are no datasets here yet."];
  if (layers.length === total) return [];
  const turn = (label: string, to: number) => button(label, () => turnTo(name, to).catch(report), "link");
  return [
    `${offset + 1} to ${offset + layers.length} of ${total}. `,
    offset > 0 && turn("Previous", Math.max(0, offset - limit)),
    " ",
    next_offset !== undefined && turn("Next", next_offset),
  ];
}

export async function refreshLayers(): Promise<void> {
  const asked = page;
  const listed = await call<Page>("page/layers", asked);
  if (asked !== page) return;
  const { layers } = listed;
  const before = new Map(rows);
  const focused = document.activeElement;
  rows.clear();
  for (const layer of layers) {
    const old = before.get(layer.path);
    rows.set(layer.path, old?.status === layer.status ? old : rowFor(layer));
    if (old && old.status !== layer.status) redrawFile(layer.path);
  }
  fill(byId("layer-list"), ...[...rows.values()].map(({ element }) => element));
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  fill(byId("datasets"), ...layers.map(({ path }) => new Option(path)));
  fill(byId("layers-note"), ...pageNote(listed));
  tickBoxes();
}

/** The map must not go on showing a file as it was. */
export function redrawFile(file: string): void {
  for (const path of drawnFrom(fileOf(file))) showLayer(path, true).catch(report);
}

export async function revealLayer(path: string): Promise<void> {
  if (!rows.has(fileOf(path))) {
    (byId("layer-name") as HTMLInputElement).value = fileOf(path);
    await turnTo(fileOf(path));
  }
  const row = rows.get(fileOf(path))?.element;
  if (!row) throw new Error(`${path} is not among the workspace's layers.`);
  row.querySelector("details")?.setAttribute("open", "");
  row.scrollIntoView({ block: "nearest" });
}

export async function showOutputs(outputs: OutputReport[]): Promise<void> {
  for (const { path, layer, kind, rows } of outputs.toReversed()) {
    if (!DRAWABLE.has(kind) || rows === 0) continue;
    // A layer named after its file is that file, as the list knows it.
    const ownName = !layer || path.includes("|") || path.replace(/^.*\/|\.\w+$/g, "") === layer;
    await (ownName ? showFile(path, zoomToLayer) : zoomToLayer(`${path}|layername=${layer}`));
  }
}

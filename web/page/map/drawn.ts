import { computed, signal } from "@preact/signals";
import type { LayerStyle } from "../../../src/arguments/map-layers.js";
import type { LayerData } from "../../../src/preview/layer-data.js";
import { call } from "../server/api.js";
import { type Version, watchFile } from "../server/changes.js";
import { forTool, nameOf } from "../server/paths.js";
import { remembered, report, toast } from "../ui/screen.js";
import { freshColour } from "./colours.js";

export type Classing = Pick<LayerStyle, "colour_by" | "method" | "classes" | "palette" | "reverse">;

/** How the user wants a dataset drawn. */
export interface Wish {
  path: string;
  colour: string;
  opacity?: number;
  classing: Classing;
}

export interface DrawnLayer extends Wish {
  data: LayerData;
  version: Version;
  opacity: number;
}

/** From the bottom up, so that a polygon never hides a point. */
const STACK = ["raster", "mesh", "pointcloud", "polygon", "vector", "line", "point"];

/** Oldest first. */
export const wishes = remembered<Wish[]>("layers", []);
const loaded = signal(new Map<string, { data: LayerData; version: Version }>());
const loaders = new Map<string, { version: Version; latest: Promise<LayerData>; stop(): void }>();

/** What is on the map, from the bottom up. */
export const drawn = computed(() =>
  wishes.value
    .flatMap((wish): DrawnLayer[] => {
      const found = loaded.value.get(wish.path);
      if (!found) return [];
      const { kind, colouring, image } = found.data;
      const isWash = !colouring && !image && kind !== "point" && kind !== "line";
      return [{ ...wish, ...found, opacity: wish.opacity ?? (isWash ? 0.3 : 1) }];
    })
    .sort((a, b) => STACK.indexOf(a.data.kind) - STACK.indexOf(b.data.kind)),
);

export const wishFor = (path: string): Wish | undefined => wishes.value.find((wish) => wish.path === path);
export const drawnAt = (path: string): DrawnLayer | undefined => drawn.value.find((layer) => layer.path === path);

export function amend(path: string, change: Partial<Wish>): void {
  wishes.value = wishes.value.map((wish) => (wish.path === path ? { ...wish, ...change } : wish));
}

export function erase(path: string): void {
  loaders.get(path)?.stop();
  loaders.delete(path);
  wishes.value = wishes.value.filter((wish) => wish.path !== path);
  loaded.value = new Map([...loaded.value].filter(([other]) => other !== path));
}

/** Only the latest reading is drawn, so that a slow one cannot undo a later click. */
function read(path: string, classing: Classing): Promise<LayerData> {
  const loader = loaders.get(path);
  if (!loader) return Promise.reject(new Error(`${nameOf(path)} is no longer on the map.`));
  const { version } = loader;
  const reading = call<LayerData>("page/layer", { path: forTool(path), ...classing }).then((data) => {
    if (loaders.get(path)?.latest !== reading) return data;
    loaded.value = new Map(loaded.value).set(path, { data, version });
    amend(path, { classing });
    return data;
  });
  loader.latest = reading;
  return reading;
}

/** A file that has been replaced may have lost the column that coloured it. */
async function readAnew(path: string): Promise<LayerData> {
  const { classing = {} } = wishFor(path) ?? {};
  const version = loaders.get(path)?.version;
  try {
    return await read(path, classing).catch((error) => (classing.colour_by ? read(path, {}) : Promise.reject(error)));
  } catch (error) {
    if (loaders.get(path)?.version === version) erase(path);
    throw error;
  }
}

function follow(path: string): Promise<LayerData> {
  const { promise, resolve } = Promise.withResolvers<LayerData>();
  let isFirst = true;
  const stop = watchFile(path, (version) => {
    loader.version = version;
    if (isFirst) resolve(readAnew(path));
    else if (version) readAnew(path).catch(report);
    else {
      erase(path);
      toast(`${nameOf(path)} is no longer in the workspace, so it has left the map.`);
    }
    isFirst = false;
  });
  const loader = {
    version: null as Version,
    latest: promise,
    stop() {
      stop();
      if (isFirst) resolve(Promise.reject(new DOMException("It was taken off the map.", "AbortError")));
    },
  };
  loaders.set(path, loader);
  return promise;
}

/** Puts a dataset on the map, and keeps it as its file is. */
export async function draw(path: string): Promise<LayerData> {
  if (!wishFor(path)) {
    const colour = freshColour(wishes.value.map((wish) => wish.colour));
    wishes.value = [...wishes.value, { path, colour, classing: {} }];
  }
  const loader = loaders.get(path);
  // A style that was refused leaves the layer as it was.
  return loader ? loader.latest.catch((error) => drawnAt(path)?.data ?? Promise.reject(error)) : follow(path);
}

export const reclass = read;

export function drawAgain(): void {
  for (const { path } of wishes.value) draw(path).catch(report);
}

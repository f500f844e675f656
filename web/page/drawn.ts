import type { LayerData } from "../../src/preview/layer-data.js";
import { call } from "./api.js";
import { badge, button, byId, type Child, fill, h, messageOf, quiet, swatch, words } from "./dom.js";
import { MapView } from "./map.js";

/** These read on both the light and the dark ground. */
const COLOURS = ["#2f81e0", "#e8632b", "#1fa06a", "#a862d6", "#b8901a", "#17a2b5", "#d9506a", "#7d8a99"];

const drawn = new Map<string, { data: LayerData; colour: string }>();
/** The latest wish for each layer, so that a slow reply cannot undo a later click. */
const wanted = new Map<string, Promise<LayerData>>();
const colours = new Map<string, string>();
let opening: Promise<MapView>;

export const mapView = (): Promise<MapView> => opening;
export const drawnPaths = (): string[] => [...wanted.keys()];

export function startMap(basemap: string | undefined): void {
  opening = MapView.open(basemap);
  opening.then(
    (view) => {
      Object.assign(window, { alidadeMap: view.map });
      byId("map-note").hidden = basemap !== undefined;
    },
    (error) => fill(byId("map-note"), `The map cannot be drawn here; it needs WebGL. ${messageOf(error)}`),
  );
}

function keyOf({ image }: LayerData): Child {
  const key = image?.key;
  if (key?.type === "ramp")
    return h(
      "div",
      { className: "chips ramp" },
      key.low,
      swatch(`linear-gradient(to right, ${key.colours})`),
      key.high,
    );
  if (key?.type !== "classes") return undefined;
  const classes = key.classes.map(({ colour, label }) => h("span", {}, swatch(colour), ` ${label}`));
  return h("div", { className: "chips" }, ...classes, key.more > 0 && `and ${key.more} more`);
}

export async function redrawLegend(): Promise<void> {
  const view = await opening;
  const entries = [...drawn].map(([path, { data, colour }]) =>
    h(
      "li",
      {},
      h(
        "div",
        { className: "chips" },
        !data.image && swatch(colour),
        h("span", {}, path),
        badge(words(data.status), data.status),
      ),
      keyOf(data),
      data.thinning && quiet(data.thinning),
    ),
  );
  const clear = (): Promise<void> => {
    view.clearMarks();
    return redrawLegend();
  };
  fill(byId("legend"), ...entries, view.hasMarks && h("li", {}, button("Clear marks", clear, "link")));
  byId("map-note").hidden = true;
}

/** Puts a layer on the map. `afresh` reads the file again even if it is there already. */
export async function draw(path: string, afresh = false): Promise<LayerData> {
  const loading = (afresh ? undefined : wanted.get(path)) ?? call<LayerData>("page/layer", { path });
  wanted.set(path, loading);
  try {
    const [data, view] = await Promise.all([loading, opening]);
    if (wanted.get(path) !== loading || drawn.get(path)?.data === data) return data;
    const colour = colours.get(path) ?? (COLOURS[colours.size % COLOURS.length] as string);
    colours.set(path, colour);
    if (drawn.size === 0 && !afresh) view.fit(data.bounds);
    drawn.set(path, { data, colour });
    view.add(path, data, colour);
    await redrawLegend();
    return data;
  } catch (error) {
    if (wanted.get(path) === loading) await erase(path);
    throw error;
  }
}

export async function erase(path: string): Promise<void> {
  wanted.delete(path);
  drawn.delete(path);
  (await opening).remove(path);
  await redrawLegend();
}

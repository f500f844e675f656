import { type LegendKey, type SceneLayer, STATUS_BADGES } from "../../src/preview/scene.js";
import { element } from "./dom.js";
import type { Picked } from "./map.js";

function painted(className: string, background: string, ...text: string[]): HTMLElement {
  const made = element("span", { className }, ...text);
  made.style.background = background;
  return made;
}

function keyRows(key: LegendKey | undefined): HTMLElement[] {
  if (key?.type === "ramp") {
    const ends = element("div", { className: "ends" }, element("span", {}, key.low), element("span", {}, key.high));
    return [painted("ramp", `linear-gradient(to right, ${key.colours.join()})`), ends];
  }
  if (key?.type !== "classes") return [];
  const items = key.classes.map(({ colour, label }) => element("span", {}, painted("swatch", colour), ` ${label}`));
  return [element("div", { className: "classes" }, ...items, key.more ? `and ${key.more} more` : "")];
}

export function layerRow(
  { path, status, summary, key, notes }: SceneLayer,
  toggle: (on: boolean) => void,
): HTMLElement {
  const box = element("input", { type: "checkbox", checked: Boolean(key), disabled: !key });
  box.onchange = () => toggle(box.checked);
  const { text, ink, ground } = STATUS_BADGES[status];
  const badge = painted("badge", ground, text);
  badge.style.color = ink;
  const symbol = key && "style" in key ? painted(`swatch ${key.type}`, key.style.colour) : "";
  return element(
    "li",
    {},
    element("label", {}, box, symbol, path),
    element("p", {}, badge, ` ${summary}`),
    ...keyRows(key),
    ...notes.map((note) => element("p", {}, note)),
  );
}

export function attributeTable({ layer, feature }: Picked): HTMLElement {
  const rows = Object.entries(feature.properties).map(([name, value]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      element("td", {}, value === null ? element("i", {}, "null") : String(value)),
    ),
  );
  return element("table", {}, element("caption", {}, `${layer.path}, feature ${feature.id}`), ...rows);
}

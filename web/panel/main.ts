import type { Scene } from "../../src/preview/scene.js";
import { element } from "./dom.js";
import { addGestures } from "./gestures.js";
import { connectToHost } from "./host.js";
import { MapView } from "./map.js";
import { attributeTable, layerRow } from "./sidebar.js";
import { STYLE } from "./style.js";

const say = (text: string): void => document.body.replaceChildren(element("p", { role: "status" }, text));

function show(scene: Scene): void {
  const map = new MapView(scene);
  const attributes = element("section", { ariaLive: "polite", ariaLabel: "Attributes" });
  const changed = (): void => {
    attributes.replaceChildren(map.picked ? attributeTable(map.picked) : "");
    map.redraw();
  };
  const button = (face: string, name: string, act: () => void): HTMLElement =>
    element(
      "button",
      {
        ariaLabel: name,
        title: name,
        onclick: () => {
          act();
          map.redraw();
        },
      },
      face,
    );
  const buttons = [
    button("+", "Zoom in", () => map.camera.zoom(2)),
    button("−", "Zoom out", () => map.camera.zoom(0.5)),
    button("All", "Show all", () => map.camera.fit(scene.extent)),
  ];
  const rows = scene.layers.map((layer) =>
    layerRow(layer, (on) => {
      map.hidden[on ? "delete" : "add"](layer);
      if (map.picked?.layer === layer) map.picked = undefined;
      changed();
    }),
  );
  addGestures(map, changed);
  document.body.replaceChildren(
    element("main", {}, map.canvas, element("nav", {}, ...buttons), map.scale),
    element("aside", {}, attributes, element("ul", { ariaLabel: "Layers" }, ...rows), element("p", {}, scene.caption)),
  );
}

const embedded: Scene | null = JSON.parse(document.getElementById("scene")?.textContent ?? "null");
document.head.append(element("style", {}, STYLE));
if (embedded) show(embedded);
else {
  say("Drawing the map…");
  connectToHost(show, say);
}

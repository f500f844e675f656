import { effect, signal, untracked } from "@preact/signals";
import type { VNode } from "preact";
import type { Feature, Position } from "../../../src/preview/scene.js";
import type { Version } from "../server/changes.js";
import { nameOf } from "../server/paths.js";
import { onEscape, useFocusWithin } from "../ui/dialog.js";
import { Button, Close } from "../ui/parts.js";
import { openTable, tablePath } from "../ui/screen.js";
import { Facts } from "../ui/values.js";
import { drawnAt } from "./drawn.js";
import { select, selection, toggle } from "./selection.js";
import type { MapView } from "./view.js";

interface Asked {
  path: string;
  version: Version;
  place: Position;
  feature: Feature;
}

export const popup = signal<Asked | undefined>(undefined);

function close(): void {
  popup.value = undefined;
}

function identify(view: MapView, place: Position, path?: string): void {
  const { layer, feature } = view.featureAt(place, path) ?? {};
  popup.value = layer && feature && { path: layer.path, version: layer.version, place, feature };
  select(layer?.path ?? "", feature ? [feature.id] : []);
}

export function answerClicks(view: MapView): void {
  const { map } = view;
  map.on("click", ({ lngLat, originalEvent: { shiftKey, ctrlKey, metaKey } }) => {
    if (!(shiftKey || ctrlKey || metaKey)) return identify(view, lngLat.toArray());
    const found = view.featureAt(lngLat.toArray(), selection.value?.path);
    if (found) toggle(found.layer.path, found.feature.id);
  });
  map.getCanvas().addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // The popup takes the focus, and this same key press would otherwise close it.
    event.preventDefault();
    identify(view, map.getCenter().toArray());
  });
  // Once a replaced file has been drawn, the popup tells of what is now at its place.
  effect(() => {
    const asked = popup.value;
    const layer = asked && drawnAt(asked.path);
    if (!asked || layer?.version === asked.version) return;
    if (!layer) return close();
    map.once("idle", () => untracked(() => popup.value === asked && identify(view, asked.place, asked.path)));
  });
  effect(() => {
    const chosen = selection.value;
    const asked = popup.peek();
    if (chosen && asked && (chosen.path !== asked.path || !chosen.ids.includes(asked.feature.id))) close();
  });
}

/** It is fixed to the page, not to its feature, so that no edge of the map can cut it. */
export function Popup({ path, feature }: Asked): VNode {
  const ref = useFocusWithin<HTMLDivElement>((element) => element.focus());
  const toTable = (): void => {
    close();
    openTable(path);
  };
  return (
    <div
      id="popup"
      class="card"
      role="dialog"
      aria-label="Attributes"
      ref={ref}
      tabIndex={-1}
      onKeyDown={onEscape(close)}
    >
      <div class="row">
        <h3>{nameOf(path)}</h3>
        <Close label="Close the attributes" onClick={close} />
      </div>
      <div class="scrolls">
        {Object.keys(feature.properties).length > 0 ? <Facts of={feature.properties} /> : "It has no attributes."}
      </div>
      {tablePath.value !== path && (
        <Button look="link" onClick={toTable}>
          Show in the table
        </Button>
      )}
    </div>
  );
}

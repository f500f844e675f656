import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MapExport } from "../export/map.js";
import { Button } from "../ui/parts.js";
import { messageOf, openDialog } from "../ui/screen.js";
import { drawn, wishes } from "./drawn.js";
import { Legend } from "./legend.js";
import { answerClicks, Popup, popup } from "./popup.js";
import { select, selectedFeatures, selection } from "./selection.js";
import { MapView, mapView, opening } from "./view.js";

function attach(view: MapView): void {
  Object.assign(window, { alidadeMap: view.map });
  effect(() => view.show(drawn.value));
  effect(() => view.highlight(selectedFeatures().map(({ geometry }) => geometry)));
  answerClicks(view);
  mapView.value = view;
  opening.resolve(view);
}

function clearMarks(): void {
  mapView.value?.clearDrawings();
  select("", []);
}

export function Stage({ basemap }: { basemap?: string }): VNode {
  const container = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    MapView.open(container.current as HTMLElement, basemap)
      .then(attach)
      .catch(opening.reject);
    opening.promise.catch((error) => setProblem(`The map cannot be drawn here; it needs WebGL. ${messageOf(error)}`));
  }, []);
  const hasMarks = Boolean(mapView.value?.drawings.value || selection.value);
  const isBare = !basemap && wishes.value.length === 0 && !hasMarks;
  return (
    <div id="stage">
      <div id="map" ref={container} />
      {(problem || isBare) && (
        <p id="map-note" class="quiet">
          {problem || "Drop files here, or tick a dataset under Layers, to see it on the map."}
        </p>
      )}
      <Legend />
      <div id="map-tools">
        {hasMarks && (
          <Button look="small" onClick={clearMarks}>
            Clear marks
          </Button>
        )}
        {drawn.value.length > 0 && (
          <Button look="small" onClick={() => openDialog(<MapExport />)}>
            Export map
          </Button>
        )}
      </div>
      {popup.value && <Popup {...popup.value} />}
    </div>
  );
}

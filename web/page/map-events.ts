import type { MapEventFields } from "../../src/api/map/events.js";
import type { MapMessage } from "../../src/api/map/hub.js";
import type { Geometry } from "../../src/preview/scene.js";
import { report, toast } from "./dom.js";
import { mapView, redrawLegend } from "./drawn.js";
import { hideLayer, refreshLayers, revealLayer, showLayer, zoomToLayer } from "./layers.js";
import { openOperation } from "./operation.js";
import { openPanel } from "./panels.js";

const HANDLERS: { [Name in keyof MapEventFields]: (fields: MapEventFields[Name]) => unknown } = {
  async zoom_to({ layer, bbox, center, zoom }) {
    const view = await mapView();
    if (layer) await zoomToLayer(layer);
    if (bbox) view.fit([bbox[0], bbox[1], bbox[2] < bbox[0] ? bbox[2] + 360 : bbox[2], bbox[3]]);
    if (center) view.map.jumpTo({ center, zoom: zoom ?? view.map.getZoom() });
  },
  async highlight_feature({ layer, feature_id, field, value }) {
    const { geojson, thinning = "" } = await showLayer(layer);
    const wanted = String(field ? value : feature_id);
    const found = geojson?.features.filter(({ id, properties }) => String(field ? properties[field] : id) === wanted);
    if (!found?.length)
      throw new Error(`No feature drawn from ${layer} has ${field ?? "the id"} ${wanted}. ${thinning}`);
    (await mapView()).highlight(found.map(({ geometry }) => geometry));
    await redrawLegend();
  },
  show_toast: ({ message, level }) => toast(message, level),
  async open_panel({ panel, operation, layer }) {
    if (operation) await openOperation(operation);
    openPanel(panel);
    if (layer) await refreshLayers().then(() => revealLayer(layer));
  },
  async draw_geometry({ geometry, label }) {
    (await mapView()).draw(geometry as Geometry, label);
    await redrawLegend();
  },
  set_layer_visibility: ({ layer, visible }) => (visible ? showLayer(layer) : hideLayer(layer)),
};

let previous: Promise<unknown> = Promise.resolve();

/** Events take effect in the order sent. One that the page does not know becomes the DOM event `alidade:NAME`. */
export function handleMapEvent({ event, ...fields }: MapMessage): void {
  const handle = (): unknown =>
    Object.hasOwn(HANDLERS, event)
      ? HANDLERS[event as keyof MapEventFields](fields as never)
      : document.dispatchEvent(new CustomEvent(`alidade:${event}`, { detail: fields, bubbles: true }));
  previous = previous.then(handle).catch(report);
}

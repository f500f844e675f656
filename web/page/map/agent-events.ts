import type { MapEventFields } from "../../../src/api/map/events.js";
import type { MapMessage } from "../../../src/api/map/hub.js";
import type { Geometry } from "../../../src/preview/scene.js";
import { openOperation } from "../form/draft.js";
import { revealFile } from "../layers/listing.js";
import { drawLayers, hideLayers, zoomTo } from "../layers/show.js";
import { openPanel, report, toast } from "../ui/screen.js";
import { draw } from "./drawn.js";
import { select } from "./selection.js";
import { boundsOf, opening } from "./view.js";

const asListed = (path: string): string => path.replace(/^\.\//, "");

const HANDLERS: { [Name in keyof MapEventFields]: (fields: MapEventFields[Name]) => unknown } = {
  async zoom_to({ layer, bbox, center, zoom }) {
    const view = await opening.promise;
    if (layer) zoomTo(await drawLayers(asListed(layer)));
    if (bbox) view.fit([bbox[0], bbox[1], bbox[2] < bbox[0] ? bbox[2] + 360 : bbox[2], bbox[3]]);
    if (center) view.map.jumpTo({ center, zoom: zoom ?? view.map.getZoom() });
  },
  async highlight_feature({ layer, feature_id, field, value }) {
    const { geojson, thinning = "" } = await draw(asListed(layer));
    const wanted = String(field ? value : feature_id);
    const found = geojson?.features.filter(({ id, properties }) => String(field ? properties[field] : id) === wanted);
    if (!found?.length)
      throw new Error(`No feature drawn from ${layer} has ${field ?? "the id"} ${wanted}. ${thinning}`);
    select(
      asListed(layer),
      found.map(({ id }) => id),
    );
    (await opening.promise).fit(boundsOf(found.map(({ geometry }) => geometry)));
  },
  show_toast: ({ message, level }) => toast(message, level, { verbatim: true }),
  open_panel({ panel, operation, layer }) {
    if (operation) openOperation(operation);
    if (layer) revealFile(asListed(layer));
    openPanel(panel);
  },
  draw_geometry: async ({ geometry, label }) => (await opening.promise).draw(geometry as Geometry, label),
  set_layer_visibility: ({ layer, visible }) => (visible ? drawLayers : hideLayers)(asListed(layer)),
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

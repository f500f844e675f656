import {
  type AddLayerObject,
  LngLatBounds,
  Map as MapLibre,
  Marker,
  NavigationControl,
  Popup,
  ScaleControl,
  setWorkerUrl,
} from "maplibre-gl";
import type { LayerData } from "../../src/preview/layer-data.js";
import type { Geometry, Position } from "../../src/preview/scene.js";
import { byId, facts, h } from "./dom.js";

type Shapes = { type: "FeatureCollection"; features: { type: "Feature"; geometry: Geometry; properties: object }[] };
export type Bounds = [number, number, number, number];

/** From the bottom up, so that a polygon never hides a point. */
const TIERS = ["raster", "fill", "line", "circle", "marks"] as const;
const HIGHLIGHT = "#ffc400";
const DRAWING = "#e0399b";

function styledShapes(source: string, colour: string, weight: number): AddLayerObject[] {
  return [
    {
      id: `fill ${source}`,
      source,
      type: "fill",
      filter: ["==", "$type", "Polygon"],
      paint: { "fill-color": colour, "fill-opacity": 0.25 },
    },
    {
      id: `line ${source}`,
      source,
      type: "line",
      filter: ["!=", "$type", "Point"],
      paint: { "line-color": colour, "line-width": weight },
    },
    {
      id: `circle ${source}`,
      source,
      type: "circle",
      filter: ["==", "$type", "Point"],
      paint: {
        "circle-color": colour,
        "circle-radius": 3 + weight,
        "circle-stroke-color": "#fff",
        "circle-stroke-width": 1,
      },
    },
  ];
}

const positionsOf = (geometry: Geometry): Position[] =>
  geometry.type === "GeometryCollection"
    ? geometry.geometries.flatMap(positionsOf)
    : (function within(list: unknown[]): Position[] {
        return typeof list[0] === "number" ? [list as Position] : (list as unknown[][]).flatMap(within);
      })(geometry.coordinates);

function boundsOf(geometries: Geometry[]): LngLatBounds {
  return geometries.flatMap(positionsOf).reduce((box, [x, y]) => box.extend([x, y]), new LngLatBounds());
}

/** The MapLibre map, and nothing of where its layers come from. */
export class MapView {
  #labels: Marker[] = [];
  #drawings = 0;

  private constructor(readonly map: MapLibre) {}

  static async open(basemap: string | undefined): Promise<MapView> {
    setWorkerUrl("/map-worker.js");
    const layers = TIERS.map((id) => ({ id, type: "background" as const, layout: { visibility: "none" as const } }));
    const map = new MapLibre({
      container: byId("map"),
      style: { version: 8, sources: {}, layers },
      attributionControl: false,
    });
    map.addControl(new NavigationControl({ showCompass: false })).addControl(new ScaleControl(), "bottom-right");
    await map.once("style.load");
    if (basemap) {
      map.addSource("basemap", { type: "raster", tiles: [basemap], tileSize: 256 });
      map.addLayer({ id: "basemap", source: "basemap", type: "raster" }, "raster");
    }
    const view = new MapView(map);
    map.on("click", ({ point }) => view.#identify([point.x, point.y]));
    map.getCanvas().addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      // The popup takes the focus, and this same key press would otherwise close it.
      event.preventDefault();
      const { x, y } = map.project(map.getCenter());
      view.#identify([x, y]);
    });
    return view;
  }

  add(path: string, { geojson, image, kind }: LayerData, colour: string): void {
    const source = `layer:${path}`;
    this.#remove(source);
    if (image) {
      this.map.addSource(source, { type: "image", url: image.dataUrl, coordinates: image.corners });
      this.map.addLayer(
        { id: `raster ${source}`, source, type: "raster", paint: { "raster-resampling": "nearest" } },
        "raster",
      );
    } else if (geojson) {
      this.map.addSource(source, { type: "geojson", data: geojson });
      for (const layer of styledShapes(source, colour, kind === "polygon" ? 1.25 : 2))
        this.map.addLayer(layer, layer.type);
    }
  }

  remove(path: string): void {
    this.#remove(`layer:${path}`);
  }

  fit(bounds: Bounds | LngLatBounds): void {
    this.map.fitBounds(bounds, { padding: 56, maxZoom: 17, animate: false });
  }

  highlight(geometries: Geometry[]): void {
    this.#mark("highlight", geometries, HIGHLIGHT);
  }

  draw(geometry: Geometry, label: string | undefined): void {
    this.#mark(`drawing:${this.#drawings++}`, [geometry], DRAWING);
    if (!label) return;
    const marker = new Marker({
      element: h("span", { className: "badge" }, label),
      anchor: "bottom",
      offset: [0, -10],
    });
    this.#labels.push(marker.setLngLat(boundsOf([geometry]).getCenter()).addTo(this.map));
  }

  get hasMarks(): boolean {
    return this.#drawings > 0 || this.map.getSource("highlight") !== undefined;
  }

  clearMarks(): void {
    this.#remove("highlight");
    while (this.#drawings > 0) this.#remove(`drawing:${--this.#drawings}`);
    for (const label of this.#labels.splice(0)) label.remove();
  }

  #mark(source: string, geometries: Geometry[], colour: string): void {
    this.#remove(source);
    const data: Shapes = {
      type: "FeatureCollection",
      features: geometries.map((geometry) => ({ type: "Feature", geometry, properties: {} })),
    };
    this.map.addSource(source, { type: "geojson", data });
    for (const layer of styledShapes(source, colour, 4)) this.map.addLayer(layer, "marks");
    this.fit(boundsOf(geometries));
  }

  #remove(source: string): void {
    for (const id of TIERS.map((tier) => `${tier} ${source}`)) if (this.map.getLayer(id)) this.map.removeLayer(id);
    if (this.map.getSource(source)) this.map.removeSource(source);
  }

  #identify([x, y]: Position): void {
    const near = this.map.queryRenderedFeatures([
      [x - 4, y - 4],
      [x + 4, y + 4],
    ]);
    const feature = near.find(({ source }) => source.startsWith("layer:"));
    if (!feature) return;
    const content = h("div", {}, h("h3", {}, feature.source.slice("layer:".length)), facts(feature.properties));
    new Popup({ maxWidth: "20rem" })
      .setLngLat(this.map.unproject([x, y]))
      .setDOMContent(content)
      .addTo(this.map);
  }
}

import { signal } from "@preact/signals";
import { LngLatBounds, Map as MapLibre, Marker, NavigationControl, ScaleControl, setWorkerUrl } from "maplibre-gl";
import type { Feature, Geometry, Position } from "../../../src/preview/scene.js";
import { remembered } from "../ui/screen.js";
import { SELECTED } from "./colours.js";
import type { DrawnLayer } from "./drawn.js";
import { layersOf, type Placed, shapeLayers, TIERS } from "./paint.js";

export type Bounds = [number, number, number, number];

const DRAWING = "#e0399b";
const camera = remembered<{ center: Position; zoom: number } | undefined>("camera", undefined);

const positionsOf = (geometry: Geometry): Position[] =>
  geometry.type === "GeometryCollection"
    ? geometry.geometries.flatMap(positionsOf)
    : (function within(list: unknown[]): Position[] {
        return typeof list[0] === "number" ? [list as Position] : (list as unknown[][]).flatMap(within);
      })(geometry.coordinates);

export function boundsOf(geometries: Geometry[]): LngLatBounds {
  return geometries.flatMap(positionsOf).reduce((box, [x, y]) => box.extend([x, y]), new LngLatBounds());
}

function collection(geometries: Geometry[], propertiesOf = (_at: number): object => ({})) {
  const features = geometries.map((geometry, at) => ({
    type: "Feature" as const,
    geometry,
    properties: propertiesOf(at),
  }));
  return { type: "FeatureCollection" as const, features };
}

/** The MapLibre map, and nothing of where its layers come from. */
export class MapView {
  /** How many shapes an agent has drawn. */
  readonly drawings = signal(0);
  #labels: Marker[] = [];
  #shown = new Map<string, DrawnLayer>();

  private constructor(readonly map: MapLibre) {}

  static async open(container: HTMLElement, basemap: string | undefined): Promise<MapView> {
    setWorkerUrl("/map-worker.js");
    const layers = TIERS.map((id) => ({ id, type: "background" as const, layout: { visibility: "none" as const } }));
    const map = new MapLibre({
      container,
      style: { version: 8, sources: {}, layers, transition: { duration: 0 } },
      attributionControl: false,
      boxZoom: false,
      dragRotate: false,
      ...camera.value,
    });
    map.addControl(new NavigationControl({ showCompass: false }), "bottom-right");
    map.addControl(new ScaleControl(), "bottom-left");
    map.on("moveend", () => {
      camera.value = { center: map.getCenter().toArray(), zoom: map.getZoom() };
    });
    await map.once("style.load");
    if (basemap) {
      map.addSource("basemap", { type: "raster", tiles: [basemap], tileSize: 256 });
      map.addLayer({ id: "basemap", source: "basemap", type: "raster" }, "raster");
    }
    return new MapView(map);
  }

  /** Makes the map show these layers, from the bottom up, and no others. */
  show(layers: DrawnLayer[]): void {
    const [before, now] = [this.#shown, new Map(layers.map((layer) => [`layer:${layer.path}`, layer]))];
    this.#shown = now;
    for (const [source, { data }] of before) this.#remove(source, now.get(source)?.data === data);
    for (const [source, layer] of now) {
      if (!this.map.getSource(source)) this.#addSource(source, layer);
      this.#addLayers(layersOf(source, layer));
    }
  }

  fit(bounds: Bounds | LngLatBounds): void {
    this.map.resize();
    const padding = Math.min(56, this.map.getContainer().clientHeight / 8);
    this.map.fitBounds(bounds, { padding, maxZoom: 17, animate: false });
  }

  /** Moves only if none of them is in sight. */
  reveal(geometries: Geometry[]): void {
    const bounds = boundsOf(geometries);
    if (!bounds.isEmpty() && !this.map.getBounds().contains(bounds.getCenter())) this.map.panTo(bounds.getCenter());
  }

  highlight(geometries: Geometry[]): void {
    this.#remove("highlight");
    if (geometries.length > 0) this.#mark("highlight", geometries, SELECTED);
  }

  draw(geometry: Geometry, label: string | undefined): void {
    this.#mark(`drawing:${this.drawings.value++}`, [geometry], DRAWING);
    this.fit(boundsOf([geometry]));
    if (!label) return;
    const element = Object.assign(document.createElement("span"), { className: "badge", textContent: label });
    const marker = new Marker({ element, anchor: "bottom", offset: [0, -10] });
    this.#labels.push(marker.setLngLat(boundsOf([geometry]).getCenter()).addTo(this.map));
  }

  clearDrawings(): void {
    while (this.drawings.value > 0) this.#remove(`drawing:${--this.drawings.value}`);
    for (const label of this.#labels.splice(0)) label.remove();
  }

  /** The topmost feature at a place, in any layer or in the one named. */
  featureAt(place: Position, path?: string): { layer: DrawnLayer; feature: Feature } | undefined {
    const { x, y } = this.map.project(place);
    const within = (reach: number) =>
      this.map
        .queryRenderedFeatures([
          [x - reach, y - reach],
          [x + reach, y + reach],
        ])
        .filter(({ source }) => (path === undefined ? this.#shown.has(source) : source === `layer:${path}`));
    // A point or a line is hard to hit; but near a polygon's edge, its neighbour is not meant.
    const near = within(4);
    const found = near.find(({ layer }) => /^(circle|line) /.test(layer.id)) ?? within(0.1).at(0) ?? near[0];
    const layer = found && this.#shown.get(found.source);
    const feature = layer?.data.geojson?.features[found?.properties.at];
    return layer && feature && { layer, feature };
  }

  #addSource(source: string, { data: { image, geojson, colouring } }: DrawnLayer): void {
    if (image)
      return void this.map.addSource(source, { type: "image", url: image.dataUrl, coordinates: image.corners });
    const data = collection(geojson?.features.map(({ geometry }) => geometry) ?? [], (at) => ({
      at,
      colour: colouring?.classes[colouring.members[at] as number]?.colour,
    }));
    this.map.addSource(source, { type: "geojson", data });
  }

  #addLayers(layers: Placed[]): void {
    for (const [tier, layer] of layers) this.map.addLayer(layer, tier);
  }

  #mark(source: string, geometries: Geometry[], colour: string): void {
    this.map.addSource(source, { type: "geojson", data: collection(geometries) });
    const layers = shapeLayers(source, { colour, wash: 0.25, opacity: 1, weight: 4 });
    this.#addLayers(layers.map(([, layer]) => ["marks", layer]));
  }

  #remove(source: string, keepingData = false): void {
    for (const id of this.map.getLayersOrder()) if (this.map.getLayer(id)?.source === source) this.map.removeLayer(id);
    if (!keepingData && this.map.getSource(source)) this.map.removeSource(source);
  }
}

export const mapView = signal<MapView | undefined>(undefined);
/** It fails where there is no WebGL, which the stage then says. */
export const opening = Promise.withResolvers<MapView>();

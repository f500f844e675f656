import { scaleBar } from "../../src/preview/scale-bar.js";
import type { Feature, Position, Scene, SceneLayer } from "../../src/preview/scene.js";
import { Camera } from "./camera.js";
import { element } from "./dom.js";
import { distanceTo, paintShape } from "./shapes.js";

const PICKED = { colour: "#ffb300", fill: 0.35, radius: 7, line: 5, outline: 3.5 };
/** Zoomed in this far, a picture of shapes is too coarse, and gives way to their sample. */
const PICTURE_ZOOM = 3;

export interface Picked {
  layer: SceneLayer;
  feature: Feature;
}

/** The scene on a plain 2D canvas: hosts may allow neither workers nor a network. */
export class MapView {
  readonly camera = new Camera();
  readonly canvas = element("canvas", {
    tabIndex: 0,
    ariaLabel: "Map. Arrows pan, + and - zoom, Enter picks at the centre.",
  });
  readonly scale = element("div", { className: "scale" });
  readonly hidden = new Set<SceneLayer>();
  picked: Picked | undefined;
  readonly #context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  readonly #pictures = new Map<SceneLayer, ImageBitmap>();
  #due = false;

  constructor(readonly scene: Scene) {
    for (const layer of scene.layers) if (layer.picture) this.#decode(layer, layer.picture.png);
    new ResizeObserver(() => {
      const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight];
      if (!width || !height) return;
      const untouched = this.camera.magnification === 1;
      Object.assign(this.camera, { width, height });
      if (untouched) this.camera.fit(scene.extent);
      this.redraw();
    }).observe(this.canvas);
  }

  redraw(): void {
    if (!this.#due) requestAnimationFrame(() => this.#paint());
    this.#due = true;
  }

  /** Picks the nearest feature of the topmost layer that has one at a pixel. */
  pick(at: Position): void {
    this.picked = undefined;
    this.#context.resetTransform();
    for (const layer of this.scene.layers.filter((one) => !this.hidden.has(one))) {
      let least = Infinity;
      for (const feature of layer.features?.toReversed() ?? []) {
        const distance = distanceTo(this.#context, this.camera, feature.geometry, at);
        if (distance < least) [least, this.picked] = [distance, { layer, feature }];
      }
      if (this.picked) break;
    }
  }

  /** From bytes, since a host's policy may forbid even data: addresses. */
  async #decode(layer: SceneLayer, png: string): Promise<void> {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    this.#pictures.set(layer, await createImageBitmap(new Blob([bytes])));
    this.redraw();
  }

  #paintLayer(layer: SceneLayer): void {
    const [context, camera, bitmap] = [this.#context, this.camera, this.#pictures.get(layer)];
    const close = camera.magnification > PICTURE_ZOOM;
    if (bitmap && layer.picture) {
      const [west, south, east, north] = layer.picture.extent;
      const [[left, top], [right, bottom]] = [camera.toPixel([west, north]), camera.toPixel([east, south])];
      context.imageSmoothingEnabled = !close;
      context.globalAlpha = close && layer.features && layer.key && "style" in layer.key ? 0.25 : 1;
      context.drawImage(bitmap, left, top, right - left, bottom - top);
      context.globalAlpha = 1;
    }
    if (!layer.key || !("style" in layer.key) || (layer.picture && !close)) return;
    for (const { geometry } of layer.features ?? []) paintShape(context, camera, geometry, layer.key.style);
  }

  #paint(): void {
    this.#due = false;
    const { camera, canvas, scale, scene } = this;
    canvas.width = camera.width * devicePixelRatio;
    canvas.height = camera.height * devicePixelRatio;
    this.#context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(this.#context, { lineJoin: "round", lineCap: "round" });
    for (const layer of scene.layers.toReversed()) if (!this.hidden.has(layer)) this.#paintLayer(layer);
    if (this.picked) paintShape(this.#context, camera, this.picked.feature.geometry, PICKED);
    const bar = scaleBar(scene.ground, camera.centre, camera.unitsPerPixel);
    scale.hidden = !bar;
    scale.textContent = bar?.label ?? "";
    scale.style.width = `${bar?.pixels ?? 0}px`;
  }
}

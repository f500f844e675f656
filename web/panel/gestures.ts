import type { Position } from "../../src/preview/scene.js";
import type { MapView } from "./map.js";

const CLICK_PIXELS = 4;
const STEP = 60;

/** Drag, wheel, pinch and keys. `changed` is called when the picked feature may have. */
export function addGestures(map: MapView, changed: () => void): void {
  const { canvas, camera } = map;
  const fingers = new Map<number, Position>();
  let travelled = 0;
  const place = (event: MouseEvent): Position => [event.offsetX, event.offsetY];
  const apart = (a: Position, b: Position): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const pick = (at: Position): void => {
    map.pick(at);
    changed();
  };
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, place(event));
    if (fingers.size === 1) travelled = 0;
  };
  canvas.onpointermove = (event) => {
    const [from, to] = [fingers.get(event.pointerId), place(event)];
    if (!from) return;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) camera.zoom((apart(to, other) || 1) / (apart(from, other) || 1), other);
    else camera.pan(to[0] - from[0], to[1] - from[1]);
    travelled += apart(from, to);
    fingers.set(event.pointerId, to);
    map.redraw();
  };
  canvas.onpointercancel = (event) => fingers.delete(event.pointerId);
  canvas.onpointerup = (event) => {
    if (fingers.delete(event.pointerId) && travelled < CLICK_PIXELS) pick(place(event));
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    camera.zoom(2 ** (-event.deltaY / (event.deltaMode ? 9 : 300)), place(event));
    map.redraw();
  };
  const keys: Record<string, () => void> = {
    ArrowLeft: () => camera.pan(STEP, 0),
    ArrowRight: () => camera.pan(-STEP, 0),
    ArrowUp: () => camera.pan(0, STEP),
    ArrowDown: () => camera.pan(0, -STEP),
    "+": () => camera.zoom(2),
    "=": () => camera.zoom(2),
    "-": () => camera.zoom(0.5),
    Enter: () => pick([camera.width / 2, camera.height / 2]),
  };
  canvas.onkeydown = (event) => {
    const act = keys[event.key];
    if (!act || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
    map.redraw();
  };
}

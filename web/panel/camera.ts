import type { Extent, Position } from "../../src/preview/scene.js";

/** What part of the map a canvas shows. */
export class Camera {
  centre: Position = [0, 0];
  unitsPerPixel = 1;
  width = 1;
  height = 1;
  #fitted = 1;

  fit([west, south, east, north]: Extent): void {
    this.centre = [(west + east) / 2, (south + north) / 2];
    this.#fitted = this.unitsPerPixel = Math.max((east - west) / this.width, (north - south) / this.height);
  }

  get magnification(): number {
    return this.#fitted / this.unitsPerPixel;
  }

  toPixel([x, y]: Position): Position {
    return [
      this.width / 2 + (x - this.centre[0]) / this.unitsPerPixel,
      this.height / 2 - (y - this.centre[1]) / this.unitsPerPixel,
    ];
  }

  /** Moves the map by so many pixels. */
  pan(right: number, down: number): void {
    this.centre = [this.centre[0] - right * this.unitsPerPixel, this.centre[1] + down * this.unitsPerPixel];
  }

  /** Zooms in by `factor`, keeping the pixel `at` where it is. */
  zoom(factor: number, at: Position = [this.width / 2, this.height / 2]): void {
    const [right, down] = [at[0] - this.width / 2, at[1] - this.height / 2];
    this.pan(-right, -down);
    this.unitsPerPixel = this.#fitted / Math.max(1 / 8, Math.min(2 ** 20, this.magnification * factor));
    this.pan(right, down);
  }
}

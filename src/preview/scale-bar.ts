import type { GroundScale, Position } from "./scene.js";

export interface ScaleBar {
  pixels: number;
  label: string;
}

const LONGEST_PIXELS = 150;

/** Ground metres in one x unit at a place, from the four nodes around it. */
function metresAt({ extent: [west, south, east, north], side, metres }: GroundScale, [x, y]: Position): number {
  const along = (share: number): number => Math.max(0, Math.min(side - 1, share * (side - 1)));
  const [across, up] = [along((x - west) / (east - west)), along((y - south) / (north - south))];
  const between = (at: number, value: (node: number) => number): number =>
    value(Math.floor(at)) * (1 - (at % 1)) + value(Math.ceil(at)) * (at % 1);
  return between(up, (row) => between(across, (column) => metres[row * side + column] ?? Number.NaN));
}

/** A bar of a round length, true from west to east at `centre`; none where the scale is unknown. */
export function scaleBar(ground: GroundScale | undefined, centre: Position, unitsPerPixel: number): ScaleBar | null {
  const perPixel = ground ? metresAt(ground, centre) * unitsPerPixel : 0;
  if (!(perPixel > 0)) return null;
  const room = perPixel * LONGEST_PIXELS;
  const power = 10 ** Math.floor(Math.log10(room));
  const metres = Number((power * ([5, 2].find((step) => step * power <= room) ?? 1)).toPrecision(1));
  const label = metres >= 1000 ? `${(metres / 1000).toLocaleString("en-US")} km` : `${metres} m`;
  return { pixels: metres / perPixel, label };
}

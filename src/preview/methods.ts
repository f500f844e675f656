import type { CellStyle, DrawnLayer, View } from "../cartography/methods.js";
import type { Source } from "../worker/file-methods.js";
import type { ScaleBar } from "./scale-bar.js";
import type { Feature, LegendEntry, ShapeStyle } from "./scene.js";

/** How shapes reach the map's CRS: with a vertex every `step` (0: none added), and `cut` at the antimeridian or not. */
export interface Route {
  from: string;
  to: string;
  step: number;
  cut: boolean;
}

declare module "../worker/protocol.js" {
  interface Methods {
    draw_cells: [{ path: string; style: CellStyle; view: View; output: string }, null];
    draw_styled: [{ layers: DrawnLayer[]; view: View; output: string }, null];
    draw_shapes: [{ source: Source; route: Route | null; style: ShapeStyle; view: View; output: string }, lost: number];
    burn_shapes: [{ source: Source; colour: string; density: boolean; view: View; output: string }, null];
    reduce_picture: [{ path: string; output: string; side: number; max_bytes: number }, null];
    shrink_picture: [{ path: string; output: string; max_bytes: number }, shrunk: boolean];
    compose_sheet: [
      {
        pictures: string[];
        width: number;
        height: number;
        legend: (LegendEntry & { badge: object })[];
        bar: ScaleBar | null;
        caption: string;
        output: string;
        max_bytes: number;
      },
      [width: number, height: number],
    ];
    ground_scale: [{ points: [number, number][]; crs: string }, (number | null)[]];
    sample_features: [
      {
        source: Source;
        route: Route | null;
        share: number;
        max_features: number;
        max_bytes: number;
        tolerances: number[];
        decimals: number;
      },
      { features: Feature[]; simplified: boolean },
    ];
  }
}

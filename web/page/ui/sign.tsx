import type { VNode } from "preact";

const SHAPES: Record<string, string> = {
  point: "M8 3.5a4.5 4.5 0 1 0 .01 0z",
  line: "M1.5 12.5l4-8 5 6 4-7",
  polygon: "M2 2h12v12H2z",
  vector: "M2 6h8v8H2zM12.5 1.5a2 2 0 1 0 .01 0z",
  raster: "M2 2h12v12H2zM6 2v12M10 2v12M2 6h12M2 10h12",
  table: "M1.5 3h13v10h-13zM1.5 6.5h13M6 3v10",
  picture: "M1.5 3h13v10h-13zM3 11l3.5-4 3 3 1.5-1.5 2 2.5",
  pointcloud: "M3 4h1M8 3h1M12 6h1M5 8h1M9 9h1M3 12h1M12 12h1",
  mesh: "M2 13L8 3l6 10zM5 8h6l-3 5z",
};

interface Props {
  kind: string | undefined;
  /** As the map draws it. Default: an outline in the text's colour. */
  paint?: { fill: string; opacity: number; edge: string };
}

/** The sign for a kind of data, which is also its key in the legend. */
export const Sign = ({ kind, paint }: Props): VNode => (
  <svg class="sign" viewBox="0 0 16 16" aria-hidden="true">
    <path
      d={SHAPES[kind ?? ""] ?? "M3.5 1.5h6l3 3v10h-9z"}
      fill={paint && kind !== "line" ? paint.fill : "none"}
      fill-opacity={paint?.opacity}
      stroke={paint?.edge ?? "currentColor"}
      stroke-width={paint && kind === "line" ? 2.5 : 1.25}
      stroke-linejoin="round"
      stroke-linecap="round"
    />
  </svg>
);

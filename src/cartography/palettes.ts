import { DIVERGING_PALETTES, type LayerStyle, type SEQUENTIAL_PALETTES } from "../arguments/map-layers.js";

export const colours = (list: string): string[] => list.split(" ").map((hex) => `#${hex}`);

type Ramp = (typeof SEQUENTIAL_PALETTES | typeof DIVERGING_PALETTES)[number];

/** Lightness runs one way, or away from the middle, so the order survives colour blindness and a grey print. */
const RAMPS: Record<Ramp, string[]> = {
  viridis: colours("440154 414487 2a788e 22a884 7ad151 fde725"),
  magma: colours("1d1147 51127c 822681 b63679 e65164 fb8861 fec287 fcfdbf"),
  blues: colours("e3eef9 b5d4e9 6baed6 2e7ebc 08458a"),
  greens: colours("edf8e9 bae4b3 74c476 31a354 005a24"),
  reds: colours("fff2b2 fecc5c fd8d3c e8401f 9c0a26"),
  purples: colours("efedf5 cbc9e2 9e9ac8 756bb1 4a1f87"),
  greys: colours("f0f0f0 252525"),
  terrain: colours("2f6b4f 6f9a58 b9b36c dcc49a f7f1e6"),
  red_blue: colours("2166ac 67a9cf d1e5f0 f7f7f2 fddbc7 ef8a62 b2182b"),
  brown_teal: colours("8a4a12 d6a75f f5f3ea 62b3ab 0b5f5c"),
  purple_orange: colours("542788 998ec3 f7f7f2 f1a340 b35806"),
};
/** More is darker. */
const SEQUENTIAL = colours("fbf7c4 a8dbb4 41b6c4 2c7fb8 253494");
/** Okabe and Ito's colours, and for more categories Paul Tol's: both sets stay apart under colour blindness. */
const FEW = colours("0072b2 e69f00 009e73 cc79a7 56b4e9 d55e00 f0e442");
const MANY = colours("88ccee cc6677 ddcc77 117733 332288 aa4499 44aa99 999933 882255 ee8866 6699cc 661100");

/** The labels of alidade:hot_spots have colours by convention: in any others a cold spot could come out red. */
const CLUSTERS = new Map(
  Object.entries({
    hot: "#b2182b",
    cold: "#2166ac",
    "high-high": "#b2182b",
    "low-low": "#2166ac",
    "high-low": "#f4a582",
    "low-high": "#92c5de",
    "not significant": "#f2f0eb",
    "no neighbours": "#858585",
  }),
);

export const MOST_CATEGORIES = MANY.length;
export const NO_DATA = "#d0d0d0";
export const OTHER = "#858585";

export const hex = (channels: number[]): string =>
  `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;

/** The colour that lies `share` of the way along a ramp. */
export function along(ramp: string[], share: number): string {
  const at = share * (ramp.length - 1);
  const channel = (stop: number, start: number): number =>
    Number.parseInt(`${ramp[stop]?.slice(start, start + 2)}`, 16);
  return hex([1, 3, 5].map((c) => channel(Math.floor(at), c) * (1 - (at % 1)) + channel(Math.ceil(at), c) * (at % 1)));
}

export const spread = (ramp: string[], count: number): string[] =>
  Array.from({ length: count }, (_, at) => along(ramp, count > 1 ? at / (count - 1) : 0.5));

/** Whether values are gains and losses, rather than amounts of which a few happen to be below zero. */
export const isTwoSided = (low: number, high: number): boolean =>
  low < 0 && high > 0 && Math.max(-low, high) < 3 * Math.min(-low, high);

export function diverges({ palette }: LayerStyle, twoSided: boolean): boolean {
  return palette ? [...DIVERGING_PALETTES, "diverging"].includes(palette as string) : twoSided;
}

export function rampOf(style: LayerStyle, twoSided: boolean, usual = SEQUENTIAL): string[] {
  const { palette, reverse } = style;
  const named = Array.isArray(palette) ? palette : RAMPS[palette as Ramp];
  const ramp = named ?? (diverges(style, twoSided) ? RAMPS.red_blue : usual);
  return reverse ? ramp.toReversed() : ramp;
}

/** A colour for each class between `edges`. A diverging palette turns at zero, where the classes reach both sides. */
export function classColours(style: LayerStyle, edges: number[], twoSided: boolean): string[] {
  const [ramp, count] = [rampOf(style, twoSided), edges.length - 1];
  if (style.palette === "qualitative") return distinctColours(count);
  if (!diverges(style, twoSided) || Math.min(...edges) >= 0 || Math.max(...edges) <= 0) return spread(ramp, count);
  const below = edges.slice(1).filter((high) => high <= 0).length;
  const above = edges.slice(0, -1).filter((low) => low >= 0).length;
  const steps = (at: number): number => (at < below ? at - below : Math.max(0, at + 1 - (count - above)));
  return Array.from({ length: count }, (_, at) => along(ramp, 0.5 + steps(at) / (2 * Math.max(below, above, 1))));
}

export function distinctColours(count: number): string[] {
  // Past the list, hues a golden angle apart.
  const further = (at: number): string =>
    hex([0, 2.1, 4.2].map((phase) => 150 + (at % 2 ? 90 : 55) * Math.cos(at * 2.4 + phase)));
  return Array.from({ length: count }, (_, at) => (count <= FEW.length ? FEW : MANY)[at] ?? further(at));
}

export function categoryColours(style: LayerStyle, values: string[]): string[] {
  const { palette } = style;
  if (Array.isArray(palette) && palette.length >= values.length) return palette.slice(0, values.length);
  if (Array.isArray(palette) || (typeof palette === "string" && palette !== "qualitative"))
    return spread(rampOf(style, false), values.length);
  const usual = !palette && values.every((value) => CLUSTERS.has(value)) ? CLUSTERS : [];
  const chosen = new Map(typeof palette === "object" ? Object.entries(palette) : usual);
  return distinctColours(values.length).map((colour, at) => chosen.get(values[at] as string) ?? colour);
}

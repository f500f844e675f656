import type { LayerStyle } from "../arguments/map-layers.js";
import { AlidadeError } from "../core/errors.js";
import { looksClassified } from "../datasets/cell-types.js";
import type { Bench, Dataset } from "../datasets/dataset.js";
import type { BandFacts, RasterFacts } from "../worker/raster-facts.js";
import { graduate } from "./classes.js";
import type { CellStyle, LegendClass, RasterLooks } from "./methods.js";
import { categoryColours, colours, diverges, hex, isTwoSided, rampOf } from "./palettes.js";
import { rounded, shortened } from "./words.js";

const SEQUENTIAL = colours("2d2a6e 2b5f96 23909a 4fb883 b0d65e fbf0a0");
const MOST_CODES = 256;

/** How a raster is coloured, and what says so: its classes, or the values at the ends of its ramp. */
export interface CellColours {
  cells: CellStyle;
  classes: (Omit<LegendClass, "count"> & { count?: number; value?: number })[];
  ramp?: { colours: string[]; low: number; high: number; under: boolean; over: boolean };
  /** Which bands are shown, where there is a choice. */
  note?: string;
}

const unpacked = ({ scale, offset }: BandFacts, stored: number): number => stored * scale + offset;

function byCode(band: BandFacts, values: number[], { palette, names }: RasterLooks, style: LayerStyle): CellColours {
  const shown = values.filter((value) => palette?.[value]?.[3] !== 0);
  const chosen = categoryColours(style, shown.map(String));
  const classes = shown.map((value, at) => {
    const own = style.palette ? undefined : palette?.[value];
    const label = shortened(`${rounded(unpacked(band, value), 0)} ${names?.[value] ?? ""}`.trim());
    return { value, label, colour: own ? hex(own.slice(0, 3)) : (chosen[at] as string) };
  });
  const stops = classes.map(({ value, colour, label }): [number, string, string] => [value, colour, label]);
  return { cells: { type: "classes", bands: [1], stops }, classes };
}

function byRamp(band: BandFacts, usual: [number, number] | null | undefined, style: LayerStyle): CellColours {
  const [min, max] = [band.min ?? 0, band.max ?? 0];
  // A few extreme cells would leave all the others one colour.
  const trimmed = usual && usual[1] > usual[0] && (usual[1] - usual[0]) * 5 < max - min;
  const ends = (some: number[]): number[] => some.map((stored) => unpacked(band, stored)).sort((a, b) => a - b);
  const [least = 0, most = 0] = ends([min, max]);
  let [low = 0, high = 0] = trimmed ? ends(usual) : [least, most];
  const twoSided = isTwoSided(low, high);
  if (diverges(style, twoSided) && low < 0 && high > 0) [low, high] = [Math.min(low, -high), Math.max(-low, high)];
  const ramp = rampOf({ palette: style.hillshade ? "terrain" : undefined, ...style }, twoSided, SEQUENTIAL);
  const stored = (share: number): number => (low + (high - low) * share - band.offset) / band.scale;
  const stops = ramp.map((colour, at): [number, string] => [stored(at / Math.max(1, ramp.length - 1)), colour]);
  return {
    cells: { type: "ramp", bands: [1], stops: stops.sort(([a], [b]) => a - b) },
    classes: [],
    ramp: { colours: ramp, low, high, under: least < low, over: most > high },
  };
}

function asPhotograph({ bands }: RasterFacts, { roles, usual }: RasterLooks): CellColours {
  const named = ["Red", "Green", "Blue"].map((role) => roles.indexOf(role));
  const chosen = named.includes(-1) ? [0, 1, 2] : named;
  const asStored = chosen.every((index) => bands[index]?.type === "Byte");
  const ranges = chosen.map((index): [number, number] => {
    const [low, high] = usual[index] ?? [0, 0];
    if (asStored) return [0, 255];
    return high > low ? [low, high] : [Math.min(0, bands[index]?.min ?? 0), Math.max(1, bands[index]?.max ?? 1)];
  });
  return {
    cells: { type: "rgb", bands: chosen.map((index) => index + 1), ranges },
    classes: colours("e5484d 30a46c 3e7bdd").map((colour, at) => ({
      colour,
      label: `band ${(chosen[at] as number) + 1}`,
    })),
    note: asStored ? undefined : "Each band is stretched over the middle 96% of its values.",
  };
}

async function codesOf(bench: Bench, { label, source, facts }: Dataset<RasterFacts>): Promise<number[]> {
  const { distinct, whole } = facts.bands[0] as BandFacts;
  if (distinct) return distinct;
  const found = whole && (await bench.qgis.call("survey_categories", { values: source, most: MOST_CODES }));
  if (found && found.kinds <= MOST_CODES) return found.commonest.map(([code]) => Number(code)).sort((a, b) => a - b);
  const problem = `${label} does not hold up to ${MOST_CODES} whole codes, so it has no categories.`;
  throw new AlidadeError("INVALID_ARGUMENT", `${problem} Use the method quantile, equal or natural, or give breaks.`);
}

async function colourBand(
  bench: Bench,
  raster: Dataset<RasterFacts>,
  looks: RasterLooks,
  style: LayerStyle,
): Promise<CellColours> {
  const band = raster.facts.bands[0] as BandFacts;
  const { method, classes: wanted, hillshade } = style;
  const asStored = band.type === "Float32" ? Math.fround : undefined;
  const graduated =
    (method ? method !== "categories" : wanted) && (await graduate(bench, raster.source, style, asStored));
  if (graduated) {
    const { classes } = graduated;
    const stops = classes.map(({ high, colour, label }): [number, string, string] => [high, colour, label]);
    return { cells: { type: "steps", bands: [1], stops }, classes };
  }
  if (band.min === band.max) return byCode(band, band.min === null ? [] : [band.min], looks, style);
  const coded = looksClassified(band) && !hillshade && (band.distinct || (looks.palette && band.type === "Byte"));
  if (method === "categories" || coded) return byCode(band, await codesOf(bench, raster), looks, style);
  const listed = looks.palette?.map((_, code) => code).slice(Math.max(0, band.min ?? 0), (band.max ?? 0) + 1);
  return listed ? byCode(band, listed, looks, style) : byRamp(band, looks.usual[0], style);
}

/** Whether a style asks for one band's values to be shown. */
export const showsValues = ({ method, classes, palette, hillshade }: LayerStyle): boolean =>
  Boolean(method || classes || palette || hillshade);

export async function colourCells(
  bench: Bench,
  raster: Dataset<RasterFacts>,
  style: LayerStyle = {},
): Promise<CellColours> {
  const idle = (["colour_by", "size_by", "label", "colour"] as const).find((key) => style[key]);
  if (idle) {
    const fix = "A raster takes method, classes and palette; |band= after its path picks the band.";
    throw new AlidadeError("INVALID_ARGUMENT", `${idle} is for features, and ${raster.label} is a raster. ${fix}`);
  }
  const looks = await bench.qgis.call("raster_looks", { path: raster.source.path });
  const alpha = looks.roles.lastIndexOf("Alpha") + 1;
  const count = raster.facts.bands.length - (alpha > 1 ? 1 : 0);
  const photograph = count >= 3 && !showsValues(style);
  const made = photograph ? asPhotograph(raster.facts, looks) : await colourBand(bench, raster, looks, style);
  const cells = { ...made.cells, alpha: alpha > 1 ? alpha : undefined };
  return { ...made, cells, note: count > 1 && !photograph ? `Band 1 of ${count} is shown.` : made.note };
}

import type { LayerStyle } from "../arguments/map-layers.js";
import { AlidadeError, quoted, suggest } from "../core/errors.js";
import { type Bench, columnsOf, type Dataset, isNumericField, kindOf } from "../datasets/dataset.js";
import type { VectorFacts } from "../worker/vector-facts.js";
import { categorise, graduate } from "./classes.js";
import type { Family, LegendBlock, LegendClass, LegendRow, ShapeLook, Values } from "./methods.js";
import { NO_DATA } from "./palettes.js";
import { figure, roundNumber, withUnits } from "./words.js";

type Layer = Dataset<VectorFacts>;

export interface Styled<Look> {
  look: Look;
  classes: LegendClass[];
  legend: LegendBlock[];
}

export const shapeCount = ({ rows, without_geometry }: VectorFacts): number => rows - without_geometry;

function familiesOf(facts: VectorFacts): Family[] {
  const kind = kindOf(facts);
  const all: Family[] = ["point", "line", "polygon"];
  return kind === "vector" ? all : all.filter((family) => family === kind);
}

function columnOf({ label, facts, source }: Layer, column: string): { values: Values; numeric: boolean } {
  const columns = columnsOf(facts);
  if (!columns.includes(column))
    throw new AlidadeError("UNKNOWN_FIELD", `${label} has no column ${quoted(column)}. ${suggest(column, columns)}`);
  const field = facts.fields.find(({ name }) => name === column);
  const numeric = !field || isNumericField(field.type) || field.nulls === facts.rows;
  return { values: { ...source, column }, numeric };
}

function numbersOf(layer: Layer, column: string, otherwise = ""): Values {
  const { values, numeric } = columnOf(layer, column);
  if (numeric) return values;
  const fix = `Convert it with native:refactorfields${otherwise}.`;
  throw new AlidadeError("FIELD_TYPE_MISMATCH", `${column} of ${layer.label} does not hold numbers. ${fix}`);
}

async function colouringOf(bench: Bench, layer: Layer, style: LayerStyle): Promise<ShapeLook["colouring"]> {
  const { colour_by: column, method, palette } = style;
  if (!column) return undefined;
  const { values, numeric } = columnOf(layer, column);
  const byName = palette === "qualitative" || (typeof palette === "object" && !Array.isArray(palette));
  if (method ? method !== "categories" : numeric && !byName) {
    const graduated = await graduate(bench, numbersOf(layer, column, ', or use the method "categories"'), style);
    if (graduated) return { type: "graduated", column, ...graduated };
  }
  return { type: "categories", column, ...(await categorise(bench, values, style)) };
}

async function sizingOf(
  bench: Bench,
  layer: Layer,
  { size_by: column, colour_by, units }: LayerStyle,
  { colour, heading }: { colour: string; heading?: string },
): Promise<{ sizing: ShapeLook["sizing"]; block: LegendBlock } | undefined> {
  const survey = column && (await bench.qgis.call("survey_numbers", { values: numbersOf(layer, column) }));
  if (!survey) return undefined;
  const isLine = kindOf(layer.facts) === "line";
  const largest = Math.max(-survey.min, survey.max) || 1;
  // Sized so that the usual circles together cover a small part of the map, but none is huge.
  const usual = Math.max(-survey.usual[0], survey.usual[1]) || largest;
  const circle = Math.min(12, 90 / Math.sqrt(survey.count)) * Math.sqrt(largest / usual);
  const size = isLine ? 3 : Math.min(20, Math.max(3, circle));
  const samples = (isLine ? [1, 2, 8] : [1, 5, 40]).map((part) => roundNumber(largest / part));
  const rows = [...new Set(samples)]
    .filter((value) => !survey.whole || value >= 1)
    .map((value): LegendRow => {
      const across = size * (isLine ? value / largest : Math.sqrt(value / largest));
      return { shape: isLine ? "line" : "circle", colour, label: figure(value), size: across };
    });
  if (survey.missing > 0) rows.push({ shape: isLine ? "line" : "cross", colour: NO_DATA, label: "No data" });
  const name = withUnits(heading ?? column, !colour_by || colour_by === column ? units : undefined);
  return {
    sizing: { column, largest, size, colour },
    block: { heading: survey.min < 0 ? `${name}, plus or minus` : name, rows },
  };
}

function refuseUnused({ label }: Layer, style: LayerStyle): void {
  if (style.hillshade)
    throw new AlidadeError("INVALID_ARGUMENT", `hillshade is for a raster of heights, not ${label}.`);
  const idle = (["method", "classes", "palette"] as const).find((key) => style[key] && !style.colour_by);
  if (idle)
    throw new AlidadeError("INVALID_ARGUMENT", `${idle} needs colour_by, the column of ${label} to take colours from.`);
}

/** `place` is the layer's name, its colour if it is given none, and whether it would hide what lies under it. */
export async function styleShapes(
  bench: Bench,
  layer: Layer,
  style: LayerStyle,
  place: { name: string; colour: string; covers: boolean },
): Promise<Styled<ShapeLook>> {
  refuseUnused(layer, style);
  const [count, families] = [shapeCount(layer.facts), familiesOf(layer.facts)];
  const shape = families.at(-1) as Family;
  const colouring = await colouringOf(bench, layer, style);
  const hollow = shape === "polygon" && place.covers && !colouring && style.opacity === undefined;
  const ground = hollow ? "#30343a" : "#e9e6dc";
  const ink = style.colour ?? place.colour;
  const circles = colouring ? { colour: "#6b7078" } : { colour: ink, heading: style.title };
  const sized = await sizingOf(bench, layer, style, circles);
  const colour = shape === "polygon" && families.length === 1 && (sized || !style.colour) ? ground : ink;
  if (style.label) columnOf(layer, style.label);
  const crowd = [150, 1500, 10_000].filter((many) => count > many).length;
  const look: ShapeLook = {
    families,
    colour,
    hollow,
    marker: [2.6, 1.8, 1.2, 0.6][crowd] as number,
    line: ([0.55, 0.4, 0.25, 0.15][crowd] as number) * (colouring ? 1.4 : 1),
    outline: ([0.2, 0.1, 0.05, 0][crowd] as number) + (hollow ? 0.15 : 0),
    colouring,
    sizing: sized?.sizing,
    label: style.label ? { column: style.label, crowded: crowd > 0 } : undefined,
  };
  const other = colouring?.type === "categories" ? colouring.other : undefined;
  const classes = colouring
    ? [...colouring.classes, other ?? [], colouring.missing ?? []].flat()
    : [{ label: style.title ?? place.name, colour: sized ? ink : colour, count }];
  const rows = classes.map(({ label, colour }): LegendRow => ({ shape: hollow ? "outline" : shape, colour, label }));
  const heading = colouring && withUnits(style.title ?? colouring.column, style.units);
  return {
    look,
    classes: classes.map(({ label, colour, count }) => ({ label, colour, count })),
    legend: [sized && !colouring ? [] : { heading, rows }, sized?.block ?? []].flat(),
  };
}

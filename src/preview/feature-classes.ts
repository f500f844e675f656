import type { LayerStyle } from "../arguments/map-layers.js";
import type { LegendClass, ShapeLook } from "../cartography/methods.js";
import { styleShapes } from "../cartography/shape-style.js";
import type { Bench, Dataset } from "../datasets/dataset.js";
import type { VectorFacts } from "../worker/vector-facts.js";
import type { Feature } from "./scene.js";

type Colouring = NonNullable<ShapeLook["colouring"]>;

export interface FeatureClasses {
  column: string;
  /** As a finished map's legend has them, counted over the whole layer. */
  classes: LegendClass[];
  /** The place in `classes` of each feature. */
  members: number[];
}

/** A sampled value is written as GDAL writes it and may be cut short; a category is written as QGIS would. */
function isCategory(value: unknown, category: string, type: string): boolean {
  if (typeof value === "number") return value === Number(category);
  const text = String(value);
  if (type.startsWith("Date")) return text.slice(0, 10).replaceAll("/", "-") === category;
  return text === category || (text.length > 500 && category.startsWith(text.slice(0, -1)));
}

/** The classes are followed by "Other", if there is one, and then "No data". */
function classOf(value: unknown, colouring: Colouring, type: string, last: number): number {
  if (value === null || value === "" || (typeof value === "number" && !Number.isFinite(value))) return last;
  const at =
    colouring.type === "graduated"
      ? colouring.classes.findIndex(({ high }) => Number(value) <= high)
      : colouring.classes.findIndex((one) => isCategory(value, one.value, type));
  return at >= 0 ? at : Math.min(colouring.classes.length, last);
}

/** Classes a layer as make_map would, and says which class each of `features` is in. */
export async function classifyFeatures(
  bench: Bench,
  layer: Dataset<VectorFacts>,
  style: LayerStyle,
  features: Feature[],
): Promise<FeatureClasses | undefined> {
  const { look, classes } = await styleShapes(bench, layer, style, { name: layer.label, colour: "", covers: false });
  const { colouring } = look;
  if (!colouring) return undefined;
  const { column } = colouring;
  const field = layer.facts.fields.find(({ name }) => name === column);
  const members = features.map(({ id, properties }) =>
    classOf(field ? properties[column] : id, colouring, field?.type ?? "", classes.length - 1),
  );
  return { column, classes, members };
}

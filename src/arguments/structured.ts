import { z } from "zod";
import type { Parameter } from "../catalog/operation.js";
import { InputRef, invalid, type LayerText } from "./call.js";
import { parseDatasetRef } from "./dataset-ref.js";
import { mapLayerRecords, mapLayers } from "./map-layers.js";

/** QGIS's list-of-records values. Each is parsed strictly, because paths and expressions hide inside them. */
const FIELD_TYPES = { boolean: 1, integer: 2, integer64: 4, real: 6, text: 10, date: 14, time: 15, datetime: 16 };
const fieldType = z.union([z.number().int(), z.enum(Object.keys(FIELD_TYPES) as [keyof typeof FIELD_TYPES])]);
const column = {
  name: z.string().min(1),
  type: fieldType,
  length: z.number().int().optional(),
  precision: z.number().int().optional(),
  sub_type: z.number().int().optional(),
  type_name: z.string().optional(),
};
const AGGREGATES = (
  "first_value last_value count count_distinct count_missing minimum maximum sum mean median stdev range minority " +
  "majority q1 q3 iqr min_length max_length concatenate concatenate_unique array_agg"
).split(" ");
const SOURCE_TYPES = ["points", "structure_lines", "break_lines"] as const;
const records = <T extends z.ZodRawShape>(shape: T) => z.array(z.strictObject(shape)).min(1).max(2000);
const index = z.number().int().min(0);

export const STRUCTURED = {
  aggregates: records({
    ...column,
    input: z.string(),
    aggregate: z.enum(AGGREGATES),
    delimiter: z.string().optional(),
  }),
  fields_mapping: records({
    ...column,
    expression: z.string(),
    alias: z.string().optional(),
    comment: z.string().optional(),
  }),
  idw_interpolation_data: records({
    path: z.string(),
    field: z.string().optional(),
    use_z: z.boolean().optional(),
    type: z.enum(SOURCE_TYPES).optional(),
  }),
  tininputlayers: records({ source: z.string(), type: index.default(0), attributeIndex: z.number().int().default(-1) }),
  dxflayers: records({ layer: z.string(), attributeIndex: z.number().int().default(-1) }),
  vectortilewriterlayers: records({ layer: z.string(), minZoom: index.optional(), maxZoom: index.optional() }),
  map_layers: mapLayers,
  meshdatasetgroups: z.array(index).min(1),
  meshdatasettime: z.strictObject({
    type: z.enum(["static", "dataset-time-step", "defined-date-time"]),
    value: z.union([z.array(index).length(2), z.iso.datetime({ local: true, offset: true })]).optional(),
  }),
  matrix: z.array(z.union([z.number(), z.string(), z.array(z.union([z.number(), z.string()]))])).max(100_000),
  relief_colors: z.string().regex(/^[\d.,; -]*$/),
} as const;

export const isStructured = (type: string): type is keyof typeof STRUCTURED => Object.hasOwn(STRUCTURED, type);

export function bindStructured(parameter: Parameter, given: unknown, texts: LayerText[]): unknown {
  const read = <T extends z.ZodType>(schema: T): z.output<T> => {
    const parsed = schema.safeParse(given);
    if (parsed.success) return parsed.data;
    const faults = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${path.join(".")} ${message}`.trim());
    throw invalid(parameter, `${faults.join("; ")}. describe_operation gives its schema.`);
  };
  const layer = (path: string): InputRef => new InputRef(parameter, parseDatasetRef(path));
  const computed = <T extends { type: z.output<typeof fieldType> }>(row: T, text: string): object => {
    if (text) texts.push({ parameter, text, language: "expression" });
    return { ...row, type: typeof row.type === "string" ? FIELD_TYPES[row.type] : row.type };
  };
  switch (parameter.type) {
    case "aggregates":
      return read(STRUCTURED.aggregates).map((row) => computed({ delimiter: ",", ...row }, row.input));
    case "fields_mapping":
      return read(STRUCTURED.fields_mapping).map((row) => computed(row, row.expression));
    case "tininputlayers":
      return read(STRUCTURED.tininputlayers).map((row) => ({ ...row, source: layer(row.source) }));
    case "dxflayers":
    case "vectortilewriterlayers":
      return read(STRUCTURED[parameter.type]).map((row) => ({ ...row, layer: layer(row.layer) }));
    case "idw_interpolation_data": {
      const rows = read(STRUCTURED.idw_interpolation_data).map(({ path, field, use_z, type }) => {
        if (!field === !use_z) throw invalid(parameter, "give each layer either a field or use_z: true.");
        const source = layer(path);
        if (field)
          texts.push({
            parameter: { ...parameter, field_type: "numeric" },
            text: field,
            language: "column",
            layer: source,
          });
        const value = field ? [0, { $field_index: [source, field] }] : [1, -1];
        return { $join: [source, ...value, SOURCE_TYPES.indexOf(type ?? "points")], with: "::~::" };
      });
      return { $join: rows, with: "::|::" };
    }
    case "map_layers":
      return read(mapLayerRecords).map((row) => {
        const path = layer(row.path);
        for (const text of [row.colour_by, row.size_by, row.label])
          if (text) texts.push({ parameter, text, language: "column", layer: path });
        return { ...row, path };
      });
    case "meshdatasettime": {
      const time = read(STRUCTURED.meshdatasettime);
      return typeof time.value === "string" ? { ...time, value: { $time: time.value } } : time;
    }
    case "matrix":
      return read(STRUCTURED.matrix).flat();
    default:
      return read(STRUCTURED[parameter.type as keyof typeof STRUCTURED]);
  }
}

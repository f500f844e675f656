import { z } from "zod";

/** How a parameter sets the size of a result, so that too large a one is refused before it is begun. */
export const SIZE_KINDS = [
  "cell",
  "cells_across",
  "spacing",
  "rows_across",
  "rows",
  "rows_each",
  "density",
  "interval",
  "value_step",
  "row_per_cell",
  "pairs",
  "vertex_interval",
  "vertices_each",
  "vertices_between",
] as const;

const kind = z.enum(SIZE_KINDS);
const choices = z.record(z.string(), z.union([z.string().min(1), z.boolean()]));

/** One kind, or several, each with the choices under which it holds. */
export const sizesSchema = z.union([kind, z.partialRecord(kind, choices)]);

export type SizeKind = (typeof SIZE_KINDS)[number];
export type Sizes = z.infer<typeof sizesSchema>;

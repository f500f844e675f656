import { totalmem } from "node:os";
import { z } from "zod";

const limit = (fallback: number, meaning: string) => z.number().positive().default(fallback).describe(meaning);

export const limitsSchema = z.strictObject({
  run_seconds: limit(1800, "The longest that one operation may take."),
  memory_mb: z
    .number()
    .positive()
    .optional()
    .describe("Memory for one worker and its programs, on Linux. Absent: 3/4 of the machine's."),
  input_mb: limit(20_000, "The size of one input, unpacked."),
  scratch_mb: limit(50_000, "What one run may write: its outputs and all its working files."),
  cache_mb: limit(5000, "Facts and cleaned copies of datasets that are kept between calls, in the workspace."),
  rows: limit(50_000_000, "Rows in one input or result, and vertices that an operation would add."),
  cells: limit(2_000_000_000, "Cells in one raster, all bands together, read or created."),
});

export type Limits = Required<z.infer<typeof limitsSchema>>;

export function resolveLimits(given: z.input<typeof limitsSchema> = {}): Limits {
  const limits = limitsSchema.parse(given);
  return { ...limits, memory_mb: limits.memory_mb ?? Math.round((totalmem() * 0.75) / 2 ** 20) };
}

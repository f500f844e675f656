import { z } from "zod";

const name = z.string().min(1);

/** What a point cloud operation does, in terms from which a PDAL pipeline is built. docs/point-clouds.md has each. */
const pipelineSchema = z.strictObject({
  writes: z.enum(["points", "tiles", "rows", "outline", "mean", "count", "triangles"]),
  cell: name.optional(),
  origin: z.array(name).length(2).optional(),
  attribute: name.optional(),
  threshold: name.optional(),
  inside: name.optional(),
  spacing: name.optional(),
  every: name.optional(),
});

export const CLOUD_RULES = { pipeline: pipelineSchema.optional() };

export type PipelineRule = z.infer<typeof pipelineSchema>;

import { z } from "zod";

export const openLayerSchema = z.object({
  id: z.string(),
  name: z.string(),
  type: z.string(),
  visible: z.boolean().optional(),
  feature_count: z.number().optional(),
  width: z.number().optional(),
  height: z.number().optional(),
});

export const shownSchema = z.object({
  path: z.string(),
  id: z.string(),
  name: z.string(),
  verification: z.string().describe("verified, warnings, failed, changed or no_manifest."),
});

export type OpenLayer = z.infer<typeof openLayerSchema>;
export type Shown = z.infer<typeof shownSchema>;

import { z } from "zod";
import { defineTool, type Tool } from "../../api/tool.js";
import { type DatasetRef, parseDatasetRef } from "../../arguments/dataset-ref.js";
import { AlidadeError, asAlidadeError } from "../../core/errors.js";
import { DATA_KINDS } from "../../core/facets.js";
import { type Bench, isNumericField, kindOf } from "../../datasets/dataset.js";
import { openDataset } from "../../datasets/open.js";
import { dataColumns } from "../../run/rows/table.js";
import { versionOf } from "./datasets.js";

const MOST_LAYERS = 100;
const MOST_KEPT = 2000;

const layerHeaderSchema = z.object({
  layer: z.string().optional().describe("Its name, where the file holds several."),
  kind: z.enum(DATA_KINDS),
  crs: z.string().optional(),
  columns: z.array(z.object({ name: z.string(), type: z.string(), numeric: z.boolean() })),
});
const headerSchema = z.object({ layers: z.array(layerHeaderSchema), problem: z.string().optional() });

export type LayerHeader = z.infer<typeof layerHeaderSchema>;
export type FileHeader = z.infer<typeof headerSchema>;

async function layerHeader(bench: Bench, ref: DatasetRef): Promise<LayerHeader> {
  const { facts } = await openDataset(bench, ref, { headerOnly: true, skipsValidity: true });
  const typeOf = (name: string): string =>
    (facts.type === "vector" && facts.fields.find((field) => field.name === name)?.type) || "Integer64";
  const columns = facts.type === "vector" ? dataColumns(facts) : [];
  return {
    kind: kindOf(facts),
    crs: facts.crs?.id,
    columns: columns.map((name) => ({ name, type: typeOf(name), numeric: isNumericField(typeOf(name)) })),
  };
}

async function fileHeader(bench: Bench, path: string): Promise<FileHeader> {
  try {
    return { layers: [await layerHeader(bench, parseDatasetRef(path))] };
  } catch (error) {
    bench.signal.throwIfAborted();
    if (!(error instanceof AlidadeError) || error.code !== "LAYER_NOT_NAMED")
      return { layers: [], problem: asAlidadeError(error).message };
    const layers: LayerHeader[] = [];
    for (const layer of (error.details.layers as string[]).slice(0, MOST_LAYERS)) {
      const one = await layerHeader(bench, { ...parseDatasetRef(path), layername: layer }).catch(() => undefined);
      if (one) layers.push({ ...one, layer });
    }
    return { layers };
  }
}

/** What is known of a file is kept until the file changes, since every form and every tab asks. */
export function headersTool(): Tool {
  const kept = new Map<string, FileHeader>();
  return defineTool({
    name: "page/headers",
    title: "Read datasets' kinds and columns",
    description: "For each path, in order, its layers with their kinds, CRSs and columns; or why it cannot be read.",
    input: z.strictObject({ paths: z.array(z.string()).max(100) }),
    output: z.object({ headers: z.array(headerSchema) }),
    effect: "reads",
    async run({ workspace, runner }, { paths }, { signal }) {
      const headers: FileHeader[] = [];
      for (const path of paths) {
        const key = `${path} ${versionOf(workspace, path.split("|")[0] as string)}`;
        const header = kept.get(key) ?? (await runner.toLook((bench) => fileHeader(bench, path), signal));
        if (!header.problem) kept.set(key, header);
        headers.push(header);
      }
      for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
      return { headers };
    },
  }) as Tool;
}

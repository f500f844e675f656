import { z } from "zod";
import { formatDatasetRef } from "../../arguments/dataset-ref.js";
import { describeOperation } from "../../arguments/describe.js";
import { AlidadeError, asAlidadeError, quoted, suggest, type Warning } from "../../core/errors.js";
import { OpenProject, pickLayer } from "../../desktop/open-project.js";
import { openLayerSchema, shownSchema } from "../../desktop/schema.js";
import { DesktopSocket } from "../../desktop/socket.js";
import type { Engine } from "../engine.js";
import { defineTool, type ToolContext } from "../tool.js";
import { runReplySchema, runRequestSchema, startOperation } from "./run-operation.js";

const requestSchema = z.strictObject({
  action: z.enum(["layers", "show", "run"]),
  paths: z.array(z.string()).min(1).max(20).optional().describe("show: datasets in the workspace."),
  operation: runRequestSchema.shape.operation.optional().describe("run: an id from search_operations."),
  layers: z
    .record(z.string(), z.string())
    .optional()
    .describe('run: the open vector layer for each input, by id or name: {"INPUT": "roads"}.'),
  arguments: z.record(z.string(), z.unknown()).optional().describe("run: the rest, as for run_operation."),
  overwrite: runRequestSchema.shape.overwrite,
});

const replySchema = runReplySchema.extend({
  run: runReplySchema.shape.run.optional(),
  layers: z.array(openLayerSchema).optional(),
  shown: z.array(shownSchema).optional(),
  exported: z.record(z.string(), z.string()).optional().describe("The workspace copy made for each input."),
});

type Request = z.output<typeof requestSchema>;
export type DesktopReply = z.input<typeof replySchema>;

const ACCEPTED: Record<Request["action"], string[]> = {
  layers: [],
  show: ["paths"],
  run: ["operation", "layers", "arguments", "overwrite"],
};

const sockets = new WeakMap<Engine, DesktopSocket>();
const invalid = (message: string): AlidadeError => new AlidadeError("INVALID_ARGUMENT", message);

function projectOf(engine: Engine, { signal }: ToolContext): OpenProject {
  const settings = engine.settings.qgis_mcp;
  if (!settings)
    throw new AlidadeError("DESKTOP_NOT_CONFIGURED", 'The link to QGIS is off. Add "qgis_mcp": {} to your settings.');
  const socket = sockets.get(engine) ?? new DesktopSocket(settings);
  sockets.set(engine, socket);
  return new OpenProject(socket, engine, signal);
}

/** Refuses what can be refused before QGIS is kept busy with an export. */
async function checkCall(engine: Engine, operation: string, inputs: string[], args: object): Promise<void> {
  await engine.operations.ready([operation]);
  const accepted = Object.keys(
    describeOperation(engine.catalog, engine.catalog.currentId(operation)).parameters.properties as object,
  );
  for (const name of inputs) {
    if (!accepted.includes(name)) throw invalid(`${operation} has no ${quoted(name)}. ${suggest(name, accepted)}`);
    if (name in args) throw invalid(`${name} is in both layers and arguments. Give it once.`);
  }
}

async function runOnLayers(engine: Engine, request: Request, context: ToolContext): Promise<DesktopReply> {
  const started = Date.now();
  const { operation, layers = {}, arguments: args = {}, overwrite } = request;
  if (!operation) throw invalid("run needs an operation.");
  const project = projectOf(engine, context);
  await checkCall(engine, operation, Object.keys(layers), args);
  const open = await project.layers();
  const picked = Object.entries(layers).map(([name, wanted]) => [name, pickLayer(open, wanted)] as const);
  const exported: Record<string, string> = {};
  for (const [name, layer] of picked) exported[name] = await project.export(layer);
  const warnings: Warning[] = picked.map(([name, layer]) => ({
    code: "SOURCE_NOT_VERIFIED",
    message: `QGIS copied ${quoted(layer.name)} to ${exported[name]}. Checks and lineage start at that copy: the layer's source, filter and unsaved edits are not verified, and any selection is ignored.`,
  }));
  const patienceMs = context.patienceMs && Math.max(1, context.patienceMs - (Date.now() - started));
  const call = { operation, arguments: { ...args, ...exported }, overwrite };
  const reply = await startOperation(engine, call, { ...context, patienceMs });
  const results = Object.values(reply.outputs ?? {})
    .filter(({ rows, cells }) => rows !== undefined || cells)
    .map(({ path, layer, cells }) => formatDatasetRef({ path, layername: cells ? undefined : layer }));
  const notShown = (message: string): [] => {
    warnings.push({ code: "NOT_SHOWN", message });
    return [];
  };
  // The run has succeeded and its files exist, whatever becomes of QGIS now.
  const shown =
    reply.status === "ok"
      ? await project.show(results).catch((error) => notShown(asAlidadeError(error).message))
      : notShown("Once the run has ended, use show to load its outputs.");
  return { ...reply, exported, shown, warnings: [...(reply.warnings ?? []), ...warnings] };
}

export const qgisDesktopTool = defineTool({
  name: "qgis_desktop",
  title: "Work with the user's open QGIS",
  description:
    "Reaches the QGIS that the user has open, through its qgis_mcp plugin. `layers` lists the project's layers. `show` " +
    "loads workspace datasets and zooms to them. `run` copies open layers into the workspace, runs an operation on " +
    "the copies as run_operation does, and shows the results; where the copies came from is not verified.",
  input: requestSchema,
  output: replySchema,
  effect: "writes",
  reachesOut: () => true,
  isAvailable: (engine) => engine.settings.qgis_mcp !== undefined,
  async run(engine, request, context): Promise<DesktopReply> {
    const { action, ...given } = request;
    const [stray] = Object.entries(given).find(([name, value]) => value && !ACCEPTED[action].includes(name)) ?? [];
    if (stray) throw invalid(`${stray} does not go with ${action}. Leave it out.`);
    if (action === "run") return runOnLayers(engine, request, context);
    const project = projectOf(engine, context);
    if (action === "layers") return { status: "ok", layers: await project.layers() };
    if (!request.paths) throw invalid("show needs paths.");
    return { status: "ok", shown: await project.show(request.paths) };
  },
});

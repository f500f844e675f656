import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { dirname, parse } from "node:path";
import { z } from "zod";
import { parseDatasetRef } from "../arguments/dataset-ref.js";
import { AlidadeError, quoted, suggest } from "../core/errors.js";
import { isRaster, isVector } from "../datasets/dataset.js";
import { openDataset } from "../datasets/open.js";
import { verificationStatus } from "../provenance/verify.js";
import type { Runner } from "../run/runner.js";
import type { Workspace } from "../workspace/workspace.js";
import { type OpenLayer, openLayerSchema, type Shown } from "./schema.js";
import { badReply, type DesktopSocket } from "./socket.js";

const MOST_LAYERS = 10_000;
const layerList = z.array(openLayerSchema);
const layersReply = z.union([
  layerList,
  z.object({ layers: layerList, total_count: z.number().optional() }).transform(({ layers, total_count }, context) => {
    // With only a page of the layers, a name could seem unique when it is not.
    if ((total_count ?? 0) > layers.length) context.addIssue("partial");
    return layers;
  }),
]);

function expected<Shape extends z.ZodType>(shape: Shape, result: unknown, what: string): z.output<Shape> {
  const parsed = shape.safeParse(result);
  if (!parsed.success) throw badReply(`is not ${what}`);
  return parsed.data;
}

/** The vector layer with this id, or the only one with this name. */
export function pickLayer(layers: OpenLayer[], wanted: string): OpenLayer {
  const byId = layers.filter(({ id }) => id === wanted);
  const [layer, ...others] = byId.length > 0 ? byId : layers.filter(({ name }) => name === wanted);
  if (!layer) {
    const names = layers.map(({ name }) => name);
    throw new AlidadeError("LAYER_NOT_FOUND", `QGIS has no layer ${quoted(wanted)}. ${suggest(wanted, names)}`);
  }
  if (others.length > 0) {
    const ids = [layer, ...others].map(({ id }) => id).join(", ");
    throw new AlidadeError("LAYER_AMBIGUOUS", `Several layers are named ${quoted(wanted)}. Give one id: ${ids}.`);
  }
  if (!layer.type.startsWith("vector")) {
    const message = `${quoted(wanted)} is not a vector layer. Save it in the workspace, and give its path in arguments.`;
    throw new AlidadeError("INVALID_ARGUMENT", message);
  }
  return layer;
}

/** The project that is open in a desktop QGIS, which must see the workspace at the same path as we do. */
export class OpenProject {
  constructor(
    readonly socket: DesktopSocket,
    readonly host: { workspace: Workspace; runner: Runner },
    readonly signal?: AbortSignal,
  ) {}

  async layers(): Promise<OpenLayer[]> {
    // The fork lists 50 unless it is asked for more.
    const params = this.socket.settings.framing === "length" ? { limit: MOST_LAYERS } : {};
    return expected(layersReply, await this.socket.send("get_layers", params, this.signal), "a whole list of layers");
  }

  /** Loads workspace datasets, and zooms to the last. All are read here first, so QGIS gets none that we would refuse. */
  async show(paths: string[]): Promise<Shown[]> {
    const { workspace } = this.host;
    const loads = [];
    for (const path of paths) loads.push({ path, ...(await this.#loadable(path)) });
    const shown: Shown[] = [];
    for (const { path, command, source, stem } of loads) {
      const verification = await verificationStatus(workspace, path);
      const name = `${stem} (${verification === "no_manifest" ? "not verified" : verification})`;
      const added = await this.socket.send(command, { path: source, name }, this.signal);
      shown.push({ path, name, verification, id: expected(z.object({ id: z.string() }), added, "a layer").id });
    }
    const last = shown.at(-1);
    if (last) await this.socket.send("zoom_to_layer", { layer_id: last.id }, this.signal);
    return shown;
  }

  /** Has QGIS save a layer as a new workspace file, and returns its path. */
  async export(layer: OpenLayer): Promise<string> {
    const stem = layer.name.replace(/[^\p{L}\p{N}]+/gu, "_").slice(0, 40);
    const path = `desktop/${stem}-${randomUUID().slice(0, 8)}.gpkg`;
    const real = this.host.workspace.resolveData(path);
    mkdirSync(dirname(real), { recursive: true });
    const call = { algorithm: "native:savefeatures", parameters: { INPUT: layer.id, OUTPUT: real } };
    await this.socket.send("execute_processing", call, this.signal);
    const failed = (why: string): AlidadeError =>
      new AlidadeError("DESKTOP_EXPORT_FAILED", `The copy of ${quoted(layer.name)} ${why}.`, { path });
    if (!existsSync(real)) throw failed("did not appear. QGIS must see the workspace at the same path");
    const copy = await this.#open(path);
    const rows = isVector(copy) ? copy.facts.rows : 0;
    // QGIS counts -1 when a provider cannot say.
    const { feature_count = -1 } = layer;
    if (feature_count >= 0 && rows !== feature_count)
      throw failed(`has ${rows} of its ${feature_count} features. Save the layer in the workspace yourself`);
    return path;
  }

  #open(path: string): ReturnType<typeof openDataset> {
    return this.host.runner.withBench((bench) => openDataset(bench, parseDatasetRef(path)), this.signal);
  }

  async #loadable(path: string) {
    const { path: file, layername, ...options } = parseDatasetRef(path);
    const real = this.host.workspace.resolveData(file);
    const refuse = (why: string): AlidadeError => new AlidadeError("INVALID_ARGUMENT", `${quoted(path)} ${why}.`);
    if (Object.keys(options).length > 0) throw refuse("has options that QGIS would ignore. Save it as a .gpkg first");
    const dataset = await this.#open(path);
    const stem = layername ?? parse(file).name;
    if (isVector(dataset))
      return {
        command: "add_vector_layer" as const,
        source: layername ? `${real}|layername=${layername}` : real,
        stem,
      };
    if (!isRaster(dataset) || layername) throw refuse("cannot be shown this way. Give a vector layer or a raster file");
    return { command: "add_raster_layer" as const, source: real, stem };
  }
}

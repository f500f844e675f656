import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { callTool } from "../../api/tool.js";
import { type DesktopReply, qgisDesktopTool } from "../../api/tools/desktop.js";
import { AlidadeError } from "../../core/errors.js";
import { writeWhole } from "../../workspace/stored.js";
import { renderRun } from "../render/run.js";
import { type GlobalOptions, withSession } from "../session.js";
import { type Line, print, printJson } from "../terminal.js";
import { askWhileBlocked, pairsToArguments } from "./run.js";

const render = (reply: DesktopReply): Line[] => [
  ...(reply.run ? renderRun(reply) : []),
  reply.layers?.length === 0 && "The project has no layers.",
  ...(reply.layers ?? []).map(({ id, name, type }) => `${name} (${type}): ${id}`),
  ...(reply.shown ?? []).map(({ path, name }) => `${path} is shown as ${name}`),
];

function call(command: Command, request: object): Promise<void> {
  return withSession(command, async (session) => {
    const first = await callTool(session.engine, qgisDesktopTool, request, session.context);
    const { result, failed } = await askWhileBlocked(first, session);
    session.show(result, () => render(result));
    if (failed) process.exitCode = 1;
  });
}

async function writePlugin(options: { output: string; overwrite?: boolean }, command: Command): Promise<void> {
  const path = resolve(options.output);
  if (existsSync(path) && !options.overwrite)
    throw new AlidadeError("OUTPUT_EXISTS", `${path} exists. Name another --output, or pass --overwrite.`);
  const { pluginZip } = await import("../../desktop/plugin-zip.js");
  writeWhole(path, pluginZip());
  if (command.optsWithGlobals<GlobalOptions>().json) printJson({ status: "ok", path });
  else print([`Wrote ${path}`, "In QGIS: Plugins, Manage and Install Plugins, Install from ZIP."]);
}

export function addDesktopCommands(program: Command): void {
  const desktop = program.command("desktop").description("Build the QGIS plugin, or reach an open QGIS by qgis_mcp");
  desktop
    .command("plugin")
    .description("Write the zip that QGIS's plugin manager installs")
    .option("--output <file>", "where to write it", "alidade.zip")
    .option("--overwrite", "replace that file if it exists")
    .action(writePlugin);
  desktop
    .command("layers")
    .description("List the open project's layers")
    .action((_, command) => call(command, { action: "layers" }));
  desktop
    .command("show <paths...>")
    .description("Load workspace datasets into the open project")
    .action((paths, _, command) => call(command, { action: "show", paths }));
  desktop
    .command("run <operation> [pairs...]")
    .description("Run a checked operation on open layers, and show its results")
    .option("--layer <NAME=layer>", "an input's open layer; may be repeated", (pair, all: string[] = []) => [
      ...all,
      pair,
    ])
    .option("--overwrite", "replace existing outputs without asking")
    .action((operation, pairs, { layer = [], overwrite }, command) => {
      const [layers, args] = [layer, pairs].map(pairsToArguments);
      return call(command, { action: "run", operation, layers, arguments: args, overwrite });
    });
}

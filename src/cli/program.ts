import { Command } from "commander";
import { VERSION } from "../core/package.js";
import { addBatchCommands } from "./commands/batch.js";
import { addCatalogCommands } from "./commands/catalog.js";
import { addDemoCommand } from "./commands/demo.js";
import { addDesktopCommands } from "./commands/desktop.js";
import { addDiscoverCommands } from "./commands/discover.js";
import { addMcpCommand } from "./commands/mcp.js";
import { addPlanCommands } from "./commands/plan.js";
import { addPreviewCommand } from "./commands/preview.js";
import { addProvenanceCommands } from "./commands/provenance.js";
import { addRowsCommand } from "./commands/rows.js";
import { addRunCommands } from "./commands/run.js";
import { addServeCommand } from "./commands/serve.js";
import { addSetupCommands } from "./commands/setup.js";

const COMMANDS = [
  addMcpCommand,
  addDiscoverCommands,
  addRunCommands,
  addRowsCommand,
  addPlanCommands,
  addBatchCommands,
  addPreviewCommand,
  addServeCommand,
  addDesktopCommands,
  addProvenanceCommands,
  addCatalogCommands,
  addSetupCommands,
  addDemoCommand,
];

export function createProgram(): Command {
  const program = new Command("alidade")
    .description("Find, run and prove QGIS operations.")
    .version(VERSION)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .option("--workspace <dir>", "the folder to read and write (default: the current one)")
    .option("--config <file>", "a settings file (default: alidade.config.json in your config folder)")
    .option("--catalog <dir>", "add a catalogue folder; may be repeated", (dir, dirs: string[] = []) => [...dirs, dir])
    .option("--json", "print the result as JSON");
  for (const add of COMMANDS) add(program);
  return program;
}

import type { Command } from "commander";
import { dump } from "js-yaml";
import { TOOLS } from "../../api/tools/index.js";
import { renderDataset, renderOperation, renderSearch } from "../render/discover.js";
import { addToolCommand } from "../tool-command.js";

export function addDiscoverCommands(program: Command): void {
  addToolCommand(program, {
    tool: TOOLS.searchOperations,
    usage: "search <query...>",
    adapt: (typed) => ({ ...typed, query: (typed.query as string[]).join(" ") }),
    render: renderSearch,
  });
  addToolCommand(program, { tool: TOOLS.describeOperation, usage: "describe <operation>", render: renderOperation });
  addToolCommand(program, { tool: TOOLS.describeDataset, usage: "inspect [path]", render: renderDataset });
  addToolCommand(program, {
    tool: TOOLS.listCapabilities,
    usage: "capabilities",
    render: (capabilities) => [dump(JSON.parse(JSON.stringify(capabilities))).trimEnd()],
  });
}

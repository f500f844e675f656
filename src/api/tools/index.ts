import type { Engine } from "../engine.js";
import type { Tool } from "../tool.js";
import { cancelRunTool } from "./cancel-run.js";
import { listCapabilitiesTool } from "./capabilities.js";
import { MAP_TOOLS } from "./control-map.js";
import { qgisDesktopTool } from "./desktop.js";
import { describeDatasetTool, describeOperationTool, searchOperationsTool } from "./discover.js";
import { explainRunTool } from "./explain-run.js";
import { planWorkflowTool } from "./plan-workflow.js";
import { PLAN_TOOLS } from "./plans.js";
import { PREVIEW_TOOLS } from "./preview.js";
import { readTableTool } from "./read-table.js";
import { resumeTool } from "./resume.js";
import { runOperationTool } from "./run-operation.js";

/** Every tool, in the order in which it is listed, under its name as a method of the library. */
export const TOOLS = {
  searchOperations: searchOperationsTool,
  describeOperation: describeOperationTool,
  describeDataset: describeDatasetTool,
  readTable: readTableTool,
  runOperation: runOperationTool,
  ...PLAN_TOOLS,
  resume: resumeTool,
  explainRun: explainRunTool,
  cancelRun: cancelRunTool,
  ...PREVIEW_TOOLS,
  listCapabilities: listCapabilitiesTool,
  planWorkflow: planWorkflowTool,
  ...MAP_TOOLS,
  qgisDesktop: qgisDesktopTool,
};

export function availableTools(engine: Engine): Tool[] {
  return (Object.values(TOOLS) as Tool[]).filter((tool) => tool.isAvailable?.(engine) ?? true);
}

import { resolve } from "node:path";
import type { Command } from "commander";
import { TOOLS } from "../../api/tools/index.js";
import { exportPlan } from "../../plan/export.js";
import { readJson } from "../../workspace/stored.js";
import { renderDiagnosis, renderRun, renderValidation } from "../render/run.js";
import { type GlobalOptions, withSession } from "../session.js";
import { UsageError } from "../terminal.js";
import { addToolCommand } from "../tool-command.js";
import { addAskCommand } from "./ask.js";
import { askWhileBlocked } from "./run.js";

/** A plan's file is looked for from the current folder, and then in the workspace. */
function readPlanFile(command: Command, file: string): unknown {
  const { workspace = "." } = command.optsWithGlobals<GlobalOptions>();
  const plan = readJson(file, "INVALID_PLAN") ?? readJson(resolve(workspace, file), "INVALID_PLAN");
  if (plan === undefined) throw new UsageError("FILE_NOT_FOUND", `${file} does not exist. Give a plan's JSON file.`);
  return plan;
}

export function addPlanCommands(program: Command): void {
  const plan = program.command("plan").description("Check, run or export a plan of several operations");
  addToolCommand(plan, {
    tool: TOOLS.validatePlan,
    usage: "validate <plan>",
    adapt: (typed) => ({ plan: readPlanFile(plan, String(typed.plan)) }),
    finish: async (result) => ({ result, failed: !result.valid }),
    render: renderValidation,
  });
  const run: Command = addToolCommand(plan, {
    tool: TOOLS.executePlan,
    usage: "run <plan>",
    adapt: (typed) => {
      const { previousManifest } = run.opts();
      const repair = previousManifest ? { previous_manifest: previousManifest } : typed.repair;
      return { ...typed, repair, plan: readPlanFile(plan, String(typed.plan)) };
    },
    finish: askWhileBlocked,
    render: renderRun,
  }).option("--previous-manifest <path>", "Run it as a repair of the attempt with this manifest.");
  const exporting = plan
    .command("export <manifest>")
    .description("Print a finished plan as a shell script, of qgis_process calls where it can");
  exporting.action((manifest: string) =>
    withSession(exporting, async ({ engine, json, show }) => {
      const script = exportPlan(engine, manifest);
      if (json) show({ script }, () => []);
      else process.stdout.write(script);
    }),
  );
  addAskCommand(program);
  addToolCommand(program, {
    tool: TOOLS.diagnose,
    usage: "diagnose [error_text]",
    render: ({ model_opinion, ...found }) => [...renderDiagnosis(found), model_opinion?.note, model_opinion?.answer],
  });
}

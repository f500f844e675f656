import { cpSync, mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { alidadeOver } from "../../api/alidade.js";
import { AlidadeError } from "../../core/errors.js";
import { packagePath } from "../../core/package.js";
import { findQgis } from "../../worker/locate.js";
import { type GlobalOptions, withSession } from "../session.js";
import { MANUAL_INSTALL } from "../setup/install.js";
import { type Line, say } from "../terminal.js";
import { modelProgress, setUp } from "./setup.js";

function copySampleData(folder: string): string {
  mkdirSync(folder, { recursive: true });
  cpSync(packagePath("catalog", "fixtures"), folder, { recursive: true, force: false });
  return folder;
}

export function addDemoCommand(program: Command): void {
  const demo = program
    .command("demo")
    .description("Answer a question on sample data by search and a plan, setting up first if need be")
    .option("-y, --yes", "install without asking")
    .option("--data <dir>", "only copy the sample data that every example runs on");
  demo.action(async ({ yes, data }: { yes?: boolean; data?: string }) => {
    if (data) return say(`The sample data is in ${copySampleData(data)}.`);
    const workspace = copySampleData(
      demo.optsWithGlobals<GlobalOptions>().workspace ?? mkdtempSync(join(tmpdir(), "alidade-demo-")),
    );
    await withSession(
      demo,
      async (session) => {
        for (const { message } of await setUp(session, { yes, englishOnly: true })) say(message);
        const { workExample } = await import("../demo/story.js");
        const { QUESTION, writeValley } = await import("../demo/valley.js");
        const told: Record<string, Line[]> = {};
        const tell = (title: string, lines: Line[]): void => {
          told[title] = lines.filter(Boolean);
          if (!session.json) session.show(undefined, () => [`\n${title}`, ...lines]);
        };
        writeValley(workspace);
        tell("The question", [QUESTION]);
        const story = await workExample(alidadeOver(session.engine), tell, session.context).catch((error) => {
          if (findQgis()) throw error;
          const message = `Running the plan needs QGIS. Run "alidade setup", or install it yourself. ${MANUAL_INSTALL}`;
          throw new AlidadeError("QGIS_NOT_FOUND", message, { workspace, told });
        });
        session.show({ workspace, ...story }, () => [`\nThe files are in ${workspace}.`]);
      },
      { ...modelProgress(), workspace },
    );
  });
}

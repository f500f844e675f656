import { cpSync, mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { alidadeOver } from "../../api/alidade.js";
import { packagePath } from "../../core/package.js";
import { commandLine, renderSearch } from "../render/discover.js";
import { renderRun } from "../render/run.js";
import { type GlobalOptions, withSession } from "../session.js";
import { print, say } from "../terminal.js";
import { modelProgress, setUp } from "./setup.js";

function copySampleData(folder: string): string {
  mkdirSync(folder, { recursive: true });
  cpSync(packagePath("catalog", "fixtures"), folder, { recursive: true, force: false });
  return folder;
}

export function addDemoCommand(program: Command): void {
  const demo = program
    .command("demo")
    .description("Search for an operation and run it on sample data, setting up first if need be")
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
        for (const { message } of await setUp(session, { yes })) say(message);
        const alidade = alidadeOver(session.engine);
        const query = "a protection zone 100 m wide around each town";
        const search = await alidade.searchOperations({ query, inputs: ["point"], produces: "polygon", limit: 3 });
        if (!session.json)
          print([`$ alidade search "${query}" --inputs point --produces polygon`, ...renderSearch(search), ""]);
        const operation = search.candidates?.[0]?.id ?? "";
        const args = { INPUT: "towns.geojson", DISTANCE: "100 m", OUTPUT: "protection.gpkg" };
        const run = await alidade.runOperation({ operation, arguments: args, overwrite: true }, session.context);
        session.show({ workspace, search, run }, () => [
          `$ ${commandLine(operation, args)}`,
          ...renderRun(run),
          `\nThe files are in ${workspace}.`,
        ]);
      },
      { ...modelProgress(), workspace },
    );
  });
}

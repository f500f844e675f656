import type { Command } from "commander";
import { replayOutput, reportOutput, verifyOutput } from "../../api/provenance.js";
import { renderChecks, renderLineage } from "../render/run.js";
import { withSession } from "../session.js";

export function addProvenanceCommands(program: Command): void {
  const verify = program
    .command("verify <output>")
    .description("Re-hash an output and its whole lineage, and say what changed");
  verify.action((path: string) =>
    withSession(verify, async ({ engine, show }) => {
      const result = await verifyOutput(engine, path);
      show(result, () => [
        `${result.status}: ${path}`,
        ...result.changes,
        ...renderLineage(result.lineage),
        ...renderChecks(result.failed_checks),
      ]);
      if (result.status !== "verified") process.exitCode = 1;
    }),
  );
  const report = program
    .command("report <output>")
    .description("Print how an output was made, as Markdown for a paper's appendix");
  report.action((path: string) =>
    withSession(report, async ({ engine, show }) => {
      const methods = await reportOutput(engine, path);
      show({ methods }, () => [methods.trimEnd()]);
    }),
  );
  const replay = program
    .command("replay <output>")
    .description("Run an output's operation again, off to one side, and compare");
  replay.action((path: string) =>
    withSession(replay, async ({ engine, show, context }) => {
      const result = await replayOutput(engine, path, context);
      show(result, () => [
        `${result.status}: ${path}, by ${result.operation}`,
        ...result.differences,
        ...result.circumstances,
      ]);
      if (result.status !== "identical") process.exitCode = 1;
    }),
  );
}

import { tmpdir } from "node:os";
import type { Command } from "commander";
import type { EngineOptions } from "../../api/engine.js";
import { AlidadeError, asAlidadeError, messageOf } from "../../core/errors.js";
import { findAnalysis } from "../../worker/analysis.js";
import { findQgis, managedPrefix, requireQgis } from "../../worker/locate.js";
import { sandboxStatus } from "../../worker/sandbox.js";
import { type Session, withSession } from "../session.js";
import { ANALYSIS, analysisStep } from "../setup/analysis.js";
import { examine } from "../setup/doctor.js";
import { compileWorker, install, mayFallBack, planInstall, planSandbox } from "../setup/install.js";
import { confirm, isInteractive, ProgressBar, say, table } from "../terminal.js";

/** Shows the model's download and distillation: a bar at a terminal, otherwise a line for each stage. */
export function modelProgress(): EngineOptions {
  const bar = new ProgressBar();
  let stage = "";
  return {
    onModelProgress({ what, done, total }) {
      if (what !== stage) {
        bar.stop();
        say(`Search model: ${what}`);
      }
      stage = what;
      bar.update({ percent: (100 * done) / total, message: what });
      if (done >= total) bar.stop();
    },
  };
}

async function starts({ pool }: Session["engine"]): Promise<boolean> {
  const failure = await pool.use(async () => undefined).catch(asAlidadeError);
  if (failure) say(`The QGIS in ${findQgis()?.prefix} cannot be used. ${failure.message}`);
  return !failure;
}

/** Installs what is missing, saying first what and how large. Returns what could not be had; each part is tried regardless. */
export async function setUp(
  { engine, context }: Session,
  { yes = false, dryRun = false, own = false, analysis = false, englishOnly = false },
): Promise<AlidadeError[]> {
  const failures: AlidadeError[] = [];
  const attempt = (work: () => Promise<void>): Promise<unknown> =>
    work().catch((error) => failures.push(asAlidadeError(error)));
  await attempt(async () => {
    const engines = planInstall(own || (mayFallBack() && !(await starts(engine))));
    const sandbox = engine.settings.sandbox ? planSandbox() : [];
    const libraries =
      analysis && (engines.some(({ prefix }) => prefix === managedPrefix("qgis")) || !findAnalysis(findQgis()));
    const steps = [...engines, ...sandbox, ...(libraries ? [ANALYSIS] : [])];
    for (const { what, size } of steps) say(`To install: ${what} (${size}).`);
    if (dryRun || steps.length === 0) return;
    const agreed = yes || !isInteractive() || (await confirm("Install?"));
    if (!agreed && engines.length > 0)
      throw new AlidadeError("CANCELLED", "QGIS was not installed. Search works without it.");
    for (const step of engines) {
      say(`Installing ${step.what.split(/ with | from |,/)[0]}…`);
      await install(step, context.signal);
    }
    // These are optional, so their absence is told and fails nothing.
    for (const step of agreed ? [...sandbox, ...(libraries ? [analysisStep(requireQgis())] : [])] : [])
      await install(step, context.signal).catch((error) => say(messageOf(error)));
  });
  if (!dryRun) compileWorker();
  if (!engine.searcher.status().engines.includes("static"))
    say("To fetch: the search model, from huggingface.co (about 25 MB, and half a minute to prepare).");
  if (!dryRun) await attempt(() => engine.searcher.prepare());
  if (!englishOnly && engine.searcher.lacksLanguages) {
    say("To fetch: the model for other languages than English, from huggingface.co (480 MB; --english-only skips it).");
    // English needs none of it, so its absence is told and fails nothing.
    if (!dryRun) await engine.searcher.prepareLanguages().catch((error) => say(messageOf(error)));
  }
  return failures;
}

export function addSetupCommands(program: Command): void {
  const setup = program
    .command("setup")
    .description("Find or install QGIS, GRASS, the sandbox and the analysis libraries, and fetch the search model")
    .option("-y, --yes", "install without asking")
    .option("--own", "install QGIS 3.44 into the cache even if another QGIS is found")
    .option("--no-analysis", "leave out the libraries for statistics, models and kriging")
    .option("--english-only", "leave out the model that search needs for other languages")
    .option("--dry-run", "only say what would be installed");
  setup.action((options: Parameters<typeof setUp>[1]) =>
    withSession(
      setup,
      async (session) => {
        const [first, ...others] = await setUp(session, options);
        if (first) throw new AlidadeError(first.code, [first, ...others].map(({ message }) => message).join("\n"));
        const { prefix, grassPrefix } = findQgis() ?? {};
        const { engines } = session.engine.searcher.status();
        const sandbox = sandboxStatus(session.engine.settings.sandbox);
        const analysis = findAnalysis(findQgis()) ?? null;
        const rows = [
          ["QGIS", prefix ?? "absent"],
          ["GRASS", grassPrefix ?? "absent"],
          ["Sandbox", sandbox.active ? sandbox.program : `off: ${sandbox.reason}`],
          ["Analysis", analysis ?? "absent"],
          ["Search", engines.join(", ")],
        ];
        session.show(
          { status: "ok", qgis: prefix ?? null, grass: grassPrefix ?? null, sandbox, analysis, search: engines },
          () => table(rows, ""),
        );
      },
      { ...modelProgress(), workspace: tmpdir() },
    ),
  );

  const doctor = program.command("doctor").description("Say what is there, what is missing, and the fix");
  doctor.action(() =>
    withSession(doctor, async ({ engine, show }) => {
      const findings = await examine(engine);
      const ok = findings.every(({ state }) => state !== "missing");
      show({ ok, findings }, () =>
        table(
          findings.map(({ state, name, detail, fix }) => [state, name, fix ? `${detail} Fix: ${fix}` : detail]),
          "",
        ),
      );
      if (!ok) process.exitCode = 1;
    }),
  );
}

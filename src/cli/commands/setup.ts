import { tmpdir } from "node:os";
import type { Command } from "commander";
import type { EngineOptions } from "../../api/engine.js";
import { AlidadeError, asAlidadeError } from "../../core/errors.js";
import { findQgis } from "../../worker/locate.js";
import { type Session, withSession } from "../session.js";
import { examine } from "../setup/doctor.js";
import { install, planInstall } from "../setup/install.js";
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

/** Installs what is missing, saying first what and how large. Returns what could not be had; each part is tried regardless. */
export async function setUp(
  { engine, context }: Session,
  { yes = false, dryRun = false, own = false },
): Promise<AlidadeError[]> {
  const failures: AlidadeError[] = [];
  const attempt = (work: () => Promise<void>): Promise<unknown> =>
    work().catch((error) => failures.push(asAlidadeError(error)));
  await attempt(async () => {
    const steps = planInstall(own);
    for (const { what, size } of steps) say(`To install: ${what} (${size}).`);
    if (dryRun || steps.length === 0) return;
    if (!yes && isInteractive() && !(await confirm("Install?")))
      throw new AlidadeError("CANCELLED", "QGIS was not installed. Search works without it.");
    for (const step of steps) await install(step, context.signal);
  });
  if (!engine.searcher.status().engines.includes("static"))
    say("To fetch: the search model, from huggingface.co (about 25 MB, and a minute to prepare).");
  if (!dryRun) await attempt(() => engine.searcher.prepare());
  return failures;
}

export function addSetupCommands(program: Command): void {
  const setup = program
    .command("setup")
    .description("Find or install QGIS and GRASS, and fetch the search model")
    .option("-y, --yes", "install without asking")
    .option("--own", "install QGIS 3.44 into the cache even if another QGIS is found")
    .option("--dry-run", "only say what would be installed");
  setup.action((options: { yes?: boolean; dryRun?: boolean; own?: boolean }) =>
    withSession(
      setup,
      async (session) => {
        const [first, ...others] = await setUp(session, options);
        if (first) throw new AlidadeError(first.code, [first, ...others].map(({ message }) => message).join("\n"));
        const { prefix, grassPrefix } = findQgis() ?? {};
        const { engines } = session.engine.searcher.status();
        const rows = [
          ["QGIS", prefix ?? "absent"],
          ["GRASS", grassPrefix ?? "absent"],
          ["Search", engines.join(", ")],
        ];
        session.show({ status: "ok", qgis: prefix ?? null, grass: grassPrefix ?? null, search: engines }, () =>
          table(rows, ""),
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

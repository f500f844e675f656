import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Command } from "commander";
import type { Catalog } from "../../catalog/catalog.js";
import { type Entry, TWIN_FORMS } from "../../catalog/entry.js";
import { BUILT_IN_CATALOG, parseCatalogText } from "../../catalog/files.js";
import { asBaseEntry } from "../../catalog/presets.js";
import type { LocatedEntry } from "../../catalog/read.js";
import { requireQgis } from "../../worker/locate.js";
import { isFolder } from "../../workspace/dataset-files.js";
import { sha256 } from "../../workspace/hash.js";
import { isWithin } from "../../workspace/workspace.js";
import { type Session, withSession } from "../session.js";
import { type Line, table, UsageError } from "../terminal.js";
import { type ExampleVerdict, verifyExample } from "./examples/verify.js";
import type { TwinForm } from "./twins/methods.js";
import { countTwins, passes, progressLine, twinReport } from "./twins/report.js";
import { TwinStore } from "./twins/store.js";
import { sweepEntry } from "./twins/sweep.js";
import { readFolder } from "./validate.js";

interface Options {
  sample?: number;
  seed: string;
  changed?: string;
  verbose?: boolean;
  twins?: boolean;
  form?: string;
}

interface Work {
  catalog: Catalog;
  entries: Entry[];
  fixtures: string[];
  forms: readonly TwinForm[];
}

interface Outcome {
  passed: boolean;
  result: object;
  lines: Line[];
}

/** Rewording an entry cannot change what its example shows. */
const behaviour = (entry: Entry | undefined): unknown =>
  entry && [
    entry.facets,
    entry.parameters,
    entry.rules,
    entry.example,
    entry.unverified,
    entry.withheld,
    entry.twins_differ,
  ];

function changedSince(revision: string, located: LocatedEntry[]): LocatedEntry[] {
  const git = (file: string, ...args: string[]): string =>
    execFileSync("git", ["-C", dirname(file), ...args], { encoding: "utf8", stdio: "pipe" });
  try {
    git(located[0]?.file ?? "./", "rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`);
  } catch {
    throw new UsageError("INVALID_ARGUMENT", `--changed: git does not know the revision ${revision} there.`);
  }
  const old = [...new Set(located.map(({ file }) => file))].flatMap((file) => {
    try {
      return (parseCatalogText(file, git(file, "show", `${revision}:./${basename(file)}`)) as { entries: Entry[] })
        .entries;
    } catch {
      return [];
    }
  });
  return located.filter(
    ({ entry }) => !isDeepStrictEqual(behaviour(entry), behaviour(old.find(({ id }) => id === entry.id))),
  );
}

function choose(located: LocatedEntry[], targets: string[], { sample, seed, changed }: Options): Entry[] {
  if (targets.length === 0 && sample === undefined && !changed) return located.map(({ entry }) => entry);
  const named = targets.flatMap((target) => {
    const exact = located.filter(({ entry, file }) => entry.id === target || isWithin(resolve(target), resolve(file)));
    const found = exact.length > 0 ? exact : located.filter(({ entry }) => entry.id.startsWith(target));
    if (found.length === 0) throw new UsageError("UNKNOWN_OPERATION", `No entry matches ${target}.`);
    return found;
  });
  const shuffled = located
    .filter(({ entry }) => entry.example && !entry.unverified)
    .toSorted((a, b) => sha256(seed + a.entry.id).localeCompare(sha256(seed + b.entry.id)));
  return [
    ...new Set([...named, ...shuffled.slice(0, sample ?? 0), ...(changed ? changedSince(changed, located) : [])]),
  ].map(({ entry }) => entry);
}

function report(entries: Entry[], verdicts: ExampleVerdict[], verbose: boolean): Line[] {
  const runnable = entries.filter((entry) => !entry.withheld);
  const rows = [...new Set(runnable.map(({ id }) => id.split(":")[0]))].sort().map((provider) => {
    const own = runnable.filter(({ id }) => id.startsWith(`${provider}:`));
    const verified = verdicts.filter(({ id, status }) => status === "verified" && id.startsWith(`${provider}:`)).length;
    return [
      provider,
      `${verified} of ${own.length} verified`,
      `${own.filter((entry) => entry.unverified).length} record why not`,
    ];
  });
  const remarks = verdicts.flatMap(({ id, status, problems, warnings = [] }) => [
    ...problems.map((problem) => `${status} ${id}: ${problem}`),
    ...(verbose ? warnings : []).map((warning) => `warning ${id}: ${warning}`),
  ]);
  return [...remarks, ...table(rows, "")];
}

/** Judges the entries on as many workers as they are worth: one for every `share` of them. */
async function judgeEach<Verdict extends { id: string }>(
  { engine, bar, context }: Session,
  entries: Entry[],
  share: number,
  judge: (entry: Entry) => Promise<Verdict>,
): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  const queue = entries.values();
  const lane = async (): Promise<void> => {
    for (const entry of queue) {
      context.signal.throwIfAborted();
      verdicts.push({ ...(await judge(entry)), id: entry.id });
      bar.update({ percent: (100 * verdicts.length) / entries.length, message: entry.id });
    }
  };
  await Promise.all(Array.from({ length: Math.min(engine.pool.status.size, Math.ceil(entries.length / share)) }, lane));
  return verdicts.sort((a, b) => a.id.localeCompare(b.id));
}

async function checkFacets(session: Session, { catalog, entries, fixtures }: Work, options: Options): Promise<Outcome> {
  const verdicts = await judgeEach(session, entries, 8, (entry) =>
    verifyExample(session.engine.runner, catalog, asBaseEntry(catalog, entry), fixtures),
  );
  return {
    passed: verdicts.every(({ status }) => status === "verified" || status === "skipped"),
    result: { verdicts },
    lines: report(entries, verdicts, options.verbose ?? false),
  };
}

async function checkTwins(session: Session, work: Work, options: Options): Promise<Outcome> {
  const { catalog, entries, fixtures, forms } = work;
  const { runner } = session.engine;
  const sweep = { runner, catalog, forms, store: new TwinStore(runner, fixtures) };
  const runnable = entries.filter(
    (entry) => asBaseEntry(catalog, entry).example && !entry.withheld && !entry.unverified,
  );
  const verdicts = await judgeEach(session, runnable, 4, async (entry) => {
    const verdict = await sweepEntry(sweep, entry, session.context.signal);
    process.stderr.write(`${session.json ? JSON.stringify(verdict) : progressLine(verdict)}\n`);
    return verdict;
  });
  return {
    passed: verdicts.every(passes),
    result: { ...countTwins(verdicts), verdicts },
    lines: twinReport(verdicts, options.verbose ?? false),
  };
}

function chooseForms({ form, twins }: Options): readonly TwinForm[] {
  if (form === undefined) return TWIN_FORMS;
  if (!twins) throw new UsageError("INVALID_ARGUMENT", "--form chooses among twins. Add --twins.");
  const names = form.split(",").map((name) => name.trim());
  const unknown = names.find((name) => !TWIN_FORMS.some((known) => known === name));
  if (unknown !== undefined)
    throw new UsageError("INVALID_ARGUMENT", `--form: there is no form "${unknown}". Use ${TWIN_FORMS.join(", ")}.`);
  return TWIN_FORMS.filter((known) => names.includes(known));
}

export async function verify(command: Command, targets: string[], options: Options): Promise<void> {
  const forms = chooseForms(options);
  const dir = targets.find((target) => isFolder(target) && !isWithin(BUILT_IN_CATALOG, resolve(target)));
  const { catalog, located, problems } = await readFolder(command, dir);
  const entries = choose(
    located,
    targets.filter((target) => target !== dir),
    options,
  );
  const fixtures = [BUILT_IN_CATALOG, ...(dir ? [dir] : [])]
    .map((folder) => join(folder, "fixtures"))
    .filter((folder) => existsSync(folder));
  requireQgis();
  const workspace = mkdtempSync(join(tmpdir(), "alidade-verify-"));
  const work = async (session: Session): Promise<void> => {
    const check = options.twins ? checkTwins : checkFacets;
    const { passed, result, lines } = await check(session, { catalog, entries, fixtures, forms }, options);
    const ok = problems.length === 0 && passed;
    const invalid = problems.length > 0 && 'The catalogue has faults; "alidade catalog validate" lists them.';
    session.show({ ok, ...result }, () => [...lines, invalid]);
    if (!ok) process.exitCode = 1;
  };
  await withSession(command, work, { workspace, catalogs: dir ? [dir] : [], limits: { run_seconds: 120 } }).finally(
    () => rmSync(workspace, { recursive: true, force: true }),
  );
}

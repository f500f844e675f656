import { effect, signal, untracked } from "@preact/signals";
import type { RunReply } from "../../../src/api/tools/run-operation.js";
import type { ErrorEnvelope } from "../../../src/core/errors.js";
import type { ProgressEvent } from "../../../src/http/events.js";
import type { ListedRun } from "../../../src/http/page/runs.js";
import { showOutputs } from "../layers/show.js";
import { call } from "../server/api.js";
import { lookForChanges, runsMark, workspaceChanges } from "../server/changes.js";
import { onServerEvent } from "../server/events.js";
import { inTurn } from "../server/lanes.js";
import { remembered, report } from "../ui/screen.js";
import { useLoaded } from "../ui/use-loaded.js";

/** What explain_run says of a run that has ended. */
export type Explained = Pick<
  RunReply,
  "summary" | "outputs" | "values" | "checks" | "warnings" | "notes" | "question"
> & {
  run: string;
  status: ListedRun["state"];
  request: { operation?: string; arguments?: Record<string, unknown> };
  error?: ErrorEnvelope;
  step_warnings?: RunReply["warnings"];
  steps?: { id: string; status: string; operation?: string }[];
};

const PAGE = 30;
const MOST_REMEMBERED = 50;

export const runs = signal<ListedRun[]>([]);
export const hasOlder = signal(false);
let limit = PAGE;

/** This tab's runs: whether a result is still to be shown, and the run that went on after a question. */
const own = remembered<{ id: string; toShow: boolean; next?: string }[]>("runs", []);

const amendOwn = (id: string, change: object): void => {
  own.value = own.value.map((one) => (one.id === id ? { ...one, ...change } : one));
};

export function latestOf(id: string): string {
  const next = own.value.find((one) => one.id === id)?.next;
  return next ? latestOf(next) : id;
}

export const runOf = (id: string): ListedRun | undefined => runs.value.find((run) => run.id === id);
export const explain = (run: string): Promise<Explained> => call("explain_run", { run });

const refresh = inTurn(async () => {
  const also = own.value.map(({ id }) => id);
  const listed = await call<{ runs: ListedRun[]; total: number }>("page/runs", { limit, also });
  runs.value = listed.runs;
  hasOlder.value = listed.total > listed.runs.length;
});

export function listOlder(): void {
  limit = Math.min(10_000, limit + 5 * PAGE);
  refresh().catch(report);
}

/** Starts a run, and gives its id at once. With `toShow`, its results go to the map and the table when it ends. */
export async function start(tool: string, input: object, toShow = true): Promise<string> {
  const { run } = await call<{ run: string }>(tool, input);
  own.value = [...own.value.filter(({ id }) => id !== run), { id: run, toShow }].slice(-MOST_REMEMBERED);
  await refresh();
  return run;
}

export const startOperation = (operation: string, args: object, toShow = true): Promise<string> =>
  start("run_operation", { operation, arguments: args }, toShow);

export async function answer({ id, resume_token }: ListedRun, approved: boolean): Promise<void> {
  try {
    if (approved) amendOwn(id, { next: await start("resume", { resume_token, approved }) });
    else await call("resume", { resume_token, approved });
  } finally {
    await refresh();
  }
}

export const cancel = (run: string): Promise<unknown> => call("cancel_run", { run }).then(refresh);

export async function whenEnded(id: string): Promise<Explained> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const stop = effect(() => (runOf(id)?.state === "running" ? undefined : resolve()));
  await promise.finally(stop);
  return explain(id);
}

function showResults(): void {
  for (const { id, toShow } of own.value) {
    const state = runOf(id)?.state;
    if (!toShow || !state || state === "running") continue;
    amendOwn(id, { toShow: false });
    if (state === "ok")
      explain(id)
        .then(({ outputs = {} }) => showOutputs(Object.values(outputs)))
        .catch(report);
  }
}

function onProgress({ run, state, percent, message }: ProgressEvent): void {
  if (state === "running" && runOf(run)) {
    runs.value = runs.value.map((one) => (one.id === run ? { ...one, progress: { percent, message } } : one));
    return;
  }
  refresh().catch(() => {});
  if (state !== "ok") return;
  workspaceChanges.value++;
  lookForChanges();
}

/** Keeps the list as it is on the server, for the runs of agents and other programs too. */
export function followRuns(): void {
  const refreshQuietly = (): unknown => refresh().catch(() => {});
  onServerEvent("progress", onProgress);
  onServerEvent("ready", refreshQuietly);
  runsMark.subscribe(refreshQuietly);
  runs.subscribe(() => untracked(showResults));
  // A program that is killed writes nothing to say so.
  setInterval(() => runs.value.some(({ state }) => state === "running") && refreshQuietly(), 10_000);
}

export function useExplained(run: ListedRun | undefined): Explained | undefined {
  const { id, state } = run ?? {};
  const { value } = useLoaded(async () => (id && state !== "running" ? explain(id) : undefined), [id, state]);
  return value?.run === id && value?.status === state ? value : undefined;
}

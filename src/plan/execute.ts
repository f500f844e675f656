import { existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { AlidadeError, asAlidadeError } from "../core/errors.js";
import { VERSION } from "../core/package.js";
import { plural } from "../core/text.js";
import { MANIFEST_VERSION } from "../provenance/manifest.js";
import { blockedFields } from "../run/jobs/approvals.js";
import { questionAbout, type Stake } from "../run/operations.js";
import { runReportSchema } from "../run/result.js";
import type { RunControl } from "../run/stages.js";
import { resolveTargets } from "../run/targets.js";
import { jsonText, writeWhole } from "../workspace/stored.js";
import { Ahead, stepsThatMayStart } from "./ahead.js";
import { type CheckedStep, mainOutputOf } from "./checked-step.js";
import { type Finding, findingSchema, fingerprint, type OperationStep } from "./format.js";
import type { PlanHost } from "./host.js";
import { attemptSchema, type Outcome, outcomeSchema, PLAN_MANIFEST_ENDING, type PlanManifest } from "./manifest.js";
import { claimAttempt, MAX_ATTEMPTS } from "./repair.js";
import { keepForReuse } from "./reuse.js";
import { judgeStep, type ReadyStep, readyStep } from "./step.js";
import { type CheckedPlan, requireValidPlan } from "./validate.js";

export const planRequestSchema = z.strictObject({
  plan: z
    .record(z.string(), z.unknown())
    .describe(
      '{"steps": [{"id", "operation", "arguments", "output"?}]}, at most 50. "$id" is an earlier step\'s main output ' +
        'and "$id.NAME" a named output or value; an output may be left unnamed. "output" is a contract: ' +
        '{"kind", "geometry", "cardinality"}. A step {"id", "confirm": "question"} waits for the user.',
    ),
  repair: z
    .strictObject({ previous_manifest: z.string().describe("The manifest of the attempt that failed.") })
    .optional()
    .describe(`Makes this a repair. A plan has ${MAX_ATTEMPTS} attempts, the first included.`),
  overwrite: z.boolean().optional().describe("Replace existing outputs without asking. Inputs are never replaced."),
});

/** Where a blocked plan stands. It is kept with the token, and is never taken from a caller. */
export const pausedSchema = z.object({
  done: z.array(outcomeSchema),
  approved: z.array(z.string()),
  attempt: attemptSchema.optional(),
  started_at: z.string(),
});

export const planReportSchema = z.looseObject({
  summary: z.string(),
  steps: z.array(outcomeSchema),
  manifest: z.string().optional().describe("The plan's manifest; each step's is in its outcome."),
  step_warnings: z.array(findingSchema),
  outputs: runReportSchema.shape.outputs.optional().describe("The last step's."),
  values: runReportSchema.shape.values.optional().describe("The last step's."),
  attempt: z.number().optional(),
  attempts_left: z.number().optional(),
  ...blockedFields,
});

export type PlanRequest = z.infer<typeof planRequestSchema>;
export type Paused = z.infer<typeof pausedSchema>;
export type PlanReport = z.infer<typeof planReportSchema>;
export type PlanResult = PlanReport & { status: "ok" | "blocked" };

/** Something that the user must agree to, with the key under which a yes is remembered. */
type Consent = Stake & { key: string };

const consentTo = ({ step }: CheckedStep, stake: Stake): Consent => ({
  ...stake,
  key: JSON.stringify([step.id, stake.path]),
});

const namedOutputs = ({ outputs }: CheckedStep): CheckedStep["outputs"] => outputs.filter(({ unnamed }) => !unnamed);

/** A step that ends sooner than this is over before a second worker could have started. */
const WORTH_A_WORKER_MS = 1500;

class Execution {
  readonly #ahead: Ahead<Outcome | Consent[]>;
  readonly #state: Paused;
  /** Steps found reusable before anything ran. Their hashes stay good until something does run. */
  readonly #foreseen = new Map<CheckedStep, ReadyStep>();

  constructor(
    readonly host: PlanHost,
    readonly request: PlanRequest,
    readonly steps: CheckedStep[],
    readonly control: RunControl,
    paused: Paused | undefined,
  ) {
    this.#state = paused ?? { done: [], approved: [], started_at: new Date().toISOString() };
    this.#ahead = new Ahead(control.signal);
  }

  run(): Promise<PlanResult> {
    return this.#inOrder().finally(() => this.#ahead.dropAll());
  }

  async #inOrder(): Promise<PlanResult> {
    const { request, host, control } = this;
    const state = this.#state;
    const replaced = await this.#filesAtStake();
    if (replaced.length > 0) return this.#block(questionAbout(replaced), replaced);
    for (const checked of this.steps.slice(state.done.length)) {
      const { step } = checked;
      if ("confirm" in step) {
        const key = JSON.stringify([step.id]);
        if (!state.approved.includes(key)) return this.#block(step.confirm, [], key);
        state.done.push({ id: step.id, status: "ok", confirm: step.confirm, summary: "The user agreed." });
        continue;
      }
      state.attempt ??= request.repair && claimAttempt(host.workspace, request.repair.previous_manifest, control.id);
      state.attempt ??= { attempt: 1, chain: control.id };
      const outcome = await this.#takeTurn(checked).catch((error) => this.#failure(checked, step, error));
      if (Array.isArray(outcome)) return this.#block(questionAbout(outcome), outcome);
      state.done.push(outcome);
      if (outcome.error) this.#fail(outcome, outcome.error);
    }
    const { outputs, values } = state.done.findLast(({ operation }) => operation) ?? {};
    return { status: "ok", ...this.#report("ok"), outputs, values };
  }

  #unapproved(checked: CheckedStep, stakes: Stake[]): Consent[] {
    return stakes.map((stake) => consentTo(checked, stake)).filter(({ key }) => !this.#state.approved.includes(key));
  }

  /** Every file that the rest of the plan would replace, so that the user is asked once, before anything runs. */
  async #filesAtStake(): Promise<Consent[]> {
    const { host, steps, control } = this;
    const known = [...this.#state.done];
    const rewritten = new Set<string | undefined>();
    const stakes: Consent[] = [];
    for (const checked of this.request.overwrite ? [] : steps.slice(known.length)) {
      if (!checked.call) continue;
      const named = namedOutputs(checked);
      const settled =
        [...checked.needs].every((id) => known.some((outcome) => outcome.id === id)) &&
        !named.some(({ real }) => rewritten.has(real));
      // A step that cannot even be prepared fails in its turn, with the steps before it done.
      const ready = settled ? await readyStep(host, checked, steps, known, control.id).catch(() => {}) : undefined;
      if (ready?.reusable) {
        this.#foreseen.set(checked, ready);
        known.push({ ...ready.reusable, id: checked.step.id, status: "ok" });
        continue;
      }
      for (const { real } of named) rewritten.add(real);
      const outputs = named.map(({ output }) => output);
      const targets = resolveTargets(host.workspace, checked.call, outputs);
      stakes.push(...this.#unapproved(checked, await host.runner.atStake(targets)));
    }
    return stakes;
  }

  /** Runs a step, or waits for it, while the spare workers start on those after it. */
  #takeTurn(checked: CheckedStep): Promise<Outcome | Consent[]> {
    const { size, started } = this.host.runner.pool.status;
    const outcome = this.#ahead.take(checked) ?? this.#runStep(checked);
    const startOthers = (): void => {
      for (const later of stepsThatMayStart(this.steps.slice(this.#state.done.length))) {
        if (this.#ahead.size < size - 1) this.#ahead.start(later, (held) => this.#runStep(later, held));
      }
    };
    const timer = setTimeout(startOthers, started > 1 ? 0 : WORTH_A_WORKER_MS);
    return outcome.finally(() => clearTimeout(timer));
  }

  /** The step's outcome, or what must be agreed to first. */
  async #runStep(checked: CheckedStep, held: Partial<RunControl> = {}): Promise<Outcome | Consent[]> {
    const { host, steps } = this;
    const control = { ...this.control, ...held };
    const { id, operation } = checked.step as OperationStep;
    const { done } = this.#state;
    const position = steps.indexOf(checked);
    const report = (percent: number, message: string): void => {
      if (position !== done.length) return;
      control.onProgress?.({
        percent: (position * 100 + percent) / steps.length,
        message: `Step ${position + 1} of ${steps.length}, ${id}: ${message}`,
      });
    };
    control.signal?.throwIfAborted();
    report(0, operation);
    const ready = this.#foreseen.get(checked) ?? (await readyStep(host, checked, steps, done, control.id));
    if (ready.reusable) return judgeStep(host, checked, ready, ready.reusable);
    const { overwrite } = this.request;
    const consents = this.#unapproved(checked, await ready.prepared.atStake(overwrite));
    if (consents.length > 0) return consents;
    this.#foreseen.clear();
    // A run with no file is filed under its id, so each such step needs its own.
    const runId = ready.prepared.targets.length > 0 ? control.id : `${control.id}.${position + 1}`;
    const result = await ready.prepared.run(
      { ...control, id: runId, onProgress: ({ percent, message }) => report(percent, message) },
      overwrite,
    );
    if (checked.operation) keepForReuse(host, operation, ready.args, result);
    return judgeStep(host, checked, ready, result);
  }

  #failure({ needs, sources }: CheckedStep, { id, operation }: OperationStep, thrown: unknown): Outcome {
    const { code, message, details } = asAlidadeError(thrown);
    const { checks = [], warnings = [], ...rest } = details as Partial<Outcome>;
    const status = this.control.signal?.aborted ? "cancelled" : "failed";
    const error = { code, message, details: rest };
    return { id, status, operation, needs: [...needs], inputs: sources, checks, warnings, error };
  }

  #fail(outcome: Outcome, { code, message, details }: NonNullable<Outcome["error"]>): never {
    const report = this.#report(outcome.status === "cancelled" ? "cancelled" : "failed");
    const next = report.attempts_left
      ? `To repair, change the plan and pass repair.previous_manifest = "${report.manifest}" (${plural(report.attempts_left, "attempt")} left); finished steps are reused.`
      : "No repair attempts are left: tell the user what was tried.";
    throw new AlidadeError(code, `Step ${outcome.id} (${outcome.operation}): ${message} ${next}`, {
      ...(details as object),
      ...report,
      step: outcome.id,
      checks: outcome.checks,
    });
  }

  #block(question: string, consents: Consent[], ...keys: string[]): PlanResult {
    const state = this.#state;
    const approved = [...state.approved, ...consents.map(({ key }) => key), ...keys];
    const files = [
      ...this.steps.flatMap((one) => [...one.sources, ...namedOutputs(one).map(({ output }) => output.ref.path)]),
      ...state.done.flatMap(({ outputs = {} }) => Object.values(outputs).map(({ path }) => path)),
    ];
    return {
      status: "blocked",
      ...this.#report("blocked"),
      question,
      at_stake: consents.map(({ key: _, ...stake }) => stake),
      ...this.host.approvals.issue("plan", { ...this.request, paused: { ...state, approved } }, files),
    };
  }

  /** Beside the last output. A paused plan's is kept apart, so that declining leaves no trace among the data. */
  #manifestPath(status: PlanManifest["status"]): string {
    const { workspace } = this.host;
    const last = this.steps.findLast(({ outputs }) => outputs.length > 0);
    const main = last && mainOutputOf(last);
    const made = this.#state.done.find(({ id }) => id === last?.step.id)?.outputs?.[main?.output.parameter.name ?? ""];
    const output = made?.path ?? (main && !main.unnamed ? main.output.ref.path : undefined);
    return output && status !== "blocked"
      ? workspace.resolve(workspace.resolve(output) + PLAN_MANIFEST_ENDING)
      : join(workspace.stateFolder("plans"), this.control.id + PLAN_MANIFEST_ENDING);
  }

  #writeManifest(status: PlanManifest["status"], steps: Outcome[], step_warnings: Finding[]): string {
    const { workspace } = this.host;
    const { plan } = this.request;
    const attempt = { ...(this.#state.attempt ?? { attempt: 1, chain: this.control.id }) };
    const path = this.#manifestPath(status);
    if (attempt.previous_manifest === workspace.relative(path) && existsSync(path)) {
      // The repair kept its last output's name, and the attempt before it must stay on record.
      const aside = `${path.slice(0, -PLAN_MANIFEST_ENDING.length)}.before-${this.control.id}${PLAN_MANIFEST_ENDING}`;
      renameSync(path, aside);
      attempt.previous_manifest = workspace.relative(aside);
    }
    const manifest: PlanManifest = {
      ...{ spec_version: MANIFEST_VERSION, status, run: this.control.id, plan_sha256: fingerprint(plan), plan },
      ...{ ...attempt, steps, step_warnings, producer: { name: "alidade", version: VERSION } },
      started_at: this.#state.started_at,
      finished_at: new Date().toISOString(),
    };
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, jsonText(manifest));
    return workspace.relative(path);
  }

  #report(status: PlanManifest["status"]): PlanReport {
    const { done, attempt } = this.#state;
    const waiting = this.steps.slice(done.length).map(({ step, needs, sources }, index): Outcome => {
      const what = "confirm" in step ? { confirm: step.confirm } : { operation: step.operation };
      const state = status === "blocked" && index === 0 ? "blocked" : "not_run";
      return { id: step.id, status: state, ...what, needs: [...needs], inputs: sources };
    });
    const steps = [...done, ...waiting];
    const step_warnings = done.flatMap(({ id, warnings = [] }) => warnings.map((one) => ({ ...one, step: id })));
    const reused = done.filter((outcome) => outcome.reused).length;
    const summary = [
      `${done.filter((outcome) => outcome.status === "ok").length} of ${plural(steps.length, "step")} done`,
      reused > 0 && `${reused} reused`,
      step_warnings.length > 0 && plural(step_warnings.length, "warning"),
    ];
    return {
      summary: `${summary.filter(Boolean).join(", ")}.`,
      steps,
      manifest: status === "blocked" && !attempt ? undefined : this.#writeManifest(status, steps, step_warnings),
      step_warnings,
      attempt: attempt?.attempt,
      attempts_left: attempt && MAX_ATTEMPTS - attempt.attempt,
    };
  }
}

/** Runs a plan under `control`, to its end, its first failure (thrown) or its first question. */
export async function runPlan(
  host: PlanHost,
  request: PlanRequest,
  control: RunControl,
  { paused, checked }: { paused?: Paused; checked?: CheckedPlan } = {},
): Promise<PlanResult> {
  const { steps } = checked ?? (await requireValidPlan(host, request.plan));
  return new Execution(host, request, steps, control, paused).run();
}

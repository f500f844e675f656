import { z } from "zod";
import { AlidadeError } from "../core/errors.js";
import { parseStrictly } from "../core/parse.js";
import { runReportSchema } from "../run/result.js";
import { readJson } from "../workspace/stored.js";
import type { Workspace } from "../workspace/workspace.js";
import { findingSchema } from "./format.js";

export const PLAN_MANIFEST_ENDING = ".plan.json";

export const outcomeSchema = runReportSchema.partial().extend({
  id: z.string(),
  status: z.enum(["ok", "failed", "cancelled", "blocked", "not_run"]),
  reused: z.boolean().optional().describe("An earlier run's result stood, so nothing was run."),
  confirm: z.string().optional(),
  needs: z.array(z.string()).optional().describe("The steps whose results it read."),
  inputs: z.array(z.string()).optional(),
  error: z.looseObject({ code: z.string(), message: z.string() }).optional(),
});

export const attemptSchema = z.looseObject({
  attempt: z.number().int().min(1),
  chain: z
    .string()
    .regex(/^[\w-]+$/)
    .describe("The run of the first attempt, shared by its repairs."),
  previous_manifest: z.string().optional(),
  previous_plan_sha256: z.string().optional(),
});

export const planManifestSchema = z.looseObject({
  spec_version: z.string().regex(/^1\./),
  status: z.enum(["ok", "failed", "cancelled", "blocked"]),
  run: z.string(),
  plan_sha256: z.string().describe("Of the plan as JSON, with its keys sorted and no white space."),
  plan: z.record(z.string(), z.unknown()),
  ...attemptSchema.shape,
  steps: z.array(outcomeSchema),
  step_warnings: z.array(findingSchema),
  producer: z.looseObject({ name: z.string(), version: z.string() }),
  started_at: z.iso.datetime(),
  finished_at: z.iso.datetime(),
});

export type Outcome = z.infer<typeof outcomeSchema>;
export type Attempt = z.infer<typeof attemptSchema>;
export type PlanManifest = z.infer<typeof planManifestSchema>;

export function readPlanManifest(workspace: Workspace, path: string): PlanManifest {
  const stored = readJson(workspace.resolve(path), "MANIFEST_INVALID");
  if (stored === undefined) {
    const fix = `Give the "manifest" of a plan's reply, which ends in ${PLAN_MANIFEST_ENDING}.`;
    throw new AlidadeError("MANIFEST_NOT_FOUND", `${path} does not exist. ${fix}`);
  }
  return parseStrictly(planManifestSchema, stored, `${path} is not a plan's manifest`, "MANIFEST_INVALID");
}

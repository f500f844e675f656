import { z } from "zod";
import { planReportSchema } from "../../plan/execute.js";
import { mermaidOf } from "../../plan/graph.js";
import { type Lineage, lineageSchema, manifestFor, traceLineage } from "../../provenance/verify.js";
import { runRecordSchema } from "../../run/jobs/history.js";
import { runReportSchema } from "../../run/result.js";
import type { Workspace } from "../../workspace/workspace.js";
import { reportRun } from "../provenance.js";
import { defineTool } from "../tool.js";

const { state, kind, request, progress, error, started_at, finished_at } = runRecordSchema.shape;

/** A plan's steps, whether it ended well or not, with the lineage of every file that is still as the plan left it. */
async function explainPlan(workspace: Workspace, reported: unknown, finishedAt = ""): Promise<object> {
  const report = planReportSchema.safeParse(reported).data;
  if (!report) return {};
  const files = new Map<string, Lineage[number]>();
  for (const { manifest: path, outputs = {} } of report.steps) {
    for (const one of new Set([path, ...Object.values(outputs).map(({ manifest }) => manifest)])) {
      const manifest = one ? manifestFor(workspace, one) : undefined;
      if (!manifest || manifest.finished_at > finishedAt) continue;
      for (const file of await traceLineage(workspace, manifest)) files.set(file.path, file);
    }
  }
  const { summary, steps, manifest, step_warnings } = report;
  return { summary, steps, manifest, step_warnings, lineage: [...files.values()], mermaid: mermaidOf(steps) };
}

export const explainRunTool = defineTool({
  name: "explain_run",
  title: "Follow or explain a run",
  description:
    "For a run that is still going, gives its progress; with `wait`, waits for it first. For one that has ended, " +
    "gives what ran, its outputs, CRS decisions, checks and the lineage of its files (also as a Mermaid graph), or its error.",
  input: z.strictObject({
    run: z.string().optional().describe("A run's id. Absent: the last run in the workspace."),
    wait: z
      .union([z.boolean(), z.number().min(0)])
      .optional()
      .describe("Wait for it to end: true, or a number of seconds. A server answers within 45 s either way."),
    format: z
      .enum(["details", "methods"])
      .optional()
      .describe(
        "methods: only `methods`, a Markdown account of its data, steps and software, fit for a paper's appendix.",
      ),
  }),
  output: runReportSchema.partial().extend({
    ...{ status: state, run: z.string(), kind, request, progress, error, started_at, finished_at },
    ...planReportSchema.pick({ steps: true, step_warnings: true }).partial().shape,
    lineage: lineageSchema.optional(),
    methods: z.string().optional(),
    mermaid: z.string().optional().describe("The steps and their files, as a Mermaid flowchart."),
  }),
  effect: "reads",
  explains: true,
  reachesOut: () => false,
  async run(engine, { run, wait, format }, { patienceMs = Infinity, signal }) {
    const { jobs, workspace } = engine;
    const asked = wait === true ? Infinity : Number(wait ?? 0) * 1000;
    const settled = await jobs.settled(jobs.read(run?.replace(/\.\d+$/, "")).id, Math.min(asked, patienceMs), signal);
    const { id, state, result, version: _, owner: __, ...record } = settled;
    if (format === "methods" && state !== "running") {
      const { kind, request, started_at, finished_at } = record;
      return {
        status: state,
        run: id,
        kind,
        request,
        started_at,
        finished_at,
        methods: await reportRun(engine, settled),
      };
    }
    const told = { ...result, ...record, status: state, run: id };
    if (record.kind === "plan") {
      const { steps: _steps, ...details } = record.error?.details ?? {};
      const explained = await explainPlan(workspace, result ?? record.error?.details, record.finished_at);
      return { ...told, error: record.error && { ...record.error, details }, ...explained };
    }
    const manifest = typeof result?.manifest === "string" ? manifestFor(workspace, result.manifest) : undefined;
    // A later run may have replaced the output, and its manifest with it.
    const lineage = manifest?.run === id ? await traceLineage(workspace, manifest) : undefined;
    const inputs = manifest?.inputs.map(({ path }) => path);
    const { outputs, operation } = runReportSchema.safeParse(result).data ?? {};
    const mermaid = lineage && mermaidOf([{ id: "run", status: state, operation, inputs, outputs }]);
    return { ...told, lineage, mermaid };
  },
});

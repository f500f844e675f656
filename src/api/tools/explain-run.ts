import { z } from "zod";
import { runRecordSchema } from "../../jobs/history.js";
import { lineageSchema, manifestFor, traceLineage } from "../../provenance/verify.js";
import { runReportSchema } from "../../run/result.js";
import { defineTool } from "../tool.js";

const { state, kind, request, progress, error, started_at, finished_at } = runRecordSchema.shape;

export const explainRunTool = defineTool({
  name: "explain_run",
  title: "Follow or explain a run",
  description:
    "For a run that is still going, gives its progress; with `wait`, waits for it first. For one that has ended, " +
    "gives what ran, its outputs, CRS decisions, checks and the lineage of its files, or its error.",
  input: z.strictObject({
    run: z.string().optional().describe("A run's id. Absent: the last run in the workspace."),
    wait: z
      .union([z.boolean(), z.number().min(0)])
      .optional()
      .describe("Wait for it to end: true, or a number of seconds. A server answers within 45 s either way."),
  }),
  output: runReportSchema.partial().extend({
    ...{ status: state, run: z.string(), kind, request, progress, error, started_at, finished_at },
    lineage: lineageSchema.optional(),
  }),
  effect: "reads",
  async run({ jobs, workspace }, { run, wait }, { patienceMs = Infinity, signal }) {
    const asked = wait === true ? Infinity : Number(wait ?? 0) * 1000;
    const {
      id,
      state,
      result,
      version: _,
      owner: __,
      ...record
    } = await jobs.settled(jobs.read(run).id, Math.min(asked, patienceMs), signal);
    const manifest = typeof result?.manifest === "string" ? manifestFor(workspace, result.manifest) : undefined;
    // A later run may have replaced the output, and its manifest with it.
    const lineage = manifest?.run === id ? await traceLineage(workspace, manifest) : undefined;
    return { ...result, ...record, status: state, run: id, lineage };
  },
});

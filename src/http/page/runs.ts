import { z } from "zod";
import type { Engine } from "../../api/engine.js";
import { defineTool } from "../../api/tool.js";
import { runRecordSchema } from "../../run/jobs/history.js";

const { id, kind, state, started_at, finished_at, progress } = runRecordSchema.shape;

const listedRunSchema = z.object({
  ...{ id, kind, state, started_at, finished_at, progress },
  title: z.string(),
  resume_token: z.string().optional().describe("While its question waits for an answer."),
});

export type ListedRun = z.infer<typeof listedRunSchema>;

function listed({ jobs, approvals, catalog }: Engine, run: string): ListedRun[] {
  try {
    const { id, kind, state, started_at, finished_at, progress, request } = jobs.read(run);
    const token = jobs.resumeTokenOf(id);
    const operation = String(request.operation);
    const title = kind === "operation" ? (catalog.find(operation)?.title ?? operation) : `A ${kind} of several steps`;
    const resume_token = token && approvals.isWaiting(token) ? token : undefined;
    return [{ id, kind, state, started_at, finished_at, progress, title, resume_token }];
  } catch {
    // One damaged record hides no other.
    return [];
  }
}

export const runsTool = defineTool({
  name: "page/runs",
  title: "List runs",
  description: "The workspace's latest runs, newest first, with any that this server is running or that `also` names.",
  input: z.strictObject({
    limit: z.int().min(1).max(10_000).default(30),
    also: z.array(z.string()).max(200).default([]),
  }),
  output: z.object({ runs: z.array(listedRunSchema), total: z.int() }),
  effect: "reads",
  needsNoData: true,
  async run(engine, { limit, also }) {
    const all = engine.jobs.history.ids();
    const ids = new Set([...all.slice(-limit), ...engine.jobs.runningIds, ...also]);
    return {
      runs: [...ids]
        .sort()
        .reverse()
        .flatMap((one) => listed(engine, one)),
      total: all.length,
    };
  },
});

import { z } from "zod";
import { runRecordSchema } from "../../run/jobs/history.js";
import { defineTool } from "../tool.js";

export const cancelRunTool = defineTool({
  name: "cancel_run",
  title: "Stop a run",
  description:
    "Stops a run that answered `running`, with any GRASS or GDAL process under it. It leaves no partial output.",
  input: z.strictObject({ run: z.string().describe("The run's id.") }),
  output: z.object({ run: z.string(), status: runRecordSchema.shape.state, stopped: z.boolean(), message: z.string() }),
  effect: "stops",
  needsNoData: true,
  async run({ jobs }, { run }) {
    const wasRunning = jobs.read(run).state === "running";
    const { state, kind, request } = await jobs.cancel(run);
    const stopped = wasRunning && state === "cancelled";
    const what = String(request.operation ?? `the ${kind}`);
    const otherwise =
      state === "running"
        ? `${what} has been asked to stop, and has not yet.`
        : `Nothing was stopped: ${what} had ended (${state}).`;
    return {
      run,
      status: state,
      stopped,
      message: stopped ? `Stopped ${what}. It left no partial output.` : otherwise,
    };
  },
});

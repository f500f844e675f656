import { z } from "zod";
import { AlidadeError } from "../../core/errors.js";
import { hasProvider } from "../../plan/planner/choice.js";
import { askAboutError, opinionSchema } from "../../plan/planner/opinion.js";
import { diagnoseRun, diagnoseText, diagnosisSchema } from "../diagnose/diagnose.js";
import { defineTool } from "../tool.js";

export const diagnoseTool = defineTool({
  name: "diagnose",
  title: "Find the cause of a failure",
  description:
    "Gives the likely cause, the step and the fixes for a run's failure or warnings, or for the text of an error " +
    "from alidade, QGIS, GDAL, GEOS, PROJ or GRASS. It says `unknown` when it does not know; only then, if the " +
    "planner is turned on, it sends the text to that model and adds its guess.",
  input: z.strictObject({
    error_text: z.string().optional().describe("An error's code, message or log."),
    run: z.string().optional().describe("A run's id. With neither argument: the last run."),
  }),
  output: diagnosisSchema.extend({ model_opinion: opinionSchema.optional() }),
  effect: "reads",
  reachesOut: hasProvider,
  needsNoData: true,
  async run({ jobs }, { error_text, run }, { signal }) {
    if (error_text && run) throw new AlidadeError("INVALID_ARGUMENT", "Give error_text or run, not both.");
    const found = error_text === undefined || run ? diagnoseRun(jobs.read(run)) : diagnoseText(error_text);
    const text = (error_text || found.evidence)?.trim();
    if (found.status !== "unknown" || !text || !hasProvider()) return found;
    return { ...found, model_opinion: await askAboutError(text, signal) };
  },
});

import { z } from "zod";
import { AlidadeError } from "../../core/errors.js";
import { diagnoseRun, diagnoseText, diagnosisSchema } from "../../diagnose/diagnose.js";
import { defineTool } from "../tool.js";

export const diagnoseTool = defineTool({
  name: "diagnose",
  title: "Find the cause of a failure",
  description:
    "Gives the likely cause, the step and the fixes for a run's failure or warnings, or for the text of an error " +
    "from alidade, QGIS, GDAL, GEOS, PROJ or GRASS. It uses no model, and says `unknown` when it does not know.",
  input: z.strictObject({
    error_text: z.string().optional().describe("An error's code, message or log."),
    run: z.string().optional().describe("A run's id. With neither argument: the last run."),
  }),
  output: diagnosisSchema,
  effect: "reads",
  async run({ jobs }, { error_text, run }) {
    if (error_text && run) throw new AlidadeError("INVALID_ARGUMENT", "Give error_text or run, not both.");
    return error_text === undefined || run ? diagnoseRun(jobs.read(run)) : diagnoseText(error_text);
  },
});

import type { AlidadeMethods, ToolResult } from "../../api/alidade.js";
import type { ToolContext } from "../../api/tool.js";
import { AlidadeError } from "../../core/errors.js";
import { renderRun, renderValidation } from "../render/run.js";
import type { Line } from "../terminal.js";
import { CLOSED_FORM_M2, FIRST_PLAN, JOBS, MAP, PLAN } from "./valley.js";

export type Tell = (title: string, lines: Line[]) => void;

export interface Story {
  searches: { query: string; operation: string; rank: number; survivors: number }[];
  rejected: ToolResult<"validatePlan">;
  run: ToolResult<"executePlan">;
  answer: { square_metres: number; closed_form: number };
}

/** Goes through the worked example, telling each part as it ends. Only the last two need QGIS. */
export async function workExample(alidade: AlidadeMethods, tell: Tell, context: ToolContext = {}): Promise<Story> {
  const searches: Story["searches"] = [];
  const lines: Line[] = [];
  for (const { search, step } of JOBS) {
    const { candidates = [], guesses = {}, survivors } = await alidade.searchOperations(search);
    const offered = [...candidates, ...Object.values(guesses).flat()];
    const rank = offered.findIndex(({ id, alternatives = [] }) => [id, ...alternatives].includes(step.operation)) + 1;
    const { query, ...facets } = search;
    const flags = Object.entries(facets).map(([name, value]) => `--${name} ${value}`);
    const listed = offered[rank - 1];
    const under = listed?.id === step.operation ? "" : `an alternative under ${listed?.id}, `;
    const found = rank > 0 ? `${under}number ${rank} of ${survivors} that fit` : "not offered";
    lines.push(`$ alidade search "${query}" ${flags.join(" ")}`, `  ${step.operation}, ${found}`);
    searches.push({ query, operation: step.operation, rank, survivors });
  }
  tell("Find five operations", lines);

  const rejected = await alidade.validatePlan({ plan: FIRST_PLAN });
  tell("A first plan is rejected", ["$ alidade plan validate valley/first-plan.json", ...renderValidation(rejected)]);

  const run = await alidade.executePlan({ plan: PLAN, overwrite: true }, context);
  tell("The corrected plan runs", ["$ alidade plan run valley/plan.json", ...renderRun(run)]);

  const total = run.steps?.find(({ id }) => id === "total");
  const answer = { square_metres: Number(total?.values?.TOTAL_AREA_M2), closed_form: CLOSED_FORM_M2 };
  const said = `${answer.square_metres.toFixed(1)} m² measured; ${CLOSED_FORM_M2.toFixed(1)} m² by arithmetic on the rectangles.`;
  if (!(Math.abs(answer.square_metres / CLOSED_FORM_M2 - 1) < 1e-4))
    throw new AlidadeError("CHECK_FAILED", `The answers differ: ${said} Try an empty folder, or "alidade doctor".`);
  tell("The answer", [said, `${MAP} shows where.`]);
  return { searches, rejected, run, answer };
}

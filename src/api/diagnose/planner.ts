import type { AdviceTable } from "./advice.js";

/** The model provider behind plan_workflow. */
export const PLANNER_ADVICE: AdviceTable = {
  PLANNER_NOT_CONFIGURED: [
    "The planner is off, or its settings are incomplete.",
    "Set ALIDADE_PLANNER=anthropic and ANTHROPIC_API_KEY.",
    "Or set ALIDADE_PLANNER=openai, ALIDADE_PLANNER_MODEL, and OPENAI_API_KEY or OPENAI_BASE_URL.",
  ],
  PLANNER_AUTH_FAILED: ["The provider did not accept the key.", "Check the key, and that it may use the model."],
  "PLANNER_RATE_LIMITED PLANNER_UNAVAILABLE": [
    "The provider is out of reach, busy, or limiting this account.",
    "Wait and ask again; check the quota, the base URL and the network.",
  ],
  "PLANNER_REQUEST_REJECTED PLANNER_BAD_REPLY": [
    "The endpoint or its model does not answer in the form that the planner needs.",
    "Check the base URL, and set ALIDADE_PLANNER_MODEL to a model that supports structured output.",
  ],
  PLANNER_REFUSED: ["The model declined the request.", "Reword it, or write the plan by hand."],
  PLANNER_CUT_OFF: [
    "The model's reply reached its token limit.",
    "Ask for fewer steps at a time, or use a model with a longer context.",
  ],
};

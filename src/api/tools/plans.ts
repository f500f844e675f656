export const PLAN_TOOLS = {};

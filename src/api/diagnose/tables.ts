import type { Advice, AdviceTable } from "./advice.js";
import { ANALYSIS_ADVICE } from "./analysis.js";
import { CALL_ADVICE } from "./calls.js";
import { DATA_ADVICE } from "./data.js";
import { FEATURE_ADVICE } from "./features.js";
import { FILE_ADVICE } from "./files.js";
import { PLANNER_ADVICE } from "./planner.js";
import { SERVICE_ADVICE } from "./services.js";
import { SYSTEM_ADVICE } from "./system.js";

/** A part of the product with codes of its own adds its table here. */
const TABLES: AdviceTable[] = [
  CALL_ADVICE,
  DATA_ADVICE,
  FEATURE_ADVICE,
  FILE_ADVICE,
  SYSTEM_ADVICE,
  SERVICE_ADVICE,
  PLANNER_ADVICE,
  ANALYSIS_ADVICE,
];

export const ADVICE_BY_CODE: ReadonlyMap<string, Advice> = new Map(
  TABLES.flatMap(Object.entries).flatMap(([codes, advice]: [string, Advice]) =>
    codes.split(" ").map((code) => [code, advice] as const),
  ),
);

import type { AdviceTable } from "./advice.js";

/** What became of rows, columns and shapes. */
export const FEATURE_ADVICE: AdviceTable = {
  "INVALID_GEOMETRY GEOMETRY_REPAIRED": [
    "Some shapes are invalid, as when a ring crosses itself.",
    "Find them with native:checkvalidity; mend them with native:fixgeometries.",
  ],
  "MISSING_GEOMETRY GEOMETRY_DROPPED": [
    "Some rows have no shape, or lost it.",
    "Check their coordinates; write to .gpkg; native:removenullgeometries removes them.",
  ],
  GEOMETRY_DRIFT: ["Shapes changed size noticeably.", "Use a smaller tolerance."],
  CENTROID_OUTSIDE: ["A centroid lies outside its shape.", "native:pointonsurface stays inside."],
  ON_BORDER: [
    "Features on a shared border were counted twice, or not at all.",
    "Choose a predicate or a first-match join that gives each to one zone.",
  ],
  "JOIN_NO_MATCH JOIN_PARTIAL JOIN_BLANK_KEYS": [
    "Keys are blank, or differ in case, spaces, zeros or type.",
    "Make them alike with native:fieldcalculator, then join again.",
  ],
  "JOIN_REPEATED_KEYS ROW_COUNT": [
    "Rows were lost or multiplied, as when a key repeats.",
    "Aggregate to one row a key first, or choose the join's method on purpose.",
  ],
  NULL_FILLED_COLUMNS: ["Some columns came out empty.", "Check that the inputs' column names and types agree."],
};

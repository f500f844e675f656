import type { AdviceTable } from "./advice.js";

/** What statistics and models ask of their data. */
export const ANALYSIS_ADVICE: AdviceTable = {
  NEEDS_SETUP: ["The optional analysis libraries are not installed.", 'Run "alidade setup".'],
  UNSUITABLE_DATA: [
    "The method cannot give an answer for this data, as with too few rows, a constant column or collinear ones.",
    "Do what the message says; native:basicstatisticsforfields shows what a column holds.",
  ],
  WEAK_RESULT: [
    "The method ran, but the data gives it little to go on.",
    "Read the message before relying on the result; more rows or a simpler model may help.",
  ],
  COLUMN_RENAMED: [
    "The input had a column with the name of one that the operation adds.",
    "Nothing was lost: the input's is there with _input after its name.",
  ],
  ISLANDS: [
    "Some rows have no neighbour, so nothing can be said of their surroundings.",
    "Use NEIGHBOURS nearest, or a longer DISTANCE; native:snapgeometries closes slivers between polygons.",
  ],
  OUTSIDE_AREA: ["Some points lie outside the study area, and took no part.", "Check that the area is the one meant."],
  REPEATED_POINTS: [
    "Several rows stand at the very same place.",
    "If they are one observation, merge them with native:deleteduplicategeometries or native:aggregate.",
  ],
};

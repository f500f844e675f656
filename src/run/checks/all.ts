import { checkSpatialJoin, checkTally } from "./borders.js";
import { GRID_CHECKS_AFTER, GRID_CHECKS_BEFORE } from "./cells.js";
import type { InputCheck, ResultCheck } from "./check.js";
import { checkFilterValues, checkNarrowColumns } from "./columns.js";
import { checkJoin, checkMerge } from "./joins.js";
import { checkLetters } from "./letters.js";
import { checkStaleMeasures, checkTotals, noteHeights } from "./measures.js";
import { checkOverlap } from "./overlap.js";
import { checkNetworkPoints, checkSampledPlaces } from "./places.js";
import { checkOutputs, checkValidity } from "./results.js";
import { checkCentroids, checkCoordinateColumns, checkDrift } from "./shapes.js";
import { checkTextOrder, checkValues } from "./values.js";

/** Those that need no result, so that a critical one fails before the work is done. */
export const CHECKS_BEFORE: InputCheck[] = [
  checkOverlap,
  checkCoordinateColumns,
  checkMerge,
  checkTextOrder,
  checkFilterValues,
  checkNarrowColumns,
  checkNetworkPoints,
  checkSampledPlaces,
  ...GRID_CHECKS_BEFORE,
];

export const CHECKS_AFTER: ResultCheck[] = [
  checkDrift,
  checkCentroids,
  checkOutputs,
  checkValidity,
  checkStaleMeasures,
  checkTotals,
  noteHeights,
  checkJoin,
  checkTally,
  checkSpatialJoin,
  ...GRID_CHECKS_AFTER,
  checkValues,
  checkLetters,
];

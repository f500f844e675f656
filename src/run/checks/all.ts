import { checkSpatialJoin, checkTally } from "./borders.js";
import { GRID_CHECKS_AFTER, GRID_CHECKS_BEFORE } from "./cells.js";
import type { InputCheck, ResultCheck } from "./check.js";
import { checkJoin, checkMerge } from "./joins.js";
import { checkOverlap } from "./overlap.js";
import { checkOutputs } from "./results.js";
import { checkCentroids, checkCoordinateColumns, checkDrift } from "./shapes.js";
import { checkTextOrder, checkValues } from "./values.js";

/** Those that need no result, so that a critical one fails before the work is done. */
export const CHECKS_BEFORE: InputCheck[] = [
  checkOverlap,
  checkCoordinateColumns,
  checkMerge,
  checkTextOrder,
  ...GRID_CHECKS_BEFORE,
];

export const CHECKS_AFTER: ResultCheck[] = [
  checkDrift,
  checkCentroids,
  checkOutputs,
  checkJoin,
  checkTally,
  checkSpatialJoin,
  ...GRID_CHECKS_AFTER,
  checkValues,
];

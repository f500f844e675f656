import { checkSpatialJoin, checkTally } from "./borders.js";
import { checkResampling, checkZones } from "./cells.js";
import type { InputCheck, ResultCheck } from "./check.js";
import { checkJoin, checkMerge } from "./joins.js";
import { checkOverlap } from "./overlap.js";
import { checkOutputs } from "./results.js";
import { checkCentroids, checkCoordinateColumns, checkDrift, checkUnitColumns } from "./shapes.js";
import { checkTextOrder, checkValues } from "./values.js";

/** Those that need no result, so that a critical one fails before the work is done. */
export const CHECKS_BEFORE: InputCheck[] = [
  checkOverlap,
  checkCoordinateColumns,
  checkMerge,
  checkTextOrder,
  checkResampling,
];

export const CHECKS_AFTER: ResultCheck[] = [
  checkUnitColumns,
  checkDrift,
  checkCentroids,
  checkOutputs,
  checkJoin,
  checkTally,
  checkSpatialJoin,
  checkZones,
  checkValues,
];

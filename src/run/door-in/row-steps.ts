import type { Step } from "../job.js";
import { compareAsDates, filterDatesAsText } from "./date-comparisons.js";
import { matchDirections } from "./directions.js";
import { compareAsNumbers, matchKeys, orderAsNumbers } from "./keys.js";
import { chooseNeighbours } from "./neighbours.js";
import { chooseSurfaceColumn, leaveOutNulls } from "./null-rows.js";
import { checkInputsHoldData, checkShapesInReach, dropGuessedCrs } from "./open-inputs.js";
import { aggregateAsNumbers, summariseAsNumbers } from "./summarised.js";
import { checkTexts } from "./texts.js";
import { requireTimeZones, timesForSheets } from "./time-zones.js";

/** What the layers' rows and columns need before their shapes are moved. */
export const ROWS_IN: Step[] = [
  checkInputsHoldData,
  checkShapesInReach,
  requireTimeZones,
  checkTexts,
  compareAsDates,
  dropGuessedCrs,
  chooseNeighbours,
  chooseSurfaceColumn,
  leaveOutNulls,
  matchKeys,
  compareAsNumbers,
  filterDatesAsText,
  orderAsNumbers,
  summariseAsNumbers,
  aggregateAsNumbers,
  matchDirections,
  timesForSheets,
];

import type { Step } from "../job.js";
import { alignGrids, moveGrids, requireSquareCells } from "./align-grids.js";
import { askedCrs } from "./asked-crs.js";
import { settleCellType, settleOutputNodata } from "./cell-type.js";
import { applyScale, declareGaps } from "./cell-values.js";
import { surveyClouds } from "./clouds.js";
import { fillDefaults } from "./defaults.js";
import { chooseFrame } from "./frame.js";
import { convertHeights } from "./heights.js";
import { applySourceCrs } from "./input-crs.js";
import { moveLayers } from "./layers.js";
import { checkBands } from "./open-inputs.js";
import { resolvePositions } from "./positions.js";
import { resolveQuantities } from "./quantities.js";
import { ROWS_IN } from "./row-steps.js";
import { refuseHugeGrid } from "./size-limits.js";

/** From the inputs as they were opened and the arguments as they were bound, to what the engine is given. */
export const DOOR_IN: Step[] = [
  checkBands,
  ...ROWS_IN,
  applySourceCrs,
  surveyClouds,
  chooseFrame,
  askedCrs,
  declareGaps,
  applyScale,
  alignGrids,
  moveGrids,
  requireSquareCells,
  convertHeights,
  moveLayers,
  resolveQuantities,
  resolvePositions,
  refuseHugeGrid,
  fillDefaults,
  settleCellType,
  settleOutputNodata,
];

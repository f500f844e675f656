import type { Job, Step } from "../job.js";
import { alignGrids } from "./align-grids.js";
import { askedCrs, restateCrsArguments } from "./asked-crs.js";
import { checkBands, pickNamedBands, spreadBands } from "./bands.js";
import { settleCellType, settleOutputNodata } from "./cell-type.js";
import { applyScale, declareNamedNodata, plainGaps } from "./cell-values.js";
import { planChart } from "./chart.js";
import { matchLimitsToCells } from "./class-limits.js";
import { surveyClouds } from "./clouds.js";
import { fillDefaults } from "./defaults.js";
import { chooseFrame } from "./frame.js";
import { meetLongitudes, turnUpright } from "./grid-layout.js";
import { measureExpressionsOnGround } from "./ground-functions.js";
import { convertHeights } from "./heights.js";
import { applySourceCrs } from "./input-crs.js";
import { moveLayers } from "./layers.js";
import { composeMap, drawsMap } from "./map.js";
import { moveGrids, resampleGrids } from "./move-grids.js";
import { ownParameters } from "./own-parameters.js";
import { resolvePositions } from "./positions.js";
import { resolveQuantities } from "./quantities.js";
import { ROWS_IN } from "./row-steps.js";
import { planSeries } from "./series/plan.js";
import { refuseHugeResult } from "./size-limits.js";
import { wholeNumbers } from "./whole-numbers.js";

/** From the inputs as they were opened and the arguments as they were bound, to what the engine is given. */
export const DOOR_IN: Step[] = [
  ...ROWS_IN,
  applySourceCrs,
  surveyClouds,
  askedCrs,

  // One plain form of raster.
  declareNamedNodata,
  plainGaps,
  applyScale,
  pickNamedBands,
  checkBands,
  spreadBands,
  matchLimitsToCells,
  turnUpright,
  meetLongitudes,

  // One frame for everything.
  chooseFrame,
  alignGrids,
  moveGrids,
  resampleGrids,
  convertHeights,
  wholeNumbers,
  moveLayers,

  // Arguments in that frame's terms.
  restateCrsArguments,
  resolveQuantities,
  resolvePositions,
  measureExpressionsOnGround,
  ownParameters,
  planChart,
  planSeries,
  refuseHugeResult,
  fillDefaults,
  settleCellType,
  settleOutputNodata,
];

/** A map needs its inputs' values in plain form, but no common frame: it places each layer as it draws it. */
export const doorFor = (job: Job): Step[] =>
  drawsMap(job) ? [...DOOR_IN.slice(0, DOOR_IN.indexOf(turnUpright)), composeMap] : DOOR_IN;

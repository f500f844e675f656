import type { Step } from "../job.js";
import { checkInputsHoldData } from "./open-inputs.js";
import { checkTexts } from "./texts.js";

/** What the layers' rows and columns need before their shapes are moved. */
export const ROWS_IN: Step[] = [checkInputsHoldData, checkTexts];

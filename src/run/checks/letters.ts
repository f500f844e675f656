import { warning } from "../../core/findings.js";
import type { ResultCheck } from "./check.js";

/** A picture shows a box for each letter that no installed font has. */
export const checkLetters: ResultCheck = (_, __, { values: { missing_letters: letters } }) => {
  const fix = "Install a font that has them, such as Noto Sans, and restart; or write an SVG.";
  return letters
    ? [warning("MISSING_LETTERS", `No font here has the letters ${letters}, so they show as boxes. ${fix}`)]
    : [];
};

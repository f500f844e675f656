import type { AdviceTable } from "./advice.js";

/** How a file was read. */
export const FILE_ADVICE: AdviceTable = {
  TOTAL_ROW: [
    "A row is labelled as a total but is not the sum of all the others, so it was kept.",
    "Remove that row if it is a total or a subtotal.",
  ],
  DATES_AS_TEXT: [
    "A column of dates stayed text: its order of day and month is unclear, or a cell is no date.",
    "Add |dates=dmy or |dates=mdy to the path, or mend the cell that the message names.",
  ],
  FORMULAS_NOT_CALCULATED: [
    "A program wrote the workbook's formulas without their results.",
    "Open it in a spreadsheet program and save it again.",
  ],
  GEOREFERENCING_CONFLICT: [
    "A raster and a file beside it give different places or CRSs.",
    "Mend or remove the wrong one. |crs= on the path overrides both CRSs.",
  ],
  ENCODING_ASSUMED: ["The file is not UTF-8, so its encoding was guessed.", "Add |encoding=NAME to its path."],
  "AMBIGUOUS_TABLE NO_HEADER": [
    "The table's header, separator or decimal mark is unclear.",
    "Give it one header row, and add |decimal=, or |decimal=. to its path.",
  ],
  "UNSUPPORTED_FORMAT UNREADABLE_DATASET": [
    "The file is damaged, incomplete or in a format that is not served.",
    "Copy it again with its sidecars, or save it as GeoPackage or GeoTIFF.",
  ],
};

import type { AdviceTable } from "./advice.js";

/** How a file was read. */
export const FILE_ADVICE: AdviceTable = {
  "CRS_UNSUITABLE DISTORTION PLANAR_ERROR": [
    "The CRS misstates distances over this area.",
    "Reproject to a local CRS, or split the data by region.",
  ],
  TOTAL_ROW: ["The table's last row looks like a total, so sums count twice.", "Remove that row."],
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

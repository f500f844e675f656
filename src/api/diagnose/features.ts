import type { AdviceTable } from "./advice.js";

/** What became of rows, columns and shapes. */
export const FEATURE_ADVICE: AdviceTable = {
  "INVALID_GEOMETRY GEOMETRY_REPAIRED": [
    "Some shapes are invalid, as when a ring crosses itself.",
    "Find them with native:checkvalidity; mend them with native:fixgeometries.",
  ],
  "MISSING_GEOMETRY GEOMETRY_DROPPED": [
    "Some rows have no shape, or lost it.",
    "Check their coordinates; write to .gpkg; native:removenullgeometries removes them.",
  ],
  MISSING_LETTERS: [
    "No installed font has some letters of a map or a chart.",
    "Install one that has, such as Noto Sans, and restart; or write an SVG.",
  ],
  GEOMETRY_DRIFT: ["Shapes changed size noticeably.", "Use a smaller tolerance."],
  CENTROID_OUTSIDE: ["A centroid lies outside its shape.", "native:pointonsurface stays inside."],
  ON_BORDER: [
    "Features on a shared border were counted twice, or not at all.",
    "Choose a predicate or a first-match join that gives each to one zone.",
  ],
  "JOIN_NO_MATCH JOIN_PARTIAL JOIN_BLANK_KEYS": [
    "Keys are blank, or differ in case, spaces, zeros or type.",
    "Make them alike with native:fieldcalculator, then join again.",
  ],
  "JOIN_REPEATED_KEYS ROW_COUNT": [
    "Rows were lost or multiplied, as when a key repeats.",
    "Aggregate to one row a key first, or choose the join's method on purpose.",
  ],
  NULLS_LEFT_OUT: [
    "Some rows have no value in a column that the operation computes with.",
    'To count them, fill them first with native:fieldcalculator, as in coalesce("column", 0).',
  ],
  GROUP_VALUES_DIFFER: [
    "The members of a group disagree in some columns, so the group has no value there.",
    "native:aggregate says how each column is combined, such as by its sum.",
  ],
  SHAPES_OVERLAP: [
    "Polygons overlap, so a total over them counts some ground more than once.",
    "Merge them first with native:dissolve, or do not add the rows up.",
  ],
  STALE_MEASURES: [
    "A column still holds the size or total of a shape that has since changed.",
    "Measure again on the result, or drop the column with native:deletecolumn.",
  ],
  SHAPE_DETAIL_LOST: [
    "Heights, M values or curves did not survive the operation or the format.",
    "Write to .gpkg; native:setzfromraster gives new vertices a height.",
  ],
  TIME_ZONE_DROPPED: ["The result cannot hold time zones.", "Write to .gpkg or .csv with a native: operation."],
  VALUES_CUT: ["Decimals were written to a column of whole numbers.", "Ask for decimals, or round on purpose."],
  VALUE_NOT_FOUND: [
    "No row holds a value that the call names.",
    "qgis:listuniquevalues shows what the column holds; case and spaces count.",
  ],
  JOIN_ZEROS_IGNORED: [
    "Codes with leading zeros were matched with numbers, which cannot have them.",
    "Check that both columns hold the same kind of code.",
  ],
  OFF_NETWORK: [
    "A point lies far from every line of the network.",
    "Check its coordinates and CRS, and that the network covers it.",
  ],
  NO_ROUTE: [
    "The network does not connect some of the points.",
    "Split its lines where they meet, or set TOLERANCE; grass:v.net.components shows its separate pieces.",
  ],
  NOT_COVERED: [
    "One input reaches ground that the other does not, so the result leaves some of it out.",
    "Check the amount in the message, and that the two are meant to cover the same ground.",
  ],
  COORDINATES_UNREAD: [
    "Some rows hold no text that reads as one latitude and one longitude.",
    'Mend them in the table; read_table on the result, where "lat_dd" IS NULL, lists them all.',
  ],
  OFF_GRID: [
    "Some vertices lie outside the raster or on cells with no value.",
    "Use a raster that covers them, or clip the layer to it first.",
  ],
  NULL_FILLED_COLUMNS: ["Some columns came out empty.", "Check that the inputs' column names and types agree."],
};

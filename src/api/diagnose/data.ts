import type { AdviceTable } from "./advice.js";

/** What the data did, or what was done to it. */
export const DATA_ADVICE: AdviceTable = {
  CRS_MISSING: [
    "The data has no CRS, so its place and units are unknown.",
    "Ask the user, then add |crs=EPSG:… to its path.",
  ],
  "COORDINATES_OUT_OF_RANGE COORDINATES_SWAPPED": [
    "The coordinates do not fit their CRS: x and y are swapped, or the CRS is wrong.",
    "Longitude is x; native:swapxy exchanges them.",
    "Declare the real CRS with |crs=EPSG:…",
  ],
  "CRS_UNSUITABLE DISTORTION PLANAR_ERROR": [
    "The CRS misstates distances over this area.",
    "Reproject to a local CRS, or split the data by region.",
  ],
  "UNITS_NOT_METRES EXPRESSION_IN_METRES UNIT_APPROXIMATE RESULT_IN_WORKING_CRS": [
    "The units worked in are not the ones that you may expect.",
    "Reproject first to a local CRS in metres.",
  ],
  CRS_RELABELLED: [
    "The CRS was replaced, and the coordinates were not moved.",
    "To move them, use native:reprojectlayer or gdal:warpreproject.",
  ],
  DATUM_SHIFT_APPROXIMATE: [
    "No exact shift between the two datums is installed.",
    "Install the PROJ grid that the message names, or keep to one datum.",
  ],
  ANTIMERIDIAN: ["Edges cross the 180° meridian.", "Cut them there with native:antimeridiansplit."],
  HEIGHT_UNIT_ASSUMED: ["The grid does not say what unit its heights are in.", "Give the operation's Z factor."],
  "INVALID_GEOMETRY GEOMETRY_REPAIRED": [
    "Some shapes are invalid, as when a ring crosses itself.",
    "Find them with native:checkvalidity; mend them with native:fixgeometries.",
  ],
  "MISSING_GEOMETRY GEOMETRY_DROPPED": [
    "Some rows have no shape, or lost it.",
    "Check their coordinates; write to .gpkg; native:removenullgeometries removes them.",
  ],
  GEOMETRY_DRIFT: ["Shapes changed size noticeably.", "Use a smaller tolerance."],
  CENTROID_OUTSIDE: ["A centroid lies outside its shape.", "native:pointonsurface stays inside."],
  "EMPTY_INPUT EMPTY_RESULT": [
    "A layer has no rows, or a grid no valid cells.",
    "Check the filter and overlap of the step that made it; explain_run gives each step's rows.",
  ],
  "INPUTS_DO_NOT_OVERLAP GRIDS_DO_NOT_OVERLAP ZONE_LEAVES_RASTER": [
    "The inputs do not cover the same ground.",
    "Compare extents with describe_dataset; a wrong CRS is the usual reason.",
  ],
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
  NULL_FILLED_COLUMNS: ["Some columns came out empty.", "Check that the inputs' column names and types agree."],
  "NOT_FINITE VALUE_OUT_OF_BOUNDS": [
    "A value is infinite, undefined or implausible.",
    "Look for division by zero, undeclared nodata or too few inputs.",
  ],
  "DATA_TYPE_TOO_NARROW VALUES_ROUNDED": ["The cell type cannot hold the values.", "Choose Float32 or wider."],
  "UNDECLARED_NODATA NODATA_UNAVAILABLE": [
    "Missing cells cannot be told from data.",
    "Add |nodata=VALUE to the path, or use a wider cell type.",
  ],
  TOTAL_ROW: ["The table's last row looks like a total, so sums count twice.", "Remove that row."],
  CELLS_NOT_SQUARE: ["The operation needs square cells.", "Resample with gdal:warpreproject and a TARGET_RESOLUTION."],
  SCALE_IGNORED: ["The band's scale and offset were not applied.", "Apply them first with native:rastercalc."],
  CLASSES_AVERAGED: [
    "Class codes were averaged into codes that mean nothing.",
    "Resample by nearest neighbour or mode.",
  ],
  "GRIDS_ALIGNED GRID_CHANGED RASTER_REPROJECTED RASTER_RESAMPLED": [
    "Cells were resampled to another grid.",
    "To choose how, warp first with gdal:warpreproject.",
  ],
  PARTIAL_CELLS: [
    "Zones are small against the cells.",
    "Use a finer grid, or alidade:zonal_statistics, which weighs part cells.",
  ],
  "LOSSY_FORMAT LOSSY_COMPRESSION TEXT_ESCAPED": [
    "The output format could not keep every name or value as it was.",
    "Write .gpkg, or .tif with lossless compression.",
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
  INDIRECT_FORMAT: ["The file points at other files or services.", "Save the data itself in the workspace."],
  CHECK_FAILED: [
    "The result failed a critical check, and was not kept.",
    "Read the failed check; describe_operation lists the operation's pitfalls.",
  ],
};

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
  "EXPRESSION_IN_METRES UNIT_APPROXIMATE RESULT_IN_WORKING_CRS": [
    "The units worked in are not the ones that you may expect.",
    "Reproject first to a local CRS in metres.",
  ],
  BAND_NOT_NAMED: ["The raster has several bands, and the operation reads one.", "Add |band=N to its path."],
  "DATES_MISSING GAPS_IN_SERIES": [
    "A series lacks some dates, or some of its cells lack a value on some dates.",
    "Narrow FROM and TO to what it covers; alidade:summarise_bands with STATISTIC count shows what each cell rests on.",
  ],
  DATES_REPEATED: [
    "Several bands of a series have one date, as when files overlap.",
    "Leave out the file that repeats, or give DATES in full.",
  ],
  CELLS_IN_NO_CLASS: [
    "The classes leave some cell values out.",
    "Widen them, and mind which limit belongs to a class.",
  ],
  PALETTES_DIFFER: [
    "The tiles number their colours differently.",
    "Convert each with gdal:pcttorgb before joining them.",
  ],
  "CRS_UNSUITABLE TOO_WIDE_FOR_A_PLANE PLANAR_ERROR": [
    "The CRS misstates distances over this area.",
    "Reproject to a local CRS, or split the data by region.",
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
  "EMPTY_INPUT EMPTY_RESULT": [
    "A layer has no rows, or a grid no valid cells.",
    "Check the filter and overlap of the step that made it; explain_run gives each step's rows.",
  ],
  "INPUTS_DO_NOT_OVERLAP GRIDS_DO_NOT_OVERLAP ZONE_LEAVES_RASTER": [
    "The inputs do not cover the same ground.",
    "Compare extents with describe_dataset; a wrong CRS is the usual reason.",
  ],
  "NOT_FINITE VALUE_OUT_OF_BOUNDS": [
    "A value is infinite, undefined or implausible.",
    "Look for division by zero, undeclared nodata or too few inputs.",
  ],
  "DATA_TYPE_TOO_NARROW VALUES_ROUNDED": ["The cell type cannot hold the values.", "Choose Float32 or wider."],
  UNDECLARED_NODATA: [
    "Missing cells cannot be told from data.",
    "Add |nodata=VALUE to the path, or use a wider cell type.",
  ],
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
  INDIRECT_FORMAT: ["The file points at other files or services.", "Save the data itself in the workspace."],
  CHECK_FAILED: [
    "The result failed a critical check, and was not kept.",
    "Read the failed check; describe_operation lists the operation's pitfalls.",
  ],
};

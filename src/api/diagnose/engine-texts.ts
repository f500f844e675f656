import { OUT_OF_MEMORY } from "../../worker/memory.js";

/** What QGIS, GDAL, GEOS, PROJ and GRASS say, and the code whose advice applies. The first match stands. */
export const ENGINE_TEXTS: [text: RegExp, code: string][] = [
  [
    /TopologyException|Self-intersection|invalid geometry|side location conflict|non-noded|closed linestring|Too few points/i,
    "INVALID_GEOMETRY",
  ],
  [
    /Invalid (latitude|coordinate)|latitude or longitude exceeded|outside of projection domain|(Forward|Inverse) transform|Failed to reproject feature/i,
    "COORDINATES_OUT_OF_RANGE",
  ],
  [/proj\.db|Qt platform plugin|No module named .?qgis/i, "QGIS_START_FAILED"],
  [
    /Cannot find coordinate operations|No transform is available|does not appear to match.{0,30}(location|project)/is,
    "CRS_UNSUITABLE",
  ],
  [
    /crs not found|Failed to process SRS|has no\s+coordinate system|no (source )?SRS|Unable to compute a transformation between pixel/i,
    "CRS_MISSING",
  ],
  [/Cannot (find|open) .{0,60}grid|Grid \S+ .{0,30}not available/i, "DATUM_SHIFT_APPROXIMATE"],
  [/Algorithm \S+ not found/i, "UNKNOWN_OPERATION"],
  [/No space left on device|disk is full/i, "DISK_FULL"],
  [OUT_OF_MEMORY, "MEMORY_LIMIT"],
  [/database is locked|used by another process/i, "OUTPUT_IN_USE"],
  [/Permission denied|readonly database|Read-only file system/i, "PERMISSION_DENIED"],
  [
    /not recognized as|\.shx|not a database|disk image is malformed|TIFFRead\w+|IReadBlock failed/i,
    "UNREADABLE_DATASET",
  ],
  [/Couldn't fetch requested layer|no such table|Cannot find table/i, "LAYER_NOT_FOUND"],
  [
    /no such column|(Field|Column) \S+ (not found|does not exist)|Unrecognized field name|Invalid field/i,
    "UNKNOWN_FIELD",
  ],
  [/Cannot convert .{1,80} to (double|int)/i, "FIELD_TYPE_MISMATCH"],
  [/Parser? Error|syntax error|Function is not known/i, "INVALID_EXPRESSION"],
  [/UNIQUE constraint failed/i, "JOIN_REPEATED_KEYS"],
  [
    /Attempt to write non-\w+ .{0,30}geometry|Geometry type of .{1,40} not supported|Could not add feature with geometry type/i,
    "KIND_MISMATCH",
  ],
  [/outside (the )?(raster extent|current region)|does not overlap|do not intersect/i, "INPUTS_DO_NOT_OVERLAP"],
  [/Normalized\/laundered field name|has been truncated/i, "LOSSY_FORMAT"],
  [
    /No such file or directory|Could not load source layer|(Raster|Vector) map <.{1,200}> not found|Unable to open datasource/i,
    "FILE_NOT_FOUND",
  ],
  [/Required parameter <\w+> not set|mandatory parameters were not specified/i, "MISSING_ARGUMENT"],
  [
    /Incorrect parameter value|Value <.{1,80}> out of range|Band \d+ requested|Illegal band|Invalid band/i,
    "INVALID_ARGUMENT",
  ],
  [/Segmentation fault|unexpectedly terminated/i, "WORKER_CRASHED"],
];

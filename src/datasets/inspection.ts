import { extensionOf } from "../arguments/destination.js";
import type { Limits } from "../core/limits.js";
import type { FileMethods } from "../worker/file-methods.js";
import { DIRECT_DRIVERS } from "./formats.js";
import { isIndexFile } from "./indirect.js";

export interface OpenOptions {
  want?: "raster" | "vector" | "mesh";
  /** No shape is checked for validity, so the facts count none as invalid. */
  skipsValidity?: boolean;
  /** No row of a layer is read, so its facts have only its columns, its CRS and the type that it declares. Nor is a raster's cell. */
  headerOnly?: boolean;
}

/** What is wanted, where the file could hold something else too. Left out elsewhere, every caller shares one answer. */
function choiceIn(path: string, want: OpenOptions["want"]): "raster" | "vector" | undefined {
  const extension = extensionOf(path);
  if (want === "raster") return /^\.(tiff?|vrt)$/.test(extension) ? undefined : want;
  return want === "vector" && extension === ".nc" ? want : undefined;
}

/** How the worker is asked about a caller's file. Validity is asked apart, since it is not always needed. */
export function inspectionOf(
  { cells, rows }: Limits,
  path: string,
  layer: string | undefined,
  { want, headerOnly }: OpenOptions = {},
): FileMethods["inspect"][0] {
  return {
    path,
    layer,
    drivers: isIndexFile(path) ? ["VRT"] : DIRECT_DRIVERS,
    want: choiceIn(path, want),
    validity: false,
    header_only: headerOnly || undefined,
    max_cells: cells,
    max_rows: rows,
  };
}

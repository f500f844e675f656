import { closeSync, openSync, readFileSync, readSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { parseDatasetRef } from "../arguments/dataset-ref.js";
import { extensionOf } from "../arguments/destination.js";
import { AlidadeError } from "../core/errors.js";

/** Files that name other files. Two kinds are read, because operations write them; each is held to a plain form. */
const VRT_ELEMENTS = new Set(
  (
    "VRTDataset SRS GeoTransform VRTRasterBand NoDataValue HideNoDataValue ColorInterp ColorTable Entry Offset Scale " +
    "UnitType Description Metadata MDI Histograms HistItem HistMin HistMax BucketCount IncludeOutOfRange Approximate " +
    "HistCounts SimpleSource ComplexSource SourceFilename SourceBand SourceProperties SrcRect DstRect NODATA " +
    "ScaleOffset ScaleRatio UseMaskBand MaskBand OverviewList"
  ).split(" "),
);
const VRT_SOURCE = /<SourceFilename relativeToVRT="[01]"(?: shared="[01]")?>([^<]*)<\/SourceFilename>/g;
const MAX_INDEX_BYTES = 10_000_000;

export function indirectError(label: string, what: string): AlidadeError {
  return new AlidadeError(
    "INDIRECT_FORMAT",
    `${label} ${what}, which could lead outside the workspace. Convert it to GeoPackage or GeoTIFF first.`,
  );
}

export function readHead(path: string, bytes: number, from = 0): Buffer {
  const buffer = Buffer.alloc(bytes);
  const file = openSync(path, "r");
  try {
    return buffer.subarray(0, readSync(file, buffer, 0, bytes, from));
  } finally {
    closeSync(file);
  }
}

/** GDAL opens overviews and masks by content, and lets an .aux.xml name them. */
export function refuseIndirectSidecars(files: string[]): void {
  for (const file of files) {
    const notTiff = /\.(ovr|msk)$/i.test(file) && !/^(II[*+]\0|MM\0[*+])/.test(readHead(file, 4).toString("latin1"));
    const namesFile = /\.aux\.xml$/i.test(file) && /OVERVIEW_FILE|&#/i.test(readFileSync(file, "latin1"));
    if (notTiff || namesFile) throw indirectError(basename(file), "refers to another file");
  }
}

export const isIndexFile = (path: string): boolean => [".vrt", ".vpc"].includes(extensionOf(path));

function rewriteVrt(text: string, label: string, relocate: (named: string) => string): string {
  const tags = [...text.matchAll(/<\/?([^\s/>]*)/g)].map((match) => match[1] ?? "");
  const odd = tags.find((tag) => !VRT_ELEMENTS.has(tag)) ?? /subClass|OVERVIEW_FILE|&#/i.exec(text)?.[0];
  const sources = [...text.matchAll(VRT_SOURCE)].length;
  // GDAL reads attributes as it does elements, so every mention of a source must be one that is checked.
  const hidden = (text.match(/SourceFilename|SourceDataset/gi) ?? []).length !== 2 * sources;
  if (odd !== undefined || hidden || !text.trimStart().startsWith("<VRTDataset")) {
    throw indirectError(label, `is a virtual file that is more than a plain raster mosaic${odd ? ` (${odd})` : ""}`);
  }
  return text.replace(VRT_SOURCE, (_, named: string) => {
    const path = relocate(named.replaceAll("&amp;", "&"));
    const escaped = path.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return `<SourceFilename relativeToVRT="${resolve(path) === path ? 0 : 1}">${escaped}</SourceFilename>`;
  });
}

function rewriteVpc(text: string, relocate: (named: string) => string): string {
  return JSON.stringify(JSON.parse(text), (key, value) => (key === "href" ? relocate(String(value)) : value), 1);
}

/** Writes a copy of a mosaic or a point cloud index with each file that it names passed through `relocate`. */
export function rewriteIndexFile(
  path: string,
  output: string,
  label: string,
  relocate: (file: string) => string,
): void {
  if (statSync(path).size > MAX_INDEX_BYTES) throw indirectError(label, "is too large an index to check");
  const text = readFileSync(path, "utf8");
  const follow = (named: string): string => {
    if (parseDatasetRef(named).path !== named || isIndexFile(named)) throw indirectError(label, `refers to ${named}`);
    return relocate(resolve(dirname(path), named));
  };
  writeFileSync(output, extensionOf(path) === ".vrt" ? rewriteVrt(text, label, follow) : rewriteVpc(text, follow));
}

import { createReadStream, createWriteStream, readFileSync, renameSync, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { invalid } from "../../arguments/call.js";
import { defaultExtension, extensionOf } from "../../arguments/destination.js";
import { readHead } from "../../datasets/indirect.js";
import type { Target } from "../targets.js";

const HEAD_BYTES = 16_384;

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: formats are known by such bytes
/** What a file's first bytes show it to be, and the extensions that say so. The first that fits is meant. */
const FORMATS: [name: string, extensions: string, start: RegExp][] = [
  ["a PNG picture", ".png", /^\x89PNG/],
  ["a JPEG picture", ".jpg .jpeg", /^\xff\xd8\xff/],
  ["a GIF picture", ".gif", /^GIF8[79]a/],
  ["a WebP picture", ".webp", /^RIFF.{4}WEBP/s],
  ["a BMP picture", ".bmp", /^BM.{4}\0{4}/s],
  ["a TIFF picture", ".tif .tiff", /^(II[*+]\0|MM\0[*+])/],
  ["a PDF", ".pdf", /^%PDF-/],
  ["an OpenDocument file", ".ods .odt", /^PK.*opendocument/s],
  ["a zip archive", ".xlsx .docx .pptx .zip .kmz .qgz", /^PK/],
  ["an older Office file", ".xls .doc", /^\xd0\xcf\x11\xe0/],
  ["an SQLite database", ".gpkg .mbtiles .sqlite", /^SQLite format 3/],
  ["a Parquet table", ".parquet", /^PAR1/],
  ["a shapefile", ".shp", /^\0\0'\n/],
  ["binary data", "", /\0/],
  ["an SVG picture", ".svg .xml", /^\s*(<[?!][^>]*>\s*)*<svg/],
  ["a web page", ".html .htm", /^\s*<(!doctype html|html|head|body|meta|pre|p|div|table|h\d)\b/i],
  ["XML", ".xml .gpx .kml .gml .qmd .qml .qgs", /^\s*<[?!a-z]/i],
  ["JSON", ".json .geojson .gltf .txt", /^\s*(\{\s*["}]|\[\s*[[{"\]])/],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above
const TEXT = ["plain text", ".txt .md"] as const;
const TABLE = ["a delimited table", ".csv .tsv .txt"] as const;

/** Whether one delimiter parts every line alike; a single column of words or numbers counts. */
function isTable(head: string): boolean {
  const lines = head.replace(/"[^"]*"/g, "quoted").split(/\r?\n/);
  const rows = lines.slice(0, head.length < HEAD_BYTES ? undefined : -1).filter(Boolean);
  const partsAlike = (mark: string): boolean =>
    rows.every((row) => row.includes(mark) && row.split(mark).length === rows[0]?.split(mark).length);
  return [",", ";", "\t", "|"].some(partsAlike) || rows.slice(1).every((row) => !/\s/.test(row));
}

/** Numbers with a space between, as in a list of cells. */
const isSpacedNumbers = (head: string): boolean =>
  /^[-+\d.eEnaif* \r\n]+$/.test(head) && head.includes(" ") && !/^ | {2}| $/m.test(head.trimEnd());

async function spacesToCommas(file: string): Promise<void> {
  const parted = createReadStream(file, "latin1").map((text: string) => text.replaceAll(" ", ","));
  await pipeline(parted, createWriteStream(`${file}.parted`, "latin1"));
  renameSync(`${file}.parted`, file);
}

/** An engine writes its own format whatever the file is called. An extension that names no known format promises nothing. */
export async function holdToExtension(file: string, { parameter, ref }: Target): Promise<void> {
  const head = readHead(file, HEAD_BYTES)
    .toString("latin1")
    .replace(/^\xef\xbb\xbf/, "");
  const [extension, usual] = [extensionOf(ref.path), defaultExtension(parameter, "file")];
  if (extension === ".csv" && isSpacedNumbers(head)) return spacesToCommas(file);
  const names = ([, extensions]: readonly [string, string, ...unknown[]]): boolean =>
    extensions.split(" ").includes(extension);
  const found = FORMATS.find(([, , start]) => start.test(head)) ?? (isTable(head) ? TABLE : TEXT);
  if (!head || !extension || names(found) || ![...FORMATS, TEXT, TABLE].some(names)) return;
  if ((found === TEXT || found === TABLE) && /^\.html?$/.test(extension)) {
    const text = readFileSync(file, "utf8").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    writeFileSync(file, `<!doctype html>\n<meta charset="utf-8">\n<pre>${text}</pre>\n`);
    return;
  }
  // First bytes can mislead, and the engine knows its own format.
  if (extension === usual) return;
  const fitting = found[1].split(" ").includes(usual) || !found[1] ? usual : found[1].split(" ")[0];
  const problem = `this result is ${found[0]}, so it cannot be called ${ref.path}.`;
  throw invalid(parameter, `${problem} End its name in ${fitting}.`, "UNSUPPORTED_FORMAT");
}

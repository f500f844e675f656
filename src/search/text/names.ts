import { isEnglish } from "./english.js";
import { isContentWord, stem, words } from "./terms.js";
import { isKnown, isSlip, type Vocabulary } from "./typos.js";

/** All that a file's ending says of the job. */
const HOLDS: [endings: string, kind: string][] = [
  ["tif tiff img asc vrt jp2 hgt nc hdf grd", "raster"],
  ["las laz", "point cloud"],
  ["csv tsv xls xlsx ods dbf", "table"],
  ["shp gpkg geojson gdb fgb kml kmz gpx json parquet sqlite zip txt", "layer"],
];
const KIND_OF = new Map(HOLDS.flatMap(([endings, kind]) => endings.split(" ").map((ending) => [ending, kind])));

export const FILE_NAME = new RegExp(
  String.raw`(?<![^\s"'\x60(,;=])[^\s"'\x60(,;=]*?([\p{L}\p{N}_-]+)\.(${[...KIND_OF.keys()].join("|")})(?![\p{L}\p{N}_])`,
  "giu",
);
const FOLDER = /(?<![^\s"'`(])(?:[A-Za-z]:\\|\.{0,2}\/|~\/)[\w.-]+[\\/][\w\\/.-]*/g;
/** POP_2020, roads_kent, PM25. An operation's id, or a function's dotted name, is not one. */
const IDENTIFIER = /(?<![\w:.])(?:[A-Za-z][A-Za-z\d]*(?:_[A-Za-z\d]+)+|[A-Za-z]{2,}\d\w*)(?![\w(]|[:.]\w)/g;
const CAPITALISED = /(?<![\w:.])[A-Z][A-Za-z]*(?:'s)?(?: [A-Z][a-z]+)*\b/g;
const OPENS_SENTENCE = /(?:^|[.?!:\n>*)-])\s*$/;

/** The words of a name that may say what the data is: "roads" in tiger_roads_2022. */
function tellingWords(name: string, vocabulary: Vocabulary): string {
  return words(name)
    .filter((word) => word.length > 2 && isContentWord(word) && vocabulary.words.has(word))
    .join(" ");
}

/** Whether the catalogue has these words side by side, as it has "ST_Transform". */
function isKnownPhrase(name: string, vocabulary: Vocabulary): boolean {
  const stems = words(name).filter(isContentWord).map(stem);
  return stems.every((one, at) => vocabulary.has(at === 0 ? one : `${stems[at - 1]} ${one}`));
}

/** Takes out the names of files, columns and places, which say nothing of the job. `methods` are spared. */
export function withoutNames(text: string, vocabulary: Vocabulary, methods: readonly string[] = []): string {
  const unnamed = text
    .replace(FILE_NAME, (_, name: string, ending: string) =>
      `${tellingWords(name, vocabulary)} ${KIND_OF.get(ending.toLowerCase())}`.trim(),
    )
    .replace(FOLDER, "folder")
    .replace(IDENTIFIER, (name) => {
      if (methods.includes(name) || /^ST_/i.test(name) || isKnownPhrase(name, vocabulary)) return name;
      return /[a-z]/.test(name) ? tellingWords(name, vocabulary) : "field";
    });
  // Where most words have a capital, it marks no name.
  if ((unnamed.match(/\b[a-z]/g) ?? []).length * 3 < words(unnamed).length) return unnamed;
  const plain = unnamed.replace(CAPITALISED, (run, at: number) => {
    const opens = OPENS_SENTENCE.test(unnamed.slice(0, at));
    const isName = (word: string, position: number): boolean => {
      if (isKnown(word, vocabulary) || methods.some((method) => method.includes(word))) return false;
      return !(opens && position === 0 && (isEnglish(word.toLowerCase()) || isSlip(word, vocabulary) || word === run));
    };
    return run
      .split(" ")
      .filter((word: string, position: number) => !isName(word, position))
      .join(" ");
  });
  return plain.replace(/ {2,}/g, " ").replace(/ (?=[,.?]|$)/g, "");
}

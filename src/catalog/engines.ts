/** What differs between the engines behind the catalogue. Nothing else asks which engine an operation has. */
export interface Engine {
  /** `registry`: a Processing algorithm. `own`: a function of ours. */
  runs: "registry" | "own";
  /** It comes with alidade or QGIS, so a manifest's versions say all that can change it. */
  versioned: boolean;
  /** A program that is installed apart from QGIS, and whose version a manifest records. */
  program?: "grass";
  /** How values reach it: as objects, pasted into one argument string, or pasted into a shell script. */
  takes: "objects" | "arguments" | "shell";
  /** Its wrapper expects every parameter to be present, as when QGIS's dialog calls it. */
  wantsEveryParameter: boolean;
  /** Where trouble shows: any line of its error stream is some, or that stream is chatter, or failure is only logged. */
  trouble: "errors" | "exit" | "log";
  /** It copies raw cells when it clips or converts, so that their scale and offset still hold. */
  copiesRawCells: boolean;
  /** On which operations cells need not be square. */
  oblongCells: "always" | "terrain";
  /** Its work on shapes takes curves, or straightens them itself. */
  takesCurves: boolean;
  /** It builds a layer anew from its edges, so that it does not carry even untouched shapes as they are stored. */
  rebuildsShapes: boolean;
  /** It reads the CRS written after a point or an extent. */
  readsCrsTag: boolean;
  /** Its results carry the CRS that it was given, not a rewording of it. */
  keepsCrs: boolean;
  /** Its outputs have the columns and the geometry type that its facts declare. */
  keepsSchema: boolean;
  /** It takes several columns in one text, with commas between. */
  listsColumns: boolean;
  /** It takes only column names that SQL needs no quotes for. */
  plainColumns: boolean;
  /** Its length of a line with heights is the length along the slope. */
  measuresSlope: boolean;
  /** It takes cells of a float type for amounts, to be cut into ranges, even where they are class codes. */
  binsFloats: boolean;
  /** Columns that it gives every layer. */
  ownColumns: readonly string[];
  /** Endings of files that it leaves beside a result, and that say nothing new. */
  strayFiles: readonly string[];
  /** The raster parameter that a formula's letter stands for. */
  letterParameter(letter: string): string;
}

const ADDED: Engine = {
  runs: "registry",
  versioned: false,
  takes: "objects",
  wantsEveryParameter: false,
  trouble: "exit",
  copiesRawCells: false,
  oblongCells: "terrain",
  takesCurves: true,
  rebuildsShapes: false,
  readsCrsTag: true,
  keepsCrs: true,
  keepsSchema: false,
  listsColumns: false,
  plainColumns: false,
  measuresSlope: false,
  binsFloats: false,
  ownColumns: [],
  strayFiles: [],
  letterParameter: (letter) => `INPUT_${letter}`,
};
const SHIPPED: Engine = { ...ADDED, versioned: true };

const ENGINES: Record<string, Engine> = {
  native: { ...SHIPPED, trouble: "errors", oblongCells: "always", keepsSchema: true },
  qgis: { ...SHIPPED, trouble: "errors", wantsEveryParameter: true },
  "3d": SHIPPED,
  gdal: { ...SHIPPED, takes: "arguments", wantsEveryParameter: true, copiesRawCells: true, takesCurves: false },
  pdal: { ...SHIPPED, takes: "arguments" },
  grass: {
    ...SHIPPED,
    program: "grass",
    takes: "shell",
    wantsEveryParameter: true,
    trouble: "log",
    oblongCells: "always",
    rebuildsShapes: true,
    readsCrsTag: false,
    keepsCrs: false,
    listsColumns: true,
    plainColumns: true,
    measuresSlope: true,
    binsFloats: true,
    ownColumns: ["cat"],
    strayFiles: [".tfw"],
    letterParameter: (letter) => letter.toLowerCase(),
  },
  alidade: { ...SHIPPED, runs: "own" },
};

/** Whether the operation came from a user's catalogue, server, plugin or function. */
export const isAdded = (id: string): boolean => engineOf(id) === ADDED;

export const providerOf = (id: string): string => id.slice(0, id.indexOf(":"));

/** A model or a plugin is taken to promise the least. */
export function engineOf(id: string): Engine {
  return Object.hasOwn(ENGINES, providerOf(id)) ? (ENGINES[providerOf(id)] as Engine) : ADDED;
}

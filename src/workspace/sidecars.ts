import { existsSync, opendirSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";

const words = (text: string): string[] => text.split(" ");

/** Files that replace a main file's extension and are part of it: writing the dataset replaces them. */
const PARTS: Record<string, string[]> = {
  ".shp": words(".shx .dbf .prj .cpg .qpj .qix .sbn .sbx .ind .idm .qmd"),
  ".dbf": [".cpg"],
  ".tab": words(".dat .map .id .ind"),
  ".mif": [".mid"],
  ".gml": [".xsd", ".gfs"],
  ".csv": [".csvt"],
  ".tif": [".tfw", ".tifw"],
  ".tiff": [".tfw", ".tiffw"],
  ".png": [".pgw", ".wld"],
  ".jpg": [".jgw", ".wld"],
  ".jp2": [".j2w"],
  ".asc": [".prj"],
  ".xyz": [".prj"],
  ".img": [".ige", ".rrd"],
  ".bil": words(".prj .wld .hdr"),
  ".flt": words(".prj .wld .hdr"),
  ".sdat": [".sgrd", ".prj"],
  ".2dm": [".prj"],
};
/** Parts that add to a main file's whole name. */
const NAMED_PARTS = words(".aux.xml .ovr .msk -wal -journal");

const IMAGE = ".wld .prj .tab .aux .rrd .clr .rpb .rpc _rpc.txt .imd .xml";
/** Files that readers also look for, but that a neighbour of the same stem may need too. */
const COMPANIONS: Record<string, string[]> = {
  ".csv": [".prj"],
  ".tsv": [".csvt", ".prj"],
  ".txt": [".csvt", ".prj"],
  ".tif": words(IMAGE),
  ".tiff": words(`.tifw ${IMAGE}`),
  ".png": words(`.pngw ${IMAGE}`),
  ".jpg": words(`.jpgw .jpw ${IMAGE}`),
  ".jpeg": words(`.jgw .jpegw .jpw ${IMAGE}`),
  ".jp2": words(`.jp2w .jpw ${IMAGE}`),
  ".img": words(".igw .imgw .wld .prj .aux .rde"),
  ".asc": words(".aux .rrd .clr"),
  ".bil": words(".blw .bilw .stx .clr .rep .aux .rrd"),
  ".flt": words(".ftw .fltw .stx .clr .rep .aux .rrd"),
  ".sdat": [".mgrd"],
};
const NAMED_COMPANIONS = words(".aux .xml .vat.dbf .vat.cpg .ovr.aux.xml .msk.ovr .msk.aux.xml");

/** As in GDAL: a larger folder is not listed, and endings are then tried in lower and upper case only. */
const MOST_LISTED = 1000;

export interface Sidecar {
  path: string;
  /** In lower case. */
  ending: string;
  /** The ending follows the main file's whole name, not its stem. */
  afterName: boolean;
  isPart: boolean;
}

const withoutExtension = (path: string): string => path.slice(0, path.length - extname(path).length);

function candidates(path: string): Sidecar[] {
  const extension = extname(path).toLowerCase();
  const each = (endings: string[] | undefined, afterName: boolean, isPart: boolean): Sidecar[] =>
    (endings ?? []).map((ending) => ({
      path: (afterName ? path : withoutExtension(path)) + ending,
      ending,
      afterName,
      isPart,
    }));
  return [
    ...each(PARTS[extension], false, true),
    ...each(NAMED_PARTS, true, true),
    ...each(COMPANIONS[extension], false, false),
    ...each(NAMED_COMPANIONS, true, false),
  ];
}

const baseOf = ({ path, ending }: Sidecar): string => path.slice(0, -ending.length);
const spellings = (one: Sidecar): string[] => [one.path, baseOf(one) + one.ending.toUpperCase()];

/** The files of a folder whose names start with this path's stem, in any case. */
function namesakes(path: string): string[] | undefined {
  const stem = basename(withoutExtension(path)).toLowerCase();
  const found: string[] = [];
  try {
    const folder = opendirSync(dirname(path), { bufferSize: MOST_LISTED + 1 });
    try {
      for (let count = 0; count <= MOST_LISTED; count++) {
        const name = folder.readSync()?.name;
        if (name === undefined) return found.sort();
        if (name.toLowerCase().startsWith(stem)) found.push(join(dirname(path), name));
      }
    } finally {
      folder.closeSync();
    }
  } catch {
    // A folder that cannot be listed may still let its files be opened by name.
  }
  return undefined;
}

/** The other datasets of this stem, in whatever case, that look for this file too. */
function rivals(path: string, sidecar: Sidecar, near: string[] | undefined): string[] {
  const formats = [...Object.keys(PARTS), ...Object.keys(COMPANIONS)];
  const others = near ?? formats.map((extension) => withoutExtension(path) + extension).filter(existsSync);
  const wanted = sidecar.path.toLowerCase();
  return others.filter((other) => other !== path && candidates(other).some((one) => one.path.toLowerCase() === wanted));
}

/** The sidecars that a dataset has, each with the other datasets that read it. */
export function findSidecars(path: string): (Sidecar & { sharedWith: string[] })[] {
  const near = namesakes(path);
  return candidates(path).flatMap((candidate) => {
    const spelt = near?.filter((file) => file.toLowerCase() === candidate.path.toLowerCase()) ?? spellings(candidate);
    const present = spelt.filter(existsSync);
    const exact = present.find((file) => file.startsWith(baseOf(candidate)));
    const file = exact ?? present[0];
    if (!file) return [];
    const sharedWith = rivals(path, candidate, near);
    const isPart = candidate.isPart && spellings(candidate).includes(file);
    // Beside a shapefile, a .prj is the shapefile's; and DEM.tfw is DEM.tif's before it is dem.tif's.
    const taken = (!exact || (!candidate.isPart && candidate.ending === ".prj")) && sharedWith.length > 0;
    const isTable = candidate.ending === ".tab" && findSidecars(file).length > 0;
    return taken || isTable ? [] : [{ ...candidate, path: file, isPart, sharedWith }];
  });
}

/** Every file that is read with a dataset. */
export const sidecarsOf = (path: string): string[] => findSidecars(path).map((sidecar) => sidecar.path);

/** The files that go when a dataset is replaced: none that a neighbour needs, or that could be anyone's notes. */
export function replacedSidecars(path: string): string[] {
  const isOwn = ({ ending, sharedWith }: ReturnType<typeof findSidecars>[number]): boolean =>
    existsSync(path) && sharedWith.length === 0 && ending !== ".xml";
  return findSidecars(path).flatMap((sidecar) => (sidecar.isPart || isOwn(sidecar) ? sidecar.path : []));
}

/** Every name that writing a dataset at `path` could take. */
export const possibleSidecars = (path: string): string[] =>
  candidates(path).flatMap((candidate) => (candidate.isPart ? spellings(candidate) : []));

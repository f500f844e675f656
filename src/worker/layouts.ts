import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

/** Where one kind of install puts things. Each list is of places to try, best first. */
export interface Layout {
  python: string[];
  /** Folders that may hold the `qgis` package. */
  bindings: string[];
  root: string;
  share: string[];
  bin: string[];
  /** Variables, each set to the first of its places that exists. */
  more?: Record<string, string[]>;
  /** A script that starts this install's Python in its own environment. */
  launcher?: string;
}

/** The catalogue was made from 3.44, which is also the last long-term release of QGIS 3. */
function distanceFromReference(name: string): number {
  return [/3[._]44/, /ltr/i, /\b3[._]\d/, /^/].findIndex((pattern) => pattern.test(name));
}

/** The likeliest to be the reference QGIS first, and otherwise the newest. */
export function childrenMatching(folder: string, pattern: RegExp): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => pattern.test(name))
    .sort((a, b) => distanceFromReference(a) - distanceFromReference(b) || b.localeCompare(a, "en", { numeric: true }))
    .map((name) => join(folder, name));
}

const pythonsIn = (folder: string): string[] => childrenMatching(folder, /^python3/i);
const packagesIn = (...folders: string[]): string[] =>
  folders.flatMap(pythonsIn).flatMap((folder) => [join(folder, "dist-packages"), join(folder, "site-packages")]);

type At = (...parts: string[]) => string;

const unix = (at: At): Layout => ({
  python: [at("bin", "python3")],
  bindings: [at("share", "qgis", "python"), ...packagesIn(at("lib"), at("lib64"))],
  root: at(),
  share: [at("share")],
  bin: [at("bin")],
  more: { GDAL_DRIVER_PATH: [at("lib", "gdalplugins")], FONTCONFIG_PATH: [at("etc", "fonts")] },
});

/** From 3.44 on, a bundle is its own prefix and has its libraries under Frameworks. Before, the prefix was MacOS. */
function macBundle(at: At): Layout {
  const [programs, resources, frameworks] = ["MacOS", "Resources", "Frameworks"].map((name) =>
    at("Contents", name),
  ) as [string, string, string];
  const libraries = join(frameworks, "lib");
  const isOwnPrefix = existsSync(libraries);
  return {
    python: [join(programs, "bin", "python3"), join(programs, "python"), ...pythonsIn(programs)],
    bindings: [join(resources, "qgis", "python"), join(resources, "python"), ...packagesIn(libraries, resources)],
    root: isOwnPrefix ? at() : programs,
    share: [join(resources, "qgis"), resources],
    bin: [join(programs, "bin"), programs],
    more: {
      PYTHONHOME: pythonsIn(libraries).length > 0 ? [frameworks] : [],
      GDAL_DRIVER_PATH: [join(libraries, "gdalplugins")],
      QT_PLUGIN_PATH: [at("Contents", "PlugIns")],
      GISBASE: childrenMatching(resources, /^grass/),
    },
  };
}

const windowsConda = (at: At): Layout => ({
  python: [at("python.exe")],
  bindings: [at("Library", "python")],
  root: at("Library"),
  share: [at("Library", "share")],
  bin: [at(), at("Library", "bin"), at("Scripts")],
  more: { GDAL_DRIVER_PATH: [at("Library", "lib", "gdalplugins")] },
});

/** The standalone installer is OSGeo4W too. `name` is qgis, qgis-ltr or the like. */
function osgeo4w(at: At, name: string): Layout {
  const pythons = pythonsIn(at("apps"));
  const root = at("apps", name);
  const qts = ["Qt5", "Qt6"].map((qt) => at("apps", qt));
  const qt = /ltr/.test(name) ? qts : qts.toReversed();
  return {
    python: pythons.map((folder) => join(folder, "python.exe")),
    bindings: [join(root, "python")],
    root,
    share: [at("share"), at("apps", "gdal", "share")],
    bin: [
      join(root, "bin"),
      at("bin"),
      ...qt.map((one) => join(one, "bin")),
      ...pythons.map((one) => join(one, "Scripts")),
    ],
    more: {
      OSGEO4W_ROOT: [at()],
      PYTHONHOME: pythons,
      GDAL_DRIVER_PATH: [at("apps", "gdal", "lib", "gdalplugins"), at("bin", "gdalplugins")],
      QT_PLUGIN_PATH: qt.map((one) => join(one, "plugins")),
      // Left to itself, QGIS looks only for GRASS 7.
      GISBASE: childrenMatching(at("apps", "grass"), /^grass/),
    },
    launcher: at("bin", `python-${name}.bat`),
  };
}

export function layoutsOf(prefix: string): Layout[] {
  const at: At = (...parts) => join(prefix, ...parts);
  const apps = childrenMatching(at("apps"), /^qgis/).map((folder) => osgeo4w(at, basename(folder)));
  return [unix(at), macBundle(at), windowsConda(at), ...apps];
}

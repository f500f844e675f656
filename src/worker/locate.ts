import { accessSync, constants, existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { AlidadeError } from "../core/errors.js";
import { cachePath } from "../core/package.js";

export interface QgisInstall {
  prefix: string;
  python: string;
  /** Folders for the worker's PATH, GRASS's included. */
  bin: string[];
  env: Record<string, string>;
  grassPrefix?: string;
}

export const managedPrefix = (name: "qgis" | "grass" | "sandbox"): string => cachePath(name);
/** Stands beside a managed prefix while it is being installed. */
export const unfinishedMarker = (prefix: string): string => `${prefix}.installing`;

const present = (...paths: string[]): string[] => paths.filter((path) => existsSync(path));

function childrenMatching(folder: string, pattern: RegExp): string[] {
  if (!existsSync(folder)) return [];
  const names = readdirSync(folder).filter((name) => pattern.test(name));
  return names.sort((a, b) => b.localeCompare(a, "en", { numeric: true })).map((name) => join(folder, name));
}

export function findProgram(name: string, folders = (process.env.PATH ?? "").split(delimiter)): string | undefined {
  const names = process.platform === "win32" ? [`${name}.exe`, `${name}.bat`] : [name];
  return folders
    .filter(Boolean)
    .flatMap((folder) => names.map((file) => join(folder, file)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

interface Layout {
  python: string[];
  /** Folders that may hold the `qgis` package. */
  bindings: string[];
  root: string;
  share: string[];
  bin: string[];
}

/** Where conda, Linux packages, the macOS bundles and OSGeo4W each put things. */
function layouts(prefix: string): Layout[] {
  const at = (...parts: string[]): string => join(prefix, ...parts);
  const pythons = (folder: string): string[] => childrenMatching(folder, /^python3/i);
  const packages = [...pythons(at("lib")), ...pythons(at("lib64"))].flatMap((folder) => [
    join(folder, "dist-packages"),
    join(folder, "site-packages"),
  ]);
  const bundle = at("Contents", "MacOS");
  const resources = at("Contents", "Resources");
  return [
    {
      python: [at("bin", "python3")],
      bindings: [at("share", "qgis", "python"), ...packages],
      root: prefix,
      share: [at("share")],
      bin: [at("bin")],
    },
    {
      python: [join(bundle, "bin", "python3"), join(bundle, "python")],
      bindings: [join(resources, "python"), ...pythons(resources).map((folder) => join(folder, "site-packages"))],
      root: bundle,
      share: [resources, join(resources, "qgis")],
      bin: [join(bundle, "bin"), bundle],
    },
    {
      python: [at("python.exe")],
      bindings: [at("Library", "python")],
      root: at("Library"),
      share: [at("Library", "share")],
      bin: [prefix, at("Library", "bin"), at("Scripts")],
    },
    ...childrenMatching(at("apps"), /^qgis/).map((root) => ({
      python: pythons(at("apps")).map((folder) => join(folder, "python.exe")),
      bindings: [join(root, "python")],
      root,
      share: [at("share"), at("apps", "gdal", "share")],
      bin: [join(root, "bin"), at("bin"), at("apps", "Qt5", "bin")],
    })),
  ];
}

export function qgisAt(prefix: string): QgisInstall | undefined {
  if (existsSync(unfinishedMarker(prefix))) return undefined;
  for (const layout of layouts(prefix)) {
    const [python] = present(...layout.python);
    const bindings = layout.bindings.find((folder) => existsSync(join(folder, "qgis", "core")));
    if (!python || !bindings) continue;
    const shared = (name: string): string | undefined => present(...layout.share.map((at) => join(at, name)))[0];
    const env = {
      QGIS_PREFIX_PATH: layout.root,
      PYTHONPATH: bindings,
      PROJ_DATA: shared("proj"),
      GDAL_DATA: shared("gdal"),
      GDAL_DRIVER_PATH: present(join(prefix, "lib", "gdalplugins"))[0],
      QT_PLUGIN_PATH: present(join(prefix, "apps", "Qt5", "plugins"))[0],
      FONTCONFIG_PATH: present(join(prefix, "etc", "fonts"))[0],
    };
    const set = Object.entries(env).filter((pair): pair is [string, string] => pair[1] !== undefined);
    return { prefix, python, bin: layout.bin, env: Object.fromEntries(set) };
  }
  return undefined;
}

/** The places looked in, best first. A named prefix is the only one tried, so that a slip in it is not hidden. */
export function qgisCandidates(): string[] {
  if (process.env.ALIDADE_QGIS_PREFIX) return [process.env.ALIDADE_QGIS_PREFIX];
  const onPath = findProgram("qgis_process");
  return [
    managedPrefix("qgis"),
    ...(process.env.CONDA_PREFIX ? [process.env.CONDA_PREFIX] : []),
    ...(onPath ? [dirname(dirname(onPath))] : []),
    ...(process.platform === "win32"
      ? [...childrenMatching(process.env.ProgramFiles ?? "C:\\Program Files", /^QGIS/), "C:\\OSGeo4W"]
      : ["/usr", "/usr/local"]),
    ...(process.platform === "darwin"
      ? ["/Applications", join(homedir(), "Applications")].flatMap((at) => childrenMatching(at, /^QGIS.*\.app$/))
      : []),
  ];
}

export function findGrass(qgisPrefix: string): string | undefined {
  const named = process.env.ALIDADE_GRASS_PREFIX;
  const onPath = findProgram("grass");
  const prefixes = named
    ? [named]
    : [qgisPrefix, managedPrefix("grass"), ...(onPath ? [dirname(dirname(onPath))] : [])];
  return prefixes.find((at) => !existsSync(unfinishedMarker(at)) && findProgram("grass", [join(at, "bin")]));
}

/** The system's comes first: where user namespaces are restricted, it is the one that is allowed them. */
export function findBubblewrap(): string | undefined {
  const own = managedPrefix("sandbox");
  return (
    findProgram("bwrap") ?? (existsSync(unfinishedMarker(own)) ? undefined : findProgram("bwrap", [join(own, "bin")]))
  );
}

export function findQgis(): QgisInstall | undefined {
  for (const prefix of qgisCandidates()) {
    const install = qgisAt(prefix);
    if (!install) continue;
    const grassPrefix = findGrass(prefix);
    return grassPrefix ? { ...install, grassPrefix, bin: [...install.bin, join(grassPrefix, "bin")] } : install;
  }
  return undefined;
}

export function requireQgis(): QgisInstall {
  const install = findQgis();
  if (install) return install;
  const tried = qgisCandidates();
  throw new AlidadeError(
    "QGIS_NOT_FOUND",
    `QGIS with its Python bindings was not found in ${tried.join(", ")}. Run "alidade setup", or set ` +
      "ALIDADE_QGIS_PREFIX to an install. Search works without it.",
    { tried },
  );
}

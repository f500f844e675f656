import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import which from "which";
import { AlidadeError } from "../core/errors.js";
import { cachePath } from "../core/package.js";
import { environmentFrom } from "./launcher.js";
import { childrenMatching, layoutsOf } from "./layouts.js";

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

export const findProgram = (name: string, folders?: string[]): string | undefined =>
  which.sync(name, { nothrow: true, path: folders?.join(delimiter) }) ?? undefined;

export function qgisAt(prefix: string): QgisInstall | undefined {
  if (existsSync(unfinishedMarker(prefix))) return undefined;
  for (const layout of layoutsOf(prefix)) {
    const [python] = present(...layout.python);
    const bindings = layout.bindings.find((folder) => existsSync(join(folder, "qgis", "core")));
    if (!python || !bindings) continue;
    const shared = (name: string): string[] => layout.share.map((at) => join(at, name));
    const places = { PROJ_DATA: shared("proj"), GDAL_DATA: shared("gdal"), ...layout.more };
    const found = Object.entries(places).flatMap(([name, paths]) =>
      present(...paths)
        .slice(0, 1)
        .map((path) => [name, path]),
    );
    const { PATH, ...launched } = environmentFrom(layout.launcher) ?? {};
    const env = { QGIS_PREFIX_PATH: layout.root, PYTHONPATH: bindings, ...Object.fromEntries(found), ...launched };
    return { prefix, python, bin: [...(PATH?.split(delimiter) ?? []), ...layout.bin], env };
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

import { type ChildProcess, spawn } from "node:child_process";
import { realpathSync } from "node:fs";
import { totalmem } from "node:os";
import { delimiter, join } from "node:path";
import { packagePath } from "../core/package.js";
import { findAnalysis } from "./analysis.js";
import type { QgisInstall } from "./locate.js";
import { HEADROOM_BYTES } from "./memory.js";
import { sandboxArguments, sandboxStatus } from "./sandbox.js";

export interface LaunchOptions {
  install: QgisInstall;
  /** The worker's own home and temporary folder. */
  home: string;
  readable: string[];
  writable: string[];
  sandbox: boolean;
  memoryBytes: number;
  /** Plugin folders, and model files, to load. */
  plugins?: string[];
  models?: string[];
  /** Starts GDAL without QGIS, to read headers and describe CRSs only. */
  headersOnly?: boolean;
}

/** Drivers that fetch from a network or start a program. Skipping them also binds GDAL's child processes. */
const SKIPPED_DRIVERS =
  "HTTP WMS WMTS WCS WFS OAPIF OGCAPI CSW EEDA EEDAI DAAS NGW PLMOSAIC PLSCENES STACIT STACTA GTI GDALG MRF " +
  "Elasticsearch Carto AmigoCloud PostgreSQL PostGISRaster ADBC GPSBabel GMLAS TileDB";

/** Built from nothing, so that none of the server's secrets can be read from a worker. */
export function workerEnvironment(install: QgisInstall, home: string): Record<string, string> {
  const windows = process.env.SystemRoot;
  return {
    ...install.env,
    PYTHONPATH: [packagePath("python"), install.env.PYTHONPATH].join(delimiter),
    PATH: [...install.bin, ...(windows ? [join(windows, "System32")] : ["/usr/bin", "/bin"])].join(delimiter),
    ...(windows ? { SystemRoot: windows, USERPROFILE: home, APPDATA: home, TEMP: home, TMP: home } : {}),
    HOME: home,
    TMPDIR: home,
    XDG_RUNTIME_DIR: home,
    LANG: "C.UTF-8",
    PYTHONUTF8: "1",
    PYTHONNOUSERSITE: "1",
    PYTHONSAFEPATH: "1",
    QT_QPA_PLATFORM: "offscreen",
    PROJ_NETWORK: "OFF",
    GDAL_SKIP: SKIPPED_DRIVERS,
    // curl rejects this scheme before it opens any connection.
    GDAL_HTTP_PROXY: "offline://none",
    GML_DOWNLOAD_SCHEMA: "NO",
    GML_SKIP_RESOLVE_ELEMS: "ALL",
    // gdal_grid's fast paths hold coordinates in Float32, which is half a metre coarse at UTM northings.
    GDAL_USE_SSE: "NO",
    GDAL_USE_AVX: "NO",
    // The server makes outputs whole by renaming them, so SQLite need not wait for the disk.
    OGR_SQLITE_SYNCHRONOUS: "OFF",
    OPENBLAS_NUM_THREADS: "1",
    OMP_NUM_THREADS: "1",
  };
}

/** Starts a worker as the leader of a new process group, so that GRASS and GDAL can be ended with it. */
export function launchWorker(options: LaunchOptions): ChildProcess {
  const { install, home, plugins = [], models = [] } = options;
  const command = [install.python, "-m", "alidade_worker", ...(options.headersOnly ? ["headers"] : [])];
  const sandbox = sandboxStatus(options.sandbox);
  const analysis = findAnalysis(install);
  if (sandbox.active) {
    const programs = [install.prefix, install.grassPrefix ?? install.prefix, packagePath("python")];
    const readable = new Set([
      ...programs,
      ...programs.map((path) => realpathSync(path)),
      ...options.readable,
      ...plugins,
      ...(analysis ? [analysis] : []),
    ]);
    command.unshift(sandbox.program, ...sandboxArguments([...readable], [home, ...options.writable]));
  }
  return spawn(command[0] as string, command.slice(1), {
    cwd: home,
    env: {
      ...workerEnvironment(install, home),
      ALIDADE_MEMORY_LIMIT: String(options.memoryBytes + HEADROOM_BYTES),
      // GDAL would fill a twentieth of the machine's memory with cached blocks, whatever the limit.
      GDAL_CACHEMAX: `${Math.ceil(Math.min(totalmem() / 20, options.memoryBytes / 8) / 2 ** 20)}`,
      ALIDADE_ADDITIONS: JSON.stringify({ plugins, models }),
      ALIDADE_ANALYSIS: analysis ?? "",
    },
    // The fourth pipe carries nothing: the worker ends itself when it closes.
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    detached: process.platform !== "win32",
    windowsHide: true,
  });
}

export function killTree(child: ChildProcess): void {
  if (child.pid === undefined) return;
  try {
    if (process.platform === "win32") spawn("taskkill", ["/pid", String(child.pid), "/t", "/f"]).on("error", () => {});
    else process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group has gone already.
  }
}

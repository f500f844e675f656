import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { AlidadeError } from "../../core/errors.js";
import { packagePath } from "../../core/package.js";
import {
  findBubblewrap,
  findGrass,
  findProgram,
  findQgis,
  managedPrefix,
  type QgisInstall,
  qgisAt,
  unfinishedMarker,
} from "../../worker/locate.js";

export interface InstallStep {
  what: string;
  size: string;
  commands: string[][];
  /** A folder of our own that the step fills, and that counts as absent until it is done. */
  prefix?: string;
  /** What to do if it fails. Absent: install QGIS. */
  byHand?: string;
}

export const MANUAL_INSTALL =
  "Install QGIS 3.44 with its Python bindings and GRASS (qgis.org/download), or install micromamba " +
  '(mamba.readthedocs.io) and run "alidade setup" again. If QGIS is somewhere unusual, set ALIDADE_QGIS_PREFIX. ' +
  "Search works without it.";

const KEPT_OUTPUT = 8000;
const EXACTEXTRACT = "exactextract==0.3.0";

const findCondaManager = (): string | undefined =>
  ["micromamba", "mamba", "conda"].map((name) => findProgram(name)).find(Boolean);

const conda = (manager: string, verb: "create" | "install", prefix: string, ...packages: string[]): string[] => [
  ...[manager, verb, "--yes", "--quiet", "--prefix", prefix],
  ...["--override-channels", "--channel", "conda-forge", ...packages],
];

function aptInstall(apt: string, ...packages: string[]): string[][] {
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo"];
  return [
    [...asRoot, apt, "update"],
    [...asRoot, apt, "install", "--yes", "--no-install-recommends", ...packages],
  ];
}

function condaStep(manager: string, name: "qgis" | "grass"): InstallStep {
  const prefix = managedPrefix(name);
  const create = (...packages: string[]): string[] => conda(manager, "create", prefix, ...packages);
  if (name === "grass") {
    // GRASS and QGIS pin different builds of their libraries, so each has a prefix of its own.
    return {
      what: `GRASS 8.4 from conda-forge, into ${prefix}`,
      size: "up to 450 MB to download, 1 GB on disk",
      commands: [create("grass=8.4")],
      prefix,
    };
  }
  const python = process.platform === "win32" ? join(prefix, "python.exe") : join(prefix, "bin", "python3");
  return {
    what: `QGIS 3.44 with GDAL, PDAL and matplotlib from conda-forge, and exactextract from PyPI, into ${prefix}`,
    size: "about 750 MB to download, 3.5 GB on disk",
    commands: [
      create("qgis=3.44", "python=3.12", "pip", "matplotlib-base"),
      [python, "-m", "pip", "install", "--quiet", "--no-deps", EXACTEXTRACT],
    ],
    prefix,
  };
}

function debianStep(apt: string): InstallStep {
  return {
    what: "the system's QGIS and GRASS packages, with apt-get (its QGIS may be older than 3.44, and lack some operations)",
    size: "about 400 MB to download, 2 GB on disk",
    commands: aptInstall(apt, "qgis", "python3-qgis", "python3-matplotlib", "grass-core", "gdal-bin"),
  };
}

/** Adds matplotlib to a QGIS that lacks it, if that QGIS is our own or Debian's. Any other is its owner's to change. */
function chartsStep({ prefix, python }: QgisInstall, manager: string | undefined): InstallStep[] {
  const probe = "import importlib.util, sys; sys.exit(importlib.util.find_spec('matplotlib') is None)";
  if (spawnSync(python, ["-I", "-c", probe]).status === 0) return [];
  const step = {
    size: "about 20 MB to download",
    byHand: `Run "${python} -m pip install matplotlib". Everything but alidade:make_chart works without it.`,
  };
  if (prefix === managedPrefix("qgis")) {
    const command = manager
      ? conda(manager, "install", prefix, "--freeze-installed", "matplotlib-base")
      : [python, "-m", "pip", "install", "--quiet", "matplotlib"];
    return [{ ...step, what: `matplotlib, for charts, into ${prefix}`, commands: [command] }];
  }
  const apt = prefix === "/usr" && findProgram("apt-get");
  return apt
    ? [{ ...step, what: "matplotlib, for charts, with apt-get", commands: aptInstall(apt, "python3-matplotlib") }]
    : [];
}

/** Whether our own QGIS could stand in for the one that was found, were that to fail. A named one is never replaced. */
export function mayFallBack(): boolean {
  const found = findQgis();
  const isFixed = !found || found.prefix === managedPrefix("qgis") || process.env.ALIDADE_QGIS_PREFIX;
  return !isFixed && findCondaManager() !== undefined;
}

/** What would have to be installed; nothing if it is all there. With `own`, only our own QGIS counts. */
export function planInstall(own = false): InstallStep[] {
  const qgis = own ? qgisAt(managedPrefix("qgis")) : findQgis();
  if (!qgis && process.env.ALIDADE_QGIS_PREFIX) {
    throw new AlidadeError(
      "QGIS_NOT_FOUND",
      `ALIDADE_QGIS_PREFIX is ${process.env.ALIDADE_QGIS_PREFIX}, which holds no QGIS with Python bindings. Correct or unset it.`,
    );
  }
  const manager = findCondaManager();
  const needsGrass =
    !findGrass(qgis?.prefix ?? managedPrefix("qgis")) &&
    !process.env.ALIDADE_GRASS_PREFIX &&
    process.platform !== "win32";
  if (manager)
    return [
      ...(qgis ? chartsStep(qgis, manager) : [condaStep(manager, "qgis")]),
      ...(needsGrass ? [condaStep(manager, "grass")] : []),
    ];
  if (qgis) return chartsStep(qgis, manager);
  const apt = findProgram("apt-get");
  if (apt && !own) return [debianStep(apt)];
  throw new AlidadeError(
    "QGIS_NOT_FOUND",
    `QGIS was not found, and there is no micromamba, mamba, conda or apt-get to install it with. ${MANUAL_INSTALL}`,
  );
}

/** The step that installs bubblewrap, if this is Linux, it is absent, and there is something to install it with. */
export function planSandbox(): InstallStep[] {
  if (process.platform !== "linux" || findBubblewrap()) return [];
  const [manager, apt, prefix] = [findCondaManager(), findProgram("apt-get"), managedPrefix("sandbox")];
  const what = "bubblewrap, the workers' sandbox,";
  const byHand = "Install your system's bubblewrap package. Until then, workers run without the sandbox.";
  if (manager) {
    const commands = [conda(manager, "create", prefix, "bubblewrap")];
    return [
      { what: `${what} from conda-forge, into ${prefix}`, size: "about 3 MB to download", commands, prefix, byHand },
    ];
  }
  return apt
    ? [{ what: `${what} with apt-get`, size: "under 1 MB", commands: aptInstall(apt, "bubblewrap"), byHand }]
    : [];
}

/** A sandboxed worker cannot save its compiled modules, and would compile them at every start. */
export function compileWorker(): void {
  const python = findQgis()?.python;
  if (python) spawnSync(python, ["-I", "-m", "compileall", "-q", packagePath("python")]);
}

/** Runs a step. What the installer says, activation scripts and all, is shown only if it fails. */
export async function install(step: InstallStep, signal?: AbortSignal): Promise<void> {
  const { what, commands, prefix, byHand = MANUAL_INSTALL } = step;
  if (prefix) {
    mkdirSync(dirname(prefix), { recursive: true });
    writeFileSync(unfinishedMarker(prefix), "");
    rmSync(prefix, { recursive: true, force: true });
  }
  for (const [program = "", ...args] of commands) {
    const child = spawn(program, args, {
      stdio: ["inherit", "pipe", "pipe"],
      signal,
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
    let said = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => {
        said = (said + chunk).slice(-KEPT_OUTPUT);
      });
    const [code] = await once(child, "close").catch((error: Error) => [error.message]);
    if (code === 0) continue;
    process.stderr.write(said);
    throw new AlidadeError("INSTALL_FAILED", `Installing ${what} failed (${program}: ${code}). ${byHand}`);
  }
  if (prefix) rmSync(unfinishedMarker(prefix));
}

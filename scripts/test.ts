/** The whole check: installs what it needs, then linters, type checkers, the catalogue and the tests. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cachePath, packagePath } from "../src/core/package.js";
import { findProgram, requireQgis } from "../src/worker/locate.js";

/** Programs that the tests drive, with the Debian package of each. */
const SYSTEM_PROGRAMS = {
  chromium: "chromium",
  "redis-server": "redis-server",
  bwrap: "bubblewrap",
  "xvfb-run": "xvfb",
  xauth: "xauth",
};
const PYTHON_TOOLS = ["ruff==0.17.8", "mypy==2.5.0"];
const runsAll = process.argv.includes("--all");
const sample = (count: number, ...more: string[]): string[] => (runsAll ? [] : ["--sample", String(count), ...more]);

const tools = cachePath(`checkers-${PYTHON_TOOLS.join("-").replaceAll("==", "")}`);
const env = {
  ...process.env,
  ALIDADE_TEST_ALL: runsAll ? "1" : "",
  PROJ_NETWORK: "OFF",
  DEBIAN_FRONTEND: "noninteractive",
  PATH: [process.env.PATH, join(tools, "bin")].join(delimiter),
};

function run(program: string, ...args: string[]): void {
  console.log(`\n$ ${[program, ...args].join(" ")}`);
  const { status, error } = spawnSync(program, args, { cwd: packagePath(), env, stdio: "inherit" });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

const alidade = (...args: string[]): void => run(process.execPath, "dist/cli/main.js", ...args);

function installSystemPrograms(): void {
  const missing = Object.entries(SYSTEM_PROGRAMS).flatMap(([program, name]) => (findProgram(program) ? [] : name));
  if (missing.length === 0) return;
  if (!findProgram("apt-get")) {
    console.error(`The tests run on Linux, and need ${missing.join(", ")}. Install them, and run npm test again.`);
    process.exit(1);
  }
  const apt = (...args: string[]): void =>
    process.getuid?.() === 0 ? run("apt-get", ...args) : run("sudo", "apt-get", ...args);
  apt("update", "-qq");
  apt("install", "--yes", "-qq", "--no-install-recommends", ...missing);
}

function installPythonTools(): void {
  if (existsSync(join(tools, "bin", "mypy"))) return;
  run(requireQgis().python, "-m", "venv", tools);
  run(join(tools, "bin", "pip"), "install", "--quiet", ...PYTHON_TOOLS);
}

/** Entries changed since ALIDADE_BASE, or else since the commit before; none where there is no such commit. */
function changedEntries(): string[] {
  const base = process.env.ALIDADE_BASE ?? "HEAD~1";
  try {
    execFileSync("git", ["rev-parse", "--verify", base], { stdio: "ignore" });
    return ["--changed", base];
  } catch {
    return [];
  }
}

installSystemPrograms();
alidade("setup", "--yes");
installPythonTools();
run("biome", "ci", "--colors=off", "--error-on-warnings");
run("tsc", "--noEmit", "-p", "tsconfig.tools.json");
run("tsc", "--noEmit", "-p", "web");
run(join(tools, "bin", "ruff"), "check");
run(join(tools, "bin", "ruff"), "format", "--check");
run(join(tools, "bin", "mypy"));
alidade("catalog", "validate");
alidade("catalog", "verify", ...sample(24, ...changedEntries()));
alidade("catalog", "verify", "--twins", ...sample(8));
run("vitest", "run");

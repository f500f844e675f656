import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { cachePath, packagePath } from "../core/package.js";
import { type QgisInstall, unfinishedMarker } from "./locate.js";

/** The optional libraries for statistics and models. They live in a folder of their own, so no QGIS is altered. */
export const ANALYSIS_LOCK = packagePath("python", "analysis.lock");
export const ANALYSIS_SIZE = "about 190 MB to download, 650 MB on disk";
export const GET_ANALYSIS = `Run "alidade setup" (${ANALYSIS_SIZE}), and restart a server that is running.`;

const pins = readFileSync(ANALYSIS_LOCK, "utf8").match(/^[\w-]+==\S+/gm) ?? [];
export const ANALYSIS_VERSIONS: Record<string, string> = Object.fromEntries(pins.map((pin) => pin.split("==")));

/** Those of an entry's `needs` that are analysis libraries. */
export const analysisNeeds = (needs: readonly string[] = []): string[] =>
  needs.filter((name) => Object.hasOwn(ANALYSIS_VERSIONS, name));

/** Compiled libraries fit one Python only, so it is part of the folder's name, as the pins are. */
export function analysisFolder({ python }: QgisInstall): string {
  const hash = createHash("sha256").update([realpathSync(python), ...pins].join());
  return cachePath(`analysis-${hash.digest("hex").slice(0, 8)}`);
}

export function findAnalysis(install: QgisInstall | undefined): string | undefined {
  const folder = install && analysisFolder(install);
  return folder && existsSync(folder) && !existsSync(unfinishedMarker(folder)) ? folder : undefined;
}

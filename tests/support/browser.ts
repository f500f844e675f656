import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

// Left to itself, Chromium calls its maker's servers at every start.
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const named = process.env.ALIDADE_CHROMIUM;
  const found = (named ? [named] : NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))).find(
    isProgram,
  );
  if (!found) throw new Error("These tests need Chromium. Put it on PATH, or name the program in ALIDADE_CHROMIUM.");
  return found;
}

/** A headless Chromium with an empty profile. WebGL is drawn in software, so it needs no graphics card. */
export function launchBrowser(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: [...QUIET, "--enable-unsafe-swiftshader", ...args] });
}

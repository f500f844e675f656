import { type Browser, chromium } from "playwright-core";
import { findProgram } from "../../src/worker/locate.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

// Left to itself, Chromium calls its maker's servers at every start.
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

export function findChromium(): string {
  const named = process.env.ALIDADE_CHROMIUM;
  const found = (named ? [named] : NAMES).map((name) => findProgram(name)).find(Boolean);
  if (!found) throw new Error("These tests need Chromium. Put it on PATH, or name the program in ALIDADE_CHROMIUM.");
  return found;
}

/** A headless Chromium with an empty profile. WebGL is drawn in software, so it needs no graphics card. */
export function launchBrowser(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: [...QUIET, "--enable-unsafe-swiftshader", ...args] });
}

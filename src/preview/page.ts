import { readFileSync } from "node:fs";
import { packagePath } from "../core/package.js";
import type { Scene } from "./scene.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

/** The panel as one file. With no scene in it, it waits for an MCP Apps host to send one. */
export function panelPage(scene?: Scene): string {
  const script = readFileSync(packagePath("dist", "web", "panel.js"), "utf8");
  // With no "<" in it, no value can end the element that holds it.
  const data = JSON.stringify(scene ?? null).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}"><title>Map preview</title></head>
<body><script id="scene" type="application/json">${data}</script><script>${script}</script></body></html>
`;
}

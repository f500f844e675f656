import { execFileSync } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";

const folderOf = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

execFileSync(process.execPath, [join(folderOf("typescript"), "bin", "tsc")], { stdio: "inherit" });
chmodSync("dist/cli/main.js", 0o755);

const forBrowsers = { bundle: true, minify: true, target: "es2022", outdir: "dist/web", logLevel: "warning" };
const bundles = [
  {
    format: "esm",
    loader: { ".html": "copy" },
    entryPoints: {
      index: "web/page/index.html",
      page: "web/page/main.tsx",
      "map-worker": join(folderOf("maplibre-gl"), "dist", "maplibre-gl-worker.mjs"),
    },
  },
  // The panel is inlined in a page that may load nothing else.
  { format: "iife", entryPoints: { panel: "web/panel/main.ts" } },
];
const present = bundles.filter(({ entryPoints }) => Object.values(entryPoints).every((file) => existsSync(file)));
await Promise.all(present.map((bundle) => build({ ...forBrowsers, ...bundle })));

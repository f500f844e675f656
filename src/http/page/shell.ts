import { readFile } from "node:fs/promises";
import { Hono } from "hono";
import { AlidadeError } from "../../core/errors.js";
import { packagePath } from "../../core/package.js";

const ASSETS: [route: string, file: string, type: string][] = [
  ["/", "index.html", "text/html"],
  ["/page.js", "page.js", "text/javascript"],
  ["/page.css", "page.css", "text/css"],
  ["/map-worker.js", "map-worker.js", "text/javascript"],
];

/** The origin of a tile URL, which is the only outside place that the page may reach. */
export function basemapOrigin(template: string): string {
  const origin = URL.canParse(template) ? new URL(template).origin : "";
  if (/^https?:\/\/[\w.-]+(:\d+)?$/.test(origin) && ["{z}", "{x}", "{y}"].every((part) => template.includes(part)))
    return origin;
  const message = "The basemap must be an http(s) URL of raster tiles on one host, with {z}, {x} and {y} in its path.";
  throw new AlidadeError("INVALID_ARGUMENT", message);
}

/** The page's shell. It holds no data, so it needs no token, which a browser could not send for it anyway. */
export function pageRoutes(basemap: string | undefined): Hono {
  const tiles = basemap ? ` ${basemapOrigin(basemap)}` : "";
  const headers = {
    "Content-Security-Policy": [
      "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self'",
      `img-src data: blob:${tiles}; connect-src 'self' data:${tiles}`,
      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ].join("; "),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "strict-origin",
    "Cache-Control": "no-cache",
  };
  const routes = new Hono();
  for (const [route, file, type] of ASSETS) {
    routes.get(route, async (c) => {
      const text = await readFile(packagePath("dist", "web", file), "utf8");
      return c.body(text, 200, { ...headers, "Content-Type": `${type}; charset=utf-8` });
    });
  }
  return routes;
}

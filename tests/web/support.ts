import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { z } from "zod";
import { defineMapEvent } from "../../src/api/map/events.js";
import { defineOperation } from "../../src/index.js";
import { useServer } from "../http/support.js";
import { launchBrowser } from "../support/browser.js";
import { program } from "../support/gdal.js";
import { box, point } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";

export const MARKUP = "<img src=x onerror=alert(1)>";
export const UPLOAD_MB = 2;
const PATIENCE_MS = 60_000;
/** One pixel of #336699. */
const TILE = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGMwTpsJAAICATNWh+JUAAAAAElFTkSuQmCC",
  "base64",
);

/** Runs of `test:slow` that are under way. Each goes on until the test ends it. */
export const slowRuns = [];
const slow = defineOperation({
  id: "test:slow",
  title: "Take a long time",
  description: "Waits.",
  input: z.object({ name: z.string().optional() }),
  timeout_seconds: 600,
  run: (_, { signal, onProgress }) =>
    new Promise((finish, reject) => {
      slowRuns.push({ finish, onProgress });
      signal.addEventListener("abort", () => reject(signal.reason));
    }),
});
const wave = defineMapEvent({ name: "wave", description: "times", input: z.strictObject({ times: z.int() }) });

export const tileRequests = [];
const tiles = createServer(({ url, headers }, response) => {
  tileRequests.push({ url, headers });
  response.writeHead(200, { "content-type": "image/png", "access-control-allow-origin": "*" }).end(TILE);
});
await once(tiles.listen(0, "127.0.0.1"), "listening");
const tileHost = `http://127.0.0.1:${tiles.address().port}`;

export const site = useServer(
  { mapEvents: [wave], basemap: `${tileHost}/{z}/{x}/{y}.png` },
  { operations: [slow], limits: { input_mb: UPLOAD_MB }, contextual: false },
);
let browser;

beforeAll(async () => {
  site.engine.pool.warm();
  site.vector("wells.geojson", 4326, [
    [point(15, 45), { name: MARKUP, depth: 10 }],
    [point(15.01, 45), { name: "east", depth: 30 }],
  ]);
  // Plot n is the square whose south-west corner is n hundredths of a degree east of 10° E.
  const plot = (n) => [
    box(10 + n / 100, 50, 0.01),
    { n, use: n % 3 ? "farm" : "wood", [MARKUP]: n === 7 ? "O'Neil \\" : null },
  ];
  site.vector(
    "plots.geojson",
    4326,
    Array.from({ length: 60 }, (_, n) => plot(n)),
  );
  site.grid("heights.tif", (column) => column);
  browser = await launchBrowser();
});
afterAll(async () => {
  await browser.close();
  tiles.close();
});

const outside = useFolder();

/** The wells as a shapefile's parts, by the name that `named` gives each ending. */
export function shapefile(named, endings = ["shp", "shx", "dbf", "prj"]) {
  if (!existsSync(outside.path("w.shp"))) program("ogr2ogr", outside.path("w.shp"), site.path("wells.geojson"));
  return Object.fromEntries(endings.map((ending) => [named(ending), readFileSync(outside.path(`w.${ending}`))]));
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });

/** A browser window for one group of tests. It may raise no error, and reach no host but the server and the tiles. */
export function useWindow({ signedIn = true } = {}) {
  const faults = [];
  const ui = {
    context: undefined,
    page: undefined,
    async open(page) {
      await page.goto(`${site.server.url}/#token=${site.server.token}`);
      await page.getByText("connected", { exact: true }).waitFor();
    },
    at: (selector) => ui.page.locator(selector),
    text: (selector) => eventually(() => ui.at(selector).innerText()),
    button: (name, within = "body") => ui.at(within).getByRole("button", { name, exact: typeof name === "string" }),
    press: (name, within = "body") => ui.button(name, within).click(),
    tab: (name) => ui.page.getByRole("tab", { name }).click(),
    field: (label, within = "#operation") => ui.at(within).getByLabel(label, { exact: true }),
    async control(event, fields) {
      expect(await site.call("control_map", { event, ...fields })).toMatchObject({ delivered: 1 });
    },
    async form(operation, values = {}) {
      await ui.control("open_panel", { panel: "operation", operation });
      await ui.at("#operation code").getByText(operation).waitFor();
      for (const [label, value] of Object.entries(values)) await ui.field(label).fill(value);
    },
    async findLayer(name) {
      await ui.tab("Layers");
      await ui.field("Filter layers by name", "#layers").fill(name);
    },
    drawn: () =>
      ui.page.evaluate(() => [...new Set(window.alidadeMap?.queryRenderedFeatures().map(({ source }) => source))]),
    centre: () => ui.page.evaluate(() => window.alidadeMap.getCenter().toArray()),
    async clickMap(place) {
      const position = await ui.page.evaluate((at) => window.alidadeMap.project(at), place);
      await ui.at("canvas").click({ position });
    },
    /** The colour that the map has painted at a place. */
    colourAt: (place) =>
      ui.page.evaluate(async (at) => {
        const map = window.alidadeMap;
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        const { x, y } = map.project(at);
        map.redraw();
        copy.drawImage(map.getCanvas(), -Math.round(x), -Math.round(y));
        return `#${[...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((one) => one.toString(16).padStart(2, "0")).join("")}`;
      }, place),
    focused: () => ui.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),
    async downloaded(act) {
      const [download] = await Promise.all([ui.page.waitForEvent("download"), act()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
  };
  beforeAll(async () => {
    ui.context = await browser.newContext({ viewport: { width: 1100, height: 700 }, reducedMotion: "reduce" });
    ui.context.setDefaultTimeout(PATIENCE_MS);
    ui.context.on("weberror", (thrown) => faults.push(thrown.error().stack));
    ui.context.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    ui.context.on("request", (request) => {
      const [url] = request.url().split("#");
      const isOurs = !url.startsWith("http") || [site.server.url, tileHost].includes(new URL(url).origin);
      if (!isOurs || url.includes(site.server.token)) faults.push(url);
    });
    ui.page = await ui.context.newPage();
    if (signedIn) await ui.open(ui.page);
  });
  afterEach(async () => {
    expect(faults.splice(0)).toEqual([]);
    expect(await ui.at("img[src=x]").count()).toBe(0);
  });
  afterAll(() => ui.context.close());
  return ui;
}

export const near = (...position) => position.map((degrees) => expect.closeTo(degrees, 4));

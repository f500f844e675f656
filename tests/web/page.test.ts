import { afterAll, beforeAll, expect, it } from "vitest";
import { z } from "zod";
import { defineMapEvent } from "../../src/api/map/events.js";
import { useServer } from "../http/support.js";
import { launchBrowser } from "../support/browser.js";
import { point } from "../support/shapes.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const wave = defineMapEvent({ name: "wave", description: "times", input: z.strictObject({ times: z.int() }) });
const site = useServer({ mapEvents: [wave] });
const [requested, faults] = [[], []];
let browser;
let page;

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const control = async (event, fields) =>
  expect(await site.call("control_map", { event, ...fields })).toMatchObject({ delivered: 1 });
const drawn = () => page.evaluate(() => window.alidadeMap?.queryRenderedFeatures().map(({ source }) => source));
const centre = () => page.evaluate(() => window.alidadeMap.getCenter().toArray());
const near = (...position) => position.map((degrees) => expect.closeTo(degrees, 4));

beforeAll(async () => {
  site.engine.pool.warm();
  site.vector("wells.geojson", 4326, [
    [point(15, 45), { name: MARKUP }],
    [point(15.01, 45), { name: "east" }],
  ]);
  site.vector(`${MARKUP}.geojson`, 4326, [point(0, 0)]);
  browser = await launchBrowser();
  page = await browser.newPage();
  page.on("request", (request) => requested.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  await page.goto(`${site.server.url}/#token=${site.server.token}`);
  await page.getByText("connected", { exact: true }).waitFor();
});
afterAll(() => browser.close());

it("goes from a search to a drawn result", async () => {
  await page.getByLabel("What do you want to do?").fill("buffer features by a distance");
  await page.getByLabel("I have").selectOption("point");
  await page.getByLabel("I want").selectOption("polygon");
  await page
    .getByRole("listitem")
    .filter({ hasText: "native:buffer" })
    .getByRole("button", { name: /^Buffer features by/ })
    .press("Enter");
  await page.getByLabel("INPUT").fill("wells.geojson");
  await page.locator("#operation").getByLabel("DISTANCE").fill("200 m");
  await page.getByLabel("OUTPUT").fill("zones.gpkg");
  await page.keyboard.press("Enter");
  await eventually(drawn).toContain("layer:zones.gpkg");
  expect(await centre()).toEqual(near(15.005, 45));
});

it("replaces a file only when that is approved", async () => {
  const before = site.snapshot()["zones.gpkg"];
  await page.locator("#operation").getByLabel("DISTANCE").fill("300 m");
  for (const [answer, outcome, kept] of [
    ["Decline", "Declined.", true],
    ["Approve", "checks passed", false],
  ]) {
    await page.getByRole("button", { name: "Run", exact: true }).click();
    await page.getByRole("button", { name: answer }).click();
    await page.locator(".run").getByText(outcome).waitFor();
    expect(site.snapshot()["zones.gpkg"] === before).toBe(kept);
  }
});

it("open_panel shows a layer's lineage", async () => {
  await control("open_panel", { panel: "layers", layer: "zones.gpkg" });
  await eventually(() => page.locator("#layers").innerText()).toContain("by native:buffer from wells.geojson");
});

it("set_layer_visibility shows and hides", async () => {
  await control("set_layer_visibility", { layer: "wells.geojson", visible: true });
  await control("set_layer_visibility", { layer: "zones.gpkg", visible: false });
  await eventually(async () => new Set(await drawn())).toEqual(new Set(["layer:wells.geojson"]));
});

it("highlight_feature marks the one that matches", async () => {
  await control("highlight_feature", { layer: "wells.geojson", field: "name", value: "east" });
  await eventually(drawn).toContain("highlight");
  expect(await centre()).toEqual(near(15.01, 45));
});

it("draw_geometry draws", async () => {
  await control("draw_geometry", { geometry: point(16, 46), label: MARKUP });
  await eventually(drawn).toContain("drawing:0");
});

it("zoom_to moves the map", async () => {
  await control("zoom_to", { center: [15, 45], zoom: 15 });
  await eventually(centre).toEqual(near(15, 45));
});

it("shows a toast, an attribute, a label and a file name as text", async () => {
  await control("show_toast", { message: MARKUP });
  await eventually(drawn).toContain("layer:wells.geojson");
  await page.locator("canvas").press("Enter");
  for (const place of ["#toasts", ".maplibregl-popup", ".maplibregl-marker", "#layer-list"])
    await eventually(() => page.locator(place).innerText()).toContain(MARKUP);
  expect(await page.locator("img").count()).toBe(0);
});

it("passes a custom event on to the DOM", async () => {
  await page.evaluate(() =>
    document.addEventListener("alidade:wave", ({ detail }) => Object.assign(window, { detail })),
  );
  await control("wave", { data: { times: 3 } });
  await eventually(() => page.evaluate(() => window.detail)).toEqual({ times: 3 });
});

it("has reached only its own server, with no token in a URL and no fault", () => {
  expect(requested.filter((url) => /^http/.test(url) && !url.startsWith(site.server.url))).toEqual([]);
  expect([page.url(), ...requested.map((url) => url.split("#")[0])].join()).not.toContain(site.server.token);
  expect(faults).toEqual([]);
});

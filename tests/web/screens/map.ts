import { rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { box, point } from "../../support/shapes.js";
import { eventually, MARKUP, site, tileRequests, useWindow } from "../support.js";

describe("the map", () => {
  const ui = useWindow();
  const keys = (rows) =>
    ui
      .at(`#legend ${rows}`)
      .evaluateAll((all) =>
        all.map((row) => [row.querySelector(".grows").textContent, row.querySelector("path").getAttribute("fill")]),
      );
  const show = async (layer) => {
    await ui.control("zoom_to", { layer });
    await eventually(ui.drawn).toContain(`layer:${layer}`);
  };

  it("draws the basemap from its tile server, which never gets the token", async () => {
    await eventually(() => ui.colourAt([0, 0]).catch(() => {})).toBe("#336699");
    expect(tileRequests.at(-1).url).toMatch(/^\/\d+\/\d+\/\d+\.png$/);
    expect(JSON.stringify(tileRequests)).not.toContain(site.server.token);
  });

  it("moves the focus into a dialog, closes it by Escape, and gives the focus back", async () => {
    await show("plots.geojson");
    for (const opener of ["Style plots.geojson", "Export map"]) {
      await ui.button(opener).press("Enter");
      await ui.at("dialog :focus").waitFor();
      await ui.page.keyboard.press("Escape");
      await ui.at("dialog").waitFor({ state: "detached" });
      expect(await ui.focused()).toBe(opener);
    }
  });

  it("paints each feature in the colour that the legend gives its class", async () => {
    const painted = (plots) => eventually(() => Promise.all(plots.map((n) => ui.colourAt([10.005 + n / 100, 50.005]))));
    await ui.press("Style plots.geojson");
    await ui.field("Colour by", "dialog").selectOption("n");
    await ui.field("How many", "dialog").selectOption("3");
    await eventually(async () => (await keys(".key .row")).map(([label]) => label)).toEqual([
      "0 – 19",
      "20 – 39",
      "40 – 59",
    ]);
    const [low, middle, high] = (await keys(".key .row")).map(([, colour]) => colour);
    expect(new Set([low, middle, high]).size).toBe(3);
    await painted([0, 19, 20, 39, 40, 59]).toEqual([low, low, middle, middle, high, high]);

    await ui.field("Colour by", "dialog").selectOption(MARKUP);
    await ui.text("#legend .key").toBe(`${MARKUP}\nO'Neil \\\n1\nNo data\n59`);
    const [[, named], [, none]] = await keys(".key .row");
    await painted([6, 7]).toEqual([none, named]);
    await ui.press("Done");
    await ui.press("Take plots.geojson off the map");
  });

  it("gives fourteen layers fourteen colours, listed as they are stacked", async () => {
    const names = Array.from({ length: 14 }, (_, n) => site.vector(`dots/${n}.geojson`, 4326, [point(n, 0)]));
    for (const layer of names) await ui.control("set_layer_visibility", { layer, visible: true });
    await ui.control("zoom_to", { bbox: [-14, -1, 14, 1] });
    await eventually(async () => (await keys("li > .row")).map(([name]) => name)).toEqual(names.toReversed());
    const colours = (await keys("li > .row")).map(([, colour]) => colour).reverse();
    expect(new Set(colours).size).toBe(14);
    await eventually(() => Promise.all(names.map((_, n) => ui.colourAt([n, 0])))).toEqual(colours);
    rmSync(site.path("dots"), { recursive: true });
    await ui.at("#legend").waitFor({ state: "detached" });
  });

  it("has the map, the popup and the manifest follow an output that is replaced, and then deleted", async () => {
    const make = async (INPUT, side, version) => {
      site.vector(INPUT, 4326, [[box(20 - side / 2, 40 - side / 2, side), { version }]]);
      const args = { INPUT, OUTPUT: "made.gpkg" };
      await site.call("run_operation", { operation: "native:convexhull", arguments: args, overwrite: true });
    };
    await make("first.geojson", 0.02, "old");
    await show("made.gpkg");
    await ui.control("open_panel", { panel: "layers", layer: "made.gpkg" });
    await ui.text("#layers").toContain("by native:convexhull from first.geojson");
    await ui.clickMap([20, 40]);
    await ui.text("#popup").toContain("version\nold");

    await make("second.geojson", 0.01, "new");
    await ui.text("#popup").toContain("version\nnew");
    await ui.text("#layers").toContain("by native:convexhull from second.geojson");
    expect(await ui.colourAt([20.008, 40])).toBe("#336699");

    rmSync(site.path("made.gpkg"));
    await eventually(ui.drawn).toEqual([]);
    await eventually(() => ui.at("#popup, #legend, [aria-label=Manifest]").count()).toBe(0);
  });

  it("shows all of a popup at 375 px, and works it by keyboard", async () => {
    const wide = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`column_${n}`, "long".repeat(20)]));
    await ui.page.setViewportSize({ width: 375, height: 667 });
    await show(site.vector("wide.geojson", 4326, [[point(30, 30), wide]]));
    await ui.at("canvas").press("Enter");
    await ui.at("#popup:focus").waitFor();
    await ui.at("#popup dd").last().scrollIntoViewIfNeeded();
    for (const part of ["#popup", "#popup dd >> nth=-1", "#popup h3"]) {
      const { x, y, width, height } = await ui.at(part).boundingBox();
      expect(Math.min(x, y, 375 - x - width, 667 - y - height)).toBeGreaterThanOrEqual(0);
    }
    expect(await ui.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await ui.page.keyboard.press("Escape");
    await ui.at("canvas:focus").waitFor();
    expect(await ui.at("#popup").count()).toBe(0);
  });
});

import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { eventually, site, useWindow } from "../support.js";

describe("exports", () => {
  const ui = useWindow();
  const exported = async (format) => {
    await ui.field("Format", "dialog").selectOption({ label: format });
    return ui.downloaded(() => ui.press("Export", "dialog"));
  };

  it("gives the map with the classes and colours that the page shows", async () => {
    await ui.control("zoom_to", { layer: "plots.geojson" });
    await ui.press("Style plots.geojson");
    await ui.field("Colour by", "dialog").selectOption("use");
    await ui.text("#legend .key").toBe("use\nfarm\n40\nwood\n20");
    const colours = await ui.at("#legend .key path").evaluateAll((all) => all.map((one) => one.getAttribute("fill")));
    await ui.press("Done");
    await ui.press("Export map");
    await ui.field("Title", "dialog").fill("Farms and woods");
    const { name, bytes } = await exported("SVG drawing");
    expect(name).toBe("map.svg");
    for (const part of ["Farms and woods", "wood", ...colours]) expect(String(bytes)).toContain(part);
    await ui.page.keyboard.press("Escape");
  });

  it("gives the rows that pass the filter, and a shapefile as a zip of its parts", async () => {
    await ui.findLayer("wells.geojson");
    await ui.press("Table of wells.geojson");
    await ui.field("Filter rows", "#table").fill("east");
    await ui.text("#table [role=status]").toBe("1 to 1 of 1");
    await ui.press("Export", "#table");
    expect(String((await exported("CSV")).bytes)).toMatch(/name,depth\r?\n"POINT \(15.01 45.0\)",east,30\r?\n$/);
    const { features } = JSON.parse((await exported("GeoJSON")).bytes);
    expect(features).toMatchObject([{ properties: { name: "east" }, geometry: { coordinates: [15.01, 45] } }]);
    const parts = unzipSync((await exported("Shapefile, zipped")).bytes);
    expect(Object.keys(parts)).toEqual(expect.arrayContaining(["wells.shp", "wells.shx", "wells.dbf", "wells.prj"]));
    expect(Buffer.from(parts["wells.prj"]).toString()).toBe(site.read("exports/wells.prj"));
    await ui.page.keyboard.press("Escape");
  });

  it("gives a chart, and the methods report", async () => {
    await ui.press("Chart", "#table");
    await ui.field("X").fill("name");
    await ui.field("Y").fill("depth");
    await ui.page.keyboard.press("Enter");
    await eventually(() => ui.at("#operation img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(500);
    const chart = await ui.downloaded(() => ui.press("Download outputs/wells_chart.png"));
    expect([chart.name, chart.bytes.toString("latin1", 1, 4)]).toEqual(["wells_chart.png", "PNG"]);
    await ui.press("Methods report");
    await ui.text("dialog pre").toContain("wells.geojson");
    const report = await ui.downloaded(() => ui.press("Download as Markdown"));
    expect(String(report.bytes)).toBe((await site.call("explain_run", { format: "methods" })).methods);
  });
});

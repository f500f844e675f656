import { rmSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { query } from "../../support/gdal.js";
import { collection, point } from "../../support/shapes.js";
import { eventually, MARKUP, near, shapefile, site, UPLOAD_MB, useWindow } from "../support.js";

describe("one's own data", () => {
  const ui = useWindow();
  const drop = (files) =>
    ui.page.evaluate(
      (given) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of given) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
    );
  const pick = (name, content) =>
    ui.at("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

  it("draws a dropped zip and a shapefile's dropped parts, and shows progress meanwhile", async () => {
    const held = {};
    const release = new Promise((resolve) => Object.assign(held, { resolve }));
    await ui.page.route("**/v1/files", (route) => release.then(() => route.continue()), { times: 1 });
    await drop({ "zipped.zip": zipSync(shapefile((end) => `in/w.${end}`)), ...shapefile((end) => `parts.${end}`) });
    await ui.page.getByRole("progressbar", { name: "Upload" }).waitFor();
    held.resolve();
    await eventually(ui.drawn).toEqual(expect.arrayContaining(["layer:zipped/w.shp", "layer:parts.shp"]));
    await eventually(ui.centre).toEqual(near(15.005, 45));
  });

  it("asks before it replaces a file", async () => {
    const [old, fresh] = [1, 2].map((x) => collection(4326, [point(x, 0)]));
    site.write("mine.geojson", old);
    await pick("mine.geojson", fresh);
    await ui.press("Keep them");
    expect(site.read("mine.geojson")).toBe(old);
    await pick("mine.geojson", fresh);
    await ui.press("Replace");
    await eventually(() => site.read("mine.geojson")).toBe(fresh);
  });

  it("refuses a file over the limit before it is sent", async () => {
    await pick("huge.csv", Buffer.alloc((UPLOAD_MB + 1) * 1e6));
    await ui.text("#toasts").toContain(`at most ${UPLOAD_MB} MB`);
  });

  it("puts a table of longitudes and latitudes on the map in one step", async () => {
    await pick("Fundorte.CSV", "Name;Latitude;Longitude\r\na;52,5;13,25\r\nb;48,25;11,5\r\n");
    await ui.press("Put Fundorte.CSV on the map", "#table");
    await eventually(ui.drawn).toContain("layer:outputs/Fundorte_points.gpkg");
    const places = query(
      site.path("outputs/Fundorte_points.gpkg"),
      "SELECT ST_X(geom) AS x, ST_Y(geom) AS y FROM {out}",
    );
    expect(places).toEqual([
      { x: 13.25, y: 52.5 },
      { x: 11.5, y: 48.25 },
    ]);
  });

  it("asks what system eastings and northings are in, and a shapefile without a .prj", async () => {
    await pick("grid.csv", "id,x,y\n1,500000,0\n");
    await ui.press("Put grid.csv on the map", "#table");
    await ui.field("Coordinate system", "dialog").fill("EPSG:32633");
    await ui.press("Make points");
    await eventually(ui.centre).toEqual(near(15, 0));
    await drop(shapefile((end) => `lost.${end}`, ["shp", "shx", "dbf"]));
    await ui.page.getByRole("dialog", { name: "Where is lost.shp?" }).getByRole("combobox").fill("EPSG:4326");
    await ui.press("Draw it");
    await eventually(ui.centre).toEqual(near(15.005, 45));
  });

  it("lists and draws a file whose name is markup, as text", async () => {
    const name = site.vector(`${MARKUP}.geojson`, 4326, [point(15.005, 45)]);
    await ui.findLayer("onerror");
    await ui.page.getByRole("checkbox", { name }).check();
    await ui.text("#legend").toContain(`${name}\nStyle`);
    rmSync(site.path(name));
  });

  it("finds the last of more than 300 datasets, by pages, by name and in a form", async () => {
    for (let n = 100; n < 450; n++) site.write(`many/tile-${n}.tif`, "");
    await ui.findLayer("many/");
    for (const range of ["1 to 100", "101 to 200", "201 to 300"]) {
      await ui.text("#layers").toContain(`${range} of 350`);
      await ui.press("Next");
    }
    await ui.text("#layer-list").toContain("many/tile-449.tif");
    await ui.findLayer("449");
    await eventually(() => ui.at("#layer-list > li").allInnerTexts()).toEqual(["many/tile-449.tif"]);
    await ui.form("gdal:contour", { Input: "448" });
    await ui.page.getByRole("option", { name: "many/tile-448.tif" }).waitFor();
    rmSync(site.path("many"), { recursive: true });
  });
});

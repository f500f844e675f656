import { describe, expect, it } from "vitest";
import { query, scalar } from "../../support/gdal.js";
import { bufferArea } from "../../support/shapes.js";
import { eventually, MARKUP, near, site, useWindow } from "../support.js";

describe("forms", () => {
  const ui = useWindow();
  const offered = () => ui.at("[role=listbox]:visible [role=option] > :first-child").allInnerTexts();
  const faultOf = (label) => ui.text(`.field:has(> label:text-is("${label}")) > .fault`);
  const area = () => scalar(site.path("zones.gpkg"), "SELECT ST_Area(geom, 1) FROM {out}");

  it("offers the datasets that fit, then the chosen one's columns", async () => {
    await ui.form("native:countpointsinpolygon");
    await ui.field("Polygons").click();
    await eventually(offered).toEqual(["plots.geojson"]);
    await ui.page.keyboard.press("ArrowDown");
    await ui.page.keyboard.press("Enter");
    expect(await ui.field("Polygons").inputValue()).toBe("plots.geojson");
    await ui.form("native:dissolve", { Input: "plots.geojson" });
    await ui.field("Field").focus();
    await ui.page.keyboard.press("ArrowDown");
    await eventually(offered).toEqual(["n", "use", MARKUP]);
    await ui.page.getByRole("option", { name: /^use/ }).click();
    await ui.press("Run");
    await ui.text("#operation .run").toContain("outputs/plots_dissolve.gpkg (2 rows)");
  });

  it("says what is wrong beside the field, in words for a person", async () => {
    await ui.form("native:buffer");
    expect(await ui.field("Segments").isVisible()).toBe(false);
    await ui.press("Run");
    await faultOf("Input").toBe("Choose a dataset.");
    await faultOf("Distance").toBe("Fill this in.");
    await ui.form("native:buffer", { Distance: "5", Input: "nowhere.gpkg" });
    await ui.page.keyboard.press("Enter");
    await faultOf("Input").toBe('"nowhere.gpkg" does not exist in the workspace.');
    await ui.field("Input").fill("wells.geojson");
    await ui.at("#operation").getByText("More options").click();
    await ui.field("Segments").fill("2.5");
    await ui.at("#operation").getByText("More options").click();
    await ui.press("Run");
    await faultOf("Segments").toBe("2.5 is not a whole number.");
    await ui.at("[aria-invalid=true]:focus").fill("");
  });

  it("runs with the unit that is chosen, and draws the result", async () => {
    await ui.field("Distance").fill("0.2");
    await ui.field("Unit").selectOption("km");
    await ui.field("Output").fill("zones");
    await ui.page.keyboard.press("Enter");
    await eventually(ui.drawn).toContain("layer:zones.gpkg");
    await eventually(ui.centre).toEqual(near(15.005, 45));
    expect(area() / bufferArea(200)).toBeCloseTo(1, 2);
  });

  it("withdraws the question about replacing a file when the form is edited", async () => {
    const before = site.snapshot()["zones.gpkg"];
    await ui.field("Distance").fill("0.3");
    await ui.press("Run");
    await ui.button("Approve").waitFor();
    await ui.field("Distance").fill("0.4");
    await ui.text("#operation").toContain("The question was withdrawn");
    await eventually(async () => (await site.call("page/runs")).runs.filter((run) => run.resume_token)).toEqual([]);
    expect([await ui.button("Approve").count(), site.snapshot()["zones.gpkg"]]).toEqual([0, before]);
  });

  it("declines by Escape, and replaces the file only on approval", async () => {
    await ui.button("Run").press("Enter");
    await eventually(ui.focused).toBe("Decline");
    await ui.page.keyboard.press("Escape");
    await ui.text("#operation .run").toContain("Declined.");
    expect([await ui.focused(), area() / bufferArea(200)]).toEqual(["Run", expect.closeTo(1, 2)]);
    await ui.press("Run");
    await ui.press("Approve");
    await ui.text("#operation .run").toContain("checks passed");
    expect(area() / bufferArea(400)).toBeCloseTo(1, 2);
  });

  it("takes a list of records without JSON, and opens a table result in the table", async () => {
    await ui.form("native:aggregate", { Input: "wells.geojson", Output: "sums.csv" });
    await ui.press("+ Add a row");
    await ui.field("Name", ".record").fill("total");
    await ui.field("Input", ".record").fill("depth");
    await ui.field("Type", ".record").selectOption("real");
    await ui.field("Aggregate", ".record").selectOption("sum");
    await ui.press("Run");
    await eventually(() => ui.at("#table td.number").allInnerTexts()).toEqual(["40"]);
    expect(Number(query(site.path("sums.csv"), "SELECT total FROM sums")[0].total)).toBe(40);
  });
});

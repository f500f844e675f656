import { describe, expect, it } from "vitest";
import { eventually, MARKUP, useWindow } from "../support.js";

const numbers = (from, to) =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, at) => from + Math.sign(to - from) * at);

describe("the table", () => {
  const ui = useWindow();
  const plots = (rows = "tr") =>
    eventually(async () => (await ui.at(`#table tbody > ${rows} > :nth-child(2)`).allInnerTexts()).map(Number));
  const filter = async (on, text, test) => {
    await ui.field("Filter on", "#table").selectOption({ label: on });
    if (test) await ui.field("Test", "#table").selectOption(test);
    await ui.field("Filter rows", "#table").fill(text);
  };

  it("turns pages and sorts, with a column name that is markup as text", async () => {
    await ui.findLayer("plots.geojson");
    await ui.press("Table of plots.geojson");
    await plots().toEqual(numbers(0, 49));
    expect(await ui.at("#table th").allInnerTexts()).toEqual(["n", "use", MARKUP]);
    await ui.press("Next rows");
    await plots().toEqual(numbers(50, 59));
    await ui.button("n", "#table").dblclick();
    await plots().toEqual(numbers(59, 10));
  });

  it("filters by any column, by one, and by an expression", async () => {
    await filter("Any column", "o'neil \\");
    await plots().toEqual([7]);
    await filter("n", "9", "<");
    await plots().toEqual(numbers(8, 0));
    await filter("n", "1 OR 1", "<");
    await ui.text("#table .error").toContain("n holds numbers");
    await filter("An expression…", `"use" = 'wood' AND "n" > 50`);
    await plots().toEqual([57, 54, 51]);
  });

  it("marks a row's own feature on the map, though the rows are sorted and filtered", async () => {
    await ui.field("Select row 2", "#table").check();
    await eventually(ui.drawn).toContain("highlight");
    expect((await ui.centre())[0]).toBeCloseTo(10.545, 4);
  });

  it("shows the row of a feature that is clicked, though it is not on the page", async () => {
    await ui.control("zoom_to", { center: [10.025, 50.005], zoom: 12 });
    await eventually(async () => (await ui.centre())[0]).toBeCloseTo(10.025, 4);
    await eventually(ui.drawn).toEqual(["layer:plots.geojson"]);
    await ui.clickMap([10.025, 50.005]);
    await plots("[aria-selected=true]").toEqual([2]);
  });
});

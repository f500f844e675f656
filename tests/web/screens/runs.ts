import { describe, expect, it } from "vitest";
import { eventually, MARKUP, site, slowRuns, useWindow } from "../support.js";

describe("runs", () => {
  const ui = useWindow();
  const percent = () => ui.at("#operation progress").evaluate((bar) => bar.value);
  const begin = async () => {
    await ui.press("Run");
    await ui.button("Cancel").waitFor();
    await eventually(() => slowRuns.length).toBe(1);
    return slowRuns.pop();
  };
  let run;

  it("offers Cancel from the start, and shows progress as it moves", async () => {
    await ui.form("test:slow");
    run = await begin();
    for (const to of [20, 55]) {
      run.onProgress({ percent: to, message: "Counting" });
      await eventually(percent).toBe(to);
    }
  });

  it("still has the run after a reload, and cancels it", async () => {
    await ui.page.reload();
    await eventually(percent).toBe(55);
    await ui.tab("Runs");
    await ui.text("#runs li >> nth=0").toMatch(/Take a long time.*running.*Counting · 55%/s);
    await ui.press("Cancel", "#runs");
    await ui.text("#runs li >> nth=0").toContain("cancelled");
    expect(site.engine.jobs.read().state).toBe("cancelled");
  });

  it("shows values as values", async () => {
    await ui.tab("Operation");
    (await begin()).finish({ MEAN_DEPTH: 0.1 + 0.2, best: MARKUP, range: [1, 2], slopes: { age: -1.5 } });
    const shown = ["Mean depth", "0.3", "Best", MARKUP, "Range", "1, 2", "Slopes", "age", "-1.5"];
    await ui.text("#operation .run > dl").toBe(shown.join("\n"));
  });

  it("lists an agent's run, and keeps its question through a reload", async () => {
    site.write("taken.geojson", "old");
    const args = { INPUT: "wells.geojson", OUTPUT: "taken.geojson" };
    await site.call("run_operation", { operation: "native:centroids", arguments: args });
    await ui.tab("Runs");
    await ui.page.reload();
    await ui.text("#runs li >> nth=0").toMatch(/needs an answer.*Replace the file taken.geojson\?/s);
    await ui.press("Approve");
    await eventually(ui.drawn).toContain("layer:taken.geojson");
  });
});

import { describe, expect, it } from "vitest";
import { point } from "../../support/shapes.js";
import { eventually, MARKUP, near, useWindow } from "../support.js";

describe("control_map", () => {
  const ui = useWindow();

  it("set_layer_visibility shows and hides", async () => {
    await ui.control("set_layer_visibility", { layer: "./wells.geojson", visible: true });
    await ui.control("set_layer_visibility", { layer: "heights.tif", visible: true });
    await ui.text("#legend .ramp").toMatch(/^0\s+19$/);
    await ui.control("set_layer_visibility", { layer: "heights.tif", visible: false });
    await ui.text("#legend").not.toContain("heights.tif");
    await eventually(ui.drawn).toEqual(["layer:wells.geojson"]);
  });

  it("highlight_feature marks the one that matches", async () => {
    await ui.control("highlight_feature", { layer: "wells.geojson", field: "name", value: "east" });
    await eventually(ui.drawn).toContain("highlight");
    expect(await ui.centre()).toEqual(near(15.01, 45));
  });

  it("draw_geometry draws, and zoom_to moves the map", async () => {
    await ui.control("draw_geometry", { geometry: point(16, 46), label: MARKUP });
    await eventually(ui.drawn).toContain("drawing:0");
    await ui.control("zoom_to", { center: [15, 45], zoom: 15 });
    await eventually(ui.centre).toEqual(near(15, 45));
  });

  it("shows a toast, an attribute, a label and a cell as text", async () => {
    await ui.control("show_toast", { message: MARKUP });
    await eventually(ui.drawn).toContain("layer:wells.geojson");
    await ui.at("canvas").press("Enter");
    for (const place of ["#toasts", "#popup", ".maplibregl-marker"]) await ui.text(place).toContain(MARKUP);
    await ui.press("Show in the table");
    await ui.text("#table tr[aria-selected=true]").toContain(MARKUP);
  });

  it("passes a custom event on to the DOM", async () => {
    await ui.page.evaluate(() =>
      document.addEventListener("alidade:wave", ({ detail }) => Object.assign(window, { detail })),
    );
    await ui.control("wave", { data: { times: 3 } });
    await eventually(() => ui.page.evaluate(() => window.detail)).toEqual({ times: 3 });
  });
});

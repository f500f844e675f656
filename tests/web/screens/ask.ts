import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { asks, buffers, OUTLINE, section, useProvider } from "../../planner/providers.js";
import { eventually, MARKUP, site, useWindow } from "../support.js";

describe("Ask", () => {
  const ui = useWindow();
  const provider = useProvider("anthropic");

  it("says how to set a provider, when the page was opened with none", async () => {
    await ui.tab("Ask");
    await ui.text("#ask").toContain("ALIDADE_PLANNER=anthropic");
  });

  it("goes from a prompt, past a failure and a question, to a reviewed plan and a layer on the map", async () => {
    const question = `How far? ${MARKUP}`;
    provider.plays({ status: 401 }, asks(question, ["50 m", "100 m"]), OUTLINE, buffers("planned.gpkg"));
    await ui.page.reload();
    await ui.field("Describe the whole job", "#ask").fill("Buffer the wells");
    await ui.press("Plan");
    await ui.text("#ask").toContain("did not accept the key");
    await ui.press("Try again");
    await ui.press("50 m");
    await ui.press("Answer");
    await ui.text("#ask").toContain("Buffers are not merged.");
    expect(section(provider.requests[2], "answers")).toEqual({ [question]: "50 m" });
    expect(existsSync(site.path("planned.gpkg"))).toBe(false);
    await ui.press("Run this plan");
    await eventually(ui.drawn).toContain("layer:planned.gpkg");
  });
});

import { describe, expect, it, onTestFinished, vi } from "vitest";
import { searcherOf } from "../../search/fixtures.js";
import { site, useWindow } from "../support.js";

describe("search", () => {
  const ui = useWindow();
  const ask = (query) => ui.field("What do you want to do?", "#search").fill(query);

  it("shows each ranker's guesses and a question when it is unsure", async () => {
    await ask("a recipe for lemon cake");
    await ui.text("#search [role=status]").toContain("Unsure");
    for (const name of ["Guess by words", "Guess by meaning"])
      expect(await ui.page.getByRole("list", { name }).getByRole("listitem").count()).toBeGreaterThan(0);
    expect(await ui.at("#results").innerText()).not.toMatch(/search_operations|near_misses/);
  });

  it("keeps the best match in sight under a wrong facet, names the facet, and drops it", async () => {
    const small = searcherOf();
    const search = vi.spyOn(site.engine, "search").mockImplementation((request) => small.search(request));
    onTestFinished(() => search.mockRestore());
    await ui.field("I want", "#search").selectOption("polygon");
    await ask("Ground visible from a tower");
    const first = ui.at("#results li").first();
    await ui.text("#results li >> nth=0").toMatch(/Ground visible from a tower.*does not fit “I want”/s);
    const { y, height } = await first.boundingBox();
    expect(y + height).toBeLessThan(ui.page.viewportSize().height);
    await first.getByRole("button", { name: "Drop “I want”" }).click();
    await ui.text("#results li >> nth=0").toMatch(/Ground visible from a tower.*found by/s);
  });

  it("opens a result's form by keyboard", async () => {
    await ask("buffer features by a distance");
    await ui
      .button(/^Buffer features by/)
      .first()
      .press("Enter");
    await ui.text("#operation h2:focus").toMatch(/^Buffer features by/);
  });
});

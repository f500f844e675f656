import { describe, expect, it } from "vitest";
import { eventually, site, slowRuns, useWindow } from "../support.js";

describe("signing in, and several tabs", () => {
  const ui = useWindow({ signedIn: false });

  it("asks for the token, refuses a wrong one, and takes the right one", async () => {
    await ui.page.goto(site.server.url);
    await ui.field("Token", "body").fill("wrong");
    await ui.press("Connect");
    await ui.text("[role=alert]").toContain("does not accept that token");
    await ui.field("Token", "body").fill(` ${site.server.token} `);
    await ui.press("Connect");
    await ui.page.getByText("connected", { exact: true }).waitFor();
  });

  it("works in seven tabs, each with a long run, over one stream that outlives its tab", async () => {
    const pages = [ui.page];
    while (pages.length < 7) pages.push(await ui.context.newPage());
    // Drawing seven maps in software is slow, and is not what is tested.
    await ui.context.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
    for (const page of pages.slice(1)) await ui.open(page);
    expect(pages[1].url()).not.toContain(site.server.token);
    await ui.control("open_panel", { panel: "operation", operation: "test:slow" });
    for (const [at, page] of pages.entries()) {
      await page.locator("#operation").getByLabel("Name").fill(`tab ${at}`);
      await page.keyboard.press("Enter");
      await page.locator("#operation").getByRole("button", { name: "Cancel" }).waitFor();
    }
    await eventually(() => slowRuns.length).toBe(7);

    await ui.page.close();
    ui.page = pages[6];
    const toast = () => site.call("control_map", { event: "show_toast", message: "still here" });
    await eventually(() => toast().then(() => ui.at("#toasts").innerText())).toContain("still here");
    for (const run of slowRuns.splice(0)) run.finish({ answer: 42 });
    for (const page of pages.slice(1)) await page.locator("#operation dd").getByText("42").waitFor();
  });
});

import { existsSync } from "node:fs";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { useServer } from "../http/support.js";
import { launchBrowser } from "../support/browser.js";
import { point } from "../support/shapes.js";
import { asks, buffers, OUTLINE, section, useProvider } from "./providers.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const provider = useProvider("anthropic");
const site = useServer();
let browser;

beforeAll(async () => {
  site.vector("wells.geojson", 4326, [point(15, 45)]);
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function openChat() {
  const page = await browser.newPage();
  await page.goto(`${site.server.url}/#token=${site.server.token}`);
  await page.getByText("connected", { exact: true }).waitFor();
  await page.getByRole("tab", { name: "Ask" }).click();
  const chat = page.getByRole("tabpanel", { name: "Ask" });
  return { page, chat, press: (name) => chat.getByRole("button", { name, exact: true }).click() };
}

test("from a prompt, past a failure and a question, to a reviewed plan and a layer on the map", async () => {
  const question = `How far? ${MARKUP}`;
  provider.plays({ status: 401 }, asks(question, ["50 m", "100 m"]), OUTLINE, buffers("zones.gpkg"));
  const { page, chat, press } = await openChat();
  await chat.getByLabel("Describe the whole job").fill("Buffer the wells");
  await press("Plan");
  await chat.getByText("did not accept the key").waitFor();
  await press("Try again");
  await press("50 m");
  expect(await chat.getByLabel(question).inputValue()).toBe("50 m");
  await press("Answer");
  await chat.getByText("Buffers are not merged.").waitFor();
  expect(section(provider.requests[2], "answers")).toEqual({ [question]: "50 m" });
  expect(existsSync(site.path("zones.gpkg"))).toBe(false);
  await press("Run this plan");
  const drawn = () => page.evaluate(() => window.alidadeMap?.queryRenderedFeatures().map(({ source }) => source));
  await expect.poll(drawn, { timeout: 60_000 }).toContainEqual(expect.stringContaining("zones.gpkg"));
  expect(await chat.locator("img").count()).toBe(0);
});

test("with no provider, the panel says how to set one", async () => {
  vi.stubEnv("ALIDADE_PLANNER", "off");
  const { chat } = await openChat();
  expect(await chat.textContent()).toContain("ALIDADE_PLANNER=anthropic");
});

import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { packagePath } from "../../src/core/package.js";
import { launchBrowser } from "../support/browser.js";
import { cli, connect } from "../support/clients.js";
import { box, point, X, Y } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";

const folder = useFolder();
const NAME = "a<img src=x onerror=alert(1)>.geojson";
const VALUE = "</script><img src=x onerror=alert(2)><!--";
let browser: Awaited<ReturnType<typeof launchBrowser>>;

beforeAll(async () => {
  folder.vector(NAME, 32633, [[point(X + 100, Y + 100), { "<b>": VALUE }]]);
  folder.vector("plots.geojson", 32633, [[box(X, Y, 200), { crop: "rye" }]]);
  folder.grid("dem.tif", (column) => column + 0.5);
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** A page with no network, and a list of whatever it should not have done. */
async function offlinePage() {
  const page = await browser.newPage({ offline: true, viewport: { width: 850, height: 500 } });
  const faults = [];
  page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
  for (const event of ["dialog", "worker", "pageerror"]) page.on(event, (what) => faults.push(`${event} ${what}`));
  return { page, faults };
}

test("the official host bridge shows a tool result in a sandboxed frame", async () => {
  const { client, tools, close } = await connect(folder.root);
  const tool = tools.find(({ name }) => name === "preview_map");
  const [resource] = (await client.readResource({ uri: tool._meta.ui.resourceUri })).contents;
  const result = await client.callTool({ name: "preview_map", arguments: { paths: [NAME, "dem.tif"] } }).finally(close);
  expect([tool.outputSchema, result.structuredContent]).toEqual([undefined, undefined]);
  expect(result.content.map(({ type }) => type)).toEqual(["text", "image"]);
  expect(resource.mimeType).toBe("text/html;profile=mcp-app");

  const { page, faults } = await offlinePage();
  const stdin = { contents: 'export * from "@modelcontextprotocol/ext-apps/app-bridge"', resolveDir: packagePath() };
  await page.addScriptTag({
    content: buildSync({ stdin, bundle: true, write: false, globalName: "apps" }).outputFiles[0].text,
  });
  await page.evaluate(
    async ([html, sent]) => {
      const frame = document.body.appendChild(
        Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", width: 800, height: 480 }),
      );
      const bridge = new apps.AppBridge(null, { name: "host", version: "1" }, {});
      bridge.oninitialized = () => bridge.sendToolResult(sent);
      await bridge.connect(new apps.PostMessageTransport(frame.contentWindow, frame.contentWindow));
      frame.srcdoc = html;
    },
    [resource.text, result],
  );
  const panel = page.frameLocator("iframe");
  await panel.locator("canvas").click();
  expect(await panel.locator("td").textContent()).toBe(VALUE);
  expect(await panel.locator("label").allTextContents()).toEqual([NAME, "dem.tif"]);
  expect(faults).toEqual([]);
});

test("the HTML file pans, zooms, switches layers and keeps data as text", async () => {
  expect(cli(["preview", NAME, "plots.geojson", "dem.tif", "--output", "map.html"], { cwd: folder.root }).status).toBe(
    0,
  );
  const { page, faults } = await offlinePage();
  await page.goto(pathToFileURL(folder.path("map.html")).href);
  const attributes = async (x, y) => {
    await page.mouse.click(x, y);
    return page.locator("td").allTextContents();
  };
  const opacity = () =>
    page.locator("canvas").evaluate((canvas) => canvas.getContext("2d").getImageData(200, 200, 1, 1).data[3]);
  await expect.poll(opacity).toBe(255);
  await page.getByLabel("dem.tif").uncheck();
  await expect.poll(opacity).toBeLessThan(50);
  await page.getByLabel("dem.tif").check();
  expect(await attributes(300, 250)).toEqual([VALUE]);
  await page.mouse.down();
  await page.mouse.move(350, 250);
  await page.mouse.up();
  expect([await attributes(300, 250), await attributes(350, 250)]).toEqual([["rye"], [VALUE]]);
  await page.getByLabel("Zoom in").click();
  expect([await attributes(350, 250), await attributes(400, 250)]).toEqual([["rye"], [VALUE]]);
  if (process.env.ALIDADE_SCREENSHOT) await page.screenshot({ path: process.env.ALIDADE_SCREENSHOT });
  await page.getByLabel(NAME).uncheck();
  expect(await attributes(400, 250)).toEqual(["rye"]);
  expect([await page.locator("img, b").count(), faults]).toEqual([0, []]);
});

test("the command replaces a file only when told to", () => {
  const args = ["preview", "dem.tif", "--json", "--output", folder.write("mine.png", "mine")];
  expect([cli(args, { cwd: folder.root }).json().code, folder.read("mine.png")]).toEqual(["OUTPUT_EXISTS", "mine"]);
  expect(cli([...args, "--overwrite"], { cwd: folder.root }).status).toBe(0);
  expect(folder.read("mine.png").slice(1, 4)).toBe("PNG");
});

import type { Alidade } from "../src/index.js";
import { launchBrowser } from "../tests/support/browser.js";

/** The web page after a job done on it: each district joined to its nearest town, coloured by the distance, above the table. */
export async function photographPage(alidade: Alidade, path: string): Promise<void> {
  const server = await alidade.serve({ port: 0 });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    const press = (name: string) => page.getByRole("button", { name, exact: true }).first().click();
    const field = (label: string) => page.getByLabel(label, { exact: true }).last();
    await page.goto(`${server.url}/#token=${server.token}`);
    await page.getByRole("tab", { name: "Search" }).click();
    await page.getByRole("searchbox").first().fill("nearest town to each district, and how far");
    await page.keyboard.press("Enter");
    await page.getByText("Find the nearest feature and its distance").first().click();
    await field("Input").fill("districts.gpkg");
    await field("Input 2").fill("towns.gpkg");
    await field("Output").fill("nearest.gpkg");
    await press("Run");
    await press("Style nearest.gpkg");
    await field("Colour by").selectOption("distance");
    await page.locator("#legend .key .row").first().waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: /table/i }).first().click();
    await page.locator("#table td").first().waitFor();
    await page.getByRole("button", { name: "Zoom out" }).click();
    await page.waitForTimeout(1500);
    await page.screenshot({ path });
  } finally {
    await browser.close();
    await server.close();
  }
}

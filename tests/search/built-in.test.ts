import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { builtInCatalog } from "../../src/catalog/load.js";
import { contractFaults } from "../../src/search/contract.js";
import type { Progress } from "../../src/search/models/task.js";
import { searchResultSchema } from "../../src/search/schema.js";
import { Searcher } from "../../src/search/searcher.js";
import { codesOf, entry, idsOf, searcherOf } from "./fixtures.js";

const catalog = builtInCatalog();
const searcher = new Searcher(catalog);
beforeAll(() => searcher.prepare(), 600_000);
afterAll(() => searcher.close());

describe("the built-in catalogue, with the model", { timeout: 60_000 }, () => {
  it("keeps every entry's contract", async () => {
    expect(await contractFaults(catalog, catalog.entries)).toEqual([]);
  });

  it("answers with all three rankers, and the same from a second searcher", async () => {
    const request = { query: "how steep is the ground" };
    const result = searchResultSchema.parse(await searcher.search(request));
    expect(result).toMatchObject({ status: "ranked", engines: ["bm25", "static", "contextual"], warnings: [] });
    expect(result.candidates?.[0]).toMatchObject({ id: "native:slope", found_by: result.engines });
    const second = new Searcher(catalog);
    expect(await second.search(request).finally(() => second.close())).toEqual(result);
  });

  it("keeps a ranked reply under 6.5 kB with all 30 candidates, and the prose of a choice whole", async () => {
    const isWhole = ({ id, distinguishes }) => distinguishes === catalog.get(id).distinguishes;
    const seen = new Set();
    for (const { requests, facets } of catalog.entries.filter((_, index) => index % 25 === 0)) {
      const inputs = facets.inputs?.map(({ accepts }) => accepts[0]);
      for (const declared of [{}, { produces: "polygon" }, { inputs, produces: "number" }]) {
        const result = await searcher.search({ query: requests[0], ...declared });
        const { status, candidates = [] } = result;
        seen.add(status);
        if (status === "choose") expect(candidates.every(isWhole)).toBe(true);
        if (status !== "ranked" || result.steps) continue;
        expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(6500);
        expect([candidates.length, candidates.slice(0, 4).every(isWhole)]).toEqual([30, true]);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(["ranked", "choose"]));
  });

  it("leaves the contextual ranker out when told to", async () => {
    const result = await searcherOf(catalog.entries, { contextual: false }).search({ query: "hillshade" });
    expect(result).toMatchObject({ engines: ["bm25", "static"], warnings: [] });
  });

  it.each([
    ["rasterise the neighbourhood centres", "rasterize the neighborhood centers"],
    ["disolve adjacnet polygons", "dissolve adjacent polygons"],
  ])("answers '%s' exactly as '%s'", async (one, other) => {
    expect(await searcher.search({ query: one })).toEqual(await searcher.search({ query: other }));
  });

  it.each([
    ["polygons to lines", "native:polygonstolines"],
    ["lines to polygons", "qgis:linestopolygons"],
    ["raster to polygon", "gdal:polygonize"],
    ["polygon to raster", "gdal:rasterize"],
  ])("follows the direction of '%s'", async (query, id) => {
    expect(idsOf(await searcher.search({ query }))[0]).toBe(id);
  });

  it("is unsure of an off-topic request, with each ranker's guesses and a question", async () => {
    const result = await searcher.search({ query: "a recipe for lemon cake" });
    expect(result).toMatchObject({ status: "unsure", question: expect.stringContaining("?") });
    expect(result.candidates).toBeUndefined();
    expect([result.guesses?.bm25?.length, result.guesses?.static?.length]).toEqual([3, 3]);
  });

  it("only warns when the facets leave few enough to hand over", async () => {
    const result = await searcher.search({ query: "a recipe for lemon cake", inputs: ["mesh"], produces: "raster" });
    expect([result.status, ...codesOf(result)]).toEqual(["choose", "RANKERS_DISAGREE"]);
  });

  it("finds an added entry by meaning, having embedded nothing else", async () => {
    const added = entry("user:tides", "Predict the tide at a harbour", { inputs: [], produces: ["table"] });
    const progress: Progress[] = [];
    const extended = searcherOf([...catalog.entries, added], { onProgress: (step) => progress.push(step) });
    const { guesses } = await extended.search({ query: "forecast high water times for the port", inputs: [] });
    expect(guesses?.static?.[0]).toMatchObject({ id: added.id, found_by: ["static", "contextual"] });
    expect(progress.filter(({ total }) => total > 2)).toEqual([]);
  });
});

import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import type { Entry } from "../../src/catalog/entry.js";
import { contractFaults } from "../../src/search/contract.js";
import { type SearchRequest, searchResultSchema } from "../../src/search/schema.js";
import { codesOf, ENTRIES, emptyCache, entry, idsOf, searcherOf, setEnv } from "./fixtures.js";

let cache: string;
beforeEach(() => {
  cache = emptyCache();
});

const search = (request: SearchRequest, entries?: Entry[]) => searcherOf(entries).search(request);
const lookAlikes = (count: number, rest: Partial<Entry> = {}): Entry[] =>
  Array.from({ length: count }, (_, at) =>
    entry(`c:smooth${at + 100}`, "Smooth a raster", { produces: ["raster"], grid: [at % 2 ? "same" : "new"] }, rest),
  );

describe("search with no model", () => {
  it("answers with BM25 alone, and says so", async () => {
    const result = await search({ query: "a zone around the wells" });
    expect(searchResultSchema.parse(result)).toMatchObject({ status: "choose", survivors: 6, engines: ["bm25"] });
    expect(result.candidates?.[0]).toMatchObject({ id: "a:buffer", alternatives: ["b:grow"], found_by: ["bm25"] });
    expect(result.warnings[0]).toMatchObject({
      code: "MODEL_UNAVAILABLE",
      message: expect.stringContaining("alidade setup"),
    });
  });

  it("tells one direction from the other", async () => {
    expect(idsOf(await search({ query: "points to lines" }))[0]).toBe("a:path");
    expect(idsOf(await search({ query: "points from lines" }))[0]).toBe("a:nodes");
  });

  it("counts a folded entry's words for its target, and names it when it alone fits", async () => {
    expect(idsOf(await search({ query: "swell" }))[0]).toBe("a:buffer");
    const { candidates } = await search({ query: "swell", produces: "line" });
    expect(candidates?.[0]).toMatchObject({ id: "b:grow", alternatives: ["a:buffer"] });
  });

  it("puts first an operation that is asked for by id", async () => {
    const decoy = entry("a:decoy", "Nodes, nodes and more nodes", {}, { usage: "everyday" });
    expect(idsOf(await search({ query: "a:nodes" }, [...ENTRIES, decoy]))[0]).toBe("a:nodes");
  });

  it("finds a withheld operation, with the reason", async () => {
    expect((await search({ query: "database" })).candidates?.[0]).toMatchObject({
      withheld: { reason: "It reaches a database.", use_instead: ["a:path"] },
      unverified: "It needs a server.",
    });
  });

  it("orders by family, and ignores an unknown one with a warning", async () => {
    const [conversion, geometry, unknown] = await Promise.all(
      ["conversion", "geometry", "geomtry"].map((family) => search({ query: "convert", family })),
    );
    expect([conversion, geometry].map((result) => result && idsOf(result)[0])).toEqual(["a:path", "a:nodes"]);
    expect(geometry?.survivors).toBe(6);
    expect(unknown?.warnings[0]).toMatchObject({
      code: "UNKNOWN_FAMILY",
      message: expect.stringContaining("mean geometry"),
    });
  });

  it("ranks a tight fit above a loose one", async () => {
    const pair = [
      entry("a:loose", "Sum", { produces: ["table", "number"] }),
      entry("a:tight", "Sum", { produces: ["number"] }),
    ];
    expect(idsOf(await search({ query: "sum", produces: "number" }, pair))).toEqual(["a:tight", "a:loose"]);
  });

  it("shows a near miss, with the conversion that bridges it", async () => {
    const result = await search({ query: "ground visible from the tower", inputs: ["raster"], produces: "polygon" });
    expect(result.near_misses?.[0]).toMatchObject({
      id: "a:viewshed",
      excluded_by: "produces",
      bridge: { operation: "gdal:polygonize", when: "after" },
    });
  });

  it("says which facet to relax when nothing survives", async () => {
    const result = await search({ query: "zone", inputs: ["mesh"], produces: "polygon" });
    expect(result).toMatchObject({ status: "none", survivors: 0, hint: expect.stringContaining("Relax `inputs`") });
    expect(result.relax?.[0]).toEqual({ facet: "inputs", survivors: 2 });
  });

  it("hands over 30 whole, and ranks 31 with ties in order of id", async () => {
    expect(await search({ query: "smooth" }, lookAlikes(30))).toMatchObject({ status: "choose", survivors: 30 });
    const ranked = await search({ query: "smooth", limit: 99 }, lookAlikes(31).reverse());
    expect(ranked).toMatchObject({ status: "ranked", narrow_by: { facet: "grid", counts: { same: 15, new: 16 } } });
    expect(idsOf(ranked)).toEqual(lookAlikes(30).map(({ id }) => id));
  });

  it("does not say `choose` when the limit cut something", async () => {
    expect(await search({ query: "zone", limit: 1 })).toMatchObject({
      status: "ranked",
      candidates: [{ id: "a:buffer" }],
    });
  });

  it("keeps a reply under 12 kB by shortening the last candidates, not dropping them", async () => {
    const long = "Averages every cell with its neighbours ".repeat(5).trim();
    const result = await search({ query: "smooth" }, lookAlikes(30, { distinguishes: long, unverified: long }));
    expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(12_000);
    expect(result.candidates).toHaveLength(30);
    expect(result.candidates?.[0]?.distinguishes).toBe(long);
  });

  it("counts what each facet value would leave", () => {
    expect(searcherOf().counts({ inputs: ["raster"] })).toMatchObject({
      produces: { raster: 1, polygon: 1, line: 0 },
      reach: { far: 2, cell: 1 },
      inputs: { none: 1, raster: 0 },
    });
  });
});

describe("odd requests", () => {
  it.each([
    [{ query: "  " }, "EMPTY_QUERY", "Describe the job"],
    [{ query: "zone", produce: "line" }, "UNKNOWN_ARGUMENT", "Did you mean produces?"],
    [{ query: "zone", inputs: ["polygons"] }, "INVALID_ARGUMENT", "inputs[0]"],
    [{ query: "zone", limit: 0 }, "INVALID_ARGUMENT", "limit"],
    [null, "INVALID_ARGUMENT", "request"],
  ])("refuses %j", async (request, code, fix) => {
    await expect(search(request as SearchRequest)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(fix),
    });
  });

  it("lists by facets when there are no words", async () => {
    expect(idsOf(await search({ query: "", inputs: ["raster"] }))).toEqual(["a:viewshed", "gdal:polygonize"]);
  });

  it.each([
    ["a megabyte", "zone ".repeat(200_000), "QUERY_TRUNCATED"],
    ["one endless word", "z".repeat(1_000_000), "QUERY_TRUNCATED"],
    ["another script", "緩衝区を作成する", "QUERY_NOT_ENGLISH"],
    ["a name that every object has", "constructor __proto__", "WEAK_MATCH"],
  ])("answers %s with a warning", async (_, query, code) => {
    expect(codesOf(await search({ query }))).toContain(code);
  });

  it("searches a catalogue of one entry, or none", async () => {
    expect(idsOf(await search({ query: "zone" }, ENTRIES.slice(0, 1)))).toEqual(["a:buffer"]);
    expect((await search({ query: "zone" }, [])).status).toBe("none");
  });
});

describe("the index cache", () => {
  const indexes = () =>
    readdirSync(join(cache, "search", "indexes")).map((name) => join(cache, "search", "indexes", name));

  it("is kept when a facet changes, and not when the text does", async () => {
    await search({ query: "zone" });
    const [built = ""] = indexes();
    const { ino } = statSync(built);
    await search(
      { query: "zone" },
      ENTRIES.map((one) => ({ ...one, facets: {} })),
    );
    expect(indexes().map((file) => statSync(file).ino)).toEqual([ino]);
    const reworded = ENTRIES.map((one) => (one.id === "a:path" ? { ...one, verbs: ["thread"] } : one));
    expect(idsOf(await search({ query: "thread" }, reworded))[0]).toBe("a:path");
  });

  it("gives the same answer when it is cold, warm, damaged or cannot be written", async () => {
    const [cold, racing] = await Promise.all([search({ query: "zone" }), search({ query: "zone" })]);
    expect(racing).toEqual(cold);
    expect(await search({ query: "zone" })).toEqual(cold);
    const [built = ""] = indexes();
    writeFileSync(built, "damaged");
    expect(await search({ query: "zone" })).toEqual(cold);
    setEnv("ALIDADE_CACHE_DIR", join(built, "under-a-file"));
    expect((await search({ query: "zone" })).candidates).toEqual(cold.candidates);
  });
});

describe("contractFaults", () => {
  it("passes an entry that reaches the caller last", async () => {
    expect(await contractFaults(new Catalog(lookAlikes(30)), lookAlikes(30))).toEqual([]);
  });

  it("names an entry whose example request does not bring it back", async () => {
    const crowd = lookAlikes(31, { facets: {} });
    expect(await contractFaults(new Catalog(crowd), crowd)).toMatchObject([{ id: "c:smooth130", path: ["requests"] }]);
  });

  it("names an entry that gives back an input that it does not take", async () => {
    const odd = [entry("a:odd", "Odd", { inputs: [], produces: ["as_input"] })];
    expect(await contractFaults(new Catalog(odd), odd)).toMatchObject([{ id: "a:odd", path: ["facets", "produces"] }]);
  });
});

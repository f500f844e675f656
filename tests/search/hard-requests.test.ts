import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { builtInCatalog } from "../../src/catalog/load.js";
import { searchResultSchema } from "../../src/search/schema.js";
import { Searcher } from "../../src/search/searcher.js";
import { codesOf, emptyCache, entry, idsOf, searcherOf } from "./fixtures.js";

const catalog = builtInCatalog();
const searcher = new Searcher(catalog);
beforeAll(async () => {
  await searcher.prepare();
  await searcher.prepareLanguages();
}, 600_000);
afterAll(() => searcher.close());

const search = async (query, facets = {}) => searchResultSchema.parse(await searcher.search({ query, ...facets }));
const warned = (result, code) => result.warnings.find((warning) => warning.code === code)?.message;

describe("doubt", () => {
  it("is never sure of a first candidate that BM25 or the static ranker does not back", async () => {
    const verdicts = new Set();
    // Halves of two unrelated requests pull the rankers apart.
    const halves = catalog.entries.filter((_, at) => at % 9 === 0).map(({ requests }) => requests.at(-1).split(" "));
    for (const [at, words] of halves.entries()) {
      const result = await search([...words.slice(-2), ...halves.at(at - 1).slice(-3)].join(" "));
      if (result.steps) continue;
      verdicts.add(result.status);
      if (result.status === "unsure") expect(Object.keys(result.guesses)).toEqual(result.engines);
      else expect(result.candidates[0].found_by).toEqual(expect.arrayContaining(["bm25", "static"]));
    }
    expect([...verdicts].sort()).toEqual(["ranked", "unsure"]);
  });

  it("is not raised by names", async () => {
    const result = await search("Buffer schools_Ouagadougou_v2.shp by 500 m, keeping NOM_ECOLE, for Kadiogo");
    expect([idsOf(result)[0], result.warnings]).toEqual(["native:buffer", []]);
  });
});

describe("a job that no operation does", () => {
  it("is named, with what comes closest and where else to go", async () => {
    const { title, closest, elsewhere } = catalog.lacking.find(({ id }) => id === "lacking:traffic_assignment");
    const message = warned(
      await search("assign trips to the roads until congestion is in equilibrium"),
      "NO_SUCH_OPERATION",
    );
    for (const part of [title, closest[0], elsewhere]) expect(message).toContain(part);
  });

  it("is seen in one step of a chain", async () => {
    const result = await search("download OpenStreetMap buildings, then buffer them by 10 m and dissolve the buffers");
    expect(warned(result, "NO_SUCH_OPERATION")).toContain("OpenStreetMap");
  });

  it("is suspected from a method that no entry knows", async () => {
    expect(warned(await search("smooth the lines with the Zwickl algorithm"), "NO_SUCH_OPERATION")).toContain("Zwickl");
  });

  it("is no longer lacking once a user adds it", async () => {
    const added = entry("user:assign", "Assign traffic to a road network until congestion is in equilibrium", {});
    const extended = new Searcher(new Catalog([...catalog.entries, added], [], catalog.lacking));
    const result = await extended.search({ query: added.title }).finally(() => extended.close());
    expect([idsOf(result)[0], codesOf(result)]).toEqual([added.id, []]);
  });
});

describe("several jobs", () => {
  it("come back in order, with a middle that the declared ends would have dropped", async () => {
    const { steps } = await search("clip the DEM, work out slope, then average it by district", {
      inputs: ["raster", "polygon"],
      produces: "polygon",
    });
    expect(steps.map(({ text }) => text)).toEqual(["clip the DEM", "work out slope", "average it by district"]);
    const wanted = ["gdal:cliprasterbymasklayer", "native:slope", "alidade:zonal_statistics"];
    for (const [at, id] of wanted.entries()) expect(idsOf(steps[at])).toContain(id);
  });

  it("are one job when they lead to one operation", async () => {
    expect((await search("fix the invalid polygons and repair their geometry")).steps).toBeUndefined();
  });
});

describe("what is shown first", () => {
  it.each([
    ["mean of a raster within each polygon", "alidade:zonal_statistics", "native:zonalstatisticsfb"],
    ["catchment above an outlet point", "alidade:watershed", "grass:r.water.outlet"],
  ])("for '%s' is the safer operation", async (query, safer, corrected) => {
    const [first] = (await search(query)).candidates;
    expect([first.id, first.alternatives.includes(corrected)]).toEqual([safer, true]);
  });

  it("is a near-perfect match that one facet excludes, with the facet named", async () => {
    const result = await search("hillshade of a DEM", { inputs: ["raster"], produces: "polygon" });
    expect(result.candidates[0]).toMatchObject({ id: "native:hillshade", excluded_by: "produces" });
    expect(warned(result, "FACET_MISMATCH")).toContain("`produces`");
  });
});

describe("other languages", () => {
  it.each([
    "calcular la pendiente del terreno a partir del modelo de elevación",
    "Hangneigung aus dem Geländemodell berechnen",
    "calculer la pente du terrain à partir du MNT",
    "calcular a declividade do terreno",
    "根据高程模型计算坡度",
    "標高モデルから傾斜を求める",
  ])("'%s' finds slope", async (query) => {
    const result = await search(query);
    expect(result.engines).toContain("multilingual");
    expect(idsOf(result).slice(0, 3)).toContain("native:slope");
  });

  it("leave English to its own rankers", async () => {
    expect((await search("slope of the Río de la Plata basin")).engines).toEqual(["bm25", "static", "contextual"]);
  });

  it("are told that the model is missing", async () => {
    emptyCache();
    const result = await searcherOf().search({ query: "calcular la pendiente del terreno" });
    expect(warned(result, "MULTILINGUAL_UNAVAILABLE")).toContain("alidade setup");
  });
});

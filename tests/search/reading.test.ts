import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { groupsOf } from "../../src/search/groups.js";
import { isForeign } from "../../src/search/languages/detect.js";
import { translate } from "../../src/search/languages/translate.js";
import { Bm25Ranker } from "../../src/search/rankers/bm25.js";
import { buildBm25Index } from "../../src/search/rankers/bm25-index.js";
import { clausesOf } from "../../src/search/text/clauses.js";
import { unknownMethods } from "../../src/search/text/methods.js";
import { withoutNames } from "../../src/search/text/names.js";
import { readQuery } from "../../src/search/text/query.js";
import { entry } from "./fixtures.js";

const TITLES = [
  "Buffer roads and wells",
  "Dissolve adjacent polygons by a field",
  "Delaunay triangulation",
  "Slope of a DEM",
];
const entries = TITLES.map((title, at) => entry(`a:op${at}`, title, {}));
const vocabulary = new Bm25Ranker(buildBm25Index(groupsOf(new Catalog(entries))));

describe("names", () => {
  it.each([
    ["buffer the roads of Ouagadougou", "buffer the roads of"],
    ["buffer C:\\gis\\kent_roads_2021.shp", "buffer roads layer"],
    ["slope of /data/n47e011.tif please", "slope of raster please"],
    ["dissolve the polygons by CODE_DEPT", "dissolve the polygons by field"],
    ["make a Delaunay triangulation of the wells", "make a Delaunay triangulation of the wells"],
    ["Disolve polygons, as in grass:v.to.rast", "Disolve polygons, as in grass:v.to.rast"],
  ])("'%s' is read as '%s'", (written, read) => {
    expect(withoutNames(written, vocabulary)).toBe(read);
  });

  it("are not counted as unknown words", () => {
    expect(readQuery("buffer the wells of Tamale in gh_adm2.gpkg by field POP2020", vocabulary).wordCount).toBe(
      readQuery("buffer the wells of the layer by field", vocabulary).wordCount,
    );
  });

  it.each([
    ["run a Knox test on the wells of Knoxville", ["Knox"]],
    ["compute Tjostheim's A for the wells", ["Tjostheim"]],
    ["run Delaunay on the wells near Kisumu", []],
    ["clip the Kisumu elevation model", []],
  ])("in '%s' hold the unknown methods %j", (written, methods) => {
    expect(unknownMethods(written, vocabulary)).toEqual(methods);
  });
});

describe("clauses", () => {
  it.each([
    [
      "clip the DEM, work out slope, then average it by district",
      ["clip the DEM", "work out slope", "average it by district"],
    ],
    ["1. merge tiles\n2. hillshade", ["merge tiles", "hillshade"]],
    ["Run aspect after warping it", ["warping it", "Run aspect"]],
    [
      "I have a csv. Turn it into points. Count them per ward.",
      ["I have a csv. Turn it into points", "Count them per ward"],
    ],
    ["warp it > weighted sum > rescale", ["warp it", "weighted sum", "rescale"]],
    ["densify the lines prior to reprojecting them", ["densify the lines", "reprojecting them"]],
    ["merge them, centroids", ["merge them", "centroids"]],
    ["rows where depth > 5 and width > 2", []],
    ["Mean of a raster. Want the numbers; typing them is slow", []],
    ["erst puffern, dann verschneiden", ["erst puffern", "verschneiden"]],
    ["min, max and mean of the DEM for Bosnia and Herzegovina", []],
    ["I have wells. They are in metres. Buffer them.", []],
    ["the nearest school next to each home", []],
  ])("of '%s' are %j", (written, clauses) => {
    expect(clausesOf(written)).toEqual(clauses);
  });
});

describe("languages", () => {
  it.each([
    ["calcular la pendiente del terreno", true],
    ["Puffer erstellen", true],
    ["把代码相同的面融合", true],
    ["построить буфер вокруг дорог", true],
    ["calcolare la pendenza del terreno", true],
    ["disolve adjacnet polygons", false],
    ["buffer the Río de la Plata", false],
    ["buffer the roads of 東京 by ten metres", false],
    ["slope", false],
  ])("'%s' is foreign: %s", (written, foreign) => {
    expect(isForeign(written, vocabulary)).toBe(foreign);
  });

  it.each([
    ["convertir poligonos a líneas", "convert polygon to line"],
    ["Gebäudeschwerpunkte berechnen", "building centroid calculate"],
    ["道路のバッファ", "road buffer"],
  ])("'%s' is, by the glossary alone, '%s'", async (written, english) => {
    expect(await translate(written, vocabulary)).toBe(english);
  });
});

it("reads any text, and takes each clause from the text itself", async () => {
  const pieces = fc.constantFrom(
    "then ",
    ", ",
    ". ",
    "clip ",
    "after ",
    "a.shp ",
    "X_1 ",
    "Kent ",
    "的",
    "ß",
    "\n",
    "1. ",
  );
  const texts = fc.array(fc.oneof(pieces, fc.string({ unit: "binary", maxLength: 4 }))).map((parts) => parts.join(""));
  const property = fc.asyncProperty(texts, async (text) => {
    for (const clause of clausesOf(text)) expect(text).toContain(clause);
    const english = isForeign(text, vocabulary) ? await translate(text, vocabulary) : text;
    expect(readQuery(english, vocabulary).unknownShare).toBeLessThanOrEqual(1);
  });
  await fc.assert(property, { seed: 15, numRuns: 200 });
});

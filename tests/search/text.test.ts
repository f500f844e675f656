import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { groupsOf } from "../../src/search/groups.js";
import { Bm25Ranker } from "../../src/search/rankers/bm25.js";
import { buildBm25Index, documentsOf, winkEngine } from "../../src/search/rankers/bm25-index.js";
import { readQuery } from "../../src/search/text/query.js";
import { plainSpelling } from "../../src/search/text/spelling.js";
import { terms, words } from "../../src/search/text/terms.js";
import { mendTypos } from "../../src/search/text/typos.js";
import { ENTRIES } from "./fixtures.js";

const SEEDED = { seed: 7, numRuns: 300 };
const groups = groupsOf(new Catalog(ENTRIES));
const bm25 = new Bm25Ranker(buildBm25Index(groups));
const sentence = fc.array(fc.constantFrom(...bm25.words, "to", "from", "the", "constructor"), { maxLength: 8 });

describe("terms", () => {
  it("takes the names of code apart, and leaves product names whole", () => {
    expect(words("ST_MakeValid in ArcGIS, r.slope.aspect")).toEqual(
      "st make valid in arcgis r slope aspect".split(" "),
    );
  });

  it("gives one direction to 'to' and 'from', and the other to their reverse", () => {
    expect(terms("points into a line")).toContain("point>line");
    expect(terms("lines from points")).toContain("point>line");
    expect(terms("lines to points")).not.toContain("point>line");
  });

  it("keeps the small words that tell jobs apart, and drops courtesies", () => {
    expect(terms("How can I, please?")).toEqual([]);
    expect(terms("above between each 3D")).toEqual(expect.arrayContaining(["abov", "between", "each", "3d"]));
  });

  it("makes only plain terms of any text", () => {
    const plain = (text: string) => terms(plainSpelling(text)).every((term) => /^[a-z\d]+([ >][a-z\d]+)?$/i.test(term));
    fc.assert(fc.property(fc.string({ unit: "binary" }), plain), SEEDED);
    fc.assert(fc.property(fc.string({ unit: "grapheme-ascii" }), plain), SEEDED);
  });

  it("ignores case and punctuation", () => {
    const property = fc.property(sentence, fc.constantFrom(", ", "  ", "-", "\t"), (parts, gap) => {
      expect(terms(parts.join(gap).toUpperCase())).toEqual(terms(parts.join(" ")));
    });
    fc.assert(property, SEEDED);
  });
});

describe("plainSpelling", () => {
  it("turns British into American, jargon included", () => {
    expect(plainSpelling("polygonise neighbouring centrelines, analyse grey colours, labelled in metres, café")).toBe(
      "polygonize neighboring centerlines, analyze gray colors, labeled in meters, cafe",
    );
  });

  it("leaves look-alikes alone", () => {
    const text = "contour hour noise precise pairwise unsupervised analyses filled controlled";
    expect(plainSpelling(text)).toBe(text);
  });
});

describe("mendTypos", () => {
  it.each([
    ["bufer", "buffer"],
    ["zoen", "zone"],
    ["veiwshed", "viewshed"],
    ["dattabace", "database"],
    ["swellshapes", "swell shapes"],
  ])("reads %s as %s", (typo, meant) => {
    expect(mendTypos(typo, bm25)).toBe(meant);
  });

  it("leaves English words, acronyms and far-off words as they are", () => {
    expect(mendTypos("butter ZOEN qwertyuiop", bm25)).toBe("butter ZOEN qwertyuiop");
  });
});

describe("BM25", () => {
  it("scores as wink's own search does", () => {
    const engine = winkEngine(documentsOf(groups));
    const property = fc.property(sentence, (parts) => {
      const counts = new Map<string, number>();
      for (const term of terms(parts.join(" "))) counts.set(term, (counts.get(term) ?? 0) + 1);
      const expected = new Map(engine.search(parts.join(" "), groups.length));
      for (const [group, score] of bm25.score(counts).entries()) {
        expect(score * bm25.unit).toBeCloseTo(expected.get(String(group)) ?? 0, 3);
      }
    });
    fc.assert(property, SEEDED);
  });

  it("also looks for words that the catalogue writes as one", () => {
    expect([...readQuery("view shed", bm25).terms.keys()]).toContain("viewsh");
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CONVERSIONS } from "../../src/catalog/conversions.js";
import type { EntryFacets, Place } from "../../src/catalog/entry.js";
import { builtInCatalog } from "../../src/catalog/load.js";
import * as vocabulary from "../../src/core/facets.js";
import { EXCLUDED, facetCost } from "../../src/search/facets/fit.js";
import { inputsMatch, takes } from "../../src/search/facets/inputs.js";
import { Narrowing } from "../../src/search/facets/narrowing.js";
import { groupsOf } from "../../src/search/groups.js";
import { NARROWING_FACETS } from "../../src/search/schema.js";
import { WEIGHTS } from "../../src/search/weights.js";

const SEEDED = { seed: 11, numRuns: 200 };
const kind = fc.constantFrom(...vocabulary.DATA_KINDS);
const declaredFacets = fc.record(
  {
    inputs: fc.array(kind, { maxLength: 3 }),
    produces: fc.constantFrom(...vocabulary.RESULT_KINDS),
    cardinality: fc.constantFrom(...vocabulary.CARDINALITIES),
    changes: fc.constantFrom(...vocabulary.CHANGES),
    grid: fc.constantFrom(...vocabulary.GRIDS),
    reach: fc.constantFrom(...vocabulary.REACHES),
  },
  { requiredKeys: [], noNullPrototype: true },
);

function tryEverySeating(held: vocabulary.DataKind[], places: Place[], taken: number[] = []): boolean {
  const [next, ...rest] = held;
  if (!next) return places.every((place, at) => place.optional || taken.includes(at));
  return places.some(
    (place, at) =>
      takes(place, next) && (place.many || !taken.includes(at)) && tryEverySeating(rest, places, [...taken, at]),
  );
}

describe("inputsMatch", () => {
  it("agrees with trying every way to seat the datasets", () => {
    const place = fc.record({
      accepts: fc.array(kind, { minLength: 1, maxLength: 3 }),
      optional: fc.boolean(),
      many: fc.boolean(),
    });
    const property = fc.property(
      fc.array(kind, { maxLength: 5 }),
      fc.array(place, { maxLength: 4 }),
      (held, places) => {
        expect(inputsMatch(held, places)).toBe(tryEverySeating(held, places));
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
  });

  it("takes a layer for a table, but not a table for a layer", () => {
    expect(inputsMatch(["point"], [{ accepts: ["table"] }])).toBe(true);
    expect(inputsMatch(["table"], [{ accepts: ["vector"] }])).toBe(false);
  });

  it("takes no other layer where a table stands for points", () => {
    const places: Place[] = [{ accepts: ["point", "table"] }];
    expect(inputsMatch(["table"], places)).toBe(true);
    expect(inputsMatch(["polygon"], places)).toBe(false);
  });
});

describe("facetCost", () => {
  const clip: EntryFacets = {
    inputs: [{ accepts: ["vector"] }, { accepts: ["polygon"] }],
    produces: ["as_input"],
    cardinality: ["fewer", "same_as_input"],
  };

  it("reads as_input as the kind in hand", () => {
    expect(facetCost(clip, "produces", { inputs: ["line", "polygon"], produces: "line" })).toBe(0);
    expect(facetCost(clip, "produces", { inputs: ["line", "polygon"], produces: "point" })).toBe(EXCLUDED);
    expect(facetCost(clip, "produces", { produces: "point" })).toBe(0);
  });

  it("charges a loose fit, and never drops an entry for a facet that it leaves out", () => {
    expect(facetCost(clip, "cardinality", { cardinality: "fewer" })).toBe(0);
    expect(facetCost(clip, "cardinality", { cardinality: "same_as_input" })).toBeGreaterThan(0);
    expect(facetCost(clip, "cardinality", { cardinality: "more" })).toBe(EXCLUDED);
    expect(facetCost(clip, "reach", { reach: "far" })).toBeLessThan(EXCLUDED);
  });

  it("reads a table of coordinates as a loose fit for points, which it may give back", () => {
    const cluster: EntryFacets = { inputs: [{ accepts: ["point", "table"] }], produces: ["as_input"] };
    expect(facetCost(cluster, "inputs", { inputs: ["point"] })).toBe(0);
    expect(facetCost(cluster, "inputs", { inputs: ["table"] })).toBe(WEIGHTS.loose.inputs);
    expect(facetCost(cluster, "produces", { inputs: ["table"], produces: "point" })).toBe(0);
    expect(facetCost(cluster, "produces", { inputs: ["table"], produces: "line" })).toBe(EXCLUDED);
  });

  it("does not compare the result with a dataset that the caller lacks", () => {
    const noise: EntryFacets = { inputs: [{ accepts: ["raster"], optional: true }], reach: ["cell"] };
    expect(facetCost(noise, "reach", { inputs: ["raster"], reach: "far" })).toBe(EXCLUDED);
    expect(facetCost(noise, "reach", { inputs: [], reach: "far" })).toBeLessThan(EXCLUDED);
    const grid: EntryFacets = { inputs: [{ accepts: ["polygon"], optional: true }], cardinality: ["more"] };
    expect(facetCost(grid, "cardinality", { inputs: ["polygon"], cardinality: "one" })).toBe(EXCLUDED);
    expect(facetCost(grid, "cardinality", { inputs: [], cardinality: "one" })).toBeLessThan(EXCLUDED);
  });
});

describe("narrowing the built-in catalogue", () => {
  const narrowing = new Narrowing(groupsOf(builtInCatalog()));
  const surviving = (declared: vocabulary.Facets) => narrowing.narrow(declared).survivors.map(({ group }) => group);

  it("does not depend on family, or on the order of inputs", () => {
    const property = fc.property(declaredFacets, fc.constantFrom(...vocabulary.FAMILIES), (declared, family) => {
      expect(surviving({ ...declared, family, inputs: declared.inputs?.toReversed() })).toEqual(surviving(declared));
    });
    fc.assert(property, SEEDED);
  });

  it("loses no survivor when a facet other than inputs is withdrawn", () => {
    const property = fc.property(declaredFacets, fc.constantFrom(...NARROWING_FACETS.slice(1)), (declared, facet) => {
      const wider = new Set(surviving({ ...declared, [facet]: undefined }));
      expect(surviving(declared).filter((group) => !wider.has(group))).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  it("brings back a near miss when the facet that it names is withdrawn", () => {
    const property = fc.property(declaredFacets, (declared) => {
      const { survivors, nearMisses } = narrowing.narrow(declared);
      expect(narrowing.count(declared)).toBe(survivors.length);
      for (const { group, excludedBy = "" } of nearMisses.slice(0, 5)) {
        expect(surviving({ ...declared, [excludedBy]: undefined })).toContain(group);
      }
    });
    fc.assert(property, SEEDED);
  });

  it.each(CONVERSIONS)("bridges %s to %s with %s, which runs and declares as much", (from, to, id) => {
    const { facets, withheld } = builtInCatalog().get(id);
    expect(withheld).toBeUndefined();
    for (const facet of ["inputs", "produces"] as const) {
      expect(facetCost(facets, facet, { inputs: [from], produces: to })).toBeLessThan(EXCLUDED);
    }
  });
});

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { Model } from "../../src/search/models/model.js";
import { staticEmbedder } from "../../src/search/models/static-table.js";
import { loadWordPieces } from "../../src/search/models/tokenizer.js";
import { VectorStore } from "../../src/search/models/vector-store.js";
import { DIMENSIONS, dot, pack, quantise, unit, unpack } from "../../src/search/models/vectors.js";

const padded = (...values: number[]): Int8Array => Int8Array.from({ length: DIMENSIONS }, (_, at) => values[at] ?? 0);

const cosine = ([vector]: Int8Array[], written: string) =>
  dot(unit(vector ?? padded()), unit(Float32Array.from(written.split(" "), Number)));

describe("vectors", () => {
  it("survive packing into four bits", () => {
    const floats = fc.float32Array({ minLength: DIMENSIONS, maxLength: DIMENSIONS, min: -1, max: 1, noNaN: true });
    const property = fc.property(floats, (vector) => {
      expect(unpack(pack(quantise(vector)))).toEqual(quantise(vector));
    });
    fc.assert(property, { seed: 3, numRuns: 50 });
  });

  it("are, in the static table, the sum of a text's distinct tokens", () => {
    const table = new Int8Array([...padded(10, 0), ...padded(60, -30)]);
    const embed = staticEmbedder(table, { ids: (text) => [...text].map(Number) });
    expect(embed("0101")).toEqual(padded(7, -3));
    expect(embed("")).toEqual(padded());
  });

  it("are stored by their text, and dropped when no longer wanted", async () => {
    const store = new VectorStore();
    await store.add(["a", "bb"], async (texts) => texts.map((text) => padded(text.length)), "embedding");
    const reread = new VectorStore(store.records(["bb"]));
    expect(reread.get("bb")).toEqual(padded(2));
    expect(reread.missing(["a", "bb", "a"])).toEqual(["a"]);
  });
});

describe("the pinned model", () => {
  const golden: Record<"text" | "ids" | "static" | "contextual", string>[] = JSON.parse(
    readFileSync(new URL("golden-vectors.json", import.meta.url), "utf8"),
  ).vectors;
  const model = new Model();
  beforeAll(async () => {
    await model.download({});
    await model.distil({});
  }, 600_000);
  afterAll(() => model.close());

  it.each(golden)(
    "embeds $text as the unquantised model does in Python",
    async (expected) => {
      expect((await loadWordPieces(model.folder)).ids(expected.text).join(" ")).toBe(expected.ids);
      expect(cosine(await (await model.encoder()).embed([expected.text]), expected.contextual)).toBeGreaterThan(0.96);
      expect(cosine(await (await model.staticEmbedder())([expected.text]), expected.static)).toBeGreaterThan(0.96);
    },
    30_000,
  );
});

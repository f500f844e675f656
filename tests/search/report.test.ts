import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { interval } from "../../benchmarks/discovery_report/measures.js";
import { reportOnOwnRequests } from "../../benchmarks/discovery_report/own-requests.js";
import { buildReport, publishedFiles } from "../../benchmarks/discovery_report/report.js";
import { readRequests, requestSets } from "../../benchmarks/discovery_report/requests.js";
import { StoredVectors } from "../../benchmarks/discovery_report/stored-vectors.js";
import { Catalog } from "../../src/catalog/catalog.js";
import { builtInCatalog } from "../../src/catalog/load.js";
import { ENTRIES, emptyCache, temporaryFolder } from "./fixtures.js";

const REFRESH = "run: npm run discovery-report -- --refresh";

function requestFile(...lines: object[]): string {
  const file = join(temporaryFolder(), "requests.jsonl");
  writeFileSync(file, lines.map((line) => JSON.stringify(line)).join("\n"));
  return file;
}

describe("the discovery report", () => {
  it("notices a text that has no stored vector", async () => {
    const [{ summary }] = builtInCatalog().entries;
    await expect(new StoredVectors().need("static", [`${summary}, reworded`], "catalog")).rejects.toThrow("--refresh");
  });

  it("agrees with the docs, using no model", { timeout: 600_000 }, async () => {
    emptyCache();
    const report = await buildReport(builtInCatalog(), requestSets(), new StoredVectors());
    const files = publishedFiles(report);
    for (const { file, actual, expected } of files) expect(actual, `${file}: ${REFRESH}`).toBe(expected);
    const { discovery: _headlines, ...tables } = report.blocks;
    for (const table of Object.values(tables)) expect(files.some(({ actual }) => actual.includes(table))).toBe(true);
  });

  it("measures a researcher's own requests", async () => {
    emptyCache();
    const file = requestFile(
      { query: "zone around wells", accepted: ["b:grow"] },
      { query: "zone around wells", accepted: ["z:absent"] },
    );
    const report = await reportOnOwnRequests(new Catalog(ENTRIES), readRequests(file));
    expect(report).toContain("| found@3 | 50.0");
    expect(report).toContain("not in the catalogue: z:absent");
    expect(report).toContain("Rankers: bm25.");
  });

  it("names the line of a request that it cannot use", () => {
    expect(() => readRequests(requestFile({ query: "a", accepted: ["x"] }, { query: "b" }))).toThrow(/:2: `accepted`/);
  });

  it("gives Wilson's interval, as in Newcombe's worked example", () => {
    expect(interval({ hits: 81, of: 263 }).map((end) => end.toFixed(4))).toEqual(["0.2553", "0.3662"]);
  });
});

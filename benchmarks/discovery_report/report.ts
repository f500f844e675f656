import { existsSync, readFileSync } from "node:fs";
import type { Catalog } from "../../src/catalog/catalog.js";
import { packagePath } from "../../src/core/package.js";
import { facetsTable, rankersTable } from "./ablations.js";
import { fieldsTable } from "./fields.js";
import { fillBlocks } from "./markdown.js";
import { OfflineSearch, outcomes, WORDS_ONLY } from "./offline-search.js";
import { sizesPlot } from "./plot.js";
import { isAnswerable, isHeldOut, type LabelledRequest, type RequestSets } from "./requests.js";
import { sizePoints, sizesTable } from "./sizes.js";
import type { StoredVectors } from "./stored-vectors.js";
import { headlines, labelsTable, summaryTable, type Trial, targetsTable } from "./summary.js";

const PAGES = ["docs/discovery.md", "catalog-entry-spec.md", "README.md"];
const PLOT = "docs/discovery-sizes.svg";

export interface Report {
  /** Markdown, by the name of the block that holds it in the docs. */
  blocks: Record<string, string>;
  plot: string;
}

export function buildReport(catalog: Catalog, sets: RequestSets, stored: StoredVectors): Report {
  const system = new OfflineSearch(catalog, stored);
  const trial = (name: string, requests: LabelledRequest[]): Trial => ({
    name,
    declared: outcomes(system, requests),
    wordsOnly: outcomes(system, requests, WORDS_ONLY),
  });
  const test = trial("test", sets.test);
  const answerable = sets.test.filter(isAnswerable);
  const tuning = [...sets.forum, ...sets.scenario];
  const points = sizePoints(system, answerable);
  const blocks = {
    discovery: headlines(test, catalog.entries.length),
    targets: targetsTable(test),
    sets: summaryTable([
      test,
      trial("tuning: forum", sets.forum),
      trial("tuning: scenario", sets.scenario),
      trial("their held-out third", tuning.filter(isHeldOut)),
    ]),
    labels: labelsTable(test),
    facets: facetsTable(system, answerable),
    rankers: rankersTable(system, sets.test),
    "rankers-tuning": rankersTable(system, tuning),
    fields: fieldsTable(system, answerable),
    sizes: sizesTable(points),
  };
  return { blocks, plot: sizesPlot(points) };
}

/** Each file that shows a figure of the report: what it holds, and what it should. */
export function publishedFiles({ blocks, plot }: Report): { file: string; actual: string; expected: string }[] {
  const read = (file: string): string =>
    existsSync(packagePath(file)) ? readFileSync(packagePath(file), "utf8").replaceAll("\r\n", "\n") : "";
  return [
    ...PAGES.map((file) => ({ file, actual: read(file), expected: fillBlocks(read(file), blocks) })),
    { file: PLOT, actual: read(PLOT), expected: plot },
  ];
}

import { existsSync, readFileSync } from "node:fs";
import type { Catalog } from "../../src/catalog/catalog.js";
import { packagePath } from "../../src/core/package.js";
import { facetsTable, rankersTable } from "./ablations.js";
import { doubtTable } from "./doubt.js";
import { fieldsTable } from "./fields.js";
import { figuresOf, headlines, headlineTable } from "./headlines.js";
import { languagesTable } from "./languages.js";
import { fillBlocks } from "./markdown.js";
import { OfflineSearch, outcomes, WORDS_ONLY } from "./offline-search.js";
import { sizesPlot } from "./plot.js";
import { isAnswerable, type LabelledRequest, type RequestSets } from "./requests.js";
import { sizePoints, sizesTable } from "./sizes.js";
import { stagesTable } from "./stages.js";
import type { StoredVectors } from "./stored-vectors.js";
import { labelsTable, summaryTable, type Trial } from "./summary.js";

const PAGES = ["docs/discovery.md", "catalog-entry-spec.md", "README.md"];
const PLOT = "docs/discovery-sizes.svg";

export interface Report {
  /** Markdown, by the name of the block that holds it in the docs. */
  blocks: Record<string, string>;
  plot: string;
}

export async function buildReport(catalog: Catalog, sets: RequestSets, stored: StoredVectors): Promise<Report> {
  const { test: shared, names, lacking, steps, languages, forum, scenario } = sets;
  const system = await OfflineSearch.of(catalog, stored);
  await system.read([shared, names, lacking, steps, languages, forum, scenario].flat());
  const trial = (name: string, requests: LabelledRequest[]): Trial => ({
    name,
    declared: outcomes(system, requests),
    wordsOnly: outcomes(system, requests, WORDS_ONLY),
  });
  const test = trial("test", shared);
  const answerable = shared.filter(isAnswerable);
  const figures = figuresOf(system, sets, test);
  const points = sizePoints(system, answerable);
  const blocks = {
    discovery: headlines(figures, catalog.entries.length),
    headlines: headlineTable(figures),
    sets: summaryTable([
      test,
      trial("test: names", names),
      trial("tuning: forum", forum),
      trial("tuning: scenario", scenario),
    ]),
    labels: labelsTable(test),
    doubt: doubtTable(system, [...shared, ...names].filter(isAnswerable), [...forum, ...scenario].filter(isAnswerable)),
    languages: languagesTable(system, languages),
    facets: facetsTable(system, answerable),
    rankers: rankersTable(system, shared),
    stages: await stagesTable(system, sets),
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

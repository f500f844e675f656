import { writeFileSync } from "node:fs";
import { Command } from "commander";
import { builtInCatalog } from "../../src/catalog/load.js";
import { messageOf } from "../../src/core/errors.js";
import { packagePath } from "../../src/core/package.js";
import { reportOnOwnRequests } from "./own-requests.js";
import { buildReport, publishedFiles } from "./report.js";
import { readRequests, requestSets } from "./requests.js";
import { Models, StoredVectors } from "./stored-vectors.js";

const CAVEAT = `Figures are percentages of agreement with model-written labels, with 95% intervals in brackets.
Requests, labels and catalogue entries were all written by one model family. Shared wording inflates every figure,
the word-matching ones most. docs/discovery.md explains each table.`;

async function main(options: { refresh?: boolean; requests?: string }): Promise<void> {
  const catalog = builtInCatalog();
  if (options.requests) return console.log(await reportOnOwnRequests(catalog, readRequests(options.requests)));

  const models = options.refresh ? new Models() : undefined;
  const stored = new StoredVectors(models);
  const report = await buildReport(catalog, requestSets(), stored).finally(() => models?.close());
  if (options.refresh) await stored.save();
  console.log(CAVEAT);
  for (const [name, block] of Object.entries(report.blocks)) console.log(`\n## ${name}\n\n${block}`);
  for (const { file, actual, expected } of publishedFiles(report)) {
    if (actual === expected) continue;
    if (options.refresh) writeFileSync(packagePath(file), expected);
    console.error(options.refresh ? `Rewrote ${file}` : `${file} disagrees with this report. Run it with --refresh.`);
  }
}

await new Command("discovery-report")
  .description("Recompute every published search figure, with no network, model or QGIS.")
  .option("--refresh", "embed new texts (this needs the model) and rewrite the figures in the docs")
  .option("--requests <file>", "measure your own requests instead: JSON lines, as in benchmarks/requests/")
  .action(main)
  .parseAsync()
  .catch((error) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });

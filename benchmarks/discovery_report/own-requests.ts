import type { Catalog } from "../../src/catalog/catalog.js";
import { listSome } from "../../src/core/text.js";
import { Searcher } from "../../src/search/searcher.js";
import { percentWithInterval } from "./markdown.js";
import { stepsDelivered } from "./measures.js";
import type { LabelledRequest } from "./requests.js";
import { summaryTable, type Trial } from "./summary.js";

/** New requests have no stored vectors, so they go through the real searcher, with whatever rankers are set up. */
export async function reportOnOwnRequests(catalog: Catalog, requests: readonly LabelledRequest[]): Promise<string> {
  const searcher = new Searcher(catalog);
  try {
    const trial: Trial = { name: "your requests", declared: [], wordsOnly: [] };
    for (const request of requests) {
      trial.declared.push({ request, result: await searcher.search({ query: request.query, ...request.facets }) });
      trial.wordsOnly.push({ request, result: await searcher.search({ query: request.query }) });
    }
    const { engines, detail } = searcher.status();
    const unknown = [...new Set(requests.flatMap(({ accepted }) => accepted))].filter((id) => !catalog.find(id));
    const notes = unknown.length > 0 ? [`Accepted, but not in the catalogue: ${listSome(unknown)}.`] : [];
    const steps = stepsDelivered(trial.declared);
    if (steps.of > 0) notes.unshift(`Steps of chains delivered: ${percentWithInterval(steps)}.`);
    return [summaryTable([trial]), `Rankers: ${engines.join(", ")}. ${detail}`, ...notes].join("\n\n");
  } finally {
    await searcher.close();
  }
}

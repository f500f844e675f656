import type { Candidate, NearMiss, SearchResult } from "../../src/search/schema.js";
import { call } from "./api.js";
import { badge, button, byId, type Child, fill, h, messageOf, note, quiet, report } from "./dom.js";
import { FacetControls, facetLabel } from "./facets.js";
import { openOperation } from "./operation.js";

const TYPING_PAUSE_MS = 200;
const RANKERS: Record<string, string> = { bm25: "words", static: "meaning", contextual: "context" };
const rankerName = (ranker: string): string => RANKERS[ranker] ?? ranker;

function card(candidate: Candidate & Partial<NearMiss>): HTMLElement {
  const { id, title, distinguishes, found_by, withheld, excluded_by, bridge } = candidate;
  const why = found_by?.length ? `found by ${found_by.map(rankerName).join(", ")}` : "not near the top for any ranker";
  return h(
    "li",
    {},
    button(title, () => openOperation(id).catch(report), "link title"),
    distinguishes && h("p", {}, distinguishes),
    withheld && quiet(`Withheld: ${withheld.reason}`),
    bridge && quiet(`It fits with ${bridge.operation} ${bridge.when} it (${bridge.converts}).`),
    h(
      "div",
      { className: "chips" },
      h("code", {}, id),
      excluded_by ? badge(`excluded by ${facetLabel(excluded_by)}`, "warnings") : found_by && badge(why),
    ),
  );
}

const cards = (candidates: Candidate[]): HTMLElement => h("ul", { className: "cards" }, ...candidates.map(card));

function headline({ status, survivors, narrow_by }: SearchResult): string {
  const narrow = narrow_by ? ` Setting ${facetLabel(narrow_by.facet)} would cut most.` : "";
  return {
    choose: `${survivors} ${survivors === 1 ? "operation fits" : "operations fit"}. The order is only a hint.`,
    ranked: `The best of ${survivors} operations.${narrow}`,
    unsure: `Unsure: the rankers disagree about ${survivors} operations.${narrow}`,
    none: "No operation fits these facets.",
  }[status];
}

function sections(result: SearchResult, facets: FacetControls): Child[] {
  const { warnings, question, guesses = {}, relax = [], candidates, near_misses = [] } = result;
  return [
    ...warnings.map(({ message }) => note("warning", message)),
    question && note("info", question),
    ...Object.entries(guesses).flatMap(([ranker, best]) => [
      h("h3", {}, `Guess by ${rankerName(ranker)}`),
      cards(best),
    ]),
    ...relax.map(({ facet, survivors }) =>
      button(`Drop ${facetLabel(facet)} (${survivors})`, () => facets.withdraw(facet)),
    ),
    candidates && cards(candidates),
    near_misses.length > 0 && h("h3", {}, "Good matches that a facet excluded"),
    cards(near_misses),
  ];
}

export async function startSearch(): Promise<void> {
  const box = byId<HTMLInputElement>("query");
  let [asked, timer] = [0, 0];

  async function search(): Promise<void> {
    clearTimeout(timer);
    const mine = ++asked;
    const show = (status: string, ...children: Child[]): void => {
      if (mine !== asked) return;
      fill(byId("search-status"), status);
      fill(byId("results"), ...children);
    };
    if (!box.value.trim()) return show("Say the job in your own words. Facets cut the list down.");
    try {
      const result = await call<SearchResult>("search_operations", { query: box.value, ...facets.declared });
      show(headline(result), ...sections(result, facets));
    } catch (error) {
      show("", note("error", messageOf(error)));
    }
  }

  const facets: FacetControls = new FacetControls(() => Promise.all([facets.recount(), search()]).catch(report));
  box.oninput = () => {
    clearTimeout(timer);
    timer = window.setTimeout(search, TYPING_PAUSE_MS);
  };
  byId("search-form").onsubmit = (event) => {
    event.preventDefault();
    search();
  };
  await Promise.all([facets.recount(), search()]);
}

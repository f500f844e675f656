import type { VNode } from "preact";
import type { SearchResult } from "../../../src/search/schema.js";
import { call } from "../server/api.js";
import { Problem } from "../ui/plain-words.js";
import { remembered } from "../ui/screen.js";
import { useLoaded, usePaused } from "../ui/use-loaded.js";
import { type Chosen, declared, Facets, without } from "./facets.js";
import { headline, Results } from "./results.js";

const asked = remembered<{ query: string; chosen: Chosen }>("search", { query: "", chosen: {} });

function amend(change: Partial<typeof asked.value>): void {
  asked.value = { ...asked.value, ...change };
}

export function SearchPanel(): VNode {
  const { chosen } = asked.value;
  const query = usePaused(asked.value.query.trim());
  const { value, error, loading } = useLoaded(
    async () => (query ? call<SearchResult>("search_operations", { query, ...declared(chosen) }) : undefined),
    [query, chosen],
  );
  const idle = query && loading ? "Searching…" : "Say the job in your own words. Facets cut the list down.";
  return (
    <>
      <div class="field">
        <label for="query">What do you want to do?</label>
        <input
          id="query"
          type="search"
          placeholder="Find the land within 50 m of a river"
          autocomplete="off"
          value={asked.value.query}
          onInput={({ currentTarget }) => amend({ query: currentTarget.value })}
        />
      </div>
      <Facets chosen={chosen} onChange={(to) => amend({ chosen: to })} />
      <p class="quiet" role="status">
        {value ? headline(value) : idle}
      </p>
      <Problem error={error} />
      <div id="results" class="stack" aria-busy={loading}>
        {value && <Results result={value} drop={(facet) => amend({ chosen: without(chosen, facet) })} />}
      </div>
    </>
  );
}

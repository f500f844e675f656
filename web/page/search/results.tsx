import { Fragment, type VNode } from "preact";
import type { Candidate, NarrowingFacet, NearMiss, SearchResult } from "../../../src/search/schema.js";
import { openOperation } from "../form/draft.js";
import { Badge, Button, Note } from "../ui/parts.js";
import { PlainWords, Warnings } from "../ui/plain-words.js";
import { facetLabel } from "./facets.js";

const RANKERS: Record<string, string> = { bm25: "words", static: "meaning", contextual: "context" };
const rankerName = (ranker: string): string => RANKERS[ranker] ?? ranker;

const BRIEFLY = { distinguishes: undefined, bridge: undefined, found_by: undefined };

type Match = Candidate & Partial<NearMiss>;
type Drop = (facet: NarrowingFacet) => void;

function Card({ match, drop }: { match: Match; drop: Drop }): VNode {
  const { id, title, distinguishes, found_by, withheld, excluded_by, bridge } = match;
  return (
    <li class={excluded_by ? "missed" : undefined}>
      <button type="button" class="link title" onClick={() => openOperation(id)}>
        {title}
      </button>
      {distinguishes && <p>{distinguishes}</p>}
      {withheld && <p class="quiet">It cannot be run here. {withheld.reason}</p>}
      {bridge && (
        <p class="quiet">
          <PlainWords>{`It fits with ${bridge.operation} ${bridge.when} it (${bridge.converts}).`}</PlainWords>
        </p>
      )}
      <div class="chips">
        <code>{id}</code>
        {excluded_by ? (
          <>
            <Badge tone="warning">does not fit {facetLabel(excluded_by)}</Badge>
            <Button look="link" onClick={() => drop(excluded_by)}>
              Drop {facetLabel(excluded_by)}
            </Button>
          </>
        ) : (
          found_by && found_by.length > 0 && <Badge>found by {found_by.map(rankerName).join(", ")}</Badge>
        )}
      </div>
    </li>
  );
}

export function headline({ status, survivors, narrow_by }: SearchResult): string {
  const narrow = narrow_by ? ` Setting ${facetLabel(narrow_by.facet)} would cut most.` : "";
  return {
    choose: `${survivors} ${survivors === 1 ? "operation fits" : "operations fit"}. The order is only a hint.`,
    ranked: `The best of ${survivors} operations.${narrow}`,
    unsure: `Unsure: the rankers disagree about ${survivors} operations.${narrow}`,
    none: "No operation fits these facets.",
  }[status];
}

export function Results({ result, drop }: { result: SearchResult; drop: Drop }): VNode {
  const { warnings, question, guesses = {}, relax = [], candidates = [], near_misses = [] } = result;
  const { steps = [] } = result as { steps?: { text: string; candidates: Match[] }[] };
  const section = (title: string, matches: Match[], brief = false): VNode | null =>
    matches.length === 0 ? null : (
      <Fragment key={title}>
        {title && <h3>{title}</h3>}
        <ul class={brief ? "cards tight" : "cards"} aria-label={title || "Operations"}>
          {matches.map((match) => (
            <Card key={match.id} match={brief ? { ...match, ...BRIEFLY } : match} drop={drop} />
          ))}
        </ul>
      </Fragment>
    );
  // Unless the search itself has put a match first in spite of a facet, the best that one left out stays in sight.
  const inSight = (candidates[0] as Match | undefined)?.excluded_by ? [] : near_misses.slice(0, 2);
  const leads = [
    section("Left out by a facet", inSight, true),
    ...steps.map((step, at) => section(`Step ${at + 1}: ${step.text}`, step.candidates)),
    ...Object.entries(guesses).map(([ranker, best]) =>
      section(`Guess by ${rankerName(ranker)}`, best, candidates.length > 0),
    ),
  ];
  return (
    <>
      <Warnings of={warnings} />
      {question && <Note>{question}</Note>}
      <div class="chips">
        {relax.map(({ facet, survivors }) => (
          <Button key={facet} look="small" onClick={() => drop(facet)}>
            Drop {facetLabel(facet)} ({survivors})
          </Button>
        ))}
      </div>
      {leads}
      {section(
        !leads.some(Boolean) ? "" : steps.length > 0 ? "For the whole request" : "Operations that fit",
        candidates,
      )}
      {section("Good matches that a facet left out", near_misses)}
    </>
  );
}

import type { VNode } from "preact";
import type { FacetCounts } from "../../../src/search/facets/counts.js";
import type { NarrowingFacet } from "../../../src/search/schema.js";
import { call } from "../server/api.js";
import { Labelled } from "../ui/labelled.js";
import { Button, Fold, Select, words } from "../ui/parts.js";
import { useLoaded } from "../ui/use-loaded.js";

const LABELS: Record<NarrowingFacet, string> = {
  inputs: "I have",
  produces: "I want",
  cardinality: "Rows in the result",
  changes: "What changes",
  grid: "Raster grid",
  reach: "A cell depends on",
};
const FACETS = Object.keys(LABELS) as NarrowingFacet[];

/** What each list shows, and the datasets that were kept before the one that "I have" now shows. */
export type Chosen = Partial<Record<NarrowingFacet, string>> & { kept?: string[] };

export const facetLabel = (facet: NarrowingFacet): string => `“${LABELS[facet]}”`;

export function declared({ kept = [], inputs, ...others }: Chosen): object {
  const held = [...kept, ...(inputs ? [inputs] : [])];
  const given = Object.entries(others).filter(([, value]) => value);
  return { ...Object.fromEntries(given), inputs: inputs === "none" ? [] : held.length > 0 ? held : undefined };
}

export const without = (chosen: Chosen, facet: NarrowingFacet): Chosen => ({
  ...chosen,
  [facet]: "",
  kept: facet === "inputs" ? [] : chosen.kept,
});

/** The facet controls, each value with the number of operations that it would leave. */
export function Facets({ chosen, onChange }: { chosen: Chosen; onChange(chosen: Chosen): void }): VNode {
  const { kept = [], inputs } = chosen;
  const count = (given: Chosen): Promise<FacetCounts> => call("page/counts", declared(given));
  const { value: [counts, beforeInput] = [] } = useLoaded(
    () => Promise.all([count(chosen), count({ ...chosen, inputs: "" })]),
    [chosen],
  );

  function control(facet: NarrowingFacet): VNode {
    const isFurther = facet === "inputs" && kept.length > 0;
    const options = Object.entries((facet === "inputs" ? beforeInput : counts)?.[facet] ?? {})
      .filter(([name]) => name !== "none" || !isFurther)
      .map(([name, count]) => [name, `${words(name)} (${count})`] as const);
    return (
      <Labelled key={facet} label={LABELS[facet]}>
        {(id) => (
          <Select
            id={id}
            value={chosen[facet] ?? ""}
            options={[["", isFurther ? "nothing more" : "any"], ...options]}
            onChange={(value) => onChange({ ...chosen, [facet]: value })}
          />
        )}
      </Labelled>
    );
  }
  const more = FACETS.slice(2).filter((facet) => chosen[facet]).length;
  // Stepping through a list by keyboard changes it at each step, so a further dataset is added by a button.
  return (
    <div>
      <div class="pairs">{FACETS.slice(0, 2).map(control)}</div>
      <div class="chips">
        {kept.map((kind, at) => (
          <Button
            key={at}
            look="small"
            label={`Remove ${kind}`}
            onClick={() => onChange({ ...chosen, kept: kept.toSpliced(at, 1) })}
          >
            {kind} ×
          </Button>
        ))}
        {inputs && inputs !== "none" && (
          <Button look="link" onClick={() => onChange({ ...chosen, kept: [...kept, inputs], inputs: "" })}>
            + another dataset
          </Button>
        )}
      </div>
      <Fold title={more > 0 ? `More facets (${more} set)` : "More facets"}>
        <div class="pairs">{FACETS.slice(2).map(control)}</div>
      </Fold>
    </div>
  );
}

import type { FacetCounts } from "../../src/search/facets/counts.js";
import { call } from "./api.js";
import { button, byId, fill, folded, h, words } from "./dom.js";

const LABELS = {
  inputs: "I have",
  produces: "I want",
  cardinality: "Rows in the result",
  changes: "What changes",
  grid: "Raster grid",
  reach: "A cell depends on",
};
type Facet = keyof typeof LABELS;

/** The facet controls, each value with the number of operations that it would leave. */
export class FacetControls {
  #inputs: string[] | undefined;
  #asked = 0;
  readonly #selects = new Map<Facet, HTMLSelectElement>();
  readonly #chips = h("div", { className: "chips" });

  constructor(readonly onChange: () => void) {
    const controls = (Object.keys(LABELS) as Facet[]).map((facet) => {
      const select = h("select", { id: `facet-${facet}`, onchange: () => this.#changed() });
      this.#selects.set(facet, select);
      return h("div", {}, h("label", { htmlFor: select.id }, LABELS[facet]), select);
    });
    // Stepping through a select by keyboard changes it at each step, so a further dataset is added by a button.
    const another = button("+ another dataset", () => this.#keepInput(), "link");
    const pairs = (items: HTMLElement[]): HTMLElement => h("div", { className: "pairs" }, ...items);
    fill(
      byId("facets"),
      pairs(controls.slice(0, 2)),
      h("div", { className: "chips" }, this.#chips, another),
      folded("More facets", pairs(controls.slice(2))),
    );
  }

  get declared(): Record<string, unknown> {
    const chosen = [...this.#selects].filter(([, { value }]) => value).map(([facet, { value }]) => [facet, value]);
    const { inputs, ...others } = Object.fromEntries(chosen);
    if (inputs === "none") return { ...others, inputs: [] };
    return { ...others, inputs: inputs ? [...(this.#inputs ?? []), inputs] : this.#inputs };
  }

  withdraw(facet: Facet): void {
    (this.#selects.get(facet) as HTMLSelectElement).value = "";
    if (facet === "inputs") this.#inputs = undefined;
    this.#changed();
  }

  async recount(): Promise<void> {
    const asked = ++this.#asked;
    const [counts, beforeInput] = await Promise.all([
      call<FacetCounts>("page/counts", this.declared),
      call<FacetCounts>("page/counts", { ...this.declared, inputs: this.#inputs }),
    ]);
    if (asked !== this.#asked) return;
    for (const [facet, select] of this.#selects) {
      const { value } = select;
      const options = Object.entries((facet === "inputs" ? beforeInput : counts)[facet])
        .filter(([name]) => name !== "none" || !this.#inputs)
        .map(([name, count]) => new Option(`${words(name)} (${count})`, name));
      fill(select, new Option(facet === "inputs" && this.#inputs ? "nothing more" : "any", ""), ...options);
      select.value = value;
    }
  }

  #keepInput(): void {
    const select = this.#selects.get("inputs") as HTMLSelectElement;
    if (select.value && select.value !== "none") this.#inputs = [...(this.#inputs ?? []), select.value];
    select.value = "";
    select.focus();
    this.#changed();
  }

  #changed(): void {
    const chips = (this.#inputs ?? []).map((kind, index, all) => {
      const remove = (): void => {
        this.#inputs = all.length > 1 ? all.toSpliced(index, 1) : undefined;
        this.#selects.get("inputs")?.focus();
        this.#changed();
      };
      return Object.assign(button(`${kind} ×`, remove, "badge"), { ariaLabel: `Remove ${kind}` });
    });
    fill(this.#chips, ...chips);
    this.onChange();
  }
}

export const facetLabel = (facet: Facet): string => `“${LABELS[facet]}”`;

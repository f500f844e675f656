import type { VNode } from "preact";
import { Select, same } from "../ui/parts.js";
import { type Column, columnIn, EMPTINESS, type Filter, testsFor } from "./expression.js";

interface Props {
  filter: Filter;
  columns: Column[];
  onChange(filter: Filter): void;
}

export function FilterBar({ filter, columns, onChange }: Props): VNode {
  const column = columnIn(filter, columns);
  const choose = (on: string): void => {
    const chosen = columnIn({ ...filter, on }, columns);
    onChange({ on, test: (chosen && testsFor(chosen)[0]) ?? "contains", text: "" });
  };
  const names = columns.map(({ name }) => [`=${name}`, name] as const);
  return (
    <div class="filter">
      <Select
        label="Filter on"
        value={filter.on}
        options={[["any", "Any column"], ...names, ["expression", "An expression…"]]}
        onChange={choose}
      />
      {column && (
        <Select
          label="Test"
          value={filter.test}
          options={same(testsFor(column))}
          onChange={(test) => onChange({ ...filter, test })}
        />
      )}
      {!EMPTINESS.includes(filter.test) && (
        <input
          type="search"
          aria-label="Filter rows"
          placeholder={filter.on === "expression" ? `"depth" > 20 AND "kind" = 'well'` : "Filter rows"}
          spellcheck={false}
          value={filter.text}
          onInput={({ currentTarget }) => onChange({ ...filter, text: currentTarget.value })}
        />
      )}
    </div>
  );
}

import type { VNode } from "preact";
import { quotedName } from "../table/expression.js";
import { Labelled } from "../ui/labelled.js";
import { Button, Close, Select, same } from "../ui/parts.js";
import { asText, PATH_KEYS } from "./arguments.js";
import { choicesOf, type Field, labelOf, type Schema } from "./fields.js";
import { ColumnPicker, DatasetPicker } from "./pickers.js";

const COLUMN_KEYS = ["field", "colour_by", "size_by", "label"];
const EXPRESSION_KEYS = ["input", "expression"];

type Row = Record<string, string>;

interface Props {
  field: Field;
  record: Schema;
  rows: Row[];
  /** The dataset whose columns a record's expressions speak of. */
  dataset: string;
  onChange(rows: Row[]): void;
}

/** A list of records, such as the columns of a summary or the layers of a map. */
export function Records({ field, record: { properties = {}, required = [] }, rows, dataset, onChange }: Props): VNode {
  const keys = Object.keys(properties).filter((key) => required.includes(key) || COLUMN_KEYS.includes(key));

  function control(key: string, row: Row, at: number, id: string): VNode {
    const props = {
      id,
      value: row[key] ?? "",
      onChange: (text: string) => onChange(rows.with(at, { ...row, [key]: text })),
    };
    const choices = choicesOf(properties[key] ?? {});
    if (choices) return <Select {...props} options={same(["", ...choices.map(asText)])} />;
    if (PATH_KEYS.includes(key)) return <DatasetPicker {...props} kinds={field.kinds} />;
    if (COLUMN_KEYS.includes(key)) return <ColumnPicker {...props} dataset={row.path ?? ""} />;
    return <ColumnPicker {...props} dataset={EXPRESSION_KEYS.includes(key) ? dataset : ""} write={quotedName} />;
  }
  return (
    <div class="stack">
      {rows.map((row, at) => (
        <fieldset key={at} class="record" aria-label={`${field.label} ${at + 1}`}>
          <div class="pairs grows">
            {keys.map((key) => (
              <Labelled key={key} label={labelOf(key)}>
                {(id) => control(key, row, at, id)}
              </Labelled>
            ))}
          </div>
          <Close label={`Remove row ${at + 1}`} onClick={() => onChange(rows.toSpliced(at, 1))} />
        </fieldset>
      ))}
      <div>
        <Button look="small" onClick={() => onChange([...rows, {}])}>
          + Add a row
        </Button>
      </div>
    </div>
  );
}

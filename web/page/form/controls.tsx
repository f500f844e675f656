import type { VNode } from "preact";
import { drawn } from "../map/drawn.js";
import { mapView } from "../map/view.js";
import { useHeader } from "../server/headers.js";
import { quotedName } from "../table/expression.js";
import { type Choice, Combo, USUAL_CRSS, type Wiring } from "../ui/combo.js";
import { Labelled } from "../ui/labelled.js";
import { Button, Select, same } from "../ui/parts.js";
import { asText, datasetIn, UNITS, unitOf } from "./arguments.js";
import type { Entered, Entries } from "./draft.js";
import { choicesOf, type Field, isPlain, recordOf, typesOf } from "./fields.js";
import { ColumnPicker, DatasetPicker, Several } from "./pickers.js";
import { Records } from "./records.js";

export interface ControlProps {
  field: Field;
  entries: Entries;
  wiring: Wiring;
  onChange(value: Entered, beside?: string): void;
}

const textOf = ({ field, entries }: ControlProps): string => String(entries.values[field.name] ?? "");
const listOf = <Item,>({ field, entries }: ControlProps): Item[] => (entries.values[field.name] ?? []) as Item[];

function textBox(props: ControlProps) {
  const { default: usual } = props.field.schema;
  const placeholder = usual === undefined ? {} : { placeholder: asText(usual) };
  return { ...props.wiring, ...placeholder, value: textOf(props), onChange: (text: string) => props.onChange(text) };
}

function Dataset(props: ControlProps): VNode {
  const { field, entries, onChange } = props;
  const header = useHeader(textOf(props).trim());
  const crs = entries.beside[field.name] ?? "";
  return (
    <>
      <DatasetPicker {...textBox(props)} kinds={field.kinds} onChange={(path) => onChange(path, "")} />
      {header && !header.crs && header.kind !== "table" && (
        <Labelled label="Its coordinate system" help="The file does not say. Give its EPSG code, such as EPSG:27700.">
          {(id) => (
            <Combo id={id} value={crs} choices={USUAL_CRSS} onChange={(to) => onChange(textOf(props), to.trim())} />
          )}
        </Labelled>
      )}
    </>
  );
}

function Output(props: ControlProps): VNode {
  const { field, entries, onChange } = props;
  const { extensions = [], needs_file } = field;
  const text = textOf(props);
  const typedEnding = extensions.find((one) => one && text.toLowerCase().endsWith(one));
  const choose = (ending: string): void =>
    onChange(typedEnding ? text.slice(0, -typedEnding.length) + ending : text, ending);
  return (
    <div class="joined">
      <Combo
        {...textBox(props)}
        choices={[]}
        placeholder={needs_file ? "A name of its own, in outputs/" : "Not made"}
      />
      {extensions.length > 1 && (
        <Select
          label="File format"
          value={typedEnding ?? entries.beside[field.name] ?? `${extensions[0]}`}
          options={same(extensions)}
          onChange={choose}
        />
      )}
    </div>
  );
}

/** A number, which for some parameters may instead come from a column, and which may have a unit. */
function Amount(props: ControlProps): VNode {
  const { field, entries, onChange } = props;
  const dataset = typesOf(field.schema).includes("object") ? datasetIn(entries, field.of) : "";
  const box = <ColumnPicker {...textBox(props)} dataset={dataset} numeric />;
  if (field.type !== "length" && field.type !== "area") return box;
  const others = [...(field.type === "length" ? [["deg", "degrees"] as const] : []), ["", "layer's units"] as const];
  const options = [...same(UNITS[field.type]), ...(field.on_ground ? [] : others)];
  return (
    <div class="joined">
      {box}
      <Select
        label="Unit"
        value={unitOf(field, entries)}
        options={options}
        onChange={(unit) => onChange(textOf(props), unit)}
      />
    </div>
  );
}

function Lines(props: ControlProps): VNode {
  const { field, entries, onChange } = props;
  const columns = useHeader(field.type === "expression" ? datasetIn(entries, field.of) : "")?.columns ?? [];
  const { items } = field.schema;
  const form = isPlain(field.schema) ? undefined : items && isPlain(items) ? "One on each line" : "As JSON";
  const { onChange: _, ...box } = textBox(props);
  return (
    <>
      <textarea
        placeholder={form}
        {...box}
        rows={3}
        spellcheck={false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <div class="chips columns">
        {columns.map(({ name }) => (
          <Button
            key={name}
            look="small"
            label={`Insert ${name}`}
            onClick={() => onChange(textOf(props) + quotedName(name))}
          >
            {name}
          </Button>
        ))}
      </div>
    </>
  );
}

function Ticks(props: ControlProps): VNode {
  const { field, entries, onChange, wiring } = props;
  const all = (field.schema.items?.enum ?? []).map(asText);
  const ticked = field.name in entries.values ? listOf<string>(props) : [field.schema.default ?? []].flat().map(asText);
  const toggle = (choice: string): void => onChange(all.filter((one) => (one === choice) !== ticked.includes(one)));
  return (
    <fieldset class="chips" {...wiring} aria-label={field.label}>
      {all.map((choice) => (
        <label key={choice} class="tick">
          <input type="checkbox" checked={ticked.includes(choice)} onChange={() => toggle(choice)} />
          {choice}
        </label>
      ))}
    </fieldset>
  );
}

function OneOf(props: ControlProps): VNode {
  const { field, wiring, onChange } = props;
  const usual = field.schema.default;
  const all = (choicesOf(field.schema) ?? [true, false]).map(asText);
  const unset = usual === undefined ? "" : asText(usual);
  return (
    <select
      {...wiring}
      value={textOf(props) === unset ? "" : textOf(props)}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {!all.includes(unset) && <option value="">{unset}</option>}
      {all.map((choice) => (
        <option key={choice} value={choice === unset ? "" : choice}>
          {choice}
        </option>
      ))}
    </select>
  );
}

/** Places and coordinate systems that are at hand. */
function Place(props: ControlProps): VNode {
  const { type, of } = props.field;
  const crs = useHeader(type === "crs" ? datasetIn(props.entries, of) : "")?.crs;
  const [west, south, east, north] = mapView.value?.map.getBounds().toArray().flat() ?? [];
  const inDegrees = (...numbers: unknown[]): string => `${numbers.map((one) => Number(one).toFixed(6))} [EPSG:4326]`;
  const choices: Record<string, Choice[]> = {
    crs: [
      ...(crs && /^\w+:\d+$/.test(crs) ? [{ value: crs, aside: "the input's" }] : []),
      ...USUAL_CRSS.filter(({ value }) => value !== crs),
    ],
    point: [{ value: inDegrees(...(mapView.value?.map.getCenter().toArray() ?? [])), face: "The centre of the map" }],
    extent: [
      { value: inDegrees(west, east, south, north), face: "What the map shows" },
      ...drawn.value.map(({ path }) => ({ value: path })),
    ],
  };
  return <Combo {...textBox(props)} choices={choices[type ?? ""] ?? []} />;
}

export const isTick = ({ schema }: Field): boolean => typeof schema.default === "boolean";
export const isGroup = ({ schema }: Field): boolean => Boolean(schema.items?.enum ?? recordOf(schema));

export function Control(props: ControlProps): VNode {
  const { field, entries, wiring, onChange } = props;
  const { schema, type, kinds, numeric } = field;
  const [record, dataset] = [recordOf(schema), datasetIn(entries, field.of)];
  if (record) return <Records {...{ field, record, dataset, onChange }} rows={listOf(props)} />;
  if (schema.items?.enum) return <Ticks {...props} />;
  if (isTick(field)) {
    const checked = Boolean(entries.values[field.name] ?? schema.default);
    return <input type="checkbox" {...wiring} checked={checked} onChange={() => onChange(!checked)} />;
  }
  if (choicesOf(schema) || typesOf(schema).includes("boolean")) return <OneOf {...props} />;
  if (schema.items && (type === "dataset" || type === "column"))
    return (
      <Several values={listOf(props)} onChange={onChange}>
        {(one) =>
          type === "dataset" ? (
            <DatasetPicker {...wiring} {...one} kinds={kinds} />
          ) : (
            <ColumnPicker {...wiring} {...one} {...{ dataset, numeric }} />
          )
        }
      </Several>
    );
  if (type === "dataset") return <Dataset {...props} />;
  if (type === "output") return <Output {...props} />;
  if (type === "column") return <ColumnPicker {...textBox(props)} {...{ dataset, numeric }} />;
  if (type === "crs" || type === "point" || type === "extent") return <Place {...props} />;
  if (type === "expression" || !(isPlain(schema) || type === "range")) return <Lines {...props} />;
  return <Amount {...props} />;
}

import { Fragment, type VNode } from "preact";
import { counted, Fold } from "./parts.js";

const MOST_ITEMS = 200;

const isPlain = (value: unknown): boolean => value === null || typeof value !== "object";
const isRecord = (value: unknown): value is Record<string, unknown> => !isPlain(value) && !Array.isArray(value);

/** Without the noise in a double's last digits. Digits are not grouped, since a number may be a year or a code. */
const numberText = (value: number): string => String(Number.isInteger(value) ? value : Number(value.toPrecision(12)));

export function Cell({ value }: { value: unknown }): VNode {
  if (value === null || value === undefined) return <span class="null">no value</span>;
  if (typeof value === "number") return <span title={String(value)}>{numberText(value)}</span>;
  return <>{isPlain(value) ? String(value) : JSON.stringify(value)}</>;
}

export const SmallTable = ({ columns, rows }: { columns: string[]; rows: unknown[][] }): VNode => (
  <div class="scrolls small-table">
    <table>
      <thead>
        <tr>
          {columns.map((column, at) => (
            <th key={at} class={typeof rows[0]?.[at] === "number" ? "number" : undefined}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>
            {row.map((value, column) => (
              <td key={column} class={typeof value === "number" ? "number" : undefined}>
                <Cell value={value} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

function List({ items }: { items: unknown[] }): VNode {
  if (items.every(isPlain))
    return <>{items.map((item) => (typeof item === "number" ? numberText(item) : String(item))).join(", ")}</>;
  if (!items.every(isRecord))
    return (
      <>
        {items.map((item, at) => (
          <div key={at}>
            <Value value={item} />
          </div>
        ))}
      </>
    );
  const columns = [...new Set(items.flatMap(Object.keys))];
  return <SmallTable columns={columns} rows={items.map((item) => columns.map((column) => item[column]))} />;
}

function Value({ value }: { value: unknown }): VNode {
  if (isRecord(value)) return <Facts of={value} />;
  if (!Array.isArray(value)) return <Cell value={value} />;
  if (value.length <= 12 && value.every(isPlain)) return <List items={value} />;
  const cut = value.length > MOST_ITEMS ? `The first ${MOST_ITEMS} of ` : "";
  return (
    <Fold title={cut + counted(value.length, "item")}>
      <List items={value.slice(0, MOST_ITEMS)} />
    </Fold>
  );
}

/** Names beside their values, however those are nested. */
export const Facts = ({ of, name = String }: { of: object; name?(key: string): string }): VNode => (
  <dl>
    {Object.entries(of).map(([key, value]) => (
      <Fragment key={key}>
        <dt>{name(key)}</dt>
        <dd>
          <Value value={value} />
        </dd>
      </Fragment>
    ))}
  </dl>
);

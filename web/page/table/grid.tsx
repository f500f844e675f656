import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RowsPage } from "../../../src/http/page/datasets.js";
import { draw, drawnAt } from "../map/drawn.js";
import { select, selectedFeatures, selectedIn, toggle } from "../map/selection.js";
import { boundsOf, mapView } from "../map/view.js";
import { figure } from "../ui/parts.js";
import { toast } from "../ui/screen.js";
import { Cell } from "../ui/values.js";

export interface Order {
  column: string;
  descending: boolean;
}

interface Props {
  path: string;
  page: RowsPage;
  offset: number;
  hasShapes: boolean;
  order: Order | undefined;
  onOrder(order: Order | undefined): void;
}

async function showOnMap(path: string, id: number): Promise<void> {
  const wasDrawn = drawnAt(path) !== undefined;
  const { thinning = "It has no shape." } = await draw(path);
  if (!selectedIn(path).includes(id)) return;
  const shapes = selectedFeatures().flatMap((feature) => (feature.id === id ? [feature.geometry] : []));
  if (shapes.length === 0) toast(`That row is not on the map. ${thinning}`);
  else if (wasDrawn) mapView.value?.reveal(shapes);
  else mapView.value?.fit(boundsOf(shapes));
}

export function Grid({ path, page: { columns, rows, ids }, offset, hasShapes, order, onOrder }: Props): VNode {
  const selected = selectedIn(path);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => scroller.current?.scrollTo({ top: 0 }), [rows]);
  useEffect(() => {
    scroller.current?.querySelector(`[data-id="${selected.at(-1)}"]`)?.scrollIntoView({ block: "nearest" });
  }, [selected.at(-1), rows]);

  const pick = (id: number | undefined, adding: boolean): void => {
    if (id === undefined) return;
    if (adding) toggle(path, id);
    else select(path, [id]);
    if (hasShapes) showOnMap(path, id).catch(() => {});
  };
  const sortOf = (column: string) =>
    order?.column !== column ? undefined : order.descending ? "descending" : "ascending";
  const turn = (column: string): void =>
    onOrder(sortOf(column) === "descending" ? undefined : { column, descending: sortOf(column) === "ascending" });
  const numeric = columns.map((_, at) => (rows.some((row) => typeof row[at] === "number") ? "number" : undefined));
  return (
    <div class="scrolls grid" ref={scroller}>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map((column, at) => (
              <th key={at} class={numeric[at]} aria-sort={sortOf(column)}>
                <button type="button" title="Sort" onClick={() => turn(column)}>
                  {column}
                </button>
              </th>
            ))}
            <td class="rest" />
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => {
            const id = ids?.[at];
            const isSelected = id !== undefined && selected.includes(id);
            return (
              <tr
                key={at}
                data-id={id}
                aria-selected={isSelected}
                onClick={(event) => pick(id, event.ctrlKey || event.metaKey || event.shiftKey)}
              >
                <td>
                  <input
                    type="checkbox"
                    aria-label={`Select row ${figure(offset + at + 1)}`}
                    disabled={!ids}
                    checked={isSelected}
                    onClick={(event) => event.stopPropagation()}
                    onChange={() => pick(id, true)}
                  />
                </td>
                {row.map((value, column) => (
                  <td
                    key={column}
                    class={numeric[column]}
                    title={typeof value === "string" && value.length > 30 ? value : undefined}
                  >
                    <Cell value={value} />
                  </td>
                ))}
                <td />
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RowsPage } from "../../../src/http/page/datasets.js";
import { DataExport } from "../export/data.js";
import { openChart } from "../form/draft.js";
import { hasCoordinates, PutOnMap } from "../layers/points.js";
import { selectedIn } from "../map/selection.js";
import { call } from "../server/api.js";
import { useVersion } from "../server/changes.js";
import { useHeader } from "../server/headers.js";
import { forTool, nameOf } from "../server/paths.js";
import { onEscape } from "../ui/dialog.js";
import { Button, Close, counted, figure, Note } from "../ui/parts.js";
import { Problem, Warnings } from "../ui/plain-words.js";
import { openDialog, openTable } from "../ui/screen.js";
import { useLoaded, usePaused } from "../ui/use-loaded.js";
import { expressionOf, NO_FILTER } from "./expression.js";
import { FilterBar } from "./filter.js";
import { Grid, type Order } from "./grid.js";

const PAGE = 50;

/** Rows are read a page at a time; a wide page is cut short, so the way back is kept. */
function usePage(path: string, where: string, order: Order | undefined) {
  const version = useVersion(path);
  const view = JSON.stringify([where, order, version]);
  const [trail, setTrail] = useState({ view, offsets: [0] });
  const offsets = trail.view === view ? trail.offsets : [0];
  const offset = offsets.at(-1) as number;
  const request = { path: forTool(path), where, order_by: order && [order], offset, limit: PAGE };
  const loaded = useLoaded(
    async (unwanted) => (version ? { offset, ...(await call<RowsPage>("page/rows", request, unwanted)) } : undefined),
    [view, offset],
  );
  return { ...loaded, isGone: version === null, offsets, turnTo: (to: number[]) => setTrail({ view, offsets: to }) };
}

export function TableView({ path }: { path: string }): VNode {
  const header = useHeader(path);
  const columns = header?.columns ?? [];
  const [filter, setFilter] = useState(NO_FILTER);
  const [wantedOrder, setOrder] = useState<Order>();
  const [narrowed, setNarrowed] = useState(false);
  const selected = selectedIn(path);
  const onlySelected = narrowed && selected.length > 0;
  const { where: typed = "", fault } = expressionOf(filter, columns);
  const filtering = usePaused(typed);
  const where = onlySelected ? `$id IN (${selected.join(", ")})` : filtering;
  const order = header && !columns.some(({ name }) => name === wantedOrder?.column) ? undefined : wantedOrder;
  const { value: page, error, loading, isGone, offsets, turnTo } = usePage(path, where, order);

  // A feature that is picked on the map must come into sight, whichever page it is on.
  useEffect(() => {
    const last = selected.at(-1);
    if (last === undefined) setNarrowed(false);
    else if (page && !page.ids?.includes(last)) setNarrowed(true);
  }, [selected.at(-1), page === undefined]);

  const subset = where && page ? { where, words: `the ${counted(page.total, "row")} in the table` } : undefined;
  const close = (): void => openTable(undefined);
  return (
    <section id="table" aria-label={`Table of ${nameOf(path)}`} aria-busy={loading} onKeyDown={onEscape(close)}>
      <div class="bar">
        <h2>{nameOf(path)}</h2>
        {header?.kind === "table" && hasCoordinates(columns) && <PutOnMap path={path} columns={columns} />}
        <Button look="small" onClick={() => openChart(path)}>
          Chart
        </Button>
        <Button look="small" onClick={() => openDialog(<DataExport path={path} hasRows subset={subset} />)}>
          Export
        </Button>
        <Close label="Close the table" onClick={close} />
      </div>
      <div class="bar">
        {!onlySelected && <FilterBar filter={filter} columns={columns} onChange={setFilter} />}
        {selected.length > 0 && (
          <label class="tick">
            <input type="checkbox" checked={onlySelected} onChange={() => setNarrowed(!onlySelected)} />
            Only the {figure(selected.length)} selected
          </label>
        )}
        {page && (
          <div class="row pages">
            <span class="quiet" role="status">
              {page.total === 0
                ? "No rows"
                : `${figure(page.offset + 1)} to ${figure(page.offset + page.rows.length)} of ${figure(page.total)}`}
            </span>
            <Button
              look="small"
              label="Previous rows"
              disabled={offsets.length === 1}
              onClick={() => turnTo(offsets.slice(0, -1))}
            >
              ‹
            </Button>
            <Button
              look="small"
              label="Next rows"
              disabled={!page.next_offset}
              onClick={() => loading || turnTo([...offsets, page.next_offset as number])}
            >
              ›
            </Button>
          </div>
        )}
      </div>
      <div class="notices">
        {isGone && <Note level="warning">{nameOf(path)} is no longer in the workspace.</Note>}
        <Problem error={fault ?? (error && (error as Error).message.replace(/^where: /, "In the filter, "))} />
        <Warnings of={page?.warnings} />
        {page && !page.ids && (
          <p class="quiet">Rows cannot be selected while the filter measures shapes or reads text as dates.</p>
        )}
        {!page && !error && !isGone && <p class="quiet">Reading…</p>}
      </div>
      {page && (
        <Grid
          {...{ path, page, order }}
          offset={page.offset}
          hasShapes={header !== undefined && header.kind !== "table"}
          onOrder={setOrder}
        />
      )}
    </section>
  );
}

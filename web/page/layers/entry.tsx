import type { VNode } from "preact";
import type { LayerListing } from "../../../src/http/page/datasets.js";
import { DataExport } from "../export/data.js";
import { Picture } from "../export/picture.js";
import { openChart } from "../form/draft.js";
import { StyleDialog } from "../map/style.js";
import { type Entry, useHeader } from "../server/headers.js";
import { fileOf, nameOf } from "../server/paths.js";
import { Button, Note, Status } from "../ui/parts.js";
import { PlainWords } from "../ui/plain-words.js";
import { openDialog, openTable } from "../ui/screen.js";
import { Sign } from "../ui/sign.js";
import { unfolded } from "./listing.js";
import { hasCoordinates, PutOnMap } from "./points.js";
import { Provenance } from "./provenance.js";
import { drawnFrom, hideLayers, showDataset, zoomTo } from "./show.js";

type Listed = Entry<LayerListing["layers"][number]>;

const WITHOUT_ROWS = ["raster", "pointcloud", "mesh", "picture"];

/** An exported map or chart is a raster that is nowhere. */
const kindOf = ({ kind, crs, columns, path }: Listed): string | undefined =>
  columns && !crs && /\.(png|jpe?g)$/i.test(path) ? "picture" : kind;

const sizeOf = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

function Details({ entry, path }: { entry: Listed; path: string }): VNode {
  const unopened = !entry.kind && !entry.problem;
  const known = { ...entry, ...useHeader(unopened ? entry.path : "") };
  const kind = kindOf(known);
  const isMappable = kind !== "table" && kind !== "picture";
  const style = async (): Promise<unknown> =>
    (await showDataset(path)).length === 1 && openDialog(<StyleDialog path={path} />);
  const crs = known.crs && known.crs.length > 40 ? "a coordinate system of its own" : known.crs;
  return (
    <div class="stack details">
      <p class="quiet">{[kind, crs, sizeOf(entry.bytes)].filter(Boolean).join(" · ")}</p>
      {entry.problem && (
        <Note level="warning">
          <PlainWords>{entry.problem}</PlainWords>
        </Note>
      )}
      {kind === "picture" && <Picture path={path} />}
      <div class="chips">
        {isMappable && (
          <>
            <Button look="small" onClick={() => showDataset(path).then(zoomTo)}>
              Zoom to it
            </Button>
            <Button look="small" onClick={style}>
              Style
            </Button>
          </>
        )}
        {kind === "table" && !hasCoordinates(entry.columns) && <PutOnMap path={path} columns={known.columns ?? []} />}
        {!["picture", "mesh", "pointcloud"].includes(kind ?? "") && (
          <Button look="small" onClick={() => openChart(path, kind === "raster")}>
            Chart
          </Button>
        )}
        <Button
          look="small"
          onClick={() => openDialog(<DataExport path={path} hasRows={!WITHOUT_ROWS.includes(kind ?? "")} />)}
        >
          Export
        </Button>
      </div>
      {entry.status !== "no_manifest" && <Provenance path={fileOf(path)} />}
    </div>
  );
}

export function EntryRow({ entry }: { entry: Listed }): VNode {
  const [name, kind, shown] = [nameOf(entry.path), kindOf(entry), drawnFrom(entry.path)];
  const path = shown[0] ?? entry.path;
  const isOpen = unfolded.value === entry.path || unfolded.value === fileOf(entry.path);
  const fold = (): void => {
    unfolded.value = isOpen ? undefined : entry.path;
  };
  return (
    <li class={isOpen ? "open" : undefined}>
      <div class="row">
        {kind === "table" || kind === "picture" ? (
          <span class="no-tick" />
        ) : (
          <input
            type="checkbox"
            aria-label={name}
            title="Show on the map"
            checked={shown.length > 0}
            onChange={() => (shown.length > 0 ? hideLayers(entry.path) : showDataset(path))}
          />
        )}
        <button type="button" class="grows entry" aria-expanded={isOpen} onClick={fold}>
          <Sign kind={kind} />
          <span>{name}</span>
        </button>
        <Status status={entry.status} />
        {kind === "table" && hasCoordinates(entry.columns) && <PutOnMap path={path} columns={entry.columns ?? []} />}
        {!WITHOUT_ROWS.includes(kind ?? "") && (
          <Button look="link" label={`Table of ${name}`} onClick={() => openTable(path)}>
            Table
          </Button>
        )}
      </div>
      {isOpen && <Details entry={entry} path={path} />}
    </li>
  );
}

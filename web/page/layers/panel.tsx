import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { LayerListing } from "../../../src/http/page/datasets.js";
import { call } from "../server/api.js";
import { watchedFolders, workspaceChanges } from "../server/changes.js";
import { useEntries } from "../server/headers.js";
import { Button, figure } from "../ui/parts.js";
import { Problem } from "../ui/plain-words.js";
import { toast } from "../ui/screen.js";
import { useLoaded, usePaused } from "../ui/use-loaded.js";
import { EntryRow } from "./entry.js";
import { listed, PAGE, sought, turnTo } from "./listing.js";

function Pages({ listing: { layers, total, next_offset } }: { listing: LayerListing }): VNode | null {
  const { name, offset } = listed.value;
  if (total === 0)
    return (
      <p class="quiet">
        {name
          ? "No dataset has such a name."
          : "There are no datasets here yet. Drop files or folders anywhere on this page: a GeoPackage, a zipped shapefile or its parts, a spreadsheet, a GeoTIFF…"}
      </p>
    );
  if (layers.length === total) return null;
  return (
    <div class="row">
      <span class="quiet grows">
        {figure(offset + 1)} to {figure(offset + layers.length)} of {figure(total)}
      </span>
      <Button look="small" disabled={offset === 0} onClick={() => turnTo(name, Math.max(0, offset - PAGE))}>
        Previous
      </Button>
      <Button look="small" disabled={!next_offset} onClick={() => turnTo(name, next_offset)}>
        Next
      </Button>
    </div>
  );
}

function bringIntoSight(file: string, { layers }: LayerListing): void {
  const isListed = layers.some(({ path }) => path === file);
  if (!isListed && listed.value.name !== file) {
    turnTo(file);
    return;
  }
  if (isListed) document.querySelector("#layer-list .open")?.scrollIntoView({ block: "nearest" });
  else toast(`${file} is not among the workspace's layers.`, "error");
  sought.value = undefined;
}

export function LayersPanel(): VNode {
  const { offset, name: typed } = listed.value;
  const name = usePaused(typed);
  const { value, error, loading } = useLoaded(
    () => call<LayerListing>("page/layers", { name, offset, limit: PAGE }),
    [name, offset, workspaceChanges.value],
  );
  useEffect(() => {
    const folders = (value?.layers ?? []).map(({ path }) => path.replace(/[^/]*$/, "."));
    watchedFolders.value = [...new Set([".", ...folders])];
    if (value && offset > 0 && value.layers.length === 0) turnTo(typed);
  }, [value]);
  useEffect(() => {
    if (sought.value && value && !loading && name === typed) bringIntoSight(sought.value, value);
  }, [sought.value, value, loading]);
  const entries = useEntries(value?.layers);
  return (
    <>
      <div class="row">
        <input
          type="search"
          class="grows"
          aria-label="Filter layers by name"
          placeholder="Filter by name"
          value={typed}
          onInput={({ currentTarget }) => turnTo(currentTarget.value)}
        />
        <Button onClick={() => workspaceChanges.value++}>Refresh</Button>
      </div>
      <Problem error={error} />
      {value && <Pages listing={value} />}
      <ul id="layer-list" class="cards tight">
        {entries.map((entry) => (
          <EntryRow key={entry.path} entry={entry} />
        ))}
      </ul>
    </>
  );
}

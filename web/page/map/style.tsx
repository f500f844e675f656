import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useHeader } from "../server/headers.js";
import { nameOf } from "../server/paths.js";
import { Dialog } from "../ui/dialog.js";
import { Labelled } from "../ui/labelled.js";
import { Button, Select, same, words } from "../ui/parts.js";
import { Problem } from "../ui/plain-words.js";
import { closeDialog } from "../ui/screen.js";
import { amend, type Classing, drawnAt, reclass, wishes, wishFor } from "./drawn.js";

const METHODS = [
  ["quantile", "Equal counts"],
  ["equal", "Equal steps"],
  ["natural", "Natural breaks"],
  ["categories", "A colour for each value"],
] as const;
/** The first few are taken in turn, so that two layers coloured by value do not look alike. */
const PALETTES = [
  ...[undefined, "reds", "purples", "greens", "magma", "blues", "viridis", "greys", "terrain"],
  ...["red_blue", "brown_teal", "purple_orange", "qualitative"],
] as Classing["palette"][];
const CLASS_COUNTS = same(["2", "3", "4", "5", "6", "7", "8", "9"]);

function freePalette(path: string): Classing["palette"] {
  const others = wishes.value.filter((wish) => wish.path !== path && wish.classing.colour_by);
  return PALETTES.find((palette) => others.every(({ classing }) => classing.palette !== palette));
}

function Classes({ classing, isRaster, numeric, change }: ClassesProps): VNode {
  const method = String(classing.method ?? (isRaster ? "" : numeric ? "quantile" : "categories"));
  return (
    <div class="pairs">
      {numeric && (
        <Labelled label="Classes">
          {(id) => (
            <Select
              id={id}
              value={method}
              options={isRaster ? [["", "As suits it"], ...METHODS] : [...METHODS]}
              onChange={(to) => change({ method: (to || undefined) as Classing["method"], classes: undefined })}
            />
          )}
        </Labelled>
      )}
      {method !== "categories" && method !== "" && (
        <Labelled label="How many">
          {(id) => (
            <Select
              id={id}
              value={String(classing.classes ?? 5)}
              options={CLASS_COUNTS}
              onChange={(to) => change({ classes: Number(to) })}
            />
          )}
        </Labelled>
      )}
      <Labelled label="Palette">
        {(id) => (
          <Select
            id={id}
            value={String(classing.palette ?? "")}
            options={PALETTES.map((name) => (name ? [String(name), words(String(name))] : ["", "automatic"]))}
            onChange={(to) => change({ palette: (to || undefined) as Classing["palette"] })}
          />
        )}
      </Labelled>
      <label class="tick">
        <input type="checkbox" checked={classing.reverse} onChange={() => change({ reverse: !classing.reverse })} />
        Reversed
      </label>
    </div>
  );
}

interface ClassesProps {
  classing: Classing;
  isRaster: boolean;
  numeric: boolean;
  change(part: Classing): void;
}

export function StyleDialog({ path }: { path: string }): VNode {
  const layer = drawnAt(path);
  const isRaster = layer?.data.kind === "raster";
  const columns = useHeader(isRaster ? "" : path)?.columns ?? [];
  const [classing, setClassing] = useState(wishFor(path)?.classing ?? {});
  const [error, setError] = useState<unknown>();
  const apply = (to: Classing): void => {
    setClassing(to);
    reclass(path, to).then(() => setError(undefined), setError);
  };
  const isNumeric = (name: string | undefined): boolean => columns.some((one) => one.name === name && one.numeric);
  return (
    <Dialog title={`Style of ${nameOf(path)}`} look="aside">
      {!isRaster && (
        <Labelled label="Colour by">
          {(id) => (
            <Select
              id={id}
              value={classing.colour_by ?? ""}
              options={[["", "One colour for all"], ...same(columns.map(({ name }) => name))]}
              onChange={(to) =>
                apply(to ? { colour_by: to, palette: isNumeric(to) ? freePalette(path) : undefined } : {})
              }
            />
          )}
        </Labelled>
      )}
      {isRaster || classing.colour_by ? (
        <Classes
          {...{ classing, isRaster }}
          numeric={isRaster || isNumeric(classing.colour_by)}
          change={(part) => apply({ ...classing, ...part })}
        />
      ) : (
        <Labelled label="Colour">
          {(id) => (
            <input
              id={id}
              type="color"
              value={layer?.colour}
              onInput={({ currentTarget }) => amend(path, { colour: currentTarget.value })}
            />
          )}
        </Labelled>
      )}
      <Labelled label="Opacity">
        {(id) => (
          <input
            id={id}
            type="range"
            {...{ min: 0, max: 1, step: 0.05 }}
            value={layer?.opacity}
            onInput={({ currentTarget }) => amend(path, { opacity: currentTarget.valueAsNumber })}
          />
        )}
      </Labelled>
      <Problem error={error} />
      <Button look="primary" onClick={closeDialog}>
        Done
      </Button>
    </Dialog>
  );
}

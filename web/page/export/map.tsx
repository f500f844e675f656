import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { StyledLayer } from "../../../src/arguments/map-layers.js";
import { type DrawnLayer, drawn } from "../map/drawn.js";
import { startOperation } from "../runs/runs.js";
import { forTool } from "../server/paths.js";
import { Dialog } from "../ui/dialog.js";
import { Labelled } from "../ui/labelled.js";
import { Note, Select, submitted } from "../ui/parts.js";
import { useExport } from "./use-export.js";

const MOST_LAYERS = 12;
const FORMATS = [
  [".png", "PNG picture"],
  [".pdf", "PDF"],
  [".svg", "SVG drawing"],
  [".qgz", "QGIS project"],
] as const;

const asStyled = ({ path, data, classing, colour, opacity }: DrawnLayer): StyledLayer => ({
  path: forTool(path),
  ...classing,
  colour: data.image || data.colouring ? undefined : colour,
  opacity,
});

export function MapExport(): VNode {
  const [TITLE, setTitle] = useState("");
  const [CREDIT, setCredit] = useState("");
  const [format, setFormat] = useState(".png");
  const { busy, outcome, run } = useExport();
  const layers = drawn.value.filter(({ data }) => data.kind !== "mesh" && data.kind !== "pointcloud").toReversed();
  const LAYERS = layers.slice(0, MOST_LAYERS).map(asStyled);
  const make = (): unknown =>
    run("map", format, (OUTPUT) => startOperation("alidade:make_map", { LAYERS, TITLE, CREDIT, OUTPUT }, false));
  return (
    <Dialog title="Export the map">
      <form class="stack" onSubmit={submitted(make)}>
        <p class="quiet">
          QGIS draws the whole of each layer as you have styled it, with a legend and a scale, and no basemap.
        </p>
        {LAYERS.length < drawn.value.length && (
          <Note level="warning">Only the top {MOST_LAYERS} layers are drawn, and no point cloud or mesh.</Note>
        )}
        <Labelled label="Title">
          {(id) => (
            <input id={id} type="text" value={TITLE} onInput={({ currentTarget }) => setTitle(currentTarget.value)} />
          )}
        </Labelled>
        <div class="pairs">
          <Labelled label="Credit">
            {(id) => (
              <input
                id={id}
                type="text"
                value={CREDIT}
                onInput={({ currentTarget }) => setCredit(currentTarget.value)}
              />
            )}
          </Labelled>
          <Labelled label="Format">
            {(id) => <Select id={id} value={format} options={[...FORMATS]} onChange={setFormat} />}
          </Labelled>
        </div>
        <button type="submit" class="primary" aria-disabled={busy}>
          Export
        </button>
      </form>
      {outcome}
    </Dialog>
  );
}

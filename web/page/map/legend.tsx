import type { VNode } from "preact";
import { nameOf } from "../server/paths.js";
import { Button, Close, figure, Status } from "../ui/parts.js";
import { openDialog, remembered } from "../ui/screen.js";
import { Sign } from "../ui/sign.js";
import { type DrawnLayer, drawn, drawnAt, erase, wishes } from "./drawn.js";
import { keyPaint } from "./paint.js";
import { StyleDialog } from "./style.js";

const unfolded = remembered("legend", innerWidth > 760);

function Key({ layer }: { layer: DrawnLayer }): VNode | null {
  const { colouring, image, kind } = layer.data;
  const key = image?.key;
  if (key?.type === "ramp")
    return (
      <div class="key ramp">
        {key.low}
        <span style={{ background: `linear-gradient(to right, ${key.colours})`, opacity: layer.opacity }} />
        {key.high}
      </div>
    );
  const classes: { label: string; colour: string; count?: number }[] | undefined =
    key?.type === "classes" ? key.classes : colouring?.classes;
  if (!classes) return null;
  return (
    <ul class="key" aria-label={colouring?.column}>
      {colouring && <li class="quiet">{colouring.column}</li>}
      {classes.map(({ label, colour, count }, at) => (
        <li key={at} class="row">
          <Sign kind={image ? "polygon" : kind} paint={keyPaint(layer, colour)} />
          <span class="grows">{label}</span>
          {count !== undefined && <span class="quiet">{figure(count)}</span>}
        </li>
      ))}
      {key?.type === "classes" && key.more > 0 && <li class="quiet">and {key.more} more</li>}
    </ul>
  );
}

function LegendEntry({ layer }: { layer: DrawnLayer }): VNode {
  const { path, data, colour } = layer;
  const kind = data.kind === "mesh" || data.kind === "pointcloud" ? "polygon" : data.kind;
  return (
    <li>
      <div class="row">
        {!data.image && !data.colouring && <Sign kind={kind} paint={keyPaint(layer, colour)} />}
        <span class="grows name">{nameOf(path)}</span>
        <Status status={data.status} />
        <Button look="link" label={`Style ${nameOf(path)}`} onClick={() => openDialog(<StyleDialog path={path} />)}>
          Style
        </Button>
        <Close label={`Take ${nameOf(path)} off the map`} onClick={() => erase(path)} />
      </div>
      <Key layer={layer} />
      {data.thinning && <p class="quiet">{data.thinning}</p>}
    </li>
  );
}

/** In the order of the map: the top layer first. */
export function Legend(): VNode | null {
  if (wishes.value.length === 0) return null;
  const waiting = wishes.value.filter(({ path }) => !drawnAt(path));
  return (
    <details
      id="legend"
      class="card"
      open={unfolded.value}
      onToggle={({ currentTarget }) => {
        unfolded.value = currentTarget.open;
      }}
    >
      <summary>Legend</summary>
      <ul aria-label="Layers on the map">
        {waiting.map(({ path }) => (
          <li key={path} class="quiet">
            Reading {nameOf(path)}…
          </li>
        ))}
        {drawn.value.toReversed().map((layer) => (
          <LegendEntry key={layer.path} layer={layer} />
        ))}
      </ul>
    </details>
  );
}

import type { VNode } from "preact";
import type { PageSettings } from "../../src/http/page/tools.js";
import { AddData } from "./layers/drop.js";
import { UploadProgress } from "./layers/upload.js";
import { Stage } from "./map/stage.js";
import { connected } from "./server/events.js";
import { Side } from "./side.js";
import { TableView } from "./table/table.js";
import { Badge, Close } from "./ui/parts.js";
import { PlainWords } from "./ui/plain-words.js";
import { dialog, dismiss, tablePath, toasts } from "./ui/screen.js";

const Connection = (): VNode => (
  <span role="status">
    {connected.value ? <Badge tone="verified">connected</Badge> : <Badge tone="failed">not connected</Badge>}
  </span>
);

const Toasts = (): VNode => (
  <div id="toasts" role="log">
    {toasts.value.map(({ id, level, message, verbatim }) => (
      <div key={id} class={`note ${level}`}>
        <span class="grows">{verbatim ? message : <PlainWords>{message}</PlainWords>}</span>
        <Close label="Dismiss" onClick={() => dismiss(id)} />
      </div>
    ))}
    <UploadProgress />
  </div>
);

export const Workbench = ({ workspace, basemap, planner, upload_mb }: PageSettings): VNode => (
  <>
    <header>
      <h1>alidade</h1>
      <span id="workspace" title={workspace}>
        {workspace.split(/[\\/]/).at(-1)}
      </span>
      <Connection />
      <AddData limitMb={upload_mb} />
    </header>
    <main>
      <Side hasProvider={planner} />
      <Stage basemap={basemap} />
      {tablePath.value !== undefined && <TableView key={tablePath.value} path={tablePath.value} />}
    </main>
    <Toasts />
    {dialog.value}
  </>
);

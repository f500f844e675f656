import "maplibre-gl/dist/maplibre-gl.css";
import "./page.css";
import type { ProgressEvent } from "../../src/http/events.js";
import { ApiError, call, hasToken, keepToken, listen, onServerEvent, takeTokenFromAddress } from "./api.js";
import { startChat } from "./chat.js";
import { badge, byId, fill, messageOf, report } from "./dom.js";
import { startMap } from "./drawn.js";
import { redrawFile, refreshLayers, turnTo } from "./layers.js";
import { handleMapEvent } from "./map-events.js";
import { startPanels } from "./panels.js";
import { startSearch } from "./search.js";

const REFUSED = "The server does not accept that token. It makes a new one each time it starts.";

function askForToken(problem = ""): void {
  document.querySelector("main")?.setAttribute("hidden", "");
  fill(byId("sign-in-problem"), problem);
  byId("sign-in").hidden = false;
  byId("token").focus();
}

async function start(): Promise<void> {
  const { workspace, basemap, planner } = await call<{ workspace: string; basemap?: string; planner: boolean }>(
    "page/settings",
  );
  Object.assign(byId("workspace"), { textContent: workspace.split(/[\\/]/).at(-1), title: workspace });
  document.querySelector("main")?.removeAttribute("hidden");
  startPanels();
  startMap(basemap);
  startChat(planner);
  startSearch().catch(report);
  byId("query").focus();

  const name = byId("layer-name") as HTMLInputElement;
  name.oninput = () => turnTo(name.value).catch(report);
  const refresh = (): unknown => refreshLayers().catch(report);
  byId("refresh").onclick = refresh;
  onServerEvent("map", handleMapEvent);
  onServerEvent("lost", () => fill(byId("connection"), badge("not connected", "failed")));
  onServerEvent("ready", () => {
    fill(byId("connection"), badge("connected", "verified"));
    refresh();
  });
  onServerEvent<ProgressEvent>("progress", ({ state, outputs }) => {
    if (state === "running") return;
    for (const { path } of Object.values(outputs ?? {})) if (path) redrawFile(path);
    refresh();
  });
  await listen();
  askForToken(REFUSED);
}

byId("sign-in").onsubmit = (event) => {
  event.preventDefault();
  keepToken(byId<HTMLInputElement>("token").value.trim());
  location.reload();
};
window.onhashchange = () => takeTokenFromAddress() && location.reload();
takeTokenFromAddress();
if (hasToken())
  start().catch((error) =>
    askForToken(error instanceof ApiError && error.code === "UNAUTHORIZED" ? REFUSED : messageOf(error)),
  );
else askForToken();

import "maplibre-gl/dist/maplibre-gl.css";
import "./styles/base.css";
import "./styles/parts.css";
import "./styles/layout.css";
import "./styles/form.css";
import "./styles/table.css";
import "./styles/map.css";
import { render } from "preact";
import type { PageSettings } from "../../src/http/page/tools.js";
import { handleMapEvent } from "./map/agent-events.js";
import { drawAgain } from "./map/drawn.js";
import { followRuns } from "./runs/runs.js";
import { call, hasToken, takeTokenFromAddress, tokenRefused } from "./server/api.js";
import { keepLooking } from "./server/changes.js";
import { listen, onServerEvent } from "./server/events.js";
import { SignIn } from "./sign-in.js";
import { messageOf } from "./ui/screen.js";
import { Workbench } from "./workbench.js";

const REFUSED = "The server does not accept that token. It makes a new one each time it starts.";

const askForToken = (problem?: string): void => render(<SignIn problem={problem} />, document.body);

async function start(): Promise<void> {
  const settings = await call<PageSettings>("page/settings");
  render(<Workbench {...settings} />, document.body);
  document.getElementById("query")?.focus();
  tokenRefused.subscribe((refused) => refused && askForToken(REFUSED));
  onServerEvent("map", handleMapEvent);
  followRuns();
  drawAgain();
  keepLooking();
  listen();
}

window.onhashchange = () => takeTokenFromAddress() && location.reload();
takeTokenFromAddress();
if (hasToken()) start().catch((error) => askForToken(tokenRefused.value ? REFUSED : messageOf(error)));
else askForToken();

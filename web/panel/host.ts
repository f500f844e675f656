import { SCENE_KEY, type Scene } from "../../src/preview/scene.js";

const PROTOCOL_VERSION = "2026-01-26";
const HEIGHT = 480;
const HELLO = 1;

interface ToolResult {
  isError?: boolean;
  content?: { text?: string }[];
  _meta?: Record<string, Scene | undefined>;
}

function failure({ isError, content }: ToolResult): string {
  const text = content?.[0]?.text ?? "";
  try {
    return isError ? JSON.parse(text).message : "This host did not pass the map's data on. See the picture instead.";
  } catch {
    return text;
  }
}

/** The view's side of MCP Apps: JSON-RPC over postMessage with the frame's parent. */
export function connectToHost(show: (scene: Scene) => void, say: (text: string) => void): void {
  const send = (message: object): void => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  const adopt = ({ theme }: { theme?: string } = {}): void => {
    if (theme) document.documentElement.style.colorScheme = theme;
  };
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.jsonrpc !== "2.0") return;
    const { id, method, params, result } = data;
    if (!method && id === HELLO) {
      adopt(result?.hostContext);
      send({ method: "ui/notifications/initialized" });
      send({ method: "ui/notifications/size-changed", params: { height: HEIGHT } });
    } else if (method === "ui/notifications/tool-result") {
      const scene = (params as ToolResult)._meta?.[SCENE_KEY];
      if (scene?.version === 1) show(scene);
      else say(failure(params));
    } else if (method === "ui/notifications/host-context-changed") adopt(params);
    else if (method === "ui/notifications/tool-cancelled") say("The preview was cancelled.");
    else if (method === "ping" || method === "ui/resource-teardown") send({ id, result: {} });
    else if (method && id !== undefined) send({ id, error: { code: -32601, message: "Method not found" } });
  });
  const appInfo = { name: "alidade map", version: "1" };
  send({
    id: HELLO,
    method: "ui/initialize",
    params: { appInfo, appCapabilities: {}, protocolVersion: PROTOCOL_VERSION },
  });
}

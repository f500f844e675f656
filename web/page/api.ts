const TOKEN_KEY = "alidade-token";
const RETRY_MS = 2000;

export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const keepToken = (token: string): void => sessionStorage.setItem(TOKEN_KEY, token);
export const hasToken = (): boolean => sessionStorage.getItem(TOKEN_KEY) !== null;

/** A fragment is never sent to a server. It is taken out of the address bar at once. */
export function takeTokenFromAddress(): boolean {
  const token = /^#token=(.+)$/.exec(location.hash)?.[1];
  if (!token) return false;
  keepToken(token);
  history.replaceState(null, "", "/");
  return true;
}

async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const headers = { Authorization: `Bearer ${sessionStorage.getItem(TOKEN_KEY)}`, "Content-Type": "application/json" };
  const response = await fetch(path, { ...init, headers }).catch(() => {
    throw new ApiError("OFFLINE", "The server does not answer. Check that alidade serve is still running.");
  });
  if (response.ok) return response;
  const { code, message } = await response.json();
  throw new ApiError(code, message);
}

export async function call<Result>(tool: string, input: object = {}): Promise<Result> {
  return (await request(`/v1/${tool}`, { method: "POST", body: JSON.stringify(input) })).json();
}

/** The server's events, each as a CustomEvent, and `lost` when the stream breaks. */
export const serverEvents = new EventTarget();

export function onServerEvent<Detail>(name: string, handle: (detail: Detail) => void, signal?: AbortSignal): void {
  serverEvents.addEventListener(name, (event) => handle((event as CustomEvent<Detail>).detail), { signal });
}

/** Read by hand, because EventSource cannot send a header and the token must stay out of URLs. */
async function readEvents(): Promise<void> {
  const reader = (await request("/v1/events")).body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const blocks = (unread + chunk.value).split("\n\n");
    unread = blocks.pop() ?? "";
    for (const block of blocks) {
      const [, name, data] = /^event: (\w+)\ndata: (.*)$/s.exec(block) ?? [];
      if (name && data) serverEvents.dispatchEvent(new CustomEvent(name, { detail: JSON.parse(data) }));
    }
  }
}

/** Stays attached until the token stops working. */
export async function listen(): Promise<void> {
  for (;;) {
    const failure = await readEvents().catch((error) => error);
    serverEvents.dispatchEvent(new CustomEvent("lost"));
    if (failure?.code === "UNAUTHORIZED") return;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

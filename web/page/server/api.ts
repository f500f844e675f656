import { signal } from "@preact/signals";
import type { ErrorEnvelope } from "../../../src/core/errors.js";
import type { UploadReply } from "../../../src/http/files/upload.js";
import { inLane } from "./lanes.js";

const TOKEN_KEY = "alidade-token";
/** These may wait long for QGIS or for a model. */
const SLOW = new Set(["page/layer", "page/rows", "page/headers", "plan_workflow"]);

export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

export const tokenRefused = signal(false);
export const keepToken = (token: string): void => sessionStorage.setItem(TOKEN_KEY, token);
export const hasToken = (): boolean => sessionStorage.getItem(TOKEN_KEY) !== null;
const authorization = (): string => `Bearer ${sessionStorage.getItem(TOKEN_KEY)}`;

/** A fragment is never sent to a server. It is taken out of the address bar at once. */
export function takeTokenFromAddress(): boolean {
  const token = /^#token=(.+)$/.exec(location.hash)?.[1];
  if (!token) return false;
  keepToken(token);
  history.replaceState(null, "", "/");
  return true;
}

const offline = (): ApiError =>
  new ApiError("OFFLINE", "The server does not answer. Check that alidade serve is still running.");

function refusal({ code, message, details }: ErrorEnvelope): ApiError {
  if (code === "UNAUTHORIZED") tokenRefused.value = true;
  return new ApiError(code, message, details);
}

export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  // With no wait, a run answers with its id at once, and holds no connection.
  const headers = { Authorization: authorization(), Prefer: "wait=0" };
  const response = await fetch(path, { ...init, headers }).catch(() => Promise.reject(offline()));
  if (response.ok) return response;
  throw refusal(await response.json());
}

/** A call that still waits for a lane is dropped once `unwanted` aborts. */
export function call<Result>(tool: string, input: object = {}, unwanted?: AbortSignal): Promise<Result> {
  const send = async (): Promise<Result> => {
    unwanted?.throwIfAborted();
    return (await request(`/v1/${tool}`, { method: "POST", body: JSON.stringify(input) })).json();
  };
  return SLOW.has(tool) ? inLane("slow", send) : send();
}

export function fetchFile(path: string): Promise<File> {
  return inLane("files", async () => {
    const response = await request(`/v1/files?${new URLSearchParams({ path })}`);
    const name = response.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "";
    return new File([await response.blob()], decodeURIComponent(name));
  });
}

/** By XMLHttpRequest, since fetch does not say how much it has sent. */
export function sendFiles(
  form: FormData,
  { replace, stop, onProgress }: { replace?: string; stop: AbortSignal; onProgress(share: number): void },
): Promise<UploadReply> {
  const send = (): Promise<UploadReply> =>
    new Promise((resolve, reject) => {
      stop.throwIfAborted();
      const xhr = Object.assign(new XMLHttpRequest(), { responseType: "json" });
      xhr.open("POST", replace ? `/v1/files?replace=${replace}` : "/v1/files");
      xhr.setRequestHeader("Authorization", authorization());
      xhr.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
      xhr.onload = () => (xhr.status === 200 ? resolve(xhr.response) : reject(refusal(xhr.response)));
      xhr.onerror = () => reject(offline());
      xhr.onabort = () => reject(stop.reason);
      stop.onabort = () => xhr.abort();
      xhr.send(form);
    });
  return inLane("files", send);
}

import { signal } from "@preact/signals";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { request, tokenRefused } from "./api.js";

const RETRY_MS = 2000;

const local = new EventTarget();
const otherTabs = new BroadcastChannel("events");
export const connected = signal(false);

export function onServerEvent<Detail>(name: string, handle: (detail: Detail) => void): void {
  local.addEventListener(name, (event) => handle((event as CustomEvent<Detail>).detail));
}

function hear(name: string, detail?: unknown): void {
  if (name === "ready" || name === "lost") connected.value = name === "ready";
  local.dispatchEvent(new CustomEvent(name, { detail }));
}

function tellEveryTab(name: string, detail?: unknown): void {
  otherTabs.postMessage({ name, detail });
  hear(name, detail);
}

/** Not by EventSource, which cannot send a header: the token must stay out of URLs. */
async function readEvents(): Promise<void> {
  const { body } = await request("/v1/events");
  await body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .pipeTo(new WritableStream({ write: ({ event, data }) => tellEveryTab(event ?? "message", JSON.parse(data)) }));
}

async function readForEveryTab(): Promise<void> {
  onServerEvent("hello", () => connected.value && otherTabs.postMessage({ name: "ready" }));
  while (!tokenRefused.value) {
    await readEvents().catch(() => {});
    tellEveryTab("lost");
    if (!tokenRefused.value) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** One tab holds the stream and passes its events on. When that tab closes, the lock goes to another. */
export function listen(): void {
  otherTabs.onmessage = ({ data }) => hear(data.name, data.detail);
  otherTabs.postMessage({ name: "hello" });
  navigator.locks.request("events", readForEveryTab);
}

import { effect, type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";

/** A signal that outlives a reload of this tab. */
export function remembered<Value>(name: string, first: Value): Signal<Value> {
  const key = `alidade-${name}`;
  const kept = signal<Value>(JSON.parse(sessionStorage.getItem(key) ?? "null") ?? first);
  effect(() => sessionStorage.setItem(key, JSON.stringify(kept.value ?? null)));
  return kept;
}

export const PANELS = { layers: "Layers", search: "Search", operation: "Operation", runs: "Runs", ask: "Ask" };
export type Panel = keyof typeof PANELS;

export const panel = remembered<Panel>("panel", "search");
/** The dataset in the table view. */
export const tablePath = remembered<string | undefined>("table", undefined);
export const dialog = signal<VNode | undefined>(undefined);

export function openPanel(wanted: Panel): void {
  panel.value = wanted;
}

export function openTable(path: string | undefined): void {
  tablePath.value = path;
}

export function openDialog(content: VNode | undefined): void {
  dialog.value = content;
}

export const closeDialog = (): void => openDialog(undefined);

export interface Toast {
  id: number;
  level: string;
  message: string;
  /** An agent's or a user's words, which are not to be reworded. */
  verbatim: boolean;
}

const MOST_TOASTS = 4;
export const toasts = signal<Toast[]>([]);
let toastCount = 0;

export function dismiss(id: number): void {
  toasts.value = toasts.value.filter((one) => one.id !== id);
}

export function toast(message: string, level = "info", { verbatim = false } = {}): void {
  const id = ++toastCount;
  const others = toasts.peek().filter((one) => one.message !== message);
  toasts.value = [...others, { id, level, message, verbatim }].slice(-MOST_TOASTS);
  if (level !== "error") setTimeout(() => dismiss(id), 4000 + 50 * message.length);
}

export const messageOf = (error: unknown): string => String((error as Error | undefined)?.message ?? error);

/** What the user called off is no failure. */
export function report(error: unknown): void {
  if ((error as Error | undefined)?.name !== "AbortError") toast(messageOf(error), "error");
}

import { signal } from "@preact/signals";
import type { OperationDescription } from "../../../src/arguments/describe.js";
import { call } from "../server/api.js";
import { openPanel, openTable, remembered } from "../ui/screen.js";

/** What a control holds: text, a tick, several texts, or rows of texts. */
export type Entered = string | boolean | string[] | Record<string, string>[];

export interface Entries {
  values: Record<string, Entered>;
  /** What stands beside a value: a distance's unit, an output's format, or the CRS of a dataset that has none. */
  beside: Record<string, string>;
}

export interface Draft extends Entries {
  operation: string;
  run?: string;
  /** The entries that `run` was started with. */
  sent?: Entries;
}

export const draft = remembered<Draft | undefined>("draft", undefined);
/** Goes up each time that a form is opened, even the same one. */
export const openings = signal(0);

export const describe = (operation: string): Promise<OperationDescription> => call("describe_operation", { operation });

export function amendDraft(change: Partial<Draft>): void {
  if (draft.value) draft.value = { ...draft.value, ...change };
}

export function openOperation(operation: string, values?: Entries["values"]): void {
  if (values || draft.value?.operation !== operation) draft.value = { operation, values: values ?? {}, beside: {} };
  openings.value++;
  openPanel("operation");
}

export function openChart(path: string, isRaster = false): void {
  // On a narrow screen the table lies over the panels.
  if (innerWidth <= 760) openTable(undefined);
  openOperation("alidade:make_chart", { INPUT: path, KIND: isRaster ? "histogram" : "bar" });
}

import { effect, signal } from "@preact/signals";
import type { Feature } from "../../../src/preview/scene.js";
import { watchFile } from "../server/changes.js";
import { drawnAt } from "./drawn.js";

/** The features that the map marks and the table highlights. */
export const selection = signal<{ path: string; ids: number[] } | undefined>(undefined);

export const selectedIn = (path: string): number[] => (selection.value?.path === path ? selection.value.ids : []);

export function select(path: string, ids: number[]): void {
  selection.value = ids.length > 0 ? { path, ids } : undefined;
}

export function toggle(path: string, id: number): void {
  const ids = selectedIn(path);
  select(path, ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
}

export function selectedFeatures(): Feature[] {
  const ids = new Set(selection.value?.ids);
  return drawnAt(selection.value?.path ?? "")?.data.geojson?.features.filter(({ id }) => ids.has(id)) ?? [];
}

// In a file that has been replaced, the same ids are other features.
effect(() => {
  const { path } = selection.value ?? {};
  let looks = 0;
  return path === undefined ? undefined : watchFile(path, () => looks++ > 0 && select(path, []));
});

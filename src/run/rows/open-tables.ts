import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { type DatasetRef, formatDatasetRef } from "../../arguments/dataset-ref.js";
import type { Bench } from "../../datasets/dataset.js";
import { locateInput, type OpenedDataset, openDataset } from "../../datasets/open.js";
import { signature } from "../../workspace/dataset-files.js";
import { Scratch } from "../../workspace/scratch.js";
import type { Operations } from "../operations.js";
import { openReport } from "../reports/open-report.js";

/** A smaller copy is made again in no time. */
const WORTH_KEEPING_BYTES = 1e6;
const KEPT_MS = 5 * 60 * 1000;
const MOST_KEPT = 3;

interface Opened {
  dataset: OpenedDataset;
  scratch: Scratch;
  readers: number;
  expiry?: NodeJS.Timeout;
}

/** Keeps the working copies of large CSV files, workbooks and the like for a while, so that each is parsed once. */
export class OpenTables {
  /** By the path and the state of its files; least recently read first. */
  readonly #kept = new Map<string, Opened>();

  constructor(readonly operations: Operations) {}

  async read<T>(bench: Bench, ref: DatasetRef, use: (table: OpenedDataset) => Promise<T>): Promise<T> {
    const real = locateInput(bench.workspace, ref.path, bench.limits.input_mb);
    const key = `${formatDatasetRef(ref)} ${signature(real)}`;
    const kept = this.#kept.get(key);
    const opened = kept && existsSync(copyOf(kept)) ? kept : await open(bench, this.operations, ref);
    const { dataset, scratch } = opened;
    opened.readers++;
    try {
      if (opened === kept || isWorthKeeping(opened)) this.#keep(key, opened);
      // Each worker reaches the scratch folders by a path of its own.
      const path = dataset.source.path.replace(dirname(scratch.path), () => dirname(bench.scratch.path));
      return await use({ ...dataset, source: { ...dataset.source, path } });
    } finally {
      opened.readers--;
      this.#removeIfUnused(opened);
    }
  }

  close(): void {
    for (const key of this.#kept.keys()) this.#forget(key);
  }

  #keep(key: string, opened: Opened): void {
    this.#forget(key);
    this.#kept.set(key, opened);
    opened.expiry = setTimeout(() => this.#forget(key), KEPT_MS).unref();
    for (const old of [...this.#kept.keys()].slice(0, -MOST_KEPT)) this.#forget(old);
  }

  #forget(key: string): void {
    const opened = this.#kept.get(key);
    if (!opened) return;
    clearTimeout(opened.expiry);
    this.#kept.delete(key);
    this.#removeIfUnused(opened);
  }

  #removeIfUnused(opened: Opened): void {
    if (opened.readers === 0 && ![...this.#kept.values()].includes(opened)) opened.scratch.remove();
  }
}

const copyOf = ({ dataset, scratch }: Opened): string => scratch.realPathOf(dataset.source.path);

const isWorthKeeping = (opened: Opened): boolean =>
  opened.dataset.changes.length > 0 && statSync(copyOf(opened)).size > WORTH_KEEPING_BYTES;

async function open(bench: Bench, operations: Operations, ref: DatasetRef): Promise<Opened> {
  const scratch = new Scratch(bench.workspace, dirname(bench.scratch.path));
  try {
    const options = { want: "vector", validityLimit: 0, headerOnly: !ref.geometrytype } as const;
    const own = { ...bench, scratch };
    const dataset = (await openReport(own, operations, ref)) ?? (await openDataset(own, ref, options));
    return { dataset, scratch, readers: 0 };
  } catch (error) {
    scratch.remove();
    throw error;
  }
}

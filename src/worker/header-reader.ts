import { findQgis } from "./locate.js";
import type { CrsFacts } from "./place-facts.js";
import { type PoolOptions, WorkerPool } from "./pool.js";
import type { Methods } from "./protocol.js";

export type Header = { crs: CrsFacts | null } & (
  | { type: "raster" }
  | { type: "vector"; geometry_types: string[]; fields: { name: string }[]; fid_column: string }
);

declare module "./protocol.js" {
  interface Methods {
    read_header: [{ path: string; drivers: string[]; layer?: string }, Header | null];
  }
}

/** GDAL answers from a header in milliseconds; a file that holds it up is left for the run and its own limit. */
const PATIENCE_MS = 30_000;

/** Asks GDAL and PROJ without starting QGIS: through a worker that is idle, or else a light process of its own. */
export class HeaderReader {
  readonly #workers: WorkerPool;
  readonly #light: WorkerPool;

  constructor(workers: WorkerPool, confinement: Pick<PoolOptions, "sandbox" | "memoryBytes" | "workspace">) {
    this.#workers = workers;
    this.#light = new WorkerPool({ ...confinement, size: 1, headersOnly: true });
  }

  /** Nothing if there is no answer, as for a damaged file or where QGIS is not installed. */
  async ask<M extends "read_header" | "describe_crs">(
    method: M,
    params: Methods[M][0],
  ): Promise<Methods[M][1] | undefined> {
    const { started, busy } = this.#workers.status;
    const pool = this.#workers.engine && started > busy ? this.#workers : this.#light;
    if (!pool.engine && !findQgis()) return undefined;
    return pool.use(({ qgis }) => qgis.call(method, params), AbortSignal.timeout(PATIENCE_MS)).catch(() => undefined);
  }

  close(): Promise<void> {
    return this.#light.close();
  }
}

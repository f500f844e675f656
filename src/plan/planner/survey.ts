import { parse } from "node:path";
import { AlidadeError } from "../../core/errors.js";
import { isWhole, listDatasets } from "../../datasets/listing.js";
import type { PlannerHost } from "./host.js";
import type { WorkflowRequest } from "./request.js";

const MOST_LISTED = 300;
const OPENED_AT_FIRST = 8;
const MOST_OPENED = 24;
const MOST_FIELDS = 100;
const SAMPLE_ROWS = 3;
/** These say nothing of the file, and would fail any plan. */
const FATAL = ["CANCELLED", "QGIS_NOT_FOUND", "QGIS_START_FAILED"];

/** What the model is told of the user's data: every name, and the particulars of the few that matter. */
export class Survey {
  readonly #opened = new Map<string, unknown>();
  readonly #said: string;
  readonly #files: string[];
  readonly #complete: boolean;

  constructor(
    readonly host: PlannerHost,
    readonly request: WorkflowRequest,
  ) {
    this.#said = [request.prompt, ...Object.values(request.answers ?? {})].join(" ").toLowerCase();
    const listing = listDatasets(host.plans.workspace, { limit: Infinity });
    const paths = listing.files.map(({ path }) => path);
    const named = paths.length > MOST_LISTED ? paths.filter((path) => this.#isNamed(parse(path).name)) : [];
    this.#files = [...new Set([...named, ...paths])].slice(0, MOST_LISTED);
    this.#complete = isWhole(listing) && paths.length <= MOST_LISTED;
  }

  #isNamed(name: string): boolean {
    return this.#said.includes(name.toLowerCase());
  }

  /** Opens the project's layers, or else the workspace's files; those that the user names come first. */
  async openLikeliest(): Promise<void> {
    const { context } = this.request;
    const known = context?.layers.length
      ? context.layers
      : this.#files.map((path) => ({ path, name: parse(path).name }));
    const named = known.filter(({ name }) => this.#isNamed(name));
    await this.open([...new Set([...named, ...known])].slice(0, OPENED_AT_FIRST).map(({ path }) => path));
  }

  async open(paths: string[]): Promise<void> {
    for (const path of paths)
      if (!this.#opened.has(path) && this.#opened.size < MOST_OPENED) this.#opened.set(path, await this.#read(path));
  }

  async #read(path: string): Promise<unknown> {
    try {
      const { fields, sample_rows, ...facts } = await this.host.describeDataset(path);
      return { ...facts, path, fields: fields?.slice(0, MOST_FIELDS), sample_rows: sample_rows?.slice(0, SAMPLE_ROWS) };
    } catch (error) {
      if (!(error instanceof AlidadeError) || FATAL.includes(error.code)) throw error;
      // The code alone: a reader's message may quote a file that is no dataset.
      return { path, unreadable: error.code };
    }
  }

  toJSON(): Record<string, unknown> {
    return {
      project_layers: this.request.context?.layers,
      workspace_files: this.#files,
      more_files_exist: !this.#complete,
      datasets: [...this.#opened.values()],
    };
  }
}

import type { Finding } from "../../core/findings.js";
import type { Bench, Changed, Dataset } from "../../datasets/dataset.js";
import type { DatasetFacts } from "../../worker/file-methods.js";
import type { CrsFacts } from "../../worker/place-facts.js";
import type { Job } from "../job.js";
import type { Table } from "../rows/table.js";
import type { Target } from "../targets.js";

/** One result on its way out. */
export interface Output<Facts extends DatasetFacts = DatasetFacts> {
  readonly target: Target;
  readonly isMain: boolean;
  /** The CRS that the caller expects it in. */
  readonly expected?: CrsFacts;
  readonly result: Dataset<Facts>;
}

export type OutputStep<Facts extends DatasetFacts> = (
  bench: Bench,
  job: Job,
  output: Output<Facts>,
) => Promise<Changed<Facts>>;

/** An output in the caller's form, waiting in the scratch folder. */
export interface Finished extends Omit<Output, "result"> {
  readonly file: string;
  readonly kind: string;
  /** As the engine wrote it. Absent for a plain file or folder, as `result` is. */
  readonly raw?: Dataset;
  /** Before it took its file's format. */
  readonly result?: Dataset;
  /** What it holds, if that is little enough to go in a reply. */
  readonly contents?: { table?: Table; text?: string };
  /** The figures that were read from a report. */
  readonly values?: Record<string, unknown>;
  readonly findings: Finding[];
}

/** A result in its file. */
export type Written = Required<Pick<Finished, "result" | "file" | "findings">>;

export const mainOf = (finished: readonly Finished[]): Finished | undefined => finished.find(({ isMain }) => isMain);

export async function throughSteps<Facts extends DatasetFacts>(
  bench: Bench,
  job: Job,
  output: Output<Facts>,
  steps: OutputStep<Facts>[],
): Promise<{ result: Dataset<Facts>; findings: Finding[] }> {
  let { result } = output;
  const findings: Finding[] = [];
  for (const step of steps) {
    const changed = await step(bench, job, { ...output, result });
    result = changed.dataset ?? result;
    findings.push(...(changed.findings ?? []));
  }
  return { result, findings };
}

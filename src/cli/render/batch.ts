import { quoted } from "../../core/errors.js";
import type { BatchReport } from "../../plan/batch/report.js";
import { type Line, table } from "../terminal.js";

/** Past this many jobs, the table keeps to those that need a look. */
const FULL_TABLE_JOBS = 50;

type Job = BatchReport["jobs"][number];

function outcome({ error, question, outputs = [], values, warnings = [] }: Job): string {
  if (error) return `${error.code}: ${error.message.replaceAll("\n", " ")}`;
  const made = question ?? (outputs.join(", ") || (values ? quoted(values) : ""));
  return [made, ...new Set(warnings.map(({ code }) => `warning ${code}`))].join("; ");
}

export function batchLines({ jobs, counts, summary }: BatchReport): Line[] {
  const needsLook = ({ error, question, warnings }: Job): unknown => error ?? question ?? warnings?.length;
  const shown = jobs.length > FULL_TABLE_JOBS ? jobs.filter(needsLook) : jobs;
  const heading = jobs[0]?.input ? ["job", "status", "input", "result"] : ["line", "status", "operation", "result"];
  const rows = shown.map((job) => [job.line, job.status, job.input ?? job.operation, outcome(job)]);
  return [
    ...(rows.length > 0 ? table([heading, ...rows], "") : []),
    summary,
    shown.length < jobs.length && "--json lists every job.",
    counts.blocked > 0 && "--overwrite replaces outputs. A job that needs any other approval must be run by itself.",
  ];
}

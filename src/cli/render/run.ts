import type { Diagnosis } from "../../api/diagnose/diagnose.js";
import type { PlanReport } from "../../plan/execute.js";
import type { Finding } from "../../plan/format.js";
import type { Outcome } from "../../plan/manifest.js";
import type { Validation } from "../../plan/validate.js";
import type { Lineage } from "../../provenance/verify.js";
import type { RunReport } from "../../run/result.js";
import type { Table } from "../../run/rows/table.js";
import { type Line, table, warningLines } from "../terminal.js";

type Reply = Partial<RunReport> &
  Partial<Pick<PlanReport, "steps" | "step_warnings">> & {
    status: string;
    run?: string;
    question?: string;
    resume_token?: string;
  };

const findingLines = (level: string, findings: Finding[] = []): string[] =>
  findings.map(({ code, step, message }) => `${level} ${code}${step ? ` in step ${step}` : ""}: ${message}`);

export const renderValidation = ({ valid, errors, warnings, steps }: Validation): Line[] => [
  valid ? "valid" : "not valid; nothing was run",
  ...findingLines("error", errors),
  ...findingLines("warning", warnings),
  ...(valid
    ? table(steps.map(({ id, operation, kind, decisions }) => [id, operation, kind, decisions.join(" ")]))
    : []),
];

export const renderDiagnosis = (found: Diagnosis): Line[] =>
  [found, ...found.also].flatMap(({ code, step, cause, fixes, evidence }) => [
    `${code ?? found.status}${step ? ` in step ${step}` : ""}: ${cause}`,
    ...table([...(evidence ? [["said", evidence]] : []), ...fixes.map((fix) => ["fix", fix])]),
  ]);

const renderSteps = (steps: Outcome[] = []): Line[] =>
  steps.flatMap(({ id, status, reused, operation, confirm, summary, crs_decisions, notes = [] }) => [
    `  ${id} (${operation ?? confirm}): ${reused ? "reused" : status}`,
    ...[summary, crs_decisions?.analysis_crs && crs_decisions.reason, ...notes].map((line) => !!line && `    ${line}`),
  ]);

const cellText = (cell: unknown): string =>
  typeof cell === "string" ? cell.replace(/[\r\n\t]+/g, " ") : cell === null ? "NULL" : JSON.stringify(cell);

export const renderTable = ({ columns, rows }: Table, indent?: string): Line[] =>
  table(
    [columns, ...rows].map((row) => row.map(cellText)),
    indent,
  );

const renderContents = (outputs: Reply["outputs"] = {}): Line[] =>
  Object.values(outputs).flatMap(({ path, table: rows, text }) =>
    rows?.columns.length ? [`${path}:`, ...renderTable(rows)] : text ? [`${path}:`, text] : [],
  );

export function renderRun(reply: Reply): Line[] {
  if (reply.status === "blocked") {
    return [
      `blocked: ${reply.question}`,
      reply.resume_token && `To go on: alidade resume ${reply.resume_token} --approved`,
    ];
  }
  return [
    `${reply.status}${reply.summary ? `: ${reply.summary}` : ""}`,
    ...renderSteps(reply.steps),
    ...table([
      ...Object.entries(reply.outputs ?? {}).map(([name, { path, kind, crs }]) => [
        name,
        `${path} (${[kind, crs].filter(Boolean).join(", ")})`,
      ]),
      ...Object.entries(reply.values ?? {}).map(([name, value]) => [name, JSON.stringify(value)]),
      ...(reply.crs_decisions?.analysis_crs ? [["CRS", reply.crs_decisions.reason]] : []),
      ...(reply.notes ?? []).map((note) => ["note", note]),
      ...(reply.manifest ? [["manifest", reply.manifest]] : []),
      ...(reply.run ? [["run", reply.run]] : []),
    ]),
    ...renderContents(reply.outputs),
    ...warningLines(reply.warnings),
    ...findingLines("warning", reply.step_warnings),
  ];
}

export const renderChecks = (checks: RunReport["checks"] = []): Line[] =>
  table(checks.map(({ passed, name, detail }) => [passed ? "pass" : "FAIL", name, detail]));

export const renderLineage = (lineage: Lineage = []): Line[] =>
  table(
    lineage.map(({ state, path, made_by, inputs }) => [
      state,
      path,
      made_by ? `${made_by} of ${inputs.join(", ") || "no input"}` : "source data",
    ]),
  );

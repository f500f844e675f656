import type { Lineage } from "../../provenance/verify.js";
import type { RunReport } from "../../run/result.js";
import { type Line, table, warningLines } from "../terminal.js";

type Reply = Partial<RunReport> & { status: string; run?: string; question?: string; resume_token?: string };

export function renderRun(reply: Reply): Line[] {
  if (reply.status === "blocked") {
    return [
      `blocked: ${reply.question}`,
      reply.resume_token && `To go on: alidade resume ${reply.resume_token} --approved`,
    ];
  }
  return [
    `${reply.status}${reply.summary ? `: ${reply.summary}` : ""}`,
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
    ...warningLines(reply.warnings),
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

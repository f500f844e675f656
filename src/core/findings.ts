import { AlidadeError, type Warning } from "./errors.js";

export type Check = {
  name: string;
  passed: boolean;
  detail: string;
  critical: boolean;
};

export type Repair = {
  input: string;
  action: string;
  count: number;
};

/** One thing that a stage or a check has to say. */
export type Finding =
  | { kind: "note"; text: string }
  /** `bars` names a column that no call may use until what the warning says is mended. */
  | ({ kind: "warning"; bars?: string } & Warning)
  | ({ kind: "check"; code: string } & Check)
  | ({ kind: "repair" } & Repair);

export const note = (text: string): Finding => ({ kind: "note", text });
export const warning = (code: string, message: string, bars?: string): Finding => ({
  kind: "warning",
  code,
  message,
  ...(bars ? { bars } : {}),
});
export const repair = (made: Repair): Finding => ({ kind: "repair", ...made });

/** If it did not pass, its detail is also a warning under `code`. */
export function check(name: string, passed: boolean, code: string, detail: string): Finding {
  return { kind: "check", name, passed, code, detail, critical: false };
}

/** If it did not pass, the run fails under `code`. */
export function criticalCheck(name: string, passed: boolean, code: string, detail: string): Finding {
  return { kind: "check", name, passed, code, detail, critical: true };
}

const isFatal = (one: Finding): one is Finding & { kind: "check" } =>
  one.kind === "check" && one.critical && !one.passed;
export const hasFailed = (findings: readonly Finding[]): boolean => findings.some(isFatal);

export function refuseFailed(findings: readonly Finding[]): void {
  const fatal = findings.find(isFatal);
  if (fatal) throw new AlidadeError(fatal.code, fatal.detail);
}

export interface SortedFindings {
  notes: string[];
  warnings: Warning[];
  checks: Check[];
  repairs: Repair[];
}

/** Findings as replies and manifests list them, with nothing said twice. */
export function sortFindings(findings: readonly Finding[]): SortedFindings {
  const distinct = [...new Map(findings.map((one) => [JSON.stringify(one), one])).values()];
  return {
    notes: distinct.flatMap((one) => (one.kind === "note" ? one.text : [])),
    warnings: distinct.flatMap((one) => {
      if (one.kind === "warning") return { code: one.code, message: one.message };
      return one.kind === "check" && !one.passed && !one.critical ? { code: one.code, message: one.detail } : [];
    }),
    checks: distinct.flatMap((one) =>
      one.kind === "check" ? { name: one.name, passed: one.passed, detail: one.detail, critical: one.critical } : [],
    ),
    repairs: distinct.flatMap((one) =>
      one.kind === "repair" ? { input: one.input, action: one.action, count: one.count } : [],
    ),
  };
}

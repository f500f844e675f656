import { z } from "zod";
import type { RunRecord } from "../../run/jobs/history.js";
import { ENGINE_TEXTS } from "./engine-texts.js";
import { ADVICE_BY_CODE } from "./tables.js";

const causeSchema = z.object({
  code: z.string().optional(),
  step: z.string().optional(),
  cause: z.string(),
  fixes: z.array(z.string()),
  evidence: z.string().optional().describe("The words that this rests on."),
});

export const diagnosisSchema = causeSchema.extend({
  status: z.enum(["diagnosed", "unknown", "no_fault"]),
  run: z.string().optional(),
  also: z.array(causeSchema).describe("Other faults and warnings, which may be what led to it."),
});

type Cause = z.infer<typeof causeSchema>;
export type Diagnosis = z.infer<typeof diagnosisSchema>;
type Said = { code: string; message: string; step?: string };

/** These only wrap another fault, which says more. */
const WRAPPERS = ["OPERATION_FAILED", "ENGINE_MESSAGE", "PLAN_INVALID"];
/** Of a long log, the start and the end are read. */
const READ_CHARACTERS = 20_000;

const UNKNOWN: Cause = {
  cause: "The cause is not known: this matches no error that alidade recognises.",
  fixes: ["Check the inputs with describe_dataset, and the arguments with describe_operation."],
};

function causeOf(code: string, evidence: string, step?: string): Cause[] {
  const [cause, ...fixes] = ADVICE_BY_CODE.get(code) ?? [];
  return cause ? [{ code, step, cause, fixes, evidence: evidence.trim().slice(0, 600) }] : [];
}

function engineCause(text: string, step?: string): Cause[] {
  for (const [pattern, code] of ENGINE_TEXTS) {
    const at = pattern.exec(text)?.index;
    if (at !== undefined) return causeOf(code, text.slice(Math.max(text.lastIndexOf("\n", at) + 1, at - 200)), step);
  }
  return [];
}

function conclude(causes: Cause[], step?: string): Diagnosis {
  const [first, ...also] = causes;
  return first ? { status: "diagnosed", ...first, also } : { status: "unknown", ...UNKNOWN, step, also };
}

export function diagnoseText(whole: string): Diagnosis {
  const long = whole.length > 2 * READ_CHARACTERS;
  const text = long ? `${whole.slice(0, READ_CHARACTERS)}\n${whole.slice(-READ_CHARACTERS)}` : whole;
  const step = /\b[Ss]tep ([\w-]+)(?: \(\S+:|, [A-Z_]+:)/.exec(text)?.[1];
  const codes = [...new Set(text.match(/\b[A-Z][A-Z_]+\b/g))].filter((code) => ADVICE_BY_CODE.has(code));
  const lineWith = (code: string): string => text.split("\n").find((line) => line.includes(code)) ?? "";
  const own = codes.filter((code) => !WRAPPERS.includes(code)).flatMap((code) => causeOf(code, lineWith(code)));
  // In an error's JSON, codes further on belong to its warnings.
  const engine = own.length === 0 || codes[0] === "OPERATION_FAILED" ? engineCause(text) : [];
  const invalid = codes.includes("PLAN_INVALID") && own.length === 0 ? causeOf("PLAN_INVALID", text) : [];
  return { ...conclude([...engine, ...own, ...invalid]), step };
}

const causesOf = ({ code, message, step }: Said): Cause[] =>
  WRAPPERS.includes(code) ? engineCause(message, step) : causeOf(code, message, step);

export function diagnoseRun({ id, state, error, result }: RunRecord): Diagnosis {
  const { step, log, step_warnings, warnings } = (error?.details ?? result ?? {}) as {
    step?: string;
    log?: string[];
    step_warnings?: Said[];
    warnings?: Said[];
  };
  const warned = (step_warnings ?? warnings ?? []).flatMap(causesOf).slice(0, 10);
  if (error) {
    const logged = WRAPPERS.includes(error.code) ? (log ?? []) : [];
    const found = conclude(causesOf({ code: error.code, message: [error.message, ...logged].join("\n"), step }), step);
    return { evidence: error.message.slice(0, 600), ...found, also: warned, run: id };
  }
  if (state === "interrupted") return { ...conclude(causeOf("INTERRUPTED", "Its process has gone.")), run: id };
  if (warned.length > 0) return { ...conclude(warned), run: id };
  const cause = `The run is ${state}, with no error or warning.`;
  return { status: "no_fault", cause, fixes: [], also: [], run: id };
}

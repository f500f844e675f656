import { AlidadeError } from "../../core/errors.js";
import type { Finding } from "../../core/findings.js";
import { note, warning } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import type { AlgorithmOutcome } from "../../worker/protocol.js";
import { engineError } from "../../worker/worker.js";
import type { Job } from "../job.js";
import type { Target } from "../targets.js";

/** gdal: and grass: report success whatever happened, so their logs are what tells. */
const FAILED =
  /Process returned error code|unexpectedly terminated|failed to start|Traceback \(most|^ERROR( \d+)?:|: (command )?not found$|Segmentation fault|does not support heterogeneous/m;
const NOT_WRITTEN = /could not (write|be written)|creation error|write errors?\b/i;
const HARMLESS = ["SetColorTable()", "No spatial index exists", "could not be matched"];

/** Paths of working copies mean nothing to the caller. */
function withoutScratch(bench: Bench, text: string): string {
  return text
    .replaceAll(bench.scratch.path, "\0")
    .replace(/\0[\\/]\d+[\\/]/g, "")
    .replaceAll("\0", "")
    .replaceAll(`${bench.workspace.root}/`, "");
}

/** Turns what the algorithm said, and what it failed to write, into an error or a warning. */
export function judgeOutcome(bench: Bench, job: Job, outcome: AlgorithmOutcome, unwritten: Target[]): Finding[] {
  const { id, engine } = job.operation;
  if (outcome.refusal) throw new AlidadeError(outcome.refusal.code, outcome.refusal.message);
  const harmless = [...HARMLESS, ...(job.rules.harmless_errors ?? [])];
  const matters = (line: string): boolean => !harmless.some((text) => line.includes(text));
  const errors = [...new Set(outcome.errors.filter(matters).map((line) => withoutScratch(bench, line)))];
  const logged = engine.trouble === "log" ? outcome.log.filter((line) => FAILED.test(line) && matters(line)) : [];
  const fatal = [...new Set([...errors, ...logged])].filter((line) => FAILED.test(line) || NOT_WRITTEN.test(line));
  const details = {
    log: [
      ...outcome.log.slice(-15).map((line) => withoutScratch(bench, line).slice(0, 400)),
      ...errors.slice(0, 15).map((line) => line.slice(0, 400)),
    ],
  };
  const absent = fatal.map((line) => /([\w.]+): (?:command )?not found$/.exec(line)?.[1]).find(Boolean);
  if (absent) {
    const fix = "Ask find_operation for another way to do this.";
    throw new AlidadeError(
      "OPERATION_UNAVAILABLE",
      `${id} needs the program ${absent}, which this installation lacks. ${fix}`,
      details,
    );
  }
  if (outcome.failure || fatal.length > 0) {
    const said = [
      outcome.failure && withoutScratch(bench, outcome.failure),
      ...(engine.trouble === "log" && fatal.length > 0 ? fatal.slice(0, 2) : errors.slice(-4)),
    ];
    throw engineError(`${id} failed: ${said.filter(Boolean).join(" ").slice(-1500)} No file was changed.`, details);
  }
  if (unwritten.length > 0) {
    const names = unwritten.map(({ parameter }) => parameter.name).join(", ");
    const said = errors.length > 0 ? ` It said: ${errors.slice(-3).join(" ").slice(-800)}` : "";
    throw new AlidadeError(
      "OPERATION_FAILED",
      `${id} reported success but did not write ${names}; there may have been nothing to write.${said}`,
      details,
    );
  }
  if (engine.trouble !== "errors" || errors.length === 0)
    return (outcome.remarks ?? []).map(({ code, message }) => (code ? warning(code, message) : note(message)));
  return [warning("ENGINE_MESSAGE", `QGIS reported: ${errors.slice(0, 3).join(" ").slice(0, 600)}`)];
}

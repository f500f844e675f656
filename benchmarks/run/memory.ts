/** Peak memory, from Linux's own accounts. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const megabytes = (pid: number, field: string): number =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;

function withDescendants(pid: number): number[] {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
  return [pid, ...children.map(Number).flatMap(withDescendants)];
}

/** A worker's Python process is the largest in its tree. */
export const pythonIn = (pid: number): number =>
  withDescendants(pid).sort((a, b) => megabytes(b, "VmRSS") - megabytes(a, "VmRSS"))[0] as number;

export const forgetPeak = (pid: number): void => writeFileSync(`/proc/${pid}/clear_refs`, "5");
export const peakOf = (pid: number): number => Math.round(megabytes(pid, "VmHWM"));
export const footprintOf = (pid: number): string =>
  `${Math.round(megabytes(pid, "VmRSS"))} MB, ${readdirSync(`/proc/${pid}/fd`).length} open files`;

import { createInterface } from "node:readline/promises";
import { SingleBar } from "cli-progress";
import { AlidadeError, type Warning } from "../core/errors.js";

/** The command line was wrong, rather than the work: exit 2. */
export class UsageError extends AlidadeError {}

/** Names and values come from data, and must not be able to drive the terminal. */
const inert = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, "\ufffd");

export type Line = string | false | undefined;

export function print(lines: Line[], stream: NodeJS.WriteStream = process.stdout): void {
  const text = lines.filter((line) => typeof line === "string").join("\n");
  if (text) stream.write(`${inert(text)}\n`);
}

export const say = (...lines: Line[]): void => print(lines, process.stderr);
export const printJson = (value: unknown): void => void process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);

export function printError(error: AlidadeError, json: boolean): void {
  if (json) printJson(error);
  else say(`error ${error.code}: ${error.message}`);
}

export const warningLines = (warnings: Warning[] = []): string[] =>
  warnings.map(({ code, message }) => `warning ${code}: ${message}`);

/** Rows as aligned columns; the last is left ragged. */
export function table(rows: unknown[][], indent = "  "): string[] {
  const cells = rows.map((row) => row.map((cell) => String(cell ?? "")));
  const width = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const widths = cells[0]?.map((_, column) => width(column)) ?? [];
  return cells.map(
    (row) =>
      indent +
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
  );
}

export const isInteractive = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY);

export async function confirm(question: string): Promise<boolean> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^y(es)?$/i.test((await prompt.question(`${inert(question)} [y/N] `).catch(() => "")).trim());
  } finally {
    prompt.close();
  }
}

/** A bar on stderr, when that is a terminal. */
export class ProgressBar {
  #bar: SingleBar | undefined;

  readonly update = ({ percent, message }: { percent: number; message: string }): void => {
    if (!process.stderr.isTTY) return;
    if (!this.#bar) {
      this.#bar = new SingleBar({
        format: "{bar} {percentage}%  {message}",
        barsize: 24,
        clearOnComplete: true,
        barCompleteChar: "█",
        barIncompleteChar: "░",
      });
      this.#bar.start(100, percent, { message: inert(message) });
    }
    this.#bar.update(percent, { message: inert(message) });
  };

  stop(): void {
    this.#bar?.stop();
    this.#bar = undefined;
  }
}

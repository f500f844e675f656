import { closest, distance } from "fastest-levenshtein";

export type Warning = {
  code: string;
  message: string;
};

export interface ErrorEnvelope {
  status: "error";
  code: string;
  message: string;
  details: Record<string, unknown>;
}

/** A failure with a stable code, and a message that names the cause and the fix. */
export class AlidadeError extends Error {
  override readonly name = "AlidadeError";

  constructor(
    readonly code: string,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }

  toJSON(): ErrorEnvelope {
    return { status: "error", code: this.code, message: this.message, details: this.details };
  }
}

const SYSTEM_ERRORS: Record<string, [code: string, fix: string]> = {
  ENOSPC: ["DISK_FULL", "The disk is full. Free some space and try again; existing files are unchanged."],
  EDQUOT: ["DISK_FULL", "The disk quota is used up. Free some space and try again; existing files are unchanged."],
  EACCES: ["PERMISSION_DENIED", "Permission was denied. Use a folder that this user may read and write."],
  EPERM: ["PERMISSION_DENIED", "That is not permitted. Use a folder that this user may read and write."],
  ENOMEM: ["MEMORY_LIMIT", "The machine has no memory left. Close other programs, or use fewer workers."],
  EROFS: ["PERMISSION_DENIED", "The folder is read-only. Use a workspace that can be written."],
  ENAMETOOLONG: ["INVALID_PATH", "A file name is too long. Shorten it."],
};

export function systemCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function asAlidadeError(error: unknown): AlidadeError {
  if (error instanceof AlidadeError) return error;
  const known = SYSTEM_ERRORS[systemCode(error) ?? ""];
  if (known) return new AlidadeError(known[0], `${known[1]} (${messageOf(error)})`);
  if (error instanceof RangeError && /call stack/.test(error.message))
    return new AlidadeError(
      "INVALID_ARGUMENT",
      "A value or a formula is nested too deeply to be read. Give a flatter one.",
    );
  return new AlidadeError("INTERNAL_ERROR", `Unexpected failure: ${messageOf(error)}`);
}

/** Shortens a caller's text before it is quoted back. */
export function quoted(value: unknown, limit = 120): string {
  // Each value takes a character at least, so no more are needed, and a deep one cannot overflow the stack.
  let count = 0;
  const text =
    JSON.stringify(value, (_, item) =>
      ++count > Math.min(limit, 1000) + 1 && item && typeof item === "object" ? null : item,
    ) ?? String(value);
  return text.length > limit ? `${text.slice(0, limit)}…` : text;
}

/** The accepted name that `given` is most likely a slip for, if any is near. */
export function nearName(given: string, accepted: readonly string[]): string | undefined {
  if (accepted.length === 0 || given.length > 200) return undefined;
  const lowered = accepted.map((name) => name.toLowerCase());
  const wanted = given.toLowerCase();
  const best = closest(wanted, lowered);
  if (distance(wanted, best) <= Math.max(1, Math.floor(wanted.length / 3))) return accepted[lowered.indexOf(best)];
  return wanted.length < 3 ? undefined : accepted[lowered.findIndex((name) => name.startsWith(wanted))];
}

/** "Did you mean X? Accepted: a, b, c." */
export function suggest(given: string, accepted: readonly string[]): string {
  const near = nearName(given, accepted);
  const shown = accepted.length > 60 ? [...accepted.slice(0, 60), `and ${accepted.length - 60} more`] : accepted;
  return `${near ? `Did you mean ${near}? ` : ""}Accepted: ${shown.join(", ") || "none"}.`;
}

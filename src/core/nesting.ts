import { AlidadeError } from "./errors.js";

/** Far more than any call or file needs, and far less than would overflow a stack. */
export const DEEPEST = 64;

const isContainer = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !ArrayBuffer.isView(value);

/** Goes level by level, since recursion is what such a value would break. A cycle counts as endless. */
export function refuseDeepNesting(value: unknown, what: string, code: string, deepest = DEEPEST): void {
  let level = [value].filter(isContainer);
  for (let depth = 0; level.length > 0; depth++) {
    if (depth === deepest)
      throw new AlidadeError(code, `${what} is nested more than ${deepest} levels deep. Give a flatter value.`);
    level = [...new Set(level.flatMap((one) => Object.values(one).filter(isContainer)))];
  }
}

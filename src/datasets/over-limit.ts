import { AlidadeError } from "../core/errors.js";

export function overLimit(what: string, limit: string, value: number): AlidadeError {
  const fix = `Work on a part of it, or raise limits.${limit} in the settings.`;
  return new AlidadeError("LIMIT_EXCEEDED", `${what} is over the limit ${limit} = ${value}. ${fix}`, { limit });
}

import { AlidadeError } from "../core/errors.js";

const SECRET_NAME = /key|token|secret|pass|auth|cred|cookie|pin\b/i;
const HIDDEN = "[secret]";

/** Fills in `${NAME}` and `${NAME:-default}` from the environment, so that a secret need not be in the file. */
export function expand(text: string): string {
  return text.replace(/\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g, (_, name: string, fallback?: string) => {
    const value = process.env[name] ?? fallback;
    if (value !== undefined) return value;
    throw new AlidadeError("CONFIG_INVALID", `The environment variable ${name} is not set.`);
  });
}

/** Applies `change` to every string of a JSON value, keys included. */
export function mapText<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  if (Array.isArray(value)) return value.map((item) => mapText(item, change)) as T;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapText(item, change)])) as T;
}

/** Values that a server was given in confidence. It may echo them, so all that it says passes through here. */
export class Secrets {
  #known: string[] = [];

  add(named: Iterable<[string, string]>): void {
    const found = [...named].flatMap(([name, value]) => {
      // Hiding every "1" or "true" would wreck results, so a short value counts only under a telling name.
      const shortest = SECRET_NAME.test(name) ? 4 : 8;
      const credential = /^(?:Bearer|Basic|Token) +(\S+)$/i.exec(value)?.[1];
      return [value, credential ?? ""].filter((text) => text.length >= shortest);
    });
    const forms = found.flatMap((text) => [text, encodeURIComponent(text), JSON.stringify(text).slice(1, -1)]);
    this.#known = [...new Set([...this.#known, ...forms])].sort((a, b) => b.length - a.length);
  }

  readonly hide = <T>(value: T): T =>
    mapText(value, (text) => this.#known.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text));
}

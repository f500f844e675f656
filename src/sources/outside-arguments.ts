import { AlidadeError, quoted, suggest } from "../core/errors.js";

type Arguments = Record<string, unknown>;

export interface ArgumentFault {
  argument?: string;
  missing?: boolean;
  message: string;
}

const propertiesOf = (schema: Arguments) => (schema.properties ?? {}) as Record<string, { type?: unknown } | undefined>;

/** A command line gives every value as text. Where the schema takes no text, "3" and "true" mean what they spell. */
export function typed(schema: Arguments, args: Arguments): Arguments {
  const read = (name: string, value: unknown): unknown => {
    const types = [propertiesOf(schema)[name]?.type].flat();
    if (typeof value !== "string" || types.includes("string")) return value;
    if (types.includes("boolean") && /^(true|false)$/.test(value)) return value === "true";
    const isNumber = types.includes("number") || types.includes("integer");
    return isNumber && /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(value) ? Number(value) : value;
  };
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, read(name, value)]));
}

/** A validator's findings as coded errors, with misspelt names added: most servers would drop those in silence. */
export function argumentErrors(
  id: string,
  schema: Arguments,
  args: Arguments,
  found: ArgumentFault[],
  isPending: (value: unknown) => boolean = () => false,
): AlidadeError[] {
  const accepted = Object.keys(propertiesOf(schema));
  const takesOthers = ["additionalProperties", "patternProperties", "allOf", "anyOf", "oneOf", "$ref"].some(
    (key) => schema[key],
  );
  const closed = !takesOthers && (schema.properties !== undefined || schema.additionalProperties === false);
  const unknown = closed ? Object.keys(args).filter((name) => !accepted.includes(name)) : [];
  const holdsPending = (value: unknown): boolean =>
    isPending(value) || (typeof value === "object" && value !== null && Object.values(value).some(holdsPending));
  return [
    ...unknown.map((argument) => {
      const message = `${id} has no argument ${quoted(argument)}. ${suggest(argument, accepted)}`;
      return new AlidadeError("UNKNOWN_ARGUMENT", message, { argument, accepted });
    }),
    ...found
      .filter(({ argument }) => !holdsPending(argument === undefined ? args : args[argument]))
      .map(({ argument, missing, message }) =>
        missing
          ? new AlidadeError("MISSING_ARGUMENT", `${argument}: ${id} needs this argument.`, { argument })
          : new AlidadeError("INVALID_ARGUMENT", message, { argument }),
      ),
  ];
}

export const shellWord = (text: string): string =>
  /^[\w.,:=/@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** The command line reads a value that starts like JSON as JSON, so such a text must go in quotes, as lines do. */
const needsJson = (value: unknown): boolean => typeof value === "string" && /^\s*[[{]|\p{Cc}/u.test(value);

/** What follows `alidade` to run an operation. */
export function runWords(operation: string, args: Record<string, unknown>): string {
  const pairs = Object.entries(args).map(([name, value]) =>
    shellWord(`${name}=${typeof value === "string" ? value : JSON.stringify(value)}`),
  );
  const given = Object.values(args).some(needsJson)
    ? ["--arguments", shellWord(JSON.stringify(args))]
    : [...(pairs.some((pair) => /^'?-/.test(pair)) ? ["--"] : []), ...pairs];
  return ["run", shellWord(operation), ...given].join(" ");
}

export const commandLine = (operation: string, args: Record<string, unknown>): string =>
  `alidade ${runWords(operation, args)}`;

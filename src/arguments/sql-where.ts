import { AlidadeError, quoted } from "../core/errors.js";

const KEYWORDS = new Set(
  "and or not in is null like between true false lower upper abs round length coalesce trim".split(" "),
);
const TOKEN =
  / +|'[^'"`$\\%\p{Cc}]*(?:%[^'"`$\\%\p{Cc}]*)*'|\d+(?:\.\d+)?|"?([\p{L}_][\p{L}\d_]*)"?|<=|>=|<>|!=|-(?!-)|\/(?!\*)|[=<>+*(),]/uy;

/** Holds an SQL condition to columns, literals and comparisons, since it reaches both a shell and a database. */
export function parseSqlWhere(given: string): { text: string; columns: string[] } {
  const columns = new Set<string>();
  let text = "";
  for (let at = 0; at < given.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const [token, word] = TOKEN.exec(given) ?? [];
    const reserved = word !== undefined && /^(select|union|from|attach|with)$/i.test(word);
    if (token === undefined || reserved || (process.platform === "win32" && token.includes("%"))) {
      throw new AlidadeError(
        "UNSAFE_ARGUMENT",
        `The condition is not allowed from ${quoted(given.slice(at), 30)} on. It may compare columns with numbers ` +
          "and 'text' that holds no double quote, backtick, $ or backslash.",
      );
    }
    if (word && !KEYWORDS.has(word.toLowerCase())) columns.add(word);
    // Double quotes would end the shell's own.
    text += word ?? token;
  }
  return { text, columns: [...columns] };
}

/** Names, values and messages come from users and their data, and must stay text. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");

const fenceFor = (text: string, least: number): string =>
  "`".repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map(({ length }) => length + 1)));

/** An underscore inside a word marks nothing, so it is left to be read. */
export const prose = (text: string): string =>
  oneLine(text).replace(/[\\`*[\]<>|~&$#@]|(?<![\p{L}\d])_|_(?![\p{L}\d])|:(?=\/\/)|(?<=www)\./giu, "\\$&");

export function code(given: string): string {
  const text = oneLine(given) || " ";
  const fence = fenceFor(text, 1);
  const gap = /^`|`$/.test(text) ? " " : "";
  return fence + gap + text + gap + fence;
}

export function codeBlock(language: string, lines: string[]): string {
  const fence = fenceFor(lines.join("\n"), 3);
  return [fence + language, ...lines, fence].join("\n");
}

/** Its cells are code spans or plain words. A bar ends a cell even inside a code span. */
export function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}

export const bullets = (items: string[]): string => items.map((item) => `- ${item}`).join("\n");

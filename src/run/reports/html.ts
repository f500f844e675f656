/** The pages that QGIS's wrappers make of what a program printed. */
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"' };
const decoded = (text: string): string => text.replace(/&(lt|gt|amp|quot);/g, (entity) => ENTITIES[entity] as string);
const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

const GRASS_END = "</br></p></body></html>";
/** What stands before each line of a GRASS page. */
const GRASS_LINE = /^(<html><head>.*?<body><p>|<\/br>(?:<\/p><\/body><\/html>$)?)(.*)$/s;

/** The GRASS wrapper escapes nothing, so a value in the data could be taken for a tag. */
export function escapedPage(page: string): string {
  if (!page.endsWith(GRASS_END)) return page;
  const lines = page.split("\n");
  return lines.map((line) => line.replace(GRASS_LINE, (_, tags, text) => tags + escaped(text))).join("\n");
}

/** What was printed on one line of a GRASS page. Any other line stays as it is. */
export const lineOfPage = (line: string): string => line.replace(GRASS_LINE, (_, __, text) => decoded(text));

/** A report's words, without the HTML round them. */
export function plainText(page: string): string {
  const lines = page.split(/\r?\n/);
  if (page.endsWith(GRASS_END) || !/^<(html|pre)>/.test(page)) return lines.map(lineOfPage).join("\n");
  return decoded(lines.join("\n").replace(/<head>.*?<\/head>|<\/?(html|body|pre|p|br|ul|li|table|t[rdh]|h\d)>/gs, ""));
}

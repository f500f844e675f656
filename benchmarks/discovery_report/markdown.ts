import { interval, type Share } from "./measures.js";

export function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const line = (cells: readonly (string | number)[]): string => `| ${cells.join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

export const percentOf = ({ hits, of }: Share): number => (100 * hits) / of;

export const percent = (share: Share): string => (share.of === 0 ? "–" : percentOf(share).toFixed(1));

export function percentWithInterval(share: Share): string {
  if (share.of === 0) return "–";
  const [low, high] = interval(share).map((end) => Math.round(100 * end));
  return `${percent(share)} (${low}–${high})`;
}

/** Replaces what lies between `<!-- name:start -->` and `<!-- name:end -->`, for each name that the page has. */
export function fillBlocks(page: string, blocks: Record<string, string>): string {
  return page.replace(/<!-- ([\w-]+):start -->[\s\S]*?<!-- \1:end -->/g, (old, name: string) =>
    Object.hasOwn(blocks, name) ? `<!-- ${name}:start -->\n${blocks[name]}\n<!-- ${name}:end -->` : old,
  );
}

import { percentOf } from "./markdown.js";
import type { SizePoint } from "./sizes.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [56, 480, 20, 300];
const LOWEST_PERCENT = 20;
/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
const COLOURS = ["#009E73", "#0072B2", "#56B4E9", "#D55E00", "#CC79A7"];

/** The figures against catalogue size, on a logarithmic axis, as SVG. */
export function sizesPlot(points: readonly SizePoint[]): string {
  const [smallest = 1, largest = 1] = [points[0]?.entries, points.at(-1)?.entries];
  const x = (entries: number) =>
    Math.round(LEFT + ((RIGHT - LEFT) * Math.log(entries / smallest)) / Math.log(largest / smallest));
  const y = (percent: number) =>
    Math.round(BOTTOM - ((BOTTOM - TOP) * (percent - LOWEST_PERCENT)) / (100 - LOWEST_PERCENT));
  const text = (atX: number, atY: number, anchor: string, words: string | number) =>
    `<text x="${atX}" y="${atY}" text-anchor="${anchor}">${words}</text>`;

  const grid = [20, 40, 60, 80, 100].flatMap((level) => [
    `<path d="M${LEFT} ${y(level)}H${RIGHT}" stroke="#ddd"/>`,
    text(LEFT - 8, y(level) + 4, "end", `${level}%`),
  ]);
  const series = Object.keys(points[0]?.figures ?? {}).flatMap((name, at) => {
    const line = points.map(
      ({ entries, figures }) => `${x(entries)},${y(percentOf(figures[name] ?? { hits: 0, of: 1 }))}`,
    );
    const stroke = `fill="none" stroke="${COLOURS[at]}" stroke-width="2.5"`;
    const keyY = TOP + 10 + 22 * at;
    return [
      `<polyline points="${line.join(" ")}" ${stroke}/>`,
      `<path d="M${RIGHT + 20} ${keyY}h22" ${stroke}/>`,
      text(RIGHT + 48, keyY + 4, "start", name),
    ];
  });
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 690 350" font-family="sans-serif" font-size="13">',
    "<title>Search figures against catalogue size</title>",
    '<rect width="690" height="350" fill="white"/>',
    ...grid,
    ...points.map(({ entries }) => text(x(entries), BOTTOM + 20, "middle", entries)),
    text((LEFT + RIGHT) / 2, BOTTOM + 40, "middle", "entries in the catalogue"),
    ...series,
    "</svg>\n",
  ].join("\n");
}

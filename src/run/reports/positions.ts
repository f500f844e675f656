import { createReadStream } from "node:fs";
import { appendFile, rename } from "node:fs/promises";
import { createInterface } from "node:readline";
import { apply, invert } from "../../datasets/affine.js";
import type { Bench } from "../../datasets/dataset.js";
import type { Job } from "../job.js";
import type { Target } from "../targets.js";
import { formOf, listsPositions } from "./layout.js";
import { Misfit, RowReader } from "./parse.js";

const LINES_AT_ONCE = 20_000;

/** The texts of each x and y in a line. */
function positionsIn(reader: RowReader, line: string): [string, string][] {
  const { columns } = reader;
  const pairs = columns.flatMap((name, x) =>
    /^x(_\d)?$/.test(name) ? [[x, columns.indexOf(`y${name.slice(1)}`)]] : [],
  );
  try {
    const found = reader
      .rowsIn(line.replace(/<[^>]*>/g, ""))
      .flatMap((row) => pairs.map((pair) => pair.map((at) => row[at])));
    return found.filter((texts): texts is [string, string] => texts.every((text) => text && Number.isFinite(+text)));
  } catch (error) {
    if (error instanceof Misfit) return [];
    throw error;
  }
}

async function homeward(bench: Bench, { frame }: Job, reader: RowReader, lines: string[]): Promise<string> {
  const { affine, base, working } = frame;
  const found = lines.map((line) => positionsIn(reader, line));
  const given = found.flat().map(([x, y]): [number, number] => [Number(x), Number(y)]);
  const moved = affine
    ? given.map((point) => apply(invert(affine), ...point))
    : await bench.qgis.call("transform_points", { points: given, source: working?.id ?? "", target: base?.id ?? "" });
  const texts = moved
    .map((point) => point.map((value) => String(Number(value.toFixed(base?.geographic ? 9 : 4)))))
    .values();
  const rewritten = lines.map((line, index) =>
    (found[index] ?? []).reduce((text, pair) => {
      const [x, y] = texts.next().value as string[];
      const written = new RegExp(
        String.raw`(?<![\d.-])${pair.map((one) => one.replace(/[.+]/g, "\\$&")).join(String.raw`([^\d.-]+)`)}(?![\d.])`,
      );
      return text.replace(written, (_, between) => `${x}${between}${y}`);
    }, line),
  );
  return rewritten.map((line) => `${line}\n`).join("");
}

/** Rewrites the x and y columns of a report, from the plane that the engine worked in to the data's own CRS. */
export async function returnReportPositions(
  bench: Bench,
  job: Job,
  { parameter }: Target,
  path: string,
): Promise<void> {
  const form = formOf(job.call, parameter.name);
  const { affine, base, working } = job.frame;
  if (!form || !listsPositions(job.call, parameter.name) || !(affine || working?.id !== base?.id)) return;
  const [reader, output] = [new RowReader(form), bench.scratch.file("report")];
  let lines: string[] = [];
  for await (const line of createInterface({ input: createReadStream(path), crlfDelay: Infinity })) {
    if (lines.push(line) < LINES_AT_ONCE) continue;
    await appendFile(output, await homeward(bench, job, reader, lines));
    lines = [];
  }
  await appendFile(output, await homeward(bench, job, reader, lines));
  await rename(output, path);
}

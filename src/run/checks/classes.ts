import { asList } from "../../arguments/scalars.js";
import type { Finding } from "../../core/findings.js";
import { check, note, warning } from "../../core/findings.js";
import { listSome, plural } from "../../core/text.js";
import { toNumber } from "../../core/units.js";
import type { Bench } from "../../datasets/dataset.js";
import { isRaster } from "../../datasets/dataset.js";
import { sameGrid } from "../../datasets/grids.js";
import type { Job } from "../job.js";
import { argument, bandOf, choiceOf, inputFor, parameterNamed, rastersOf, withRole } from "../job.js";
import type { Results } from "./check.js";

/** Each costs a pass over the raster. */
const MOST_SOUGHT = 20;

/** Each class's lower and upper limit, from a table in the arguments or from two columns. A blank is no limit. */
async function rangesOf(bench: Bench, job: Job, limits: string[]): Promise<(number | null)[][]> {
  const [first] = limits.map((name) => parameterNamed(job, name));
  const table = first?.type === "field" ? inputFor(job, first)?.current : undefined;
  const cells = asList(job.values[limits[0] ?? ""]);
  const rows = table
    ? await bench.qgis.call("column_values", {
        source: table.source,
        columns: limits.map((name) => String(job.values[name])),
      })
    : cells.flatMap((low, index) => (index % 3 === 0 ? [[low, cells[index + 1]]] : []));
  return rows.map((row) => row.map((limit) => toNumber(limit) ?? null));
}

/** A list such as "3,7", "1 5 thru 9" or "2-4" that asks for a value which no cell holds. */
export async function checkSoughtValues(bench: Bench, job: Job): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const parameter of withRole(job, "cell_values")) {
    const input = inputFor(job, parameter);
    if (!input || !isRaster(input.current) || input.current.changes.includes("ranked")) continue;
    const { label, source, facts } = input.current;
    const band = bandOf(job, input.ref.parameter.name);
    const listed = String(argument(job, parameter.name) ?? "").matchAll(/(-?[\d.]+)(?:\s*(?:thru|-)\s*(-?[\d.]+))?/g);
    const absent: string[] = [];
    for (const [text, low, high = low] of [...listed].slice(0, MOST_SOUGHT)) {
      const ranges = [
        [Number(low), Number(high)].map(facts.bands[band - 1]?.type === "Float32" ? Math.fround : Number),
      ];
      const { count } = await bench.qgis.call("count_unclassed", {
        path: source.path,
        band,
        ranges,
        closed: [true, true],
      });
      if (count === facts.bands[band - 1]?.valid) absent.push(text);
    }
    const held = facts.bands[band - 1]?.distinct;
    const message = `No cell of ${label} holds ${listSome(absent)} (${parameter.name})${held ? `; it holds ${listSome(held, 12)}` : ""}.`;
    if (absent.length > 0) findings.push(warning("VALUE_NOT_FOUND", message));
  }
  return findings;
}

/** Cells that fall in no class keep their old values among the new codes, or are dropped, without a word. */
export async function checkClassed(bench: Bench, job: Job, { main }: Results): Promise<Finding[]> {
  const { classes_from: rule } = job.rules;
  const [input] = rastersOf(job);
  if (!rule || !input || !main?.raw || !isRaster(main.raw)) return [];
  const { label, source, facts } = input.current;
  const band = bandOf(job, input.ref.parameter.name);
  const verdict = (count: number, fate: string): Finding[] => [
    check(
      "x-alidade:cells_classed",
      count === 0,
      "CELLS_IN_NO_CLASS",
      count > 0 ? `${plural(count, "cell")} of ${label} ${fate}` : "Every cell falls in a class.",
    ),
  ];
  if (!rule.limits) {
    const lost = sameGrid(main.raw.facts, { ...facts, crs: main.raw.facts.crs })
      ? (facts.bands[band - 1]?.valid ?? 0) - (main.raw.facts.bands[0]?.valid ?? 0)
      : undefined;
    return lost === undefined
      ? []
      : verdict(Math.max(0, lost), "fall in no class, or in one for none, and became nodata.");
  }
  const ends = parameterNamed(job, rule.ends);
  const closed = ((ends && choiceOf(job, ends)) ?? "<= value <=").split("value").map((side) => side.includes("<="));
  const { count, range } = await bench.qgis.call("count_unclassed", {
    path: source.path,
    band,
    ranges: await rangesOf(bench, job, rule.limits),
    closed,
  });
  const which = `(${[...new Set(range.map((value) => Number(value.toPrecision(7))))].join(" to ")}) fall in no class`;
  if (argument(job, rule.rest))
    return count > 0 ? [note(`${plural(count, "cell")} of ${label} ${which}, and became nodata as asked.`)] : [];
  return verdict(
    count,
    `${which}, and kept their old values among the new codes. Widen the ranges, or set ${rule.rest}.`,
  );
}

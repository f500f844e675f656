import { invalid } from "../../arguments/call.js";
import type { Parameter } from "../../catalog/operation.js";
import { quoted } from "../../core/errors.js";
import { type Finding, note, warning } from "../../core/findings.js";
import { DateProfile, readDate } from "../../datasets/csv/dates.js";
import { type Bench, type Changed, type Dataset, quoteName } from "../../datasets/dataset.js";
import { copyVector } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { type Amendment, eachInput, inputFor, type Job, parameterNamed, type Step, vectorsOf } from "../job.js";
import { COMPARED, columnOf, filterOperator, withCompared } from "./keys.js";

type Field = VectorFacts["fields"][number];

const NAME = String.raw`"(?:[^"]|"")+"|[\p{L}_][\p{L}\d_]*`;
const TEXT = "'(?:[^']|'')*'(?!')";
const OPERATOR = String.raw`\s*(?:[<>!]=|<>|[<>=])\s*`;
const TESTS = String.raw`${OPERATOR}${TEXT}|\s+(?:not\s+)?(?:between\s*${TEXT}\s*and\s*${TEXT}|in\s*\(\s*${TEXT}(?:\s*,\s*${TEXT})*\s*\))`;
/** A column held directly against quoted texts. Any other text is matched too, so that nothing inside it is. */
const COMPARISON = new RegExp(
  String.raw`(${NAME})(${TESTS})(?!\s*(?:\|\||\+))|(${TEXT}${OPERATOR})(${NAME})(?![\p{L}\d_"]|\s*[(|])|${NAME}|${TEXT}`,
  "giu",
);
const TEXTS = new RegExp(TEXT, "g");
const ORDERS = /^[<>≤≥=≠]=?$/;
const ZONED = /T[\d:.]+[Z+-]/;
const ISO_DAY = /^\d{4}-\d\d-\d\d/;

const isDate = ({ type }: Field): boolean => type === "Date" || type === "DateTime";
const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** The ISO form of a date that the caller wrote, or the text as it is if it is no date. */
function isoDate(parameter: Parameter, text: string, field: Field): string {
  const { any, dmy, mdy } = readDate(text.trim());
  if (dmy && mdy && dmy !== mdy) {
    const fix = `Write it year first: ${dmy} or ${mdy}.`;
    throw invalid(parameter, `${field.name} holds dates, and ${quoted(text)} could be either of two. ${fix}`);
  }
  const date = any ?? dmy ?? mdy ?? text;
  return field.type === "Date" ? date.replace(/T00:00:00$/, "") : date;
}

const withMilliseconds = (time: string): string =>
  time.replace(/(T\d\d:\d\d:\d\d)(?:\.(\d+))?/, (_, clock, part = "") => `${clock}.${part.padEnd(3, "0")}`);

/**
 * A column of times and its tests, in a form that QGIS cannot hand to SQLite, where equal times differ in spelling.
 * A time with a zone is an instant; one without is what the clock showed.
 */
function comparableTimes(column: string, tests: string): [string, string] {
  if (!/\dT\d/.test(tests)) return [column, tests];
  if (ZONED.test(tests)) return [`epoch(${column})`, tests.replace(TEXTS, "epoch($&)")];
  return [`format_date(${column}, 'yyyy-MM-ddTHH:mm:ss.zzz')`, tests.replace(TEXTS, withMilliseconds)];
}

const ARGUMENTS = String.raw`\((?:${TEXT}|[^()']|\((?:${TEXT}|[^()'])*\))*\)`;
const TERM = String.raw`(?:${NAME})(?:\s*${ARGUMENTS})?`;
const OPERAND = String.raw`${TERM}(?:\s*[-+]\s*(?:${TEXT}|${TERM}))*`;
const RELATION = new RegExp(
  String.raw`(?<![\p{L}\d_@$])(${OPERAND})(?:(${OPERATOR})(${OPERAND})|(\s+(?:not\s+)?between\s+)(${OPERAND})\s+and\s+(${OPERAND}))|"(?:[^"]|"")+"|${TEXT}`,
  "giu",
);

/** QGIS compares two times by their clock faces, whatever their zones; those with zones are compared as instants. */
function comparingInstants(expression: string, isZoned: (column: string) => boolean): string {
  const isInstant = (operand: string): boolean => {
    const [first = ""] = operand.match(new RegExp(`^${TERM}`, "iu")) ?? [];
    const instant = /^now\s*\(/i.test(first) || (/^to_datetime\b/i.test(first) && ZONED.test(first));
    return instant || isZoned(first.replace(/^"|"$/g, "").replaceAll('""', '"'));
  };
  // One time less another is an interval.
  const isTime = (operand: string): boolean =>
    isInstant(operand) &&
    !operand
      .split("-")
      .slice(1)
      .some((part) => isInstant(part.trim()));
  return expression.replace(
    RELATION,
    (whole: string, a?: string, operator?: string, b?: string, between?: string, low?: string, high?: string) => {
      const operands = [a, b, low, high].filter((one) => one !== undefined);
      if (operands.length < 2 || !operands.every(isTime)) return whole;
      const [left, ...rest] = operands.map((one) => `epoch(${one})`);
      return `${left}${operator ?? between}${rest.join(" and ")}`;
    },
  );
}

/** Rewrites a text column's dates year first, on a copy, so that they sort as dates do. */
async function yearFirst(bench: Bench, dataset: Dataset<VectorFacts>, column: string): Promise<Changed<VectorFacts>> {
  const values = await bench.qgis.call("distinct_values", { source: dataset.source, column });
  const cells = values.flatMap((value) => (String(value ?? "").trim() ? String(value) : []));
  const profile = new DateProfile();
  for (const cell of cells) profile.add(cell.trim(), 0);
  const { dates, orders, twoWays, notDate, against } = profile;
  if (dates === 0 || cells.every((cell) => ISO_DAY.test(cell) || cell === notDate?.cell)) return {};
  const [order] = orders;
  if (!order || (orders.length > 1 && twoWays)) {
    const why = notDate ? "is no date" : "leaves it unclear which part is the day";
    const problem = `${column} of ${dataset.label} is text and was compared as text, because ${quoted((notDate ?? twoWays ?? against.dmy)?.cell)} ${why}.`;
    const fix = `Compare to_date(${quoteName(column)}, 'dd/MM/yyyy'), with the pattern that it is written in.`;
    return { findings: [warning("DATES_AS_TEXT", `${problem} ${fix}`)] };
  }
  const pairs = cells.map((cell) => {
    const readings = readDate(cell.trim());
    return `(${literal(cell)}, ${literal(readings.any ?? readings[order] ?? cell)})`;
  });
  const copy = await copyVector(bench, dataset, "columns_mended", []);
  const name = quoteName(column);
  const statements = [
    "CREATE TEMP TABLE dates (written TEXT PRIMARY KEY, iso TEXT)",
    `INSERT INTO temp.dates VALUES ${pairs.join(", ")}`,
    `UPDATE ${quoteName(copy.facts.layer)} AS layer SET ${name} = (SELECT iso FROM temp.dates WHERE written = layer.${name})`,
  ];
  await bench.qgis.call("edit_table", { source: copy.source, statements });
  return {
    dataset: copy,
    findings: [note(`The dates in ${column} of ${dataset.label} were rewritten year first, on a copy.`)],
  };
}

/**
 * QGIS compares a date with a text letter by letter, which is right only if both are in its own form. This brings the
 * caller's dates to that form, and a text column's too where it is held against a date.
 */
export async function compareAsDates(bench: Bench, job: Job): Promise<Amendment> {
  const values: Record<string, unknown> = {};
  const textual = new Set<Field>();
  const fieldOf = (parameter: Parameter, name: string): Field | undefined => {
    const facts = (inputFor(job, parameter) ?? vectorsOf(job)[0])?.current.facts;
    const fields = facts?.type === "vector" ? facts.fields : [];
    return fields.find((field) => field.name.toLowerCase() === name.toLowerCase());
  };
  const against = (parameter: Parameter, field: Field, text: string): string => {
    if (field.type === "String" && ISO_DAY.test(text)) textual.add(field);
    return isDate(field) ? isoDate(parameter, text, field) : text;
  };

  const rewrite = (parameter: Parameter, expression: string): string =>
    expression.replace(COMPARISON, (whole: string, left?: string, _?: string, _before?: string, right?: string) => {
      const name = left ?? right;
      const field = name && fieldOf(parameter, name.replace(/^"|"$/g, "").replaceAll('""', '"'));
      if (!field) return whole;
      const tests = left ? whole.slice(name.length) : whole.slice(0, -name.length);
      const mended = tests.replace(TEXTS, (text) => `'${against(parameter, field, text.slice(1, -1))}'`);
      const sides = field.type === "DateTime" ? comparableTimes(name, mended) : [name, mended];
      return (left ? sides : sides.reverse()).join("");
    });
  for (const { parameter, text } of job.call.texts.filter(({ language }) => language === "expression")) {
    const mended = comparingInstants(rewrite(parameter, text), (name) => Boolean(fieldOf(parameter, name)?.zoned));
    const within = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(within);
      if (value?.constructor !== Object) return value === text ? mended : value;
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, within(item)]));
    };
    if (mended !== text) values[parameter.name] = within(values[parameter.name] ?? job.values[parameter.name]);
  }

  const column = columnOf(job, job.rules.filter?.column);
  const parameter = parameterNamed(job, job.rules.filter?.value);
  const field = column?.layer.current.facts.fields.find(({ name }) => name === column.name);
  if (parameter && field && ORDERS.test(filterOperator(job)))
    values[parameter.name] = against(parameter, field, String(job.values[parameter.name] ?? ""));

  const { inputs, findings } = await eachInput(vectorsOf(job), async ({ current }) => {
    let dataset = current;
    const found: Finding[] = [];
    for (const { name } of current.facts.fields.filter((one) => textual.has(one))) {
      const changed = await yearFirst(bench, dataset, name);
      dataset = changed.dataset ?? dataset;
      found.push(...(changed.findings ?? []));
    }
    return { dataset, findings: found };
  });
  return { values, inputs, findings };
}

/** A filter on a column of times, or on the letters of a date, is given the column as text in one spelling. */
export const filterDatesAsText: Step = async (bench, job) => {
  const { filter } = job.rules;
  const column = columnOf(job, filter?.column);
  const orders = ORDERS.test(filterOperator(job));
  if (!filter || !column || !(column.type === "DateTime" || (column.type === "Date" && !orders))) return {};
  const [name, value] = [quoteName(column.name), String(job.values[filter.value] ?? "")];
  const instant = ZONED.test(value) && !Number.isNaN(Date.parse(value));
  const clock = `substr(${name}, 1, CASE substr(${name}, 20, 1) WHEN '.' THEN 23 ELSE 19 END)`;
  const sql = orders ? `strftime('%Y-%m-%dT%H:%M:%f', ${instant ? name : clock})` : name;
  const spelt = instant ? new Date(value).toISOString().slice(0, -1) : withMilliseconds(value);
  return {
    inputs: [await withCompared(bench, column, "TEXT", sql)],
    values: { [column.parameter]: COMPARED, ...(orders ? { [filter.value]: spelt } : {}) },
  };
};

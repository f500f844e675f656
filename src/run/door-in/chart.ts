import { invalid } from "../../arguments/call.js";
import { distinctColours, MOST_CATEGORIES, NO_DATA, OTHER } from "../../cartography/palettes.js";
import type { Parameter } from "../../catalog/operation.js";
import { type Finding, note, warning } from "../../core/findings.js";
import { type Dataset, isNumericField } from "../../datasets/dataset.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { stemOf } from "../../workspace/dataset-files.js";
import type { Amendment, Job, Step } from "../job.js";
import { argument, bandOf, isGiven, mainInput, parameterNamed, rastersOf, vectorsOf } from "../job.js";

/** What a chart shows: the columns that name, measure and group its marks, and how repeated names are combined. */
interface Chart {
  kind: string;
  by?: string;
  measure?: string;
  group?: string;
  aggregate?: string;
}

const refusal = (job: Job, name: string, problem: string, code?: string): Error =>
  invalid(parameterNamed(job, name) as Parameter, problem, code);

function chartOfTable(job: Job, kind: string, { label, facts }: Dataset<VectorFacts>): Chart {
  const [x, y, group] = ["X", "Y", "GROUP"].map((name) => job.values[name] as string | undefined);
  const needed = (name: string, what: string): never => {
    throw refusal(job, name, `a ${kind} chart needs ${what}.`, "MISSING_ARGUMENT");
  };
  if (kind === "histogram" && x && y) throw refusal(job, "Y", "a histogram shows one column. Give it as X alone.");
  if (kind === "histogram" || (kind === "box" && !y)) {
    const measure = x ?? y ?? needed(kind === "box" ? "Y" : "X", "a column of numbers");
    const type = facts.fields.find(({ name }) => name === measure)?.type ?? "Integer";
    if (isNumericField(type) || (kind === "histogram" && /^Date/.test(type))) return { kind, measure, group };
    const fix = kind === "box" ? "Give the column of numbers as Y." : "A bar chart counts each of its values.";
    throw refusal(job, "X", `${measure} of ${label} holds ${type}, not numbers. ${fix}`, "FIELD_TYPE_MISMATCH");
  }
  if (kind === "box") return { kind, by: x, measure: y, group };
  const by = x ?? needed("X", "the column that runs along its axis");
  if (kind === "scatter") return { kind, by, measure: y ?? needed("Y", "a second column, of numbers"), group };
  const aggregate = String(argument(job, "AGGREGATE") ?? (y ? (kind === "bar" ? "sum" : "mean") : "count"));
  if (aggregate !== "count" && !y) needed("Y", `a column to take the ${aggregate} of`);
  return { kind, by, measure: y, group, aggregate };
}

function nullFindings(job: Job, { measure, by }: Chart, { label, facts }: Dataset<VectorFacts>): Finding[] {
  if (facts.rows === 0) throw refusal(job, "INPUT", `${label} has no rows to chart.`, "EMPTY_INPUT");
  return facts.fields
    .filter(({ name, nulls }) => nulls > 0 && (name === measure || name === by))
    .map(({ name, type, nulls }) => {
      const seen = `${nulls} of the ${facts.rows} rows of ${label} have no value (NULL) in ${name}`;
      return type === "String" ? note(`${seen}.`) : warning("NULLS_LEFT_OUT", `${seen}; the chart says so.`);
    });
}

function chartOfRaster(job: Job, kind: string): Chart {
  if (kind === "line" || kind === "scatter") {
    const fix = "For a table to chart, sample it at points with native:rastersampling.";
    throw refusal(job, "KIND", `a band gives a histogram, a box, or a bar for each of its classes. ${fix}`);
  }
  const column = ["X", "Y", "GROUP"].find((name) => isGiven(job, name));
  if (column) throw refusal(job, column, "a raster has no columns. BAND picks its band, and X_LABEL names the axis.");
  const raster = rastersOf(job)[0];
  const band = raster?.current.facts.bands[bandOf(job, "INPUT") - 1];
  const name = `${stemOf(raster?.ref.ref.path ?? "")}${band?.unit ? ` (${band.unit})` : ""}`;
  if (kind === "bar" && !band?.whole)
    throw refusal(job, "KIND", `${raster?.current.label} holds measurements, not classes. Use a histogram.`);
  return kind === "bar" ? { kind, by: name, aggregate: "count" } : { kind, measure: name };
}

/** Decides what a chart shows, and refuses what its kind cannot. */
export const planChart: Step = (_, job): Amendment => {
  if (!job.rules.chart || !mainInput(job)) return {};
  const kind = String(argument(job, "KIND"));
  const table = vectorsOf(job)[0]?.current;
  const chart = table ? chartOfTable(job, kind, table) : chartOfRaster(job, kind);
  const palettes = Array.from({ length: MOST_CATEGORIES }, (_, at) => distinctColours(at + 1));
  return {
    unrecorded: { ...job.unrecorded, chart: { ...chart, raster: !table, palettes, no_data: NO_DATA, other: OTHER } },
    chosen: chart.aggregate ? { AGGREGATE: chart.aggregate } : {},
    findings: table ? nullFindings(job, chart, table) : [],
  };
};

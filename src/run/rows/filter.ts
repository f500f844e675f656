import { bindArguments } from "../../arguments/bind.js";
import { type InputRef, invalid } from "../../arguments/call.js";
import { engineOf } from "../../catalog/engines.js";
import type { Entry } from "../../catalog/entry.js";
import type { Operation, Parameter } from "../../catalog/operation.js";
import { type Finding, refuseFailed } from "../../core/findings.js";
import { type Bench, type Dataset, kindOf } from "../../datasets/dataset.js";
import type { OpenedDataset } from "../../datasets/open.js";
import { inspectOwn, UNCHECKED } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { compareAsDates } from "../door-in/date-comparisons.js";
import { chooseFrame } from "../door-in/frame.js";
import { measureExpressionsOnGround } from "../door-in/ground-functions.js";
import { moveLayers } from "../door-in/layers.js";
import { jobOf } from "../door-in/open-inputs.js";
import { checkTexts } from "../door-in/texts.js";
import { requireTimeZones } from "../door-in/time-zones.js";
import { amend, eachInput, type Step, vectorsOf } from "../job.js";

const PATH: Parameter = { name: "path", type: "source", required: true, ownDefault: false };
export const WHERE: Parameter = {
  name: "where",
  type: "expression",
  parent: "path",
  required: true,
  ownDefault: false,
};

/** Picking rows, as an operation that the door in can prepare. */
const FILTER: Operation = {
  id: "read_table",
  engine: engineOf("native:"),
  entry: { facets: {} } as Entry,
  rules: { measures: "nothing", crs: "ignored", geometry: "untouched" },
  parameters: [PATH, WHERE],
  values: [],
  mainInput: PATH,
};

/** A table is opened by its header alone, which does not say where its shapes lie. */
const locateShapes: Step = (bench, job) =>
  eachInput(vectorsOf(job), async ({ current }) => ({
    dataset: { ...current, facts: await inspectOwn<VectorFacts>(bench, current.source, UNCHECKED) },
  }));

const TO_MEASURE: Step[] = [locateShapes, chooseFrame, moveLayers, measureExpressionsOnGround];

export interface Filtered {
  dataset: Dataset<VectorFacts>;
  where?: string;
  findings: Finding[];
}

/** Checks an expression as a run would, and gives it with the layer on which it means what the caller meant. */
export async function prepareFilter(bench: Bench, table: OpenedDataset, where: string): Promise<Filtered> {
  const call = bindArguments(FILTER, { path: table.label, where });
  let job = jobOf(call, [], [{ ref: call.inputs[0] as InputRef, original: table, current: table }]);
  const findings: Finding[] = [];
  const take = async (steps: Step[]): Promise<void> => {
    for (const step of steps) {
      const amendment = await step(bench, job);
      refuseFailed(amendment.findings ?? []);
      findings.push(...(amendment.findings ?? []));
      job = amend(job, amendment);
    }
  };
  await take([requireTimeZones, checkTexts, compareAsDates]);
  const { planar, ellipsoid, position } = job.needs;
  const ofShape = [planar, ellipsoid, position].find((name) => name?.startsWith("$"));
  if (ofShape && kindOf(table.facts) === "table")
    throw invalid(WHERE, `${table.label} has no shapes for ${ofShape}. Compare its columns instead.`, "KIND_MISMATCH");
  if (planar || ellipsoid) await take(TO_MEASURE);
  return { dataset: vectorsOf(job)[0]?.current as Dataset<VectorFacts>, where: String(job.values.where), findings };
}

import type { Finding } from "../../core/findings.js";
import { check, warning } from "../../core/findings.js";
import { percent } from "../../core/text.js";
import { toNumber } from "../../core/units.js";
import type { Bench } from "../../datasets/dataset.js";
import { isVector } from "../../datasets/dataset.js";
import type { Job } from "../job.js";
import { argument, choiceOf, inputFor } from "../job.js";
import type { Results } from "./check.js";

/** Holds a value that the operation reports to the bound that its entry sets. */
export function checkValues(_: Bench, job: Job, { values }: Results): Finding[] {
  return Object.entries(job.rules.value_bounds ?? {}).flatMap(([name, { within, otherwise }]) => {
    const share = values[name];
    if (typeof share !== "number") return [];
    const passed = Math.abs(share) <= within;
    const detail = `${name} is ${percent(share)}.${passed ? "" : ` ${otherwise}`}`;
    return check("values_in_expected_range", passed, "VALUE_OUT_OF_BOUNDS", detail);
  });
}

/** QGIS orders a text column by its letters even against a number, so that "950" is more than 5000. */
export function checkTextOrder(_: Bench, job: Job): Finding[] {
  const { parameters } = job.operation;
  const orders = parameters.some((one) => one.options && /^[<>≤≥]=?$/.test(choiceOf(job, one) ?? ""));
  const number = parameters.find(({ type, name }) => type === "string" && toNumber(argument(job, name)) !== undefined);
  return (orders && number ? parameters.filter(({ type }) => type === "field") : []).flatMap((parameter) => {
    const { current, original } = inputFor(job, parameter) ?? {};
    const name = argument(job, parameter.name);
    const type = current && isVector(current) && current.facts.fields.find((field) => field.name === name)?.type;
    const said = original?.findings.some((one) => one.kind === "warning" && one.code === "NUMBERS_AS_TEXT");
    if (type !== "String" || said) return [];
    const fix = `To compare numbers, use native:extractbyexpression with to_real("${name}").`;
    return warning(
      "NUMBERS_AS_TEXT",
      `${name} is a text column, so it was compared as text, where "950" is more than "5000". ${fix}`,
    );
  });
}

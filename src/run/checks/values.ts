import { toNumber } from "../../core/units.js";
import { isVector } from "../../datasets/dataset.js";
import { percent, type Run } from "../run.js";

/** Holds a value that the operation reports to the bound that its entry sets. */
export function checkValues(run: Run, values: Record<string, unknown>): void {
  for (const [name, { within, otherwise }] of Object.entries(run.rules.value_bounds ?? {})) {
    const share = values[name];
    if (typeof share !== "number") continue;
    const passed = Math.abs(share) <= within;
    run.check(
      "values_in_expected_range",
      passed,
      "VALUE_OUT_OF_BOUNDS",
      `${name} is ${percent(share)}.${passed ? "" : ` ${otherwise}`}`,
    );
  }
}

/** QGIS orders a text column by its letters even against a number, so that "950" is more than 5000. */
export function checkTextOrder(run: Run): void {
  const { parameters } = run.operation;
  const orders = parameters.some((one) => one.options && /^[<>≤≥]=?$/.test(run.choiceOf(one) ?? ""));
  const number = parameters.find(({ type, name }) => type === "string" && toNumber(run.valueOf(name)) !== undefined);
  for (const parameter of orders && number ? parameters.filter(({ type }) => type === "field") : []) {
    const layer = run.inputFor(parameter)?.current;
    const name = run.valueOf(parameter.name);
    if (!layer || !isVector(layer) || layer.facts.fields.find((field) => field.name === name)?.type !== "String")
      continue;
    const fix = `To compare numbers, use native:extractbyexpression with to_real("${name}").`;
    if (run.warnings.some(({ code }) => code === "NUMBERS_AS_TEXT")) continue;
    run.warn(
      "NUMBERS_AS_TEXT",
      `${name} is a text column, so it was compared as text, where "950" is more than "5000". ${fix}`,
    );
  }
}

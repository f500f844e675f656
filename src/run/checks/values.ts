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

import { TWIN_FORMS } from "../../../catalog/entry.js";
import { type Line, table } from "../../terminal.js";
import { type Comparison, OUTCOMES, type TwinVerdict } from "./sweep.js";

type Counts = Record<string, Record<string, number>>;

const fails = ({ outcome }: Comparison): boolean => outcome === "differs" || outcome === "refused";

export const passes = ({ comparisons, stale, failure }: TwinVerdict): boolean =>
  !failure && stale.length === 0 && !comparisons.some(fails);

export function countTwins(verdicts: TwinVerdict[]): { by_form: Counts; by_provider: Counts } {
  const all = verdicts.flatMap(({ id, comparisons }) =>
    comparisons.map((comparison) => ({ ...comparison, provider: id.split(":")[0] ?? id })),
  );
  const by = (key: "form" | "provider", names: readonly string[]): Counts =>
    Object.fromEntries(
      names.map((name) => {
        const own = all.filter((one) => one[key] === name);
        return [name, Object.fromEntries(OUTCOMES.map((is) => [is, own.filter((one) => one.outcome === is).length]))];
      }),
    );
  const forms = TWIN_FORMS.filter((form) => all.some((one) => one.form === form));
  return { by_form: by("form", forms), by_provider: by("provider", [...new Set(all.map((one) => one.provider))]) };
}

/** One entry in one line, for as soon as it is done. */
export function progressLine({ id, comparisons, stale, failure }: TwinVerdict): string {
  const parts = OUTCOMES.flatMap((outcome) => {
    const forms = comparisons.filter((one) => one.outcome === outcome).map(({ form }) => form);
    return forms.length === 0 ? [] : outcome === "same" ? `${forms.length} same` : `${outcome} ${forms.join(",")}`;
  });
  const all = [...parts, ...(stale.length > 0 ? ["stale excuse"] : []), ...(failure ? ["failed"] : [])];
  return `${id}: ${all.join("; ") || "no twin"}`;
}

export function twinReport(verdicts: TwinVerdict[], verbose: boolean): Line[] {
  const remarks = verdicts.flatMap(({ id, comparisons, stale, failure }) => [
    failure && `failed ${id}: ${failure}`,
    ...comparisons
      .filter((comparison) => verbose || fails(comparison))
      .flatMap(({ form, outcome, problems }) =>
        problems.slice(0, verbose ? undefined : 2).map((problem) => `${outcome} ${id} (${form}): ${problem}`),
      ),
    ...stale.map((reason) => `stale ${id}: twins_differ is not needed for ${reason}`),
  ]);
  const rows = Object.values(countTwins(verdicts)).flatMap((counts) =>
    Object.entries(counts).map(([name, count]) => [name, ...OUTCOMES.map((outcome) => `${count[outcome]} ${outcome}`)]),
  );
  return [...remarks, ...table(rows, "")];
}

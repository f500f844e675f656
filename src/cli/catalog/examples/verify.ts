import { cpSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Catalog } from "../../../catalog/catalog.js";
import type { Entry } from "../../../catalog/entry.js";
import { asAlidadeError } from "../../../core/errors.js";
import { kindsAgree } from "../../../core/facets.js";
import { isRaster, kindOf } from "../../../datasets/dataset.js";
import { mainOf } from "../../../run/door-out/output.js";
import { mainInput } from "../../../run/job.js";
import { newRunId } from "../../../run/jobs/history.js";
import type { Runner } from "../../../run/runner.js";
import type { Attempt } from "../../../run/stages.js";
import { type Observation, observe, reachSeen } from "./observe.js";
import { inFolder } from "./relocate.js";

export interface ExampleVerdict {
  id: string;
  /** `skipped`: withheld, or the entry records why it cannot run. */
  status: "verified" | "contradicted" | "failed" | "skipped";
  problems: string[];
  observed?: Observation;
  warnings?: string[];
}

function contradictions({ facets }: Entry, observed: Observation, inputKind: string | undefined): string[] {
  return Object.entries(observed).flatMap(([facet, seen]: [string, string[]]) => {
    const declared = facets[facet as keyof Observation]?.map((value) =>
      value === "as_input" ? (inputKind ?? value) : value,
    );
    if (!declared || declared.some((value) => seen.some((one) => kindsAgree(value, one)))) return [];
    return [`facets.${facet} declares ${declared.join(", ")}, but the example shows ${seen[0]}.`];
  });
}

/** Runs the example again with one cell of the main raster changed, and sees how far from it the result moves. */
async function probeReach(
  runner: Runner,
  again: () => Promise<string | undefined>,
  input: string,
  first: string,
): Promise<number | undefined> {
  const spot = await runner.withBench(async ({ qgis, scratch }) => {
    const output = scratch.file("nudged.tif");
    const changed = await qgis.call("nudge_cell", { path: input, output });
    cpSync(output, input);
    return changed;
  });
  const second = await again();
  if (!second) return undefined;
  return (
    (await runner.withBench(({ qgis }) => qgis.call("moved_distance", { old: first, new: second, ...spot }))) ??
    undefined
  );
}

/** Runs an entry's example in a folder of its own inside the runner's workspace, and holds the entry to what it saw. */
export async function verifyExample(
  runner: Runner,
  catalog: Catalog,
  entry: Entry,
  fixtures: string[],
): Promise<ExampleVerdict> {
  const { id, example } = entry;
  if (!example || entry.withheld || entry.unverified) return { id, status: "skipped", problems: [] };
  const name = newRunId();
  const folder = join(runner.workspace.root, name);
  const checked = (operation: string, args: Record<string, unknown>) =>
    runner.check(catalog, operation, inFolder(catalog, operation, args, name), name);
  const keep = (attempt: Attempt, as: string): string | undefined => {
    const result = mainOf(attempt.finished)?.result;
    if (result && isRaster(result) && result.facts.driver === "GTiff") cpSync(result.source.path, join(folder, as));
    return existsSync(join(folder, as)) ? join(folder, as) : undefined;
  };
  try {
    mkdirSync(folder);
    for (const source of fixtures) cpSync(source, folder, { recursive: true });
    for (const call of example.before ?? []) await runner.run(checked(call.operation, call.arguments), { id: name });
    const first = await runner.attempt(checked(id, example.arguments), { id: name }, async (attempt) => {
      const [main, { chosen }] = [mainInput(attempt.job), attempt.job];
      const { warnings = [], verification: checks } = attempt.record;
      const probed =
        entry.facets.reach && main && isRaster(main.original) ? runner.workspace.resolve(main.ref.ref.path) : undefined;
      const empty = checks.some((check) => check.name === "result_not_empty" && !check.passed);
      const inputKind = main && kindOf(main.original.facts);
      return {
        observed: await observe(attempt),
        warnings,
        empty,
        chosen,
        inputKind,
        probed,
        kept: probed && keep(attempt, "first-result.tif"),
      };
    });
    const { observed } = first;
    if (first.probed && first.kept) {
      const again = () =>
        runner.attempt(checked(id, { ...example.arguments, ...first.chosen }), { id: name }, async (attempt) =>
          keep(attempt, "second-result.tif"),
        );
      const cells = await probeReach(runner, again, first.probed, first.kept);
      if (cells !== undefined) observed.reach = reachSeen(cells);
    }
    const problems = [
      ...contradictions(entry, observed, first.inputKind),
      ...(first.empty ? ["The example's result is empty, so it shows nothing."] : []),
    ];
    const warnings = first.warnings.map(({ code, message }) => `${code}: ${message}`);
    return { id, status: problems.length > 0 ? "contradicted" : "verified", problems, observed, warnings };
  } catch (error) {
    const { code, message } = asAlidadeError(error);
    return { id, status: "failed", problems: [`${code}: ${message.replaceAll(`${name}/`, "")}`] };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

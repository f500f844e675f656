import { canServeAs } from "../../core/facets.js";
import { listSome, plural } from "../../core/text.js";
import { type Dataset, isRaster, isVector, kindOf } from "../../datasets/dataset.js";
import { degreesFault } from "../../datasets/earth.js";
import type { CrsFacts, RasterFacts, VectorFacts } from "../../worker/protocol.js";
import { sameGrid } from "../prepare/move-rasters.js";
import { crsName, type Run } from "../run.js";
import type { Target } from "../targets.js";

function checkPlace(run: Run, { label, facts }: Dataset, expected: CrsFacts | undefined): void {
  if (kindOf(facts) === "table" || !expected) return;
  const found = facts.crs ? crsName(facts.crs) : "no CRS";
  run.require("crs_present", facts.crs !== null, "CHECK_FAILED", `${label} has ${found}.`);
  // A CRS with no code comes back from a file reworded, so only codes can be compared.
  if (/^\w+:\w+$/.test(expected.id))
    run.require(
      "crs_matches",
      facts.crs?.id === expected.id,
      "CHECK_FAILED",
      `${label} is in ${found}; ${expected.id} was expected.`,
    );
  const fault =
    degreesFault(facts, "Check the CRS and the distances that were given.") ??
    (facts.extent?.some((edge) => edge === null) ? "has coordinates that are not finite." : undefined);
  if (facts.crs?.geographic || fault)
    run.require(
      "extent_within_expected",
      !fault,
      "COORDINATES_OUT_OF_RANGE",
      `${label} ${fault ?? "lies within the range of longitude and latitude."}`,
    );
}

function checkNotEmpty(run: Run, label: string, count: number, noun: string): void {
  const empty = `${label} is empty: it has no ${noun}s. Check the filter, the distances, and that the inputs cover the same ground.`;
  if (count > 0 || !run.rules.may_be_empty)
    run.check(
      "result_not_empty",
      count > 0,
      "EMPTY_RESULT",
      count > 0 ? `${label} has ${plural(count, noun)}.` : empty,
    );
}

function checkRowCount(run: Run, { rows }: VectorFacts): void {
  const input = run.main?.current;
  const declared = run.operation.entry.facets.cardinality;
  if (!input || !isVector(input) || !declared || declared.includes("more") || input.facts.rows === 0) return;
  const exact = declared.length === 1 && declared[0] === "same_as_input";
  const passed = exact ? rows === input.facts.rows : rows <= input.facts.rows;
  const detail = `${plural(input.facts.rows, "row")} in, ${rows} out${passed ? "" : `, where ${exact ? "as many" : "no more"} were expected`}.`;
  run.check(exact ? "feature_count_exact" : "feature_count_bounded", passed, "ROW_COUNT", detail);
}

/** Columns that came out wholly null, though no input had them so. */
function checkNullColumns(run: Run, { label, facts }: Dataset<VectorFacts>): void {
  const inputs = run.vectors.map(({ current }) => current.facts);
  const hadNulls = new Set(
    inputs.flatMap(({ fields }) => fields.filter(({ nulls }) => nulls > 0).map(({ name }) => name)),
  );
  const blank = facts.fields
    .filter(({ name, nulls }) => nulls === facts.rows && !hadNulls.has(name))
    .map(({ name }) => name);
  const excused = run.rules.blank_columns ?? [];
  const unexpected = excused.includes("*") ? [] : blank.filter((name) => !excused.includes(name));
  if (facts.rows === 0 || unexpected.length === 0) return;
  run.check(
    "x-alidade:columns_filled",
    false,
    "NULL_FILLED_COLUMNS",
    `In ${label}, every value is null in ${listSome(unexpected, 12)}.`,
  );
}

function checkVector(run: Run, result: Dataset<VectorFacts>, target: Target, isMain: boolean): void {
  const { label, facts } = result;
  const kind = kindOf(facts);
  if (isMain) {
    checkNotEmpty(run, label, facts.rows, "feature");
    checkRowCount(run, facts);
    checkNullColumns(run, result);
  }
  if (kind === "table" || facts.rows === 0) return;
  const declared = target.parameter.kinds?.filter((one) => one !== "vector" && one !== "table") ?? [];
  if (declared.length > 0 && !run.rules.geometry && run.operation.provider === "native") {
    const fits = declared.some((one) => canServeAs(kind, one));
    run.checks.push({
      name: "geometry_types",
      passed: fits,
      critical: false,
      detail: `${label} holds ${facts.geometry_types.join(", ")}.`,
    });
  }
  const shapeless =
    facts.without_geometry - Math.max(0, ...run.vectors.map(({ current }) => current.facts.without_geometry));
  if (isMain && shapeless > 0 && run.rules.geometry !== "as_given") {
    run.check(
      "x-alidade:geometry_present",
      false,
      "MISSING_GEOMETRY",
      `${shapeless} of the ${facts.rows} rows of ${label} came out with no geometry.`,
    );
  }
  if (facts.validity_checked === 0 || run.rules.geometry === "as_given") return;
  const scope =
    facts.validity_checked < facts.rows - facts.without_geometry
      ? `the first ${facts.validity_checked}`
      : `its ${facts.validity_checked}`;
  const fix = facts.invalid > 0 ? " native:fixgeometries mends them." : "";
  run.check(
    "geometry_valid",
    facts.invalid === 0,
    "INVALID_GEOMETRY",
    `${label} has ${facts.invalid} invalid among ${scope} shapes.${fix}`,
  );
}

function checkRaster(run: Run, { label, facts }: Dataset<RasterFacts>, isMain: boolean): void {
  if (!isMain) return;
  checkNotEmpty(run, label, Math.max(...facts.bands.map((band) => band.valid)), "valid cell");
  const odd = facts.bands.reduce((count, band) => count + (band.nodata === "nan" ? 0 : band.not_finite), 0);
  const detail =
    odd > 0
      ? `${label} has ${plural(odd, "cell")} of NaN or infinity, as a division by zero gives.`
      : "Every value is finite.";
  run.check("values_in_expected_range", odd === 0, "NOT_FINITE", detail);
  const input = run.main?.original;
  const keeps = run.operation.entry.facets.grid?.join() === "same";
  const regridded = Object.keys(run.call.given).some((name) => /^GRASS_REGION|EXTENT|PROJWIN|CELL_?SIZE/.test(name));
  if (!input || !isRaster(input) || !keeps || regridded) return;
  const sizes = `${input.facts.width} x ${input.facts.height} cells in, ${facts.width} x ${facts.height} out`;
  const kept = sameGrid({ ...facts, crs: input.facts.crs }, input.facts);
  run.check(
    "shape_preserved",
    kept,
    "GRID_CHANGED",
    kept ? `${sizes}, on the same grid.` : `${label} is not on the grid of ${input.label}: ${sizes}.`,
  );
}

/** The checks that every reopened output gets. */
export function checkResult(
  run: Run,
  result: Dataset,
  target: Target,
  expected: CrsFacts | undefined,
  isMain: boolean,
): void {
  checkPlace(run, result, expected);
  if (isVector(result)) checkVector(run, result, target, isMain);
  else if (isRaster(result)) checkRaster(run, result, isMain);
  else if (result.facts.type === "pointcloud" && isMain) checkNotEmpty(run, result.label, result.facts.points, "point");
}

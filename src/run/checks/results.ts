import { statSync } from "node:fs";
import { isCrsCode } from "../../core/crs-code.js";
import { canServeAs } from "../../core/facets.js";
import type { Finding } from "../../core/findings.js";
import { check, criticalCheck, warning } from "../../core/findings.js";
import { listSome, plural } from "../../core/text.js";
import type { Dataset } from "../../datasets/dataset.js";
import { crsName, isRaster, isVector, kindOf } from "../../datasets/dataset.js";
import { degreesFault } from "../../datasets/earth.js";
import { fieldNamed } from "../../datasets/working-copy.js";
import type { CrsFacts } from "../../worker/place-facts.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { filesUnder } from "../../workspace/dataset-files.js";
import type { Finished } from "../door-out/output.js";
import { changesShapes } from "../facets.js";
import type { Job } from "../job.js";
import { mainInput, vectorsOf } from "../job.js";
import type { ResultCheck } from "./check.js";

function checkPlace({ label, facts }: Dataset, expected: CrsFacts | undefined): Finding[] {
  if (kindOf(facts) === "table" || !expected) return [];
  const found = facts.crs ? crsName(facts.crs) : "no CRS";
  const findings = [criticalCheck("crs_present", facts.crs !== null, "CHECK_FAILED", `${label} has ${found}.`)];
  // A CRS with no code comes back from a file reworded, so only codes can be compared.
  if (isCrsCode(expected.id)) {
    const detail = `${label} is in ${found}; ${expected.id} was expected.`;
    findings.push(criticalCheck("crs_matches", facts.crs?.id === expected.id, "CHECK_FAILED", detail));
  }
  const fault =
    degreesFault(facts, "Check the CRS and the distances that were given.") ??
    (facts.extent?.some((edge) => edge === null) ? "has coordinates that are not finite." : undefined);
  if (!facts.crs?.geographic && !fault) return findings;
  const detail = `${label} ${fault ?? "lies within the range of longitude and latitude."}`;
  return [...findings, criticalCheck("extent_within_expected", !fault, "COORDINATES_OUT_OF_RANGE", detail)];
}

function checkNotEmpty(job: Job, label: string, count: number, noun: string): Finding[] {
  if (count === 0 && job.rules.may_be_empty) return [];
  const empty = `${label} is empty: it has no ${noun}s. Check the filter, the distances, and that the inputs cover the same ground.`;
  return [
    check("result_not_empty", count > 0, "EMPTY_RESULT", count > 0 ? `${label} has ${plural(count, noun)}.` : empty),
  ];
}

function checkRowCount(job: Job, { rows }: VectorFacts): Finding[] {
  const input = mainInput(job)?.current;
  const declared = job.operation.entry.facets.cardinality;
  if (!input || !isVector(input) || !declared || declared.includes("more") || input.facts.rows === 0) return [];
  const exact = declared.length === 1 && declared[0] === "same_as_input";
  const passed = exact ? rows === input.facts.rows : rows <= input.facts.rows;
  const detail = `${plural(input.facts.rows, "row")} in, ${rows} out${passed ? "" : `, where ${exact ? "as many" : "no more"} were expected`}.`;
  return [check(exact ? "feature_count_exact" : "feature_count_bounded", passed, "ROW_COUNT", detail)];
}

/** Columns that the engine left wholly null, though no input had them so. */
function checkNullColumns(job: Job, { label, facts }: Dataset<VectorFacts>, raw: Dataset | undefined): Finding[] {
  const inputs = vectorsOf(job).map(({ current }) => current.facts);
  const hadNulls = new Set(
    inputs.flatMap(({ fields }) => fields.filter(({ nulls }) => nulls > 0).map(({ name }) => name)),
  );
  const filled = raw && isVector(raw) ? raw.facts.fields.filter(({ nulls }) => nulls < raw.facts.rows) : [];
  const blank = facts.fields
    .filter(({ name, nulls }) => nulls === facts.rows && !hadNulls.has(name) && !fieldNamed(filled, name))
    .map(({ name }) => name);
  const excused = job.rules.blank_columns ?? [];
  const unexpected = excused.includes("*") ? [] : blank.filter((name) => !excused.includes(name));
  if (facts.rows === 0 || unexpected.length === 0) return [];
  const detail = `In ${label}, every value is null in ${listSome(unexpected, 12)}.`;
  return [check("x-alidade:columns_filled", false, "NULL_FILLED_COLUMNS", detail)];
}

function checkShapes(job: Job, { label, facts }: Dataset<VectorFacts>, { target, isMain }: Finished): Finding[] {
  const kind = kindOf(facts);
  const keptNone = kind === "table" && facts.geometry_column && facts.without_geometry === facts.rows;
  const wantsShapes = !["table", "number", "description"].includes(job.operation.entry.facets.produces?.[0] ?? "table");
  const input = mainInput(job)?.current;
  const lostAll = keptNone && isMain && wantsShapes && input && kindOf(input.facts) !== "table";
  if (lostAll && facts.rows > 0)
    return [
      check("x-alidade:geometry_present", false, "MISSING_GEOMETRY", `No row of ${label} came out with a geometry.`),
    ];
  if (kind === "table" || facts.rows === 0) return [];
  const findings: Finding[] = [];
  const declared = target.parameter.kinds?.filter((one) => one !== "vector" && one !== "table") ?? [];
  if (declared.length > 0 && !job.rules.geometry && job.operation.engine.keepsSchema) {
    const fits = declared.some((one) => canServeAs(kind, one));
    findings.push(check("geometry_types", fits, "KIND_MISMATCH", `${label} holds ${facts.geometry_types.join(", ")}.`));
  }
  if (job.rules.geometry === "as_given") return findings;
  const keepsKind =
    job.operation.entry.facets.produces?.[0] === "as_input" && changesShapes(job) && !job.rules.one_kind;
  if (isMain && keepsKind && kind !== "vector" && input && kindOf(input.facts) === "vector") {
    const problem = `${input.label} mixes kinds of shape, and ${label} holds only ${kind}s.`;
    findings.push(
      warning("SHAPE_DETAIL_LOST", `${problem} To be sure of each kind, split it with native:filterbygeometry.`),
    );
  }
  const shapeless =
    facts.without_geometry - Math.max(0, ...vectorsOf(job).map(({ current }) => current.facts.without_geometry));
  if (isMain && shapeless > 0) {
    const detail = `${shapeless} of the ${facts.rows} rows of ${label} came out with no geometry.`;
    findings.push(check("x-alidade:geometry_present", false, "MISSING_GEOMETRY", detail));
  }
  return findings;
}

/** Tests every shape of each result, unless the algorithm cannot make an invalid one and nothing moved them since. */
export const checkValidity: ResultCheck = async (bench, job, { finished }) => {
  const findings: Finding[] = [];
  for (const { result } of job.rules.geometry === "as_given" ? [] : finished) {
    if (!result || !isVector(result) || ["table", "point"].includes(kindOf(result.facts))) continue;
    const shapes = result.facts.rows - result.facts.without_geometry;
    if (shapes === 0 || (job.rules.valid_shapes && !result.changes.includes("reprojected"))) continue;
    const invalid = await bench.qgis.call("count_invalid", { source: result.source });
    const fix = invalid > 0 ? " native:fixgeometries mends them." : "";
    const detail = `${result.label} has ${invalid} invalid among its ${shapes} shapes.${fix}`;
    findings.push(check("geometry_valid", invalid === 0, "INVALID_GEOMETRY", detail));
  }
  return findings;
};

function checkMain(job: Job, result: Dataset, raw: Dataset | undefined): Finding[] {
  const { label, facts } = result;
  if (isVector(result)) {
    const { rows } = result.facts;
    return [
      ...checkNotEmpty(job, label, rows, "feature"),
      ...checkRowCount(job, result.facts),
      ...checkNullColumns(job, result, raw),
    ];
  }
  if (isRaster(result)) {
    const cells = Math.max(...result.facts.bands.map((band) => band.valid));
    return checkNotEmpty(job, label, cells, "valid cell");
  }
  return facts.type === "pointcloud" ? checkNotEmpty(job, label, facts.points, "point") : [];
}

function checkOutput(job: Job, output: Finished): Finding[] {
  const { result, target, file } = output;
  if (!result) {
    const [size, noun] = target.kind === "folder" ? [filesUnder(file).length, "file"] : [statSync(file).size, "byte"];
    return checkNotEmpty(job, target.ref.path, size, noun);
  }
  return [
    ...checkPlace(result, output.expected),
    ...(output.isMain ? checkMain(job, result, output.raw) : []),
    ...(isVector(result) ? checkShapes(job, result, output) : []),
  ];
}

/** The checks that every output gets. */
export const checkOutputs: ResultCheck = (_, job, { finished }) => finished.flatMap((one) => checkOutput(job, one));

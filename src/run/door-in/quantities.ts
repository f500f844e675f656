import { invalid, Quantity, standIns } from "../../arguments/call.js";
import type { Finding } from "../../core/findings.js";
import { note, warning } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { crsName } from "../../datasets/dataset.js";
import type { CrsFacts } from "../../worker/place-facts.js";
import type { Amendment, Job } from "../job.js";
import { inputFor } from "../job.js";
import { bareOnDegrees } from "../refusals.js";

const METRES_PER_DEGREE = 111_195;
/** Defaults below this are tolerances against rounding, as sound in degrees as in metres. */
const NEGLIGIBLE = 1e-3;

const power = ({ dimension }: Quantity): number => (dimension === "area" ? 2 : 1);
export const quantitiesOf = (job: Pick<Job, "values">): Quantity[] => standIns(job.values, Quantity);
export const isNegligible = ({ isDefault, amount }: Quantity): boolean =>
  isDefault && Math.abs(amount.value) < NEGLIGIBLE;

/** Those that stand for a distance or an area on the ground, and so need a CRS that is true to it. */
export function groundQuantities(job: Pick<Job, "operation" | "values">): Quantity[] {
  // Shapes can be spaced in true metres and brought back; a raster's cells must stay regular in its own CRS.
  const makesShapes = job.operation.mainOutput?.type === "sink" && job.operation.rules.crs === undefined;
  return quantitiesOf(job).filter((one) =>
    one.parameter.role === "map_units"
      ? makesShapes && one.amount.basis === "ground"
      : one.amount.basis !== "degrees" && !isNegligible(one),
  );
}

/** The CRS whose units a bare number is in. */
export function ownCrs(job: Job, { parameter }: Quantity): CrsFacts | undefined {
  return inputFor(job, parameter)?.original.facts.crs ?? job.frame.home;
}

function inWorkingUnits(job: Job, quantity: Quantity, outputCrs: CrsFacts | undefined): [number, ...Finding[]] {
  const { parameter, amount, isDefault } = quantity;
  const isMapUnits = parameter.role === "map_units";
  const target = (isMapUnits && outputCrs) || job.frame.working;
  const own = (isMapUnits && outputCrs) || ownCrs(job, quantity);
  if (!target || !own) {
    if (amount.basis === "layer") return [amount.value];
    throw invalid(parameter, "a unit cannot be used on data with no CRS. Add |crs=EPSG:… to its path.", "CRS_MISSING");
  }
  if (amount.basis === "degrees") {
    if (target.geographic) return [amount.value];
    throw invalid(parameter, `the work is done in ${target.unit}, not degrees. Give it as "500 m".`);
  }
  if (amount.basis === "layer" && isMapUnits && own.geographic && !isDefault) {
    // A cell size of 30 on data in degrees is metres by mistake far more often than not.
    if (parameter.type === "distance" || Math.abs(amount.value) > 2) bareOnDegrees(quantity, own);
  }
  if (isNegligible(quantity) || (amount.basis === "layer" && own.id === target.id)) return [amount.value];
  const ownUnit = own.metres_per_unit ?? (isMapUnits && !isDefault ? METRES_PER_DEGREE : 1);
  const metres = amount.basis === "ground" ? amount.value : amount.value * ownUnit ** power(quantity);
  const findings = isDefault
    ? [note(`${parameter.name} was left at its default, taken as ${metres} m${power(quantity) === 2 ? "2" : ""}.`)]
    : [];
  if (amount.basis === "ground" && isMapUnits && /(Pseudo-|World )Mercator/.test(target.name)) {
    const caveat = "which are shorter than ground metres away from the equator. For true sizes, use a local CRS.";
    findings.push(
      warning("UNIT_APPROXIMATE", `${parameter.name} was taken as ${metres} units of ${crsName(target)}, ${caveat}`),
    );
  }
  if (target.metres_per_unit) return [metres / target.metres_per_unit ** power(quantity), ...findings];
  const degrees = metres / METRES_PER_DEGREE;
  const caveat = "which is true north to south only. For square cells, use a projected CRS.";
  const became = `${parameter.name} of ${metres} m became ${degrees.toPrecision(4)} degrees, ${caveat}`;
  return [degrees, ...findings, warning("UNIT_APPROXIMATE", became)];
}

/** The CRS that a result's own sizes and bounds are in, where the caller asked for one. */
export const outputCrs = (job: Job): CrsFacts | undefined => (job.rules.crs === "ignored" ? undefined : job.asked);

/** Replaces each quantity with a number in the units that the engine will work in. */
export function resolveQuantities(_: Bench, job: Job): Amendment {
  const resolved = quantitiesOf(job).map((quantity) => {
    const { parameter, perFeature } = quantity;
    const [size, ...findings] = inWorkingUnits(job, quantity, outputCrs(job));
    const number = parameter.integer ? Math.round(size) : size;
    return {
      name: parameter.name,
      value: perFeature ? { $expression: `(${perFeature}\n) * ${size}` } : number,
      findings,
    };
  });
  return {
    values: Object.fromEntries(resolved.map(({ name, value }) => [name, value])),
    findings: resolved.flatMap(({ findings }) => findings),
  };
}

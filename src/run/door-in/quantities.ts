import { invalid, mapStandIns, Quantity, standIns } from "../../arguments/call.js";
import { asList, takesAmounts } from "../../arguments/scalars.js";
import type { Finding } from "../../core/findings.js";
import { note, warning } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { crsName } from "../../datasets/dataset.js";
import { distortion, METRES_PER_DEGREE, NOMINAL_WITHIN } from "../../datasets/earth.js";
import type { CrsFacts } from "../../worker/place-facts.js";
import type { Amendment, Job } from "../job.js";
import { inputFor, metresPerUnit } from "../job.js";
import { bareOnDegrees } from "../refusals.js";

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

/** Ground metres in a bare number's unit. A cell size is in the data's own coordinates, however those are restated. */
function bareUnit(job: Job, { parameter }: Quantity, own: CrsFacts): number {
  const { affine, base } = job.frame;
  if (parameter.role !== "map_units") return own.metres_per_unit ?? 1;
  return affine && own.id === base?.id
    ? Math.hypot(affine[2], affine[5]) * (metresPerUnit(job.frame) ?? METRES_PER_DEGREE)
    : (own.metres_per_unit ?? METRES_PER_DEGREE);
}

/** Ground metres in one unit at the centre of data that has to stay in a CRS such as Mercator. */
function groundPerUnit(job: Job, { parameter }: Quantity): number | undefined {
  const { crs, placement } = inputFor(job, parameter)?.current.facts ?? {};
  if (!crs || !placement || crs.geographic || distortion(crs, placement) <= NOMINAL_WITHIN) return undefined;
  const [across = 1, down = 1] = placement.ground[0] ?? [];
  return Math.sqrt(across * down);
}

function inWorkingUnits(job: Job, quantity: Quantity): [number, ...Finding[]] {
  const { parameter, amount, isDefault } = quantity;
  const isMapUnits = parameter.role === "map_units";
  const asked = isMapUnits ? outputCrs(job) : undefined;
  const [target, own] = [asked ?? job.frame.working, asked ?? ownCrs(job, quantity)];
  if (!target || !own) {
    if (amount.basis === "layer") return [amount.value];
    throw invalid(parameter, "a unit cannot be used on data with no CRS. Add |crs=EPSG:… to its path.", "CRS_MISSING");
  }
  const unit = asked ? asked.metres_per_unit : metresPerUnit(job.frame);
  if (amount.basis === "degrees") {
    if (!unit) return [amount.value];
    throw invalid(
      parameter,
      `the work is done in ${target.geographic ? "metre" : target.unit}, not degrees. Give it as "500 m".`,
    );
  }
  if (amount.basis === "layer" && isMapUnits && own.geographic && !isDefault) {
    // A cell size of 30 on data in degrees is metres by mistake far more often than not.
    if (parameter.type === "distance" || Math.abs(amount.value) > 2) bareOnDegrees(quantity, own);
  }
  if (isNegligible(quantity)) return [amount.value];
  const stays = own.id === target.id && (asked || job.frame.unit === undefined);
  if (amount.basis === "layer" && stays && !(isDefault && own.metres_per_unit !== 1)) return [amount.value];
  // A default is the same ground however the data is stored.
  const metres =
    amount.basis === "ground" || isDefault
      ? amount.value
      : amount.value * bareUnit(job, quantity, own) ** power(quantity);
  const findings = isDefault
    ? [note(`${parameter.name} was left at its default, taken as ${metres} m${power(quantity) === 2 ? "2" : ""}.`)]
    : [];
  if (asked && amount.basis === "ground" && /(Pseudo-|World )Mercator/.test(asked.name)) {
    const caveat = "which are shorter than ground metres away from the equator. For true sizes, use a local CRS.";
    findings.push(
      warning("UNIT_APPROXIMATE", `${parameter.name} was taken as ${metres} units of ${crsName(asked)}, ${caveat}`),
    );
  }
  const stretch = isMapUnits && !asked && stays && !isDefault ? groundPerUnit(job, quantity) : undefined;
  if (unit) return [metres / (stretch ?? unit) ** power(quantity), ...findings];
  const degrees = metres / METRES_PER_DEGREE;
  const caveat = "which is true north to south only. For square cells, use a projected CRS.";
  const became = `${parameter.name} of ${metres} m became ${degrees.toPrecision(4)} degrees, ${caveat}`;
  return [degrees, ...findings, warning("UNIT_APPROXIMATE", became)];
}

/** The CRS that a result's own sizes and bounds are in, where the caller asked for one. */
export const outputCrs = (job: Job): CrsFacts | undefined => (job.rules.crs === "ignored" ? undefined : job.asked);

/** Replaces each quantity with a number in the units that the engine will work in. */
export function resolveQuantities(_: Bench, job: Job): Amendment {
  const sizes = new Map(quantitiesOf(job).map((quantity) => [quantity as object, inWorkingUnits(job, quantity)]));
  const resolve = (standIn: object): unknown => {
    const [size] = sizes.get(standIn) ?? [];
    if (!(standIn instanceof Quantity) || size === undefined) return standIn;
    if (standIn.perFeature) return { $expression: `(${standIn.perFeature}\n) * ${size}` };
    return standIn.parameter.integer ? Math.round(size) : size;
  };
  const resolved = job.operation.parameters.flatMap((parameter) => {
    const value = mapStandIns(job.values[parameter.name], resolve);
    return value === undefined ? [] : [[parameter.name, takesAmounts(parameter) ? asList(value).join() : value]];
  });
  return { values: Object.fromEntries(resolved), findings: [...sizes.values()].flatMap(([, ...findings]) => findings) };
}

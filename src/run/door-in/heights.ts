import { note, warning } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { isRaster } from "../../datasets/dataset.js";
import { viewRaster } from "../../datasets/raster-copy.js";
import type { Amendment, Job } from "../job.js";
import { mainInput, metresPerUnit, rastersOf, withRole } from "../job.js";

const FOOT = 0.3048;
/** No real exaggeration is this far from 1; such a factor is meant to turn degrees into metres. */
const DEGREE_FACTOR = 1000;

/** Once ground distances are in metres, heights must be too, and a factor meant to bridge the two must go. */
export async function convertHeights(bench: Bench, job: Job): Promise<Amendment> {
  const dem = rastersOf(job).find((input) => input === mainInput(job)) ?? rastersOf(job)[0];
  const { base, working, apart } = job.frame;
  const moved = apart || working?.id !== base?.id ? base : undefined;
  if (!dem || !job.rules.terrain || !isRaster(dem.original)) return {};
  const gridInFeet = moved?.metres_per_unit && moved.metres_per_unit !== 1 ? moved.metres_per_unit : undefined;
  const factors = withRole(job, "height_scale").map(({ name }) => ({ name, factor: Number(job.values[name] ?? 1) }));
  const dropped = factors.filter(
    ({ factor }) => moved?.geographic && (factor > DEGREE_FACTOR || factor < 1 / DEGREE_FACTOR),
  );
  const callerScaled = factors.some((one) => one.factor !== 1 && !dropped.includes(one));
  const values = Object.fromEntries(dropped.map(({ name }) => [name, 1]));
  const findings = dropped.map(({ name, factor }) =>
    warning(
      "SCALE_IGNORED",
      `${name} = ${factor} was set to 1: the cells' true size in metres is used, which is exact at every latitude.`,
    ),
  );
  const unit = dem.original.facts.bands[0]?.unit ?? "";
  const declared = /^(ft|f(oo|ee)t|us.?(survey)?.?f(oo|ee)?t|ftus)/i.test(unit)
    ? FOOT
    : /^m(et(re|er)s?)?$/i.test(unit)
      ? 1
      : undefined;
  // A caller's own factor relates heights to the grid's units, so only the grid's change of unit is made up for.
  const toMetres = callerScaled ? gridInFeet : (declared ?? gridInFeet);
  if (!toMetres || toMetres === 1) return { values, findings };
  const factor = toMetres / (metresPerUnit(job.frame) ?? 1);
  if (Math.abs(factor - 1) < 1e-4) return { values, findings };
  const { label } = dem.current;
  const current = await viewRaster(bench, dem.current, "heights_converted", [
    "-ot",
    "Float32",
    "-scale",
    "0",
    "1",
    "0",
    String(factor),
  ]);
  const converted = `The heights of ${label} were converted from feet; heights in the arguments and results are metres.`;
  const fix = factors[0] ? ` If they are metres, set ${factors[0].name} to relate them to feet.` : "";
  const assumed = `${label} names no height unit, so feet were assumed, as for its grid. ${converted}${fix}`;
  const said = declared || callerScaled ? note(converted) : warning("HEIGHT_UNIT_ASSUMED", assumed);
  return { inputs: [{ ...dem, current }], values, findings: [...findings, said] };
}

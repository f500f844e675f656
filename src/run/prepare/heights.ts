import { isRaster } from "../../datasets/dataset.js";
import { viewRaster } from "../../datasets/working-copy.js";
import type { Run } from "../run.js";

const FOOT = 0.3048;
/** No real exaggeration is this far from 1; such a factor is meant to turn degrees into metres. */
const DEGREE_FACTOR = 1000;

/** Once ground distances are in metres, heights must be too, and a factor meant to bridge the two must go. */
export async function prepareHeights(run: Run): Promise<void> {
  const dem = run.rasters.find((input) => input === run.main) ?? run.rasters[0];
  const moved = run.frame.movedGrid?.crs;
  if (!dem || !run.rules.terrain || !isRaster(dem.original)) return;
  const gridInFeet = moved?.metres_per_unit && moved.metres_per_unit !== 1 ? moved.metres_per_unit : undefined;
  let callerScaled = false;
  for (const parameter of run.withRole("height_scale")) {
    const factor = Number(run.call.values[parameter.name] ?? 1);
    if (moved?.geographic && (factor > DEGREE_FACTOR || factor < 1 / DEGREE_FACTOR)) {
      run.call.values[parameter.name] = 1;
      run.warn(
        "SCALE_IGNORED",
        `${parameter.name} = ${factor} was set to 1: the cells' true size in metres is used, which is exact at every latitude.`,
      );
    } else callerScaled ||= factor !== 1;
  }
  const unit = dem.original.facts.bands[0]?.unit ?? "";
  const declared = /^(ft|f(oo|ee)t|us.?(survey)?.?f(oo|ee)?t|ftus)/i.test(unit)
    ? FOOT
    : /^m(et(re|er)s?)?$/i.test(unit)
      ? 1
      : undefined;
  // A caller's own factor relates heights to the grid's units, so only the grid's change of unit is made up for.
  const toMetres = callerScaled ? gridInFeet : (declared ?? gridInFeet);
  if (!toMetres || toMetres === 1 || run.frame.working?.metres_per_unit === null) return;
  const factor = toMetres / (run.frame.working?.metres_per_unit ?? 1);
  if (Math.abs(factor - 1) < 1e-4) return;
  dem.current = await viewRaster(run, dem.current, ["-ot", "Float32", "-scale", "0", "1", "0", String(factor)]);
  const converted = `The heights of ${dem.current.label} were converted from feet; heights in the arguments and results are metres.`;
  if (declared || callerScaled) run.notes.push(converted);
  else {
    const factorName = run.withRole("height_scale")[0]?.name;
    const fix = factorName ? ` If they are metres, set ${factorName} to relate them to feet.` : "";
    run.warn(
      "HEIGHT_UNIT_ASSUMED",
      `${dem.current.label} names no height unit, so feet were assumed, as for its grid. ${converted}${fix}`,
    );
  }
}

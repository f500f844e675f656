import { plural } from "../../core/text.js";
import { type Dataset, isNumericField, isVector, kindOf } from "../../datasets/dataset.js";
import { distortion, TRUE_WITHIN } from "../../datasets/earth.js";
import type { VectorFacts } from "../../worker/protocol.js";
import { crsName, percent, type Run } from "../run.js";

const TOTAL_DRIFT = 0.01;
const ONE_FEATURE_DRIFT = 0.1;

async function checkDrift(run: Run, before: Dataset<VectorFacts>, after: Dataset<VectorFacts>): Promise<void> {
  const found = await run.qgis.call("measure_drift", { before: before.source, after: after.source });
  if (found.before === 0) return;
  const change = found.after / found.before - 1;
  const what = kindOf(before.facts) === "polygon" ? "area" : "length";
  const sizes = `from ${Number(found.before.toPrecision(7))} to ${Number(found.after.toPrecision(7))} in the working CRS's units`;
  const passed = Math.abs(change) <= TOTAL_DRIFT && found.worst <= ONE_FEATURE_DRIFT;
  const advice = passed ? "" : ` Measure ${what} on the original, or use a smaller tolerance.`;
  const detail = `Total ${what} changed by ${percent(change)}, ${sizes}; one feature's by ${percent(found.worst)}.${advice}`;
  run.check("x-alidade:drift", passed, "GEOMETRY_DRIFT", detail);
}

function checkUnitColumns(run: Run, { label, facts }: Dataset<VectorFacts>): void {
  const columns = facts.fields.map(({ name }) => name).filter((name) => run.rules.unit_columns?.includes(name));
  const { crs, placement } = facts.crs ? facts : (run.main?.current.facts ?? facts);
  if (!crs || columns.length === 0 || (crs.metres_per_unit === 1 && distortion(crs, placement) <= TRUE_WITHIN)) return;
  const fix = "For metres, reproject first to a local CRS, such as the UTM zone.";
  run.warn(
    "UNITS_NOT_METRES",
    `In ${label}, ${columns.join(", ")}: the unit is the ${crs.unit} of ${crsName(crs)}, not the metre on the ground. ${fix}`,
  );
}

/** Compares the main result with the main input, while both are in the working CRS. */
export async function checkShapes(run: Run, result: Dataset<VectorFacts>): Promise<void> {
  checkUnitColumns(run, result);
  const input = run.main?.current;
  if (!input || !isVector(input)) return;
  if (run.rules.drift) await checkDrift(run, input, result);
  if (run.rules.centroid && kindOf(input.facts) === "polygon") {
    const outside = await run.qgis.call("count_outside", { polygons: input.source, points: result.source });
    const detail = `${plural(outside, "centroid")} fell outside the polygon it stands for. native:pointonsurface gives a point that is always inside.`;
    run.check(
      "x-alidade:centroids_inside",
      outside === 0,
      "CENTROID_OUTSIDE",
      outside > 0 ? detail : "Every centroid is inside its polygon.",
    );
  }
}

/** Coordinates taken from columns: text there gives rows with no shape, and crossed names give the wrong place. */
export function checkCoordinateColumns(run: Run): void {
  const { xy } = run.rules;
  const table = run.vector(xy?.table);
  if (!xy || !table) return;
  const [x, y] = [String(run.valueOf(xy.x)), String(run.valueOf(xy.y))];
  if (/^(lat(itude)?|northing)$/i.test(x) && /^(lo?ng?|longitude|easting)$/i.test(y)) {
    const problem = `${xy.x} is ${x} and ${xy.y} is ${y}, which looks swapped: x is longitude or easting, whatever a CRS's axis order.`;
    run.require("x-alidade:axis_order", false, "COORDINATES_SWAPPED", `${problem} Exchange the two.`);
  }
  const text = table.facts.fields.find(({ name, type }) => [x, y].includes(name) && !isNumericField(type));
  if (text) run.notes.push(`The coordinate column ${text.name} holds text, which QGIS converts where it can.`);
}

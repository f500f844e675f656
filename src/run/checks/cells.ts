import { listSome } from "../../core/text.js";
import { looksClassified } from "../../datasets/cell-types.js";
import { isRaster } from "../../datasets/dataset.js";
import { percent, type Run } from "../run.js";

const ZONES_EXAMINED = 2000;
/** Reached by a round zone of about 100 cells. */
const COARSE = 0.1;
const KEEPS_CLASSES = /^near|mode|major|^(max|min|med)|quartile|^q[13]/i;

export async function checkZones(run: Run): Promise<void> {
  const zones = run.vector(run.rules.zonal?.zones);
  const raster = run.input(run.rules.zonal?.raster)?.current;
  if (!zones || !raster || !isRaster(raster)) return;
  const { transform, extent } = raster.facts;
  const found = await run.qgis.call("zone_coverage", { zones: zones.source, transform, extent, limit: ZONES_EXAMINED });
  const of = `of ${found.length}${found.length < zones.facts.rows ? " examined" : ""}`;
  const leaving = found.filter(({ inside }) => inside < 0.995);
  const least = percent(Math.min(...leaving.map(({ inside }) => inside)));
  const outside = `Zones (${leaving.length} ${of}) reach partly or wholly outside the extent of ${raster.label}, which covers as little as ${least} of one. Their statistics describe the covered part only.`;
  run.check(
    "x-alidade:zones_covered",
    leaving.length === 0,
    "ZONE_LEAVES_RASTER",
    leaving.length > 0 ? outside : "The raster covers every zone.",
  );
  // Our own operation weights each cell by its coverage.
  if (run.operation.provider === "alidade") return;
  const coarse = found.filter(({ misassigned }) => misassigned > COARSE).length;
  const partly = `Zones (${coarse} ${of}) cover many of their cells only partly, yet each cell counts as wholly in or out by its cell centre, so sums and counts can be far off. alidade:zonal_statistics weights cells by exact coverage.`;
  run.check(
    "x-alidade:cells_fine_enough",
    coarse === 0,
    "PARTIAL_CELLS",
    coarse > 0 ? partly : "Cells are small against the zones, or line up with them.",
  );
}

export function checkResampling(run: Run): void {
  for (const parameter of run.withRole("resampling")) {
    const method = run.choiceOf(parameter);
    const raster = run.inputFor(parameter)?.current;
    const band = raster && isRaster(raster) ? raster.facts.bands.find(looksClassified) : undefined;
    if (!method || !band || KEEPS_CLASSES.test(method)) continue;
    const codes = band.distinct ? ` (${listSome(band.distinct, 8)})` : "";
    const detail = `${raster?.label} looks like a grid of classes${codes}, and ${method} resampling averages them into codes that do not exist. For categories, set ${parameter.name} to nearest neighbour or mode.`;
    run.check("x-alidade:classes_preserved", false, "CLASSES_AVERAGED", detail);
  }
}

import { basename } from "node:path";
import { type Finding, note, warning } from "../core/findings.js";
import type { Georeferencing } from "../worker/file-methods.js";
import type { GeoTransform } from "../worker/place-facts.js";
import type { RasterFacts } from "../worker/raster-facts.js";
import { findSidecars } from "../workspace/sidecars.js";
import { type Bench, type Changed, crsName, type Dataset } from "./dataset.js";
import { viewRaster } from "./raster-copy.js";

/** Formats that can be placed in more than one way. */
const DRIVERS = ["GTiff", "PNG", "JPEG", "JP2OpenJPEG", "HFA", "AAIGrid"];
const PLACING = /^\.(\w+w|wld|tab|prj|aux\.xml)$/;

/** World files round their figures, so corners need only meet within a hundredth of a cell. */
function sameGrid(a: GeoTransform, { transform: b, width, height }: RasterFacts): boolean {
  const apart = (at: 0 | 3): number =>
    Math.abs(a[at] - b[at]) +
    Math.abs((a[at + 1] as number) - (b[at + 1] as number)) * width +
    Math.abs((a[at + 2] as number) - (b[at + 2] as number)) * height;
  return Math.hypot(apart(0), apart(3)) < Math.hypot(b[1], b[4]) / 100;
}

type Account = Georeferencing & { name: string };

function conflict(label: string, about: string, accounts: Account[], agrees: (one: Account) => boolean): Finding[] {
  const [used, ignored] = [accounts.find(agrees), accounts.find((one) => !agrees(one))];
  if (!used || !ignored) return [];
  const problem = `For ${label}, ${used.name} and ${ignored.name} disagree about ${about}, and ${used.name} was used.`;
  return [warning("GEOREFERENCING_CONFLICT", `${problem} If that is the wrong one, mend or remove it.`)];
}

/** Says which account of a raster's place was used where they differ, and applies a .prj that GDAL passes over. */
export async function settleGeoreferencing(
  bench: Bench,
  dataset: Dataset<RasterFacts>,
  crsDeclared: boolean,
): Promise<Changed<RasterFacts>> {
  const { label, source, facts } = dataset;
  const sidecars = findSidecars(source.path).flatMap(({ path, ending }) => (PLACING.test(ending) ? path : []));
  if (sidecars.length === 0 || !DRIVERS.includes(facts.driver)) return {};
  const found = await bench.qgis.call("georeferencing", { path: source.path, driver: facts.driver, sidecars });
  const names = ["the file's own georeferencing", ...sidecars.map((file) => basename(file))];
  const accounts = found.map((one, at) => ({ ...one, name: names[at] as string }));
  const withGrid = accounts.filter(({ transform }) => transform);
  const withCrs = crsDeclared ? [] : accounts.filter(({ crs }) => crs);
  const findings = [
    ...conflict(label, "where it lies", withGrid, ({ transform }) => sameGrid(transform as GeoTransform, facts)),
    ...conflict(label, "its CRS", withCrs, ({ crs }) => crs?.id === facts.crs?.id),
  ];
  const [stated] = withCrs;
  if (facts.crs || !stated?.crs) return { findings };
  return {
    dataset: await viewRaster(bench, dataset, "crs_declared", ["-a_srs", stated.crs.id]),
    findings: [...findings, note(`The CRS of ${label} was read from ${stated.name}: ${crsName(stated.crs)}.`)],
  };
}

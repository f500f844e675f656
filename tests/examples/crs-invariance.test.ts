import { beforeAll, describe, expect, test } from "vitest";
import { builtInCatalog } from "../../src/catalog/load.js";
import { alwaysMeasures, operationOf } from "../../src/catalog/operation.js";
import { useWorkspace } from "../support/workspace.js";
import { disagreements, runTwins } from "./crs-twins.js";

/** Each says outright that figures are in other units or come from other cells. */
const EXCUSES = ["UNITS_NOT_METRES", "UNIT_APPROXIMATE", "RASTER_RESAMPLED"];
/**
 * Random results; an example off the fixtures' site; slivers that making a twin opens where edges meet in a T; data
 * that has no twins; reports that copy positions from their input; and GRASS, for time.
 */
const LEFT_OUT = /random|antimeridian|checkgeometrygap|fixgeometry|^(grass|pdal):|mesh/;

const catalog = builtInCatalog();
const measures = ({ id, rules }) =>
  alwaysMeasures(rules ?? {}) ||
  rules?.unit_columns ||
  operationOf(catalog, id).parameters.some(({ role }) => role === "length" || role === "area");
const entries = catalog.entries
  .filter((entry) => entry.example && !entry.unverified && !LEFT_OUT.test(entry.id) && measures(entry))
  .filter(({ id, usage }) => process.env.ALIDADE_TEST_EVERY_EXAMPLE || usage === "everyday" || /^native:/.test(id));

describe("an operation that measures, on the same data in degrees, Web Mercator, feet and mixed CRSs", () => {
  const workspace = useWorkspace();
  let runs = [];
  beforeAll(async () => {
    runs = await runTwins(workspace, entries);
  }, 900_000);

  test.each(entries.map(({ id }) => id))("%s gives the figures that it gives in UTM, or says why not", (id) => {
    const [utm, ...twins] = runs.filter((run) => run.id === id);
    expect([utm, ...twins].flatMap(({ refusal }) => refusal ?? [])).toEqual([]);
    expect(utm.figures).not.toEqual({});
    const silent = twins.filter(({ warnings }) => !warnings.some((code) => EXCUSES.includes(code)));
    expect(silent.flatMap((twin) => disagreements(utm, twin).map((text) => `${twin.name}: ${text}`))).toEqual([]);
  });

  test("the comparison sees a length left in the CRS's own units", () => {
    const [utm, ...twins] = runs.filter(({ id }) => id === "native:boundingboxes");
    expect(twins.map((twin) => disagreements(utm, twin).length)).toEqual([4, 4, 4]);
  });
});

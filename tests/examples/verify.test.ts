import { beforeAll, describe, expect, test } from "vitest";
import { builtInCatalog } from "../../src/catalog/load.js";
import { cli } from "../support/clients.js";
import { useFolder } from "../support/workspace.js";

const catalog = builtInCatalog();
const LIES = [
  ["native:centroids", "produces", "line", "point"],
  ["native:polygonstolines", "produces", "raster", "line"],
  ["native:explodelines", "cardinality", "fewer", "more"],
  ["native:addautoincrementalfield", "changes", "neither", "attributes"],
  ["native:translategeometry", "changes", "attributes", "geometry"],
  ["native:promotetomulti", "changes", "geometry", "neither"],
  ["gdal:cliprasterbyextent", "grid", "same", "new"],
  ["native:slope", "reach", "cell", "neighbourhood"],
  ["gdal:rgbtopct", "reach", "neighbourhood", "far"],
];

describe("catalog verify, on a folder of entries", () => {
  const folder = useFolder();
  const altered = (id, change) => ({ ...catalog.get(id), ...change });
  const verify = (...more) => cli(["catalog", "verify", folder.root, ...more]);
  let run;
  const verdict = (id) => run.json().verdicts.find((one) => one.id === id);

  beforeAll(() => {
    const entries = [
      ...LIES.map(([id, facet, lie]) => altered(id, { facets: { ...catalog.get(id).facets, [facet]: [lie] } })),
      altered("native:buffer", {}),
      altered("native:dissolve", { example: { arguments: { INPUT: "parcels.geojson", FIELD: ["colour"] } } }),
      altered("native:extractbyexpression", {
        example: { arguments: { INPUT: "wells.geojson", EXPRESSION: "false" } },
      }),
      altered("native:clip", { unverified: "It needs data that is not here." }),
    ];
    folder.write("entries.json", JSON.stringify({ version: 1, entries }));
    run = verify("--json");
  });

  test.each(LIES)("catches %s declaring %s: %s", (id, facet, lie, truth) => {
    expect(verdict(id)).toMatchObject({
      status: "contradicted",
      problems: [`facets.${facet} declares ${lie}, but the example shows ${truth}.`],
    });
  });

  test("fails an example that does not run, with the cause", () => {
    expect(verdict("native:dissolve")).toMatchObject({ status: "failed", problems: [expect.stringMatching(/colour/)] });
  });

  test("takes an empty result as proof of nothing", () => {
    expect(verdict("native:extractbyexpression").problems).toContain(
      "The example's result is empty, so it shows nothing.",
    );
  });

  test("exits with 1 when any entry is false", () => {
    expect([run.status, run.json().ok]).toEqual([1, false]);
  });

  test("passes a true entry, and counts apart one that records why it cannot run", () => {
    const { status, stdout } = verify("native:buffer", "native:clip");
    expect(stdout).toMatch(/native +1 of 2 verified +1 record why not/);
    expect(status).toBe(0);
  });
});

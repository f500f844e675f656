import { beforeAll, describe, expect, test } from "vitest";
import { builtInCatalog } from "../../src/catalog/load.js";
import { cli } from "../support/clients.js";
import { box, collection } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";

const catalog = builtInCatalog();
const FORMS = ["feet", "mercator", "south_up", "masked", "nulls"];

describe("catalog verify --twins, on a folder of entries", () => {
  const folder = useFolder();
  const altered = (id, change) => ({ ...catalog.get(id), twins_differ: undefined, ...change });
  const undeclared = (id, change = {}) =>
    altered(id, { rules: { ...catalog.get(id).rules, measures: "nothing", ground_columns: {} }, ...change });
  let run;
  const verdict = (id) => run.json().verdicts.find((one) => one.id === id);
  const outcomes = (id) => Object.fromEntries(verdict(id).comparisons.map(({ form, outcome }) => [form, outcome]));

  beforeAll(() => {
    const entries = [
      altered("native:buffer", {}),
      altered("native:rescaleraster", {}),
      undeclared("native:joinbynearest"),
      undeclared("native:shortestline", { twins_differ: [{ forms: ["feet", "nulls"], reason: "Feet." }] }),
      altered("native:centroids", { example: { arguments: { INPUT: "yard.geojson" } } }),
    ];
    folder.write("entries.json", JSON.stringify({ version: 1, entries }));
    folder.write("fixtures/yard.geojson", collection(27700, [box(530_000, 180_000, 80)]));
    run = cli(["catalog", "verify", folder.root, "--twins", "--form", FORMS.join(), "--json"]);
  }, 300_000);

  test("passes a buffer, on the forms that touch a layer", () => {
    expect(outcomes("native:buffer")).toEqual({ feet: "same", mercator: "same", nulls: "same" });
  });

  test("passes a raster operation, on the forms that touch a raster", () => {
    expect(outcomes("native:rescaleraster")).toEqual({
      feet: "same",
      mercator: "same",
      south_up: "same",
      masked: "same",
    });
  });

  test("makes twins of the folder's own fixtures, wherever they lie", () => {
    expect(outcomes("native:centroids")).toEqual({ feet: "same", mercator: "same", nulls: "same" });
  });

  test("fails an entry that no longer declares what it measures", () => {
    expect(outcomes("native:joinbynearest")).toEqual({ feet: "differs", mercator: "differs", nulls: "same" });
    const problem = verdict("native:joinbynearest").comparisons[0].problems.find((text) => /distance/.test(text));
    const [, metres, feet] = /([\d.]+) became ([\d.]+)/.exec(problem);
    expect(feet / metres).toBeCloseTo(3937 / 1200, 2);
    expect([run.status, run.json().ok]).toEqual([1, false]);
  });

  test("excuses only the forms named, and reports one that needs no excuse", () => {
    expect(outcomes("native:shortestline")).toEqual({ feet: "excused", mercator: "differs", nulls: "same" });
    expect(verdict("native:shortestline").stale).toEqual(["nulls: Feet."]);
  });

  test("counts by form, and gives each verdict on stderr as it comes", () => {
    expect(run.json().by_form.feet).toEqual({ same: 3, differs: 1, refused: 0, excused: 1 });
    expect(run.stderr).toContain(JSON.stringify(verdict("native:buffer")));
  });

  test("names the forms when one is unknown", () => {
    expect(cli(["catalog", "verify", "--twins", "--form", "yards"]).stderr).toMatch(/no form "yards".*degrees, feet/);
  });
});

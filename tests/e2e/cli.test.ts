import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { publishedSchemas } from "../../scripts/schemas.js";
import { builtInCatalog } from "../../src/catalog/load.js";
import { packagePath } from "../../src/core/package.js";
import { qgisAt } from "../../src/worker/locate.js";
import { cli } from "../support/clients.js";
import { useFolder } from "../support/workspace.js";

const w = useFolder();
const alidade = (...args) => cli(args, { cwd: w.root });
beforeAll(() => w.copyFixtures());

test("search, describe and run print for people, or as JSON; exits are 0, 1 and 2", () => {
  expect(
    alidade("search", "points", "to", "lines", "--inputs", "point", "--produces", "line", "--json").json().candidates[0]
      .id,
  ).toBe("native:pointstopath");
  expect(alidade("describe", "native:buffer").stdout).toMatch(/DISTANCE.*"500 m"/);
  const buffer = ["run", "native:buffer", "INPUT=towns.geojson", "DISTANCE=50 m", "OUTPUT=zones.gpkg"];
  expect(alidade(...buffer)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("zones.gpkg (polygon, EPSG:4326)"),
  });
  const failed = alidade("run", "native:buffer", "INPUT=town.geojson", "DISTANCE=1", "--json");
  expect([failed.status, failed.json()]).toMatchObject([
    1,
    { code: "FILE_NOT_FOUND", message: expect.stringContaining("towns.geojson") },
  ]);
  expect([
    alidade("search").status,
    alidade("search", "x", "--inputs", "blob").status,
    alidade("run", "native:buffer", "oops").status,
  ]).toEqual([2, 2, 2]);
});

describe("the catalogue", () => {
  test("has an entry for every algorithm, and facts that the installed QGIS gives again", () => {
    expect(
      alidade("catalog", "import", "fresh", "--provider", "native,qgis,gdal,grass,pdal,3d", "--json").json(),
    ).toMatchObject({ algorithms: 747 });
    const ids = builtInCatalog().entries.map(({ id }) => id);
    expect(
      builtInCatalog()
        .allFacts.map(({ id }) => id)
        .sort(),
    ).toEqual(ids);
    const names = (root) =>
      readdirSync(root, { recursive: true })
        .filter((name) => name.endsWith(".json"))
        .sort();
    expect(names(w.path("fresh/facts"))).toEqual(names(packagePath("catalog", "facts")));
    for (const name of names(w.path("fresh/facts")))
      expect(w.read(`fresh/facts/${name}`), name).toBe(readFileSync(packagePath("catalog", "facts", name), "utf8"));
  });

  test("validation names the file, line, field and fix, without QGIS", () => {
    const entry = (id, more) =>
      `  - id: ${id}\n    title: T\n    summary: S\n    distinguishes: D\n    requests: [frobnicate widgets]\n${more}\n`;
    const entries = [
      entry("my:a", "    facets: {produces: [poligon]}"),
      entry("my:b", "    facets: {}\n    folded_into: native:bufer"),
      entry("my:c", "    facets: {}"),
      entry("my:c", "    facets: {}"),
    ];
    w.write("mine/ops.yaml", `version: 1\nentries:\n${entries.join("")}`);
    const validate = (...more) =>
      cli(["catalog", "validate", "mine", ...more], { cwd: w.root, env: { ALIDADE_QGIS_PREFIX: "none" } });
    const { status, stdout } = validate();
    expect(status).toBe(1);
    expect(stdout).toMatch(/mine\/ops.yaml:8: my:a facets.produces.0 .*Did you mean polygon/);
    expect(stdout).toMatch(/ops.yaml:15: my:b folded_into .*Did you mean native:buffer/);
    expect(stdout).toMatch(/my:c id is a duplicate/);
    expect(validate("--format", "github").stdout).toMatch(/^::error file=mine\/ops.yaml,line=8,/);
  });

  test.each(publishedSchemas())("schemas/%s is up to date (npm run schemas)", (name, text) => {
    expect(readFileSync(packagePath("schemas", name), "utf8")).toBe(text);
  });
});

describe("set-up", () => {
  const bare = (PATH) => ({
    env: { PATH, ALIDADE_CACHE_DIR: w.path("cache"), ALIDADE_QGIS_PREFIX: "", CONDA_PREFIX: "" },
    cwd: w.root,
  });

  test("says what and how large before it installs, or exactly what to install", () => {
    chmodSync(w.path(w.write("bin/micromamba", "")), 0o755);
    expect(cli(["setup", "--dry-run", "--own"], bare(w.path("bin"))).stderr).toMatch(
      /To install: QGIS 3.44.*MB to download[\s\S]*To install: GRASS/,
    );
    expect(cli(["setup", "--dry-run", "--own"], bare(w.path("none")))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Install QGIS 3.44.*Search works without it/),
    });
  });

  test("doctor names what is missing, and the fix", () => {
    const { status, json } = cli(["doctor", "--json"], { cwd: w.root, env: { ALIDADE_QGIS_PREFIX: w.path("none") } });
    expect([status, json().findings.find(({ name }) => name === "QGIS")]).toMatchObject([
      1,
      { state: "missing", fix: expect.stringContaining("alidade setup") },
    ]);
  });

  test.each([
    ["debian", "bin/python3", "lib/python3/dist-packages"],
    ["QGIS.app", "Contents/MacOS/bin/python3", "Contents/Resources/python"],
    ["QGIS-3.44.app", "Contents/MacOS/python", "Contents/Frameworks/lib/python3.12/site-packages"],
    ["OSGeo4W", "apps/Python312/python.exe", "apps/qgis-ltr/python"],
  ])("an install laid out as %s is recognised", (prefix, python, bindings) => {
    w.write(`${prefix}/${python}`, "");
    expect(qgisAt(w.path(prefix))).toBeUndefined();
    w.write(`${prefix}/${bindings}/qgis/core/__init__.py`, "");
    expect(qgisAt(w.path(prefix))).toMatchObject({
      python: w.path(prefix, python),
      env: { PYTHONPATH: w.path(prefix, bindings) },
    });
  });
});

import { chmodSync, readdirSync, statSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { bindArguments } from "../../src/arguments/bind.js";
import { builtInCatalog } from "../../src/catalog/load.js";
import { operationOf } from "../../src/catalog/operation.js";
import { inFolder } from "../../src/cli/catalog/examples/relocate.js";
import { packagePath } from "../../src/core/package.js";
import { program, query } from "../support/gdal.js";
import { useWorkspace } from "../support/workspace.js";

// With no sandbox, nothing but our own care keeps an engine from writing.
const w = useWorkspace({ sandbox: false });
const catalog = builtInCatalog();

/** Copies the fixtures, with each vector also as a GeoPackage of each kind that GDAL would rewrite. */
const PREPARE = `
import glob, os, shutil, sqlite3, sys
from osgeo import gdal
gdal.UseExceptions()
fixtures, root = sys.argv[1:]
held = []
for kind in ("old", "wal", "live"):
    shutil.copytree(fixtures, f"{root}/{kind}")
    for source in glob.glob(f"{root}/{kind}/*.geojson"):
        path = source.replace(".geojson", ".gpkg")
        gdal.VectorTranslate(path, source, options=["-dsco", "VERSION=1.2"]).Close()
        db = sqlite3.connect(path, isolation_level=None)
        if kind == "old":
            name, sql = db.execute("SELECT name, sql FROM sqlite_master WHERE name LIKE 'rtree%update3'").fetchone()
            db.execute(f'DROP TRIGGER "{name}"')
            db.execute(sql.replace("AFTER UPDATE ON", 'AFTER UPDATE OF "geom" ON'))
        else:
            db.execute("PRAGMA journal_mode=WAL")
        if kind == "live":
            db.execute(f"DELETE FROM {os.path.basename(path)[:-5]} WHERE rowid = 1 AND {int('wells' in path)}")
            held.append(db)
        else:
            db.close()
for ending in ("shp", "sqlite", "tab", "gdb", "gml"):
    gdal.VectorTranslate(f"{root}/old/wells.{ending}", f"{fixtures}/wells.geojson").Close()
os.remove(f"{root}/old/wells.xsd")
gdal.Translate(f"{root}/old/dem.gpkg", f"{fixtures}/dem.tif").Close()
gdal.BuildVRT(f"{root}/old/mosaic.vrt", [f"{root}/old/dem.tif"]).Close()
# Leaves each log as a program that still has the file open would.
os._exit(0)
`;
const KINDS = ["old", "wal", "live"];

/** A folder's own time shows even a file that came and went. */
function state() {
  const names = KINDS.flatMap((kind) => [
    kind,
    ...readdirSync(w.path(kind), { recursive: true }).map((name) => `${kind}/${name}`),
  ]);
  const hashes = w.snapshot();
  return Object.fromEntries(names.map((name) => [name, `${statSync(w.path(name)).mtimeMs} ${hashes[name]}`]));
}

let before = {};
beforeAll(() => {
  program("python", "-c", PREPARE, packagePath("catalog", "fixtures"), w.root);
  chmodSync(w.path("wal/wells.gpkg"), 0o444);
  before = state();
});

const VECTORS = [
  ...KINDS.map((kind) => `${kind}/wells.gpkg`),
  ...["shp", "sqlite", "tab", "gdb", "gml"].map((ending) => `old/wells.${ending}`),
];

test.each([...VECTORS, "old/dem.tif", "old/dem.gpkg", "old/mosaic.vrt"])(
  "no tool changes %s or its folder",
  async (INPUT) => {
    const operation = VECTORS.includes(INPUT) ? "native:centroids" : "native:rasterlayerstatistics";
    const steps = [{ id: "one", operation, arguments: { INPUT } }];
    await w.alidade.describeDataset({ path: INPUT });
    await w.alidade.previewMap({ paths: [INPUT] });
    await w.run(operation, { INPUT });
    expect(await w.alidade.validatePlan({ plan: { steps } })).toMatchObject({ valid: true });
    expect(await w.alidade.executePlan({ plan: { steps } })).toMatchObject({ status: "ok" });
    expect(state()).toEqual(before);
  },
);

test("what is only in a GeoPackage's log is seen", async () => {
  const reply = await w.run("native:centroids", { INPUT: "live/wells.gpkg" });
  expect(query(w.path(reply.outputs.OUTPUT.path))).toHaveLength(w.json("live/wells.geojson").features.length - 1);
});

const runnable = catalog.entries.filter(
  (entry) => entry.example && !entry.example.before && !entry.withheld && !entry.unverified,
);
const sample = [...new Set(runnable.map(({ id }) => id.split(":")[0]))].flatMap((provider) => {
  const own = runnable.filter(({ id }) => id.startsWith(`${provider}:`));
  const readsVector = ({ example }) => JSON.stringify(example.arguments).includes(".geojson");
  const pick = (entries, count) => {
    const length = Math.min(count, entries.length);
    return fc.sample(fc.shuffledSubarray(entries, { minLength: length, maxLength: length }), {
      seed: 7,
      numRuns: 1,
    })[0];
  };
  return [
    ...pick(own.filter(readsVector), 2),
    ...pick(
      own.filter((entry) => !readsVector(entry)),
      1,
    ),
  ];
});

test.each(sample.map((entry, at) => [entry.id, KINDS[at % 2], entry.example]))(
  "nor does %s, in %s",
  async (id, kind, example) => {
    const args = JSON.parse(JSON.stringify(example.arguments).replaceAll(".geojson", ".gpkg"));
    const { outputs } = bindArguments(operationOf(catalog, id), args);
    const apart = outputs.map(({ parameter, ref }) => [parameter.name, `results/${id.replace(":", "_")}/${ref.path}`]);
    await w.run(id, { ...inFolder(catalog, id, args, kind), ...Object.fromEntries(apart) });
    expect(state()).toEqual(before);
  },
);

import { existsSync, linkSync, readdirSync, symlinkSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { program, raster } from "../support/gdal.js";
import { box, point, X, Y } from "../support/shapes.js";
import { useFolder, useWorkspace } from "../support/workspace.js";

const outside = useFolder();
// Without the sandbox, so that it is the guards that are shown to hold.
const w = useWorkspace({ sandbox: false });

beforeAll(() => {
  outside.vector("secret.geojson", 32633, [point(X, Y)]);
  outside.grid("secret.tif", () => 7);
  w.vector("in.geojson", 32633, [[box(X, Y, 100), { name: "../up", n: 1 }]]);
  w.grid("dem.tif", (column) => column);
});

const codeOf = async (operation, args) => (await w.refusal(operation, args)).code;
const mosaic = (source, band = "") =>
  `<VRTDataset rasterXSize="20" rasterYSize="20"><VRTRasterBand dataType="Float32" band="1"${band}><SimpleSource><SourceFilename relativeToVRT="0">${source}</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>`;

describe("paths", () => {
  test("that leave the workspace are refused, in or out", async () => {
    symlinkSync(outside.root, w.path("door"));
    symlinkSync(outside.path("secret.geojson"), w.path("link.geojson"));
    symlinkSync(outside.path("new.gpkg"), w.path("dangling.gpkg"));
    for (const INPUT of [
      outside.path("secret.geojson"),
      "../x.geojson",
      "door/secret.geojson",
      "link.geojson",
      "/vsizip/a.zip",
      "PG:dbname=x",
      "memory://x",
    ]) {
      expect([INPUT, await codeOf("native:centroids", { INPUT })]).toEqual([INPUT, "PATH_OUTSIDE_WORKSPACE"]);
    }
    for (const OUTPUT of ["../new.gpkg", "door/new.gpkg", "dangling.gpkg", "/vsistdout/x.gpkg"]) {
      expect([OUTPUT, await codeOf("native:centroids", { INPUT: "in.geojson", OUTPUT })]).toEqual([
        OUTPUT,
        "PATH_OUTSIDE_WORKSPACE",
      ]);
    }
    expect(readdirSync(outside.root).sort()).toEqual(["secret.geojson", "secret.tif"]);
  });

  test("inside other values are held to the same rule", async () => {
    const secret = outside.path("secret.geojson");
    expect(await codeOf("native:extractbyextent", { INPUT: "in.geojson", EXTENT: secret })).toBe(
      "PATH_OUTSIDE_WORKSPACE",
    );
    expect(await codeOf("native:reprojectlayer", { INPUT: "in.geojson", TARGET_CRS: secret })).toBe("INVALID_ARGUMENT");
    expect(await codeOf("native:dxfexport", { LAYERS: [{ layer: secret }], CRS: "EPSG:32633", OUTPUT: "a.dxf" })).toBe(
      "PATH_OUTSIDE_WORKSPACE",
    );
    expect(await codeOf("native:centroids", { INPUT: "in.geojson|subset=1=1" })).toBe("INVALID_PATH");
    expect(await codeOf("native:centroids", { INPUT: "in.geojson", OUTPUT: ".alidade/runs/x.gpkg" })).toBe(
      "INVALID_PATH",
    );
  });

  test("through a sidecar are refused", async () => {
    program("ogr2ogr", w.path("side.shp"), w.path("in.geojson"));
    symlinkSync(outside.path("secret.geojson"), w.path("side.cpg"));
    expect(await codeOf("native:centroids", { INPUT: "side.shp" })).toBe("PATH_OUTSIDE_WORKSPACE");
  });
});

describe("files that name other files", () => {
  const stats = (INPUT) => codeOf("native:rasterlayerstatistics", { INPUT });

  test("are known by content, whatever they are called", async () => {
    expect(await stats(w.write("disguised.tif", mosaic(outside.path("secret.tif"))))).toBe("INDIRECT_FORMAT");
    const layer = `<OGRVRTDataSource><OGRVRTLayer name="secret"><SrcDataSource>${outside.path("secret.geojson")}</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>`;
    expect(await codeOf("native:centroids", { INPUT: w.write("disguised.geojson", layer) })).toBe("INDIRECT_FORMAT");
    w.write("shadowed.tif.ovr", mosaic(outside.path("secret.tif")));
    expect(await stats(w.grid("shadowed.tif", () => 1))).toBe("INDIRECT_FORMAT");
  });

  test("are read only as a plain mosaic of workspace files", async () => {
    expect(await stats(w.write("out.vrt", mosaic(outside.path("secret.tif"))))).toBe("PATH_OUTSIDE_WORKSPACE");
    expect(await stats(w.write("nested.vrt", mosaic(w.path("disguised.tif"))))).toBe("INDIRECT_FORMAT");
    expect(await stats(w.write("raw.vrt", mosaic(w.path("dem.tif"), ' subClass="VRTRawRasterBand"')))).toBe(
      "INDIRECT_FORMAT",
    );
    await w.run("gdal:buildvirtualraster", { INPUT: ["dem.tif"], OUTPUT: "sub/mosaic.vrt" });
    expect(w.read("sub/mosaic.vrt")).toContain(">../dem.tif<");
    const reply = await w.run("native:rasterlayerstatistics", { INPUT: "sub/mosaic.vrt" });
    expect(reply.values.MEAN).toBe(9.5);
    expect(w.json(reply.manifest).inputs.map(({ path }) => path)).toEqual(["sub/mosaic.vrt", "dem.tif"]);
  });
});

describe("text that would reach code or a shell", () => {
  test.each(["env('HOME')", "CASE WHEN 1 THEN eval('1') END", "array(1)[file_size('x')]", "load_layer('x', 'ogr')"])(
    "the expression %s is refused",
    async (FORMULA) => {
      expect(await codeOf("native:fieldcalculator", { INPUT: "in.geojson", FIELD_NAME: "x", FORMULA })).toBe(
        "UNSAFE_EXPRESSION",
      );
      expect(
        await codeOf("native:refactorfields", {
          INPUT: "in.geojson",
          FIELDS_MAPPING: [{ name: "x", type: "text", expression: FORMULA }],
        }),
      ).toBe("UNSAFE_EXPRESSION");
      expect(await codeOf("native:buffer", { INPUT: "in.geojson", DISTANCE: { expression: FORMULA } })).toBe(
        "UNSAFE_EXPRESSION",
      );
    },
  );

  test("values, formulas and column names are refused before GRASS or GDAL sees them", async () => {
    const touch = `touch ${w.path("ran")}`;
    w.vector("named.geojson", 32633, [[box(X, Y, 100), { [`a;${touch}`]: 1, "$(b)": 2 }]]);
    expect(await codeOf("grass:r.buffer", { input: "dem.tif", distances: `1$(${touch})` })).toBe("UNSAFE_ARGUMENT");
    expect(await codeOf("grass:r.mapcalc.simple", { a: "dem.tif", expression: `A"; ${touch}; "` })).toBe(
      "INVALID_FORMULA",
    );
    expect(await codeOf("grass:v.dissolve", { input: "named.geojson", column: `a;${touch}` })).toBe("UNSAFE_ARGUMENT");
    expect(await codeOf("gdal:dissolve", { INPUT: "named.geojson" })).toBe("UNSAFE_ARGUMENT");
    expect(await codeOf("gdal:rastercalculator", { INPUT_A: "dem.tif", BAND_A: 1, FORMULA: "__import__(A)" })).toBe(
      "INVALID_FORMULA",
    );
    expect(await codeOf("gdal:slope", { INPUT: "dem.tif", EXTRA: "-q" })).toBe("ARGUMENT_WITHHELD");
    expect(await codeOf("gdal:contour", { INPUT: "dem.tif", FIELD_NAME: "--config" })).toBe("UNSAFE_ARGUMENT");
    expect(await codeOf("native:splitvectorlayer", { INPUT: "in.geojson", FIELD: "name", OUTPUT: "parts" })).toBe(
      "UNSAFE_ARGUMENT",
    );
    expect(existsSync(w.path("ran"))).toBe(false);
  });
});

describe("inputs", () => {
  test("are never written over, under any name, even with overwrite", async () => {
    program("ogr2ogr", w.path("own.gpkg"), w.path("in.geojson"));
    linkSync(w.path("own.gpkg"), w.path("hard.gpkg"));
    for (const OUTPUT of ["own.gpkg", "./a/../own.gpkg", "hard.gpkg", "own.gpkg|layername=more"]) {
      expect(await w.refusal("native:centroids", { INPUT: "own.gpkg", OUTPUT }, { overwrite: true })).toMatchObject({
        code: "OUTPUT_OVERWRITES_INPUT",
      });
    }
  });

  test("are left as they are by algorithms that edit in place or write beside them", async () => {
    const before = w.snapshot();
    await w.run("gdal:rasterize_over_fixed_value", {
      INPUT: "in.geojson",
      INPUT_RASTER: "dem.tif",
      BURN: 99,
      OUTPUT: "made/burnt.tif",
    });
    await w.run("native:truncatetable", { INPUT: "own.gpkg", OUTPUT: "made/emptied.gpkg" });
    await w.run("native:slope", { INPUT: "dem.tif", OUTPUT: "made/slope.tif" });
    await w.run("native:rasterlayerstatistics", { INPUT: "dem.tif" });
    expect(raster(w.path("made/burnt.tif")).max).toBe(99);
    expect(Object.fromEntries(Object.entries(w.snapshot()).filter(([name]) => !name.startsWith("made")))).toEqual(
      before,
    );
  });
});

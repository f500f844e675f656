import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { program, raster, scalar } from "../support/gdal.js";
import { box, metresPerDegree, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const FOOT = 1200 / 3937;
const TIME = 300_000_001.5;
const site = (lon) => `+proj=tmerc +lat_0=45 +lon_0=${lon} +datum=WGS84`;
const STORED = {
  utm: { crs: "EPSG:32633" },
  feet: { crs: "+proj=utm +zone=33 +datum=WGS84 +units=us-ft", unit: FOOT },
  mercator: { crs: "EPSG:3857" },
  degrees: { crs: "EPSG:4326", step: 1e-9 },
  across_180: { crs: "EPSG:4326", step: 1e-7, ground: site(179.9999) },
};
const FORMS = Object.keys(STORED);

/** 20 by 20 points a metre apart, on a plane that rises 0.1 m for each metre east and 0.2 m for each metre north. */
const LATTICE = Array.from({ length: 400 }, (_, id) => {
  const [x, y] = [id % 20, Math.floor(id / 20)];
  return { X: x, Y: y, Z: 100 + 0.1 * x + 0.2 * y, GpsTime: TIME, Classification: x % 2 ? 6 : 2, Id: id };
});

const pdal = (...stages) => program("pdal", "pipeline", w.path(w.write("pipeline.json", JSON.stringify(stages))));

/** Writes points that are given in metres from a site. */
function scan(name, points, { crs, step = 0.001, unit = 1, ground = site(15), ...las }) {
  const rows = points.map((point) => Object.values({ ...point, Z: point.Z / unit }));
  w.write("points.txt", [Object.keys(points[0]), ...rows].join("\n"));
  const origin = step > 1e-8 && crs === "EPSG:4326" ? 0 : "auto";
  pdal(w.path("points.txt"), ...(crs ? [{ type: "filters.reprojection", in_srs: ground, out_srs: crs }] : []), {
    type: "writers.las",
    filename: w.path(name),
    extra_dims: "all",
    ...{ minor_version: 2, dataformat_id: 3 },
    ...{ scale_x: step, scale_y: step, scale_z: 0.001, offset_x: origin, offset_y: "auto" },
    ...las,
  });
  return name;
}

/** A file's points, as they are stored or in metres from a site. */
function pointsOf(name, ground?) {
  const moving = ground ? [{ type: "filters.reprojection", out_srs: ground }] : [];
  const reader = { type: "readers.las", filename: w.path(name), use_eb_vlr: true };
  pdal(reader, ...moving, { type: "writers.text", filename: w.path("read.txt"), precision: 10, quote_header: false });
  const [names, ...rows] = w
    .read("read.txt")
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(","));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, Number(row[index])])));
}

/** The furthest that any point lies from its place in the lattice, in metres. */
const worstShift = (points) =>
  Math.max(...points.map(({ X, Y, Id }) => Math.hypot(X - LATTICE[Id].X, Y - LATTICE[Id].Y)));

function cellsOf(name) {
  const rows = program("gdal_translate", "-q", "-of", "XYZ", w.path(name), "/vsistdout/").trim().split("\n");
  return rows.map((row) => Number(row.split(" ")[2]));
}

beforeAll(() => {
  for (const form of FORMS) scan(`${form}.las`, LATTICE, STORED[form]);
});

describe.each(FORMS)("a cloud stored as %s", (form) => {
  const INPUT = `${form}.las`;

  test("is counted in cells of the size asked for, on the ground", async () => {
    const reply = await w.run("pdal:density", { INPUT, RESOLUTION: "3.3 m", OUTPUT: `${form}_count.tif` });
    const inSide = [4, 3, 3, 4, 3, 3];
    expect(cellsOf(`${form}_count.tif`)).toEqual(inSide.toReversed().flatMap((rows) => inSide.map((n) => n * rows)));
    expect(codes(reply)).toEqual([]);
  });

  test("is triangulated to the plane that it lies on", async () => {
    await w.run("pdal:exportrastertin", { INPUT, RESOLUTION: "4 m", OUTPUT: `${form}_tin.tif` });
    const { size } = raster(w.path(`${form}_tin.tif`));
    const cells = cellsOf(`${form}_tin.tif`);
    // Three cells east and two north of the south-west one, whose centre is the first point.
    expect(cells[(size[1] - 3) * size[0] + 3] * (STORED[form].unit ?? 1)).toBeCloseTo(100 + 1.2 + 1.6, 2);
  });

  test("is thinned by ground distance, and the points kept are unchanged", async () => {
    const reply = await w.run("pdal:thinbyradius", { INPUT, SAMPLING_RADIUS: "1.9 m", OUTPUT: `${form}_thin.las` });
    const everyOther = pointsOf(INPUT).filter(({ Id }) => LATTICE[Id].X % 2 === 0 && LATTICE[Id].Y % 2 === 0);
    expect(pointsOf(`${form}_thin.las`)).toEqual(everyOther);
    expect(codes(reply)).toEqual(form === "feet" ? ["HEIGHT_UNIT_ASSUMED"] : []);
  });

  test("has the outline that PDAL draws round the same points in plain metres", async () => {
    // Hexagons are laid from the first point; this one keeps their edges clear of the lattice.
    const points = [{ ...LATTICE[0], X: 0.37, Y: 0.41 }, ...LATTICE];
    const [name, OUTPUT] = [scan(`${form}_more.las`, points, STORED[form]), `${form}_outline.gpkg`];
    await w.run("pdal:boundary", { INPUT: name, RESOLUTION: "2.1 m", THRESHOLD: 1, OUTPUT });
    const hexagons = ["--filters.hexbin.edge_size=2.1", "--filters.hexbin.threshold=1"];
    const plain = JSON.parse(program("pdal", "info", "--boundary", ...hexagons, w.path(scan("plain.las", points, {}))));
    const drawn = `ST_Area(ST_GeomFromText('${plain.boundary.boundary}'))`;
    const ratio = scalar(w.path(OUTPUT), `SELECT ST_Area(ST_Transform(geom, 6933)) / ${drawn} AS ratio FROM {out}`);
    expect(ratio).toBeCloseTo(1, 3);
  });

  test("is cut into tiles of a ground size that keep its CRS and every point", async () => {
    await w.run("pdal:tile", { LAYERS: [INPUT], LENGTH: "10.5 m", OUTPUT: `${form}_tiles` });
    const names = readdirSync(w.path(`${form}_tiles`)).filter((name) => name.endsWith(".las"));
    const tiles = names.map((name) => pointsOf(`${form}_tiles/${name}`, STORED[form].ground ?? site(15)));
    expect(names).toEqual(["0-0.las", "0-1.las", "1-0.las", "1-1.las"]);
    expect(tiles.map((tile) => tile.length)).toEqual([121, 99, 99, 81]);
    expect(worstShift(tiles.flat())).toBeLessThan(0.01);
  });
});

describe("a written cloud", () => {
  test("keeps its millimetres in degrees, and says what scale that took", async () => {
    const reply = await w.run("pdal:reproject", { INPUT: "utm.las", CRS: "EPSG:4326", OUTPUT: "lonlat.las" });
    const points = pointsOf("lonlat.las", site(15));
    expect([points.length, codes(reply)]).toEqual([400, []]);
    expect(worstShift(points)).toBeLessThan(0.001);
    expect(reply.notes.join()).toMatch(/scale 1e-9, 1e-9, 0.001/);
    await w.run("pdal:reproject", { INPUT: "lonlat.las", CRS: "EPSG:32632", OUTPUT: "zone32.laz" });
    expect(worstShift(pointsOf("zone32.laz", site(15)))).toBeLessThan(0.001);
  });

  test("says when LAS cannot hold its precision", async () => {
    const INPUT = scan("fiji.las", LATTICE, { crs: "EPSG:32660", ground: site(179.9999) });
    const reply = await w.run("pdal:reproject", { INPUT, CRS: "EPSG:4326", OUTPUT: "fiji_lonlat.las" });
    expect(codes(reply)).toEqual(["VALUES_ROUNDED"]);
    expect(worstShift(pointsOf("fiji_lonlat.las", site(179.9999)))).toBeLessThan(0.05);
  });

  test.each([
    ["old", { dataformat_id: 1 }, "Id", 7],
    ["infrared", { minor_version: 4, dataformat_id: 8, extra_dims: undefined }, "Infrared", 77],
  ])("keeps every attribute of an %s file", async (name, las, attribute, value) => {
    const points = LATTICE.map((point) => ({ ...point, ...(name === "infrared" && { Infrared: 77 }) }));
    const INPUT = scan(`${name}.las`, points, { ...STORED.utm, ...las });
    await w.run("pdal:convertformat", { INPUT, OUTPUT: `${name}.laz` });
    expect(pointsOf(`${name}.laz`)).toEqual(pointsOf(INPUT));
    expect(pointsOf(`${name}.laz`)[7][attribute]).toBe(value);
  });

  test("is relabelled without being moved", async () => {
    const INPUT = scan("local.las", LATTICE, {});
    await w.run("pdal:assignprojection", { INPUT, CRS: "EPSG:25833", OUTPUT: "labelled.las" });
    expect(pointsOf("labelled.las")).toEqual(pointsOf(INPUT));
    expect((await w.refusal("pdal:merge", { LAYERS: ["utm.las", INPUT] })).code).toBe("CRS_MISSING");
  });
});

test("rows have the attributes asked for, at full precision", async () => {
  await w.run("pdal:exportvector", { INPUT: "utm.las", ATTRIBUTE: ["GpsTime", "Id"], OUTPUT: "rows.gpkg" });
  expect(scalar(w.path("rows.gpkg"), `SELECT SUM(Id) FROM {out} WHERE GpsTime = ${TIME}`)).toBe((399 * 400) / 2);
});

describe("merging", () => {
  test("brings clouds in other CRSs to the first one's", async () => {
    const reply = await w.run("pdal:merge", { LAYERS: ["degrees.las", "mercator.las", "utm.las"], OUTPUT: "all.las" });
    const points = pointsOf("all.las", site(15));
    expect([points.length, codes(reply), reply.outputs.OUTPUT.crs]).toEqual([1200, [], "EPSG:4326"]);
    expect(worstShift(points)).toBeLessThan(0.001);
  });

  test("brings heights to one unit, and says when that unit is assumed", async () => {
    const reply = await w.run("pdal:merge", { LAYERS: ["utm.las", "feet.las"], OUTPUT: "heights.las" });
    const errors = pointsOf("heights.las").map(({ Z, Id }) => Math.abs(Z - LATTICE[Id].Z));
    expect(Math.max(...errors)).toBeLessThan(0.001);
    expect(codes(reply)).toEqual(["HEIGHT_UNIT_ASSUMED"]);
  });

  test("keeps the finer scale, and names attributes that a file lacks", async () => {
    const fine = scan("fine.las", [{ X: 0.0007, Y: 30.0003, Z: 1 }], { ...STORED.utm, step: 0.0001, dataformat_id: 1 });
    const reply = await w.run("pdal:merge", { LAYERS: ["utm.las", fine], OUTPUT: "two.las" });
    const [given, merged] = [[...pointsOf("utm.las"), ...pointsOf(fine)], pointsOf("two.las")];
    expect(Math.max(...merged.map(({ X, Y }, i) => Math.hypot(X - given[i].X, Y - given[i].Y)))).toBeLessThan(2e-5);
    expect(reply.warnings.map(({ message }) => message).join()).toMatch(/fine.las lack.*Id/);
  });
});

describe("picking points", () => {
  test("clips by polygons in another CRS, keeping once what lies in two", async () => {
    const [east, north] = metresPerDegree(45);
    const square = (from, side) => box(15 + from / east, 45 + from / north, side / east, side / north);
    const OVERLAY = w.vector("squares.geojson", 4326, [square(0.5, 4), square(2.5, 4)]);
    await w.run("pdal:clip", { INPUT: "mercator.las", OVERLAY, OUTPUT: "clipped.las" });
    expect(pointsOf("clipped.las")).toHaveLength(16 + 16 - 4);
  });

  test("clips and crops across 180°, however longitudes are written", async () => {
    const [east, north] = metresPerDegree(45);
    const [west, side] = [179.9999 + 5.5 / east, 5 / east];
    const OVERLAY = w.vector("beyond.geojson", 4326, [box(-180, 45 + 0.5 / north, west + side - 180, 3 / north)]);
    const points = LATTICE.map((point) => ({ ...point, X: 179.9999 + point.X / east, Y: 45 + point.Y / north }));
    const eastward = scan("eastward.las", points, { step: 1e-9, a_srs: "EPSG:4326" });
    for (const INPUT of ["across_180.las", eastward]) {
      const inside = pointsOf(INPUT).filter(({ Id }) => Id % 20 > 5 && Id % 20 <= 10 && Id >= 20 && Id < 80);
      const FILTER_EXTENT = [west, west + side, 45 + 0.5 / north, 45 + 3.5 / north].join();
      await w.run("pdal:filter", { INPUT, FILTER_EXPRESSION: "Z > 0", FILTER_EXTENT, OUTPUT: `cropped_${INPUT}` });
      expect(pointsOf(`cropped_${INPUT}`)).toEqual(inside);
      await w.run("pdal:clip", { INPUT, OVERLAY, OUTPUT: `clipped_${INPUT}` });
      expect(pointsOf(`clipped_${INPUT}`)).toEqual(inside.filter(({ Id }) => Id % 20 >= 8));
    }
  });

  test.each([
    ["Classification = 2 AND NOT (Id >= 20)", 10],
    ['"Id" IN (1, 2, 3) OR Id * 2 - 1 > 795', 4],
    ["classification NOT IN (6) AND Id <> 0 AND Z > -1e-3", 199],
  ])("%s keeps %i", async (FILTER_EXPRESSION, count) => {
    await w.run("pdal:filter", { INPUT: "utm.las", FILTER_EXPRESSION, OUTPUT: `kept${count}.las` });
    expect(pointsOf(`kept${count}.las`)).toHaveLength(count);
  });

  test.each(["Hieght > 3", "Z >", "abs(Z) > 1", "Z = 'a'"])("%s is refused", async (FILTER_EXPRESSION) => {
    expect((await w.refusal("pdal:filter", { INPUT: "utm.las", FILTER_EXPRESSION })).code).toBe("INVALID_ARGUMENT");
  });

  test("a bare size on degrees is refused", async () => {
    expect((await w.refusal("pdal:density", { INPUT: "degrees.las", RESOLUTION: 1 })).code).toBe("UNIT_REQUIRED");
  });
});

describe("a grid", () => {
  const gridOf = async (ATTRIBUTE) => {
    await w.run("pdal:exportraster", { INPUT: "utm.las", ATTRIBUTE, RESOLUTION: 4, OUTPUT: `${ATTRIBUTE}.tif` });
    return raster(w.path(`${ATTRIBUTE}.tif`));
  };

  test("holds a time that Float32 cannot, and is no wider than it need be", async () => {
    expect((await gridOf("GpsTime")).mean).toBeCloseTo(TIME, 3);
    expect((await gridOf("Z")).bands[0].type).toBe("Float32");
  });

  test("of classes holds only classes", async () => {
    await gridOf("Classification");
    expect(cellsOf("Classification.tif").filter((code) => code !== 2 && code !== 6)).toEqual([]);
  });

  test("counts past 32,767", async () => {
    const INPUT = scan("heap.las", Array(40_000).fill({ X: 0, Y: 0, Z: 0 }), STORED.utm);
    await w.run("pdal:density", { INPUT, OUTPUT: "heap.tif" });
    expect(cellsOf("heap.tif")).toEqual([40_000]);
  });

  test("is empty, not 0, between the files of an index", async () => {
    const far = LATTICE.map((point) => ({ ...point, X: point.X + 42 }));
    await w.run("pdal:virtualpointcloud", {
      LAYERS: ["utm.las", scan("far.las", far, STORED.utm)],
      OUTPUT: "both.vpc",
    });
    await w.run("pdal:density", { INPUT: "both.vpc", RESOLUTION: 20.5, OUTPUT: "both.tif" });
    expect(cellsOf("both.tif")).toEqual([400, -9999, 400]);
  });

  test("lines up with an origin, and loses no point to a header that is out of date", async () => {
    const bytes = readFileSync(w.path("utm.las"));
    bytes.writeDoubleLE(X + 5, 179);
    writeFileSync(w.path("stale.las"), bytes);
    await w.run("pdal:density", { INPUT: "stale.las", RESOLUTION: 5, ORIGIN_X: X, ORIGIN_Y: Y, OUTPUT: "stale.tif" });
    expect(cellsOf("stale.tif").reduce((sum, count) => sum + count)).toBe(400);
    expect(raster(w.path("stale.tif")).geoTransform[3] % 5).toBe(0);
  });
});

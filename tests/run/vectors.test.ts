import { beforeAll, describe, expect, test } from "vitest";
import { query, scalar } from "../support/gdal.js";
import { box, line, point, polygon, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const at = (...pairs) => pairs.map(([x, y]) => [X + x, Y + y]);
const said = (reply) => reply.warnings.map(({ message }) => message).join("\n");
const rowsOf = (reply) => query(w.path(reply.outputs.OUTPUT.path));

beforeAll(() => {
  w.vector("two.geojson", 32633, [
    [box(X, Y, 100), { code: "007", kind: "x" }],
    [box(X + 100, Y, 100), { code: "012", kind: "x" }],
  ]);
  w.vector("inside.geojson", 32633, [
    [point(X + 10, Y + 10), { v: 1 }],
    [point(X + 20, Y + 10), { v: 2 }],
  ]);
});

describe("geometry", () => {
  test("a bow tie keeps both lobes, on a copy, and the repair is counted", async () => {
    w.vector("bowtie.geojson", 32633, [polygon(...at([0, 0], [100, 100], [100, 0], [0, 100]))]);
    const before = w.read("bowtie.geojson");
    const reply = await w.run("native:dissolve", { INPUT: "bowtie.geojson", OUTPUT: "lobes.gpkg" });
    expect(scalar(w.path("lobes.gpkg"), "SELECT ST_Area(geom) FROM {out}")).toBeCloseTo(5000, 3);
    expect(reply.repairs).toEqual([expect.objectContaining({ input: "bowtie.geojson", count: 1 })]);
    expect(w.read("bowtie.geojson")).toBe(before);
    expect((await w.run("native:checkvalidity", { INPUT_LAYER: "bowtie.geojson" })).values.INVALID_COUNT).toBe(1);
  });

  test("a shape that cannot be read is said, not passed by", async () => {
    w.vector("unread.geojson", 32633, [point(X + 10, Y + 10), { type: "Pointt", coordinates: [X + 20, Y + 10] }]);
    const reply = await w.run("native:countpointsinpolygon", { POLYGONS: "two.geojson", POINTS: "unread.geojson" });
    expect(said(reply)).toMatch(/1 of the 2 rows of unread.geojson have no readable shape/);
  });

  test("an empty result, and inputs that cannot meet, are said", async () => {
    w.vector("far.geojson", 32633, [box(X + 50_100, Y, 100)]);
    expect(
      said(await w.run("native:countpointsinpolygon", { POLYGONS: "far.geojson", POINTS: "inside.geojson" })),
    ).toMatch(/do not overlap.*50 km/);
    expect(codes(await w.run("native:extractbyexpression", { INPUT: "inside.geojson", EXPRESSION: "v > 5" }))).toEqual([
      "EMPTY_RESULT",
    ]);
  });

  test("points and lines on a shared border are said; others draw nothing", async () => {
    w.vector("on.geojson", 32633, [point(X + 100, Y + 50)]);
    w.vector("along.geojson", 32633, [line(...at([100, 10], [100, 90]))]);
    w.vector("across.geojson", 32633, [line(...at([50, 10], [150, 90]))]);
    expect(
      codes(await w.run("native:countpointsinpolygon", { POLYGONS: "two.geojson", POINTS: "on.geojson" })),
    ).toEqual(["ON_BORDER"]);
    expect(codes(await w.run("native:sumlinelengths", { POLYGONS: "two.geojson", LINES: "along.geojson" }))).toEqual([
      "ON_BORDER",
    ]);
    expect(
      codes(await w.run("native:joinattributesbylocation", { INPUT: "on.geojson", JOIN: "two.geojson" })),
    ).toContain("ON_BORDER");
    expect(
      codes(await w.run("native:countpointsinpolygon", { POLYGONS: "two.geojson", POINTS: "inside.geojson" })),
    ).toEqual([]);
    expect(codes(await w.run("native:sumlinelengths", { POLYGONS: "two.geojson", LINES: "across.geojson" }))).toEqual(
      [],
    );
  });

  test("drift from simplifying is measured", async () => {
    // The gable adds 1000 to a square of 10000.
    w.vector("house.geojson", 32633, [polygon(...at([0, 0], [100, 0], [100, 100], [50, 120], [0, 100]))]);
    expect(said(await w.run("native:simplifygeometries", { INPUT: "house.geojson", TOLERANCE: "25 m" }))).toMatch(
      /area changed by -9.1%, from 11000 to 10000/,
    );
    expect(codes(await w.run("native:simplifygeometries", { INPUT: "house.geojson", TOLERANCE: "1 m" }))).toEqual([]);
  });

  test("a centroid outside its polygon is said", async () => {
    w.vector("u.geojson", 32633, [
      polygon(...at([0, 0], [100, 0], [100, 100], [90, 100], [90, 10], [10, 10], [10, 100], [0, 100])),
    ]);
    expect(said(await w.run("native:centroids", { INPUT: "u.geojson" }))).toMatch(/outside.*pointonsurface/);
    expect(codes(await w.run("native:centroids", { INPUT: "two.geojson" }))).toEqual([]);
  });
});

describe("tables", () => {
  const join = (table, more = {}) =>
    w.run("native:joinattributestable", {
      INPUT: "two.geojson",
      FIELD: "code",
      INPUT_2: w.write("table.csv", table),
      FIELD_2: "code",
      ...more,
    });

  test("codes keep their zeros, so a clean join matches and draws nothing", async () => {
    const reply = await join("code,n\n007,5\n012,6\n");
    expect(rowsOf(reply)).toEqual([
      { code: "007", kind: "x", code_2: "007", n: 5 },
      { code: "012", kind: "x", code_2: "012", n: 6 },
    ]);
    expect(reply.warnings).toEqual([]);
  });

  test.each([
    ["code,n\n7,5\n12,6\n", /leading zeros.*matched without/],
    ["code,n\n007 ,5\n012,6\n", /1 of 2 rows.*spaces/],
    ["code,n\n007,5\n007,9\n012,6\n", /not unique.*"007".*only the first/],
  ])("a join to %j says what went wrong", async (table, pattern) => {
    expect(said(await join(table))).toMatch(pattern);
  });

  test("a spatial join that keeps one match of several says so", async () => {
    expect(
      codes(
        await w.run("native:joinattributesbylocation", { INPUT: "two.geojson", JOIN: "inside.geojson", METHOD: 1 }),
      ),
    ).toContain("JOIN_REPEATED_KEYS");
  });

  test("a summary join counts 0 for an empty polygon", async () => {
    const reply = await w.run("native:joinbylocationsummary", {
      INPUT: "two.geojson",
      JOIN: "inside.geojson",
      SUMMARIES: ["count"],
    });
    expect(rowsOf(reply).map((row) => row.v_count)).toEqual([2, 0]);
  });

  test("numbers kept as text, and rows left with no shape, are said", async () => {
    const ordered = { INPUT: "two.geojson", FIELD: "code", OPERATOR: "<", VALUE: "9" };
    expect(codes(await w.run("native:extractbyattribute", { ...ordered, FIELD: "kind", OPERATOR: ">" }))).toEqual([
      "NUMBERS_AS_TEXT",
    ]);
    expect(rowsOf(await w.run("native:extractbyattribute", ordered))).toEqual([{ code: "007", kind: "x" }]);
    expect(codes(await w.run("native:extractbyattribute", { ...ordered, OPERATOR: "=", VALUE: "007" }))).toEqual([]);
    const gaps = { INPUT: w.write("gaps.csv", "x,y\n15.1,45.1\n3,\n"), XFIELD: "x", YFIELD: "y" };
    expect(codes(await w.run("native:createpointslayerfromtable", gaps))).toEqual(["MISSING_GEOMETRY"]);
    expect(codes(await w.run("native:buffer", { INPUT: "two.geojson", DISTANCE: "-80 m" }))).toEqual([
      "MISSING_GEOMETRY",
    ]);
  });

  test("a merge names the columns that it fills with nulls", async () => {
    w.vector("other.geojson", 32633, [[box(X, Y + 100, 100), { code: "099", sort: "y" }]]);
    expect(said(await w.run("native:mergevectorlayers", { LAYERS: ["two.geojson", "other.geojson"] }))).toMatch(
      /two.geojson lacks sort.*other.geojson lacks kind/,
    );
    expect(codes(await w.run("native:mergevectorlayers", { LAYERS: ["two.geojson", "two.geojson"] }))).toEqual([]);
  });

  test.each([
    ["native:multiparttosingleparts", {}],
    ["native:buffer", { DISTANCE: "1 m" }],
    ["gdal:buffervectors", { DISTANCE: "1 m" }],
  ])("%s keeps a repeated fid as data", async (operation, more) => {
    w.vector(
      "fids.geojson",
      4326,
      [7, 7, 8].map((fid, index) => [point(15 + index / 100, 45), { fid }]),
    );
    const reply = await w.run(operation, { INPUT: "fids.geojson", ...more });
    expect(rowsOf(reply)).toEqual([{ fid: 7 }, { fid: 7 }, { fid: 8 }]);
  });

  test("a GeoPackage's own key may repeat in a result", async () => {
    await w.run("native:savefeatures", { INPUT: "inside.geojson", OUTPUT: "keyed.gpkg" });
    const reply = await w.run("native:shortestline", {
      SOURCE: "keyed.gpkg",
      DESTINATION: "two.geojson",
      NEIGHBORS: 2,
    });
    expect(reply.outputs.OUTPUT.rows).toBe(4);
  });
});

describe("arguments that QGIS would let pass", () => {
  test.each([
    ["native:dissolve", { FIELD: "knd" }, "UNKNOWN_FIELD", /Did you mean kind\? Accepted: code, kind/],
    ["native:fieldcalculator", { FIELD_NAME: "n", FORMULA: '"cod" || 1' }, "UNKNOWN_FIELD", /code/],
    ["native:buffer", { DISTANSE: 5 }, "UNKNOWN_ARGUMENT", /Did you mean DISTANCE.*SEGMENTS/],
    ["native:buffer", { DISTANCE: 5, END_CAP_STYLE: "Flatt" }, "INVALID_ARGUMENT", /"Round".*"Flat".*"Square"/],
    ["native:slope", {}, "KIND_MISMATCH", /polygon data, but raster/],
    ["native:bufer", {}, "UNKNOWN_OPERATION", /native:buffer/],
    ["native:filedownloader", {}, "OPERATION_WITHHELD", /withheld/],
  ])("%s %j is %s", async (operation, more, code, pattern) => {
    expect(await w.refusal(operation, { INPUT: "two.geojson", ...more })).toMatchObject({
      code,
      message: expect.stringMatching(pattern),
    });
  });
});

test("a point on a border of thousands of vertices is said, and one a millimetre inside is not", async () => {
  const shared = Array.from({ length: 3001 }, (_, step) => [X + (step % 2), Y + step]);
  const side = (x) => ({ type: "Polygon", coordinates: [[...shared, [x, Y + 3000], [x, Y], shared[0]]] });
  w.vector("ragged.geojson", 32633, [side(X - 50), side(X + 50), box(X + 100, Y, 10)]);
  const count = (name, ...points) =>
    w.run("native:countpointsinpolygon", { POLYGONS: "ragged.geojson", POINTS: w.vector(name, 32633, points) });
  const on = await count("on.geojson", point(X + 0.5, Y + 1999.5), point(X + 100, Y + 5), point(X + 20, Y + 5));
  expect(on.warnings).toMatchObject([{ code: "ON_BORDER", message: expect.stringMatching(/^2 .*shared/) }]);
  expect(codes(await count("off.geojson", point(X + 0.501, Y + 1999.5)))).toEqual([]);
});

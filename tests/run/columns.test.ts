import { readdirSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { aliasInExpression } from "../../src/run/engine/aliases.js";
import { layersOf, program, query, raster, scalar } from "../support/gdal.js";
import { box, collection, line, point, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const fileOf = (reply) => w.path(Object.values<{ path: string }>(reply.outputs)[0].path);
const rowsOf = (reply) => query(fileOf(reply));
const column = (reply, name) => rowsOf(reply).map((row) => row[name]);
const said = (reply) => reply.warnings.map(({ message }) => message).join("\n");
const points = (name, ...rows) =>
  w.vector(
    name,
    32633,
    rows.map((row, index) => [point(X + 10 + 20 * index, Y + 10 + 30 * (index % 2)), row]),
  );

beforeAll(() => {
  points("fids.geojson", { fid: 7, v: 1 }, { fid: 7, v: 2 }, { fid: 3, v: 4 });
  w.vector("zone.geojson", 32633, [[box(X, Y, 100), { zone: "A", pop: 10 }]]);
  w.write("plain.csv", "code,n\n100,1\n200,2\n");
});

describe("a column called fid is data", () => {
  test("in expressions, with text that spells it left alone", async () => {
    const FORMULA = `fid + "FID" + attribute('fid') + length('fid')`;
    const reply = await w.run("native:fieldcalculator", { INPUT: "fids.geojson", FIELD_NAME: "n", FORMULA });
    expect(rowsOf(reply)).toEqual([7, 7, 3].map((fid, row) => ({ fid, v: 2 ** row, n: 3 * fid + 3 })));
  });

  test("renaming it in any expression can be undone", () => {
    const parts = ["fid", '"fid"', "'fid'", "'it''s fid'", "@fid", "fid(1)", "fids", "/* fid */", "'\\' fid'", "é"];
    const there = (name) => (name === "fid" ? "other" : name);
    let seed = 1;
    const pick = () => {
      seed = (seed * 48271) % 2147483647;
      return seed % parts.length;
    };
    for (let round = 0; round < 200; round++) {
      const picked = Array.from({ length: 6 }, pick);
      const expected = picked.map((index) => (index < 2 ? "other" : parts[index])).join(" + ");
      expect(aliasInExpression(picked.map((index) => parts[index]).join(" + "), there)).toBe(expected);
    }
  });

  test("on the other side of a join, and in the names built from it", async () => {
    const pair = { INPUT: "zone.geojson", JOIN: "fids.geojson" };
    expect(rowsOf(await w.run("native:joinattributesbylocation", pair))).toEqual(
      [7, 7, 3].map((fid, row) => ({ zone: "A", pop: 10, fid, v: 2 ** row })),
    );
    const [summary] = rowsOf(await w.run("native:joinbylocationsummary", { ...pair, JOIN_FIELDS: ["fid"] }));
    expect(summary).toMatchObject({ fid_sum: 17, fid_min: 3, fid_count: 3 });
  });

  test("in a merge, a package and a folder", async () => {
    points("upper.geojson", { FID: 7, v: 8 });
    const merged = await w.run("native:mergevectorlayers", { LAYERS: ["fids.geojson", "upper.geojson"] });
    expect(rowsOf(merged).map(({ fid, layer }) => `${fid} ${layer}`)).toEqual([
      "7 fids",
      "7 fids",
      "3 fids",
      "7 upper",
    ]);
    expect(column(merged, "path")[3]).toBe(w.path("upper.geojson"));
    await w.run("native:package", { LAYERS: ["fids.geojson", "plain.csv"], OUTPUT: "packed.gpkg" });
    const packed = layersOf(w.path("packed.gpkg")).map(({ name, fields }) => [name, ...fields.map((one) => one.name)]);
    expect(packed.map(String)).toEqual(expect.arrayContaining(["fids,fid,v", "plain,code,n"]));
    expect(scalar(w.path("packed.gpkg"), "SELECT styleQML FROM layer_styles")).toMatch(/name="fid"/);
    await w.run("native:splitvectorlayer", { INPUT: "fids.geojson", FIELD: "fid", OUTPUT: "split" });
    expect(readdirSync(w.path("split")).sort()).toEqual(["fid_3.gpkg", "fid_7.gpkg"]);
    expect(query(w.path("split/fid_7.gpkg"))).toEqual([1, 2].map((v) => ({ fid: 7, v })));
  });

  test("a GeoPackage's key displaces no column", async () => {
    program("ogr2ogr", w.path("zone.gpkg"), w.path("zone.geojson"));
    const scattered = await w.run("native:randompointsinpolygons", { INPUT: "zone.gpkg", POINTS_NUMBER: 3 });
    expect(column(scattered, "rand_point_id")).toEqual([0, 1, 2]);
    w.vector("halves.geojson", 32633, [box(X, Y, 50, 100), box(X + 50, Y, 50, 100)]);
    program("ogr2ogr", w.path("halves.gpkg"), w.path("halves.geojson"));
    const cut = await w.run("native:multiintersection", { INPUT: "zone.gpkg", OVERLAYS: ["halves.gpkg", "zone.gpkg"] });
    expect(column(cut, "pop")).toEqual([10, 10]);
    const FIELDS_MAPPING = ["pop", "fid"].map((name) => ({ name, type: "integer64", expression: name }));
    expect(rowsOf(await w.run("native:refactorfields", { INPUT: "zone.gpkg", FIELDS_MAPPING }))).toEqual([
      { pop: 10, fid: 1 },
    ]);
  });

  test("when a call makes one", async () => {
    const made = { INPUT: "plain.csv", FIELD_NAME: "fid", FORMULA: "0.5" };
    expect(column(await w.run("native:fieldcalculator", made), "fid")).toEqual([0.5, 0.5]);
  });
});

describe("working copies never show", () => {
  test("in a sheet, a report, or a count of columns", async () => {
    await w.run("native:exporttospreadsheet", { LAYERS: ["plain.csv"], OUTPUT: "book.xlsx" });
    expect(layersOf(w.path("book.xlsx"))[0].fields.map(({ name }) => name)).toEqual(["code", "n"]);
    await w.run("gdal:ogrinfo", { INPUT: w.write("spots.csv", "code,WKT\n1,POINT (1 2)\n"), OUTPUT: "info.html" });
    expect(w.read("info.html")).toMatch(/code/);
    expect(w.read("info.html")).not.toMatch(/alidade_row|\.alidade|\.vrt/);
    const counted = { INPUT: "plain.csv", FIELD_NAME: "k", FORMULA: "array_length(map_akeys(attributes()))" };
    expect(column(await w.run("native:fieldcalculator", counted), "k")).toEqual([2, 2]);
  });

  test("a layer in degrees is not its own nearest neighbour", async () => {
    w.vector("pair.geojson", 4326, [point(15, 0), point(15.001, 0)]);
    const reply = await w.run("native:joinbynearest", { INPUT: "pair.geojson", INPUT_2: "./pair.geojson" });
    expect(column(reply, "distance").map(Math.round)).toEqual([111, 111]);
  });

  test("a CRS that was only guessed is not written", async () => {
    w.write("guessed.geojson", collection(4326, [point(X, Y)]));
    const reply = await w.run("native:addautoincrementalfield", { INPUT: "guessed.geojson" });
    expect(reply.outputs.OUTPUT.crs).toBeUndefined();
    expect(JSON.stringify(layersOf(fileOf(reply)))).not.toMatch(/WGS/);
  });

  test("GRASS keeps any column name, and adds none", async () => {
    const rows = [1, 2].map((n) => ({ Höhe: n / 2, "my name": `é${n}`, cat: 9, order: n, FID: 5 }));
    points("named.geojson", ...rows);
    expect(rowsOf(await w.run("grass:v.extract", { input: "named.geojson", where: "cat = 9" }))).toEqual(rows);
  });
});

describe("NULL is no number", () => {
  beforeAll(() => points("gappy.geojson", { z: 10 }, { z: 10 }, { z: null }, { z: 10 }));

  test("in a burn, an interpolation or a weight", async () => {
    const burn = { INPUT: "gappy.geojson", FIELD: "z", WIDTH: 10, HEIGHT: 10 };
    for (const reply of [
      await w.run("gdal:rasterize", burn),
      await w.run("gdal:gridnearestneighbor", { INPUT: "gappy.geojson" }),
    ]) {
      expect(raster(fileOf(reply))).toMatchObject({ min: 10, max: 10 });
      expect(said(reply)).toMatch(/1 of the 4 rows.*no value/);
    }
    expect(codes(await w.run("native:meancoordinates", { INPUT: "fids.geojson", WEIGHT: "v" }))).toEqual([]);
  });

  test("in a value for each feature", async () => {
    const reply = await w.run("native:setzvalue", { INPUT: "gappy.geojson", Z_VALUE: { expression: "z * 2" } });
    expect(query(fileOf(reply), "SELECT ST_Z(geom) AS z FROM {out}")).toEqual([{ z: 20 }, { z: 20 }, { z: 20 }]);
    expect(codes(reply)).toEqual(["NULLS_LEFT_OUT"]);
  });

  test("an interpolation asks which of several columns is meant", async () => {
    expect((await w.refusal("gdal:gridlinear", { INPUT: "fids.geojson" })).message).toMatch(/Z_FIELD.*fid, v/);
  });
});

describe("a column holds its values", () => {
  test("a calculation in place keeps fractions, and whole numbers stay whole", async () => {
    const inPlace = (FORMULA, more = {}) =>
      w.run("native:fieldcalculator", { INPUT: "plain.csv", FIELD_NAME: "code", FORMULA, ...more });
    expect(column(await inPlace("code / 8"), "code")).toEqual([12.5, 25]);
    expect(layersOf(fileOf(await inPlace("code * 2")))[0].fields[0].type).toMatch(/Integer/);
    const text = await inPlace("'c' || code", { FIELD_TYPE: "Text (string)" });
    expect(Object.entries(rowsOf(text)[0])).toEqual([
      ["code", "c100"],
      ["n", 1],
    ]);
    expect(codes(await inPlace("code / 8", { FIELD_TYPE: 1 }))).toEqual(["VALUES_CUT"]);
    expect(codes(await inPlace("code / 4", { FIELD_TYPE: 1 }))).toEqual([]);
  });

  test("a merge keeps decimals and long text", async () => {
    points("whole.geojson", { n: 1, t: "a" });
    program("ogr2ogr", "-lco", "RESIZE=YES", w.path("whole.shp"), w.path("whole.geojson"));
    points("decimal.geojson", { n: 2.5, t: "longer" });
    expect(rowsOf(await w.run("native:mergevectorlayers", { LAYERS: ["whole.shp", "decimal.geojson"] }))).toMatchObject(
      [
        { n: 1, t: "a" },
        { n: 2.5, t: "longer" },
      ],
    );
    const longer = { INPUT: "whole.shp", FIELD_NAME: "t", FORMULA: "t || 'bc'" };
    expect(column(await w.run("native:fieldcalculator", longer), "t")).toEqual(["abc"]);
  });

  test("GRASS writes fractions into a column of whole numbers", async () => {
    const sampled = { map: "fids.geojson", raster: w.grid("half.tif", () => 2.5), column: "v" };
    expect(column(await w.run("grass:v.what.rast", sampled), "v")).toEqual([2.5, 2.5, 2.5]);
  });

  test("a group has only the values that its members share", async () => {
    points("members.geojson", { g: "a", n: 1, k: "x" }, { g: "a", n: 2, k: "x" }, { g: "b", n: 5, k: "y" });
    const reply = await w.run("native:collect", { INPUT: "members.geojson", FIELD: ["g"] });
    expect(query(fileOf(reply), "SELECT g, n, k FROM {out} ORDER BY g")).toEqual([
      { g: "a", n: null, k: "x" },
      { g: "b", n: 5, k: "y" },
    ]);
    expect(said(reply)).toMatch(/differ in n,/);
    const all = await w.run("native:buffer", { INPUT: "members.geojson", DISTANCE: 30, DISSOLVE: true });
    expect(rowsOf(all)).toEqual([{ g: null, n: null, k: null }]);
    const apart = { INPUT: "members.geojson", DISTANCE: 1, DISSOLVE: true, SEPARATE_DISJOINT: true };
    expect(column(await w.run("native:buffer", apart), "n").sort()).toEqual([1, 2, 5]);
    expect(codes(await w.run("native:collect", { INPUT: "members.geojson", FIELD: ["n"] }))).toEqual([]);
  });
});

describe("numbers stored as text", () => {
  test.each([[["100", "200"]], [["100.0", " 200"]], [[100.0, 200.0, 0.5]]])(
    "the keys %j match whole numbers",
    async (keys) => {
      points("keys.geojson", ...keys.map((key) => ({ key })));
      const reply = await w.run("native:joinattributestable", {
        INPUT: "plain.csv",
        FIELD: "code",
        INPUT_2: "keys.geojson",
        FIELD_2: "key",
      });
      expect(rowsOf(reply)).toEqual([1, 2].map((n) => ({ code: 100 * n, n, key: keys[n - 1] })));
      expect(reply.warnings).toEqual([]);
      expect(w.read(reply.manifest)).not.toMatch(/alidade_row/);
    },
  );

  test("are ordered as numbers", async () => {
    points("stops.geojson", { stop: "1" }, { stop: "10" }, { stop: "2" });
    const sorted = await w.run("native:orderbyexpression", { INPUT: "stops.geojson", EXPRESSION: "stop" });
    expect(column(sorted, "stop")).toEqual(["1", "2", "10"]);
    const above = { INPUT: "stops.geojson", FIELD: "stop", OPERATOR: ">", VALUE: "3" };
    expect(rowsOf(await w.run("native:extractbyattribute", above))).toEqual([{ stop: "10" }]);
  });
});

describe("a value that no row holds", () => {
  test("in a filter is said, with the spellings that it misses", async () => {
    points("kinds.geojson", { kind: "Oak" }, { kind: "oak " }, { kind: "Ash" });
    const not = (VALUE) =>
      w.run("native:extractbyattribute", { INPUT: "kinds.geojson", FIELD: "kind", OPERATOR: "≠", VALUE });
    expect(said(await not("Elm"))).toMatch(/No row holds "Elm"/);
    expect(codes(await not("Ash"))).toEqual([]);
    const listed = { INPUT: "kinds.geojson", EXPRESSION: "kind IN ('Ash', 'Oak')" };
    expect(said(await w.run("native:extractbyexpression", listed))).toMatch(/"oak "/);
  });

  test("in a network is matched or refused, and a far start is said", async () => {
    w.vector("streets.geojson", 32633, [
      [line([X, Y], [X + 100, Y]), { way: "f" }],
      [line([X + 100, Y], [X + 200, Y]), { way: null }],
    ]);
    const reach = (x, more) => [
      "native:serviceareafrompoint",
      { INPUT: "streets.geojson", START_POINT: `${X + x},${Y}`, TRAVEL_COST2: 1000, DIRECTION_FIELD: "way", ...more },
    ];
    const reply = await w.run(...reach(100, { VALUE_FORWARD: "F", VALUE_BOTH: "b" }));
    expect(scalar(fileOf(reply), "SELECT ST_MinX(geom) || ' ' || ST_MaxX(geom) FROM {out}")).toBe("500100.0 500200.0");
    expect(reply.warnings).toEqual([]);
    expect((await w.refusal(...reach(0, { VALUE_FORWARD: "yes" }))).message).toMatch(/no row holds.*"f"/);
    expect(said(await w.run(...reach(-3000, { VALUE_FORWARD: "f" })))).toMatch(/3.0 km from the network/);
  });
});

describe("a variable in an expression", () => {
  const calculate = (FORMULA) => ["native:fieldcalculator", { INPUT: "zone.geojson", FIELD_NAME: "n", FORMULA }];

  test("that QGIS would read as NULL is refused by name", async () => {
    const { code, message } = await w.refusal(...calculate("@pop * 2"));
    expect(code).toBe("INVALID_EXPRESSION");
    expect(message).toMatch(/no variable @pop.*write "pop"/);
  });

  test("may be QGIS's own, or one that the expression sets", async () => {
    const formula = "with_variable('k', pop, array_sum(array_foreach(array(1, 2), @element * @k))) + area(@geometry)";
    expect(column(await w.run(...calculate(formula)), "n")).toEqual([30 + 100 * 100]);
  });
});

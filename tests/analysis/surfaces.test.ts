import { beforeAll, describe, expect, test } from "vitest";
import { python } from "../support/made.js";
import { box, point, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const close = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const layer = (name, rows) =>
  w.vector(
    name,
    32633,
    rows.map(([x, y, v]) => [point(X + x, Y + y), { v }]),
  );

/** A raster's cells at places, as QGIS reads them. */
async function at(RASTERCOPY, places) {
  const INPUT = layer("places.geojson", places);
  const { table } = (await w.run("native:rastersampling", { INPUT, RASTERCOPY })).outputs.OUTPUT;
  return table.rows.map((row) => row.at(-1));
}

describe("alidade:kriging", () => {
  const krige = (INPUT, args) => w.run("alidade:kriging", { INPUT, FIELD: "v", CELL_SIZE: "10 m", ...args });
  const spots = Array.from({ length: 36 }, (_, n) => [((n * 7) % 31) * 10, ((n * 11) % 37) * 10]);
  const hills = spots.map(([x, y]) => [x, y, 50 + 10 * Math.sin(x / 70) + 8 * Math.cos(y / 90)]);

  test("honours its data, with no variance there", async () => {
    const reply = await krige(layer("hills.geojson", hills), { OUTPUT: "hills.tif", VARIANCE: "doubt.tif" });
    expect(await at("hills.tif", hills)).toEqual(
      close(
        hills.map(([, , v]) => v),
        6,
      ),
    );
    expect(await at("doubt.tif", hills)).toEqual(
      close(
        hills.map(() => 0),
        6,
      ),
    );
    expect([reply.warnings, reply.values.cv_r_squared > 0.95]).toEqual([[], true]);
  });

  test("has the closed form midway between two points, and averages those that repeat", async () => {
    const INPUT = layer("pair.geojson", [
      [0, 0, 1],
      [0, 0, 3],
      [100, 0, 8],
      [50, 50, null],
    ]);
    const reply = await krige(INPUT, { RANGE: "0.2 km", SILL: 4, NUGGET: 1, OUTPUT: "pair.tif", VARIANCE: "var.tif" });
    const gamma = (h) => 1 + 3 * (1.5 * (h / 200) - 0.5 * (h / 200) ** 3);
    expect([await at("pair.tif", [[50, 0]]), await at("var.tif", [[50, 0]])]).toEqual([
      close([5], 9),
      close([2 * gamma(50) - gamma(100) / 2], 9),
    ]);
    expect(reply.values).toMatchObject({
      cv_rmse: expect.closeTo(6, 9),
      cv_standardised_rmse: expect.closeTo(6 / Math.sqrt(2 * gamma(100)), 9),
    });
    expect(codes(reply)).toEqual(expect.arrayContaining(["REPEATED_POINTS", "NULLS_LEFT_OUT"]));
  });

  test("universal kriging and its cross-validation agree with the equations solved point by point", async () => {
    const given = { METHOD: "universal", MODEL: "exponential", RANGE: 240, SILL: 30, NUGGET: 2 };
    const { values } = await krige(layer("hills.geojson", hills), { ...given, OUTPUT: "u.tif", VARIANCE: "uv.tif" });
    const [estimate, variance, rmse] = python(
      w.root,
      `data = np.array(${JSON.stringify(hills)})
def solve(known, place):
    places = np.vstack([known[:, :2], place])
    h = np.linalg.norm(places[:, None] - places, axis=2)
    gamma, trend = np.where(h > 0, 2 + 28 * (1 - np.exp(-h / 80)), 0), np.c_[np.ones(len(places)), places]
    right = np.r_[gamma[-1, :-1], trend[-1]]
    weights = np.linalg.solve(np.block([[gamma[:-1, :-1], trend[:-1]], [trend[:-1].T, np.zeros((3, 3))]]), right)
    return weights[:-3] @ known[:, 2], weights @ right
errors = [solve(np.delete(data, n, 0), row[:2])[0] - row[2] for n, row in enumerate(data)]
print(json.dumps([*solve(data, [130, 170]), np.sqrt(np.mean(np.square(errors)))]))`,
    );
    const found = [...(await at("u.tif", [[130, 170]])), ...(await at("uv.tif", [[130, 170]])), values.cv_rmse];
    expect(found).toEqual(close([estimate, variance, rmse], 7));
  });

  test("universal kriging carries a plane beyond its points", async () => {
    const INPUT = layer(
      "plane.geojson",
      spots.map(([x, y]) => [x, y, 5 + 0.1 * x - 0.2 * y]),
    );
    await krige(INPUT, { METHOD: "universal", EXTENT: `${X},${X + 600},${Y},${Y + 600}`, OUTPUT: "plane.tif" });
    expect(await at("plane.tif", [[595, 15]])).toEqual(close([61.5], 7));
  });

  test("recovers the variogram that a field was drawn from", async () => {
    const rows = python(
      w.root,
      `random = np.random.default_rng(1)
places = random.uniform(0, 2000, (800, 2))
h = np.minimum(1, np.linalg.norm(places[:, None] - places, axis=2) / 300)
covariance = 8 * (1 - 1.5 * h + 0.5 * h**3) + 2 * np.eye(800)
print(np.c_[places, np.linalg.cholesky(covariance) @ random.normal(size=800)].tolist())`,
    );
    const { values } = await krige(layer("drawn.geojson", rows), { MODEL: "spherical", CELL_SIZE: "200 m" });
    const { range_m, sill, nugget } = values.variogram;
    // One draw of a field shows its variogram only roughly.
    for (const ratio of [range_m / 300, sill / 10, (sill - nugget) / 8]) expect(Math.abs(ratio - 1)).toBeLessThan(0.25);
    expect(values.cv_standardised_rmse).toBeCloseTo(1, 0.7);
  });

  test.each([
    [/constant/, spots.map((spot) => [...spot, 4]), {}],
    [/Too few rows/, hills.slice(0, 3), {}],
    [/points repeat/, hills.map(([, , v]) => [0, 0, v]), {}],
    [/along a line/, hills.map(([, , v], n) => [n, 2 * n, v]), { METHOD: "universal" }],
    [/SILL needs a RANGE/, hills, { SILL: 1 }],
    [/limit of 5,000/, Array.from({ length: 5001 }, (_, n) => [n, n % 7, n]), {}],
  ])("refuses with %s", (message, rows, args) =>
    expect(krige(layer("bad.geojson", rows), args)).rejects.toThrow(message),
  );
});

describe("alidade:random_forest", () => {
  const forest = (INPUT, args) =>
    w.run("alidade:random_forest", { INPUT, FIELD: "v", RASTERS: ["scene.tif"], TREES: 10, ...args });
  const lattice = Array.from({ length: 100 }, (_, n) => [(n % 10) * 40 + 5, Math.floor(n / 10) * 40 + 5]);
  const isOdd = (x) => Math.floor(x / 40) % 2;

  beforeAll(() => {
    python(
      w.root,
      `row, column = np.indices((40, 40))
stripes, noise = column // 4 % 2 * 100.0, np.random.default_rng(1).uniform(size=(40, 40))
noise[0, 39] = -1
tif("scene.tif", [stripes, noise], nodata=-1)
tif("place.tif", np.array([row, column], "int16"))`,
    );
  });

  test("maps named classes from polygons, and leaves a gap where a raster has one", async () => {
    const plots = lattice.map(([x, y]) => [box(X + x - 5, Y + y - 5, 20), { v: isOdd(x) ? "wood" : "água" }]);
    const reply = await forest(w.vector("plots.geojson", 32633, plots), { SEED: 1, OUTPUT: "cover.tif" });
    expect(
      await at("cover.tif", [
        [35, 35],
        [75, 395],
        [395, 395],
      ]),
    ).toEqual([2, 1, null]);
    expect(reply.values).toMatchObject({
      cv_accuracy: 1,
      classes: [
        { code: 1, name: "wood", samples: 200 },
        { code: 2, name: "água" },
      ],
      confusion: [
        [200, 0],
        [0, 200],
      ],
    });
    expect([reply.values.importance["scene 1"] > 0.9, reply.warnings]).toEqual([true, []]);
  });

  test("predicts amounts, and a recorded seed repeats them", async () => {
    const INPUT = layer(
      "amounts.geojson",
      lattice.map(([x, y], n) => [x, y, 2.5 + 10 * isOdd(x) + (n % 7) / 100]),
    );
    const first = await forest(INPUT, { OUTPUT: "first.tif" });
    expect(
      await at("first.tif", [
        [35, 35],
        [75, 395],
      ]),
    ).toEqual(close([2.53, 12.53], 1));
    const { SEED } = w.json("first.tif.provenance.json").parameters;
    expect((await forest(INPUT, { SEED })).values).toEqual(first.values);
  });

  test("is not flattered by neighbours: what only position predicts fails on blocks held out", async () => {
    const patches = lattice.map(([x, y]) => [x, y, (Math.floor(x / 80) + Math.floor(y / 80)) % 2]);
    const reply = await forest(layer("patches.geojson", patches), {
      RASTERS: "place.tif",
      BLOCK_SIZE: "80 m",
      SEED: 1,
    });
    expect([reply.values.blocks, reply.values.cv_accuracy < 0.5, codes(reply)]).toEqual([25, true, ["WEAK_RESULT"]]);
  });

  test.each([
    [/constant/, lattice.map((spot) => [...spot, "wood"]), {}],
    [/Too few rows/, lattice.slice(0, 4).map(([x, y]) => [x, y, x]), {}],
    [/one block/, lattice.map(([x, y]) => [x, y, x]), { BLOCK_SIZE: "1 km" }],
  ])("refuses with %s", (message, rows, args) =>
    expect(forest(layer("bad.geojson", rows), args)).rejects.toThrow(message),
  );
});

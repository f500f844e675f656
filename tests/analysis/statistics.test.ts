import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { determinant, Matrix, solve } from "ml-matrix";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { packagePath } from "../../src/core/package.js";
import { createAlidade } from "../../src/index.js";
import { findAnalysis } from "../../src/worker/analysis.js";
import { requireQgis } from "../../src/worker/locate.js";
import { box, metresPerDegree, point, polygon, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";
import { cells, dot, generator, lattice, mean, rookWeights, sum } from "./lattice.js";

const w = useWorkspace();
const near = (value, digits = 6) => expect.closeTo(value, digits);

let made = 0;
/** A run's reply, with its rows. */
async function analyse(name, args) {
  const OUTPUT = `out${made++}.gpkg`;
  const reply = await w.run(`alidade:${name}`, { ...args, OUTPUT });
  const table = await w.alidade.readTable({ path: OUTPUT, limit: 1000 });
  const rows = table.rows.map((row) => Object.fromEntries(table.columns.map((column, at) => [column, row[at]])));
  return { ...reply, rows, column: (column) => rows.map((row) => row[column]) };
}

const random = generator(7);
const noise = cells(8).map(() => random());
const block = cells(8).map(([x, y], at) => noise[at] - 5 + (x < 3 && y < 3 ? 4 : 0));

beforeAll(() => {
  const columns = (x, y, at) => ({
    chess: (x + y) % 2,
    block: block[at],
    x,
    twice: 2 * x + 1,
    noise: noise[at],
    one: 1,
  });
  w.vector("board.geojson", 32633, lattice(8, columns));
  w.vector("three.geojson", 32633, lattice(8, columns).slice(0, 3));
});

describe("alidade:spatial_autocorrelation", () => {
  test("a chessboard's Moran's I is -1 with rook neighbours", async () => {
    const args = { INPUT: "board.geojson", FIELD: "chess", NEIGHBOURS: "rook" };
    const { values, summary, warnings, manifest } = await w.run("alidade:spatial_autocorrelation", args);
    expect(values).toMatchObject({ morans_i: near(-1), expected_i: near(-1 / 63), gearys_c: near((2 * 63) / 64) });
    expect([summary, warnings]).toEqual([expect.stringMatching(/^Neighbours are less alike in chess.*p < 0.001/), []]);
    expect(w.json(manifest).engine.libraries.esda).toMatch(/^\d/);
    const shuffled = await w.run("alidade:spatial_autocorrelation", { ...args, PERMUTATIONS: 99 });
    expect(shuffled.values.p_value).toBe(2 / 100);
  });

  test("its z-score is that of all the orders of the values", async () => {
    const orders = (rest) =>
      rest.length ? rest.flatMap((one, at) => orders(rest.toSpliced(at, 1)).map((tail) => [one, ...tail])) : [[]];
    const centred = [-4, -3, 1, 0, 8, -2];
    const lag = (z, at) => mean([z[at - 1], z[at + 1]].filter((one) => one !== undefined));
    const all = orders(centred).map((z) => sum(z.map((one, at) => one * lag(z, at))) / dot(z, z));
    const spread = Math.sqrt(mean(all.map((one) => (one - mean(all)) ** 2)));
    const strip = centred.map((v, at) => [box(X + 100 * at, Y, 100), { v }]);
    const { values } = await analyse("spatial_autocorrelation", {
      INPUT: w.vector("six.geojson", 32633, strip),
      FIELD: "v",
    });
    expect(values).toMatchObject({ morans_i: near(all[0]), z: near((all[0] - mean(all)) / spread) });
    expect(values.summary).toMatch(/no clear evidence/);
  });
});

describe("alidade:hot_spots", () => {
  const args = { INPUT: "board.geojson", FIELD: "block", NEIGHBOURS: "rook" };
  const z = block.map((value) => value - mean(block));

  test("gives Ord and Getis's Gi*, on negative values too, and corrects p as Benjamini and Hochberg do", async () => {
    const { column } = await analyse("hot_spots", args);
    const expected = rookWeights(8).map((row, at) => {
      const around = z.filter((_, other) => row[other] > 0 || other === at);
      return sum(around) / Math.sqrt(((dot(z, z) / 64) * around.length * (64 - around.length)) / 63);
    });
    expect(column("z")).toEqual(expected.map((one) => near(one)));
    const ranked = column("p").toSorted((a, b) => a - b);
    const adjusted = column("p").map((p) => Math.min(...ranked.map((q, at) => (q < p ? 1 : (q * 64) / (at + 1)))));
    expect(column("p_adjusted")).toEqual(adjusted.map((one) => near(one)));
    expect(column("cluster")).toEqual(adjusted.map((p) => (p <= 0.05 ? "hot" : "not significant")));
    expect([column("cluster")[9], column("cluster")[63]]).toEqual(["hot", "not significant"]);
  });

  test("gives Anselin's local Moran, scored against the other rows drawn without replacement", async () => {
    const { rows } = await analyse("hot_spots", { ...args, STATISTIC: "local_moran" });
    const others = z.toSpliced(9, 1);
    const lag = dot(rookWeights(8)[9], z);
    const spread = Math.sqrt((mean(others.map((one) => (one - mean(others)) ** 2)) / 4) * (59 / 62));
    expect(rows[9]).toMatchObject({
      local_i: near((z[9] * lag * 64) / dot(z, z)),
      z: near((lag - mean(others)) / spread),
      cluster: "high-high",
    });
  });

  test("shuffles repeat under a seed, and ties make no cold spots", async () => {
    const INPUT = w.vector(
      "zeros.geojson",
      32633,
      lattice(8, (x, y) => ({ v: x < 3 && y < 3 ? 0.7 : 0.1 })),
    );
    const shuffled = () => analyse("hot_spots", { INPUT, FIELD: "v", PERMUTATIONS: 999, SEED: 5 });
    const [first, second] = [await shuffled(), await shuffled()];
    expect(first.rows).toEqual(second.rows);
    expect([first.rows[9].p, first.values.clusters.cold]).toEqual([2 / 1000, 0]);
    // Over half of all draws give the far corner three low neighbours, as it has.
    expect(first.rows[63].p).toBe(1);
  });

  test("keeps every row and column, and says which took no part", async () => {
    const rows = lattice(4, (x, y, at) => ({ z: at === 5 ? null : x * y }));
    const INPUT = w.vector("gaps.geojson", 32633, [...rows, [box(X + 900, Y, 100), { z: 3 }], [null, { z: 1 }]]);
    const reply = await analyse("hot_spots", { INPUT, FIELD: "z" });
    expect(codes(reply)).toEqual(expect.arrayContaining(["NULLS_LEFT_OUT", "ISLANDS", "COLUMN_RENAMED"]));
    expect([5, 15, 16, 17].map((at) => reply.rows[at])).toMatchObject([
      { z_input: null, z: null, cluster: null },
      { z_input: 9, z: expect.any(Number) },
      { z_input: 3, z: null, cluster: "no neighbours" },
      { z_input: 1, z: null, cluster: null },
    ]);
  });
});

describe("alidade:neighbour_weights", () => {
  const pairs = async (epsg, shapes, args) => {
    const { rows } = await analyse("neighbour_weights", {
      INPUT: w.vector(`in${made}.geojson`, epsg, shapes),
      ...args,
    });
    return rows.map(({ id, neighbour }) => `${id}${neighbour}`).join(" ");
  };

  test("weights a lattice's rook neighbours", async () => {
    const { rows } = await analyse("neighbour_weights", { INPUT: "board.geojson", NEIGHBOURS: "rook" });
    const expected = rookWeights(8).flatMap((row, from) =>
      row.flatMap((weight, to) => (weight ? { id: from + 1, neighbour: to + 1, weight: near(weight) } : [])),
    );
    expect(rows).toMatchObject(expected);
  });

  test("finds borders with no shared vertex, and across rounding, on a slant", async () => {
    const slanted = (x, y, width) =>
      polygon(
        ...box(x, y, width, 100)
          .coordinates[0].slice(1)
          .map(([u, v]) => [X + u * 0.8 - v / 3, Y + u / 7 + v]),
      );
    const bricks = [slanted(0, 0, 300), slanted(70, 100, 110), slanted(300, 100, 100)];
    expect(await pairs(32633, bricks, { NEIGHBOURS: "queen" })).toBe("12 13 21 31");
    expect(await pairs(32633, bricks, { NEIGHBOURS: "rook" })).toBe("12 21");
  });

  test("reaches across 180° and over the pole, in metres on the ground", async () => {
    expect(await pairs(4326, [box(179, 0, 1), box(-180, 0, 1), box(0, 0, 1)], { NEIGHBOURS: "rook" })).toBe("12 21");
    const places = [point(179.5, 0), point(-179.5, 0), point(0, 89), point(180, 89), point(0, 85)];
    expect(await pairs(4326, places, { K: 1 })).toBe("12 21 34 43 53");
    expect(await pairs(4326, places, { DISTANCE: `${metresPerDegree(0)[0] + 1} m` })).toBe("12 21");
    expect(await pairs(4326, places, { DISTANCE: "224 km" })).toBe("12 21 34 43");
  });

  test("repeated points are each other's neighbours, never their own", async () => {
    const INPUT = w.vector(
      "stack.geojson",
      32633,
      [0, 0, 0, 50].map((x) => point(X + x, Y)),
    );
    const reply = await analyse("neighbour_weights", { INPUT, K: 2, ID_FIELD: "id" });
    expect(reply.column("neighbour").slice(0, 6)).toEqual([2, 3, 1, 3, 1, 2]);
    expect(codes(reply)).toContain("REPEATED_POINTS");
  });
});

describe("alidade:smooth_rates", () => {
  /** Marshall's moment estimator, for each row from the rows that `among` picks. */
  const marshall = (cases, people, among) =>
    cases.map((own, at) => {
      const [e, n] = [cases, people].map((all) => all.filter((_, other) => among(at, other)));
      const rate = sum(e) / sum(n);
      const variance = Math.max(
        0,
        dot(
          n,
          e.map((one, i) => (one / n[i] - rate) ** 2),
        ) /
          sum(n) -
          rate / mean(n),
      );
      return near(
        1000 * (rate + (variance && (variance / (variance + rate / people[at])) * (own / people[at] - rate))),
      );
    });
  const people = [100, 1000, 50, 2000, 400];

  test.each([
    ["towards the overall rate", [9, 10, 0, 90, 4], {}, () => true],
    ["to the overall rate where rates differ only by chance", [1, 11, 1, 20, 4], {}, () => true],
    ["towards the neighbours'", [0, 0, 3, 90, 4], { NEIGHBOURS: "rook" }, (a, b) => Math.abs(a - b) <= 1],
  ])("draws rates %s", async (_, cases, args, among) => {
    const strip = [...people, 0].map((n, at) => [box(X + 100 * at, Y, 100), { n, e: cases[at] ?? 0 }]);
    const INPUT = w.vector(`in${made}.geojson`, 32633, strip);
    const { column } = await analyse("smooth_rates", { INPUT, EVENTS: "e", POPULATION: "n", PER: 1000, ...args });
    expect(column("smoothed_rate")).toEqual([...marshall(cases, people, among), null]);
    expect(column("raw_rate")).toEqual([...cases.map((e, at) => near((1000 * e) / people[at])), null]);
  });
});

test("alidade:ripleys_k counts a lattice's pairs, finds it even, and records its seed", async () => {
  const places = cells(10).map(([x, y]) => point(X + 50 + 100 * x, Y + 50 + 100 * y));
  const INPUT = w.vector("orchard.geojson", 32633, [...places, point(X - 50, Y)]);
  const AREA = w.vector("field.geojson", 32633, [box(X, Y, 1000)]);
  const reply = await analyse("ripleys_k", { INPUT, AREA, MAX_DISTANCE: "0.18 km", STEPS: 3, SIMULATIONS: 39 });
  const orderedPairs = [0, 4 * 90, 4 * 90 + 4 * 81];
  expect(reply.column("k")).toEqual(orderedPairs.map((pairs) => near((1e6 * pairs) / 100 ** 2)));
  // Two random points of a unit square lie within r of each other with this probability.
  const within = (r) => Math.PI * r ** 2 - (8 / 3) * r ** 3 + r ** 4 / 2;
  expect(reply.rows[2].l_random / Math.sqrt((0.99e6 * within(0.18)) / Math.PI)).toBeCloseTo(1, 1);
  expect(reply.rows[0].pattern).toBe("dispersed");
  expect(reply.summary).toMatch(/more evenly spaced/);
  expect(codes(reply)).toContain("OUTSIDE_AREA");
  expect(w.json(reply.manifest).arguments.SEED).toBeGreaterThan(0);
});

describe("alidade:regression", () => {
  const georgia = { DEPENDENT: "PctBach", EXPLANATORY: ["PctRural", "PctPov", "PctBlack"], INPUT: "georgia.geojson" };
  const named = (...values) =>
    Object.fromEntries(["intercept", ...georgia.EXPLANATORY].map((name, at) => [name, near(values[at], 4)]));

  // libpysal ships the counties of Georgia, with what the program GWR4 printed for them. Those are the figures below.
  beforeAll(() => {
    const text = readFileSync(`${findAnalysis(requireQgis())}/libpysal/examples/georgia/GData_utm.csv`, "utf8");
    const [names, ...lines] = text
      .trim()
      .split(/\s+/)
      .map((line) => line.split(","));
    const rows = lines.map((line) => Object.fromEntries(names.map((name, at) => [name, Number(line[at])])));
    // Moved to the middle of their zone, where the grid is true enough to be worked in as it is.
    w.vector(
      "georgia.geojson",
      32616,
      rows.map((row) => [point(row.X - 350_000, row.Y), row]),
    );
  });

  test("least squares agrees with GWR4's global model", async () => {
    const { values, rows } = await analyse("regression", georgia);
    expect(values).toMatchObject({
      coefficients: named(23.854615, -0.111395, -0.345778, 0.058331),
      standard_errors: named(1.173043, 0.012878, 0.070863, 0.029187),
      r_squared: near(0.485273, 5),
      aic: near(897.927089 + 8, 4),
    });
    expect(sum(rows.map(({ residual }) => residual ** 2))).toBeCloseTo(2639.559476, 4);
    expect(values.diagnostics.f.statistic).toBeCloseTo((0.485273 / 3 / (1 - 0.485273)) * 155, 3);
  });

  test("GWR agrees with GWR4 at its bandwidth, and finds one as good", async () => {
    const { values, rows } = await analyse("regression", { ...georgia, MODEL: "gwr", BANDWIDTH: 90 });
    expect(values).toMatchObject({
      coefficients: named(23.06789, -0.118169, -0.261744, 0.044847),
      r_squared: near(0.592415, 5),
      aicc: near(896.462831, 3),
    });
    expect(rows[0]).toMatchObject({
      b_intercept: near(18.375924, 4),
      t_PctPov: near(-1.892203, 1),
      fitted: near(8.815245, 4),
      local_r2: near(0.551117, 4),
    });
    const searched = (await analyse("regression", { ...georgia, MODEL: "gwr" })).values;
    expect(Math.abs(searched.bandwidth - 90)).toBeLessThan(5);
    expect(searched.aicc).toBeLessThan(896.47);
  });

  test.each(["spatial_lag", "spatial_error"])("%s maximises its likelihood", async (MODEL) => {
    const weights = new Matrix(rookWeights(8));
    const [y, x] = [Matrix.columnVector(block), new Matrix(noise.map((one) => [1, one]))];
    const at = (strength) => {
      const filter = Matrix.eye(64).sub(Matrix.mul(weights, strength));
      const [left, right] = [filter.mmul(y), MODEL === "spatial_lag" ? x : filter.mmul(x)];
      const betas = solve(right, left);
      const variance = left.sub(right.mmul(betas)).norm() ** 2 / 64;
      return { betas, likelihood: Math.log(determinant(filter)) - 32 * (Math.log(2 * Math.PI * variance) + 1) };
    };
    const args = { INPUT: "board.geojson", DEPENDENT: "block", EXPLANATORY: ["noise"], NEIGHBOURS: "rook", MODEL };
    const { values } = await analyse("regression", args);
    const strength = values.rho ?? values.lambda;
    const { betas, likelihood } = at(strength);
    expect(Math.max(at(strength - 1e-4).likelihood, at(strength + 1e-4).likelihood)).toBeLessThan(likelihood);
    expect(values.coefficients).toEqual({ intercept: near(betas.get(0, 0)), noise: near(betas.get(1, 0)) });
    expect(values.aic).toBeCloseTo(6 - 2 * likelihood, 5);
  });

  test("on many rows the spatial models recover what made the data", async () => {
    const [side, draw] = [46, generator(3)];
    const [x, shock] = [0, 1].map(() => cells(side).map(() => draw() - 0.5));
    const around = cells(side).map(([u, v], at) =>
      [u > 0 && at - 1, u < side - 1 && at + 1, v > 0 && at - side, v < side - 1 && at + side].filter(
        (n) => n !== false,
      ),
    );
    const spread = (start, rounds = 40) => {
      const before = rounds && spread(start, rounds - 1);
      return start.map((one, at) => one + (rounds && 0.6 * mean(around[at].map((other) => before[other]))));
    };
    const [lag, error] = [spread(x.map((one, at) => 1 + 3 * one + shock[at])), spread(shock)];
    const rows = lattice(side, (_, __, at) => ({ x: x[at], lag: lag[at], error: 1 + 3 * x[at] + error[at] }));
    const args = { INPUT: w.vector("many.geojson", 32633, rows), EXPLANATORY: ["x"], NEIGHBOURS: "rook" };
    for (const [DEPENDENT, name] of Object.entries({ lag: "rho", error: "lambda" })) {
      const { values } = await w.run("alidade:regression", { ...args, DEPENDENT, MODEL: `spatial_${DEPENDENT}` });
      expect(values).toMatchObject({ [name]: near(0.6, 1), coefficients: { x: near(3, 1) } });
    }
  });

  test("fits a plain table exactly, though its columns lie far from nought", async () => {
    const lines = noise.map((one, at) => `${Y + at},${one},${at === 3 ? "" : 7 + 2 * (Y + at) - 3 * one}`);
    const INPUT = w.write("exact.csv", ["north,b,y", ...lines].join("\n"));
    const reply = await analyse("regression", { INPUT, DEPENDENT: "y", EXPLANATORY: ["north", "b"] });
    expect(reply.values.coefficients).toEqual({ intercept: near(7, 1), north: near(2), b: near(-3) });
    expect([reply.rows.length, reply.rows[3].fitted, codes(reply)]).toEqual([
      64,
      null,
      expect.arrayContaining(["NULLS_LEFT_OUT"]),
    ]);
  });
});

test("alidade:cluster_by_attributes joins like rows wherever they lie, or only where they touch", async () => {
  const strip = [1, 2, 50, 51, 1, 2, 1, 2].map((v, at) => [box(X + 100 * at + (at > 5 ? 50 : 0), Y, 100), { v }]);
  const args = { INPUT: w.vector("strip.geojson", 32633, strip), FIELDS: ["v"] };
  const free = await analyse("cluster_by_attributes", { ...args, CLUSTERS: 2 });
  expect(free.column("cluster")).toEqual([1, 1, 2, 2, 1, 1, 1, 1]);
  expect(free.values.explained).toBeCloseTo(1 - 2 / (2 + 6 * 12.25 ** 2 + 2 * 36.75 ** 2), 9);
  const joined = await analyse("cluster_by_attributes", { ...args, CLUSTERS: 4, NEIGHBOURS: "rook" });
  const groups = joined.column("cluster");
  expect(groups.map((one) => groups.indexOf(one))).toEqual([0, 0, 2, 2, 4, 4, 6, 6]);
});

test.each([
  ["hot_spots", { FIELD: "one" }, "UNSUITABLE_DATA", /^one is constant/],
  ["hot_spots", { FIELD: "x", INPUT: "three.geojson" }, "UNSUITABLE_DATA", /^Too few rows/],
  ["hot_spots", { FIELD: "x", DISTANCE: "10 m" }, "UNSUITABLE_DATA", /all are islands/],
  ["hot_spots", { FIELD: "x", DISTANCE: "10 km" }, "UNSUITABLE_DATA", /neighbour of every other/],
  ["hot_spots", { FIELD: "x", NEIGHBOURS: "distance" }, "MISSING_ARGUMENT", /DISTANCE/],
  ["hot_spots", { FIELD: "x", NEIGHBOURS: "rook", K: 3 }, "INVALID_ARGUMENT", /for NEIGHBOURS nearest/],
  ["hot_spots", { FIELD: "ID", INPUT: "georgia.geojson", NEIGHBOURS: "queen" }, "INVALID_ARGUMENT", /needs polygons/],
  ["neighbour_weights", { ID_FIELD: "x" }, "UNSUITABLE_DATA", /repeated/],
  ["smooth_rates", { EVENTS: "block", POPULATION: "one" }, "UNSUITABLE_DATA", /negative/],
  [
    "regression",
    { DEPENDENT: "block", EXPLANATORY: ["x", "noise", "twice"] },
    "UNSUITABLE_DATA",
    /^x, twice are collinear/,
  ],
  ["cluster_by_attributes", { FIELDS: ["chess"], CLUSTERS: 3 }, "UNSUITABLE_DATA", /only 2 different/],
])("alidade:%s refuses %j plainly", async (name, args, code, message) => {
  const refusal = await w.refusal(`alidade:${name}`, { INPUT: "board.geojson", ...args });
  expect([refusal.code, refusal.message]).toEqual([code, expect.stringMatching(message)]);
});

test("GWR and Ripley's K refuse rows past their limits", async () => {
  const INPUT = w.vector(
    "crowd.geojson",
    32633,
    cells(71).map(([x, y]) => [point(X + x, Y + y), { x, y }]),
  );
  const gwr = await w.refusal("alidade:regression", { INPUT, DEPENDENT: "y", EXPLANATORY: ["x"], MODEL: "gwr" });
  for (const { code, message } of [gwr, await w.refusal("alidade:ripleys_k", { INPUT })])
    expect([code, message]).toEqual(["LIMIT_EXCEEDED", expect.stringMatching(/^5,041 .* limit of 5,000/)]);
});

test("the worked example finds the districts whose risk was raised, maps them red and reports how", async () => {
  execFileSync(process.execPath, [packagePath("examples", "hot-spots", "town.mjs"), w.root]);
  const plan = JSON.parse(readFileSync(packagePath("examples", "hot-spots", "plan.json"), "utf8"));
  const { steps } = await w.alidade.executePlan({ plan });
  const { rows } = await w.alidade.readTable({ path: "spots.gpkg", columns: ["name"], where: "cluster = 'hot'" });
  expect(rows.flat().filter((name) => /^[H-J](8|9|10)$/.test(name)).length).toBe(9);
  expect(rows.flat().filter((name) => !/^[G-K]([7-9]|1[01])$/.test(name))).toEqual([]);
  expect(JSON.stringify(steps.at(-1).values.legend)).toContain(
    `{"label":"hot","colour":"#b2182b","count":${rows.length}}`,
  );
  expect(await w.alidade.report("spots.png")).toMatch(/empirical Bayes.*false discovery rate/s);
});

test("without the libraries, search finds an analysis and says how to get them, and so does a run", async () => {
  const search = () => w.alidade.searchOperations({ query: "Getis-Ord hot spots" });
  expect(codes(await search())).not.toContain("NEEDS_SETUP");
  vi.stubEnv("ALIDADE_QGIS_PREFIX", requireQgis().prefix);
  vi.stubEnv("ALIDADE_CACHE_DIR", w.path(".cache"));
  const bare = await createAlidade({ workspace: w.root, workers: 1 });
  onTestFinished(async () => {
    await bare.close();
    vi.unstubAllEnvs();
  });
  const { candidates, warnings } = await search();
  expect(candidates[0].id).toBe("alidade:hot_spots");
  expect(warnings).toContainEqual({ code: "NEEDS_SETUP", message: expect.stringMatching(/alidade setup.* MB/) });
  const call = { operation: "alidade:hot_spots", arguments: { INPUT: "board.geojson", FIELD: "x" } };
  await expect(bare.runOperation(call)).rejects.toThrow(/needs the analysis libraries.*alidade setup/);
});

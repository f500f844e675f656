import { beforeAll, describe, expect, test } from "vitest";
import { query } from "../support/gdal.js";
import { python, zoneArea } from "../support/made.js";
import { box, line, metresPerDegree, point, polygon, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
/** Ground metres in a metre of the grid. */
const K = 1 / 0.9996;
const at = (x, y) => point(X + x, Y + y);
const street = (...xy) => line(...xy.flatMap((x, i) => (i % 2 ? [] : [[X + x, Y + xy[i + 1]]])));
const layer = (name, rows) => w.vector(`${name}.geojson`, 32633, rows);
const near = (value, digits = 3) => expect.closeTo(value, digits);
const job = async (name, args) => {
  const reply = await w.run(`alidade:${name}`, args);
  const { table, path } = reply.outputs.OUTPUT;
  const rows = table?.rows.map((row) => Object.fromEntries(table.columns.map((column, i) => [column, row[i]])));
  return { ...reply, rows, path, column: (column) => rows.map((row) => row[column]) };
};
const refusal = async (name, args) => (await w.refusal(`alidade:${name}`, args)).message;

beforeAll(() => {
  python(
    w.root,
    `
tif("then.tif", np.array([[1, 1, 2], [1, 2, 2], [0, 3, 255]], "uint8"), nodata=255)
tif("now.tif", np.array([[1, 2, 2], [2, 2, 0], [0, 3, 3]], "uint8"))
for name, classes in (("north", [[1, 1], [2, 255]]), ("north2", [[1, 1], [1, 1]])):
    tif(name + ".tif", np.array(classes, "uint8"), (0, 10, 0, 70, 0, -10), 4326, 255)
row, column = np.indices((21, 21))
tif("slope.tif", (100 - row + abs(column - 10) / 1000).astype("float32"))
tif("tilted.tif", (100 - column - 0.6 * row).astype("float32"), (15, 0.0002, 0, 60.0021, 0, -0.0002), 4326)
# Four channels meet in pairs, and the pairs meet; a fifth joins the trunk below. The land falls to the nearest one.
spots = [(r + step * down, c + step * across) for r, c, down, across, steps in [
    (6, 6, 1, 1, 8), (6, 22, 1, -1, 8), (6, 38, 1, 1, 8), (6, 54, 1, -1, 8), (14, 14, 1, 1, 16), (14, 46, 1, -1, 16),
    (30, 30, 1, 0, 31), (38, 42, 1, -1, 12)] for step in range(steps)]
row, column = np.indices((61, 61))
tif("channels.tif", np.min([100 - r / 10 + 5 * np.hypot(row - r, column - c) for r, c in spots], 0).astype("float32"))
ridge = np.zeros((3, 101), "float32"); ridge[:, 40] = 20; ridge[:, 90] = -9999
tif("ridge.tif", ridge, nodata=-9999)
tif("sea.tif", np.zeros((3, 201), "float32"), (X, 100, 0, Y + 300, 0, -100))
`,
  );
});

describe("alidade:apportion", () => {
  const sources = () =>
    layer("tracts", [
      [box(X, Y, 100), { people: 123_456_789, jobs: 10, rate: 0.1 }],
      [box(X + 100, Y, 100), { people: 300, jobs: null, rate: 0.4 }],
    ]);

  test("keeps the total, shares by area and averages rates", async () => {
    const INPUT = layer("wards", [box(X, Y, 25, 100), box(X + 25, Y, 125, 100), box(X + 150, Y, 50, 100)]);
    const done = await job("apportion", { INPUT, SOURCE: sources(), FIELDS: ["people"], RATE_FIELDS: ["rate"] });
    expect(done.column("people")).toEqual([near(123_456_789 / 4), near(123_456_789 * 0.75 + 150), near(150)]);
    expect(done.column("rate")).toEqual([near(0.1, 9), near((75 * 0.1 + 50 * 0.4) / 125, 9), near(0.4, 9)]);
    expect([done.values.totals.people.zones, done.warnings]).toEqual([near(123_457_089), []]);
  });

  test("says what the zones miss, and makes up no zero", async () => {
    const INPUT = layer("parts", [box(X + 50, Y, 50, 100), box(X + 100, Y, 10, 100), box(X + 200, Y, 100)]);
    const done = await job("apportion", { INPUT, SOURCE: sources(), FIELDS: ["jobs"] });
    expect(done.column("jobs")).toEqual([near(5), null, null]);
    expect(JSON.stringify(done.warnings)).toMatch(/jobs is NULL in 1 source.*1 of 3 zones.*5 of jobs fell in no zone/);
    const whole = await job("apportion", { INPUT, SOURCE: sources(), FIELDS: ["people"], KEEP_TOTALS: true });
    expect(whole.column("people")).toEqual([near(123_456_789), near(300), null]);
  });

  test("weights a rate by its population, on degrees", async () => {
    const SOURCE = w.vector("bands.geojson", 4326, [
      [box(0, 50, 10), { n: 100, rate: 1 }],
      [box(0, 60, 10), { n: 300, rate: 5 }],
    ]);
    const INPUT = w.vector("middle.geojson", 4326, [box(0, 55, 10, 15)]);
    const share = zoneArea(10, 55, 60) / zoneArea(10, 50, 60);
    const { rows } = await job("apportion", { INPUT, SOURCE, FIELDS: "n", RATE_FIELDS: "rate", RATE_WEIGHT: "n" });
    expect(rows).toMatchObject([
      { n: near(100 * share + 300), rate: near((100 * share + 1500) / (100 * share + 300)) },
    ]);
  });
});

describe("class rasters", () => {
  const [upper, lower] = [zoneArea(10, 60, 70), zoneArea(10, 50, 60)];

  test("alidade:change_matrix counts each pair, with 0 as a class", async () => {
    const done = await job("change_matrix", { INPUT: "then.tif", INPUT_2: "now.tif" });
    const pairs = [
      [0, 0, 1],
      [1, 1, 1],
      [1, 2, 2],
      [2, 0, 1],
      [2, 2, 2],
      [3, 3, 1],
    ];
    expect(done.rows).toEqual(pairs.map(([from, to, cells]) => ({ from, to, cells, area_m2: 100 * cells })));
    expect([done.values.changed_area_m2, codes(done)]).toEqual([300, ["NOT_COVERED"]]);
    expect(await refusal("change_matrix", { INPUT: "slope.tif", INPUT_2: "slope.tif" })).toMatch(/not classes/);
  });

  test("alidade:class_areas shares split cells", async () => {
    const INPUT = layer("fields", [box(X + 5, Y + 10, 10, 20), box(X, Y, 30, 10)]);
    expect((await job("class_areas", { INPUT, INPUT_RASTER: "then.tif" })).rows).toEqual([
      { id: 1, m2_0: 0, m2_1: near(150), m2_2: near(50), m2_3: 0, m2_total: near(200) },
      { id: 2, m2_0: near(100), m2_1: 0, m2_2: 0, m2_3: near(100), m2_total: near(200) },
    ]);
  });

  test("both take each cell of a grid in degrees at its own area", async () => {
    const changes = await job("change_matrix", { INPUT: "north.tif", INPUT_2: "north2.tif" });
    expect(changes.column("area_m2").map((area, i) => area / [2 * upper, lower][i])).toEqual([near(1, 4), near(1, 4)]);
    const INPUT = w.vector("region.geojson", 4326, [box(0, 50, 15, 20)]);
    const areas = await job("class_areas", { INPUT, INPUT_RASTER: "north.tif", LAYOUT: "rows" });
    expect(areas.column("area_m2").map((area, i) => area / [1.5 * upper, lower][i])).toEqual([near(1, 4), near(1, 4)]);
    expect(areas.rows[1]).toMatchObject({ id: 1, class: 2, share: near(lower / (1.5 * upper + lower), 4) });
  });
});

describe("networks", () => {
  // A slow two-way street, a quick one-way loop beside it, and a piece that joins neither.
  const roads = () => ({
    NETWORK: layer("roads", [
      [street(0, 0, 1000, 0), { kmh: 6, way: "both" }],
      [street(0, 0, 0, 500, 1000, 500, 1000, 0), { kmh: 60, way: "on" }],
      [street(0, -3000, 1000, -3000), { kmh: 60, way: "both" }],
    ]),
    SPEED_FIELD: "kmh",
    DIRECTION_FIELD: "way",
    VALUE_FORWARD: "on",
  });

  test("alidade:travel_matrix follows speeds and one-way streets, and says what it cannot reach", async () => {
    const stops = layer("stops", [at(0, 0), at(900, -10), at(500, -4000)]);
    const done = await job("travel_matrix", { ORIGINS: stops, DESTINATIONS: stops, ...roads() });
    expect(done.rows.slice(0, 4)).toEqual([
      { origin: 1, destination: 1, minutes: 0, distance_m: 0 },
      { origin: 1, destination: 2, minutes: near(3 * K), distance_m: near(2100 * K, 2) },
      { origin: 1, destination: 3, minutes: null, distance_m: null },
      { origin: 2, destination: 1, minutes: near(9 * K), distance_m: near(900 * K, 2) },
    ]);
    expect([done.values.unreachable, new Set(codes(done))]).toEqual([4, new Set(["OFF_NETWORK", "NO_ROUTE"])]);
    const ORIGINS = layer("home", [[at(100, 0), { name: "home" }]]);
    const asked = { ORIGINS, DESTINATIONS: stops, ORIGIN_ID: "name", ...roads(), ROUTE: "shortest", NEAREST: 2 };
    expect((await job("travel_matrix", asked)).rows).toMatchObject([
      { origin: "home", destination: 1 },
      { destination: 2, minutes: near(8 * K) },
    ]);
    const NETWORK = layer("closed", [[street(0, 0, 1000, 0), { kmh: 0 }]]);
    const closed = { ORIGINS, DESTINATIONS: ORIGINS, NETWORK, SPEED_FIELD: "kmh" };
    expect(await refusal("travel_matrix", closed)).toMatch(/kmh is 0 or less in 1/);
  });

  const caps = (margin) => 16 * margin ** 2 * Math.sin(Math.PI / 16);

  test("alidade:service_areas stops part of the way along a street, in the direction of travel", async () => {
    const asked = { INPUT: layer("post", [at(300, 500)]), ...roads(), MARGIN: "10 m", MINUTES: [0.1, 0.2] };
    for (const [TOWARDS, west] of [
      [false, 290],
      [true, 290 - 200 / K],
    ] as const) {
      const done = await job("service_areas", { ...asked, TOWARDS });
      const areas = [200, 100].map((metres) => near((20 * metres) / K + caps(10), 1));
      expect([done.column("minutes"), done.column("area_m2"), done.warnings]).toEqual([[0.2, 0.1], areas, []]);
      expect(query(w.path(done.path), "SELECT ST_MinX(geom) AS x FROM {out}")[0].x).toBeCloseTo(X + west, 2);
    }
    expect(await refusal("service_areas", { ...asked, MINUTES: undefined })).toMatch(/either MINUTES/);
  });

  test("alidade:service_areas fills a block, unless it holds a street that was not reached", async () => {
    const rings = [0, 1000].map((x) => street(x, 0, x + 400, 0, x + 400, 400, x, 400, x, 0));
    const NETWORK = layer("rings", [...rings, street(1100, 200, 1300, 200)]);
    const asked = { INPUT: layer("corners", [at(0, 0), at(1000, 0)]), NETWORK, DISTANCES: "1 km", MARGIN: "10 m" };
    const solid = 400 ** 2 + 1600 * 10 + caps(10);
    expect((await job("service_areas", asked)).column("area_m2")).toEqual([near(solid, 0), near(solid - 380 ** 2, 0)]);
    expect((await job("service_areas", { ...asked, MERGE: true })).rows).toEqual([
      { distance_m: 1000, area_m2: near(2 * solid - 380 ** 2, 0) },
    ]);
  });

  test("alidade:best_sites finds the pair that taking the best site first would miss", async () => {
    const homes = [2, 3, 3, 2, 1].map((people, i) => [at([0, 200, 400, 600, 5000][i], 0), { people }]);
    const INPUT = layer("plots", [at(100, 0), at(300, 0), at(500, 0)]);
    const asked = { INPUT, DEMAND: layer("homes", homes), WEIGHT: "people", DISTANCE: "100 m" };
    expect((await job("best_sites", { ...asked, COUNT: 1 })).rows).toEqual([{ id: 2, covers: 6, serves: 6 }]);
    const two = await job("best_sites", { ...asked, COUNT: 2, OUTPUT: "two.gpkg", OUTPUT_DEMAND: "reached.gpkg" });
    expect([two.column("id"), two.values]).toMatchObject([[1, 3], { covered: 10, total: 11, proven_best: true }]);
    expect(two.outputs.OUTPUT_DEMAND.table.rows.map((row) => row.at(-1))).toEqual([1, 1, 1, 1, 0]);
    const rest = await job("best_sites", { ...asked, EXISTING: layer("open", [at(100, 0)]) });
    expect([rest.column("id"), codes(rest)]).toEqual([[3], ["NOT_COVERED"]]);
  });

  test("alidade:best_sites goes by travel time, in the direction asked", async () => {
    const INPUT = layer("ends", [at(0, 500), at(1000, 500)]);
    const asked = { INPUT, DEMAND: layer("one", [at(900, 500)]), ...roads(), MINUTES: 1, COUNT: 1 };
    expect((await job("best_sites", asked)).column("id")).toEqual([1]);
    expect((await job("best_sites", { ...asked, TOWARDS: true })).column("id")).toEqual([2]);
  });
});

describe("terrain", () => {
  test("alidade:stream_order raises the order only where equal orders meet", async () => {
    const done = await job("stream_order", { DEM: "channels.tif", THRESHOLD: "1.6 ha" });
    const orders = done.rows.map(({ strahler, shreve }) => `${strahler}/${shreve}`).sort();
    expect(orders.join(" ")).toBe("1/1 1/1 1/1 1/1 1/1 2/2 2/2 3/4 3/5");
    const trunk = done.rows.find(({ shreve }) => shreve === 4);
    expect(done.rows.filter(({ next_reach }) => next_reach === trunk.reach)).toMatchObject(
      Array(2).fill({ strahler: 2, length_m: near(160 * Math.SQRT2 * K) }),
    );
    expect([trunk.length_m, done.rows.at(-1).next_reach]).toEqual([near(200 * K), null]);
  });

  const along = (file, cells) => python(w.root, `print(json.dumps(cells("${file}")[${cells}].tolist()))`);

  test("alidade:flow_length adds up the steps down a valley", async () => {
    await job("flow_length", { DEM: "slope.tif", OUTPUT: "down.tif" });
    const down = along("down.tif", "1:, 10");
    expect(down).toEqual(Array.from({ length: 20 }, (_, row) => near((19 - row) * 10 * K, 2)));
  });

  test("water takes the way that is steepest on the ground, where cells in degrees are twice as tall as wide", async () => {
    await job("flow_length", { DEM: "tilted.tif", DIRECTION: "upstream", OUTPUT: "up.tif" });
    const up = along("up.tif", "10, 2:19");
    expect(up.at(-1) - up[0]).toBeCloseTo(16 * 0.0002 * metresPerDegree(60)[0], 1);
  });

  test("alidade:line_of_sight finds the ridge, and does not guess across a gap", async () => {
    const targets = [0, 40.1, 39.9, 60].map((tall, i) => [at([305, 805, 805, 1005][i], 15), { tall }]);
    const done = await job("line_of_sight", {
      ...{ DEM: "ridge.tif", OBSERVERS: layer("eye", [at(5, 15)]), TARGETS: layer("masts", targets) },
      ...{ OBSERVER_HEIGHT: 0, TARGET_HEIGHT: 0, TARGET_HEIGHT_FIELD: "tall", REFRACTION: 1 },
    });
    expect(done.column("visible")).toEqual([1, 1, 0, null]);
    expect(codes(done)).toEqual(["OFF_GRID"]);
    const low = await job("line_of_sight", {
      ...{
        DEM: "ridge.tif",
        OBSERVERS: "eye.geojson",
        TARGETS: "masts.geojson",
        OBSERVER_HEIGHT: "2 m",
        REFRACTION: 1,
      },
    });
    // From 2 m, the line over a ridge of 20 m half way along ends at 38 m.
    expect(low.rows[1]).toMatchObject({
      visible: 0,
      distance_m: near(800),
      blocked_at_m: near(400),
      raise_by_m: near(38),
    });
  });

  test("alidade:line_of_sight puts the horizon where the earth's curve does", async () => {
    const horizon = Math.sqrt((2 * 6_371_000 * 10) / (1 - 0.13));
    const TARGETS = layer("boats", [at(50 + 0.97 * horizon, 150), at(50 + 1.03 * horizon, 150)]);
    const asked = { DEM: "sea.tif", OBSERVERS: layer("mast", [at(50, 150)]), TARGETS, OBSERVER_HEIGHT: 10 };
    expect((await job("line_of_sight", asked)).column("visible")).toEqual([1, 0]);
  });
});

describe("alidade:split_equal_areas", () => {
  const measured = ({ path }, what) => query(w.path(path), `SELECT ${what} AS v FROM {out}`).map(({ v }) => v);

  test("cuts a triangle where the areas say", async () => {
    const INPUT = layer("wedge", [polygon([X, Y], [X + 90, Y], [X + 90, Y + 200])]);
    const done = await job("split_equal_areas", { INPUT, PARTS: 3, BEARING: 0 });
    expect(measured(done, "ST_MaxX(geom)")).toEqual([1, 2, 3].map((n) => near(X + 90 * Math.sqrt(n / 3), 2)));
    const sized = await job("split_equal_areas", { INPUT, AREA: "0.4 ha" });
    expect(measured(sized, "ST_Area(geom)")).toEqual([4000, 4000, 1000].map((area) => near(area)));
    expect(await refusal("split_equal_areas", { INPUT, AREA: "0.01 m2" })).toMatch(/limit of 100,000/);
  });

  test("gives parts of a polygon in degrees the same ground, and loses none", async () => {
    const frame = { type: "Polygon", coordinates: [...box(0, 50, 20).coordinates, ...box(2, 52, 4).coordinates] };
    const done = await job("split_equal_areas", { INPUT: w.vector("frame.geojson", 4326, [frame]), PARTS: 5 });
    const fifth = (zoneArea(20, 50, 70) - zoneArea(4, 52, 56)) / 5;
    expect(measured(done, `ST_Area(ST_Segmentize(geom, 0.05), 1) / ${fifth}`)).toEqual(Array(5).fill(near(1)));
    expect([measured(done, "ST_Area(ST_Union(geom))"), done.warnings]).toEqual([[near(384)], []]);
  });
});

describe("alidade:points_from_dms", () => {
  const table = (name, header, rows) =>
    w.write(
      name,
      [header, ...rows].map((row) => row.map((cell) => `"${cell}"`.replace(/(?<=.)"(?=.)/g, '""')).join()).join("\n"),
    );
  const placed = async (args) => {
    const done = await job("points_from_dms", args);
    return query(w.path(done.path), "SELECT ST_Y(geom) AS y, ST_X(geom) AS x FROM {out}").map(({ x, y }) => [y, x]);
  };
  const pad = (number, width) => String(number).padStart(width, "0");
  const FORMS = [
    ({ d, m, s, letter }) => `${d}°${m}'${s}"${letter}`,
    ({ d, m, s, letter }) => `${letter} ${d}º ${m}′ ${s}″`,
    ({ d, m, s, letter }) => `${d} ${m} ${s} ${letter}`,
    ({ d, m, s, letter }) => `${d}d${m}m${s}s${letter}`,
    ({ d, m, s, letter }) => `${d}° ${m}’ ${String(s).replace(".", ",")}'' ${letter}`,
    ({ d, m, s, letter }) => `${d} deg ${m} min ${s} sec ${{ N: "North", S: "south", E: "East", W: "WEST" }[letter]}`,
    ({ d, m, s, letter }) => `${letter}${d}°${(m + s / 60).toFixed(9)}'`,
    ({ d, m, s, letter }) => `${d}-${m}-${s}${letter}`,
    ({ d, m, s, letter }) => `${pad(d, "NS".includes(letter) ? 2 : 3)}${pad(m, 2)}${pad(s.toFixed(2), 5)}${letter}`,
    ({ d, m, s, letter }) => `${"SW".includes(letter) ? "-" : ""}${d}:${m}:${s}`,
    ({ d, m, s, letter }) => `${"SW".includes(letter) ? "−" : ""}${d}°${m}'${s}"`,
  ];

  test("reads back seeded positions in every form, from two columns or one", async () => {
    let seed = 14;
    const draw = (below) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % below;
    };
    const angle = (most, letters) => ({
      d: draw(4) && draw(most),
      m: draw(60),
      s: draw(6000) / 100,
      letter: letters[draw(2)],
    });
    const drawn = Array.from({ length: 330 }, () => [angle(90, "NS"), angle(180, "EW")]);
    const typed = drawn.map((pair, i) => pair.map(FORMS[i % FORMS.length]));
    const rows = typed.map((pair, i) => [...pair, pair.join([", ", " ", "; "][i % 3])]);
    const INPUT = table("typed.csv", ["lat", "lon", "both"], rows);
    const expected = drawn.map((pair) =>
      pair.map(({ d, m, s, letter }) => near((d + m / 60 + s / 3600) * ("SW".includes(letter) ? -1 : 1), 9)),
    );
    expect(await placed({ INPUT, LATITUDE: "lat", LONGITUDE: "lon" })).toEqual(expected);
    expect(await placed({ INPUT, LATITUDE: "both" })).toEqual(expected);
  });

  test("leaves what is no place unread, and goes by the letters", async () => {
    const bad = ["45°75'N", "91°N", "-45°30'N", "45.5°30'N", "N45S", "45°30'E", "soon", "", "9".repeat(5000)];
    const INPUT = table("faulty.csv", ["lat", "lon"], [["12°30'W", "45d30m36S"], ...bad.map((lat) => [lat, "10°E"])]);
    const done = await job("points_from_dms", { INPUT, LATITUDE: "lat", LONGITUDE: "lon" });
    expect(done.values).toMatchObject({ placed: 1, unread: bad.length });
    expect(done.warnings.find(({ code }) => code === "COORDINATES_UNREAD").message).toContain("row 2: 45°75'N");
    expect(query(w.path(done.path))[0]).toMatchObject({ lat_dd: near(-45.51, 9), lon_dd: -12.5 });
    expect(await refusal("points_from_dms", { INPUT, LATITUDE: "lat", TARGET_CRS: "EPSG:32633" })).toMatch(
      /in degrees/,
    );
  });

  test("joins a column for each part", async () => {
    const INPUT = w.write("parts.csv", "a,b,c,d,e,f\n0,30,36.5,S,-10,15\n");
    expect(await placed({ INPUT, LATITUDE: ["a", "b", "c", "d"], LONGITUDE: ["e", "f"] })).toEqual([
      [near(-(0.5 + 36.5 / 3600), 9), -10.25],
    ]);
  });
});

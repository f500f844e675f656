import { createHash } from "node:crypto";
import { appendFileSync, existsSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { createAlidade } from "../../src/index.js";
import { query, scalar } from "../support/gdal.js";
import { line, X, Y } from "../support/shapes.js";
import { useWorkspace } from "../support/workspace.js";
import { fill, hit, planOf, rejection, step, strip } from "./support.js";

const ws = useWorkspace();
beforeAll(() => fill(ws));
const execute = (steps, more = {}, context = {}) =>
  ws.alidade.executePlan({ plan: planOf(...steps), ...more }, context);
const resume = ({ resume_token }, approved = true, alidade = ws.alidade) => alidade.resume({ resume_token, approved });
const area = (path) => scalar(ws.path(path), "SELECT sum(ST_Area(geom)) FROM {out}");
const reused = (reply) => reply.steps.map((outcome) => outcome.reused ?? false);
const broken = (tag) =>
  step("bad", "native:extractbyexpression", { INPUT: "$hit", EXPRESSION: "nope > 1", OUTPUT: `${tag}/bad.gpkg` });

async function afterRestart(work) {
  const other = await createAlidade({ workspace: ws.root, workers: 1 });
  return work(other).finally(() => other.close());
}

describe("running", () => {
  test("resolves references, meets contracts and writes every manifest", async () => {
    const seen = [];
    const contract = { kind: "vector", geometry: "polygon", cardinality: "fewer" };
    const reply = await execute([strip("a"), hit("a", contract)], {}, { onProgress: (one) => seen.push(one) });
    expect(area("a/hit.gpkg")).toBeCloseTo(2 * 100 * 50, 3);
    expect(reply).toMatchObject({ status: "ok", manifest: "a/hit.gpkg.plan.json", step_warnings: [] });
    expect(reply.steps[1].checks.filter(({ name }) => name.includes("contract_")).length).toBe(3);
    expect(ws.json(reply.manifest).steps.map(({ manifest }) => ws.json(manifest).operation)).toEqual([
      "native:buffer",
      "native:clip",
    ]);
    expect(seen.at(-1).message).toContain("Step 2 of 2");
    expect((await ws.alidade.verify("a/hit.gpkg")).lineage.map(({ path }) => path)).toContain("river.geojson");
    expect((await ws.alidade.replay("a/hit.gpkg")).status).toBe("identical");
  });

  test("records the hash of the plan with its keys sorted", async () => {
    const text = '{"steps":[{"arguments":{"INPUT":"parcels.geojson"},"id":"c","operation":"native:centroids"}]}';
    const plan = { steps: [{ operation: "native:centroids", id: "c", arguments: { INPUT: "parcels.geojson" } }] };
    const { manifest } = await ws.alidade.executePlan({ plan });
    expect(ws.json(manifest).plan_sha256).toBe(createHash("sha256").update(text).digest("hex"));
  });

  test("passes on values and unnamed secondary outputs, and leaves $area to QGIS even beside a step called area", async () => {
    const steps = [
      step("area", "native:basicstatisticsforfields", { INPUT_LAYER: "parcels.geojson", FIELD_NAME: "value" }),
      step("split", "native:extractbyattribute", {
        INPUT: "parcels.geojson",
        FIELD: "value",
        OPERATOR: ">",
        VALUE: "$area.MEAN",
      }),
      step("size", "native:fieldcalculator", { INPUT: "$split.FAIL_OUTPUT", FIELD_NAME: "m2", FORMULA: "$area" }),
    ];
    const reply = await execute(steps);
    const rows = query(ws.path(reply.outputs.OUTPUT.path));
    expect(rows.map(({ name }) => name)).toEqual(["P1", "P2"]);
    expect(rows[0].m2).toBeCloseTo(10_000 / 0.9996 ** 2, 0);
    expect(reused(await execute(steps))).toEqual([true, true, true]);
  });

  test("stops at the first failure, keeping what came before", async () => {
    const last = step("last", "native:centroids", { INPUT: "$bad", OUTPUT: "b/last.gpkg" });
    const { code, details } = await rejection(execute([strip("b"), hit("b"), broken("b"), last]));
    expect([code, details.step]).toEqual(["UNKNOWN_FIELD", "bad"]);
    const manifest = ws.json(details.manifest);
    expect(manifest.steps.map(({ status }) => status)).toEqual(["ok", "ok", "failed", "not_run"]);
    expect((await ws.alidade.verify("b/hit.gpkg")).status).toBe("verified");
    expect(existsSync(ws.path("b/last.gpkg"))).toBe(false);
  });

  test("fails a step whose result breaks its contract", async () => {
    const { code, details } = await rejection(execute([strip("c"), hit("c", { cardinality: "same_as_input" })]));
    expect(code).toBe("CONTRACT_VIOLATED");
    expect(details.checks.at(-1)).toMatchObject({ passed: false, detail: expect.stringContaining("2 rows from 4") });
  });

  test("reports a suspicious result as a step warning", async () => {
    const none = step("none", "native:extractbyexpression", { INPUT: "parcels.geojson", EXPRESSION: "value > 99" });
    expect((await execute([none])).step_warnings).toMatchObject([{ step: "none", code: "EMPTY_RESULT" }]);
  });

  test("answers running, and can be cancelled between or within steps", async () => {
    const slow = step("slow", "native:randompointsinextent", {
      EXTENT: "parcels.geojson",
      POINTS_NUMBER: 5e6,
      TARGET_CRS: "EPSG:32633",
      OUTPUT: "d/slow.gpkg",
    });
    let reached;
    const started = new Promise((resolve) => (reached = resolve));
    const onProgress = ({ message }) => message.includes("slow") && reached();
    const first = execute([strip("d"), slow], {}, { onProgress }).catch((error) => error);
    await Promise.race([started, first.then((early) => Promise.reject(early))]);
    const handle = await execute([strip("d"), slow], {}, { patienceMs: 0 });
    expect(handle.status).toBe("running");
    expect((await ws.alidade.cancelRun({ run: handle.run })).stopped).toBe(true);
    expect((await first).code).toBe("CANCELLED");
    expect(ws.json("d/slow.gpkg.plan.json").steps.map(({ status }) => status)).toEqual(["ok", "cancelled"]);
    expect(existsSync(ws.path("d/slow.gpkg"))).toBe(false);
  });
});

describe("reuse", () => {
  test("a repeat runs nothing and is no overwrite", async () => {
    await execute([strip("e"), hit("e")]);
    const before = ws.read("e/hit.gpkg.provenance.json");
    const again = await execute([strip("e"), hit("e")]);
    expect(reused(again)).toEqual([true, true]);
    expect(reused(ws.json(again.manifest))).toEqual([true, true]);
    expect(ws.read("e/hit.gpkg.provenance.json")).toBe(before);
  });

  const edit = (path, change) => ws.write(path, JSON.stringify(change(ws.json(path))));
  test.each([
    ["output", (tag) => appendFileSync(ws.path(`${tag}/strip.gpkg`), "x")],
    ["input", (tag) => ws.vector(`${tag}.geojson`, 32633, [line([X, Y], [X + 50, Y])])],
    [
      "engine",
      (tag) => edit(`${tag}/strip.gpkg.provenance.json`, (m) => ({ ...m, engine: { ...m.engine, version: "3.0" } })),
    ],
    ["manifest", (tag) => ws.write(`${tag}/strip.gpkg.provenance.json`, "{")],
  ])("a changed %s ends reuse", async (tag, change) => {
    ws.write(`${tag}.geojson`, ws.read("river.geojson"));
    const own = { ...strip(tag), arguments: { ...strip(tag).arguments, INPUT: `${tag}.geojson` } };
    await execute([own]);
    change(tag);
    expect((await execute([own])).status).toBe("blocked");
  });

  test("an unnamed output is never replaced when its input changes", async () => {
    const steps = [step("mid", "native:centroids", { INPUT: ws.write("moving.geojson", ws.read("river.geojson")) })];
    const first = await execute(steps);
    ws.write("moving.geojson", ws.read("parcels.geojson"));
    const second = await execute(steps);
    expect([first, second].map(({ outputs }) => query(ws.path(outputs.OUTPUT.path)).length)).toEqual([1, 4]);
  });
});

describe("repair", () => {
  test("reuses earlier steps, links the attempts and keeps the failed one's manifest", async () => {
    const { details } = await rejection(execute([strip("f"), hit("f"), broken("f")]));
    const mended = { ...broken("f"), arguments: { ...broken("f").arguments, EXPRESSION: "value > 10" } };
    const reply = await execute([strip("f"), hit("f"), mended], { repair: { previous_manifest: details.manifest } });
    expect(reused(reply)).toEqual([true, true, false]);
    const manifest = ws.json(reply.manifest);
    expect(manifest.attempt).toBe(2);
    expect(ws.json(manifest.previous_manifest)).toMatchObject({ attempt: 1, status: "failed", chain: manifest.chain });
  });

  test("refuses a fourth attempt, after a restart and from any manifest of the chain", async () => {
    const manifests = [];
    const attempt = (tag, previous_manifest) => ({
      plan: planOf(strip("g"), hit("g"), broken(tag)),
      repair: previous_manifest && { previous_manifest },
    });
    for (const tag of ["g1", "g2", "g3"])
      manifests.push((await rejection(ws.alidade.executePlan(attempt(tag, manifests.at(-1))))).details.manifest);
    const before = ws.snapshot({ withState: true });
    await afterRestart(async (other) => {
      for (const manifest of manifests)
        expect((await rejection(other.executePlan(attempt("g4", manifest)))).code).toBe("REPAIR_BUDGET_EXHAUSTED");
    });
    expect(ws.snapshot({ withState: true })).toEqual(before);
  });
});

describe("confirm and resume", () => {
  test("asks once about every file, changes nothing if declined, and takes a token once", async () => {
    await execute([strip("h"), hit("h")]);
    const before = ws.snapshot();
    const wider = [strip("h", "60 m"), hit("h")];
    const blocked = await execute(wider);
    expect(blocked.at_stake.map(({ path }) => path)).toEqual(["h/strip.gpkg", "h/hit.gpkg"]);
    expect((await resume(blocked, false)).status).toBe("declined");
    expect(ws.snapshot()).toEqual(before);
    expect((await rejection(resume(blocked))).code).toBe("RESUME_TOKEN_INVALID");
    expect((await resume(await execute(wider))).status).toBe("ok");
    expect(area("h/hit.gpkg")).toBeCloseTo(2 * 100 * 60, 3);
    await execute([strip("h", "70 m"), hit("h")], { overwrite: true });
    expect(area("h/hit.gpkg")).toBeCloseTo(2 * 100 * 70, 3);
  });

  test("waits at each question, across a restart", async () => {
    const first = await execute([strip("i"), { id: "q1", confirm: "Clip?" }, { id: "q2", confirm: "Sure?" }, hit("i")]);
    expect(first.question).toBe("Clip?");
    expect(["i/strip.gpkg", "i/hit.gpkg"].map((path) => existsSync(ws.path(path)))).toEqual([true, false]);
    const second = await afterRestart((other) => resume(first, true, other));
    expect(second.question).toBe("Sure?");
    expect((await resume(second)).steps.map(({ status }) => status)).toEqual(["ok", "ok", "ok", "ok"]);
  });

  test("voids a token when a finished step's output has changed", async () => {
    const blocked = await execute([strip("j"), { id: "q", confirm: "Clip?" }, hit("j")]);
    appendFileSync(ws.path("j/strip.gpkg"), "x");
    expect((await rejection(resume(blocked))).code).toBe("RESUME_TOKEN_STALE");
  });
});

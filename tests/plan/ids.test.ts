import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { alidadeOver } from "../../src/api/alidade.js";
import { Engine } from "../../src/api/engine.js";
import { callTool } from "../../src/api/tool.js";
import { batchTool } from "../../src/api/tools/batch.js";
import { CONVERSIONS } from "../../src/catalog/conversions.js";
import { canServeAs } from "../../src/core/facets.js";
import { createAlidade } from "../../src/index.js";
import { useFolder } from "../support/workspace.js";
import { planOf, rejection, step } from "./support.js";

const ws = useFolder();
let engine;
let alidade;
beforeAll(async () => {
  ws.copyFixtures();
  engine = await Engine.open({ workspace: ws.root, workers: 1 });
  alidade = alidadeOver(engine);
});
afterAll(() => engine.close());
const centre = { operation: "qgis:centroids", arguments: { INPUT: "parcels.geojson" } };

test.each(CONVERSIONS)("%s becomes %s through %s", async (_, to, operation) => {
  const { before = [], arguments: args } = engine.catalog.get(operation).example;
  for (const call of before) await alidade.runOperation({ ...call, overwrite: true });
  const { outputs } = await alidade.runOperation({ operation, arguments: args, overwrite: true });
  expect(Object.values(outputs).some(({ kind }) => canServeAs(kind, to))).toBe(true);
});

test("a run and a plan refuse the wrong kind in the same words", async () => {
  const call = { ...centre, arguments: { INPUT: "dem.tif" } };
  const { errors } = await alidade.validatePlan({ plan: planOf({ id: "a", ...call }) });
  const { code, message } = await rejection(alidade.runOperation(call));
  expect(errors).toMatchObject([{ code, message }]);
  expect(message).toContain("gdal:polygonize");
});

test("an older id runs alone, in a plan and in a batch, and is recorded as the current one", async () => {
  const reply = await alidade.runOperation(centre);
  expect([reply.operation, reply.preset]).toEqual(["native:centroids", undefined]);
  const plan = planOf({ id: "a", ...centre });
  expect((await alidade.validatePlan({ plan })).steps[0].operation).toBe("native:centroids");
  const { steps } = await alidade.executePlan({ plan });
  const { jobs } = await callTool(engine, batchTool, { jobs: [centre] });
  for (const { manifest } of [reply, ...steps, ...jobs]) expect(ws.json(manifest).operation).toBe("native:centroids");
  expect((await callTool(engine, batchTool, { jobs: [centre] })).counts.skipped).toBe(1);
});

test.each([
  ["qgis:buffer", "native:buffer"],
  ["grass7:r.watershed", "grass:r.watershed"],
  ["qgis:buildvirtualvector", "gdal:buildvirtualvector"],
  ["qgis:minimumboundinggeometry", "qgis:minimumboundinggeometry"],
])("%s is described as %s", async (operation, id) => {
  expect((await alidade.describeOperation({ operation })).id).toBe(id);
});

test.each([
  [{ deny: ["native:buffer"] }, "qgis:buffer", true],
  [{ deny: ["qgis:buffer"] }, "native:buffer", true],
  [{ deny: ["qgis:*"] }, "qgis:buffer", true],
  [{ deny: ["qgis:*"] }, "native:buffer", false],
  [{ deny: ["grass:*"] }, "grass7:r.watershed", true],
  [{ deny: ["grass7:*"] }, "grass:r.watershed", true],
  [{ allow: ["qgis:*"] }, "qgis:buffer", true],
  [{ allow: ["qgis:buffer"] }, "qgis:buffer", false],
  [{ allow: ["native:buffer"] }, "qgis:buffer", false],
])("under %j, whether %s is barred is %s", async (lists, operation, barred) => {
  const other = await createAlidade({ workspace: ws.root, ...lists });
  onTestFinished(() => other.close());
  const { errors } = await other.validatePlan({ plan: planOf(step("a", operation, {})) });
  const { code } = await rejection(other.runOperation({ operation, arguments: {} }));
  expect([code, errors[0].code]).toEqual(Array(2).fill(barred ? "OPERATION_DENIED" : "MISSING_ARGUMENT"));
});

import { expect, test } from "vitest";
import { z } from "zod";
import { defineMapEvent, defineOperation } from "../../src/index.js";
import { scalar } from "../support/gdal.js";
import { bufferArea, point, X, Y } from "../support/shapes.js";
import { useWorkspace } from "../support/workspace.js";

const setback = defineOperation({
  id: "office:setback",
  description: "The setback that the rules require for a well of some depth.",
  input: z.strictObject({ depth: z.number() }),
  requiresApproval: true,
  run: async ({ depth }) => ({ metres: depth * 2 }),
});
const w = useWorkspace({ operations: [setback] });

test("a gated function's value feeds a QGIS step of a plan, once approved", async () => {
  w.vector("well.geojson", 32633, [point(X, Y)]);
  const steps = [
    { id: "rule", operation: "office:setback", arguments: { depth: 15 } },
    {
      id: "zone",
      operation: "native:buffer",
      arguments: { INPUT: "well.geojson", DISTANCE: "$rule.metres", OUTPUT: "zone.gpkg" },
    },
  ];
  const { status, resume_token } = await w.alidade.executePlan({ plan: { steps }, overwrite: true });
  expect(status).toBe("blocked");
  expect(await w.alidade.resume({ resume_token, approved: true })).toMatchObject({ status: "ok" });
  expect(scalar(w.path("zone.gpkg"), "SELECT ST_Area(geom) FROM {out}")).toBeCloseTo(bufferArea(30), 3);
});

test("a repeated search gives the same answer, whatever was done to the first", async () => {
  const request = { query: "buffer a river", inputs: ["line"] };
  const first = await w.alidade.searchOperations(request);
  const copy = structuredClone(first);
  first.candidates.length = 0;
  expect(await w.alidade.searchOperations(request)).toEqual(copy);
  expect(await w.alidade.searchOperations({ ...request, inputs: ["raster"] })).not.toEqual(copy);
});

test("a program can serve its own functions and map events", async () => {
  const flash = defineMapEvent({
    name: "flash",
    description: "Flashes the map.",
    input: z.strictObject({ times: z.int() }),
  });
  const server = await w.alidade.serve({ port: 0, mapEvents: [flash] });
  const post = async (tool, body) => {
    const headers = { authorization: `Bearer ${server.token}`, "content-type": "application/json" };
    return (await fetch(`${server.url}/v1/${tool}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
  };
  expect(await post("describe_operation", { operation: "office:setback" })).toMatchObject({ id: "office:setback" });
  expect(await post("control_map", { event: "flash", data: { times: "x" } })).toMatchObject({
    code: "INVALID_ARGUMENT",
  });
  expect(await post("control_map", { event: "flash", data: { times: 2 } })).toMatchObject({ code: "NO_PAGE_ATTACHED" });
  await server.close();
});

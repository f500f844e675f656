import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/core/package.js";
import { createAlidade } from "../../src/index.js";
import { cli } from "../support/clients.js";
import { useFolder } from "../support/workspace.js";

const home = useFolder();
const data = useFolder();

/** A value in the XML that QGIS saves models in. */
function option(value, name) {
  const named = name ? ` name="${name}"` : "";
  if (typeof value !== "object")
    return `<Option${named} type="${{ string: "QString", number: "int", boolean: "bool" }[typeof value]}" value="${value}"/>`;
  const isList = Array.isArray(value);
  const inner = Object.entries(value).map(([key, item]) => option(item, isList ? "" : key));
  return `<Option${named} type="${isList ? "List" : "Map"}">${inner.join("")}</Option>`;
}

function model(name, DISTANCE) {
  const params = { INPUT: [{ source: 0, parameter_name: "layer" }], DISTANCE: [DISTANCE] };
  const outputs = { zones: { name: "zones", output_name: "OUTPUT", child_id: "b", component_description: "zones" } };
  const children = { b: { id: "b", alg_id: "native:buffer", active: true, params, outputs } };
  const parameterDefinitions = { layer: { parameter_type: "source", name: "layer", description: "Layer", flags: 0 } };
  const parameters = { layer: { name: "layer" } };
  return home.write(
    `${name}.model3`,
    option({ model_name: name, internal_version: "Version2", children, parameters, parameterDefinitions }),
  );
}

test("drafts of a plugin and a model run; a model that reaches outside does not, even if changed later", async () => {
  data.copyFixtures();
  home.write("plug/__init__.py", readFileSync(packagePath("tests/sources/plugin.py")));
  const config = home.path(home.write("settings.json", '{"plugins": ["plug"]}'));
  const [fixed, nosy] = [
    { source: 2, static_value: 10 },
    { source: 3, expression: "length(env('HOME'))" },
  ];
  const models = [model("good", fixed), model("nosy", nosy), model("turned", fixed)];
  const imported = cli(["catalog", "import", "cat", "--json", "--config", config, "--model", ...models], {
    cwd: home.root,
  }).json();
  expect(imported).toMatchObject({ faults: [], algorithms: 4 });
  expect(imported.drafts.filter(({ withheld }) => withheld)).toMatchObject([
    { id: "model:nosy", withheld: expect.stringContaining("env()") },
  ]);
  home.write("cat/models/turned.model3", home.read(model("turned", nosy)));
  const alidade = await createAlidade({ workspace: data.root, config, catalogs: [home.path("cat")] });
  onTestFinished(() => alidade.close());
  const run = (operation, args) => alidade.runOperation({ operation, arguments: args });
  const layer = "wells.geojson";
  expect((await run("mine:twice", { N: 21 })).values).toEqual({ TWICE: 42 });
  expect((await run("model:good", { layer, zones: "z.gpkg" })).outputs.zones).toMatchObject({
    kind: "polygon",
    rows: data.json(layer).features.length,
  });
  for (const id of ["model:nosy", "model:turned"])
    await expect(run(id, { layer })).rejects.toMatchObject({ code: "OPERATION_WITHHELD" });
});

import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { packagePath } from "../../src/core/package.js";
import { connect } from "../support/clients.js";
import { scalar } from "../support/gdal.js";
import { RUNS_ALL } from "../support/sample.js";
import { box, bufferArea, point, X, Y } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";

const w = useFolder();
// Settings that npm hands down from this checkout would not be there for a user.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/i.test(name),
);
const env = { ...Object.fromEntries(inherited), ONNXRUNTIME_NODE_INSTALL: "skip" };
const sh = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

async function mainJob(project, source) {
  w.write(`${project}/package.json`, '{"private": true, "type": "module"}');
  sh(w.path(project), "npm", "install", "--prefer-offline", source);
  w.vector(`${project}/well.geojson`, 32633, [point(X, Y)]);
  const server = await connect(w.path(project), { main: w.path(project, "node_modules/.bin/alidade") });
  const { candidates, engines } = await server.call("search_operations", {
    query: "zone within 40 m of a well",
    inputs: ["point"],
    produces: "polygon",
  });
  await server.call("run_operation", {
    operation: candidates[0].id,
    arguments: { INPUT: "well.geojson", DISTANCE: "40 m", OUTPUT: "zone.gpkg" },
  });
  const LAYERS = ["zone.gpkg"];
  await server.call("run_operation", { operation: "alidade:make_map", arguments: { LAYERS, OUTPUT: "zone.pdf" } });
  const chessboard = Array.from({ length: 16 }, (_, at) => [
    box(X + (at % 4), Y + (at >> 2), 1),
    { v: (at + (at >> 2)) % 2 },
  ]);
  w.vector(`${project}/board.geojson`, 32633, chessboard);
  const { values } = await server.call("run_operation", {
    operation: "alidade:spatial_autocorrelation",
    arguments: { INPUT: "board.geojson", FIELD: "v", NEIGHBOURS: "rook" },
  });
  await server.close();
  expect([engines.length, w.read(`${project}/zone.pdf`).slice(0, 4), values.morans_i]).toEqual([
    3,
    "%PDF",
    expect.closeTo(-1),
  ]);
  expect(scalar(w.path(project, "zone.gpkg"), "SELECT ST_Area(geom) FROM {out}")).toBeCloseTo(bufferArea(40), 3);
  const script =
    'import { createAlidade } from "alidade"; console.log((await (await createAlidade()).verify("zone.gpkg")).status)';
  expect(sh(w.path(project), process.execPath, "--input-type=module", "-e", script)).toBe("verified\n");
}

/** The files under version control, as they are now, away from the build that other tests are using. */
function checkout() {
  const folder = w.path("checkout");
  if (existsSync(folder)) return folder;
  const files = sh(packagePath(), "git", "ls-files", "--cached", "--others", "--exclude-standard", "-z").split("\0");
  for (const file of files.filter((name) => name && existsSync(packagePath(name))))
    cpSync(packagePath(file), `${folder}/${file}`);
  sh(folder, "git", "init", "--quiet");
  sh(folder, "git", "add", ".");
  sh(
    folder,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "commit",
    "--quiet",
    "--message",
    "Snapshot",
  );
  return folder;
}

const SOURCES = {
  "npm pack"() {
    cpSync(packagePath("dist"), `${checkout()}/dist`, { recursive: true });
    return `${checkout()}/${sh(checkout(), "npm", "pack", "--ignore-scripts", "--silent").trim().split("\n").at(-1)}`;
  },
  // It builds everything again, which takes over a minute.
  ...(RUNS_ALL && { "a git URL": () => `git+${pathToFileURL(checkout())}` }),
};

test.each(Object.keys(SOURCES))("installed from %s, it does the main job", { timeout: 400_000 }, async (name) => {
  await mainJob(name.replaceAll(" ", "-"), SOURCES[name]());
});

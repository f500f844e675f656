import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync } from "node:fs";
import { shellWord } from "../../src/arguments/command-line.js";
import { workerEnvironment } from "../../src/worker/launch.js";
import { requireQgis } from "../../src/worker/locate.js";
import { CLI } from "../support/clients.js";
import { box, line, point, X, Y } from "../support/shapes.js";

export const step = (id, operation, args, output = undefined) => ({ id, operation, arguments: args, output });
export const planOf = (...steps) => ({ version: 1, steps });

/** Four 100 m parcels in a row, a river along the south side of the first two, and wells in degrees. */
export function fill(folder) {
  const parcels = [0, 1, 2, 3].map((n) => [box(X + n * 200, Y, 100), { name: `P${n + 1}`, value: 10 * (n + 1) }]);
  folder.vector("parcels.geojson", 32633, parcels);
  folder.vector("river.geojson", 32633, [line([X - 100, Y], [X + 320, Y])]);
  folder.vector("wells.geojson", 4326, [point(15, 45.15), point(15.001, 45.15)]);
  folder.grid("dem.tif", (column) => column, { cell: 50 });
}

/** The strip within 50 m of the river, and the two half parcels in it. `tag` keeps each test's files apart. */
export const strip = (tag, distance = "50 m") =>
  step("strip", "native:buffer", { INPUT: "river.geojson", DISTANCE: distance, OUTPUT: `${tag}/strip.gpkg` });
export const hit = (tag, output = undefined) =>
  step("hit", "native:clip", { INPUT: "parcels.geojson", OVERLAY: "$strip", OUTPUT: `${tag}/hit.gpkg` }, output);

export const rejection = (promise) =>
  promise.then(
    (reply) => Promise.reject(new Error(`Expected a failure, but got ${JSON.stringify(reply)}`)),
    (error) => error,
  );

/** Runs an exported script in a folder, with QGIS's own programs on the path, and the built alidade at hand. */
export function runScript(script, folder) {
  mkdirSync(folder.path("home"), { recursive: true });
  const own = ["HOME", "PATH", ...Object.keys(process.env).filter((name) => /^(ALIDADE|XDG)_/.test(name))];
  const command = ["env", "-i", ...own.map((name) => `${name}=${process.env[name]}`), process.execPath, CLI];
  const ALIDADE = folder.path(folder.write("home/alidade", `#!/bin/sh\nexec ${command.map(shellWord).join(" ")} "$@"`));
  chmodSync(ALIDADE, 0o755);
  const env = { ...workerEnvironment(requireQgis(), folder.path("home")), ALIDADE };
  execFileSync("sh", ["-c", script], { cwd: folder.root, env, stdio: "pipe" });
}

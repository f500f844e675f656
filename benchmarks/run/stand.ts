/** A workspace with alidade and bare QGIS side by side, and the datasets that they are given. */
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { alidadeOver } from "../../src/api/alidade.js";
import { Engine } from "../../src/api/engine.js";
import { packagePath } from "../../src/core/package.js";
import { requireQgis } from "../../src/worker/locate.js";
import { bareQgis } from "../support/bare-qgis.js";
import type { Made } from "./jobs.js";

export type Stand = Awaited<ReturnType<typeof openStand>>;

export async function openStand() {
  const root = mkdtempSync(join(tmpdir(), "alidade-bench-"));
  const at = (name: string): string => join(root, name);
  const engine = await Engine.open({ workspace: root, workers: 1 });
  const alidade = alidadeOver(engine);
  const bare = bareQgis(root);
  let named = 0;

  function dataset({ kind, count, ending, grows, inDegrees }: Made, scale = 1): string {
    const size = grows ? count * scale : count;
    const name = `${kind}${size}${inDegrees ? "_degrees" : ""}.${ending}`;
    if (existsSync(at(name))) return name;
    const script = packagePath("benchmarks", "support", "run_data.py");
    if (inDegrees) bare.program("ogr2ogr", "-t_srs", "EPSG:4326", at(name), at(dataset({ kind, count: size, ending })));
    else bare.program(requireQgis().python, script, kind, String(size), at(name));
    return name;
  }

  function clearOutputs(): void {
    rmSync(at("out"), { recursive: true, force: true });
    mkdirSync(at("out"));
  }

  clearOutputs();
  return {
    ...{ root, at, engine, alidade, bare, dataset, clearOutputs },
    output: (): string => `out/result${++named}.gpkg`,
    /** The same data in a file that alidade has never seen. */
    unseen(name: string): string {
      const copy = `out/${name.replace(".", `_${++named}.`)}`;
      copyFileSync(at(name), at(copy));
      return copy;
    },
    async close(): Promise<void> {
      bare.close();
      await alidade.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
}

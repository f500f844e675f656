import { join } from "node:path";
import type { Command } from "commander";
import { factsFileSchema } from "../../catalog/facts.js";
import { writeFacts } from "../../catalog/write-facts.js";
import { listSome } from "../../core/text.js";
import { withSession } from "../session.js";

export async function importFacts(command: Command, dir: string, { provider }: { provider?: string }): Promise<void> {
  await withSession(command, async ({ engine, show }) => {
    const registry = factsFileSchema.parse({
      version: 1,
      ...(await engine.pool.use(({ qgis }) => qgis.call("read_registry", {}))),
    });
    const algorithms = registry.algorithms.filter(
      ({ id }) => !provider || provider.split(",").some((name) => id.startsWith(`${name}:`)),
    );
    const files = writeFacts(join(dir, "facts"), registry.engine, algorithms);
    const unwritten = algorithms.map(({ id }) => id).filter((id) => !engine.catalog.find(id));
    show({ engine: registry.engine, algorithms: algorithms.length, files, without_entry: unwritten }, () => [
      `Wrote the facts of ${algorithms.length} algorithms of ${registry.engine} to ${files.length} files under ${join(dir, "facts")}.`,
      unwritten.length > 0 && `These have no written entry yet: ${listSome(unwritten, 20)}.`,
    ]);
  });
}

import { z } from "zod";
import type { Entry } from "../../catalog/entry.js";
import { CARDINALITIES, CHANGES, DATA_KINDS, GRIDS, REACHES, RESULT_KINDS } from "../../core/facets.js";
import { VERSION } from "../../core/package.js";
import { READABLE_EXTENSIONS } from "../../datasets/formats.js";
import { soundAlgorithms } from "../../run/engine/available.js";
import { providerOf, sourceHealthSchema } from "../../sources/source.js";
import { findQgis } from "../../worker/locate.js";
import { sandboxStatus } from "../../worker/sandbox.js";
import type { Engine } from "../engine.js";
import { defineTool } from "../tool.js";

const counts = z.record(z.string(), z.number());
const record = z.record(z.string(), z.unknown());

function tally(entries: readonly Entry[], keyOf: (entry: Entry) => string): Record<string, number> {
  const found: Record<string, number> = {};
  for (const key of entries.map(keyOf).sort()) found[key] = (found[key] ?? 0) + 1;
  return found;
}

function qgisStatus({ pool, catalog, settings }: Engine, verbose: boolean): Record<string, unknown> {
  const install = findQgis();
  if (!install) return { found: false, fix: 'Run "alidade setup". Search works without QGIS.' };
  const has = pool.engine && soundAlgorithms(pool.engine);
  const lacking = catalog.entries.filter(
    (entry) => !has?.has(entry.id) && !entry.withheld && /^(native|qgis|gdal|grass|pdal|3d):/.test(entry.id),
  );
  return {
    found: true,
    grass: pool.engine?.grass ?? install.grassPrefix !== undefined,
    versions: pool.engine?.versions,
    ...(pool.engine ? { lacks: lacking.length, lacking: verbose ? lacking.map(({ id }) => id) : undefined } : {}),
    sandbox: sandboxStatus(settings.sandbox),
    workers: pool.status,
  };
}

export const listCapabilitiesTool = defineTool({
  name: "list_capabilities",
  title: "What this server can do",
  description:
    "Gives the number of operations by family and provider, the state of QGIS, the search model and each outside source, the limits on " +
    "size and time, and what may be read and written. To find an operation, use search_operations.",
  input: z.strictObject({
    verbose: z
      .boolean()
      .optional()
      .describe("Also the facet values, the withheld operations, and those that this QGIS lacks."),
  }),
  output: z.looseObject({
    version: z.string(),
    counts: z.object({
      operations: z.number(),
      runnable: z.number(),
      withheld: z.number(),
      unverified: z.number(),
      providers: counts,
    }),
    families: counts,
    engines: z.object({ search: z.object({ engines: z.array(z.string()), detail: z.string() }), qgis: record }),
    sources: z.array(sourceHealthSchema),
    limits: counts,
    workspace: z.object({ root: z.string(), policy: z.string(), reads: z.string() }),
  }),
  effect: "reads",
  needsNoData: true,
  async run(engine, { verbose = false }, { signal, patienceMs }) {
    await engine.sources.probe(patienceMs !== undefined);
    const { entries } = engine.catalog;
    const withheld = entries.filter((entry) => entry.withheld).map(({ id }) => id);
    if (verbose && !engine.pool.engine && findQgis()) await engine.pool.use(async () => {}, signal).catch(() => {});
    const facets = {
      inputs: DATA_KINDS,
      produces: RESULT_KINDS,
      cardinality: CARDINALITIES,
      changes: CHANGES,
      grid: GRIDS,
      reach: REACHES,
    };
    return {
      version: VERSION,
      counts: {
        operations: entries.length,
        runnable: entries.length - withheld.length,
        withheld: withheld.length,
        unverified: entries.filter((entry) => entry.unverified).length,
        providers: tally(entries, ({ id }) => providerOf(id)),
      },
      families: tally(entries, (entry) => entry.facets.family?.[0] ?? "other"),
      engines: { search: engine.searcher.status(), qgis: qgisStatus(engine, verbose) },
      sources: engine.sources.health(),
      limits: engine.runner.limits,
      workspace: {
        root: engine.workspace.root,
        policy:
          "Only files inside it are read or written. Inputs are never changed, and a file is replaced only with consent.",
        reads: READABLE_EXTENSIONS,
      },
      ...(verbose ? { facets, withheld } : {}),
    };
  },
});

import type { Engine } from "../../api/engine.js";
import { messageOf } from "../../core/errors.js";
import { soundAlgorithms } from "../../run/engine/available.js";
import { findQgis, qgisCandidates } from "../../worker/locate.js";
import type { EngineFacts } from "../../worker/protocol.js";
import { sandboxStatus } from "../../worker/sandbox.js";

export interface Finding {
  name: string;
  /** `limited`: alidade works without it, less well. */
  state: "ok" | "limited" | "missing";
  detail: string;
  fix?: string;
}

const SETUP = 'Run "alidade setup".';

const finding = (name: string, good: boolean, otherwise: Finding["state"], detail: string, fix: string): Finding =>
  good ? { name, state: "ok", detail } : { name, state: otherwise, detail, fix };

function providerFindings({ catalog }: Engine, facts: EngineFacts, python: string): Finding[] {
  const has = soundAlgorithms(facts);
  const providers = ["native", "qgis", "gdal", "grass", "pdal"].map((provider) => {
    const known = catalog.entries.filter(({ id }) => id.startsWith(`${provider}:`));
    const present = known.filter(({ id }) => has.has(id)).length;
    const fix =
      provider === "grass" && present === 0
        ? `${SETUP} Or set ALIDADE_GRASS_PREFIX.`
        : 'QGIS 3.44 has them all, and "alidade setup --own" installs it.';
    return finding(
      `${provider}: operations`,
      present === known.length,
      "limited",
      `${present} of ${known.length}`,
      fix,
    );
  });
  const packages = Object.entries({ exactextract: "zonal_statistics", matplotlib: "make_chart" }).map(
    ([name, user]) => {
      const present = facts.packages.includes(name);
      const detail = present ? "installed" : `absent, so alidade:${user} cannot run`;
      return finding(name, present, "limited", detail, `${python} -m pip install ${name}`);
    },
  );
  const detail = facts.analysis ? "installed" : "absent, so spatial statistics, models and kriging cannot run";
  return [...providers, ...packages, finding("Analysis libraries", facts.analysis, "limited", detail, SETUP)];
}

async function qgisFindings(engine: Engine): Promise<Finding[]> {
  const install = findQgis();
  if (!install)
    return [
      finding(
        "QGIS",
        false,
        "missing",
        `not found in ${qgisCandidates().join(", ")}`,
        `${SETUP} Or set ALIDADE_QGIS_PREFIX.`,
      ),
    ];
  try {
    const facts = await engine.pool.use(async ({ qgis }) => qgis.engine);
    const detail = `${facts.versions.qgis} (GDAL ${facts.versions.gdal}, GRASS ${facts.grass ?? "absent"}) in ${install.prefix}`;
    return [{ name: "QGIS", state: "ok", detail }, ...providerFindings(engine, facts, install.python)];
  } catch (error) {
    return [
      finding(
        "QGIS",
        false,
        "missing",
        messageOf(error),
        `Reinstall the QGIS in ${install.prefix}, or set ALIDADE_QGIS_PREFIX to another.`,
      ),
    ];
  }
}

/** What is there, what is missing, and the fix for each. */
export async function examine(engine: Engine): Promise<Finding[]> {
  const { engines, warnings } = await engine.searcher.search({ query: "buffer" });
  const sandbox = sandboxStatus(engine.settings.sandbox);
  const { root, isWritable } = engine.workspace;
  return [
    { name: "Node", state: "ok", detail: process.version },
    finding("Workspace", isWritable, "missing", root, "Name a folder that can be written, with --workspace."),
    finding(
      "Search",
      engines.includes("static"),
      "limited",
      [`ranks with ${engines.join(", ")}.`, ...warnings.map(({ message }) => message)].join(" "),
      SETUP,
    ),
    ...(await qgisFindings(engine)),
    finding(
      "Sandbox",
      sandbox.active,
      "limited",
      sandbox.active ? "workers run in bubblewrap, without network" : `off: ${sandbox.reason}`,
      'On Linux, run "alidade setup". Arguments and paths are guarded either way.',
    ),
  ];
}

/** Runs every code block of the manual, each page on its own copy of the sample data. */
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { readRequests } from "../../benchmarks/discovery_report/requests.js";
import { builtInCatalog } from "../../src/catalog/load.js";
import { readCatalog } from "../../src/catalog/read.js";
import { packagePath } from "../../src/core/package.js";
import { findAnalysis } from "../../src/worker/analysis.js";
import { workerEnvironment } from "../../src/worker/launch.js";
import { requireQgis } from "../../src/worker/locate.js";
import { CLI, connect } from "../support/clients.js";
import { program } from "../support/gdal.js";
import { sampled } from "../support/sample.js";
import { useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const read = (page) => readFileSync(packagePath(page), "utf8");
const PAGES = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md", "catalog-entry-spec.md"].concat(
  readdirSync(packagePath("docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
);
/** `npm run worked-example` writes these from real runs. */
const GENERATED = /^docs\/worked-/;

/** Commands that need more than the sample data, or take long, with the file that runs their like. */
const RUN_ELSEWHERE = [
  [/^npm (install|ci|run build)|^npx (vitest|biome)|^alidade catalog verify(?! my-)/, "scripts/test.ts"],
  [/^alidade setup/, "scripts/test.ts"],
  [/^npm run discovery-report/, "tests/search/report.test.ts"],
  [/^alidade serve|^claude mcp add/, "tests/http/server.test.ts"],
  [/--queue redis/, "tests/batch/queue.test.ts"],
  [/^export ANTHROPIC|^alidade ask/, "tests/planner/doors.test.ts"],
  [/^alidade desktop/, "tests/desktop/tool.test.ts"],
  [/^alidade catalog import|^alidade run model:/, "tests/sources/import.test.ts"],
  [/^alidade catalog verify.*my-catalogue/, "tests/examples/twins.test.ts"],
];

function blocksOf(page) {
  const fenced = [...read(page).matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, language, text]) => ({ language, text }));
  const indented = read(page).match(/^ {4}alidade .*/gm) ?? [];
  return [...fenced, ...indented.map((text) => ({ language: "sh", text }))];
}

function sampleFor(page) {
  const folder = page.replace(/\W/g, "_");
  cpSync(packagePath("catalog", "fixtures"), w.path(folder), { recursive: true });
  chmodSync(w.path(w.write(`${folder}/.bin/alidade`, `#!/bin/sh\nexec ${process.execPath} ${CLI} "$@"`)), 0o755);
  w.write(`${folder}/.bin/npx`, '#!/bin/sh\nALIDADE_QGIS_PREFIX=none ALIDADE_CACHE_DIR=none exec "$@"');
  chmodSync(w.path(folder, ".bin/npx"), 0o755);
  mkdirSync(w.path(folder, "node_modules"));
  symlinkSync(packagePath(), w.path(folder, "node_modules/alidade"));
  w.write(`${folder}/my-catalogue/entries.yaml`, read("examples/catalog/entries.yaml"));
  if (page === "docs/batches.md") {
    mkdirSync(w.path(folder, "tiles"));
    program("ogr2ogr", w.path(folder, "tiles/one.gpkg"), w.path(folder, "wells.geojson"));
    w.write(`${folder}/job.json`, blocksOf(page).find(({ language }) => language === "json").text);
    w.write(`${folder}/jobs.jsonl`, '{"operation": "native:centroids", "arguments": {"INPUT": "site.geojson"}}');
  }
  return folder;
}

function shell(text, folder) {
  const lines = text.split("\n").filter((line) => !RUN_ELSEWHERE.some(([pattern]) => pattern.test(line.trim())));
  const env = { ...process.env, PATH: `${w.path(folder, ".bin")}:${process.env.PATH}` };
  execFileSync("sh", ["-ec", lines.join("\n")], { cwd: w.path(folder), env, stdio: "pipe" });
}

/** Paths in a call are the sample data's, which the shared workspace has at its top. */
async function json(text, folder) {
  const value = JSON.parse(text);
  const server = (value.mcpServers ?? value.servers)?.alidade;
  if (server) {
    const [main, ...args] = server.args.map((one) => one.replace("/path/to/alidade", packagePath()));
    expect([server.command, ...args.slice(0, 2)]).toEqual(["node", "mcp", "--workspace"]);
    await (await connect(w.path(folder), { main })).close();
  } else if (value.steps) {
    const { resume_token } = await w.alidade.executePlan({ plan: value });
    expect((await w.alidade.resume({ resume_token, approved: true })).status).toBe("ok");
  } else if (value.operation) {
    if (!text.includes("{path}")) expect((await w.alidade.runOperation(value)).status).toBe("ok");
  } else if (value.query) expect(readRequests(w.path(w.write(`${folder}/mine.jsonl`, text)))).toHaveLength(1);
  else {
    const real = builtInCatalog().facts(value.id);
    for (const one of value.parameters)
      expect(real.parameters.find(({ name }) => name === one.name)).toMatchObject(one);
  }
}

/** A part of an entry is put into a whole one. */
function yaml(text, folder) {
  const part = load(text);
  const [id, change] = part.report ? ["grass:r.stats", { rules: part }] : ["alidade:smooth_rates", part];
  const entries = part.entries ?? [{ ...builtInCatalog().get(id), ...change }];
  const file = w.write(`${folder}/part/entries.json`, JSON.stringify({ version: 1, entries }));
  expect(readCatalog(dirname(w.path(file)), builtInCatalog()).problems).toEqual([]);
}

function python(text, folder) {
  const install = requireQgis();
  const call = { INPUT: "wells.geojson", EVENTS: "seq", POPULATION: "height", OUTPUT: "rates.gpkg" };
  const preamble = `import sys; sys.path.insert(0, sys.argv[1]); __package__ = "alidade_worker.operations"`;
  const script = [preamble, text, `print(run(${JSON.stringify(call)}))`].join("\n");
  const options = { cwd: w.path(folder), env: workerEnvironment(install, w.root), encoding: "utf8" };
  expect(execFileSync(install.python, ["-c", script, findAnalysis(install)], options)).toContain("30 rows");
}

const RUNNERS = {
  sh: shell,
  json,
  yaml,
  python,
  ts: (text, folder) => execFileSync(process.execPath, ["--input-type=module", "-e", text], { cwd: w.path(folder) }),
};

describe("the manual", () => {
  test.each(
    sampled(
      PAGES.filter((page) => !GENERATED.test(page) && blocksOf(page).length > 0),
      7,
    ),
  )("%s runs", async (page) => {
    w.copyFixtures();
    const folder = sampleFor(page);
    for (const { language, text } of blocksOf(page)) await RUNNERS[language](text, folder);
  });

  test("leaves to other tests only commands that it has", () => {
    const lines = PAGES.flatMap(blocksOf).flatMap(({ text }) => text.split("\n").map((line) => line.trim()));
    for (const [pattern, file] of RUN_ELSEWHERE)
      expect([lines.some((line) => pattern.test(line)), existsSync(packagePath(file))], String(pattern)).toEqual([
        true,
        true,
      ]);
  });

  test("has no broken link", () => {
    const anchorOf = (heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .trim()
        .replaceAll(" ", "-");
    const broken = PAGES.flatMap((page) =>
      [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        const hasAnchor = () => (read(target).match(/^#+ .*/gm) ?? []).map(anchorOf).includes(anchor);
        return existsSync(packagePath(target)) && (!anchor || hasAnchor()) ? [] : `${page}: ${link}`;
      }),
    );
    expect(broken).toEqual([]);
  });
});

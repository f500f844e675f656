/** What alidade assumes of other people's machines, networks and programs. All of those are mocks here. */
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync } from "node:fs";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { builtInCatalog } from "../../src/catalog/load.js";
import { operationOf } from "../../src/catalog/operation.js";
import { packagePath } from "../../src/core/package.js";
import { createAlidade } from "../../src/library.js";
import { openaiProvider } from "../../src/plan/planner/openai.js";
import { requireAlgorithm } from "../../src/run/engine/available.js";
import { downloadFiles } from "../../src/search/models/download.js";
import { workerEnvironment } from "../../src/worker/launch.js";
import { childrenMatching } from "../../src/worker/layouts.js";
import { qgisAt, requireQgis } from "../../src/worker/locate.js";
import { sha256 } from "../../src/workspace/hash.js";
import { CLI, cli } from "../support/clients.js";
import { useFolder } from "../support/workspace.js";

const w = useFolder();
const lay = (prefix, ...files) => files.map((file) => w.write(`${prefix}/${file}`, ""));

function script(name, text) {
  chmodSync(w.path(w.write(name, `#!/bin/sh\n${text}\n`)), 0o755);
}

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.closeAllConnections?.();
    server.close();
  });
  return server.address().port;
}

const answering = (status, body) =>
  createServer((_, response) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body)),
  );

describe("installs", () => {
  test("the reference QGIS is preferred to a newer one", () => {
    lay("Programs", "QGIS 4.0.1/x", "QGIS 3.40.2/x", "QGIS 3.44.7/x", "QGIS 3.44.10/x");
    const order = childrenMatching(w.path("Programs"), /^QGIS/).map((path) => path.split(" ").at(-1));
    expect(order).toEqual(["3.44.10", "3.44.7", "3.40.2", "4.0.1"]);
  });

  test("a macOS bundle of 3.44 is its own prefix", () => {
    const packages = "Frameworks/lib/python3.12/site-packages";
    lay("QGIS.app/Contents", "MacOS/python", `${packages}/qgis/core/x`, "Resources/qgis/proj/proj.db");
    expect(qgisAt(w.path("QGIS.app")).env).toMatchObject({
      QGIS_PREFIX_PATH: w.path("QGIS.app"),
      PROJ_DATA: w.path("QGIS.app/Contents/Resources/qgis/proj"),
    });
  });

  test("OSGeo4W gives its Qt, scripts, drivers and GRASS 8; and its launcher has the last word, but no secret", () => {
    const parts = [
      "Python312/python.exe",
      "qgis/python/qgis/core/x",
      "Qt6/plugins/x",
      "grass/grass84/x",
      "gdal/lib/gdalplugins/x",
    ];
    lay("OSGeo4W/apps", ...parts);
    const at = (path) => w.path("OSGeo4W/apps", path);
    const { bin, env } = qgisAt(w.path("OSGeo4W"));
    expect(bin).toEqual(expect.arrayContaining([at("Qt6/bin"), at("Python312/Scripts")]));
    expect(env).toMatchObject({
      GISBASE: at("grass/grass84"),
      GDAL_DRIVER_PATH: at("gdal/lib/gdalplugins"),
      QT_PLUGIN_PATH: at("Qt6/plugins"),
    });
    script("OSGeo4W/bin/python-qgis.bat", `export GISBASE=told PATH=first; exec ${requireQgis().python} "$@"`);
    vi.stubEnv("SECRET", "kept");
    const launched = qgisAt(w.path("OSGeo4W"));
    vi.unstubAllEnvs();
    expect([launched.env.GISBASE, launched.bin[0], launched.env.SECRET]).toEqual(["told", "first", undefined]);
  });

  test("setup falls back on our own QGIS when the one that it finds does not start", () => {
    lay("broken", "share/qgis/python/qgis/core/x");
    script("broken/bin/python3", "echo no bindings >&2; exit 1");
    script("tools/micromamba", "exit 1");
    const env = {
      CONDA_PREFIX: w.path("broken"),
      ALIDADE_CACHE_DIR: w.path("cache"),
      PATH: `${w.path("tools")}:${dirname(process.execPath)}`,
    };
    expect(cli(["setup", "--dry-run"], { env }).stderr).toMatch(
      /cannot be used.*no bindings\s+To install: QGIS 3\.44/s,
    );
  });

  test.each([
    ["3.22.16", "3.6.2", "grass:r.li.shannon", /QGIS 3.22.16.*sampling settings.*setup --own/],
    ["3.4.0", "3.12.1", "alidade:make_map", /QGIS 3.4.0/],
    ["3.44.7", "3.6.2", "gdal:rastercalculator", /GDAL 3.6.2.*infinity/],
  ])("on QGIS %s and GDAL %s, %s is unavailable with the reason", (qgis, gdal, id, reason) => {
    const on = (versions) => () =>
      requireAlgorithm({ versions, algorithms: [id], packages: [] }, operationOf(builtInCatalog(), id));
    expect(on({ qgis, gdal })).toThrow(reason);
    expect(on({ qgis: "3.44.7", gdal: "3.12.1" })).not.toThrow();
  });

  test("every name is one that the bindings have, with enums in the scoped form that PyQt6 needs", () => {
    const install = requireQgis();
    const options = { cwd: packagePath(), env: workerEnvironment(install, w.root), encoding: "utf8" };
    const unsound = (...folders) => execFileSync(install.python, ["tests/e2e/unsound_names.py", ...folders], options);
    expect(unsound("python", "plugin", dirname(w.path(w.write("old/old.py", "Qt.ISODate\ngdal.Shut"))))).toMatch(
      /^\S+old.py:1 Qt.ISODate\n\S+old.py:2 gdal.Shut\n$/,
    );
  });
});

describe("networks", () => {
  test("a download goes through HTTPS_PROXY", async () => {
    const asked = [];
    const proxy = createServer().on("connect", (request, socket) => {
      asked.push(request.url);
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    for (const name of ["HTTPS_PROXY", "https_proxy"])
      vi.stubEnv(name, `http://127.0.0.1:${proxy.address()?.port ?? (await listening(proxy))}`);
    for (const name of ["NO_PROXY", "no_proxy"]) vi.stubEnv(name, "");
    vi.stubEnv("HF_ENDPOINT", "https://hub.invalid");
    const model = { repository: "a/b", revision: "c", files: { f: { bytes: 1, sha256: sha256("x") } } };
    await expect(downloadFiles(model, ["f"], w.path("model"), {})).rejects.toMatchObject({
      code: "MODEL_DOWNLOAD_FAILED",
    });
    expect(asked).toContain("hub.invalid:443");
  });

  test("rediss:// sends the server's name", async () => {
    const names = [];
    const SNICallback = (name, done) => done(new Error(String(names.push(name))));
    const port = await listening(createTlsServer({ SNICallback }));
    w.write("jobs.jsonl", '{"operation": "native:centroids", "arguments": {"INPUT": "a.gpkg", "OUTPUT": "b.gpkg"}}');
    const args = [CLI, "batch", "jobs.jsonl", "--queue", `rediss://localhost:${port}`];
    await promisify(execFile)(process.execPath, args, { cwd: w.root }).catch(() => {});
    expect(names).toContain("localhost");
  });

  test("a prompt that the server cut to its context is not answered from", async () => {
    const choices = [{ message: { content: "an answer" }, finish_reason: "stop" }];
    const port = await listening(answering(200, { choices, usage: { prompt_tokens: 4096, completion_tokens: 2 } }));
    vi.stubEnv("OPENAI_BASE_URL", `http://127.0.0.1:${port}`);
    const ask = (characters) => openaiProvider("local").text({ system: "", user: "x".repeat(characters) });
    expect(await ask(13_000)).toBe("an answer");
    await expect(ask(30_000)).rejects.toThrow("OLLAMA_CONTEXT_LENGTH");
  });
});

describe("outside MCP servers", () => {
  test("one that speaks only a later revision is named as such", async () => {
    const error = { code: -32022, message: "Unsupported protocol version", data: { supported: ["2026-07-28"] } };
    const port = await listening(answering(400, { jsonrpc: "2.0", id: 0, error }));
    const alidade = await createAlidade({
      workspace: w.root,
      mcpServers: { late: { url: `http://127.0.0.1:${port}` } },
    });
    const { warnings } = await alidade.searchOperations({ query: "buffer" }).finally(() => alidade.close());
    expect(JSON.stringify(warnings)).toContain("only a later revision of MCP than 2025-11-25");
  });

  test.each(["initialize", "tools_call", "sse-retry"])(
    "our client passes the conformance scenario %s",
    async (scenario) => {
      const suite = [
        "--import",
        packagePath("tests/http/glob-shim.mjs"),
        packagePath("node_modules/@modelcontextprotocol/conformance/dist/index.js"),
      ];
      const command = `${process.execPath} ${packagePath("tests/e2e/conforming-client.mjs")}`;
      const { stdout, stderr } = await promisify(execFile)(
        process.execPath,
        [...suite, "client", "--command", command, "--scenario", scenario],
        { cwd: w.root },
      ).catch((error) => error);
      // A busy machine may reconnect late, which the suite warns of.
      expect(stdout + stderr).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
    },
  );
});

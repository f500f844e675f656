// Searches against /health over loopback, with runs going on beside both. Usage: serve-load.ts [searches]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { packagePath } from "../src/core/package.js";

const [CLIENTS, ROUNDS] = [64, 5];
const PER_ROUND = Math.ceil(Number(process.argv[2] ?? 20_000) / ROUNDS);
const VERBS = "buffer clip merge count smooth split join measure simplify reproject".split(" ");
const THINGS = "roads parcels wells rivers forests buildings districts tracks lakes fields".split(" ");
const queryOf = (index: number): string => `${VERBS[index % 10]} the ${THINGS[Math.floor(index / 10) % 10]}`;

const workspace = mkdtempSync(join(tmpdir(), "alidade-load-"));
cpSync(packagePath("catalog", "fixtures", "wells.geojson"), join(workspace, "wells.geojson"));
const args = [packagePath("dist", "cli", "main.js"), "serve", "--port", "0", "--json", "--workspace", workspace];
const server = spawn(process.execPath, args, {
  env: { ...process.env, ALIDADE_API_TOKEN: "" },
  stdio: ["ignore", "pipe", "ignore"],
});
const { url, token } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
const agent = new Agent({ keepAlive: true });
let [errors, runs, loading] = [0, 0, true];

function send(path: string, body?: object): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { agent, method: body ? "POST" : "GET", headers: { authorization: `Bearer ${token}` } };
    const outgoing = request(url + path, options, (reply) => {
      if (reply.statusCode !== 200) errors++;
      resolve(text(reply));
    });
    outgoing.on("error", reject).end(body && JSON.stringify(body));
  });
}

async function secondsFor(count: number, one: (index: number) => Promise<unknown>): Promise<number> {
  const start = performance.now();
  let next = 0;
  const client = async (): Promise<void> => {
    while (next < count) await one(next++);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return (performance.now() - start) / 1000;
}

const search = (query: string): Promise<string> => send("/v1/search_operations", { query });
const buffer = { INPUT: "wells.geojson", DISTANCE: "50 m", OUTPUT: "zones.gpkg" };
const run = (): Promise<string> =>
  send("/v1/run_operation", { operation: "native:buffer", arguments: buffer, overwrite: true });

try {
  await Promise.all([run(), secondsFor(100, (index) => search(queryOf(index)))]);
  const beside = (async () => {
    for (; loading; runs++) await run();
  })();
  let [health, repeated] = [0, 0];
  const rss_mb: number[] = [];
  const heap_mb: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    health += await secondsFor(PER_ROUND, () => send("/health"));
    repeated += await secondsFor(PER_ROUND, (index) => search(queryOf(index)));
    const { memory } = JSON.parse(await send("/v1/status"));
    rss_mb.push(Math.round(memory.rss / 2 ** 20));
    heap_mb.push(Math.round(memory.heapUsed / 2 ** 20));
  }
  const unseenCount = Math.ceil(PER_ROUND / 10);
  const unseen = await secondsFor(unseenCount, (index) => search(`${queryOf(index)} within ${index} m`));
  loading = false;
  await beside;
  const searches = PER_ROUND * ROUNDS;
  const per_second = { health: searches / health, search: searches / repeated, unseen_search: unseenCount / unseen };
  console.log({ searches, runs, errors, per_second, share_of_health: health / repeated, rss_mb, heap_mb });
  process.exitCode = errors > 0 ? 1 : 0;
} finally {
  agent.destroy();
  server.kill();
  await once(server, "exit");
  rmSync(workspace, { recursive: true, force: true });
}

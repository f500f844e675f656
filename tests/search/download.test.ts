import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { sha256 } from "../../src/search/models/cache-file.js";
import { downloadFiles } from "../../src/search/models/download.js";
import type { PinnedModel } from "../../src/search/models/lock.js";
import type { Progress } from "../../src/search/models/task.js";
import { ENTRIES, emptyCache, searcherOf, setEnv, temporaryFolder } from "./fixtures.js";

const MODEL: PinnedModel = {
  repository: "some/model",
  revision: "abc",
  files: { "weights.bin": { bytes: 7, sha256: sha256("weights").toString("hex") } },
};

/** A stand-in for the hub. Returns the paths that it has been asked for. */
async function hub(answer: RequestListener): Promise<string[]> {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url ?? "");
    answer(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  setEnv("HF_ENDPOINT", `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  return asked;
}

describe("downloadFiles", () => {
  it("takes `main` from a mirror that lacks the revision, and reports progress", async () => {
    const asked = await hub(({ url }, response) =>
      response.writeHead(url?.includes("/main/") ? 200 : 404).end("weights"),
    );
    const folder = temporaryFolder();
    const progress: Progress[] = [];
    await downloadFiles(MODEL, ["weights.bin"], folder, { onProgress: (step) => progress.push(step) });
    expect(asked).toEqual(["/some/model/resolve/abc/weights.bin", "/some/model/resolve/main/weights.bin"]);
    expect(readFileSync(join(folder, "weights.bin"), "utf8")).toBe("weights");
    expect(progress.at(-1)).toMatchObject({ done: 7, total: 7 });
  });

  it.each([
    [200, "MODEL_HASH_MISMATCH"],
    [403, "MODEL_DOWNLOAD_FAILED"],
  ])("keeps nothing of other bytes sent with status %d", async (status, code) => {
    await hub((_, response) => response.writeHead(status).end("imposter"));
    const folder = temporaryFolder();
    await expect(downloadFiles(MODEL, ["weights.bin"], folder, {})).rejects.toMatchObject({ code });
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe("a searcher whose model is not there", () => {
  it("answers while the download hangs, and closes without waiting for it", async () => {
    emptyCache();
    const asked = await hub(() => undefined);
    const searcher = searcherOf(ENTRIES, { download: true });
    await expect.poll(() => asked.length).toBe(1);
    const { engines, warnings } = await searcher.search({ query: "zone" });
    expect(engines).toEqual(["bm25"]);
    expect(warnings[0]?.message).toContain("in the background");
    await searcher.close();
    await expect(searcher.search({ query: "zone" })).rejects.toMatchObject({ code: "SHUTTING_DOWN" });
  });

  it("tells why the download failed, and goes on answering", async () => {
    emptyCache();
    await hub((_, response) => response.writeHead(403).end());
    const searcher = searcherOf();
    await expect(searcher.prepare()).rejects.toMatchObject({ code: "MODEL_DOWNLOAD_FAILED" });
    expect((await searcher.search({ query: "zone" })).warnings[0]?.message).toContain("HTTP 403");
  });

  it("refuses a file with the wrong hash in the user's folder, and neither replaces it nor downloads unasked", async () => {
    emptyCache();
    const asked = await hub((_, response) => response.writeHead(404).end());
    const modelDir = temporaryFolder();
    mkdirSync(join(modelDir, "onnx"));
    writeFileSync(join(modelDir, "onnx", "model_quantized.onnx"), "imposter");
    const searcher = searcherOf(ENTRIES, { modelDir, download: true });
    expect((await searcher.search({ query: "zone" })).warnings[0]?.message).toContain("sha256");
    await searcher.close();
    expect(asked).toEqual([]);
    expect(readFileSync(join(modelDir, "onnx", "model_quantized.onnx"), "utf8")).toBe("imposter");
  });
});

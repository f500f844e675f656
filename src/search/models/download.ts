import { createHash } from "node:crypto";
import { join } from "node:path";
import { AlidadeError, messageOf } from "../../core/errors.js";
import { writeWhole } from "./cache-file.js";
import type { PinnedFile, PinnedModel } from "./lock.js";
import { hashMismatch } from "./model-files.js";
import type { Task } from "./task.js";

const SILENCE_MS = 60_000;

/** The file's bytes as they come. It throws at their end if they are not the pinned ones. */
async function* fetchFile(url: string, pin: PinnedFile, what: string, task: Task): AsyncGenerator<Uint8Array> {
  // Node's own fetch ignores HTTPS_PROXY and NO_PROXY.
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent();
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error("the server stopped answering")), SILENCE_MS);
  try {
    const signal = task.signal ? AbortSignal.any([task.signal, silence.signal]) : silence.signal;
    const response = await fetch(url, { signal, dispatcher });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      throw new Error(`HTTP ${response.status}`);
    }
    const hash = createHash("sha256");
    let done = 0;
    for await (const chunk of response.body) {
      timer.refresh();
      hash.update(chunk);
      done += chunk.length;
      if (done > pin.bytes) break;
      yield chunk;
      task.onProgress?.({ what, done, total: pin.bytes });
    }
    if (hash.digest("hex") !== pin.sha256) throw hashMismatch(url);
  } finally {
    clearTimeout(timer);
    await dispatcher.destroy();
  }
}

/** Some mirrors serve only `main`. That is as good as the pinned revision when the hash matches. */
async function fetchPinned(model: PinnedModel, name: string, pin: PinnedFile, path: string, task: Task): Promise<void> {
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const from = (revision: string): Promise<void> =>
    writeWhole(
      path,
      fetchFile(`${hub}/${model.repository}/resolve/${revision}/${name}`, pin, `Downloading ${name}`, task),
    );
  try {
    await from(model.revision).catch((error) => (error instanceof AlidadeError ? Promise.reject(error) : from("main")));
  } catch (error) {
    if (error instanceof AlidadeError) throw error;
    throw new AlidadeError(
      "MODEL_DOWNLOAD_FAILED",
      `${name} of ${model.repository} could not be fetched from ${hub} (${messageOf(error)}). ` +
        "Set HF_ENDPOINT to a mirror, or ALIDADE_MODEL_DIR to a folder with the files that models.lock lists.",
    );
  }
}

export async function downloadFiles(model: PinnedModel, names: string[], folder: string, task: Task): Promise<void> {
  for (const [name, pin] of Object.entries(model.files)) {
    if (names.includes(name)) await fetchPinned(model, name, pin, join(folder, name), task);
  }
}

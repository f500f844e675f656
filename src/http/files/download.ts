import { createReadStream, existsSync, statSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { Readable } from "node:stream";
import { Zip, ZipPassThrough } from "fflate";
import type { Engine } from "../../api/engine.js";
import { AlidadeError, quoted } from "../../core/errors.js";
import { formatFamily } from "../../datasets/formats.js";
import { confinedFiles, isFolder, MANIFEST_ENDING, stemOf } from "../../workspace/dataset-files.js";

const LARGEST_ZIP_BYTES = 4e9;

async function* zipped(folder: string, files: string[]): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const file of files) {
    const member = new ZipPassThrough(relative(folder, file).replaceAll("\\", "/"));
    zip.add(member);
    for await (const chunk of createReadStream(file)) {
      member.push(chunk);
      yield* ready.splice(0);
    }
    member.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

/** A dataset or an output, to be saved. One of several files comes as a zip. */
export function download({ workspace, operations }: Engine, path: string): Response {
  const real = workspace.resolveData(path);
  operations.refuseProtected(real);
  if (!existsSync(real) || !(formatFamily(real) || existsSync(real + MANIFEST_ENDING)))
    throw new AlidadeError("FILE_NOT_FOUND", `The workspace has no dataset or output ${quoted(path)}.`, { path });
  const files = confinedFiles(workspace, real);
  const found = files.map((file) => statSync(file));
  if (found.some((file) => !file.isFile())) throw new AlidadeError("INVALID_PATH", `${path} is not an ordinary file.`);
  const alone = files.length === 1 && !isFolder(real);
  if (!alone && found.reduce((sum, { size }) => sum + size, 0) > LARGEST_ZIP_BYTES)
    throw new AlidadeError("LIMIT_EXCEEDED", `${path} is too large for a zip. Copy it from the workspace's folder.`);
  const name = encodeURIComponent(alone ? basename(real) : `${stemOf(real)}.zip`).replace(
    /['()*]/g,
    (letter) => `%${letter.charCodeAt(0).toString(16)}`,
  );
  const content = alone ? createReadStream(real) : Readable.from(zipped(dirname(real), files));
  return new Response(Readable.toWeb(content) as ReadableStream, {
    headers: {
      "Content-Type": "application/octet-stream",
      "Content-Disposition": `attachment; filename*=UTF-8''${name}`,
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "no-store",
    },
  });
}

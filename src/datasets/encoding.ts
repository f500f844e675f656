import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import iconv from "iconv-lite";
import { AlidadeError, quoted } from "../core/errors.js";
import { type Finding, warning } from "../core/findings.js";
import { encodingOf } from "../core/text.js";

const SAMPLE_BYTES = 1 << 22;

/** A large file's start, and its later stretches that are more than ASCII: the rest says nothing of its encoding. */
async function tellingBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of createReadStream(path)) {
    if (bytes > 0 && isAscii(chunk)) continue;
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes >= SAMPLE_BYTES) break;
  }
  return Buffer.concat(chunks);
}

export function assumedEncoding(label: string, encoding: string): Finding {
  const problem = `${label} is not UTF-8 and names no encoding, so it was read as ${encoding}.`;
  return warning("ENCODING_ASSUMED", `${problem} If letters look wrong, add |encoding=… to its path.`);
}

/** The encoding that the caller named, or else the one that the file's bytes suggest. */
export async function encodingOfFile(
  path: string,
  label: string,
  named: string | undefined,
): Promise<{ encoding: string; findings: Finding[] }> {
  if (named && !iconv.encodingExists(named))
    throw new AlidadeError("INVALID_PATH", `${label}: ${quoted(named)} is not an encoding.`);
  const encoding = named ?? encodingOf(await tellingBytes(path));
  return { encoding, findings: named || encoding.startsWith("utf") ? [] : [assumedEncoding(label, encoding)] };
}

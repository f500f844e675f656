import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { AlidadeError, messageOf } from "../core/errors.js";
import { decodeText } from "../core/text.js";

export function limitBody(maxSize: number): MiddlewareHandler {
  const refuse = (c: Context): never => {
    // The rest of the body is never read, so the connection cannot carry another request.
    c.header("Connection", "close");
    const message = `The body is over ${maxSize} bytes. Put data in a file in the workspace, and send its path.`;
    throw new AlidadeError("BODY_TOO_LARGE", message, { limit: maxSize });
  };
  const counting = bodyLimit({ maxSize, onError: refuse });
  // Counting turns the body into a web stream, which is slow, and needless when its length is declared.
  return (c, next) => {
    if (c.req.header("transfer-encoding")) return counting(c, next);
    return Number(c.req.header("content-length") ?? 0) > maxSize ? refuse(c) : next();
  };
}

/** An upload is streamed to the disk, so it must say its size first. */
export function limitUpload(megabytes: number): MiddlewareHandler {
  return (c, next) => {
    if (Number(c.req.header("content-length")) <= megabytes * 1e6) return next();
    c.header("Connection", "close");
    const message = `An upload must state its length, of at most ${megabytes} MB. Send less, or raise limits.input_mb.`;
    throw new AlidadeError("BODY_TOO_LARGE", message, { limit: megabytes * 1e6 });
  };
}

/** An empty body is an empty object. */
export async function jsonBody(c: Context): Promise<unknown> {
  try {
    return JSON.parse(decodeText(new Uint8Array(await c.req.arrayBuffer())).trim() || "{}");
  } catch (error) {
    throw new AlidadeError("INVALID_JSON", `The body is not JSON (${messageOf(error)}). Send one JSON object.`);
  }
}

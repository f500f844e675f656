import { createWriteStream } from "node:fs";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Busboy, type BusboyHeaders } from "@fastify/busboy";
import { AlidadeError, messageOf, systemCode } from "../../core/errors.js";

const MOST_FILES = 10_000;

/** A file that waits in a scratch folder, under a name of ours. */
export interface Arrival {
  name: string;
  file: string;
}

const notAnUpload = (why: string): AlidadeError =>
  new AlidadeError("INVALID_ARGUMENT", `The upload cannot be read (${why}). Send files as multipart/form-data.`);

/** Streams a multipart body's files into `folder`. */
export async function receive(request: IncomingMessage, folder: string): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  const writing: Promise<void>[] = [];
  const stop = new AbortController();
  try {
    await new Promise((resolve, reject) => {
      const limits = { files: MOST_FILES, fields: 0 };
      const parser = new Busboy({ headers: request.headers as BusboyHeaders, preservePath: true, limits });
      parser.on("file", (_, content, name = "") => {
        const file = join(folder, String(arrivals.length));
        arrivals.push({ name, file });
        writing.push(pipeline(content, createWriteStream(file), { signal: stop.signal }).catch(reject));
      });
      parser.on("filesLimit", () => reject(new Error(`it has over ${MOST_FILES} files`)));
      parser.on("error", reject).on("finish", () => Promise.all(writing).then(resolve));
      request.on("error", reject).pipe(parser);
    });
    return arrivals;
  } catch (error) {
    stop.abort();
    // A browser shows the answer only once it has sent everything.
    request.unpipe().resume();
    await Promise.all(writing);
    throw systemCode(error) && !request.errored ? error : notAnUpload(messageOf(error));
  }
}

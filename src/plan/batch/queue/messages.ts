import { z } from "zod";
import { AlidadeError, quoted } from "../../../core/errors.js";
import { parseStrictly } from "../../../core/parse.js";
import { isRecord } from "../../format.js";
import { jobResultSchema } from "../job.js";

export const MESSAGE_VERSION = 1;

const version = z.literal(MESSAGE_VERSION);
// The run's id becomes part of file names.
export const requestSchema = z.strictObject({ version, run: z.string().regex(/^\w[\w.-]{0,63}$/), job: z.unknown() });
export const replySchema = z.object({ version, result: jobResultSchema });

export type Request = z.infer<typeof requestSchema>;
export type Reply = z.infer<typeof replySchema>;

export function readMessage<S extends z.ZodType>(schema: S, message: unknown): z.output<S> {
  if (isRecord(message) && message.version !== MESSAGE_VERSION) {
    const problem = `A message on the queue has version ${quoted(message.version)}, and this alidade reads ${MESSAGE_VERSION}.`;
    throw new AlidadeError("QUEUE_VERSION", `${problem} Run the same release on every host.`);
  }
  return parseStrictly(schema, message, "A message on the queue", "INVALID_JOB");
}

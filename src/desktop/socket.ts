import { connect } from "node:net";
import { z } from "zod";
import { AlidadeError, messageOf } from "../core/errors.js";
import { expand, Secrets } from "../sources/secrets.js";
import type { Settings } from "../sources/settings.js";

export type DesktopSettings = NonNullable<Settings["qgis_mcp"]>;

/** All that is ever sent. The plugin's execute_code is left out on purpose. */
export type Command =
  "ping" | "get_layers" | "add_vector_layer" | "add_raster_layer" | "zoom_to_layer" | "execute_processing";

export interface Patience {
  /** For the whole reply. */
  replyMs: number;
  /** For its next part, once it has begun: the plugin drops the rest of a large reply and stays connected. */
  stallMs: number;
}

const PATIENCE: Patience = { replyMs: 30_000, stallMs: 3000 };
const MAY_BE_FRAMING = ["DESKTOP_TIMEOUT", "DESKTOP_BAD_REPLY", "DESKTOP_REPLY_CUT"];
const PREFIX_BYTES = 4;
export const MOST_REPLY_BYTES = 4 * 2 ** 20;

const replySchema = z.discriminatedUnion("status", [
  z.object({ status: z.literal("success"), result: z.unknown().optional() }),
  z.object({ status: z.literal("error"), message: z.string() }),
]);

export const badReply = (why: string): AlidadeError =>
  new AlidadeError("DESKTOP_BAD_REPLY", `The reply from QGIS ${why}. Check the port and framing in qgis_mcp.`);

/** ASCII only, because the plugin decodes whatever part has arrived, even half a character. */
function encode(message: object, prefixed: boolean): Buffer {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const body = Buffer.from(JSON.stringify(message).replace(/[\u0080-\uffff]/g, escaped));
  if (!prefixed) return body;
  const prefix = Buffer.alloc(PREFIX_BYTES);
  prefix.writeUInt32BE(body.length);
  return Buffer.concat([prefix, body]);
}

/** The reply, or undefined while more of it is due. */
function decode(received: Buffer, prefixed: boolean): z.infer<typeof replySchema> | undefined {
  if (prefixed && received.length < PREFIX_BYTES) return undefined;
  const [start, size] = prefixed ? [PREFIX_BYTES, received.readUInt32BE()] : [0, received.length];
  if (size > MOST_REPLY_BYTES) throw badReply(`is larger than ${MOST_REPLY_BYTES / 2 ** 20} MB`);
  if (received.length < start + size) return undefined;
  const text = received.toString("utf8", start, start + size);
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    if (!prefixed && /^\s*(\{|$)/.test(text)) return undefined;
    throw badReply("is not JSON");
  }
  const reply = replySchema.safeParse(parsed).data;
  if (!reply) throw badReply("is not in the qgis_mcp plugin's form");
  return reply;
}

/** Talks to the qgis_mcp plugin. Replies carry no id, so each command has its own connection and a late one is lost. */
export class DesktopSocket {
  #turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly settings: DesktopSettings,
    readonly patience: Patience = PATIENCE,
  ) {}

  /** Commands wait their turn, since the plugin serves one client at a time. None is ever sent twice. */
  send(type: Command, params: object = {}, signal?: AbortSignal): Promise<unknown> {
    const result = this.#turn
      .then(() => this.#exchange(type, params, signal))
      .catch((error) => this.#explain(type, error, signal));
    this.#turn = result.catch(() => {});
    return result;
  }

  /** A plugin of the other framing stays silent, hangs up or answers nonsense. A ping in that framing settles it. */
  async #explain(type: Command, error: unknown, signal?: AbortSignal): Promise<never> {
    // A layer is saved only after a list of layers has come back.
    const mayBeFirst = type !== "execute_processing";
    if (!(mayBeFirst && error instanceof AlidadeError && MAY_BE_FRAMING.includes(error.code))) throw error;
    const framing = this.settings.framing === "length" ? "raw" : "length";
    const other = new DesktopSocket(
      { ...this.settings, framing },
      { ...this.patience, replyMs: this.patience.stallMs },
    );
    const answer = await other.#exchange("ping", {}, signal).catch(() => undefined);
    if (!z.object({ pong: z.literal(true) }).safeParse(answer).success) throw error;
    const fix = `Set qgis_mcp.framing to "${framing}".`;
    throw new AlidadeError(
      "DESKTOP_WRONG_FRAMING",
      `The plugin in QGIS uses the other framing, so nothing was done. ${fix}`,
    );
  }

  async #exchange(type: Command, params: object, signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    const { host = "127.0.0.1", port = 9876, framing } = this.settings;
    const token = this.settings.token && expand(this.settings.token);
    const secrets = new Secrets();
    secrets.add([["token", token ?? ""]]);
    const prefixed = framing === "length";
    const socket = connect({ host, port });
    const outcome = new Promise((resolve, reject) => {
      let received = Buffer.alloc(0);
      let connected = false;
      const fail = (code: string, message: string): void => reject(new AlidadeError(code, message, { command: type }));
      const unsure = "It may have been carried out all the same: look in QGIS before trying again.";
      const broken = (why: string): void =>
        connected
          ? fail("DESKTOP_REPLY_CUT", `QGIS's reply to ${type} stopped after ${received.length} bytes. ${unsure}`)
          : fail(
              "DESKTOP_UNAVAILABLE",
              `Nothing answers at ${host}:${port} (${why}). Open QGIS and start the qgis_mcp plugin's server.`,
            );
      const late = `QGIS did not answer ${type} in ${this.patience.replyMs / 1000} s. It may be busy, or serve another client. ${unsure}`;
      const deadline = setTimeout(
        () => (connected ? fail("DESKTOP_TIMEOUT", late) : broken("timed out")),
        this.patience.replyMs,
      );
      const abort = (): void => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      socket.on("connect", () => {
        connected = true;
        socket.write(encode({ type, params, token }, prefixed));
      });
      socket.on("data", (chunk: Buffer) => {
        received = Buffer.concat([received, chunk]);
        socket.setTimeout(this.patience.stallMs);
        try {
          const reply = decode(received, prefixed);
          if (reply?.status === "success") resolve(reply.result);
          else if (reply) fail("DESKTOP_ERROR", `QGIS refused ${type}: ${secrets.hide(reply.message).slice(0, 2000)}`);
        } catch (error) {
          reject(error);
        }
      });
      socket.on("timeout", () => broken("stalled"));
      socket.on("error", (error) => broken(messageOf(error)));
      socket.on("close", () => {
        clearTimeout(deadline);
        signal?.removeEventListener("abort", abort);
        broken("closed");
      });
    });
    return outcome.finally(() => socket.destroy());
  }
}

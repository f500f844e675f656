import { setTimeout as pause } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DesktopSocket, MOST_REPLY_BYTES } from "../../src/desktop/socket.js";
import { prefixed, success, useDesktop } from "./server.js";

const desktop = useDesktop();
const failure = (sent) => sent.then(expect.unreachable, (error) => error);

describe.each(["raw", "length"])("%s framing", (framing) => {
  const frame = framing === "raw" ? (body) => body : prefixed;
  const client = (patience = {}, more = {}) =>
    new DesktopSocket({ ...desktop.settings, framing, ...more }, { replyMs: 30_000, stallMs: 30_000, ...patience });

  test("any text arrives as ASCII, and comes back whole wherever the reply is split", async () => {
    const cases = fc.asyncProperty(
      fc.string({ unit: "grapheme" }),
      fc.integer({ min: 1, max: 9 }),
      async (text, step) => {
        const name = `}Žilina 🌍${text}`;
        desktop.answer = async ({ params }, socket) => {
          const reply = frame(success(params));
          for (let at = 0; at < reply.length; at += step) {
            socket.write(reply.subarray(at, at + step));
            await pause(1);
          }
        };
        expect(await client().send("add_vector_layer", { name })).toEqual({ name });
        const { bytes } = desktop.requests.at(-1);
        const body = bytes.subarray(framing === "raw" ? 0 : 4);
        expect(Math.max(...body)).toBeLessThan(128);
        expect(bytes).toEqual(frame(body));
      },
    );
    await fc.assert(cases, { seed: 1, numRuns: 15 });
  });

  test.each([
    ["closes", "end", {}],
    ["stays open", "write", { stallMs: 50 }],
  ])("a cut-off reply is an error when the connection %s", async (_, method, patience) => {
    desktop.answer = (_, socket) => socket[method](frame(success([1, 2, 3])).subarray(0, 20));
    const error = await failure(client(patience).send("get_layers"));
    expect(error).toMatchObject({ code: "DESKTOP_REPLY_CUT", message: expect.stringContaining("20 bytes") });
  });

  test("a plugin of the other framing is named as the cause", async () => {
    const other = framing === "raw" ? prefixed : (body) => body;
    desktop.answer = ({ bytes }, socket) => {
      if ((bytes[0] === 0) === (framing === "raw")) socket.write(other(success({ pong: true })));
    };
    const error = await failure(client({ replyMs: 200 }).send("get_layers"));
    expect(error.code).toBe("DESKTOP_WRONG_FRAMING");
    expect(error.message).toContain(framing === "raw" ? '"length"' : '"raw"');
  });

  test("a late reply is not taken for the next command's, and nothing is sent twice", async () => {
    desktop.requests.length = 0;
    let slow = null;
    desktop.answer = ({ type }, socket) => {
      slow ??= socket;
      if (type !== "get_layers") return;
      slow.write(frame(success("late")));
      socket.write(frame(success("own")));
    };
    const one = client({ replyMs: 1000 });
    const [first, second] = await Promise.all([failure(one.send("execute_processing")), one.send("get_layers")]);
    expect([first.code, second]).toEqual(["DESKTOP_TIMEOUT", "own"]);
    expect(desktop.requests.map(({ type }) => type)).toEqual(["execute_processing", "get_layers"]);
  });

  test("the token is sent, and never repeated in an error", async () => {
    desktop.answer = ({ token }, socket) =>
      socket.write(frame(Buffer.from(JSON.stringify({ status: "error", message: `Bad token ${token}` }))));
    const error = await failure(client({}, { token: "made-up" }).send("get_layers"));
    expect(error).toMatchObject({ code: "DESKTOP_ERROR", message: "QGIS refused get_layers: Bad token [secret]" });
  });

  test.each([
    ["not JSON", Buffer.from("HTTP/1.1 400")],
    ["another shape", Buffer.from('{"ok":true}')],
    ["too large", success("x".repeat(MOST_REPLY_BYTES))],
  ])("a reply that is %s is refused", async (_, reply) => {
    desktop.answer = (_, socket) => socket.write(frame(reply));
    expect((await failure(client().send("get_layers"))).code).toBe("DESKTOP_BAD_REPLY");
  });

  test("a caller may stop waiting", async () => {
    const stop = new AbortController();
    desktop.answer = () => stop.abort("enough");
    expect(await failure(client().send("get_layers", {}, stop.signal))).toBe("enough");
  });
});

test("says what to start when the server has stopped", async () => {
  desktop.stop();
  const error = await failure(new DesktopSocket(desktop.settings).send("get_layers"));
  expect(error).toMatchObject({ code: "DESKTOP_UNAVAILABLE", message: expect.stringContaining("start the qgis_mcp") });
});

import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll, beforeAll } from "vitest";

export const success = (result) => Buffer.from(JSON.stringify({ status: "success", result }));

export function prefixed(body) {
  const size = Buffer.alloc(4);
  size.writeUInt32BE(body.length);
  return Buffer.concat([size, body]);
}

/** Stands where the qgis_mcp plugin would, on a free loopback port. Set `answer(request, socket)`. */
export function useDesktop() {
  const desktop = { settings: { host: "127.0.0.1", port: 0 }, requests: [], answer: undefined };
  const sockets = new Set();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    let bytes = Buffer.alloc(0);
    socket.on("error", () => {});
    socket.on("data", (chunk) => {
      bytes = Buffer.concat([bytes, chunk]);
      let request: object;
      try {
        request = { ...JSON.parse(bytes.subarray(bytes[0] === 0 ? 4 : 0).toString()), bytes };
      } catch {
        return;
      }
      desktop.requests.push(request);
      desktop.answer(request, socket);
    });
  });
  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    desktop.settings.port = server.address().port;
  });
  desktop.stop = () => {
    for (const socket of sockets) socket.destroy();
    server.close();
  };
  afterAll(desktop.stop);
  return desktop;
}

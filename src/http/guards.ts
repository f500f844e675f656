import { timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { AlidadeError } from "../core/errors.js";

const LOOPBACK = /^(?:127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i;

/** Any port will do for the Host, so that a tunnel works; an Origin must be loopback on that same port. */
export function requireLocal(host = "", origin?: string): void {
  const own = LOOPBACK.exec(host);
  if (!own) throw new AlidadeError("FOREIGN_HOST", "The Host is not this machine. Address the server as 127.0.0.1.");
  if (origin === undefined) return;
  const from = origin.startsWith("http://") ? LOOPBACK.exec(origin.slice("http://".length)) : null;
  if (!from || from[1] !== own[1])
    throw new AlidadeError("FOREIGN_ORIGIN", "Pages from elsewhere may not call this server. Use its own page.");
}

export const localOnly: MiddlewareHandler = (c, next) => {
  requireLocal(c.req.header("host"), c.req.header("origin"));
  return next();
};

export function bearerOnly(token: string): MiddlewareHandler {
  const wanted = Buffer.from(token);
  return (c, next) => {
    const given = Buffer.from(/^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1] ?? "");
    if (given.length === wanted.length && timingSafeEqual(given, wanted)) return next();
    const fix = 'Send "Authorization: Bearer TOKEN", with ALIDADE_API_TOKEN or the token printed at start.';
    throw new AlidadeError("UNAUTHORIZED", `The token is missing or wrong. ${fix}`);
  };
}

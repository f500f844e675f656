import { isIP } from "node:net";

export interface QueueAddress {
  /** Safe to print: it has no user and no password. */
  label: string;
  options: { host: string; port: number; db: number; username?: string; password?: string; tls?: object };
}

export const ADDRESS_FORM =
  "redis://[user:password@]host[:port][/db], or rediss:// for TLS, with any of / ? # % in the password percent-encoded";

/** Undefined unless the text is wholly such an address: any stray part may be a piece of the password. */
export function parseAddress(text: string, defaultPassword?: string): QueueAddress | undefined {
  try {
    const { protocol, host, hostname, port, pathname, search, hash, username, password } = new URL(text);
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^(\/\d*)?$/.test(pathname) || search || hash) return undefined;
    const name = hostname.replace(/^\[|\]$/g, "");
    return {
      label: `${protocol}//${host}${pathname}`,
      options: {
        host: name,
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || defaultPassword,
        // A shared host picks the certificate by the name that the client sends, which may not be an address.
        tls: protocol === "rediss:" ? { servername: isIP(name) ? undefined : name } : undefined,
      },
    };
  } catch {
    return undefined;
  }
}

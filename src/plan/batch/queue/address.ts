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
    return {
      label: `${protocol}//${host}${pathname}`,
      options: {
        host: hostname.replace(/^\[|\]$/g, ""),
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || defaultPassword,
        tls: protocol === "rediss:" ? {} : undefined,
      },
    };
  } catch {
    return undefined;
  }
}

import { randomBytes } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { systemCode } from "./errors.js";

/** Temporary folders carry their owner in their name, so that what a killed process left can be told from live work. */
const HOST = hostname()
  .replace(/[^a-zA-Z0-9]/g, "")
  .slice(0, 24);

export interface Owner {
  host: string;
  pid: number;
}

export const THIS_PROCESS: Owner = { host: HOST, pid: process.pid };

/** A process on another host cannot be asked, so it counts as alive. */
export function isAlive({ host, pid }: Owner): boolean {
  if (host !== HOST) return true;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}

export function ownedName(): string {
  return `alidade-${HOST}-${process.pid}-${randomBytes(4).toString("hex")}`;
}

export function abandonedFolders(parent: string): string[] {
  return (existsSync(parent) ? readdirSync(parent) : []).flatMap((name) => {
    const [, host, pid] = /^alidade-(\w*)-(\d+)-[0-9a-f]{8}$/.exec(name) ?? [];
    return host !== undefined && !isAlive({ host, pid: Number(pid) }) ? [join(parent, name)] : [];
  });
}

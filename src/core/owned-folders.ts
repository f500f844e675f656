import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync, utimes } from "node:fs";
import { hostname, uptime } from "node:os";
import { join } from "node:path";
import { systemCode } from "./errors.js";

/** Temporary folders carry their owner in their name, so that what a killed process left can be told from live work. */
const HOST = hostname()
  .replace(/[^a-zA-Z0-9]/g, "")
  .slice(0, 24);

const HEARTBEAT_MS = 2000;
/** How long an owner that cannot be asked may be silent. Its folders get far longer, since they are then removed. */
export const SILENCE_MS = 20_000;
const FOLDER_SILENCE_MS = 60 * 60 * 1000;
const MS_PER_TICK = 10;

export interface Owner {
  host: string;
  pid: number;
  /** On Linux, what tells it from a later process of that pid: the boot, the pid namespace and the tick of its start. */
  birth?: string;
}

function fromProc<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function processFacts(pid: number): { ended: boolean; ticks: number } | undefined {
  const stat = fromProc(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields && { ended: fields[0] === "Z", ticks: Number(fields[19]) };
}

const BOOT = fromProc(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8").slice(0, 8));
const NAMESPACE = fromProc(() => readlinkSync("/proc/self/ns/pid").replace(/\D/g, "")) ?? "";
const STARTED = processFacts(process.pid)?.ticks;

export const THIS_PROCESS: Owner = {
  host: HOST,
  pid: process.pid,
  birth: BOOT && STARTED !== undefined ? [BOOT, NAMESPACE, STARTED].join("_") : undefined,
};

function hasProcess(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}

/**
 * Undefined where the system cannot say: on another host, in another container, or with no start times to read.
 * `seenAt` is a time at which the owner was running.
 */
export function isAlive({ host, pid, birth }: Owner, seenAt: number): boolean | undefined {
  if (host !== HOST) return undefined;
  const [boot, namespace, ticks] = birth?.split("_") ?? [];
  if (birth && (boot !== BOOT || namespace !== NAMESPACE)) return undefined;
  if (!hasProcess(pid)) return false;
  const found = processFacts(pid);
  if (!found) return undefined;
  if (found.ended) return false;
  if (birth) return found.ticks === Number(ticks);
  const startedAt = Date.now() - uptime() * 1000 + found.ticks * MS_PER_TICK;
  return startedAt <= seenAt + 1000;
}

export const touchedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Touches `path` until told to stop, as a sign of life for processes that cannot ask after this one. */
export function keepFresh(path: string): () => void {
  const timer = setInterval(() => utimes(path, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  return () => clearInterval(timer);
}

export function ownedName(): string {
  const { pid, birth } = THIS_PROCESS;
  return ["alidade", HOST, pid, ...(birth ? [birth] : []), randomBytes(4).toString("hex")].join("-");
}

/** Whether `path` ends in an owned name whose owner has gone, or cannot be asked and has not touched it `since`. */
export function isAbandoned(path: string, since = Date.now() - FOLDER_SILENCE_MS): boolean {
  const [, host, pid, birth] = /\balidade-(\w*)-(\d+)(?:-(\w+_\d*_\d+))?-[0-9a-f]{8}$/.exec(path) ?? [];
  if (host === undefined) return false;
  const seenAt = touchedAt(path);
  return !(isAlive({ host, pid: Number(pid), birth }, seenAt) ?? seenAt >= since);
}

export function abandonedFolders(parent: string): string[] {
  return (existsSync(parent) ? readdirSync(parent) : [])
    .filter((name) => name.startsWith("alidade-"))
    .map((name) => join(parent, name))
    .filter((path) => isAbandoned(path));
}

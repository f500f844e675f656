import { readdirSync, readFileSync } from "node:fs";

function stat(pid) {
  try {
    const [, name, state, parent] = /\((.*)\) (\S) (\d+)/s.exec(readFileSync(`/proc/${pid}/stat`, "utf8"));
    return { pid: Number(pid), name, state, parent: Number(parent) };
  } catch {
    return undefined;
  }
}

export const isRunning = ({ pid }) => (stat(pid)?.state ?? "Z") !== "Z";

/** Every process under `pid`, from Linux's /proc. */
export function descendants(
  pid,
  all = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) => stat(name) ?? []),
) {
  return all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...descendants(child.pid, all)]);
}

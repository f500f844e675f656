/**
 * Preloaded into a process, this prints each change that it is about to make to the disk while it holds a lock.
 * It sends itself FAULT_SIGNAL before the one whose number is FAULT_AT, or whose line matches that pattern.
 */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { FAULT_AT = "0", FAULT_SIGNAL = "SIGKILL" } = process.env;
const { writeSync, readlinkSync } = fs;
let [claims, step, inside] = [0, 0, false];
const isDue = (line) => (/^\d+$/.test(FAULT_AT) ? step === Number(FAULT_AT) : new RegExp(FAULT_AT).test(line));

for (const name of ["writeFileSync", "renameSync", "linkSync", "rmSync", "fsyncSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (inside) return real(...args);
    const given = args[/rename|link/.test(name) ? 1 : 0];
    const path = typeof given === "number" ? readlinkSync(`/proc/self/fd/${given}`) : given;
    if (claims > 0) {
      step++;
      writeSync(1, `${name} ${path}\n`);
      if (isDue(`${name} ${path}`)) process.kill(process.pid, FAULT_SIGNAL);
    }
    if (path.includes(".alidade/locks/")) claims += name === "rmSync" ? -1 : 1;
    inside = true;
    try {
      return real(...args);
    } finally {
      inside = false;
    }
  };
}
syncBuiltinESMExports();

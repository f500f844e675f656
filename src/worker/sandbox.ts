import { spawnSync } from "node:child_process";
import { findBubblewrap } from "./locate.js";

export type SandboxStatus = { active: true; program: string } | { active: false; reason: string };

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib64"];
const SYSTEM_SETTINGS = [
  "alternatives",
  "fonts",
  "ld.so.cache",
  "localtime",
  "passwd",
  "group",
  "nsswitch.conf",
  "matplotlibrc",
];

function baseArguments(): string[] {
  const readable = [...SYSTEM_FOLDERS, ...SYSTEM_SETTINGS.map((name) => `/etc/${name}`), "/var/cache/fontconfig"];
  return [
    ...["--unshare-net", "--unshare-pid", "--unshare-ipc", "--die-with-parent", "--cap-drop", "ALL"],
    ...["--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp"],
    ...readable.flatMap((path) => ["--ro-bind-try", path, path]),
  ];
}

let probed: SandboxStatus | undefined;

function probe(program: string): SandboxStatus {
  const trial = spawnSync(program, [...baseArguments(), "/bin/true"], { encoding: "utf8", timeout: 5000 });
  if (trial.status === 0) return { active: true, program };
  return { active: false, reason: `bubblewrap cannot start here: ${trial.stderr?.trim() || trial.error?.message}` };
}

export function sandboxStatus(wanted = true): SandboxStatus {
  if (!wanted) return { active: false, reason: "it is switched off in the settings" };
  if (process.platform !== "linux") return { active: false, reason: "bubblewrap exists only on Linux" };
  if (probed) return probed;
  // Its absence is not remembered, so that a running server takes it up once it has been installed.
  const program = findBubblewrap();
  if (!program) return { active: false, reason: "bubblewrap is not installed" };
  probed = probe(program);
  return probed;
}

/** Arguments for bubblewrap: no network, and of the file system only the system and the folders named. */
export function sandboxArguments(readable: string[], writable: string[]): string[] {
  return [
    ...baseArguments(),
    ...readable.flatMap((path) => ["--ro-bind", path, path]),
    ...writable.flatMap((path) => ["--bind", path, path]),
  ];
}

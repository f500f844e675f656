import { chmodSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { install, planSandbox } from "../../src/cli/setup/install.js";
import { findBubblewrap } from "../../src/worker/locate.js";
import { useFolder } from "../support/workspace.js";

const w = useFolder();
afterEach(() => vi.unstubAllEnvs());

/** A machine whose PATH holds only this stand-in for an installer. */
function machineWith(folder, installer, script) {
  chmodSync(w.path(w.write(`${folder}/${installer}`, `#!/bin/sh\n${script}\n`)), 0o755);
  vi.stubEnv("PATH", w.path(folder));
  vi.stubEnv("ALIDADE_CACHE_DIR", w.path(folder, "cache"));
}

const INTO_PREFIX = '/bin/mkdir -p "$5/bin" && /bin/cp /bin/true "$5/bin/bwrap"';

test("bubblewrap is installed into the cache, and found there afterwards", async () => {
  machineWith("conda", "micromamba", INTO_PREFIX);
  const [step] = planSandbox();
  await install(step);
  expect([findBubblewrap(), planSandbox()]).toEqual([w.path("conda/cache/sandbox/bin/bwrap"), []]);
});

test("an install that broke off is not used, and is tried again", async () => {
  machineWith("broken", "micromamba", `${INTO_PREFIX}; exit 1`);
  await expect(install(planSandbox()[0])).rejects.toThrow(/system's bubblewrap/);
  expect([findBubblewrap(), planSandbox().length]).toEqual([undefined, 1]);
});

test("without conda it comes from apt-get", () => {
  machineWith("debian", "apt-get", "");
  expect(planSandbox()[0].commands.at(-1).at(-1)).toBe("bubblewrap");
});

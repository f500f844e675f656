import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // Real QGIS starts in most files, on machines that may be busy.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    env: { PROJ_NETWORK: "OFF", ALIDADE_PLANNER: "off" },
  },
});

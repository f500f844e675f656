import { cpSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/core/package.js";
import { raster, scalar } from "../support/gdal.js";
import { useWorkspace } from "../support/workspace.js";

const CASES = packagePath("tests", "cases");
const names = readdirSync(CASES).filter((name) => name !== "README.md");

describe("analyst cases", () => {
  const workspace = useWorkspace();

  test.each(names.map((name, index) => [name, `c${index}`]))("%s", async (name, folder) => {
    // A folder's name holds the words that its patterns look for, so each runs from a neutral copy.
    cpSync(`${CASES}/${name}`, workspace.path(folder), { recursive: true });
    const {
      operation,
      arguments: given,
      expect: right,
    } = JSON.parse(readFileSync(`${CASES}/${name}/case.json`, "utf8"));
    const args = Object.fromEntries(
      Object.entries(given).map(([key, value]) => [key, /^\w+\.[a-z]+$/.test(value) ? `${folder}/${value}` : value]),
    );
    const before = workspace.snapshot();
    if (right.refuse) {
      expect((await workspace.refusal(operation, args)).message).toMatch(new RegExp(right.refuse, "i"));
      expect(workspace.snapshot()).toEqual(before);
      return;
    }
    const reply = await workspace.run(operation, args);
    expect(workspace.snapshot()).toMatchObject(before);
    if (right.warn) {
      expect(reply.warnings.map(({ message }) => message).join("\n")).toMatch(new RegExp(right.warn, "i"));
      return;
    }
    const output = workspace.path(args.OUTPUT);
    const value = right.sql ? scalar(output, right.sql) : raster(output)[right.raster];
    expect(Math.abs(value - right.value)).toBeLessThanOrEqual(right.tolerance);
  });
});

import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/core/package.js";
import { judgeCase } from "../support/cases.js";
import { useWorkspace } from "../support/workspace.js";

const CASES = packagePath("tests", "cases");
const names = readdirSync(CASES).filter((name) => name !== "README.md");

describe("analyst cases", () => {
  const workspace = useWorkspace();

  test.each(names.map((name, index) => [name, `c${index}`]))("%s", async (name, folder) => {
    const { fault } = await judgeCase(workspace.alidade, workspace.root, `${CASES}/${name}`, folder);
    expect(fault).toBeUndefined();
  });
});

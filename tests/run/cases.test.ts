import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../src/core/package.js";
import { judgeCase, runCleanTwin } from "../support/cases.js";
import { useWorkspace } from "../support/workspace.js";

const CASES = packagePath("tests", "cases");
const names = readdirSync(CASES).filter((name) => name !== "README.md");

describe("analyst cases", () => {
  const workspace = useWorkspace();

  test.each(names.map((name, index) => [name, `c${index}`]))("%s", async (name, folder) => {
    const { alidade, root } = workspace;
    const source = `${CASES}/${name}`;
    const { fault, reply } = await judgeCase(alidade, root, source, folder);
    expect(fault).toBeUndefined();
    for (const file of readdirSync(source))
      expect(readFileSync(`${root}/${folder}/${file}`), file).toEqual(readFileSync(`${source}/${file}`));
    const hasTwin = "clean" in JSON.parse(readFileSync(`${source}/case.json`, "utf8"));
    const { warnings } = hasTwin ? await runCleanTwin(alidade, root, source, `${folder}-twin`) : reply;
    expect(warnings).toEqual([]);
  });
});

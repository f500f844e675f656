import { beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "../../src/core/package.js";
import { program } from "../support/gdal.js";
import { useFolder } from "../support/workspace.js";

describe("the comparison of twins, on results spoilt by known amounts", () => {
  const folder = useFolder();
  let found;
  beforeAll(() => {
    const script = packagePath("tests", "examples", "spoilt_twins.py");
    found = JSON.parse(program("python", "-B", script, packagePath(), folder.root));
  });

  test("takes every twin of a raster and of a layer for the same ground", () => {
    expect(Object.keys(found.twins)).toHaveLength(16);
    expect(Object.values(found.twins).flat()).toEqual([]);
  });

  test("takes shapes cut at 180° for the same shapes", () => expect(found.cut).toEqual([]));

  test.each([
    ["mirrored", /band 1/],
    ["longer", /shapes, size/],
    ["scaled", /column depth/],
    ["swapped", /column depth/],
    ["traced", /alidade_row/],
  ])("sees a result that is %s", (name, problem) => expect(found[name].join()).toMatch(problem));
});

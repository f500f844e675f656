import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkArguments } from "../../src/arguments/bind.js";
import { parseFormula } from "../../src/arguments/formula.js";
import { parseSqlWhere } from "../../src/arguments/sql-where.js";
import { builtInCatalog } from "../../src/catalog/load.js";
import { operationOf } from "../../src/catalog/operation.js";
import { AlidadeError } from "../../src/core/errors.js";
import { parseAmount } from "../../src/core/units.js";
import { cleanTable } from "../../src/datasets/csv/read.js";
import { Workspace } from "../../src/workspace/workspace.js";
import { useFolder } from "../support/workspace.js";

fc.configureGlobal({ seed: 7, numRuns: 500 });
const w = useFolder();
const joined = (separator, ...parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 8 }).map((list) => list.join(separator));

/** The value, or undefined for a clean refusal; anything else that is thrown fails the test. */
function orRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof AlidadeError) return undefined;
    throw error;
  }
}

test("no path resolves outside the workspace", () => {
  w.write("in/sub/file", "");
  mkdirSync(w.path("in-side"));
  symlinkSync(w.path("in-side"), w.path("in/out"));
  symlinkSync(w.path("in/sub"), w.path("in/inner"));
  symlinkSync(w.path("in-side/absent"), w.path("in/dangling"));
  symlinkSync("loop", w.path("in/loop"));
  const workspace = new Workspace(w.path("in"));
  expect(workspace.resolve("inner/../sub/new/x")).toBe(w.path("in/sub/new/x"));
  fc.assert(
    fc.property(
      joined("/", "..", ".", "", "sub", "out", "inner", "dangling", "loop", "in", "in-side", "file", "new"),
      (path) => {
        const real = orRefused(() => workspace.resolve(path));
        if (real === undefined || real.endsWith("file")) return;
        mkdirSync(real, { recursive: true });
        expect(`${realpathSync(real)}/`.startsWith(w.path("in/"))).toBe(true);
      },
    ),
  );
});

describe("units", () => {
  const METRES = { m: 1, km: 1000, cm: 0.01, ft: 0.3048, Miles: 1609.344, nmi: 1852, meters: 1 };

  test("convert by their definitions", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 1e6 }),
        fc.constantFrom(...Object.keys(METRES)),
        fc.constantFrom("", " ", "  "),
        (thousandths, unit, gap) => {
          const number = thousandths / 1000;
          expect(parseAmount(`${number}${gap}${unit}`, "length").value / (number * METRES[unit])).toBeCloseTo(1, 12);
          expect(parseAmount(`${number} square ${unit}`, "area").value / (number * METRES[unit] ** 2)).toBeCloseTo(
            1,
            12,
          );
        },
      ),
    );
    expect([parseAmount("2 ha", "area").value, parseAmount("1 acre", "area").value]).toEqual([
      20_000,
      expect.closeTo(4046.8564224, 6),
    ]);
  });

  test("give a finite amount or a reason, and never guess at a comma", () => {
    fc.assert(
      fc.property(joined("", "1", "500", ",", ".", "e9", "e999", " ", "m", "km2", "-", "ha", "0x"), (text) => {
        const amount = parseAmount(text, "length");
        expect(typeof amount === "string" || (Number.isFinite(amount.value) && !/,|ha|km2|x/.test(text))).toBe(true);
      }),
    );
  });
});

describe("formulas", () => {
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("A", "B", "2", "0.5", "1e3"),
      fc
        .tuple(tie("formula"), fc.constantFrom("+", "-", "*", "/", "<", "=="), tie("formula"))
        .map((parts) => `(${parts.join(" ")})`),
      fc.tuple(fc.constantFrom("sqrt", "abs"), tie("formula")).map(([name, inner]) => `${name}(${inner})`),
    ),
  }));

  test.each(["numpy_formula", "mapcalc_formula"])("%s: arithmetic passes, with its rasters found", (dialect) => {
    fc.assert(
      fc.property(
        formula,
        (text) =>
          void expect(parseFormula(text, dialect).variables.sort()).toEqual(
            ["A", "B"].filter((name) => text.includes(name)),
          ),
      ),
    );
  });

  test.each(["numpy_formula", "mapcalc_formula"])("%s: nothing else does", (dialect) => {
    const hostile = [
      "eval",
      "open",
      "__class__",
      "lambda",
      "for",
      "load",
      "tofile",
      '"',
      "'",
      "$",
      "`",
      ";",
      "\\",
      "import",
    ];
    fc.assert(
      fc.property(
        joined("", "A", "1", " ", "+", "(", ")", ".", ",", "np.", "sqrt", ".astype(", "float", ...hostile),
        (text) => {
          if (orRefused(() => parseFormula(text, dialect)))
            expect(hostile.filter((word) => text.includes(word))).toEqual([]);
        },
      ),
      { numRuns: 5000 },
    );
  });

  test("a condition that passes holds nothing that a shell would act on", () => {
    expect(parseSqlWhere("\"use\" = 'a b' AND n >= 2")).toEqual({
      text: "use = 'a b' AND n >= 2",
      columns: ["use", "n"],
    });
    fc.assert(
      fc.property(joined("", "a", "'", '"', " ", "=", "$", "`", "\\", ";", "\n", "--", "1"), (text) => {
        expect(orRefused(() => parseSqlWhere(text))?.text ?? "").not.toMatch(/["$`\\\n]/);
      }),
      { numRuns: 3000 },
    );
  });
});

test("any value for any parameter gives a call or a coded fault", () => {
  const catalog = builtInCatalog();
  fc.assert(
    fc.property(fc.constantFrom(...catalog.entries.map(({ id }) => id)), fc.jsonValue({ maxDepth: 2 }), (id, value) => {
      const operation = operationOf(catalog, id);
      const { faults } = checkArguments(
        operation,
        Object.fromEntries(operation.parameters.map(({ name }) => [name, value])),
      );
      expect(faults.every((fault) => /^[A-Z_]+$/.test(fault.code))).toBe(true);
    }),
  );
});

test("a table reads the same however it was saved", async () => {
  const row = fc.record({
    code: fc.integer({ min: 1, max: 999 }).map((number) => String(number).padStart(4, "0")),
    name: joined("", "Aé", " b", ",", ";", '"', "\n", "\t").map((text) => `x${text}y`),
    count: fc.integer({ min: -5000, max: 5000 }),
    depth: fc.integer({ min: -9999, max: 9999 }).map((number) => number + 0.25),
  });
  const saving = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    record_delimiter: fc.constantFrom("\n", "\r\n"),
    bom: fc.boolean(),
    comma: fc.boolean(),
    title: fc.constantFrom(
      [],
      [["Survey of wells"]],
      [
        ["Survey", "", "", ""],
        ["", "", "", ""],
      ],
      [["Exported", "today"], []],
    ),
    gap: fc.constantFrom([], [[]], [["", "", "", ""]]),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 1, maxLength: 6 }),
      saving,
      async (rows, { comma, title, gap, ...options }) => {
        const cells = rows.map(({ code, name, count, depth }) => [code, name, String(count), String(depth)]);
        const body = cells.flatMap((one) => [[...one.slice(0, 3), comma ? one[3].replace(".", ",") : one[3]], ...gap]);
        w.write(
          "saved.csv",
          stringify([...title, ["code", "name", "count", "depth"], ...body], { ...options, quoted_match: /\n/ }),
        );
        await cleanTable(w.path("saved.csv"), w.path("clean.csv"), { label: "saved.csv" });
        expect(parse(w.read("clean.csv"))).toEqual([["code", "name", "count", "depth"], ...cells]);
        expect(w.read("clean.csvt")).toBe("String,String,Integer64,Real\n");
      },
    ),
    { numRuns: 300 },
  );
});

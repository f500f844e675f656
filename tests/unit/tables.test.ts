import { parse } from "csv-parse/sync";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { sortFindings } from "../../src/core/findings.js";
import { decodeText } from "../../src/core/text.js";
import { readDate } from "../../src/datasets/csv/dates.js";
import { cleanTable } from "../../src/datasets/csv/read.js";
import { readLines } from "../../src/plan/batch/read.js";
import { useFolder } from "../support/workspace.js";

const w = useFolder();

async function read(text, hints = {}) {
  const saved = w.path(w.write("saved.csv", text));
  const { types, findings } = await cleanTable(saved, w.path("clean.csv"), { label: "saved.csv", ...hints });
  const [header, ...rows] = parse(w.read("clean.csv"));
  return { header, rows, types, ...sortFindings(findings) };
}

/** A column's type, its cells, and any warnings. */
async function column(cells, hints = {}, delimiter = ",") {
  const lines = cells.map((cell) => `x${delimiter}"${cell}"\n`);
  const { types, rows, warnings } = await read(`name${delimiter}v\n${lines.join("")}`, hints);
  return [types[1], rows.map((row) => row[1]), ...warnings.map(({ code, message }) => `${code} ${message}`)];
}

describe("dates", () => {
  test("any day, as Intl writes it in several countries, is read back", () => {
    const ways = [
      ["en-GB", "dmy", { dateStyle: "short" }],
      ["en-US", "mdy", { day: "numeric", month: "numeric", year: "numeric" }],
      ["de", "dmy", { dateStyle: "medium" }],
      ["ja", "any", { dateStyle: "short" }],
      ...["en-US", "en-GB", "de", "fr", "es", "nl"].map((place) => [place, "any", { dateStyle: "long" }]),
      ...["en-US", "en-GB"].flatMap((place) => ["medium", "full"].map((dateStyle) => [place, "any", { dateStyle }])),
    ].map(([place, order, style]) => [new Intl.DateTimeFormat(place, { ...style, timeZone: "UTC" }), order]);
    const days = fc.date({ min: new Date("1800-01-01"), max: new Date("2200-01-01"), noInvalidDate: true });
    fc.assert(
      fc.property(days, fc.constantFrom(...ways), (day, [way, order]) => {
        expect(readDate(way.format(day))[order]).toBe(day.toISOString().slice(0, 10));
      }),
      { seed: 7, numRuns: 1000 },
    );
  });

  test.each([
    [["14/03/2021", "02/11/2019", "NA"], "Date", ["2021-03-14", "2019-11-02", ""]],
    [["3/14/2021", "11/2/2019"], "Date", ["2021-03-14", "2019-11-02"]],
    [["14-Mar-21", "2-Nov-68"], "Date", ["2021-03-14", "1968-11-02"]],
    [["2021-03-14 00:00:00"], "Date", ["2021-03-14"]],
    [["3/14/2021 12:05 AM", "3/14/2021 1:05:09 PM"], "DateTime", ["2021-03-14T00:05:00", "2021-03-14T13:05:09"]],
    [
      ["2021-03-14T10:00:00.5+0530", "2021-03-14 10:00 UTC"],
      "DateTime",
      ["2021-03-14T10:00:00.5+05:30", "2021-03-14T10:00:00Z"],
    ],
    [["1.2.10", "3-4-12"], "String", ["1.2.10", "3-4-12"]],
  ])("%j", async (cells, type, values) => {
    expect(await column(cells)).toEqual([type, values]);
  });

  test("an order that nothing settles is not guessed; the caller or another column settles it", async () => {
    const cells = ["01/02/2020", "03/04/2020"];
    expect(await column(cells)).toEqual([
      "String",
      cells,
      expect.stringMatching(/^DATES_AS_TEXT.*line 2 holds "01\/02\/2020".*\|dates=dmy/),
    ]);
    expect(await column(cells, { dates: "mdy" })).toEqual(["Date", ["2020-01-02", "2020-03-04"]]);
    expect((await read("from,to\n01/02/2020,25/02/2020\n")).rows).toEqual([["2020-02-01", "2020-02-25"]]);
  });

  test.each([
    [["14/03/2021", "03/15/2021"], /line 3 holds "03\/15\/2021".*line 2/],
    [["2021-02-27", "2021-02-28", "2021-02-29"], /line 4 holds "2021-02-29"/],
  ])("%j stays text, and the cell is named", async (cells, why) => {
    expect(await column(cells)).toEqual(["String", cells, expect.stringMatching(why)]);
  });
});

describe("decimal marks", () => {
  test.each([",", ";", "\t"])(
    "a stray comma among points is named and rescales nothing, with %j between cells",
    async (delimiter) => {
      for (const cells of [
        ["1.234", "2.345", "1,5", "3.456"],
        ["1.25", "2.5", "1,5"],
      ]) {
        const named = expect.stringMatching(/^NUMBERS_AS_TEXT.*line 4 holds "1,5"/);
        expect(await column(cells, {}, delimiter)).toEqual(["String", cells, named]);
        expect(await column(cells, { decimal: "point" }, delimiter)).toEqual(["String", cells, named]);
      }
    },
  );

  test("nor does it rescale another column", async () => {
    expect((await read('a,b\n1.234,2\n2.345,"1,5"\n')).rows.map(([a]) => a)).toEqual(["1.234", "2.345"]);
  });

  test("thousands are read as thousands where the cells bear that out", async () => {
    expect(await column(["1.234", "2.345,5"], {}, ";")).toEqual(["Real", ["1234", "2345.5"]]);
    expect(await column(["1.234", "1,5", "2,25"], {}, ";")).toEqual(["Real", ["1234", "1.5", "2.25"]]);
    expect(await column(["1,234", "2,345", "1.5"])).toEqual(["Real", ["1234", "2345", "1.5"]]);
  });
});

describe("what stands round a table", () => {
  const HEADER = "site,depth,n\n";
  const BODY = "a,1.5,2\nb,2.25,3\nc,4,7\n";

  test.each([
    ["units", `${HEADER},m,count\n${BODY}`, /Line 2.*depth: m/],
    ["units in brackets", `${HEADER}-,[fathoms],(-)\n${BODY}`, /Line 2.*units/],
    ["a total", `${HEADER}${BODY}Total,7.75,12\n`, /Line 5.*total/],
    ["a rounded total, in German", `${HEADER}${BODY}Summe,7.8,\n`, /Line 5.*total/],
    ["a total with no label", `${HEADER}${BODY},7.75,12\n`, /Line 5.*total/],
    ["a total on top", `${HEADER}All sites,7.75,12\n${BODY}`, /Line 2.*total/],
    ["a total and notes", `${HEADER}${BODY}\nTOTAL,7.75,12\n\nSource: survey,,\nprovisional,,\n`, /total.*Source/],
    ["margins", `,,,,\n,,Wells,,\n${(HEADER + BODY).replace(/^(?=.)/gm, ",,")}`, /1 row above/],
  ])("%s: left out, with a note", async (_, text, said) => {
    const { notes, ...table } = await read(text);
    const { notes: none, ...clean } = await read(HEADER + BODY);
    expect([table, none]).toEqual([clean, []]);
    expect(notes.join(" ")).toMatch(said);
  });

  test.each([
    ["a firm called Total", `${HEADER}${BODY}Total,3,1\n`, 4, ["TOTAL_ROW"]],
    ["a row that happens to be the sum", `${HEADER}${BODY}d,7.75,12\n`, 4, []],
    ["a last row with only a name", `${HEADER}${BODY}Upper Mill Farm Well,,\n`, 4, []],
    ["a first row with a word for a number", `${HEADER}z,dry,1\n${BODY}`, 4, ["NUMBERS_AS_TEXT"]],
    ["a subtotal", `${HEADER}${BODY}Subtotal,7.75,12\nd,1,1\n`, 5, ["TOTAL_ROW"]],
  ])("%s is data", async (_, text, count, codes) => {
    const { rows, warnings } = await read(text);
    expect([rows.length, warnings.map(({ code }) => code)]).toEqual([count, codes]);
  });
});

test("declared types are obeyed, and a cell that breaks one is named", async () => {
  const types = ["String", "Integer", "Real", "Integer"];
  expect(await read("a,b,c,d\n1.10,007,2,1\n1.1,8,3,x\n", { types })).toMatchObject({
    types: ["String", "Integer64", "Real", "String"],
    warnings: [{ message: expect.stringContaining('line 3 holds "x"') }],
  });
});

test("the limit on rows stops the reading: a fault further down is never reached", async () => {
  const text = `a,b\n${"1,2\n".repeat(100_000)}1,2,3\n`;
  await expect(read(text, { maxRows: 10 })).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  expect((await read("a,b\n1,2\n3,4\n", { maxRows: 2 })).rows).toHaveLength(2);
});

test("NUL padding and a rule of dashes are no part of a table", async () => {
  expect((await read("a,b\n---,---\nx\0\0,1\n")).rows).toEqual([["x", "1"]]);
});

test("a batch is read from a JSON list, a code fence or commented lines", () => {
  const jobs = [{ operation: "native:buffer" }, { operation: "native:centroids" }];
  const lines = jobs.map((job) => JSON.stringify(job));
  const jobsOf = (text) => readLines(text).map(({ job }) => job.operation);
  const saved = [
    JSON.stringify(jobs, null, 2),
    ["```jsonl", ...lines, "```"].join("\r\n"),
    `// today\n${lines.join(",\n")}\x1a`,
  ];
  expect(saved.map(jobsOf)).toEqual(saved.map(() => ["native:buffer", "native:centroids"]));
  expect(readLines(saved[1]).map(({ line }) => line)).toEqual([2, 3]);
});

describe("text", () => {
  test.each([
    ...["Zürich", "m²", "£5 €3", "°C", "Cañon"].flatMap((word) => ["utf8", "cp1252", "utf16"].map((as) => [word, as])),
    ["Zürich", "utf16le"],
    ['é <meta charset="windows-1252">', "utf8"],
    ["# coding: cp1252 é", "utf8"],
  ])("%s in %s", (word, encoding) => {
    for (const text of [`name,n\n${word},1\n`, `BM,MZ\n${word},1\n`])
      expect(decodeText(iconv.encode(text, encoding))).toBe(text);
  });

  test("a letter far down a long file settles its encoding", async () => {
    const { rows, warnings } = await read(
      iconv.encode(`a,b\n${`${"x".repeat(99)},1\n`.repeat(5000)}Genève,2\n`, "cp1252"),
    );
    expect([rows.at(-1), warnings[0].code]).toEqual([["Genève", "2"], "ENCODING_ASSUMED"]);
  });
});

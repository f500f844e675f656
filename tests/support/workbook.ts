import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const LINK = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const FORMATS = ["General", "d/m/yyyy", "00000", '0.0 "days"'];

const links = (targets) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${targets
    .map(([kind, target], at) => `<Relationship Id="r${at}" Type="${LINK}/${kind}" Target="${target}"/>`)
    .join("")}</Relationships>`;

/**
 * An .xlsx file. A sheet is `{rows, hidden, merged}`; a cell is a number, a text, null, or `{value, format, formula}`.
 */
export function workbook(sheets, { from1904 = false } = {}) {
  const strings = [];
  const cell = (given, place) => {
    if (given === null) return "";
    if (typeof given === "string") return `<c r="${place}" t="s"><v>${strings.push(given) - 1}</v></c>`;
    const { value, format = "General", formula } = typeof given === "number" ? { value: given } : given;
    return `<c r="${place}" s="${FORMATS.indexOf(format)}">${formula ? `<f>${formula}</f>` : ""}<v>${value ?? ""}</v></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((one, column) => cell(one, String.fromCharCode(65 + column) + (at + 1))).join("")}</row>`;
  const sheet = ({ rows, merged = [] }) =>
    `<worksheet ${MAIN}><sheetData>${rows.map(row).join("")}</sheetData><mergeCells>${merged.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells></worksheet>`;
  const named = Object.entries(sheets);
  const listed = named.map(
    ([name, { hidden }], at) =>
      `<sheet name="${name}" sheetId="${at + 1}" state="${hidden ? "hidden" : "visible"}" r:id="r${at}"/>`,
  );
  const parts = {
    ...Object.fromEntries(named.map(([, one], at) => [`xl/worksheets/${at}.xml`, sheet(one)])),
    "_rels/.rels": links([["officeDocument", "xl/workbook.xml"]]),
    "xl/_rels/workbook.xml.rels": links([
      ...named.map((_, at) => ["worksheet", `worksheets/${at}.xml`]),
      ["styles", "styles.xml"],
      ["sharedStrings", "/xl/strings.xml"],
    ]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINK}"><workbookPr date1904="${from1904}"/><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/strings.xml": `<sst ${MAIN}>${strings.map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${FORMATS.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode='${code}'/>`).join("")}</numFmts><cellXfs>${FORMATS.map((_, at) => `<xf numFmtId="${164 + at}"/>`).join("")}</cellXfs></styleSheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
}

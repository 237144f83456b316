import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** `{date}` is a count of days with a date's format, and `{number}` a number as Excel spells it. */
function cellXml(value, at) {
  if (value.date !== undefined) return `<c r="${at}" s="1"><v>${value.date}</v></c>`;
  if (value.number) return `<c r="${at}"><v>${value.number}</v></c>`;
  return `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

const rowXml = (cells, index) =>
  `<row r="${index + 1}">${cells.map((value, n) => cellXml(value, "ABCDEFGH"[n] + (index + 1))).join("")}</row>`;

/** An .xlsx file with these sheets, each a list of rows or the XML of its rows. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const each = (xml) => names.map(xml).join("");
  const parts = {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}<Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
  };
  for (const [n, rows] of Object.values(sheets).entries()) {
    const xml = typeof rows === "string" ? rows : rows.map(rowXml).join("");
    parts[`xl/worksheets/sheet${n}.xml`] =
      `<worksheet ${MAIN}><sheetData>${xml}</sheetData></worksheet>`;
  }
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import iconv from "iconv-lite";
import { Failure } from "../../../src/core/contract/errors.js";
import { escapeFormula, unescapeFormula } from "../../../src/core/text/escape.js";
import { fuzzOptions } from "../../support/fuzz.js";
import { read } from "./support.js";

const PIECES = [..."ab1,;|\t\n\"'\\{}[]:=/ あ한😀", "title", '"data":[', "\n\n", '""'];
const glued = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((parts) => parts.join(""));
const text = glued(PIECES, 12).map((value) => value.trim());
const reports = fc.array(
  fc.record({ title: text.map((value) => `a${value}`), description: text }),
  { minLength: 1, maxLength: 6 },
);

const writer = fc.oneof(
  fc
    .record({
      delimiter: fc.constantFrom(",", ";", "\t"),
      record_delimiter: fc.constantFrom("\n", "\r\n", "\r"),
      quoted: fc.boolean(),
      eof: fc.boolean(),
    })
    .map((options) => (rows) => stringify(rows, { ...options, header: true, quoted_match: /\n/ })),
  fc.constantFrom(
    (rows) => JSON.stringify(rows),
    (rows) => JSON.stringify({ total: 1, feedback: rows }, null, 1),
    (rows) => rows.map((row) => JSON.stringify(row)).join("\r\n"),
  ),
);
const encoding = fc.constantFrom("utf-8", "utf-16le", "utf-16be");
const chunkSize = fc.constantFrom(3, 7, 65_536);

/** Gives the reports, or nothing if the file was refused properly. */
async function readOrRefuse(...args) {
  try {
    return (await read(...args)).reports;
  } catch (error) {
    if (error instanceof Failure && error.code === "invalid_input") return [];
    throw error;
  }
}

test("whatever is written, in any form, is read back", () =>
  fc.assert(
    fc.asyncProperty(
      reports,
      writer,
      encoding,
      fc.boolean(),
      chunkSize,
      async (rows, write, name, isMarked, size) => {
        // In a few characters of UTF-16, the detector can mistake the byte order.
        const addBOM = isMarked || name !== "utf-8";
        const found = await read(iconv.encode(write(rows), name, { addBOM }), {}, size);
        expect(found.reports).toMatchObject(rows);
        expect(new Set(found.reports.map(({ sourceKey }) => sourceKey)).size).toBe(rows.length);
      },
    ),
    fuzzOptions(200),
  ));

test("a damaged file gives valid reports or a clear refusal", () => {
  const junk = fc.oneof(
    glued([...PIECES, "\r", "\0", "sep="], 20),
    fc.uint8Array({ maxLength: 20 }),
  );
  const label = fc.constantFrom(undefined, undefined, "shift_jis", "utf-16");
  return fc.assert(
    fc.asyncProperty(
      reports,
      writer,
      junk,
      fc.nat(),
      fc.nat(40),
      label,
      async (rows, write, insert, where, cut, encoding) => {
        const bytes = Buffer.from(write(rows));
        const at = where % bytes.length;
        const damaged = Buffer.concat([
          bytes.subarray(0, at),
          Buffer.from(insert),
          bytes.subarray(at + cut),
        ]);
        for (const { title } of await readOrRefuse(damaged, { encoding }))
          expect(title).toMatch(/^[^\s\0][^\0]*$/);
      },
    ),
    fuzzOptions(400),
  );
});

test("JSON cut short is never taken for the whole", () =>
  fc.assert(
    fc.asyncProperty(reports, fc.nat(), async (rows, where) => {
      const json = JSON.stringify(rows);
      expect(await readOrRefuse(json.slice(0, where % json.length))).toEqual([]);
    }),
    fuzzOptions(100),
  ));

test("a date is refused, or becomes a time that sorts as text", () => {
  const parts = [
    "2026",
    "9999",
    "1970",
    "03",
    "1",
    "31",
    "46095",
    "-",
    "/",
    ".",
    ":",
    " ",
    "T",
    "10:20",
    "+14",
    "Z",
    "pm",
    "Mar",
    "年",
  ];
  const options = fc.constantFrom({}, { timeZone: "Pacific/Apia", dateOrder: "dmy" });
  const date = fc.tuple(fc.constantFrom("", "2026-03-01", "1/3/26 "), glued(parts, 6));
  return fc.assert(
    fc.asyncProperty(date, options, async (pieces, given) => {
      for (const { createdAt } of await readOrRefuse(`title,date\na,${pieces.join("")}`, given)) {
        expect(createdAt ?? "2026-01-01T00:00:00.000Z").toMatch(
          /^\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}Z$/,
        );
      }
    }),
    fuzzOptions(400),
  );
});

test("the formula escape is safe and can be undone", () =>
  fc.assert(
    fc.property(glued([..."'=+-@＝ \t\r\na"], 5), (value) => {
      expect(escapeFormula(value)).not.toMatch(/^(\s*[=+\-@＝]|[\t\r\n])/);
      expect(unescapeFormula(escapeFormula(value))).toBe(value);
    }),
    fuzzOptions(500),
  ));

import { constants, deflateRawSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { read, refusalOf } from "./support.js";
import { workbook } from "./workbook.js";

const BOOK = workbook({
  Cover: [["Title", "Beta round 3"]],
  Empty: [],
  不具合一覧: [
    ["March"],
    [],
    ["No.", "件名", "バージョン", "発生日", "時刻", "更新日"],
    [
      { number: 7 },
      "下書きが消える",
      { number: "1.1000000000000001" },
      { date: 46095 },
      { date: 0.8541666666666666 },
      { date: 46096.43090277778 },
    ],
    [{ number: 8 }, "A &amp; B", "1.10", { date: 46096 }],
  ],
  Ideas: [["Title"], ["Dark theme"]],
});

test("the first sheet with a header reads as its CSV does", async () => {
  const options = { timeZone: "Asia/Tokyo" };
  const { reports, summary } = await read(BOOK, options, 100);
  expect(summary.format.sheet).toBe("不具合一覧");
  expect(reports).toMatchObject([
    {
      appVersion: "1.1",
      createdAt: "2026-03-14T11:30:00.000Z",
      updatedAt: "2026-03-15T01:20:30.000Z",
    },
    { title: "A & B", appVersion: "1.10", createdAt: "2026-03-15T00:00:00.000Z" },
  ]);
  const csv = `No.,件名,バージョン,発生日,時刻,更新日
7,下書きが消える,1.1,2026/3/14,20:30,2026/3/15 10:20:30
8,A & B,1.10,2026/3/15,,
`;
  expect(reports).toEqual((await read(csv, options)).reports);
  expect(await refusalOf(BOOK)).toMatch(/^Row 4: .*--time-zone/);
});

test("--sheet takes a name or a number", async () => {
  for (const sheet of ["ideas", "4"]) {
    expect((await read(BOOK, { sheet })).reports).toMatchObject([{ title: "Dark theme" }]);
  }
  expect(await refusalOf(BOOK, { sheet: "Bugs" })).toMatch(/"Bugs" is not in .*"Cover", "Empty"/);
  expect(await refusalOf("title\na\n", { sheet: "Bugs" })).toMatch(/--sheet is for a workbook/);
});

/** The start of an archive whose one part unpacks to 4 GB, and says that it has `declared` bytes. */
function endless(declared) {
  const megabyte = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
  const data = Buffer.concat(Array(4000).fill(megabyte));
  const header = Buffer.from(zipSync({ "a.xml": strToU8("<a/>") })).subarray(0, 35);
  header.writeUInt32LE(data.length, 18);
  header.writeUInt32LE(declared, 22);
  return Buffer.concat([header, data]);
}

test.each([
  ["says that it is huge", endless(4e9), /unpacks to more than 200 MB/],
  ["hides that it is huge", endless(10), /unpacks to more than 200 MB/],
  [
    "has one cell in a far corner",
    workbook({ A: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
    /spans more than/,
  ],
  ["has an impossible row", workbook({ A: '<row r="9000000"/>' }), /spans more than/],
  ["is cut short", BOOK.subarray(0, 700), /damaged \.xlsx/],
  ["is another archive", zipSync({ "content.xml": strToU8("<a/>") }), /\.ods.*CSV UTF-8/],
])("a workbook that %s is refused", async (_, content, message) => {
  expect(await refusalOf(content)).toMatch(message);
});

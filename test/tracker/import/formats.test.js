import iconv from "iconv-lite";
import { read, refusalOf } from "./support.js";

const CLEAN = `title,kind,description,appVersion
Café crashes,bug,"It stops, then ""closes""
at once",1.10
下書きが消える,feedback,초안이 사라져요 👩‍🎨,2.0
`;
const OBJECTS = [
  {
    title: "Café crashes",
    kind: "bug",
    description: 'It stops, then "closes"\nat once',
    appVersion: "1.10",
  },
  {
    title: "下書きが消える",
    kind: "feedback",
    description: "초안이 사라져요 👩‍🎨",
    appVersion: "2.0",
  },
];
const separated = (delimiter) => CLEAN.replace(/,(?! )/g, delimiter);
const withHeader = (header) => CLEAN.replace(/.*/, header);
const [, ...BODY] = CLEAN.split(/(?<=appVersion|1\.10)\n/);
const JSON_LINES = OBJECTS.map((object) => JSON.stringify(object)).join("\n");

const SAME_REPORTS = {
  "a byte-order mark": `\ufeff${CLEAN}`,
  CRLF: CLEAN.replaceAll("\n", "\r\n"),
  CR: CLEAN.replaceAll("\n", "\r"),
  "mixed line ends": CLEAN.replace("\n", "\r\n"),
  "no last line end": CLEAN.trimEnd(),
  semicolons: separated(";"),
  tabs: separated("\t"),
  "a space after each comma": separated(", "),
  "a sep= line": `sep=|\r\n${separated("|")}`,
  "Excel's Unicode Text": iconv.encode(separated("\t"), "utf-16le", { addBOM: true }),
  "UTF-16BE": iconv.encode(CLEAN, "utf-16be", { addBOM: true }),
  "UTF-16LE without a mark": iconv.encode(CLEAN, "utf-16le"),
  "UTF-16BE without a mark": iconv.encode(CLEAN, "utf-16be"),
  "UTF-32": iconv.encode(CLEAN, "utf-32le", { addBOM: true }),
  "PowerShell's type line": `#TYPE System.Management.Automation.PSCustomObject\n${CLEAN}`,
  "a title above the header": `Beta feedback; March,,,\n,,,\n${CLEAN}`,
  "a preamble with its own Title": `Title,Beta feedback\nExported,2026-03-14\n\n${CLEAN}`,
  "blank rows": `${CLEAN.replace("1.10\n", "1.10\n\n  \n")},,,\n,,,\n`,
  "empty columns at the end": CLEAN.replace(/(appVersion|1\.10|2\.0)\n/g, "$1,,\n"),
  "rows shorter than the header": withHeader("title,kind,description,appVersion,status,"),
  "the header again": CLEAN.replace("1.10\n", "1.10\ntitle,kind,description,appVersion\n"),
  "headers in any case and spacing": withHeader(
    " TITLE *,Kind ,Description (optional),app_version",
  ),
  "Japanese headers": withHeader("件名【必須】,種別,詳細,アプリのバージョン"),
  "Korean headers": withHeader("제목,유형,상세 내용,앱 버전"),
  "other words for the kinds": CLEAN.replace("bug", "不具合").replace(
    "feedback",
    "Feature request",
  ),
  "decomposed accents": CLEAN.normalize("NFD"),
  "padded values": `title,kind,description,appVersion\n${BODY[0].replace("crashes", "crashes\u00a0")} \n ${BODY[1]}`,
  "a JSON array": JSON.stringify(OBJECTS, null, 2),
  "JSON with numbers for versions": JSON.stringify(OBJECTS).replace(/"(\d\.\d+)"/g, "$1"),
  "JSON in an envelope": JSON.stringify({ page: { items: [] }, feedback: OBJECTS, total: 2 }),
  "JSON with a list of lines": JSON.stringify(
    OBJECTS.map((object) => ({
      ...object,
      description: object.description.split("\n"),
      status: null,
    })),
  ),
  "PowerShell's JSON": iconv.encode(JSON.stringify(OBJECTS), "utf-16le", { addBOM: true }),
  "JSON Lines": `${JSON_LINES.replace("\n", "\r\n\r\n")}\r\n`,
  "JSON Lines that hold lists": JSON_LINES.replaceAll('{"title"', '{"items":[{}],"title"'),
};

test("a clean file gives its reports", async () => {
  expect((await read(CLEAN)).reports).toMatchObject(OBJECTS);
});

test.each(Object.entries(SAME_REPORTS))("%s: the same reports and keys", async (_, content) => {
  const { reports } = await read(CLEAN);
  expect((await read(content)).reports).toEqual(reports);
  expect((await read(content, {}, 1)).reports).toEqual(reports);
});

test.each([
  ["shift_jis", "①表示が崩れる ㈱ｿ"],
  ["cp932", "髙橋さんの画面"],
  ["EUC-KR", "똠방각하 화면이 깨져요"],
  ["cp949", "햏 입력 오류"],
  ["windows-1252", "“Pay €5” doesn’t work"],
  ["gb18030", "草稿丢失"],
])("%s is read when named", async (encoding, title) => {
  const bytes = iconv.encode(`title\r\nPlain\r\n${title}\r\n`, encoding);
  expect((await read(bytes, { encoding }, 3)).reports[1].title).toBe(title);
});

test.each([
  ["cp932", "ログインできない。画面が真っ白になります。"],
  ["cp949", "로그인이 안 됩니다. 화면이 멈춥니다."],
  ["gb18030", "无法登录，页面一片空白"],
  ["windows-1251", "Не работает вход в систему"],
  ["windows-1252", "The café’s page doesn’t load"],
  ["utf-8", "A lost \ufffd stays"],
])("%s is detected, and named in the summary", async (encoding, title) => {
  const { reports, summary } = await read(iconv.encode(`title\r\n${title}\r\n`, encoding));
  expect([reports[0].title, summary.format.encoding]).toEqual([title, encoding]);
});

test("a long file that starts as ASCII is UTF-8, and is refused where it is not", async () => {
  const start = `title\n\x1b[31mRed\n${`${"a".repeat(99)}\n`.repeat(3000)}`;
  expect((await read(`${start}表示\n`)).reports.at(-1).title).toBe("表示");
  expect(await refusalOf(iconv.encode(`${start}表示\n`, "shift_jis"))).toMatch(
    /^Line 3003 .* not valid UTF-8.*--encoding/,
  );
});

test.each([
  ["a comma in a file of one column", "title\nStops, then closes\n", "Stops, then closes"],
  ["a stray quotation mark", 'title,kind\nThe 5" screen,bug\n', 'The 5" screen'],
  ["an unquoted TSV cell", 'title\tkind\n"Save" does nothing\tbug\n', '"Save" does nothing'],
  [
    "a table in a cell",
    'title,notes\nSlow,"x\n| Summary | Expected | Actual |\n| a | b | c |"\n',
    "Slow",
  ],
  ["a variant kanji", "title\n\ufa19戸\n", "\ufa19戸"],
  ["an apostrophe before a formula", "title\n'=1\n", "'=1"],
])("%s stays as it is", async (_, content, title) => {
  expect((await read(content)).reports).toMatchObject([{ title }]);
});

test.each([
  ["an empty file", " \n", /is empty/],
  ["a workbook", Buffer.from("504b030414000000", "hex"), /\.xlsx.*CSV UTF-8/],
  ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), /\.xls\b.*CSV UTF-8/],
  ["no title column", "Export\nProblem;Kind\na;bug\n", /Found: "Problem", "Kind".*--map/],
  ["an open quote", 'title,kind\na,bug\n"b,bug\nc,bug\n', /^Row 3 .*never closed/],
  ["a quote that joins rows", 'title\tkind\n"a\tbug\nthe 5" one\tbug\n', /^Row 2 .*never closed/],
  ["an unquoted comma", "title,description\na,b,c\n", /^Row 2: It has 3 cells/],
  ["an endless row", `title\n${"a".repeat(1_100_000)}`, /^Row 2 is longer than 1 MB/],
  ["too many rows", `title\n${"\n".repeat(1_048_575)}a\n`, /over 1048576 rows/],
  [
    "a bad row under blank ones",
    "title\tdate\r\n\r\n \r\n\t\r\n\r\na\tlater\r\n",
    /^Row 6: "later"/,
  ],
  ["an open quote under blank rows", 'title,kind\n\n\n"b,bug\n', /^Row 4 .*never closed/],
  ["a NUL", "title\na\0b\n", /^Row 2: title must not hold NUL/],
  [
    "a bad row under a tall one",
    'title,date\n"a\nb",2026-03-14\n\nc,later\n',
    /^Row 4 \(line 5\): "later"/,
  ],
  ["a cut character", Buffer.from("title\nあいう").subarray(0, -1), /^Line 2 .* not valid UTF-8/],
  ["cut JSON", '[{"title":"a"},\n{"title":"b', /^Line 2: .*never closed/],
  ["a JSON list that never ends", '[{"title":"a"},', /ends before its list/],
  ["broken JSON", '{"title":"a"}\n{"title":"b",}', /^Row 2 is not valid JSON/],
  ["a JSON comment", '// March\n[{"title":"a"}]', /^Line 1: .*comments/],
  ["JSON of strings", '["a"]', /^Line 1: .*not a report/],
  ["a null among reports", '[{"title":"a"},null,{"title":"b"}]', /^Line 1: .*not a report/],
  ["two lists in an envelope", '{"bugs":[],"feedback":[{"title":"a"}]}', /one whole list/],
  ["text after JSON", '[{"title":"a"}] [{"title":"b"}]', /^Line 1: .*one whole list/],
  ["an object for text", '{"title":"a","device":{"owner":"Mina"}}', /--map "device="/],
  ["half a surrogate pair", '{"title":"a\\ud800"}', /^Row 1: title must not hold/],
])("%s is refused with its cause", async (_, content, message) => {
  expect(await refusalOf(content)).toMatch(message);
});

test("a wrong or unknown --encoding is refused", async () => {
  expect(await refusalOf(CLEAN, { encoding: "klingon" })).toMatch(/"klingon" is not known/);
  const japanese = iconv.encode("title\n表示\n", "shift_jis");
  expect(await refusalOf(japanese, { encoding: "euc-kr" })).toMatch(/^Line 2 .* not valid EUC-KR/);
});

test("up to ten bad rows are named at once", async () => {
  const lines = (await refusalOf(`title,date\n${"a,what\n".repeat(50)}`)).split("\n");
  expect(lines).toHaveLength(11);
  expect(lines[9]).toMatch(/^Row 11: "what" in "date" is not a date/);
  expect(lines[10]).toMatch(/^10 or more rows/);
});

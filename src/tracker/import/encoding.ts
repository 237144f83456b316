import { isUtf8 } from "node:buffer";
import { badFile } from "./problems.js";

export const ZIP_SIGNATURE = "504b0304";
export const SPREADSHEET_ADVICE = 'Open it, save it as "CSV UTF-8" or .xlsx, and use that file.';
const NOT_TEXT = [
  [ZIP_SIGNATURE, "a workbook or a ZIP archive. Use the text file that it holds or was made from."],
  ["d0cf11e0", `an old Excel workbook (.xls), or one with a password. ${SPREADSHEET_ADVICE}`],
  ["1f8b", "compressed with gzip. Unpack it first."],
  ["255044462d", "a PDF document. Use the file that it was printed from."],
  ["53514c69746520666f726d61742033", "a SQLite database. Name it with --database instead."],
] as const;

const BYTE_ORDER_MARKS = [
  ["efbbbf", "utf-8"],
  ["fffe0000", "utf-32le"],
  ["0000feff", "utf-32be"],
  ["fffe", "utf-16le"],
  ["feff", "utf-16be"],
] as const;

/** Only UTF-16 puts a zero byte beside each separator, and on the same side every time. */
function unmarkedUtf16(head: Buffer): string | undefined {
  let [little, big] = [0, 0];
  const isAscii = (unit: number) => unit > 0 && unit < 0x80;
  for (let at = 0; at + 1 < Math.min(head.length, 128); at += 2) {
    if (isAscii(head.readUInt16LE(at))) little++;
    if (isAscii(head.readUInt16BE(at))) big++;
  }
  if (Math.max(little, big) < 2 || little === big) return undefined;
  return little > big ? "utf-16le" : "utf-16be";
}

/** Text in another encoding is next to never valid UTF-8 as well. */
function isUtf8BeyondAscii(head: Buffer): boolean {
  const whole = head.subarray(0, head.findLastIndex((byte) => byte < 0x80) + 1);
  return isUtf8(whole) && whole.some((byte) => byte >= 0x80);
}

/** What the file's first bytes prove, else what the user said, else UTF-8. */
export function chooseEncoding(head: Buffer, given: string | undefined): string {
  const start = head.toString("hex", 0, 16);
  const other = NOT_TEXT.find(([signature]) => start.startsWith(signature));
  if (other) throw badFile(`The file is ${other[1]}`);
  const proven = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1];
  const encoding = proven ?? unmarkedUtf16(head) ?? given ?? "utf-8";
  if (!encoding.startsWith("utf") && isUtf8BeyondAscii(head)) {
    throw badFile(`The file is UTF-8, and would be garbled as ${encoding}. Leave out --encoding.`);
  }
  return encoding;
}

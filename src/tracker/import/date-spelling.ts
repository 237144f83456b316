import { InputError } from "../../core/contract/errors.js";
import { quote } from "./problems.js";

export const DATE_ORDERS = ["dmy", "mdy", "ymd"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What a date's spelling says by itself. */
export interface Spelling {
  /** The start of each day that it can mean, in UTC. `order` is absent where none is in doubt. */
  days: { start: number; order?: DateOrder }[];
  /** Milliseconds into the day. */
  time?: number | undefined;
  zone?: string | undefined;
}

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)\b/;
const WEEKDAY =
  /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b|\([^)]*\)|[月火水木金土日]曜日|[월화수목금토일]요일/g;
const HALF_DAY = "([ap]\\.?m\\.?(?![a-z])|午前|午後|오전|오후)?";
const TIME = new RegExp(
  `(?:t|\\bat )?${HALF_DAY} ?(?<!\\d)(\\d\\d?):(\\d\\d?)(?::(\\d\\d?)(?:[.,](\\d+))?)? ?${HALF_DAY} ?([a-z]{0,5} ?(?:[+-][\\d:]{1,5})?)$`,
);
const UNIX_EPOCH_AS_SERIAL = 25_569;

function startOfDay(year: string, month: number, day: number): number[] {
  if (year.length !== 2 && year.length !== 4) return [];
  const fullYear = year.length === 2 ? 2000 + Number(year) : Number(year);
  const date = new Date(Date.UTC(fullYear, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && fullYear >= 1970 && fullYear < 9999 ? [date.getTime()] : [];
}

function readDays(text: string): Spelling["days"] {
  const monthName = MONTH.exec(text)?.[0];
  const numbers = text.replace(MONTH, " ").replace(/(?<=\d)(st|nd|rd|th)\b/, "");
  if (/[^\d\s,./\-年月日년월일]/.test(numbers)) return [];
  const [a = "", b = "", c = "", ...more] = numbers.match(/\d+/g) ?? [];
  if (monthName) {
    const month = MONTHS.indexOf(monthName.slice(0, 3)) + 1;
    const [year, day] = a.length === 4 ? [a, b] : [b, a];
    return c ? [] : startOfDay(year, month, Number(day)).map((start) => ({ start }));
  }
  if (more.length > 0) return [];
  const ymd = startOfDay(a, Number(b), Number(c));
  if (a.length === 4 || /[年년]/.test(text)) return ymd.map((start) => ({ start }));
  const dmy = startOfDay(c, Number(b), Number(a));
  const mdy = startOfDay(c, Number(a), Number(b));
  return DATE_ORDERS.flatMap((order) =>
    ({ dmy, mdy, ymd })[order].map((start) => ({ start, order })),
  );
}

function readTime(match: RegExpExecArray): number | undefined {
  const [, before, hours, minutes, seconds = 0, fraction = "", after] = match;
  const half = before ?? after;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return;
  const hour = half ? (Number(hours) % 12) + (/p|後|후/.test(half) ? 12 : 0) : Number(hours);
  const milliseconds = Number(seconds) * 1000 + Number(fraction.padEnd(3, "0").slice(0, 3));
  return (hour * 60 + Number(minutes)) * MINUTE + milliseconds;
}

/** Unix time, PowerShell's `/Date(…)/`, and a spreadsheet's count of days since 1900. */
function readNumber(text: string): Spelling | undefined {
  const split = (time: number) => ({ days: [{ start: time - (time % DAY) }], time: time % DAY });
  const milliseconds = /^(?:\/date\()?(\d{13})(?:(?:[+-]\d{4})?\)\/)?$/.exec(text)?.[1];
  if (milliseconds) return { ...split(Number(milliseconds)), zone: "z" };
  if (/^1\d{9}(\.\d+)?$/.test(text))
    return { ...split(Math.round(Number(text) * 1000)), zone: "z" };
  if (!/^[3-6]\d{4}([.,]\d+)?$/.test(text)) return undefined;
  const days = Number(text.replace(",", ".")) - UNIX_EPOCH_AS_SERIAL;
  const spelling = split(Math.round((days * DAY) / 1000) * 1000);
  return Number.isInteger(days) ? { days: spelling.days } : spelling;
}

/** Reads a date without guessing. `days` is empty if it is not one. */
export function readSpelling(value: string): Spelling {
  if (value.length > 100) return { days: [] };
  const lower = value.normalize("NFKC").toLowerCase().trim();
  const number = readNumber(lower);
  if (number) return number;
  const text = lower
    .replace(WEEKDAY, " ")
    // Jira's 14/Mar/26, with the month's name in Japanese or Korean.
    .replace(/(?<=\d\/)(\d\d?)[月월](?=\/)/, (all, n: string) => MONTHS[Number(n) - 1] ?? all)
    .replace(/^(\d{4})(\d\d)(\d\d)(?=t|$)/, "$1-$2-$3")
    .replace(/t(\d\d)(\d\d)(\d\d)/, "t$1:$2:$3")
    .replace(/(\d+)[時시] ?(\d+)[分분](?: ?(\d+)[秒초])?/, (_, h: string, m: string, s?: string) =>
      [h, m, s ?? "0"].join(":"),
    )
    .replace(/\s+/g, " ")
    .trim();
  const match = TIME.exec(text);
  if (!match) return { days: readDays(text) };
  const time = readTime(match);
  const days = time === undefined ? [] : readDays(text.slice(0, match.index));
  return { days, time, zone: match[7]?.replace(" ", "") };
}

/** Reads a time of day that stands alone, as text or as a spreadsheet's fraction of a day. */
export function readClock(value: string): Pick<Spelling, "time" | "zone"> {
  if (/^0?[.,]\d+$/.test(value)) {
    return { time: Math.round((Number(value.replace(",", ".")) * DAY) / 1000) * 1000 };
  }
  const withMinutes = value
    .replace(/^(\d\d?)(?= ?[ap]\.?m)/i, "$1:00")
    .replace(/^(\d\d?)[.h](\d\d)$/, "$1:$2")
    .replace(/(?<=(?:午前|午後|오전|오후) ?\d\d?)[時시]$/, ":00");
  const { time, zone } = readSpelling(`2000-01-01 ${withMinutes}`);
  return { time, zone };
}

/** Gives the instants at which clocks showed a time: none or two when daylight saving changes. */
export type TimeZone = (clock: number) => number[];

// CST, IST and BST are missing because each names several zones.
const HOURS_AHEAD = new Map(
  Object.entries({ z: 0, utc: 0, gmt: 0, jst: 9, kst: 9, cet: 1, cest: 2 }).concat(
    Object.entries({ est: -5, edt: -4, mst: -7, mdt: -6, pst: -8, pdt: -7 }),
  ),
);

/** Milliseconds ahead of UTC, for the likes of `Z`, `+05:30`, `GMT+9` and `JST`. */
export function fixedOffset(text: string): number | undefined {
  const match = /^(?:utc|gmt)?([+-])(1[0-4]|0?\d)(?::?([0-5]\d))?$/i.exec(text);
  if (match) {
    const [, sign, hours, minutes = 0] = match;
    return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
  }
  const hours = HOURS_AHEAD.get(text.toLowerCase());
  return hours === undefined ? undefined : hours * 60 * MINUTE;
}

function formatIn(timeZone: string): Intl.DateTimeFormat {
  try {
    // Intl also takes abbreviations, and picks one of their meanings.
    if (timeZone.includes("/")) {
      return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    }
  } catch {
    // Refused below.
  }
  throw new InputError(
    `--time-zone ${quote(timeZone)} is not known. Use UTC, a name such as Asia/Tokyo, or an offset such as +09:00.`,
  );
}

export function timeZoneNamed(name: string): TimeZone {
  const fixed = name.toLowerCase() === "cet" ? undefined : fixedOffset(name);
  if (fixed !== undefined) return (clock) => [clock - fixed];
  const format = formatIn(name);
  const offsetAt = (instant: number) =>
    fixedOffset(/GMT([+-]\d\d:\d\d)?/.exec(format.format(instant))?.[0] ?? "") ?? 0;
  // Intl is slow, and on most days there is only one offset to consider.
  const offsetsByDay = new Map<number, number[]>();
  return (clock) => {
    const day = clock - (clock % DAY);
    const offsets = offsetsByDay.get(day) ?? [...new Set([day - DAY, day + 2 * DAY].map(offsetAt))];
    offsetsByDay.set(day, offsets);
    return offsets
      .filter((offset) => offsets.length === 1 || offsetAt(clock - offset) === offset)
      .map((offset) => clock - offset);
  };
}

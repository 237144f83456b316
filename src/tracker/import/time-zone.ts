import { InputError } from "../../core/contract/errors.js";
import { quote } from "./problems.js";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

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

import type { Cell } from "./cells.js";
import {
  DATE_ORDERS,
  type DateOrder,
  fixedOffset,
  readClock,
  readSpelling,
  type Spelling,
  type TimeZone,
} from "./date-spelling.js";
import { badFile, leaveOutAdvice, NeedsOption, quote } from "./problems.js";

export interface DateRules {
  /** The orders of day, month and year that the file can be in. It is called only when in doubt. */
  orders(): Promise<readonly DateOrder[]>;
  /** From `--date-order`. */
  order: DateOrder | undefined;
  /** From `--time-zone`. */
  zone: TimeZone | undefined;
}

/** The orders that fit every one of a file's dates. One 25/12/2026 decides every 01/02/2026. */
export async function ordersFitting(dates: AsyncIterable<string>): Promise<readonly DateOrder[]> {
  let orders: readonly DateOrder[] = DATE_ORDERS;
  for await (const date of dates) {
    const { days } = readSpelling(date);
    if (days[0]?.order) orders = orders.filter((order) => days.some((day) => day.order === order));
  }
  return orders;
}

const isoDay = (start: number) => new Date(start).toISOString().slice(0, 10);

/** Adds the time from a column of its own, unless the date has one. */
function withClock(date: Spelling, clock: Cell | undefined): Spelling {
  if (!clock || date.time) return date;
  const { time, zone } = readClock(clock.text);
  if (time !== undefined) return { days: date.days, time, zone: zone || date.zone };
  // A column named "Time" may hold a duration or a word instead.
  if (!/\d:\d/.test(clock.text)) return date;
  throw badFile(
    `${quote(clock.text)} in ${quote(clock.column)} is not a time of day. Write it as 20:30, or ${leaveOutAdvice(clock.column)}.`,
  );
}

/** A date in any spelling as RFC 3339 in UTC. A day without a time is its start in UTC. */
export async function readDate(
  date: Cell,
  clock: Cell | undefined,
  rules: DateRules,
): Promise<string> {
  const subject = () => `${quote(date.text)} in ${quote(date.column)}`;
  const { days, time, zone: zoneText } = withClock(readSpelling(date.text), clock);
  if (days.length === 0) {
    throw badFile(
      `${subject()} is not a date. Write it as 2026-03-14 or 2026-03-14T10:20:30Z, or ${leaveOutAdvice(date.column)}.`,
    );
  }
  const inDoubt = days.some(({ start }) => start !== days[0]?.start);
  const orders = rules.order ? [rules.order] : inDoubt ? await rules.orders() : DATE_ORDERS;
  const [day, ...others] = days.filter(({ order }) => !order || orders.includes(order));
  if (!day && rules.order) {
    throw badFile(`${subject()} does not fit --date-order ${rules.order}. Correct one of them.`);
  }
  if (!day || others.some(({ start }) => start !== day.start)) {
    const readings = days.map(
      ({ start, order = "" }) => `${isoDay(start)} (--date-order ${order})`,
    );
    throw new NeedsOption(`${subject()} is ambiguous: ${readings.join(" or ")}. Say which.`);
  }
  if (time === undefined) return new Date(day.start).toISOString();

  const offset = fixedOffset(
    zoneText ||
      (/\b(UTC|GMT|JST|KST)\b\S*(?=\))/.exec(date.column + (clock?.column ?? ""))?.[0] ?? ""),
  );
  if (offset !== undefined) return new Date(day.start + time - offset).toISOString();
  if (zoneText && /\d/.test(zoneText))
    throw badFile(`${subject()} has no valid offset. Correct it.`);
  if (!rules.zone) {
    const cause = zoneText ? "names its time zone ambiguously" : "has no time zone";
    throw new NeedsOption(
      `${subject()} ${cause}. Say where the times are from, as in --time-zone Asia/Tokyo or --time-zone UTC.`,
    );
  }
  const [instant, second] = rules.zone(day.start + time);
  if (instant !== undefined && second === undefined) return new Date(instant).toISOString();
  const cause = instant === undefined ? "was skipped" : "came twice";
  throw badFile(
    `${subject()} ${cause} in that time zone, as daylight saving changed. Add its offset, such as -05:00.`,
  );
}

import { jsonBytes, longestThatFits } from "../../core/context/size.js";
import { Failure } from "../../core/contract/errors.js";
import { shorten } from "../../core/text/escape.js";

export interface Taken<Item> {
  items: Item[];
  /** Whether items were left out, by a limit or by a failure after the first. */
  truncated: boolean;
  failure?: Failure;
}

/** Takes whole items up to the limits, but always the first. A failure keeps those already taken. */
export async function take<Item>(
  source: AsyncIterable<Item>,
  most: { items: number; bytes: number },
): Promise<Taken<Item>> {
  const items: Item[] = [];
  let bytes = 1;
  try {
    for await (const item of source) {
      bytes += jsonBytes(item) + 1;
      const full = items.length >= most.items || (items.length > 0 && bytes > most.bytes);
      if (full) return { items, truncated: true };
      items.push(item);
    }
    return { items, truncated: false };
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    return { items, truncated: items.length > 0, failure };
  }
}

/** For one item that is too large by itself: a copy with its longest texts and lists cut to fit. */
export function squeeze<Item extends object>(item: Item, bytes: number): Item {
  if (jsonBytes(item) <= bytes) return item;
  const cutTo = (length: number) =>
    JSON.parse(JSON.stringify(item), (_name, value: unknown): unknown => {
      if (typeof value === "string") return shorten(value, length);
      return Array.isArray(value) ? value.slice(0, length) : value;
    }) as Item;
  return longestThatFits((length) => cutTo(Math.max(1, length)), bytes);
}

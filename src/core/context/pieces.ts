import { InputError } from "../contract/errors.js";
import { jsonBytes, TRACKER_RESULT_BYTES, longestThatFits } from "./size.js";

export interface Field {
  name: string;
  read(): string | Promise<string>;
}

/** For `next`, and the names of the result's fields. */
const ENVELOPE_BYTES = 100;
const LONGEST_NAME = 300;

/** A record's fields as text. A value that is not text is given as JSON. */
export const fieldsOf = (record: object): Field[] =>
  Object.entries(record).map(([name, value]) => ({
    name: name.slice(0, LONGEST_NAME),
    read: () => (typeof value === "string" ? value : JSON.stringify(value ?? null)),
  }));

/** As much of the fields as fits in one result. `from` and `next` are `FIELD:OFFSET`. */
export async function pieceOf(all: Field[], from = "0:0") {
  const [first = 0, offset = 0] = from.split(":").map(Number);
  if (first >= all.length) throw new InputError("next is past the end. Start again without it.");
  const fields: { name: string; text: string }[] = [];
  let room = TRACKER_RESULT_BYTES - ENVELOPE_BYTES;
  for (const [index, field] of [...all.entries()].slice(first)) {
    const start = index === first ? offset : 0;
    const [name, rest] = [field.name, (await field.read()).slice(start)];
    room -= jsonBytes({ name, text: "" }) + 1;
    const text = startThatFits(rest, room);
    if (room >= 0 && (text || !rest)) fields.push({ name, text });
    if (room < 0 || text !== rest) return { fields, next: `${index}:${start + text.length}` };
    room -= jsonBytes(text);
  }
  return { fields, next: null };
}

/** It never ends between the halves of a surrogate pair. */
function startThatFits(text: string, bytes: number): string {
  if (jsonBytes(text) <= bytes) return text;
  const cutTo = (length: number) => text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
  return longestThatFits(cutTo, bytes);
}

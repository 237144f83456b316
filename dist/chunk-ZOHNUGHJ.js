import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  InputError
} from "./chunk-WOOIL2WA.js";

// src/core/context/size.ts
var LARGEST_RESULT_BYTES = 32e3;
var ROOM_FOR_REMOTE_WARNINGS = 1500;
var TRACKER_RESULT_BYTES = LARGEST_RESULT_BYTES - ROOM_FOR_REMOTE_WARNINGS;
function jsonBytes(value) {
  return Buffer.byteLength(JSON.stringify(value));
}
function longestThatFits(cutTo, bytes) {
  let [fits, tooLong] = [0, bytes];
  while (tooLong - fits > 1) {
    const length = fits + tooLong >> 1;
    if (jsonBytes(cutTo(length)) <= bytes) fits = length;
    else tooLong = length;
  }
  return cutTo(fits);
}
var firstThatFit = (items, bytes) => longestThatFits((length) => items.slice(0, length), bytes);

// src/core/context/pieces.ts
var ENVELOPE_BYTES = 100;
var LONGEST_NAME = 300;
var fieldsOf = (record) => Object.entries(record).map(([name, value]) => ({
  name: name.slice(0, LONGEST_NAME),
  read: () => typeof value === "string" ? value : JSON.stringify(value ?? null)
}));
async function pieceOf(all, from = "0:0") {
  const [first = 0, offset = 0] = from.split(":").map(Number);
  if (first >= all.length) throw new InputError("next is past the end. Start again without it.");
  const fields = [];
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
function startThatFits(text, bytes) {
  if (jsonBytes(text) <= bytes) return text;
  const cutTo = (length) => text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
  return longestThatFits(cutTo, bytes);
}

export {
  LARGEST_RESULT_BYTES,
  ROOM_FOR_REMOTE_WARNINGS,
  TRACKER_RESULT_BYTES,
  jsonBytes,
  longestThatFits,
  firstThatFit,
  fieldsOf,
  pieceOf
};

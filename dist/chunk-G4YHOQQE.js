import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  LARGEST_RESULT_BYTES,
  jsonBytes,
  longestThatFits
} from "./chunk-IX3F42CE.js";
import {
  InputError
} from "./chunk-XC4ZPBWL.js";

// src/context/pieces.ts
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
  let room = LARGEST_RESULT_BYTES - ENVELOPE_BYTES;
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
  fieldsOf,
  pieceOf
};

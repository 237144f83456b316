import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  guid,
  int,
  string
} from "./chunk-PEGJRCJP.js";

// src/core/contract/fields.ts
var A_UUID = "must be a UUID: 32 hexadecimal digits in groups of 8-4-4-4-12";
var uuid = () => guid(A_UUID).toLowerCase();
function integer(min, max) {
  const range = `must be a whole number from ${min} to ${max}`;
  return int(range).min(min, range).max(max, range);
}
function text(max, base = string()) {
  return base.refine((value) => fits(value, max), {
    error: `must be at most ${max} characters; shorten it`,
    params: { longest: max }
  }).refine(
    (value) => value.isWellFormed() && !value.includes("\0"),
    "must not hold NUL or half of a surrogate pair; remove it"
  );
}
var isBlank = (value) => !/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/u.test(value);
function requiredText(max) {
  const empty = "must not be empty";
  return text(max, string().trim().min(1, empty)).refine((value) => !isBlank(value), empty);
}
function fits(value, max) {
  return value.length <= max || value.length <= 2 * max && Array.from(value).length <= max;
}
function numeric(value) {
  return typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value;
}

export {
  uuid,
  integer,
  text,
  isBlank,
  requiredText,
  numeric
};

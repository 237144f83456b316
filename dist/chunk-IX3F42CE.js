import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/context/size.ts
var LARGEST_RESULT_BYTES = 32e3;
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

export {
  LARGEST_RESULT_BYTES,
  jsonBytes,
  longestThatFits,
  firstThatFit
};

import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/text/decode.ts
import { isAscii } from "node:buffer";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
var DETECTED_BYTES = chardet.DEFAULT_MAX_BYTES;
function detectEncoding(start) {
  const options = { encodingEra: chardet.EncodingEra.MODERN_WEB, preferSuperset: true };
  const name = chardet.detect(start, options).encoding?.toLowerCase() ?? "utf-8";
  if (!name.startsWith("utf") && isAscii(start.subarray(0, DETECTED_BYTES))) return "utf-8";
  return name.replace(/-sig$/, "");
}
var decodeText = (bytes) => iconv.decode(bytes, detectEncoding(bytes));

export {
  DETECTED_BYTES,
  detectEncoding,
  decodeText
};

import { isAscii } from "node:buffer";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** How much of a file `detectEncoding` looks at. */
export const DETECTED_BYTES = chardet.DEFAULT_MAX_BYTES;

/** The name by which iconv-lite knows the encoding of a file that starts with these bytes. */
export function detectEncoding(start: Uint8Array): string {
  const options = { encodingEra: chardet.EncodingEra.MODERN_WEB, preferSuperset: true };
  const name = chardet.detect(start, options).encoding?.toLowerCase() ?? "utf-8";
  // ASCII is UTF-8 too, and the rest of a long file may hold more than ASCII.
  if (!name.startsWith("utf") && isAscii(start.subarray(0, DETECTED_BYTES))) return "utf-8";
  return name.replace(/-sig$/, "");
}

/** A whole file as text, without a byte-order mark. A byte that does not fit becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array) => iconv.decode(bytes, detectEncoding(bytes));

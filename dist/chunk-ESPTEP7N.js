import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  peek
} from "./chunk-2J57U5QA.js";
import {
  chooseEncoding
} from "./chunk-QCROFXD6.js";
import {
  badFile,
  countLineEnds,
  quote
} from "./chunk-4HGR4Z6J.js";
import {
  InputError
} from "./chunk-XC4ZPBWL.js";

// src/import/decode.ts
var ENCODINGS = "shift_jis for Japanese, euc-kr for Korean, gb18030 or big5 for Chinese, windows-1252 for Western European";
var beforeFault = (text) => ({ text: text.split("\uFFFD", 1).join(""), valid: false });
function unicodeDecoder(encoding) {
  const strict = new TextDecoder(encoding, { fatal: true });
  let previous;
  return (bytes) => {
    try {
      const text = strict.decode(bytes, { stream: bytes !== void 0 });
      previous = bytes;
      return { text, valid: true };
    } catch {
      const lenient = new TextDecoder(encoding);
      lenient.decode(previous, { stream: true });
      return beforeFault(lenient.decode(bytes));
    }
  };
}
async function otherDecoder(encoding) {
  const { default: iconv } = await import("iconv-lite");
  if (!iconv.encodingExists(encoding)) throw unknownEncoding(encoding);
  const decoder = iconv.getDecoder(encoding);
  return (bytes) => {
    const text = bytes ? decoder.write(bytes) : decoder.end() ?? "";
    return text.includes("\uFFFD") ? beforeFault(text) : { text, valid: true };
  };
}
function unknownEncoding(label) {
  return new InputError(`--encoding ${quote(label)} is not known. Use ${ENCODINGS}.`);
}
function encodingNamed(label) {
  if (/^(cp|ms)\d+$/i.test(label)) return label.toLowerCase();
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw unknownEncoding(label);
  }
}
async function* decode(bytes, label, advice = `Name its encoding with --encoding (${ENCODINGS}), or save it as "CSV UTF-8".`) {
  const given = label === void 0 ? void 0 : encodingNamed(label);
  const { head, all } = await peek(bytes, 65536);
  const encoding = chooseEncoding(Buffer.concat(head), given);
  const decoder = /^utf-(8|16)/.test(encoding) ? unicodeDecoder(encoding) : await otherDecoder(encoding);
  let [line, afterCr] = [1, false];
  const next = (chunk) => {
    const { text, valid } = decoder(chunk);
    line += countLineEnds(text) - Number(afterCr && text.startsWith("\n"));
    afterCr = text.endsWith("\r");
    if (valid) return text;
    throw badFile(`Line ${line} of the file is not valid ${encoding.toUpperCase()}. ${advice}`);
  };
  for await (const chunk of all) yield next(chunk);
  yield next();
}

export {
  decode
};

import { InputError } from "../../core/contract/errors.js";
import { chooseEncoding } from "./encoding.js";
import { badFile, countLineEnds, quote } from "./problems.js";
import { peek } from "./source.js";

const ENCODINGS =
  "shift_jis for Japanese, euc-kr for Korean, gb18030 or big5 for Chinese, windows-1252 for Western European";

/** Called with no bytes at the end. If `valid` is false, `text` stops where the fault is. */
type Decoder = (bytes?: Buffer) => { text: string; valid: boolean };

const beforeFault = (text: string) => ({ text: text.split("\ufffd", 1).join(""), valid: false });

function unicodeDecoder(encoding: string): Decoder {
  const strict = new TextDecoder(encoding, { fatal: true });
  let previous: Buffer | undefined;
  return (bytes) => {
    try {
      const text = strict.decode(bytes, { stream: bytes !== undefined });
      previous = bytes;
      return { text, valid: true };
    } catch {
      const lenient = new TextDecoder(encoding);
      lenient.decode(previous, { stream: true });
      return beforeFault(lenient.decode(bytes));
    }
  };
}

// Node's own decoders silently garble most of the Hangul that Windows adds to EUC-KR (똠, 햏),
// and on Node 20 the quotation marks and the euro sign of windows-1252.
async function otherDecoder(encoding: string): Promise<Decoder> {
  const { default: iconv } = await import("iconv-lite");
  if (!iconv.encodingExists(encoding)) throw unknownEncoding(encoding);
  const decoder = iconv.getDecoder(encoding);
  return (bytes) => {
    const text = bytes ? decoder.write(bytes) : (decoder.end() ?? "");
    return text.includes("\ufffd") ? beforeFault(text) : { text, valid: true };
  };
}

function unknownEncoding(label: string) {
  return new InputError(`--encoding ${quote(label)} is not known. Use ${ENCODINGS}.`);
}

function encodingNamed(label: string): string {
  if (/^(cp|ms)\d+$/i.test(label)) return label.toLowerCase();
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw unknownEncoding(label);
  }
}

/** Bytes as text, without a byte-order mark. A byte that does not fit the encoding is an error. */
export async function* decode(
  bytes: AsyncIterable<Buffer> | Iterable<Buffer>,
  label?: string,
  advice = `Name its encoding with --encoding (${ENCODINGS}), or save it as "CSV UTF-8".`,
): AsyncGenerator<string> {
  const given = label === undefined ? undefined : encodingNamed(label);
  const { head, all } = await peek(bytes, 65_536);
  const encoding = chooseEncoding(Buffer.concat(head), given);
  const decoder = /^utf-(8|16)/.test(encoding)
    ? unicodeDecoder(encoding)
    : await otherDecoder(encoding);
  let [line, afterCr] = [1, false];
  const next = (chunk?: Buffer) => {
    const { text, valid } = decoder(chunk);
    line += countLineEnds(text) - Number(afterCr && text.startsWith("\n"));
    afterCr = text.endsWith("\r");
    if (valid) return text;
    throw badFile(`Line ${line} of the file is not valid ${encoding.toUpperCase()}. ${advice}`);
  };
  for await (const chunk of all) yield next(chunk);
  yield next();
}

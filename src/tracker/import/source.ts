import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import iconv from "iconv-lite";
import { InputError, messageOf } from "../../core/contract/errors.js";
import { badFile, countLineEnds, quote } from "./problems.js";

const LARGEST_FILE_MB = 100;
const ENCODINGS =
  "shift_jis for Japanese, euc-kr for Korean, gb18030 or big5 for Chinese, windows-1252 for Western European";
export const SPREADSHEET_ADVICE = 'Open it, save it as "CSV UTF-8" or .xlsx, and use that file.';

/** A file that can be read more than once. */
export type Source = () => AsyncIterable<Buffer> | Iterable<Buffer>;

/** Where the path `-` is read from. */
interface Input {
  stdin: AsyncIterable<Buffer>;
}

function cannotRead(path: string, error: unknown) {
  return badFile(`Cannot read ${path}: ${messageOf(error)}. Check the path.`);
}

/** The bytes of a file, or of standard input for `-`. */
export async function* readBytes(path: string, input: Input): AsyncGenerator<Buffer> {
  try {
    yield* path === "-" ? input.stdin : createReadStream(path);
  } catch (error) {
    throw cannotRead(path, error);
  }
}

function refuseLarge(bytes: number): void {
  if (bytes <= LARGEST_FILE_MB * 1024 * 1024) return;
  throw badFile(
    `The file is larger than ${LARGEST_FILE_MB} MB, the limit of one import. Split it, and import each part.`,
  );
}

/** A pipe can be read only once, so its bytes are kept. */
export async function openSource(path: string, input: Input): Promise<Source> {
  const stats = path === "-" ? undefined : await stat(path).catch(() => undefined);
  if (stats?.isFile()) {
    refuseLarge(stats.size);
    return () => readBytes(path, input);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readBytes(path, input)) {
    refuseLarge((size += chunk.length));
    chunks.push(chunk);
  }
  return () => chunks;
}

/** Takes at least `length` from the start of a stream. `all` still gives the whole stream. */
export async function peek<Chunk extends { length: number }>(
  stream: AsyncIterable<Chunk> | Iterable<Chunk>,
  length: number,
): Promise<{ head: Chunk[]; all: AsyncIterable<Chunk> }> {
  const rest = (async function* () {
    yield* stream;
  })();
  const head: Chunk[] = [];
  for (let taken = 0; taken < length;) {
    const next = await rest.next();
    if (next.done) break;
    head.push(next.value);
    taken += next.value.length;
  }
  async function* all() {
    try {
      yield* head;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { head, all: all() };
}

/** Bytes as text, without a byte-order mark. A byte that does not fit the encoding is an error. */
export async function* decode(
  bytes: AsyncIterable<Buffer>,
  encoding: string,
  advice = `If it is text, name its encoding with --encoding (${ENCODINGS}). If it is a workbook (.xls): ${SPREADSHEET_ADVICE}`,
): AsyncGenerator<string> {
  const unknown = `--encoding ${quote(encoding)} is not known. Use ${ENCODINGS}.`;
  const name = encoding.toUpperCase();
  if (!iconv.encodingExists(encoding)) throw new InputError(unknown);
  const decoder = iconv.getDecoder(encoding);
  // iconv-lite gives U+FFFD for a bad byte, but Unicode text may hold that character itself.
  const isUnicode = name.startsWith("UTF");
  const utf8 = /^UTF-?8$/.test(name) ? new TextDecoder("utf-8", { fatal: true }) : undefined;
  let [line, afterCr] = [1, false];

  function next(chunk?: Buffer): string {
    const text = chunk ? decoder.write(chunk) : (decoder.end() ?? "");
    let isValid = isUnicode || !text.includes("\ufffd");
    try {
      utf8?.decode(chunk, { stream: chunk !== undefined });
    } catch {
      isValid = false;
    }
    const sound = isValid ? text : text.slice(0, text.indexOf("\ufffd"));
    line += countLineEnds(sound) - Number(afterCr && text.startsWith("\n"));
    afterCr = text.endsWith("\r");
    if (isValid) return text;
    throw badFile(`Line ${line} of the file is not valid ${name}. ${advice}`);
  }
  // UTF-16 can be split in the middle of a character, whose first half then waits for the second.
  let half = "";
  for await (const chunk of bytes) {
    const text = half + next(chunk);
    half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    yield text.slice(0, text.length - half.length);
  }
  yield half + next();
}

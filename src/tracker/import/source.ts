import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { messageOf } from "../../core/contract/errors.js";
import { badFile } from "./problems.js";

const LARGEST_FILE_MB = 100;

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

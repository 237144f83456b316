import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { Failure, InputError, TooLarge } from "../../../core/contract/errors.js";

const MB = 1024 * 1024;
const LIMITS = { mostBytes: 32 * MB, patienceMs: 20_000 };
/** What a sender must deliver in each `patienceMs` that we wait for it. */
const LEAST_PROGRESS = 32 * 1024;
/** A body of this size never waits for room. */
const SMALL_BODY = 64 * 1024;
/** About what a chunk costs besides its bytes, which counts when they come one at a time. */
const CHUNK_OVERHEAD = 256;

type Chunks = AsyncIterator<Uint8Array>;

/** The memory that one body, or one part of a body, holds. */
export interface Share {
  bytes: number;
  since: number;
  dropped: AbortController;
  /** Set once all of it has arrived. It is then never dropped, and ends by itself. */
  handling?: Promise<unknown>;
}

/** Node's own stream, which stops reading the socket while we do not read it. */
export const requestOf = (context: Context) => (context.env as HttpBindings).incoming;

/** Unlike `for await`, this lets a reader stop without closing the connection that it must answer on. */
export const chunksOf = (stream: AsyncIterable<Uint8Array>) => stream[Symbol.asyncIterator]();

export const tooLarge = (largest: number) =>
  new TooLarge(`The request is larger than ${largest / MB} MB. Send less.`);

/** A request whose body was given up to keep the server's memory bounded. */
export class Dropped extends Failure {
  constructor() {
    const message = "The server is taking in too much at once. Send it again in a moment.";
    super("unavailable", message, { retryAfterMs: 5000 });
  }
}

export type Bodies = ReturnType<typeof bodiesInFlight>;

/**
 * Bounds the memory of all the request bodies that a server is reading, and the time that a
 * sender may stall. When memory is full, the body that has held the most for the longest is dropped.
 */
export function bodiesInFlight({ mostBytes, patienceMs } = LIMITS) {
  const shares = new Set<Share>();
  const bytesOf = (some: Iterable<Share>) => [...some].reduce((sum, { bytes }) => sum + bytes, 0);
  const cost = ({ bytes, since }: Share) => bytes * (performance.now() - since);

  async function grow(share: Share, bytes: number): Promise<void> {
    share.bytes += bytes;
    while (shares.has(share) && bytesOf(shares) > mostBytes) {
      const arriving = [...shares].filter(({ handling }) => !handling);
      if (bytesOf(arriving) > mostBytes) {
        const costliest = arriving.reduce((a, b) => (cost(b) > cost(a) ? b : a));
        shares.delete(costliest);
        costliest.dropped.abort(new Dropped());
      } else if (share.bytes <= SMALL_BODY) break;
      else await Promise.race([...shares].flatMap(({ handling }) => handling ?? []));
    }
    share.dropped.signal.throwIfAborted();
  }

  /** Gives `use` a share of the memory, for as long as it runs. */
  async function holding<T>(use: (share: Share) => Promise<T>): Promise<T> {
    const share = { bytes: 0, since: performance.now(), dropped: new AbortController() };
    shares.add(share);
    try {
      return await use(share);
    } finally {
      shares.delete(share);
    }
  }

  /** A body's chunks, until it is too large, too slow or dropped. It leaves `chunks` open. */
  async function* paced(chunks: Chunks, largest: number, { dropped }: Share) {
    let [size, sizeAtLastProgress, patience] = [0, 0, patienceMs];
    for (;;) {
      const asked = performance.now();
      const next = await nextChunk(chunks, patience, dropped.signal);
      if (next.done) return;
      size += next.value.length;
      if (size > largest) throw tooLarge(largest);
      if (size - sizeAtLastProgress < LEAST_PROGRESS) patience -= performance.now() - asked;
      else [sizeAtLastProgress, patience] = [size, patienceMs];
      yield next.value;
    }
  }

  /** Reads a whole body, which counts against the limit until `handle` has ended. */
  function read<T>(chunks: Chunks, largest: number, handle: (body: Buffer) => T | Promise<T>) {
    return holding(async (share) => {
      const parts = [];
      for await (const chunk of paced(chunks, largest, share)) {
        await grow(share, chunk.length + CHUNK_OVERHEAD);
        parts.push(chunk);
      }
      const result = Promise.resolve(handle(Buffer.concat(parts.splice(0))));
      share.handling = Promise.allSettled([result]).then(() => shares.delete(share));
      return result;
    });
  }

  return { read, holding, grow, paced };
}

function nextChunk(chunks: Chunks, patienceMs: number, dropped: AbortSignal) {
  dropped.throwIfAborted();
  return new Promise<IteratorResult<Uint8Array>>((resolve, reject) => {
    const onDrop = () => reject(dropped.reason as Error);
    const onStall = () => reject(new InputError("The request arrived too slowly. Send it again."));
    const onBreak = (error: unknown) =>
      reject(error instanceof Failure ? error : new InputError("The request was cut short."));
    const timer = setTimeout(onStall, Math.max(patienceMs, 0)).unref();
    dropped.addEventListener("abort", onDrop);
    void chunks
      .next()
      .then(resolve, onBreak)
      .finally(() => {
        clearTimeout(timer);
        dropped.removeEventListener("abort", onDrop);
      });
  });
}

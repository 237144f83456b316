import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { Failure } from "../../../core/contract/errors.js";

const LIMITS = { mostBytes: 32 * 1024 * 1024, graceMs: 5000 };
/** The system's own buffers take an answer of this size at once. */
const SMALL_ANSWER = 64 * 1024;

interface Unsent {
  bytes: number;
  since: number;
  /** The token or the cookies that asked for it. */
  client: string | undefined;
  drop: () => void;
}

/**
 * Bounds the memory of the answers that clients have yet to read. To make room for a large answer,
 * the oldest are cut off once they have had `graceMs`. If that is not enough, it is refused.
 */
export function limitedAnswers({ mostBytes, graceMs } = LIMITS): MiddlewareHandler {
  const unsent = new Set<Unsent>();
  const bytesOf = (some: Iterable<Unsent>) => [...some].reduce((sum, { bytes }) => sum + bytes, 0);
  const isNew = ({ since }: Unsent) => performance.now() - since < graceMs;
  const isBehind = (client: string) =>
    bytesOf([...unsent].filter((one) => one.client === client && isNew(one))) > mostBytes / 2;
  const busy = () =>
    new Failure("unavailable", "The server is sending too much at once. Ask again in a moment.", {
      retryAfterMs: graceMs,
    });

  function makeRoom(bytes: number): boolean {
    for (const oldest of unsent) {
      if (bytesOf(unsent) + bytes <= mostBytes) break;
      if (isNew(oldest)) return false;
      oldest.drop();
    }
    return true;
  }

  function holdUntilSent(
    { incoming: { socket }, outgoing }: HttpBindings,
    bytes: number,
    client?: string,
  ): void {
    const answer = { bytes, client, since: performance.now(), drop };
    function release() {
      unsent.delete(answer);
      socket.off("close", release);
    }
    function drop() {
      release();
      socket.destroy();
    }
    if (socket.destroyed) return;
    unsent.add(answer);
    outgoing.once("finish", release);
    socket.once("close", release);
  }

  return async (context, next) => {
    const client = context.req.header("authorization") ?? context.req.header("cookie");
    // Building an answer takes several times its size, also when it is then refused.
    if (client && isBehind(client)) throw busy();
    await next();
    const { res } = context;
    if (!res.body) return;
    const body = await bytesIn(res.body);
    // Hono would otherwise carry the old headers over.
    context.res = undefined;
    if (body.length > SMALL_ANSWER) {
      if (!makeRoom(body.length)) {
        context.res = new Response();
        throw busy();
      }
      holdUntilSent(context.env as HttpBindings, body.length, client);
    }
    context.res = new Response(body, { status: res.status, headers: res.headers });
  };
}

/** An answer is nearly always one chunk, which `arrayBuffer()` would copy. */
async function bytesIn(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  return chunks[0] && chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
}

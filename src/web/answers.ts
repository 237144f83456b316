import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { Failure } from "../contract/errors.js";

const LIMITS = { mostBytes: 32 * 1024 * 1024, graceMs: 5000 };
/** The system's own buffers take an answer of this size at once. */
const SMALL_ANSWER = 64 * 1024;

interface Unsent {
  bytes: number;
  since: number;
  drop: () => void;
}

/**
 * Bounds the memory of the answers that clients have yet to read. To make room for a large answer,
 * the oldest are cut off once they have had `graceMs`. If that is not enough, it is refused.
 */
export function limitedAnswers({ mostBytes, graceMs } = LIMITS): MiddlewareHandler {
  const unsent = new Set<Unsent>();
  const heldBytes = () => [...unsent].reduce((sum, { bytes }) => sum + bytes, 0);

  function makeRoom(bytes: number): boolean {
    for (const oldest of unsent) {
      if (heldBytes() + bytes <= mostBytes) break;
      if (performance.now() - oldest.since < graceMs) return false;
      oldest.drop();
    }
    return true;
  }

  function holdUntilSent({ incoming: { socket }, outgoing }: HttpBindings, bytes: number): void {
    const answer = { bytes, since: performance.now(), drop };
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
    await next();
    const { res } = context;
    if (!res.body) return;
    const body = new Uint8Array(await res.arrayBuffer());
    // Hono would otherwise carry the old headers over.
    context.res = undefined;
    if (body.length > SMALL_ANSWER) {
      if (!makeRoom(body.length)) {
        context.res = new Response();
        const message = "The server is sending too much at once. Ask again in a moment.";
        throw new Failure("unavailable", message, { retryAfterMs: graceMs });
      }
      holdUntilSent(context.env as HttpBindings, body.length);
    }
    context.res = new Response(body, { status: res.status, headers: res.headers });
  };
}

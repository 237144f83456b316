import { AbortError } from "p-retry";
import { asFailure, Failure, hasCode } from "../contract/errors.js";
import { withDeadline } from "../retry/deadline.js";
import { type RetryPolicy, withRetries } from "../retry/retry.js";
import { type Answer, type Connection, TRACKER } from "./connection.js";
import type { Endpoint } from "./endpoint.js";

export type Ask = (method: string, params: object) => Promise<Answer>;

export interface Session {
  /** Runs a task on the shared connection, with retries, connecting as often as they need. */
  run<T>(task: (ask: Ask, connection: Connection) => Promise<T>): Promise<T>;
  /** Starts the handshake ahead of the first call. If it fails, that call tries again. */
  connect(): void;
  close(): Promise<void>;
}

export function createSession(endpoint: Endpoint, policy: RetryPolicy): Session {
  // A launcher may first download the server, so a child has the time of all tries to start.
  const startMs = policy.deadlineMs * (endpoint.startsChild ? policy.retries + 1 : 1);
  const open = new Set<Connection>();
  let current: Connection | undefined;
  let connecting: Promise<Connection> | undefined;
  let closed = false;

  async function end(connection: Connection): Promise<void> {
    await connection.close();
    open.delete(connection);
  }

  function refuseIfClosed(): void {
    if (!closed) return;
    throw new AbortError(new Failure("unavailable", "We have left the tracker. Try again."));
  }

  async function connect(): Promise<Connection> {
    const connection = await endpoint.open();
    open.add(connection);
    try {
      refuseIfClosed();
      await withDeadline(TRACKER, startMs, () => connection.handshake());
      return (current = connection);
    } catch (error) {
      void end(connection);
      refuseIfClosed();
      if (!endpoint.startsChild) throw error;
      const { code, message, trackerText = connection.stderrTail() } = asFailure(error);
      // It had the time of all tries, so this call does not start it again.
      throw new AbortError(new Failure(code, message, { trackerText }));
    }
  }

  async function shared(): Promise<Connection> {
    refuseIfClosed();
    if (current && !current.lost) return current;
    if (current) void end(current);
    current = undefined;
    return (connecting ??= connect().finally(() => (connecting = undefined)));
  }

  return {
    async run(task) {
      let silent: Connection | undefined;
      try {
        return await withRetries(TRACKER, policy, async (signal) => {
          const connection = await shared();
          return task(async (method, params) => {
            signal.throwIfAborted();
            silent = connection;
            const reply = await connection.request(method, params, signal);
            silent = undefined;
            return reply;
          }, connection);
        });
      } catch (error) {
        // It may be stuck for good, so the next call starts afresh.
        if (silent && hasCode(error, "timeout", "unavailable")) void end(silent);
        throw error;
      }
    },
    connect: () => void shared().catch(() => undefined),
    async close() {
      closed = true;
      await Promise.all([...open].map(end));
      // A connection that was being opened has been told to end by the time this settles.
      await connecting?.catch(() => undefined);
      await Promise.all([...open].map(end));
    },
  };
}

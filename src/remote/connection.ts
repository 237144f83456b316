import { Failure } from "../contract/errors.js";

export const TRACKER = "The tracker";

/** A full page of the longest reports, in four-byte characters and sent twice, is 24 MB. */
export const LARGEST_REPLY_BYTES = 32 * 1024 * 1024;

/** What a server answered to a request. Nothing is known about the result's fields. */
export interface Answer {
  result?: Record<string, unknown>;
  error?: { code: number; message: string; data?: unknown };
}

/** One MCP session: an HTTP endpoint's, or a child process's. */
export interface Connection {
  /** Once true, only a new connection can help. */
  readonly lost: boolean;
  /** What the server said of its own extensions in the handshake. */
  experimental(): Record<string, object> | undefined;
  /** The end of a child's stderr, fit for `trackerText`. */
  stderrTail(): string | undefined;
  /** The protocol forbids cancelling this, so only `close` ends it early. */
  handshake(): Promise<void>;
  /** When the signal aborts, the server is told to cancel the request. */
  request(method: string, params: object, signal: AbortSignal): Promise<Answer>;
  /** Never fails, and may be called again. */
  close(): Promise<void>;
}

export const replyTooLarge = () =>
  new Failure(
    "unexpected_response",
    `The tracker's reply is larger than ${LARGEST_REPLY_BYTES / 1024 / 1024} MB. Ask for a smaller page.`,
  );

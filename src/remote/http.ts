import { once } from "node:events";
import {
  CancelledNotificationSchema,
  isJSONRPCRequest,
  type JSONRPCMessage,
  type RequestId,
} from "@modelcontextprotocol/sdk/types.js";
import { Failure } from "../contract/errors.js";
import type { Fetch, FetchInit } from "../contract/fetch.js";
import { NAME, VERSION } from "../version.js";
import { clientConnection, type TrackerTransport } from "./client.js";
import type { Connection } from "./connection.js";
import { bodyText } from "./http-body.js";
import { exchange } from "./http-exchange.js";
import { networkFailure, replyFailure } from "./http-failures.js";
import type { Quote } from "./quote.js";
import { refusesRevision } from "./revision.js";

const GOODBYE_MS = 1000;

interface HttpOptions {
  url: string;
  token?: string | undefined;
  fetch: Fetch;
  quote: Quote;
}

export const httpConnection = (options: HttpOptions): Connection =>
  clientConnection(new HttpTransport(options), options.quote);

/** A Streamable HTTP session. It has no standing GET stream, since we wait for no server's news. */
class HttpTransport implements TrackerTransport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  loss: Failure | undefined;

  readonly #options: HttpOptions;
  readonly #requests = new Map<RequestId | undefined, AbortController>();
  /** Messages that get no answer, such as a cancellation, and are still being sent. */
  readonly #notices = new Set<Promise<unknown>>();
  readonly #ended = new AbortController();
  #session: string | undefined;
  #revision: string | undefined;
  #closing: Promise<void> | undefined;

  constructor(options: HttpOptions) {
    this.#options = options;
  }

  start = () => Promise.resolve();

  setProtocolVersion(revision: string): void {
    this.#revision = revision;
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (isJSONRPCRequest(message)) {
      const request = new AbortController();
      this.#requests.set(message.id, request);
      await this.#exchange(message, request.signal).finally(() =>
        this.#requests.delete(message.id),
      );
      return;
    }
    const cancelled = CancelledNotificationSchema.safeParse(message).data?.params.requestId;
    this.#requests.get(cancelled)?.abort();
    const notice = this.#exchange(message, this.#ended.signal);
    this.#notices.add(notice);
    await notice.finally(() => this.#notices.delete(notice));
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#leave());
  }

  async #leave(): Promise<void> {
    this.onclose?.();
    for (const request of this.#requests.values()) request.abort();
    const signal = AbortSignal.timeout(GOODBYE_MS);
    await Promise.race([Promise.allSettled(this.#notices), once(signal, "abort")]);
    this.#ended.abort();
    if (!this.#session || this.loss) return;
    // A courtesy: the server ends an idle session by itself.
    await this.#fetch({ method: "DELETE", signal })
      .then(bodyText)
      .catch(() => undefined);
  }

  #exchange(message: JSONRPCMessage, signal: AbortSignal): Promise<void> {
    return exchange(message, {
      ...this.#options,
      signal,
      send: (init) => this.#fetch(init),
      receive: (received) => this.onmessage?.(received),
    });
  }

  /** Gives a successful reply, or throws what went wrong. */
  async #fetch(init: FetchInit) {
    const { url, token, fetch, quote } = this.#options;
    const session = this.#session;
    const headers = {
      ...init.headers,
      "user-agent": `${NAME}/${VERSION}`,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(session && { "mcp-session-id": session }),
      ...(this.#revision && { "mcp-protocol-version": this.#revision }),
    };
    const reply = await fetch(url, { ...init, headers, redirect: "manual" }).catch(
      (error: unknown) => Promise.reject(networkFailure(error, url)),
    );
    if (reply.ok) {
      this.#session ??= reply.headers.get("mcp-session-id") ?? undefined;
      return reply;
    }
    const body = await bodyText(reply).catch(() => "");
    // The protocol says 404 for a session that has ended; many servers say 400.
    if (session && [400, 404].includes(reply.status) && !refusesRevision(body)) {
      throw (this.loss ??= new Failure("unavailable", "The tracker ended our session. Try again."));
    }
    throw replyFailure(reply, body, { url, quote });
  }
}

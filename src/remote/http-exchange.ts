import { ReadableStream } from "node:stream/web";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { isJSONRPCRequest, type JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { Failure } from "../contract/errors.js";
import type { FetchInit, Reply } from "../contract/fetch.js";
import { bodyChunks, bodyText } from "./http-body.js";
import { networkFailure, replyFailure } from "./http-failures.js";
import type { Quote } from "./quote.js";

/** A stream that ends this soon after its answer leaves its connection fit for the next request. */
const STREAM_END_MS = 50;
const EVENT_STREAM = "text/event-stream";

// One try to resume after each break. If it fails, the session sends the whole call again.
const RESUMING = {
  maxRetries: 1,
  initialReconnectionDelay: 200,
  maxReconnectionDelay: 200,
  reconnectionDelayGrowFactor: 1,
};

interface ExchangeOptions {
  url: string;
  quote: Quote;
  signal: AbortSignal;
  /** Sends an HTTP request in the session, and fails unless the reply is a success. */
  send: (init: FetchInit) => Promise<Reply>;
  /** Takes the answer, and whatever the server sends before it. */
  receive: (message: JSONRPCMessage) => void;
}

const brokeOff = () =>
  new Failure("unavailable", "The tracker's reply ended before its answer. Try again later.");

/**
 * Sends one message and, if it is a request, waits for the answer. Each message has an SDK transport
 * of its own, because one transport can neither abort a single request nor say whose stream broke.
 */
export async function exchange(message: JSONRPCMessage, options: ExchangeOptions): Promise<void> {
  const { url, signal, send, receive } = options;
  const id = isJSONRPCRequest(message) ? message.id : undefined;
  let answer: JSONRPCMessage | undefined;
  let canResume = false;
  /** Set unless the reply is a stream: what it means if the reply holds no answer. */
  let unanswered: (() => Failure) | undefined;
  let finish!: (failure?: Failure) => void;
  const finished = new Promise<Failure | undefined>((resolve) => (finish = resolve));

  async function* watchedStream(reply: Reply) {
    canResume = false;
    try {
      yield* bodyChunks(reply);
    } catch (error) {
      // Any other error is a broken connection, which may be resumed like a stream that ends.
      if (error instanceof Failure) finish(error);
    }
    // By then the SDK has parsed the last events.
    setImmediate(() => {
      if (answer || !canResume) finish(brokeOff());
    });
  }

  /** The status is always 200, since after a 202 the SDK would open a standing GET stream. */
  async function respond({ method, headers, body, signal }: RequestInit = {}): Promise<Response> {
    const reply = await send({
      method,
      headers: Object.fromEntries(new Headers(headers)),
      body: body as string | undefined,
      signal: signal as AbortSignal,
    });
    if (reply.headers.get("content-type")?.toLowerCase().startsWith(EVENT_STREAM)) {
      const stream = ReadableStream.from(watchedStream(reply));
      return new Response(stream, { headers: { "content-type": EVENT_STREAM } });
    }
    if (method === "GET") throw brokeOff();
    const text = await bodyText(reply);
    unanswered = () => replyFailure(reply, text, options);
    return new Response(text, { headers: { "content-type": "application/json" } });
  }

  const transport = new StreamableHTTPClientTransport(new URL(url), {
    reconnectionOptions: RESUMING,
    fetch: (_url, init) =>
      respond(init).catch((error: unknown) => {
        // A GET is the SDK resuming the stream, and its failure would reach nobody.
        if (init?.method === "GET") finish(brokeOff());
        else finish(error instanceof Failure ? error : networkFailure(error, url));
        throw error;
      }),
  });
  transport.onmessage = (received) => {
    if (!("method" in received) && received.id === id) {
      answer = received;
      setTimeout(finish, STREAM_END_MS).unref();
    } else receive(received);
  };

  const abort = () => finish(brokeOff());
  signal.addEventListener("abort", abort);
  await transport.start();
  void transport
    .send(message, { onresumptiontoken: () => (canResume = true) })
    .catch(() => undefined)
    .then(() => {
      if (answer || id === undefined) finish();
      else if (unanswered) finish(unanswered());
    });
  const failure = await finished;
  signal.removeEventListener("abort", abort);
  await transport.close();
  if (answer) receive(answer);
  else if (failure) throw failure;
}

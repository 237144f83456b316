import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { McpError, ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { Failure, messageOf } from "../contract/errors.js";
import { NAME, VERSION } from "../version.js";
import type { Answer, Connection } from "./connection.js";
import type { Quote } from "./quote.js";
import { refusesRevision, revisionFailure } from "./revision.js";

/** The longest that a timer can wait. The session has the deadlines, so the SDK's are turned off. */
const NO_TIMEOUT = 2 ** 31 - 1;
const METHOD_NOT_FOUND = -32601;

// The SDK would build an Ajv, for checks of tool results that replies.ts makes itself.
const NO_VALIDATOR = {
  getValidator(): never {
    throw new Error("This client checks results itself");
  },
};

export interface TrackerTransport extends Transport {
  /** Why the other side is gone, once it is. */
  readonly loss: Failure | undefined;
  stderrTail?(): string | undefined;
}

/** The MCP SDK's client on a transport, failing in our own terms. */
export function clientConnection(transport: TrackerTransport, quote: Quote): Connection {
  const client = new Client(
    { name: NAME, version: VERSION },
    { jsonSchemaValidator: NO_VALIDATOR },
  );
  let closed: Failure | undefined;

  /** Throws unless the error is the server's answer. The SDK has one class for that and for a close. */
  function requireAnswer(error: unknown): void {
    const failure = error instanceof Failure ? error : (transport.loss ?? closed);
    if (failure) throw failure;
  }

  return {
    get lost() {
      return (transport.loss ?? closed) !== undefined;
    },
    experimental: () => client.getServerCapabilities()?.experimental,
    stderrTail: () => transport.stderrTail?.(),
    async handshake() {
      await client.connect(transport, { timeout: NO_TIMEOUT }).catch((error: unknown) => {
        requireAnswer(error);
        throw handshakeFailure(error, quote);
      });
    },
    // Not `callTool`, which refuses a result or an error that departs from the tool's schema.
    async request(method, params, signal) {
      const options = { signal, timeout: NO_TIMEOUT };
      try {
        return {
          result: await client.request({ method, params: { ...params } }, ResultSchema, options),
        };
      } catch (error) {
        signal.throwIfAborted();
        requireAnswer(error);
        if (error instanceof McpError) return { error: sentError(error) };
        throw error;
      }
    },
    close() {
      closed ??= new Failure("unavailable", "We left the tracker before it answered. Try again.");
      return transport.close();
    },
  };
}

function sentError({ code, message, data }: McpError): NonNullable<Answer["error"]> {
  return { code, message: message.replace(`MCP error ${code}: `, ""), data };
}

function handshakeFailure(error: unknown, quote: Quote): Failure {
  const sent = error instanceof McpError ? sentError(error) : undefined;
  // The SDK's own error names a revision that it lacks. Later revisions have no `initialize`.
  const text = sent?.message ?? messageOf(error);
  if (refusesRevision(text) || sent?.code === METHOD_NOT_FOUND) return revisionFailure(quote(text));
  return new Failure(
    "unexpected_response",
    "The tracker did not accept an MCP session. Check that tracker-url or tracker-command is OpenTester's MCP server.",
    { trackerText: sent && quote(text) },
  );
}

import type { Fetch } from "../contract/fetch.js";
import { parseInput } from "../contract/parse.js";
import { type OpenTracker, trackerMethods } from "../contract/tracker.js";
import { DEFAULT_RETRY, type RetryPolicy } from "../retry/retry.js";
import type { RemoteTarget } from "../settings/remote-target.js";
import { callTool } from "./call-tool.js";
import { endpointOf } from "./endpoint.js";
import { createOffers } from "./offers.js";
import { readReply } from "./replies.js";
import { createSession } from "./session.js";

export interface RemoteOptions {
  fetch: Fetch;
  retry?: RetryPolicy;
}

export interface RemoteTracker extends OpenTracker {
  /** Starts the handshake ahead of the first call. If it fails, that call tries again. */
  connect(): void;
}

/** A `Tracker` on any OpenTester MCP server. It connects, or starts its child, on first use. */
export function remoteTracker(target: RemoteTarget, options: RemoteOptions): RemoteTracker {
  const endpoint = endpointOf(target, options.fetch);
  const session = createSession(endpoint, options.retry ?? DEFAULT_RETRY);

  const offers = createOffers(session, endpoint.quote);

  return {
    description: endpoint.description,
    connect: () => session.connect(),
    close: () => session.close(),
    offers,
    ...trackerMethods((_, operation) => async (given) => {
      const { name, offeredBy } = operation;
      const input = parseInput(operation.input, given);
      if (offeredBy === "ours" && !(await offers(name))) return undefined;
      const body = await session.run((ask) => callTool(ask, endpoint.quote, name, input));
      return readReply(operation, input, body);
    }),
  };
}

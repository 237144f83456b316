import { Failure } from "../contract/errors.js";
import type { Fetch } from "../contract/fetch.js";
import type { RetryPolicy } from "../retry/retry.js";
import type { RemoteTarget } from "../settings/remote-target.js";
import { offeredTools } from "./call-tool.js";
import { endpointOf } from "./endpoint.js";
import { createSession } from "./session.js";

/** Throws unless the tracker answers and offers this token the tool that links. It calls no tool. */
export async function tryTracker(
  target: RemoteTarget,
  { fetch, retry }: { fetch: Fetch; retry: RetryPolicy },
): Promise<void> {
  const endpoint = endpointOf(target, fetch);
  const session = createSession(endpoint, retry);
  try {
    const tools = await session.run((ask) => offeredTools(ask, endpoint.quote));
    if (tools.includes("attach_pull_request")) return;
  } finally {
    await session.close();
  }
  const message = "The tracker offers no attach_pull_request. Use a token with work-items:write.";
  throw new Failure("forbidden", message);
}

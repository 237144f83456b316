import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createSession,
  offeredTools
} from "./chunk-LSHKDWQX.js";
import {
  endpointOf
} from "./chunk-MI7IXSRV.js";
import {
  Failure
} from "./chunk-XC4ZPBWL.js";

// src/remote/try-tracker.ts
async function tryTracker(target, { fetch, retry }) {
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

export {
  tryTracker
};

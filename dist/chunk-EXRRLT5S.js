import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createSession,
  offeredTools
} from "./chunk-6I372BQ5.js";
import {
  endpointOf
} from "./chunk-AZVJXFIV.js";
import {
  Failure
} from "./chunk-HAS4MHMM.js";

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

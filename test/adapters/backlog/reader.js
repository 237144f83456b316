import { issueReader } from "../../../src/adapters/backlog/reader.js";
import { createFetch } from "../../../src/runtime/http/fetch.js";
import { readBacklogSettings } from "../../../src/runtime/settings/backlog.js";
import { startBacklog } from "../../support/fake-backlog.js";

/** A stand-in Backlog, and the tool's reader on it. `settings` may go below what a variable can. */
export async function startReader(settings = {}, options = {}) {
  const backlog = await startBacklog(options);
  const read = issueReader({ ...readBacklogSettings(backlog.env), ...settings }, createFetch());
  return { backlog, read };
}

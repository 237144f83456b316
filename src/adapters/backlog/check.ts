import * as z from "zod";
import type { Fetch } from "../../core/contract/fetch.js";
import type { BacklogSettings } from "../../runtime/settings/backlog.js";
import { backlogApi } from "./api.js";

/** Proves the address and key with one read, and gives the name of the key's user. */
export function checkBacklog(settings: BacklogSettings, fetch: Fetch): Promise<{ name: string }> {
  const read = backlogApi(settings, fetch);
  const reply = z.object({ name: z.string() });
  return read({ what: "the key's user", path: "/users/myself", reply });
}

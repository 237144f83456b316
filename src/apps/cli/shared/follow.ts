import { remoteTracker } from "../../../adapters/opentester/tracker.js";
import { createFetch } from "../../../runtime/http/fetch.js";
import type { GitHubSettings } from "../../../runtime/settings/groups.js";
import type { RemoteTarget } from "../../../runtime/settings/remote-target.js";
import { follow } from "../../../tracker/follow/follower.js";
import type { Db } from "../../../tracker/store/database.js";

/** Follows a remote tracker, which is connected to on first use. Close `remote` at the end. */
export function openFollower(
  target: RemoteTarget,
  openDb: () => Promise<Db>,
  _readSettings: () => GitHubSettings,
) {
  const remote = remoteTracker(target, { fetch: createFetch() });
  return { ...follow({ openDb, remote, target }), remote };
}

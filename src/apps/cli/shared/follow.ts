import { remoteTracker } from "../../../adapters/opentester/tracker.js";
import { Failure } from "../../../core/contract/errors.js";
import { createFetch } from "../../../runtime/http/fetch.js";
import type { StoreSettings } from "../../../runtime/settings/groups.js";
import type { RemoteTarget } from "../../../runtime/settings/remote-target.js";
import { follow } from "../../../tracker/follow/follower.js";
import type { Store } from "../../../tracker/store/database.js";
import { openStore } from "../../../tracker/store/open.js";

/** Follows a remote tracker in `database`. Neither is opened until it is needed. */
export function openFollower(target: RemoteTarget, { database }: Pick<StoreSettings, "database">) {
  const remote = remoteTracker(target, { fetch: createFetch() });
  let store: Promise<Store> | undefined;
  let isClosed = false;
  async function openDb() {
    if (isClosed) throw new Failure("unavailable", "We have left the tracker. Try again.");
    return (await (store = openStore(database))).db;
  }
  return {
    ...follow({ openDb, remote, target }),
    async close() {
      isClosed = true;
      await remote.close();
      await (await store?.catch(() => undefined))?.close();
    },
  };
}

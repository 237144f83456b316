import { Failure } from "../../../core/contract/errors.js";
import { chosenLater } from "../../../core/contract/operations/tracker.js";
import { GITHUB_SETTINGS, type TrackerSettings } from "../../../runtime/settings/groups.js";
import { type RemoteTarget, remoteTarget } from "../../../runtime/settings/remote-target.js";
import type { Settings } from "../../../runtime/settings/schema.js";
import type { Store } from "../../../tracker/store/database.js";
import { openStore } from "../../../tracker/store/open.js";
import { serveStdio } from "../../mcp/stdio.js";
import { trackerTools } from "../../mcp/tracker-tools.js";
import { openLocalTracker } from "../shared/connect.js";
import { optionalTools, type ReadToolSettings } from "../shared/optional-tools.js";
import type { Terminal } from "../shared/terminal.js";

/** Our own server is used as it is. A tracker with only the six tools is followed in the database. */
async function remoteOrCopy(
  target: RemoteTarget,
  { database }: TrackerSettings,
  read: ReadToolSettings,
) {
  const { openFollower } = await import("../shared/follow.js");
  const { agentsTracker } = await import("../../../tracker/follow/tracker.js");
  let store: Promise<Store> | undefined;
  let isClosed = false;
  async function openDb() {
    if (isClosed) throw new Failure("unavailable", "The server is stopping.");
    return (await (store = openStore(database))).db;
  }
  const follower = openFollower(target, openDb, () => read(GITHUB_SETTINGS));
  const { remote } = follower;
  const copy = agentsTracker(follower);
  return {
    ...chosenLater(remote.description, async () => ((await follower.isFollowed()) ? copy : remote)),
    async close() {
      isClosed = true;
      await remote.close();
      await (await store?.catch(() => undefined))?.close();
    },
  };
}

export async function runMcp(
  settings: TrackerSettings & Pick<Settings, "read-only">,
  read: ReadToolSettings,
  terminal: Terminal,
): Promise<void> {
  const { env, warn } = terminal;
  const target = remoteTarget(settings, env);
  const tracker = await (target
    ? remoteOrCopy(target, settings, read)
    : openLocalTracker(settings));
  try {
    const tools = [
      ...trackerTools(tracker, { isRemote: !!target }),
      ...(await optionalTools(read, warn, env)),
    ];
    const readOnly = settings["read-only"];
    await serveStdio({ tracker: tracker.description, tools, readOnly }, terminal);
  } finally {
    await tracker.close();
  }
}

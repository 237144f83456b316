import { callOf, type Tracker, trackerMethods } from "../../../core/contract/operations/tracker.js";
import type { TrackerSettings } from "../../../runtime/settings/groups.js";
import { type RemoteTarget, remoteTarget } from "../../../runtime/settings/remote-target.js";
import type { Settings } from "../../../runtime/settings/schema.js";
import { serveStdio } from "../../mcp/stdio.js";
import { trackerTools } from "../../mcp/tracker-tools.js";
import { openLocalTracker } from "../shared/connect.js";
import { optionalTools, type ReadToolSettings } from "../shared/optional-tools.js";
import type { Terminal } from "../shared/terminal.js";

/** A tracker that passes each call to the one that `choose` gives. */
const chosenLater = (description: string, choose: () => Promise<Tracker>): Tracker => ({
  description,
  offers: async (name) => (await choose()).offers(name),
  ...trackerMethods((method) => async (input) => callOf(await choose(), method)(input)),
});

/** Our own server is used as it is. A tracker with only the six tools is followed in the database. */
async function remoteOrCopy(target: RemoteTarget, settings: TrackerSettings) {
  const { openFollower } = await import("../shared/follow.js");
  const { agentsTracker } = await import("../../../tracker/follow/tracker.js");
  const follower = openFollower(target, settings);
  const { remote } = follower;
  const copy = agentsTracker(follower);
  const choose = async () => ((await follower.isFollowed()) ? copy : remote);
  return { ...chosenLater(remote.description, choose), close: () => follower.close() };
}

export async function runMcp(
  settings: TrackerSettings & Pick<Settings, "read-only">,
  read: ReadToolSettings,
  terminal: Terminal,
): Promise<void> {
  const { env, warn } = terminal;
  const target = remoteTarget(settings, env);
  const tracker = await (target ? remoteOrCopy(target, settings) : openLocalTracker(settings));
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

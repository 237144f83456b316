import {
  callOf,
  type OpenTracker,
  type Tracker,
  trackerMethods,
} from "../../../core/contract/operations/tracker.js";
import type { TrackerSettings } from "../../../runtime/settings/groups.js";
import { type RemoteTarget, remoteTarget } from "../../../runtime/settings/remote-target.js";
import type { Settings } from "../../../runtime/settings/schema.js";
import {
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
} from "../../../tracker/store/location.js";
import { serveStdio } from "../../mcp/stdio.js";
import { trackerTools } from "../../mcp/tracker-tools.js";
import { describeLocal, openLocalTracker } from "../shared/connect.js";
import { optionalTools, type ReadToolSettings } from "../shared/optional-tools.js";
import type { Terminal } from "../shared/terminal.js";

const LATEST_OPENING_MS = 500;

/** A tracker that passes each call to the one that `choose` gives. */
const chosenLater = (description: string, choose: () => Promise<Tracker>): Tracker => ({
  description,
  offers: async (name) => (await choose()).offers(name),
  ...trackerMethods((method) => async (input) => callOf(await choose(), method)(input)),
});

/**
 * A local tracker that opens on its first call, or soon after start at the latest. An agent waits
 * for the list of tools before it starts, and that list needs no database.
 */
function lateTracker(description: string, open: () => Promise<OpenTracker>) {
  let begin!: () => void;
  const opened = new Promise<void>((resolve) => (begin = resolve)).then(open);
  const timer = setTimeout(begin, LATEST_OPENING_MS);
  const ready = () => {
    begin();
    return opened;
  };
  // It opens even if it was never used, so that a wrong database is always reported.
  async function close() {
    clearTimeout(timer);
    await (await ready()).close();
  }
  return { tracker: { ...chosenLater(description, ready), close }, opened };
}

/** Our own server is used as it is. A tracker with only the six tools is followed in the database. */
async function remoteOrCopy(target: RemoteTarget, settings: TrackerSettings) {
  const { openFollower } = await import("../shared/follow.js");
  const { agentsTracker } = await import("../../../tracker/follow/tracker.js");
  const follower = openFollower(target, settings);
  const { remote } = follower;
  const copy = agentsTracker(follower);
  const choose = async () => ((await follower.isFollowed()) ? copy : remote);
  return { tracker: { ...chosenLater(remote.description, choose), close: () => follower.close() } };
}

export async function runMcp(
  settings: TrackerSettings & Pick<Settings, "read-only">,
  read: ReadToolSettings,
  terminal: Terminal,
): Promise<void> {
  const { env, warn } = terminal;
  const target = remoteTarget(settings, env);
  const { tracker, opened }: { tracker: OpenTracker; opened?: Promise<unknown> } = await (target
    ? remoteOrCopy(target, settings)
    : localTracker(settings));
  try {
    const tools = [
      ...trackerTools(tracker, { isRemote: !!target }),
      ...optionalTools(read, warn, env),
    ];
    const readOnly = settings["read-only"];
    await serveStdio({ tracker: tracker.description, tools, readOnly }, terminal, opened);
  } finally {
    await tracker.close();
  }
}

async function localTracker(settings: TrackerSettings) {
  const location = databaseLocation(settings.database);
  if (isPostgresUrl(location)) return { tracker: await openLocalTracker(settings) };
  const description = describeLocal(settings.app, describeSqlite(location));
  return lateTracker(description, () => openLocalTracker(settings));
}

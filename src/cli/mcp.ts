import type { OpenTracker } from "../contract/tracker.js";
import { serveStdio } from "../mcp/stdio.js";
import { trackerTools } from "../mcp/tracker-tools.js";
import type { TrackerSettings } from "../settings/groups.js";
import { remoteTarget } from "../settings/remote-target.js";
import type { Settings } from "../settings/schema.js";
import { databaseLocation, describeSqlite, isPostgresUrl } from "../store/location.js";
import { describeLocal, openLocalTracker, openTracker } from "./connect.js";
import { lateTracker } from "./late-tracker.js";
import { optionalTools, type ReadToolSettings } from "./optional-tools.js";
import { warn } from "./output.js";

export async function runMcp(
  settings: TrackerSettings & Pick<Settings, "read-only">,
  read: ReadToolSettings,
): Promise<void> {
  const isRemote = !!remoteTarget(settings, process.env);
  const { tracker, opened } = await trackerFor(settings, isRemote);
  try {
    const tools = [...trackerTools(tracker, { isRemote }), ...optionalTools(read, warn)];
    const readOnly = settings["read-only"];
    await serveStdio({ tracker: tracker.description, tools, readOnly }, opened);
  } finally {
    await tracker.close();
  }
}

async function trackerFor(
  settings: TrackerSettings,
  isRemote: boolean,
): Promise<{ tracker: OpenTracker; opened?: Promise<unknown> }> {
  const location = databaseLocation(settings.database);
  if (isRemote || isPostgresUrl(location)) {
    return { tracker: await openTracker(settings) };
  }
  const description = describeLocal(settings.app, describeSqlite(location));
  return lateTracker(description, () => openLocalTracker(settings));
}

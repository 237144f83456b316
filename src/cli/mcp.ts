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
  const { tracker, opened } = await trackerFor(settings);
  try {
    const tools = [...trackerTools(tracker, tracker.offeredTools), ...optionalTools(read, warn)];
    const readOnly = settings["read-only"];
    await serveStdio({ tracker: tracker.description, tools, readOnly }, opened);
  } finally {
    await tracker.close();
  }
}

async function trackerFor(
  settings: TrackerSettings,
): Promise<{ tracker: OpenTracker; opened?: Promise<unknown> }> {
  const location = databaseLocation(settings.database);
  if (remoteTarget(settings, process.env) ?? isPostgresUrl(location)) {
    return { tracker: await openTracker(settings) };
  }
  const description = describeLocal(settings.app, describeSqlite(location));
  return lateTracker(description, () => openLocalTracker(settings));
}

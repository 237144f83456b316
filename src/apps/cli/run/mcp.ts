import {
  callOf,
  type OpenTracker,
  trackerMethods,
} from "../../../core/contract/operations/tracker.js";
import type { TrackerSettings } from "../../../runtime/settings/groups.js";
import type { Environment } from "../../../runtime/settings/read.js";
import { remoteTarget } from "../../../runtime/settings/remote-target.js";
import type { Settings } from "../../../runtime/settings/schema.js";
import {
  databaseLocation,
  describeSqlite,
  isPostgresUrl,
} from "../../../tracker/store/location.js";
import { serveStdio } from "../../mcp/stdio.js";
import { trackerTools } from "../../mcp/tracker-tools.js";
import { describeLocal, openLocalTracker, openTracker } from "../shared/connect.js";
import { optionalTools, type ReadToolSettings } from "../shared/optional-tools.js";
import type { Terminal } from "../shared/terminal.js";

const LATEST_OPENING_MS = 500;

/**
 * A local tracker that opens on its first call, or soon after start at the latest. An agent waits
 * for the list of tools before it starts, and that list needs no database.
 */
export function lateTracker(description: string, open: () => Promise<OpenTracker>) {
  let begin!: () => void;
  const opened = new Promise<void>((resolve) => (begin = resolve)).then(open);
  const timer = setTimeout(begin, LATEST_OPENING_MS);
  const ready = () => {
    begin();
    return opened;
  };
  const tracker: OpenTracker = {
    description,
    offers: () => Promise.resolve(true),
    ...trackerMethods((method) => async (input) => callOf(await ready(), method)(input)),
    // It opens even if it was never used, so that a wrong database is always reported.
    async close() {
      clearTimeout(timer);
      await (await ready()).close();
    },
  };
  return { tracker, opened };
}

export async function runMcp(
  settings: TrackerSettings & Pick<Settings, "read-only">,
  read: ReadToolSettings,
  terminal: Terminal,
): Promise<void> {
  const { env, warn } = terminal;
  const isRemote = !!remoteTarget(settings, env);
  const { tracker, opened } = await trackerFor(settings, isRemote, env);
  try {
    const tools = [...trackerTools(tracker, { isRemote }), ...optionalTools(read, warn, env)];
    const readOnly = settings["read-only"];
    await serveStdio({ tracker: tracker.description, tools, readOnly }, terminal, opened);
  } finally {
    await tracker.close();
  }
}

async function trackerFor(
  settings: TrackerSettings,
  isRemote: boolean,
  env: Environment,
): Promise<{ tracker: OpenTracker; opened?: Promise<unknown> }> {
  const location = databaseLocation(settings.database);
  if (isRemote || isPostgresUrl(location)) {
    return { tracker: await openTracker(settings, env) };
  }
  const description = describeLocal(settings.app, describeSqlite(location));
  return lateTracker(description, () => openLocalTracker(settings));
}

import type { OpenTracker, Tracker } from "../../../core/contract/operations/tracker.js";
import type { StoreSettings, TrackerSettings } from "../../../runtime/settings/groups.js";
import type { Environment } from "../../../runtime/settings/read.js";
import { type RemoteTarget, remoteTarget } from "../../../runtime/settings/remote-target.js";
import { keyOf, knownCopy } from "../../../tracker/follow/copy.js";
import { type App, findApp } from "../../../tracker/store/access/apps.js";
import type { Store } from "../../../tracker/store/database.js";
import { openStore } from "../../../tracker/store/open.js";
import { storeTracker } from "../../../tracker/store/operations/tracker.js";

/** Opens the database for the length of a task. */
export async function withStore<T>(
  settings: Pick<StoreSettings, "database">,
  task: (store: Store) => Promise<T>,
): Promise<T> {
  const store = await openStore(settings.database);
  try {
    return await task(store);
  } finally {
    await store.close();
  }
}

/** Opens the database and finds the app in it, for the length of a task. A remote tracker's copy comes first. */
export function withApp<T>(
  settings: StoreSettings & { target?: RemoteTarget | undefined; warn?: (line: string) => void },
  task: (store: Store, app: App) => Promise<T>,
): Promise<T> {
  const { target, warn } = settings;
  return withStore(settings, async (store) => {
    const copy = target && (await knownCopy(store.db, keyOf(target)));
    if (target && !copy) {
      warn?.(
        `note: This command uses the app ${settings.app} in ${store.description}, which has no copy of the remote tracker. "opentester-link serve" makes one of a tracker that it follows.`,
      );
    }
    return task(store, copy ?? (await findApp(store.db, settings.app)));
  });
}

export async function openLocalTracker(settings: StoreSettings) {
  const store = await openStore(settings.database);
  const close = () => store.close();
  try {
    const app = await findApp(store.db, settings.app);
    const description = `a local one: the app "${app.name}" in ${store.description}`;
    return { ...storeTracker(store.db, app), description, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Opens the remote tracker that the settings name, or else the local one. */
async function openTracker(settings: TrackerSettings, env: Environment): Promise<OpenTracker> {
  const target = remoteTarget(settings, env);
  if (!target) return openLocalTracker(settings);
  const { remoteTracker } = await import("../../../adapters/opentester/tracker.js");
  const { createFetch } = await import("../../../runtime/http/fetch.js");
  return remoteTracker(target, { fetch: createFetch() });
}

/** Opens the tracker for the length of a task. */
export async function withTracker<T>(
  settings: TrackerSettings,
  env: Environment,
  task: (tracker: Tracker) => Promise<T>,
): Promise<T> {
  const tracker = await openTracker(settings, env);
  try {
    return await task(tracker);
  } finally {
    await tracker.close();
  }
}

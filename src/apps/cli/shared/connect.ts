import type { OpenTracker, Tracker } from "../../../core/contract/operations/tracker.js";
import type { StoreSettings, TrackerSettings } from "../../../runtime/settings/groups.js";
import type { Environment } from "../../../runtime/settings/read.js";
import { remoteTarget } from "../../../runtime/settings/remote-target.js";
import { type App, findApp } from "../../../tracker/store/apps.js";
import type { Store } from "../../../tracker/store/database.js";
import { openStore } from "../../../tracker/store/open.js";
import { type StoreTracker, storeTracker } from "../../../tracker/store/operations/tracker.js";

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

/** Opens the database and finds the app in it, for the length of a task. */
export function withApp<T>(
  settings: StoreSettings,
  task: (store: Store, app: App) => Promise<T>,
): Promise<T> {
  return withStore(settings, async (store) => task(store, await findApp(store.db, settings.app)));
}

/** The app in the local database, with every operation, for the length of a task. */
export function withLocalTracker<T>(
  settings: StoreSettings,
  task: (tracker: StoreTracker) => Promise<T>,
): Promise<T> {
  return withApp(settings, ({ db }, app) => task(storeTracker(db, app)));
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
export async function openTracker(
  settings: TrackerSettings,
  env: Environment,
): Promise<OpenTracker> {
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

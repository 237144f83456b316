import type { Fetch } from "../../../core/contract/fetch.js";
import type { OpenTracker, Tracker } from "../../../core/contract/operations/tracker.js";
import { remembered } from "../../../runtime/retry/remembered.js";
import type { StoreSettings, TrackerSettings } from "../../../runtime/settings/groups.js";
import type { Environment } from "../../../runtime/settings/read.js";
import { remoteTarget } from "../../../runtime/settings/remote-target.js";
import type { App } from "../../../tracker/store/apps.js";
import type { Store } from "../../../tracker/store/database.js";
import type { StoreTracker } from "../../../tracker/store/operations/tracker.js";

/** Builds a function when it is first called, which keeps its libraries out of start-up. */
export function onFirstCall<Args extends unknown[], Result>(
  build: () => Promise<(...args: Args) => Promise<Result>>,
) {
  const built = remembered(build);
  return async (...args: Args) => (await built())(...args);
}

/** node:http and node:https slow the start of `mcp`, so the first request loads them. */
export const lateFetch = (): Fetch =>
  onFirstCall(async () => (await import("../../../runtime/http/fetch.js")).createFetch());

/** Opens the database for the length of a task. */
export async function withStore<T>(
  settings: Pick<StoreSettings, "database">,
  task: (store: Store) => Promise<T>,
): Promise<T> {
  const { openStore } = await import("../../../tracker/store/open.js");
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
  return withStore(settings, async (store) => {
    const { findApp } = await import("../../../tracker/store/apps.js");
    return task(store, await findApp(store.db, settings.app));
  });
}

/** The app in the local database, with every operation, for the length of a task. */
export function withLocalTracker<T>(
  settings: StoreSettings,
  task: (tracker: StoreTracker) => Promise<T>,
): Promise<T> {
  return withApp(settings, async ({ db }, app) => {
    const { storeTracker } = await import("../../../tracker/store/operations/tracker.js");
    return task(storeTracker(db, app));
  });
}

export const describeLocal = (app: string, store: string) =>
  `a local one: the app "${app}" in ${store}`;

export async function openLocalTracker(settings: StoreSettings) {
  const { openStore } = await import("../../../tracker/store/open.js");
  const { findApp } = await import("../../../tracker/store/apps.js");
  const { storeTracker } = await import("../../../tracker/store/operations/tracker.js");
  const store = await openStore(settings.database);
  const close = () => store.close();
  try {
    const app = await findApp(store.db, settings.app);
    const description = describeLocal(app.name, store.description);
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
  return remoteTracker(target, { fetch: lateFetch() });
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

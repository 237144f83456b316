import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  keyOf,
  knownCopy
} from "./chunk-XCZO7CKZ.js";
import {
  storeTracker
} from "./chunk-L74QT7TO.js";
import {
  findApp
} from "./chunk-6UKX2MYP.js";
import {
  openStore
} from "./chunk-JY2SGBD4.js";
import {
  remoteTarget
} from "./chunk-VOIDLRSP.js";

// src/apps/cli/shared/connect.ts
async function withStore(settings, task) {
  const store = await openStore(settings.database);
  try {
    return await task(store);
  } finally {
    await store.close();
  }
}
function withApp(settings, task) {
  const { target, warn } = settings;
  return withStore(settings, async (store) => {
    const copy = target && await knownCopy(store.db, keyOf(target));
    if (target && !copy) {
      warn?.(
        `note: This command uses the app ${settings.app} in ${store.description}, which has no copy of the remote tracker. "opentester-link serve" makes one of a tracker that it follows.`
      );
    }
    return task(store, copy ?? await findApp(store.db, settings.app));
  });
}
async function openLocalTracker(settings) {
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
async function openTracker(settings, env) {
  const target = remoteTarget(settings, env);
  if (!target) return openLocalTracker(settings);
  const { remoteTracker } = await import("./tracker-CLVQFM3Z.js");
  const { createFetch } = await import("./fetch-B3LXQWBH.js");
  return remoteTracker(target, { fetch: createFetch() });
}
async function withTracker(settings, env, task) {
  const tracker = await openTracker(settings, env);
  try {
    return await task(tracker);
  } finally {
    await tracker.close();
  }
}

export {
  withStore,
  withApp,
  openLocalTracker,
  withTracker
};

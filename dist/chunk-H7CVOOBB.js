import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  lateFetch
} from "./chunk-FREULN5M.js";
import {
  remoteTarget
} from "./chunk-FTUIYBR7.js";

// src/cli/connect.ts
async function withStore(settings, task) {
  const { openStore } = await import("./open-PWPSR3KU.js");
  const store = await openStore(settings.database);
  try {
    return await task(store);
  } finally {
    await store.close();
  }
}
function withApp(settings, task) {
  return withStore(settings, async (store) => {
    const { findApp } = await import("./apps-YMT7ME2G.js");
    return task(store, await findApp(store.db, settings.app));
  });
}
function withLocalTracker(settings, task) {
  return withApp(settings, async ({ db }, app) => {
    const { storeTracker } = await import("./tracker-IR35NY6U.js");
    return task(storeTracker(db, app));
  });
}
var describeLocal = (app, store) => `a local one: the app "${app}" in ${store}`;
async function openLocalTracker(settings) {
  const { openStore } = await import("./open-PWPSR3KU.js");
  const { findApp } = await import("./apps-YMT7ME2G.js");
  const { storeTracker } = await import("./tracker-IR35NY6U.js");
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
async function openTracker(settings) {
  const target = remoteTarget(settings, process.env);
  if (!target) return openLocalTracker(settings);
  const { remoteTracker } = await import("./tracker-77OZ2T7X.js");
  return remoteTracker(target, { fetch: lateFetch() });
}
async function withTracker(settings, task) {
  const tracker = await openTracker(settings);
  try {
    return await task(tracker);
  } finally {
    await tracker.close();
  }
}

export {
  withStore,
  withApp,
  withLocalTracker,
  describeLocal,
  openLocalTracker,
  openTracker,
  withTracker
};

// For Jest only: it imports the sources.
import { randomUUID } from "node:crypto";
import { remoteTracker } from "../../src/adapters/opentester/tracker.js";
import { createFetch } from "../../src/runtime/http/fetch.js";
import { createApp } from "../../src/tracker/store/access/apps.js";
import { openStore } from "../../src/tracker/store/open.js";
import { storeTracker } from "../../src/tracker/store/operations/tracker.js";
import { freshDatabase } from "./database.js";
import { onCleanUp } from "./scratch.js";

export const QUICK_RETRY = { retries: 2, deadlineMs: 30_000, firstDelayMs: 1, longestWaitMs: 2000 };

export const pullRequest = (number) => `https://github.com/acme/shop/pull/${number}`;

/** The input of `create_change_request` for these reports. */
export const workOn = (reports, fields) => ({
  title: "Keep the draft offline",
  instructions: "Save the form as it is typed.",
  issueIds: reports.map(({ id }) => id),
  clientRequestId: randomUUID(),
  ...fields,
});

/** What a promise is rejected with. */
export const failureOf = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`It succeeded: ${JSON.stringify(value)}`)),
    (error) => error,
  );

/** A remote tracker with its `retry` policy, which a test may tighten for one call. */
export function openRemote(target, changes = {}) {
  const retry = { ...QUICK_RETRY, ...changes };
  const tracker = remoteTracker(target, { fetch: createFetch(), retry });
  onCleanUp(() => tracker.close());
  return { ...tracker, retry };
}

/** A store in this process. `newApp` gives an empty app in it, with its tracker. */
export async function openTestStore(database) {
  database ??= await freshDatabase();
  const store = await openStore(database);
  onCleanUp(() => store.close());
  const { db } = store;
  async function newApp(name = `app-${randomUUID()}`) {
    const app = await createApp(db, name);
    const tracker = storeTracker(db, app);
    const addReport = async (fields) =>
      (await tracker.addFeedback({ title: "The draft is lost", ...fields })).feedback;
    return { app, addReport, tracker };
  }
  return { database, db, newApp, close: store.close };
}

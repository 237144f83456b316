import { randomUUID } from "node:crypto";
import { findApp } from "../../../src/tracker/store/access/apps.js";
import { prune } from "../../../src/tracker/store/access/retention.js";
import { openStore } from "../../../src/tracker/store/open.js";
import { storeTracker } from "../../../src/tracker/store/operations/tracker.js";
import { freshDatabase } from "../../support/database.js";
import { until } from "../../support/process.js";
import { onCleanUp } from "../../support/scratch.js";
import { startServer } from "../../support/server.js";

const LONG_AGO = "2001-01-01T00:00:00.000Z";

/** Entries 1-2 are of an open report and its change request, and 3-452 of closed reports. All are old. */
async function oldStore() {
  const database = await freshDatabase();
  const { db, close } = await openStore(database);
  onCleanUp(close);
  const app = await findApp(db, "default");
  await db.transaction().execute(async (tx) => {
    const tracker = storeTracker(tx, app);
    const add = async () => (await tracker.addFeedback({ title: "A report" })).feedback.id;
    const issueIds = [await add()];
    await tracker.createChangeRequest({
      title: "A",
      instructions: "B",
      issueIds,
      clientRequestId: randomUUID(),
    });
    for (let n = 0; n < 225; n++)
      await tracker.setFeedbackStatus({ issueId: await add(), status: "closed" });
  });
  await db.updateTable("history").set({ at: LONG_AGO }).execute();
  const column = async (table, name) =>
    (await db.selectFrom(table).select(name).orderBy(name).execute()).map((row) => row[name]);
  return { database, db, app, column, positions: () => column("history", "position") };
}

test("old history goes, but not what an unresolved report or a webhook still needs", async () => {
  const { db, app, column, positions } = await oldStore();
  const webhook = {
    id: "w",
    appId: app.id,
    name: "",
    format: "slack",
    events: "",
    sealedTarget: "",
  };
  await db
    .insertInto("webhooks")
    .values({ ...webhook, position: 449, createdAt: LONG_AGO })
    .execute();
  const delivery = (id, state, updatedAt = LONG_AGO) => ({
    id,
    webhookId: "w",
    event: "{}",
    state,
    attempts: 1,
    updatedAt,
  });
  const deliveries = ["delivered", "failed", "pending"].map((state) => delivery(state, state));
  const recent = new Date().toISOString();
  await db
    .insertInto("webhookDeliveries")
    .values([...deliveries, delivery("recent", "delivered", recent)])
    .execute();

  await prune(db, 0);
  expect(await positions()).toHaveLength(452);
  expect(await column("webhookDeliveries", "id")).toEqual(["failed", "pending", "recent"]);
  await db.updateTable("history").set({ at: recent }).where("position", "=", 300).execute();
  await prune(db, 365);
  expect(await positions()).toEqual([1, 2, 300, 450, 451, 452]);
});

test("serve prunes, and later entries are still numbered on", async () => {
  const { database, db, app, positions } = await oldStore();
  await startServer({ database });
  await until(async () => (await positions()).length === 3);
  await storeTracker(db, app).addFeedback({ title: "Later" });
  expect(await positions()).toEqual([1, 2, 452, 453]);
});

import { Failure } from "../../core/contract/errors.js";
import { type Db, now, type Tables } from "./database.js";
import { lastPosition } from "./history.js";

export type StoredWebhook = Tables["webhooks"];

const missing = () =>
  new Failure(
    "not_found",
    'The app has no webhook with that ID. Take it from "opentester-link webhook list".',
  );

/** One with that ID stays as it is. */
export async function insertWebhook(
  db: Db,
  webhook: Omit<StoredWebhook, "position" | "createdAt" | "disabledReason">,
): Promise<void> {
  const position = await lastPosition({ db, appId: webhook.appId });
  await db
    .insertInto("webhooks")
    .values({ ...webhook, position, createdAt: now() })
    .onConflict((conflict) => conflict.column("id").doNothing())
    .execute();
}

export function findWebhook(db: Db, appId: string, id: string): Promise<StoredWebhook> {
  const ofApp = db.selectFrom("webhooks").selectAll().where("appId", "=", appId);
  return ofApp.where("id", "=", id).executeTakeFirstOrThrow(missing);
}

export type WebhookSummary = Awaited<ReturnType<typeof listWebhooks>>[number];

/** An app's webhooks, with how many of their deliveries are pending and how many have failed. */
export async function listWebhooks(db: Db, appId: string) {
  const count = (state: "pending" | "failed") =>
    db
      .selectFrom("webhookDeliveries")
      .select((eb) => eb.fn.countAll<number>().as("count"))
      .whereRef("webhookId", "=", db.dynamic.ref("webhooks.id"))
      .where("state", "=", state)
      .as(state);
  const webhooks = await db
    .selectFrom("webhooks")
    .select([
      "id",
      "name",
      "format",
      "events",
      "createdAt",
      "disabledReason",
      count("pending"),
      count("failed"),
    ])
    .where("appId", "=", appId)
    .orderBy("createdAt")
    .execute();
  return webhooks.map((webhook) => ({
    ...webhook,
    events: webhook.events.split(" "),
    pending: Number(webhook.pending),
    failed: Number(webhook.failed),
  }));
}

/** Its events are still collected, and wait as pending deliveries. */
export async function disableWebhook(db: Db, id: string, disabledReason: string): Promise<void> {
  await db.updateTable("webhooks").set({ disabledReason }).where("id", "=", id).execute();
}

/** Has its pending deliveries sent now. */
export function enableWebhook(db: Db, appId: string, id: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await findWebhook(tx, appId, id);
    await tx.updateTable("webhooks").set({ disabledReason: null }).where("id", "=", id).execute();
    await tx
      .updateTable("webhookDeliveries")
      .set({ queued: 0, error: null })
      .where("webhookId", "=", id)
      .where("state", "=", "pending")
      .execute();
  });
}

/** Deletes a webhook with its deliveries, whether sent or not. */
export async function deleteWebhook(db: Db, appId: string, id: string): Promise<void> {
  const query = db.deleteFrom("webhooks").where("appId", "=", appId).where("id", "=", id);
  await query.returning("id").executeTakeFirstOrThrow(missing);
}

/** The webhooks of all apps whose history has entries that they have not seen. */
export function webhooksBehind(db: Db) {
  return db
    .selectFrom("webhooks")
    .innerJoin("apps", "apps.id", "webhooks.appId")
    .select(["webhooks.id", "appId", "apps.name as app", "events", "position"])
    .where("position", "<", (eb) =>
      eb
        .selectFrom("history")
        .select((inner) => inner.fn.max("history.position").as("last"))
        .whereRef("history.appId", "=", "webhooks.appId"),
    )
    .execute();
}

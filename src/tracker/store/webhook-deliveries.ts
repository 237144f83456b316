// A delivery is one event for one webhook. Its row is the record, and a job only does the sending:
// any pending row that is not `queued` is given a job, so a crash or a restore loses none.
import type { OutgoingEvent } from "../../core/contract/events.js";
import { BATCH } from "./bulk.js";
import { type Db, now, type Tables } from "./database.js";
import { derivedId } from "./secrets.js";

type State = Tables["webhookDeliveries"]["state"];

const MOST_LISTED = 50;

const withWebhook = (db: Db) =>
  db.selectFrom("webhookDeliveries").innerJoin("webhooks", "webhooks.id", "webhookId");

const parseEvent = (text: string) => JSON.parse(text) as OutgoingEvent;

/** Moves a webhook on in the history and stores its events, unless another instance just has. */
export function addDeliveries(
  db: Db,
  webhook: { id: string; position: number },
  position: number,
  events: OutgoingEvent[],
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const moved = await tx
      .updateTable("webhooks")
      .set({ position })
      .where("id", "=", webhook.id)
      .where("position", "=", webhook.position)
      .returning("id")
      .executeTakeFirst();
    if (!moved || events.length === 0) return;
    const rows = events.map((event) => ({
      // A restore can make an event again, and must give it the same ID. It can also give the
      // position to a new event, which the time tells apart.
      id: derivedId(webhook.id, event.data.sequence, event.timestamp),
      webhookId: webhook.id,
      event: JSON.stringify(event),
      state: "pending" as const,
      attempts: 0,
      updatedAt: now(),
    }));
    await tx.insertInto("webhookDeliveries").values(rows).execute();
  });
}

export function unqueuedDeliveries(db: Db) {
  return withWebhook(db)
    .select(["webhookDeliveries.id", "webhookId", "appId", "attempts"])
    .where("state", "=", "pending")
    .where("queued", "=", 0)
    .orderBy("seq")
    .limit(BATCH)
    .execute();
}

/** A delivery that has had an attempt since it was read may have been asked for again: leave it. */
export async function markQueued(db: Db, read: { id: string; attempts: number }[]): Promise<void> {
  for (const attempts of new Set(read.map((delivery) => delivery.attempts))) {
    const ids = read.filter((delivery) => delivery.attempts === attempts).map(({ id }) => id);
    const unchanged = db.updateTable("webhookDeliveries").where("attempts", "=", attempts);
    await unchanged.where("id", "in", ids).set({ queued: 1 }).execute();
  }
}

/** Nothing, if it has been delivered, or its webhook is removed or disabled. */
export async function findUndelivered(db: Db, id: string) {
  const found = await withWebhook(db)
    .selectAll("webhooks")
    .select("event")
    .where("webhookDeliveries.id", "=", id)
    .where("state", "!=", "delivered")
    .where("disabledReason", "is", null)
    .executeTakeFirst();
  return found && { webhook: found, event: parseEvent(found.event) };
}

export async function recordAttempt(db: Db, id: string, state: State, error: string | null) {
  await db
    .updateTable("webhookDeliveries")
    .set((eb) => ({ state, error, attempts: eb("attempts", "+", 1), queued: 1, updatedAt: now() }))
    .where("id", "=", id)
    .where("state", "!=", "delivered")
    .execute();
}

/** Has a delivery sent again now. False if it is delivered, is due already, or has no enabled webhook. */
export async function retryDelivery(db: Db, appId: string, id: string): Promise<boolean> {
  const enabled = db
    .selectFrom("webhooks")
    .select("id")
    .where("appId", "=", appId)
    .where("disabledReason", "is", null);
  const { numUpdatedRows } = await db
    .updateTable("webhookDeliveries")
    .set({ state: "pending", error: null, queued: 0 })
    .where("id", "=", id)
    .where("error", "is not", null)
    .where("webhookId", "in", enabled)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export type DeliverySummary = Awaited<ReturnType<typeof recentDeliveries>>[number];

/** An app's newest deliveries in these states. */
export async function recentDeliveries(db: Db, appId: string, states: State[]) {
  const rows = await withWebhook(db)
    .select(["webhookDeliveries.id", "webhookId", "name", "format", "event"])
    .select(["state", "attempts", "error", "updatedAt", "disabledReason"])
    .where("appId", "=", appId)
    .where("state", "in", states)
    .orderBy("seq", "desc")
    .limit(MOST_LISTED)
    .execute();
  return rows.map((row) => ({ ...row, event: parseEvent(row.event) }));
}

import { setImmediate as yieldToOthers } from "node:timers/promises";
import { UNRESOLVED_STATUSES } from "../../../core/contract/records.js";
import { BATCH } from "../bulk.js";
import type { Db } from "../database.js";
import { historyAfter, lastPosition } from "../history.js";
import type { ReadAccess } from "../write.js";
import { listApps } from "./apps.js";
import { pruneOAuth } from "./grants.js";

const DELIVERED_DAYS = 30;

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();

/** The last position that every webhook has seen. The newest entry stays, to number the next one. */
async function lastUnneeded(reading: ReadAccess): Promise<number> {
  const newest = await lastPosition(reading);
  const webhooks = reading.db.selectFrom("webhooks").where("appId", "=", reading.appId);
  const seen = await webhooks.select("position").execute();
  return Math.min(newest - 1, ...seen.map(({ position }) => position));
}

/** Deletes entries, but for those of an unresolved report or of a change request that covers one. */
function deleteEntries({ db, appId }: ReadAccess, positions: number[]) {
  const recordId = db.dynamic.ref("history.recordId");
  const unresolved = db
    .selectFrom("feedback")
    .select("id")
    .where("status", "in", UNRESOLVED_STATUSES);
  const covered = unresolved.innerJoin("changeRequestFeedback", "feedbackId", "feedback.id");
  return db
    .deleteFrom("history")
    .where("appId", "=", appId)
    .where("position", "in", positions)
    .where((eb) => eb.not(eb.exists(unresolved.whereRef("id", "=", recordId))))
    .where((eb) => eb.not(eb.exists(covered.whereRef("changeRequestId", "=", recordId))))
    .execute();
}

async function pruneHistory(reading: ReadAccess, before: string): Promise<void> {
  const last = await lastUnneeded(reading);
  for (let after: number | undefined = 0; after !== undefined;) {
    const old: number[] = (await historyAfter(reading, after, BATCH))
      .filter(({ at, position }) => at < before && position <= last)
      .map(({ position }) => position);
    if (old.length > 0) await deleteEntries(reading, old);
    after = old.at(-1);
    await yieldToOthers();
  }
}

async function pruneDeliveries(db: Db, before: string): Promise<void> {
  const old = db
    .selectFrom("webhookDeliveries")
    .select("seq")
    .where("state", "=", "delivered")
    .where("updatedAt", "<", before)
    .limit(BATCH);
  const query = db.deleteFrom("webhookDeliveries").where("seq", "in", old);
  while ((await query.executeTakeFirst()).numDeletedRows > 0) await yieldToOthers();
}

/** Deletes old history and old delivered events, in steps that hold no other writer up for long. */
export async function prune(db: Db, historyDays: number): Promise<void> {
  await pruneDeliveries(db, daysAgo(DELIVERED_DAYS));
  await pruneOAuth(db);
  if (historyDays === 0) return;
  for (const { id } of await listApps(db))
    await pruneHistory({ db, appId: id }, daysAgo(historyDays));
}

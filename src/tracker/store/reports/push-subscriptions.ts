import type { Selectable } from "kysely";
import { type Db, now, type Tables } from "../database.js";
import { hashSecret } from "../secrets.js";

export type Subscription = Selectable<Tables["pushSubscriptions"]>;
export type Told = Pick<Subscription, "toldAskedAt" | "toldVersion">;

/** Whoever has a status link can subscribe, so a report keeps only its latest browsers. */
const MOST_PER_REPORT = 5;

export const subscriptionId = (feedbackId: string, endpoint: string) =>
  hashSecret(`${feedbackId} ${endpoint}`);

export const selectSubscriptions = (db: Db) =>
  db
    .selectFrom("pushSubscriptions")
    .innerJoin("feedback", "feedback.id", "feedbackId")
    .selectAll("pushSubscriptions")
    .select(["appId", "title", "status"]);

/** Saving it again renews it, and keeps what it has been told. */
export async function saveSubscription(db: Db, row: Omit<Subscription, "createdAt">) {
  const { feedbackId, language, sealedTarget } = row;
  const createdAt = now();
  await db
    .insertInto("pushSubscriptions")
    .values({ ...row, createdAt })
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet({ language, sealedTarget, createdAt }),
    )
    .execute();
  const latest = db
    .selectFrom("pushSubscriptions")
    .select("id")
    .where("feedbackId", "=", feedbackId)
    .orderBy("createdAt", "desc")
    .limit(MOST_PER_REPORT);
  await db
    .deleteFrom("pushSubscriptions")
    .where("feedbackId", "=", feedbackId)
    .where("id", "not in", latest)
    .execute();
}

export async function markTold(db: Db, id: string, told: Partial<Told>): Promise<void> {
  await db.updateTable("pushSubscriptions").set(told).where("id", "=", id).execute();
}

export async function deleteSubscription(db: Db, id: string): Promise<void> {
  await db.deleteFrom("pushSubscriptions").where("id", "=", id).execute();
}

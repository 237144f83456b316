// A report and its duplicates form a group. They have one status, and a change request or a claim on
// any of them counts for all. An original is never a duplicate itself.
import { expressionBuilder } from "kysely";
import type { Db, Tables } from "../database.js";

const eb = expressionBuilder<Tables, "feedback">();

/** A condition for a query of `feedback`. */
export const isDuplicate = eb.exists(
  eb.selectFrom("duplicates").select("originalId").whereRef("feedbackId", "=", "feedback.id"),
);

export const selectDuplicates = (db: Db, originalIds: string[]) =>
  db.selectFrom("duplicates").select("feedbackId").where("originalId", "in", originalIds);

/** The originals of those reports that are duplicates, by the duplicate's ID. */
export async function originalsOf(db: Db, ids: string[]): Promise<Map<string, string>> {
  const query = db.selectFrom("duplicates").selectAll().where("feedbackId", "in", ids);
  const rows = ids.length > 0 ? await query.execute() : [];
  return new Map(rows.map(({ feedbackId, originalId }) => [feedbackId, originalId]));
}

/** How many duplicates these reports have, for those that have any. */
export async function duplicateCounts(db: Db, ids: string[]): Promise<Map<string, number>> {
  const query = selectDuplicates(db, ids)
    .clearSelect()
    .select(["originalId", ({ fn }) => fn.countAll<number>().as("count")])
    .groupBy("originalId");
  const rows = ids.length > 0 ? await query.execute() : [];
  return new Map(rows.map(({ originalId, count }) => [originalId, count]));
}

/** Each of these reports as `reportId`, once with every member of its group as `memberId`. */
export function selectGroups(db: Db, ids: string[]) {
  const originals = db
    .selectFrom("feedback")
    .leftJoin("duplicates", "feedbackId", "id")
    .select(["id as reportId", ({ fn }) => fn.coalesce("originalId", "id").as("memberId")])
    .where("id", "in", ids);
  const duplicates = db
    .selectFrom(originals.as("original"))
    .innerJoin("duplicates", "originalId", "original.memberId")
    .select(["reportId", "feedbackId as memberId"]);
  return originals.unionAll(duplicates).as("group");
}

/** The IDs of these reports, of their originals and of all those originals' duplicates. */
export const selectMembers = (db: Db, ids: string[]) =>
  db.selectFrom(selectGroups(db, ids)).select("memberId");

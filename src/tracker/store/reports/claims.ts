import { type Db, now } from "../database.js";
import type { ClaimRow } from "../tables.js";
import type { WriteAccess } from "../write.js";
import { selectGroups, selectMembers } from "./duplicates.js";

export const selectActiveClaims = (db: Db) =>
  db.selectFrom("claims").where("expiresAt", ">", now());

/** The claims that hold these reports, also through a duplicate or an original. Latest end first. */
export async function activeClaims(db: Db, ids: string[]): Promise<ClaimRow[]> {
  if (ids.length === 0) return [];
  return selectActiveClaims(db)
    .innerJoin(selectGroups(db, ids), "memberId", "claims.feedbackId")
    .select(["reportId as feedbackId", "claimId", "claimedBy", "expiresAt"])
    .orderBy("expiresAt", "desc")
    .execute();
}

export const deleteClaims = (db: Db, ids: string[]) =>
  db.deleteFrom("claims").where("feedbackId", "in", selectMembers(db, ids));

/** Once a review is over its agent is done, and a report that comes back is offered at once. */
export async function endClaims({ db }: WriteAccess, changeRequestId: string): Promise<void> {
  const covered = await db
    .selectFrom("changeRequestFeedback")
    .select("feedbackId")
    .where("changeRequestId", "=", changeRequestId)
    .execute();
  await deleteClaims(
    db,
    covered.map(({ feedbackId }) => feedbackId),
  ).execute();
}

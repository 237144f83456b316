import { sql } from "kysely";
import { UNRESOLVED_STATUSES } from "../contract/records.js";
import { selectChangeRequests } from "./change-requests.js";
import { selectActiveClaims } from "./claims.js";
import type { Db } from "./database.js";
import { isDuplicate } from "./duplicates.js";
import { selectFeedback } from "./feedback.js";
import { isLive, selectAttempts } from "./stages/attempts.js";
import type { Reading } from "./write.js";

const originalOr = (column: string) =>
  sql<string>`coalesce(${sql.ref("duplicates.originalId")}, ${sql.ref(column)})`;

/** The originals of the groups that an agent has claimed. */
const selectClaimed = (db: Db) =>
  selectActiveClaims(db)
    .leftJoin("duplicates", "duplicates.feedbackId", "claims.feedbackId")
    .select(originalOr("claims.feedbackId").as("id"));

/** The reports that the agents are offered: unresolved originals with no claim and no live attempt. */
export function selectUnclaimed(...[db, ...scope]: Parameters<typeof selectFeedback>) {
  const report = sql.ref<string>("feedback.id");
  const live = selectAttempts(db).select("position").where(isLive);
  const onItself = live.where("feedbackId", "=", report);
  const onDuplicate = live
    .innerJoin("duplicates", "duplicates.feedbackId", "changeRequestFeedback.feedbackId")
    .where("originalId", "=", report);
  return selectFeedback(db, ...scope)
    .where("status", "in", UNRESOLVED_STATUSES)
    .where((eb) => eb.not(eb.exists(onItself)))
    .where((eb) => eb.not(eb.exists(onDuplicate)))
    .where((eb) => eb.not(isDuplicate))
    .where("id", "not in", selectClaimed(db));
}

/** The change requests that have no pull request, and none of whose reports is claimed. */
export function selectWaiting(reading: Reading) {
  const { db } = reading;
  const claimedCovers = db
    .selectFrom("changeRequestFeedback")
    .leftJoin("duplicates", "duplicates.feedbackId", "changeRequestFeedback.feedbackId")
    .select("position")
    .where("changeRequestId", "=", sql.ref<string>("changeRequests.id"))
    .where(originalOr("changeRequestFeedback.feedbackId"), "in", selectClaimed(db));
  return selectChangeRequests(reading)
    .where("stage", "=", "waiting")
    .where((eb) => eb.not(eb.exists(claimedCovers)));
}

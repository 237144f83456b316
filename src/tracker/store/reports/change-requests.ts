import { randomUUID } from "node:crypto";
import { Failure } from "../../../core/contract/errors.js";
import type { Checked } from "../../../core/contract/operations/all.js";
import type { ChangeRequest, FollowUpKind } from "../../../core/contract/records.js";
import type { Db } from "../database.js";
import type { StageColumns } from "../fix-tables.js";
import { addHistory } from "../history.js";
import type { Actor, ReadAccess, WriteAccess } from "../write.js";
import { versionOf } from "./attempts.js";

type Row = Omit<ChangeRequest, "issueIds" | "status" | "followUps">;

export function selectChangeRequests({ db, appId }: ReadAccess) {
  return db
    .selectFrom("changeRequests")
    .select(["id", "title", "instructions", "acceptanceCriteria", "pullRequestUrl", "stage"])
    .select(["releasedIn", "followUpOf", "followUpKind", "createdAt", "updatedAt"])
    .where("appId", "=", appId);
}

/** Completes rows from `selectChangeRequests` into records. */
export async function toRecords<Selected extends Row>(
  db: Db,
  rows: Selected[],
): Promise<(Selected & ChangeRequest)[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const covered = await db
    .selectFrom("changeRequestFeedback")
    .select(["changeRequestId", "feedbackId"])
    .where("changeRequestId", "in", ids)
    .orderBy("position")
    .execute();
  const followUps = await db
    .selectFrom("changeRequests")
    .select(["followUpOf", "id", "followUpKind", "pullRequestUrl", "stage", "releasedIn"])
    .where("followUpOf", "in", ids)
    .orderBy("seq")
    .$narrowType<{ followUpKind: FollowUpKind }>()
    .execute();
  return rows.map((row) => ({
    ...row,
    releasedIn: versionOf(row),
    status: row.pullRequestUrl === null ? "open" : "pr_linked",
    issueIds: covered.filter((one) => one.changeRequestId === row.id).map((one) => one.feedbackId),
    followUps: followUps.flatMap(({ followUpOf, ...one }) =>
      followUpOf === row.id ? [{ ...one, releasedIn: versionOf(one) }] : [],
    ),
  }));
}

export async function findChangeRequest(reading: ReadAccess, id: string): Promise<ChangeRequest> {
  const rows = await selectChangeRequests(reading).where("id", "=", id).execute();
  const [changeRequest] = await toRecords(reading.db, rows);
  if (changeRequest) return changeRequest;
  const message = `This app has no change request ${id}. Take the ID from list_change_requests.`;
  throw new Failure("not_found", message);
}

/** A token's name alone, as the creators of earlier releases were stored. */
export const creatorOf = (actor: Actor) => actor.replace(/^token:/, "");

/** Its reports must be the app's. It gives the new ID. */
export async function insertChangeRequest(
  writing: WriteAccess,
  { issueIds, ...fields }: Checked<"createChangeRequest">,
  followUp?: Pick<StageColumns, "followUpOf" | "followUpKind" | "rootId">,
): Promise<string> {
  const { db, appId, actor, time } = writing;
  const id = randomUUID();
  const made = { id, appId, creator: creatorOf(actor), createdAt: time, updatedAt: time };
  await db
    .insertInto("changeRequests")
    .values({ ...fields, ...made, rootId: id, ...followUp })
    .execute();
  await db
    .insertInto("changeRequestFeedback")
    .values(issueIds.map((feedbackId, position) => ({ changeRequestId: id, feedbackId, position })))
    .execute();
  const details = { followUpOf: followUp?.followUpOf };
  await addHistory(writing, [{ action: "change_request.created", recordId: id, details }]);
  return id;
}

type Link = { pullRequestUrl: string } & Pick<StageColumns, "linkedBy"> &
  Partial<Pick<StageColumns, "repositoryId" | "number">>;

/** The one place that makes a link. It says whether the change request was waiting for one. */
export async function attach(writing: WriteAccess, id: string, link: Link): Promise<boolean> {
  const { numUpdatedRows } = await writing.db
    .updateTable("changeRequests")
    .set({ ...link, stage: "in_review", updatedAt: writing.time })
    .where("appId", "=", writing.appId)
    .where("id", "=", id)
    .where("stage", "=", "waiting")
    .where("pullRequestUrl", "is", null)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return false;
  const details = { from: "waiting", url: link.pullRequestUrl };
  await addHistory(writing, [{ action: "change_request.in_review", recordId: id, details }]);
  return true;
}

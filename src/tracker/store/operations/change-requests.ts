import { createHash } from "node:crypto";
import { fitChangeRequest } from "../../../core/context/fit.js";
import { retrieval } from "../../../core/context/retrieval.js";
import { Failure } from "../../../core/contract/errors.js";
import type { Checked } from "../../../core/contract/operations/all.js";
import type { ChangeRequest } from "../../../core/contract/records.js";
import { addHistory } from "../history.js";
import { newestFirst } from "../paging.js";
import {
  attach,
  creatorOf,
  findChangeRequest,
  insertChangeRequest,
  selectChangeRequests,
  toRecords,
} from "../reports/change-requests.js";
import { findReports } from "../reports/feedback.js";
import { markGroups } from "../reports/mark-reports.js";
import { overlapsOn } from "../reports/overlaps.js";
import { markWithdrawn, withdrawnFailure } from "../reports/withdrawn.js";
import type { Action } from "../tables.js";
import type { ReadAccess, WriteAccess } from "../write.js";

type Content = Pick<ChangeRequest, "title" | "instructions" | "acceptanceCriteria" | "issueIds">;

/** The same for two creates that ask for the same change request. */
function contentDigest({ title, instructions, acceptanceCriteria, issueIds }: Content) {
  const content = [title, instructions, acceptanceCriteria.trim(), issueIds.toSorted()];
  return createHash("sha256").update(JSON.stringify(content)).digest("hex");
}

/** A create is identified by its app, its creator and its `clientRequestId`. */
export async function createChangeRequest(
  writing: WriteAccess,
  request: Checked<"createChangeRequest">,
) {
  const { db, appId, actor } = writing;
  const earlier = await db
    .selectFrom("changeRequests")
    .select(["id", "createdDigest"])
    .where("appId", "=", appId)
    .where("creator", "=", creatorOf(actor))
    .where("clientRequestId", "=", request.clientRequestId)
    .executeTakeFirst();
  if (!earlier) await findReports(writing, request.issueIds);
  const id = earlier?.id ?? (await insertChangeRequest(writing, request));
  const changeRequest = await findChangeRequest(writing, id);
  if ((earlier?.createdDigest ?? contentDigest(changeRequest)) === contentDigest(request)) {
    return { changeRequest, overlaps: await overlapsOn(writing, changeRequest.issueIds, id) };
  }
  throw new Failure(
    "conflict",
    `This clientRequestId made change request ${id} from other input. Repeat that input to retry, or use a fresh clientRequestId for new work.`,
  );
}

export async function listChangeRequests(
  reading: ReadAccess,
  { stage, releasedIn, ...range }: Checked<"listChangeRequests">,
) {
  let query = selectChangeRequests(reading);
  if (stage) query = query.where("stage", "=", stage);
  if (releasedIn)
    query = query.where("stage", "=", "released").where("releasedIn", "=", releasedIn);
  const { rows, page } = await newestFirst(query, range);
  return { changeRequests: await toRecords(reading.db, rows), ...page };
}

export async function getChangeRequest(
  reading: ReadAccess,
  { changeRequestId }: Checked<"getChangeRequest">,
) {
  return { changeRequest: await findChangeRequest(reading, changeRequestId) };
}

export async function attachPullRequest(
  writing: WriteAccess,
  { changeRequestId, url }: Checked<"attachPullRequest">,
) {
  await attach(writing, changeRequestId, { pullRequestUrl: url, linkedBy: "tool" });
  const changeRequest = await findChangeRequest(writing, changeRequestId);
  if (changeRequest.pullRequestUrl === url) return { changeRequest };
  if (changeRequest.stage === "withdrawn") throw withdrawnFailure(changeRequestId);
  throw new Failure(
    "conflict",
    `Change request ${changeRequestId} is linked to another pull request, and a link is permanent. Create a new change request for this one.`,
  );
}

type Update = Checked<"updateChangeRequest">;

const EDITABLE = ["title", "instructions", "acceptanceCriteria", "issueIds"] as const;

export async function updateChangeRequest(writing: WriteAccess, update: Update) {
  const { changeRequestId: id, withdraw } = update;
  const before = await findChangeRequest(writing, id);
  const fields = EDITABLE.filter(
    (name) => String(update[name] ?? before[name]) !== String(before[name]),
  );
  if (before.stage === "waiting") {
    if (fields.length > 0) await edit(writing, before, update, fields.join(" "));
    if (withdraw) await markWithdrawn(writing, id);
    // Another fix of its reports may have waited for this one.
    if (withdraw || update.issueIds) await markGroups(writing, before.issueIds);
  } else if (before.stage !== "withdrawn") {
    throw new Failure(
      "conflict",
      `Change request ${id} has a pull request, so it cannot be changed or withdrawn. Close the pull request to free its reports, and create a new change request.`,
    );
  } else if (!withdraw || fields.length > 0) {
    throw withdrawnFailure(id);
  }
  const { changeRequest, warnings } = fitChangeRequest(await findChangeRequest(writing, id));
  return { changeRequest, retrieval: retrieval(warnings) };
}

async function edit(writing: WriteAccess, before: ChangeRequest, update: Update, fields: string) {
  const { db, time } = writing;
  const { changeRequestId: id, title, instructions, acceptanceCriteria, issueIds } = update;
  if (issueIds) {
    await findReports(writing, issueIds);
    await db.deleteFrom("changeRequestFeedback").where("changeRequestId", "=", id).execute();
    const rows = issueIds.map((feedbackId, position) => ({
      changeRequestId: id,
      feedbackId,
      position,
    }));
    await db.insertInto("changeRequestFeedback").values(rows).execute();
  }
  await db
    .updateTable("changeRequests")
    .set({ title, instructions, acceptanceCriteria, updatedAt: time })
    .set("createdDigest", (eb) => eb.fn.coalesce("createdDigest", eb.val(contentDigest(before))))
    .where("id", "=", id)
    .execute();
  const [was, is] = [before.issueIds, issueIds ?? before.issueIds];
  const moved = (ids: string[], others: string[], action: Action) =>
    ids
      .filter((one) => !others.includes(one))
      .map((recordId) => ({ action, recordId, details: { changeRequestId: id } }));
  await addHistory(writing, [
    ...moved(was, is, "feedback.removed_from_change_request"),
    { action: "change_request.edited", recordId: id, details: { fields } },
    ...moved(is, was, "feedback.added_to_change_request"),
  ]);
}

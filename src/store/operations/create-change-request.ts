import { randomUUID } from "node:crypto";
import { Failure } from "../../contract/errors.js";
import type { Checked } from "../../contract/operations.js";
import type { ChangeRequest } from "../../contract/records.js";
import { findChangeRequest } from "../change-requests.js";
import { feedbackNotFound } from "../feedback.js";
import { addHistory } from "../history.js";
import { feedbackByIds } from "../inbox.js";
import type { Writing } from "../write.js";

type Request = Checked<"createChangeRequest">;

/** A create is identified by its app, its creator and its `clientRequestId`. */
export async function createChangeRequest(writing: Writing, request: Request) {
  const { db, appId, actor } = writing;
  const creator = actor.replace(/^token:/, "");
  const earlier = await db
    .selectFrom("changeRequests")
    .select("id")
    .where("appId", "=", appId)
    .where("creator", "=", creator)
    .where("clientRequestId", "=", request.clientRequestId)
    .executeTakeFirst();
  const id = earlier?.id ?? (await insert(writing, creator, request));
  const changeRequest = await findChangeRequest(writing, id);
  if (content(changeRequest) === content(request)) return { changeRequest };
  throw new Failure(
    "conflict",
    `This clientRequestId made change request ${id} from other input. Repeat that input to retry, or use a fresh clientRequestId for new work.`,
  );
}

async function insert(writing: Writing, creator: string, { issueIds, ...fields }: Request) {
  const { db, appId, time } = writing;
  const found = await feedbackByIds(db, appId, issueIds);
  const missing = issueIds.filter((id) => !found.some((report) => report.id === id));
  if (missing.length > 0) throw feedbackNotFound(missing);
  const id = randomUUID();
  await db
    .insertInto("changeRequests")
    .values({ ...fields, id, appId, creator, createdAt: time, updatedAt: time })
    .execute();
  await db
    .insertInto("changeRequestFeedback")
    .values(issueIds.map((feedbackId, position) => ({ changeRequestId: id, feedbackId, position })))
    .execute();
  await addHistory(writing, [{ action: "change_request.created", recordId: id }]);
  return id;
}

function content({ title, instructions, acceptanceCriteria, issueIds }: Request | ChangeRequest) {
  return JSON.stringify([title, instructions, acceptanceCriteria.trim(), issueIds.toSorted()]);
}

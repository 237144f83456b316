import { Failure } from "../../contract/errors.js";
import type { Checked } from "../../contract/operations.js";
import type { ChangeRequest } from "../../contract/records.js";
import { creatorOf, findChangeRequest, insertChangeRequest } from "../change-requests.js";
import { feedbackNotFound } from "../feedback.js";
import { feedbackByIds } from "../inbox.js";
import type { Writing } from "../write.js";

type Request = Checked<"createChangeRequest">;

/** A create is identified by its app, its creator and its `clientRequestId`. */
export async function createChangeRequest(writing: Writing, request: Request) {
  const { db, appId, actor } = writing;
  const earlier = await db
    .selectFrom("changeRequests")
    .select("id")
    .where("appId", "=", appId)
    .where("creator", "=", creatorOf(actor))
    .where("clientRequestId", "=", request.clientRequestId)
    .executeTakeFirst();
  const id = earlier?.id ?? (await insert(writing, request));
  const changeRequest = await findChangeRequest(writing, id);
  if (content(changeRequest) === content(request)) return { changeRequest };
  throw new Failure(
    "conflict",
    `This clientRequestId made change request ${id} from other input. Repeat that input to retry, or use a fresh clientRequestId for new work.`,
  );
}

async function insert(writing: Writing, request: Request) {
  const found = await feedbackByIds(writing.db, writing.appId, request.issueIds);
  const missing = request.issueIds.filter((id) => !found.some((report) => report.id === id));
  if (missing.length > 0) throw feedbackNotFound(missing);
  return insertChangeRequest(writing, request);
}

function content({ title, instructions, acceptanceCriteria, issueIds }: Request | ChangeRequest) {
  return JSON.stringify([title, instructions, acceptanceCriteria.trim(), issueIds.toSorted()]);
}

import { Failure } from "../../contract/errors.js";
import type { Checked } from "../../contract/operations.js";
import { creatorOf, findChangeRequest, insertChangeRequest } from "../change-requests.js";
import { contentDigest } from "../content-digest.js";
import { findReports } from "../find-reports.js";
import { overlapsOn } from "../overlaps.js";
import type { Writing } from "../write.js";

/** A create is identified by its app, its creator and its `clientRequestId`. */
export async function createChangeRequest(
  writing: Writing,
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

import type { Checked } from "../../contract/operations.js";
import { statusPath } from "../../contract/tester-replies.js";
import { findFeedback } from "../feedback.js";
import { addHistory } from "../history.js";
import { randomSecret } from "../secrets.js";
import { insertStatusLink } from "../status-links.js";
import type { Writing } from "../write.js";

export async function createStatusLink(writing: Writing, { issueId }: Checked<"createStatusLink">) {
  const [{ id }, key] = [await findFeedback(writing, issueId), randomSecret()];
  await insertStatusLink(writing, { key, feedbackId: id });
  await addHistory(writing, [{ action: "feedback.status_link_created", recordId: id }]);
  return { path: statusPath(key) };
}

import type { Checked } from "../../contract/operations.js";
import { selectFeedback } from "../feedback.js";
import { newestFirst } from "../paging.js";
import type { Reading } from "../write.js";

export async function listFeedback({ db, appId }: Reading, filter: Checked<"listFeedback">) {
  const { rows, page } = await newestFirst(selectFeedback(db, appId, filter), filter);
  return { feedback: rows, ...page };
}

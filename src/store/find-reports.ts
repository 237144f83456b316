import type { Feedback } from "../contract/records.js";
import { feedbackNotFound } from "./feedback.js";
import { feedbackByIds } from "./inbox.js";
import type { Reading } from "./write.js";

/** These reports, in the order given. It fails unless the app has them all. */
export async function findReports({ db, appId }: Reading, ids: string[]): Promise<Feedback[]> {
  const found = await feedbackByIds(db, appId, ids);
  const missing = ids.filter((id) => !found.some((report) => report.id === id));
  if (missing.length > 0) throw feedbackNotFound(missing);
  return found;
}

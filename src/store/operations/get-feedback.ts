import type { Checked } from "../../contract/operations.js";
import { findFeedback } from "../feedback.js";
import { screenshotsField } from "../screenshots.js";
import type { Reading } from "../write.js";

export async function getFeedback(reading: Reading, { issueId }: Checked<"getFeedback">) {
  return {
    feedback: await findFeedback(reading, issueId),
    ...(await screenshotsField(reading, [issueId])),
  };
}

import { fitContext } from "../../context/change-request-context.js";
import type { Checked } from "../../contract/operations.js";
import { findChangeRequest } from "../change-requests.js";
import { feedbackByIds } from "../inbox.js";
import { screenshotsField } from "../screenshots.js";
import type { Reading } from "../write.js";

export async function getChangeRequestContext(
  reading: Reading,
  { changeRequestId }: Checked<"getChangeRequestContext">,
) {
  const changeRequest = await findChangeRequest(reading, changeRequestId);
  const reports = await feedbackByIds(reading.db, reading.appId, changeRequest.issueIds);
  return fitContext(
    changeRequest,
    reports.map((report) => [report.id, report]),
    [],
    await screenshotsField(reading, changeRequest.issueIds),
  );
}

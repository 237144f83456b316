import { fitContext } from "../../context/change-request-context.js";
import type { Checked } from "../../contract/operations.js";
import { findChangeRequest } from "../change-requests.js";
import { groupNotes, newestNotes } from "../group-notes.js";
import { feedbackByIds } from "../inbox.js";
import { screenshotsField } from "../screenshots.js";
import type { Reading } from "../write.js";

const ROOM_FOR_NOTES = { bytes: 8000, longest: 1200 };

export async function getChangeRequestContext(
  reading: Reading,
  { changeRequestId }: Checked<"getChangeRequestContext">,
) {
  const changeRequest = await findChangeRequest(reading, changeRequestId);
  const reports = await feedbackByIds(reading.db, reading.appId, changeRequest.issueIds);
  const allNotes = await groupNotes(reading.db, changeRequest.issueIds);
  const { notes, warnings } = await newestNotes(reading.db, allNotes, ROOM_FOR_NOTES);
  return fitContext(
    changeRequest,
    reports.map((report) => [report.id, report]),
    warnings,
    {
      ...(notes.length > 0 && { notes }),
      ...(await screenshotsField(reading, changeRequest.issueIds)),
    },
  );
}

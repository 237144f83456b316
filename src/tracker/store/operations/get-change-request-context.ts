import { sql } from "kysely";
import { fitChangeRequest, roomLeft, withReportsThatFit } from "../../../core/context/fit.js";
import type { Checked } from "../../../core/contract/operations/all.js";
import { pullRequestLine } from "../../../core/contract/records.js";
import { attachmentFields, attachmentsOf } from "../reports/attachments.js";
import { findChangeRequest } from "../reports/change-requests.js";
import { originalsOf, selectMembers } from "../reports/duplicates.js";
import { feedbackByIds } from "../reports/feedback.js";
import { groupNotes, newestNotes } from "../reports/group-notes.js";
import type { ReadAccess } from "../write.js";

const ROOM_FOR_NOTES = { bytes: 8000, longest: 1200 };
const MOST_DUPLICATES = 20;
const MOST_FILES = { screenshots: 100, logs: 12 };

export async function getChangeRequestContext(
  reading: ReadAccess,
  { changeRequestId }: Checked<"getChangeRequestContext">,
) {
  const { db, appId } = reading;
  const changeRequest = await findChangeRequest(reading, changeRequestId);
  const { issueIds } = changeRequest;
  const otherIds = await restOfGroups(reading, issueIds);
  const ids = [...issueIds, ...otherIds.slice(0, MOST_DUPLICATES)];
  const { notes, warnings } = await newestNotes(db, await groupNotes(db, issueIds), ROOM_FOR_NOTES);
  if (otherIds.length > MOST_DUPLICATES) {
    const error = `too_many: ${otherIds.length - MOST_DUPLICATES} more are left out, with their screenshots. get_full_text on the original lists their IDs.`;
    warnings.push({ source: "duplicates", error });
  }
  const files = await attachmentsOf(reading, ids);
  files.sort((a, b) => ids.indexOf(a.issueId) - ids.indexOf(b.issueId));
  const attachments = attachmentFields(files);
  for (const source of ["screenshots", "logs"] as const) {
    if (!attachments[source]?.splice(MOST_FILES[source]).length) continue;
    warnings.push({ source, error: "too_many: Some are left out. get_feedback lists a report's." });
  }

  const originals = await originalsOf(db, ids);
  const reports = (await feedbackByIds(db, appId, ids)).map((report) => ({
    ...report,
    ...(otherIds.includes(report.id) && { duplicateOf: originals.get(report.id) ?? null }),
  }));
  const others = {
    ...(otherIds.length > 0 && { duplicates: [] }),
    ...(notes.length > 0 && { notes }),
    ...attachments,
    pull_request_line: pullRequestLine(changeRequestId),
  };
  const fitted = fitChangeRequest(
    changeRequest,
    roomLeft({ changeRequest: {}, ...others }, reports, warnings),
  );
  const { feedback, ...rest } = withReportsThatFit(
    { changeRequest: fitted.changeRequest, ...others },
    reports,
    [...fitted.warnings, ...warnings],
  );
  const duplicates = feedback.flatMap(({ duplicateOf, ...report }) =>
    duplicateOf === undefined ? [] : { ...report, duplicateOf },
  );
  return {
    ...rest,
    feedback: feedback.filter(({ id }) => issueIds.includes(id)),
    ...(rest.duplicates && { duplicates }),
  };
}

/** The other reports of these reports' groups. The longest come first, as they hold the most evidence. */
async function restOfGroups({ db }: ReadAccess, ids: string[]): Promise<string[]> {
  const rows = await db
    .selectFrom("feedback")
    .select("id")
    .where("id", "in", selectMembers(db, ids))
    .where("id", "not in", ids)
    .orderBy(
      (eb) =>
        sql`length(description || ${eb.ref("stepsToReproduce")} || ${eb.ref("actualResult")})`,
      "desc",
    )
    .orderBy("seq")
    .execute();
  return rows.map(({ id }) => id);
}

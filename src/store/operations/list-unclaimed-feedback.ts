import { withReportsThatFit } from "../../context/fit-reports.js";
import { MOST_WAITING, waitingFields } from "../../context/waiting.js";
import type { Checked } from "../../contract/operations.js";
import { toRecords } from "../change-requests.js";
import { duplicateCounts } from "../duplicates.js";
import { groupNotes, newestNotes } from "../group-notes.js";
import { newestFirst } from "../paging.js";
import { attemptsOn, summaryOf } from "../stages/attempts.js";
import { lastStillHappens } from "../tester-replies.js";
import { selectUnclaimed, selectWaiting } from "../unclaimed.js";
import type { Reading } from "../write.js";

const ROOM_FOR_NOTES = { bytes: 2000, longest: 500 };

export async function listUnclaimedFeedback(
  reading: Reading,
  filter: Checked<"listUnclaimedFeedback">,
) {
  const { db, appId } = reading;
  const { rows, page } = await newestFirst(selectUnclaimed(db, appId, filter), filter);
  const waiting = await newestFirst(selectWaiting(reading), { limit: MOST_WAITING, offset: 0 });
  const ids = rows.map(({ id }) => id);
  const attempts = await attemptsOn(db, rows);
  const replies = await lastStillHappens(db, rows);
  const counts = await duplicateCounts(db, ids);
  const allNotes = await groupNotes(db, ids);

  const described = await Promise.all(
    rows.map(async (report) => {
      const { id } = report;
      const earlierAttempts = attempts.filter(({ feedbackId }) => feedbackId === id).map(summaryOf);
      const own = allNotes.filter(({ reportId }) => reportId === id);
      const { notes, warnings } = await newestNotes(db, own, ROOM_FOR_NOTES);
      const offered = {
        ...report,
        duplicates: counts.get(id) ?? 0,
        ...(earlierAttempts.length > 0 && { earlierAttempts }),
        ...(notes.length > 0 && { notes }),
        ...replies.get(id),
      };
      return { offered, warnings };
    }),
  );
  return withReportsThatFit(
    { ...page, ...waitingFields(await toRecords(db, waiting.rows), waiting.page.total) },
    described.map(({ offered }) => [offered.id, offered]),
    [...new Set(described.flatMap(({ warnings }) => warnings))],
  );
}

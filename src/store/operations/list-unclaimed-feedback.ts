import { sql } from "kysely";
import { withReportsThatFit } from "../../context/fit-reports.js";
import type { Checked } from "../../contract/operations.js";
import { type Feedback, UNRESOLVED_STATUSES } from "../../contract/records.js";
import { selectFeedback } from "../feedback.js";
import { newestFirst } from "../paging.js";
import { type Attempt, attemptsOn, isLive, selectAttempts } from "../stages/attempts.js";
import { lastStillHappens } from "../tester-replies.js";
import type { Reading } from "../write.js";

export async function listUnclaimedFeedback(
  { db, appId }: Reading,
  filter: Checked<"listUnclaimedFeedback">,
) {
  const liveAttempts = selectAttempts(db)
    .select("position")
    .where(isLive)
    .where("feedbackId", "=", sql.ref<string>("feedback.id"));
  const unclaimed = selectFeedback(db, appId, filter)
    .where("status", "in", UNRESOLVED_STATUSES)
    .where((eb) => eb.not(eb.exists(liveAttempts)));
  const { rows, page } = await newestFirst(unclaimed, filter);
  const attempts = await attemptsOn(db, rows);
  const replies = await lastStillHappens(db, rows);
  return withReportsThatFit(
    page,
    rows.map((report) => [
      report.id,
      { ...withAttempts(report, attempts), ...replies.get(report.id) },
    ]),
    [],
  );
}

function withAttempts(report: Feedback, attempts: Attempt[]) {
  const earlierAttempts = attempts
    .filter(({ feedbackId }) => feedbackId === report.id)
    .map(({ id, pullRequestUrl, stage }) => ({ changeRequestId: id, pullRequestUrl, stage }));
  return earlierAttempts.length > 0 ? { ...report, earlierAttempts } : report;
}

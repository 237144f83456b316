import { withReportsThatFit } from "../../context/fit-reports.js";
import type { Checked } from "../../contract/operations.js";
import { UNRESOLVED_STATUSES } from "../../contract/records.js";
import { selectFeedback } from "../feedback.js";
import { newestFirst } from "../paging.js";
import type { Reading } from "../write.js";

export async function listUnclaimedFeedback(
  { db, appId }: Reading,
  filter: Checked<"listUnclaimedFeedback">,
) {
  const unclaimed = selectFeedback(db, appId, filter)
    .where("status", "in", UNRESOLVED_STATUSES)
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom("changeRequestFeedback")
            .select("position")
            .whereRef("feedbackId", "=", "feedback.id"),
        ),
      ),
    );
  const { rows, page } = await newestFirst(unclaimed, filter);
  return withReportsThatFit(
    page,
    rows.map((report) => [report.id, report]),
    [],
  );
}

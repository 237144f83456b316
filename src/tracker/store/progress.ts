import type { Feedback } from "../../core/contract/records.js";
import type { Progress } from "../../core/contract/tester-replies.js";
import { type Attempt, attemptsOn, currentAttempt } from "./stages/attempts.js";
import type { Reading } from "./write.js";

type Report = Pick<Feedback, "id" | "status">;

/** Only the report's status says "fixed": a merged change request need not be the whole fix. */
function progressIn(attempts: Attempt[], { id, status }: Report): Progress {
  const attempt = currentAttempt(attempts, id);
  const live = attempt?.live ? attempt : undefined;
  if (status === "fixed") return { step: "fixed", fixedIn: live?.releasedIn ?? null };
  return { step: status === "closed" ? "closed" : live ? "beingFixed" : "received", fixedIn: null };
}

export const progressOf = async ({ db }: Reading, report: Report) =>
  progressIn(await attemptsOn(db, [report]), report);

export async function withProgress<Row extends Report>({ db }: Reading, reports: Row[]) {
  const attempts = await attemptsOn(db, reports);
  return reports.map((report) => ({ ...report, progress: progressIn(attempts, report) }));
}

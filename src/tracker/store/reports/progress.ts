import type { Feedback } from "../../../core/contract/records.js";
import type { Progress } from "../../../core/contract/tester-replies.js";
import { settle } from "../../../core/fixes/reports.js";
import { adviceFor, NO_UPDATE, testerHasFix } from "../../../core/fixes/tester.js";
import type { ReadAccess } from "../write.js";
import { attemptsOn } from "./attempts.js";
import { offeredBuilds } from "./builds.js";

type Report = Pick<Feedback, "id" | "status">;

/** The version with which a report's tester last met the problem. */
async function lastVersion({ db }: ReadAccess, id: string): Promise<string> {
  const reply = await db
    .selectFrom("testerReplies")
    .select("appVersion")
    .where((eb) => eb.and({ feedbackId: id, answer: "stillHappens" }))
    .where("appVersion", "!=", "")
    .orderBy("seq", "desc")
    .executeTakeFirst();
  const report = db.selectFrom("feedback").select("appVersion").where("id", "=", id);
  return (reply ?? (await report.executeTakeFirstOrThrow())).appVersion;
}

/** What a report's tester is told. A build that has the fix counts, whoever marks the reports. */
export async function progressOf(reading: ReadAccess, report: Report): Promise<Progress> {
  const { status } = report;
  if (status === "closed") return { step: "closed", ...NO_UPDATE };
  const attempts = await attemptsOn(reading.db, [report]);
  const isFixed = status === "fixed" || settle(attempts).isFixed;
  const builds = isFixed ? await offeredBuilds(reading, attempts) : [];
  if (builds.length > 0) {
    const { isOnItsWay, update } = adviceFor(builds, await lastVersion(reading, report.id));
    return { step: isOnItsWay ? "onItsWay" : "fixed", ...update };
  }
  const isBeingFixed = attempts.some(({ live }) => live);
  return {
    step: status === "fixed" ? "fixed" : isBeingFixed ? "beingFixed" : "received",
    ...NO_UPDATE,
  };
}

export async function withProgress<Row extends Report>(reading: ReadAccess, reports: Row[]) {
  const all = [];
  for (const report of reports)
    all.push({ ...report, progress: await progressOf(reading, report) });
  return all;
}

/** Whether a build has a report's fix. `undefined` if that cannot be told, or there is no fix. */
export async function buildHasFix(reading: ReadAccess, report: { id: string }, appVersion: string) {
  const attempts = await attemptsOn(reading.db, [report]);
  return testerHasFix(await offeredBuilds(reading, attempts), appVersion);
}

import { setImmediate as letOthersRun } from "node:timers/promises";
import { type Warning, warningOf } from "../../core/context/retrieval.js";
import { readChangeRequest } from "../../core/contract/operations/remote-records.js";
import type { Tracker } from "../../core/contract/operations/tracker.js";
import { UNRESOLVED_STATUSES } from "../../core/contract/records.js";
import { BATCH } from "../store/bulk.js";
import { type Db, now } from "../store/database.js";
import { markWithdrawn } from "../store/reports/withdrawn.js";
import { type ReadAccess, write, type WriteAccess } from "../store/write.js";
import type { Copy } from "./copy.js";
import { readChangeRequests, readReports } from "./read-lists.js";
import { closeDeleted, saveChangeRequests, saveReports } from "./save.js";

/** This often every page is read, for the edits that no total shows. */
const WHOLE_READING_MS = 3_600_000;

const NO_REPORTS: Warning = {
  source: "changeRequests",
  error: `unexpected_response: A change request does not say which reports it has, so they are offered again. Check list_change_requests before you file one, and run "opentester-link doctor".`,
};

export const writeCopy = <T>(reading: ReadAccess, task: (writing: WriteAccess) => Promise<T>) =>
  write({ ...reading, actor: "remote" }, task);

/** Brings a copy's reports, change requests and links up to date. It says what it could not read. */
export async function updateCopy(db: Db, copy: Copy, remote: Tracker): Promise<Warning[]> {
  const [reading, startedAt] = [{ db, appId: copy.id }, now()];
  const everyPage = copy.readWholeAt < new Date(Date.now() - WHOLE_READING_MS).toISOString();
  const failures: Warning[] = [];
  const orNothing = (source: string) => (error: unknown) =>
    void failures.push(warningOf(source, error));
  // Change requests are read first, so that the reports which they name are among those read next.
  const requests = await readRequests(reading, remote, everyPage).catch(
    orNothing("changeRequests"),
  );
  const warnings = await updateReports(reading, remote, everyPage).catch(orNothing("feedback"));
  if (requests) {
    await inBatches(reading, requests.seen, saveChangeRequests);
    await inBatches(reading, requests.deleted, withdrawDeleted);
    if (requests.seen.some((one) => !readChangeRequest(one).issueIds)) {
      requests.warnings.push(NO_REPORTS);
    }
  }
  if (failures.length > 0 || everyPage) {
    // After a failure, change requests may lack reports that only a whole reading gives them.
    const readWholeAt = failures.length > 0 ? "" : startedAt;
    await db
      .updateTable("remoteTrackers")
      .set({ readWholeAt })
      .where("appId", "=", copy.id)
      .execute();
  }
  return [...failures, ...(warnings ?? []), ...(requests?.warnings ?? [])];
}

async function updateReports(reading: ReadAccess, remote: Tracker, everyPage: boolean) {
  const rows = await reading.db
    .selectFrom("feedback")
    .select(["id", "status"])
    .where("appId", "=", reading.appId)
    .where("sourceKey", "is not", null)
    .execute();
  const known = new Map(rows.map(({ id, status }) => [id, status]));
  const { seen, deleted, warnings } = await readReports(remote, known, everyPage);
  const news = seen.filter(({ id, status, fields }) => fields ?? status !== known.get(id));
  await inBatches(reading, news, (writing, some) => saveReports(writing, some, known));
  await inBatches(reading, deleted, closeDeleted);
  return warnings;
}

async function readRequests({ db, appId }: ReadAccess, remote: Tracker, everyPage: boolean) {
  const all = db
    .selectFrom("changeRequests")
    .select("changeRequests.id")
    .where("changeRequests.appId", "=", appId);
  const waiting = all
    .innerJoin("changeRequestFeedback", "changeRequestId", "changeRequests.id")
    .innerJoin("feedback", "feedback.id", "feedbackId")
    .where("stage", "=", "waiting")
    .where("feedback.status", "in", UNRESOLVED_STATUSES)
    .distinct();
  const ids = async (query: { execute(): Promise<{ id: string }[]> }) =>
    (await query.execute()).map(({ id }) => id);
  return readChangeRequests(remote, new Set(await ids(all)), await ids(waiting), everyPage);
}

async function withdrawDeleted(writing: WriteAccess, ids: string[]): Promise<void> {
  for (const id of ids) await markWithdrawn(writing, id);
}

/** Short transactions let other processes write in between. */
async function inBatches<Item>(
  reading: ReadAccess,
  items: Item[],
  save: (writing: WriteAccess, some: Item[]) => Promise<void>,
): Promise<void> {
  for (let at = 0; at < items.length; at += BATCH) {
    await writeCopy(reading, (writing) => save(writing, items.slice(at, at + BATCH)));
    await letOthersRun();
  }
}

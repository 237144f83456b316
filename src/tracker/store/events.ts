import type { EventType, OutgoingEvent } from "../../core/contract/events.js";
import type { HistoryEntry } from "./history.js";
import type { ReadAccess } from "./write.js";

type Data = Omit<OutgoingEvent["data"], "app" | "actor">;

const textOf = (detail: unknown) => (typeof detail === "string" ? detail : undefined);

async function aboutReport({ db }: ReadAccess, issueId: string, { action, details }: HistoryEntry) {
  const query = db
    .selectFrom("feedback")
    .select(["title", "kind", "status"])
    .where("id", "=", issueId);
  const report = await query.executeTakeFirst();
  const answer = textOf(details.answer);
  if (action === "feedback.replied") return { issueId, ...report, answer };
  return { issueId, ...report, status: textOf(details.to) ?? "open" };
}

async function aboutChangeRequest({ db }: ReadAccess, changeRequestId: string) {
  const changeRequest = await db
    .selectFrom("changeRequests")
    .select(["title", "pullRequestUrl"])
    .where("id", "=", changeRequestId)
    .executeTakeFirst();
  const reports = await db
    .selectFrom("changeRequestFeedback")
    .select("feedbackId")
    .where("changeRequestId", "=", changeRequestId)
    .orderBy("position")
    .execute();
  return { changeRequestId, ...changeRequest, issueIds: reports.map((row) => row.feedbackId) };
}

async function dataOf(reading: ReadAccess, entry: HistoryEntry): Promise<Data> {
  const { action, recordId, details } = entry;
  if (recordId === null) return { count: Number(details.count) };
  if (action.startsWith("feedback.")) return aboutReport(reading, recordId, entry);
  return { ...(await aboutChangeRequest(reading, recordId)), version: textOf(details.releasedIn) };
}

/** The events among a history's entries that a webhook asked for. */
export async function eventsOf(
  reading: ReadAccess,
  entries: HistoryEntry[],
  webhook: { app: string; events: string },
): Promise<OutgoingEvent[]> {
  const wanted = new Set(webhook.events.split(" "));
  // An import's reports have no entries of their own, so its summary stands in for them.
  if (wanted.has("feedback.created")) wanted.add("feedback.imported");
  const events: OutgoingEvent[] = [];
  for (const entry of entries) {
    // A duplicate only follows its original. Its events would start an agent for each copy.
    if (!wanted.has(entry.action) || entry.details.duplicateOf) continue;
    const { action, at, actor, position: sequence } = entry;
    const data = { app: webhook.app, actor, sequence, ...(await dataOf(reading, entry)) };
    events.push({ type: action as EventType, timestamp: at, data });
  }
  return events;
}

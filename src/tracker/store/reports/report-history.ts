import { entriesOf, type HistoryEntry, historyOf, selectEntries } from "../history.js";
import type { ReadAccess } from "../write.js";
import { originalsOf, selectDuplicates, selectMembers } from "./duplicates.js";

/**
 * What has happened to a report, oldest first: its own entries, the marking of its duplicates, and
 * those of each change request for as long as that covered it.
 */
export async function reportHistory(reading: ReadAccess, id: string): Promise<HistoryEntry[]> {
  const { db } = reading;
  const own = await historyOf(reading, [id]);
  const originalId = (await originalsOf(db, [id])).get(id) ?? id;
  const marks = await entriesOf(
    selectEntries(reading)
      .where("recordId", "in", selectDuplicates(db, [originalId]))
      .where("action", "=", "feedback.marked_duplicate"),
  );
  const markedAt = (member: string) =>
    marks.findLast(({ recordId }) => recordId === member)?.position ?? 0;
  const covers = await db
    .selectFrom("changeRequestFeedback")
    .select(["changeRequestId", "feedbackId"])
    .where("feedbackId", "in", selectMembers(db, [id]))
    .execute();
  const moves = own.filter(({ action }) => action.endsWith("_change_request"));

  function wasCovered({ recordId, position }: HistoryEntry): boolean {
    const members = covers
      .filter((one) => one.changeRequestId === recordId)
      .map((one) => one.feedbackId);
    const ownMoves = moves.filter(({ details }) => details.changeRequestId === recordId);
    const next = ownMoves.find((move) => move.position > position);
    if (next ? next.action === "feedback.removed_from_change_request" : members.includes(id))
      return true;
    // Another report's change request counts from when the two were marked as the same.
    return members.some(
      (member) => member !== id && position > Math.max(markedAt(member), markedAt(id)),
    );
  }

  const changeRequestIds = [
    ...covers.map(({ changeRequestId }) => changeRequestId),
    ...moves.map(({ details }) => String(details.changeRequestId)),
  ];
  const work = changeRequestIds.length > 0 ? await historyOf(reading, changeRequestIds) : [];
  return [...own, ...(originalId === id ? marks : []), ...work.filter(wasCovered)].sort(
    (a, b) => a.position - b.position,
  );
}

/** A report's notes, and the replies of its duplicates' testers, oldest first. */
export const notesAndReplies = ({ db }: ReadAccess, id: string) =>
  db
    .selectFrom("notes")
    .select(["feedbackId", "author", "text", "createdAt"])
    .where("feedbackId", "in", selectMembers(db, [id]))
    .where((eb) => eb("feedbackId", "=", id).or("author", "=", "tester"))
    .orderBy("seq")
    .execute();

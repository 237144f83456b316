import { searchResult, searchRow } from "../../../core/context/search-result.js";
import { Failure } from "../../../core/contract/errors.js";
import type { Checked } from "../../../core/contract/operations/all.js";
import { addHistory } from "../history.js";
import { attemptsOn, summaryOf } from "../reports/attempts.js";
import { activeClaims, deleteClaims } from "../reports/claims.js";
import { originalsOf } from "../reports/duplicates.js";
import { changeStatus } from "../reports/feedback-status.js";
import { findFeedback, findReports } from "../reports/feedback.js";
import { markDuplicates, unmarkDuplicates } from "../reports/mark-duplicates.js";
import { addNotes } from "../reports/notes.js";
import { overlapsOn } from "../reports/overlaps.js";
import { ask } from "../reports/questions.js";
import { rankedReports } from "../search/ranked.js";
import { may, type ReadAccess, type WriteAccess } from "../write.js";

export async function searchFeedback(
  reading: ReadAccess,
  { query, similarTo, status, limit }: Checked<"searchFeedback">,
) {
  const { db, appId } = reading;
  const example = similarTo ? await findFeedback(reading, similarTo) : undefined;
  const found = (await rankedReports(db, appId, { query, example, status })).slice(0, limit);
  const attempts = await attemptsOn(db, found);
  const ids = found.map(({ id }) => id);
  const [originals, claims] = [await originalsOf(db, ids), await activeClaims(db, ids)];
  const rows = found.map((report) => ({
    ...searchRow(report, query),
    duplicateOf: originals.get(report.id) ?? null,
    claimedUntil: claims.find(({ feedbackId }) => feedbackId === report.id)?.expiresAt,
    changeRequests: attempts
      .filter(({ feedbackId }) => feedbackId === report.id)
      .map((attempt) => ({ ...summaryOf(attempt), releasedIn: attempt.releasedIn })),
  }));
  return searchResult(rows);
}

/** An app's writes take turns, so of racing claims one is stored and the others see it. */
export async function claimFeedback(
  writing: WriteAccess,
  { issueIds, claimId, minutes }: Checked<"claimFeedback">,
) {
  const { db, time, actor: claimedBy } = writing;
  await findReports(writing, issueIds);
  const claims = await activeClaims(db, issueIds);
  const held = issueIds.filter((id) =>
    claims.some((claim) => claim.feedbackId === id && claim.claimId === claimId),
  );
  const overlaps = await overlapsOn(writing, issueIds);
  if (minutes === 0) {
    await deleteClaims(db, issueIds).where("claimId", "=", claimId).execute();
    await addHistory(
      writing,
      held.map((recordId) => ({ action: "feedback.claim_released", recordId })),
    );
    return { claim: { claimId, issueIds, expiresAt: null }, overlaps };
  }

  const wanted = issueIds.filter((id) => !held.includes(id));
  const taken = wanted.flatMap((id) => claims.find(({ feedbackId }) => feedbackId === id) ?? []);
  if (taken.length > 0) {
    const list = taken.map(({ feedbackId, expiresAt }) => `${feedbackId} until ${expiresAt}`);
    const message = `Another agent has claimed ${list.join(", ")}. Nothing was claimed. Choose other reports.`;
    throw new Failure("conflict", message);
  }
  const expiresAt = new Date(Date.parse(time) + minutes * 60_000).toISOString();
  await deleteClaims(db, issueIds)
    .where((eb) => eb("claimId", "=", claimId).or("expiresAt", "<=", time))
    .execute();
  await db
    .insertInto("claims")
    .values(issueIds.map((feedbackId) => ({ feedbackId, claimId, claimedBy, expiresAt })))
    .execute();
  await addHistory(
    writing,
    wanted.map((recordId) => ({ action: "feedback.claimed", recordId, details: { expiresAt } })),
  );
  return { claim: { claimId, issueIds, expiresAt }, overlaps };
}

export async function updateFeedback(
  writing: WriteAccess,
  { issueIds, status, duplicateOf, note, question }: Checked<"updateFeedback">,
) {
  if (status && !may(writing, "feedback:write")) {
    throw new Failure(
      "forbidden",
      "Setting a status needs the feedback:write scope, so nothing was changed. Call again with only a note that says what a person should decide.",
    );
  }
  const read = () => findReports(writing, issueIds);
  await read();
  if (duplicateOf) await markDuplicates(writing, issueIds, duplicateOf);
  if (duplicateOf === "") await unmarkDuplicates(writing, issueIds);
  if (status) await changeStatus(writing, await read(), status);
  if (note) for (const id of issueIds) await addNote(writing, id, note);
  if (question) for (const id of issueIds) await ask(writing, id, question);

  const originals = await originalsOf(writing.db, issueIds);
  const feedback = (await read()).map(({ id, status }) => ({
    id,
    status,
    duplicateOf: originals.get(id) ?? null,
  }));
  return { feedback };
}

/** A note that repeats its author's last one is taken for a retry. */
async function addNote(writing: WriteAccess, feedbackId: string, text: string) {
  const { db, actor: author, time: createdAt } = writing;
  const last = await db
    .selectFrom("notes")
    .select(["author", "text"])
    .where("feedbackId", "=", feedbackId)
    .orderBy("seq", "desc")
    .limit(1)
    .executeTakeFirst();
  if (last?.author === author && last.text === text) return;
  await addNotes(db, [{ feedbackId, author, text, createdAt }]);
  await addHistory(writing, [{ action: "feedback.noted", recordId: feedbackId }]);
}

import { Failure } from "../../contract/errors.js";
import type { Checked } from "../../contract/operations.js";
import { activeClaims, deleteClaims } from "../claims.js";
import { findReports } from "../find-reports.js";
import { addHistory } from "../history.js";
import { overlapsOn } from "../overlaps.js";
import type { Writing } from "../write.js";

/** An app's writes take turns, so of racing claims one is stored and the others see it. */
export async function claimFeedback(
  writing: Writing,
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

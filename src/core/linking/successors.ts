import { asFailure } from "../contract/errors.js";
import type { Repository } from "../contract/pull-request-url.js";
import { readReferences } from "../references/read.js";
import { mentionedIds } from "./order.js";
import type { LinkContext, Reconciled } from "./outcome.js";
import type { PullRequest } from "./pull-requests.js";
import { daysAgo } from "./read.js";
import { reconcileAt } from "./reconcile.js";
import { listForSweep, needsLook } from "./sweep-plan.js";

// A replacement is often opened before the first pull request is closed or reverted. It is in
// conflict then, and gets no event of its own when the way is clear.

const MOST_SUCCESSORS = 10;

/** The repository's pull requests that name a change request whose attempt has just ended. */
export async function findSuccessors(
  repository: Repository,
  ended: Reconciled[],
  { github, tracker, policy, sweepDays = 1 }: LinkContext,
): Promise<PullRequest[]> {
  const endedIds = ended.flatMap((one) => one.endedIds);
  const mayFollowUp = tracker && policy["on-conflict"] === "continue" && !policy["dry-run"];
  if (!mayFollowUp || endedIds.length === 0) return [];
  const namesOne = (ids: string[]) => ids.some((id) => endedIds.includes(id));
  const since = daysAgo(sweepDays);
  return (await listForSweep(github, repository, { since, allOpen: true }))
    .filter((pull) => needsLook(pull, since) && namesOne(mentionedIds(pull.body)))
    .filter(({ body }) => namesOne(readReferences(body).references))
    .filter(({ id }) => !ended.some(({ pull, verdict }) => pull.id === id && verdict.passed))
    .slice(0, MOST_SUCCESSORS);
}

/** Reconciles them in turn, and gives the failures. */
export async function linkSuccessors(
  repository: Repository,
  ended: Reconciled[],
  context: LinkContext,
) {
  const failures = [];
  try {
    for (const pull of await findSuccessors(repository, ended, context)) {
      failures.push(...(await reconcileAt(pull, { ...context, outsideCheck: true })).failures);
    }
  } catch (error) {
    failures.push(asFailure(error));
  }
  return failures;
}

import { asFailure } from "../contract/errors.js";
import type { Tracker } from "../contract/operations/tracker.js";
import type { Done } from "./apply.js";
import { NOTES } from "./explain.js";
import { heldId, type Result } from "./outcome.js";
import type { Facts } from "./read.js";

type Completion = Required<Pick<Done, "results" | "problems" | "notes">>;

/**
 * `on-merge` for an opentester-link tracker that keeps no stages. It marks the reports of each
 * change request that this pull request still names as a whole. The tracker does that only once.
 */
export async function completeWithoutStages(
  results: Result[],
  { pull, policy }: Facts,
  tracker: Tracker,
): Promise<Completion> {
  const after: Completion = { results: [...results], problems: [], notes: [] };
  if (pull.state !== "merged" || policy["on-merge"] !== "fixed") return after;
  for (const [index, result] of results.entries()) {
    const { outcome, followUp, pullRequestUrl: url } = result;
    if (outcome !== "linked" || followUp === "part" || !url) continue;
    if (pull.baseBranch !== pull.defaultBranch) return { ...after, notes: [NOTES.cannotFollow] };
    try {
      const done = await tracker.completeChangeRequest({ changeRequestId: heldId(result), url });
      if (!done) return { ...after, notes: [NOTES.cannotMark] };
      after.results[index] = { ...result, marksReports: true };
    } catch (error) {
      const failure = asFailure(error);
      if (failure.code === "forbidden") return { ...after, notes: [NOTES.cannotMark] };
      after.problems.push(failure);
    }
  }
  return after;
}

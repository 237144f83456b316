import { asFailure, hasCode } from "../contract/errors.js";
import { LARGEST_PAGE } from "../contract/inputs.js";
import type { Tracker } from "../contract/operations/tracker.js";
import { pullRequestUrl, samePullRequestUrl } from "../contract/pull-request-url.js";
import { type Copy, copyOf, followUpKey } from "./follow-up.js";
import { failed, linkedAs, type Result, resultOf } from "./outcome.js";
import type { Step } from "./plan.js";
import type { Facts } from "./read.js";
import type { Refusal } from "./standing.js";

/** A step's result, or the tracker's refusal: then it is planned again. */
export type Applied = Result | { refused: Refusal["code"]; replacedBy?: string };

/** Carries out a step with only the tools that every OpenTester has. It never throws. */
export async function applyWithSixTools(
  step: Step,
  facts: Facts,
  tracker: Tracker,
): Promise<Applied> {
  const { request, followUp } = step;
  const url = pullRequestUrl(facts.pull);
  let changeRequestId = step.changeRequestId;
  try {
    if (followUp) {
      const clientRequestId = followUpKey(changeRequestId, followUp.kind, facts.pull.id);
      const filed =
        (followUp.kind !== "part" && (await findFiled(followUp.copy, facts, tracker))) ||
        (await tracker.createChangeRequest({ ...followUp.copy, clientRequestId })).changeRequest;
      changeRequestId = filed.id;
    }
  } catch (error) {
    // The key was used before, when the change request had other text.
    if (hasCode(error, "conflict"))
      return resultOf(request, { outcome: "conflict", reason: "edited" });
    return resultOf(request, failed(asFailure(error)));
  }
  try {
    const { changeRequest } = await tracker.attachPullRequest({ changeRequestId, url });
    return linkedAs(request, changeRequest, followUp?.kind);
  } catch (error) {
    if (hasCode(error, "not_found") && !followUp) return { refused: "not_found" };
    if (!hasCode(error, "conflict")) return resultOf(request, failed(asFailure(error)));
    const isReplaced = followUp?.kind === "replacement";
    return { refused: "conflict", ...(isReplaced && { replacedBy: changeRequestId }) };
  }
}

/**
 * A follow-up that this pull request has already, under another key: the other pull request may
 * have ended since, or the token changed. Our comment records it too, but may be off or deleted.
 */
async function findFiled(copy: Copy, facts: Facts, tracker: Tracker) {
  const { pull, requests, conversation } = facts;
  const known = [...requests, ...conversation.header.followUps].map(({ id }) => id);
  const { changeRequests } = await tracker.listChangeRequests({ limit: LARGEST_PAGE });
  return changeRequests.find(
    (record) =>
      samePullRequestUrl(record.pullRequestUrl ?? "", pullRequestUrl(pull)) &&
      !known.includes(record.id) &&
      JSON.stringify(copyOf(record).copy) === JSON.stringify(copy),
  );
}

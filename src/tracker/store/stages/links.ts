import { randomUUID } from "node:crypto";
import type { Checked } from "../../../core/contract/operations/all.js";
import { isPart } from "../../../core/fixes/reports.js";
import { attach, findChangeRequest, insertChangeRequest } from "../change-requests.js";
import { may, type Writing } from "../write.js";
import { selectHeld } from "./update-stages.js";

type Link = Checked<"recordPullRequest">["links"][number];

export interface LinkedPullRequest {
  pullRequestUrl: string;
  repositoryId: number;
  number: number;
}

/**
 * Attaches a pull request to a change request, or to a follow-up that it files. A pull request
 * holds at most one of a family and one part of it, and a change request has at most one
 * replacement. That holds whoever asks, and whatever has been edited since.
 */
export async function makeLink(writing: Writing, pull: LinkedPullRequest, link: Link) {
  const { changeRequestId, by: linkedBy, followUp } = link;
  const linked = (heldAs: string) => ({ changeRequestId, outcome: "linked" as const, heldAs });
  const refused = (outcome: "conflict" | "not_found" | "forbidden") => ({
    changeRequestId,
    outcome,
    heldAs: null,
  });

  const named = await writing.db
    .selectFrom("changeRequests")
    .select(["rootId", "followUpKind", "stage"])
    .where("appId", "=", writing.appId)
    .where("id", "=", changeRequestId)
    .executeTakeFirst();
  if (!named) return refused("not_found");
  const { rootId } = named;
  // Going on with a part is still only a part, and must not mark the reports fixed.
  const asPart = followUp === "part" || isPart(named);
  const held = await selectHeld(writing, pull.repositoryId, [pull.number])
    .select(["id", "followUpKind"])
    .where("rootId", "=", rootId)
    .execute();
  const same = held.find((one) => isPart(one) === asPart);
  if (same) return linked(same.id);

  if (named.stage === "withdrawn") return refused("conflict");
  if (!followUp) {
    return (await attach(writing, changeRequestId, { ...pull, linkedBy }))
      ? linked(changeRequestId)
      : refused("conflict");
  }
  // The result shows the copy, so filing one is a way to read the original.
  if (!may(writing, "work-items:read")) return refused("forbidden");
  const original = await findChangeRequest(writing, changeRequestId);
  const isReplaced = original.followUps.some(({ followUpKind }) => followUpKind === "replacement");
  if (followUp === "replacement" && isReplaced) return refused("conflict");
  const { title, instructions, acceptanceCriteria, issueIds } = original;
  const id = await insertChangeRequest(
    writing,
    { title, instructions, acceptanceCriteria, issueIds, clientRequestId: randomUUID() },
    { followUpOf: changeRequestId, followUpKind: asPart ? "part" : followUp, rootId },
  );
  await attach(writing, id, { ...pull, linkedBy });
  return linked(id);
}

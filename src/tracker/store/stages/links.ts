import { randomUUID } from "node:crypto";
import type { Checked } from "../../../core/contract/operations/all.js";
import type { FollowUpKind } from "../../../core/contract/records.js";
import { isPart } from "../../../core/fixes/reports.js";
import { attach, findChangeRequest, insertChangeRequest } from "../reports/change-requests.js";
import { may, type ReadAccess, type WriteAccess } from "../write.js";
import { selectHeld } from "./update-stages.js";

type Link = Checked<"recordPullRequest">["links"][number];

interface PullRequestKey {
  repositoryId: number;
  number: number;
}

/** A follow-up's place among the change requests for one piece of work. */
export interface Family {
  followUpOf: string;
  followUpKind: FollowUpKind;
  rootId: string;
}

/** The two writes that a link may take. */
export interface LinkSteps {
  /** It says whether the pull request now has the change request. */
  attach(id: string): Promise<boolean>;
  /** It gives the follow-up's ID. */
  file(
    fields: Omit<Checked<"createChangeRequest">, "clientRequestId">,
    family: Family,
  ): Promise<string>;
}

/** The steps in an app of our own. */
export const ownSteps = (
  writing: WriteAccess,
  pull: PullRequestKey & { pullRequestUrl: string },
  { by: linkedBy }: Link,
): LinkSteps => ({
  attach: (id) => attach(writing, id, { ...pull, linkedBy }),
  file: (fields, family) =>
    insertChangeRequest(writing, { ...fields, clientRequestId: randomUUID() }, family),
});

/** Change requests that were attached by URL alone follow the pull request's ID from here on. */
export async function holdByUrl(
  { db, appId }: WriteAccess,
  { url, formerUrls, repositoryId }: Checked<"recordPullRequest">,
  number: number,
): Promise<void> {
  await db
    .updateTable("changeRequests")
    .set({ repositoryId, number })
    .where("pullRequestUrl", "in", [url, ...formerUrls])
    .where("appId", "=", appId)
    .where("repositoryId", "is", null)
    .execute();
}

/**
 * Attaches a pull request to a change request, or to a follow-up that it files. A pull request
 * holds at most one of a family and one part of it, and a change request has at most one
 * replacement. That holds whoever asks, and whatever has been edited since.
 */
export async function makeLink(
  reading: ReadAccess & Pick<WriteAccess, "scopes">,
  pull: PullRequestKey,
  { changeRequestId, followUp }: Link,
  steps: LinkSteps,
) {
  const linked = (heldAs: string) => ({ changeRequestId, outcome: "linked" as const, heldAs });
  const refused = (outcome: "conflict" | "not_found" | "forbidden") => ({
    changeRequestId,
    outcome,
    heldAs: null,
  });

  const named = await reading.db
    .selectFrom("changeRequests")
    .select(["rootId", "followUpKind", "stage"])
    .where("appId", "=", reading.appId)
    .where("id", "=", changeRequestId)
    .executeTakeFirst();
  if (!named) return refused("not_found");
  const { rootId } = named;
  // Going on with a part is still only a part, and must not mark the reports fixed.
  const asPart = followUp === "part" || isPart(named);
  const held = await selectHeld(reading, pull.repositoryId, [pull.number])
    .select(["id", "followUpKind"])
    .where("rootId", "=", rootId)
    .execute();
  const same = held.find((one) => isPart(one) === asPart);
  if (same) return linked(same.id);

  if (named.stage === "withdrawn") return refused("conflict");
  const attachTo = async (id: string) =>
    (await steps.attach(id)) ? linked(id) : refused("conflict");
  if (!followUp) return attachTo(changeRequestId);
  // The result shows the copy, so filing one is a way to read the original.
  if (!may(reading, "work-items:read")) return refused("forbidden");
  const original = await findChangeRequest(reading, changeRequestId);
  const isReplaced = original.followUps.some(({ followUpKind }) => followUpKind === "replacement");
  if (followUp === "replacement" && isReplaced) return refused("conflict");
  const { title, instructions, acceptanceCriteria, issueIds } = original;
  const family = {
    followUpOf: changeRequestId,
    followUpKind: asPart ? "part" : followUp,
    rootId,
  } as const;
  return attachTo(await steps.file({ title, instructions, acceptanceCriteria, issueIds }, family));
}

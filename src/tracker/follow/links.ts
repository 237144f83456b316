// A copy's links are made on its remote tracker. That knows no follow-ups, so we note them ourselves.
import { isDeepStrictEqual } from "node:util";
import { hasCode } from "../../core/contract/errors.js";
import { type Checked, OPERATIONS } from "../../core/contract/operations/all.js";
import type { AnyChangeRequest, Input, Tracker } from "../../core/contract/operations/tracker.js";
import { parseInput } from "../../core/contract/parse.js";
import { parsePullRequestUrl, type PullRequestRef } from "../../core/contract/pull-request-url.js";
import type { ChangeRequest } from "../../core/contract/records.js";
import { copyOf, followUpKey } from "../../core/linking/follow-up.js";
import type { App } from "../store/access/apps.js";
import { storeTracker } from "../store/operations/tracker.js";
import {
  findChangeRequest,
  selectChangeRequests,
  toRecords,
} from "../store/reports/change-requests.js";
import { type Family, holdByUrl, type LinkSteps, makeLink } from "../store/stages/links.js";
import type { ReadAccess, WriteAccess } from "../store/write.js";
import { writeCopy } from "./update.js";

/** What linking needs of a follower. */
interface LinkingFollower {
  remote: Tracker;
  copy(): Promise<ReadAccess & { app: App }>;
  keep(records: AnyChangeRequest[]): Promise<void>;
}

/** `recordPullRequest` on a copy. Our own rules decide each link, and the remote tracker makes it. */
export async function recordRemoteFirst(
  follower: LinkingFollower,
  { actor, scopes }: Pick<WriteAccess, "actor" | "scopes">,
  input: Input<"recordPullRequest">,
) {
  const seen = parseInput(OPERATIONS.recordPullRequest.input, input);
  const { url, repositoryId } = seen;
  const { number } = parsePullRequestUrl(url) as PullRequestRef;
  const { remote } = follower;
  const copy = await follower.copy();
  const steps: LinkSteps = {
    async attach(changeRequestId) {
      const reply = await remote
        .attachPullRequest({ changeRequestId, url })
        .catch((error: unknown) => {
          if (!hasCode(error, "conflict")) throw error;
          return remote.getChangeRequest({ changeRequestId });
        });
      await follower.keep([reply.changeRequest]);
      return (await findChangeRequest(copy, changeRequestId)).pullRequestUrl === url;
    },
    async file(fields, family) {
      const clientRequestId = followUpKey(
        family.followUpOf,
        family.followUpKind,
        `${repositoryId}/${number}`,
      );
      // The remote record has the text as the Action would copy it, under the same key.
      const followed = await remote.getChangeRequest({ changeRequestId: family.followUpOf });
      const text = copyOf(followed.changeRequest).copy ?? fields;
      const { changeRequest } = await remote.createChangeRequest({ ...text, clientRequestId });
      await follower.keep([changeRequest]);
      await setFamily(copy, changeRequest.id, family);
      return changeRequest.id;
    },
  };

  await findFollowUps(copy, seen);
  const links = [];
  for (const link of seen.links) {
    await writeCopy(copy, (writing) => holdByUrl(writing, seen, number));
    links.push(await makeLink({ ...copy, scopes }, { repositoryId, number }, link, steps));
  }
  const tracker = storeTracker(copy.db, copy.app, actor, scopes);
  return { ...(await tracker.recordPullRequest({ ...seen, links: [] })), links };
}

const setFamily = (reading: ReadAccess, id: string, family: Family) =>
  writeCopy(reading, ({ db }) =>
    db.updateTable("changeRequests").set(family).where("id", "=", id).execute(),
  );

const isSameWork = (a: ChangeRequest, b: ChangeRequest) =>
  a.title === b.title && isDeepStrictEqual(a.issueIds.toSorted(), b.issueIds.toSorted());

/** If a pull request names one change request and holds a copy of it, the Action filed that as a follow-up. */
async function findFollowUps(
  reading: ReadAccess,
  seen: Checked<"recordPullRequest">,
): Promise<void> {
  const { references = [], parts = [], commanded = [] } = seen.named ?? {};
  const ids = [...references, ...parts, ...commanded];
  if (ids.length === 0) return;
  const all = selectChangeRequests(reading).select("rootId");
  const held = all
    .where("pullRequestUrl", "in", [seen.url, ...seen.formerUrls])
    .where("followUpOf", "is", null)
    .where("id", "not in", ids);
  const records = async (query: typeof all) => toRecords(reading.db, await query.execute());
  for (const followUp of await records(held)) {
    const named = (await records(all.where("id", "in", ids))).find((one) =>
      isSameWork(one, followUp),
    );
    if (!named) continue;
    const isPart = parts.includes(named.id);
    const followed = isPart ? named : await lastReplacement(reading, named);
    const followUpKind = isPart
      ? "part"
      : followed.stage === "in_review"
        ? "beside"
        : "replacement";
    await setFamily(reading, followUp.id, {
      followUpOf: followed.id,
      followUpKind,
      rootId: named.rootId,
    });
  }
}

async function lastReplacement(reading: ReadAccess, record: ChangeRequest): Promise<ChangeRequest> {
  const next = record.followUps.find(({ followUpKind }) => followUpKind === "replacement");
  return next ? lastReplacement(reading, await findChangeRequest(reading, next.id)) : record;
}

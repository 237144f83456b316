import type { Checked } from "../../../core/contract/operations/all.js";
import {
  parsePullRequestUrl,
  type PullRequestRef,
} from "../../../core/contract/pull-request-url.js";
import { selectChangeRequests, toRecords } from "../change-requests.js";
import { attemptsOn } from "../stages/attempts.js";
import { makeLink } from "../stages/links.js";
import { allowMarking } from "../stages/mark-reports.js";
import { updateNaming } from "../stages/naming.js";
import {
  readRelated,
  type RelatedPullRequests,
  selectHeld,
  selectPullRequests,
  updatePullRequests,
} from "../stages/pull-requests.js";
import { relationsOf, savePullRequest, saveRelations } from "../stages/save-pull-request.js";
import { updateRelated } from "../stages/update-stages.js";
import { may, type Writing } from "../write.js";

export async function recordPullRequest(writing: Writing, seen: Checked<"recordPullRequest">) {
  const { url, repositoryId, merge, named } = seen;
  const ref = parsePullRequestUrl(url) as PullRequestRef;
  const { number } = ref;
  const markRefused = seen.markFixed && !may(writing, "feedback:write");

  // Change requests that were attached by URL alone follow the pull request's ID from here on.
  await writing.db
    .updateTable("changeRequests")
    .set({ repositoryId, number })
    .where("pullRequestUrl", "in", [url, ...seen.formerUrls])
    .where("appId", "=", writing.appId)
    .where("repositoryId", "is", null)
    .execute();
  const heldIds = async () =>
    (await selectHeld(writing, repositoryId, [number]).select("id").execute()).map(({ id }) => id);
  const before = await heldIds();
  const links = [];
  for (const link of seen.links)
    links.push(await makeLink(writing, { pullRequestUrl: url, repositoryId, number }, link));
  const justLinked = links.flatMap(({ heldAs }) =>
    heldAs && !before.includes(heldAs) ? [heldAs] : [],
  );

  const isOfInterest =
    before.length + justLinked.length + relationsOf(seen, number).length > 0 ||
    (await selectPullRequests(writing, repositoryId)
      .where("number", "=", number)
      .executeTakeFirst());
  if (!isOfInterest) return { links, changeRequests: [], affected: [], markRefused };

  const { isLate } = await savePullRequest(writing, ref, seen);
  const hasNewRelation = await saveRelations(writing, seen, number);
  if (named)
    await updateNaming(writing, {
      repositoryId,
      number,
      named,
      isMerged: !!merge,
      isLate,
      justLinked,
    });
  if (merge && seen.markFixed && !markRefused) {
    await allowMarking(writing, repositoryId, [number], { withOlderLinks: !seen.old });
  }
  if (merge && hasNewRelation && seen.reverts.length > 0) {
    // A release since this revert may contain it. The next release or sweep asks GitHub again.
    await updatePullRequests(writing, repositoryId, seen.reverts)
      .set({ releaseTag: null, releasedIn: null, releasedAt: null })
      .where("releasedAt", ">=", merge.at)
      .execute();
  }
  const related = await readRelated(writing, repositoryId, [number]);
  // A tag that lacked a fix may contain its copy, or the revert of its revert.
  if (hasNewRelation)
    await updatePullRequests(writing, repositoryId, related.numbers).set({ notIn: "[]" }).execute();
  await updateRelated(writing, related);

  const changeRequests = await heldBy(writing, repositoryId, number);
  return { links, changeRequests, affected: await undoneBy(writing, related, number), markRefused };
}

async function heldBy(writing: Writing, repositoryId: number, number: number) {
  const rows = await selectChangeRequests(writing)
    .select(["rootId", "landed", "marksReports"])
    .where("repositoryId", "=", repositoryId)
    .where("number", "=", number)
    .orderBy("seq")
    .execute();
  const records = await toRecords(writing.db, rows);
  const attempts = await attemptsOn(
    writing.db,
    records.flatMap(({ issueIds }) => issueIds.map((id) => ({ id }))),
  );
  return records.map((record) => ({
    ...record,
    landed: record.landed === 1,
    marksReports: record.marksReports === 1,
    othersInReview: attempts.some(
      ({ id, stage, feedbackId }) =>
        stage === "in_review" && id !== record.id && record.issueIds.includes(feedbackId),
    ),
  }));
}

async function undoneBy(writing: Writing, related: RelatedPullRequests, number: number) {
  const numbers = related.undoneBy(number);
  if (numbers.length === 0) return [];
  return selectHeld(writing, related.repositoryId, numbers)
    .select(["id", "stage", "pullRequestUrl", "reopenedReports"])
    .execute();
}

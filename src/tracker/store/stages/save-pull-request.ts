import type { Checked } from "../../../core/contract/operations/all.js";
import type { PullRequestRef } from "../../../core/contract/pull-request-url.js";
import type { Writing } from "../write.js";
import { type PullRequestRow, selectPullRequests } from "./pull-requests.js";

type Seen = Checked<"recordPullRequest">;

/** A merge is final. Other states are ordered by GitHub's time, and then by the linker's. */
function isLate(seen: Seen, stored: PullRequestRow): boolean {
  if ((seen.state === "merged") !== (stored.state === "merged")) return stored.state === "merged";
  return seen.updatedAt === stored.updatedAt
    ? seen.readAt < stored.readAt
    : seen.updatedAt < stored.updatedAt;
}

/** Stores a pull request's state, unless a newer one is stored. Having landed is never taken back. */
export async function savePullRequest(writing: Writing, ref: PullRequestRef, seen: Seen) {
  const { repositoryId, state, updatedAt, readAt, merge } = seen;
  const stored = await selectPullRequests(writing, repositoryId)
    .where("number", "=", ref.number)
    .executeTakeFirst();
  const late = !!stored && isLate(seen, stored);
  const landed = Number(stored?.landed === 1 || !!merge?.landed);
  const fields = {
    repository: `${ref.owner}/${ref.repo}`,
    state,
    updatedAt,
    readAt,
    landed,
    ...(merge && { mergeCommit: merge.commit, mergedAt: merge.at, branch: merge.branch }),
  };
  await writing.db
    .insertInto("pullRequests")
    .values({ appId: writing.appId, repositoryId, number: ref.number, notIn: "[]", ...fields })
    .onConflict((on) =>
      on.columns(["appId", "repositoryId", "number"]).doUpdateSet(late ? { landed } : fields),
    )
    .execute();
  return { isLate: late };
}

/** What a merged pull request reverts and copies. */
export function relationsOf({ merge, reverts, copies }: Seen, number: number) {
  const all = [
    ...reverts.map((target) => ({ kind: "reverts" as const, target })),
    ...copies.map((target) => ({ kind: "copies" as const, target })),
  ];
  return merge ? all.filter(({ target }) => target !== number) : [];
}

/** Says whether any of them is new. */
export async function saveRelations(
  { db, appId }: Writing,
  seen: Seen,
  number: number,
): Promise<boolean> {
  const rows = relationsOf(seen, number).map((one) => ({
    appId,
    repositoryId: seen.repositoryId,
    number,
    ...one,
  }));
  if (rows.length === 0) return false;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("pullRequestRelations")
    .values(rows)
    .onConflict((on) => on.doNothing())
    .executeTakeFirst();
  return Number(numInsertedOrUpdatedRows) > 0;
}

import type { MergeCommit } from "../../../core/contract/operations/list-pull-requests.js";
import type { Tables } from "../database.js";
import type { Reading } from "../write.js";
import { releaseOfPullRequest } from "./rules.js";

export type PullRequestRow = Tables["pullRequests"];
type Relation = Pick<Tables["pullRequestRelations"], "number" | "kind" | "target">;

export const selectPullRequests = ({ db, appId }: Reading, repositoryId: number) =>
  db
    .selectFrom("pullRequests")
    .selectAll()
    .where("appId", "=", appId)
    .where("repositoryId", "=", repositoryId);

export const updatePullRequests = (
  { db, appId }: Reading,
  repositoryId: number,
  numbers: number[],
) =>
  db
    .updateTable("pullRequests")
    .where("appId", "=", appId)
    .where("repositoryId", "=", repositoryId)
    .where("number", "in", numbers);

/** The change requests that these pull requests hold, oldest first. */
export const selectHeld = ({ db, appId }: Reading, repositoryId: number, numbers: number[]) =>
  db
    .selectFrom("changeRequests")
    .where("appId", "=", appId)
    .where("repositoryId", "=", repositoryId)
    .where("number", "in", numbers)
    .orderBy("seq");

export type RelatedPullRequests = Awaited<ReturnType<typeof readRelated>>;

/** One or more pull requests, with all that reverts and copies connect them to. */
export async function readRelated(reading: Reading, repositoryId: number, start: number[]) {
  const relations: Relation[] = await reading.db
    .selectFrom("pullRequestRelations")
    .select(["number", "kind", "target"])
    .where("appId", "=", reading.appId)
    .where("repositoryId", "=", repositoryId)
    .orderBy("number")
    .execute();
  const actingOn = (target: number, kind?: Relation["kind"]) =>
    relations
      .filter((one) => one.target === target && one.kind === (kind ?? one.kind))
      .map((one) => one.number);
  const targetsOf = (number: number, kind?: Relation["kind"]) =>
    relations
      .filter((one) => one.number === number && one.kind === (kind ?? one.kind))
      .map((one) => one.target);

  const numbers = reach(start, (number) => [...actingOn(number), ...targetsOf(number)]);
  const found = await selectPullRequests(reading, repositoryId)
    .where("number", "in", numbers)
    .execute();
  const rows = new Map(found.map((row) => [row.number, row]));
  const rowsOf = (some: number[]) => some.flatMap((one) => rows.get(one) ?? []);

  // `path` ends the walk if pull requests are said to revert each other.
  const revertsOf = (number: number, path: number[]) =>
    actingOn(number, "reverts").filter((other) => !path.includes(other));

  /** It stands unless a revert that stands undoes it, so a revert of a revert restores it. */
  const stands = (number: number, path = [number]): boolean =>
    !revertsOf(number, path).some((revert) => stands(revert, [...path, revert]));

  /** Its commit and its copies'. A revert of it undoes those too, since a squash can carry both. */
  function commitsOf(
    number: number,
    path = [number],
    inherited: MergeCommit[] = [],
  ): MergeCommit[] {
    const sha = rows.get(number)?.mergeCommit;
    if (!sha) return [];
    const revertedBy = [
      ...inherited,
      ...revertsOf(number, path).flatMap((revert) => commitsOf(revert, [...path, revert])),
    ];
    const copies = actingOn(number, "copies").filter((copy) => !path.includes(copy));
    return [
      { sha, revertedBy },
      ...copies.flatMap((copy) => commitsOf(copy, [...path, copy], revertedBy)),
    ];
  }

  /** Its reverts and their reverts, to any depth, by what each does to it. */
  function revertsAbove(number: number) {
    const next = (numbers: number[]) => numbers.flatMap((one) => actingOn(one, "reverts"));
    const undoing = reach(next([number]), (one) => next(next([one])));
    return { undoing: rowsOf(undoing), restoring: rowsOf(next(undoing)) };
  }

  const releaseOf = (number: number) =>
    releaseOfPullRequest(rows.get(number), revertsAbove(number));

  /**
   * It, or a copy of it that stands, is in a release or in the default branch. After a revert, what
   * restores it must be in the default branch too.
   */
  function hasLanded(number: number, path = [number]): boolean {
    const carriers = reach([number], (one) =>
      actingOn(one, "copies").filter((copy) => stands(copy)),
    );
    const isUndone = (revert: number) =>
      revertsOf(revert, [...path, revert]).some((next) => hasLanded(next, [...path, revert, next]));
    return (
      carriers.some(releaseOf) ||
      (rowsOf(carriers).some((row) => row.landed === 1) && revertsOf(number, path).every(isUndone))
    );
  }

  return {
    repositoryId,
    numbers,
    rows,
    revertsAbove,
    releaseOf,
    revertsOf: (number: number) => rowsOf(revertsOf(number, [number])),
    stands: (number: number) => stands(number),
    hasLanded: (number: number) => hasLanded(number),
    commitsOf: (number: number) => commitsOf(number),
    /** Those that it reverts, those that they revert, and so on. */
    undoneBy: (number: number) => reach([number], (one) => targetsOf(one, "reverts")).slice(1),
  };
}

/** `start`, then every number that `next` leads to from there. */
function reach(start: number[], next: (number: number) => number[]): number[] {
  const reached = new Set(start);
  for (const number of reached) for (const other of next(number)) reached.add(other);
  return [...reached];
}

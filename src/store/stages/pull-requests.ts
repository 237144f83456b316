import type { MergeCommit } from "../../contract/operations/list-pull-requests.js";
import type { Tables } from "../database.js";
import type { Reading } from "../write.js";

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

  // `path` ends the walk if pull requests are said to revert each other.
  const revertsOf = (number: number, path: number[]) =>
    actingOn(number, "reverts").filter((other) => !path.includes(other));

  /** It stands unless a revert that stands undoes it, so a revert of a revert restores it. */
  const stands = (number: number, path = [number]): boolean =>
    !revertsOf(number, path).some((revert) => stands(revert, [...path, revert]));

  function commitOf(number: number, path = [number]): MergeCommit[] {
    const sha = rows.get(number)?.mergeCommit;
    const revertedBy = revertsOf(number, path).flatMap((revert) =>
      commitOf(revert, [...path, revert]),
    );
    return sha ? [{ sha, revertedBy }] : [];
  }

  return {
    repositoryId,
    numbers,
    rows,
    stands: (number: number) => stands(number),
    /** It, or a copy of it that stands, is in the default branch or in a release. */
    hasLanded: (number: number) =>
      reach([number], (one) => actingOn(one, "copies").filter((copy) => stands(copy)))
        .map((one) => rows.get(one))
        .some((row) => !!row && (row.landed === 1 || row.releaseTag !== null)),
    commitsOf: (number: number) =>
      rows.get(number)?.mergeCommit
        ? reach([number], (one) => actingOn(one, "copies")).flatMap((one) => commitOf(one))
        : [],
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

import type { Reading } from "../write.js";
import { type PullRequestRow, readRelated, selectPullRequests } from "./pull-requests.js";

/**
 * The reverts that decide which release has a fix that was released before. Each is asked about
 * until it, or a revert of it, is in a release. A release after `releasedAfter` does not count.
 * `brings` has the fix that a release of it would give back to testers.
 */
export async function unreleasedReverts(
  reading: Reading,
  repositoryId: number,
  releasedAfter: string | undefined,
) {
  const reverted = reading.db
    .selectFrom("pullRequestRelations")
    .select("target")
    .where("appId", "=", reading.appId)
    .where("repositoryId", "=", repositoryId)
    .where("kind", "=", "reverts");
  const rows = await selectPullRequests(reading, repositoryId)
    .where("number", "in", reverted)
    .where("releaseTag", "is not", null)
    .execute();
  const fixes = rows.map(({ number }) => number);
  if (fixes.length === 0) return [];

  const related = await readRelated(reading, repositoryId, fixes);
  const isUnreleased = ({ releasedAt }: PullRequestRow) =>
    !releasedAt || (!!releasedAfter && releasedAt > releasedAfter);
  return rows.flatMap((released) => {
    const fix = released.number;
    const { undoing, restoring } = related.revertsAbove(fix);
    // A fix that counts as unreleased is listed by itself.
    const isLost = !isUnreleased(released) && !related.releaseOf(fix) && related.stands(fix);
    return [...undoing, ...restoring]
      .filter((row) => isUnreleased(row) && related.revertsOf(row.number).every(isUnreleased))
      .map((row) => ({
        number: row.number,
        brings: isLost && restoring.includes(row) ? [fix] : [],
      }));
  });
}

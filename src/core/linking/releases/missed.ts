import { Failure, hasCode } from "../../contract/errors.js";
import { MOST_TAGS_KEPT } from "../../contract/operations/record-release.js";
import type { Repository } from "../../contract/pull-request-url.js";
import { listTracked, type Tracked } from "../tracked.js";
import type { Published, ReleaseContext, Released } from "./context.js";
import { disclosed } from "./describe.js";
import { recordRelease } from "./record.js";
import { publishedOf } from "./tags.js";

const CANNOT_READ =
  "Releases were not checked. Give the GitHub token the permission `contents: read`.";

/**
 * Records the releases that the tracker has not heard of, oldest first. It also corrects a fix that
 * was released after `since`, if a missed release had it earlier. `spare` is how many requests it may make.
 */
export async function takeMissedReleases(
  named: Repository & { repositoryId?: number },
  since: Date,
  context: ReleaseContext,
  spare = () => Infinity,
): Promise<{ released: Released[]; notes: string[] }> {
  const { releases, tracker, policy } = context;
  const released: Released[] = [];
  if (policy["dry-run"] || !(await tracker.offers("record_release")))
    return { released, notes: [] };
  const query = { need: "release", releasedAfter: since.toISOString() } as const;
  let pulls = (await listTracked(tracker, named, query)) ?? [];
  const [firstMerge] = pulls.flatMap(({ mergedAt }) => mergedAt ?? []).sort();
  if (!firstMerge) return { released, notes: [] };

  try {
    const published = publishedOf(await releases.list(named, firstMerge), policy);
    let repository;
    for (const [index, release] of published.entries()) {
      const isRecent = published.length - index <= MOST_TAGS_KEPT / 2;
      // The tracker keeps only so many tags that lack a fix, and the rest must not be asked for ever.
      const asked = pulls.filter(
        (pull) => mayBeFirstIn(release, pull) && (isRecent || pull.notIn.length < MOST_TAGS_KEPT),
      );
      if (asked.length === 0) continue;
      if (spare() < asked.length) {
        const message = "A rate limit left some releases unchecked. Sweep again when it has reset.";
        throw new Failure("rate_limited", message);
      }
      const { tag, publishedAt } = release;
      const commit = await releases.commitOf(named, tag);
      if (!commit) continue;
      repository ??= await releases.repository(named);
      const version = pulls.find((pull) => pull.release?.tag === tag)?.release?.version ?? tag;
      const tagged = { tag, version, publishedAt, sha: commit.sha };
      const one = await recordRelease(repository, tagged, asked, context);
      pulls = (await listTracked(tracker, repository, query)) ?? [];
      const isNew = ({ number }: Tracked) =>
        !pulls.some((pull) => pull.number === number && pull.notIn.includes(tag));
      if (asked.some(isNew)) released.push(disclosed(one, repository, policy));
    }
  } catch (error) {
    if (!hasCode(error, "forbidden")) throw error;
    return { released, notes: [CANNOT_READ] };
  }
  return { released, notes: [...new Set(released.flatMap(({ notes }) => notes))] };
}

function mayBeFirstIn({ tag, publishedAt }: Published, pull: Tracked): boolean {
  const { release, notIn, mergedAt, commits } = pull;
  if (notIn.includes(tag)) return false;
  if (release && (release.tag === tag || release.publishedAt <= publishedAt)) return false;
  // A backport can be merged before the fix itself.
  return commits.length > 1 || publishedAt >= (mergedAt ?? "");
}

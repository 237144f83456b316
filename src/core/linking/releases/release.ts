import * as z from "zod";
import { Failure, InputError } from "../../contract/errors.js";
import { refName } from "../../contract/inputs.js";
import { parseInput } from "../../contract/parse.js";
import type { Repository } from "../../contract/pull-request-url.js";
import { codeSpan } from "../../text/escape.js";
import { NOTES } from "../explain.js";
import { listTracked } from "../tracked.js";
import { catchUp } from "./catch-up.js";
import {
  type LiveRepository,
  type ReleaseContext,
  type Released,
  RELEASES_LISTED,
} from "./context.js";
import { disclosed } from "./describe.js";
import { recordRelease, type Tagged } from "./record.js";
import { listWithSixTools } from "./six-tools.js";
import { isReleaseTag, previousTag, publishedOf } from "./tags.js";

export interface ReleaseRequest {
  tag: string;
  /** What testers call it. By default, the tag. */
  version?: string | undefined;
  /** The tag to compare with, on a tracker that keeps no stages. */
  since?: string | undefined;
}

/** Finds the fixes that a tag is the first to contain. It is safe to repeat. */
export async function release(
  named: Repository,
  request: ReleaseRequest,
  context: ReleaseContext,
): Promise<Released> {
  const { releases, tracker, policy } = context;
  const tag = request.tag.replace(/^refs\/tags\//, "");
  const { version = tag, since } = request;
  parseInput(z.object({ tag: refName, version: refName }), { tag, version });
  const passedOver = (note: string) => ({ tag, version, notes: [note] });
  if (!isReleaseTag(tag, policy)) return passedOver("The tag does not match `release-tags`.");

  const repository = await releases.repository(named);
  const listed = await releases.list(repository);
  const withTag = listed.filter((one) => one.tag === tag);
  if (withTag.length > 0 && withTag.every(({ publishedAt }) => publishedAt === null)) {
    return passedOver("The release is a draft. It counts once it is published.");
  }
  const commit = await releases.commitOf(repository, tag);
  if (!commit) {
    const message = `${named.owner}/${named.repo} has no tag ${codeSpan(tag)}. Check its name, and push it first.`;
    throw new Failure("not_found", message);
  }
  const published = publishedOf(listed, policy);
  const own = published.find((one) => one.tag === tag);
  const mayBeUnlisted = !own && listed.length >= RELEASES_LISTED;
  const publishedAt = (mayBeUnlisted ? await releases.get(repository, tag) : own)?.publishedAt;

  if (await tracker.offers("list_pull_requests")) {
    if (since !== undefined) {
      throw new InputError(
        "--since is for a tracker that keeps no stages. This one knows what was released, so leave it out.",
      );
    }
    // A tag may have no release, or none yet.
    const tagged = { tag, sha: commit.sha, publishedAt: publishedAt ?? commit.at };
    const released = await withStages(repository, tagged, request.version, context);
    return disclosed(released, repository, policy);
  }
  if (await tracker.offers("record_release")) {
    return passedOver(NOTES.missingScope("work-items:read"));
  }
  const earlier = published.filter(
    (one) => one.tag !== tag && (!publishedAt || one.publishedAt <= publishedAt),
  );
  const base = since ?? previousTag(tag, earlier);
  const previous = base ? (published.find((one) => one.tag === base) ?? { tag: base }) : undefined;
  const { fixes, complete } = await listWithSixTools(repository, commit.sha, previous, context);
  const notes = [
    ...(base ? [`Compared with ${codeSpan(base)}.`] : []),
    ...(complete ? [] : ["The list may be incomplete: only the newest change requests were read."]),
  ];
  return disclosed({ tag, version, fixes, notes }, repository, policy);
}

async function withStages(
  repository: LiveRepository,
  tagged: Omit<Tagged, "version">,
  givenVersion: string | undefined,
  context: ReleaseContext,
): Promise<Released> {
  const { tag, publishedAt } = tagged;
  // This also takes those of this release, and those that a later one got first.
  const releasedAfter = new Date(Date.parse(publishedAt) - 1).toISOString();
  const list = async () =>
    (await listTracked(context.tracker, repository, { need: "release", releasedAfter })) ?? [];
  // In this order, a merge that another run records between the two is in both lists, not neither.
  const tracked = (await listTracked(context.tracker, repository)) ?? [];
  let pulls = await list();
  if (await catchUp(repository, { tracked, unreleased: pulls }, context)) pulls = await list();
  const recordedAs = pulls.find((pull) => pull.release?.tag === tag)?.release?.version;
  const version = givenVersion ?? recordedAs ?? tag;
  return recordRelease(repository, { ...tagged, version }, pulls, context);
}

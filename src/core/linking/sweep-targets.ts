import { asFailure, type Failure } from "../contract/errors.js";
import type { PullRequestRef, Repository } from "../contract/pull-request-url.js";
import { mayHoldId } from "../references/may-hold-id.js";
import { NOTES } from "./explain.js";
import { findTitleIds } from "./hints.js";
import type { LinkContext } from "./outcome.js";
import type { PullRequest, PullRequests } from "./pull-requests.js";
import { daysAgo } from "./read.js";
import { listTracked } from "./tracked.js";

export interface Target {
  ref: PullRequestRef;
  /** As GitHub listed it. One that only the tracker knows of is closed, or was merged long ago. */
  listed?: PullRequest;
  /** The tracker waits to hear about it. */
  isTracked: boolean;
}

/** Merged and then open pull requests, oldest first, so that an original is linked before any copy. */
export async function listForSweep(github: PullRequests, repository: Repository, since: Date) {
  // Open ones are read first, so that one which merges meanwhile is in either list or both.
  const open = await github.listOpen(repository);
  const merged = await github.listMerged(repository, since);
  const byAge = (pulls: PullRequest[]) => pulls.toSorted((a, b) => a.number - b.number);
  const once = new Map([...byAge(merged), ...byAge(open)].map((pull) => [pull.number, pull]));
  return [...once.values()];
}

/** A command counts as an update, so one that names no ID and has not changed needs no look. */
export const needsLook = (pull: PullRequest, since: Date) =>
  mayHoldId(pull.body) ||
  findTitleIds(pull.title, pull.headBranch).length > 0 ||
  new Date(pull.updatedAt) >= since;

/** What a sweep takes. Those that only the tracker knows of come last, so that they delay no new link. */
export async function findTargets(repository: Repository, days: number, context: LinkContext) {
  const { github, tracker } = context;
  const since = daysAgo(days);
  const listed = await listForSweep(github, repository, since);
  const notes: string[] = [];
  const problems: Failure[] = [];
  const tracked = new Set<number>();
  try {
    const found = tracker && (await listTracked(tracker, listed[0] ?? repository));
    for (const { number } of found ?? []) tracked.add(number);
    if (!found && (await tracker?.offers("record_pull_request"))) {
      notes.push(NOTES.missingScope("work-items:read"));
    }
  } catch (error) {
    problems.push(asFailure(error));
  }
  const numbers = new Set(listed.map(({ number }) => number));
  const targets: Target[] = [
    ...listed
      .filter((pull) => tracked.has(pull.number) || needsLook(pull, since))
      .map((pull) => ({ ref: pull, listed: pull, isTracked: tracked.has(pull.number) })),
    ...[...tracked]
      .filter((number) => !numbers.has(number))
      .map((number) => ({ ref: { ...repository, number }, isTracked: true })),
  ];
  return { targets, notes, problems };
}

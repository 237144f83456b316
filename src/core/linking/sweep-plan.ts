import { createHash } from "node:crypto";
import * as z from "zod";
import type { Repository } from "../contract/pull-request-url.js";
import { mayHoldId } from "../references/may-hold-id.js";
import { parseCommand } from "./command.js";
import { findTitleIds } from "./hints.js";
import { editedSince } from "./in-memory.js";
import type { knownOf } from "./lookup.js";
import type { LinkContext, Reconciled } from "./outcome.js";
import type { PullRequest, PullRequests } from "./pull-requests.js";
import { daysAgo } from "./read.js";

/** Allows for GitHub's clock, and for its lists lagging behind its events. */
export const OVERLAP_MS = 5 * 60_000;
const MOST_RECHECKED = 2;

export interface Target {
  number: number;
  /** As GitHub listed it. Absent for one that has not changed lately. */
  listed?: PullRequest | undefined;
  /** The tracker waits to hear about it. */
  isTracked: boolean;
}

const cursorSchema = z.object({
  /** The last sweep that reached its end: when it began, its policy, and its `sweep-days`. */
  whole: z.object({ at: z.string(), policy: z.string(), days: z.number() }).optional(),
  /** By number, a digest of each pull request that is done, for as long as it is listed. */
  done: z.record(z.string(), z.string()).default({}),
  failed: z.array(z.number()).default([]),
  /** Those that a change elsewhere may free, such as a new permission. They take turns. */
  blocked: z.array(z.number()).default([]),
});

const digestOf = (value: unknown) =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 12);

/**
 * The pull requests that changed since a time, and with `allOpen` every open one too. Merged ones
 * come first, and then the oldest, so that an original is linked before any copy.
 */
export async function listForSweep(
  github: PullRequests,
  repository: Repository,
  { since, allOpen }: { since: Date; allOpen: boolean },
) {
  // Open ones are read first, so that one which merges meanwhile is in either list or both.
  const open = allOpen ? await github.listOpen(repository) : [];
  const changed = await github.listChanged(repository, since, allOpen ? "closed" : "all");
  const once = new Map([...open, ...changed].map((pull) => [pull.number, pull]));
  const rank = ({ state }: PullRequest) => Number(state === "open");
  return [...once.values()].sort((a, b) => rank(a) - rank(b) || a.number - b.number);
}

/** Whether it was merged since then, or is open. A command counts as a change. */
export const needsLook = (pull: PullRequest, since: Date) =>
  pull.state === "open"
    ? mayHoldId(pull.body) ||
      findTitleIds(pull.title, pull.headBranch).length > 0 ||
      new Date(pull.updatedAt) >= since
    : !!pull.merge && new Date(pull.merge.at) >= since;

/** The commands on any pull request that were written or edited since then. */
export async function commandsSince(github: PullRequests, repository: Repository, since: Date) {
  return (await github.commentsSince(repository, since)).filter(({ body }) => parseCommand(body));
}

/** What a sweep takes: all of its days at first, and after that only what has changed. */
export async function planSweep(
  repository: Repository,
  days: number,
  known: Awaited<ReturnType<typeof knownOf>>,
  { github, policy: settings, fixStates }: LinkContext,
) {
  const at = new Date().toISOString();
  const stored = settings["dry-run"] ? undefined : known?.sweepCursor;
  const cursor = cursorSchema.parse(JSON.parse(stored ?? "{}"));
  const policy = digestOf(POLICY_NAMES.map((name) => settings[name]));
  const last = cursor.whole;
  const changedSince = new Date(Date.parse(last?.at ?? at) - OVERLAP_MS);
  const window = new Date(Math.min(changedSince.getTime(), daysAgo(days).getTime()));
  const allOpen = last?.policy !== policy || days > last.days;
  const since = allOpen ? window : changedSince;
  const listed = await listForSweep(github, repository, { since, allOpen });
  const commands = known ? await commandsSince(github, repository, changedSince) : [];

  const digests = new Map(
    listed.map(({ number, state, isDraft, title, body, baseBranch }) => {
      const said = commands.filter((one) => one.number === number);
      return [number, digestOf([policy, state, isDraft, title, body, baseBranch, said])];
    }),
  );
  const open = new Set(listed.flatMap(({ number, state }) => (state === "open" ? number : [])));
  const tracked = new Set(known?.pullRequests.map(({ number }) => number));
  const reverted = editedSince(fixStates, window);
  const due = new Set([
    ...(known?.pullRequests ?? [])
      .filter(({ number, why }) => why !== "open" || (allOpen && !open.has(number)))
      .map(({ number }) => number),
    ...reverted,
    ...cursor.failed,
    ...cursor.blocked.slice(0, MOST_RECHECKED),
  ]);
  const isWorthIt = (pull: PullRequest) =>
    needsLook(pull, window) ||
    tracked.has(pull.number) ||
    commands.some(({ number }) => number === pull.number);
  const isChanged = (pull: PullRequest) => cursor.done[pull.number] !== digests.get(pull.number);
  const isTracked = (number: number) => tracked.has(number) || reverted.includes(number);
  const targets: Target[] = [
    ...listed
      .filter((pull) => due.has(pull.number) || (isChanged(pull) && isWorthIt(pull)))
      .map((pull) => ({ number: pull.number, listed: pull, isTracked: isTracked(pull.number) })),
    // These come last, so that they delay no new link.
    ...[...due].flatMap((number) =>
      digests.has(number) ? [] : { number, isTracked: isTracked(number) },
    ),
  ];

  function cursorAfter(swept: { number: number; reconciled?: Reconciled; failures: unknown[] }[]) {
    const taken = new Set(swept.map(({ number }) => number));
    const left = new Set(targets.flatMap(({ number }) => (taken.has(number) ? [] : number)));
    const updated = (numbers: number[], isOne: (entry: (typeof swept)[number]) => unknown) => [
      ...numbers.filter((number) => !taken.has(number)),
      ...swept.filter(isOne).map(({ number }) => number),
    ];
    const isDone = ([number]: [number, string]) => !left.has(number);
    const isListedNext = ([number]: [number, string]) => left.size > 0 || recent.has(number);
    const recent = new Set(
      listed
        .filter(
          ({ number, updatedAt }) =>
            taken.has(number) || Date.parse(updatedAt) >= Date.parse(at) - OVERLAP_MS,
        )
        .map(({ number }) => number),
    );
    return JSON.stringify({
      whole: left.size > 0 ? last : { at, policy, days: allOpen ? days : last.days },
      done: Object.fromEntries([...digests].filter(isDone).filter(isListedNext)),
      failed: updated(
        cursor.failed,
        (one) => one.failures.length > 0 || one.reconciled?.commentFailure?.retryable,
      ),
      blocked: updated(cursor.blocked, ({ reconciled }) =>
        reconciled?.results.some(
          ({ outcome, reason }) => outcome === "conflict" || reason === "untrusted",
        ),
      ),
    } satisfies z.input<typeof cursorSchema>);
  }
  return { targets, cursorAfter };
}

/** The settings that can change what a pull request links, or what its comment says. */
const POLICY_NAMES = [
  ...["link-drafts", "require-link", "comment", "show-details", "ignore-authors"],
  ...["ignore-branches", "on-conflict", "on-merge"],
] as const;

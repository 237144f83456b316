import { asFailure, type Failure, hasCode } from "../contract/errors.js";
import type { Repository } from "../contract/pull-request-url.js";
import { mayHoldId } from "../references/may-hold-id.js";
import { readReferences } from "../references/read.js";
import { speaksOfReverting } from "./hints.js";
import { trackerReader } from "./lookup.js";
import { isLinked, type LinkContext, type Reconciled } from "./outcome.js";
import type { PullRequest } from "./pull-requests.js";
import { reconcile, reconcileAt } from "./reconcile.js";
import { daysAgo } from "./read.js";
import type { Released, Releases } from "./releases/context.js";
import { takeMissedReleases } from "./releases/missed.js";
import { findTargets, type Target } from "./sweep-targets.js";

/** Left for the repository's other workflows, which share the limit. */
const RESERVED_REQUESTS = 50;
const MOST_REQUESTS_EACH = 5;

export interface Swept {
  number: number;
  /** Absent if the pull request could not be read, or was passed over. */
  reconciled?: Reconciled;
  /** Why it was passed over. */
  skipped?: "linked" | "missing";
  failures: Failure[];
}

export interface Sweep {
  swept: Swept[];
  /** The releases that had been missed, and brought a fix. */
  released: Released[];
  /** How many were not reached before the rate limit. */
  left: number;
  /** What could not be done, for lack of a permission or a scope. */
  notes: string[];
  /** Failures that belong to no one pull request. */
  problems: Failure[];
}

/**
 * Reconciles each target in turn, and then takes missed releases. One that fails does not stop the
 * rest; the rate limit does.
 */
export async function sweep(
  repository: Repository,
  days: number,
  given: LinkContext & { releases: Releases },
  onProgress: (swept: Swept, position: string) => void,
): Promise<Sweep> {
  const context = { ...given, sweepDays: days, inSweep: true };
  const { targets, notes, problems } = await findTargets(repository, days, context);
  const spare = () => context.github.remainingRequests() - RESERVED_REQUESTS;
  // Then a backfill that the limit cuts short gets further each time it is run.
  const frugal = spare() < targets.length * MOST_REQUESTS_EACH;
  const swept: Swept[] = [];
  const mayGoOn = () => spare() >= MOST_REQUESTS_EACH && !swept.some(isRateLimited);
  for (const target of targets) {
    if (!mayGoOn()) break;
    const entry =
      (frugal && (await passOver(target.listed, context))) || (await sweepOne(target, context));
    swept.push(entry);
    onProgress(entry, `${swept.length}/${targets.length}`);
  }
  const released: Released[] = [];
  const { tracker } = context;
  if (tracker && problems.length === 0 && mayGoOn()) {
    try {
      const live = targets.find(({ listed }) => listed)?.listed ?? repository;
      const missed = await takeMissedReleases(live, daysAgo(days), { ...context, tracker }, spare);
      released.push(...missed.released);
      notes.push(...missed.notes);
    } catch (error) {
      problems.push(asFailure(error));
    }
  }
  for (const [index, target] of frugal || given.policy["dry-run"] ? [] : targets.entries()) {
    const mayHaveLanded = released.length > 0 && waitsToLand(swept[index]);
    if (mayGoOn() && (mayHaveLanded || mayBeOutdated(swept, index)))
      swept[index] = await sweepOne(target, context);
  }
  return { swept, released, left: targets.length - swept.length, notes, problems };
}

const isRateLimited = ({ failures, reconciled }: Swept) =>
  [...failures, reconciled?.commentFailure].some((failure) => failure?.code === "rate_limited");

const waitsToLand = (entry: Swept | undefined) =>
  !!entry?.reconciled?.results.some((one) => one.marksReports && one.progress?.landed === false);

/** Whether a pull request that was swept later may have changed this one's outcome. */
function mayBeOutdated(swept: Swept[], index: number): boolean {
  const own = swept[index]?.reconciled?.results ?? [];
  const blocked = own.filter(({ fate }) => fate).map(({ id }) => id);
  const reports = own.flatMap((one) => (one.marksReports && one.progress?.issueIds) || []);
  if (blocked.length + reports.length === 0) return false;
  return swept.slice(index + 1).some(({ reconciled: later }) => {
    const linked = later?.results.filter(isLinked) ?? [];
    const ids = [...linked.map(({ id }) => id), ...(later?.endedIds ?? [])];
    const covered = linked.flatMap(({ progress }) => progress?.issueIds ?? []);
    return ids.some((id) => blocked.includes(id)) || covered.some((id) => reports.includes(id));
  });
}

async function sweepOne({ ref, listed, isTracked }: Target, given: LinkContext): Promise<Swept> {
  const { number } = ref;
  const context = { ...given, mayBeLinked: isTracked };
  try {
    // The list has aged by now. A body with no ID links nothing, so only others are read again.
    const reconciled = await (listed && !isTracked && !mayHoldId(listed.body)
      ? reconcile(listed, context)
      : reconcileAt(ref, context));
    return { number, reconciled, failures: reconciled.failures };
  } catch (error) {
    // A tool can attach any URL, and that must not fail every sweep from then on.
    if (!listed && hasCode(error, "not_found")) return { number, skipped: "missing", failures: [] };
    return { number, failures: [asFailure(error)] };
  }
}

/** Spends no GitHub request on a pull request whose every reference the tracker already holds. */
async function passOver(pull: PullRequest | undefined, context: LinkContext) {
  const { github, tracker, policy } = context;
  if (!pull || !tracker) return undefined;
  const { references, parts } = readReferences(pull.body);
  const needsHistory =
    pull.state === "merged" &&
    (pull.baseBranch !== pull.defaultBranch ||
      speaksOfReverting(pull.title, pull.body, pull.headBranch));
  if (references.length === 0 || parts.length > 0 || needsHistory) return undefined;
  const reader = trackerReader(pull, tracker, github);
  for (const id of references) if ((await reader.lookUp(id)).state !== "ours") return undefined;

  // The tracker still hears of its state. With nothing to link, commands and trust do not matter.
  const quiet = {
    ...context,
    github: { ...github, canWrite: () => Promise.resolve(false) },
    policy: { ...policy, comment: false },
  };
  const { failures } = await reconcile(pull, quiet, Promise.resolve([]));
  return { number: pull.number, skipped: "linked", failures } satisfies Swept;
}

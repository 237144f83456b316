import { asFailure, type Failure, hasCode } from "../contract/errors.js";
import type { Repository } from "../contract/pull-request-url.js";
import { mayHoldId } from "../references/may-hold-id.js";
import { readReferences } from "../references/read.js";
import { RESERVED_REQUESTS } from "./collect.js";
import { NOTES } from "./explain.js";
import { updateHistory } from "./history.js";
import { readRecentFixes } from "./in-memory.js";
import { keepsFacts, keyOf, knownOf, trackerReader } from "./lookup.js";
import type { LinkContext, Reconciled, TrackerContext } from "./outcome.js";
import type { LiveRepository } from "./pull-requests.js";
import { daysAgo } from "./read.js";
import { outdatedNumbers, reconcile, reconcileAt } from "./reconcile.js";
import { disclosed, type Released } from "./release-summary.js";
import { listsOf } from "./release.js";
import { findSuccessors } from "./successors.js";
import { planSweep, type Target } from "./sweep-plan.js";

const MOST_REQUESTS_EACH = 6;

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
  /** The builds that had been missed, and that changed a fix. */
  released: Released[];
  /** How many were not reached before the rate limit. */
  left: number;
  /** What could not be done, for lack of a permission or a scope. */
  notes: string[];
  /** Failures that belong to no one pull request. */
  problems: Failure[];
}

/**
 * Catches up on every event that a repository may have missed. A pull request that fails does not
 * stop the rest; the rate limit does, and the next sweep goes on from there.
 */
export async function sweep(
  named: Repository,
  days: number,
  given: TrackerContext,
  onProgress: (swept: Swept, position: string) => void,
): Promise<Sweep> {
  const context: TrackerContext = { ...given, sweepDays: days, inSweep: true, hasHistory: true };
  const { github, tracker, policy } = context;
  const repository = await github.history.repository(named);
  const [notes, problems, newBuilds] = [new Set<string>(), new Set<Failure>(), new Set<string>()];
  /** Whatever fails here, the pull requests are still linked. */
  const orNote = <Value>(step: Promise<Value>) =>
    step.catch((error: unknown) => {
      if (hasCode(error, "forbidden")) notes.add(NOTES.cannotReadHistory);
      else problems.add(asFailure(error));
      return undefined;
    });
  async function readHistory() {
    const updated = await orNote(updateHistory(repository, context));
    if (updated?.markRefused) notes.add(NOTES.cannotMark);
    for (const { id, at } of updated?.newBuilds ?? []) {
      if (new Date(at) >= daysAgo(days)) newBuilds.add(id);
    }
  }

  const isStored = await orNote(keepsFacts(tracker));
  const writes = !policy["dry-run"];
  if (isStored && writes) await readHistory();
  if (isStored === false) context.fixStates = await orNote(readRecentFixes(repository, context));
  const known = isStored ? await orNote(knownOf(tracker, repository)) : undefined;
  if (isStored && !known && problems.size === 0) notes.add(NOTES.missingScope("work-items:read"));
  const plan = await planSweep(repository, days, known, context);

  const swept = new Map<number, Swept>();
  const spare = () => github.remainingRequests() - RESERVED_REQUESTS;
  // With no cursor, a backfill that the limit cuts short gets further only by skipping what is done.
  const isFrugal = !known && spare() < plan.targets.length * MOST_REQUESTS_EACH;
  let isLimited = false;
  const mayGoOn = () => !isLimited && spare() >= MOST_REQUESTS_EACH;
  async function take(targets: Target[]) {
    for (const [index, target] of targets.entries()) {
      if (!mayGoOn()) return;
      const entry: Swept =
        (isFrugal && (await passOver(target, context))) ||
        (await sweepOne(repository, target, context));
      const failures = [...entry.failures, entry.reconciled?.commentFailure];
      isLimited = failures.some((failure) => failure?.code === "rate_limited");
      swept.set(entry.number, entry);
      onProgress(entry, `${index + 1}/${targets.length}`);
    }
  }
  await take(plan.targets);
  const left = plan.targets.length - swept.size;

  if (known && writes && swept.size > 0 && mayGoOn()) {
    await readHistory();
    const outdated = (await orNote(outdatedNumbers(repository, context))) ?? [];
    await take(outdated.map((number) => ({ number, isTracked: true })));
  }
  const ended = [...swept.values()].flatMap(({ reconciled }) => reconciled ?? []);
  const successors = mayGoOn() ? await orNote(findSuccessors(repository, ended, context)) : [];
  await take((successors ?? []).map(({ number }) => ({ number, isTracked: false })));

  if (known && writes) {
    const sweepCursor = plan.cursorAfter([...swept.values()]);
    await orNote(tracker.recordHistory({ ...keyOf(repository), sweepCursor }));
  }
  const lists = await orNote(
    listsOf(
      repository,
      [...newBuilds].map((id) => ({ id })),
      context,
    ),
  );
  const released = (lists ?? [])
    .filter(({ list }) => list?.fixed.length || list?.takenBack.length || list?.unknown.length)
    .map((one) => disclosed(one, repository, policy));
  return { swept: [...swept.values()], released, left, notes: [...notes], problems: [...problems] };
}

async function sweepOne(
  repository: LiveRepository,
  { number, listed, isTracked }: Target,
  given: LinkContext,
): Promise<Swept> {
  const context = { ...given, mayBeLinked: isTracked };
  try {
    // The list has aged by now. A body with no ID links nothing, so only others are read again.
    const reconciled = await (listed && !isTracked && !mayHoldId(listed.body)
      ? reconcile(listed, context)
      : reconcileAt({ ...repository, number }, context));
    return { number, reconciled, failures: reconciled.failures };
  } catch (error) {
    // A tool can attach any URL, and that must not fail every sweep from then on.
    if (!listed && hasCode(error, "not_found")) return { number, skipped: "missing", failures: [] };
    return { number, failures: [asFailure(error)] };
  }
}

/** Spends no GitHub request on a pull request whose every reference the tracker already holds. */
async function passOver({ listed, isTracked }: Target, { github, tracker }: TrackerContext) {
  const { references, parts } = readReferences(listed?.body);
  if (!listed || isTracked || references.length === 0 || parts.length > 0) return undefined;
  const reader = trackerReader(listed, tracker, github);
  for (const id of references) if ((await reader.lookUp(id)).state !== "ours") return undefined;
  return { number: listed.number, skipped: "linked", failures: [] } satisfies Swept;
}

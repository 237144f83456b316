import { Failure, hasCode } from "../contract/errors.js";
import { pullRequestUrl } from "../contract/pull-request-url.js";
import type { Ignored } from "../references/reading.js";
import type { Done } from "./apply.js";
import { disclose } from "./disclose.js";
import { NOTES } from "./explain.js";
import type { Lookup } from "./lookup.js";
import {
  failed,
  type Findings,
  heldId,
  isLinked,
  linkedAs,
  linkedIds,
  type Recorded,
  type Result,
  resultOf,
} from "./outcome.js";
import { fromOurComment } from "./plan.js";
import type { Facts } from "./read.js";

/** Puts together what was read and what was done. It is pure. */
export function findingsOf(done: Done, outsideCheck: boolean): Findings {
  const { facts } = done;
  const { pull, reading, conversation, lookups, policy } = facts;
  const recorded = done.recorded instanceof Failure ? undefined : done.recorded;
  const asked = withoutOldTypos(done.results, facts);
  const results = [...asked, ...earlierLinks(asked, facts, recorded)].map((result) =>
    withProgress(result, facts, recorded),
  );
  // For a link that the body has dropped, it helps to know why the ID that is left does not count.
  const explainsItself = ({ source, setback }: Result) => source !== "earlier" || !setback;
  const hasResult = (id: string) =>
    results.some((one) => [one.id, heldId(one)].includes(id) && explainsItself(one));
  const ignored = reading.ignored.filter(
    (entry) =>
      entry.reason === "malformed" ||
      (!hasResult(entry.id) && worthTelling(entry, lookups.get(entry.id))),
  );
  const isNew = linkedIds(results).some((id) => !conversation.header.linked.includes(id));
  const needsReRun = outsideCheck && policy["require-link"] && pull.state === "open";
  // A token that may only write needs no note as long as everything links.
  const isUnchecked =
    !results.every(isLinked) ||
    ignored.length > 0 ||
    conversation.header.linked.some((id) => !linkedIds(results).includes(id));
  return {
    pull,
    results: results.map((result) => disclose(result, facts)),
    ignored,
    titleIds: facts.titleIds.filter(({ id }) => lookups.get(id)?.state === "free"),
    affected:
      recorded?.affected.filter(({ stage }) => stage !== "abandoned") ?? affectedInMemory(facts),
    none: reading.none,
    limit: reading.limit,
    asksReRun: needsReRun && (isNew || conversation.header.asksReRun),
    notes: [
      ...(hasCode(facts.historyFailure, "forbidden") && results.some(isLinked)
        ? [NOTES.cannotReadHistory]
        : []),
      ...(conversation.mistyped ? [NOTES.mistyped] : []),
      ...(isUnchecked ? [...facts.missingScopes].sort().map(NOTES.missingScope) : []),
    ],
    problems: problemsOf(done, results, outsideCheck),
  };
}

const affectedInMemory = ({ pull, affects, fixStates }: Facts): Findings["affected"] =>
  affects.flatMap((number) => {
    const { fate, changeRequestIds = [] } = fixStates?.get(number) ?? {};
    const fix = { pullRequestUrl: pullRequestUrl({ ...pull, number }), reopenedReports: 0 };
    return changeRequestIds.map((id) => ({ id, stage: fate ?? "merged", ...fix }));
  });

/** An unknown ID in a command is forgotten once a later command has linked something. */
function withoutOldTypos(results: Result[], { conversation: { commands } }: Facts): Result[] {
  const lastNaming = (id: string) => commands.findLastIndex(({ ids }) => ids.includes(id));
  const lastGood = Math.max(-1, ...results.filter(isLinked).map(({ id }) => lastNaming(id)));
  return results.filter(
    ({ id, source, outcome }) =>
      source !== "command" || outcome !== "not_found" || lastNaming(id) >= lastGood,
  );
}

/** What the tracker holds for the pull request, though nothing asks for it now. */
function earlierLinks(asked: Result[], facts: Facts, recorded: Recorded | undefined): Result[] {
  const { hasTracker, conversation, lookups, requests } = facts;
  const earlier = new Map<string, Result | undefined>();
  const named = (id: string) => ({ id, source: "earlier" }) as const;
  for (const id of hasTracker ? [] : conversation.header.linked) {
    earlier.set(id, fromOurComment(named(id), facts));
  }
  for (const [id, found] of lookups) {
    if (found.state === "ours") earlier.set(id, linkedAs(named(id), found.record));
    if (found.state === "failed" && conversation.header.linked.includes(id)) {
      earlier.set(id, resultOf(named(id), failed(found.failure)));
    }
  }
  for (const record of recorded?.changeRequests ?? []) {
    earlier.set(record.id, linkedAs(named(record.id), record));
  }
  const shown = [...linkedIds(asked), ...(recorded ? [] : requests.map(({ id }) => id))];
  return [...earlier].flatMap(([id, result]) => (result && !shown.includes(id) ? [result] : []));
}

function withProgress(
  result: Result,
  { pull, fixStates }: Facts,
  recorded: Recorded | undefined,
): Result {
  if (!isLinked(result)) return result;
  const record = recorded?.changeRequests.find(({ id }) => id === heldId(result));
  if (!record) {
    const fate =
      fixStates?.get(pull.number)?.fate ?? (pull.state === "closed" ? "abandoned" : null);
    return { ...result, setback: fate === "abandoned" || fate === "reverted" ? fate : undefined };
  }
  const { stage, followUpKind, marksReports, fixesReports, isUnnamed, rootId } = record;
  return {
    ...result,
    followUp: followUpKind ?? undefined,
    setback: stage === "abandoned" || stage === "reverted" ? stage : undefined,
    progress: { fixesReports, isUnnamed, rootId },
    marksReports: marksReports && stage !== "in_review",
  };
}

function worthTelling({ labelled }: Ignored, found?: Lookup): boolean {
  return found?.state !== "missing" && (found?.record !== undefined || labelled);
}

/** The failures that fail the verdict, besides those of single IDs. */
function problemsOf(done: Done, results: Result[], outsideCheck: boolean): Failure[] {
  const { conversation, hasTracker, historyFailure } = done.facts;
  const problems = new Set<Failure>();
  // Unread comments may hide a command. That is an error, unless the run was about the body and
  // all of that is linked, or it could not have linked anyway.
  const allLinked = results.length > 0 && results.every(isLinked);
  if (conversation.failure && hasTracker && (outsideCheck || !allLinked)) {
    problems.add(conversation.failure);
  }
  // A pull request that shows no sign of a change request gets no comment over these.
  for (const failure of results.length > 0 ? [done.recorded, historyFailure] : []) {
    const isNoted = failure === historyFailure && hasCode(failure, "forbidden");
    if (failure instanceof Failure && !isNoted) problems.add(failure);
  }
  for (const result of results) if (result.outcome === "error") problems.delete(result.failure);
  return [...problems];
}

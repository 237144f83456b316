import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  NOTES,
  disclosed,
  renderDetails,
  renderSummary
} from "./chunk-JZ53MUEQ.js";
import {
  REMEMBERED_MS,
  daysAgo,
  decide,
  disclose,
  editedSince,
  failed,
  fromOurComment,
  heldId,
  isCopy,
  isLinked,
  isOld,
  isReleaseTag,
  keepsFacts,
  knownOf,
  linkedAs,
  linkedIds,
  listForSweep,
  listLinked,
  needsLook,
  otherStates,
  ownState,
  parseCommand,
  readBuilds,
  readFacts,
  readInMemory,
  resultOf,
  syncComment,
  updateHistory,
  writeHeader
} from "./chunk-FWH5ZMVJ.js";
import {
  CALLS_AT_ONCE
} from "./chunk-RKECKW6J.js";
import {
  copyOf,
  followUpKey
} from "./chunk-VQGYPD6S.js";
import {
  readReport
} from "./chunk-3KU5OB7O.js";
import {
  hasAll,
  listOf,
  parseVersion,
  previousOf,
  versioned
} from "./chunk-L74QT7TO.js";
import {
  LARGEST_PAGE,
  refName
} from "./chunk-YJNHLCEU.js";
import {
  mayHoldId,
  readReferences,
  uuid
} from "./chunk-6KT57THL.js";
import {
  parseInput
} from "./chunk-XOI3UNHS.js";
import {
  pLimit
} from "./chunk-5JB4GCB4.js";
import {
  codeSpan
} from "./chunk-UL6IYCQG.js";
import {
  parsePullRequestUrl,
  pullRequestUrl,
  samePullRequestUrl
} from "./chunk-6U5YKXFC.js";
import {
  object
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError,
  asFailure,
  hasCode,
  unlessMissing
} from "./chunk-WOOIL2WA.js";

// src/core/linking/six-tools.ts
async function applyWithSixTools(step, facts, tracker) {
  const { request, followUp } = step;
  const url = pullRequestUrl(facts.pull);
  let changeRequestId = step.changeRequestId;
  try {
    if (followUp) {
      const clientRequestId = followUpKey(changeRequestId, followUp.kind, facts.pull.id);
      const filed = followUp.kind !== "part" && await findFiled(followUp.copy, facts, tracker) || (await tracker.createChangeRequest({ ...followUp.copy, clientRequestId })).changeRequest;
      changeRequestId = filed.id;
    }
  } catch (error) {
    if (hasCode(error, "conflict"))
      return resultOf(request, { outcome: "conflict", reason: "edited" });
    return resultOf(request, failed(asFailure(error)));
  }
  try {
    const { changeRequest } = await tracker.attachPullRequest({ changeRequestId, url });
    return linkedAs(request, changeRequest, followUp?.kind);
  } catch (error) {
    if (hasCode(error, "not_found") && !followUp) return { refused: "not_found" };
    if (!hasCode(error, "conflict")) return resultOf(request, failed(asFailure(error)));
    const isReplaced = followUp?.kind === "replacement";
    return { refused: "conflict", ...isReplaced && { replacedBy: changeRequestId } };
  }
}
async function findFiled(copy, facts, tracker) {
  const { pull, requests, conversation } = facts;
  const known = [...requests, ...conversation.header.followUps].map(({ id }) => id);
  const { changeRequests } = await tracker.listChangeRequests({ limit: LARGEST_PAGE });
  return changeRequests.find(
    (record2) => samePullRequestUrl(record2.pullRequestUrl ?? "", pullRequestUrl(pull)) && !known.includes(record2.id) && JSON.stringify(copyOf(record2).copy) === JSON.stringify(copy)
  );
}

// src/core/linking/apply.ts
var MOST_ROUNDS = 25;
async function apply(first, context, readAgain) {
  const { tracker } = context;
  const facts = { ...first, standings: new Map(first.standings) };
  const refusals = /* @__PURE__ */ new Map();
  const results = /* @__PURE__ */ new Map();
  let recorded;
  let readHistory = false;
  async function readCommits() {
    if (readHistory || context.hasHistory) return false;
    readHistory = true;
    await updateHistory(facts.pull, context).catch((error) => {
      facts.historyFailure = asFailure(error);
    });
    return true;
  }
  if (facts.keepsFacts === true) await prepare(facts, tracker, readAgain, readCommits);
  let pending = facts.requests;
  for (let round = 1; round === 1 || pending.length > 0; round++) {
    const decisions = pending.map((request) => decide(request, facts));
    for (const { result } of decisions) results.set(result.id, result);
    const steps = decisions.flatMap(({ step }) => step ?? []);
    if (round > 1 && steps.length === 0) break;
    let applied;
    if (facts.keepsFacts === true) {
      const answer = await record(tracker, { ...ownState(facts), links: steps.map(linkOf) });
      applied = steps.map((step, index) => [step, readAnswer(step, index, answer)]);
      recorded = answer;
    } else {
      const applyOne = async (step) => [step, await applyWithSixTools(step, facts, tracker)];
      applied = await pLimit(CALLS_AT_ONCE).map(steps, applyOne);
    }
    pending = [];
    for (const [{ request, changeRequestId }, answer] of applied) {
      if (!("refused" in answer)) results.set(request.id, answer);
      else if (round === MOST_ROUNDS) {
        results.set(request.id, { ...resultOf(request, { outcome: "conflict" }), fate: "unknown" });
      } else {
        const replacements = new Map(refusals.get(request.id)?.replacements);
        if (answer.replacedBy) replacements.set(changeRequestId, answer.replacedBy);
        refusals.set(request.id, { code: answer.refused, replacements });
        facts.standings.set(request.id, await readAgain(request, refusals.get(request.id)));
        pending.push(request);
      }
    }
  }
  const needsHistory = !(recorded instanceof Failure) && recorded?.needsHistory && !context.inSweep;
  if (needsHistory && await readCommits()) recorded = await record(tracker, ownState(facts));
  return { facts, results: [...results.values()], recorded, readHistory };
}
async function prepare(facts, tracker, readAgain, readCommits) {
  const { pull, requests, standings, commits } = facts;
  const taken = requests.filter(({ id }) => standings.get(id)?.state === "taken");
  if (pull.state === "closed" && commits) await readCommits();
  const others = otherStates(facts);
  for (const state of others) await record(tracker, state);
  const mayRevert = !!pull.merge && taken.length > 0;
  if (mayRevert) {
    let answer = await record(tracker, ownState(facts));
    if (!(answer instanceof Failure) && answer.needsHistory && await readCommits()) {
      answer = await record(tracker, ownState(facts));
    }
    if (answer instanceof Failure) facts.historyFailure = answer;
    else
      facts.affects = answer.affected.map(
        (one) => parsePullRequestUrl(one.pullRequestUrl ?? "")?.number ?? 0
      );
  }
  for (const request of mayRevert || others.length > 0 ? taken : []) {
    standings.set(request.id, await readAgain(request));
  }
}
async function record(tracker, state) {
  const gone = "The tracker has stopped offering record_pull_request_state. Try again.";
  return await tracker.recordPullRequest(state).catch(asFailure) ?? new Failure("unavailable", gone);
}
var linkOf = ({ request, changeRequestId, followUp }) => ({
  changeRequestId,
  by: request.commanded ? "command" : "body",
  followUp: followUp?.kind
});
function readAnswer({ request }, index, answer) {
  if (answer instanceof Failure) return resultOf(request, failed(answer));
  const link = answer.links[index];
  if (link?.outcome === "conflict" || link?.outcome === "not_found")
    return { refused: link.outcome };
  const held = answer.changeRequests.find(({ id }) => id === link?.heldAs);
  if (held) return linkedAs(request, held);
  const message = "The tracker did not link it. Use a token that has the work-items:read scope too.";
  return resultOf(request, failed(new Failure("forbidden", message)));
}

// src/core/linking/findings.ts
function findingsOf(done, outsideCheck) {
  const { facts } = done;
  const { pull, reading, conversation, lookups, policy } = facts;
  const recorded = done.recorded instanceof Failure ? void 0 : done.recorded;
  const asked = withoutOldTypos(done.results, facts);
  const results = [...asked, ...earlierLinks(asked, facts, recorded)].map(
    (result) => withProgress(result, facts, recorded)
  );
  const explainsItself = ({ source, setback }) => source !== "earlier" || !setback;
  const hasResult = (id) => results.some((one) => [one.id, heldId(one)].includes(id) && explainsItself(one));
  const ignored = reading.ignored.filter(
    (entry) => entry.reason === "malformed" || !hasResult(entry.id) && worthTelling(entry, lookups.get(entry.id))
  );
  const isNew = linkedIds(results).some((id) => !conversation.header.linked.includes(id));
  const needsReRun = outsideCheck && policy["require-link"] && pull.state === "open";
  const isUnchecked = !results.every(isLinked) || ignored.length > 0 || conversation.header.linked.some((id) => !linkedIds(results).includes(id));
  return {
    pull,
    results: results.map((result) => disclose(result, facts)),
    ignored,
    titleIds: facts.titleIds.filter(({ id }) => lookups.get(id)?.state === "free"),
    affected: recorded?.affected.filter(({ stage }) => stage !== "abandoned") ?? affectedInMemory(facts),
    none: reading.none,
    limit: reading.limit,
    asksReRun: needsReRun && (isNew || conversation.header.asksReRun),
    notes: [
      ...hasCode(facts.historyFailure, "forbidden") && results.some(isLinked) ? [NOTES.cannotReadHistory] : [],
      ...conversation.mistyped ? [NOTES.mistyped] : [],
      ...isUnchecked ? [...facts.missingScopes].sort().map(NOTES.missingScope) : []
    ],
    problems: problemsOf(done, results, outsideCheck)
  };
}
var affectedInMemory = ({ pull, affects, fixStates }) => affects.flatMap((number) => {
  const { fate, changeRequestIds = [] } = fixStates?.get(number) ?? {};
  const fix = { pullRequestUrl: pullRequestUrl({ ...pull, number }), reopenedReports: 0 };
  return changeRequestIds.map((id) => ({ id, stage: fate ?? "merged", ...fix }));
});
function withoutOldTypos(results, { conversation: { commands } }) {
  const lastNaming = (id) => commands.findLastIndex(({ ids }) => ids.includes(id));
  const lastGood = Math.max(-1, ...results.filter(isLinked).map(({ id }) => lastNaming(id)));
  return results.filter(
    ({ id, source, outcome }) => source !== "command" || outcome !== "not_found" || lastNaming(id) >= lastGood
  );
}
function earlierLinks(asked, facts, recorded) {
  const { hasTracker, conversation, lookups, requests } = facts;
  const earlier = /* @__PURE__ */ new Map();
  const named = (id) => ({ id, source: "earlier" });
  for (const id of hasTracker ? [] : conversation.header.linked) {
    earlier.set(id, fromOurComment(named(id), facts));
  }
  for (const [id, found] of lookups) {
    if (found.state === "ours") earlier.set(id, linkedAs(named(id), found.record));
    if (found.state === "failed" && conversation.header.linked.includes(id)) {
      earlier.set(id, resultOf(named(id), failed(found.failure)));
    }
  }
  for (const record2 of recorded?.changeRequests ?? []) {
    earlier.set(record2.id, linkedAs(named(record2.id), record2));
  }
  const shown = [...linkedIds(asked), ...recorded ? [] : requests.map(({ id }) => id)];
  return [...earlier].flatMap(([id, result]) => result && !shown.includes(id) ? [result] : []);
}
function withProgress(result, { pull, fixStates }, recorded) {
  if (!isLinked(result)) return result;
  const record2 = recorded?.changeRequests.find(({ id }) => id === heldId(result));
  if (!record2) {
    const fate = fixStates?.get(pull.number)?.fate ?? (pull.state === "closed" ? "abandoned" : null);
    return { ...result, setback: fate === "abandoned" || fate === "reverted" ? fate : void 0 };
  }
  const { stage, followUpKind, marksReports, fixesReports, isUnnamed, rootId } = record2;
  return {
    ...result,
    followUp: followUpKind ?? void 0,
    setback: stage === "abandoned" || stage === "reverted" ? stage : void 0,
    progress: { fixesReports, isUnnamed, rootId },
    marksReports: marksReports && stage !== "in_review"
  };
}
function worthTelling({ labelled }, found) {
  return found?.state !== "missing" && (found?.record !== void 0 || labelled);
}
function problemsOf(done, results, outsideCheck) {
  const { conversation, hasTracker, historyFailure } = done.facts;
  const problems = /* @__PURE__ */ new Set();
  const allLinked = results.length > 0 && results.every(isLinked);
  if (conversation.failure && hasTracker && (outsideCheck || !allLinked)) {
    problems.add(conversation.failure);
  }
  for (const failure of results.length > 0 ? [done.recorded, historyFailure] : []) {
    const isNoted = failure === historyFailure && hasCode(failure, "forbidden");
    if (failure instanceof Failure && !isNoted) problems.add(failure);
  }
  for (const result of results) if (result.outcome === "error") problems.delete(result.failure);
  return [...problems];
}

// src/core/linking/verdict.ts
var COUNTED_AS = {
  linked: "linked",
  abandoned: "abandoned",
  reverted: "reverted",
  would_link: "would be linked",
  held: "held",
  conflict: "in conflict",
  not_found: "not found",
  error: "failed"
};
var WAITING = ["untrusted", "draft", "no_secrets"];
function countedAs({ outcome, setback }) {
  return setback ?? outcome;
}
function countOutcomes(results) {
  return Object.entries(COUNTED_AS).flatMap(([outcome, words]) => {
    const count = results.filter((result) => countedAs(result) === outcome).length;
    return count > 0 ? [`${count} ${words}`] : [];
  });
}
function judge(findings, policy) {
  const { results, ignored, titleIds, affected, limit, problems } = findings;
  const broken = limit !== void 0 || problems.length > 0 || results.some(
    ({ outcome, source }) => outcome === "error" || source === "body" && ["conflict", "not_found"].includes(outcome)
  );
  const waiting = results.some(
    (result) => result.outcome === "held" && WAITING.includes(result.reason)
  );
  const linked = results.some(({ outcome }) => outcome === "linked" || outcome === "would_link");
  const unmet = policy["require-link"] && (waiting || !linked);
  const exemption = unmet ? findExemption(findings, policy) : void 0;
  const counts = countOutcomes(results);
  const undone = affected.filter(({ stage }) => stage === "reverted").length;
  const more = {
    undone,
    restored: affected.length - undone,
    ignored: ignored.length + titleIds.length
  };
  for (const [words, count] of Object.entries(more))
    if (count > 0) counts.push(`${count} ${words}`);
  const headline = [
    `${counts.join(", ") || (limit || broken ? "Nothing was linked" : "No change request is named")}.`,
    results.some(({ reason }) => reason === "not_verified") && "Not verified with the tracker.",
    unmet && (exemption ? `No link is required: ${exemption}.` : "A link is required.")
  ];
  return {
    passed: !broken && (!unmet || exemption !== void 0),
    headline: headline.filter(Boolean).join(" "),
    wantsReference: unmet && !exemption && !broken && results.length === 0
  };
}
function findExemption({ pull, none }, policy) {
  if (none) return 'the body says "OpenTester: none"';
  if (pull.state === "closed") return "the pull request is closed";
  if (!pull.isFromFork && isCopy(pull, policy)) return "its author or branch is on an ignore list";
  return void 0;
}

// src/core/linking/reconcile.ts
var MOST_RELATED = 50;
async function reconcileAt(ref, context) {
  const comments = context.github.comments(ref);
  comments.catch(() => void 0);
  return reconcile(await context.github.get(ref), context, comments);
}
async function reconcile(pull, context, comments = context.github.comments(pull)) {
  const { reconciled, done } = await reconcileOne(pull, context, comments);
  const { tracker, inSweep } = context;
  const { fixStates, affects } = done.facts;
  if (!tracker || inSweep) return reconciled;
  try {
    const related = { ...context, tracker, fixStates };
    const numbers = done.readHistory ? await outdatedNumbers(pull, related) : fixStates ? affects : [];
    const others = numbers.filter((number) => number !== pull.number);
    for (const other of await reconcileAll(pull, others, related)) {
      reconciled.failures.push(...other.failures);
      reconciled.endedIds.push(...other.endedIds);
    }
  } catch (error) {
    reconciled.failures.push(asFailure(error));
  }
  return reconciled;
}
async function outdatedNumbers(repository, context) {
  if (context.fixStates) return editedSince(context.fixStates, daysAgo(context.sweepDays ?? 1));
  const { pullRequests = [] } = await knownOf(context.tracker, repository) ?? {};
  return pullRequests.flatMap(({ number, why }) => why === "outdated" ? number : []);
}
async function reconcileAll(repository, numbers, given) {
  const { github } = given;
  const context = { ...given, mayBeLinked: true, exclusive: false, hasHistory: true };
  const all = [];
  for (const number of numbers.slice(0, MOST_RELATED)) {
    const pull = await github.get({ ...repository, number }).catch(unlessMissing);
    if (pull) all.push((await reconcileOne(pull, context, github.comments(pull))).reconciled);
  }
  return all;
}
async function reconcileOne(pull, context, comments) {
  const { tracker, policy, outsideCheck = false } = context;
  const writes = tracker !== void 0 && !policy["dry-run"];
  const { facts, readAgain } = await readFacts(pull, context, comments);
  const done = writes && readAgain ? await apply(facts, { ...context, tracker }, readAgain) : { facts, results: facts.requests.map((request) => decide(request, facts).result) };
  const findings = findingsOf(done, outsideCheck);
  const { results, problems, asksReRun } = findings;
  const verdict = judge(findings, policy);
  const details = renderDetails(findings, verdict);
  const markdown = renderSummary(verdict.headline, details);
  const errors = results.flatMap((result) => result.outcome === "error" ? [result.failure] : []);
  const unread = hasCode(facts.historyFailure, "forbidden") ? void 0 : facts.historyFailure;
  const unrecorded = pull.state === "open" ? [] : [facts.keepsFacts, unread];
  const unshown = [...unrecorded, done.recorded].filter((value) => value instanceof Failure);
  const reconciled = {
    ...findings,
    verdict,
    markdown,
    endedIds: results.flatMap(
      ({ id, setback, progress }) => setback ? [id, progress?.rootId ?? id] : []
    ),
    failures: [.../* @__PURE__ */ new Set([...errors, ...problems, ...unshown])],
    commentFailure: facts.conversation.failure
  };
  const { own, header } = facts.conversation;
  const isIncomplete = !details && unshown.length > 0;
  const isLongOver = pull.state !== "open" && isOld(pull.updatedAt, context);
  const isForgotten = context.inSweep && isLongOver && own?.length === 0;
  if (writes && policy.comment && own && !isIncomplete && !isForgotten) {
    const body = details ? `${writeHeader(header, results, asksReRun)}

${markdown}` : void 0;
    await syncComment(pull, context, own, body).catch((error) => {
      reconciled.commentFailure = asFailure(error);
    });
  }
  return { reconciled, done };
}

// src/core/linking/release.ts
import { isDeepStrictEqual } from "node:util";
var DRAFT = "The release is a draft. It counts once it is published.";
async function release(named, request, context) {
  const { github, tracker, policy } = context;
  const tag = request.tag.replace(/^refs\/tags\//, "");
  const { version = tag, since } = request;
  parseInput(object({ release: refName, version: refName }), { release: tag, version });
  const passedOver = (note) => ({ tag, version, notes: [note] });
  const isHash = /^[\da-f]{7,64}$/.test(tag);
  if (!isHash && !isReleaseTag(tag, policy))
    return passedOver("The tag does not match `release-tags`.");
  if (!isHash && request.version === void 0 && !parseVersion(tag))
    return passedOver("Its name has no version in it. Give one as `version`.");
  const repository = await github.history.repository(named);
  const build = await findBuild(repository, { tag, version: request.version }, context);
  const builds = [build, ...since ? [await findBuild(repository, { tag: since }, context)] : []];
  const isStored = await keepsFacts(tracker) && !policy["dry-run"];
  const list = await (isStored ? listFromTracker : listFromMemory)(repository, builds, context);
  if (typeof list === "string") return passedOver(list);
  return disclosed({ tag, ...list }, repository, policy);
}
async function findBuild(repository, { tag, version }, { github: { history } }) {
  const tagged = await history.commit(repository, `tags/${tag}`);
  const commit = tagged ?? (/^[\da-f]{7,64}$/.test(tag) ? await history.commit(repository, tag) : void 0);
  if (!commit) {
    const message = `${repository.owner}/${repository.repo} has no tag or commit ${codeSpan(tag)}. Give a tag or a commit's hash, not a branch, and push it first.`;
    throw new Failure("not_found", message);
  }
  if (!parseVersion(version ?? (tagged ? tag : ""))) {
    throw new InputError(
      "Give `version`: the build's name as testers see it, such as 2.4.2 (312)."
    );
  }
  const own = tagged && parseVersion(tag) ? tag : null;
  return { id: own ?? version ?? tag, tag: own, name: version, commit: commit.sha, at: commit.at };
}
async function listFromTracker(repository, named, context) {
  const updated = await updateHistory(repository, context, named);
  if (!updated) return NOTES.missingScope("work-items:read");
  const [id = "", since] = named.map((one) => one.id);
  const [list] = await listsOf(repository, [{ id, since }], context);
  return list ? { ...list, notes: updated.markRefused ? [NOTES.cannotMark] : [] } : DRAFT;
}
async function listsOf(repository, lists, { tracker }) {
  const known = lists.length > 0 ? await knownOf(tracker, repository, { lists }) : void 0;
  return (known?.lists ?? []).map(({ id, previous, ...list }) => ({
    tag: id,
    version: known?.builds.find((one) => one.id === id)?.name ?? id,
    list: { ...list, previous },
    notes: []
  }));
}
async function listFromMemory(repository, named, context) {
  const { tracker, policy } = context;
  const read = await readBuilds(repository, { builds: [], unreleasedSince: null }, named, context);
  const all = versioned(read.map((one) => ({ ...one, present: [], unknown: [] })));
  const [own, since] = named.map(({ id }) => all.find((one) => one.id === id));
  if (!own) return DRAFT;
  const before = since ?? previousOf(own, all);
  const { linked, isWhole } = await listLinked(repository, tracker);
  const firstFiled = Math.min(...linked.map(({ createdAt = "" }) => Date.parse(createdAt) || 0));
  const earliest = before ? Date.parse(before.at) - REMEMBERED_MS : firstFiled - REMEMBERED_MS;
  const builds = before ? [before, own] : [own];
  const memory = await readInMemory(
    repository,
    { linked, since: new Date(earliest), builds },
    context
  );
  const [build = own, previous] = [own, before].map(
    (one) => memory.builds.find(({ id }) => id === one?.id)
  );
  const fixes = fixesIn(memory);
  const list = listOf(build, previous, fixes);
  const notes = [
    ...policy["dry-run"] ? ["This is a dry run, so the tracker was not told."] : [],
    ...isWhole ? [] : ["The list may be incomplete: only the newest change requests were read."]
  ];
  const shown = (some) => some.map(({ id, title, pullRequestUrl: pullRequestUrl2 }) => ({ id, title, pullRequestUrl: pullRequestUrl2 }));
  const { fixed, takenBack, unknown } = list;
  const listed = {
    version: own.name,
    notes,
    list: {
      previous: before?.name ?? null,
      fixed: shown(fixed),
      takenBack: shown(takenBack),
      unknown: shown(unknown)
    }
  };
  if (await tracker.offers("get_history")) return listed;
  const inBuild = fixes.filter(({ numbers }) => hasAll(build, numbers));
  const reverted = fixes.filter(({ number }) => memory.states.get(number)?.fate === "reverted");
  const stillFixed = reportsOf(inBuild);
  const toReopen = reportsOf([...takenBack, ...reverted]).filter((id) => !stillFixed.includes(id));
  const hasOtherWork = (issueId) => linked.some(
    (one) => one.issueIds?.includes(issueId) && !inBuild.some((fix) => isSameWork(fix, one) && (one.number ?? !one.pullRequestUrl)) && (memory.states.get(one.number ?? 0)?.fate ?? "merged") === "merged"
  );
  const toMark = await withStatus(reportsOf(fixed), ["open", "confirmed"], context);
  return {
    ...listed,
    toMark: toMark.map((report) => ({ ...report, hasOtherWork: hasOtherWork(report.id) })),
    toReopen: await withStatus(toReopen, ["fixed"], context)
  };
}
var reportsOf = (some) => [...new Set(some.flatMap(({ issueIds = [] }) => issueIds))];
async function withStatus(ids, statuses, { tracker }) {
  const reports = await pLimit(CALLS_AT_ONCE).map(ids, async (id) => {
    const found = await tracker.getFeedback({ issueId: id }).catch((error) => {
      if (hasCode(error, "forbidden")) return { feedback: {} };
      if (hasCode(error, "not_found")) return void 0;
      throw error;
    });
    const { status } = found?.feedback ?? {};
    if (!found || typeof status === "string" && !statuses.includes(status)) return [];
    return [{ id, title: readReport(found.feedback).title }];
  });
  return reports.flat();
}
var isSameWork = (a, b) => a.id === b.id || !!a.issueIds && a.title === b.title && isDeepStrictEqual(a.issueIds, b.issueIds);
function fixesIn({ linked, pulls }) {
  const bodies = new Map(pulls.map((pull) => [pull.number, pull]));
  const here = linked.flatMap((one) => {
    const pull = bodies.get(one.number ?? 0);
    if (!pull) return [];
    const family = linked.filter((other) => isSameWork(other, one)).map(({ id }) => id);
    const { references, parts } = readReferences(pull.body);
    const names = (ids) => ids.some((id) => family.includes(id));
    const isWhole = names(references) || references.length + parts.length === 0;
    return [
      { ...one, number: pull.number, isWhole, isPart: names(parts) && pull.state !== "closed" }
    ];
  });
  return here.filter(({ isWhole }) => isWhole).sort((a, b) => a.number - b.number).map((fix) => {
    const parts = here.filter((one) => one.isPart && isSameWork(one, fix));
    return { ...fix, numbers: [fix, ...parts].map(({ number }) => number) };
  });
}

// src/core/linking/order.ts
var MOST_MENTIONS = 100;
var ANY_ID = new RegExp(uuid, "gi");
function linkOrder(a, b) {
  const byAge = a.repositoryId === b.repositoryId ? a.number - b.number : a.id - b.id;
  return Number(b.state === "merged") - Number(a.state === "merged") || byAge;
}
function mentionedIds(text) {
  return [...new Set(text?.toLowerCase().match(ANY_ID))].slice(0, MOST_MENTIONS);
}
function namedIds({ body }, comments) {
  const mentioned = mentionedIds(body);
  const needsReading = mayHoldId(body) && [0, MOST_MENTIONS].includes(mentioned.length);
  const commands = comments.map((comment) => parseCommand(comment.body));
  const commanded = commands.flatMap((command) => typeof command === "object" ? command.ids : []);
  const inBody = needsReading ? readReferences(body).references : mentioned;
  return [.../* @__PURE__ */ new Set([...inBody, ...commanded])];
}
async function linkEarlierRivals(own, findRivals) {
  const linked = /* @__PURE__ */ new Set([own.pull.id]);
  async function linkAheadOf(contender, linkable) {
    let wanted = linkable;
    const rivals = wanted.length > 0 ? await findRivals(wanted) : [];
    for (const rival of rivals.sort((a, b) => linkOrder(a.pull, b.pull))) {
      if (wanted.length === 0 || linkOrder(rival.pull, contender.pull) >= 0) return;
      if (linked.has(rival.pull.id)) continue;
      const ids = await linkableIds(rival);
      if (!ids.some((id) => wanted.includes(id))) continue;
      linked.add(rival.pull.id);
      await linkAheadOf(rival, ids);
      const policy = { ...rival.context.policy, comment: false };
      throwIfUnclear((await reconcile(rival.pull, { ...rival.context, policy })).failures);
      wanted = await linkableIds(contender);
    }
  }
  await linkAheadOf(own, await linkableIds(own));
}
async function linkableIds({ pull, context }) {
  const policy = { ...context.policy, "dry-run": true };
  const { results, failures } = await reconcile(pull, { ...context, policy });
  throwIfUnclear(failures);
  return results.flatMap(
    ({ id, outcome }) => ["would_link", "error"].includes(outcome) ? id : []
  );
}
var isRefusal = (error) => hasCode(error, "unauthorized", "forbidden", "not_found");
function throwIfUnclear(failures) {
  const failure = failures.find((one) => !isRefusal(one));
  if (failure) throw failure;
}

// src/core/linking/successors.ts
var MOST_SUCCESSORS = 10;
async function findSuccessors(repository, ended, { github, tracker, policy, sweepDays = 1 }) {
  const endedIds = ended.flatMap((one) => one.endedIds);
  const mayFollowUp = tracker && policy["on-conflict"] === "continue" && !policy["dry-run"];
  if (!mayFollowUp || endedIds.length === 0) return [];
  const namesOne = (ids) => ids.some((id) => endedIds.includes(id));
  const since = daysAgo(sweepDays);
  return (await listForSweep(github, repository, { since, allOpen: true })).filter((pull) => needsLook(pull, since) && namesOne(mentionedIds(pull.body))).filter(({ body }) => namesOne(readReferences(body).references)).filter(({ id }) => !ended.some(({ pull, verdict }) => pull.id === id && verdict.passed)).slice(0, MOST_SUCCESSORS);
}

export {
  countOutcomes,
  reconcileAt,
  reconcile,
  outdatedNumbers,
  mentionedIds,
  namedIds,
  linkEarlierRivals,
  isRefusal,
  findSuccessors,
  release,
  listsOf
};

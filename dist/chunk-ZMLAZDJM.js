import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  require_picomatch
} from "./chunk-7JJTMAJC.js";
import {
  isMerged
} from "./chunk-6S5CPA3X.js";
import {
  readPages
} from "./chunk-A4VBM2O6.js";
import {
  pLimit
} from "./chunk-5JB4GCB4.js";
import {
  mayHoldId,
  readReferences,
  uuid
} from "./chunk-NLI3FEVK.js";
import {
  ignoreReasons,
  limitExplanations,
  limits,
  partLine
} from "./chunk-S5HLPU7C.js";
import {
  Failure,
  InputError,
  LARGEST_PAGE,
  MOST_TAGS_KEPT,
  TOOL_SCOPES,
  __toESM,
  array,
  asFailure,
  boolean,
  codeSpan,
  counted,
  createChangeRequest,
  hasCode,
  iso_exports,
  number,
  object,
  oneLine,
  parseInput,
  parsePullRequestUrl,
  preprocess,
  pullRequestLine,
  pullRequestUrl,
  refName,
  samePullRequestUrl,
  shorten,
  string,
  unlessMissing
} from "./chunk-XC4ZPBWL.js";

// src/linking/outcome.ts
var asText = (value) => typeof value === "string" && value.trim() ? value : void 0;
function resultOf({ id, source }, outcome, record2) {
  return {
    id,
    source,
    ...outcome,
    pullRequestUrl: record2?.pullRequestUrl ?? null,
    title: asText(record2?.title),
    criteria: asText(record2?.acceptanceCriteria),
    trackerText: outcome.outcome === "error" ? outcome.failure.trackerText : void 0
  };
}
function linkedAs(named, record2, followUp2) {
  const continuedAs = record2.id === named.id ? void 0 : record2.id;
  return { ...resultOf(named, { outcome: "linked" }, record2), followUp: followUp2, continuedAs };
}
var failed = (failure) => ({
  outcome: "error",
  reason: failure.code,
  failure
});
function publicResult({ id, outcome, reason, pullRequestUrl: pullRequestUrl2, continuedAs }) {
  return { id, outcome, reason, pullRequestUrl: pullRequestUrl2, continuedAs };
}
var isLinked = ({ outcome }) => outcome === "linked";
var heldId = ({ id, continuedAs }) => continuedAs ?? id;
var linkedIds = (results) => [...new Set(results.filter(isLinked).map(heldId))];

// src/linking/command.ts
var ADDRESSED = /^\uFEFF?(?:\r?\n)* {0,3}\/opentester(?=\s|$)(.*)/i;
var ID = new RegExp(`^(\`?)(${uuid})\\1\\.?$`);
var VERBS = ["link", "continue"];
var commandFor = (id, verb = "link") => `/opentester ${verb} ${id}`;
function parseCommand(comment) {
  const line = ADDRESSED.exec(comment ?? "")?.[1];
  if (line === void 0) return void 0;
  const [first, ...words] = line.toLowerCase().match(/[^\s,、]+/g) ?? [];
  const verb = VERBS.find((known) => known === first);
  const ids = new Set(words.map((word) => ID.exec(word)?.[2] ?? ""));
  const valid = verb && ids.size > 0 && ids.size <= limits.references && !ids.has("");
  return valid ? { verb, ids: [...ids] } : "mistyped";
}

// src/linking/explain-text.ts
var LONGEST_CRITERIA = 1500;
var MOST_CRITERIA = 12;
var quoted = (text, length = 300) => codeSpan(shorten(text.trim(), length));
function item(lead, { id, title: title2 }, ...rest) {
  const subject = title2 ? `${quoted(title2, 160)} \xB7 ${codeSpan(id)}` : codeSpan(id);
  return [`${lead} ${subject}`, ...rest.filter((line) => typeof line === "string")];
}
function criteriaList(criteria = "") {
  const lines = criteria.split(/[\r\n]+/).map(
    (line) => oneLine(line).replace(/^\s*(?:[-*+•]|\d+[.)])(?:\s+|$)(?:\[[ x]\]\s*)?/i, "").trim()
  ).filter(Boolean);
  let room = LONGEST_CRITERIA;
  const kept = lines.slice(0, MOST_CRITERIA).filter(({ length }) => (room -= length) >= 0);
  const leftOut = lines.length - kept.length;
  if (kept.length === 0)
    return leftOut > 0 ? ["Its acceptance criteria are too long to show."] : [];
  return [
    "Done when:",
    ...kept.map((line) => `- ${codeSpan(line)}`),
    ...leftOut > 0 ? [`- \u2026and ${counted(leftOut, "more line")} in the tracker.`] : []
  ];
}

// src/linking/explain-link.ts
function explainLink(result, pull) {
  const { setback, followUp: followUp2, continuedAs, source, reason } = result;
  const through = continuedAs && `the follow-up ${codeSpan(continuedAs)}`;
  if (setback) {
    const [lead, why] = setback === "reverted" ? ["\u23EA **Reverted**", whyReverted(result)] : ["\u21A9\uFE0F **Abandoned**", whyAbandoned(result, pull)];
    return item(lead, result, through && `It was linked through ${through}.`, why);
  }
  return item(
    "\u2705 **Linked**",
    result,
    followUp2 === "part" ? `This is a part of the work${through ? `, linked through ${through}` : ""}. The pull request that finishes it says ${codeSpan(pullRequestLine(firstId(result)))}.` : through && `Another pull request had it, so this one is linked through ${through}.`,
    reason && "Not verified: this run cannot reach the tracker, and relies on our earlier comment.",
    source === "earlier" && "The body does not name it, but a link is permanent.",
    followUp2 !== "part" && result.marksReports === true && whatIsMarked(result, pull),
    ...criteriaList(result.criteria)
  );
}
var firstId = ({ id, source, progress }) => source === "earlier" ? progress?.rootId ?? id : id;
function whatIsMarked({ progress }, { baseBranch, defaultBranch }) {
  if (progress?.landed === false) {
    return `It is merged into ${quoted(baseBranch)}. Its reports are marked fixed when it reaches ${quoted(defaultBranch)} or a release.`;
  }
  return progress?.othersInReview ? "It has landed. A report that another pull request in review also covers is marked fixed when that one ends." : "It has landed, and its open reports were marked fixed.";
}
function whyAbandoned(result, pull) {
  const id = firstId(result);
  const isPart = result.followUp === "part";
  const offered = result.progress && !isPart ? ", so its reports go back to the agents" : "";
  if (pull.state === "closed") {
    const replace = `, or comment ${codeSpan(commandFor(id, "continue"))} on the pull request that replaces it`;
    return `This pull request was closed without merging${offered}. Reopen it${isPart ? "" : replace}.`;
  }
  if (pull.state === "merged") {
    const mend = ` If this is its fix, someone with write access can comment ${codeSpan(commandFor(id))}.`;
    return `The body had stopped naming it by the merge${offered}.${isPart ? "" : mend}`;
  }
  const line = codeSpan(isPart ? partLine(id) : pullRequestLine(id));
  return `The body stopped naming it${offered}. A link is permanent, but merging will mark nothing fixed. To undo that, put back ${line}.`;
}
function whyReverted(result) {
  const line = (result.followUp === "part" ? partLine : pullRequestLine)(firstId(result));
  return `A merged pull request undid this one. Revert that revert to restore it, or open a new pull request with ${codeSpan(line)}.`;
}
function explainAffected(affected, pull) {
  const { id, stage, reopenedReports } = affected;
  const number2 = parsePullRequestUrl(affected.pullRequestUrl ?? "")?.number;
  const fix = number2 ? `Its fix, ${pullRequestUrl({ ...pull, number: number2 })},` : "Its fix";
  if (stage !== "reverted") {
    return item("\u{1F501} **Restored**", { id }, `${fix} stands again, because its revert was reverted.`);
  }
  const reopened = reopenedReports > 0 ? ` That reopened ${counted(reopenedReports, "report")}.` : "";
  return item(
    "\u23EA **Undone**",
    { id },
    `${fix} is reverted.${reopened} A new pull request can name it again.`
  );
}

// src/linking/disclose.ts
function isInSameRepository(url, { owner, repo }) {
  const ref = parsePullRequestUrl(url);
  return !!ref && pullRequestUrl({ ...ref, owner, repo }) === pullRequestUrl(ref);
}
function disclose(result, { pull, policy, trusted }) {
  const showDetails = policy["show-details"] ?? pull.isPrivate;
  if (showDetails && (isLinked(result) || trusted === true)) return result;
  const url = result.pullRequestUrl;
  const isOwn = url !== null && isInSameRepository(url, pull);
  return {
    ...result,
    pullRequestUrl: isLinked(result) ? pullRequestUrl(pull) : isOwn ? url : null,
    title: void 0,
    criteria: void 0,
    trackerText: void 0
  };
}

// src/linking/explain.ts
var THE_LINE = codeSpan(pullRequestLine("<change-request id>"));
var START_ANEW = "Create a new change request for this pull request, and name that one instead.";
var NOTES = {
  wantsReference: `Add the line ${THE_LINE} to the body, or ${codeSpan(pullRequestLine("none"))} if there is no change request.`,
  mistyped: `The last command was not understood, and linked nothing. Its first line must be just ${codeSpan(commandFor("<id> [<id>...]"))}, or the same with \`continue\`, with at most 20 whole IDs.`,
  rerun: "If the check on this pull request is still red, re-run it.",
  cannotMark: "`on-merge: fixed` did nothing: it takes an opentester-link tracker, reached with a `feedback:write` token. Mark the reports fixed in the tracker.",
  cannotFollow: "`on-merge: fixed` cannot follow a merge into another branch, because this tracker keeps no stages. Mark the reports fixed in the tracker when it reaches the default branch.",
  cannotCompare: "Whether a merge has reached the default branch could not be checked. Give the GitHub token the permission `contents: read`.",
  missingScope: (scope) => `Some of this could not be checked, because the tracker token lacks the ${codeSpan(scope)} scope. Add it to the token.`
};
var LASTING_NOTES = [NOTES.cannotMark, NOTES.cannotFollow, NOTES.cannotCompare];
var HELD = {
  closed: () => "The pull request was closed without merging. Reopen it to link.",
  copied: (byCommand) => `Pull requests from this author or branch usually repeat another's text. If this one is the fix, ${byCommand}`,
  untrusted: (byCommand) => `The author has no write access, and a link is permanent. To approve it, ${byCommand}`,
  draft: (byCommand) => `Drafts are not linked. Mark it ready for review, or ${byCommand}`,
  no_secrets: (byCommand) => `Runs for forks and Dependabot cannot reach the tracker. To link it, ${byCommand}`
};
var FATES = {
  open: ", which is open",
  merged: ", which is merged",
  closed: ", which was closed without merging",
  abandoned: ", which was closed or stopped naming it",
  reverted: ", which was reverted",
  unknown: ""
};
var canComment = (command) => `someone with write access can comment ${codeSpan(command)}`;
function takenBy({ pullRequestUrl: url, fate = "unknown" }, pull) {
  const other = !url ? "another pull request" : isInSameRepository(url, pull) ? url : quoted(url);
  return `It is linked to ${other} already${FATES[fate]}.`;
}
var toContinue = ({ id }) => `A link is permanent. To link this one through a follow-up, ${canComment(commandFor(id, "continue"))}`;
function explainFailure({ code, message, retryable }, trackerText) {
  return [
    `${codeSpan(code)}: ${quoted(message, 500)}`,
    trackerText && `The tracker said ${quoted(trackerText, 500)}`,
    retryable ? "The next run or sweep tries again." : "`opentester-link doctor`, with the same settings, shows more."
  ].filter(Boolean).join(" ");
}
function explainResult(result, { pull, results }) {
  switch (result.outcome) {
    case "linked":
      return explainLink(result, pull);
    case "would_link": {
      const how = result.followUp ? "file a follow-up and link that" : "link it";
      return item(
        "\u{1F50D} **Would link**",
        result,
        `This is a dry run. Turn \`dry-run\` off to ${how}.`
      );
    }
    case "held":
      return item("\u23F8\uFE0F **Held**", result, whyHeld(result, pull));
    case "conflict":
      return item("\u274C **Conflict**", result, whyInConflict(result, pull));
    case "not_found": {
      const isHarmless = result.source === "command" && results.some(isLinked);
      return item(
        isHarmless ? "\u2796 **Skipped**" : "\u274C **Not found**",
        result,
        result.reason === "feedback" ? "This is a feedback ID. Create a change request for that report, and name the change request's ID instead." : `The tracker has no such change request. Check the ID, and correct the ${result.source === "body" ? "body" : "command"}.`
      );
    }
    case "error":
      return item("\u26A0\uFE0F **Error**", result, explainFailure(result.failure, result.trackerText));
  }
}
function whyHeld(result, pull) {
  const { id, reason, fate } = result;
  if (!fate || reason === "closed") return HELD[reason](canComment(commandFor(id)));
  const next = reason === "copied" ? "If this is a copy or a revert of that one, nothing needs doing." : toContinue(result);
  return `${takenBy(result, pull)} ${next}`;
}
function whyInConflict(result, pull) {
  switch (result.reason) {
    case "cannot_copy":
      return `It needs a follow-up, but the tracker's record has no usable ${(result.lacks ?? []).map(codeSpan).join(", ")} to copy. ${START_ANEW}`;
    case "edited":
      return `A follow-up was filed for it before it was edited, and the tracker will not say which. ${START_ANEW}`;
    case "withdrawn":
      return `Someone withdrew it. ${START_ANEW}`;
    default:
      return `${takenBy(result, pull)} ${toContinue(result)}`;
  }
}
function explainIgnored({ id, reason, line, partial }) {
  const [role, write] = partial ? ["does a part of it", partLine] : ["is its fix", pullRequestLine];
  const next = reason === "malformed" ? `Write the whole ID, as ${THE_LINE}.` : `If this pull request ${role}, write ${codeSpan(write(id))} as a paragraph of its own.`;
  return [
    `\u2796 **Ignored** ${quoted(id, 80)}`,
    `On line ${line}, the ID is ${ignoreReasons[reason]}. ${next}`
  ];
}
function explainTitleId({ id, place }) {
  return item(
    "\u2796 **Ignored**",
    { id },
    `The ID is only in the ${place}. If this pull request is its fix, add ${codeSpan(pullRequestLine(id))} to the body, as a paragraph of its own.`
  );
}

// src/linking/render.ts
var LARGEST_LIST_BYTES = 55e3;
var MOST_IGNORED = 20;
var listItem = (lines) => lines.reduce((item2, line) => `${item2}${line.startsWith("- ") ? "" : "  "}
  ${line}`).replace(/^/, "- ");
function fitList(items, bytes, alreadyLeftOut = 0) {
  let room = bytes;
  const kept = items.filter((item2) => (room -= Buffer.byteLength(item2) + 1) >= 0);
  const leftOut = items.length - kept.length + alreadyLeftOut;
  return [...kept, ...leftOut > 0 ? [`- \u2026and ${leftOut} more.`] : []].join("\n");
}
function renderDetails(findings, verdict) {
  const { pull, results, affected, ignored, titleIds, limit, notes, problems } = findings;
  const items = [
    ...results.map((result) => explainResult(result, findings)),
    ...affected.map((entry) => explainAffected(entry, pull)),
    ...problems.map((failure) => [`\u26A0\uFE0F **Error** ${explainFailure(failure)}`]),
    ...titleIds.map(explainTitleId),
    ...ignored.slice(0, MOST_IGNORED).map(explainIgnored)
  ];
  return [
    limit && limitExplanations[limit],
    fitList(items.map(listItem), LARGEST_LIST_BYTES, Math.max(0, ignored.length - MOST_IGNORED)),
    verdict.wantsReference && NOTES.wantsReference,
    ...notes,
    findings.asksReRun && NOTES.rerun
  ].filter(Boolean).join("\n\n");
}
function renderSummary(headline, details) {
  return `**OpenTester:** ${headline}

${details}`.trim();
}
function plainLines(markdown) {
  return markdown.split("\n").filter(Boolean).map((line) => line.replace(/^([^`*]*)\*\*([^*]+)\*\*/, "$1$2").trimEnd());
}

// src/linking/on-merge.ts
async function completeWithoutStages(results, { pull, policy }, tracker) {
  const after = { results: [...results], problems: [], notes: [] };
  if (pull.state !== "merged" || policy["on-merge"] !== "fixed") return after;
  for (const [index, result] of results.entries()) {
    const { outcome, followUp: followUp2, pullRequestUrl: url } = result;
    if (outcome !== "linked" || followUp2 === "part" || !url) continue;
    if (pull.baseBranch !== pull.defaultBranch) return { ...after, notes: [NOTES.cannotFollow] };
    try {
      const done = await tracker.completeChangeRequest({ changeRequestId: heldId(result), url });
      if (!done) return { ...after, notes: [NOTES.cannotMark] };
      after.results[index] = { ...result, marksReports: true };
    } catch (error) {
      const failure = asFailure(error);
      if (failure.code === "forbidden") return { ...after, notes: [NOTES.cannotMark] };
      after.problems.push(failure);
    }
  }
  return after;
}

// src/linking/holds.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var GLOB = { bash: true, dot: true, nonegate: true };
function isCopy({ author, headBranch }, policy) {
  return policy["ignore-authors"].some((login) => login.toLowerCase() === author.login.toLowerCase()) || policy["ignore-branches"].some((glob) => import_picomatch.default.isMatch(headBranch, glob, GLOB));
}
async function isTrusted(pull, github) {
  return pull.author.isBot && !pull.isFromFork || github.canWrite(pull, pull.author.login);
}
function findHold({ pull, policy, hasTracker, trusted }, commanded) {
  if (pull.state === "closed") return "closed";
  if (commanded) return hasTracker ? void 0 : "no_secrets";
  if (isCopy(pull, policy)) return "copied";
  if (trusted === false) return "untrusted";
  if (!hasTracker) return "no_secrets";
  if (trusted !== true) return trusted;
  return pull.isDraft && !policy["link-drafts"] ? "draft" : void 0;
}

// src/linking/follow-up.ts
import { createHash } from "node:crypto";
var { title, instructions, acceptanceCriteria, issueIds } = createChangeRequest.input.shape;
var copied = object({
  ...{ title, instructions, issueIds },
  acceptanceCriteria: preprocess((text) => text ?? void 0, acceptanceCriteria)
});
function copyOf(record2) {
  const { data, error } = copied.safeParse(record2);
  if (!error) return { copy: data, lacks: [] };
  return { lacks: [...new Set(error.issues.map(({ path }) => String(path[0])))] };
}
function followUpKey(followedId, kind, pull) {
  const subject = ["opentester-link", kind, followedId, kind === "replacement" ? "" : pull.id];
  const hex = createHash("sha256").update(subject.join(":")).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

// src/linking/plan.ts
var ENDED = ["closed", "abandoned", "reverted"];
function decide(request, facts) {
  const hold = findHold(facts, request.commanded);
  const standing = facts.standings.get(request.id);
  if (!standing) {
    const held = resultOf(request, keptBack(hold ?? "no_secrets"));
    return { result: fromOurComment(request, facts) ?? held };
  }
  const decision = decideWithoutHold(request, standing, facts);
  const { result } = decision;
  if (!hold || result.outcome === "linked" || standing.state === "failed") return decision;
  const fate = result.outcome === "conflict" ? result.fate : void 0;
  const about = { pullRequestUrl: result.pullRequestUrl, title: result.title, fate };
  return { result: { ...resultOf(request, keptBack(hold)), ...about } };
}
function fromOurComment(named, { conversation, pull }) {
  const { linked, followUps } = conversation.header;
  const isHeld = linked.includes(named.id);
  const filed = isHeld ? void 0 : followUps.findLast((one) => one.named === named.id);
  if (!isHeld && !filed) return void 0;
  return {
    ...resultOf(named, { outcome: "linked", reason: "not_verified" }),
    ...{ pullRequestUrl: pullRequestUrl(pull), followUp: filed?.kind, continuedAs: filed?.id }
  };
}
var keptBack = (hold) => hold instanceof Failure ? failed(hold) : { outcome: "held", reason: hold };
function decideWithoutHold(request, standing, facts) {
  const only = (outcome) => ({ result: resultOf(request, outcome) });
  switch (standing.state) {
    case "missing":
      return only({ outcome: "not_found", reason: standing.isFeedback ? "feedback" : void 0 });
    case "refused":
      return { result: { ...resultOf(request, { outcome: "conflict" }), fate: "unknown" } };
    case "failed":
      return only(failed(standing.failure));
    case "denied": {
      const unread = only(failed(standing.failure));
      if (request.kind === "part") return unread;
      return { ...unread, step: { request, changeRequestId: request.id } };
    }
    default:
      return decideFound(request, standing, facts);
  }
}
function decideFound(request, found, facts) {
  const { state, record: record2, held, attempts } = found;
  const part = held.find(({ kind }) => kind === "part");
  const whole = held.find(({ kind }) => kind !== "part");
  const linked = (link) => ({
    result: linkedAs(request, link.record, link.kind)
  });
  if (facts.keepsStages === true && record2.stage === "withdrawn" && held.length === 0) {
    return { result: resultOf(request, { outcome: "conflict", reason: "withdrawn" }, record2) };
  }
  if (request.kind === "part") return part ? linked(part) : followUp(request, record2, "part");
  if (state === "ours") return linked({ record: record2 });
  if (whole) return linked(whole);
  if (part && request.source === "command") return linked(part);
  const last = attempts.at(-1);
  if (!last) {
    const result = resultOf(request, { outcome: "would_link" }, record2);
    return { result, step: { request, changeRequestId: request.id } };
  }
  const live = attempts.find(({ fate }) => !ENDED.includes(fate));
  if (request.kind === "continue") {
    return live ? followUp(request, record2, "beside") : followUp(request, last.record, "replacement");
  }
  const blocked = (outcome, { record: record3, fate }) => ({
    result: { ...resultOf(request, outcome, record3), fate }
  });
  const { reverts } = facts;
  const undone = attempts.find((one) => Array.isArray(reverts) && isAmong(one, reverts, facts));
  if (undone) return blocked({ outcome: "held", reason: "copied" }, undone);
  if (live || facts.policy["on-conflict"] === "fail") {
    return blocked({ outcome: "conflict" }, live ?? last);
  }
  if (reverts instanceof Failure) return { result: resultOf(request, failed(reverts)) };
  return followUp(request, last.record, "replacement");
}
function followUp(request, followed, kind) {
  const { copy, lacks } = copyOf(followed);
  if (!copy) {
    const outcome = { outcome: "conflict", reason: "cannot_copy" };
    return { result: { ...resultOf(request, outcome, followed), lacks } };
  }
  return {
    result: { ...resultOf(request, { outcome: "would_link" }, followed), followUp: kind },
    step: { request, changeRequestId: followed.id, followUp: { kind, copy } }
  };
}
function numberHere({ record: record2 }, { pull }) {
  const url = record2.pullRequestUrl ?? "";
  return isInSameRepository(url, pull) ? parsePullRequestUrl(url)?.number : void 0;
}
var isAmong = (attempt, numbers, facts) => numbers.some((number2) => number2 === numberHere(attempt, facts));

// src/linking/plan-state.ts
var MOST_IDS = 100;
var MOST_URLS = 20;
function stateOf(pull, landed, heldUrls = []) {
  const { repositoryId, state, updatedAt, readAt, merge, baseBranch: branch } = pull;
  const url = pullRequestUrl(pull);
  const formerUrls = [...new Set(heldUrls)].flatMap((held) => held && held !== url ? [held] : []);
  return {
    ...{ url, repositoryId, state, updatedAt, readAt },
    formerUrls: formerUrls.slice(0, MOST_URLS),
    merge: merge && { ...merge, branch, landed }
  };
}
function namedIn(reading, commanded = [], recorded = []) {
  const { references, parts, limit } = reading;
  const given = { commanded: commanded.slice(-MOST_IDS), recorded: recorded.slice(0, MOST_IDS) };
  return limit ? void 0 : { references, parts, ...given };
}
function marking({ pull, policy, isOld: isOld2 }) {
  return { markFixed: pull.state === "merged" && policy["on-merge"] === "fixed", old: isOld2 };
}
function ownState(facts) {
  const { pull, reading, requests, conversation, landing, reverts } = facts;
  const commanded = requests.filter(({ commanded: commanded2, kind }) => commanded2 && kind !== "part");
  const standings = [...facts.standings.values()];
  const heldUrls = [
    ...[...standings, ...facts.lookups.values()].flatMap(
      (one) => one.state === "ours" ? one : []
    ),
    ...standings.flatMap((one) => "held" in one ? one.held : [])
  ].map(({ record: record2 }) => record2.pullRequestUrl);
  const landed = !(landing instanceof Failure) && landing?.landed === true;
  return {
    ...stateOf(pull, landed, heldUrls),
    ...marking(facts),
    named: namedIn(
      reading,
      commanded.map(({ id }) => id),
      conversation.header.linked
    ),
    reverts: reverts instanceof Failure ? [] : reverts,
    copies: backported(facts)
  };
}
function backported(facts) {
  const { pull, requests, standings, trusted, reverts } = facts;
  const mayRevert2 = reverts instanceof Failure || reverts.length > 0;
  if (pull.state !== "merged" || pull.isFromFork || trusted !== true || mayRevert2) return [];
  return requests.flatMap(({ id, kind, commanded }) => {
    const standing = standings.get(id);
    const isCopied = kind !== "part" && findHold(facts, commanded) === "copied";
    if (!isCopied || standing?.state !== "taken") return [];
    const numbers = standing.attempts.filter(({ fate }) => fate !== "abandoned").map((attempt) => numberHere(attempt, facts) ?? Infinity);
    return numbers.findLast((number2) => number2 < pull.number) ?? [];
  });
}
function otherStates(facts) {
  const { landing, standings } = facts;
  const carriers = landing instanceof Failure ? [] : landing?.carriers ?? [];
  return [
    ...carriers.map(({ pull, carries, landed }) => ({
      ...stateOf(pull, landed),
      ...marking(facts),
      named: namedIn(readReferences(pull.body)),
      copies: [carries]
    })),
    ...[...standings].flatMap(
      ([id, standing]) => standing.state === "taken" ? standing.attempts.flatMap((one) => ifChanged(one, id)) : []
    )
  ];
}
function ifChanged({ pull, record: record2 }, namedId) {
  if (!pull) return [];
  const reading = readReferences(pull.body);
  const stillNames = [namedId, record2.id].some((id) => reading.references.includes(id));
  if (pull.state !== "closed" && stillNames) return [];
  return [{ ...stateOf(pull, false, [record2.pullRequestUrl]), named: namedIn(reading) }];
}

// src/linking/comment-header.ts
var MARKER = "<!-- opentester-link -->";
var RE_RUN = "<!-- re-run -->";
var MOST_RECORDED = 100;
var MOST_FOLLOW_UPS = 40;
var ID2 = /[\da-f-]{36}/g;
var FOLLOW_UP = /([\da-f-]{36}):(replacement|beside|part):([\da-f-]{36})/g;
function readHeader(comments) {
  const lines = comments.flatMap((body) => body.split(/\r?\n\r?\n/, 1)[0]?.split(/\r?\n/) ?? []);
  const field = (name) => lines.filter((line) => line.startsWith(`<!-- ${name}:`)).join("");
  return {
    linked: [...new Set(field("linked").match(ID2))],
    followUps: [...field("follow-ups").matchAll(FOLLOW_UP)].map(
      ([, named, kind, id]) => ({ named, kind, id })
    ),
    asksReRun: lines.includes(RE_RUN)
  };
}
function writeHeader(before, results, asksReRun) {
  const filed = results.filter(isLinked).flatMap(
    ({ id: named, followUp: kind, continuedAs: id }) => kind && id ? [{ named, kind, id }] : []
  );
  const followUps = [...before.followUps, ...filed].map((f) => `${f.named}:${f.kind}:${f.id}`);
  const field = (name, items, most) => ["<!--", `${name}:`, ...[...new Set(items)].slice(0, most), "-->"].join(" ");
  return [
    MARKER,
    field("linked", [...before.linked, ...linkedIds(results)], MOST_RECORDED),
    ...followUps.length > 0 ? [field("follow-ups", followUps, MOST_FOLLOW_UPS)] : [],
    ...asksReRun ? [RE_RUN] : []
  ].join("\n");
}

// src/linking/comment.ts
async function ownComments(comments, github) {
  const own = [];
  for (const comment of comments) {
    if (comment.body.startsWith(MARKER) && await github.isSelf(comment.author)) own.push(comment);
  }
  return own;
}
async function syncComment(pull, { github, exclusive }, own, body) {
  const listOwn = async () => ownComments(await github.comments(pull), github);
  let present = own;
  if (body !== void 0 && own.length === 0) {
    await github.createComment(pull, body, async () => (await listOwn())[0]);
    if (exclusive) return;
    present = await listOwn();
  }
  for (const [index, comment] of present.entries()) {
    if (body === void 0 || index > 0) {
      await github.deleteComment(pull, comment.id).catch(unlessMissing);
    } else if (comment.body.replaceAll("\r\n", "\n").trim() !== body) {
      await github.updateComment(pull, comment.id, body);
    }
  }
}

// src/linking/conversation.ts
async function readConversation(pull, github, listing) {
  let failure;
  const remember = (error) => void (failure ??= asFailure(error));
  const comments = await listing.catch(remember);
  const commands = [];
  let mistyped = false;
  for (const { body, author } of comments ?? []) {
    const command = parseCommand(body);
    if (!command || author.isBot) continue;
    if (!await github.canWrite(pull, author.login).catch(remember)) continue;
    mistyped = command === "mistyped";
    if (command !== "mistyped") commands.push(command);
  }
  const own = comments && await ownComments(comments, github).catch(remember);
  const header = readHeader(own?.map(({ body }) => body) ?? []);
  return { commands, mistyped, own, header, failure };
}

// src/linking/hints.ts
var ID3 = new RegExp(`(?<![\\da-f])${uuid}(?![\\da-f])`, "gi");
function findTitleIds(title2 = "", branch = "") {
  const idsIn = (text) => text.toLowerCase().match(ID3) ?? [];
  const inTitle = idsIn(title2);
  return [.../* @__PURE__ */ new Set([...inTitle, ...idsIn(branch)])].map((id) => ({
    id,
    place: inTitle.includes(id) ? "title" : "branch name"
  }));
}
function speaksOfReverting(...texts) {
  return texts.some((text) => /revert|reappl/i.test(text ?? ""));
}

// src/linking/landing.ts
var MOST_CARRIERS = 10;
var MOST_TRIED_EACH = 3;
async function readLanding(pull, github) {
  const contains = async (ref, { merge }) => await github.contains(pull, ref, merge.commit).catch(unlessMissing) ?? false;
  const hasLanded = async (one) => one.baseBranch === pull.defaultBranch || contains(pull.defaultBranch, one);
  async function carrierOf(carried, seen) {
    const later = (await github.listMergedOn(pull, { head: carried.baseBranch })).filter(({ number: number2, merge }) => merge.at >= carried.merge.at && !seen.includes(number2)).sort((a, b) => a.merge.at.localeCompare(b.merge.at));
    const isToDefault = (one) => Number(one.baseBranch === pull.defaultBranch);
    later.sort((a, b) => isToDefault(b) - isToDefault(a));
    for (const next of later.slice(0, MOST_TRIED_EACH)) {
      if (await contains(next.headSha, carried)) return next;
    }
    return void 0;
  }
  if (await hasLanded(pull)) return { landed: true, carriers: [] };
  const carriers = [];
  for (let last = pull; carriers.length < MOST_CARRIERS && !carriers.at(-1)?.landed; ) {
    const next = await carrierOf(last, [pull.number, ...carriers.map((one) => one.pull.number)]);
    if (!next) break;
    carriers.push({ pull: next, carries: last.number, landed: await hasLanded(next) });
    last = next;
  }
  return { landed: false, carriers };
}

// src/linking/lookup.ts
function trackerReader(pull, tracker, github) {
  const missingScopes = /* @__PURE__ */ new Set();
  async function lookUp(changeRequestId) {
    try {
      const { changeRequest: record2 } = await tracker.getChangeRequest({ changeRequestId });
      if (!record2.pullRequestUrl) return { state: "free", record: record2 };
      const ours = await isThisPullRequest(record2.pullRequestUrl, pull, github);
      return { state: ours ? "ours" : "taken", record: record2 };
    } catch (error) {
      const failure = asFailure(error);
      if (failure.code === "not_found") return { state: "missing" };
      if (failure.code !== "forbidden") return { state: "failed", failure };
      missingScopes.add(TOOL_SCOPES.get_change_request);
      return { state: "denied", failure };
    }
  }
  async function isFeedback(issueId) {
    try {
      await tracker.getFeedback({ issueId });
      return true;
    } catch (error) {
      if (hasCode(error, "forbidden")) missingScopes.add(TOOL_SCOPES.get_feedback);
      return false;
    }
  }
  return { lookUp, isFeedback, missingScopes };
}
async function isThisPullRequest(url, pull, github) {
  const ref = parsePullRequestUrl(url);
  if (ref?.number !== pull.number) return false;
  if (pullRequestUrl(ref) === pullRequestUrl(pull)) return true;
  try {
    return (await github.get(ref)).id === pull.id;
  } catch (error) {
    if (hasCode(error, "not_found", "forbidden")) return false;
    throw error;
  }
}
function unreachableReader(failure) {
  return {
    lookUp: () => Promise.resolve({ state: "failed", failure }),
    isFeedback: () => Promise.resolve(false),
    missingScopes: /* @__PURE__ */ new Set()
  };
}

// src/linking/requests.ts
function findRequests({ references, parts }, commands) {
  const commanded = commands.flatMap(({ ids }) => ids);
  const continued = commands.flatMap(({ verb, ids }) => verb === "continue" ? ids : []);
  return [.../* @__PURE__ */ new Set([...references, ...parts, ...commanded])].map((id) => ({
    id,
    source: references.includes(id) || parts.includes(id) ? "body" : "command",
    kind: parts.includes(id) ? "part" : continued.includes(id) ? "continue" : "reference",
    commanded: commanded.includes(id)
  }));
}

// src/linking/reverts.ts
var SAYS_IT_REVERTS = /\bThis reverts commit ([\da-f]{7,64})\b/gi;
var BUTTON_BRANCH = /^revert-([1-9]\d{0,9})-/;
var MOST_COMMITS_TRACED = 30;
var MOST_REVERTED = 100;
var revertedBy = ({ message }) => [...message.matchAll(SAYS_IT_REVERTS)].map(([, sha = ""]) => sha.toLowerCase());
var isAmong2 = (shas, sha) => shas.some((short) => sha.startsWith(short));
async function readReverts(pull, github) {
  const commits = await github.commits(pull);
  const standing = standingCommits(commits);
  const byButton = await revertedByButton(pull, standing, github);
  const undone = byButton ? [byButton] : [];
  const statements = standing.flatMap(
    (commit) => revertedBy(commit).filter((short) => !commits.some(({ sha }) => sha.startsWith(short))).map((short) => ({ commit, short }))
  );
  const shas = statements.map(({ short }) => short);
  const judged = /* @__PURE__ */ new Set([pull.number, byButton?.number]);
  for (const { commit, short } of statements.slice(0, MOST_COMMITS_TRACED)) {
    if (undone.some(({ merge }) => merge.commit.startsWith(short))) continue;
    for (const target of await github.listMergedWith(pull, short)) {
      if (judged.has(target.number) || target.repositoryId !== pull.repositoryId) continue;
      judged.add(target.number);
      if (!await isWhollyReverted(target, shas, github)) continue;
      if (!await cameWithAnother(commit, pull, github)) undone.push(target);
    }
  }
  for (const target of undone) {
    if (undone.length >= MOST_REVERTED) break;
    const isNew = ({ id }) => !undone.some((one) => one.id === id);
    undone.push(...(await mergedInto(target, github)).filter(isNew));
  }
  return undone.map(({ number: number2 }) => number2).slice(0, MOST_REVERTED);
}
function standingCommits(commits) {
  const undone = [];
  return commits.toReversed().filter((commit) => {
    if (isAmong2(undone, commit.sha)) return false;
    undone.push(...revertedBy(commit));
    return true;
  });
}
async function revertedByButton(pull, commits, github) {
  const number2 = Number(BUTTON_BRANCH.exec(pull.headBranch)?.[1]);
  const hasRevert = commits.some(({ message }) => /^(Revert|Reapply) "/.test(message));
  if (!number2 || pull.isFromFork || !hasRevert) return void 0;
  const target = await github.get({ ...pull, number: number2 }).catch(unlessMissing);
  return target && isMerged(target) && target.number !== pull.number ? target : void 0;
}
async function isWhollyReverted(target, shas, github) {
  if (isAmong2(shas, target.merge.commit)) return true;
  const own = (await github.commits(target)).filter(({ isMerge }) => !isMerge);
  return own.length > 0 && own.every(({ sha }) => isAmong2(shas, sha));
}
async function cameWithAnother({ sha }, pull, github) {
  const brought = await github.listMergedWith(pull, sha);
  return brought.some(({ id, merge }) => id !== pull.id && merge.at <= pull.merge.at);
}
async function mergedInto(target, github) {
  if (target.isFromFork) return [];
  const merged = await github.listMergedOn(target, { base: target.headBranch });
  if (merged.length === 0) return [];
  const shas = (await github.commits(target)).map(({ sha }) => sha);
  return merged.filter(({ merge }) => shas.includes(merge.commit));
}

// src/linking/standing.ts
var FATE_OF_STAGE = {
  abandoned: "abandoned",
  reverted: "reverted",
  merged: "merged",
  released: "merged"
};
async function readStanding(request, sources, refusal) {
  const { reader } = sources;
  const found = refusal?.code === "not_found" ? void 0 : await reader.lookUp(request.id);
  if (!found || found.state === "missing") {
    return { state: "missing", isFeedback: await reader.isFeedback(request.id) };
  }
  if (refusal && (found.state === "denied" || found.state === "free")) return { state: "refused" };
  if (!found.record) return found;
  try {
    const { held, replacements } = await readFollowUps(found.record, sources, refusal);
    const needsNone = request.kind === "part" || held.some(({ kind }) => kind !== "part");
    const asksGitHub = !needsNone && sources.wantsFates(request);
    const attempts = [];
    for (const record2 of found.state === "taken" ? [found.record, ...replacements] : []) {
      attempts.push(await readAttempt(record2, sources, asksGitHub));
    }
    return { ...found, held, attempts };
  } catch (error) {
    return { state: "failed", failure: asFailure(error) };
  }
}
async function readFollowUps(named, sources, refusal) {
  const held = [];
  const chain = [named];
  for (const record2 of chain) {
    for (const { id, kind, isVerified } of followUpsOf(record2, sources, refusal)) {
      const found = await sources.reader.lookUp(id);
      if (found.state === "failed") throw found.failure;
      if (found.state === "ours") held.push({ kind, record: found.record });
      const isNext = isVerified && kind === "replacement" && !chain.some((one) => one.id === id);
      if (found.state === "taken" && isNext) chain.push(found.record);
    }
  }
  return { held, replacements: chain.slice(1) };
}
function followUpsOf(record2, sources, refusal) {
  if (sources.keepsStages) {
    return record2.followUps.flatMap(({ id, followUpKind, pullRequestUrl: pullRequestUrl2 }) => {
      const mayBeOurs = parsePullRequestUrl(pullRequestUrl2 ?? "")?.number === sources.pull.number;
      const matters = followUpKind === "replacement" || mayBeOurs;
      return matters ? [{ id, kind: followUpKind, isVerified: true }] : [];
    });
  }
  const replacement = refusal?.replacements.get(record2.id);
  return [
    ...sources.recorded.filter(({ named }) => named === record2.id).map(({ id, kind }) => ({ id, kind, isVerified: false })),
    ...replacement ? [{ id: replacement, kind: "replacement", isVerified: true }] : []
  ];
}
async function readAttempt(record2, { github, keepsStages }, asksGitHub) {
  const fate = keepsStages ? FATE_OF_STAGE[record2.stage] : void 0;
  const ref = parsePullRequestUrl(record2.pullRequestUrl ?? "");
  if (fate || !ref || !asksGitHub) return { record: record2, fate: fate ?? "unknown" };
  try {
    const pull = await github.get(ref);
    return { record: record2, fate: pull.state, pull };
  } catch (error) {
    if (error instanceof Failure && !error.retryable) return { record: record2, fate: "unknown" };
    throw error;
  }
}

// src/linking/read.ts
var MOST_HINT_LOOKUPS = 20;
var CALLS_AT_ONCE = 8;
var DAY_MS = 864e5;
var daysAgo = (days) => new Date(Date.now() - days * DAY_MS);
var isOld = (time2, { sweepDays }) => sweepDays !== void 0 && new Date(time2) < daysAgo(Math.max(1, sweepDays));
async function readFacts(pull, context, comments) {
  const { github, tracker, policy } = context;
  const reading = readReferences(pull.body);
  const conversation = await readConversation(pull, github, comments);
  const requests = findRequests(reading, conversation.commands);
  const isAsked = requests.length > 0 || conversation.header.linked.length > 0;
  const inBody = [...requests, ...reading.ignored].map(({ id }) => id);
  const titleIds = findTitleIds(pull.title, pull.headBranch).filter(
    ({ id }) => !inBody.includes(id) && pull.state !== "closed" && !isCopy(pull, policy)
  );
  const known = {
    ...{ pull, policy, reading, conversation, requests, titleIds },
    hasTracker: tracker !== void 0,
    isOld: isMerged(pull) && isOld(pull.merge.at, context)
  };
  const [trusted, { readAgain, ...fromTracker }] = await Promise.all([
    isAsked && isTrusted(pull, github).catch(asFailure),
    readTracker(known, context)
  ]);
  const facts = { ...known, ...fromTracker, trusted, reverts: [] };
  if (isMerged(pull) && facts.keepsStages === true) {
    if (isAsked || context.mayBeLinked || pull.baseBranch === pull.defaultBranch) {
      facts.landing = await readLanding(pull, github).catch(asFailure);
    }
    if (speaksOfReverting(pull.title, pull.body, pull.headBranch)) {
      facts.reverts = await readReverts(pull, github).catch(asFailure);
    }
  }
  return readAgain ? { facts, readAgain } : { facts };
}
async function readTracker(known, { github, tracker, policy, mayBeLinked }) {
  const { pull, conversation, requests } = known;
  const others = otherIds(known);
  const matters = requests.length + others.length > 0 || pull.state !== "open" || mayBeLinked;
  if (!tracker || !matters) {
    return {
      keepsStages: false,
      standings: /* @__PURE__ */ new Map(),
      lookups: /* @__PURE__ */ new Map(),
      missingScopes: /* @__PURE__ */ new Set()
    };
  }
  const keepsStages = await offersStages(tracker);
  const reader = keepsStages instanceof Failure ? unreachableReader(keepsStages) : trackerReader(pull, tracker, github);
  const sources = {
    ...{ pull, reader, github },
    keepsStages: keepsStages === true,
    recorded: conversation.header.followUps,
    wantsFates: ({ commanded }) => pull.state !== "closed" && (commanded || !isCopy(pull, policy))
  };
  const readAgain = (request, refusal) => readStanding(request, sources, refusal);
  const limit = pLimit(CALLS_AT_ONCE);
  const [standings, lookups] = await Promise.all([
    limit.map(requests, async (request) => [request.id, await readAgain(request)]),
    limit.map(others, async (id) => [id, await reader.lookUp(id)])
  ]);
  return {
    ...{ keepsStages, readAgain },
    standings: new Map(standings),
    lookups: new Map(lookups),
    missingScopes: reader.missingScopes
  };
}
var offersStages = (tracker) => tracker.offers("record_pull_request").catch(asFailure);
function otherIds({ reading, conversation, requests, titleIds }) {
  const { linked, followUps } = conversation.header;
  const isRequested = (id) => requests.some((request) => request.id === id);
  const ignored = reading.ignored.filter(({ id, reason }) => reason !== "malformed" && !isRequested(id)).sort((a, b) => Number(b.labelled) - Number(a.labelled));
  const hints = [...titleIds, ...ignored].slice(0, MOST_HINT_LOOKUPS).map(({ id }) => id);
  const read = followUps.filter(({ named }) => isRequested(named)).map(({ id }) => id);
  return [.../* @__PURE__ */ new Set([...linked, ...hints])].filter((id) => !isRequested(id) && !read.includes(id));
}

// src/linking/six-tools.ts
async function applyWithSixTools(step, facts, tracker) {
  const { request, followUp: followUp2 } = step;
  const url = pullRequestUrl(facts.pull);
  let changeRequestId = step.changeRequestId;
  try {
    if (followUp2) {
      const clientRequestId = followUpKey(changeRequestId, followUp2.kind, facts.pull);
      const filed = followUp2.kind !== "part" && await findFiled(followUp2.copy, facts, tracker) || (await tracker.createChangeRequest({ ...followUp2.copy, clientRequestId })).changeRequest;
      changeRequestId = filed.id;
    }
  } catch (error) {
    if (hasCode(error, "conflict"))
      return resultOf(request, { outcome: "conflict", reason: "edited" });
    return resultOf(request, failed(asFailure(error)));
  }
  try {
    const { changeRequest } = await tracker.attachPullRequest({ changeRequestId, url });
    return linkedAs(request, changeRequest, followUp2?.kind);
  } catch (error) {
    if (hasCode(error, "not_found") && !followUp2) return { refused: "not_found" };
    if (!hasCode(error, "conflict")) return resultOf(request, failed(asFailure(error)));
    const isReplaced = followUp2?.kind === "replacement";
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

// src/linking/apply.ts
var MOST_ROUNDS = 25;
async function apply(first, tracker, readAgain) {
  const facts = { ...first, standings: new Map(first.standings) };
  const refusals = /* @__PURE__ */ new Map();
  const results = /* @__PURE__ */ new Map();
  let recorded;
  if (facts.keepsStages === true) await recordOthers(facts, tracker, readAgain);
  let pending = facts.requests;
  for (let round = 1; round === 1 || pending.length > 0; round++) {
    const decisions = pending.map((request) => decide(request, facts));
    for (const { result } of decisions) results.set(result.id, result);
    const steps = decisions.flatMap(({ step }) => step ?? []);
    if (round > 1 && steps.length === 0) break;
    let applied;
    if (facts.keepsStages === true) {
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
  const done = { facts, results: [...results.values()], recorded };
  if (facts.keepsStages !== false) return done;
  return { ...done, ...await completeWithoutStages(done.results, facts, tracker) };
}
async function recordOthers(facts, tracker, readAgain) {
  const states = otherStates(facts);
  for (const state of states) await record(tracker, state);
  for (const request of states.length > 0 ? facts.requests : []) {
    if (decide(request, facts).result.outcome !== "conflict") continue;
    facts.standings.set(request.id, await readAgain(request));
  }
}
async function record(tracker, state) {
  const gone = "The tracker has stopped offering record_pull_request. Try again.";
  return await tracker.recordPullRequest(state).catch(asFailure) ?? new Failure("unavailable", gone);
}
var linkOf = ({ request, changeRequestId, followUp: followUp2 }) => ({
  changeRequestId,
  by: request.commanded ? "command" : "body",
  followUp: followUp2?.kind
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

// src/linking/findings.ts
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
  const cannotMark = recorded?.markRefused && results.some(isLinked);
  return {
    pull,
    results: results.map((result) => disclose(result, facts)),
    ignored,
    titleIds: facts.titleIds.filter(({ id }) => lookups.get(id)?.state === "free"),
    affected: recorded?.affected.filter(({ stage }) => stage !== "abandoned") ?? [],
    none: reading.none,
    limit: reading.limit,
    asksReRun: needsReRun && (isNew || conversation.header.asksReRun),
    notes: [
      ...done.notes ?? [],
      ...cannotMark ? [NOTES.cannotMark] : [],
      ...hasCode(facts.landing, "forbidden") && results.some(isLinked) ? [NOTES.cannotCompare] : [],
      ...conversation.mistyped ? [NOTES.mistyped] : [],
      ...isUnchecked ? [...facts.missingScopes].sort().map(NOTES.missingScope) : []
    ],
    problems: problemsOf(done, results, outsideCheck)
  };
}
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
function withProgress(result, { pull }, recorded) {
  if (!isLinked(result)) return result;
  const record2 = recorded?.changeRequests.find(({ id }) => id === heldId(result));
  if (!record2) return { ...result, setback: pull.state === "closed" ? "abandoned" : void 0 };
  const { stage, followUpKind, marksReports, landed, othersInReview, rootId, issueIds: issueIds2 } = record2;
  return {
    ...result,
    followUp: followUpKind ?? void 0,
    setback: stage === "abandoned" || stage === "reverted" ? stage : void 0,
    progress: { landed, othersInReview, rootId, issueIds: issueIds2 },
    marksReports
  };
}
function worthTelling({ labelled }, found) {
  return found?.state !== "missing" && (found?.record !== void 0 || labelled);
}
function problemsOf(done, results, outsideCheck) {
  const { conversation, hasTracker, landing, reverts } = done.facts;
  const problems = new Set(done.problems);
  const allLinked = results.length > 0 && results.every(isLinked);
  if (conversation.failure && hasTracker && (outsideCheck || !allLinked)) {
    problems.add(conversation.failure);
  }
  for (const failure of results.length > 0 ? [done.recorded, landing, reverts] : []) {
    const isNoted = failure === landing && hasCode(landing, "forbidden");
    if (failure instanceof Failure && !isNoted) problems.add(failure);
  }
  for (const result of results) if (result.outcome === "error") problems.delete(result.failure);
  return [...problems];
}

// src/linking/tracked.ts
async function listTracked(tracker, { owner, repo, repositoryId }, query = { need: "state" }) {
  const all = [];
  for (let after = 0; after !== null; ) {
    const input = {
      ...query,
      repository: `${owner}/${repo}`,
      repositoryId,
      after
    };
    const page = await tracker.listPullRequests(input);
    if (!page) return void 0;
    all.push(...page.pullRequests);
    after = page.next;
  }
  return all;
}

// src/linking/verdict.ts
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

// src/linking/reconcile.ts
var MOST_RELATED = 50;
async function reconcileAt(ref, context) {
  const comments = context.github.comments(ref);
  comments.catch(() => void 0);
  return reconcile(await context.github.get(ref), context, comments);
}
async function reconcile(pull, context, comments = context.github.comments(pull)) {
  const { reconciled, done } = await reconcileOne(pull, context, comments);
  const { github } = context;
  const forRelated = { ...context, mayBeLinked: true, exclusive: false };
  const numbers = /* @__PURE__ */ new Set([pull.number]);
  const addRelated = async (to) => {
    for (const number2 of await relatedNumbers(to, context)) {
      if (numbers.size <= MOST_RELATED) numbers.add(number2);
    }
  };
  try {
    await addRelated(done);
    for (const number2 of numbers) {
      if (number2 === pull.number) continue;
      const related = await github.get({ ...pull, number: number2 }).catch(unlessMissing);
      if (!related) continue;
      const next = await reconcileOne(related, forRelated, github.comments(related));
      reconciled.failures.push(...next.reconciled.failures);
      reconciled.endedIds.push(...next.reconciled.endedIds);
      await addRelated(next.done);
    }
  } catch (error) {
    reconciled.failures.push(asFailure(error));
  }
  return reconciled;
}
async function reconcileOne(pull, context, comments) {
  const { tracker, policy, outsideCheck = false } = context;
  const writes = tracker !== void 0 && !policy["dry-run"];
  const { facts, readAgain } = await readFacts(pull, context, comments);
  const done = writes && readAgain ? await apply(facts, tracker, readAgain) : { facts, results: facts.requests.map((request) => decide(request, facts).result) };
  const findings = findingsOf(done, outsideCheck);
  const { results, problems, asksReRun } = findings;
  const verdict = judge(findings, policy);
  const details = renderDetails(findings, verdict);
  const markdown = renderSummary(verdict.headline, details);
  const errors = results.flatMap((result) => result.outcome === "error" ? [result.failure] : []);
  const unrecorded = pull.state === "open" ? [] : [facts.keepsStages, facts.reverts];
  const unshown = [...unrecorded, done.recorded].filter((value) => value instanceof Failure);
  const reconciled = {
    ...{ ...findings, verdict, markdown },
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
async function relatedNumbers({ facts, recorded }, { tracker, inSweep }) {
  const { pull, reverts } = facts;
  if (!tracker || !recorded || recorded instanceof Failure || pull.state !== "merged") return [];
  const tracked = pull.isFromFork || inSweep ? [] : await listTracked(tracker, pull);
  return [
    ...reverts instanceof Failure ? [] : reverts,
    ...recorded.affected.flatMap(
      (one) => parsePullRequestUrl(one.pullRequestUrl ?? "")?.number ?? []
    ),
    ...(tracked ?? []).flatMap(({ number: number2, branch }) => branch === pull.headBranch ? number2 : [])
  ];
}

// src/linking/releases/context.ts
var RELEASES_LISTED = 100;

// src/github/releases.ts
var NEEDS = "contents: read";
var REPOSITORY = "GET /repos/{owner}/{repo}";
var time = iso_exports.datetime({ offset: true }).transform((value) => new Date(value).toISOString());
var releaseReply = object({
  tag_name: string(),
  draft: boolean(),
  created_at: time,
  published_at: time.nullable()
}).transform((release2) => ({
  tag: release2.tag_name,
  publishedAt: release2.draft ? null : release2.published_at,
  committedAt: release2.created_at
}));
var commitReply = object({
  sha: string(),
  commit: object({ committer: object({ date: time.optional() }).nullable() })
}).transform(({ sha, commit }) => ({
  sha,
  at: commit.committer?.date ?? (/* @__PURE__ */ new Date()).toISOString()
}));
function gitHubReleases(api) {
  return {
    repository: ({ owner, repo }) => api.request({
      ...{ to: "read the repository", needs: "metadata: read", route: REPOSITORY },
      parameters: { owner, repo },
      reply: object({
        id: number(),
        name: string(),
        private: boolean(),
        owner: object({ login: string() })
      }).transform((found) => ({
        ...{ owner: found.owner.login, repo: found.name },
        ...{ repositoryId: found.id, isPrivate: found.private }
      }))
    }),
    async list({ owner, repo }, since) {
      const releases = [];
      const call = { to: "list the releases", needs: NEEDS, route: `${REPOSITORY}/releases` };
      for await (const one of api.items({
        ...call,
        parameters: { owner, repo },
        reply: releaseReply
      })) {
        const endsPage = releases.push(one) % RELEASES_LISTED === 0;
        if (endsPage && (!since || one.committedAt < since)) break;
      }
      return releases;
    },
    get: ({ owner, repo }, tag) => api.request({
      ...{ to: "read the release", needs: NEEDS, route: `${REPOSITORY}/releases/tags/{tag}` },
      parameters: { owner, repo, tag },
      reply: releaseReply
    }).catch(unlessMissing),
    commitOf: ({ owner, repo }, tag) => api.request({
      ...{ to: "read the tag", needs: NEEDS, route: `${REPOSITORY}/commits/{ref}` },
      // A branch may have the same name. The page is that of the commit's files.
      parameters: { owner, repo, ref: `tags/${tag}`, per_page: 1 },
      reply: commitReply
    }).catch((error) => {
      if (hasCode(error, "invalid_input", "not_found")) return void 0;
      throw error;
    }),
    newCommits: ({ owner, repo }, base, head) => api.request({
      ...{ to: "compare two tags", needs: NEEDS, route: `${REPOSITORY}/compare/{basehead}` },
      parameters: { owner, repo, basehead: `${base}...${head}`, per_page: 100, page: 1 },
      reply: object({ total_commits: number(), commits: array(commitReply) }).transform(({ total_commits: total, commits }) => ({
        commits,
        isWhole: commits.length >= total
      }))
    })
  };
}

// src/linking/releases/describe.ts
var LARGEST_LIST_BYTES2 = 1e5;
function disclosed(released, repository, policy) {
  if (!released.fixes || (policy["show-details"] ?? repository.isPrivate)) return released;
  const fixes = released.fixes.map(({ id, pullRequestUrl: url }) => {
    const isHere = isInSameRepository(url ?? "", repository);
    return { id, title: void 0, pullRequestUrl: isHere ? url : null };
  });
  return { ...released, fixes };
}
function headlineOf({ version, fixes }) {
  if (!fixes) return `${codeSpan(version)} was passed over.`;
  const count = fixes.length === 1 ? "1 new fix" : `${fixes.length || "no"} new fixes`;
  return `${codeSpan(version)} has ${count}.`;
}
function lineOf({ id, title: title2, pullRequestUrl: url }) {
  const ref = parsePullRequestUrl(url ?? "");
  return `- ${title2 ? quoted(title2, 160) : codeSpan(id)}${ref ? ` (${pullRequestUrl(ref)})` : ""}`;
}
function fixedInThisVersion({ fixes = [] }) {
  if (fixes.length === 0) return "";
  return `## Fixed in this version

${fitList(fixes.map(lineOf), LARGEST_LIST_BYTES2)}`;
}
var releasedIds = (all) => [
  ...new Set(all.flatMap(({ fixes = [] }) => fixes.map(({ id }) => id)))
];
function summarizeRelease(found) {
  const [headline, { notes }] = [headlineOf(found), found];
  const list = fixedInThisVersion(found);
  return {
    ...{ headline, notes },
    released: releasedIds([found]),
    lines: list ? list.split("\n") : [],
    markdown: renderSummary(headline, [listToPaste(found), ...notes].filter(Boolean).join("\n\n"))
  };
}
function listToPaste(released) {
  const list = fixedInThisVersion(released);
  return list && `~~~markdown
${list}
~~~`;
}

// src/linking/releases/catch-up.ts
var shasOf = (commits) => commits.flatMap(({ sha, revertedBy: revertedBy2 }) => [sha, ...shasOf(revertedBy2)]);
async function catchUp(repository, { tracked, unreleased }, context) {
  const unmerged = tracked.filter(({ commits }) => commits.length === 0);
  const fixes = [...unreleased, ...unmerged];
  if (fixes.length === 0 || context.policy["dry-run"]) return false;
  const known = new Set(unreleased.flatMap(({ commits }) => shasOf(commits)));
  const isMissed = (pull) => unmerged.some(({ number: number2 }) => number2 === pull.number) || !known.has(pull.merge.commit) && mayRevertOneOf(fixes, pull);
  const missed = (await context.github.listMergedOn(repository, {})).filter(isMissed);
  const policy = { ...context.policy, comment: false };
  for (const pull of missed.sort((a, b) => a.merge.at.localeCompare(b.merge.at))) {
    const { failures } = await reconcile(pull, { ...context, policy, mayBeLinked: true });
    if (failures[0]) throw failures[0];
  }
  return missed.length > 0;
}
function mayRevertOneOf(fixes, { title: title2, body, headBranch }) {
  const numbers = new Set(`${title2} ${body ?? ""} ${headBranch}`.match(/(?<=#|revert-)\d+/g));
  return speaksOfReverting(title2, body, headBranch) && fixes.some(({ number: number2 }) => numbers.has(String(number2)));
}

// src/linking/releases/contains.ts
function historyOf(github, repository, ref) {
  const answers = /* @__PURE__ */ new Map();
  const ask = async (sha) => await github.contains(repository, ref, sha).catch(unlessMissing) ?? false;
  return (sha) => {
    const answer = answers.get(sha) ?? ask(sha);
    answers.set(sha, answer);
    return answer;
  };
}
async function hasStanding(commits, has) {
  for (const { sha, revertedBy: revertedBy2 } of commits) {
    if (await has(sha) && !await hasStanding(revertedBy2, has)) return true;
  }
  return false;
}

// src/linking/releases/record.ts
var MOST_AT_ONCE = 1e3;
async function recordRelease(repository, { sha, ...release2 }, pulls, { github, tracker, policy }) {
  const { tag, version } = release2;
  const has = historyOf(github, repository, sha);
  const answers = await pLimit(CALLS_AT_ONCE).map(pulls, async (pull) => ({
    ...pull,
    isIn: pull.release?.tag === tag || await hasStanding(pull.commits, has)
  }));
  if (policy["dry-run"] || !await tracker.offers("record_release")) {
    const why = policy["dry-run"] ? "This is a dry run" : "The token lacks `work-items:write`";
    const fixes2 = answers.flatMap((pull) => pull.isIn ? fixesOf(pull, repository) : []);
    return { tag, version, fixes: fixes2, notes: [`${why}, so the tracker was not told.`] };
  }
  let recorded;
  do {
    const some = answers.splice(0, MOST_AT_ONCE);
    recorded = await tracker.recordRelease({
      ...release2,
      repository: `${repository.owner}/${repository.repo}`,
      repositoryId: repository.repositoryId,
      contains: some.filter(({ isIn }) => isIn).map(({ number: number2 }) => number2),
      lacks: some.filter(({ isIn }) => !isIn).map(({ number: number2 }) => number2),
      markFixed: policy["on-merge"] === "fixed"
    });
  } while (answers.length > 0);
  const fixes = (recorded?.changeRequests ?? []).filter(({ followUpKind }) => followUpKind !== "part").map(({ id, title: title2, pullRequestUrl: pullRequestUrl2 }) => ({ id, title: title2, pullRequestUrl: pullRequestUrl2 }));
  return { tag, version, fixes, notes: recorded?.markRefused ? [NOTES.cannotMark] : [] };
}
function fixesOf({ number: number2, changeRequests }, repository) {
  return changeRequests.filter(({ stage, followUpKind }) => stage !== "abandoned" && followUpKind !== "part").map(({ id, title: title2 }) => ({
    ...{ id, title: title2 },
    pullRequestUrl: pullRequestUrl({ ...repository, number: number2 })
  }));
}

// src/linking/releases/six-tools.ts
import { isDeepStrictEqual } from "node:util";

// src/linking/releases/range.ts
var MARGIN_MS = 36e5;
async function readRange(repository, sha, previous, { github, releases }) {
  const askTag = historyOf(github, repository, sha);
  if (!previous) {
    const inPrevious = () => () => Promise.resolve(false);
    return { since: void 0, inTag: askTag, inPrevious, mayBeNew: () => true };
  }
  const { tag, publishedAt } = previous;
  const range = await releases.newCommits(repository, tag, sha).catch(unlessMissing);
  if (!range) {
    const message = `GitHub cannot compare it with ${codeSpan(tag)}. Give --since an earlier tag of the same history.`;
    throw new Failure("not_found", message);
  }
  const askPrevious = historyOf(github, repository, tag);
  const known = new Set(range.commits.map((commit) => commit.sha));
  const mayBeNew = (commit) => !range.isWhole || known.has(commit.sha) || commit.revertedBy.some(mayBeNew);
  return {
    since: new Date(
      Math.min(Date.now(), ...range.commits.map(({ at }) => Date.parse(at))) - MARGIN_MS
    ),
    inTag: async (commit) => known.has(commit) || askTag(commit),
    inPrevious: (merged) => async (commit) => {
      const mergedAt = merged.find(({ merge }) => merge.commit === commit)?.merge.at;
      const isLater = !!publishedAt && !!mergedAt && Date.parse(mergedAt) > Date.parse(publishedAt);
      return !known.has(commit) && !isLater && askPrevious(commit);
    },
    mayBeNew
  };
}

// src/linking/releases/six-tools.ts
async function listWithSixTools(repository, sha, previous, context) {
  const { github } = context;
  const { items: records, complete } = await readPages(async (range) => {
    const { changeRequests, total } = await context.tracker.listChangeRequests(range);
    return [changeRequests, total];
  });
  const linked = records.flatMap((record2) => {
    const url = record2.pullRequestUrl ?? "";
    const number2 = parsePullRequestUrl(url)?.number;
    return number2 && isInSameRepository(url, repository) ? { record: record2, number: number2 } : [];
  });
  if (linked.length === 0) return { fixes: [], complete };
  const { since, inTag, inPrevious, mayBeNew } = await readRange(
    repository,
    sha,
    previous,
    context
  );
  const merged = (await github.listMerged(repository, since ?? firstCreated(records))).filter(
    isMerged
  );
  const commitOf = await withReverts(merged, context);
  const bodies = merged.map((pull) => ({ pull, ...readReferences(pull.body) }));
  async function isNewFix({ record: record2, number: number2 }) {
    const family = records.filter((other) => isSameWork(other, record2)).map(({ id }) => id);
    const names = (ids) => ids.some((id) => family.includes(id));
    const parts = bodies.filter((body) => names(body.parts)).map(({ pull: pull2 }) => commitOf(pull2));
    const copies = [];
    for (const { pull: pull2, references } of bodies) {
      const repeats = names(references) && pull2.number > number2 && !pull2.isFromFork;
      const isBackport = repeats && isCopy(pull2, context.policy) && !mayRevert(pull2);
      if (isBackport && await isTrusted(pull2, github)) copies.push(commitOf(pull2));
    }
    const listed = merged.find((pull2) => pull2.number === number2);
    if (![...parts, ...copies, ...listed ? [commitOf(listed)] : []].some(mayBeNew)) return false;
    const pull = listed ?? await github.get({ ...repository, number: number2 }).catch(unlessMissing);
    if (!pull || !isMerged(pull)) return false;
    const reading = readReferences(pull.body);
    const isOtherWork = reading.references.length + reading.parts.length > 0;
    if (isOtherWork && !names(reading.references)) return false;
    async function isWholeIn(has, own2) {
      for (const commits of [[own2, ...copies], ...parts.map((part) => [part])]) {
        if (!await hasStanding(commits, has)) return false;
      }
      return true;
    }
    const own = commitOf(pull);
    return await isWholeIn(inTag, own) && !await isWholeIn(inPrevious(merged), own);
  }
  const answers = await pLimit(CALLS_AT_ONCE).map(linked, isNewFix);
  const fixes = linked.filter((_one, index) => answers[index]).sort((a, b) => a.number - b.number).map(({ record: { id, title: title2, pullRequestUrl: pullRequestUrl2 } }) => ({
    ...{ id, pullRequestUrl: pullRequestUrl2 },
    title: typeof title2 === "string" ? title2 : void 0
  }));
  return { fixes, complete };
}
var mayRevert = ({ title: title2, body, headBranch }) => speaksOfReverting(title2, body, headBranch);
var isSameWork = (a, b) => a.id === b.id || a.issueIds !== void 0 && a.title === b.title && isDeepStrictEqual(a.issueIds, b.issueIds);
function firstCreated(records) {
  return new Date(Math.min(...records.map(({ createdAt }) => Date.parse(String(createdAt)) || 0)));
}
async function withReverts(merged, { github }) {
  const reverts = [];
  for (const pull of merged.filter(mayRevert)) {
    reverts.push({ pull, undoes: await readReverts(pull, github) });
  }
  const commitOf = ({ number: number2, merge }) => ({
    sha: merge.commit,
    revertedBy: reverts.filter(({ pull, undoes }) => pull.number > number2 && undoes.includes(number2)).map(({ pull }) => commitOf(pull))
  });
  return commitOf;
}

// src/linking/releases/tags.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);
var VERSION_NUMBER = /(?<![a-z\d])v?(\d+(?:\.\d+)*)/i;
function isReleaseTag(tag, { "release-tags": globs }) {
  return globs.length === 0 || globs.some((glob) => import_picomatch2.default.isMatch(tag, glob, GLOB));
}
function publishedOf(releases, policy) {
  return releases.filter((release2) => release2.publishedAt !== null).filter(({ tag }) => isReleaseTag(tag, policy)).reverse().sort((a, b) => a.publishedAt.localeCompare(b.publishedAt));
}
function previousTag(tag, earlier) {
  const own = partsOf(tag);
  const compare = (a, b) => a.localeCompare(b, "en", { numeric: true });
  const notAbove = earlier.flatMap((release2) => partsOf(release2.tag) ?? []).filter(({ prefix, number: number2 }) => prefix === own?.prefix && compare(number2, own.number) <= 0).sort((a, b) => compare(a.number, b.number));
  return (notAbove.at(-1) ?? earlier.at(-1))?.tag;
}
function partsOf(tag) {
  const found = VERSION_NUMBER.exec(tag);
  return found?.[1] ? { tag, prefix: tag.slice(0, found.index), number: found[1] } : void 0;
}

// src/linking/releases/release.ts
async function release(named, request, context) {
  const { releases, tracker, policy } = context;
  const tag = request.tag.replace(/^refs\/tags\//, "");
  const { version = tag, since } = request;
  parseInput(object({ tag: refName, version: refName }), { tag, version });
  const passedOver = (note) => ({ tag, version, notes: [note] });
  if (!isReleaseTag(tag, policy)) return passedOver("The tag does not match `release-tags`.");
  const repository = await releases.repository(named);
  const listed = await releases.list(repository);
  const withTag = listed.filter((one) => one.tag === tag);
  if (withTag.length > 0 && withTag.every(({ publishedAt: publishedAt2 }) => publishedAt2 === null)) {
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
    if (since !== void 0) {
      throw new InputError(
        "--since is for a tracker that keeps no stages. This one knows what was released, so leave it out."
      );
    }
    const tagged = { tag, sha: commit.sha, publishedAt: publishedAt ?? commit.at };
    const released = await withStages(repository, tagged, request.version, context);
    return disclosed(released, repository, policy);
  }
  if (await tracker.offers("record_release")) {
    return passedOver(NOTES.missingScope("work-items:read"));
  }
  const earlier = published.filter(
    (one) => one.tag !== tag && (!publishedAt || one.publishedAt <= publishedAt)
  );
  const base = since ?? previousTag(tag, earlier);
  const previous = base ? published.find((one) => one.tag === base) ?? { tag: base } : void 0;
  const { fixes, complete } = await listWithSixTools(repository, commit.sha, previous, context);
  const notes = [
    ...base ? [`Compared with ${codeSpan(base)}.`] : [],
    ...complete ? [] : ["The list may be incomplete: only the newest change requests were read."]
  ];
  return disclosed({ tag, version, fixes, notes }, repository, policy);
}
async function withStages(repository, tagged, givenVersion, context) {
  const { tag, publishedAt } = tagged;
  const releasedAfter = new Date(Date.parse(publishedAt) - 1).toISOString();
  const list = async () => await listTracked(context.tracker, repository, { need: "release", releasedAfter }) ?? [];
  const tracked = await listTracked(context.tracker, repository) ?? [];
  let pulls = await list();
  if (await catchUp(repository, { tracked, unreleased: pulls }, context)) pulls = await list();
  const recordedAs = pulls.find((pull) => pull.release?.tag === tag)?.release?.version;
  const version = givenVersion ?? recordedAs ?? tag;
  return recordRelease(repository, { ...tagged, version }, pulls, context);
}

// src/linking/sweep-targets.ts
async function listForSweep(github, repository, since) {
  const open = await github.listOpen(repository);
  const merged = await github.listMerged(repository, since);
  const byAge = (pulls) => pulls.toSorted((a, b) => a.number - b.number);
  const once = new Map([...byAge(merged), ...byAge(open)].map((pull) => [pull.number, pull]));
  return [...once.values()];
}
var needsLook = (pull, since) => mayHoldId(pull.body) || findTitleIds(pull.title, pull.headBranch).length > 0 || new Date(pull.updatedAt) >= since;
async function findTargets(repository, days, context) {
  const { github, tracker } = context;
  const since = daysAgo(days);
  const listed = await listForSweep(github, repository, since);
  const notes = [];
  const problems = [];
  const tracked = /* @__PURE__ */ new Set();
  try {
    const found = tracker && await listTracked(tracker, listed[0] ?? repository);
    for (const { number: number2 } of found ?? []) tracked.add(number2);
    if (!found && await tracker?.offers("record_pull_request")) {
      notes.push(NOTES.missingScope("work-items:read"));
    }
  } catch (error) {
    problems.push(asFailure(error));
  }
  const numbers = new Set(listed.map(({ number: number2 }) => number2));
  const targets = [
    ...listed.filter((pull) => tracked.has(pull.number) || needsLook(pull, since)).map((pull) => ({ ref: pull, listed: pull, isTracked: tracked.has(pull.number) })),
    ...[...tracked].filter((number2) => !numbers.has(number2)).map((number2) => ({ ref: { ...repository, number: number2 }, isTracked: true }))
  ];
  return { targets, notes, problems };
}

// src/linking/releases/missed.ts
var CANNOT_READ = "Releases were not checked. Give the GitHub token the permission `contents: read`.";
async function takeMissedReleases(named, since, context, spare = () => Infinity) {
  const { releases, tracker, policy } = context;
  const released = [];
  if (policy["dry-run"] || !await tracker.offers("record_release"))
    return { released, notes: [] };
  const query = { need: "release", releasedAfter: since.toISOString() };
  let pulls = await listTracked(tracker, named, query) ?? [];
  const [firstMerge] = pulls.flatMap(({ mergedAt }) => mergedAt ?? []).sort();
  if (!firstMerge) return { released, notes: [] };
  try {
    const published = publishedOf(await releases.list(named, firstMerge), policy);
    let repository;
    for (const [index, release2] of published.entries()) {
      const isRecent = published.length - index <= MOST_TAGS_KEPT / 2;
      const asked = pulls.filter(
        (pull) => mayBeFirstIn(release2, pull) && (isRecent || pull.notIn.length < MOST_TAGS_KEPT)
      );
      if (asked.length === 0) continue;
      if (spare() < asked.length) {
        const message = "A rate limit left some releases unchecked. Sweep again when it has reset.";
        throw new Failure("rate_limited", message);
      }
      const { tag, publishedAt } = release2;
      const commit = await releases.commitOf(named, tag);
      if (!commit) continue;
      repository ??= await releases.repository(named);
      const version = pulls.find((pull) => pull.release?.tag === tag)?.release?.version ?? tag;
      const tagged = { tag, version, publishedAt, sha: commit.sha };
      const one = await recordRelease(repository, tagged, asked, context);
      pulls = await listTracked(tracker, repository, query) ?? [];
      const isNew = ({ number: number2 }) => !pulls.some((pull) => pull.number === number2 && pull.notIn.includes(tag));
      if (asked.some(isNew)) released.push(disclosed(one, repository, policy));
    }
  } catch (error) {
    if (!hasCode(error, "forbidden")) throw error;
    return { released, notes: [CANNOT_READ] };
  }
  return { released, notes: [...new Set(released.flatMap(({ notes }) => notes))] };
}
function mayBeFirstIn({ tag, publishedAt }, pull) {
  const { release: release2, notIn, mergedAt, commits } = pull;
  if (notIn.includes(tag)) return false;
  if (release2 && (release2.tag === tag || release2.publishedAt <= publishedAt)) return false;
  return commits.length > 1 || publishedAt >= (mergedAt ?? "");
}

export {
  parseCommand,
  publicResult,
  isLinked,
  linkedIds,
  LASTING_NOTES,
  explainFailure,
  findTitleIds,
  speaksOfReverting,
  trackerReader,
  daysAgo,
  listItem,
  fitList,
  renderSummary,
  plainLines,
  listTracked,
  countOutcomes,
  reconcileAt,
  reconcile,
  listForSweep,
  needsLook,
  findTargets,
  gitHubReleases,
  headlineOf,
  releasedIds,
  summarizeRelease,
  listToPaste,
  takeMissedReleases,
  release
};
